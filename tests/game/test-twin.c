/* Working on a game from other threads. */
#include "game/twin.h"
#include "trial.h"

#define OPENING "do begin-repair ship=Ajax damage=2 --dice 4"

static HlGame *
make_twin(HlGame *game)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlTwin) plan = hl_twin_new(game, &error);
  HlGame *twin = plan != NULL ? hl_twin_load(plan, &error) : NULL;

  g_assert_no_error(error);
  return twin;
}

static void
assert_alike(HlGame *game, HlGame *other)
{
  g_autofree char *first = hl_walk_through_dump(game);
  g_autofree char *second = hl_walk_through_dump(other);

  g_assert_cmpstr(first, ==, second);
}

static void
count(guint *times)
{
  (*times)++;
}

static void
test_a_game_adopts_what_its_twin_did(gconstpointer name)
{
  g_autoptr(HlGame) game = hl_trial_new(name);
  g_autoptr(HlGame) alone = hl_trial_new(NULL);
  const HlLog *repair = hl_trial_get_log(game, "repair");
  guint changes = 0;
  guint reloads = 0;

  hl_trial_play(alone, OPENING "\n advance 2");
  hl_trial_play(game, OPENING);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(count), &changes);
  g_signal_connect_swapped(game, "reloaded", G_CALLBACK(count), &reloads);

  HlGame *twin = make_twin(game);
  g_assert_true(hl_trial_get_log(twin, "repair") == repair);
  hl_trial_play(twin, "advance 2");
  hl_game_prepare(twin);
  g_assert_cmpint(hl_game_get_turn(game), ==, hl_game_get_turn(twin) - 2);
  hl_game_adopt(game, twin);
  hl_game_adopt(game, twin);
  g_object_unref(twin);

  g_assert_cmpuint(changes, ==, 1);
  g_assert_cmpuint(reloads, ==, 0);
  assert_alike(game, alone);
  hl_trial_play(game, "undo\n redo\n do hurry job=Ajax\n expect repair Ajax left=1");
  g_assert_true(hl_game_verify(game, NULL));
}

static void
test_cancelled_work_changes_nothing(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autofree char *copy = hl_test_scratch_path("copy.hexledger");
  g_autoptr(GError) error = NULL;

  hl_trial_play(game, OPENING "\n advance 2");

  g_autoptr(HlGame) twin = make_twin(game);
  hl_game_set_cancellable(twin, cancellable);
  g_cancellable_cancel(cancellable);
  g_assert_null(hl_game_advance(twin, &(HlAdvance){HL_STRIDE_TURN}, HL_COMMIT, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null(hl_game_amend(twin, &(HlAmendment){2, .is_void = TRUE}, HL_COMMIT, NULL));
  g_assert_false(hl_game_export(twin, copy, NULL));
  g_assert_false(g_file_test(copy, G_FILE_TEST_EXISTS));

  g_autoptr(HlGame) reopened = hl_trial_open("game.hexledger");
  g_assert_cmpint(hl_game_get_last_entry(reopened), ==, hl_game_get_last_entry(game));
  hl_trial_play(game, "do hurry job=Ajax\n expect repair Ajax left=1");
}

static void
test_a_cancelled_start_leaves_nothing(void)
{
  g_autofree char *scenario = hl_trial_get_scenario();
  g_autofree char *path = hl_test_scratch_path("game.hexledger");
  g_autoptr(HlSetup) setup = hl_setup_load(scenario, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_cancellable_cancel(cancellable);
  g_assert_null(hl_game_new(path, setup, &(HlGameStart){.cancellable = cancellable}, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void
test_a_twin_keeps_the_seat_and_the_turn(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");

  hl_trial_play(game, OPENING "\n advance 2");
  g_assert_true(hl_game_set_seat(game, HL_SEAT_PUBLIC, NULL));

  g_autoptr(HlGame) view = hl_game_view_turn(game, hl_game_get_turn(game) - 1, NULL);
  g_autoptr(HlGame) twin = make_twin(view);

  g_assert_true(hl_game_is_view(twin));
  g_assert_cmpstr(hl_game_get_seat(twin), ==, HL_SEAT_PUBLIC);
  g_assert_cmpint(hl_game_get_turn(twin), ==, hl_game_get_turn(view));
  assert_alike(view, twin);
}

static void
test_other_rules_are_refused(void)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autoptr(HlGame) elsewhere = hl_trial_open("game.hexledger");
  g_autoptr(HlTwin) plan = hl_twin_new(game, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_true(hl_game_add_log(elsewhere, "Spies", NULL, 0, FALSE, NULL));
  g_assert_null(hl_twin_load(plan, &error));
  hl_assert_refusal(error, HL_ERROR_BAD_INPUT, "changed this game’s rules");
}

/* Takes the plan. */
static gpointer
play_apart(gpointer data)
{
  g_autoptr(HlTwin) plan = data;
  HlGame *twin = hl_twin_load(plan, NULL);

  hl_trial_play(twin, "advance 3");
  hl_game_prepare(twin);
  return twin;
}

static void
test_twins_work_side_by_side(void)
{
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  GThread *threads[4];

  hl_trial_play(game, OPENING);
  for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
    threads[i] = g_thread_new("twin", play_apart, hl_twin_new(game, NULL));
  hl_trial_play(game, "advance 3");
  for (gsize i = 0; i < G_N_ELEMENTS(threads); i++) {
    g_autoptr(HlGame) twin = g_thread_join(threads[i]);

    assert_alike(game, twin);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_data_func("/twin/adopt/file", "game.hexledger", test_a_game_adopts_what_its_twin_did);
  g_test_add_data_func("/twin/adopt/memory", NULL, test_a_game_adopts_what_its_twin_did);
  g_test_add_func("/twin/cancel", test_cancelled_work_changes_nothing);
  g_test_add_func("/twin/cancel-start", test_a_cancelled_start_leaves_nothing);
  g_test_add_func("/twin/view", test_a_twin_keeps_the_seat_and_the_turn);
  g_test_add_func("/twin/other-rules", test_other_rules_are_refused);
  g_test_add_func("/twin/side-by-side", test_twins_work_side_by_side);
  return g_test_run();
}
