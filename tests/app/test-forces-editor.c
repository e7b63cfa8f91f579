#include "accessibility.h"
#include "app/common/compat.h"
#include "app/editing/draft.h"
#include "app/forces-editor/forces-document.h"
#include "app/forces-editor/forces-editor.h"
#include "editor-driver.h"
#include "table-driver.h"

static GtkWidget *
open_forces(void)
{
  g_autofree char *path = hl_test_write(
      "forces.xml",
      "<oob format='1' name='Blue' ruleset='primer'>"
      "<formation id='army' name='Army' side='blue' type='land-unit'>"
      "<unit id='guards' name='Guards' strength='6' size='division' back-strength='3'/>"
      "<unit id='lancers' name='Lancers' arm='cavalry'/></formation>"
      "<formation id='fleet' name='Fleet' side='blue' type='ship'>"
      "<unit id='dd-1' name='DD 1' guns='2'/></formation></oob>");

  return hl_app_test_open(path);
}

static HlDocument *
get_document(GtkWidget *window)
{
  return hl_editor_window_get_document(HL_EDITOR_WINDOW(window));
}

static HlUnit *
find_unit(GtkWidget *window, const char *id)
{
  return hl_oob_find(hl_forces_document_get_forces(HL_FORCES_DOCUMENT(get_document(window))), id);
}

static void
test_edit_and_undo(void)
{
  GtkWidget *window = open_forces();
  HlTable *table = hl_test_find_table(window, "Units");

  hl_assert_shows(window, "All units: 3 units · Full strength 10");
  hl_assert_accessible(window);
  hl_test_edit_cells(table, "Guards|Lancers", "Movement", "7");
  hl_assert_table_cell(table, "Lancers", "Movement", "7");
  hl_test_edit_cells(table, "Guards", "Name", "Old Guard");
  g_assert_cmpstr(find_unit(window, "guards")->name, ==, "Old Guard");
  hl_app_test_activate(window, "win.undo");
  hl_app_test_activate(window, "win.undo");
  hl_assert_table_cell(table, "Guards", "Movement", "4");

  hl_test_edit_cells(table, "Guards", "Full strength", "99");
  hl_assert_shows(window, "20");
  g_assert_false(hl_document_is_dirty(get_document(window)));
}

static void
test_duplicate_search_delete(void)
{
  GtkWidget *window = open_forces();
  HlTable *table = hl_test_find_table(window, "Units");

  hl_test_select_rows(table, "DD 1");
  hl_app_test_click(window, "Duplicate");
  hl_app_test_fill(hl_app_test_top_window(), "Number of Copies", "x 12");
  hl_app_test_click(hl_app_test_top_window(), "Duplicate");
  hl_assert_table_cell(table, "DD 13", "Guns", "2");
  hl_assert_shows(window, "Selected: 12 units");
  hl_app_test_click(window, "Delete Units");
  hl_app_test_fill(window, "Search units", "cavalry");
  g_assert_cmpuint(hl_table_get_shown(table)->len, ==, 1);
  g_assert_null(find_unit(window, "dd-2"));
}

static void
test_reorganise(void)
{
  GtkWidget *window = open_forces();
  HlTable *table = hl_test_find_table(window, "Units");
  GtkWidget *fleet = hl_app_test_find(hl_app_test_find(window, "Formations"), "Fleet");

  hl_test_drag_row(table, "Lancers", fleet, 10, 8);
  hl_app_test_wait_until(find_unit(window, "lancers")->parent == find_unit(window, "fleet"));
  hl_assert_table_cell(table, "Lancers", "Type", "land-unit");

  hl_test_edit_cells(table, "Guards", "Formation", "Reserve");
  hl_assert_table_cell(table, "Guards", "Side", "blue");
  g_assert_true(find_unit(window, "guards")->parent == find_unit(window, "reserve"));
}

