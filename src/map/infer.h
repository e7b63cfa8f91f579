/* Working out a map's numbering, and its place on a picture, from a few hexes that the user names.
 */
#pragma once

#include "map/map.h"

typedef struct {
  HlCell cell;
  const char *label;
} HlNamedCell;

/* Gives a sheet the simplest numbering that prints those labels on those cells. `certain`
 * (nullable) is FALSE if another fits as well, so that one more hex should be named. */
gboolean hl_map_infer_numbering(HlMap *self, guint sheet, const HlNamedCell *cells, guint n_cells,
                                gboolean *certain, GError **error);

/* The centre of a hex on a picture, and what is printed in it. */
typedef struct {
  HlPoint pixel;
  const char *label;
} HlNamedPixel;

/* Unpainted HlMaps that cover the picture `scan` and put the labels at those pixels, likeliest
 * first; there is at least one. Three hexes are needed; four correct perspective, and five or more
 * also settle the stagger in a slanted photograph. The scan's transform is not read. Transfer full.
 */
GPtrArray *hl_map_propose_grids(const HlScan *scan, const HlNamedPixel *marks, guint n_marks,
                                GError **error);
/* Lays a picture under a map that has its grid and numbering already. Two hexes are needed. */
gboolean hl_map_align_scan(HlMap *self, const HlScan *scan, const HlNamedPixel *marks,
                           guint n_marks, GError **error);
