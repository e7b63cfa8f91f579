#include "cli/question.h"

#include <glib/gi18n.h>

static gboolean
read_options(HlQuestion *self, const HlInvocation *call, GError **error)
{
  for (const char *const *given = hl_invocation_values(call, "option"); *given != NULL; given++) {
    g_autofree char *id = NULL;
    const char *value = NULL;

    if (!hl_cli_split_assignment(*given, &id, &value, error) ||
        !hl_options_parse(self->options, self->ruleset, id, value, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_values(HlQuestion *self, const HlInvocation *call, GError **error)
{
  for (const char *const *given = hl_invocation_arguments(call, 2); *given != NULL; given++) {
    g_autofree char *id = NULL;
    const char *value = NULL;

    if (!hl_cli_split_assignment(*given, &id, &value, error))
      return FALSE;
    if (hl_arguments_get(self->arguments, id) != NULL)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: it is given twice"), id);
    if (!hl_arguments_parse(self->arguments, &self->context, id, value, error))
      return FALSE;
  }
  return TRUE;
}

static const HlProcedure *
find_procedure(const HlRuleset *ruleset, const HlInvocation *call, GError **error)
{
  const char *name = hl_invocation_argument(call, 1);
  const HlProcedure *procedure =
      hl_cli_find_procedure(ruleset->procedures, ruleset->actions, name, _("procedure"), error);

  if (procedure == NULL)
    hl_cli_point_to(error, "procedures", hl_invocation_argument(call, 0), NULL);
  else if (procedure->kind != HL_PROCEDURE_ACTION)
    return procedure;
  else
    hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is an action, which “do” runs in a game"),
            procedure->label.id);
  return NULL;
}

gboolean
hl_question_read(HlQuestion *self, const HlInvocation *call, GError **error)
{
  self->ruleset =
      hl_ruleset_open_for(hl_invocation_argument(call, 0), hl_invocation_argument(call, 1), error);
  if (self->ruleset == NULL)
    return FALSE;

  const HlProcedure *procedure = find_procedure(self->ruleset, call, error);
  self->charts = procedure != NULL ? hl_charts_open_owners(self->ruleset, error) : NULL;
  if (self->charts == NULL)
    return FALSE;
  self->options = hl_options_new(self->ruleset);
  self->context = (HlContext){self->ruleset, self->charts, (const HlValue *)self->options->data};
  self->arguments = hl_arguments_new(procedure);
  return read_options(self, call, error) && read_values(self, call, error);
}

gboolean
hl_question_advise(const HlQuestion *self, const HlInvocation *call, GError **error)
{
  g_autoptr(HlDice) none = hl_dice_new();
  g_autoptr(HlRuling) ruling =
      self->arguments != NULL ? hl_ruling_run(self->arguments, &self->context, none) : NULL;

  return ruling != NULL && ruling->need.kind == HL_NEED_INPUT &&
         hl_cli_point_to(error, "procedures", hl_invocation_argument(call, 0),
                         ruling->procedure->label.id, NULL);
}

void
hl_question_clear(HlQuestion *self)
{
  g_clear_pointer(&self->arguments, hl_arguments_free);
  g_clear_pointer(&self->options, g_array_unref);
  g_clear_pointer(&self->charts, hl_charts_free);
  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
}
