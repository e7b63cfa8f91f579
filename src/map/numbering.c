#include "map/numbering.h"

#include <string.h>

#define MOST_LETTERS 20
#define MOST_DIGITS 9

HlNumbering
hl_numbering_for_size(int columns, int rows)
{
  HlNumbering numbering = HL_NUMBERING_DEFAULT;

  for (int size = MAX(columns, rows); size >= 100; size /= 10)
    numbering.row.digits = ++numbering.column.digits;
  return numbering;
}

static int
line_adjustment(const HlNumbering *numbering, int line)
{
  return numbering->slant * ((line - (line & 1)) / 2) + numbering->odd_step * (line & 1);
}

static int
step_of(const HlCount *count)
{
  return count->descending ? -1 : 1;
}

HlCell
hl_sheet_number(const HlSheet *self, HlOrientation orientation, HlCell cell)
{
  const HlNumbering *numbering = &self->numbering;
  int column = cell.column - self->block.column;
  int row = cell.row - self->block.row;
  HlCell numbers = {numbering->column.first + step_of(&numbering->column) * column,
                    numbering->row.first + step_of(&numbering->row) * row};

  if (orientation == HL_FLAT_TOP)
    numbers.row += line_adjustment(numbering, column);
  else
    numbers.column += line_adjustment(numbering, row);
  return numbers;
}

static HlCell
cell_of(const HlSheet *self, HlOrientation orientation, HlCell numbers)
{
  const HlNumbering *numbering = &self->numbering;
  int column = (numbers.column - numbering->column.first) * step_of(&numbering->column);
  int row = (numbers.row - numbering->row.first) * step_of(&numbering->row);

  if (orientation == HL_FLAT_TOP)
    row -= line_adjustment(numbering, column) * step_of(&numbering->row);
  else
    column -= line_adjustment(numbering, row) * step_of(&numbering->column);
  return (HlCell){self->block.column + column, self->block.row + row};
}

static char *
put_affix(char *out, const char *text)
{
  for (guint i = 0; text != NULL && text[i] != '\0' && i < HL_MAX_AFFIX_BYTES; i++)
    *out++ = text[i];
  return out;
}

/* Letters run on backwards through zero, as in VASSAL: 1 is A, 0 is -B, -1 is -C. */
static char *
put_count(char *out, const HlCount *count, int number)
{
  int value = count->style == HL_COUNT_DIGITS ? number : number - 1;
  char reversed[MOST_LETTERS];
  int length = 0;

  if (value < 0)
    *out++ = '-';
  value = ABS(value);
  switch (count->style) {
  case HL_COUNT_DIGITS:
    for (; value > 0 || length < CLAMP(count->digits, 1, MOST_DIGITS); value /= 10)
      reversed[length++] = (char)('0' + value % 10);
    break;
  case HL_COUNT_DOUBLED_LETTERS:
    while (length <= value / 26 && length < MOST_LETTERS)
      reversed[length++] = (char)('A' + value % 26);
    break;
  case HL_COUNT_SERIAL_LETTERS:
    for (; value >= 0; value = value / 26 - 1)
      reversed[length++] = (char)('A' + value % 26);
    break;
  }
  while (length > 0)
    *out++ = reversed[--length];
  return out;
}

const char *
hl_sheet_format(const HlSheet *self, HlOrientation orientation, HlCell cell,
                char buffer[HL_LABEL_SIZE])
{
  const HlNumbering *numbering = &self->numbering;
  HlCell numbers = hl_sheet_number(self, orientation, cell);
  char *out = put_affix(buffer, self->prefix);

  if (numbering->row_first) {
    out = put_affix(put_count(out, &numbering->row, numbers.row), numbering->separator);
    out = put_count(out, &numbering->column, numbers.column);
  } else {
    out = put_affix(put_count(out, &numbering->column, numbers.column), numbering->separator);
    out = put_count(out, &numbering->row, numbers.row);
  }
  *out = '\0';
  return buffer;
}

/* Upper case without spaces. FALSE if it is too long to be a label. */
static gboolean
squeeze(const char *text, char buffer[HL_LABEL_SIZE])
{
  guint length = 0;

  for (; text != NULL && *text != '\0'; text++) {
    if (length == HL_LABEL_SIZE - 1)
      return FALSE;
    if (!g_ascii_isspace(*text))
      buffer[length++] = g_ascii_toupper(*text);
  }
  buffer[length] = '\0';
  return TRUE;
}

