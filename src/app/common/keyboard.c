#include "app/common/keyboard.h"

void
hl_add_shortcut(GtkWidget *widget, const char *trigger, const char *detailed_action)
{
  GtkEventController *controller = g_object_get_data(G_OBJECT(widget), "hl-shortcuts");
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  if (!g_action_parse_detailed_name(detailed_action, &name, &target, NULL))
    g_return_if_reached();
  if (controller == NULL) {
    controller = gtk_shortcut_controller_new();
    gtk_widget_add_controller(widget, controller);
    g_object_set_data(G_OBJECT(widget), "hl-shortcuts", controller);
  }

  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(name));
  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
}

void
hl_capture_keys(GtkWidget *widget, GCallback pressed, gpointer data)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", pressed, data);
  gtk_widget_add_controller(widget, keys);
}

gboolean
hl_bin_focus(GtkWidget *bin, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));

  return child != NULL && gtk_widget_child_focus(child, direction);
}

static gboolean
skip_on_tab(GtkWidget *list, guint key)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_set_can_focus(list, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                        key == GDK_KEY_Tab ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
  gtk_widget_set_can_focus(list, TRUE);
  return GDK_EVENT_STOP;
}

void
hl_tab_past(GtkWidget *list)
{
  hl_capture_keys(list, G_CALLBACK(skip_on_tab), list);
}
