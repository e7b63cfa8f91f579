#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/launchers.h"
#include "game-driver.h"
#include "ledger/backup.h"

static void
test_recent_files_and_size_outlive_the_program(void)
{
  GtkWidget *window = hl_app_test_welcome();
  int width = 0;
  int height = 0;
  g_autofree char *path = hl_test_write("Midway <1942> & after.hexledger", "");

  hl_recent_files_add(path);
  hl_recent_files_add("/somewhere/Moved away.hexledger");
  gtk_window_set_default_size(GTK_WINDOW(window), 1000, 640);
  hl_app_test_settle();
  hl_app_test_restart();

  window = hl_app_test_welcome();
  hl_assert_shows(window, "Midway <1942> & after");
  g_assert_false(hl_app_test_shows(window, "Moved away"));
  gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
  g_assert_cmpint(width, ==, 1000);
  g_assert_cmpint(height, ==, 640);
}

static void
test_a_file_of_no_known_kind_is_refused(void)
{
  g_autofree char *path = hl_test_write("shopping.xml", "<list/>");

  hl_app_test_screenshot(hl_app_test_welcome(), "welcome");
  hl_choose_file_preset(path);
  hl_app_test_press("ctrl+o");
  hl_assert_shows(hl_app_test_top_window(), "shopping.xml is not a game");
}

static void
test_shortcuts_are_listed(void)
{
  hl_app_test_activate(hl_app_test_welcome(), "app.shortcuts");
  hl_assert_shows(hl_app_test_top_window(), "Find anything");
}

static guint
count_windows(void)
{
  return g_list_length(gtk_application_get_windows(GTK_APPLICATION(hl_application_get_default())));
}

static char *
make_game(const char *name)
{
  json_node_unref(hl_test_cli_json("new %s --scenario primer/narrow-sea", name));
  return hl_test_scratch_path(name);
}

static void
test_several_files_open_in_turn(void)
{
  g_autofree char *first = make_game("first.hexledger");
  g_autofree char *second = make_game("second.hexledger");

  hl_app_test_welcome();
  hl_progress_set_patience(0);
  hl_application_open_all(hl_application_get_default(),
                          (const char *const[]){first, second, first, NULL});
  hl_app_test_settle();
  g_assert_cmpuint(count_windows(), ==, 2);
  g_assert_cmpstr(hl_game_get_path(hl_test_game(hl_app_test_top_window())), ==, second);
}

/* The work cannot be concluded before the main loop runs again. */
static void
press_and_cancel(GtkWidget *root, const char *name)
{
  GtkWidget *pressed = hl_app_test_find(root, name);

  hl_progress_set_patience(0);
  g_signal_emit_by_name(pressed, GTK_IS_BUTTON(pressed) ? "clicked" : "activate");

  GtkWidget *progress = hl_app_test_top_window();
  g_assert_cmpstr(gtk_widget_get_name(progress), ==, HL_PROGRESS_NAME);
  gtk_window_close(GTK_WINDOW(progress));
  hl_app_test_settle();
}

/* Its thread may have finished the file before Cancel was pressed, and then the game opens. */
static gboolean
was_cancelled_in_time(void)
{
  return !HL_IS_GAME_WINDOW(hl_app_test_top_window());
}

static guint
count_games_in(const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name(dir)) != NULL;)
    count += strstr(name, HL_GAME_SUFFIX) != NULL;
  return count;
}

static void
test_a_cancelled_start_leaves_no_game(void)
{
  hl_app_test_click(hl_app_test_welcome(), "The Narrow Sea");

  GtkWidget *dialog = hl_app_test_top_window();
  press_and_cancel(dialog, "Start");
  if (was_cancelled_in_time()) {
    g_autoptr(GPtrArray) backups = hl_backup_list(NULL);

    g_assert_cmpuint(backups->len, ==, 0);
    g_assert_cmpuint(count_games_in(g_get_home_dir()), ==, 0);
    hl_app_test_click(dialog, "Start");
  }
  hl_assert_turn(hl_app_test_top_window(), "April week 1");
  g_assert_cmpuint(count_games_in(g_get_home_dir()), ==, 1);
}

