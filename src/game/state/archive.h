/* A connection to a game's file, and the editions of its documents that have been loaded from it.
 */
#pragma once

#include "game/state/cells.h"
#include "game/state/edition.h"

/* The editions, which twins share between threads. None goes before the library does, so pointers
 * into a ruleset survive an upgrade and its undoing. */
typedef struct HlLibrary HlLibrary;

HlLibrary *hl_library_ref(HlLibrary *self);
void hl_library_unref(HlLibrary *self);

typedef struct {
  HlLedger *ledger;
  HlLibrary *library;
  GHashTable *offered; /* digest -> GBytes: documents that may not be in the file yet */
} HlArchive;

/* Takes the ledger. `library` is NULL for a new one. */
HlArchive *hl_archive_new(HlLedger *ledger, HlLibrary *library);
HlArchive *hl_archive_ref(HlArchive *self);
void hl_archive_unref(HlArchive *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlArchive, hl_archive_unref)

/* Makes a document known, and gives its digest. Transfer full. */
char *hl_archive_offer(HlArchive *self, GBytes *bytes);
/* Appends the entry within the open transaction, with the offered documents that it names. */
gboolean hl_archive_append(HlArchive *self, HlEntry *entry, GError **error);
/* The edition that the cells name. Transfer none. */
HlEdition *hl_archive_get_edition(HlArchive *self, const HlCells *cells, GError **error);
/* Steps back from `*id` to the live entry before it, or to 0. Start from HL_LEDGER_NOW. */
gboolean hl_archive_step_back(HlArchive *self, gint64 *id, GError **error);
