/* Makes the pictures in docs/images from the real window: ./dev screenshots */
#include "editor-driver.h"
#include "game-driver.h"
#include "map-driver.h"

static void
save(GtkWidget *window, const char *name)
{
  g_autofree char *relative = g_strdup_printf("docs/images/%s.png", name);
  g_autofree char *path = hl_test_source_path(relative);

  hl_window_dismiss_toast(hl_window_of(window));
  gtk_window_set_focus(GTK_WINDOW(window), NULL);
  hl_app_test_save_png(window, path);
}

static GtkWidget *
start(const char *scenario)
{
  hl_app_test_click(hl_app_test_welcome(), scenario);
  hl_app_test_click(hl_app_test_top_window(), "Start");
  return hl_app_test_top_window();
}

static void
repair(GtkWidget *window, const char *ship, const char *damage)
{
  hl_app_test_activate(window, "win.run::begin-repair");

  GtkWidget *dialog = hl_app_test_top_window();
  hl_app_test_fill(dialog, "Ship", ship);
  hl_app_test_fill(dialog, "Port", "Pearl Harbor");
  hl_app_test_fill(dialog, "Damage level", damage);
  hl_app_test_fill(dialog, "Dice from the table", "3 4");
  hl_app_test_click(dialog, "Use These Dice");
  hl_app_test_click(dialog, "Done");
}

static void
picture_campaign(void)
{
  GtkWidget *window = start("December 1941");

  hl_test_advance(window);
  repair(window, "Saratoga", "3");
  repair(window, "Lexington", "2");
  repair(window, "Enterprise", "1");
  hl_test_advance(window);
  save(window, "today");
  hl_app_test_activate(window, "win.show-log::repair");
  hl_app_test_click(window, "Timeline");
  save(window, "timeline");
  hl_test_find_anything("jaluit");
  save(window, "logs");
  hl_app_test_click(window, "Show on the Map");
  save(window, "map");
}

static void
picture_designer(void)
{
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_SCENARIO, "witp/guadalcanal", NULL);
  GtkWidget *window = hl_app_test_open(path);

  hl_app_test_activate(window, "win.page::setup");
  hl_app_test_activate(window, "win.show-units(['eighth-fleet'])");
  hl_app_test_fill(window, "Search units", "Eighth Fleet");
  hl_map_canvas_go_to(hl_test_find_canvas(window),
                      hl_test_node(hl_test_find_canvas(window), "E1916"));
  hl_test_problems(window);
  hl_app_test_settle();
  save(window, "scenario-editor");
}

static void
picture_ruling(void)
{
  GtkWidget *window = start("The Narrow Sea");

  hl_app_test_set_dark(TRUE);
  hl_app_test_activate(window, "win.show-ruling::attack");
  hl_app_test_fill(window, "Attacking strength", "14");
  hl_app_test_fill(window, "Defending strength", "4");
  hl_app_test_click(window, "Attacking across a river");
  hl_app_test_fill(window, "Dice from the table", "4");
  hl_app_test_click(window, "Use These Dice");
  hl_app_test_wait_until(hl_app_test_shows(window, "Chance"));
  save(window, "resolve");
  hl_app_test_set_dark(FALSE);
}

static void
picture_desk(void)
{
  hl_app_test_click(hl_app_test_welcome(), "Referee’s Desk");

  GtkWidget *desk = hl_app_test_top_window();
  hl_app_test_type("9.2");
  hl_app_test_press("Return");
  hl_app_test_fill(desk, "Attacking units other than ARM", "3, 3, 3");
  hl_app_test_fill(desk, "Attacking ARM units", "4, 4");
  hl_app_test_fill(desk, "Defending units other than ARM and GAR", "3, 2");
  hl_app_test_wait_until(hl_app_test_shows(desk, "Chance"));
  save(desk, "desk");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/screenshots/campaign", picture_campaign);
  hl_app_test_add("/screenshots/ruling", picture_ruling);
  hl_app_test_add("/screenshots/desk", picture_desk);
  hl_app_test_add("/screenshots/designer", picture_designer);
  return g_test_run();
}
