/* Importing 20,000 units, and opening, sorting and filtering their table. */
#include "app/application.h"
#include "app/common/table.h"
#include "app/forces-editor/forces-document.h"
#include "app/forces-editor/forces-editor.h"
#include "exchange/forces/import.h"
#include "frames.h"

#define UNITS 20000
#define UNITS_IN_FORMATION 40

static void
write_sheet(const char *path)
{
  static const char *const arms[] = {"Infantry", "Armour", "Artillery", "Cavalry"};
  g_autoptr(GString) text =
      g_string_new("Name,Type,Side,Corps,Division,Strength,Movement,Size,Hex,Arrives,Notes\n");

  for (int i = 0; i < UNITS; i++)
    g_string_append_printf(text, "%d/%d,%s,%s,Corps %d,Division %d,%d,%d,bn,%02d%02d,%s,note %d\n",
                           i * 7919 % 997, i, arms[i % 4], i < UNITS / 2 ? "Blue" : "Red",
                           i / (UNITS_IN_FORMATION * 10), i / UNITS_IN_FORMATION, i * 31 % 12 + 1,
                           i % 6 + 1, i % 12 + 1, i % 5 + 1, i % 9 == 0 ? "May week 2" : "", i);
  g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void
import(const char *sheet, const char *output, gboolean again)
{
  gint64 began = g_get_monotonic_time();
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open("primer", NULL);
  g_autoptr(HlOobImporter) importer = hl_oob_importer_new(ruleset, NULL);
  g_autoptr(HlWorkbook) workbook = hl_oob_load_workbook(sheet, NULL, NULL);
  g_autoptr(GPtrArray) sheets = hl_records_list(
      workbook, (const HlImportTarget *)importer->targets->data, importer->targets->len);
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(HlOob) forces = again ? hl_oob_load(output, NULL) : hl_oob_new("Many");
  HlOobImportCounts counts;

  hl_string_replace(&forces->ruleset, "primer");
  g_assert_true(hl_oob_import(forces, importer, sheets, &counts, notices, NULL));
  g_assert_true(hl_oob_save(forces, output, NULL));
  g_assert_cmpuint(again ? counts.updated : counts.added, ==, UNITS);
  hl_bench_print_time(again ? "Import 20,000 units again" : "Import 20,000 units", began, 1000);
}

static void
measure_table(GtkApplication *application, const char *path)
{
  /* The toolkit's own start, its fonts and its theme are not the table's cost. */
  GtkWindow *empty = hl_forces_editor_new(application);
  gtk_window_present(empty);
  hl_bench_wait_for_frame(empty);

  gint64 began = g_get_monotonic_time();
  g_autoptr(HlDocument) document = hl_document_open(HL_TYPE_FORCES_DOCUMENT, path, NULL);
  GtkWindow *window = hl_editor_window_new(HL_TYPE_FORCES_EDITOR, application, document);
  gtk_window_present(window);
  hl_bench_wait_for_frame(window);
  hl_bench_print_time("Open their table", began, 500);

  HlTable *table = HL_TABLE(hl_bench_find(GTK_WIDGET(window), HL_TYPE_TABLE, NULL));
  while (hl_table_is_filling(table))
    g_main_context_iteration(NULL, TRUE);
  hl_bench_wait_for_frame(window);
  g_print("Its scroll bar reaches the last row: %.0f ms\n",
          (double)(g_get_monotonic_time() - began) / 1000);
  began = g_get_monotonic_time();
  hl_table_sort(table, 0, GTK_SORT_DESCENDING);
  hl_bench_wait_for_frame(window);
  hl_bench_print_time("Sort it", began, 500);
  began = g_get_monotonic_time();
  hl_table_set_filter(table, "cavalry red");
  hl_bench_wait_for_frame(window);
  hl_bench_print_time("Filter it", began, 500);
  g_assert_cmpuint(hl_table_get_shown(table)->len, ==, UNITS / 8);
  gtk_window_destroy(window);
  gtk_window_destroy(empty);
}

int
main(void)
{
  g_autofree char *folder = hl_bench_make_home();
  g_autofree char *sheet = g_build_filename(folder, "units.csv", NULL);
  g_autofree char *forces = g_build_filename(folder, "units.xml", NULL);
  g_autoptr(HlApplication) application = hl_application_new(G_APPLICATION_NON_UNIQUE);

  write_sheet(sheet);
  import(sheet, forces, FALSE);
  import(sheet, forces, TRUE);
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  measure_table(GTK_APPLICATION(application), forces);
  hl_bench_remove_home(folder);
  return 0;
}
