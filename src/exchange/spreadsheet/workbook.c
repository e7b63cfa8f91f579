/* Telling a spreadsheet's format, and gathering its cells. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"
#include "base/text.h"
#include "exchange/spreadsheet/workbook-reading.h"

#define MOST_TEXT_BYTES (2 * HL_MAX_DOCUMENT_BYTES)

static gboolean
is_padding(gunichar letter)
{
  const gunichar zero_width_space = 0x200b;
  const gunichar byte_order_mark = 0xfeff;

  return g_unichar_isspace(letter) || letter == zero_width_space || letter == byte_order_mark;
}

static const char *
trim(GString *scratch, const char *text)
{
  while (*text != '\0' && is_padding(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  const char *end = text + strlen(text);
  while (end > text && is_padding(g_utf8_get_char(g_utf8_prev_char(end))))
    end = g_utf8_prev_char(end);
  g_string_truncate(scratch, 0);
  g_string_append_len(scratch, text, end - text);
  if (strstr(scratch->str, "\u00a0") != NULL)
    g_string_replace(scratch, "\u00a0", " ", 0);
  return scratch->str;
}

void
hl_cell_sink_end_sheet(HlCellSink *self)
{
  if (self->table != NULL && hl_data_table_count_rows(self->table) == 0)
    g_ptr_array_remove(self->workbook->tables, self->table);
  self->table = NULL;
}

gboolean
hl_cell_sink_begin_sheet(HlCellSink *self, const char *name, GError **error)
{
  hl_cell_sink_end_sheet(self);
  if (self->workbook->tables->len >= HL_MAX_TABLE_SHEETS)
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: there are more than %d sheets"), self->file,
                   HL_MAX_TABLE_SHEETS);
  self->table = hl_data_table_new(self->file, name);
  self->row = 0;
  g_ptr_array_add(self->workbook->tables, self->table);
  return TRUE;
}

gboolean
hl_cell_sink_put(HlCellSink *self, guint row, guint column, const char *text, GError **error)
{
  if (*text == '\0' || *(text = trim(self->scratch, text)) == '\0')
    return TRUE;
  if (row != self->row) {
    hl_data_table_add_row(self->table, row);
    self->row = row;
    self->next_column = 0;
  }
  if (column < self->next_column)
    return hl_fail(error, HL_ERROR_BAD_FILE, _("%s, row %u: the cells are out of order"),
                   self->file, row);
  if (column >= HL_MAX_TABLE_COLUMNS)
    return hl_fail(error, HL_ERROR_LIMIT, _("%s, row %u: there are more than %d columns"),
                   self->file, row, HL_MAX_TABLE_COLUMNS);
  self->cells += column + 1 - self->next_column;
  self->bytes += self->scratch->len;
  if (self->cells > HL_MAX_TABLE_CELLS || self->bytes > MOST_TEXT_BYTES ||
      self->scratch->len > HL_MAX_TEXT_BYTES)
    return hl_fail(error, HL_ERROR_LIMIT, _("%s, row %u: the table is too large"), self->file, row);
  for (; self->next_column < column; self->next_column++)
    hl_data_table_add_cell(self->table, NULL);
  hl_data_table_add_cell(self->table, text);
  self->next_column++;
  return TRUE;
}

gboolean
hl_cell_sink_put_formula(HlCellSink *self, guint row, guint column, const char *formula,
                         GError **error)
{
  if (!hl_cell_sink_put(self, row, column, formula, error))
    return FALSE;
  hl_data_table_mark_formula(self->table);
  return TRUE;
}

gboolean
hl_cell_sink_merge(HlCellSink *self, guint first_row, guint last_row, guint column, GError **error)
{
  HlDataTable *table = self->table;
  int first = hl_data_table_find_row(table, first_row);
  int last = hl_data_table_find_row(table, last_row);

  if (first < 0 || hl_data_table_get_row_number(table, first) != first_row ||
      *hl_data_table_get(table, first, column) == '\0')
    return TRUE;
  for (int row = first + 1; row <= last; row++) {
    self->merged_cells += hl_data_table_count_columns(table);
    self->bytes += strlen(hl_data_table_get(table, first, column));
    if (self->merged_cells > (gsize)2 * HL_MAX_TABLE_CELLS || self->bytes > MOST_TEXT_BYTES)
      return hl_fail(error, HL_ERROR_LIMIT, _("%s, row %u: the table is too large"), self->file,
                     first_row);
    if (*hl_data_table_get(table, row, column) == '\0')
      hl_data_table_copy_cell(table, first, row, column);
  }
  return TRUE;
}

char *
hl_cell_format_number(const char *stored)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  char *end = NULL;
  double number = g_ascii_strtod(stored, &end);

  if (end == stored || *end != '\0' || !isfinite(number))
    return g_strdup(stored);
  return g_strdup(g_ascii_formatd(text, sizeof text, "%.15g", number));
}

gboolean
hl_cell_is_padded(const char *stored, const char *shown)
{
  const char *point = strchr(shown, '.');
  char *end = NULL;
  double number = g_ascii_strtod(shown, &end);

  if (!g_ascii_isdigit(*shown) || shown[strspn(shown, "0123456789.")] != '\0' || *end != '\0' ||
      number != g_ascii_strtod(stored, NULL))
    return FALSE;
  if (shown[0] == '0' && g_ascii_isdigit(shown[1]))
    return TRUE;
  /* 4.00 is only a number, and 1.500 would read as thousands. */
  return point != NULL && number != floor(number) && strlen(point) != strlen(".500");
}

