#include "ledger/ledger.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "ledger/database.h"
#include "ledger/schema.h"

/* Far more than a rollback takes, which must never be interrupted. */
#define STEPS_BETWEEN_CHECKS 10000

HlLedger *
hl_ledger_new_in_memory(GError **error)
{
  g_autoptr(HlLedger) self = hl_database_connect(NULL, error);

  if (self == NULL || !hl_database_exec(self, "PRAGMA temp_store = MEMORY", error) ||
      !hl_schema_migrate(self, hl_schema_steps, 0, error))
    return NULL;
  return g_steal_pointer(&self);
}

HlLedger *
hl_ledger_open(const char *path, GError **error)
{
  return hl_schema_open(path, hl_schema_steps, error);
}

const char *
hl_ledger_get_path(const HlLedger *self)
{
  return self->path;
}

gboolean
hl_ledger_check_in_place(HlLedger *self, GError **error)
{
  int moved = 0;

  if (self->path != NULL)
    sqlite3_file_control(self->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return !moved || hl_fail(error, HL_ERROR_STORAGE,
                           _("%s: the file was moved or deleted while it was open"), self->path);
}

static int
interrupt_if_cancelled(void *ledger)
{
  return g_cancellable_is_cancelled(((HlLedger *)ledger)->cancellable);
}

void
hl_ledger_set_cancellable(HlLedger *self, GCancellable *cancellable)
{
  g_set_object(&self->cancellable, cancellable);
  sqlite3_progress_handler(self->db, STEPS_BETWEEN_CHECKS,
                           cancellable != NULL ? interrupt_if_cancelled : NULL, self);
}

gboolean
hl_ledger_check_wanted(HlLedger *self, GError **error)
{
  return !g_cancellable_set_error_if_cancelled(self->cancellable, error);
}

gboolean
hl_ledger_begin(HlLedger *self, GError **error)
{
  return hl_ledger_check_in_place(self, error) && hl_database_exec(self, "BEGIN IMMEDIATE", error);
}

gboolean
hl_ledger_commit(HlLedger *self, GError **error)
{
  if (!hl_ledger_check_in_place(self, error) || !hl_ledger_check_wanted(self, error))
    return FALSE;
  hl_ledger_set_cancellable(self, NULL);
  return hl_database_exec(self, "COMMIT", error);
}

void
hl_ledger_rollback(HlLedger *self)
{
  /* A full disk or an I/O error may have rolled back already. */
  if (!sqlite3_get_autocommit(self->db))
    hl_database_exec(self, "ROLLBACK", NULL);
}

gboolean
hl_ledger_get_mark(HlLedger *self, gint64 id, HlLedgerMark *mark, GError **error)
{
  HlQuery query = hl_query(self,
                           "SELECT id, undoable, redoable, checksum FROM entries WHERE id <= ?"
                           " ORDER BY id DESC LIMIT 1",
                           "i", id);

  *mark = (HlLedgerMark){0};
  if (hl_query_next(&query))
    *mark = (HlLedgerMark){hl_query_int(&query, 0), hl_query_int(&query, 1),
                           hl_query_int(&query, 2), (guint64)hl_query_int(&query, 3)};
  if (!hl_query_finish(&query, error))
    return FALSE;
  /* Links that lead only backwards cannot make a walk of the journal loop. */
  if (mark->last < 0 || mark->last > HL_MAX_ENTRIES || mark->undoable < 0 || mark->redoable < 0 ||
      mark->undoable > mark->last || mark->redoable > mark->last)
    return hl_database_damaged(self, error, _("its journal is out of order"));
  return TRUE;
}

/* Turns the mark before `entry` into the mark after it. */
static gboolean
move_mark(HlLedger *self, const HlEntry *entry, HlLedgerMark *mark, GError **error)
{
  HlLedgerMark earlier;

  mark->last++;
  if (entry->kind == HL_ENTRY_UNDO) {
    if (!hl_ledger_get_mark(self, entry->target - 1, &earlier, error))
      return FALSE;
    mark->undoable = earlier.undoable;
    mark->redoable = mark->last;
  } else if (entry->kind == HL_ENTRY_REDO) {
    if (!hl_ledger_get_mark(self, mark->redoable - 1, &earlier, error))
      return FALSE;
    mark->undoable = earlier.undoable;
    mark->redoable = earlier.redoable;
  } else {
    gboolean is_fixed = entry->kind == HL_ENTRY_START || entry->kind == HL_ENTRY_HISTORY;

    mark->undoable = is_fixed ? 0 : mark->last;
    mark->redoable = 0;
  }
  return TRUE;
}

static gboolean
append_changes(HlLedger *self, const HlEntry *entry, HlLedgerMark *mark, GError **error)
{
  for (guint i = 0; i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);

    mark->checksum += hl_cell_checksum(change->log, change->row, change->column, change->after) -
                      hl_cell_checksum(change->log, change->row, change->column, change->before);
    if (!hl_query_run(hl_query(self, "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                               "iitttttt", mark->last, (gint64)i, change->log, change->row,
                               change->column, change->before, change->after, change->secret),
                      error) ||
        !hl_database_put_cell(self, change, change->after, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
append_details(HlLedger *self, const HlEntry *entry, gint64 id, GError **error)
{
  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (!hl_query_run(hl_query(self, "INSERT INTO details VALUES (?, ?, ?, ?, ?, ?, ?)", "iiitttt",
                               id, (gint64)i, (gint64)detail->run, detail->kind, detail->name,
                               detail->value, detail->secret),
                      error))
      return FALSE;
  }
  return TRUE;
}

gboolean
hl_ledger_append(HlLedger *self, HlEntry *entry, GError **error)
{
  HlLedgerMark mark;

  g_return_val_if_fail(!sqlite3_get_autocommit(self->db), FALSE);
  if (!hl_ledger_get_mark(self, HL_LEDGER_NOW, &mark, error) ||
      !move_mark(self, entry, &mark, error) || !append_changes(self, entry, &mark, error) ||
      !append_details(self, entry, mark.last, error))
    return FALSE;
  entry->id = mark.last;
  return hl_query_run(
      hl_query(self, "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               "iiitttttiiii", entry->id, entry->time, entry->turn, entry->phase,
               hl_entry_kind_to_id(entry->kind), entry->actor, entry->secret, entry->text,
               entry->target, mark.undoable, mark.redoable, (gint64)mark.checksum),
      error);
}

char *
hl_ledger_digest(GBytes *bytes)
{
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

gboolean
hl_ledger_put_document(HlLedger *self, GBytes *bytes, GError **error)
{
  g_autofree char *digest = hl_ledger_digest(bytes);

  return hl_query_run(hl_query(self,
                               "INSERT OR IGNORE INTO documents (digest, bytes) VALUES (?, ?)",
                               "tb", digest, bytes),
                      error);
}

GBytes *
hl_ledger_get_document(HlLedger *self, const char *digest, GError **error)
{
  HlQuery query = hl_query(self, "SELECT bytes FROM documents WHERE digest = ?", "t", digest);
  g_autoptr(GBytes) bytes = NULL;

  if (hl_query_next(&query)) {
    const void *data = sqlite3_column_blob(query.statement, 0);

    bytes = g_bytes_new(data, data != NULL ? sqlite3_column_bytes(query.statement, 0) : 0);
  }
  if (!hl_query_finish(&query, error))
    return NULL;

  g_autofree char *found = bytes != NULL ? hl_ledger_digest(bytes) : NULL;
  if (g_strcmp0(found, digest) != 0) {
    hl_database_damaged(self, error, _("one of its documents is missing or altered"));
    return NULL;
  }
  return g_steal_pointer(&bytes);
}

/* Counting is far quicker than loading. */
static gboolean
check_cell_count(HlLedger *self, GError **error)
{
  gint64 count = 0;

  return hl_database_get_int(self, "SELECT count(*) FROM cells", &count, error) &&
         (count <= HL_MAX_CELLS ||
          hl_fail(error, HL_ERROR_LIMIT, _("%s: the game has more than the limit of %d cells"),
                  hl_database_name(self), HL_MAX_CELLS));
}

static gboolean
visit_cells(HlLedger *self, HlCellFunc visit, gpointer data, guint64 expected, GError **error)
{
  if (!check_cell_count(self, error))
    return FALSE;

  HlQuery query = hl_query(self, "SELECT log, row, col, value FROM cells ORDER BY log, row", "");
  guint64 checksum = 0;

  while (hl_query_next(&query)) {
    const char *log = hl_query_required_text(&query, 0);
    const char *row = hl_query_required_text(&query, 1);
    const char *column = hl_query_required_text(&query, 2);
    const char *value = hl_query_required_text(&query, 3);

    checksum += hl_cell_checksum(log, row, column, value);
    visit(log, row, column, value, data);
  }
  if (!hl_query_finish(&query, error))
    return FALSE;
  return checksum == expected ||
         hl_database_damaged(self, error, _("its logs do not agree with its journal"));
}

gboolean
hl_ledger_load_cells(HlLedger *self, HlCellFunc visit, gpointer data, HlLedgerMark *mark,
                     GError **error)
{
  /* A savepoint keeps another process from committing between the two reads. */
  if (!hl_database_exec(self, "SAVEPOINT load", error))
    return FALSE;

  gboolean loaded = hl_ledger_get_mark(self, HL_LEDGER_NOW, mark, error) &&
                    visit_cells(self, visit, data, mark->checksum, error);

  hl_database_exec(self, "RELEASE load", NULL);
  return loaded;
}
