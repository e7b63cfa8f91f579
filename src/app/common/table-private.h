/* What the files of HlTable share. */
#pragma once

#include "app/common/table-rows.h"

struct _HlTable {
  AdwBin parent_instance;
  HlTableSource source;
  gpointer data;
  HlTableRows *rows;
  GtkSelectionModel *selection;
  GtkColumnView *view;
  GtkOverlay *overlay;
  GArray *columns;   /* HlTableColumn, whose titles are those of the view's columns */
  GHashTable *cells; /* each cell widget that is alive, and its GtkListItem */
  guint cursor_column;
  int asked_column; /* whose sorter the view consulted last */
  gboolean arranging;
  gboolean self_selected; /* the selection only shows the cursor: nobody chose that row */

  GtkWidget *editor; /* one entry, laid over the cell that is open */
  GtkWidget *refusal;
  gboolean editing;
  gboolean filling_row; /* Tab has left a cell, and so goes on along the row */
  gint64 edited_row;
  char *text_before;
};

/* table-cells.c */
GtkListItemFactory *hl_table_make_factory(HlTable *self, guint column);
void hl_table_repaint(HlTable *self);
/* NULL if the cell is far from the screen. */
GtkWidget *hl_table_find_cell(HlTable *self, guint position, guint column);
/* Which cell `widget` is or, for a row or a cell's frame, holds. */
gboolean hl_table_identify(HlTable *self, GtkWidget *widget, guint *position, guint *column);
void hl_table_fit_columns(HlTable *self);

/* table-input.c */
void hl_table_init_input(HlTable *self);
void hl_table_close_editor(HlTable *self);

/* table.c */
GtkColumnViewColumn *hl_table_get_view_column(HlTable *self, guint column);
guint hl_table_get_cursor_position(HlTable *self);
void hl_table_focus_position(HlTable *self, guint position);
void hl_table_move_to_column(HlTable *self, guint column);
