/* Reading a column's numbers and dates. One cell seldom shows how it was meant; its column does. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "exchange/spreadsheet/cell-dates.h"
#include "exchange/spreadsheet/cell-numbers.h"
#include "exchange/spreadsheet/records-private.h"
#include "exchange/spreadsheet/workbook-reading.h"

#define DIGITS "0123456789"

typedef struct {
  const HlRecords *records;
  guint index;
  HlCellKind kind;
  GStrv cells;
  guint filled;
  GPtrArray *notices;
} Column;

static void
notify(const Column *self, guint record, const char *format)
{
  g_autofree char *place = hl_records_describe(self->records, record, (int)self->index);
  g_autofree char *cause = g_strdup_printf(format, self->cells[record]);

  g_ptr_array_add(self->notices, g_strdup_printf("%s: %s", place, cause));
}

static void
replace_cell(Column *self, guint record, char *text)
{
  g_free(self->cells[record]);
  self->cells[record] = text;
}

/* The marks that some cell of the column can only be read with. */
static HlDecimalMark
find_proven_marks(const HlRecords *records, guint column, guint *numbers)
{
  HlDecimalMark proven = HL_MARK_NEITHER;

  for (guint i = 0; i < records->rows->len; i++) {
    HlDecimalMark marks = hl_cell_number_list_marks(
        hl_data_table_get(records->table, g_array_index(records->rows, guint, i), column));

    *numbers += marks != HL_MARK_NEITHER;
    if (marks != HL_MARK_EITHER)
      proven |= marks;
  }
  return proven;
}

/* For a cell such as 1,785 that reads both ways. HL_MARK_EITHER if nothing decides. */
static HlDecimalMark
choose_mark(const Column *self, const char *text, HlDecimalMark proven)
{
  gboolean has_comma = strchr(text, ',') != NULL;

  if (!has_comma && strchr(text, '.') == NULL)
    return HL_MARK_POINT;
  if (proven == HL_MARK_POINT || proven == HL_MARK_COMMA)
    return proven;
  if (self->kind == HL_CELLS_INTEGER)
    return has_comma ? HL_MARK_POINT : HL_MARK_COMMA;
  /* Files are separated by commas only where the decimal mark is a point. */
  if (self->records->separator == ',' || (self->records->separator != ';' && !has_comma))
    return HL_MARK_POINT;
  return HL_MARK_EITHER;
}

/* 3.0 is how some programs write the whole numbers of a column that has gaps. */
static void
drop_empty_fractions(Column *self)
{
  for (guint i = 0; self->kind != HL_CELLS_INTEGER && self->cells[i] != NULL; i++) {
    const char *point = strchr(self->cells[i], '.');

    if (point != NULL && point[1 + strspn(point + 1, "0")] != '\0' &&
        hl_cell_number_list_marks(self->cells[i]) != HL_MARK_NEITHER)
      return;
  }
  for (guint i = 0; self->cells[i] != NULL; i++) {
    char *point = strchr(self->cells[i], '.');

    if (point != NULL && point[1 + strspn(point + 1, "0")] == '\0' &&
        hl_cell_number_list_marks(self->cells[i]) != HL_MARK_NEITHER)
      *point = '\0';
  }
}

static HlDecimalMark
find_marks_elsewhere(const Column *self)
{
  HlDecimalMark proven = HL_MARK_NEITHER;

  for (guint column = 0; column < self->records->n_columns; column++) {
    guint numbers = 0;
    HlDecimalMark marks = find_proven_marks(self->records, column, &numbers);

    if (numbers * 2 > self->records->rows->len)
      proven |= marks;
  }
  return proven;
}

static gboolean
has_doubtful_number(const Column *self)
{
  for (guint i = 0; self->cells[i] != NULL; i++)
    if (hl_cell_number_list_marks(self->cells[i]) == HL_MARK_EITHER &&
        choose_mark(self, self->cells[i], HL_MARK_NEITHER) == HL_MARK_EITHER)
      return TRUE;
  return FALSE;
}

static void
tidy_numbers(Column *self, HlDecimalMark proven)
{
  gboolean in_doubt = FALSE;

  if (proven == HL_MARK_NEITHER && has_doubtful_number(self))
    proven = find_marks_elsewhere(self);
  for (guint i = 0; self->cells[i] != NULL; i++) {
    const char *text = self->cells[i];

    if (text[strspn(text, DIGITS)] == '\0')
      continue;
    HlDecimalMark mark = hl_cell_number_list_marks(text);
    if (mark == HL_MARK_EITHER)
      mark = choose_mark(self, text, proven);
    if (mark == HL_MARK_EITHER && !in_doubt)
      notify(self, i,
             _("“%s” could be thousands or a decimal, so such numbers stay as written; save the "
               "column without thousands separators"));
    else if (mark == HL_MARK_POINT || mark == HL_MARK_COMMA)
      replace_cell(self, i, hl_cell_number_read(text, mark));
    in_doubt |= mark == HL_MARK_EITHER;
  }
  if (!in_doubt)
    drop_empty_fractions(self);
}

typedef struct {
  guint dates;
  guint only_day_first;
  guint only_month_first;
} DateSurvey;

/* 2/5/42 may be a turn, and 4-4-12 a counter's values: only a heading can say that it is a date. */
static gboolean
read_date(const char *text, gboolean headed_date, HlCellDate *date)
{
  return hl_cell_date_read(text, date) && (headed_date || !date->short_year || !date->all_digits);
}

static DateSurvey
survey_dates(const Column *self, gboolean headed_date)
{
  DateSurvey survey = {0};
  HlCellDate date;

  for (guint i = 0; self->cells[i] != NULL; i++)
    if (read_date(self->cells[i], headed_date, &date)) {
      survey.dates++;
      survey.only_day_first += !g_date_valid(&date.month_first);
      survey.only_month_first += !g_date_valid(&date.day_first);
    }
  return survey;
}

