/* One line of text in a table's cell. A GtkColumnView keeps widgets for 200 rows, of which a screen
 * shows 30; so this takes its size from the style sheet, and lays its text out only to draw it.
 */
#pragma once

#include <gtk/gtk.h>

#define HL_TYPE_CELL_LABEL (hl_cell_label_get_type())
G_DECLARE_FINAL_TYPE(HlCellLabel, hl_cell_label, HL, CELL_LABEL, GtkWidget)

GtkWidget *hl_cell_label_new(PangoAlignment alignment);
/* `attributes` is nullable. */
void hl_cell_label_set(HlCellLabel *self, const char *text, PangoAttrList *attributes);
const char *hl_cell_label_get_text(HlCellLabel *self);
/* Nullable. Unlike gtk_widget_set_tooltip_text(), it does not ask the display where the pointer is.
 */
void hl_cell_label_set_tooltip(HlCellLabel *self, const char *tooltip);
const char *hl_cell_label_get_tooltip(HlCellLabel *self);
