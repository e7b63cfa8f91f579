#include "map/grid.h"

#include <math.h>

#define SQRT3 1.7320508075688772

/* Both orientations share one arithmetic: `line` counts the straight columns or rows, and `along`
 * is a cell's place on its line in half hexes, which takes in the stagger. */
typedef struct {
  int line;
  int along;
} Doubled;

static const Doubled steps[2][HL_DIRECTIONS] = {
    [HL_FLAT_TOP] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}},
    [HL_POINTY_TOP] = {{-1, 1}, {0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}},
};

static const HlPoint corners[2][HL_DIRECTIONS] = {
    [HL_FLAT_TOP] = {{-0.5, -SQRT3 / 2},
                     {0.5, -SQRT3 / 2},
                     {1, 0},
                     {0.5, SQRT3 / 2},
                     {-0.5, SQRT3 / 2},
                     {-1, 0}},
    [HL_POINTY_TOP] = {{0, -1},
                       {SQRT3 / 2, -0.5},
                       {SQRT3 / 2, 0.5},
                       {0, 1},
                       {-SQRT3 / 2, 0.5},
                       {-SQRT3 / 2, -0.5}},
};

static int
shift_of(const HlGrid *self, int line)
{
  return (line & 1) ^ (self->stagger == HL_STAGGER_EVEN);
}

static Doubled
to_doubled(const HlGrid *self, HlCell cell)
{
  gboolean flat = self->orientation == HL_FLAT_TOP;
  int line = flat ? cell.column : cell.row;

  return (Doubled){line, 2 * (flat ? cell.row : cell.column) + shift_of(self, line)};
}

static HlCell
from_doubled(const HlGrid *self, Doubled at)
{
  int position = (at.along - shift_of(self, at.line)) / 2;

  return self->orientation == HL_FLAT_TOP ? (HlCell){at.line, position}
                                          : (HlCell){position, at.line};
}

/* Turns (x, y) into (across the lines, along them), and back. */
static HlPoint
turned(const HlGrid *self, HlPoint point)
{
  return self->orientation == HL_FLAT_TOP ? point : (HlPoint){point.y, point.x};
}

static int
bounded_floor(double value)
{
  return isnan(value) ? -100000000 : (int)floor(CLAMP(value, -1e8, 1e8));
}

const char *
hl_grid_direction_name(const HlGrid *self, guint direction)
{
  static const char *const names[2][HL_DIRECTIONS] = {
      [HL_FLAT_TOP] = {"n", "ne", "se", "s", "sw", "nw"},
      [HL_POINTY_TOP] = {"ne", "e", "se", "sw", "w", "nw"},
  };

  return names[self->orientation][direction];
}

gboolean
hl_grid_contains(const HlGrid *self, HlCell cell)
{
  return hl_block_contains((HlBlock){0, 0, self->columns, self->rows}, cell);
}

gboolean
hl_grid_is_shifted(const HlGrid *self, HlCell cell)
{
  return to_doubled(self, cell).along & 1;
}

HlCell
hl_grid_neighbour(const HlGrid *self, HlCell cell, guint direction)
{
  Doubled at = to_doubled(self, cell);
  Doubled step = steps[self->orientation][direction];

  return from_doubled(self, (Doubled){at.line + step.line, at.along + step.along});
}

int
hl_grid_direction_to(const HlGrid *self, HlCell from, HlCell to)
{
  Doubled a = to_doubled(self, from);
  Doubled b = to_doubled(self, to);

  for (int direction = 0; direction < HL_DIRECTIONS; direction++) {
    Doubled step = steps[self->orientation][direction];

    if (a.line + step.line == b.line && a.along + step.along == b.along)
      return direction;
  }
  return -1;
}

int
hl_grid_distance(const HlGrid *self, HlCell a, HlCell b)
{
  Doubled from = to_doubled(self, a);
  Doubled to = to_doubled(self, b);
  int lines = ABS(from.line - to.line);

  return lines + MAX(0, (ABS(from.along - to.along) - lines) / 2);
}

HlCell
hl_grid_translate(const HlGrid *self, const HlGrid *source, HlCell cell, HlCell from, HlCell to)
{
  Doubled at = to_doubled(source, cell);
  Doubled origin = to_doubled(source, from);
  Doubled target = to_doubled(self, to);

  return from_doubled(
      self, (Doubled){target.line + at.line - origin.line, target.along + at.along - origin.along});
}

