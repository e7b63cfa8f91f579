#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/output.h"
#include "rules/cases.h"

static void
report_failure(const HlInvocation *call, JsonBuilder *json, const char *path,
               const HlCaseResult *result)
{
  if (!hl_invocation_wants_json(call))
    hl_print("%s:%u: %s%s%s", path, result->line, result->procedure,
             *result->procedure != '\0' ? ": " : "", result->failure);
  json_builder_begin_object(json);
  hl_json_add_text(json, "file", path);
  hl_json_add_int(json, "line", result->line);
  hl_json_add_text(json, "procedure", result->procedure);
  hl_json_add_text(json, "text", result->failure);
  json_builder_end_object(json);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(hl_invocation_argument(call, 0), error);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  guint n_cases = 0;
  guint n_failed = 0;

  if (ruleset == NULL)
    return FALSE;
  hl_json_begin_array(json, "failures");
  for (const char *const *path = hl_invocation_arguments(call, 1); *path != NULL; path++) {
    g_autoptr(GPtrArray) results = hl_cases_run_file(ruleset, *path, error);

    if (results == NULL)
      return FALSE;
    n_cases += results->len;
    for (guint i = 0; i < results->len; i++)
      if (((const HlCaseResult *)results->pdata[i])->failure != NULL) {
        report_failure(call, json, *path, results->pdata[i]);
        n_failed++;
      }
  }
  json_builder_end_array(json);
  hl_json_add_int(json, "passed", n_cases - n_failed);
  hl_json_add_int(json, "failed", n_failed);
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_object(json));
  else
    hl_print(_("%u passed, %u failed"), n_cases - n_failed, n_failed);
  return n_failed == 0 ||
         hl_fail(error, HL_ERROR_BAD_FILE, ngettext("%u case failed", "%u cases failed", n_failed),
                 n_failed);
}

const HlCommand hl_command_cases = {
    .name = "cases",
    .arguments = "RULESET FILE.jsonl…",
    .summary = N_("Run worked examples against a ruleset"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .run = run,
};
