/* The map editor keeps work safe: undo, saving, closing, crashes and other programs. */
#include "app/editing/draft.h"
#include "map-editor-driver.h"

#define TYPED_MAP                                                                                  \
  "<map format='1'   name='Typed'>\r\n<!-- mine -->\r\n<grid rows='2' columns='3'/><sheet/>\r\n"   \
  "<terrain id='forest' name='Forest' symbol='f'/></map>"

static void
paint_forest(HlTestEditor editor, const char *labels)
{
  hl_app_test_click(editor.window, "Forest");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, labels);
}

static guint
count_changed_lines(const char *before, const char *after)
{
  g_auto(GStrv) old_lines = g_strsplit(before, "\n", -1);
  g_auto(GStrv) new_lines = g_strsplit(after, "\n", -1);
  guint changed = 0;

  g_assert_cmpuint(g_strv_length(old_lines), ==, g_strv_length(new_lines));
  for (guint i = 0; old_lines[i] != NULL; i++)
    changed += !g_str_equal(old_lines[i], new_lines[i]);
  return changed;
}

static void
test_paint_undo_save_and_reopen(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();
  g_autofree char *path = hl_test_scratch_path("map.xml");

  paint_forest(editor, "0202 0204 0206");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0802 0804");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 8);
  hl_app_test_press("ctrl+z");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 5);
  hl_app_test_press("ctrl+z");
  g_assert_false(hl_document_is_dirty(editor.document));
  hl_app_test_press("ctrl+shift+z ctrl+s");

  g_autofree char *before = hl_test_read_scratch("map.xml");
  hl_app_test_restart();
  hl_app_test_open(path);
  editor = hl_test_editor_find();
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 5);
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0205"), ==, "forest");

  paint_forest(editor, "0909");
  hl_app_test_press("ctrl+s");
  g_autofree char *after = hl_test_read_scratch("map.xml");
  g_assert_cmpuint(count_changed_lines(before, after), ==, 1);
}

static void
test_load_then_save_changes_no_byte(void)
{
  g_autofree char *path = hl_test_write("typed.xml", TYPED_MAP);
  g_autofree char *copy = hl_test_scratch_path("copy.xml");

  hl_app_test_open(path);

  HlTestEditor editor = hl_test_editor_find();
  paint_forest(editor, "0101");
  hl_app_test_press("ctrl+z ctrl+s");
  hl_choose_file_preset(copy);
  hl_app_test_activate(editor.window, "win.save-as");

  g_autofree char *saved = hl_test_read_scratch("typed.xml");
  g_autofree char *copied = hl_test_read_scratch("copy.xml");
  g_assert_cmpstr(saved, ==, TYPED_MAP);
  g_assert_cmpstr(copied, ==, TYPED_MAP);
}

static void
test_a_failed_save_loses_nothing(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();
  g_autofree char *nowhere =
      g_build_filename(hl_document_get_path(editor.document), "copy.xml", NULL);

  paint_forest(editor, "0202");
  hl_choose_file_preset(nowhere);
  hl_app_test_activate(editor.window, "win.save-as");
  hl_assert_shows(hl_app_test_top_window(), "Could Not Save");
  g_assert_true(hl_document_is_dirty(editor.document));
  g_assert_cmpstr(hl_document_get_title(editor.document), ==, "map.xml");
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 1);
}

static void
test_closing_asks_about_unsaved_work(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();
  g_autofree char *path = hl_test_scratch_path("map.xml");

  paint_forest(editor, "0202");
  hl_app_test_activate(editor.window, "window.close");
  hl_app_test_click(hl_app_test_top_window(), "Cancel");
  g_assert_true(hl_app_test_top_window() == editor.window);
  hl_app_test_activate(editor.window, "window.close");
  hl_app_test_click(hl_app_test_top_window(), "Save");

  g_autoptr(GPtrArray) drafts = hl_draft_list_abandoned();
  g_assert_cmpuint(drafts->len, ==, 0);
  hl_app_test_open(path);
  g_assert_cmpint(hl_test_editor_count(hl_test_editor_find(), "forest"), ==, 1);
}

