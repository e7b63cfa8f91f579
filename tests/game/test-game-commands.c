/* The commands on a game, as scripts use them: their JSON, exit status and messages. */
#include "trial.h"

#define assert_json(path, wanted, ...)                                                             \
  assert_json_at(G_STRLOC, path, wanted, hl_test_cli_json(__VA_ARGS__))
#define assert_run(wanted, part, ...)                                                              \
  assert_run_at(G_STRLOC, wanted, part, hl_test_cli(__VA_ARGS__))

/* `wanted` is the JSON of all that the JSONPath matches. Takes the root. */
static void
assert_json_at(const char *where, const char *path, const char *wanted, JsonNode *root)
{
  g_autoptr(JsonNode) matches = json_path_query(path, root, NULL);
  g_autofree char *found = json_to_string(matches, FALSE);

  json_node_unref(root);
  if (!g_str_equal(g_strdelimit(found, "\"", '\''), wanted))
    g_error("%s: %s is %s, not %s", where, path, found, wanted);
}

/* `part` is sought in the output after success, and otherwise in the message. Takes the run. */
static void
assert_run_at(const char *where, int status, const char *part, HlTestRun *run)
{
  if (run->status != status || strstr(status == 0 ? run->out : run->err, part) == NULL)
    g_error("%s: status %d: %s%s", where, run->status, run->out, run->err);
  hl_test_run_free(run);
}

static void
start(const char *name)
{
  g_autofree char *scenario = hl_trial_get_scenario();

  assert_json("$.turn", "['1/1']", "new %s --scenario '%s'", name, scenario);
}

static void
test_a_repair_from_start_to_end(void)
{
  start("g");
  assert_run(1, "already exists", "new g --scenario primer/narrow-sea");
  assert_run(2, "--scenario", "new h");
  assert_run(2, "runs from", "new h --scenario witp/december-1941 --at 1/1/41");
  assert_json("$[3].id", "['repair']", "show g");
  assert_json("$[0].id", "['begin-repair']", "actions g");
  assert_json("$.inputs[*].id", "['ship','damage']", "actions g begin-repair");
  assert_run(0, "supply", "actions g");
  assert_run(0, "damage", "actions g begin-repair");
  assert_run(2, "did you mean “Ajax”", "do g begin-repair ship=Ajx");
  assert_run(2, "damage", "do g begin-repair ship=Ajax damage=4");
  assert_run(2, "dice", "do g begin-repair ship=Ajax --dice 3,3");
  assert_run(2, "only the rules", "do g work");
  assert_json("$.outputs.time", "[4]", "do g begin-repair ship=Ajax damage=2 --dice 4");
  assert_json("$[0]", "[{'ship':'Ajax','left':4,'ready':'4/1'}]", "show g repair");
  assert_json("$[0].speed", "[1.5]", "show g ships");
  assert_json("$[0].escort", "[null]", "show g ships");
  assert_run(0, "Preview", "advance g --preview");
  assert_json("$.turn", "['3/1']", "advance g --turns 2");
  assert_json("$.due[*].kind", "['arrival','date']", "status g");
  assert_run(0, "[x] 1. Give orders for week 3", "status g --tick 1");
  assert_json("$[0].left", "[3]", "show g repair --at 2/1");
  assert_json("$.changes[*].column", "['coins','left','damage','ready']", "amend g 2 damage=3");
  assert_run(0, "Undid: Amended entry 2", "undo g");
  assert_json("$.kind", "['redo']", "redo g");
  assert_json("$[*].id", "[1,2,3,4,5,6,7,8]", "journal g");
  assert_run(0, "Ajax docks [amended]", "journal g --search docks");
  assert_run(0, "rolled on the table", "journal g 2");
  assert_run(0, "Blue: throws 1, total 4", "dice g");
  assert_json("$.throws[0].rolled-by", "['table']", "dice g");
  assert_json("$.totals.blue", "[8.5]", "score g");
  assert_run(0, "In the lead: Blue", "score g");
  assert_json("$.ok", "[true]", "verify g");
  assert_json("$.kind", "['game']", "info g");
  assert_run(0, "", "check g");
}