static gboolean
read_count(const HlCount *count, const char *text, const char *end, int *number)
{
  gboolean negative = text < end && *text == '-';
  const char *start = text + negative;
  int value = 0;

  if (start >= end)
    return FALSE;
  for (const char *at = start; at < end; at++) {
    if (value > 10000000 ||
        !(count->style == HL_COUNT_DIGITS ? g_ascii_isdigit(*at) : g_ascii_isupper(*at)))
      return FALSE;
    if (count->style == HL_COUNT_DIGITS)
      value = value * 10 + (*at - '0');
    else if (count->style == HL_COUNT_SERIAL_LETTERS)
      value = value * 26 + (*at - 'A' + 1);
    else if (*at == *start)
      value += at == start ? *at - 'A' + 1 : 26;
    else
      return FALSE;
  }
  if (negative)
    value = count->style == HL_COUNT_DIGITS ? -value : 2 - value;
  *number = value;
  return TRUE;
}

/* Reads `text` as two counts, the first ending at `split` and the second starting at `rest`. */
static gboolean
read_cell(const HlSheet *self, HlOrientation orientation, const char *text, const char *split,
          const char *rest, HlCell *cell)
{
  const HlNumbering *numbering = &self->numbering;
  gboolean swapped = numbering->row_first;
  int first = 0;
  int second = 0;

  if (!read_count(swapped ? &numbering->row : &numbering->column, text, split, &first) ||
      !read_count(swapped ? &numbering->column : &numbering->row, rest, rest + strlen(rest),
                  &second))
    return FALSE;
  *cell = cell_of(self, orientation, swapped ? (HlCell){second, first} : (HlCell){first, second});
  return hl_block_contains(self->block, *cell);
}

static gboolean
bears_label(const HlSheet *self, HlOrientation orientation, HlCell cell, const char *squeezed)
{
  char label[HL_LABEL_SIZE];
  char plain[HL_LABEL_SIZE];

  return squeeze(hl_sheet_format(self, orientation, cell, label), plain) &&
         g_str_equal(plain, squeezed);
}

/* Between two runs of digits only the second's printed width shows where the first ends. */
static gboolean
split_is_evident(const HlNumbering *numbering, const char *rest)
{
  const HlCount *second = numbering->row_first ? &numbering->column : &numbering->row;

  return numbering->column.style != HL_COUNT_DIGITS || numbering->row.style != HL_COUNT_DIGITS ||
         (second->digits > 1 && strlen(rest) == (gsize)second->digits);
}

HlMatch
hl_sheet_parse(const HlSheet *self, HlOrientation orientation, const char *label, HlCell *cell)
{
  char text[HL_LABEL_SIZE];
  char prefix[HL_LABEL_SIZE];
  char separator[HL_LABEL_SIZE];
  HlMatch best = HL_MATCH_NONE;

  if (!squeeze(label, text) || !squeeze(self->prefix, prefix) ||
      !squeeze(self->numbering.separator, separator) || !g_str_has_prefix(text, prefix))
    return HL_MATCH_NONE;

  const char *body = text + strlen(prefix);
  for (const char *split = body; *split != '\0'; split++) {
    gboolean separated = *separator != '\0' && g_str_has_prefix(split, separator);
    const char *rest = separated ? split + strlen(separator) : split;
    HlCell found;

    if (!read_cell(self, orientation, body, split, rest, &found))
      continue;
    if (bears_label(self, orientation, found, text)) {
      *cell = found;
      return HL_MATCH_EXACT;
    }
    if (best == HL_MATCH_NONE && (separated || split_is_evident(&self->numbering, rest))) {
      *cell = found;
      best = HL_MATCH_INEXACT;
    }
  }
  return best;
}

void
hl_sheet_set_block(HlSheet *self, HlOrientation orientation, HlBlock block)
{
  HlCell corner = hl_sheet_number(self, orientation, (HlCell){block.column, block.row});
  int lines =
      orientation == HL_FLAT_TOP ? block.column - self->block.column : block.row - self->block.row;

  self->numbering.column.first = corner.column;
  self->numbering.row.first = corner.row;
  if (lines & 1)
    self->numbering.odd_step = self->numbering.slant - self->numbering.odd_step;
  self->block = block;
}
