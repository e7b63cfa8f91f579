#include "map/label-readings.h"

#include <string.h>

#define HUGE_SIDE 100000

typedef struct {
  const HlGrid *grid;
  HlBlock block;
  HlCell cell;
  const char *const *labels;
  guint n_labels;
  HlSheetVisitor visit;
  gpointer data;
} Request;

/* The two counts of a label in the order printed, likeliest first. */
#define DIGITS(width)                                                                              \
  {                                                                                                \
    .style = HL_COUNT_DIGITS, .digits = (width)                                                    \
  }
#define DOUBLED                                                                                    \
  {                                                                                                \
    .style = HL_COUNT_DOUBLED_LETTERS                                                              \
  }
#define SERIAL                                                                                     \
  {                                                                                                \
    .style = HL_COUNT_SERIAL_LETTERS                                                               \
  }
static const HlCount styles[][2] = {
    {DIGITS(2), DIGITS(2)}, {DIGITS(3), DIGITS(3)}, {DIGITS(1), DIGITS(1)}, {DIGITS(1), DIGITS(2)},
    {DIGITS(2), DIGITS(1)}, {DIGITS(2), DIGITS(3)}, {DIGITS(3), DIGITS(2)}, {DIGITS(4), DIGITS(4)},
    {DOUBLED, DIGITS(1)},   {SERIAL, DIGITS(1)},    {DOUBLED, DIGITS(2)},   {SERIAL, DIGITS(2)},
    {DOUBLED, DIGITS(3)},   {SERIAL, DIGITS(3)},    {DIGITS(1), DOUBLED},   {DIGITS(1), SERIAL},
    {DIGITS(2), DOUBLED},   {DIGITS(2), SERIAL},    {DOUBLED, DOUBLED},     {SERIAL, SERIAL},
};

/* On a sheet that counts from 0, a label's cell is its two numbers. */
static gboolean
read_numbers(const HlSheet *plain, const char *label, HlCell *numbers)
{
  return hl_sheet_parse(plain, HL_FLAT_TOP, label, numbers) == HL_MATCH_EXACT;
}

static void
visit_anchored(const Request *request, HlSheet sheet, HlCell numbers)
{
  HlCell anchor = request->cell;

  /* Describe the anchor alone, then widen the sheet around it. */
  sheet.numbering.column.first = numbers.column;
  sheet.numbering.row.first = numbers.row;
  sheet.block = (HlBlock){anchor.column, anchor.row, 1, 1};
  hl_sheet_set_block(&sheet, request->grid->orientation, request->block);
  request->visit(&sheet, request->data);
}

static void
visit_layouts(const Request *request, const HlSheet *plain, HlCell printed)
{
  static const int slants[] = {0, 0, 1, -1};
  gboolean flat = request->grid->orientation == HL_FLAT_TOP;

  for (guint layout = 0; layout < 8 * G_N_ELEMENTS(slants); layout++) {
    HlSheet sheet = *plain;
    HlNumbering *numbering = &sheet.numbering;

    numbering->row_first = (layout & 1) != 0;
    if (numbering->row_first) {
      numbering->column = plain->numbering.row;
      numbering->row = plain->numbering.column;
    }
    numbering->row.descending = (layout & 2) != 0;
    numbering->column.descending = (layout & 4) != 0;
    numbering->slant = slants[layout / 8];

    /* What the count gains by half a hex, in the direction that the next line is shifted. */
    int shift = hl_grid_is_shifted(request->grid, request->cell) ? -1 : 1;
    int gain = (flat ? numbering->row.descending : numbering->column.descending) ? -shift : shift;
    if (layout / 8 > 0)
      numbering->odd_step = numbering->slant != 0 ? (gain + numbering->slant) / 2 : gain;
    visit_anchored(request, sheet,
                   numbering->row_first ? (HlCell){printed.row, printed.column} : printed);
  }
}

static void
visit_styles(const Request *request, const char *prefix, const char *separator)
{
  for (guint i = 0; i < G_N_ELEMENTS(styles); i++) {
    HlSheet plain = {
        .prefix = prefix,
        .block = {0, 0, HUGE_SIDE, HUGE_SIDE},
        .numbering = {.column = styles[i][0], .row = styles[i][1], .separator = separator}};
    HlCell numbers = {0};
    guint unread = request->n_labels;

    while (unread > 0 && read_numbers(&plain, request->labels[unread - 1], &numbers))
      unread--;
    if (unread == 0)
      visit_layouts(request, &plain, numbers);
  }
}

void
hl_sheets_for_labels(const HlGrid *grid, HlBlock block, HlCell cell, const char *const *labels,
                     guint n_labels, HlSheetVisitor visit, gpointer data)
{
  Request request = {grid, block, cell, labels, n_labels, visit, data};
  g_autofree char *first = g_strstrip(g_strdup(labels[0]));

  for (int length = (int)MIN(strcspn(first, "0123456789"), HL_MAX_AFFIX_BYTES); length >= 0;
       length--) {
    g_autofree char *prefix = g_strchomp(g_strndup(first, length));
    const char *start = first + length;

    while (g_ascii_isalnum(*start))
      start++;
    const char *end = start;
    while (*end != '\0' && !g_ascii_isalnum(*end))
      end++;
    g_autofree char *separator = g_strndup(start, MIN(end - start, HL_MAX_AFFIX_BYTES));
    if (g_utf8_validate(prefix, -1, NULL))
      visit_styles(&request, prefix, separator);
  }
}