HlWorkbook *
hl_workbook_new(void)
{
  HlWorkbook *self = g_new0(HlWorkbook, 1);

  self->tables = g_ptr_array_new_with_free_func((GDestroyNotify)hl_data_table_free);
  return self;
}

void
hl_workbook_free(HlWorkbook *self)
{
  g_ptr_array_unref(self->tables);
  g_free(self);
}

static HlCellSink
begin_reading(const char *file)
{
  return (HlCellSink){.workbook = hl_workbook_new(), .file = file, .scratch = g_string_new(NULL)};
}

static HlWorkbook *
finish_reading(HlCellSink *sink, gboolean was_read, GError **error)
{
  g_autoptr(HlWorkbook) workbook = sink->workbook;

  hl_cell_sink_end_sheet(sink);
  g_string_free(sink->scratch, TRUE);
  if (was_read && workbook->tables->len == 0)
    was_read = hl_fail(error, HL_ERROR_BAD_FILE, _("%s: there are no rows"), sink->file);
  return was_read ? g_steal_pointer(&workbook) : NULL;
}

static gboolean
starts_with(GBytes *bytes, const char *magic)
{
  return g_bytes_get_size(bytes) >= strlen(magic) &&
         memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

static gboolean
read_zipped(HlCellSink *sink, GBytes *bytes, GError **error)
{
  g_autoptr(HlZip) zip = hl_zip_open(bytes, sink->file, error);

  if (zip == NULL)
    return FALSE;
  hl_zip_set_budget(zip, HL_MAX_WORKBOOK_BYTES);
  if (hl_zip_contains(zip, "xl/workbook.xml"))
    return hl_xlsx_read(sink, zip, error);
  if (hl_zip_contains(zip, "content.xml"))
    return hl_ods_read(sink, zip, error);
  return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: this archive is not an xlsx or ods spreadsheet"),
                 sink->file);
}

static gboolean
read_any(HlCellSink *sink, GBytes *bytes, const char *encoding, GError **error)
{
  if (hl_zip_sniff(bytes))
    return read_zipped(sink, bytes, error);
  if (starts_with(bytes, "\xd0\xcf\x11\xe0"))
    return hl_fail(error, HL_ERROR_BAD_FILE,
                   _("%s: this is an old or password-protected Excel file; save it as xlsx or CSV"),
                   sink->file);
  if (starts_with(bytes, "%PDF-") || starts_with(bytes, "<?xml"))
    return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: this is not a CSV, TSV, xlsx or ods file"),
                   sink->file);

  g_autofree char *text =
      hl_delimited_decode(bytes, sink->file, encoding, &sink->workbook->encoding, error);
  return text != NULL && hl_delimited_read(sink, text, 0, error);
}

HlWorkbook *
hl_workbook_parse(GBytes *bytes, const char *file, const char *encoding, GError **error)
{
  HlCellSink sink = begin_reading(file);

  return finish_reading(&sink, read_any(&sink, bytes, encoding, error), error);
}

HlWorkbook *
hl_workbook_load(const char *path, const char *encoding, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);

  return bytes != NULL ? hl_workbook_parse(bytes, path, encoding, error) : NULL;
}

HlWorkbook *
hl_workbook_parse_pasted(const char *text, GError **error)
{
  HlCellSink sink = begin_reading(_("Clipboard"));
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autofree char *lines =
      hl_delimited_decode(bytes, sink.file, NULL, &sink.workbook->encoding, error);
  char separator = strchr(text, '\t') != NULL ? '\t' : 0;

  return finish_reading(&sink, lines != NULL && hl_delimited_read(&sink, lines, separator, error),
                        error);
}

static int
find_sheet(const HlWorkbook *self, const char *sheet)
{
  gint64 number = 0;

  for (guint i = 0; i < self->tables->len; i++) {
    const char *name = hl_data_table_get_sheet(self->tables->pdata[i]);

    if (name != NULL && hl_text_equal_folded(name, sheet))
      return (int)i;
  }
  if (hl_text_parse_int(sheet, &number) && number >= 1 && number <= self->tables->len)
    return (int)number - 1;
  return -1;
}

static gboolean
refuse_sheet(const HlWorkbook *self, const char *sheet, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < self->tables->len; i++) {
    const char *name = hl_data_table_get_sheet(self->tables->pdata[i]);

    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name != NULL ? name : "1");
  }
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s has no sheet “%s”; it has %s"),
                 hl_data_table_get_file(self->tables->pdata[0]), sheet, names->str);
}

gboolean
hl_workbook_choose_sheets(HlWorkbook *self, const char *const *sheets, GError **error)
{
  g_autofree gboolean *chosen = g_new0(gboolean, self->tables->len);

  for (; *sheets != NULL; sheets++) {
    int index = find_sheet(self, *sheets);

    if (index < 0)
      return refuse_sheet(self, *sheets, error);
    chosen[index] = TRUE;
  }
  for (guint i = self->tables->len; i-- > 0;)
    if (!chosen[i])
      g_ptr_array_remove_index(self->tables, i);
  return TRUE;
}
