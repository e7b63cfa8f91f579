/* Restoring a game from the backups made at the start of each turn. A backup is always restored
 * under a new name, so nothing is overwritten. */
#pragma once

#include <gtk/gtk.h>

gboolean hl_backups_exist(void);
void hl_show_backups(GtkWidget *parent);
/* Reports a game that would not open, offering its newest good backup. FALSE if it has none. */
gboolean hl_offer_backup(GtkWidget *parent, const char *path, const GError *error);
