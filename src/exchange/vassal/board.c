#include "exchange/vassal/board.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "exchange/maps/polygon.h"

#define FARTHEST_PIXEL 1e6
#define GRID_LOCATION "$gridLocation$"

static const char *
attr_or(const xmlNode *node, const char *name, const char *fallback)
{
  const char *value = hl_xml_attr(node, name);

  return value != NULL ? value : fallback;
}

static gboolean
read_grid(HlVassalBoard *self, xmlNode *parent, HlPoint extent, const HlVassalGrid **result,
          GError **error)
{
  xmlNode *node = hl_vassal_child(parent, "HexGrid");

  if (node == NULL)
    return TRUE;

  double dy = hl_xml_attr_double(node, "dy", hl_xml_attr_double(node, "size", 64));
  HlVassalGrid grid = {NULL,
                       hl_xml_attr_bool(node, "sideways", FALSE),
                       {hl_xml_attr_double(node, "x0", 0), hl_xml_attr_double(node, "y0", 32)},
                       {hl_xml_attr_double(node, "dx", dy * sqrt(3) / 2), dy},
                       extent};
  if (MIN(grid.step.x, dy) < 1 ||
      MAX(MAX(grid.step.x, dy), MAX(fabs(grid.origin.x), fabs(grid.origin.y))) > FARTHEST_PIXEL)
    return hl_fail_at(error, hl_xml_source(node),
                      _("the size or the offset of this hex grid is absurd"));
  HL_XML_FOR_EACH (child, node)
    if (g_str_has_suffix(hl_vassal_class(child), "Numbering"))
      grid.numbering = child;
  g_ptr_array_add(self->grids, g_memdup2(&grid, sizeof grid));
  *result = self->grids->pdata[self->grids->len - 1];
  return TRUE;
}

static GArray *
parse_outline(const char *path)
{
  GArray *outline = g_array_new(FALSE, FALSE, sizeof(HlPoint));
  g_auto(GStrv) corners = g_strsplit(path, ";", -1);

  for (guint i = 0; corners[i] != NULL; i++) {
    char *end = NULL;
    double x = g_ascii_strtod(corners[i], &end);
    HlPoint corner = {x, *end == ',' ? g_ascii_strtod(end + 1, NULL) : NAN};

    if (fabs(corner.x) <= FARTHEST_PIXEL && fabs(corner.y) <= FARTHEST_PIXEL)
      g_array_append_val(outline, corner);
  }
  return outline;
}

static gboolean
read_zone(HlVassalBoard *self, xmlNode *node, const HlVassalGrid *background, GError **error)
{
  GArray *outline = parse_outline(attr_or(node, "path", ""));
  HlVassalZone zone = {attr_or(node, "name", ""), attr_or(node, "locationFormat", "$name$"),
                       outline, hl_polygon_bounds(outline)};
  gboolean shares = hl_xml_attr_bool(node, "useParentGrid", FALSE);
  gboolean valid = shares || read_grid(self, node, (HlPoint){zone.bounds.width, zone.bounds.height},
                                       &zone.grid, error);

  if (shares)
    zone.grid = background;
  g_array_append_val(self->zones, zone);
  return valid && (self->zones->len <= HL_MAX_BOXES ||
                   hl_fail_at(error, hl_xml_source(node), _("this board has more than %d zones"),
                              HL_MAX_BOXES));
}

static void
zone_clear(gpointer zone)
{
  g_clear_pointer(&((HlVassalZone *)zone)->outline, g_array_unref);
}

HlVassalBoard *
hl_vassal_board_read(xmlNode *board, HlPoint size, GError **error)
{
  g_autoptr(HlVassalBoard) self = g_new(HlVassalBoard, 1);
  xmlNode *zoned = hl_vassal_child(board, "ZonedGrid");
  HlVassalZone background = {.format = GRID_LOCATION, .bounds = {0, 0, size.x, size.y}};

  self->grids = g_ptr_array_new_with_free_func(g_free);
  self->zones = g_array_new(FALSE, FALSE, sizeof(HlVassalZone));
  g_array_set_clear_func(self->zones, zone_clear);
  if (!read_grid(self, zoned != NULL && hl_vassal_child(board, "HexGrid") == NULL ? zoned : board,
                 size, &background.grid, error))
    return NULL;
  HL_XML_FOR_EACH (child, zoned)
    if (hl_vassal_is(child, "Zone") && !read_zone(self, child, background.grid, error))
      return NULL;
  g_array_append_val(self->zones, background);
  return g_steal_pointer(&self);
}

