/* A board of a VASSAL module: its zones, its hex grids, and the labels that VASSAL gives to pixels.
 */
#pragma once

#include "exchange/vassal/module.h"
#include "map/numbering.h"

typedef struct {
  const xmlNode *numbering; /* nullable */
  gboolean sideways;        /* pointy-topped, with the axes swapped */
  HlPoint origin;           /* x0 and y0 */
  HlPoint step;             /* dx between lines of hexes, and dy along them */
  HlPoint extent;           /* of the board or zone, from which descending numbers count */
} HlVassalGrid;

typedef struct {
  const char *name;   /* NULL for the board's background */
  const char *format; /* of its locations */
  GArray *outline;    /* HlPoint; NULL for the background */
  HlRect bounds;
  const HlVassalGrid *grid; /* NULL if it has no hexes */
} HlVassalZone;

typedef struct {
  GArray *zones;    /* HlVassalZone, in the order that they win; the background is the last */
  GPtrArray *grids; /* HlVassalGrid */
} HlVassalBoard;

/* The document must outlive it. `size` is in pixels. */
HlVassalBoard *hl_vassal_board_read(xmlNode *board, HlPoint size, GError **error);
void hl_vassal_board_free(HlVassalBoard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlVassalBoard, hl_vassal_board_free)
gboolean hl_vassal_board_has_hexes(xmlNode *board);

const HlVassalZone *hl_vassal_board_zone_at(const HlVassalBoard *self, HlPoint pixel);

/* A grid's cells are those of an endless HlGrid with odd stagger. */
HlGrid hl_vassal_grid_get_plane(const HlVassalGrid *self);
HlPoint hl_vassal_grid_centre(const HlVassalGrid *self, HlCell cell);
HlCell hl_vassal_grid_cell_at(const HlVassalGrid *self, HlPoint pixel);

/* A sheet of the one cell 0,0 that bears the label at a pixel of the zone, and that numbers the
 * cells around it as VASSAL does. Its texts are in `texts`. FALSE if the zone has no numbered
 * hexes.
 * `*exact` is FALSE if the zone's format cannot be kept, so that the label is the bare number. */
gboolean hl_vassal_zone_get_sheet(const HlVassalZone *self, HlPoint pixel, GStringChunk *texts,
                                  HlSheet *sheet, gboolean *exact);
