/* The editors' work in threads, when it is cancelled or superseded or its window closes. */
#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/progress.h"
#include "app/editing/export.h"
#include "app/import-preview/import-window.h"
#include "app/play/game-window.h"
#include "base/errors.h"
#include "base/file.h"
#include "editor-driver.h"
#include "map-editor-driver.h"
#include "table-driver.h"

/* Holds a thread up until the test lets it go on. */
typedef struct {
  int arrived;
  int passes;
  int freed;
} Gate;

static void
wait_at(Gate *gate, int number)
{
  g_atomic_int_inc(&gate->arrived);
  while (g_atomic_int_get(&gate->passes) < number)
    g_usleep(G_TIME_SPAN_MILLISECOND);
}

static void
count_freeing(gpointer gate)
{
  ((Gate *)gate)->freed++;
}

static guint
count_windows(GType type)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  guint count = 0;

  for (GList *link = windows; link != NULL; link = link->next)
    count += G_TYPE_CHECK_INSTANCE_TYPE(link->data, type);
  return count;
}

static gboolean
write_two_files(gpointer gate, const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *second = g_strconcat(path, ".2", NULL);

  if (!hl_file_write(path, "new", 3, error))
    return FALSE;
  wait_at(gate, 1);
  return hl_file_write(second, "new", 3, error);
}

static gboolean
fail_halfway(gpointer gate, const char *path, GCancellable *cancellable, GError **error)
{
  return hl_file_write(path, "new", 3, error) && hl_fail(error, HL_ERROR_LIMIT, "too many pages");
}

static GtkWindow *
start_output(const HlExport *output)
{
  g_autofree char *path = hl_test_write("out.pdf", "old");
  GtkWindow *dialog = hl_dialog_new(hl_app_test_welcome(), "Print", gtk_label_new(""), 200, 100);

  gtk_window_present(dialog);
  hl_progress_set_patience(0);
  hl_export_run(dialog, output, path);
  return dialog;
}

static void
assert_output(const char *first, gboolean has_second)
{
  g_autofree char *text = hl_test_read_scratch("out.pdf");
  g_autofree char *second = hl_test_scratch_path("out.pdf.2");

  g_assert_cmpstr(text, ==, first);
  g_assert_cmpint(g_file_test(second, G_FILE_TEST_EXISTS), ==, has_second);
}

static void
test_files_appear_only_once_all_are_whole(void)
{
  Gate gate = {0};

  start_output(&(HlExport){"Making", "Failed", write_two_files, &gate, count_freeing});
  hl_app_test_wait_until(g_atomic_int_get(&gate.arrived) == 1);
  assert_output("old", FALSE);
  g_atomic_int_inc(&gate.passes);
  hl_app_test_wait_until(gate.freed == 1);
  assert_output("new", TRUE);
  hl_app_test_wait_until(
      hl_app_test_shows(hl_app_test_top_window(), "Saved out.pdf and 1 more file"));
}

static void
test_cancel_leaves_the_old_file(void)
{
  Gate gate = {0};
  GtkWindow *dialog =
      start_output(&(HlExport){"Making", "Failed", write_two_files, &gate, count_freeing});

  hl_app_test_wait_until(g_atomic_int_get(&gate.arrived) == 1);
  hl_app_test_click(hl_app_test_top_window(), "Cancel");
  g_assert_true(hl_app_test_top_window() == GTK_WIDGET(dialog));
  g_atomic_int_inc(&gate.passes);
  hl_app_test_wait_until(gate.freed == 1);
  assert_output("old", FALSE);
}

static void
test_failure_leaves_the_old_file(void)
{
  Gate gate = {0};

  start_output(&(HlExport){"Making", "Failed", fail_halfway, &gate, count_freeing});
  hl_app_test_settle();
  hl_assert_shows(hl_app_test_top_window(), "too many pages");
  assert_output("old", FALSE);
}

static GtkWidget *
open_sample(void)
{
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_SCENARIO, "primer/narrow-sea", NULL);

  return hl_app_test_open(path);
}

static void
test_a_cancelled_test_starts_no_game(void)
{
  GtkWidget *editor = open_sample();

  gtk_window_close(hl_test_begin_work(editor, "win.test"));
  hl_app_test_activate(editor, "win.test");
  hl_test_problems(editor);
  g_assert_cmpuint(count_windows(HL_TYPE_GAME_WINDOW), ==, 1);
}

static void
test_an_editor_may_close_while_it_works(void)
{
  GtkWidget *editor = open_sample();

  hl_test_begin_work(editor, "win.test");
  gtk_window_destroy(GTK_WINDOW(editor));
  hl_test_problems(open_sample());
  g_assert_cmpuint(count_windows(HL_TYPE_GAME_WINDOW), ==, 0);
}

/* One step at a time, so that the check has begun but cannot have reported. */
static void
wait_until_checking(GtkWidget *editor)
{
  AdwButtonContent *count =
      ADW_BUTTON_CONTENT(hl_app_test_find_type(editor, ADW_TYPE_BUTTON_CONTENT));

  while (!g_str_equal(adw_button_content_get_icon_name(count), "content-loading-symbolic"))
    g_main_context_iteration(NULL, TRUE);
}

