/* Mending old mistakes. Entry 1 is the start, and each line that changes the game is the next. */
#include "trial.h"

/* Transfer full: the report in words. */
static char *
amend(HlGame *game, HlAmendment amendment, HlCommitMode mode)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlReport) report = hl_game_amend(game, &amendment, mode, &error);

  g_assert_no_error(error);
  g_assert_true(hl_game_verify(game, NULL));
  return hl_trial_describe_report(report);
}

static void
commit(HlGame *game, HlAmendment amendment)
{
  g_free(amend(game, amendment, HL_COMMIT));
}

static void
assert_refused(HlGame *game, HlAmendment amendment, const char *why)
{
  g_autofree char *before = hl_walk_through_dump(game);
  gint64 last = hl_game_get_last_entry(game);
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_game_amend(game, &amendment, HL_COMMIT, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, why);

  g_autofree char *after = hl_walk_through_dump(game);
  g_assert_cmpstr(before, ==, after);
  g_assert_cmpint(hl_game_get_last_entry(game), ==, last);
}

static void
test_value_is_rerun_with_the_same_die(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  HlAmendment worse = {2, .values = HL_FIELDS("damage", "3")};

  hl_trial_play(game,
                "do begin-repair ship=Ajax damage=2 --dice 4\n advance 2\n do hurry job=Ajax\n"
                "expect repair Ajax left=1");

  /* A 4 gives six weeks at damage 3: two have passed and one was saved. */
  g_autofree char *preview = amend(game, worse, HL_PREVIEW);
  hl_assert_contains(preview, "Repairs, Ajax: Left 1 → 3");
  hl_assert_contains(preview, "Repairs, Ajax: Ready 3/1 → 1/2");
  hl_trial_play(game, "expect repair Ajax left=1\n expect purse - coins=18");

  g_autofree char *done = amend(game, worse, HL_COMMIT);
  g_assert_cmpstr(done, ==, preview);
  hl_trial_play(game, "expect repair Ajax left=3\n expect purse - coins=17");

  g_autoptr(HlReport) original = hl_game_get_report(game, 2, NULL);
  g_assert_true(original->amended);
  g_assert_cmpstr(hl_fields_get(&((HlReportRun *)original->runs->pdata[0])->inputs, "damage"), ==,
                  "2");
  hl_trial_play(game, "undo\n expect repair Ajax left=1");
}

static void
test_amendments_add_up(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "do begin-repair ship=Ajax --dice 1\n do begin-repair ship=Boreas --dice 4\n"
                      "advance\n expect-no repair Ajax");
  /* Entry 5 brings Ajax's row back, and entry 6 uses it. */
  commit(game, (HlAmendment){2, .values = HL_FIELDS("damage", "3"), .dice = "5"});
  hl_trial_play(game, "do hurry job=Ajax\n expect repair Ajax left=4");
  commit(game, (HlAmendment){3, .values = HL_FIELDS("damage", "2")});
  hl_trial_play(game, "expect repair Ajax left=4\n expect repair Boreas left=3\n"
                      "expect purse - coins=15");
  commit(game, (HlAmendment){7, .is_void = TRUE});
  hl_trial_play(game, "expect repair Ajax left=4\n expect repair Boreas left=1");
  assert_refused(game, (HlAmendment){5, .is_void = TRUE}, "Entry 6 (Ajax is hurried)");
}

static void
test_void_and_bring_back(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "do begin-repair ship=Ajax damage=3 --dice 4\n do raid --dice 2\n advance");
  commit(game, (HlAmendment){2, .is_void = TRUE});
  hl_trial_play(game, "expect-no repair Ajax\n expect purse - coins=22\n expect-turn 2/1 orders");

  g_autoptr(HlReport) voided = hl_game_get_report(game, 2, NULL);
  g_assert_true(voided->voided);
  assert_refused(game, (HlAmendment){2, .is_void = TRUE}, "void already");
  commit(game, (HlAmendment){2});
  hl_trial_play(game, "expect repair Ajax left=5\n expect purse - coins=19");
}

static void
test_backdating(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "advance 3\n do begin-repair ship=Ajax damage=3 --dice 4\n"
                      "set repair Boreas left=5\n expect repair Ajax left=6");
  commit(game, (HlAmendment){5, .turn = "2/1"});
  commit(game, (HlAmendment){6, .turn = "1/1"});
  hl_trial_play(game, "expect repair Ajax left=4\n expect repair Boreas left=2");
  assert_refused(game, (HlAmendment){5, .turn = "1/2"}, "only the turns from 1/1 to 4/1");
  /* Dido has not arrived by then. */
  hl_trial_play(game, "do begin-repair ship=Dido --dice 1");
  assert_refused(game, (HlAmendment){9, .turn = "1/1"}, "Dido");
}

