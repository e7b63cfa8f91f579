/* A Tiled map, a VASSAL module or its build file. What is imported must load again. */
#include "exchange/map-import.h"
#include "fuzz.h"
#include "map/map-file.h"

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(HlMapImport) import =
      hl_map_import_bytes(bytes, "/nonexistent/fuzz", &(HlMapImportOptions){0}, NULL);

  if (import == NULL || hl_map_count_cells(import->map) > 10000)
    return 0;

  g_autoptr(GBytes) written = hl_map_to_bytes(import->map);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlMap) reread = hl_map_load_bytes(written, "written.xml", &error);
  g_assert_no_error(error);
  g_assert_cmpint(hl_map_count_hexes(reread), ==, hl_map_count_hexes(import->map));
  return 0;
}
