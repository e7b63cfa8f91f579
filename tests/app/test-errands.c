/* Long work on a game: its progress bar, and what Cancel does at each moment. */
#include "app/common/progress.h"
#include "app/play/errand.h"
#include "game-driver.h"
#include "game/journal.h"

#define SCENARIO "primer/narrow-sea"

/* An errand that writes a note, and waits for leave either before or after it. */
typedef struct {
  gboolean waits_first;
  gboolean only_looks; /* it writes no note after all */
  GAsyncQueue *leave;
  gint is_waiting; /* atomic */
  gboolean is_done, is_over;
} Gate;

static void
wait_for_leave(Gate *gate)
{
  g_atomic_int_set(&gate->is_waiting, TRUE);
  g_async_queue_pop(gate->leave);
}

static gboolean
write_note(HlGame *twin, gpointer data, HlReport **report, GError **error)
{
  Gate *gate = data;

  if (gate->waits_first)
    wait_for_leave(gate);
  if (!gate->only_looks && !hl_game_note(twin, "A thought", error))
    return FALSE;
  if (!gate->waits_first)
    wait_for_leave(gate);
  return TRUE;
}

static void
note_done(GtkWidget *parent, const HlReport *report, gpointer gate)
{
  ((Gate *)gate)->is_done = TRUE;
}

static void
note_over(gpointer gate)
{
  ((Gate *)gate)->is_over = TRUE;
}

static void
dispatch(GtkWidget *window, Gate *gate, HlErrandKind kind)
{
  gate->leave = g_async_queue_new();
  hl_run_errand(window, hl_test_game(window),
                &(HlErrand){"Pondering", "No", kind, write_note, note_done, gate, note_over});
}

/* Gives the progress dialog. */
static GtkWidget *
set_out(GtkWidget *window, Gate *gate, HlErrandKind kind)
{
  hl_progress_set_patience(0);
  dispatch(window, gate, kind);
  hl_app_test_wait_until(g_atomic_int_get(&gate->is_waiting) &&
                         hl_app_test_shows(hl_app_test_top_window(), "Pondering"));
  return hl_app_test_top_window();
}

/* Gives how many entries the journal has gained since the game began. */
static gint64
come_back(HlGame *game, Gate *gate)
{
  g_async_queue_push(gate->leave, gate);
  hl_app_test_wait_until(gate->is_over);
  g_async_queue_unref(gate->leave);
  g_assert_true(hl_game_refresh(game, NULL));
  return hl_game_get_last_entry(game) - 1;
}

static void
cancel(GtkWidget *dialog)
{
  g_signal_emit_by_name(hl_app_test_find(dialog, "Cancel"), "clicked");
}

static void
test_cancel_frees_the_window_at_once(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = TRUE};

  cancel(set_out(window, &gate, HL_ERRAND_LOOKS));
  hl_test_advance(window);
  hl_assert_turn(window, "April week 2");
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 1);
  g_assert_false(gate.is_done);
}

static void
test_a_cancelled_change_is_not_made(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = TRUE};

  cancel(set_out(window, &gate, HL_ERRAND_CHANGES));
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 0);
  g_assert_false(gate.is_done);
  g_assert_true(hl_app_test_top_window() == window);
}

static void
test_a_change_cancelled_too_late_is_reported(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = FALSE};

  cancel(set_out(window, &gate, HL_ERRAND_CHANGES));
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 1);
  g_assert_true(gate.is_done);
}

/* As when an advance has got only as far as its preview. */
static void
test_cancelled_work_that_changed_nothing_is_not_followed_up(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.only_looks = TRUE};

  cancel(set_out(window, &gate, HL_ERRAND_CHANGES));
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 0);
  g_assert_false(gate.is_done);
}

/* Or the next seat would be shown the last one's report. */
static void
test_the_curtain_calls_it_off(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = FALSE};

  set_out(window, &gate, HL_ERRAND_CHANGES);
  hl_app_test_activate(window, "win.curtain");
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 1);
  g_assert_false(gate.is_done);
  g_assert_cmpstr(hl_game_get_seat(hl_test_game(window)), ==, HL_SEAT_PUBLIC);
}

static void
test_closing_the_window_calls_it_off(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autoptr(HlGame) game = g_object_ref(hl_test_game(window));
  Gate gate = {.waits_first = TRUE};

  set_out(window, &gate, HL_ERRAND_CHANGES);
  gtk_window_destroy(GTK_WINDOW(window));
  g_assert_cmpint(come_back(game, &gate), ==, 0);
  g_assert_false(gate.is_done);
}

