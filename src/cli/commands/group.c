#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"
#include "game/logs.h"

static void
list_groups(const HlInvocation *call, HlGame *game)
{
  g_autoptr(GPtrArray) groups = hl_game_list_groups(game);
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());

  for (guint i = 0; i < groups->len; i++) {
    const HlGroup *group = groups->pdata[i];
    g_auto(HlValue) rows = hl_value_list(group->rows->len);

    for (guint j = 0; j < group->rows->len; j++)
      rows.list->items[j] = hl_value_row(g_array_index(group->rows, gint64, j));
    json_builder_begin_object(json);
    hl_json_add_text(json, "name", group->name);
    hl_json_add_text(json, "log", group->log->label.id);
    hl_cli_add_value(json, "rows", game, rows);
    json_builder_end_object(json);

    g_autofree char *names = hl_value_format(rows, hl_game_get_naming(game));
    if (!hl_invocation_wants_json(call))
      hl_print("%s (%s): %s", group->name, group->log->label.id, names);
  }
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_array(json));
  else if (groups->len == 0)
    hl_print("%s", _("No groups have been saved"));
}

static gboolean
save_group(const HlInvocation *call, HlGame *game, const char *name, GError **error)
{
  if (hl_invocation_has(call, "delete"))
    return hl_game_save_group(game, name, NULL, 0, error);
  if (hl_invocation_argument(call, 3) == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("give the group’s name, its log and its rows"));

  const HlLog *log = hl_cli_find_log(game, hl_invocation_argument(call, 2), error);
  g_autofree char *names = g_strjoinv(",", (GStrv)hl_invocation_arguments(call, 3));
  g_autoptr(GArray) rows = log != NULL ? hl_game_select_rows(game, log, names, error) : NULL;

  return rows != NULL &&
         hl_game_save_group(game, name, (const gint64 *)rows->data, rows->len, error);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  gint64 since = game != NULL ? hl_game_get_last_entry(game) : 0;
  const char *name = hl_invocation_argument(call, 1);

  if (game != NULL && name == NULL)
    list_groups(call, game);
  return game != NULL && (name == NULL || (save_group(call, game, name, error) &&
                                           hl_cli_tell_since(call, game, since, error)));
}

static const HlFlag flags[] = {
    {"delete", NULL, N_("Remove the group")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_group = {
    .name = "group",
    .arguments = "GAME [NAME LOG ROWS]",
    .summary = N_("List the saved groups, or save rows as one, such as a task force"),
    .least_arguments = 1,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
