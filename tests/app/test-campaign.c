/* The bundled campaigns, played in the real window. */
#include "app/common/table.h"
#include "game-driver.h"
#include "game/journal.h"
#include "game/logs.h"
#include "map-driver.h"

#define CAMPAIGN "witp/december-1941"

static guint
begin_repair(const char *damage)
{
  guint keys = hl_test_find_anything("beg rep");

  keys += hl_app_test_type("sara");
  keys += hl_app_test_press("Tab");
  keys += hl_app_test_type("pea");
  keys += hl_app_test_press("Tab");
  keys += hl_app_test_type(damage);
  keys += hl_app_test_press("Return");
  return keys;
}

/* Rule 36.1's example: a CV that rolls 7 needs 2 turns at D1, 6 more at D2 and 11 more at D3. */
static void
test_a_repair_falls_due_and_outlives_the_program(void)
{
  GtkWidget *welcome = hl_app_test_welcome();

  hl_app_test_screenshot(welcome, "welcome");
  hl_app_test_click(welcome, "December 1941");
  hl_assert_shows(hl_app_test_top_window(), "compiled by a model");
  hl_app_test_screenshot(hl_app_test_top_window(), "new-game");
  hl_app_test_click(hl_app_test_top_window(), "Start");

  GtkWidget *window = hl_app_test_top_window();
  hl_assert_shows(window, "Turn 0/13/41");
  hl_app_test_screenshot(window, "today");
  hl_test_advance(window);
  hl_test_find_anything("begin a rep");

  GtkWidget *dialog = hl_app_test_top_window();
  hl_app_test_fill(dialog, "Ship", "Saratoga");
  hl_app_test_fill(dialog, "Port", "Pearl Harbor");
  hl_app_test_fill(dialog, "Damage level", "1");
  hl_app_test_fill(dialog, "Dice from the table", "3 4");
  hl_app_test_screenshot(dialog, "repair-form");
  hl_app_test_click(dialog, "Use These Dice");
  hl_assert_shows(dialog, "3 + 4 = 7, from the table");
  hl_app_test_screenshot(dialog, "repair-result");
  hl_app_test_click(dialog, "Done");
  hl_assert_cell(window, "repair", "Saratoga", "ready", "2/13/41");
  hl_assert_shows(window, "On 2/13/41");

  hl_test_advance(window);
  hl_assert_shows(hl_app_test_find(window, "Saratoga is repaired at the end of 2/13/41"),
                  "Due this turn");
  hl_app_test_screenshot(window, "today-due");
  hl_app_test_press("ctrl+z");
  hl_assert_turn(window, "1/13/41");

  hl_app_test_restart();
  hl_app_test_click(hl_app_test_welcome(), "December 1941.hexledger");
  window = hl_app_test_top_window();
  hl_assert_shows(window, "Turn 1/13/41");
  hl_app_test_activate(window, "win.show-log::repair");
  hl_assert_shows(window, "Saratoga");
  hl_assert_shows(window, "2/13/41");
  hl_app_test_screenshot(window, "repair-log");
  hl_app_test_click(window, "Timeline");
  hl_assert_shows(window, "1/13/41 to 2/13/41");
  hl_app_test_screenshot(window, "timeline");
  hl_app_test_press("ctrl+y");
  hl_assert_turn(window, "2/13/41");
  g_assert_true(hl_game_verify(hl_test_game(window), NULL));
}

static void
test_a_repair_takes_at_most_25_keys(void)
{
  GtkWidget *window = hl_test_start_game(CAMPAIGN, "1/1/42");
  guint keys = begin_repair("3");

  keys += hl_app_test_type("7");
  keys += hl_app_test_press("Return Return");

  g_assert_true(hl_app_test_top_window() == window);
  hl_assert_cell(window, "repair", "Saratoga", "port", "Pearl Harbor");
  hl_assert_cell(window, "repair", "Saratoga", "turns-left", "11, 6, 2");
  g_test_message("%u keys", keys);
  g_assert_cmpuint(keys, <=, 25);
}

