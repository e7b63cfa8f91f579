/* Hex geometry. Cells are counted from 0 at the top left, whatever is printed on them.
 *
 * Points are in map units: a hex measures 1 from centre to corner, y grows downward, and the
 * grid's bounding box starts at 0,0. */
#pragma once

#include "map/geometry.h"

#define HL_DIRECTIONS 6

typedef enum {
  HL_FLAT_TOP,   /* straight columns; the directions are n, ne, se, s, sw, nw */
  HL_POINTY_TOP, /* straight rows; the directions are ne, e, se, sw, w, nw */
} HlOrientation;

/* Which columns sit half a hex lower, or which rows half a hex to the right. */
typedef enum {
  HL_STAGGER_ODD,
  HL_STAGGER_EVEN,
} HlStagger;

typedef struct {
  int columns;
  int rows;
  HlOrientation orientation;
  HlStagger stagger;
} HlGrid;

typedef struct {
  int column;
  int row;
} HlCell;

/* A rectangle of cells. */
typedef struct {
  int column;
  int row;
  int columns;
  int rows;
} HlBlock;

/* Directions run clockwise from 0 to 5. */
static inline guint
hl_direction_opposite(guint direction)
{
  return (direction + 3) % HL_DIRECTIONS;
}

/* "n", "ne"... as files spell them. */
const char *hl_grid_direction_name(const HlGrid *self, guint direction);

/* All of these work on cells beyond the grid's bounds too. */
gboolean hl_grid_contains(const HlGrid *self, HlCell cell);
gboolean hl_grid_is_shifted(const HlGrid *self, HlCell cell);
HlCell hl_grid_neighbour(const HlGrid *self, HlCell cell, guint direction);
/* -1 unless the cells touch. */
int hl_grid_direction_to(const HlGrid *self, HlCell from, HlCell to);
int hl_grid_distance(const HlGrid *self, HlCell a, HlCell b);
/* The cell that lies from `to` as `cell` lies from `from` on the grid `source`, which must have
 * the same orientation. Unlike adding columns and rows, this keeps every distance. */
HlCell hl_grid_translate(const HlGrid *self, const HlGrid *source, HlCell cell, HlCell from,
                         HlCell to);
/* The HlCells of an unbroken straight line, both ends included. Transfer full. */
GArray *hl_grid_line(const HlGrid *self, HlCell from, HlCell to);

HlPoint hl_grid_centre(const HlGrid *self, HlCell cell);
/* The side facing direction d runs from corner d to corner d + 1, clockwise; 6 is 0 again. */
HlPoint hl_grid_corner(const HlGrid *self, HlCell cell, guint corner);
HlCell hl_grid_cell_at(const HlGrid *self, HlPoint point);
/* The direction of the side of `cell` that is nearest to the point. */
guint hl_grid_side_at(const HlGrid *self, HlCell cell, HlPoint point);

/* A block of cells as a grid of its own, staggered as the block is. */
HlGrid hl_grid_for_block(const HlGrid *self, HlBlock block);
HlRect hl_grid_bounds(const HlGrid *self);
/* Every cell of the grid that may touch the area. It may be empty. */
HlBlock hl_grid_block_in(const HlGrid *self, HlRect area);

gboolean hl_block_contains(HlBlock self, HlCell cell);
/* The smallest block that holds both cells. */
HlBlock hl_block_between(HlCell a, HlCell b);
HlBlock hl_block_intersect(HlBlock a, HlBlock b);
