/* Opening a game, doing one action and advancing with every base retraced: in the bundled Pacific
 * campaign, and in a made-up game at two sizes. Files go in a temporary folder. */
#include <glib/gstdio.h>
#include <stdlib.h>

#include "game/logs.h"
#include "game/play.h"
#include "game/state/cells.h"
#include "game/status.h"
#include "map/map-file.h"
#include "mixed-map.h"

static const char rules[] =
    "<ruleset format='1' id='bench' name='Bench'>"
    "<side id='blue'/><enum id='terrain'>clear forest</enum>"
    "<sequence><phase id='review'><step>Review</step></phase></sequence>"
    "<map><field id='terrain' type='terrain' from='terrain' default=\"'clear'\"/></map>"
    "<log id='units' key='name' core='true'><column id='name' type='text'/>"
    "<column id='side' type='side'/><column id='hex' type='hex?'/>"
    "<column id='damage' type='int' default='0'/><warn when='damage > 8'>{name} sinks</warn></log>"
    "<unit-type id='unit' log='units' domain='land'/>"
    "<log id='bases' key='name' core='true'><column id='name' type='text'/>"
    "<column id='hex' type='hex'/><column id='depot' type='bool'/>"
    "<column id='distance' refresh='review' watch='true'>supply(hex).cost</column></log>"
    "<trace id='supply' rule='1'><goal for='b in bases where b.depot' at='b.hex'/>"
    "<leg id='any'>if(edge.water, 1, to.terrain = 'forest', 3, 3/2)</leg></trace>"
    "<action id='hit' rule='2'><input id='unit' type='units'/>"
    "<adjust cell='unit.damage'>roll(1, 6)</adjust></action></ruleset>";

static char *folder;
static GError *error;

static void
check(gboolean succeeded)
{
  if (!succeeded) {
    g_printerr("%s\n", error != NULL ? error->message : "failed");
    exit(EXIT_FAILURE);
  }
}

static void
print_lap(const char *game, const char *what, const char *target, gint64 *start)
{
  g_print("game: %s, %s: %.1f ms%s\n", game, what, (double)(g_get_monotonic_time() - *start) / 1000,
          target);
  *start = g_get_monotonic_time();
}

static void
write_document(const char *name, GBytes *taken)
{
  g_autoptr(GBytes) bytes = taken;
  g_autofree char *path = g_build_filename(folder, name, NULL);

  check(g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                            &error));
}

static HlSetup *
make_setup(guint scale)
{
  g_autoptr(HlMap) map = scale == 1 ? hl_bench_make_map(300, 200) : hl_bench_make_map(1000, 600);
  g_autoptr(HlScenario) scenario = hl_scenario_new("Bench", "ruleset.xml");
  g_autoptr(HlOob) forces = hl_oob_new("Bench");
  g_autofree char *path = g_build_filename(folder, "scenario.xml", NULL);
  HlUnit *army = hl_oob_add_formation(forces, NULL, "army", "Army");
  char label[HL_LABEL_SIZE];

  for (guint i = 0; i < 2000 * scale; i++)
    hl_oob_add_unit(forces, army, NULL, HL_DIGITS(i));
  for (guint i = 0; i < 200 * scale; i++) {
    HlFields *values = &hl_scenario_add_row(scenario, "bases")->values;

    hl_fields_set(values, "name", HL_DIGITS(i));
    hl_fields_set(values, "hex", hl_map_format_reference(map, (HlNode)i * 299, label));
    hl_fields_set(values, "depot", i % 20 == 0 ? "true" : "false");
  }
  hl_string_replace(&army->side, "blue");
  hl_string_replace(&hl_scenario_add_order(scenario, HL_ORDER_PLACE, "army")->at, label);
  hl_string_replace(&scenario->map, "map.xml");
  hl_string_replace(&scenario->forces, "forces.xml");
  write_document("ruleset.xml", g_bytes_new_static(rules, strlen(rules)));
  write_document("map.xml", hl_map_to_bytes(map));
  write_document("forces.xml", hl_oob_serialize(forces));
  write_document("scenario.xml", hl_scenario_serialize(scenario));
  return hl_setup_load(path, &error);
}

