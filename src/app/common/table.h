/* A sortable, searchable, editable table with multiple selection. It holds only the ids of its
 * rows, and asks its source for the cells on screen.
 *
 * Keys: the arrows move the cursor; F2, Enter or typing edits its cell; Alt+S sorts by its column;
 * Ctrl+C copies the selected rows. Tab leaves the table, but after an edit goes on along the row.
 *
 * Signals:
 *   "selection-changed"  ()
 *   "row-activated"      (gint64 row)  double click or Enter on a cell that cannot be edited
 *   "cursor-moved"       () */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *title;
  int width; /* in characters; 0 fits the first rows */
  gboolean numeric;
  gboolean editable;
  gboolean hidden;
} HlTableColumn;

/* Starts zeroed. The table frees the strings that are not const. */
typedef struct {
  char *text;
  char *tooltip;
  char *suffix;       /* shown after the text, as the mark is before it */
  const char *mark;   /* shown before the text, but not edited, sorted or searched */
  const char *style;  /* one static CSS class, such as "dim-label" or "warning" */
  const char *colour; /* "#rrggbb", for a swatch */
  gboolean has_key; /* sort by `key`; without one a numeric column sorts by the number in `text` */
  double key;
} HlTableCell;

typedef struct {
  void (*read)(gint64 row, guint column, HlTableCell *cell, gpointer data);
  /* The rest are nullable. A refusal is shown, and the cell stays open for another try. */
  gboolean (*write)(gint64 row, guint column, const char *text, gpointer data, GError **error);
  /* Texts to suggest while the cell is edited, or NULL. Transfer full. */
  GStrv (*suggest)(gint64 row, guint column, gpointer data);
  /* What dragging the rows (of gint64) gives, or NULL. Transfer full. */
  GdkContentProvider *(*drag)(const GArray *rows, gpointer data);
} HlTableSource;

#define HL_TYPE_TABLE (hl_table_get_type())
G_DECLARE_FINAL_TYPE(HlTable, hl_table, HL, TABLE, AdwBin)

/* `label` is its accessible name. The source is copied. */
GtkWidget *hl_table_new(const char *label, const HlTableSource *source, gpointer data);
/* Copies the columns, and forgets the rows and the sort order. */
void hl_table_set_columns(HlTable *self, const HlTableColumn *columns, guint count);
void hl_table_show_column(HlTable *self, guint column, gboolean shown);
/* Call it after any change, even with the same rows. The selection, order and filter are kept. */
void hl_table_set_rows(HlTable *self, const gint64 *rows, guint count);

/* Leaves the rows that have every word of `text` in some cell. */
void hl_table_set_filter(HlTable *self, const char *text);
/* Filters by what is typed in the entry, where Down or Enter moves on to the table. */
void hl_table_follow_search(HlTable *self, GtkSearchEntry *entry);
void hl_table_sort(HlTable *self, guint column, GtkSortType order);

/* Whether rows are still being added below the screen, as they are for the first few frames. */
gboolean hl_table_is_filling(HlTable *self);
/* Both are of gint64, in the order on screen. */
const GArray *hl_table_get_shown(HlTable *self);
/* Transfer full. */
GArray *hl_table_get_selection(HlTable *self);
/* Selects just these rows, and scrolls to the first. */
void hl_table_select(HlTable *self, const gint64 *rows, guint count);
void hl_table_invert_selection(HlTable *self);
/* FALSE if there are no rows. */
gboolean hl_table_get_cursor(HlTable *self, gint64 *row, guint *column);
/* Selects the row and gives it the focus. */
void hl_table_set_cursor(HlTable *self, gint64 row, guint column);
/* Opens the cursor's cell for typing, if it can be edited. */
gboolean hl_table_edit(HlTable *self);
gboolean hl_table_is_editing(HlTable *self);
