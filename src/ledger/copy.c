/* Copies of a game file. A copy is built beside its target and takes its name only when whole. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/errors.h"
#include "ledger/database.h"

static gboolean
fail_to_save(const char *path, GError **error)
{
  if (errno == EEXIST)
    return hl_fail(error, HL_ERROR_STORAGE, _("%s already exists, and was left as it is"), path);
  return hl_fail(error, HL_ERROR_STORAGE, _("%s was not saved: %s"), path, g_strerror(errno));
}

static gboolean
sync_path(const char *path)
{
  int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return FALSE;

  gboolean synced = g_fsync(descriptor) == 0;

  return close(descriptor) == 0 && synced;
}

static gboolean
is_free(const char *path)
{
  GStatBuf status;

  if (g_lstat(path, &status) != 0)
    return TRUE;
  errno = EEXIST;
  return FALSE;
}

static gboolean
publish(const char *draft, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(draft);
  g_autofree char *stale_journal = g_strconcat(path, "-journal", NULL);

  if (!sync_path(draft) || !is_free(path))
    return fail_to_save(path, error);
  /* SQLite would roll a deleted game's unfinished transaction into the new one. */
  g_unlink(stale_journal);
  /* Linking cannot overwrite; renaming is for the file systems that have no links. */
  if (link(draft, path) != 0 && !(errno != EEXIST && is_free(path) && g_rename(draft, path) == 0))
    return fail_to_save(path, error);
  sync_path(folder);
  return TRUE;
}

static gboolean
take_back_entry(HlLedger *self, gint64 id, GError **error)
{
  g_autoptr(HlEntry) entry = hl_ledger_read(self, id, HL_READ_CHANGES, error);

  if (entry == NULL)
    return FALSE;
  for (guint i = entry->changes->len; i-- > 0;) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);

    if (!hl_database_put_cell(self, change, change->before, error))
      return FALSE;
  }
  return hl_query_run(hl_query(self, "DELETE FROM changes WHERE entry = ?", "i", id), error) &&
         hl_query_run(hl_query(self, "DELETE FROM details WHERE entry = ?", "i", id), error) &&
         hl_query_run(hl_query(self, "DELETE FROM entries WHERE id = ?", "i", id), error);
}

static gboolean
cut_journal(const char *draft, gint64 last, GError **error)
{
  g_autoptr(HlLedger) copy = hl_ledger_open(draft, error);
  HlLedgerMark mark;

  if (copy == NULL || !hl_database_exec(copy, "PRAGMA secure_delete = ON", error) ||
      !hl_ledger_begin(copy, error) || !hl_ledger_get_mark(copy, HL_LEDGER_NOW, &mark, error))
    return FALSE;
  for (gint64 id = mark.last; id > last; id--) {
    if (!take_back_entry(copy, id, error))
      return FALSE;
  }
  return hl_ledger_commit(copy, error);
}

static gboolean
write_draft(HlLedger *self, const char *draft, const char *path, GError **error)
{
  HlQuery query = hl_query(self, "VACUUM INTO ?", "t", draft);

  hl_query_next(&query);

  int status = query.status & 0xff;
  if (status == SQLITE_DONE || status == SQLITE_CORRUPT || status == SQLITE_INTERRUPT)
    return hl_query_finish(&query, error);
  hl_query_finish(&query, NULL);
  return hl_fail(error, HL_ERROR_STORAGE, _("%s was not saved: %s"), path, sqlite3_errstr(status));
}

gboolean
hl_ledger_copy(HlLedger *self, const char *path, gint64 last, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *folder = g_path_get_dirname(absolute);
  g_autofree char *draft = g_build_filename(folder, ".hexledger-XXXXXX", NULL);
  int descriptor = is_free(path) ? g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, 0666) : -1;

  if (descriptor < 0)
    return fail_to_save(path, error);
  close(descriptor);

  gboolean saved = write_draft(self, draft, path, error) &&
                   (last == HL_LEDGER_NOW || cut_journal(draft, last, error)) &&
                   hl_ledger_check_wanted(self, error) && publish(draft, path, error);

  g_autofree char *journal = g_strconcat(draft, "-journal", NULL);

  g_unlink(journal);
  g_unlink(draft);
  return saved;
}

HlLedger *
hl_ledger_copy_to_memory(HlLedger *self, GError **error)
{
  g_autoptr(HlLedger) copy = hl_ledger_new_in_memory(error);

  if (copy == NULL)
    return NULL;

  sqlite3_backup *backup = sqlite3_backup_init(copy->db, "main", self->db, "main");
  gboolean copied = backup != NULL && sqlite3_backup_step(backup, -1) == SQLITE_DONE;

  if (sqlite3_backup_finish(backup) == SQLITE_OK && copied)
    return g_steal_pointer(&copy);
  hl_database_fail(copy, error);
  return NULL;
}