void
hl_vassal_board_free(HlVassalBoard *self)
{
  g_array_unref(self->zones);
  g_ptr_array_unref(self->grids);
  g_free(self);
}

gboolean
hl_vassal_board_has_hexes(xmlNode *board)
{
  xmlNode *zoned = hl_vassal_child(board, "ZonedGrid");

  HL_XML_FOR_EACH (child, zoned)
    if (hl_vassal_is(child, "HexGrid") ||
        (hl_vassal_is(child, "Zone") && hl_vassal_child(child, "HexGrid") != NULL &&
         !hl_xml_attr_bool(child, "useParentGrid", FALSE)))
      return TRUE;
  return hl_vassal_child(board, "HexGrid") != NULL;
}

const HlVassalZone *
hl_vassal_board_zone_at(const HlVassalBoard *self, HlPoint pixel)
{
  const HlVassalZone *zone = &g_array_index(self->zones, HlVassalZone, 0);

  while (zone->outline != NULL &&
         !(pixel.x >= zone->bounds.x && pixel.x <= zone->bounds.x + zone->bounds.width &&
           hl_polygon_contains(zone->outline, pixel)))
    zone++;
  return zone;
}

HlGrid
hl_vassal_grid_get_plane(const HlVassalGrid *self)
{
  return (HlGrid){1, 1, self->sideways ? HL_POINTY_TOP : HL_FLAT_TOP, HL_STAGGER_ODD};
}

/* VASSAL's columns are the lines of hexes, whichever way they run. */
static HlCell
turn_cell(const HlVassalGrid *self, HlCell cell)
{
  return self->sideways ? (HlCell){cell.row, cell.column} : cell;
}

static HlPoint
turn_point(const HlVassalGrid *self, HlPoint point)
{
  return self->sideways ? (HlPoint){point.y, point.x} : point;
}

HlPoint
hl_vassal_grid_centre(const HlVassalGrid *self, HlCell cell)
{
  HlCell raw = turn_cell(self, cell);

  return turn_point(self,
                    (HlPoint){self->origin.x + raw.column * self->step.x,
                              self->origin.y + (raw.row + (raw.column & 1) / 2.0) * self->step.y});
}

HlCell
hl_vassal_grid_cell_at(const HlVassalGrid *self, HlPoint pixel)
{
  const HlGrid flat = {1, 1, HL_FLAT_TOP, HL_STAGGER_ODD};
  HlPoint first = hl_grid_centre(&flat, (HlCell){0, 0});
  HlPoint at = turn_point(self, pixel);

  return turn_cell(
      self, hl_grid_cell_at(&flat,
                            (HlPoint){first.x + (at.x - self->origin.x) / self->step.x * 1.5,
                                      first.y + (at.y - self->origin.y) / self->step.y * sqrt(3)}));
}

static gboolean
descends(const HlVassalGrid *self, gboolean lines)
{
  return hl_xml_attr_bool(self->numbering, lines != self->sideways ? "hDescend" : "vDescend",
                          FALSE);
}

/* The column and row that VASSAL prints, before their offsets. */
static HlCell
count_cell(const HlVassalGrid *self, HlCell raw)
{
  gboolean stagger = hl_xml_attr_bool(self->numbering, "stagger", TRUE);
  /* VASSAL really divides the width by dy and the height by dx, whichever way the hexes lie. */
  HlCell last = turn_cell(self, (HlCell){(int)floor(self->extent.x / self->step.y + 0.5),
                                         (int)floor(self->extent.y / self->step.x + 0.5)});
  HlCell count = {descends(self, TRUE) ? last.column - raw.column : raw.column,
                  descends(self, FALSE) ? last.row - raw.row : raw.row};

  if (stagger && raw.column & 1)
    count.row += descends(self, FALSE) ? -1 : 1;
  if (!hl_vassal_is(self->numbering, "ObliqueHexGridNumbering"))
    return count;
  if (g_str_has_prefix((const char *)self->numbering->name, "VASSAL."))
    count.row += stagger ? count.column / 2 : 1 - count.column / 2;
  else if (self->sideways)
    count.row -= (count.column - 1) / 2;
  return count;
}

