#include "scenario/turns.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* So that a year is not taken for one. */
#define HIGHEST_TURN_NUMBER 999

static gboolean
read_limit(const HlSetup *self, const char *text, gint64 *turn, GError **error)
{
  g_autoptr(GError) cause = NULL;

  return text == NULL || hl_calendar_parse(self->ruleset->calendar, text, turn, &cause) ||
         hl_fail_at(error, self->scenario->source, "%s", cause->message);
}

gboolean
hl_setup_get_turns(const HlSetup *self, gint64 *first, gint64 *last, GError **error)
{
  *first = 0;
  *last = hl_calendar_count_turns(self->ruleset->calendar) - 1;
  if (!read_limit(self, self->scenario->first_turn, first, error) ||
      !read_limit(self, self->scenario->last_turn, last, error))
    return FALSE;
  return *first <= *last ||
         hl_fail_at(error, self->scenario->source, _("the last turn comes before the first"));
}

/* "3", "Turn 3" or "GT3". */
static gboolean
read_number(const char *text, gint64 *number)
{
  static const char *const prefixes[] = {"", "t", "gt", "turn", "game-turn", "runde", NULL};
  g_autofree char *words = hl_text_to_id(text);
  gsize length = strcspn(words, "0123456789");

  if (*text == '-' ||
      !g_ascii_string_to_signed(words + length, 10, 1, HIGHEST_TURN_NUMBER, number, NULL))
    return FALSE;
  words[length > 0 && words[length - 1] == '-' ? length - 1 : length] = '\0';
  return g_strv_contains(prefixes, words);
}

static gboolean
refuse(const GError *cause, GError **error)
{
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s, or count from 1 for the scenario’s first"),
                 cause->message);
}

gboolean
hl_setup_parse_turn(const HlSetup *self, const char *text, gint64 *turn, GError **error)
{
  const HlCalendar *calendar = self->ruleset->calendar;
  g_autoptr(GError) cause = NULL;
  gint64 number = 0;
  gint64 first = 0;
  gint64 last = 0;

  if (hl_calendar_parse(calendar, text != NULL ? text : "", turn, &cause))
    return TRUE;
  if (text == NULL || !read_number(text, &number))
    return refuse(cause, error);
  hl_setup_get_turns(self, &first, &last, NULL);
  *turn = first + number - 1;
  return TRUE;
}

char *
hl_scenario_turn_tidy(const HlRuleset *ruleset, const char *text, GError **error)
{
  g_autoptr(GError) cause = NULL;
  gint64 turn = 0;

  if (hl_calendar_parse_typed(ruleset->calendar, text, &turn, &cause))
    return hl_calendar_format(ruleset->calendar, turn);
  if (read_number(text, &turn))
    return g_strdup_printf("%" G_GINT64_FORMAT, turn);
  refuse(cause, error);
  return NULL;
}
