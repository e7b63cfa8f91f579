/* Reading OpenDocument spreadsheets. */

#include "base/bounds.h"
#include "exchange/spreadsheet/workbook-reading.h"
#include "exchange/spreadsheet/xml-stream.h"

typedef struct {
  guint first_row;
  guint last_row;
  guint column;
} Merge;

/* Blank rows and cells repeat a million times at a sheet's edge, so only the filled are kept. */
typedef struct {
  HlCellSink *sink;
  guint row;
  guint row_repeats;
  guint column;
  guint column_repeats;
  GPtrArray *cells; /* of the row so far, NULL where empty */
  char *stored;     /* the cell's number, date or truth; NULL for text */
  gboolean is_number;
  char *formula;                                 /* the cell's, if it has no type of result */
  gboolean is_formula[HL_MAX_TABLE_COLUMNS + 1]; /* for each of `cells` */
  GArray *merges;                                /* of the sheet so far */
  GString *shown;
  guint paragraphs;
  gboolean in_paragraph;
  guint comment_depth;
} Reader;

static gboolean
is_cell(const char *name)
{
  return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

static guint
advance(guint position, guint count)
{
  return (guint)MIN((guint64)position + count, G_MAXINT);
}

static void
start_cell(Reader *self, const HlXmlAttributes *attributes)
{
  g_autofree char *number = hl_xml_attributes_dup(attributes, "value");
  g_autofree char *type = hl_xml_attributes_dup(attributes, "value-type");

  g_free(self->stored);
  self->is_number = number != NULL;
  self->stored = number != NULL ? hl_cell_format_number(number)
                                : hl_xml_attributes_dup(attributes, "date-value");
  if (self->stored == NULL)
    self->stored = hl_xml_attributes_dup(attributes, "boolean-value");
  g_free(self->formula);
  self->formula = type == NULL ? hl_xml_attributes_dup(attributes, "formula") : NULL;
  self->column_repeats = hl_xml_attributes_get_count(attributes, "number-columns-repeated", 1);
  self->paragraphs = 0;
  g_string_truncate(self->shown, 0);

  guint rows = hl_xml_attributes_get_count(attributes, "number-rows-spanned", 1);
  if (rows > 1)
    g_array_append_vals(self->merges,
                        &(Merge){self->row, advance(self->row, rows - 1), self->column}, 1);
}

static void
collect_text(gpointer data, const char *text, gsize length)
{
  Reader *self = data;

  if (self->in_paragraph && self->comment_depth == 0 && self->shown->len <= HL_MAX_TEXT_BYTES)
    g_string_append_len(self->shown, text, (gssize)length);
}

static gboolean
start_element(gpointer data, const char *name, const HlXmlAttributes *attributes, GError **error)
{
  Reader *self = data;

  if (self->comment_depth > 0 || g_str_equal(name, "annotation") || g_str_equal(name, "frame")) {
    self->comment_depth++;
  } else if (is_cell(name)) {
    start_cell(self, attributes);
  } else if (g_str_equal(name, "p")) {
    self->in_paragraph = TRUE;
    if (self->paragraphs++ > 0)
      collect_text(self, "\n", 1);
  } else if (g_str_equal(name, "s") || g_str_equal(name, "tab")) {
    collect_text(self, " ", 1);
  } else if (g_str_equal(name, "line-break")) {
    collect_text(self, "\n", 1);
  } else if (g_str_equal(name, "table-row")) {
    self->row_repeats = hl_xml_attributes_get_count(attributes, "number-rows-repeated", 1);
    self->column = 0;
    g_ptr_array_set_size(self->cells, 0);
  } else if (g_str_equal(name, "table")) {
    g_autofree char *sheet = hl_xml_attributes_dup(attributes, "name");

    self->row = 1;
    return hl_cell_sink_begin_sheet(self->sink, sheet, error);
  }
  return TRUE;
}

/* A formula's truth may be stored as the number 1 or 0, and only shown as a word. */
static const char *
read_truth(const char *shown)
{
  if (g_str_equal(shown, "TRUE") || g_str_equal(shown, "WAHR"))
    return "true";
  return g_str_equal(shown, "FALSE") || g_str_equal(shown, "FALSCH") ? "false" : NULL;
}

static void
end_cell(Reader *self)
{
  g_autofree char *number =
      self->is_number ? g_strdelimit(g_strdup(self->shown->str), ",", '.') : NULL;
  const char *truth = self->is_number ? read_truth(self->shown->str) : NULL;
  const char *text = self->stored != NULL ? self->stored : self->shown->str;
  /* A result, even an empty one, is shown in a paragraph. */
  const char *formula = self->formula != NULL && self->stored == NULL && self->paragraphs == 0
                            ? strchr(self->formula, '=')
                            : NULL;
  guint end = advance(self->column, self->column_repeats);

  if (formula != NULL)
    text = formula;
  else if (truth != NULL)
    text = truth;
  else if (number != NULL && self->stored != NULL && hl_cell_is_padded(self->stored, number))
    text = number;
  /* One column past the limit is kept, for the sink to refuse. */
  for (guint column = self->column; *text != '\0' && column < end; column++) {
    g_ptr_array_set_size(self->cells, (int)MIN(column, HL_MAX_TABLE_COLUMNS));
    self->is_formula[self->cells->len] = formula != NULL;
    g_ptr_array_add(self->cells, g_strdup(text));
    if (column >= HL_MAX_TABLE_COLUMNS)
      break;
  }
  self->column = end;
}

static gboolean
end_row(Reader *self, GError **error)
{
  guint first = self->row;

  self->row = advance(first, self->row_repeats);
  for (guint row = first; self->sink->table != NULL && row < self->row; row++) {
    for (guint column = 0; column < self->cells->len; column++)
      if (self->cells->pdata[column] != NULL &&
          !(self->is_formula[column] ? hl_cell_sink_put_formula : hl_cell_sink_put)(
              self->sink, row, column, self->cells->pdata[column], error))
        return FALSE;
    if (self->sink->row != row)
      break;
  }
  return TRUE;
}

static gboolean
end_sheet(Reader *self, GError **error)
{
  for (guint i = 0; self->sink->table != NULL && i < self->merges->len; i++) {
    Merge merge = g_array_index(self->merges, Merge, i);

    if (!hl_cell_sink_merge(self->sink, merge.first_row, merge.last_row, merge.column, error))
      return FALSE;
  }
  g_array_set_size(self->merges, 0);
  hl_cell_sink_end_sheet(self->sink);
  return TRUE;
}

static gboolean
end_element(gpointer data, const char *name, GError **error)
{
  Reader *self = data;

  if (self->comment_depth > 0)
    self->comment_depth--;
  else if (g_str_equal(name, "p"))
    self->in_paragraph = FALSE;
  else if (is_cell(name))
    end_cell(self);
  else if (g_str_equal(name, "table-row"))
    return end_row(self, error);
  else if (g_str_equal(name, "table"))
    return end_sheet(self, error);
  return TRUE;
}

gboolean
hl_ods_read(HlCellSink *sink, HlZip *zip, GError **error)
{
  static const HlXmlEvents events = {start_element, end_element, collect_text};
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) shown = g_string_new(NULL);
  g_autoptr(GArray) merges = g_array_new(FALSE, FALSE, sizeof(Merge));
  Reader reader = {.sink = sink, .cells = cells, .merges = merges, .shown = shown};
  gboolean was_read = hl_xml_stream_member(zip, sink->file, "content.xml", &events, &reader, error);

  g_free(reader.stored);
  g_free(reader.formula);
  return was_read;
}
