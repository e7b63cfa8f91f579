/* Worked examples: one JSON object a line, as docs/ruleset-language.md describes. */
#pragma once

#include <json-glib/json-glib.h>

#include "rules/ruling.h"

/* One example, ready to run. It sees the printed charts and its own, never the owner's. */
typedef struct {
  JsonObject *object;
  HlCharts *charts;
  GArray *options; /* HlValue */
  HlContext context;
  HlArguments *arguments;
} HlCase;

/* Fails if the line is malformed, or if its inputs are refused. */
HlCase *hl_case_parse(HlRuleset *ruleset, const char *line, GError **error);
void hl_case_free(HlCase *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlCase, hl_case_free)

typedef struct {
  guint line;
  char *procedure;
  char *failure; /* NULL if it passed */
} HlCaseResult;

/* One HlCaseResult for each line that is not blank. Transfer full. */
GPtrArray *hl_cases_run_file(HlRuleset *ruleset, const char *path, GError **error);
