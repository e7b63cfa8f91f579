/* Turns: ordinals from 0, which a calendar gives units, labels and arithmetic. */
#pragma once

#include "formula/type.h"

#define HL_MAX_CALENDAR_UNITS 4

typedef struct {
  const char *id;
  gint64 first;
  gint64 count;
  const HlType *type; /* int, or an enum whose values are numbered from `first` = 0 */
} HlCalendarUnit;

typedef struct {
  const char *format;                          /* "{week}/{cycle}/{year}" */
  HlCalendarUnit units[HL_MAX_CALENDAR_UNITS]; /* largest first */
  guint n_units;
  gboolean has_timeless;         /* the smallest unit's first value takes no time */
  const char *translated_format; /* `format` in the user's language */
} HlCalendar;

gint64 hl_calendar_count_turns(const HlCalendar *self);

/* A label as files hold it: in the ruleset's own words, whatever the user's language. Transfer
 * full. */
char *hl_calendar_format(const HlCalendar *self, gint64 turn);
/* Tolerates other separators, any case, the start of a name, and 1942 for 42. */
gboolean hl_calendar_parse(const HlCalendar *self, const char *text, gint64 *turn, GError **error);
/* A label to show, in the user's language. Transfer full. */
char *hl_calendar_describe(const HlCalendar *self, gint64 turn);
/* Reads either kind of label. */
gboolean hl_calendar_parse_typed(const HlCalendar *self, const char *text, gint64 *turn,
                                 GError **error);

/* The index of a unit, or -1. */
int hl_calendar_find_unit(const HlCalendar *self, const char *id);
gint64 hl_calendar_get_part(const HlCalendar *self, gint64 turn, guint unit);
/* From one part for each unit. FALSE if a part below the largest is out of range. */
gboolean hl_calendar_compose(const HlCalendar *self, const gint64 *parts, gint64 *turn);
/* The result may lie outside the calendar; it still has a label. */
gint64 hl_calendar_later(const HlCalendar *self, gint64 turn, gint64 count, guint unit);
gint64 hl_calendar_between(const HlCalendar *self, gint64 from, gint64 to, guint unit);
