/* Loading a map of 60,000 hexes from its XML, schema check included. */
#include <stdlib.h>

#include "map/map-file.h"
#include "mixed-map.h"

#define LOADS 10

int
main(void)
{
  g_autoptr(HlMap) map = hl_bench_make_map(300, 200);
  g_autoptr(GBytes) bytes = hl_map_to_bytes(map);
  gint64 slowest = 0;
  gint64 total = 0;

  for (guint i = 0; i < LOADS; i++) {
    gint64 start = g_get_monotonic_time();
    g_autoptr(HlMap) loaded = hl_map_load_bytes(bytes, "bench.xml", NULL);
    gint64 taken = g_get_monotonic_time() - start;

    if (loaded == NULL || hl_map_count_hexes(loaded) != hl_map_count_hexes(map))
      return EXIT_FAILURE;
    slowest = MAX(slowest, taken);
    total += taken;
  }
  g_print("map-load: %d hexes in %.1f ms on average, %.1f ms at worst (target 100 ms)\n",
          hl_map_count_hexes(map), (double)total / LOADS / 1000, (double)slowest / 1000);
  return EXIT_SUCCESS;
}
