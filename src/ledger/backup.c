/* backups/HASH/ holds `game`, which names the original, and copies called TIME LABEL.hexledger. */
#include "ledger/backup.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "base/catalog.h"
#include "base/errors.h"
#include "base/file.h"

#define SUFFIX ".hexledger"

void
hl_backup_free(HlBackup *self)
{
  if (self == NULL)
    return;
  g_free(self->path);
  g_free(self->game);
  g_free(self->label);
  g_free(self);
}

static char *
folder_of(const char *game)
{
  g_autofree char *absolute = g_canonicalize_filename(game, NULL);
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, absolute, -1);

  hash[16] = '\0';
  return hl_catalog_build_user_path("backups", hash, NULL);
}

static HlBackup *
parse_name(const char *folder, const char *name, const char *game)
{
  char *rest = NULL;
  gint64 time = g_ascii_strtoll(name, &rest, 10);

  if (time <= 0 || *rest != ' ' || !g_str_has_suffix(rest, SUFFIX))
    return NULL;

  HlBackup *self = g_new0(HlBackup, 1);
  char *label = g_uri_unescape_segment(rest + 1, rest + strlen(rest) - strlen(SUFFIX), NULL);

  self->path = g_build_filename(folder, name, NULL);
  self->game = g_strdup(game);
  self->label = g_utf8_make_valid(label != NULL ? label : "", -1);
  self->time = time;
  g_free(label);
  return self;
}

static void
list_folder(const char *folder, GPtrArray *backups)
{
  g_autofree char *pointer = g_build_filename(folder, "game", NULL);
  g_autoptr(GBytes) bytes = hl_file_read(pointer, HL_MAX_TEXT_BYTES, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  if (bytes == NULL || g_bytes_get_size(bytes) == 0 || dir == NULL)
    return;

  g_autofree char *game = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    HlBackup *backup = parse_name(folder, name, game);

    if (backup != NULL)
      g_ptr_array_add(backups, backup);
  }
}

static int
newest_first(gconstpointer a, gconstpointer b)
{
  gint64 first = (*(HlBackup *const *)a)->time;
  gint64 second = (*(HlBackup *const *)b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
hl_backup_list(const char *path)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func((GDestroyNotify)hl_backup_free);

  if (path != NULL) {
    g_autofree char *folder = folder_of(path);

    list_folder(folder, backups);
  } else {
    g_autofree char *root = hl_catalog_build_user_path("backups", NULL);
    g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
      g_autofree char *folder = g_build_filename(root, name, NULL);

      list_folder(folder, backups);
    }
  }
  g_ptr_array_sort(backups, newest_first);
  return backups;
}

static gboolean
prepare_folder(const char *folder, const char *game, GError **error)
{
  g_autofree char *pointer = g_build_filename(folder, "game", NULL);

  if (g_mkdir_with_parents(folder, 0700) != 0)
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", folder, g_strerror(errno));
  return g_file_test(pointer, G_FILE_TEST_EXISTS) ||
         hl_file_write(pointer, game, strlen(game), error);
}

gboolean
hl_backup_make(HlLedger *ledger, const char *label, GError **error)
{
  const char *game = hl_ledger_get_path(ledger);

  if (game == NULL)
    return TRUE;

  g_autoptr(GPtrArray) older = hl_backup_list(game);
  /* A clock that was set back must not make the new backup the first to go. */
  gint64 time =
      MAX(g_get_real_time(), older->len > 0 ? ((HlBackup *)older->pdata[0])->time + 1 : 1);
  g_autofree char *folder = folder_of(game);
  g_autofree char *escaped = g_uri_escape_string(label, " ", TRUE);
  g_autofree char *path =
      g_strdup_printf("%s/%" G_GINT64_FORMAT " %.100s" SUFFIX, folder, time, escaped);

  if (!prepare_folder(folder, game, error) || !hl_ledger_copy(ledger, path, HL_LEDGER_NOW, error))
    return FALSE;
  for (guint i = HL_BACKUPS_KEPT - 1; i < older->len; i++)
    g_unlink(((HlBackup *)older->pdata[i])->path);
  return TRUE;
}

static HlLedger *
open_verified(const HlBackup *self, GCancellable *cancellable, GError **error)
{
  g_autoptr(HlLedger) ledger = hl_ledger_open(self->path, error);

  if (ledger == NULL)
    return NULL;
  hl_ledger_set_cancellable(ledger, cancellable);
  return hl_ledger_verify(ledger, error) ? g_steal_pointer(&ledger) : NULL;
}

HlBackup *
hl_backup_find_good(const char *path)
{
  g_autoptr(GPtrArray) backups = hl_backup_list(path);

  for (guint i = 0; i < backups->len; i++) {
    g_autoptr(HlLedger) ledger = open_verified(backups->pdata[i], NULL, NULL);

    if (ledger != NULL)
      return g_ptr_array_steal_index(backups, i);
  }
  return NULL;
}

char *
hl_backup_suggest_path(const HlBackup *self)
{
  gsize length = strlen(self->game) - (g_str_has_suffix(self->game, SUFFIX) ? strlen(SUFFIX) : 0);
  char *path = g_strdup(self->game);

  for (guint n = 1; g_file_test(path, G_FILE_TEST_EXISTS); n++) {
    g_free(path);
    /* Translators: part of the file name of a game restored from a backup. */
    path = g_strdup_printf("%.*s (%s %u)" SUFFIX, (int)length, self->game, _("restored"), n);
  }
  return path;
}

gboolean
hl_backup_restore(const HlBackup *self, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(HlLedger) ledger = open_verified(self, cancellable, error);

  return ledger != NULL && hl_ledger_copy(ledger, path, HL_LEDGER_NOW, error);
}
