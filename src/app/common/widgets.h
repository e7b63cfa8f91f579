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
/* Keys that work while the focus is inside `widget`. */
void hl_add_shortcut(GtkWidget *widget, const char *trigger, const char *detailed_action);
/* Calls `pressed(data, key, code, modifiers)` before anything inside `widget` sees the key. */
void hl_capture_keys(GtkWidget *widget, GCallback pressed, gpointer data);
/* The `focus` method of an AdwBin that overrides `grab_focus`, which Tab would otherwise call. */
gboolean hl_bin_focus(GtkWidget *bin, GtkDirectionType direction);
/* Makes Tab leave a long list at once; the arrow keys move within it. */
void hl_tab_past(GtkWidget *list);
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

/* Loads a file of ui/. Transfer full. */
GtkBuilder *hl_builder_new(const char *name);

typedef struct {
  const char *id;
  gpointer member; /* the address of a pointer to an object */
} HlBinding;

/* Lends each object to its member. The bindings end with a NULL id. */
void hl_builder_bind(GtkBuilder *builder, const HlBinding *bindings);

/* For a GtkBox or a GtkListBox. */
void hl_remove_children(GtkWidget *container);
/* Puts `text` on the clipboard and says so in a toast. */
void hl_copy_text(GtkWidget *widget, const char *text);

/* A modal window with a header bar, which Escape closes. The caller presents it. */
GtkWindow *hl_dialog_new(GtkWidget *parent, const char *title, GtkWidget *body, int width,
                         int height);
/* Makes any transient window go when its parent does. */
void hl_dialog_tie_to_parent(GtkWindow *dialog);
AdwHeaderBar *hl_dialog_get_header(GtkWindow *dialog);
/* Adds Cancel and the default button, which calls `accept(data)` and leaves closing to it. */
GtkWidget *hl_dialog_add_accept(GtkWindow *dialog, const char *label, GCallback accept,
                                gpointer data);
