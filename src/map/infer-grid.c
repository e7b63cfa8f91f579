/* From named pixels to a grid: try every grid and numbering, and keep those that make the picture
 * look most like an upright, undistorted map. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/errors.h"
#include "map/edit.h"
#include "map/infer.h"
#include "map/label-readings.h"

#define MOST_PROPOSALS 4
#define PLANE_SIDE 4000
/* In map units: a mark may not miss its hex's centre by more. */
#define WORST_MISS 0.8

typedef struct {
  HlGrid grid;
  HlSheet sheet;
  HlTransform to_pixels;
  double score; /* lower is likelier */
} Candidate;

typedef struct {
  HlGrid grid;
  const HlNamedPixel *marks;
  guint n_marks;
  HlPoint *pixels;
  GStringChunk *texts;
  GArray *candidates;
} Search;

/* The root mean square of how far the pixels lie from their points, in map units. */
static double
miss_of(const HlTransform *to_pixels, const HlPoint *points, const HlPoint *pixels, guint count)
{
  HlTransform to_map;
  double sum = 0;

  if (!hl_transform_invert(to_pixels, &to_map))
    return INFINITY;
  for (guint i = 0; i < count; i++) {
    HlPoint back = hl_transform_apply(&to_map, pixels[i]);

    sum += pow(back.x - points[i].x, 2) + pow(back.y - points[i].y, 2);
  }
  return sqrt(sum / count);
}

static void
consider(const HlSheet *sheet, gpointer data)
{
  Search *self = data;
  g_autofree HlPoint *points = g_new(HlPoint, self->n_marks);
  Candidate candidate = {self->grid, *sheet};
  HlTransform similar;
  HlTransform affine;
  double span = 0;

  /* An odd step without a slant is only the other stagger, which has its own turn. */
  if (sheet->numbering.slant == 0 && sheet->numbering.odd_step != 0)
    return;
  for (guint i = 0; i < self->n_marks; i++) {
    HlCell cell = {0};

    if (hl_sheet_parse(sheet, self->grid.orientation, self->marks[i].label, &cell) !=
        HL_MATCH_EXACT)
      return;
    points[i] = hl_grid_centre(&self->grid, cell);
    span = fmax(span, hypot(points[i].x - points[0].x, points[i].y - points[0].y));
  }
  if (!hl_transform_fit_as(HL_TRANSFORM_SIMILAR, points, self->pixels, self->n_marks, &similar) ||
      !hl_transform_fit_as(HL_TRANSFORM_AFFINE, points, self->pixels, self->n_marks, &affine) ||
      affine.m[0] * affine.m[4] <= affine.m[1] * affine.m[3] ||
      !hl_transform_fit(points, self->pixels, self->n_marks, &candidate.to_pixels, NULL))
    return;

  double miss = miss_of(&candidate.to_pixels, points, self->pixels, self->n_marks);
  double distortion = miss_of(&similar, points, self->pixels, self->n_marks) / span;
  double turn = fabs(atan2(similar.m[3], similar.m[0]));
  if (!(miss < WORST_MISS) || distortion > 0.5)
    return;
  candidate.score = 2 * miss + 4 * distortion + 0.3 * turn + 0.02 * ABS(sheet->numbering.slant);
  candidate.sheet.prefix = g_string_chunk_insert_const(self->texts, sheet->prefix);
  candidate.sheet.numbering.separator =
      g_string_chunk_insert_const(self->texts, sheet->numbering.separator);
  g_array_append_val(self->candidates, candidate);
}

static int
compare_scores(gconstpointer a, gconstpointer b)
{
  double difference = ((const Candidate *)a)->score - ((const Candidate *)b)->score;

  return (difference > 1e-9) - (difference < -1e-9);
}

/* On the picture, and not so far into the margin that its numbers would fall below `lowest`. */
static gboolean
is_printed(const Candidate *candidate, const HlScan *scan, HlCell cell, int lowest)
{
  HlPoint pixel = hl_transform_apply(&candidate->to_pixels, hl_grid_centre(&candidate->grid, cell));
  HlSheet alone = candidate->sheet;

  hl_sheet_set_block(&alone, candidate->grid.orientation, (HlBlock){cell.column, cell.row, 1, 1});
  return pixel.x >= 0 && pixel.y >= 0 && pixel.x < scan->width && pixel.y < scan->height &&
         MIN(alone.numbering.column.first, alone.numbering.row.first) >= lowest;
}

/* The cells under the picture's corners, but never very far beyond the marks: a slanted photograph
 * may show the horizon. */
static HlBlock
find_cover(const Search *search, const Candidate *candidate, const HlScan *scan)
{
  HlTransform to_map;
  HlCell low = {PLANE_SIDE, PLANE_SIDE};
  HlCell high = {0, 0};

  hl_transform_invert(&candidate->to_pixels, &to_map);
  for (guint i = 0; i < 4 + search->n_marks; i++) {
    HlPoint pixel = i < 4 ? (HlPoint){i & 1 ? scan->width : 0, i & 2 ? scan->height : 0}
                          : search->pixels[i - 4];
    HlCell cell = hl_grid_cell_at(&candidate->grid, hl_transform_apply(&to_map, pixel));

    low = (HlCell){MIN(low.column, cell.column - 1), MIN(low.row, cell.row - 1)};
    high = (HlCell){MAX(high.column, cell.column + 1), MAX(high.row, cell.row + 1)};
  }
  return hl_block_intersect(hl_block_between(low, high),
                            (HlBlock){PLANE_SIDE / 2 - 500, PLANE_SIDE / 2 - 500, 1000, 1000});
}

