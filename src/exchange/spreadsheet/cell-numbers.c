#include "exchange/spreadsheet/cell-numbers.h"

#include <string.h>

#define DIGITS "0123456789"
#define GROUP_DIGITS 3

/* The length of the thousands separator at `text`, or 0. */
static gsize
measure_separator(const char *text, char grouping)
{
  static const char *const others[] = {" ", "'", "’", "\u202f", "\u2009"};

  if (*text == grouping)
    return 1;
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
    if (g_str_has_prefix(text, others[i]))
      return strlen(others[i]);
  return 0;
}

/* Appends the number to `into`, which is nullable. */
static gboolean
scan(const char *text, HlDecimalMark mark, GString *into)
{
  const char decimal = mark == HL_MARK_COMMA ? ',' : '.';
  const char grouping = mark == HL_MARK_COMMA ? '.' : ',';
  gsize sign = *text == '-' || *text == '+' ? 1 : g_str_has_prefix(text, "−") ? strlen("−") : 0;
  const char *at = text + sign;
  gsize leading = strspn(at, DIGITS);
  gboolean may_group = leading <= GROUP_DIGITS && *at != '0';

  if (leading == 0)
    return FALSE;
  if (into != NULL)
    g_string_append_len(g_string_append(into, sign == 0      ? ""
                                              : *text == '+' ? "+"
                                                             : "-"),
                        at, (gssize)leading);
  at += leading;
  for (gsize gap; may_group && (gap = measure_separator(at, grouping)) > 0;
       at += gap + GROUP_DIGITS) {
    if (strspn(at + gap, DIGITS) != GROUP_DIGITS)
      return FALSE;
    if (into != NULL)
      g_string_append_len(into, at + gap, GROUP_DIGITS);
  }
  if (*at == '\0')
    return TRUE;
  if (*at != decimal || at[1] == '\0' || at[1 + strspn(at + 1, DIGITS)] != '\0')
    return FALSE;
  if (into != NULL)
    g_string_append(g_string_append_c(into, '.'), at + 1);
  return TRUE;
}

HlDecimalMark
hl_cell_number_list_marks(const char *text)
{
  return (scan(text, HL_MARK_POINT, NULL) ? HL_MARK_POINT : HL_MARK_NEITHER) |
         (scan(text, HL_MARK_COMMA, NULL) ? HL_MARK_COMMA : HL_MARK_NEITHER);
}

char *
hl_cell_number_read(const char *text, HlDecimalMark mark)
{
  GString *number = g_string_new(NULL);

  return g_string_free(number, !scan(text, mark, number));
}
