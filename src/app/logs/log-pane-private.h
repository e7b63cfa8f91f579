/* What the files of HlLogPane share. */
#pragma once

#include "app/logs/log-pane.h"
#include "app/logs/log-table.h"

struct _HlLogPane {
  HlPage parent_instance;
  const HlLog *log;
  HlLogTable *table;
  GtkStack *views;
  GtkWidget *title, *count, *help, *search, *switcher, *paper_banner;
  GtkBox *buttons;
  GtkMenuButton *more;
  GMenu *groups_menu, *drop_groups_menu;
};

/* The table of the view on screen, or else the log's own. */
HlTable *hl_log_pane_get_table(HlLogPane *self);
void hl_log_pane_init_actions(HlLogPane *self);
