/* Small widgets that every page builds. All text given here is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Names a control for screen readers. */
void hl_set_accessible_label(GtkWidget *widget, const char *label);
/* The accessible label of a widget that was named here, or NULL. */
const char *hl_get_accessible_label(GtkWidget *widget);
/* `classes` are separated by spaces, and may be NULL. */
void hl_add_css_classes(GtkWidget *widget, const char *classes);
void hl_set_css_class(GtkWidget *widget, const char *name, gboolean present);
void hl_set_margins(GtkWidget *widget, int margin);
/* Gives each icon button and search entry under `root` its tooltip as its accessible name. */
void hl_name_by_tooltips(GtkWidget *root);

/* The label is both tooltip and accessible name. The action may be NULL. */
GtkWidget *hl_icon_button_new(const char *icon, const char *label, const char *detailed_action);
GtkWidget *hl_menu_button_new(const char *icon, const char *label, GMenuModel *menu);
/* Calls `clicked(data)`. An underscore in the label marks a mnemonic. */
GtkWidget *hl_button_new(const char *label, const char *classes, GCallback clicked, gpointer data);
/* Aligned to the start, and wrapping. */
GtkWidget *hl_label_new(const char *text, const char *classes);
/* Aligned to the start, on one line, with an ellipsis. */
GtkWidget *hl_line_label_new(const char *text, const char *classes);
/* Hides the label when `text` is NULL or empty. */
void hl_label_show(GtkWidget *label, const char *text);
GtkWidget *hl_search_entry_new(const char *placeholder);
/* Over a GtkStringList; a long choice is cut short in the button. Both are nullable. */
GtkWidget *hl_drop_down_new(const char *label, const char *const *items);
/* An AdwActionRow; the subtitle and icon may be NULL. */
GtkWidget *hl_row_new(const char *title, const char *subtitle, const char *icon);
/* A GtkListBox in the boxed style, with no selection. */
GtkWidget *hl_boxed_list_new(void);
/* An empty page that says what to do next. */
GtkWidget *hl_status_page_new(const char *icon, const char *title, const char *advice);
/* Scrolls vertically only. A `clamp_width` above 0 centres the child at that width. */
GtkWidget *hl_scrolled_new(GtkWidget *child, int clamp_width);

/* In these three, `target` is nullable and may be floating. A menu's label has no mnemonic. */
void hl_menu_add(GMenu *menu, const char *label, const char *action, GVariant *target);
/* For a button or a list's row. */
void hl_set_action(GtkWidget *actionable, const char *action, GVariant *target);
GtkWidget *hl_button_for_action(const char *label, const char *classes, const char *action,
                                GVariant *target);

/* For a GtkBox or a GtkListBox. */
void hl_remove_children(GtkWidget *container);
