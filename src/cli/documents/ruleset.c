/* Rulesets, and the charts that owners keep for them. */
#include "base/bounds.h"
#include "base/file.h"
#include "base/xml.h"
#include "cli/documents/document.h"
#include "cli/output.h"
#include "rules/evaluate.h"

static gboolean
check_ruleset(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(path, error);

  return ruleset != NULL;
}

static guint
count_offered(const GPtrArray *procedures)
{
  guint count = 0;

  for (guint i = 0; i < procedures->len; i++)
    count += !((const HlProcedure *)procedures->pdata[i])->internal;
  return count;
}

static gboolean
describe_ruleset(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(path, error);

  if (ruleset == NULL)
    return FALSE;
  hl_json_add_text(json, "id", ruleset->label.id);
  hl_json_add_text(json, "name", ruleset->label.name);
  hl_json_add_text(json, "about", ruleset->label.help);
  hl_json_add_int(json, "procedures", count_offered(ruleset->procedures));
  hl_json_add_int(json, "actions", count_offered(ruleset->actions));
  hl_json_add_int(json, "traces", count_offered(ruleset->traces));
  hl_json_add_int(json, "charts", ruleset->charts->len);
  hl_json_add_int(json, "logs", ruleset->logs->len);
  hl_json_begin_object(json, "options");
  for (guint i = 0; i < ruleset->options->len; i++) {
    const HlOption *option = ruleset->options->pdata[i];
    g_autofree char *value = hl_value_format(option->fallback, (HlNaming){ruleset->calendar});

    hl_json_add_text(json, option->label.id, value);
  }
  json_builder_end_object(json);
  return TRUE;
}

const HlDocumentType hl_document_ruleset = {"ruleset", check_ruleset, describe_ruleset};

static HlCharts *
load_charts(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_RULESET_BYTES, error);
  g_autoptr(xmlDoc) document =
      bytes != NULL ? hl_xml_load(bytes, path, "charts", HL_CHARTS_FORMAT, error) : NULL;
  g_autoptr(HlRuleset) ruleset =
      document != NULL
          ? hl_ruleset_open(hl_xml_attr(xmlDocGetRootElement(document), "ruleset"), error)
          : NULL;
  g_autoptr(HlCharts) charts = ruleset != NULL ? hl_charts_new(ruleset) : NULL;

  return charts != NULL && hl_charts_load(charts, bytes, path, error) ? g_steal_pointer(&charts)
                                                                      : NULL;
}

static gboolean
check_charts(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(HlCharts) charts = load_charts(path, error);

  for (const char *const *problem = charts != NULL ? hl_charts_get_misfits(charts) : NULL;
       problem != NULL && *problem != NULL; problem++)
    g_ptr_array_add(findings->errors, g_strdup(*problem));
  return charts != NULL;
}

static gboolean
describe_charts(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlCharts) charts = load_charts(path, error);
  g_autoptr(GPtrArray) entries = charts != NULL ? hl_charts_list_entries(charts) : NULL;

  if (entries != NULL)
    hl_json_add_int(json, "entries", entries->len);
  return entries != NULL;
}

const HlDocumentType hl_document_charts = {"charts", check_charts, describe_charts};
