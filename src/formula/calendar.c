#include "formula/calendar.h"

#include <glib/gi18n.h>

#include "base/errors.h"
#include "base/text.h"

static gint64
floor_divide(gint64 a, gint64 b)
{
  return a / b - (a % b < 0);
}

/* How many turns one of the unit lasts. */
static gint64
span(const HlCalendar *self, guint unit)
{
  gint64 turns = 1;

  for (guint i = unit + 1; i < self->n_units; i++)
    turns *= self->units[i].count;
  return turns;
}

gint64
hl_calendar_count_turns(const HlCalendar *self)
{
  return self->units[0].count * span(self, 0);
}

int
hl_calendar_find_unit(const HlCalendar *self, const char *id)
{
  for (guint i = 0; i < self->n_units; i++)
    if (g_str_equal(self->units[i].id, id))
      return (int)i;
  return -1;
}

gint64
hl_calendar_get_part(const HlCalendar *self, gint64 turn, guint unit)
{
  const HlCalendarUnit *declared = &self->units[unit];
  gint64 elapsed = floor_divide(turn, span(self, unit));

  if (unit > 0 || declared->type->kind == HL_TYPE_ENUM)
    elapsed -= floor_divide(elapsed, declared->count) * declared->count;
  return declared->first + elapsed;
}

gboolean
hl_calendar_compose(const HlCalendar *self, const gint64 *parts, gint64 *turn)
{
  *turn = 0;
  for (guint i = 0; i < self->n_units; i++) {
    const HlCalendarUnit *unit = &self->units[i];

    if (ABS(parts[i]) > G_MAXINT32 ||
        (i > 0 && (parts[i] < unit->first || parts[i] >= unit->first + unit->count)))
      return FALSE;
    *turn += (parts[i] - unit->first) * span(self, i);
  }
  return TRUE;
}

/* Counts only the turns that take time; a timeless turn counts as the one after it. */
static gint64
to_timed(const HlCalendar *self, gint64 turn)
{
  gint64 count = self->units[self->n_units - 1].count;

  if (!self->has_timeless)
    return turn;
  return turn - floor_divide(turn, count) - (turn % count != 0);
}

static gint64
from_timed(const HlCalendar *self, gint64 timed)
{
  gint64 count = self->units[self->n_units - 1].count;

  return self->has_timeless ? timed + floor_divide(timed, count - 1) + 1 : timed;
}

gint64
hl_calendar_later(const HlCalendar *self, gint64 turn, gint64 count, guint unit)
{
  if (unit + 1 == self->n_units)
    return from_timed(self, to_timed(self, turn) + count);
  return (floor_divide(turn, span(self, unit)) + count) * span(self, unit);
}

gint64
hl_calendar_between(const HlCalendar *self, gint64 from, gint64 to, guint unit)
{
  if (unit + 1 == self->n_units)
    return to_timed(self, to) - to_timed(self, from);
  return floor_divide(to, span(self, unit)) - floor_divide(from, span(self, unit));
}

typedef enum {
  AS_WRITTEN,
  TRANSLATED,
} Wording;

static const char *
get_format(const HlCalendar *self, Wording wording)
{
  return wording == TRANSLATED ? self->translated_format : self->format;
}

static const char *
get_name(const HlType *type, Wording wording, gint64 part)
{
  return wording == TRANSLATED ? type->choices[part].name : type->choices[part].written_name;
}

/* The unit named by the "{id}" at `*at`, which is moved past it; or -1. */
static int
read_placeholder(const HlCalendar *self, const char **at)
{
  for (guint i = 0; i < self->n_units && **at == '{'; i++) {
    gsize length = strlen(self->units[i].id);

    if (strncmp(*at + 1, self->units[i].id, length) == 0 && (*at)[length + 1] == '}') {
      *at += length + 2;
      return (int)i;
    }
  }
  return -1;
}

static char *
write_label(const HlCalendar *self, Wording wording, gint64 turn)
{
  GString *label = g_string_new(NULL);

  for (const char *at = get_format(self, wording); *at != '\0';) {
    int unit = read_placeholder(self, &at);

    if (unit < 0)
      g_string_append_c(label, *at++);
    else if (self->units[unit].type->kind == HL_TYPE_ENUM)
      g_string_append(
          label, get_name(self->units[unit].type, wording, hl_calendar_get_part(self, turn, unit)));
    else
      g_string_append_printf(label, "%" G_GINT64_FORMAT, hl_calendar_get_part(self, turn, unit));
  }
  return g_string_free(label, FALSE);
}

static gboolean
starts_with_words(const char *text, const char *words)
{
  gsize length = strlen(words);

  return strncmp(text, words, length) == 0 && (text[length] == '\0' || text[length] == '-');
}

