/* The game file: an append-only journal, the cells that it adds up to, and embedded documents.
 * This is storage only; nothing here knows what a cell means. See docs/formats/game.md.
 *
 * Invariants:
 *  1. Cells change only by appending an entry, in the same transaction.
 *  2. Each entry records a checksum of all cells, so damage shows when they are loaded.
 *  3. Each entry records what undo and redo would take next, so neither scans the journal. */
#pragma once

#include <gio/gio.h>

#include "ledger/entry.h"

typedef struct HlLedger HlLedger;

/* Where the journal stands after some entry. */
typedef struct {
  gint64 last;      /* that entry */
  gint64 undoable;  /* the latest live entry, or 0 */
  gint64 redoable;  /* the undo entry that redo would reverse, or 0 */
  guint64 checksum; /* of every cell */
} HlLedgerMark;

HlLedger *hl_ledger_new_in_memory(GError **error);
/* Refuses a damaged file, a newer one, or one whose tables are not exactly ours, and leaves it
 * untouched. An older one is backed up and migrated. */
HlLedger *hl_ledger_open(const char *path, GError **error);
void hl_ledger_free(HlLedger *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlLedger, hl_ledger_free)

/* Absolute; NULL in memory. */
const char *hl_ledger_get_path(const HlLedger *self);
/* Fails if the file has been renamed, replaced or deleted since it was opened. */
gboolean hl_ledger_check_in_place(HlLedger *self, GError **error);

/* Once it is cancelled, reading, writing and copying fail with G_IO_ERROR_CANCELLED. A commit is
 * the point of no return, and drops it. It is nullable. */
void hl_ledger_set_cancellable(HlLedger *self, GCancellable *cancellable);
/* Fails in the same way, for slow work between reads. */
gboolean hl_ledger_check_wanted(HlLedger *self, GError **error);

/* Writing waits for any other writer. After a failure of any call, roll back. */
gboolean hl_ledger_begin(HlLedger *self, GError **error);
/* Gives the entry its id, and applies its changes to the cells. */
gboolean hl_ledger_append(HlLedger *self, HlEntry *entry, GError **error);
/* The name under which `bytes` is stored. Transfer full. */
char *hl_ledger_digest(GBytes *bytes);
gboolean hl_ledger_put_document(HlLedger *self, GBytes *bytes, GError **error);
gboolean hl_ledger_commit(HlLedger *self, GError **error);
void hl_ledger_rollback(HlLedger *self);

/* Transfer full. */
GBytes *hl_ledger_get_document(HlLedger *self, const char *digest, GError **error);

/* The mark after entry `id`, or after the last entry before it. */
#define HL_LEDGER_NOW G_MAXINT64
gboolean hl_ledger_get_mark(HlLedger *self, gint64 id, HlLedgerMark *mark, GError **error);

typedef void (*HlCellFunc)(const char *log, const char *row, const char *column, const char *value,
                           gpointer data);
/* Visits every cell, a row's cells together, and gives the mark that they belong to. */
gboolean hl_ledger_load_cells(HlLedger *self, HlCellFunc visit, gpointer data, HlLedgerMark *mark,
                              GError **error);

typedef enum {
  HL_READ_HEADING = 0,
  HL_READ_CHANGES = 1 << 0,
  HL_READ_DETAILS = 1 << 1,
  HL_READ_ALL = HL_READ_CHANGES | HL_READ_DETAILS,
} HlReadParts;

/* HL_ERROR_BAD_INPUT if there is no such entry. Transfer full. */
HlEntry *hl_ledger_read(HlLedger *self, gint64 id, HlReadParts parts, GError **error);
/* Ids in rising order, of the entries whose target is `id`; and of those with a detail of that
 * kind and, unless it is NULL, that name. Transfer full. */
GArray *hl_ledger_find_by_target(HlLedger *self, gint64 id, GError **error);
GArray *hl_ledger_find_by_detail(HlLedger *self, const char *kind, const char *name,
                                 GError **error);

/* Writes a whole, durable copy and never overwrites. The copy's journal ends with entry `last`. */
gboolean hl_ledger_copy(HlLedger *self, const char *path, gint64 last, GError **error);
HlLedger *hl_ledger_copy_to_memory(HlLedger *self, GError **error);

/* Checks every page and document, replays the journal, and compares the result with the cells. */
gboolean hl_ledger_verify(HlLedger *self, GError **error);
