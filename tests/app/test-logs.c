/* Keeping logs in the real window: editing, importing, bulk work and the players' own columns. */
#include "app/common/compat.h"
#include "app/common/table.h"
#include "game-driver.h"
#include "game/journal.h"
#include "game/logs.h"

#define MORE "More for This Log"

static GtkWidget *
open_log(const char *id)
{
  GtkWidget *window = hl_test_start_game("primer/narrow-sea", NULL);
  g_autofree char *action = g_strconcat("win.show-log::", id, NULL);

  hl_app_test_activate(window, action);
  return window;
}

static void
select_ships(GtkWidget *window, const char *first, const char *second)
{
  const gint64 rows[] = {hl_test_row(window, "ships", first), hl_test_row(window, "ships", second)};

  hl_table_select(HL_TABLE(hl_app_test_find_type(window, HL_TYPE_TABLE)), rows, G_N_ELEMENTS(rows));
}

static void
test_a_computed_cell_is_overridden_and_given_back(void)
{
  GtkWidget *window = open_log("score");

  /* Blue holds Ashford, Birchby, Port Alder and Gull Isle: 2 + 2 + 1 + 1. */
  hl_app_test_press("Right Right");
  hl_assert_shows(window, "Blue · Points a turn: 6");
  hl_app_test_press("9 Return Up");
  hl_assert_shows(window, "✎ 9");
  hl_app_test_click(window, "Use the Rules’ Figure");
  hl_assert_cell(window, "score", "blue", "income", "6");

  hl_test_advance(window);
  hl_test_advance(window);
  hl_app_test_activate(window, "win.show-log::score");
  hl_app_test_click(window, "Chart");
  hl_assert_shows(window, "Victory points; Blue: 12");
  hl_app_test_screenshot(window, "plot");
}

static void
test_a_pasted_table_is_previewed_and_one_entry(void)
{
  GtkWidget *window = open_log("ships");
  GdkClipboard *clipboard = gtk_widget_get_clipboard(window);

  gdk_clipboard_set_text(clipboard, "Ship\tSide\tGuns\nOsprey\tBlue\tlots\n");
  hl_app_test_press("ctrl+v");
  hl_app_test_wait_until(hl_app_test_shows(hl_app_test_top_window(), "row 2"));
  gtk_window_close(GTK_WINDOW(hl_app_test_top_window()));
  g_assert_cmpuint(hl_test_count_rows(window, "ships"), ==, 6);

  gdk_clipboard_set_text(clipboard, "Ship\tSide\tGuns\nOsprey\tBlue\t3\nTern\tBlue\t5\n");
  hl_test_choose(window, MORE, "Paste a Table…");
  hl_app_test_wait_until(hl_app_test_top_window() != window);
  hl_app_test_settle();
  hl_app_test_screenshot(hl_app_test_top_window(), "import");
  hl_app_test_activate(hl_app_test_top_window(), "import.accept");
  hl_app_test_wait_until(hl_app_test_top_window() == window);
  hl_assert_cell(window, "ships", "Osprey", "guns", "3");
  hl_assert_cell(window, "ships", "Tern", "guns", "5");

  g_autofree char *path = hl_test_scratch_path("ships.csv");
  g_autofree char *exported = NULL;
  hl_choose_file_preset(path);
  hl_test_choose(window, MORE, "Export…");
  g_assert_true(g_file_get_contents(path, &exported, NULL, NULL));
  hl_assert_contains(exported, "Osprey");
  hl_app_test_activate(window, "win.undo");
  hl_assert_cell(window, "ships", "Tern", "guns", "2");
  g_assert_cmpuint(hl_test_count_rows(window, "ships"), ==, 6);

  hl_choose_file_preset(path);
  hl_app_test_activate(hl_app_test_find_type(window, GTK_TYPE_COLUMN_VIEW), "page.import");
  hl_app_test_wait_until(hl_app_test_top_window() != window);
  hl_app_test_activate(hl_app_test_top_window(), "import.accept");
  hl_app_test_wait_until(hl_app_test_top_window() == window);
  hl_assert_cell(window, "ships", "Osprey", "guns", "3");
  hl_assert_cell(window, "ships", "Tern", "guns", "5");
}

static void
test_actions_take_a_selection_a_group_or_all_but_some(void)
{
  GtkWidget *window = open_log("ships");

  select_ships(window, "Albatross", "Petrel");
  hl_test_choose(window, "Actions", "Damage a ship");
  hl_app_test_click(hl_app_test_top_window(), "Apply (2 rows)");
  hl_assert_cell(window, "ships", "Petrel", "damage", "1");
  hl_test_choose(window, MORE, "Save the Selection as a Group…");
  hl_app_test_type("Force Z\n");

  hl_test_find_anything("damage a");
  hl_app_test_type("forc\n");
  hl_assert_cell(window, "ships", "Albatross", "damage", "2");
  hl_assert_cell(window, "ships", "Petrel", "damage", "2");
  hl_app_test_press("ctrl+z");
  hl_assert_cell(window, "ships", "Albatross", "damage", "1");

  hl_test_find_anything("damage a");
  hl_app_test_fill(hl_app_test_top_window(), "Ship", "Force Z, Marlin");
  hl_app_test_click(hl_app_test_top_window(), "For all except those named");
  hl_app_test_click(hl_app_test_top_window(), "Apply (3 rows)");
  hl_assert_cell(window, "ships", "Pike", "damage", "1");
  hl_assert_cell(window, "ships", "Petrel", "damage", "1");
}