static HlCount
read_count(const xmlNode *numbering, gboolean lines, int count, gboolean descending)
{
  gboolean lettered = *attr_or(numbering, lines ? "hType" : "vType", "N") == 'A';
  gint64 offset = hl_xml_attr_int(numbering, lines ? "hOff" : "vOff", 1);
  gint64 leading = hl_xml_attr_int(numbering, lines ? "hLeading" : "vLeading", 1);

  return (HlCount){lettered ? HL_COUNT_DOUBLED_LETTERS : HL_COUNT_DIGITS,
                   count + (int)CLAMP(offset, -100000, 100000) + lettered,
                   (int)CLAMP(leading, 0, 8) + 1, descending};
}

/* Splits "prefix$column$separator$row$", or the same with the row first. */
static gboolean
split_format(const char *format, GStringChunk *texts, HlSheet *sheet, gboolean *lines_first)
{
  const char *column = strstr(format, "$column$");
  const char *row = strstr(format, "$row$");

  if (column == NULL || row == NULL)
    return FALSE;

  const char *first = MIN(column, row);
  const char *second = MAX(column, row);
  const char *between = strchr(first + 1, '$') + 1;
  if (second < between || strchr(second + 1, '$')[1] != '\0' || strchr(format, '$') != first ||
      strchr(between, '$') != second || first - format > HL_MAX_AFFIX_BYTES ||
      second - between > HL_MAX_AFFIX_BYTES)
    return FALSE;
  g_autofree char *prefix = g_strndup(format, first - format);
  g_autofree char *separator = g_strndup(between, second - between);
  sheet->prefix = g_string_chunk_insert_const(texts, prefix);
  sheet->numbering.separator = g_string_chunk_insert_const(texts, separator);
  *lines_first = column < row;
  return TRUE;
}

/* Tries the zone's format, then the numbering's alone, then the bare number. */
static gboolean
read_format(const HlVassalZone *zone, GStringChunk *texts, HlSheet *sheet, gboolean *lines_first)
{
  const xmlNode *numbering = zone->grid->numbering;
  g_autofree char *bare = g_strdup_printf(
      *attr_or(numbering, "first", "H") == 'V' ? "$row$%.16s$column$" : "$column$%.16s$row$",
      attr_or(numbering, "sep", ""));
  g_autoptr(GString) inner = g_string_new(attr_or(numbering, "locationFormat", GRID_LOCATION));
  g_autoptr(GString) outer = g_string_new(zone->format);

  g_string_replace(inner, GRID_LOCATION, bare, 1);
  g_string_replace(outer, GRID_LOCATION, inner->str, 1);
  g_string_replace(outer, "$name$", zone->name != NULL ? zone->name : "", 1);
  if (split_format(outer->str, texts, sheet, lines_first))
    return TRUE;
  if (!split_format(inner->str, texts, sheet, lines_first))
    split_format(bare, texts, sheet, lines_first);
  return FALSE;
}

gboolean
hl_vassal_zone_get_sheet(const HlVassalZone *self, HlPoint pixel, GStringChunk *texts,
                         HlSheet *sheet, gboolean *exact)
{
  const HlVassalGrid *grid = self->grid;
  gboolean lines_first = TRUE;

  if (grid == NULL || grid->numbering == NULL)
    return FALSE;

  HlCell raw = turn_cell(grid, hl_vassal_grid_cell_at(grid, pixel));
  HlCell count = count_cell(grid, raw);
  HlCount lines = read_count(grid->numbering, TRUE, count.column, descends(grid, TRUE));
  HlCount along = read_count(grid->numbering, FALSE, count.row, descends(grid, FALSE));
  *sheet = (HlSheet){.block = {0, 0, 1, 1}};
  *exact = read_format(self, texts, sheet, &lines_first);
  sheet->numbering.column = grid->sideways ? along : lines;
  sheet->numbering.row = grid->sideways ? lines : along;
  sheet->numbering.row_first = lines_first == grid->sideways;
  sheet->numbering.odd_step = count_cell(grid, (HlCell){raw.column + 1, raw.row}).row - count.row;
  sheet->numbering.slant = count_cell(grid, (HlCell){raw.column + 2, raw.row}).row - count.row;
  return TRUE;
}
