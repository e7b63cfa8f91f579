/* Red plants a secret of every kind, and Blue looks for each everywhere. */
#include "exchange/tables/log-table.h"
#include "game/traces.h"
#include "trial.h"

static const char *const planted[] = {
    "Operation Heron", /* a secret column, from the order of battle */
    "Operation Egret", /* the same, typed */
    "Smugglers Cove",  /* a secret row, from the scenario */
    "Hidden Bay",      /* the same, added and removed */
    "harbour master",  /* an event */
    "We strike at dawn", "Kido Butai", "Shōkaku docks", "Shōkaku is laid up", "Shōkaku is hurried",
};

static HlGame *
plant(void)
{
  HlGame *game = hl_trial_new("game.hexledger");

  hl_trial_play(game, "as red\n set ships Tender orders='Operation Egret' damage=1\n"
                      "set depots 'Hidden Bay' hex=0107\n"
                      "do begin-repair ship=Shokaku damage=3 --dice 6\n answer time=9\n advance\n"
                      "delete depots 'Hidden Bay'\n undo\n do hurry job=Shokaku\n"
                      "do begin-repair ship=Tender --dice 6");

  gint64 row = hl_trial_get_row(game, "ships", "Shokaku");
  g_autoptr(HlReport) amended =
      hl_game_amend(game, &(HlAmendment){5, .values = HL_FIELDS("time", "11")}, HL_COMMIT, NULL);

  g_assert_nonnull(amended);
  g_assert_true(hl_game_save_group(game, "Kido Butai", &row, 1, NULL));
  g_assert_true(hl_game_note(game, "We strike at dawn", NULL));
  return game;
}

static void
look_at_log(HlGame *game, const HlLog *log, GString *seen)
{
  g_autoptr(GArray) rows = hl_game_list_rows(game, log);
  g_autoptr(HlDataTable) table = hl_log_export(game, log);
  g_autofree char *exported = hl_data_table_to_text(table);
  g_autoptr(GError) error = NULL;

  g_string_append(seen, exported);
  hl_game_find_row(game, log, "Smuggler Cove", &error);
  g_string_append(seen, error != NULL ? error->message : "");
  /* By every id, not only those that the seat is given. */
  for (gint64 row = 1; row < 30; row++) {
    g_autofree char *name = hl_game_name_row(game, row);

    g_string_append(seen, name);
    for (guint i = 0; i < log->columns->len; i++) {
      g_autofree char *text = hl_game_describe_cell(game, row, log->columns->pdata[i]);
      g_autoptr(GPtrArray) lines = hl_game_explain_cell(game, row, log->columns->pdata[i]);

      g_string_append(seen, text);
      for (guint j = 0; j < lines->len; j++)
        g_string_append(seen, ((const HlLine *)lines->pdata[j])->text);
    }
  }
}

static void
look_at_status(HlGame *game, GString *seen)
{
  g_autoptr(HlStatus) status = hl_game_get_status(game);
  g_autoptr(GPtrArray) changes = hl_game_list_turn_changes(game, NULL);
  g_autoptr(GPtrArray) groups = hl_game_list_groups(game);
  g_autofree char *undo = hl_game_describe_undo(game);

  g_string_append(seen, undo != NULL ? undo : "");
  for (guint i = 0; i < status->due->len; i++)
    g_string_append(seen, ((const HlItem *)status->due->pdata[i])->text);
  for (guint i = 0; i < status->warnings->len; i++)
    g_string_append(seen, ((const HlItem *)status->warnings->pdata[i])->text);
  for (guint i = 0; i < groups->len; i++)
    g_string_append(seen, ((const HlGroup *)groups->pdata[i])->name);
  for (guint i = 0; i < changes->len; i++) {
    g_autofree char *text = hl_change_describe(changes->pdata[i]);

    g_string_append(seen, text);
  }
}

static void
look_at_journal(HlGame *game, GString *seen)
{
  g_autoptr(HlDiceHistory) dice = hl_game_get_dice(game, NULL);
  g_autoptr(HlReport) preview = hl_game_advance(game, &(HlAdvance){0}, HL_PREVIEW, NULL);
  g_autofree char *coming = hl_trial_describe_report(preview);

  g_string_append(seen, coming);
  for (guint i = 0; i < dice->records->len; i++)
    g_string_append(seen, ((const HlDiceRecord *)dice->records->pdata[i])->title);
  for (gint64 id = 1; id <= hl_game_get_last_entry(game); id++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(HlReport) report = hl_game_get_report(game, id, &error);
    g_autofree char *text = report != NULL ? hl_trial_describe_report(report) : NULL;

    g_string_append(seen, text != NULL ? text : error->message);
  }
}

/* Transfer full. */
static char *
look_everywhere(HlGame *game)
{
  GString *seen = g_string_new(NULL);
  g_autoptr(HlGame) past = hl_game_view_turn(game, hl_game_get_first_turn(game), NULL);
  HlGame *const times[] = {game, past};

  for (guint i = 0; i < G_N_ELEMENTS(times); i++) {
    const GPtrArray *logs = hl_game_get_ruleset(times[i])->logs;

    for (guint j = 0; j < logs->len; j++)
      look_at_log(times[i], logs->pdata[j], seen);
    look_at_status(times[i], seen);
    look_at_journal(times[i], seen);
  }
  return g_string_free(seen, FALSE);
}

static guint
count_matches(HlGame *game, const char *words)
{
  g_autoptr(GPtrArray) found = hl_game_list_journal(game, &(HlJournalQuery){.search = words}, NULL);

  return found->len;
}