static void
test_a_grid_gives_each_row_its_own_inputs(void)
{
  GtkWidget *window = open_log("ships");
  gint64 entry = hl_game_get_last_entry(hl_test_game(window));

  select_ships(window, "Albatross", "Leviathan");
  hl_app_test_activate(hl_app_test_find(window, MORE), "page.grid::damage-ship");
  hl_app_test_press("3 Return 2 Return");
  hl_app_test_screenshot(hl_app_test_top_window(), "action-grid");
  hl_app_test_press("ctrl+Return");
  hl_assert_cell(window, "ships", "Albatross", "damage", "3");
  hl_assert_cell(window, "ships", "Leviathan", "damage", "2");
  g_assert_cmpint(hl_game_get_last_entry(hl_test_game(window)), ==, entry + 1);
}

static void
test_rows_are_added_by_name_and_with_opening_balances(void)
{
  GtkWidget *window = open_log("repair");

  hl_app_test_click(window, "Add a Row");
  hl_app_test_screenshot(hl_app_test_top_window(), "add-row");
  hl_app_test_type("marl\trowan\t\t5\n");
  hl_assert_cell(window, "repair", "Marlin", "ready", "May week 1");

  hl_test_find_anything("damage a");
  hl_app_test_type("Kestrel\t");
  hl_app_test_click(hl_app_test_top_window(), "Add It to Ships");
  hl_app_test_click(hl_app_test_top_window(), "Apply");
  hl_assert_cell(window, "ships", "Kestrel", "damage", "1");
}

/* At a depot, damage 1 takes a week on a roll of 4 and three weeks on 12. */
static void
test_bulk_dice_are_asked_for_row_by_row(void)
{
  GtkWidget *window = open_log("ships");

  select_ships(window, "Albatross", "Petrel");
  hl_test_choose(window, "Actions", "Damage a ship");
  hl_app_test_press("Return");
  hl_test_choose(window, "Actions", "Begin a repair");
  hl_app_test_type("alder\n");
  hl_assert_shows(hl_app_test_top_window(), "Albatross, Repair dice");
  hl_app_test_type("4\n");
  hl_assert_shows(hl_app_test_top_window(), "Petrel, Repair dice");
  hl_app_test_type("6 6\n");
  hl_app_test_screenshot(hl_app_test_top_window(), "bulk");
  hl_assert_cell(window, "repair", "Albatross", "weeks", "1");
  hl_assert_cell(window, "repair", "Petrel", "weeks", "3");
}

static void
test_space_flips_a_yes_or_no(void)
{
  GtkWidget *window = open_log("units");

  hl_app_test_press("Right Right Right Right Right Right space");
  hl_assert_cell(window, "units", "Guards", "fights-with", "3");
}

static void
test_a_warning_is_overruled(void)
{
  GtkWidget *window = open_log("ships");

  hl_test_find_anything("move a ship");
  hl_app_test_type("tern\tcinder\t");
  hl_assert_shows(hl_app_test_top_window(), "neither sea nor a friendly port");
  hl_app_test_click(hl_app_test_top_window(), "Overrule and Apply");
  hl_app_test_activate(window, "win.page::journal");
  hl_assert_shows(window, "overruled");
}

static void
test_players_add_columns_and_logs_or_leave_them_on_paper(void)
{
  GtkWidget *window = open_log("ships");

  hl_test_choose(window, MORE, "Add a Column…");
  hl_app_test_fill(hl_app_test_top_window(), "Name", "Hull left");
  hl_app_test_fill(hl_app_test_top_window(), "Or it is worked out by", "hull - damge");
  hl_app_test_click(hl_app_test_top_window(), "Add");
  hl_assert_shows(hl_app_test_top_window(), "did you mean “damage”");
  hl_app_test_fill(hl_app_test_top_window(), "Or it is worked out by", "hull - damage");
  hl_app_test_click(hl_app_test_top_window(), "Add");
  hl_assert_shows(window, "Hull left");
  hl_assert_cell(window, "ships", "Marlin", "hull-left", "1");

  hl_test_choose(window, MORE, "Leave This Log on Paper");
  hl_assert_shows(window, "1 more on paper");
  hl_app_test_click(window, "Keep It Here");
  g_assert_false(hl_app_test_shows(window, "more on paper"));

  hl_app_test_click(window, "New Log…");
  hl_app_test_type("Convoys\tTons\ta\n");

  hl_app_test_click(window, "Add a Row");
  hl_app_test_type("PQ 1\t400\n");
  hl_assert_cell(window, "convoys", "PQ 1", "tons", "400");
}

static void
test_a_grid_tells_an_output_from_its_input(void)
{
  GtkWidget *window = hl_test_start_game("witp/december-1941", NULL);

  hl_app_test_activate(window, "win.show-log::repair");
  hl_app_test_activate(hl_app_test_find(window, MORE), "page.grid::begin-repair");
  hl_assert_shows(hl_app_test_top_window(), "Result: Turns for each level");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/logs/override", test_a_computed_cell_is_overridden_and_given_back);
  hl_app_test_add("/logs/paste", test_a_pasted_table_is_previewed_and_one_entry);
  hl_app_test_add("/logs/bulk", test_actions_take_a_selection_a_group_or_all_but_some);
  hl_app_test_add("/logs/bulk-dice", test_bulk_dice_are_asked_for_row_by_row);
  hl_app_test_add("/logs/space", test_space_flips_a_yes_or_no);
  hl_app_test_add("/logs/grid", test_a_grid_gives_each_row_its_own_inputs);
  hl_app_test_add("/logs/new-rows", test_rows_are_added_by_name_and_with_opening_balances);
  hl_app_test_add("/logs/overrule", test_a_warning_is_overruled);
  hl_app_test_add("/logs/own", test_players_add_columns_and_logs_or_leave_them_on_paper);
  hl_app_test_add("/logs/grid-headings", test_a_grid_tells_an_output_from_its_input);
  return g_test_run();
}
