#include "scenario/checker.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "scenario/turns.h"

void
hl_checker_report(HlSetupChecker *self, HlSeverity severity, const char *format, ...)
{
  va_list arguments;

  /* Errors have room of their own, so that warnings can never crowd them all out. */
  if (self->problems->len >= HL_MAX_PROBLEMS * (severity == HL_PROBLEM_ERROR ? 2U : 1U))
    return;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  hl_setup_problems_add(self->problems, severity, self->where, "%s", message)->unit =
      g_strdup(self->unit);
}

gconstpointer
hl_checker_require(HlSetupChecker *self, const GPtrArray *declarations, const char *id,
                   const char *what)
{
  gconstpointer found = hl_declaration_find(declarations, id);
  HlNearest nearest = HL_NEAREST_INIT(id);

  if (found != NULL)
    return found;
  for (guint i = 0; i < declarations->len; i++)
    hl_nearest_offer(&nearest, ((const HlLabel *)declarations->pdata[i])->id);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_checker_report(self, HL_PROBLEM_ERROR, _("there is no %s “%s”%s"), what, id, hint);
  return NULL;
}

HlNode
hl_checker_locate(HlSetupChecker *self, const char *location)
{
  g_autoptr(GError) cause = NULL;

  if (self->setup->map == NULL) {
    hl_checker_report(self, HL_PROBLEM_ERROR, _("“%s” cannot be found: the scenario has no map"),
                      location);
    return HL_NO_NODE;
  }
  HlNode node = hl_map_find(self->setup->map, location, NULL, &cause);
  if (cause != NULL)
    hl_checker_report(self, HL_PROBLEM_ERROR, "%s", cause->message);
  return node;
}

void
hl_checker_check_side(HlSetupChecker *self, const char *side)
{
  if (side != NULL)
    hl_checker_check_value(self, _("side"), side, self->ruleset->sides, NULL);
}

void
hl_checker_check_value(HlSetupChecker *self, const char *name, const char *text, const HlType *type,
                       const HlRange *range)
{
  g_autoptr(GError) cause = NULL;
  g_autofree char *tidy = hl_typed_text_tidy(text, type, range, self->ruleset, &cause);

  if (type->kind == HL_TYPE_HEX && *text != '\0' && self->setup != NULL)
    hl_checker_locate(self, text);
  if (tidy == NULL)
    hl_checker_report(self, HL_PROBLEM_ERROR, "%s: %s", name, cause->message);
}

void
hl_checker_check_turn(HlSetupChecker *self, const char *text, const char *what)
{
  g_autoptr(GError) cause = NULL;
  gint64 turn = 0;

  if (text == NULL)
    hl_checker_report(self, HL_PROBLEM_ERROR, _("%s needs a turn"), what);
  else if (!hl_setup_parse_turn(self->setup, text, &turn, &cause))
    hl_checker_report(self, HL_PROBLEM_ERROR, "%s: %s", what, cause->message);
  else if (turn > self->last_turn)
    hl_checker_report(self, HL_PROBLEM_WARNING, _("%s on %s is after the last turn"), what, text);
  else if (turn < self->first_turn)
    hl_checker_report(self, HL_PROBLEM_WARNING, _("%s on %s is before the first turn"), what, text);
}