static void
test_answers_and_triggers_keep_their_dice(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "set purse - coins=30\n log weather on\n do raid --dice 5\n"
                      "do begin-repair ship=Ajax --dice 6\n advance\n answer raid share=true\n"
                      "answer --cell 8\n advance\n advance --dice 3\n"
                      "expect purse - coins=30\n expect repair Ajax left=6");
  commit(game, (HlAmendment){2, .values = HL_FIELDS("coins", "40")});
  hl_trial_play(game, "expect purse - coins=40\n expect repair Ajax left=6\n"
                      "expect weather - storms=3\n expect-tasks 0");
  commit(game, (HlAmendment){10, .dice = "6"});
  commit(game, (HlAmendment){7, .values = HL_FIELDS("share", "false")});
  hl_trial_play(game, "expect weather - storms=6\n expect purse - coins=44");
}

static void
test_new_need_becomes_a_task(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game, "do raid --dice 2\n advance");

  g_autofree char *report = amend(game, (HlAmendment){2, .dice = "6"}, HL_COMMIT);
  hl_assert_contains(report, "Now on the due list");
  hl_trial_play(game, "expect purse - coins=20\n answer share=false\n expect purse - coins=26");
}

static void
test_chart_correction_reaches_old_rolls(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  const HlChart *chart = hl_game_get_ruleset(game)->charts->pdata[0];

  hl_trial_play(game, "chart weeks 6,1=5\n do begin-repair ship=Ajax --dice 6\n"
                      "do begin-repair ship=Boreas --dice 4\n advance\n chart weeks 6,1=8");

  g_autoptr(GArray) uses = hl_game_list_cell_uses(game, chart, "6,1", NULL);
  g_assert_cmpuint(uses->len, ==, 1);
  g_assert_cmpint(g_array_index(uses, gint64, 0), ==, 3);
  commit(game, (HlAmendment){3});
  hl_trial_play(game, "expect repair Ajax left=7");
}

static void
test_refusals_change_nothing(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");

  hl_trial_play(game, "do begin-repair ship=Ajax damage=2 --dice 4\n do hurry job=Ajax\n advance\n"
                      "do raid --dice 1\n undo");
  assert_refused(game, (HlAmendment){2, .is_void = TRUE}, "Entry 3 (Ajax is hurried)");
  assert_refused(game, (HlAmendment){2, .values = HL_FIELDS("damage", "7")}, "damage");
  assert_refused(game, (HlAmendment){2, .values = HL_FIELDS("colour", "7")}, "no value “colour”");
  assert_refused(game, (HlAmendment){2, .dice = "9"}, "9");
  assert_refused(game, (HlAmendment){2, .dice = "4,4"}, "dice");
  assert_refused(game, (HlAmendment){3, .dice = "2"}, "rolls no dice");
  assert_refused(game, (HlAmendment){1, .is_void = TRUE}, "opening position");
  assert_refused(game, (HlAmendment){4, .turn = "1/1"}, "advance");
  assert_refused(game, (HlAmendment){5}, "was undone");
  assert_refused(game, (HlAmendment){6}, "only undoes");
  assert_refused(game, (HlAmendment){99}, "no entry 99");
}

static void
test_every_roll_stays_on_the_dice_page(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);

  hl_trial_play(game,
                "do begin-repair ship=Ajax --dice 1\n undo\n do begin-repair ship=Ajax --dice 2\n"
                "do begin-repair ship=Shokaku");
  commit(game, (HlAmendment){4, .dice = "5"});

  g_autoptr(HlDiceHistory) history = hl_game_get_dice(game, NULL);
  HlDiceRecord *const *records = (HlDiceRecord *const *)history->records->pdata;
  const HlLuck *blue = history->luck->pdata[0];

  g_assert_cmpuint(history->records->len, ==, 4);
  g_assert_true(records[0]->voided && records[1]->voided && !records[3]->voided);
  g_assert_true(records[0]->dice.typed && !records[2]->dice.typed);
  g_assert_cmpstr(records[2]->side, ==, "red");
  g_assert_cmpstr(blue->side, ==, "blue");
  g_assert_cmpuint(blue->faces[4], ==, 1);
  g_assert_cmpfloat(blue->total, ==, 8);
  g_assert_cmpfloat(blue->expected, ==, 10.5);
  /* Three dice have a variance of 35/4. */
  g_assert_cmpfloat_with_epsilon(blue->deviations, -0.8452, 0.001);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/amend/value", test_value_is_rerun_with_the_same_die);
  g_test_add_func("/amend/several", test_amendments_add_up);
  g_test_add_func("/amend/void", test_void_and_bring_back);
  g_test_add_func("/amend/backdate", test_backdating);
  g_test_add_func("/amend/answers", test_answers_and_triggers_keep_their_dice);
  g_test_add_func("/amend/new-need", test_new_need_becomes_a_task);
  g_test_add_func("/amend/chart", test_chart_correction_reaches_old_rolls);
  g_test_add_func("/amend/refusals", test_refusals_change_nothing);
  g_test_add_func("/amend/dice-page", test_every_roll_stays_on_the_dice_page);
  return g_test_run();
}
