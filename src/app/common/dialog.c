#include "app/common/dialog.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/widgets.h"

static void
leave_parent(GtkWindow *dialog)
{
  gtk_window_set_transient_for(dialog, NULL);
}

/* GTK gives a key that was struck before the dialog had the focus to the dialog's bare window. */
static gboolean
pass_early_key(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state,
               GtkWindow *dialog)
{
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(keys));
  GtkWidget *struck = GTK_WIDGET(gtk_native_get_for_surface(gdk_event_get_surface(event)));
  GtkWidget *focus = gtk_window_get_focus(dialog);

  if (focus == NULL || gtk_widget_get_root(struck) == GTK_ROOT(dialog))
    return GDK_EVENT_PROPAGATE;

  /* An entry may want the key before its text does. */
  GtkWidget *entry = gtk_widget_get_parent(focus);
  return (GTK_IS_EDITABLE(entry) && gtk_event_controller_key_forward(keys, entry)) ||
         gtk_event_controller_key_forward(keys, focus);
}

void
hl_dialog_tie_to_parent(GtkWindow *dialog)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(pass_early_key), dialog);
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
  /* GTK leaves a dangling pointer in a dialog that is still held when its parent goes. */
  gtk_window_set_destroy_with_parent(dialog, TRUE);
  g_signal_connect_object(gtk_window_get_transient_for(dialog), "destroy", G_CALLBACK(leave_parent),
                          dialog, G_CONNECT_SWAPPED);
}

GtkWindow *
hl_dialog_new(GtkWidget *parent, const char *title, GtkWidget *body, int width, int height)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *dialog = g_object_new(ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "transient-for",
                                   gtk_widget_get_root(parent), "default-width", width,
                                   "default-height", height, NULL);

  hl_dialog_tie_to_parent(dialog);
  gtk_widget_set_vexpand(body, TRUE);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box), body);
  adw_window_set_content(ADW_WINDOW(dialog), box);
  hl_add_shortcut(GTK_WIDGET(dialog), "Escape", "window.close");
  return dialog;
}

AdwHeaderBar *
hl_dialog_get_header(GtkWindow *dialog)
{
  return ADW_HEADER_BAR(gtk_widget_get_first_child(adw_window_get_content(ADW_WINDOW(dialog))));
}

GtkWidget *
hl_dialog_add_accept(GtkWindow *dialog, const char *label, GCallback accept, gpointer data)
{
  AdwHeaderBar *header = hl_dialog_get_header(dialog);
  GtkWidget *button = hl_button_new(label, "suggested-action", accept, data);

  adw_header_bar_set_show_start_title_buttons(header, FALSE);
  adw_header_bar_set_show_end_title_buttons(header, FALSE);
  adw_header_bar_pack_start(
      header, hl_button_new(_("_Cancel"), NULL, G_CALLBACK(gtk_window_close), dialog));
  adw_header_bar_pack_end(header, button);
  gtk_window_set_default_widget(dialog, button);
  return button;
}
