#include <glib/gi18n.h>

#include "base/bounds.h"
#include "cli/game-io.h"
#include "exchange/tables/chart-table.h"
#include "game/settings.h"

static gboolean
import_file(HlCharts *charts, const HlChart *chart, const char *path, GError **error)
{
  g_autoptr(HlWorkbook) workbook = hl_workbook_load(path, NULL, error);

  return workbook != NULL &&
         hl_chart_table_import(charts, chart, workbook->tables->pdata[0], NULL, error);
}

static gboolean
change(const HlInvocation *call, HlCharts *charts, const HlChart *chart, GError **error)
{
  const char *path = hl_invocation_value(call, "import");

  if (chart == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("name the chart that is to be changed"));
  if (path != NULL && !import_file(charts, chart, path, error))
    return FALSE;
  for (const char *const *given = hl_invocation_values(call, "set"); *given != NULL; given++) {
    g_autofree char *address = NULL;
    const char *value = NULL;

    if (!hl_cli_split_assignment(*given, &address, &value, error) ||
        !hl_charts_set(charts, chart, address, value, error))
      return FALSE;
  }
  return TRUE;
}

static void
add_keys(JsonBuilder *json, const HlCharts *charts, const HlChart *chart)
{
  hl_json_begin_array(json, "keys");
  for (guint i = 0; i < chart->keys->len; i++) {
    const HlChartKey *key = chart->keys->pdata[i];
    g_auto(GStrv) headings = hl_charts_get_headings(charts, chart, i);
    g_autofree char *type = hl_type_describe(key->type);

    json_builder_begin_object(json);
    hl_json_add_text(json, "id", key->label.id);
    hl_json_add_text(json, "name", key->label.name);
    hl_json_add_text(json, "type", type);
    hl_json_begin_array(json, "headings");
    for (char **heading = headings; *heading != NULL; heading++)
      json_builder_add_string_value(json, *heading);
    json_builder_end_object(json_builder_end_array(json));
  }
  json_builder_end_array(json);
}

static void
add_chart(JsonBuilder *json, const HlCharts *charts, const HlChart *chart)
{
  HlChartProgress progress = hl_charts_get_progress(charts, chart);
  g_auto(GStrv) addresses = hl_charts_list_addresses(charts, chart, HL_MAX_CHART_CELLS);
  g_autofree char *type = hl_type_describe(chart->type);
  g_autoptr(JsonArray) empty = json_array_new();

  json_builder_begin_object(json);
  hl_json_add_text(json, "id", chart->label.id);
  hl_json_add_text(json, "name", chart->label.name);
  hl_json_add_text(json, "rule", chart->label.rule);
  hl_json_add_text(json, "type", type);
  hl_json_add_int(json, "filled", progress.filled);
  hl_json_add_int(json, "total", progress.total);
  hl_json_add_bool(json, "open-ended", progress.open_ended);
  add_keys(json, charts, chart);
  hl_json_begin_object(json, "cells");
  for (char **address = addresses; *address != NULL; address++) {
    g_autofree char *value = hl_charts_get(charts, chart, *address, NULL);

    if (value != NULL)
      hl_json_add_text(json, *address, value);
    else
      json_array_add_string_element(empty, *address);
  }
  json_builder_end_object(json);
  json_builder_set_member_name(json, "empty");
  json_builder_add_value(json, json_node_init_array(json_node_alloc(), empty));
  json_builder_end_object(json);
}

static void
print_list(const HlRuleset *ruleset, const HlCharts *charts)
{
  g_autoptr(HlTextTable) table = hl_text_table_new(4);

  for (guint i = 0; i < ruleset->charts->len; i++) {
    const HlChart *chart = ruleset->charts->pdata[i];
    g_autofree char *progress = hl_chart_progress_describe(hl_charts_get_progress(charts, chart));

    hl_text_table_add(table, chart->label.id);
    hl_text_table_add(table, progress);
    hl_text_table_add(table, chart->label.rule);
    hl_text_table_add(table, chart->label.name);
  }
  hl_text_table_print(table);
}

