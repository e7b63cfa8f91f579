/* Starting, sharing and rescuing game files from the real window. */
#include <glib/gstdio.h>

#include "app/common/compat.h"
#include "game-driver.h"
#include "game/copies.h"

#define SCENARIO "primer/narrow-sea"

static void
test_a_campaign_is_joined_under_way(void)
{
  hl_app_test_click(hl_app_test_welcome(), "The Narrow Sea");

  GtkWidget *dialog = hl_app_test_top_window();
  hl_app_test_fill(dialog, "Start at turn", "Smarch");
  hl_app_test_click(dialog, "Start");
  hl_assert_shows(hl_app_test_top_window(), "“Smarch”");
  hl_app_test_click(hl_app_test_top_window(), "Close");
  hl_app_test_fill(dialog, "Start at turn", "May week 2");
  hl_app_test_click(dialog, "Start");
  hl_assert_turn(hl_app_test_top_window(), "May week 2");
  hl_assert_cell(hl_app_test_top_window(), "score", "blue", "points", "0");
}

static void
test_the_tour_leads_to_a_ruling(void)
{
  hl_app_test_click(hl_app_test_welcome(), "Take the Tour");

  GtkWidget *window = hl_app_test_top_window();
  hl_assert_shows(window, "1 of 6");
  hl_app_test_type("8\t4");
  hl_app_test_wait_until(hl_app_test_shows(window, "Defender retreats\n50.0%"));
  hl_app_test_screenshot(window, "tour");
  hl_app_test_click(window, "Roll");
  hl_assert_shows(window, "That is a ruling");
  hl_assert_shows(window, "Combat die");
  hl_app_test_screenshot(window, "tour-ruling");
  hl_app_test_click(window, "Next");
  hl_assert_shows(window, "Grenadiers");
  for (int step = 3; step < 6; step++)
    hl_app_test_click(window, "Next");
  hl_assert_shows(window, "6 of 6");
  hl_assert_shows(window, "Land attack");
}

static void
test_the_command_line_and_the_window_share_a_game(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_app_test_activate(window, "win.page::journal");
  json_node_unref(hl_test_cli_json("note " HL_TEST_GAME " 'From the terminal'"));
  hl_app_test_wait_until(hl_app_test_shows(window, "From the terminal"));
  hl_app_test_press("ctrl+j");
  hl_app_test_type("From the window\n");

  g_autoptr(HlTestRun) run = hl_test_cli("journal " HL_TEST_GAME);
  hl_assert_contains(run->out, "From the window");
}

static void
test_a_deleted_file_is_saved_as_a_copy(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);
  g_autofree char *copy = hl_test_scratch_path("rescued.hexledger");

  hl_test_advance(window);
  g_assert_cmpint(g_unlink(path), ==, 0);
  hl_app_test_wait_until(hl_app_test_shows(window, "Save a Copy…"));
  hl_app_test_screenshot(window, "deleted");
  hl_app_test_press("ctrl+z");
  hl_assert_shows(hl_app_test_top_window(), "The Game Could Not Be Written");
  hl_choose_file_preset(copy);
  hl_app_test_click(hl_app_test_top_window(), "Save a Copy…");
  g_assert_cmpstr(hl_game_get_path(hl_test_game(hl_app_test_top_window())), ==, copy);
  hl_assert_turn(hl_app_test_top_window(), "April week 2");
}

static void
test_a_copy_made_in_a_sides_seat_opens_behind_the_curtain(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *copy = hl_test_scratch_path("what-if.hexledger");

  g_assert_true(hl_game_add_checkpoint(hl_test_game(window), "Dawn", NULL));
  hl_app_test_activate(window, "win.seat::blue");
  hl_app_test_activate(window, "win.checkpoints");
  hl_choose_file_preset(copy);
  hl_app_test_click(hl_app_test_top_window(), "What-If Copy…");
  g_assert_cmpstr(hl_game_get_path(hl_test_game(hl_app_test_top_window())), ==, copy);
  g_assert_cmpstr(hl_game_get_seat(hl_test_game(hl_app_test_top_window())), ==, HL_SEAT_PUBLIC);
}

static void
test_a_failed_backup_is_told(void)
{
  g_autofree char *blocker = g_build_filename(g_get_user_data_dir(), "hexledger", "backups", NULL);
  g_autofree char *folder = g_path_get_dirname(blocker);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(blocker, "", 0, NULL));

  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  hl_test_advance(window);
  hl_assert_turn(window, "April week 2");
  hl_assert_shows(window, "The game is saved, but not backed up");
}

static void
test_an_unsaved_sheet_is_not_blamed_on_the_game(void)
{
  g_autofree char *path = hl_test_scratch_path("sheet.pdf");

  g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
  hl_test_start_game(SCENARIO, NULL);
  hl_choose_file_preset(path);
  hl_app_test_press("ctrl+p");
  hl_assert_shows(hl_app_test_top_window(), "The File Was Not Saved");
}

