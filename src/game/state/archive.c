#include "game/state/archive.h"

#include <glib/gi18n.h>

#include "base/bounds.h"

struct HlLibrary {
  GMutex lock;
  GHashTable *editions; /* its documents' digests and its own rules -> HlEdition */
};

static HlLibrary *
library_new(void)
{
  HlLibrary *self = g_atomic_rc_box_new0(HlLibrary);

  g_mutex_init(&self->lock);
  self->editions =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)hl_edition_free);
  return self;
}

HlLibrary *
hl_library_ref(HlLibrary *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear_library(gpointer data)
{
  HlLibrary *self = data;

  g_hash_table_unref(self->editions);
  g_mutex_clear(&self->lock);
}

void
hl_library_unref(HlLibrary *self)
{
  g_atomic_rc_box_release_full(self, clear_library);
}

HlArchive *
hl_archive_new(HlLedger *ledger, HlLibrary *library)
{
  HlArchive *self = g_rc_box_new0(HlArchive);

  self->ledger = ledger;
  self->library = library != NULL ? hl_library_ref(library) : library_new();
  self->offered =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  return self;
}

HlArchive *
hl_archive_ref(HlArchive *self)
{
  return g_rc_box_acquire(self);
}

static void
clear_archive(gpointer data)
{
  HlArchive *self = data;

  hl_ledger_free(self->ledger);
  hl_library_unref(self->library);
  g_hash_table_unref(self->offered);
}

void
hl_archive_unref(HlArchive *self)
{
  g_rc_box_release_full(self, clear_archive);
}

char *
hl_archive_offer(HlArchive *self, GBytes *bytes)
{
  char *digest = hl_ledger_digest(bytes);

  g_hash_table_replace(self->offered, g_strdup(digest), g_bytes_ref(bytes));
  return digest;
}

gboolean
hl_archive_append(HlArchive *self, HlEntry *entry, GError **error)
{
  for (guint i = 0; i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);
    GBytes *bytes = change->after != NULL && g_str_equal(change->log, HL_LOG_DOCUMENTS)
                        ? g_hash_table_lookup(self->offered, change->after)
                        : NULL;

    if (bytes != NULL && !hl_ledger_put_document(self->ledger, bytes, error))
      return FALSE;
  }
  return hl_ledger_append(self->ledger, entry, error);
}

gboolean
hl_archive_step_back(HlArchive *self, gint64 *id, GError **error)
{
  HlLedgerMark mark;

  if (!hl_ledger_get_mark(self->ledger, *id - 1, &mark, error))
    return FALSE;
  *id = mark.undoable;
  return TRUE;
}

static HlBundle *
gather_documents(HlArchive *self, const HlCells *cells, GError **error)
{
  const char *path = hl_ledger_get_path(self->ledger);
  g_autoptr(HlBundle) packed = hl_bundle_new_in_memory(path != NULL ? path : _("the game"));
  g_auto(GStrv) names = hl_cells_list_rows(cells, HL_LOG_DOCUMENTS);
  gsize total = 0;

  for (guint i = 0; names[i] != NULL; i++) {
    const char *digest = hl_cells_get(cells, HL_LOG_DOCUMENTS, names[i], HL_CELL_VALUE);

    if (digest == NULL)
      continue;

    GBytes *offered = g_hash_table_lookup(self->offered, digest);
    g_autoptr(GBytes) bytes = offered != NULL ? g_bytes_ref(offered)
                                              : hl_ledger_get_document(self->ledger, digest, error);

    if (bytes == NULL)
      return NULL;
    total += g_bytes_get_size(bytes);
    if (total > HL_MAX_UNPACKED_BYTES) {
      hl_fail(error, HL_ERROR_LIMIT, _("The game’s documents are larger than the limit"));
      return NULL;
    }
    hl_bundle_add(packed, names[i], bytes);
  }
  return g_steal_pointer(&packed);
}

static void
append_value(const char *log, const char *row, const char *column, const char *value, gpointer text)
{
  g_string_append_printf(text, "%s\n", value);
}

static HlEdition *
load_edition(HlArchive *self, const HlCells *cells, GError **error)
{
  g_autoptr(HlBundle) packed = gather_documents(self, cells, error);
  g_autoptr(GString) rules = g_string_new(NULL);

  hl_cells_visit_log(cells, HL_LOG_RULES, append_value, rules);
  return packed != NULL ? hl_edition_load(packed, rules->str, error) : NULL;
}

HlEdition *
hl_archive_get_edition(HlArchive *self, const HlCells *cells, GError **error)
{
  HlLibrary *library = self->library;
  g_autoptr(GString) key = g_string_new(NULL);

  hl_cells_visit_log(cells, HL_LOG_DOCUMENTS, append_value, key);
  hl_cells_visit_log(cells, HL_LOG_RULES, append_value, key);
  g_mutex_lock(&library->lock);

  HlEdition *edition = g_hash_table_lookup(library->editions, key->str);

  if (edition == NULL && (edition = load_edition(self, cells, error)) != NULL)
    g_hash_table_insert(library->editions, g_strdup(key->str), edition);
  g_mutex_unlock(&library->lock);
  return edition;
}
