/* Rulings and journal entries, with their dice, their working and what they changed. */
#pragma once

#include <gtk/gtk.h>

#include "game/report.h"

/* Each is a snapshot, and keeps nothing that it is given. */
GtkWidget *hl_ruling_view_new(const HlRuling *ruling, HlNaming naming);
GtkWidget *hl_report_view_new(const HlReport *report);
/* Of HlLine. */
GtkWidget *hl_working_view_new(const GPtrArray *lines);
/* An icon and a sentence. `style` is a CSS class, and may be NULL. */
GtkWidget *hl_remark_new(const char *icon, const char *style, const char *text, const char *rule);

/* "3 + 4 = 7", "5 hits" and so on. Transfer full. */
char *hl_throw_describe(const HlThrow *thrown);
