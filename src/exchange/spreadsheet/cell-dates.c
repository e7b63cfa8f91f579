#include "exchange/spreadsheet/cell-dates.h"

#include <string.h>

#define PARTS 3
#define LONGEST_DATE 48
#define SHORTEST_NAME 3
#define CENTURY 1900

typedef struct {
  guint value;
  guint digits; /* 0 for a month's name */
} Part;

static const char *const months[] = {"january",  "february", "march",  "april",     "may",
                                     "june",     "july",     "august", "september", "october",
                                     "november", "december", NULL};

static guint
find_name(const char *const *names, const char *word, gsize length)
{
  for (guint i = 0; length >= SHORTEST_NAME && names[i] != NULL; i++)
    if (g_ascii_strncasecmp(names[i], word, length) == 0)
      return i + 1;
  return 0;
}

static gboolean
is_filler(const char *word, gsize length)
{
  static const char *const weekdays[] = {"monday", "tuesday",  "wednesday", "thursday",
                                         "friday", "saturday", "sunday",    NULL};
  static const char *const fillers[] = {"st", "nd", "rd", "th", "of"};

  for (gsize i = 0; length == 2 && i < G_N_ELEMENTS(fillers); i++)
    if (g_ascii_strncasecmp(fillers[i], word, length) == 0)
      return TRUE;
  return find_name(weekdays, word, length) > 0;
}

static gboolean
is_midnight(const char *rest)
{
  rest += strspn(rest, " T");
  if (g_str_has_prefix(rest, "12:00") && g_str_has_suffix(rest, "AM"))
    return rest[2 + strspn(rest + 2, "0: AM")] == '\0';
  return rest[strspn(rest, "0:.+Z")] == '\0';
}

static gboolean
split(const char *text, Part parts[PARTS])
{
  guint count = 0;

  while (count < PARTS && *(text += strspn(text, " ,./-")) != '\0') {
    gsize length = strspn(text, "0123456789");

    if (length > 4)
      return FALSE;
    if (length > 0) {
      parts[count++] = (Part){(guint)g_ascii_strtoull(text, NULL, 10), (guint)length};
    } else {
      while (g_ascii_isalpha(text[length]))
        length++;
      guint month = find_name(months, text, length);
      if (month > 0)
        parts[count++] = (Part){month, 0};
      else if (!is_filler(text, length))
        return FALSE;
    }
    text += length;
  }
  return count == PARTS && is_midnight(text);
}

static void
compose(GDate *date, Part day, Part month, guint year)
{
  if (day.digits >= 1 && day.digits <= 2 && month.digits <= 2 &&
      g_date_valid_dmy((GDateDay)day.value, (GDateMonth)month.value, (GDateYear)year))
    g_date_set_dmy(date, (GDateDay)day.value, (GDateMonth)month.value, (GDateYear)year);
}

gboolean
hl_cell_date_read(const char *text, HlCellDate *date)
{
  Part parts[PARTS];

  *date = (HlCellDate){0};
  if (strlen(text) > LONGEST_DATE || !split(text, parts))
    return FALSE;
  date->all_digits = parts[0].digits > 0 && parts[1].digits > 0;
  if (parts[0].digits == 4) {
    compose(&date->day_first, parts[2], parts[1], parts[0].value);
    date->month_first = date->day_first;
  } else if (parts[2].digits == 4 || parts[2].digits == 2) {
    date->short_year = parts[2].digits == 2;
    guint year = parts[2].value + (date->short_year ? CENTURY : 0);
    compose(&date->day_first, parts[0], parts[1], year);
    compose(&date->month_first, parts[1], parts[0], year);
    if (!date->all_digits && g_date_valid(&date->day_first))
      date->month_first = date->day_first;
    else if (!date->all_digits)
      date->day_first = date->month_first;
  }
  return g_date_valid(&date->day_first) || g_date_valid(&date->month_first);
}

char *
hl_cell_date_name_month(const char *text)
{
  HlCellDate date;

  if (!hl_cell_date_read(text, &date))
    return NULL;
  const GDate *day = g_date_valid(&date.day_first) ? &date.day_first : &date.month_first;
  if (g_date_valid(&date.month_first) && g_date_compare(day, &date.month_first) != 0)
    return NULL;
  return g_strdup_printf("%s %u", months[g_date_get_month(day) - 1], g_date_get_year(day));
}
