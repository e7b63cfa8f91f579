/* The lists of the Today page. Each appends itself to a column, unless it has nothing to say. */
#pragma once

#include <gtk/gtk.h>

#include "game/status.h"

typedef struct {
  HlGame *game;
  const HlStatus *status;
  GHashTable *unfolded; /* the headings of the lists that show all their lines */
} HlToday;

void hl_today_add_checklist(const HlToday *today, GtkBox *column);
void hl_today_add_due(const HlToday *today, GtkBox *column);
void hl_today_add_coming(const HlToday *today, GtkBox *column);
void hl_today_add_warnings(const HlToday *today, GtkBox *column);
void hl_today_add_changes(const HlToday *today, GtkBox *column);
void hl_today_add_score(const HlToday *today, GtkBox *column);
