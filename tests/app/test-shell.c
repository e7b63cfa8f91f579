#include "app/common/compat.h"
#include "app/common/settings.h"
#include "harness.h"

static void
test_recent_files_and_size_outlive_the_program(void)
{
  GtkWidget *window = hl_app_test_welcome();
  int width = 0;
  int height = 0;

  hl_recent_files_add("/somewhere/Midway <1942> & after.hexledger");
  gtk_window_set_default_size(GTK_WINDOW(window), 1000, 640);
  hl_app_test_settle();
  hl_app_test_restart();

  window = hl_app_test_welcome();
  hl_assert_shows(window, "Midway <1942> & after");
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
  hl_assert_shows(hl_app_test_top_window(), "Open a file");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/shell/remembers", test_recent_files_and_size_outlive_the_program);
  hl_app_test_add("/shell/unknown-file", test_a_file_of_no_known_kind_is_refused);
  hl_app_test_add("/shell/shortcuts", test_shortcuts_are_listed);
  return g_test_run();
}
