/* Dates as people spell them: 1942-08-07, 7.8.1942, 8/7/42, 7 Aug 1942, August 7th, 1942. */
#pragma once

#include <glib.h>

/* Each reading is invalid, by g_date_valid(), where the text does not allow it. Where the order is
 * beyond doubt, the two are the same. */
typedef struct {
  GDate day_first;
  GDate month_first;
  gboolean short_year; /* two digits, read as 19xx */
  gboolean all_digits;
} HlCellDate;

/* FALSE if the text is no date either way. A time of midnight may follow it. */
gboolean hl_cell_date_read(const char *text, HlCellDate *date);
/* As "august 1942". NULL unless the text is a date whose month is beyond doubt. Transfer full. */
char *hl_cell_date_name_month(const char *text);