static void
print_chart(const HlRuleset *ruleset, const HlCharts *charts, const HlChart *chart)
{
  g_autoptr(HlDataTable) cells = hl_chart_table_new(charts, chart);
  guint n_columns = hl_data_table_count_columns(cells);
  g_autoptr(HlTextTable) table = hl_text_table_new(n_columns);
  g_autofree char *progress = hl_chart_progress_describe(hl_charts_get_progress(charts, chart));
  g_autofree char *type =
      hl_cli_describe_type(chart->type, &chart->range, (HlNaming){ruleset->calendar});
  g_autoptr(GString) keys = g_string_new(NULL);

  for (guint key = 0; key < chart->keys->len; key++)
    g_string_append_printf(keys, "%s%s", key > 0 ? "," : "",
                           ((const HlLabel *)chart->keys->pdata[key])->id);
  hl_print("%s: %s", chart->label.name, progress);
  if (chart->label.help != NULL)
    hl_print("%s", chart->label.help);
  for (guint row = 0; row < hl_data_table_count_rows(cells); row++)
    for (guint column = 0; column < n_columns; column++) {
      const char *cell = hl_data_table_get(cells, row, column);

      hl_text_table_add(table, *cell != '\0' ? cell : "?");
    }
  if (hl_data_table_count_rows(cells) > 1)
    hl_text_table_print(table);
  hl_print(_("Give a cell with --set %s=VALUE, where VALUE is: %s"), keys->str, type);
}

static void
show(const HlInvocation *call, const HlRuleset *ruleset, const HlCharts *charts,
     const HlChart *chart)
{
  g_autoptr(JsonBuilder) json = json_builder_new();

  if (!hl_invocation_wants_json(call)) {
    if (chart != NULL)
      print_chart(ruleset, charts, chart);
    else
      print_list(ruleset, charts);
    return;
  }
  if (chart != NULL) {
    add_chart(json, charts, chart);
  } else {
    json_builder_begin_array(json);
    for (guint i = 0; i < ruleset->charts->len; i++)
      add_chart(json, charts, ruleset->charts->pdata[i]);
    json_builder_end_array(json);
  }
  hl_print_json(json);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *source = hl_invocation_argument(call, 0);
  gboolean is_game = hl_game_sniff(source) || g_str_has_suffix(source, HL_GAME_SUFFIX);
  g_autoptr(HlGame) game = is_game ? hl_cli_open_game(call, error) : NULL;

  if (is_game && game == NULL)
    return FALSE;

  g_autoptr(HlRuleset) ruleset =
      is_game ? hl_ruleset_ref(hl_game_get_ruleset(game)) : hl_ruleset_open(source, error);
  g_autoptr(HlCharts) charts = is_game           ? hl_charts_copy(hl_game_get_context(game)->charts)
                               : ruleset != NULL ? hl_charts_open_owners(ruleset, error)
                                                 : NULL;
  const char *id = hl_invocation_argument(call, 1);
  const HlChart *chart = charts != NULL && id != NULL
                             ? hl_declaration_require(ruleset->charts, id, _("chart"), error)
                             : NULL;

  if (charts == NULL)
    return FALSE;
  if (id != NULL && chart == NULL)
    return hl_cli_point_to(error, "chart", source, NULL);
  if ((hl_invocation_has(call, "set") || hl_invocation_has(call, "import")) &&
      (!change(call, charts, chart, error) ||
       !(is_game ? hl_game_replace_charts(game, charts, error)
                 : hl_charts_save_owners(charts, error))))
    return FALSE;
  show(call, ruleset, charts, chart);
  return TRUE;
}

static const HlFlag flags[] = {
    {"set", "KEY,KEY=VALUE", N_("Give a cell, or with @KEY=A,B,C a key’s headings; ? empties it")},
    {"import", "FILE", N_("Take the cells from a CSV, xlsx or ods file")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_chart = {
    .name = "chart",
    .arguments = "RULESET|GAME [CHART]",
    .summary = N_("Show the charts and their empty cells, or fill them in"),
    .least_arguments = 1,
    .most_arguments = 2,
    .flags = flags,
    .run = run,
};