/* The text gives only the row for a roll of 7, so any other stops at an empty cell. */
static void
test_an_empty_cell_waits_with_its_dice(void)
{
  GtkWidget *window = hl_test_start_game(CAMPAIGN, "1/1/42");

  begin_repair("1");
  hl_app_test_type("5 3\n");
  hl_assert_shows(hl_app_test_top_window(), "Look it up on your chart: Naval Damage Repair");
  hl_app_test_screenshot(hl_app_test_top_window(), "repair-cell");
  hl_app_test_click(hl_app_test_top_window(), "Answer Later");
  g_assert_cmpuint(hl_test_count_rows(window, "repair"), ==, 0);
  hl_app_test_screenshot(window, "today-waiting");

  hl_app_test_activate(window, "win.page::journal");
  hl_app_test_click(window, "Answer…");
  hl_assert_shows(hl_app_test_top_window(), "Modified 2D6 8");
  hl_app_test_type("3\n");
  hl_assert_shows(hl_app_test_top_window(), "3/1/42");
  hl_assert_cell(window, "repair", "Saratoga", "ready", "3/1/42");
}

static void
test_advancing_previews_its_penalties_and_leaves_rolls_due(void)
{
  GtkWidget *window = hl_test_start_game(CAMPAIGN, "0/2/42");

  for (int turn = 0; turn < 4; turn++)
    hl_test_advance(window);
  hl_app_test_screenshot(window, "today-busy");
  hl_app_test_press("ctrl+t");
  hl_assert_shows(hl_app_test_top_window(), "Refit missed by");
  hl_app_test_screenshot(hl_app_test_top_window(), "advance-penalties");
  hl_app_test_press("Escape");
  hl_assert_cell(window, "refit", "Saratoga", "streak", "0");
  hl_app_test_press("ctrl+t Return");
  hl_assert_cell(window, "refit", "Saratoga", "streak", "1");
  hl_app_test_screenshot(window, "today-review");

  hl_app_test_click(window, "Roll for the week of naval attrition");
  hl_app_test_type("2\n\n");
  hl_assert_cell(window, "attrition-cups", "allies", "strikes", "2/3/42");
}

static void
fill_refit_log(GtkWidget *window, guint total)
{
  HlGame *game = hl_test_game(window);
  const HlLog *refit = hl_declaration_find(hl_game_get_ruleset(game)->logs, "refit");
  guint missing = total - hl_test_count_rows(window, "refit");
  g_autofree HlEdit *edits = g_new(HlEdit, missing);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < missing; i++) {
    g_ptr_array_add(names, g_strdup_printf("Cruiser %u", i));
    edits[i] = (HlEdit){refit, .name = names->pdata[i]};
  }

  g_autoptr(HlReport) report = hl_game_edit(game, edits, missing, HL_COMMIT, &error);
  g_assert_no_error(error);
}

static guint
count_refitted(GtkWidget *window)
{
  HlGame *game = hl_test_game(window);
  const HlLog *refit = hl_declaration_find(hl_game_get_ruleset(game)->logs, "refit");
  g_autoptr(GArray) rows = hl_game_list_rows(game, refit);
  guint met = 0;

  for (guint i = 0; i < rows->len; i++) {
    g_auto(HlReading) reading = hl_game_read(game, g_array_index(rows, gint64, i),
                                             hl_declaration_find(refit->columns, "met"));

    met += hl_value_is_true(reading.value);
  }
  return met;
}

