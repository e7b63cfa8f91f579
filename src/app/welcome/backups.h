/* Restoring a game from the backups made at the start of each turn. A backup is always restored
 * under a new name, so nothing is overwritten. */
#pragma once

#include <gtk/gtk.h>

#include "ledger/backup.h"

gboolean hl_backups_exist(void);
void hl_show_backups(GtkWidget *parent);
/* Reports a game that would not open, and offers the backup, which it takes. */
void hl_offer_backup(GtkWidget *parent, HlBackup *backup, const GError *error);
