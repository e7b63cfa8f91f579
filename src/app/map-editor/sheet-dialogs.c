/* The map's size, its sheets and their numbering, and what it says about itself. */
#include "app/map-editor/editor-private.h"
#include "base/bounds.h"
#include "map/edit.h"
#include "map/infer.h"

#define MOST_NUMBER 1000000
#define HEXES_TO_NAME 3

static const char *const count_ids[2][4] = {
    {"column-style", "column-first", "column-digits", "column-descending"},
    {"row-style", "row-first", "row-digits", "row-descending"},
};

static gboolean
replace_map(HlMap **map, HlMap *replacement)
{
  if (replacement == NULL)
    return FALSE;
  hl_map_unref(*map);
  *map = replacement;
  return TRUE;
}

static void
add_count_fields(HlFieldGrid *fields, gboolean rows, const HlCount *count)
{
  const char *styles[] = {_("1, 2, 3"), _("A … Z, AA, BB"), _("A … Z, AA, AB"), NULL};
  const char *const *ids = count_ids[rows];

  hl_field_grid_add_choice(fields, ids[0], rows ? _("Rows count") : _("Columns count"), styles,
                           count->style);
  hl_field_grid_add_whole(fields, ids[1], rows ? _("Top row") : _("Left column"), count->first,
                          -MOST_NUMBER, MOST_NUMBER);
  hl_field_grid_add_whole(fields, ids[2], rows ? _("Digits in a row") : _("Digits in a column"),
                          MAX(1, count->digits), 1, 9);
  hl_field_grid_add_check(fields, ids[3],
                          rows ? _("Rows count down towards the bottom")
                               : _("Columns count down towards the right"),
                          count->descending);
}

static HlCount
read_count(HlFieldGrid *fields, gboolean rows)
{
  const char *const *ids = count_ids[rows];

  return (HlCount){hl_field_grid_get_int(fields, ids[0]), hl_field_grid_get_int(fields, ids[1]),
                   hl_field_grid_get_int(fields, ids[2]), hl_field_grid_get_int(fields, ids[3])};
}

/* A space may be part of a label, so these are not trimmed. */
static const char *
read_affix(HlFieldGrid *fields, const char *id)
{
  const char *text = gtk_editable_get_text(hl_field_grid_get_control(fields, id));

  return *text != '\0' ? text : NULL;
}

static gboolean
read_sheet(HlFieldGrid *fields, HlSheet *sheet, GError **error)
{
  *sheet = (HlSheet){
      .prefix = read_affix(fields, "prefix"),
      .name = hl_field_grid_get_text(fields, "name"),
      .block = {hl_field_grid_get_int(fields, "left"), hl_field_grid_get_int(fields, "top"),
                hl_field_grid_get_int(fields, "columns"), hl_field_grid_get_int(fields, "rows")},
      .numbering = {read_count(fields, FALSE), read_count(fields, TRUE),
                    hl_field_grid_get_int(fields, "order"), read_affix(fields, "separator"),
                    hl_field_grid_get_int(fields, "slant"),
                    hl_field_grid_get_int(fields, "odd-step")},
  };
  if ((sheet->prefix != NULL && strlen(sheet->prefix) > HL_MAX_AFFIX_BYTES) ||
      (sheet->numbering.separator != NULL &&
       strlen(sheet->numbering.separator) > HL_MAX_AFFIX_BYTES))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("The prefix or the separator is too long"));
  return TRUE;
}

static void
show_corner_labels(HlFieldGrid *fields, HlMapEditor *self)
{
  g_autoptr(GError) error = NULL;
  char labels[4][HL_LABEL_SIZE];
  HlSheet sheet;

  if (!read_sheet(fields, &sheet, &error)) {
    hl_field_grid_remark(fields, error->message, TRUE);
    return;
  }
  for (int i = 0; i < 4; i++)
    hl_sheet_format(&sheet, self->grid.orientation,
                    (HlCell){sheet.block.column + (i & 1 ? sheet.block.columns - 1 : 0),
                             sheet.block.row + (i & 2 ? sheet.block.rows - 1 : 0)},
                    labels[i]);

  g_autofree char *text =
      g_strdup_printf(_("The top runs from %s to %s, and the bottom from %s to %s."), labels[0],
                      labels[1], labels[2], labels[3]);
  hl_field_grid_remark(fields, text, FALSE);
}

