/* Reading Excel workbooks. A formula gives the result that was saved with it. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/text.h"
#include "exchange/spreadsheet/workbook-reading.h"
#include "exchange/spreadsheet/xml-stream.h"

#define FIRST_SERIAL (-693593) /* 0001-01-01 */
#define LAST_SERIAL 2958465    /* 9999-12-31 */
#define MINUTES_A_DAY 1440

/* What a number format changes about a cell's meaning. */
typedef struct {
  gboolean is_date;
  gboolean is_time;
  guint digits;   /* the format 0000 shows 101 as 0101 */
  guint decimals; /* and 0.00 shows 12.1 as 12.10 */
} Style;

typedef struct {
  HlCellSink *sink;
  GHashTable *parts;   /* relationship id -> member */
  GPtrArray *sheets;   /* name and relationship id in turn */
  GHashTable *formats; /* number format id -> its code */
  GArray *styles;      /* of Style */
  GPtrArray *strings;
  gboolean dates_from_1904;

  gboolean in_cell_styles;
  gboolean in_phonetics;
  gboolean collecting;
  gboolean has_merged; /* so the sheet takes no more cells */
  GString *text;
  GString *formula; /* of the cell, from its "="; or empty */
  gboolean in_formula;
  gboolean has_value; /* even an empty one */
  guint row;
  guint column;
  guint style;
  char *type;
} Reader;

static gboolean
start_relationship(gpointer data, const char *name, const HlXmlAttributes *attributes,
                   GError **error)
{
  Reader *self = data;
  g_autofree char *id = hl_xml_attributes_dup(attributes, "Id");
  g_autofree char *target = hl_xml_attributes_dup(attributes, "Target");

  if (id != NULL && target != NULL)
    g_hash_table_replace(self->parts, g_steal_pointer(&id),
                         *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL));
  return TRUE;
}

static gboolean
start_in_workbook(gpointer data, const char *name, const HlXmlAttributes *attributes,
                  GError **error)
{
  Reader *self = data;

  if (g_str_equal(name, "sheet")) {
    g_ptr_array_add(self->sheets, hl_xml_attributes_dup(attributes, "name"));
    g_ptr_array_add(self->sheets, hl_xml_attributes_dup(attributes, "id"));
  } else if (g_str_equal(name, "workbookPr")) {
    g_autofree char *flag = hl_xml_attributes_dup(attributes, "date1904");

    self->dates_from_1904 |= g_strcmp0(flag, "1") == 0 || g_strcmp0(flag, "true") == 0;
  }
  return self->sheets->len <= 2 * HL_MAX_TABLE_SHEETS ||
         hl_fail(error, HL_ERROR_LIMIT, _("%s: there are more than %d sheets"), self->sink->file,
                 HL_MAX_TABLE_SHEETS);
}

static gboolean
code_shows(const char *code, const char *letters)
{
  for (const char *at = code; *at != '\0'; at++) {
    if (*at == '"' || *at == '[')
      at = strchr(at + 1, *at == '"' ? '"' : ']');
    else if (*at == '\\' && at[1] != '\0')
      at++;
    else if (strchr(letters, *at) != NULL)
      return TRUE;
    if (at == NULL)
      break;
  }
  return FALSE;
}

static Style
style_of_format(const Reader *self, guint id)
{
  const guint most_digits = 15;
  const char *code = g_hash_table_lookup(self->formats, GUINT_TO_POINTER(id));

  if (code == NULL && id == 2)
    code = "0.00";
  /* The built-in date and time formats, western and east Asian. */
  if (code == NULL)
    return (Style){.is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) ||
                              id == 36 || (id >= 50 && id <= 58),
                   .is_time = (id >= 18 && id <= 21) || id == 46};

  gsize digits = strspn(code, "0");
  gsize decimals = code[digits] == '.' ? strspn(code + digits + 1, "0") : 0;
  if (code[digits + (decimals > 0) + decimals] == '\0')
    return (Style){.digits = MIN(digits, most_digits), .decimals = MIN(decimals, most_digits)};
  return (Style){code_shows(code, "dDyY"), code_shows(code, "hH:")};
}

static gboolean
start_in_styles(gpointer data, const char *name, const HlXmlAttributes *attributes, GError **error)
{
  Reader *self = data;
  guint format = hl_xml_attributes_get_count(attributes, "numFmtId", 0);

  if (g_str_equal(name, "numFmt")) {
    g_hash_table_replace(self->formats, GUINT_TO_POINTER(format),
                         hl_xml_attributes_dup(attributes, "formatCode"));
  } else if (g_str_equal(name, "xf") && self->in_cell_styles) {
    Style style = style_of_format(self, format);

    g_array_append_val(self->styles, style);
  } else if (g_str_has_suffix(name, "Xfs")) {
    self->in_cell_styles = g_str_equal(name, "cellXfs");
  }
  return TRUE;
}

