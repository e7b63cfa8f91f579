/* How long the game window goes without answering, late in the largest campaign. For each thing
 * that a player does it prints the longest turn of the main loop, and the time until its result is
 * shown.
 */
#include "app/application.h"
#include "app/common/progress.h"
#include "app/play/game-window.h"
#include "app/play/page.h"
#include "frames.h"
#include "game/copies.h"
#include "game/journal.h"
#include "game/logs.h"
#include "game/play.h"

#define TURNS 150
#define RULINGS_A_TURN 40
#define AFTERMATH (500 * G_TIME_SPAN_MILLISECOND)

static gint64 left_poll, longest_stall;

static int
poll_and_time(GPollFD *descriptors, guint count, int timeout)
{
  longest_stall = MAX(longest_stall, g_get_monotonic_time() - left_poll);

  int ready = g_poll(descriptors, count, timeout);

  left_poll = g_get_monotonic_time();
  return ready;
}

static void
act(HlGame *game, const char *id, const char *const *values)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  const HlProcedure *action = hl_declaration_find(ruleset->actions, id);
  g_autoptr(HlArguments) arguments =
      hl_arguments_new(action != NULL ? action : hl_declaration_find(ruleset->procedures, id));
  g_autoptr(GError) error = NULL;

  for (; *values != NULL; values += 2)
    g_assert_true(
        hl_arguments_parse(arguments, hl_game_get_context(game), values[0], values[1], NULL));

  g_autoptr(HlReport) report = hl_game_act(
      game, &(HlDeed){arguments, {.seeded = TRUE, .seed = hl_game_get_last_entry(game)}}, &error);
  g_assert_no_error(error);
}

static void
play_campaign(const char *path)
{
  g_autoptr(HlSetup) setup = hl_setup_load("witp/december-1941", NULL);
  g_autoptr(HlGame) game = hl_game_new(NULL, setup, NULL, NULL);
  const HlAdvance advance = {HL_STRIDE_TURN, .automatic = TRUE, .dice.seeded = TRUE};

  for (int turn = 0; turn < TURNS; turn++) {
    for (int i = 0; i < RULINGS_A_TURN; i++)
      act(game, "airfield-repair", (const char *const[]){"damage-levels", "3", NULL});
    hl_report_free(hl_game_advance(game, &advance, HL_COMMIT, NULL));
  }
  g_assert_true(hl_game_save_copy(game, path, NULL, NULL));
  g_print("A campaign of %d turns and %ld entries\n", TURNS, (long)hl_game_get_last_entry(game));
}

static GtkWindow *
get_top_window(void)
{
  GListModel *windows = gtk_window_get_toplevels();
  g_autoptr(GtkWindow) window =
      g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);

  return window;
}

/* Gives the time at which the result was on screen. */
static gint64
come_to_rest(GtkWindow *window)
{
  hl_bench_wait_for_frame(window);
  while (hl_progress_is_pending() ||
         g_str_equal(gtk_widget_get_name(GTK_WIDGET(get_top_window())), HL_PROGRESS_NAME) ||
         hl_bench_find(GTK_WIDGET(window), GTK_TYPE_WIDGET, HL_INQUIRY_BAR_NAME) != NULL)
    hl_bench_wait_for_frame(window);

  gint64 shown = g_get_monotonic_time();

  /* Long lists and tables go on filling in below the screen. */
  while (g_get_monotonic_time() < shown + AFTERMATH) {
    hl_bench_wait_for_frame(get_top_window());
    g_main_context_iteration(NULL, FALSE);
  }
  return shown;
}

static void
activate(GtkWindow *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
  g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
}

static void
accept_dialog(GtkWindow *window, const char *unused)
{
  if (get_top_window() != window)
    g_signal_emit_by_name(gtk_window_get_default_widget(get_top_window()), "clicked");
}

static void
close_dialog(GtkWindow *window, const char *unused)
{
  gtk_window_close(get_top_window());
}

static void
search(GtkWindow *window, const char *words)
{
  GtkWidget *entry = hl_bench_find(GTK_WIDGET(window), GTK_TYPE_SEARCH_ENTRY, NULL);

  g_object_set(entry, "search-delay", 0, "text", words, NULL);
}

static void
show_last_view(GtkWindow *window, const char *unused)
{
  GtkStack *views = gtk_stack_switcher_get_stack(
      GTK_STACK_SWITCHER(hl_bench_find(GTK_WIDGET(window), GTK_TYPE_STACK_SWITCHER, NULL)));

  gtk_stack_set_visible_child(views, gtk_widget_get_last_child(GTK_WIDGET(views)));
}

static void
capture_base(GtkWindow *window, const char *name)
{
  HlGame *game = hl_game_window_get_game(HL_GAME_WINDOW(window));
  const HlLog *bases = hl_declaration_find(hl_game_get_ruleset(game)->logs, "bases");

  g_assert_true(hl_game_set_cell(game, hl_game_find_row(game, bases, name, NULL),
                                 hl_declaration_find(bases->columns, "side"), "japan", NULL));
}

static const struct {
  const char *what;
  void (*perform)(GtkWindow *window, const char *argument);
  const char *argument;
} steps[] = {
    {"Preview the next turn", activate, "advance"},
    {"Advance", accept_dialog},
    {"Undo that", activate, "undo"},
    {"Redo it", activate, "redo"},
    {"Capture a base", capture_base, "Rabaul"},
    {"Open the bases", activate, "show-log::bases"},
    {"Capture another, retracing them", capture_base, "Wake"},
    {"Chart them over the turns", show_last_view},
    {"Open Resolve", activate, "page::resolve"},
    {"Open the map", activate, "page::map"},
    {"Open the forces", activate, "page::forces"},
    {"Open the charts", activate, "page::charts"},
    {"Open the dice", activate, "page::dice"},
    {"Open the journal", activate, "page::journal"},
    {"Search all of it", search, "capture saratoga"},
    {"Show its first entry", activate, "show-entry(int64 1)"},
    {"Open Today", activate, "page::today"},
    {"Open an action", activate, "run::begin-repair"},
    {"Close it", close_dialog},
    {"Open the finder", activate, "finder"},
    {"Close it", close_dialog},
    {"View the first turn", activate, "step-turn(-1000)"},
    {"Return to the present", activate, "present"},
    {"Take a side's seat", activate, "seat::allies"},
    {"Verify", activate, "verify"},
};

static void
measure(GtkWindow *window)
{
  gint64 worst = 0;

  g_main_context_set_poll_func(NULL, poll_and_time);
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    gint64 began = left_poll = g_get_monotonic_time();

    longest_stall = 0;
    steps[i].perform(window, steps[i].argument);

    gint64 shown = come_to_rest(window);

    worst = MAX(worst, longest_stall);
    g_print("%s: stalls %ld ms, shown in %ld ms\n", steps[i].what, (long)(longest_stall / 1000),
            (long)((shown - began) / 1000));
  }
  g_print("The longest stall: %ld ms\n", (long)(worst / 1000));
}

int
main(void)
{
  g_autofree char *folder = hl_bench_make_home();
  g_autofree char *path = g_build_filename(folder, "campaign" HL_GAME_SUFFIX, NULL);
  g_autoptr(HlApplication) application = hl_application_new(G_APPLICATION_NON_UNIQUE);

  play_campaign(path);
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));

  g_autoptr(HlGame) game = hl_game_open(path, NULL);
  GtkWindow *window = hl_game_window_new(GTK_APPLICATION(application), game);

  gtk_window_present(window);
  come_to_rest(window);
  measure(window);
  gtk_window_destroy(window);
  hl_bench_remove_home(folder);
  return 0;
}
