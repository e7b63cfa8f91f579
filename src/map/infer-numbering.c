#include <glib/gi18n.h>

#include "base/errors.h"
#include "map/infer.h"
#include "map/label-readings.h"

typedef struct {
  HlMap *map;
  guint sheet;
  const HlNamedCell *cells;
  guint n_cells;
  gboolean found;
  gboolean certain;
} Inference;

/* The corners, and their neighbours on the next line, show any difference. */
static gboolean
print_alike(const HlSheet *a, const HlSheet *b, HlOrientation orientation)
{
  HlBlock block = a->block;
  char first[HL_LABEL_SIZE];
  char second[HL_LABEL_SIZE];

  for (guint i = 0; i < 8; i++) {
    int inward = i & 4 ? 1 : 0;
    HlCell cell = {block.column + (i & 1 ? block.columns - 1 - inward : inward),
                   block.row + (i & 2 ? block.rows - 1 - inward : inward)};

    if (!g_str_equal(hl_sheet_format(a, orientation, cell, first),
                     hl_sheet_format(b, orientation, cell, second)))
      return FALSE;
  }
  return TRUE;
}

static void
consider(const HlSheet *candidate, gpointer data)
{
  Inference *self = data;
  HlOrientation orientation = hl_map_get_grid(self->map)->orientation;
  HlSheet sheet = *candidate;

  for (guint i = 0; i < self->n_cells; i++) {
    HlCell cell = {0};

    if (hl_sheet_parse(&sheet, orientation, self->cells[i].label, &cell) != HL_MATCH_EXACT ||
        cell.column != self->cells[i].cell.column || cell.row != self->cells[i].cell.row)
      return;
  }
  if (self->found) {
    self->certain &= print_alike(hl_map_get_sheet(self->map, self->sheet), &sheet, orientation);
    return;
  }
  sheet.name = hl_map_get_sheet(self->map, self->sheet)->name;
  hl_map_set_sheet(self->map, self->sheet, &sheet);
  self->found = TRUE;
}

gboolean
hl_map_infer_numbering(HlMap *self, guint sheet, const HlNamedCell *cells, guint n_cells,
                       gboolean *certain, GError **error)
{
  Inference inference = {self, sheet, cells, n_cells, FALSE, TRUE};
  HlBlock block = hl_map_get_sheet(self, sheet)->block;
  g_autofree const char **labels = g_new(const char *, n_cells);

  if (n_cells < 2)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("name at least two hexes, and better three or four"));
  for (guint i = 0; i < n_cells; i++) {
    if (!hl_block_contains(block, cells[i].cell))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("the hex named %s is not on this sheet"),
                     cells[i].label);
    labels[i] = cells[i].label;
  }
  hl_sheets_for_labels(hl_map_get_grid(self), block, cells[0].cell, labels, n_cells, consider,
                       &inference);
  if (certain != NULL)
    *certain = inference.certain;
  return inference.found ||
         hl_fail(
             error, HL_ERROR_BAD_INPUT,
             _("no numbering puts those labels on those hexes; check each label, with its zeros"));
}
