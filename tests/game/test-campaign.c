/* What players do to a game over a year: look back, branch, correct, extend and upgrade it. */
#include "exchange/tables/log-table.h"
#include "trial.h"

static void
test_preview_changes_nothing(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");

  hl_trial_play(game, "log weather on\n advance 2\n do begin-repair ship=Ajax --dice 1");

  g_autofree char *before = hl_walk_through_dump(game);
  g_autoptr(HlReport) report =
      hl_game_advance(game, &(HlAdvance){.automatic = TRUE}, HL_PREVIEW, NULL);
  g_autofree char *text = hl_trial_describe_report(report);
  g_autofree char *after = hl_walk_through_dump(game);

  hl_assert_contains(text, "Repairs: removed Ajax");
  hl_assert_contains(text, "to be rolled");
  g_assert_cmpint(report->id, ==, 0);
  g_assert_cmpstr(before, ==, after);
}

static void
test_past_turns_and_history(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  g_autoptr(GError) error = NULL;

  hl_trial_play(game, "do raid --dice 1\n advance\n do raid --dice 3\n undo\n do raid --dice 2\n"
                      "advance\n set purse - coins=5");
  g_assert_true(hl_game_add_column(game, hl_trial_get_log(game, "purse"), &(HlOwnColumn){"Debts"},
                                   FALSE, NULL));

  g_autoptr(HlGame) past = hl_game_view_turn(game, 1, NULL);
  hl_trial_play(past, "expect-turn 2/1\n expect purse - coins=23\n expect-no ships Dido\n"
                      "refuse 'past turn' do raid");
  g_assert_null(hl_game_view_turn(game, 3, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "from 1/1 to 3/1");

  gint64 row = hl_trial_get_row(game, "purse", "");
  g_autoptr(GArray) history =
      hl_game_get_column_history(game, hl_trial_get_column(game, "purse", "coins"), &row, 1, NULL);
  const gint64 coins[] = {21, 23, 5};

  g_assert_cmpuint(history->len, ==, G_N_ELEMENTS(coins));
  for (guint i = 0; i < history->len; i++)
    g_assert_cmpint(g_array_index(history, HlValue, i).list->items[0].integer, ==, coins[i]);
}

static void
test_what_if_copy(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autofree char *path = hl_test_scratch_path("what if.hexledger");
  g_autoptr(GError) error = NULL;

  hl_trial_play(game, "advance");
  g_assert_true(hl_game_add_checkpoint(game, "Before the raid", NULL));
  g_assert_false(hl_game_add_checkpoint(game, "before the raid", NULL));
  hl_trial_play(game, "do raid --dice 3\n advance");
  g_assert_false(hl_game_save_copy(game, path, "Before the rain", &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "did you mean");
  g_assert_true(hl_game_save_copy(game, path, "before the raid", NULL));

  g_autoptr(HlGame) copy = hl_trial_open("what if.hexledger");
  hl_trial_play(copy, "expect-turn 2/1\n expect purse - coins=20\n do raid --dice 1");
  hl_trial_play(game, "expect purse - coins=23");
  g_assert_true(hl_game_verify(copy, NULL));
}

static void
test_groups_select_rows(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  gint64 rows[] = {hl_trial_get_row(game, "ships", "Ajax"),
                   hl_trial_get_row(game, "ships", "Castor")};

  g_assert_true(hl_game_save_group(game, "Force Z", rows, 2, NULL));
  hl_trial_play(game, "do begin-repair damage=2 --each 'force z' --dice 4,4\n"
                      "do hurry --each 'Force Z,Ajax'\n expect repair Ajax left=3\n"
                      "expect repair Castor left=3\n expect-no repair Boreas");
  g_assert_true(hl_game_save_group(game, "Force Z", NULL, 0, NULL));
  hl_trial_play(game, "refuse 'no row' do hurry --each 'Force Z'");
}

static gboolean
correct(HlGame *game, const char *hex, HlFields values, GError **error)
{
  return hl_game_correct_map(game, hl_map_find(hl_game_get_map(game), hex, NULL, NULL), &values,
                             error);
}

static void
test_map_corrections(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autoptr(GError) error = NULL;

  g_assert_true(correct(game, "0103", HL_FIELDS("terrain", "Clear"), NULL));
  hl_trial_play(game, "expect-trace supply Fort -- cost=4");
  g_assert_true(correct(game, "0106", HL_FIELDS("place", "Fort", "port", "minor"), NULL));
  g_assert_false(correct(game, "0102", HL_FIELDS("terrain", "forrest"), &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "did you mean “forest”");
  g_assert_false(correct(game, "0102", HL_FIELDS("port", "major"), &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "no place");
  g_assert_false(correct(game, "0106", HL_FIELDS("port", "banana"), &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "major, minor, anchorage");

  g_autoptr(HlGame) reopened = hl_trial_open("game.hexledger");
  HlMap *map = hl_game_get_map(reopened);

  g_assert_cmpstr(hl_map_get_attribute(map, hl_map_find(map, "Fort", NULL, NULL), "port"), ==,
                  "minor");
  hl_trial_play(reopened, "expect posts Fort hex=0106\n expect-trace supply Fort -- cost=5\n"
                          "undo\n undo\n expect-trace supply Fort -- cost=9/2");
}

static void
count_signal(HlGame *game, guint *count)
{
  (*count)++;
}

static void
test_own_columns_and_logs(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  const HlOwnColumn columns[] = {{"Ship", "ships"}, {"Tons <&\">", "int"}, {"船長"}};
  g_autoptr(GError) error = NULL;
  guint reloads = 0;

  g_signal_connect(game, "reloaded", G_CALLBACK(count_signal), &reloads);
  g_assert_true(hl_game_add_log(game, "Cargo plans", columns, 3, FALSE, NULL));
  g_assert_true(hl_game_add_column(game, hl_trial_get_log(game, "cargo-plans"),
                                   &(HlOwnColumn){"Half", NULL, "tons / 2"}, FALSE, NULL));
  g_assert_false(hl_game_add_column(game, hl_trial_get_log(game, "ships"),
                                    &(HlOwnColumn){"Bad", NULL, "damag + 1"}, FALSE, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "damage");
  g_assert_false(hl_game_add_column(game, hl_trial_get_log(game, "ships"), &(HlOwnColumn){"Damage"},
                                    FALSE, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "taken");
  g_assert_cmpuint(reloads, ==, 2);

  g_autoptr(HlGame) reopened = hl_trial_open("game.hexledger");
  hl_trial_play(reopened, "set cargo-plans Rice ship=Ajax tons=7 船長=Ito\n"
                          "expect cargo-plans Rice half=7/2 船長=Ito\n undo\n undo\n undo\n"
                          "refuse cargo-plans expect-rows cargo-plans 0");
}

/* A copy of the trial's ruleset, with each text of `edits` replaced by the next. */
static char *
write_newer_rules(const char *const *edits)
{
  g_autofree char *source = hl_test_source_path("tests/games/engine/ruleset.xml");
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(source, &text, NULL, NULL));

  g_autoptr(GString) newer = g_string_new(text);
  for (; *edits != NULL; edits += 2)
    g_assert_cmpuint(g_string_replace(newer, edits[0], edits[1], 1), ==, 1);
  return hl_test_write("newer/ruleset.xml", newer->str);
}

static void
test_upgrade_keeps_what_no_longer_fits(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autofree char *rules = write_newer_rules((const char *[]){
      "left - 1, 'week'", "left, 'week'", "<column id=\"speed\" type=\"number\" default=\"3/2\"/>",
      "<column id=\"crew\" type=\"int\" default=\"7\"/>", "</ruleset>",
      "<log id=\"flags\" single=\"true\"><column id=\"up\" type=\"bool\"/></log></ruleset>", NULL});
  HlUpgrade upgrade = {rules};

  hl_trial_play(game, "set repair Ajax left=2\n set ships Ajax speed=4");

  g_autoptr(HlReport) preview = hl_game_upgrade(game, &upgrade, HL_PREVIEW, NULL);
  g_autofree char *text = hl_trial_describe_report(preview);

  hl_assert_contains(text, "Repairs, Ajax: Ready 2/1 → 3/1");
  hl_assert_contains(text, "Ships, Ajax: the rules have no column “speed”; it was 4");
  hl_trial_play(game, "expect repair Ajax ready=2/1");

  g_autoptr(HlReport) report = hl_game_upgrade(game, &upgrade, HL_COMMIT, NULL);
  g_autoptr(HlReport) again = hl_game_upgrade(game, &upgrade, HL_COMMIT, NULL);
  g_assert_cmpint(report->id, ==, 4);
  g_assert_cmpint(again->id, ==, 0);

  /* An amendment reruns each entry under the rules of its time. */
  g_autoptr(HlGame) reopened = hl_trial_open("game.hexledger");
  g_autoptr(HlReport) amended =
      hl_game_amend(reopened, &(HlAmendment){2, .values = HL_FIELDS("left", "3")}, HL_COMMIT, NULL);

  g_assert_nonnull(amended);
  hl_trial_play(reopened, "expect repair Ajax ready=4/1\n expect ships Ajax crew=7\n"
                          "expect-rows flags 1\n undo\n undo\n expect ships Ajax speed=4");
}

static void
test_upgrade_refuses_another_calendar(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  g_autofree char *rules =
      write_newer_rules((const char *[]){"from=\"1\" to=\"40\"", "from=\"0\" to=\"40\"", NULL});
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_game_upgrade(game, &(HlUpgrade){rules}, HL_COMMIT, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "1/0 instead of 1/1");
  g_assert_null(hl_game_upgrade(game, &(HlUpgrade){"primer"}, HL_COMMIT, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "not of “engine”");
  hl_trial_play(game, "expect-turn 1/1\n advance");
}

static void
test_charts_reach_other_games_only_by_upgrade(void)
{
  g_autoptr(HlGame) older = hl_trial_new("older.hexledger");
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");

  hl_trial_play(game, "chart weeks 6,1=5");
  hl_trial_play(older, "do begin-repair ship=Ajax --dice 6\n expect-tasks 1");

  g_autoptr(HlReport) report = hl_game_upgrade(older, &(HlUpgrade){0}, HL_COMMIT, NULL);
  g_autoptr(HlGame) newer = hl_trial_new(NULL);

  g_assert_nonnull(report);
  hl_trial_play(older, "expect repair Ajax left=5");
  hl_trial_play(newer, "do begin-repair ship=Ajax --dice 6\n expect-output time=5");
}

static void
test_victory(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  g_autoptr(HlScore) opening = hl_game_get_score(game);

  g_assert_cmpfloat(g_array_index(opening->totals, double, 0), ==, 10);
  g_assert_cmpfloat(g_array_index(opening->totals, double, 1), ==, 6);
  g_assert_cmpstr(opening->leader, ==, "blue");
  hl_trial_play(game, "set purse - coins=12");

  g_autoptr(HlScore) level = hl_game_get_score(game);
  g_assert_null(level->leader);
  hl_trial_play(game, "set purse - coins=99\n delete depots Home\n advance 4");

  g_autoptr(HlScore) besieged = hl_game_get_score(game);
  g_assert_true(besieged->outright);
  g_assert_cmpstr(besieged->leader, ==, "red");
}

static void
test_saved_as_scenario(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  g_autofree char *path = hl_test_scratch_path("later.xml");
  g_autoptr(GError) error = NULL;

  hl_trial_play(game, "do begin-repair ship=Ajax damage=3 --dice 4\n delete ships Boreas\n"
                      "set ships Echo side=blue escort=Ajax\n set ships Castor hex=Ford\n"
                      "set posts Fort length=2\n option range=9\n log weather on\n advance");
  g_assert_true(hl_game_add_log(game, "Plans", NULL, 0, FALSE, NULL));
  g_assert_true(hl_game_save_as_scenario(game, path, "Later", NULL));
  g_assert_false(hl_game_save_as_scenario(game, path, "Later", NULL));

  g_autoptr(HlSetup) setup = hl_setup_load(path, &error);
  g_assert_no_error(error);

  g_autoptr(HlGame) later = hl_game_new(NULL, setup, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(setup->scenario->name, ==, "Later");
  hl_trial_play(later,
                "expect-turn 2/1\n expect repair Ajax left=5\n expect purse - coins=17\n"
                "expect ships Ajax damage=3\n expect-no ships Boreas\n expect-no ships Dido\n"
                "expect ships Echo escort=Ajax\n expect ships Castor hex=Ford\n"
                "expect posts Fort length=2\n expect-rows plans 0\n expect-no-due Bribe\n"
                "advance 3\n expect ships Dido\n expect-no ships Castor\n expect-tasks 1");
}

static HlReport *
import(HlGame *game, const char *log_id, const char *text, HlCommitMode mode, GError **error)
{
  const HlLog *log = hl_trial_get_log(game, log_id);
  g_autoptr(GArray) targets = hl_log_list_targets(log);
  g_autoptr(HlWorkbook) workbook = hl_workbook_parse_pasted(text, NULL);
  g_autoptr(GPtrArray) sheets =
      hl_records_list(workbook, (const HlImportTarget *)targets->data, targets->len);

  return hl_log_import(game, log, sheets, mode, error);
}

static void
test_import_warns_by_row_and_refuses_whole(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  g_autoptr(GError) error = NULL;
  const char *table = "Name\tLEFT\nAjax\t7\nBoreus\t2\n";
  g_autoptr(HlReport) preview = import(game, "repair", table, HL_PREVIEW, NULL);
  g_autofree char *text = hl_trial_describe_report(preview);

  hl_assert_contains(text, "row 2: Ajax is laid up");
  hl_assert_contains(text, "did you mean “Boreas”");
  g_assert_null(import(game, "repair", "Ship\tLeft\nAjax\t7\nCastor\tsoon\n", HL_COMMIT, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "row 3: left: “soon”");
  hl_trial_play(game, "expect-rows repair 0\n expect-no ships Boreus");

  g_autoptr(HlReport) report = import(game, "repair", table, HL_COMMIT, NULL);
  g_assert_nonnull(report);
  hl_trial_play(game, "expect repair Boreus left=2\n undo\n expect-rows repair 0");

  /* Only the date that the rules would not give is an override. */
  g_autoptr(HlReport) dated =
      import(game, "repair", "Ship\tLeft\tReady\nAjax\t2\t2/1\nCastor\t2\t4/1\n", HL_COMMIT, NULL);
  g_assert_cmpuint(dated->notices->len, ==, 1);
  hl_trial_play(game, "set repair Ajax left=3\n set repair Castor left=3\n"
                      "expect repair Ajax ready=3/1\n expect repair Castor ready=4/1");
}

static void
test_export_imports_again_unchanged(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;

  hl_trial_play(game, "set ships '=1+1' side=red escort=Shokaku\n set repair Ajax left=3");
  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];
    g_autoptr(HlDataTable) table = hl_log_export(game, log);
    g_autofree char *text = hl_data_table_to_text(table);
    g_autoptr(GError) error = NULL;
    g_autoptr(HlReport) report = import(game, log->label.id, text, HL_COMMIT, &error);

    g_assert_no_error(error);
    g_assert_cmpint(report->id, ==, 0);
  }
}

static void
test_checklist_ticks_last_for_the_phase(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  g_assert_true(hl_game_tick(game, 0, TRUE, NULL));
  g_assert_false(hl_game_tick(game, 1, TRUE, NULL));

  g_autoptr(HlStatus) ticked = hl_game_get_status(game);
  hl_trial_play(game, "advance");

  g_autoptr(HlStatus) fresh = hl_game_get_status(game);
  g_assert_true(((const HlItem *)ticked->checklist->pdata[0])->ticked);
  g_assert_false(((const HlItem *)fresh->checklist->pdata[0])->ticked);
}

static void
test_a_place_takes_its_units_along(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "set ships Shokaku hex=Home");
  g_assert_true(correct(game, "0102", HL_FIELDS("place", "Home"), NULL));
  hl_trial_play(game, "expect ships Ajax hex=0102\n expect ships Shokaku hex=0102");

  g_autoptr(HlReport) voided =
      hl_game_amend(game, &(HlAmendment){2, .is_void = TRUE}, HL_COMMIT, NULL);
  g_assert_nonnull(voided);
  hl_trial_play(game, "expect ships Ajax hex=0102\n expect ships Shokaku hex=Lair");
}

static void
test_a_finished_wait_says_so(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "do begin-repair ship=Shokaku damage=3 --dice 6");

  g_autoptr(HlReport) open = hl_game_get_report(game, 2, NULL);
  hl_trial_play(game, "answer time=9");

  g_autoptr(HlReport) settled = hl_game_get_report(game, 2, NULL);
  g_assert_false(((const HlReportRun *)open->runs->pdata[0])->is_settled);
  g_assert_true(((const HlReportRun *)settled->runs->pdata[0])->is_settled);
}

static void
test_a_zone_follows_its_place(void)
{
  g_autofree char *trial = hl_trial_get_scenario();
  g_autofree char *folder = g_path_get_dirname(trial);
  g_autofree char *path = g_build_filename(folder, "..", "primer", "zones", "scenario.xml", NULL);
  g_autoptr(HlSetup) setup = hl_setup_load(path, NULL);
  g_autoptr(HlGame) game = hl_game_new(NULL, setup, NULL, NULL);

  g_assert_true(correct(game, "0303", HL_FIELDS("place", "Ashford"), NULL));
  hl_trial_play(game, "expect-due 'for 3 units'\n advance 2\n expect units Late hex=0303");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/campaign/preview", test_preview_changes_nothing);
  g_test_add_func("/campaign/past", test_past_turns_and_history);
  g_test_add_func("/campaign/what-if", test_what_if_copy);
  g_test_add_func("/campaign/groups", test_groups_select_rows);
  g_test_add_func("/campaign/map", test_map_corrections);
  g_test_add_func("/campaign/own-columns", test_own_columns_and_logs);
  g_test_add_func("/campaign/upgrade", test_upgrade_keeps_what_no_longer_fits);
  g_test_add_func("/campaign/upgrade-refused", test_upgrade_refuses_another_calendar);
  g_test_add_func("/campaign/charts", test_charts_reach_other_games_only_by_upgrade);
  g_test_add_func("/campaign/victory", test_victory);
  g_test_add_func("/campaign/to-scenario", test_saved_as_scenario);
  g_test_add_func("/campaign/import", test_import_warns_by_row_and_refuses_whole);
  g_test_add_func("/campaign/export", test_export_imports_again_unchanged);
  g_test_add_func("/campaign/ticks", test_checklist_ticks_last_for_the_phase);
  g_test_add_func("/campaign/place-takes-units", test_a_place_takes_its_units_along);
  g_test_add_func("/campaign/settled", test_a_finished_wait_says_so);
  g_test_add_func("/campaign/zone-follows-place", test_a_zone_follows_its_place);
  return g_test_run();
}
