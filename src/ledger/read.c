/* Reading the journal. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "ledger/database.h"

static gboolean
read_changes(HlLedger *self, HlEntry *entry, GError **error)
{
  HlQuery query = hl_query(self,
                           "SELECT log, row, col, before, after, secret FROM changes"
                           " WHERE entry = ? ORDER BY position LIMIT ?",
                           "ii", entry->id, (gint64)2 * HL_MAX_CELLS);

  while (hl_query_next(&query)) {
    hl_entry_add_change(entry, &(HlCellChange){
                                   .log = hl_query_required_text(&query, 0),
                                   .row = hl_query_required_text(&query, 1),
                                   .column = hl_query_required_text(&query, 2),
                                   .before = hl_query_text(&query, 3),
                                   .after = hl_query_text(&query, 4),
                                   .secret = hl_query_text(&query, 5),
                               });
  }
  return hl_query_finish(&query, error);
}

static gboolean
read_details(HlLedger *self, HlEntry *entry, GError **error)
{
  HlQuery query = hl_query(self,
                           "SELECT run, kind, name, value, secret FROM details"
                           " WHERE entry = ? ORDER BY position LIMIT ?",
                           "ii", entry->id, (gint64)2 * HL_MAX_CELLS);

  while (hl_query_next(&query)) {
    hl_entry_add_detail(entry, &(HlEntryDetail){
                                   .run = (guint)hl_query_int(&query, 0),
                                   .kind = hl_query_required_text(&query, 1),
                                   .name = hl_query_required_text(&query, 2),
                                   .value = hl_query_required_text(&query, 3),
                                   .secret = hl_query_text(&query, 4),
                               });
  }
  return hl_query_finish(&query, error);
}

static gboolean
read_heading(HlLedger *self, HlEntry *entry, GError **error)
{
  HlQuery query = hl_query(
      self, "SELECT time, turn, phase, kind, actor, secret, text, target FROM entries WHERE id = ?",
      "i", entry->id);
  gboolean found = hl_query_next(&query);
  gboolean is_sound = FALSE;

  if (found) {
    entry->time = hl_query_int(&query, 0);
    entry->turn = hl_query_int(&query, 1);
    entry->phase = hl_entry_keep(entry, hl_query_text(&query, 2));
    entry->actor = hl_entry_keep(entry, hl_query_text(&query, 4));
    entry->secret = hl_entry_keep(entry, hl_query_text(&query, 5));
    entry->text = hl_entry_keep(entry, hl_query_required_text(&query, 6));
    entry->target = hl_query_int(&query, 7);
    is_sound = hl_entry_kind_from_id(hl_query_text(&query, 3), &entry->kind) &&
               entry->target >= 0 && entry->target < entry->id && entry->turn >= G_MININT32 &&
               entry->turn <= G_MAXINT32;
  }
  if (!hl_query_finish(&query, error))
    return FALSE;
  if (!found)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("The journal has no entry %ld"), (long)entry->id);
  return is_sound || hl_database_damaged(self, error, _("entry %ld is malformed"), (long)entry->id);
}

HlEntry *
hl_ledger_read(HlLedger *self, gint64 id, HlReadParts parts, GError **error)
{
  g_autoptr(HlEntry) entry = hl_entry_new(HL_ENTRY_NOTE);

  entry->id = id;
  if (!read_heading(self, entry, error) ||
      ((parts & HL_READ_CHANGES) && !read_changes(self, entry, error)) ||
      ((parts & HL_READ_DETAILS) && !read_details(self, entry, error)))
    return NULL;
  return g_steal_pointer(&entry);
}

static GArray *
collect_ids(HlQuery query, GError **error)
{
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(gint64));

  while (hl_query_next(&query)) {
    gint64 id = hl_query_int(&query, 0);

    g_array_append_val(ids, id);
  }
  return hl_query_finish(&query, error) ? g_steal_pointer(&ids) : NULL;
}

GArray *
hl_ledger_find_by_target(HlLedger *self, gint64 id, GError **error)
{
  return collect_ids(
      hl_query(self, "SELECT id FROM entries WHERE target = ? AND target > 0 ORDER BY id", "i", id),
      error);
}

GArray *
hl_ledger_find_by_detail(HlLedger *self, const char *kind, const char *name, GError **error)
{
  return collect_ids(hl_query(self,
                              "SELECT DISTINCT entry FROM details"
                              " WHERE kind = ?1 AND (?2 IS NULL OR name = ?2) ORDER BY entry",
                              "tt", kind, name),
                     error);
}