static void
test_a_cancelled_restoring_leaves_no_game(void)
{
  g_autofree char *path = make_game("kept.hexledger");
  g_autofree char *folder = g_path_get_dirname(path);

  hl_app_test_click(hl_app_test_welcome(), "Restore a Backup…");

  GtkWidget *dialog = hl_app_test_top_window();
  press_and_cancel(dialog, "Restore");
  if (was_cancelled_in_time()) {
    g_assert_cmpuint(count_games_in(folder), ==, 1);
    hl_app_test_click(dialog, "Restore");
  }
  hl_assert_turn(hl_app_test_top_window(), "April week 1");
  g_assert_cmpuint(count_games_in(folder), ==, 2);
}

static void
test_a_cancelled_opening_shows_nothing(void)
{
  g_autofree char *path = make_game("kept.hexledger");
  GtkWidget *welcome = hl_app_test_welcome();

  hl_recent_files_add(path);
  hl_app_test_settle();
  press_and_cancel(welcome, "kept.hexledger");
  press_and_cancel(welcome, "December 1941");
  press_and_cancel(welcome, "Referee’s Desk");
  g_assert_true(hl_app_test_top_window() == welcome);
  hl_app_test_click(welcome, "Referee’s Desk");
  hl_assert_shows(hl_app_test_top_window(), "Which Ruling?");
  g_assert_cmpuint(count_windows(), ==, 1);
}

static void
count_click(guint *clicks)
{
  ++*clicks;
}

static void
test_a_key_presses_a_button_once(void)
{
  guint clicks = 0;
  guint plain_clicks = 0;
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = hl_button_new("_Roll", NULL, G_CALLBACK(count_click), &clicks);
  GtkWidget *plain = gtk_button_new_with_label("Plain");

  gtk_box_append(GTK_BOX(box), button);
  gtk_box_append(GTK_BOX(box), plain);
  g_signal_connect_swapped(plain, "clicked", G_CALLBACK(count_click), &plain_clicks);
  hl_window_set_body(HL_WINDOW(hl_app_test_welcome()), box);
  hl_app_test_settle();
  gtk_widget_activate(button);
  g_assert_cmpuint(clicks, ==, 1);

  /* GTK's own button clicks late, and so after any late click of the first. */
  gtk_widget_activate(plain);
  hl_app_test_wait_until(plain_clicks > 0);
  g_assert_cmpuint(clicks, ==, 1);
}

static void
test_recent_files_leave_room_for_the_tools(void)
{
  for (int i = 0; i < 6; i++) {
    g_autofree char *name = g_strdup_printf("war-%d.hexledger", i);
    g_autofree char *path = make_game(name);

    hl_recent_files_add(path);
  }

  GtkWidget *welcome = hl_app_test_welcome();
  graphene_rect_t bounds;

  for (const HlTool *tool = hl_tools(); tool->id != NULL; tool++) {
    g_assert_true(
        gtk_widget_compute_bounds(hl_app_test_find(welcome, tool->title), welcome, &bounds));
    g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=, 720);
  }
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/shell/remembers", test_recent_files_and_size_outlive_the_program);
  hl_app_test_add("/shell/unknown-file", test_a_file_of_no_known_kind_is_refused);
  hl_app_test_add("/shell/shortcuts", test_shortcuts_are_listed);
  hl_app_test_add("/shell/one-click", test_a_key_presses_a_button_once);
  hl_app_test_add("/shell/several-files", test_several_files_open_in_turn);
  hl_app_test_add("/shell/cancel/start", test_a_cancelled_start_leaves_no_game);
  hl_app_test_add("/shell/cancel/restore", test_a_cancelled_restoring_leaves_no_game);
  hl_app_test_add("/shell/cancel/open", test_a_cancelled_opening_shows_nothing);
  hl_app_test_add("/shell/room-for-tools", test_recent_files_leave_room_for_the_tools);
  return g_test_run();
}