GArray *
hl_grid_line(const HlGrid *self, HlCell from, HlCell to)
{
  int length = hl_grid_distance(self, from, to);
  GArray *cells = g_array_sized_new(FALSE, FALSE, sizeof(HlCell), length + 1);
  HlPoint a = hl_grid_centre(self, from);
  HlPoint b = hl_grid_centre(self, to);

  for (int i = 0; i <= length; i++) {
    double part = length > 0 ? (double)i / length : 0;
    /* The nudge keeps a line that runs along hexsides to one side of them. */
    HlCell cell = hl_grid_cell_at(
        self, (HlPoint){a.x + (b.x - a.x) * part + 1e-6, a.y + (b.y - a.y) * part + 3e-6});

    g_array_append_val(cells, cell);
  }
  return cells;
}

HlPoint
hl_grid_centre(const HlGrid *self, HlCell cell)
{
  Doubled at = to_doubled(self, cell);

  return turned(self, (HlPoint){1 + 1.5 * at.line, (at.along + 1) * SQRT3 / 2});
}

HlPoint
hl_grid_corner(const HlGrid *self, HlCell cell, guint corner)
{
  HlPoint centre = hl_grid_centre(self, cell);
  HlPoint offset = corners[self->orientation][corner % HL_DIRECTIONS];

  return (HlPoint){centre.x + offset.x, centre.y + offset.y};
}

HlCell
hl_grid_cell_at(const HlGrid *self, HlPoint point)
{
  HlPoint at = turned(self, point);
  int first = bounded_floor((at.x - 1) / 1.5);
  Doubled best = {first, shift_of(self, first)};
  double least = INFINITY;

  /* The point lies between two lines, and the nearest centre is on one of them. */
  for (int line = first; line <= first + 1; line++) {
    int shift = shift_of(self, line);
    int along = 2 * bounded_floor(at.y / SQRT3 - shift / 2.0) + shift;
    double dx = at.x - (1 + 1.5 * line);
    double dy = at.y - (along + 1) * SQRT3 / 2;

    if (dx * dx + dy * dy < least) {
      least = dx * dx + dy * dy;
      best = (Doubled){line, along};
    }
  }
  return from_doubled(self, best);
}

guint
hl_grid_side_at(const HlGrid *self, HlCell cell, HlPoint point)
{
  guint best = 0;
  double least = INFINITY;

  for (guint direction = 0; direction < HL_DIRECTIONS; direction++) {
    HlPoint beyond = hl_grid_centre(self, hl_grid_neighbour(self, cell, direction));
    double distance = hypot(beyond.x - point.x, beyond.y - point.y);

    if (distance < least) {
      least = distance;
      best = direction;
    }
  }
  return best;
}

HlGrid
hl_grid_for_block(const HlGrid *self, HlBlock block)
{
  gboolean shifted = hl_grid_is_shifted(self, (HlCell){block.column, block.row});

  return (HlGrid){block.columns, block.rows, self->orientation,
                  shifted ? HL_STAGGER_EVEN : HL_STAGGER_ODD};
}

HlRect
hl_grid_bounds(const HlGrid *self)
{
  HlPoint count = turned(self, (HlPoint){self->columns, self->rows});
  HlPoint size = turned(self, (HlPoint){1.5 * count.x + 0.5, SQRT3 * (count.y + 0.5)});

  return (HlRect){0, 0, size.x, size.y};
}

HlBlock
hl_grid_block_in(const HlGrid *self, HlRect area)
{
  HlCell first = hl_grid_cell_at(self, (HlPoint){area.x, area.y});
  HlCell last = hl_grid_cell_at(self, (HlPoint){area.x + area.width, area.y + area.height});
  HlBlock around = hl_block_between((HlCell){first.column - 1, first.row - 1},
                                    (HlCell){last.column + 1, last.row + 1});

  return hl_block_intersect(around, (HlBlock){0, 0, self->columns, self->rows});
}

gboolean
hl_block_contains(HlBlock self, HlCell cell)
{
  return cell.column >= self.column && cell.column < self.column + self.columns &&
         cell.row >= self.row && cell.row < self.row + self.rows;
}

HlBlock
hl_block_between(HlCell a, HlCell b)
{
  return (HlBlock){MIN(a.column, b.column), MIN(a.row, b.row), ABS(a.column - b.column) + 1,
                   ABS(a.row - b.row) + 1};
}

HlBlock
hl_block_intersect(HlBlock a, HlBlock b)
{
  int column = MAX(a.column, b.column);
  int row = MAX(a.row, b.row);
  int columns = MIN(a.column + a.columns, b.column + b.columns) - column;
  int rows = MIN(a.row + a.rows, b.row + b.rows) - row;

  return columns > 0 && rows > 0 ? (HlBlock){column, row, columns, rows} : (HlBlock){0};
}