static gboolean
apply_sheet(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  const HlGrid *grid = hl_map_get_grid(*map);
  HlSheet sheet;

  if (!read_sheet(fields, &sheet, error))
    return FALSE;
  if (target->index == hl_map_count_sheets(*map))
    return replace_map(map, hl_map_add_sheet(*map, &sheet, error));
  if (!hl_grid_contains(grid, (HlCell){sheet.block.column, sheet.block.row}) ||
      !hl_grid_contains(grid, (HlCell){sheet.block.column + sheet.block.columns - 1,
                                       sheet.block.row + sheet.block.rows - 1}))
    return hl_fail(
        error, HL_ERROR_BAD_INPUT,
        _("The sheet must lie inside the map’s %d columns and %d rows; resize the map first"),
        grid->columns, grid->rows);
  hl_map_set_sheet(*map, target->index, &sheet);
  return TRUE;
}

static void
remove_sheet(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_sheet(map, target->index);
}

/* A twin of the last sheet, to the right of the map. */
static HlSheet
suggest_sheet(const HlMap *map, char prefix[2])
{
  const HlGrid *grid = hl_map_get_grid(map);
  guint count = hl_map_count_sheets(map);
  HlSheet sheet = count > 0 ? *hl_map_get_sheet(map, count - 1)
                            : (HlSheet){.block = {0, 0, grid->columns, grid->rows},
                                        .numbering = HL_NUMBERING_DEFAULT};

  prefix[0] = (char)('A' + count % 26);
  sheet.prefix = prefix;
  sheet.name = NULL;
  sheet.block.column = count > 0 ? grid->columns : 0;
  return sheet;
}

void
hl_map_editor_edit_sheet(HlMapEditor *self, guint index)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_sheets(map);
  char prefix[2] = "";
  HlSheet sheet = exists ? *hl_map_get_sheet(map, index) : suggest_sheet(map, prefix);
  const char *orders[] = {_("Column, then row"), _("Row, then column"), NULL};
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_text(fields, "name", _("Name"), sheet.name, NULL);
  hl_field_grid_add_whole(fields, "left", _("Columns to its left"), sheet.block.column,
                          -HL_MAX_MAP_SIDE, HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "top", _("Rows above it"), sheet.block.row, -HL_MAX_MAP_SIDE,
                          HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "columns", _("Columns"), sheet.block.columns, 1, HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "rows", _("Rows"), sheet.block.rows, 1, HL_MAX_MAP_SIDE);
  hl_field_grid_add_heading(fields, _("Numbering"));
  hl_field_grid_add_text(fields, "prefix", _("Prefix"), sheet.prefix, NULL);
  hl_field_grid_add_choice(fields, "order", _("Order"), orders, sheet.numbering.row_first);
  hl_field_grid_add_text(fields, "separator", _("Separator"), sheet.numbering.separator, NULL);
  add_count_fields(fields, FALSE, &sheet.numbering.column);
  add_count_fields(fields, TRUE, &sheet.numbering.row);
  hl_field_grid_add_whole(fields, "slant", _("Oblique: gain every two lines"),
                          sheet.numbering.slant, -4, 4);
  hl_field_grid_add_whole(fields, "odd-step", _("Gain on every second line"),
                          sheet.numbering.odd_step, -4, 4);
  g_signal_connect(fields, "changed", G_CALLBACK(show_corner_labels), self);
  show_corner_labels(fields, self);
  hl_map_editor_ask(self, exists ? _("Edit Sheet") : _("Add Sheet"), fields,
                    &(HlMapEdit){apply_sheet,
                                 exists && hl_map_count_sheets(map) > 1 ? remove_sheet : NULL,
                                 .target = {index}});
}

static HlBlock
read_new_size(HlFieldGrid *fields, const HlGrid *grid)
{
  int left = hl_field_grid_get_int(fields, "left");
  int top = hl_field_grid_get_int(fields, "top");

  return (HlBlock){-left, -top, grid->columns + left + hl_field_grid_get_int(fields, "right"),
                   grid->rows + top + hl_field_grid_get_int(fields, "bottom")};
}

static void
show_new_size(HlFieldGrid *fields, HlMapEditor *self)
{
  HlBlock block = read_new_size(fields, &self->grid);
  g_autofree char *text = g_strdup_printf(
      _("Columns: %d. Rows: %d. A negative number cuts away. Every hex keeps its label."),
      block.columns, block.rows);

  hl_field_grid_remark(fields, text, FALSE);
}

static gboolean
apply_size(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  return replace_map(map, hl_map_resize(*map, read_new_size(fields, hl_map_get_grid(*map)), error));
}