static void
test_a_refit_of_150_ships_takes_at_most_30_keys_and_clicks(void)
{
  GtkWidget *window = hl_test_start_game(CAMPAIGN, "1/1/42");
  g_autoptr(GPtrArray) at_sea = g_ptr_array_new_with_free_func(g_free);

  fill_refit_log(window, 150);

  guint strokes = hl_test_find_anything("refit l");
  HlTable *grid = HL_TABLE(hl_app_test_find_type(window, HL_TYPE_TABLE));
  gint64 entry = hl_game_get_last_entry(hl_test_game(window));

  for (guint i = 0; i < 10; i++) {
    g_ptr_array_add(
        at_sea, hl_game_name_row(hl_test_game(window),
                                 g_array_index(hl_table_get_shown(grid), gint64, 1 + i + i / 4)));
    strokes += hl_app_test_point(hl_app_test_find(GTK_WIDGET(grid), at_sea->pdata[i]),
                                 i > 0 ? "ctrl" : NULL);
  }
  strokes += hl_app_test_point(hl_app_test_find(window, "Tick All Except the Selected"), NULL);
  hl_app_test_screenshot(window, "refit-grid");
  g_test_message("%u keys and clicks", strokes);
  g_assert_cmpuint(strokes, <=, 30);
  g_assert_cmpuint(count_refitted(window), ==, 140);
  g_assert_cmpint(hl_game_get_last_entry(hl_test_game(window)), ==, entry + 1);
  for (guint i = 0; i < at_sea->len; i++)
    hl_assert_cell(window, "refit", at_sea->pdata[i], "met", "no");

  hl_table_set_cursor(grid, hl_test_row(window, "refit", at_sea->pdata[0]), 0);
  hl_app_test_press("space");
  hl_assert_cell(window, "refit", at_sea->pdata[0], "met", "yes");
  hl_app_test_press("ctrl+z ctrl+z");
  g_assert_cmpuint(count_refitted(window), ==, 0);
}

static void
test_a_base_shows_its_route_when_clicked(void)
{
  GtkWidget *window = hl_test_start_game(CAMPAIGN, NULL);

  hl_app_test_activate(window, "win.page::map");
  hl_assert_shows(window, "No penalty");
  hl_app_test_screenshot(window, "map");

  HlMapCanvas *canvas = hl_test_find_canvas(window);
  const HlMap *map = hl_map_canvas_get_map(canvas);
  const HlPoint jaluit = hl_map_get_centre(map, hl_map_find(map, "Jaluit", NULL, NULL));

  hl_test_drag_points(canvas, HL_LEFT_BUTTON, &jaluit, 1);
  hl_assert_shows(window, "Jaluit");
  hl_assert_shows(window, "To its supply base: Truk");
  hl_app_test_screenshot(window, "map-route");
  hl_app_test_click(window, "Jaluit");
  hl_app_test_press("Right Right Right Right Right");
  hl_assert_shows(window, "Jaluit · To source (y): 47");
  hl_app_test_screenshot(window, "bases");
  hl_app_test_activate(window, "win.page::forces");
  hl_app_test_screenshot(window, "forces");
  hl_app_test_fill(window, "Unit, formation or place", "yamato");
  hl_assert_shows(window, "Arrives");
}

static void
test_a_reduced_army_shows_its_weaker_side(void)
{
  GtkWidget *window = hl_test_start_game("third-reich/fall-1939", NULL);
  HlGame *game = hl_test_game(window);
  gint64 army = hl_test_row(window, "units", "8th Army");
  const HlColumn *reduced =
      hl_declaration_find(hl_game_get_row_log(game, army)->columns, "reduced");

  hl_app_test_activate(window, "win.page::forces");
  hl_app_test_fill(window, "Unit, formation or place", "8th Army");
  hl_assert_shows(window, "Germany > 8th Army");
  hl_assert_shows(window, "3-3");
  g_assert_true(hl_game_set_cell(game, army, reduced, "true", NULL));
  hl_app_test_settle();
  hl_assert_shows(window, "1-3");
  hl_app_test_screenshot(window, "forces-reduced");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/campaign/repair", test_a_repair_falls_due_and_outlives_the_program);
  hl_app_test_add("/campaign/repair-keys", test_a_repair_takes_at_most_25_keys);
  hl_app_test_add("/campaign/empty-cell", test_an_empty_cell_waits_with_its_dice);
  hl_app_test_add("/campaign/advance", test_advancing_previews_its_penalties_and_leaves_rolls_due);
  hl_app_test_add("/campaign/refit-keys",
                  test_a_refit_of_150_ships_takes_at_most_30_keys_and_clicks);
  hl_app_test_add("/campaign/map", test_a_base_shows_its_route_when_clicked);
  hl_app_test_add("/campaign/reduced", test_a_reduced_army_shows_its_weaker_side);
  return g_test_run();
}