static void
test_paste_and_export(void)
{
  GtkWidget *window = open_forces();
  g_autofree char *path = hl_test_scratch_path("out.csv");
  g_autofree char *text = NULL;

  gdk_clipboard_set_text(gtk_widget_get_clipboard(window), "Wer\tGuns\nDD 1\t5\n");
  hl_app_test_activate(window, "win.paste");
  hl_app_test_wait_until(hl_app_test_top_window() != window);
  hl_app_test_settle();
  GtkWidget *preview = hl_app_test_top_window();
  hl_app_test_fill(preview, "Take “Wer” as", "Leave out");
  hl_app_test_wait_until(hl_app_test_shows(preview, "1 new unit"));
  hl_app_test_fill(preview, "Take “Wer” as", "Name");
  hl_app_test_wait_until(hl_app_test_shows(preview, "0 new units, 1 updated"));
  hl_app_test_activate(preview, "import.accept");
  hl_choose_file_preset(path);
  hl_app_test_activate(window, "win.export::csv");
  hl_app_test_wait_until(g_file_get_contents(path, &text, NULL, NULL));
  hl_assert_contains(text, "dd-1,DD 1,ship,blue,Fleet,,,,,5");
}

static void
test_problem_leads_to_its_unit(void)
{
  GtkWidget *window = open_forces();
  HlTable *table = hl_test_find_table(window, "Units");

  hl_test_edit_cells(table, "Lancers", "Formation", "");
  hl_test_edit_cells(table, "Lancers", "Type", "");
  hl_test_select_rows(table, "Guards");
  HlProblemList *problems = hl_test_problems(window);
  g_assert_cmpstr(hl_problem_list_get_text(problems, 0), ==, "Lancers has no type");
  hl_problem_list_choose(problems, 0);
  g_autoptr(GArray) selected = hl_table_get_selection(table);
  g_assert_cmpint(g_array_index(selected, gint64, 0), ==, g_quark_from_string("lancers"));
}

static void
test_recovery(void)
{
  g_autoptr(HlForcesDocument) document = hl_forces_document_new();

  hl_document_begin(HL_DOCUMENT(document), "Lost", FALSE);
  hl_oob_add_unit(hl_forces_document_get_forces(document), NULL, NULL, "Survivor");
  hl_document_commit(HL_DOCUMENT(document), "Add");
  g_assert_true(hl_document_write_draft(HL_DOCUMENT(document), NULL));
  g_clear_object(&document);

  g_autoptr(GPtrArray) drafts = hl_draft_list_abandoned();
  g_assert_cmpuint(drafts->len, ==, 1);
  GtkWindow *window = hl_forces_editor_recover(GTK_APPLICATION(hl_application_get_default()),
                                               ((HlDraftInfo *)drafts->pdata[0])->id, NULL);
  g_assert_nonnull(find_unit(GTK_WIDGET(window), "survivor"));
}

static void
test_typing_after_duplicating_names_the_copy(void)
{
  GtkWidget *window = open_forces();
  HlTable *table = hl_test_find_table(window, "Units");

  hl_test_select_rows(table, "DD 1");
  gtk_widget_grab_focus(GTK_WIDGET(table));
  hl_app_test_press("ctrl+d Return");
  hl_app_test_type("Zed\n");
  g_assert_cmpstr(find_unit(window, "dd-2")->name, ==, "Zed");
  hl_assert_table_cell(table, "DD 1", "Guns", "2");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/forces-editor/edit-and-undo", test_edit_and_undo);
  hl_app_test_add("/forces-editor/duplicate-search-delete", test_duplicate_search_delete);
  hl_app_test_add("/forces-editor/reorganise", test_reorganise);
  hl_app_test_add("/forces-editor/paste-and-export", test_paste_and_export);
  hl_app_test_add("/forces-editor/problems", test_problem_leads_to_its_unit);
  hl_app_test_add("/forces-editor/recovery", test_recovery);
  hl_app_test_add("/forces-editor/type-after-duplicate",
                  test_typing_after_duplicating_names_the_copy);
  return g_test_run();
}
