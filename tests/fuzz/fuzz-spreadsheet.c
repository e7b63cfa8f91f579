/* Text, xlsx or ods, taken all the way into an order of battle, which must then load again. */
#include "exchange/forces/import.h"
#include "exchange/zip.h"
#include "fuzz.h"

static void
import_twice(GBytes *bytes)
{
  g_autoptr(HlWorkbook) workbook = hl_workbook_parse(bytes, "input", NULL, NULL);
  g_autoptr(HlOobImporter) importer = hl_oob_importer_new(NULL, NULL);
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(HlOob) forces = hl_oob_new("input");
  HlOobImportCounts counts;

  if (workbook == NULL)
    return;
  g_autoptr(GPtrArray) sheets = hl_records_list(
      workbook, (const HlImportTarget *)importer->targets->data, importer->targets->len);
  for (int pass = 0; pass < 2; pass++)
    hl_oob_import(forces, importer, sheets, &counts, notices, NULL);

  g_autoptr(GBytes) saved = hl_oob_serialize(forces);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlOob) loaded = hl_oob_parse(saved, "saved", &error);
  g_assert_no_error(error);
}

static void
add_text(HlBundle *members, const char *name, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  hl_bundle_add(members, name, bytes);
}

static void
import_zipped(HlBundle *members)
{
  g_autoptr(GBytes) archive = hl_zip_pack(members, NULL, NULL);

  if (archive != NULL)
    import_twice(archive);
}

/* A fuzzer cannot guess a zip's checksums, so XML is tried as the parts of both workbooks. */
int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(HlBundle) ods = hl_bundle_new_in_memory("ods");
  g_autoptr(HlBundle) xlsx = hl_bundle_new_in_memory("xlsx");

  if (size == 0 || data[0] != '<') {
    import_twice(bytes);
    return 0;
  }
  hl_bundle_add(ods, "content.xml", bytes);
  import_zipped(ods);
  add_text(xlsx, "xl/workbook.xml", "<workbook xmlns:r='r'><sheet name='A' r:id='1'/></workbook>");
  add_text(xlsx, "xl/_rels/workbook.xml.rels", "<R><Relationship Id='1' Target='a.xml'/></R>");
  hl_bundle_add(xlsx, "xl/styles.xml", bytes);
  hl_bundle_add(xlsx, "xl/sharedStrings.xml", bytes);
  hl_bundle_add(xlsx, "xl/a.xml", bytes);
  import_zipped(xlsx);
  return 0;
}
