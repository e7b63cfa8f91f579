#include "ledger/database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "base/errors.h"

#define BUSY_TIMEOUT_MS 10000
#define BUSY_PAUSE_MS 5

static void
finalize_statement(gpointer statement)
{
  sqlite3_finalize(statement);
}

/* Without the last two, a stranger's file would still run its own triggers and views. */
static void
distrust_contents(sqlite3 *db)
{
  sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, (int)HL_MAX_UNPACKED_BYTES);
  sqlite3_limit(db, SQLITE_LIMIT_SQL_LENGTH, HL_MAX_TEXT_BYTES);
}

static int
wait_for_lock(void *ledger, int tries)
{
  if (tries >= BUSY_TIMEOUT_MS / BUSY_PAUSE_MS || !hl_ledger_check_wanted(ledger, NULL))
    return FALSE;
  g_usleep(BUSY_PAUSE_MS * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

static gboolean
check_is_file(const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", path, g_strerror(errno));
  if (!S_ISREG(status.st_mode))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s: this is not a file"), path);
  return TRUE;
}

/* A journal may end by naming a "super-journal", a file anywhere that SQLite reads and then
 * deletes. We never write one. */
static gboolean
check_journal(const char *path, GError **error)
{
  static const guint8 magic[] = {0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7};
  g_autofree char *real_path = realpath(path, NULL);
  g_autofree char *journal = g_strconcat(real_path != NULL ? real_path : path, "-journal", NULL);
  FILE *file = g_file_test(journal, G_FILE_TEST_IS_REGULAR) ? g_fopen(journal, "rb") : NULL;
  guint8 end[sizeof magic];

  if (file == NULL)
    return TRUE;

  gboolean names_a_file = fseek(file, -(long)sizeof end, SEEK_END) == 0 &&
                          fread(end, sizeof end, 1, file) == 1 &&
                          memcmp(end, magic, sizeof end) == 0;
  (void)fclose(file);
  return !names_a_file ||
         hl_fail(error, HL_ERROR_BAD_FILE,
                 _("%s was not written by Hexledger; remove it to open the game"), journal);
}

HlLedger *
hl_database_connect(const char *path, GError **error)
{
  if (path != NULL && !(check_is_file(path, error) && check_journal(path, error)))
    return NULL;

  g_autoptr(HlLedger) self = g_new0(HlLedger, 1);

  /* An absolute path cannot be mistaken for a URI or for ":memory:". */
  self->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
  self->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
  if (sqlite3_open_v2(path != NULL ? self->path : ":memory:", &self->db,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
    hl_database_fail(self, error);
    return NULL;
  }
  sqlite3_extended_result_codes(self->db, TRUE);
  sqlite3_busy_handler(self->db, wait_for_lock, self);
  distrust_contents(self->db);
  return g_steal_pointer(&self);
}

void
hl_ledger_free(HlLedger *self)
{
  if (self == NULL)
    return;
  g_hash_table_unref(self->statements);
  sqlite3_close(self->db);
  g_clear_object(&self->cancellable);
  g_free(self->path);
  g_free(self);
}

const char *
hl_database_name(const HlLedger *self)
{
  return self->path != NULL ? self->path : _("The unsaved game");
}

gboolean
hl_database_damaged(HlLedger *self, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *valid = g_utf8_make_valid(cause, -1);

  return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: the game file is damaged: %s"),
                 hl_database_name(self), valid);
}

static gboolean
fail_with(HlLedger *self, int status, GError **error)
{
  const char *name = hl_database_name(self);

  switch (status & 0xff) {
  case SQLITE_NOTADB:
    return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: this is not a game file, or it is damaged"),
                   name);
  case SQLITE_CORRUPT:
  case SQLITE_CONSTRAINT:
  case SQLITE_MISMATCH:
  case SQLITE_ERROR:
    return hl_database_damaged(self, error, "%s", sqlite3_errstr(status));
  case SQLITE_INTERRUPT:
    hl_ledger_check_wanted(self, error);
    return FALSE;
  case SQLITE_TOOBIG:
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: a value is larger than the limit"), name);
  case SQLITE_FULL:
    return hl_fail(error, HL_ERROR_STORAGE, _("%s: the disk is full"), name);
  case SQLITE_BUSY:
    return hl_ledger_check_wanted(self, error) &&
           hl_fail(error, HL_ERROR_STORAGE, _("%s: another program is keeping the file locked"),
                   name);
  case SQLITE_READONLY:
  case SQLITE_CANTOPEN:
  case SQLITE_PERM:
    return hl_fail(error, HL_ERROR_STORAGE, _("%s: the file or its folder cannot be written"),
                   name);
  default:
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", name, sqlite3_errstr(status));
  }
}

gboolean
hl_database_fail(HlLedger *self, GError **error)
{
  return fail_with(self, sqlite3_extended_errcode(self->db), error);
}

gboolean
hl_database_exec(HlLedger *self, const char *sql, GError **error)
{
  return sqlite3_exec(self->db, sql, NULL, NULL, NULL) == SQLITE_OK ||
         hl_database_fail(self, error);
}

gboolean
hl_database_get_int(HlLedger *self, const char *sql, gint64 *value, GError **error)
{
  HlQuery query = hl_query(self, sql, "");

  *value = hl_query_next(&query) ? hl_query_int(&query, 0) : 0;
  return hl_query_finish(&query, error);
}

static int
bind_bytes(sqlite3_stmt *statement, int index, GBytes *bytes)
{
  gsize size = 0;
  const void *data = g_bytes_get_data(bytes, &size);

  return sqlite3_bind_blob64(statement, index, size > 0 ? data : "", size, SQLITE_STATIC);
}

HlQuery
hl_query(HlLedger *ledger, const char *sql, const char *types, ...)
{
  HlQuery self = {ledger, g_hash_table_lookup(ledger->statements, sql), SQLITE_OK};
  va_list arguments;

  if (g_cancellable_is_cancelled(ledger->cancellable))
    return (HlQuery){ledger, .status = SQLITE_INTERRUPT};
  if (self.statement == NULL) {
    self.status =
        sqlite3_prepare_v3(ledger->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &self.statement, NULL);
    if (self.status != SQLITE_OK)
      return self;
    g_hash_table_insert(ledger->statements, (gpointer)sql, self.statement);
  }
  va_start(arguments, types);
  for (int i = 0; types[i] != '\0' && self.status == SQLITE_OK; i++) {
    if (types[i] == 'i')
      self.status = sqlite3_bind_int64(self.statement, i + 1, va_arg(arguments, gint64));
    else if (types[i] == 't')
      self.status = sqlite3_bind_text(self.statement, i + 1, va_arg(arguments, const char *), -1,
                                      SQLITE_STATIC);
    else
      self.status = bind_bytes(self.statement, i + 1, va_arg(arguments, GBytes *));
  }
  va_end(arguments);
  return self;
}

gboolean
hl_query_next(HlQuery *self)
{
  if (self->status == SQLITE_OK || self->status == SQLITE_ROW)
    self->status = sqlite3_step(self->statement);
  return self->status == SQLITE_ROW;
}

gint64
hl_query_int(const HlQuery *self, int column)
{
  return sqlite3_column_int64(self->statement, column);
}

const char *
hl_query_text(HlQuery *self, int column)
{
  const char *text = (const char *)sqlite3_column_text(self->statement, column);

  if (text == NULL || g_utf8_validate(text, -1, NULL))
    return text;
  self->status = SQLITE_CORRUPT;
  return "";
}

const char *
hl_query_required_text(HlQuery *self, int column)
{
  const char *text = hl_query_text(self, column);

  if (text != NULL)
    return text;
  self->status = SQLITE_CORRUPT;
  return "";
}

gboolean
hl_query_finish(HlQuery *self, GError **error)
{
  int status = self->status;

  if (self->statement != NULL) {
    sqlite3_reset(self->statement);
    sqlite3_clear_bindings(self->statement);
  }
  return status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE ||
         fail_with(self->ledger, status, error);
}

gboolean
hl_query_run(HlQuery query, GError **error)
{
  hl_query_next(&query);
  return hl_query_finish(&query, error);
}

/* 64-bit FNV-1a over the four texts, each with its terminating zero. */
guint64
hl_cell_checksum(const char *log, const char *row, const char *column, const char *value)
{
  const char *const parts[] = {log, row, column, value};
  guint64 hash = G_GUINT64_CONSTANT(14695981039346656037);

  if (value == NULL)
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    const guchar *byte = (const guchar *)parts[i];

    do
      hash = (hash ^ *byte) * G_GUINT64_CONSTANT(1099511628211);
    while (*byte++ != 0);
  }
  return hash;
}

gboolean
hl_database_put_cell(HlLedger *self, const HlCellChange *cell, const char *value, GError **error)
{
  if (value == NULL)
    return hl_query_run(hl_query(self, "DELETE FROM cells WHERE log = ? AND row = ? AND col = ?",
                                 "ttt", cell->log, cell->row, cell->column),
                        error);
  return hl_query_run(hl_query(self, "INSERT OR REPLACE INTO cells VALUES (?, ?, ?, ?)", "tttt",
                               cell->log, cell->row, cell->column, value),
                      error);
}
