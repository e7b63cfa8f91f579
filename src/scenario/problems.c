#include "scenario/problems.h"

static void
problem_free(gpointer data)
{
  HlSetupProblem *self = data;

  g_free(self->message);
  g_free(self->unit);
  g_free(self);
}

GPtrArray *
hl_setup_problems_new(void)
{
  return g_ptr_array_new_with_free_func(problem_free);
}

HlSetupProblem *
hl_setup_problems_add(GPtrArray *problems, HlSeverity severity, HlSource where, const char *format,
                      ...)
{
  HlSetupProblem *problem = g_new0(HlSetupProblem, 1);
  va_list arguments;

  va_start(arguments, format);
  problem->message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  problem->severity = severity;
  problem->where = where;
  g_ptr_array_add(problems, problem);
  return problem;
}

gboolean
hl_setup_problems_refuse(const GPtrArray *problems, GError **error)
{
  for (guint i = 0; i < problems->len; i++) {
    const HlSetupProblem *problem = problems->pdata[i];

    if (problem->severity == HL_PROBLEM_ERROR) {
      g_autofree char *text = hl_setup_problem_describe(problem);

      return hl_fail(error, HL_ERROR_BAD_FILE, "%s", text);
    }
  }
  return TRUE;
}

char *
hl_setup_problem_describe(const HlSetupProblem *self)
{
  if (self->where.file == NULL)
    return g_strdup(self->message);
  if (self->where.line == 0)
    return g_strdup_printf("%s: %s", self->where.file, self->message);
  return g_strdup_printf("%s:%u: %s", self->where.file, self->where.line, self->message);
}

void
hl_setup_problems_add_error(GPtrArray *problems, HlSource where, const GError *cause)
{
  g_autofree char *place = g_strdup_printf("%s:%u: ", where.file, where.line);

  if (g_str_has_prefix(cause->message, place))
    hl_setup_problems_add(problems, HL_PROBLEM_ERROR, where, "%s", cause->message + strlen(place));
  else
    hl_setup_problems_add(problems, HL_PROBLEM_ERROR, (HlSource){0}, "%s", cause->message);
}
