/* Replays the stored changes from nothing, and compares the result with the stored cells. */
#include <glib/gi18n.h>

#include "ledger/database.h"

typedef struct {
  GHashTable *cells; /* "log\x1frow\x1fcolumn" -> value */
  guint64 checksum;
  gboolean differs;
} Replay;

static char *
cell_key(const char *log, const char *row, const char *column)
{
  return g_strjoin("\x1f", log, row, column, NULL);
}

static gboolean
check_pages(HlLedger *self, GError **error)
{
  HlQuery query = hl_query(self, "PRAGMA integrity_check(1)", "");
  g_autofree char *verdict =
      g_strdup(hl_query_next(&query) ? hl_query_required_text(&query, 0) : "");

  return hl_query_finish(&query, error) &&
         (g_str_equal(verdict, "ok") ||
          hl_database_damaged(self, error, "%s", g_strdelimit(verdict, "\n", ' ')));
}

static gboolean
check_documents(HlLedger *self, GError **error)
{
  HlQuery query = hl_query(self, "SELECT digest FROM documents", "");
  gboolean sound = TRUE;

  while (sound && hl_query_next(&query)) {
    g_autoptr(GBytes) bytes =
        hl_ledger_get_document(self, hl_query_required_text(&query, 0), error);

    sound = bytes != NULL;
  }
  return hl_query_finish(&query, sound ? error : NULL) && sound;
}

static gboolean
replay_change(Replay *replay, const HlCellChange *change)
{
  g_autofree char *key = cell_key(change->log, change->row, change->column);

  if (g_strcmp0(g_hash_table_lookup(replay->cells, key), change->before) != 0)
    return FALSE;
  replay->checksum += hl_cell_checksum(change->log, change->row, change->column, change->after) -
                      hl_cell_checksum(change->log, change->row, change->column, change->before);
  if (change->after != NULL)
    g_hash_table_replace(replay->cells, g_steal_pointer(&key), g_strdup(change->after));
  else
    g_hash_table_remove(replay->cells, key);
  return TRUE;
}

static gboolean
replay_entry(HlLedger *self, Replay *replay, gint64 id, GError **error)
{
  HlLedgerMark mark;

  if (!hl_ledger_get_mark(self, id, &mark, error))
    return FALSE;
  if (mark.last != id)
    return hl_database_damaged(self, error, _("entry %ld is missing"), (long)id);

  g_autoptr(HlEntry) entry = hl_ledger_read(self, id, HL_READ_ALL, error);
  gboolean follows = entry != NULL;

  for (guint i = 0; follows && i < entry->changes->len; i++)
    follows = replay_change(replay, &g_array_index(entry->changes, HlCellChange, i));
  if (entry == NULL)
    return FALSE;
  return (follows && mark.checksum == replay->checksum) ||
         hl_database_damaged(self, error, _("entry %ld does not follow from those before it"),
                             (long)id);
}

static void
tick_off_cell(const char *log, const char *row, const char *column, const char *value,
              gpointer data)
{
  Replay *replay = data;
  g_autofree char *key = cell_key(log, row, column);

  if (g_strcmp0(g_hash_table_lookup(replay->cells, key), value) != 0)
    replay->differs = TRUE;
  g_hash_table_remove(replay->cells, key);
}

static gboolean
check_journal(HlLedger *self, GError **error)
{
  g_autoptr(GHashTable) cells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  Replay replay = {.cells = cells};
  HlLedgerMark mark;

  if (!hl_ledger_get_mark(self, HL_LEDGER_NOW, &mark, error))
    return FALSE;
  for (gint64 id = 1; id <= mark.last; id++) {
    if (!replay_entry(self, &replay, id, error))
      return FALSE;
  }
  if (!hl_ledger_load_cells(self, tick_off_cell, &replay, &mark, error))
    return FALSE;
  return (!replay.differs && g_hash_table_size(cells) == 0) ||
         hl_database_damaged(self, error, _("its logs do not agree with its journal"));
}

gboolean
hl_ledger_verify(HlLedger *self, GError **error)
{
  if (!hl_database_exec(self, "BEGIN", error))
    return FALSE;

  gboolean sound =
      check_pages(self, error) && check_documents(self, error) && check_journal(self, error);

  hl_ledger_rollback(self);
  return sound;
}
