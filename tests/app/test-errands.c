/* Long work on a game: its progress bar, and what Cancel does at each moment. */
#include "app/common/progress.h"
#include "app/play/errand.h"
#include "game-driver.h"
#include "game/journal.h"

#define SCENARIO "primer/narrow-sea"

/* An errand that writes a note, and waits for leave either before or after it. */
typedef struct {
  gboolean waits_first;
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
  if (!hl_game_note(twin, "A thought", error))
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

/* Gives the progress dialog. */
static GtkWidget *
set_out(GtkWidget *window, Gate *gate, gboolean lasts)
{
  gate->leave = g_async_queue_new();
  hl_run_errand(window, hl_test_game(window),
                &(HlErrand){"Pondering", "No", lasts, write_note, note_done, gate, note_over});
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

  cancel(set_out(window, &gate, FALSE));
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

  cancel(set_out(window, &gate, TRUE));
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 0);
  g_assert_false(gate.is_done);
  g_assert_true(hl_app_test_top_window() == window);
}

static void
test_a_change_cancelled_too_late_is_reported(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = FALSE};

  cancel(set_out(window, &gate, TRUE));
  g_assert_cmpint(come_back(hl_test_game(window), &gate), ==, 1);
  g_assert_true(gate.is_done);
}

/* Or the next seat would be shown the last one's report. */
static void
test_the_curtain_calls_it_off(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  Gate gate = {.waits_first = FALSE};

  set_out(window, &gate, TRUE);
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

  set_out(window, &gate, TRUE);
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

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/errands/cancel", test_cancel_frees_the_window_at_once);
  hl_app_test_add("/errands/cancel-change", test_a_cancelled_change_is_not_made);
  hl_app_test_add("/errands/too-late", test_a_change_cancelled_too_late_is_reported);
  hl_app_test_add("/errands/curtain", test_the_curtain_calls_it_off);
  hl_app_test_add("/errands/close", test_closing_the_window_calls_it_off);
  hl_app_test_add("/errands/slow", test_play_goes_on_however_slow_it_is);
  return g_test_run();
}
