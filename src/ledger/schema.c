#include "ledger/schema.h"

#include <glib/gi18n.h>

#include "base/errors.h"
#include "ledger/backup.h"
#include "ledger/database.h"

#define APPLICATION_ID 0x48784c64 /* "HxLd" */

const char *const hl_schema_steps[] = {
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, turn INTEGER NOT NULL,"
    " phase TEXT, kind TEXT NOT NULL, actor TEXT, secret TEXT, text TEXT NOT NULL,"
    " target INTEGER NOT NULL, undoable INTEGER NOT NULL, redoable INTEGER NOT NULL,"
    " checksum INTEGER NOT NULL) STRICT;"
    "CREATE INDEX entries_by_target ON entries (target) WHERE target > 0;"
    "CREATE TABLE changes (entry INTEGER, position INTEGER, log TEXT NOT NULL, row TEXT NOT NULL,"
    " col TEXT NOT NULL, before TEXT, after TEXT, secret TEXT,"
    " PRIMARY KEY (entry, position)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE details (entry INTEGER, position INTEGER, run INTEGER NOT NULL,"
    " kind TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, secret TEXT,"
    " PRIMARY KEY (entry, position)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE cells (log TEXT, row TEXT, col TEXT, value TEXT NOT NULL,"
    " PRIMARY KEY (log, row, col)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE documents (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE,"
    " bytes BLOB NOT NULL) STRICT;",
    NULL,
};

static gboolean
run_steps(HlLedger *ledger, const char *const *steps, guint from, guint to, GError **error)
{
  g_autofree char *stamp =
      g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %u", APPLICATION_ID, to);

  for (guint i = from; i < to; i++) {
    if (!hl_database_exec(ledger, steps[i], error))
      return FALSE;
  }
  return hl_database_exec(ledger, stamp, error);
}

gboolean
hl_schema_migrate(HlLedger *ledger, const char *const *steps, guint version, GError **error)
{
  if (hl_ledger_begin(ledger, error) &&
      run_steps(ledger, steps, version, g_strv_length((GStrv)steps), error) &&
      hl_ledger_commit(ledger, error))
    return TRUE;
  hl_ledger_rollback(ledger);
  return FALSE;
}

static char *
describe_tables(HlLedger *ledger, GError **error)
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  HlQuery query =
      hl_query(ledger, "SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name", "");

  while (hl_query_next(&query)) {
    for (int i = 0; i < 4; i++) {
      const char *text = hl_query_text(&query, i);

      if (text != NULL)
        g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
    }
  }
  return hl_query_finish(&query, error) ? g_strdup(g_checksum_get_string(sum)) : NULL;
}

static gboolean
compare_tables(HlLedger *ledger, const char *const *steps, guint version, GError **error)
{
  g_autoptr(HlLedger) model = hl_database_connect(NULL, error);

  if (model == NULL || !run_steps(model, steps, 0, version, error))
    return FALSE;

  g_autofree char *expected = describe_tables(model, error);
  g_autofree char *found = expected != NULL ? describe_tables(ledger, error) : NULL;

  if (found == NULL)
    return FALSE;
  return g_str_equal(expected, found) ||
         hl_database_damaged(ledger, error, _("its tables are not those of a game file"));
}

gboolean
hl_schema_check(HlLedger *ledger, const char *const *steps, guint *version, GError **error)
{
  guint newest = g_strv_length((GStrv)steps);
  gint64 application = 0;
  gint64 found = 0;

  if (!hl_database_get_int(ledger, "PRAGMA application_id", &application, error) ||
      !hl_database_get_int(ledger, "PRAGMA user_version", &found, error))
    return FALSE;
  if (application != APPLICATION_ID || found < 1)
    return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: this is not a game file, or it is damaged"),
                   hl_database_name(ledger));
  if (found > newest)
    return hl_fail(error, HL_ERROR_NEWER_FORMAT,
                   _("%s: a newer version of Hexledger wrote this game, in format %u; this "
                     "version reads up to format %u"),
                   hl_database_name(ledger), (guint)found, newest);
  *version = (guint)found;
  return compare_tables(ledger, steps, *version, error);
}

HlLedger *
hl_schema_open(const char *path, const char *const *steps, GError **error)
{
  g_autoptr(HlLedger) self = hl_database_connect(path, error);
  guint version = 0;

  /* The journal mode comes last, since setting it can write to the file. */
  if (self == NULL ||
      !hl_database_exec(self,
                        "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0;"
                        "PRAGMA temp_store = MEMORY; PRAGMA synchronous = EXTRA",
                        error) ||
      !hl_schema_check(self, steps, &version, error) ||
      !hl_database_exec(self, "PRAGMA journal_mode = DELETE", error))
    return NULL;
  if (steps[version] != NULL &&
      !(hl_backup_make(self, "", error) && hl_schema_migrate(self, steps, version, error)))
    return NULL;
  return g_steal_pointer(&self);
}
