#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/logs.h"

static void
list_logs(const HlInvocation *call, HlGame *game)
{
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());
  g_autoptr(HlTextTable) table = hl_text_table_new(4);

  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];
    g_autoptr(GArray) rows = hl_game_list_rows(game, log);
    g_autofree char *count = g_strdup_printf(ngettext("%u row", "%u rows", rows->len), rows->len);
    gboolean is_kept = hl_game_keeps_log(game, log);

    if (log->internal)
      continue;
    json_builder_begin_object(json);
    hl_json_add_text(json, "id", log->label.id);
    hl_json_add_text(json, "name", log->label.name);
    hl_json_add_text(json, "group", log->group);
    hl_json_add_bool(json, "on-paper", !is_kept);
    hl_json_add_int(json, "rows", rows->len);
    json_builder_end_object(json);
    hl_text_table_add(table, log->label.id);
    hl_text_table_add(table, is_kept ? count : _("on paper"));
    hl_text_table_add(table, log->group);
    hl_text_table_add(table, log->label.name);
  }
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_array(json));
  else
    hl_text_table_print(table);
}

static void
add_rows(JsonBuilder *json, HlGame *game, const HlLog *log, const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++) {
    json_builder_begin_object(json);
    for (guint j = 0; j < log->columns->len; j++) {
      const HlColumn *column = log->columns->pdata[j];
      g_auto(HlReading) reading = hl_game_read(game, g_array_index(rows, gint64, i), column);

      hl_cli_add_value(json, column->label.id, game, reading.value);
    }
    json_builder_end_object(json);
  }
}

/* With its marks. Transfer full. */
static char *
describe_cell(HlGame *game, gint64 row, const HlColumn *column, gboolean *is_marked)
{
  g_autofree char *text = hl_game_describe_cell(game, row, column);
  g_auto(HlReading) reading = hl_game_read(game, row, column);
  g_auto(HlValue) next = HL_BLANK;
  g_autofree char *coming = hl_game_get_pending(game, row, column, &next)
                                ? hl_value_describe(next, column->type, hl_game_get_naming(game))
                                : NULL;

  *is_marked |= coming != NULL || reading.overridden || reading.error != NULL;
  if (coming != NULL)
    return g_strdup_printf("%s → %s", text, *coming != '\0' ? coming : "–");
  return g_strconcat(text, reading.overridden ? "*" : "", reading.stale ? "!" : "", NULL);
}

static void
print_rows(HlGame *game, const HlLog *log, const GArray *rows, gboolean all)
{
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  gboolean is_marked = FALSE;

  for (guint i = 0; i < log->columns->len; i++) {
    if (all || !((const HlColumn *)log->columns->pdata[i])->hidden)
      g_ptr_array_add(columns, log->columns->pdata[i]);
  }

  g_autoptr(HlTextTable) table = hl_text_table_new(columns->len + 1);
  for (guint i = 0; i <= rows->len; i++) {
    gint64 row = i > 0 ? g_array_index(rows, gint64, i - 1) : 0;
    g_autofree char *id = g_strdup_printf("#%" G_GINT64_FORMAT, row);

    hl_text_table_add(table, i > 0 && log->key == NULL && !log->single ? id : NULL);
    for (guint j = 0; j < columns->len; j++) {
      const HlColumn *column = columns->pdata[j];
      g_autofree char *text = i > 0 ? describe_cell(game, row, column, &is_marked) : NULL;

      hl_text_table_add(table, i > 0 ? text : column->label.id);
    }
  }
  hl_print(hl_game_keeps_log(game, log) ? "%s" : _("%s (left on paper)"), log->label.name);
  hl_text_table_print(table);
  if (is_marked)
    hl_print("%s", _("* typed in   ! what it rests on has changed   → at the next review   "
                     "? cannot be worked out yet"));
}

static void
explain_row(HlGame *game, const HlLog *log, gint64 row)
{
  for (guint i = 0; i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];
    gboolean is_marked = FALSE;
    g_autofree char *text = describe_cell(game, row, column, &is_marked);
    g_autoptr(GPtrArray) lines = hl_game_explain_cell(game, row, column);

    hl_print("%s (%s): %s", column->label.name, column->label.id, text);
    hl_cli_print_lines(lines, "");
  }
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  const char *id = hl_invocation_argument(call, 1);
  const char *name = hl_invocation_argument(call, 2);

  if (game != NULL && id == NULL)
    list_logs(call, game);
  if (game == NULL || id == NULL)
    return game != NULL;

  const HlLog *log = hl_cli_find_log(game, id, error);
  gint64 row = log != NULL && name != NULL ? hl_game_find_row(game, log, name, error) : 0;

  if (log == NULL || (name != NULL && row == 0))
    return FALSE;

  g_autoptr(GArray) rows = hl_game_list_rows(game, log);
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());

  if (row != 0)
    g_array_append_val(g_array_set_size(rows, 0), row);
  if (hl_invocation_wants_json(call)) {
    add_rows(json, game, log, rows);
    hl_print_json(json_builder_end_array(json));
  } else if (row != 0 || (log->single && rows->len == 1)) {
    explain_row(game, log, g_array_index(rows, gint64, 0));
  } else {
    print_rows(game, log, rows, hl_invocation_has(call, "all"));
  }
  return TRUE;
}

static const HlFlag flags[] = {
    HL_PAST_FLAG,
    {"all", NULL, N_("Show the columns that are hidden at first")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_show = {
    .name = "show",
    .arguments = "GAME [LOG [ROW]]",
    .summary = N_("List the logs, show one, or explain one of its rows"),
    .least_arguments = 1,
    .most_arguments = 3,
    .flags = flags,
    .run = run,
};