static void
test_a_damaged_file_offers_its_backup(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);
  g_autofree char *left = NULL;

  hl_test_advance(window);
  hl_test_advance(window);
  hl_app_test_restart();
  g_assert_true(g_file_set_contents(path, "spoilt", -1, NULL));

  GtkWidget *welcome = hl_app_test_welcome();
  hl_app_test_click(welcome, "Restore a Backup…");
  hl_assert_shows(hl_app_test_top_window(), "The start of turn April week 2");
  hl_app_test_press("Escape");
  hl_app_test_click(welcome, HL_TEST_GAME);
  hl_app_test_screenshot(hl_app_test_top_window(), "damaged");
  hl_app_test_click(hl_app_test_top_window(), "Restore");
  hl_assert_turn(hl_app_test_top_window(), "April week 3");
  g_assert_true(g_file_get_contents(path, &left, NULL, NULL));
  g_assert_cmpstr(left, ==, "spoilt");
}

static void
test_the_turn_sheet_is_a_pdf(void)
{
  g_autofree char *path = hl_test_scratch_path("sheet.pdf");
  g_autofree char *contents = NULL;

  hl_test_start_game(SCENARIO, NULL);
  hl_choose_file_preset(path);
  hl_app_test_press("ctrl+p");
  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  g_assert_true(g_str_has_prefix(contents, "%PDF"));
}

static void
test_a_dropped_file_opens(void)
{
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(hl_app_test_welcome());
  g_auto(GValue) file = G_VALUE_INIT;
  gboolean taken = FALSE;

  json_node_unref(hl_test_cli_json("new " HL_TEST_GAME " --scenario " SCENARIO));
  g_value_take_object(g_value_init(&file, G_TYPE_FILE), g_file_new_for_path(path));
  for (guint i = 0; !taken && i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", &file, 0.0, 0.0, &taken);
  }
  hl_app_test_settle();
  hl_assert_turn(hl_app_test_top_window(), "April week 1");
}

static void
test_closing_the_window_lets_the_game_go(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  HlGame *game = hl_test_game(window);

  g_object_add_weak_pointer(G_OBJECT(game), (gpointer *)&game);
  hl_app_test_press("alt+2 alt+4 alt+5 alt+6 alt+7 alt+8");
  hl_app_test_activate(window, "win.show-ruling::attack");
  hl_app_test_activate(window, "win.run::begin-repair");
  hl_app_test_press("Escape");
  gtk_window_close(GTK_WINDOW(window));
  hl_app_test_wait_until(game == NULL);
}

static void
test_a_game_is_saved_as_a_scenario(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *path = hl_test_scratch_path("Later on");

  hl_test_advance(window);
  hl_choose_file_preset(path);
  hl_app_test_activate(window, "win.save-scenario");
  hl_assert_shows(hl_app_test_top_window(), "Later on");
  hl_app_test_activate(hl_app_test_top_window(), "win.test");
  hl_assert_turn(hl_app_test_top_window(), "April week 2");
}

static void
restore_behind_curtain(const char *offer)
{
  hl_app_test_restart();
  hl_app_test_click(hl_app_test_welcome(), offer);
  hl_app_test_click(hl_app_test_top_window(), "Restore");
  g_assert_cmpstr(hl_game_get_seat(hl_test_game(hl_app_test_top_window())), ==, HL_SEAT_PUBLIC);
}

static void
test_a_restored_backup_keeps_its_curtain(void)
{
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);

  hl_app_test_activate(hl_test_start_game(SCENARIO, NULL), "win.seat::blue");
  restore_behind_curtain("Restore a Backup…");
  g_assert_true(g_file_set_contents(path, "spoilt", -1, NULL));
  restore_behind_curtain(HL_TEST_GAME);
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/game-files/join", test_a_campaign_is_joined_under_way);
  hl_app_test_add("/game-files/tour", test_the_tour_leads_to_a_ruling);
  hl_app_test_add("/game-files/shared", test_the_command_line_and_the_window_share_a_game);
  hl_app_test_add("/game-files/deleted", test_a_deleted_file_is_saved_as_a_copy);
  hl_app_test_add("/game-files/seated-copy",
                  test_a_copy_made_in_a_sides_seat_opens_behind_the_curtain);
  hl_app_test_add("/game-files/no-backup", test_a_failed_backup_is_told);
  hl_app_test_add("/game-files/no-sheet", test_an_unsaved_sheet_is_not_blamed_on_the_game);
  hl_app_test_add("/game-files/damaged", test_a_damaged_file_offers_its_backup);
  hl_app_test_add("/game-files/turn-sheet", test_the_turn_sheet_is_a_pdf);
  hl_app_test_add("/game-files/drop", test_a_dropped_file_opens);
  hl_app_test_add("/game-files/close", test_closing_the_window_lets_the_game_go);
  hl_app_test_add("/game-files/scenario", test_a_game_is_saved_as_a_scenario);
  hl_app_test_add("/game-files/seated-backup", test_a_restored_backup_keeps_its_curtain);
  return g_test_run();
}