static void
test_secrets_show_only_to_their_side(void)
{
  g_autoptr(HlGame) game = plant();
  const char *const seats[] = {"red", HL_SEAT_REFEREE, "blue", HL_SEAT_PUBLIC};

  for (guint i = 0; i < G_N_ELEMENTS(seats); i++) {
    gboolean may_see = i < 2;

    g_assert_true(hl_game_set_seat(game, seats[i], NULL));

    g_autofree char *seen = look_everywhere(game);
    for (guint j = 0; j < G_N_ELEMENTS(planted); j++) {
      if ((strstr(seen, planted[j]) != NULL) != may_see)
        g_error("%s %s “%s”", seats[i], may_see ? "misses" : "sees", planted[j]);
    }
    g_assert_cmpint(count_matches(game, "egret") > 0, ==, may_see);
    g_assert_cmpint(count_matches(game, "shokaku left") > 0, ==, may_see);
  }
}

static void
test_side_cannot_touch_what_it_cannot_see(void)
{
  g_autoptr(HlGame) game = plant();

  hl_trial_play(game, "as blue\n refuse secret undo\n refuse 'no row' do hurry job=Shokaku\n"
                      "refuse secret set ships Tender orders=x\n"
                      "refuse secret do begin-repair ship='Tender (2)' --dice 1\n"
                      "refuse 'cannot add' set depots 'Smugglers Cove' hex=0101\n"
                      "refuse secret expect-trace supply 0106 side=red\n"
                      "expect-trace supply Fort -- source=Home\n expect-tasks 0\n"
                      "expect ships Tender damage=1\n as red\n expect-tasks 1\n undo");
}

static void
test_copy_holds_no_other_secret_and_plays_on(void)
{
  g_autoptr(HlGame) game = plant();
  g_autofree char *for_blue = hl_test_scratch_path("blue.hexledger");
  g_autofree char *for_red = hl_test_scratch_path("red.hexledger");
  g_autofree char *scenario = hl_test_scratch_path("blue.xml");
  g_autofree char *forces = g_build_filename(g_get_home_dir(), "blue-files", "forces.xml", NULL);

  g_assert_true(hl_game_export(game, for_red, NULL));
  hl_trial_play(game, "as blue\n do begin-repair ship=Ajax damage=2 --dice 4");
  g_assert_true(hl_game_export(game, for_blue, NULL));
  g_assert_false(hl_game_export(game, for_blue, NULL));
  g_assert_true(hl_game_save_as_scenario(game, scenario, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS(planted); i++) {
    g_assert_false(hl_trial_file_holds(for_blue, planted[i]));
    g_assert_false(hl_trial_file_holds(scenario, planted[i]));
    g_assert_false(hl_trial_file_holds(forces, planted[i]));
    g_assert_true(hl_trial_file_holds(for_red, planted[i]) || strstr(planted[i], "laid up"));
  }

  g_autoptr(HlGame) copy = hl_trial_open("blue.hexledger");
  hl_trial_play(copy, "expect-rows repair 1\n advance\n expect repair Ajax left=3\n"
                      "expect ships Dido hex=Ford\n advance 2\n expect-no ships Castor\n"
                      "expect posts Fort length=9/2");
  g_assert_cmpuint(count_matches(copy, "Ajax docks"), ==, 1);
  g_assert_true(hl_game_verify(copy, NULL));

  g_autoptr(HlGame) reds = hl_trial_open("red.hexledger");
  hl_trial_play(reds, "answer time=2\n expect repair Tender left=2");
}

static void
test_reveals(void)
{
  g_autoptr(HlGame) game = plant();
  gint64 note = hl_game_get_last_entry(game);
  const HlLog *repair = hl_trial_get_log(game, "repair");

  g_assert_true(hl_game_reveal_rows(game, repair, NULL, 0, NULL));
  g_assert_true(hl_game_reveal_entry(game, note, NULL));
  hl_trial_play(game, "as blue\n expect repair Shokaku left=9\n expect-rows depots 1\n advance\n"
                      "expect-rows repair 0");
  g_assert_cmpuint(count_matches(game, "Shōkaku Left 9"), ==, 1);
  g_assert_cmpuint(count_matches(game, "Shōkaku Left 8"), ==, 0);
  g_assert_cmpuint(count_matches(game, "dawn"), ==, 2);
  g_assert_false(hl_game_reveal_rows(game, repair, NULL, 0, NULL));
  g_assert_false(hl_game_reveal_entry(game, 2, NULL));
}

static void
test_an_entry_for_both_sides(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  const HlLog *repair = hl_trial_get_log(game, "repair");
  const HlEdit edits[] = {
      {repair, .name = "Ajax"}, {repair, .name = "Shokaku"}, {repair, .name = "Shokakv"}};
  g_autoptr(HlReport) made = hl_game_edit(game, edits, G_N_ELEMENTS(edits), HL_COMMIT, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_cmpuint(made->notices->len, ==, 1);
  g_assert_true(hl_game_set_seat(game, "blue", NULL));

  g_autoptr(HlReport) seen = hl_game_get_report(game, made->id, NULL);
  g_assert_cmpuint(seen->notices->len, ==, 0);
  g_assert_null(hl_game_amend(game, &(HlAmendment){made->id, .is_void = TRUE}, HL_COMMIT, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "only the referee");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/secrets/seats", test_secrets_show_only_to_their_side);
  g_test_add_func("/secrets/hands-off", test_side_cannot_touch_what_it_cannot_see);
  g_test_add_func("/secrets/copy", test_copy_holds_no_other_secret_and_plays_on);
  g_test_add_func("/secrets/reveals", test_reveals);
  g_test_add_func("/secrets/shared-entry", test_an_entry_for_both_sides);
  return g_test_run();
}