static void
test_unsaved_work_outlives_a_crash(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  paint_forest(editor, "0202 0203");
  g_assert_true(hl_document_write_draft(editor.document, NULL));
  g_assert_false(hl_app_test_shows(hl_app_test_welcome(), "Unsaved Work"));
  gtk_window_destroy(GTK_WINDOW(editor.window));
  hl_app_test_restart();

  hl_app_test_click(hl_app_test_welcome(), "Recover");
  editor = hl_test_editor_find();
  g_assert_cmpint(hl_test_editor_count(editor, "forest"), ==, 2);
  g_assert_true(hl_document_is_dirty(editor.document));
  hl_app_test_activate(editor.window, "win.undo");
  g_assert_false(hl_document_is_dirty(editor.document));
}

static void
test_a_change_on_disk_is_noticed_and_never_overwritten_unasked(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();

  paint_forest(editor, "0202");
  g_free(hl_test_write("map.xml", TYPED_MAP));
  hl_app_test_wait_until(hl_app_test_shows(editor.window, "changed or removed by another program"));
  hl_app_test_activate(editor.window, "win.save");
  hl_app_test_click(hl_app_test_top_window(), "Cancel");

  g_autofree char *theirs = hl_test_read_scratch("map.xml");
  g_assert_cmpstr(theirs, ==, TYPED_MAP);
  hl_app_test_click(editor.window, "Reload");
  g_assert_cmpint(hl_map_count_cells(hl_test_editor_map(editor)), ==, 6);
  hl_app_test_activate(editor.window, "win.undo");
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0202"), ==, "forest");

  g_free(hl_test_write("map.xml", "<map"));
  hl_app_test_activate(editor.window, "win.reload");
  hl_assert_shows(hl_app_test_top_window(), "map.xml:1");
  g_assert_cmpstr(hl_test_editor_terrain(editor, "0202"), ==, "forest");
}

static void
test_a_bundled_map_is_saved_as_a_copy_and_exported(void)
{
  g_autofree char *copy = hl_test_write("mine.xml", "");
  g_autofree char *picture = hl_test_scratch_path("mine.svg");

  hl_app_test_activate(hl_app_test_welcome(), "app.tool::maps");
  hl_app_test_screenshot(hl_app_test_top_window(), "map-start");
  hl_app_test_click(hl_app_test_top_window(), "witp/pacific");

  HlTestEditor editor = hl_test_editor_find();
  hl_app_test_screenshot(editor.window, "map-editor-whole");
  hl_app_test_press("ctrl+g");
  hl_app_test_type("Manila");
  hl_app_test_press("Return");
  hl_app_test_screenshot(editor.window, "map-editor");
  hl_choose_file_preset(copy);
  hl_app_test_press("ctrl+s");
  g_assert_cmpstr(hl_document_get_path(editor.document), ==, copy);

  hl_app_test_press("ctrl+e");
  GtkWidget *dialog = hl_app_test_top_window();
  hl_app_test_screenshot(dialog, "map-export");
  hl_app_test_fill(dialog, "Hex, side to side", "huge");
  hl_assert_shows(dialog, "the hex size must be");
  hl_app_test_fill(dialog, "Hex, side to side", "1.5 mm");
  hl_app_test_fill(dialog, "Format", "SVG");
  hl_choose_file_preset(picture);
  hl_app_test_click(dialog, "Export…");
  hl_app_test_wait_until(hl_app_test_shows(editor.window, "Saved mine.svg"));

  g_autofree char *svg = hl_test_read_scratch("mine.svg");
  hl_assert_contains(svg, "<svg");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/map-files/paint-undo-save-reopen", test_paint_undo_save_and_reopen);
  hl_app_test_add("/map-files/same-bytes", test_load_then_save_changes_no_byte);
  hl_app_test_add("/map-files/failed-save", test_a_failed_save_loses_nothing);
  hl_app_test_add("/map-files/close", test_closing_asks_about_unsaved_work);
  hl_app_test_add("/map-files/crash", test_unsaved_work_outlives_a_crash);
  hl_app_test_add("/map-files/disk",
                  test_a_change_on_disk_is_noticed_and_never_overwritten_unasked);
  hl_app_test_add("/map-files/bundled", test_a_bundled_map_is_saved_as_a_copy_and_exported);
  return g_test_run();
}
