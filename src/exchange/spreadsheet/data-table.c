/* The grid of text behind every spreadsheet. */
#include <glib/gi18n.h>

#include "exchange/spreadsheet/workbook.h"

#define TEXT_BLOCK_BYTES 65536
#define LETTERS 26

typedef struct {
  guint first_cell;
  guint n_cells;
  guint number;
  guint n_fields;
} Row;

struct HlDataTable {
  char *file;
  char *sheet;
  GStringChunk *texts;
  GPtrArray *cells;
  GHashTable *formulas; /* a set of those, by address */
  GArray *rows;         /* of Row */
  guint n_columns;
  guint first_column; /* of its sheet, if it is a part of one */
};

HlDataTable *
hl_data_table_new(const char *file, const char *sheet)
{
  HlDataTable *self = g_new0(HlDataTable, 1);

  self->file = g_strdup(file);
  self->sheet = g_strdup(sheet);
  self->texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
  self->cells = g_ptr_array_new();
  self->formulas = g_hash_table_new(NULL, NULL);
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  return self;
}

void
hl_data_table_free(HlDataTable *self)
{
  g_free(self->file);
  g_free(self->sheet);
  g_string_chunk_free(self->texts);
  g_ptr_array_unref(self->cells);
  g_hash_table_unref(self->formulas);
  g_array_unref(self->rows);
  g_free(self);
}

void
hl_data_table_add_row(HlDataTable *self, guint number)
{
  guint last = self->rows->len > 0 ? hl_data_table_get_row_number(self, self->rows->len - 1) : 0;
  Row row = {.first_cell = self->cells->len, .number = number > 0 ? number : last + 1};

  g_array_append_val(self->rows, row);
}

void
hl_data_table_add_cell(HlDataTable *self, const char *text)
{
  Row *row = &g_array_index(self->rows, Row, self->rows->len - 1);
  gboolean is_empty = text == NULL || *text == '\0';

  g_ptr_array_add(self->cells, is_empty ? NULL : g_string_chunk_insert(self->texts, text));
  row->n_cells++;
  self->n_columns = MAX(self->n_columns, row->n_cells);
}

void
hl_data_table_mark_formula(HlDataTable *self)
{
  g_hash_table_add(self->formulas, self->cells->pdata[self->cells->len - 1]);
}

gboolean
hl_data_table_is_formula(const HlDataTable *self, guint row, guint column)
{
  const char *text = hl_data_table_get(self, row, column);

  return *text == '=' && g_hash_table_contains(self->formulas, text);
}

void
hl_data_table_set_fields(HlDataTable *self, guint count)
{
  g_array_index(self->rows, Row, self->rows->len - 1).n_fields = count;
}

guint
hl_data_table_count_fields(const HlDataTable *self, guint row)
{
  return g_array_index(self->rows, Row, row).n_fields;
}

void
hl_data_table_copy_cell(HlDataTable *self, guint from_row, guint to_row, guint column)
{
  const char *text = hl_data_table_get(self, from_row, column);
  Row *row = &g_array_index(self->rows, Row, to_row);

  /* A row's cells lie together, so it moves to where it can grow. */
  if (column >= row->n_cells) {
    guint first = self->cells->len;

    g_ptr_array_set_size(self->cells, (int)(first + self->n_columns));
    memcpy(self->cells->pdata + first, self->cells->pdata + row->first_cell,
           row->n_cells * sizeof(gpointer));
    *row = (Row){first, self->n_columns, row->number, row->n_fields};
  }
  self->cells->pdata[row->first_cell + column] = (gpointer)text;
}

HlDataTable *
hl_data_table_copy_part(const HlDataTable *self, HlBlock part, const char *sheet)
{
  HlDataTable *copy = hl_data_table_new(self->file, sheet);

  copy->first_column = self->first_column + part.column;
  for (int row = part.row; row < part.row + part.rows; row++) {
    int length = MIN(part.columns, (int)hl_data_table_count_cells(self, row) - part.column);

    while (length > 0 && *hl_data_table_get(self, row, part.column + length - 1) == '\0')
      length--;
    if (length <= 0)
      continue;
    hl_data_table_add_row(copy, hl_data_table_get_row_number(self, row));
    hl_data_table_set_fields(copy,
                             MAX((int)hl_data_table_count_fields(self, row) - part.column, 0));
    for (int i = 0; i < length; i++) {
      hl_data_table_add_cell(copy, hl_data_table_get(self, row, part.column + i));
      if (hl_data_table_is_formula(self, row, part.column + i))
        hl_data_table_mark_formula(copy);
    }
  }
  return copy;
}

const char *
hl_data_table_get_file(const HlDataTable *self)
{
  return self->file;
}

const char *
hl_data_table_get_sheet(const HlDataTable *self)
{
  return self->sheet;
}

guint
hl_data_table_count_rows(const HlDataTable *self)
{
  return self->rows->len;
}

guint
hl_data_table_count_columns(const HlDataTable *self)
{
  return self->n_columns;
}

const char *
hl_data_table_get(const HlDataTable *self, guint row, guint column)
{
  if (row >= self->rows->len)
    return "";
  const Row *cells = &g_array_index(self->rows, Row, row);
  const char *text =
      column < cells->n_cells ? self->cells->pdata[cells->first_cell + column] : NULL;
  return text != NULL ? text : "";
}

guint
hl_data_table_count_cells(const HlDataTable *self, guint row)
{
  return row < self->rows->len ? g_array_index(self->rows, Row, row).n_cells : 0;
}

guint
hl_data_table_get_row_number(const HlDataTable *self, guint row)
{
  return g_array_index(self->rows, Row, row).number;
}

char *
hl_data_table_name_column(guint column)
{
  GString *letters = g_string_new(NULL);

  for (guint left = column + 1; left > 0; left = (left - 1) / LETTERS)
    g_string_prepend_c(letters, (char)('A' + (left - 1) % LETTERS));
  return g_string_free(letters, FALSE);
}

char *
hl_data_table_describe(const HlDataTable *self, guint row, int column)
{
  GString *place = g_string_new(self->file);

  if (self->sheet != NULL)
    g_string_append_printf(place, _(", sheet %s"), self->sheet);
  g_string_append_printf(place, _(", row %u"), hl_data_table_get_row_number(self, row));
  if (column >= 0) {
    g_autofree char *letters = hl_data_table_name_column(self->first_column + (guint)column);

    g_string_append_printf(place, _(", column %s"), letters);
  }
  return g_string_free(place, FALSE);
}

int
hl_data_table_find_row(const HlDataTable *self, guint number)
{
  guint low = 0;

  for (guint high = self->rows->len; low < high;) {
    guint middle = (low + high) / 2;

    if (hl_data_table_get_row_number(self, middle) <= number)
      low = middle + 1;
    else
      high = middle;
  }
  return (int)low - 1;
}
