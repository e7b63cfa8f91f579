/* The path of docs/guides/designer.md, from two spreadsheets to a started game. */
#include "accessibility.h"
#include "app/common/compat.h"
#include "editor-driver.h"
#include "game-driver.h"
#include "table-driver.h"

static GtkWidget *
wait_for_window(GtkWidget *before)
{
  hl_app_test_wait_until(hl_app_test_top_window() != before);
  hl_app_test_settle();
  return hl_app_test_top_window();
}

/* Checking accessibility tabs through the dialog, so the focus is put back where it began. */
static void
check_and_press_enter(GtkWidget *dialog)
{
  GtkWidget *first = gtk_window_get_focus(GTK_WINDOW(dialog));

  hl_assert_accessible(dialog);
  gtk_widget_grab_focus(first);
  hl_app_test_press("Return");
}

static void
import_sheet(GtkWidget *window, const char *button, const char *name, const char *summary)
{
  g_autofree char *relative = g_build_filename("data/games/witp/sheets", name, NULL);
  g_autofree char *path = hl_test_source_path(relative);

  hl_choose_file_preset(path);
  hl_app_test_click(window, button);
  GtkWidget *preview = wait_for_window(window);
  hl_app_test_wait_until(hl_app_test_shows(preview, summary));
  hl_app_test_screenshot(preview, name);
  check_and_press_enter(preview);
  hl_app_test_wait_until(hl_app_test_top_window() == window);
  hl_app_test_settle();
}

static void
type_into(GtkWidget *window, const char *label, const char *text)
{
  GtkWidget *entry = hl_app_test_find(window, label);

  gtk_editable_set_text(GTK_EDITABLE(entry), text);
  g_signal_emit_by_name(entry, "activate");
}

static GtkWidget *
bring_in_forces(void)
{
  hl_app_test_click(hl_app_test_welcome(), "Forces Editor");

  GtkWidget *window = hl_app_test_top_window();
  hl_app_test_screenshot(window, "designer-empty");
  hl_app_test_fill(window, "Ruleset", "witp");
  import_sheet(window, "Import a File…", "guadalcanal-units.csv", "162 new units");
  hl_assert_table_cell(hl_test_find_table(window, "Units"), "Shōkaku", "Class", "cv");
  type_into(window, "Title", "Guadalcanal, August 1942");
  hl_app_test_screenshot(window, "designer-forces");
  return window;
}

static void
edit_found_units(GtkWidget *window, const char *search, const char *column, const char *text)
{
  HlTable *table = hl_test_find_table(window, "Units");

  hl_app_test_fill(window, "Search units", search);
  hl_test_edit_shown(table, column, text);
  hl_app_test_fill(window, "Search units", "");
}

static void
set_up(GtkWidget *window)
{
  g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(window))));
  type_into(window, "Title", "Guadalcanal");
  g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "• Guadalcanal");
  type_into(window, "First turn", "4/8/42");
  type_into(window, "Last turn", "2/2/43");
  hl_app_test_activate(window, "win.page::setup");
  hl_app_test_click(window, "Zones");
  hl_app_test_click(window, "Add Zone");

  HlTable *zones = hl_test_find_table(window, "Set-up zones");
  hl_test_finish_cell(zones, "Carrier station");
  hl_test_edit_cells(zones, "Carrier station", "Within", "2");
  hl_test_edit_cells(zones, "Carrier station", "Of", "Guadalcanal");
  hl_app_test_click(window, "Units");
  edit_found_units(window, "not placed", "Where", "Carrier station");
  edit_found_units(window, "1st Marine Division", "Leaves", "2/13/42");
  hl_assert_table_cell(hl_test_find_table(window, "Units"), "Hornet", "Arrives", "3/9/42");
  hl_app_test_screenshot(window, "designer-setup");
}

static void
fill_logs(GtkWidget *window, const char *const *supply_bases)
{
  hl_app_test_activate(window, "win.page::logs");
  hl_app_test_fill(window, "Log", "Base Log");
  import_sheet(window, "Import Rows…", "guadalcanal-bases.csv", "30 rows");
  hl_app_test_screenshot(window, "designer-logs");
  hl_app_test_fill(window, "Log", "Supply Status Log");
  for (; *supply_bases != NULL; supply_bases++) {
    hl_app_test_click(window, "Add Row");
    hl_test_finish_cell(hl_test_find_table(window, "Opening rows"), *supply_bases);
  }
}

