/* What every top-level window shares: a header bar with the main menu, toasts, a size that is
 * remembered for each subclass, and files that open when dropped on it. */
#pragma once

#include <adwaita.h>

#define HL_TYPE_WINDOW (hl_window_get_type())
G_DECLARE_DERIVABLE_TYPE(HlWindow, hl_window, HL, WINDOW, AdwApplicationWindow)

struct _HlWindowClass {
  AdwApplicationWindowClass parent_class;
};

/* Pack more buttons into it; the main menu stays last. */
AdwHeaderBar *hl_window_get_header(HlWindow *self);
/* This window's own part of the main menu, above the application's items. */
GMenu *hl_window_get_menu(HlWindow *self);
/* Everything below the header. */
void hl_window_set_body(HlWindow *self, GtkWidget *body);
void hl_window_set_titles(HlWindow *self, const char *title, const char *subtitle);
/* The absolute path of the file shown, if any, so that it is not opened twice. */
void hl_window_set_path(HlWindow *self, const char *path);
const char *hl_window_get_path(HlWindow *self);
/* Binds keys in this window alone, as in ("<Control>z", "win.undo"). A focused entry sees the keys
 * first. The action may have a target: "win.page::map". */
void hl_window_add_shortcut(HlWindow *self, const char *trigger, const char *detailed_action);

/* The window that holds the widget or its dialog; NULL if there is none. */
HlWindow *hl_window_of(GtkWidget *widget);
/* If the error is a failure to write, hands it to that window's win.rescue action, if it has one.
 */
gboolean hl_offer_rescue(GtkWidget *widget, const GError *error);

/* Plain text, in the window that holds `widget`. Each toast replaces the one before. A page whose
 * controls it would cover has an AdwToastOverlay of its own, which is then used. */
void hl_toast(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
void hl_toast_with_button(GtkWidget *widget, const char *text, const char *button,
                          const char *detailed_action);
void hl_window_dismiss_toast(HlWindow *self);
/* Puts `text` on the clipboard and says so in a toast. */
void hl_copy_text(GtkWidget *widget, const char *text);
