/* The SQLite connection under a ledger: safe settings, cached statements and plain errors. */
#pragma once

#include <sqlite3.h>

#include "ledger/ledger.h"

struct HlLedger {
  sqlite3 *db;
  char *path;
  GHashTable *statements;    /* static SQL -> sqlite3_stmt */
  GCancellable *cancellable; /* nullable */
};

/* Connects to an existing file, or with NULL to memory. Nothing is read or written yet. */
HlLedger *hl_database_connect(const char *path, GError **error);
/* How messages name the file. */
const char *hl_database_name(const HlLedger *self);
/* Both return FALSE: the first for the connection's last error, the second for bad contents. */
gboolean hl_database_fail(HlLedger *self, GError **error);
gboolean hl_database_damaged(HlLedger *self, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gboolean hl_database_exec(HlLedger *self, const char *sql, GError **error);
/* The first column of the first row, or 0 without one. */
gboolean hl_database_get_int(HlLedger *self, const char *sql, gint64 *value, GError **error);

/* A statement in use. A failure is kept until hl_query_finish reports it. */
typedef struct {
  HlLedger *ledger;
  sqlite3_stmt *statement;
  int status;
} HlQuery;

/* `sql` must be static. Each letter of `types` binds an argument, which must outlive the query:
 * i a gint64, t text or NULL, b a GBytes. */
HlQuery hl_query(HlLedger *ledger, const char *sql, const char *types, ...);
gboolean hl_query_next(HlQuery *self);
gint64 hl_query_int(const HlQuery *self, int column);
/* NULL for SQL's null. Text that is not UTF-8 fails the query and reads as empty. */
const char *hl_query_text(HlQuery *self, int column);
/* The same, but null too fails the query. */
const char *hl_query_required_text(HlQuery *self, int column);
/* Must end every query. */
gboolean hl_query_finish(HlQuery *self, GError **error);
/* Steps once and finishes. */
gboolean hl_query_run(HlQuery query, GError **error);

/* One cell's share of a mark's checksum; 0 for a NULL value. */
guint64 hl_cell_checksum(const char *log, const char *row, const char *column, const char *value);
/* Stores `value`, or with NULL deletes the cell. */
gboolean hl_database_put_cell(HlLedger *self, const HlCellChange *cell, const char *value,
                              GError **error);