static void
test_pending_entries(void)
{
  start("g");
  assert_run(3, "answer \"g\" 2 --cell VALUE", "do g begin-repair ship=Ajax --dice 6");
  assert_json("$.due[0].entry", "[2]", "status g");
  assert_run(2, "not waiting", "answer g 1");
  assert_run(2, "does not cover", "answer g 2 --cell 5 --address 7,1");
  assert_json("$.dice", "[[6]]", "answer g 2 --cell 5 --address 6..,1");
  assert_json("$.cells['6..,1']", "['5']", "chart g weeks");
  assert_run(3, "answer \"g\" 4 share=VALUE", "do g raid --dice 6");
  assert_json("$.outputs.gain", "[6]", "answer g 4 share=no");
  assert_run(3, "pending", "do g begin-repair ship=Boreas damage=2 --dice 6");
  assert_run(0, "", "chart g weeks --set 6..,2=7");
  assert_json("$[*].left", "[5,7]", "show g repair");
  assert_run(0, "now kept", "log g weather --on");
  assert_json("$.phase", "['orders']", "advance g --turns 7");
  assert_run(0, "Storm × 2 (overdue since 3/1) [3] (answer entry 11)", "status g");
  assert_run(0, "Dismissed", "answer g 11 --dismiss");
  assert_run(0, "A storm of force", "advance g --auto --seed 1");
  assert_json("$.due[*].kind", "[]", "status g");
}

static void
test_editing_and_bulk_work(void)
{
  start("g");
  assert_run(0, "added Echo", "set g ships Echo side=blue");
  assert_run(2, "add --overrule", "do g begin-repair ship=Echo");
  assert_run(0, "Nothing has changed", "set g ships Echo side=blue");
  assert_run(0, "Coins 20 → 5", "set g purse coins=5");
  assert_run(0, "Saved the group", "group g 'Force Z' ships Ajax Boreas");
  assert_json("$[0].rows", "[['Ajax','Boreas']]", "group g");
  assert_run(0, "Hex 0101 → 0104", "set g ships 'Force Z' hex=Ford --each");
  assert_run(0, "× 2", "do g begin-repair --each 'Force Z,Castor' --except Boreas --dice 1,4");
  assert_json("$[*].ship", "['Ajax','Castor']", "show g repair");
  assert_run(0, "Undid", "undo g");
  assert_json("$.runs[*].inputs.ship", "['Castor','Shōkaku']",
              "do g begin-repair --except 'Force Z,Tender,Tender (2)' --dice 1,1");
  assert_run(0, "removed Echo", "set g ships Echo --delete");
  assert_run(0, "overridden as 2", "set g posts Fort length=2");
  assert_run(0, "2*", "show g posts");
  assert_run(0, "Doubled (doubled): 4", "show g posts Fort");
  assert_run(0, "added the column “Captain”",
             "log g ships --column Captain --column 'Knots=speed * 10'");
  assert_json("$[0].knots", "[15]", "show g ships");
  assert_run(0, "Options", "option g range=3");
  assert_json("$.range", "[3]", "option g");
  assert_json("$.reached", "[false]", "trace g supply Fort");
  assert_run(0, "Corrected", "correct g 0103 terrain=clear");
  assert_json("$.route", "[['0104','0103','0102','0101']]", "trace g supply Ford side=blue");
  assert_run(0, "From Ford (0104) to Home (0101): 3", "trace g supply Ajax");
  assert_run(0, "Nothing has changed", "upgrade g");
}

static void
test_adding_a_row_on_the_way(void)
{
  start("g");
  assert_run(2, "give: --add ship", "do g begin-repair ship=Echo");
  assert_run(2, "damage", "do g begin-repair ship=Echo damage=x --add ship");
  assert_run(2, "--add", "do g begin-repair ship=Echo damage=1 --add damage");
  assert_json("$.entries", "[1]", "verify g");
  assert_run(0, "added Echo",
             "do g begin-repair ship=Echo damage=2 --add ship --dice 4 --overrule");
  assert_json("$.entry", "[4]", "do g begin-repair ship=Ajax damage=2 --add ship --dice 4");
  assert_json("$[*].ship", "['Echo','Ajax']", "show g repair");
}

static void
test_slips_change_nothing(void)
{
  start("g");
  assert_run(2, "say which row", "set g repair left=3");
  assert_run(2, "given twice", "do g begin-repair ship=Ajax damage=1 damage=2");
  assert_run(2, "See: hexledger-cli actions g begin-repair", "do g begin-repair");
  assert_run(2, "did you mean “supply”", "actions g suply");
  assert_run(1, "no good backup", "backups other --backup 1");
  assert_json("$.entries", "[1]", "verify g");
}

