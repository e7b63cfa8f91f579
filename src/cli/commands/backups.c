#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "ledger/backup.h"

static void
list_backups(const HlInvocation *call, const GPtrArray *backups)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());

  for (guint i = 0; i < backups->len; i++) {
    const HlBackup *backup = backups->pdata[i];
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(backup->time / G_USEC_PER_SEC);
    g_autofree char *when = time != NULL ? g_date_time_format_iso8601(time) : g_strdup("");
    g_autofree char *path = g_filename_display_name(backup->path);

    json_builder_begin_object(json);
    hl_json_add_text(json, "turn", backup->label);
    hl_json_add_text(json, "time", when);
    hl_json_add_text(json, "file", path);
    json_builder_end_object(json);
    if (!hl_invocation_wants_json(call))
      hl_print("%2u  %s  %s", i + 1, when, backup->label);
  }
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_array(json));
  else if (backups->len == 0)
    hl_print("%s", _("There is no backup of that game"));
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *game = hl_invocation_argument(call, 0);
  const char *output = hl_invocation_value(call, "output");
  g_autoptr(GPtrArray) backups = hl_backup_list(game);
  gint64 chosen = 0;

  if (backups->len == 0 && hl_invocation_has(call, "backup"))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s has no good backup"), game);
  if (!hl_invocation_int(call, "backup", 1, backups->len, &chosen, error))
    return FALSE;
  if (chosen == 0 && !hl_invocation_has(call, "restore")) {
    list_backups(call, backups);
    return TRUE;
  }

  g_autoptr(HlBackup) backup =
      chosen > 0 ? g_ptr_array_steal_index(backups, chosen - 1) : hl_backup_find_good(game);
  if (backup == NULL)
    return hl_fail(error, HL_ERROR_STORAGE, _("%s has no good backup"), game);

  g_autofree char *path = output != NULL ? g_strdup(output) : hl_backup_suggest_path(backup);
  if (!hl_backup_restore(backup, path, NULL, error))
    return FALSE;
  hl_cli_tell_written(call, (const char *[]){path, NULL});
  return TRUE;
}

static const HlFlag flags[] = {
    {"restore", NULL, N_("Restore the newest good one; nothing is overwritten")},
    {"backup", "N", N_("Restore this one of the list instead")},
    {"output", "FILE", N_("Where to restore it"), 'o'},
    {NULL},
};

const HlCommand hl_command_backups = {
    .name = "backups",
    .arguments = "GAME",
    .summary = N_("List a game’s backups, or restore one beside it"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
