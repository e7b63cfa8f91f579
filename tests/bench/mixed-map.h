/* A large map of mixed terrain, the same on every run. */
#pragma once

#include "map/map.h"

/* Patches of every terrain of the starter palette, with scattered single hexes and rivers. */
HlMap *hl_bench_make_map(int columns, int rows);