static void
add_victory(GtkWidget *window, const char *name, const char *side, const char *when,
            const char *points)
{
  hl_app_test_activate(window, "win.page::victory");
  hl_app_test_click(window, "Add Condition");

  HlTable *table = hl_test_find_table(window, "Victory conditions");
  hl_test_finish_cell(table, name);
  hl_test_edit_cells(table, name, "Side", side);
  hl_test_edit_cells(table, name, "Condition", when);
  hl_test_edit_cells(table, name, "Points", points);
}

static void
save_from_dialog(GtkWidget *window, const char *opener, const char *path)
{
  hl_app_test_click(window, opener);
  hl_choose_file_preset(path);
  check_and_press_enter(hl_app_test_top_window());
  hl_app_test_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
  hl_app_test_settle();
}

static void
play_package(GtkWidget *package)
{
  g_autoptr(GtkWidget) kept = g_object_ref(package);

  hl_app_test_click(package, "Play");
  hl_app_test_click(hl_app_test_top_window(), "Start");

  GtkWidget *game = wait_for_window(package);
  g_assert_false(gtk_widget_get_realized(kept));
  g_assert_nonnull(hl_game_get_path(hl_test_game(game)));
  hl_assert_cell(game, "ships", "Chōkai", "class", "CA");
  hl_test_advance(game);
  hl_test_advance(game);
  hl_assert_turn(game, "1/9/42");
  hl_assert_shows(game, "Mutsu arrives");
  hl_app_test_activate(game, "win.page::forces");
  hl_assert_shows(game, "Task Force 11");
  hl_app_test_screenshot(game, "designer-play");
}

static void
test_spreadsheet_to_game(void)
{
  g_autofree char *forces = hl_test_scratch_path("forces.xml");
  g_autofree char *scenario = hl_test_scratch_path("scenario.xml");
  g_autofree char *package = hl_test_scratch_path("friend.hexpack");
  g_autofree char *kit = hl_test_scratch_path("kit.pdf");
  GtkWidget *forces_window = bring_in_forces();

  hl_choose_file_preset(forces);
  hl_app_test_click(forces_window, "Make a Scenario");
  GtkWidget *window = wait_for_window(forces_window);
  set_up(window);
  fill_logs(window, (const char *[]){"Truk", "Noumea", NULL});
  add_victory(window, "Henderson Field held", "allies",
              "find(bases, 'Guadalcanal').side = 'allies'", "20");
  hl_choose_file_preset(scenario);
  hl_app_test_activate(window, "win.save");
  hl_app_test_wait_until(g_file_test(scenario, G_FILE_TEST_EXISTS));
  g_autoptr(HlTestRun) check = hl_test_cli("check scenario.xml");
  g_assert_cmpstr(check->out, ==, "scenario.xml: no errors\n");
  g_assert_cmpuint(hl_problem_list_get_count(hl_test_problems(window)), ==, 0);
  save_from_dialog(window, "Print…", kit);
  save_from_dialog(window, "Share…", package);

  hl_app_test_click(window, "Test Now");
  GtkWidget *game = wait_for_window(window);
  hl_assert_shows(game, "4/8/42");
  hl_app_test_screenshot(game, "designer-test");
  gtk_window_destroy(GTK_WINDOW(game));

  GtkWidget *received = hl_app_test_open(package);
  hl_assert_shows(received, "162 units");
  hl_app_test_screenshot(received, "designer-package");
  play_package(received);
}

static void
test_a_repeated_notice_is_given_once(void)
{
  g_autofree char *path = hl_test_write(
      "units.csv", "Name,Type\nA,raft\nB,raft\nC,raft\nD,kite\nE,raft\nF,raft\nG,raft\n");

  hl_app_test_click(hl_app_test_welcome(), "Forces Editor");

  GtkWidget *window = hl_app_test_top_window();
  hl_app_test_fill(window, "Ruleset", "primer");
  hl_choose_file_preset(path);
  hl_app_test_click(window, "Import a File…");

  GtkWidget *preview = wait_for_window(window);
  hl_app_test_wait_until(hl_app_test_shows(preview, "7 new units"));
  hl_assert_shows(preview, " (and 5 more like it)\nrow 5, ");
  g_assert_false(hl_app_test_shows(preview, "row 3, "));
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/designer/spreadsheet-to-game", test_spreadsheet_to_game);
  hl_app_test_add("/designer/repeated-notice", test_a_repeated_notice_is_given_once);
  return g_test_run();
}
