#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/logs.h"

static GArray *
make_edits(const HlInvocation *call, HlGame *game, const HlEdit *model, GError **error)
{
  g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(HlEdit));

  if (!hl_invocation_has(call, "each"))
    return g_array_append_vals(g_steal_pointer(&edits), model, 1);

  g_autoptr(GArray) rows =
      hl_game_select_rows(game, model->log, model->name != NULL ? model->name : "", error);
  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    HlEdit edit = *model;

    edit.row = g_array_index(rows, gint64, i);
    g_array_append_val(edits, edit);
  }
  return rows != NULL ? g_steal_pointer(&edits) : NULL;
}

static gboolean
is_column_value(const HlLog *log, const char *word)
{
  g_autofree char *id = NULL;
  const char *value = NULL;

  return hl_cli_split_assignment(word, &id, &value, NULL) &&
         hl_declaration_find(log->columns, id) != NULL;
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  const HlLog *log =
      game != NULL ? hl_cli_find_log(game, hl_invocation_argument(call, 1), error) : NULL;
  const char *name = hl_invocation_argument(call, 2);
  g_auto(HlFields) values = {0};

  if (log == NULL)
    return FALSE;

  /* A single log's row, and a new row that has no key, need no name. */
  gboolean is_named = name != NULL && (log->key != NULL || strchr(name, '=') == NULL);
  if (name == NULL ? !log->single : is_named && is_column_value(log, name))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("say which row of %s"), log->label.name);
  if (!hl_cli_read_values(hl_invocation_arguments(call, is_named ? 3 : 2), &values, error))
    return FALSE;

  HlEdit model = {log, 0, is_named && !g_str_equal(name, "-") ? name : NULL, values,
                  hl_invocation_has(call, "delete")};
  g_autoptr(GArray) edits = make_edits(call, game, &model, error);
  g_autoptr(HlReport) report = edits != NULL
                                   ? hl_game_edit(game, (const HlEdit *)edits->data, edits->len,
                                                  hl_cli_get_mode(call), error)
                                   : NULL;

  if (report != NULL)
    hl_cli_tell(call, game, report);
  return report != NULL;
}

static const HlFlag flags[] = {
    {"delete", NULL, N_("Remove the row")},
    {"each", NULL, N_("ROW lists several rows and groups, between commas")},
    HL_PREVIEW_FLAG,
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_set = {
    .name = "set",
    .arguments = "GAME LOG ROW [COLUMN=VALUE…]",
    .summary = N_("Add or edit a row; a computed column takes an override, and COLUMN= lifts it"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
