/* How soon the window shows the December 1941 campaign, in how much memory, and how soon it shows
 * what an action did. It starts itself again, so that loading the program is counted too. */
#include "app/application.h"
#include "app/play/game-window.h"
#include "frames.h"
#include "game/play.h"

static void
print_memory(void)
{
  g_autofree char *status = NULL;
  const char *peak = g_file_get_contents("/proc/self/status", &status, NULL, NULL)
                         ? strstr(status, "VmHWM:")
                         : NULL;

  if (peak != NULL)
    g_print("peak memory: %.0f MB (target 150)\n",
            g_ascii_strtod(peak + strlen("VmHWM:"), NULL) / 1024);
}

static void
begin_repair(HlGame *game)
{
  static const char *const values[][2] = {
      {"ship", "Saratoga"}, {"port", "Pearl Harbor"}, {"damage", "3"}};
  g_autoptr(HlArguments) arguments =
      hl_arguments_new(hl_declaration_find(hl_game_get_ruleset(game)->actions, "begin-repair"));
  g_autoptr(GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(values) && error == NULL; i++)
    hl_arguments_parse(arguments, hl_game_get_context(game), values[i][0], values[i][1], &error);
  g_assert_no_error(error);

  g_autoptr(HlReport) report = hl_game_act(game, &(HlDeed){arguments, {"3,4"}}, &error);
  g_assert_no_error(error);
}

static void
measure(GtkApplication *application, GtkWindow *window, const gint64 *started)
{
  hl_bench_wait_for_frame(window);
  hl_bench_print_time("the campaign is on screen", *started, 1000);
  print_memory();

  /* A player acts once the window has come to rest. */
  hl_bench_wait_for_frame(window);
  while (g_main_context_iteration(NULL, FALSE))
    continue;

  gint64 began = g_get_monotonic_time();
  begin_repair(hl_game_window_get_game(HL_GAME_WINDOW(window)));
  hl_bench_wait_for_frame(window);
  hl_bench_print_time("an action is on screen", began, 100);
  gtk_window_close(window);
}

static void
on_opened(GtkApplication *application, GFile **files, int n_files, const char *hint,
          const gint64 *started)
{
  measure(application, gtk_application_get_active_window(application), started);
}

static int
run_window(char **argv)
{
  g_autoptr(HlApplication) application = hl_application_new(G_APPLICATION_NON_UNIQUE);
  gint64 started = g_ascii_strtoll(argv[2], NULL, 10);

  g_signal_connect_after(application, "open", G_CALLBACK(on_opened), &started);
  return g_application_run(G_APPLICATION(application), 2, argv);
}

static void
run(char **argv)
{
  g_autoptr(GError) error = NULL;
  int status = 0;

  if (g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, &error))
    g_spawn_check_wait_status(status, &error);
  g_assert_no_error(error);
}

int
main(int argc, char **argv)
{
  if (argc == 3)
    return run_window(argv);

  g_autofree char *folder = hl_bench_make_home();
  g_autofree char *path = g_build_filename(folder, "campaign" HL_GAME_SUFFIX, NULL);
  g_autoptr(GError) error = NULL;

  g_autoptr(HlSetup) setup = hl_setup_load("witp/december-1941", &error);
  HlGame *game = setup != NULL ? hl_game_new(path, setup, NULL, &error) : NULL;
  g_assert_no_error(error);
  g_object_unref(game);

  g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, g_get_monotonic_time());
  run((char *[]){argv[0], path, now, NULL});
  hl_bench_remove_home(folder);
  return 0;
}
