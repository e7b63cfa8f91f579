/* CSV and TSV, in whatever encoding and with whatever separator they were saved. */
#include <glib/gi18n.h>

#include "base/decode.h"
#include "base/errors.h"
#include "exchange/spreadsheet/workbook-reading.h"

#define SNIFFED_ROWS 200

char *
hl_delimited_decode(GBytes *bytes, const char *file, const char *encoding, const char **used,
                    GError **error)
{
  char *text = hl_decode_text(bytes, encoding, used);

  if (text == NULL)
    hl_fail(error, HL_ERROR_BAD_FILE,
            _("%s: this is not a spreadsheet, or not text in %s; save it as UTF-8 or name its "
              "encoding"),
            file, *used);
  return text;
}

typedef struct {
  const char *at;
  char separator;
  GString *cell;
  gboolean unclosed;
} Scanner;

/* The quote that ends the field which opens at `quote`. NULL if the quote is only part of the
 * text, as in `"Big E" carrier`, or is never closed. */
static const char *
find_closing_quote(Scanner *self, const char *quote)
{
  const char *at = quote + 1;

  while ((at = strchr(at, '"')) != NULL && at[1] == '"')
    at += 2;
  if (at == NULL) {
    self->unclosed = TRUE;
    return NULL;
  }
  char next = at[1 + strspn(at + 1, " ")];
  if (next == self->separator || next == '\n' || next == '\0')
    return at;
  self->unclosed = memchr(quote, '\n', (gsize)(at - quote)) != NULL;
  return NULL;
}

/* Reads one field into `cell`, and says whether its row goes on. */
static gboolean
scan_field(Scanner *self)
{
  const char stops[] = {self->separator, '\n', '\0'};
  const char *start = self->at + strspn(self->at, " ");
  const char *closing = *start == '"' ? find_closing_quote(self, start) : NULL;

  g_string_truncate(self->cell, 0);
  if (closing != NULL) {
    for (const char *at = start + 1; at < closing; at += *at == '"' ? 2 : 1)
      g_string_append_c(self->cell, *at);
    self->at = closing + strcspn(closing, stops);
  } else {
    self->at = start + strcspn(start, stops);
    g_string_append_len(self->cell, start, self->at - start);
  }
  return *self->at != '\0' && *self->at++ == self->separator;
}

static int
compare_counts(gconstpointer a, gconstpointer b)
{
  return (int)*(const guint *)a - (int)*(const guint *)b;
}

/* How well the separator explains the text: by the share of rows that agree in width, and then by
 * that width. */
static double
rate_separator(const char *text, char separator)
{
  g_autoptr(GString) cell = g_string_new(NULL);
  g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(guint));
  Scanner scanner = {text, separator, cell};
  guint best_run = 0;
  guint best_width = 0;
  guint divided = 0;

  while (*scanner.at != '\0' && widths->len < SNIFFED_ROWS && !scanner.unclosed) {
    guint width = 1;

    while (scan_field(&scanner) && !scanner.unclosed)
      width++;
    if (width > 1 || cell->len > 0)
      g_array_append_val(widths, width);
  }
  g_array_sort(widths, compare_counts);
  for (guint i = 0, run = 0; i < widths->len; i++) {
    guint width = g_array_index(widths, guint, i);

    run = i > 0 && width == g_array_index(widths, guint, i - 1) ? run + 1 : 1;
    divided += width > 1;
    if (width > 1 && run >= best_run) {
      best_run = run;
      best_width = width;
    }
  }
  if (best_run == 0 || (separator != ',' && divided * 2 < widths->len && divided < 2))
    return 0;
  return (best_run + divided) / (2.0 * widths->len) + 1e-6 * best_width;
}

static char
guess_separator(const char *text)
{
  /* Commas and bars also occur inside cells, so they must do clearly better to win. */
  static const struct {
    char separator;
    double weight;
  } candidates[] = {{',', 0.98}, {';', 0.99}, {'\t', 1}, {'|', 0.9}};
  char best = ',';
  double best_rating = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
    double rating = candidates[i].weight * rate_separator(text, candidates[i].separator);

    if (rating > best_rating) {
      best = candidates[i].separator;
      best_rating = rating;
    }
  }
  return best;
}

gboolean
hl_cell_needs_guard(const char *text)
{
  char *end = NULL;

  text += strspn(text, "'");
  if (*text == '\0' || strchr("=+-@\t\r", *text) == NULL || g_str_equal(text, "-"))
    return FALSE;
  g_ascii_strtod(text, &end);
  return *end != '\0' || !g_ascii_isdigit(text[1]);
}

/* Undoes the two ways of keeping text as text in a CSV file: '=1+1 and ="0101". */
static const char *
unguard(GString *cell)
{
  if (cell->str[0] == '\'' && hl_cell_needs_guard(cell->str))
    return cell->str + 1;
  if (g_str_has_prefix(cell->str, "=\"") && strchr(cell->str + 2, '"') == cell->str + cell->len - 1)
    return g_string_truncate(cell, cell->len - 1)->str + 2;
  return cell->str;
}

gboolean
hl_delimited_read(HlCellSink *sink, const char *text, char separator, GError **error)
{
  g_autoptr(GString) cell = g_string_new(NULL);
  const gsize hint = strlen("sep=");

  if (g_ascii_strncasecmp(text, "sep=", hint) == 0 && text[hint] > '\0' && text[hint] != '\n' &&
      text[hint + 1] == '\n') {
    separator = text[hint];
    text += hint + 2;
  }
  sink->workbook->separator = separator != 0 ? separator : guess_separator(text);
  if (!hl_cell_sink_begin_sheet(sink, NULL, error))
    return FALSE;

  Scanner scanner = {text, sink->workbook->separator, cell};
  for (guint row = 1; *scanner.at != '\0'; row++) {
    gboolean more = TRUE;

    for (guint column = 0; more; column++) {
      more = scan_field(&scanner);
      if (scanner.unclosed) {
        g_autofree char *letters = hl_data_table_name_column(column);

        return hl_fail(error, HL_ERROR_BAD_FILE,
                       _("%s, row %u, column %s: a quotation mark is never closed"), sink->file,
                       row, letters);
      }
      if (!hl_cell_sink_put(sink, row, column, unguard(cell), error))
        return FALSE;
      if (!more && sink->row == row)
        hl_data_table_set_fields(sink->table, column + 1);
    }
  }
  return TRUE;
}