void
hl_map_editor_resize(HlMapEditor *self)
{
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_whole(fields, "left", _("Add at the left"), 0, -HL_MAX_MAP_SIDE,
                          HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "right", _("Add at the right"), 0, -HL_MAX_MAP_SIDE,
                          HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "top", _("Add at the top"), 0, -HL_MAX_MAP_SIDE, HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "bottom", _("Add at the bottom"), 0, -HL_MAX_MAP_SIDE,
                          HL_MAX_MAP_SIDE);
  g_signal_connect(fields, "changed", G_CALLBACK(show_new_size), self);
  show_new_size(fields, self);
  hl_map_editor_ask(self, _("Resize Map"), fields, &(HlMapEdit){apply_size});
}

static gboolean
apply_about(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  HlMapAbout about = {hl_require_name(fields, error), hl_field_grid_get_text(fields, "note"),
                      hl_field_grid_get_text(fields, "credit")};

  if (about.name != NULL)
    hl_map_set_about(*map, &about);
  return about.name != NULL;
}

void
hl_map_editor_edit_about(HlMapEditor *self)
{
  const HlMapAbout *about = hl_map_get_about(hl_map_editor_get_map(self));
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_text(fields, "name", _("Name"), about->name, NULL);
  hl_field_grid_add_lines(fields, "note", _("What it is, and how far to trust it"), about->note);
  hl_field_grid_add_lines(fields, "credit", _("Whose data it was made from"), about->credit);
  hl_map_editor_ask(self, _("Name and Notes"), fields, &(HlMapEdit){apply_about});
}

/* The hexes named so far on the same sheet, with this one last. */
static GArray *
list_named_cells(HlMapEditor *self, HlNode hex, const char *label)
{
  const HlMap *map = hl_map_editor_get_map(self);
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(HlNamedCell));
  HlNamedCell latest = {hl_map_get_cell(map, hex), label};

  for (HlNode node = 0; node < hl_map_count_cells(map); node++) {
    HlNamedCell named = {hl_map_get_cell(map, node),
                         g_hash_table_lookup(self->named_hexes, GINT_TO_POINTER(node))};

    if (named.label != NULL && node != hex &&
        hl_map_sheet_of(map, named.cell) == hl_map_sheet_of(map, latest.cell))
      g_array_append_val(cells, named);
  }
  return g_array_append_val(cells, latest);
}

static void
show_named_hexes(HlMapEditor *self)
{
  HlOverlay *overlay = hl_overlay_new();
  GHashTableIter iter;
  gpointer node = NULL;
  gpointer label = NULL;

  g_hash_table_iter_init(&iter, self->named_hexes);
  while (g_hash_table_iter_next(&iter, &node, &label))
    hl_overlay_add_pin(
        overlay, hl_map_get_centre(hl_map_editor_get_map(self), GPOINTER_TO_INT(node)), label);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_TOOL, overlay);
}

static gboolean
accept_label(HlFieldGrid *fields, gpointer data, GError **error)
{
  HlMapEditor *self = data;
  HlNode hex = self->inspected;
  const char *label = hl_require_name(fields, error);
  gboolean certain = FALSE;

  if (label == NULL)
    return FALSE;

  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(self));
  g_autoptr(GArray) cells = list_named_cells(self, hex, label);
  if (cells->len >= HEXES_TO_NAME &&
      (!hl_map_infer_numbering(map, hl_map_sheet_of(map, hl_map_get_cell(map, hex)),
                               &g_array_index(cells, HlNamedCell, 0), cells->len, &certain,
                               error) ||
       !hl_map_document_try_replace(self->document, map, _("Number Hexes"), error)))
    return FALSE;
  g_hash_table_insert(self->named_hexes, GINT_TO_POINTER(hex), g_strdup(label));
  show_named_hexes(self);
  if (cells->len < HEXES_TO_NAME)
    hl_toast(GTK_WIDGET(self), _("Now name a hex in another column and row"));
  else
    hl_toast(GTK_WIDGET(self), "%s",
             certain ? _("The sheet is numbered")
                     : _("Another numbering fits too: name one more hex"));
  return TRUE;
}

void
hl_map_editor_name_hex(HlMapEditor *self, HlNode hex)
{
  const HlMap *map = hl_map_editor_get_map(self);

  if (hl_map_sheet_of(map, hl_map_get_cell(map, hex)) < 0) {
    hl_toast_with_button(GTK_WIDGET(self), _("This hex lies on no sheet"), _("Add Sheet"),
                         "win.add-sheet");
    return;
  }

  HlFieldGrid *fields = hl_field_grid_new();
  hl_map_editor_inspect(self, hex);
  hl_field_grid_add_text(fields, "name", _("Printed label"),
                         g_hash_table_lookup(self->named_hexes, GINT_TO_POINTER(hex)),
                         _("Such as 2134, B0712 or KK25"));
  hl_field_grid_present(fields, GTK_WIDGET(self), _("Name This Hex"), _("_Apply"), accept_label,
                        self);
}