static void
test_files_in_and_out(void)
{
  g_autofree char *table = hl_test_write("paper.csv", "Ship;Left;Remarks\r\nAjax;3;soon\r\n");

  start("g");
  assert_json("$.skipped", "[['the column “Remarks”']]",
              "import paper.csv --into g --log repair --preview");
  assert_json("$[*]", "[]", "show g repair");
  assert_run(0, "added Ajax", "import paper.csv --into g --log repair");
  assert_run(0, "Checkpoint", "checkpoint g Opening");
  assert_run(0, "dawn", "note g We strike at dawn --as red");
  assert_run(0, "Wrote", "checkpoint g Opening -o what-if");
  assert_json("$.entries", "[3]", "verify what-if");
  assert_json("$[*].name", "['Opening']", "checkpoint g");
  assert_run(2, "--log", "export g -o out.csv");
  assert_run(0, "Wrote", "export g -o out.xlsx --log ships");
  assert_run(0, "Nothing has changed", "import out.xlsx --into g --log ships");
  assert_run(0, "Wrote", "export g -o blue.hexledger --as blue");
  assert_json("$[*].name", "['Home']", "show blue.hexledger depots");
  assert_json("$[*].kind", "['start','edit','setting']", "journal g --as blue");
  assert_run(2, "no side “green”", "status g --as green");
  assert_run(0, "Smugglers Cove", "reveal g depots --as red");
  assert_run(0, "dawn", "reveal g --entry 4 --as red");
  assert_json("$[*].name", "['Home','Smugglers Cove']", "show g depots --as blue");
  assert_run(0, "Wrote", "export g -o later.xml");
  assert_run(0, "", "check later.xml");
  assert_json("$[*].turn", "['1/1']", "backups g");
}

static void
test_turn_sheet_is_the_seats(void)
{
  g_autoptr(HlGame) game = hl_trial_new("g");
  g_autofree char *path = hl_test_scratch_path("sheet.pdf");
  const char *argv[] = {"pdftotext", path, "-", NULL};
  g_autofree char *text = NULL;

  hl_trial_play(game, "set repair Ajax left=2\n set repair Shokaku left=2\n advance");
  assert_run(0, "Wrote", "export g -o sheet.pdf --as blue --paper letter");
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                             NULL, NULL, NULL));
  hl_assert_contains(text, "Turn 2/1: Blue");
  hl_assert_contains(text, "Ajax is repaired");
  hl_assert_contains(text, "Give orders for week 2");
  hl_assert_contains(text, "Repairs, Ajax: Left 2");
  hl_assert_lacks(text, "kaku");
  hl_assert_lacks(text, "Bribe");
}

/* All that a short game prints, in the locale that the environment names. Transfer full. */
static char *
play_in_locale(const char *name)
{
  static const char *const commands[] = {
      "set %s ships DIDO side=BLUE speed=2.25 hex=FORD",
      "do %s begin-repair ship=dido damage=2 --seed 5 time=3",
      "set %s depots İzmir side=red hex=LAIR",
      "advance %s --turns 4 --auto --seed 5",
      "trace %s supply FORT",
      "journal %s --search DIDO",
      "show %s SHIPS",
      "show %s depots",
      "show %s posts",
      "dice %s",
      "score %s",
  };
  GString *printed = g_string_new(NULL);

  start(name);
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autofree char *command = g_strdup_printf(commands[i], name);
    g_autoptr(JsonNode) root = hl_test_cli_json("%s", command);
    g_autofree char *text = json_to_string(root, FALSE);

    g_string_append_printf(printed, "%s\n", text);
  }
  return g_string_free(printed, FALSE);
}

static void
test_locale_changes_nothing(gconstpointer language)
{
  g_autofree char *locale = g_strconcat(language, ".UTF-8", NULL);
  g_autofree char *compiled = hl_test_scratch_path(locale);
  const char *argv[] = {"localedef", "-i", language, "-f", "UTF-8", compiled, NULL};
  g_autofree char *outer = g_strdup(g_getenv("LC_ALL"));
  g_autofree char *plain = play_in_locale("plain");

  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                             NULL, NULL));
  g_setenv("LOCPATH", g_get_home_dir(), TRUE);
  g_setenv("LC_ALL", locale, TRUE);

  g_autofree char *local = play_in_locale("local");

  /* Only a figure that is printed for people follows the locale, which shows that it is in force.
   */
  assert_run(0, "expected 3,5", "dice local");
  g_unsetenv("LOCPATH");
  g_setenv("LC_ALL", outer != NULL ? outer : "C.UTF-8", TRUE);
  g_assert_cmpstr(local, ==, plain);
  hl_assert_contains(local, "\"speed\":2.25");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/game-commands/repair", test_a_repair_from_start_to_end);
  g_test_add_func("/game-commands/pending", test_pending_entries);
  g_test_add_func("/game-commands/editing", test_editing_and_bulk_work);
  g_test_add_func("/game-commands/adding-a-row", test_adding_a_row_on_the_way);
  g_test_add_func("/game-commands/slips", test_slips_change_nothing);
  g_test_add_func("/game-commands/files", test_files_in_and_out);
  g_test_add_func("/game-commands/turn-sheet", test_turn_sheet_is_the_seats);
  g_test_add_data_func("/game-commands/german", "de_DE", test_locale_changes_nothing);
  g_test_add_data_func("/game-commands/turkish", "tr_TR", test_locale_changes_nothing);
  return g_test_run();
}
