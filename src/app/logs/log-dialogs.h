/* The dialogs that add to a log: rows, imported tables, and the players' own columns and logs. */
#pragma once

#include <gtk/gtk.h>

#include "game/logs.h"

/* Makes the same edit to each row (of gint64) as one entry, and announces it. */
gboolean hl_edit_rows(GtkWidget *parent, HlGame *game, const GArray *rows, const HlEdit *edit,
                      GError **error);

void hl_ask_new_row(GtkWidget *parent, HlGame *game, const HlLog *log);
void hl_ask_row_values(GtkWidget *parent, HlGame *game, const HlLog *log, const GArray *rows);
/* From the clipboard, or from a file that it asks for. */
void hl_import_into_log(GtkWidget *parent, HlGame *game, const HlLog *log, gboolean pasted);

void hl_ask_own_column(GtkWidget *parent, HlGame *game, const HlLog *log);
void hl_ask_own_log(GtkWidget *parent, HlGame *game);