/* NULL if nothing decides. */
static const GDate *
choose_reading(const Column *self, const char *text, const HlCellDate *date, DateSurvey survey)
{
  HlDateOrder order = self->records->date_order;

  if (!g_date_valid(&date->day_first))
    return &date->month_first;
  if (!g_date_valid(&date->month_first) ||
      g_date_compare(&date->day_first, &date->month_first) == 0)
    return &date->day_first;
  if (order != HL_DATES_GUESS)
    return order == HL_DATES_DAY_FIRST ? &date->day_first : &date->month_first;
  if ((survey.only_day_first > 0) != (survey.only_month_first > 0))
    return survey.only_day_first > 0 ? &date->day_first : &date->month_first;
  /* Dates with points put the day first. */
  return strchr(text, '.') != NULL && survey.only_month_first == 0 ? &date->day_first : NULL;
}

static char *
format_date(const GDate *date)
{
  return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), g_date_get_month(date),
                         g_date_get_day(date));
}

static void
tidy_dates(Column *self)
{
  g_autofree char *heading = hl_text_fold(self->records->columns[self->index].written);
  gboolean headed_date = strstr(heading, "date") != NULL;
  DateSurvey survey = survey_dates(self, headed_date);
  gboolean told_order = FALSE;
  gboolean told_century = FALSE;
  HlCellDate date;

  for (guint i = 0; survey.dates > 0 && self->cells[i] != NULL; i++) {
    if (!read_date(self->cells[i], headed_date, &date))
      continue;
    const GDate *reading = choose_reading(self, self->cells[i], &date, survey);
    if (reading == NULL && !told_order)
      notify(self, i,
             _("“%s” could have the day or the month first, so such dates stay as written; choose "
               "the date order"));
    told_order |= reading == NULL;
    if (reading == NULL)
      continue;
    if (date.short_year && !told_century)
      notify(self, i, _("two-digit years, as in “%s”, are read as 19xx"));
    told_century |= date.short_year;
    replace_cell(self, i, format_date(reading));
  }
}

/* Some programs write every hex or id of a column as 101.0. */
static void
drop_points_from_labels(Column *self)
{
  for (guint i = 0; self->cells[i] != NULL; i++)
    if (*self->cells[i] != '\0' &&
        !g_str_equal(self->cells[i] + strspn(self->cells[i], DIGITS), ".0"))
      return;
  for (guint i = 0; self->cells[i] != NULL; i++)
    self->cells[i][strspn(self->cells[i], DIGITS)] = '\0';
}

/* Full-width digits, and 1.785E+03. The exponent's sign tells it from a label such as 1E3. */
static void
spell_numbers_plainly(Column *self)
{
  for (guint i = 0; self->cells[i] != NULL; i++) {
    const char *text = self->cells[i];
    const char *exponent = text + strspn(text, DIGITS "+-.");

    if (g_str_has_prefix(text, "\xef\xbc") && g_unichar_isdigit(g_utf8_get_char(text)))
      replace_cell(self, i, g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    else if (exponent > text && g_ascii_toupper(*exponent) == 'E' &&
             (exponent[1] == '+' || exponent[1] == '-'))
      replace_cell(self, i, hl_cell_format_number(text));
  }
}

/* A column of dates that was saved without its format holds day numbers, such as 15320. */
static gboolean
tidy_serial_dates(Column *self)
{
  const gsize digits = 5;
  g_autofree char *heading = hl_text_fold(self->records->columns[self->index].written);
  gboolean told = FALSE;

  for (guint i = 0; self->cells[i] != NULL; i++)
    if (*self->cells[i] != '\0' &&
        (strlen(self->cells[i]) != digits || strspn(self->cells[i], DIGITS) != digits))
      return FALSE;
  if (strstr(heading, "date") == NULL)
    return FALSE;
  for (guint i = 0; self->cells[i] != NULL; i++) {
    GDate date = {0};

    if (*self->cells[i] == '\0')
      continue;
    if (!told)
      notify(self, i, _("numbers such as “%s” are read as a spreadsheet’s dates"));
    told = TRUE;
    g_date_set_dmy(&date, 30, G_DATE_DECEMBER, 1899);
    g_date_add_days(&date, (guint)g_ascii_strtoull(self->cells[i], NULL, 10));
    replace_cell(self, i, format_date(&date));
  }
  return TRUE;
}

GStrv
hl_records_read_column(const HlRecords *self, guint column, GPtrArray *notices)
{
  const HlImportTarget *target = self->columns[column].target;
  Column reading = {self, column, target != NULL ? target->kind : HL_CELLS_ANY,
                    g_new0(char *, self->rows->len + 1), .notices = notices};
  guint numbers = 0;

  for (guint i = 0; i < self->rows->len; i++) {
    reading.cells[i] =
        g_strdup(hl_data_table_get(self->table, g_array_index(self->rows, guint, i), column));
    reading.filled += *reading.cells[i] != '\0';
  }
  hl_records_check_cells(self, column, notices);
  if (reading.kind == HL_CELLS_TEXT)
    drop_points_from_labels(&reading);
  if (reading.kind == HL_CELLS_TEXT ||
      (reading.kind == HL_CELLS_ANY && tidy_serial_dates(&reading)))
    return reading.cells;

  HlDecimalMark proven = find_proven_marks(self, column, &numbers);
  if (reading.kind != HL_CELLS_ANY || numbers * 2 >= reading.filled)
    tidy_numbers(&reading, proven);
  else
    tidy_dates(&reading);
  spell_numbers_plainly(&reading);
  return reading.cells;
}
