#include "mixed-map.h"

#include "map/edit.h"

HlMap *
hl_bench_make_map(int columns, int rows)
{
  HlMap *map = hl_map_new(&(HlGrid){columns, rows, HL_FLAT_TOP, HL_STAGGER_ODD}, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(1941);
  int cells = hl_map_count_cells(map);

  hl_map_add_starter_palette(map);
  int terrains = (int)hl_map_count_terrains(map);
  int river = hl_map_find_feature(map, "river");
  for (HlNode hex = 0; hex < cells; hex++)
    hl_map_set_hex_terrain(map, hex, g_rand_int_range(random, 0, terrains));
  for (int i = 0; i < cells / 40; i++) {
    HlCell centre = hl_map_get_cell(map, g_rand_int_range(random, 0, cells));
    g_autoptr(GArray) patch = hl_map_select_disc(map, centre, g_rand_int_range(random, 1, 5));

    hl_map_paint_terrain(map, patch, g_rand_int_range(random, 0, terrains));
  }
  for (int i = 0; i < cells / 10; i++) {
    HlNode hex = g_rand_int_range(random, 0, cells);

    hl_map_set_side(map, river, hex, g_rand_int_range(random, 0, HL_DIRECTIONS), TRUE);
  }
  return map;
}
