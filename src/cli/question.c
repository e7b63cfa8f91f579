#include "cli/question.h"

#include <glib/gi18n.h>

#include "cli/ruling-io.h"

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

gboolean
hl_question_read(HlQuestion *self, const HlInvocation *call, GError **error)
{
  self->ruleset =
      hl_ruleset_open_for(hl_invocation_argument(call, 0), hl_invocation_argument(call, 1), error);
  if (self->ruleset == NULL)
    return FALSE;

  const HlProcedure *procedure = hl_declaration_require(
      self->ruleset->procedures, hl_invocation_argument(call, 1), _("procedure"), error);
  self->charts = procedure != NULL ? hl_charts_open_owners(self->ruleset, error) : NULL;
  if (self->charts == NULL)
    return FALSE;
  self->options = hl_options_new(self->ruleset);
  self->context = (HlContext){self->ruleset, self->charts, (const HlValue *)self->options->data};
  self->arguments = hl_arguments_new(procedure);
  return read_options(self, call, error) && read_values(self, call, error);
}

void
hl_question_clear(HlQuestion *self)
{
  g_clear_pointer(&self->arguments, hl_arguments_free);
  g_clear_pointer(&self->options, g_array_unref);
  g_clear_pointer(&self->charts, hl_charts_free);
  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
}