static int
lowest_number(const Search *search, const Candidate *candidate, const HlScan *scan)
{
  for (guint i = 0; i < search->n_marks; i++) {
    HlCell cell = {0};

    hl_sheet_parse(&candidate->sheet, candidate->grid.orientation, search->marks[i].label, &cell);
    if (!is_printed(candidate, scan, cell, 1))
      return 0;
  }
  return 1;
}

static HlBlock
trim(HlBlock cover, const Candidate *candidate, const HlScan *scan, int lowest)
{
  HlCell low = {PLANE_SIDE / 2, PLANE_SIDE / 2};
  HlCell high = low;

  for (int row = cover.row; row < cover.row + cover.rows; row++)
    for (int column = cover.column; column < cover.column + cover.columns; column++)
      if (is_printed(candidate, scan, (HlCell){column, row}, lowest)) {
        low = (HlCell){MIN(low.column, column), MIN(low.row, row)};
        high = (HlCell){MAX(high.column, column), MAX(high.row, row)};
      }
  return hl_block_between(low, high);
}

static HlMap *
build_map(const Search *search, const Candidate *candidate, const HlScan *scan)
{
  int lowest = lowest_number(search, candidate, scan);
  HlBlock block = trim(find_cover(search, candidate, scan), candidate, scan, lowest);
  HlGrid grid = hl_grid_for_block(&candidate->grid, block);
  HlMap *map = hl_map_new(&grid, NULL);
  HlSheet sheet = candidate->sheet;
  HlScan placed = *scan;
  HlPoint before = hl_grid_centre(&candidate->grid, (HlCell){block.column, block.row});
  HlPoint after = hl_grid_centre(&grid, (HlCell){0, 0});

  hl_sheet_set_block(&sheet, grid.orientation, block);
  sheet.block = (HlBlock){0, 0, block.columns, block.rows};
  hl_map_set_sheet(map, 0, &sheet);
  placed.to_pixels = hl_transform_then(
      &(HlTransform){{1, 0, before.x - after.x, 0, 1, before.y - after.y, 0, 0, 1}},
      &candidate->to_pixels);
  hl_map_set_scan(map, &placed);
  hl_map_add_starter_palette(map);
  for (HlNode node = 0; node < hl_map_count_cells(map); node++) {
    HlCell cell = hl_map_get_cell(map, node);

    if (!is_printed(candidate, scan, (HlCell){block.column + cell.column, block.row + cell.row},
                    lowest))
      hl_map_set_hex_terrain(map, node, HL_TERRAIN_NO_HEX);
  }
  return map;
}

GPtrArray *
hl_map_propose_grids(const HlScan *scan, const HlNamedPixel *marks, guint n_marks, GError **error)
{
  g_autofree const char **labels = g_new(const char *, n_marks);
  g_autofree HlPoint *pixels = g_new(HlPoint, n_marks);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(64);
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  Search search = {.marks = marks,
                   .n_marks = n_marks,
                   .pixels = pixels,
                   .texts = texts,
                   .candidates = candidates};

  for (guint i = 0; i < n_marks; i++) {
    labels[i] = marks[i].label;
    pixels[i] = marks[i].pixel;
  }
  for (guint kind = 0; n_marks >= 3 && kind < 4; kind++) {
    search.grid = (HlGrid){PLANE_SIDE, PLANE_SIDE, kind / 2, kind % 2};
    hl_sheets_for_labels(&search.grid, (HlBlock){0, 0, PLANE_SIDE, PLANE_SIDE},
                         (HlCell){PLANE_SIDE / 2, PLANE_SIDE / 2}, labels, n_marks, consider,
                         &search);
  }
  if (candidates->len == 0) {
    hl_fail(
        error, HL_ERROR_BAD_INPUT,
        _("no hex grid fits those labels; name three or more hexes that are far apart and not in line, and check each label"));
    return NULL;
  }

  GPtrArray *maps = g_ptr_array_new_with_free_func((GDestroyNotify)hl_map_unref);
  g_array_sort(candidates, compare_scores);
  for (guint i = 0; i < candidates->len && maps->len < MOST_PROPOSALS; i++) {
    const Candidate *candidate = &g_array_index(candidates, Candidate, i);

    /* Those that differ only in how labels might be padded are the same grid. */
    if (i == 0 || compare_scores(candidate - 1, candidate) != 0 ||
        memcmp(&candidate[-1].grid, &candidate->grid, sizeof(HlGrid)) != 0)
      g_ptr_array_add(maps, build_map(&search, candidate, scan));
  }
  return maps;
}

gboolean
hl_map_align_scan(HlMap *self, const HlScan *scan, const HlNamedPixel *marks, guint n_marks,
                  GError **error)
{
  g_autofree HlPoint *points = g_new(HlPoint, n_marks);
  g_autofree HlPoint *pixels = g_new(HlPoint, n_marks);
  HlScan placed = *scan;

  for (guint i = 0; i < n_marks; i++) {
    HlNode node = hl_map_find(self, marks[i].label, NULL, error);

    if (node == HL_NO_NODE)
      return FALSE;
    points[i] = hl_map_get_centre(self, node);
    pixels[i] = marks[i].pixel;
  }
  if (!hl_transform_fit(points, pixels, n_marks, &placed.to_pixels, error))
    return FALSE;
  hl_map_set_scan(self, &placed);
  return TRUE;
}