/* In one transaction, since half a million commits would take an hour. */
static void
pad_journal(const char *path, guint n_entries)
{
  g_autoptr(HlLedger) ledger = hl_ledger_open(path, &error);

  check(ledger != NULL && hl_ledger_begin(ledger, &error));
  for (guint i = 0; i < n_entries; i++) {
    g_autoptr(HlEntry) entry = hl_entry_new(HL_ENTRY_SETTING);
    const char *states[] = {NULL, "true"};

    entry->text = "A tick, or the end of one";
    hl_entry_add_change(entry, &(HlCellChange){HL_LOG_TICKS, "0", HL_CELL_VALUE, states[i % 2],
                                               states[(i + 1) % 2]});
    hl_entry_add_detail(entry, &(HlEntryDetail){1, "line", "1.0", "A line of the explanation"});
    check(hl_ledger_append(ledger, entry, &error));
  }
  check(hl_ledger_commit(ledger, &error));
}

static void
act(HlGame *game, const char *action, const char *const *values)
{
  g_autoptr(HlArguments) arguments =
      hl_arguments_new(hl_declaration_find(hl_game_get_ruleset(game)->actions, action));

  for (; *values != NULL; values += 2)
    check(hl_arguments_parse(arguments, hl_game_get_context(game), values[0], values[1], &error));

  g_autoptr(HlReport) report = hl_game_act(game, &(HlDeed){arguments}, &error);
  check(report != NULL);
}

static void
advance(HlGame *game, gboolean skip_backup)
{
  g_autoptr(HlReport) report =
      hl_game_advance(game, &(HlAdvance){.skip_backup = skip_backup}, HL_COMMIT, &error);

  check(report != NULL);
}

static HlGame *
open_game(const char *path)
{
  HlGame *game = hl_game_open(path, &error);

  check(game != NULL);
  return game;
}

static void
measure_made_up_game(guint scale)
{
  g_autoptr(HlSetup) setup = make_setup(scale);
  g_autofree char *path = g_strdup_printf("%s/%ux.hexledger", folder, scale);

  check(setup != NULL);

  HlGame *fresh = hl_game_new(path, setup, NULL, &error);
  check(fresh != NULL);
  g_object_unref(fresh);
  for (guint n_entries = 0; n_entries <= 50000 * scale; n_entries += 50000 * scale) {
    g_autofree char *name = g_strdup_printf("%ux with %u more entries", scale, n_entries);

    pad_journal(path, n_entries);

    gint64 start = g_get_monotonic_time();
    g_autoptr(HlGame) game = open_game(path);

    print_lap(name, "open", "", &start);
    act(game, "hit", (const char *[]){"unit", "7", NULL});
    print_lap(name, "one action", "", &start);
    advance(game, TRUE);
    print_lap(name, "advance, retracing every base", "", &start);
    advance(game, FALSE);
    print_lap(name, "advance with its backup", "", &start);
  }
}

static void
measure_campaign(void)
{
  g_autoptr(HlSetup) setup = hl_setup_load("witp/december-1941", &error);
  g_autofree char *path = g_build_filename(folder, "pacific.hexledger", NULL);

  check(setup != NULL);

  HlGame *fresh = hl_game_new(path, setup, &(HlGameStart){"4/13/41"}, &error);
  check(fresh != NULL);
  g_object_unref(fresh);

  gint64 start = g_get_monotonic_time();
  g_autoptr(HlGame) game = open_game(path);

  hl_status_free(hl_game_get_status(game));
  print_lap("December 1941", "open, with its status", " (target 200 ms)", &start);
  advance(game, FALSE);
  print_lap("December 1941", "advance, retracing every base", " (target 200 ms)", &start);
  act(game, "begin-repair",
      (const char *[]){"ship", "Saratoga", "port", "Pearl Harbor", "damage", "3", NULL});
  print_lap("December 1941", "one action", "", &start);
}

static void
remove_tree(const char *path)
{
  g_autoptr(GDir) members = g_dir_open(path, 0, NULL);

  for (const char *name; members != NULL && (name = g_dir_read_name(members)) != NULL;) {
    g_autofree char *member = g_build_filename(path, name, NULL);

    remove_tree(member);
  }
  g_remove(path);
}

/* An argument runs one part: campaign, 1x or 10x. */
int
main(int argc, char **argv)
{
  check((folder = g_dir_make_tmp("hexledger-bench-XXXXXX", &error)) != NULL);
  g_setenv("XDG_DATA_HOME", folder, TRUE);
  if (argc < 2 || g_str_equal(argv[1], "campaign"))
    measure_campaign();
  if (argc < 2 || g_str_equal(argv[1], "1x"))
    measure_made_up_game(1);
  if (argc < 2 || g_str_equal(argv[1], "10x"))
    measure_made_up_game(10);
  remove_tree(folder);
  g_free(folder);
  return EXIT_SUCCESS;
}
