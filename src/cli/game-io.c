#include "cli/game-io.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "game/copies.h"
#include "ledger/backup.h"

gboolean
hl_cli_fail_with_backup(const char *path, const GError *cause, GError **error)
{
  gboolean is_lost = cause->code == HL_ERROR_BAD_FILE || !g_file_test(path, G_FILE_TEST_EXISTS);
  g_autoptr(HlBackup) backup = is_lost ? hl_backup_find_good(path) : NULL;

  if (backup == NULL)
    return hl_fail(error, cause->code, "%s", cause->message);
  return hl_fail(error, cause->code,
                 _("%s\nThere is a good backup from the start of turn %s. Restore it with: "
                   "hexledger-cli backups \"%s\" --restore"),
                 cause->message, backup->label, path);
}

HlGame *
hl_cli_open_game_at(const char *path, const HlInvocation *call, GError **error)
{
  const char *seat = hl_invocation_value(call, "as");
  const char *at = hl_invocation_value(call, "at");
  g_autoptr(GError) cause = NULL;
  g_autoptr(HlGame) game = hl_game_open(path, &cause);
  gint64 turn = 0;

  if (game == NULL) {
    hl_cli_fail_with_backup(path, cause, error);
    return NULL;
  }
  if (seat != NULL && !hl_game_set_seat(game, seat, error))
    return NULL;
  if (at == NULL)
    return g_steal_pointer(&game);
  return hl_game_parse_turn(game, at, &turn, error) ? hl_game_view_turn(game, turn, error) : NULL;
}

HlGame *
hl_cli_open_game(const HlInvocation *call, GError **error)
{
  return hl_cli_open_game_at(hl_invocation_argument(call, 0), call, error);
}

const HlLog *
hl_cli_find_log(HlGame *game, const char *name, GError **error)
{
  if (name != NULL)
    return hl_declaration_require(hl_game_get_ruleset(game)->logs, name, _("log"), error);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("say which log, with --log"));
  return NULL;
}

HlCommitMode
hl_cli_get_mode(const HlInvocation *call)
{
  return hl_invocation_has(call, "preview") ? HL_PREVIEW : HL_COMMIT;
}

gboolean
hl_cli_read_values(const char *const *words, HlFields *values, GError **error)
{
  for (; *words != NULL; words++) {
    g_autofree char *name = NULL;
    const char *value = NULL;

    if (!hl_cli_split_assignment(*words, &name, &value, error))
      return FALSE;
    if (hl_fields_get(values, name) != NULL)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: it is given twice"), name);
    hl_fields_set(values, name, value);
  }
  return TRUE;
}

gboolean
hl_cli_read_entry(const HlInvocation *call, guint index, gint64 *entry, GError **error)
{
  const char *text = hl_invocation_argument(call, index);

  return (hl_text_parse_int(text, entry) && *entry > 0) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not the number of a journal entry"), text);
}

gboolean
hl_cli_dice_read(HlCliDice *self, const HlInvocation *call, GError **error)
{
  gint64 seed = 0;

  if (!hl_invocation_int(call, "seed", -G_MAXINT64, G_MAXINT64, &seed, error))
    return FALSE;
  if (hl_invocation_has(call, "dice"))
    self->typed = g_strjoinv(",", (GStrv)hl_invocation_values(call, "dice"));
  self->roller = (HlRoller){self->typed, hl_invocation_has(call, "seed"), (guint64)seed};
  return TRUE;
}

void
hl_cli_dice_clear(HlCliDice *self)
{
  g_clear_pointer(&self->typed, g_free);
}

void
hl_cli_tell_written(const HlInvocation *call, const char *const *paths)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);

  for (; *paths != NULL; paths++)
    g_ptr_array_add(files, g_filename_display_name(*paths));
  if (!hl_invocation_wants_json(call)) {
    for (guint i = 0; i < files->len; i++)
      hl_print(_("Wrote %s"), (const char *)files->pdata[i]);
    return;
  }

  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());

  hl_json_add_texts(json, "files", files);
  hl_print_json(json_builder_end_object(json));
}
