/* Writing a table as CSV, TSV or xlsx. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <xlsxwriter.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"
#include "exchange/spreadsheet/workbook-reading.h"

#define NARROWEST_COLUMN 6
#define WIDEST_COLUMN 50

static gboolean
has_extension(const char *path, const char *extension)
{
  const char *dot = strrchr(path, '.');

  return dot != NULL && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

gboolean
hl_data_table_can_save(const char *path)
{
  return has_extension(path, "csv") || has_extension(path, "tsv") || has_extension(path, "xlsx");
}

static void
append_cell(GString *out, const char *text, char separator)
{
  gboolean is_padded_number = text[0] == '0' && g_ascii_isdigit(text[1]);
  gboolean quoted = separator == '\t' ? strpbrk(text, "\"\t\r\n") != NULL
                                      : strpbrk(text, "\",;\t\r\n") != NULL || is_padded_number;

  if (quoted)
    g_string_append_c(out, '"');
  if (hl_cell_needs_guard(text))
    g_string_append_c(out, '\'');
  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '"')
      g_string_append_c(out, '"');
    g_string_append_c(out, *at);
  }
  if (quoted)
    g_string_append_c(out, '"');
}

static char *
to_delimited(const HlDataTable *self, const char *start, char separator, const char *line_break)
{
  GString *out = g_string_new(start);

  for (guint row = 0; row < hl_data_table_count_rows(self); row++) {
    for (guint column = 0; column < hl_data_table_count_columns(self); column++) {
      if (column > 0)
        g_string_append_c(out, separator);
      append_cell(out, hl_data_table_get(self, row, column), separator);
    }
    g_string_append(out, line_break);
  }
  return g_string_free(out, FALSE);
}

char *
hl_data_table_to_text(const HlDataTable *self)
{
  return to_delimited(self, NULL, '\t', "\n");
}

/* Only text that a number would give back exactly: not 0101, 1.50 or +3. */
static gboolean
is_plain_number(const char *text)
{
  if (text[strspn(text, "-0123456789.")] != '\0')
    return FALSE;
  char shown[G_ASCII_DTOSTR_BUF_SIZE];
  return g_str_equal(g_ascii_formatd(shown, sizeof shown, "%.15g", g_ascii_strtod(text, NULL)),
                     text);
}

/* A column is all numbers or all text, so that hex 1203 sorts beside hex 0101. */
static gboolean
measure_column(const HlDataTable *self, guint column, glong *width)
{
  gboolean is_numeric = TRUE;

  for (guint row = 0; row < hl_data_table_count_rows(self); row++) {
    const char *text = hl_data_table_get(self, row, column);
    glong length = g_utf8_strlen(text, -1);

    *width = MAX(*width, length);
    is_numeric = is_numeric && (row == 0 || *text == '\0' || is_plain_number(text));
  }
  return is_numeric;
}

static lxw_error
write_column(const HlDataTable *self, guint column, lxw_worksheet *sheet, lxw_format *heading,
             lxw_format *as_text)
{
  glong width = NARROWEST_COLUMN;
  gboolean is_numeric = measure_column(self, column, &width);
  lxw_error status = worksheet_set_column(
      sheet, column, column, (double)MIN(width + 2, WIDEST_COLUMN), is_numeric ? NULL : as_text);

  for (guint row = 0; status == LXW_NO_ERROR && row < hl_data_table_count_rows(self); row++) {
    const char *text = hl_data_table_get(self, row, column);

    if (*text != '\0' && row > 0 && is_numeric)
      status = worksheet_write_number(sheet, row, column, g_ascii_strtod(text, NULL), NULL);
    else if (*text != '\0')
      status = worksheet_write_string(sheet, row, column, text, row == 0 ? heading : as_text);
  }
  return status;
}

static lxw_error
write_xlsx(const HlDataTable *self, const char *path)
{
  lxw_workbook *workbook = workbook_new(path);
  const char *name = hl_data_table_get_sheet(self);

  if (workbook == NULL)
    return LXW_ERROR_CREATING_XLSX_FILE;
  if (name != NULL &&
      (*name == '\0' || workbook_validate_sheet_name(workbook, name) != LXW_NO_ERROR))
    name = NULL;
  lxw_worksheet *sheet = workbook_add_worksheet(workbook, name);
  lxw_format *heading = workbook_add_format(workbook);
  lxw_format *as_text = workbook_add_format(workbook);
  lxw_error status = LXW_NO_ERROR;

  format_set_bold(heading);
  format_set_num_format(as_text, "@");
  worksheet_freeze_panes(sheet, 1, 0);
  for (guint column = 0; status == LXW_NO_ERROR && column < hl_data_table_count_columns(self);
       column++)
    status = write_column(self, column, sheet, heading, as_text);
  lxw_error closing = workbook_close(workbook);
  return status != LXW_NO_ERROR ? status : closing;
}

/* The library writes only to a path, and not atomically. */
static GBytes *
to_xlsx(const HlDataTable *self, GError **error)
{
  g_autofree char *scratch = NULL;
  int descriptor = g_file_open_tmp("hexledger-XXXXXX.xlsx", &scratch, error);
  GBytes *bytes = NULL;

  if (descriptor < 0)
    return NULL;
  g_close(descriptor, NULL);
  lxw_error status = write_xlsx(self, scratch);
  if (status == LXW_NO_ERROR)
    bytes = hl_file_read(scratch, HL_MAX_UNPACKED_BYTES, error);
  else
    hl_fail(error, HL_ERROR_STORAGE, _("the workbook could not be made: %s"), lxw_strerror(status));
  g_unlink(scratch);
  return bytes;
}

static GBytes *
encode(const HlDataTable *self, const char *path, GError **error)
{
  if (has_extension(path, "xlsx"))
    return to_xlsx(self, error);

  /* Without the byte order mark, Excel reads UTF-8 as Windows-1252. */
  char *text = to_delimited(self, "\ufeff", has_extension(path, "tsv") ? '\t' : ',', "\r\n");
  return g_bytes_new_take(text, strlen(text));
}

gboolean
hl_data_table_save(const HlDataTable *self, const char *path, GCancellable *cancellable,
                   GError **error)
{
  if (!hl_data_table_can_save(path))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: a table is saved as .csv, .tsv or .xlsx"),
                   path);

  g_autoptr(GBytes) bytes = encode(self, path, error);

  return bytes != NULL && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
         hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