/* "AB12" gives column 27. */
static guint
column_of_reference(const char *reference)
{
  guint column = 0;

  for (; g_ascii_isupper(*reference) && column <= G_MAXUINT16; reference++)
    column = column * 26 + (guint)(*reference - 'A') + 1;
  return MAX(column, 1) - 1;
}

static void
start_cell(Reader *self, const HlXmlAttributes *attributes)
{
  g_autofree char *reference = hl_xml_attributes_dup(attributes, "r");

  if (reference != NULL)
    self->column = column_of_reference(reference);
  self->style = hl_xml_attributes_get_count(attributes, "s", 0);
  g_free(self->type);
  self->type = hl_xml_attributes_dup(attributes, "t");
  self->has_value = FALSE;
  g_string_truncate(self->formula, 0);
  g_string_truncate(self->text, 0);
}

static guint
row_of_reference(const char *reference)
{
  return (guint)MIN(g_ascii_strtoull(reference + strcspn(reference, "0123456789"), NULL, 10),
                    G_MAXINT);
}

/* Ranges such as "A4:A6" follow the sheet's cells. */
static gboolean
merge_cells(Reader *self, const HlXmlAttributes *attributes, GError **error)
{
  g_autofree char *range = hl_xml_attributes_dup(attributes, "ref");
  const char *end = range != NULL ? strchr(range, ':') : NULL;

  self->has_merged = TRUE;
  return end == NULL || self->sink->table == NULL ||
         hl_cell_sink_merge(self->sink, row_of_reference(range), row_of_reference(end),
                            column_of_reference(range), error);
}

/* Serves the shared strings too, whose items are written as inline strings are. */
static gboolean
start_in_cells(gpointer data, const char *name, const HlXmlAttributes *attributes, GError **error)
{
  Reader *self = data;

  if (g_str_equal(name, "c")) {
    start_cell(self, attributes);
  } else if (g_str_equal(name, "v") || g_str_equal(name, "t")) {
    self->collecting = !self->in_phonetics;
    self->has_value = TRUE;
  } else if (g_str_equal(name, "f")) {
    self->in_formula = TRUE;
    g_string_assign(self->formula, "=");
  } else if (g_str_equal(name, "row")) {
    guint row = hl_xml_attributes_get_count(attributes, "r", self->row + 1);

    self->row = MAX(row, 1);
    self->column = 0;
  } else if (g_str_equal(name, "rPh")) {
    self->in_phonetics = TRUE;
  } else if (g_str_equal(name, "si")) {
    g_string_truncate(self->text, 0);
  } else if (g_str_equal(name, "mergeCell")) {
    return merge_cells(self, attributes, error);
  }
  return TRUE;
}

static void
collect_text(gpointer data, const char *text, gsize length)
{
  Reader *self = data;

  if (self->collecting && self->text->len <= HL_MAX_TEXT_BYTES)
    g_string_append_len(self->text, text, (gssize)length);
  if (self->in_formula && self->formula->len <= HL_MAX_TEXT_BYTES)
    g_string_append_len(self->formula, text, (gssize)length);
}

static char *
unescape(GString *text)
{
  g_string_replace(text, "_x000D_", "", 0);
  g_string_replace(text, "_x005F_", "_", 0);
  return g_utf8_make_valid(text->str, -1);
}

static char *
format_date(const Reader *self, double serial)
{
  /* Excel counts a 29 February 1900 that never was. It has no earlier dates, but LibreOffice
   * counts back to them from 30 December. */
  const int missing_leap_day = 60;
  g_autoptr(GDateTime) start =
      self->dates_from_1904
          ? g_date_time_new_utc(1904, 1, 1, 0, 0, 0)
          : g_date_time_new_utc(1899, 12, serial > 0 && serial < missing_leap_day ? 31 : 30, 0, 0,
                                0);
  gint64 minutes = llround(serial * MINUTES_A_DAY);
  g_autoptr(GDateTime) date = g_date_time_add(start, minutes * G_TIME_SPAN_MINUTE);

  if (date == NULL)
    return g_strdup(self->text->str);
  return g_date_time_format(date, minutes % MINUTES_A_DAY == 0 ? "%F" : "%F %R");
}

