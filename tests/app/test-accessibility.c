#include "accessibility.h"
#include "app/launchers.h"
#include "app/play/game-window-private.h"
#include "game-driver.h"

static void
check_dialog(GtkWidget *widget, const char *action)
{
  GtkWidget *window = hl_app_test_top_window();

  hl_app_test_activate(widget, action);

  GtkWidget *dialog = hl_app_test_top_window();
  g_assert_true(dialog != window);
  hl_assert_accessible(dialog);
  gtk_window_destroy(GTK_WINDOW(dialog));
  hl_app_test_settle();
}

static void
test_welcome_and_tools(void)
{
  GtkWidget *welcome = hl_app_test_welcome();

  g_assert_cmpuint(hl_assert_accessible(welcome), >, 3);
  check_dialog(welcome, "win.new-game::primer/narrow-sea");
  for (const HlTool *tool = hl_tools(); tool->id != NULL; tool++) {
    g_autofree char *action = g_strconcat("app.tool::", tool->id, NULL);

    hl_app_test_activate(hl_app_test_welcome(), action);
    g_assert_cmpuint(hl_assert_accessible(hl_app_test_top_window()), >, 0);
  }
}

static void
check_pages(GtkWidget *window)
{
  for (const HlPageInfo *page = hl_list_pages(); page->id != NULL; page++) {
    g_autofree char *action = g_strconcat("win.page::", page->id, NULL);

    hl_app_test_activate(window, action);
    g_assert_cmpuint(hl_assert_accessible(window), >, 8);
  }
}

static void
test_game_pages_and_dialogs(void)
{
  static const char *const window_actions[] = {"win.finder",  "win.run::begin-repair",
                                               "win.options", "win.checkpoints",
                                               "win.note",    "win.advance"};
  static const char *const log_actions[] = {"page.add-row", "page.add-column",
                                            "page.grid::damage-ship"};
  GtkWidget *window = hl_test_start_game("primer/narrow-sea", NULL);

  hl_app_test_activate(window, "win.show-ruling::attack");
  hl_app_test_activate(window, "win.show-hex(20)");
  check_pages(window);
  for (gsize i = 0; i < G_N_ELEMENTS(window_actions); i++)
    check_dialog(window, window_actions[i]);
  hl_app_test_activate(window, "win.show-log::ships");
  for (gsize i = 0; i < G_N_ELEMENTS(log_actions); i++)
    check_dialog(hl_app_test_find(window, "Add a Row"), log_actions[i]);
  hl_app_test_activate(window, "win.curtain");
  hl_assert_accessible(window);
}

static void
assert_fits(GtkWidget *window)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size(window, &least, NULL);
  g_assert_cmpint(least.width, <=, 1280);
  g_assert_cmpint(least.height, <=, 720);
}

static void
test_large_text_fits(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 14", NULL);
  check_pages(hl_test_start_game("witp/december-1941", NULL));
  hl_app_test_activate(hl_app_test_top_window(), "app.shortcuts");
  assert_fits(hl_app_test_top_window());

  /* English at this size is as wide as German in a large font. */
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 19", NULL);
  hl_app_test_activate(hl_app_test_welcome(), "app.tool::scenario");
  assert_fits(hl_app_test_top_window());
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", NULL);
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/accessibility/welcome-and-tools", test_welcome_and_tools);
  hl_app_test_add("/accessibility/game", test_game_pages_and_dialogs);
  hl_app_test_add("/accessibility/large-text", test_large_text_fits);
  return g_test_run();
}
