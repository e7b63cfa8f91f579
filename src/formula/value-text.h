/* Values as people type and read them. `world` may be NULL where there are no rows or hexes. */
#pragma once

#include "formula/calendar.h"
#include "formula/world.h"

typedef struct {
  const HlCalendar *calendar;
  HlWorld *world;
  gboolean untranslated; /* describe in the ruleset's own words, for text that a game may store */
} HlNaming;

/* Tolerant of case and spaces; an enum by id or label; lists as 3,4,5. Empty text is an empty
 * list, empty text, or for an optional type blank. Fails with HL_ERROR_BAD_INPUT, giving the cause
 * but not the field. */
gboolean hl_value_parse(const char *text, const HlType *type, HlNaming naming, HlValue *value,
                        GError **error);
/* What hl_value_parse() reads back: enum ids, true and false, "" for blank. This is the form to
 * store. Transfer full. */
char *hl_value_format(HlValue value, HlNaming naming);
/* For display: enum labels, yes and no, translated turns, "" for blank. Transfer full. */
char *hl_value_describe(HlValue value, const HlType *type, HlNaming naming);
