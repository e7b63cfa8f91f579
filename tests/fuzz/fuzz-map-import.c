/* A Tiled map, a VASSAL module or a recipe, with the file that it names. What is imported must load
 * again. */
#include "exchange/forces/import.h"
#include "exchange/maps/import.h"
#include "fuzz.h"
#include "map/map-file.h"
#include "parts.h"

static void
import_map(const char *path)
{
  g_autoptr(HlMapImport) import = hl_map_import(path, &(HlMapImportOptions){0}, NULL);

  if (import == NULL || hl_map_count_cells(import->map) > 10000)
    return;

  g_autoptr(GBytes) written = hl_map_to_bytes(import->map);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlMap) reread = hl_map_load_bytes(written, "written.xml", &error);
  g_assert_no_error(error);
  g_assert_cmpint(hl_map_count_hexes(reread), ==, hl_map_count_hexes(import->map));
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  static const char *const names[] = {"input", "beside.json", NULL};

  if (size == 0)
    return 0;

  g_autoptr(HlBundle) parts = hl_fuzz_split(data, size, names);
  g_autofree char *path = hl_fuzz_write(names[0], hl_bundle_read(parts, names[0], NULL));

  g_free(hl_fuzz_write(names[1], hl_bundle_read(parts, names[1], NULL)));
  import_map(path);
  if (g_strstr_len((const char *)data, (gssize)size, "PieceSlot") != NULL) {
    g_autoptr(HlWorkbook) pieces = hl_oob_load_workbook(path, NULL, NULL);

    g_assert_true(pieces == NULL || pieces->tables->len > 0);
  }
  return 0;
}
