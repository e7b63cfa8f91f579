/* docs/coverage/GAME.md says what each ruleset holds. `./dev docs` writes them anew. */
#include "rules/charts.h"
#include "support/support.h"

static void
append_cell(GString *page, const char *text)
{
  g_autoptr(GString) cell = g_string_new(text);

  g_string_replace(cell, "|", "\\|", 0);
  g_string_append_printf(page, " %s |", cell->str);
}

static void
start_row(GString *page, const HlLabel *label)
{
  g_string_append(page, "|");
  append_cell(page, label->rule);
  append_cell(page, label->name);
  g_string_append_printf(page, " `%s` |", label->id);
}

static void
start_table(GString *page, const char *title, guint count, const char *last_heading)
{
  if (count > 0)
    g_string_append_printf(page,
                           "\n## %s\n\n| Rule | Name | Id | %s |\n| --- | --- | --- | --- |\n",
                           title, last_heading);
}

static gboolean
needs_owner(const HlCharts *charts, const HlChart *chart)
{
  HlChartProgress progress = hl_charts_get_progress(charts, chart);

  return progress.open_ended || progress.filled < progress.total;
}

static void
append_procedures(GString *page, const char *title, const GPtrArray *procedures,
                  const HlCharts *charts)
{
  start_table(page, title, procedures->len, "Charts with empty cells");
  for (guint i = 0; i < procedures->len; i++) {
    const HlProcedure *procedure = procedures->pdata[i];
    g_autoptr(GString) lacking = g_string_new(NULL);

    if (procedure->internal)
      continue;
    for (guint j = 0; j < procedure->charts->len; j++)
      if (needs_owner(charts, procedure->charts->pdata[j]))
        g_string_append_printf(lacking, "%s`%s`", lacking->len > 0 ? ", " : "",
                               ((const HlLabel *)procedure->charts->pdata[j])->id);
    start_row(page, &procedure->label);
    append_cell(page, lacking->str);
    g_string_append_c(page, '\n');
  }
}

static void
append_logs(GString *page, const GPtrArray *logs)
{
  start_table(page, "Logs", logs->len, "In a new game");
  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];

    if (log->internal)
      continue;
    start_row(page, &log->label);
    g_string_append(page, log->core ? " on |\n" : " on paper |\n");
  }
}

static char *
write_page(HlRuleset *ruleset)
{
  g_autoptr(HlCharts) charts = hl_charts_new(ruleset);
  GString *page = g_string_new(NULL);

  g_string_printf(page,
                  "# %s: coverage\n\nGenerated from the ruleset by `./dev docs`. "
                  "[The game's page](../games/%s.md) says what is left out, and why.\n",
                  ruleset->label.name, ruleset->label.id);
  append_procedures(page, "Procedures", ruleset->procedures, charts);
  append_procedures(page, "Traces", ruleset->traces, charts);
  append_logs(page, ruleset->logs);
  return g_string_free(page, FALSE);
}

static void
test_page_is_current(gconstpointer id)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(id, NULL);
  g_autofree char *name = g_strdup_printf("docs/coverage/%s.md", (const char *)id);
  g_autofree char *path = hl_test_source_path(name);
  g_autofree char *page = write_page(ruleset);
  g_autofree char *saved = NULL;

  if (hl_test_is_recording())
    g_assert_true(g_file_set_contents(path, page, -1, NULL));
  g_file_get_contents(path, &saved, NULL, NULL);
  if (g_strcmp0(saved, page) != 0)
    g_test_fail_printf("%s is out of date; run ./dev docs", name);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);

  g_auto(GStrv) ids = hl_test_list_games();
  for (char **id = ids; *id != NULL; id++) {
    g_autofree char *path = g_strconcat("/coverage-tables/", *id, NULL);

    g_test_add_data_func(path, *id, test_page_is_current);
  }
  return g_test_run();
}