static char *
format_number(const Reader *self)
{
  Style style = self->style < self->styles->len ? g_array_index(self->styles, Style, self->style)
                                                : (Style){0};
  double serial = g_ascii_strtod(self->text->str, NULL);

  if (style.is_date && (serial >= 1 || serial < 0) && serial >= FIRST_SERIAL &&
      serial <= LAST_SERIAL)
    return format_date(self, serial);
  if (style.is_time && !style.is_date && serial > 0 && serial <= LAST_SERIAL) {
    gint64 minutes = llround(serial * MINUTES_A_DAY);

    return g_strdup_printf("%d:%02d", (int)(minutes / 60), (int)(minutes % 60));
  }
  if (style.digits > 0 || style.decimals > 0) {
    char shown[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *format = g_strdup_printf(
        "%%0%u.%uf", style.digits + (style.decimals > 0) + style.decimals, style.decimals);

    if (hl_cell_is_padded(self->text->str, g_ascii_formatd(shown, sizeof shown, format, serial)))
      return g_strdup(shown);
  }
  return hl_cell_format_number(self->text->str);
}

static gboolean
end_cell(Reader *self, GError **error)
{
  guint column = self->column++;
  g_autofree char *text = NULL;
  gint64 index = 0;

  /* A formula may well give an empty text. */
  gboolean has_result = self->has_value && g_strcmp0(self->type, "str") == 0;
  if (self->text->len == 0)
    return self->formula->len == 0 || has_result ||
           hl_cell_sink_put_formula(self->sink, self->row, column, self->formula->str, error);
  if (g_strcmp0(self->type, "s") == 0) {
    if (!hl_text_parse_int(self->text->str, &index) || index < 0 || index >= self->strings->len)
      return hl_fail(error, HL_ERROR_BAD_FILE, _("%s, row %u: a cell's text is missing"),
                     self->sink->file, self->row);
    return hl_cell_sink_put(self->sink, self->row, column, self->strings->pdata[index], error);
  }
  if (g_strcmp0(self->type, "b") == 0)
    text = g_strdup(g_str_equal(self->text->str, "0") ? "false" : "true");
  else if (self->type == NULL || g_str_equal(self->type, "n"))
    text = format_number(self);
  else
    text = unescape(self->text);
  return hl_cell_sink_put(self->sink, self->row, column, text, error);
}

static gboolean
end_in_cells(gpointer data, const char *name, GError **error)
{
  Reader *self = data;

  self->collecting = FALSE;
  self->in_formula = FALSE;
  if (g_str_equal(name, "c") && self->sink->table != NULL && self->row > 0 && !self->has_merged)
    return end_cell(self, error);
  if (g_str_equal(name, "rPh"))
    self->in_phonetics = FALSE;
  else if (g_str_equal(name, "si"))
    g_ptr_array_add(self->strings, unescape(self->text));
  return self->strings->len <= HL_MAX_WORKBOOK_TEXTS ||
         hl_fail(error, HL_ERROR_LIMIT, _("%s: there are more than %d different texts"),
                 self->sink->file, HL_MAX_WORKBOOK_TEXTS);
}

static gboolean
read_part(Reader *self, HlZip *zip, const char *member, HlXmlEvents events, GError **error)
{
  return hl_xml_stream_member(zip, self->sink->file, member, &events, self, error);
}

static gboolean
read_workbook(Reader *self, HlZip *zip, GError **error)
{
  const HlXmlEvents cells = {start_in_cells, end_in_cells, collect_text};
  const char *styles = "xl/styles.xml";
  const char *strings = "xl/sharedStrings.xml";

  if (!read_part(self, zip, "xl/workbook.xml", (HlXmlEvents){start_in_workbook}, error) ||
      !read_part(self, zip, "xl/_rels/workbook.xml.rels", (HlXmlEvents){start_relationship},
                 error) ||
      (hl_zip_contains(zip, styles) &&
       !read_part(self, zip, styles, (HlXmlEvents){start_in_styles}, error)) ||
      (hl_zip_contains(zip, strings) && !read_part(self, zip, strings, cells, error)))
    return FALSE;
  for (guint i = 0; i < self->sheets->len; i += 2) {
    const char *id = self->sheets->pdata[i + 1];
    const char *member = id != NULL ? g_hash_table_lookup(self->parts, id) : NULL;

    if (member == NULL)
      return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: sheet %u is missing"), self->sink->file,
                     i / 2 + 1);
    self->row = 0;
    self->has_merged = FALSE;
    if (!hl_cell_sink_begin_sheet(self->sink, self->sheets->pdata[i], error) ||
        !read_part(self, zip, member, cells, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
hl_xlsx_read(HlCellSink *sink, HlZip *zip, GError **error)
{
  g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) formats = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GArray) styles = g_array_new(FALSE, FALSE, sizeof(Style));
  g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) formula = g_string_new(NULL);
  Reader reader = {sink, parts, sheets, formats, styles, strings, .text = text, .formula = formula};
  gboolean was_read = read_workbook(&reader, zip, error);

  g_free(reader.type);
  return was_read;
}
