/* Zones are polygons and sheets are rectangles, and VASSAL's oblique numbers stumble at zero. So
 * each sheet starts at a hex that has none, and grows for as long as it prints what VASSAL would.
 */
#include "exchange/vassal/sheets.h"

#include <glib/gi18n.h>

#include "base/bounds.h"

typedef struct {
  HlMap *map;
  const char **labels; /* for each cell; NULL if any label will do, or an earlier sheet has it */
} Cover;

static HlPoint
pixel_of(const HlMap *map, HlNode hex)
{
  return hl_transform_apply(&hl_map_get_scan(map)->to_pixels, hl_map_get_centre(map, hex));
}

/* Whether the strip lies on the map, and the sheet prints every label that is wanted there. */
static gboolean
suits_strip(const Cover *self, const HlSheet *sheet, HlBlock strip)
{
  char label[HL_LABEL_SIZE];

  for (int i = 0; i < strip.columns * strip.rows; i++) {
    HlCell cell = {strip.column + i % strip.columns, strip.row + i / strip.columns};
    HlNode node = hl_map_node_of(self->map, cell);

    if (node == HL_NO_NODE)
      return FALSE;
    if (self->labels[node] == NULL)
      continue;
    if (!g_str_equal(self->labels[node],
                     hl_sheet_format(sheet, hl_map_get_grid(self->map)->orientation, cell, label)))
      return FALSE;
  }
  return TRUE;
}

/* The strip of cells beside the block, on the side that `step` points to. */
static HlBlock
strip_beside(HlBlock block, HlCell step)
{
  if (step.column != 0)
    return (HlBlock){step.column < 0 ? block.column - 1 : block.column + block.columns, block.row,
                     1, block.rows};
  return (HlBlock){block.column, step.row < 0 ? block.row - 1 : block.row + block.rows,
                   block.columns, 1};
}

static HlBlock
grow(const Cover *self, const HlSheet *sheet)
{
  /* First along the lines of hexes, where the count never stumbles. */
  static const HlCell steps[2][4] = {
      [HL_FLAT_TOP] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}},
      [HL_POINTY_TOP] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}},
  };
  HlBlock block = sheet->block;

  for (guint i = 0; i < G_N_ELEMENTS(steps[0]); i++) {
    HlCell step = steps[hl_map_get_grid(self->map)->orientation][i];

    for (HlBlock strip; suits_strip(self, sheet, strip = strip_beside(block, step));)
      block = (HlBlock){MIN(block.column, strip.column), MIN(block.row, strip.row),
                        block.columns + ABS(step.column), block.rows + ABS(step.row)};
  }
  return block;
}

static void
add_sheet(Cover *self, HlSheet sheet, HlNode hex, guint index)
{
  HlCell cell = hl_map_get_cell(self->map, hex);

  sheet.block = (HlBlock){cell.column, cell.row, 1, 1};
  HlBlock block = grow(self, &sheet);
  hl_sheet_set_block(&sheet, hl_map_get_grid(self->map)->orientation, block);
  hl_map_set_sheet(self->map, index, &sheet);
  for (int i = 0; i < block.columns * block.rows; i++)
    self->labels[hl_map_node_of(self->map, (HlCell){block.column + i % block.columns,
                                                    block.row + i / block.columns})] = NULL;
}

static gboolean
find_sheet(HlMapImporter *importer, const HlVassalBoard *board, HlNode hex, GStringChunk *texts,
           HlSheet *sheet)
{
  HlPoint pixel = pixel_of(importer->result->map, hex);
  const HlVassalZone *zone = hl_vassal_board_zone_at(board, pixel);
  gboolean exact = TRUE;

  if (!hl_vassal_zone_get_sheet(zone, pixel, texts, sheet, &exact))
    return FALSE;
  if (!exact)
    hl_map_importer_note(importer, HL_NOTE_SKIPPED,
                         _("the location format “%s”: those hexes keep their plain numbers"),
                         zone->name != NULL ? zone->format
                                            : hl_xml_attr(zone->grid->numbering, "locationFormat"));
  return TRUE;
}

void
hl_vassal_number_hexes(HlMapImporter *importer, const HlVassalBoard *board)
{
  HlMap *map = importer->result->map;
  g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
  g_autofree const char **labels = g_new0(const char *, hl_map_count_cells(map));
  char label[HL_LABEL_SIZE];
  guint n_sheets = 0;
  HlSheet sheet;

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    if (hl_map_is_hex(map, hex) && find_sheet(importer, board, hex, texts, &sheet))
      labels[hex] =
          g_string_chunk_insert(texts, hl_sheet_format(&sheet, HL_FLAT_TOP, (HlCell){0, 0}, label));
  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++) {
    if (labels[hex] == NULL || !find_sheet(importer, board, hex, texts, &sheet))
      continue;
    if (n_sheets == HL_MAX_SHEETS) {
      hl_map_importer_note(importer, HL_NOTE_WARNING,
                           _("the zones are too intricate, so some hexes have no number"));
      return;
    }
    add_sheet(&(Cover){map, labels}, sheet, hex, n_sheets++);
  }
  if (n_sheets == 0)
    hl_map_importer_note(importer, HL_NOTE_GUESSED,
                         _("the numbering, from the top left, as the module has none"));
  else
    hl_map_importer_note(importer, HL_NOTE_TAKEN, _("the module's hex numbers"));
}
