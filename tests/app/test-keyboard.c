/* Where the focus goes, and what the keys do there. */
#include "app/common/table.h"
#include "game-driver.h"
#include "game/journal.h"

#define SCENARIO "primer/narrow-sea"

static gboolean
has_focus(GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static void
choose_in_submenu(GtkWidget *window, const char *submenu, const char *item)
{
  GtkWidget *menu = hl_app_test_find_type(window, GTK_TYPE_POPOVER_MENU);

  hl_app_test_click(menu, submenu);
  hl_app_test_click(menu, item);
}

static void
test_keys_work_after_a_submenu(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_app_test_activate(window, "win.show-log::ships");
  hl_app_test_click(window, "Main Menu");
  choose_in_submenu(window, "Appearance", "Follow the System");
  g_assert_true(has_focus(hl_app_test_find_type(window, HL_TYPE_TABLE)));

  hl_app_test_click(window, "Actions");
  choose_in_submenu(window, "For Many Rows, in a Grid", "Damage a ship");
  hl_app_test_press("Escape F12");
  g_assert_cmpstr(hl_game_get_seat(hl_test_game(window)), ==, HL_SEAT_PUBLIC);
}

static void
test_a_page_opens_where_the_work_is(void)
{
  GtkWidget *window = hl_test_start_game("witp/december-1941", NULL);

  hl_app_test_press("alt+2 alt+3");
  g_assert_true(has_focus(hl_app_test_find(window, "Name or rule number")));
  hl_app_test_press("alt+5");
  g_assert_true(has_focus(hl_app_test_find_type(window, HL_TYPE_TABLE)));
  /* The first chart is an empty one. */
  hl_app_test_press("alt+6");
  g_assert_true(has_focus(hl_app_test_find(window, "Headings: Modified roll")));
}

static void
test_pages_keep_their_places_in_the_past_but_not_for_the_next_seat(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_test_advance(window);
  hl_app_test_activate(window, "win.show-log::ships");
  hl_app_test_press("alt+1 alt+Left alt+Right alt+Left alt+2");
  hl_assert_shows(window, "as it ended");
  hl_assert_shows(window, "Albatross");

  hl_app_test_press("alt+1");
  hl_app_test_activate(window, "win.seat::blue");
  hl_app_test_press("alt+2");
  g_assert_false(hl_app_test_shows(window, "Albatross"));
}

static void
test_undo_takes_back_typing_and_then_rulings(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_app_test_activate(window, "win.show-ruling::attack");
  hl_app_test_type("8\t4\n6\n5");

  GtkEditable *dice = GTK_EDITABLE(gtk_root_get_focus(GTK_ROOT(window)));
  gint64 entry = hl_game_get_last_entry(hl_test_game(window));

  hl_app_test_press("ctrl+z");
  g_assert_cmpstr(gtk_editable_get_text(dice), ==, "");
  g_assert_cmpint(hl_game_get_last_entry(hl_test_game(window)), ==, entry);
  hl_app_test_press("ctrl+z");
  g_assert_cmpstr(gtk_editable_get_text(dice), ==, "");

  g_autofree char *undone = hl_game_describe_redo(hl_test_game(window));
  hl_assert_contains(undone, "Land attack");
  hl_app_test_press("ctrl+y");
  g_assert_null(hl_game_describe_redo(hl_test_game(window)));
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/keyboard/submenu", test_keys_work_after_a_submenu);
  hl_app_test_add("/keyboard/pages", test_a_page_opens_where_the_work_is);
  hl_app_test_add("/keyboard/places",
                  test_pages_keep_their_places_in_the_past_but_not_for_the_next_seat);
  hl_app_test_add("/keyboard/undo", test_undo_takes_back_typing_and_then_rulings);
  return g_test_run();
}