/* A whole id or name; failing that, a word that starts just one name. A number will not do, or the
 * day of "2 Dec 1941" would be read as the second season. */
static gboolean
read_named_part(const HlType *type, Wording wording, const char **at, gint64 *part)
{
  gsize word_length = strcspn(*at, "-");
  gsize matched = 0;
  guint n_started = 0;
  gint64 started = 0;

  for (guint i = 0; i < type->n_choices; i++) {
    g_autofree char *name = hl_text_to_id(get_name(type, wording, i));
    const char *const spellings[] = {name, type->choices[i].id};

    for (gsize s = 0; s < G_N_ELEMENTS(spellings); s++)
      if (starts_with_words(*at, spellings[s]) && strlen(spellings[s]) > matched) {
        matched = strlen(spellings[s]);
        *part = i;
      }
    if (word_length > 0 && strncmp(name, *at, word_length) == 0 && n_started++ == 0)
      started = i;
  }
  if (matched == 0) {
    if (n_started != 1)
      return FALSE;
    *part = started;
    matched = word_length;
  }
  *at += matched;
  return TRUE;
}

static gboolean
read_numbered_part(const HlCalendar *self, guint index, const char **at, gint64 *part)
{
  const HlCalendarUnit *unit = &self->units[index];
  char *end = NULL;

  /* Words that belong to the format, as in "Turn 3". */
  *at += strcspn(*at, "0123456789");
  *part = g_ascii_strtoll(*at, &end, 10);
  if (end == *at)
    return FALSE;
  *at = end;
  if (index == 0 && self->n_units > 1 && unit->first + unit->count <= 100 && *part >= 1000 &&
      *part < 2100)
    *part %= 100;
  else if (index == 0 && unit->first >= 1000 && *part < 100)
    *part += unit->first / 100 * 100;
  return TRUE;
}

static gboolean
read_turn(const HlCalendar *self, Wording wording, const char *text, gint64 *turn)
{
  g_autofree char *words = hl_text_to_id(text);
  const char *at = words;
  gint64 parts[HL_MAX_CALENDAR_UNITS] = {0};
  gint64 count = hl_calendar_count_turns(self);

  for (const char *format = get_format(self, wording); *format != '\0';) {
    int unit = read_placeholder(self, &format);

    if (unit < 0) {
      format++;
      continue;
    }
    at += *at == '-';
    if (self->units[unit].type->kind == HL_TYPE_ENUM
            ? !read_named_part(self->units[unit].type, wording, &at, &parts[unit])
            : !read_numbered_part(self, unit, &at, &parts[unit]))
      return FALSE;
  }
  /* Due dates may run past the last turn, so only what is far outside is refused. */
  return strpbrk(at, "0123456789") == NULL && hl_calendar_compose(self, parts, turn) &&
         *turn >= -count && *turn < 3 * count;
}

/* The ruleset's own words come first, so that a stored label means the same in every language. */
static gboolean
read_label(const HlCalendar *self, Wording wording, const char *text, gint64 *turn)
{
  return read_turn(self, AS_WRITTEN, text, turn) ||
         (wording == TRANSLATED && read_turn(self, TRANSLATED, text, turn));
}

char *
hl_calendar_format(const HlCalendar *self, gint64 turn)
{
  return write_label(self, AS_WRITTEN, turn);
}

char *
hl_calendar_describe(const HlCalendar *self, gint64 turn)
{
  g_autofree char *written = write_label(self, AS_WRITTEN, turn);
  g_autofree char *translated = write_label(self, TRANSLATED, turn);
  gint64 read = 0;

  /* What is shown gets typed back, so a translation that would be misread is not used. */
  if (g_str_equal(translated, written) || !read_label(self, TRANSLATED, translated, &read) ||
      read != turn)
    return g_steal_pointer(&written);
  return g_steal_pointer(&translated);
}

static gboolean
parse(const HlCalendar *self, Wording wording, const char *text, gint64 *turn, GError **error)
{
  if (read_label(self, wording, text, turn))
    return TRUE;

  g_autofree char *first = write_label(self, wording, 0);
  g_autofree char *last = write_label(self, wording, hl_calendar_count_turns(self) - 1);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not a turn; they run from %s to %s"), text,
                 first, last);
}

gboolean
hl_calendar_parse(const HlCalendar *self, const char *text, gint64 *turn, GError **error)
{
  return parse(self, AS_WRITTEN, text, turn, error);
}

gboolean
hl_calendar_parse_typed(const HlCalendar *self, const char *text, gint64 *turn, GError **error)
{
  return parse(self, TRANSLATED, text, turn, error);
}