static void
test_play_goes_on_however_slow_it_is(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_progress_set_patience(0);
  hl_test_advance(window);
  hl_test_advance(window);
  hl_assert_turn(window, "April week 3");
  hl_app_test_activate(window, "win.step-turn(-1)");
  hl_assert_shows(window, "This is turn April week 2 as it ended");
  hl_app_test_activate(window, "win.present");
  hl_app_test_press("ctrl+z");
  hl_assert_turn(window, "April week 2");
  hl_app_test_activate(window, "win.verify");
  hl_assert_shows(window, "The logs agree with the journal");
}

static void
test_keys_typed_ahead_arrive_afterwards(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = TRUE};

  hl_progress_set_patience(G_TIME_SPAN_HOUR);
  dispatch(window, &gate, HL_ERRAND_CHANGES);
  hl_app_test_press_ahead("ctrl+j o d d s Return");
  g_assert_true(hl_app_test_top_window() == window);
  come_back(hl_test_game(window), &gate);
  hl_app_test_settle();

  g_autoptr(HlReport) second = hl_game_get_report(hl_test_game(window), 3, NULL);
  g_assert_nonnull(second);
  g_assert_cmpstr(second->text, ==, "odds");
}

static void
test_keys_typed_ahead_follow_from_dialog_to_dialog(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_app_test_press("ctrl+k");
  hl_app_test_type("beg rep");
  hl_app_test_press_ahead("Return x y z");
  hl_app_test_settle();
  g_assert_true(hl_app_test_top_window() != window);
  g_assert_cmpstr(
      gtk_editable_get_text(GTK_EDITABLE(gtk_root_get_focus(GTK_ROOT(hl_app_test_top_window())))),
      ==, "xyz");
}

static void
test_the_window_may_close_before_the_bar_appears(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autoptr(HlGame) game = g_object_ref(hl_test_game(window));
  Gate gate = {.waits_first = TRUE};

  hl_progress_set_patience(G_TIME_SPAN_HOUR);
  dispatch(window, &gate, HL_ERRAND_CHANGES);
  hl_app_test_press_ahead("ctrl+z");
  gtk_window_destroy(GTK_WINDOW(window));
  g_assert_cmpint(come_back(game, &gate), ==, 1);
  g_assert_false(gate.is_done);
}

/* In place, as `cp` does it. */
static void
overwrite(const char *path, const char *bytes, gsize size)
{
  FILE *file = fopen(path, "wb");

  g_assert_nonnull(file);
  g_assert_cmpuint(fwrite(bytes, 1, size, file), ==, size);
  g_assert_cmpint(fclose(file), ==, 0);
}

static void
test_an_older_file_put_in_its_place_is_not_played_on(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *older = NULL;
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &older, &size, NULL));
  g_assert_true(hl_game_note(hl_test_game(window), "A thought", NULL));
  overwrite(path, older, size);
  hl_app_test_activate(window, "win.advance");
  if (hl_app_test_shows(hl_app_test_top_window(), "Before You Advance"))
    hl_app_test_click(hl_app_test_top_window(), "Advance");
  g_assert_true(hl_app_test_top_window() != window);
  hl_assert_shows(hl_app_test_top_window(), "overwritten while it was open");

  g_autoptr(HlGame) stored = hl_game_open(path, NULL);
  g_assert_cmpint(hl_game_get_last_entry(stored), ==, 1);
}

static void
test_unreadable_dice_are_not_said_to_be_none(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);

  overwrite(path, "spoilt", strlen("spoilt"));
  hl_app_test_activate(window, "win.page::dice");
  g_assert_false(hl_app_test_shows(window, "No Dice Yet"));
  hl_assert_shows(window, "The Dice Cannot Be Listed");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/errands/cancel", test_cancel_frees_the_window_at_once);
  hl_app_test_add("/errands/cancel-change", test_a_cancelled_change_is_not_made);
  hl_app_test_add("/errands/too-late", test_a_change_cancelled_too_late_is_reported);
  hl_app_test_add("/errands/cancel-preview",
                  test_cancelled_work_that_changed_nothing_is_not_followed_up);
  hl_app_test_add("/errands/curtain", test_the_curtain_calls_it_off);
  hl_app_test_add("/errands/close", test_closing_the_window_calls_it_off);
  hl_app_test_add("/errands/slow", test_play_goes_on_however_slow_it_is);
  hl_app_test_add("/errands/typed-ahead", test_keys_typed_ahead_arrive_afterwards);
  hl_app_test_add("/errands/typed-on", test_keys_typed_ahead_follow_from_dialog_to_dialog);
  hl_app_test_add("/errands/close-early", test_the_window_may_close_before_the_bar_appears);
  hl_app_test_add("/errands/overwritten", test_an_older_file_put_in_its_place_is_not_played_on);
  hl_app_test_add("/errands/unreadable", test_unreadable_dice_are_not_said_to_be_none);
  return g_test_run();
}