static void
test_an_edit_supersedes_the_check(void)
{
  HlTestEditor editor = hl_test_editor_open_blank();
  g_autoptr(HlMap) map = hl_map_copy(hl_test_editor_map(editor));

  hl_test_problems(editor.window);
  hl_map_set_place(map, 0, &(HlPlace){"Twin", 0});
  hl_map_set_place(map, 1, &(HlPlace){"Twin", 5});
  hl_map_document_replace(HL_MAP_DOCUMENT(editor.document), map, "Twins");
  wait_until_checking(editor.window);
  g_assert_true(hl_document_undo(editor.document, NULL));
  g_assert_cmpint(hl_test_find_problem(editor.window, "Twin"), ==, -1);
  g_assert_true(hl_document_redo(editor.document, NULL));
  g_assert_cmpint(hl_test_find_problem(editor.window, "Twin"), >=, 0);

  g_assert_true(hl_document_undo(editor.document, NULL));
  wait_until_checking(editor.window);
  gtk_window_close(GTK_WINDOW(editor.window));
  hl_test_problems(open_sample());
}

static gpointer
lend_gate(gpointer gate)
{
  return gate;
}

/* With a header there are two records, and those previews wait; without one there are three. */
static char *
count_records(GPtrArray *sheets, GPtrArray *notices, gpointer gate, GError **error)
{
  const HlRecords *sheet = sheets->pdata[0];

  if (sheet->header >= 0)
    wait_at(gate, 1);
  return g_strdup_printf("%u records", sheet->rows->len);
}

static void
start_import(GtkWidget *parent, Gate *gate)
{
  static const HlImportTarget name = {"name", "Name"};
  g_autofree char *path = hl_test_write("units.csv", "Name,Size\nGuards,4\nLancers,2\n");

  hl_progress_set_patience(0);
  hl_import_window_open_file(GTK_WINDOW(parent),
                             &(HlImporter){"Import", "test", &name, 1, .preview = count_records,
                                           .data = gate, .destroy = count_freeing,
                                           .trial_new = lend_gate, .trial_free = count_freeing},
                             path);
}

static void
test_a_new_header_supersedes_the_import_preview(void)
{
  Gate gate = {0};

  start_import(hl_app_test_welcome(), &gate);
  hl_app_test_wait_until(g_atomic_int_get(&gate.arrived) == 1);
  hl_app_test_settle();

  GtkWidget *preview = hl_app_test_top_window();
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(hl_app_test_find_type(preview, GTK_TYPE_SPIN_BUTTON)),
                            0);
  hl_app_test_wait_until(hl_app_test_shows(preview, "3 records"));
  g_atomic_int_inc(&gate.passes);
  hl_app_test_wait_until(gate.freed == 2);
  hl_assert_shows(preview, "3 records");
  hl_assert_shows(preview, "Lancers");
  hl_app_test_click(preview, "Cancel");
  hl_app_test_wait_until(gate.freed == 3);
}

static void
test_the_importer_outlives_a_closed_preview(void)
{
  Gate gate = {0};

  start_import(hl_app_test_welcome(), &gate);
  hl_app_test_wait_until(g_atomic_int_get(&gate.arrived) == 1);
  hl_app_test_settle();
  hl_app_test_click(hl_app_test_top_window(), "Cancel");
  g_assert_cmpint(gate.freed, ==, 0);
  g_atomic_int_inc(&gate.passes);
  hl_app_test_wait_until(gate.freed == 2);
}

static void
test_a_cancelled_reading_shows_no_preview(void)
{
  Gate gate = {0};

  start_import(hl_app_test_welcome(), &gate);
  gtk_window_close(GTK_WINDOW(hl_app_test_top_window()));
  hl_app_test_wait_until(gate.freed == 1);
  g_assert_cmpuint(count_windows(HL_TYPE_IMPORT_WINDOW), ==, 0);
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/editor-work/output/whole", test_files_appear_only_once_all_are_whole);
  hl_app_test_add("/editor-work/output/cancel", test_cancel_leaves_the_old_file);
  hl_app_test_add("/editor-work/output/failure", test_failure_leaves_the_old_file);
  hl_app_test_add("/editor-work/test-now/cancel", test_a_cancelled_test_starts_no_game);
  hl_app_test_add("/editor-work/test-now/close", test_an_editor_may_close_while_it_works);
  hl_app_test_add("/editor-work/check", test_an_edit_supersedes_the_check);
  hl_app_test_add("/editor-work/import/supersede", test_a_new_header_supersedes_the_import_preview);
  hl_app_test_add("/editor-work/import/close", test_the_importer_outlives_a_closed_preview);
  hl_app_test_add("/editor-work/import/cancel", test_a_cancelled_reading_shows_no_preview);
  return g_test_run();
}
