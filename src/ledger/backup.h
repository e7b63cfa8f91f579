/* Rolling backups, kept in the user's data folder and found by the game's path, since a damaged
 * file can say nothing about itself. */
#pragma once

#include "ledger/ledger.h"

#define HL_BACKUPS_KEPT 10

typedef struct {
  char *path;
  char *game;  /* the file that it was copied from */
  char *label; /* the turn that was starting; empty if it was made before a migration */
  gint64 time; /* microseconds since 1970 */
} HlBackup;

void hl_backup_free(HlBackup *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlBackup, hl_backup_free)

/* Copies the ledger and drops its oldest backups. Does nothing for a ledger in memory. */
gboolean hl_backup_make(HlLedger *ledger, const char *label, GError **error);
/* The HlBackups of the game at `path`, or with NULL of every game, newest first. Transfer full. */
GPtrArray *hl_backup_list(const char *path);
/* The newest that verifies, or NULL. Transfer full. */
HlBackup *hl_backup_find_good(const char *path);
/* A free name beside the backup's game, to restore it to. Transfer full. */
char *hl_backup_suggest_path(const HlBackup *self);
/* Verifies the backup and copies it to `path`. Never overwrites. `cancellable` is nullable. */
gboolean hl_backup_restore(const HlBackup *self, const char *path, GCancellable *cancellable,
                           GError **error);
