/* Ctrl+Z in an HlRulingPanel. The focus rests in a field, which would keep the key for itself. So
 * the latest thing goes first: typing, then the dice given so far, then the window's last entry. */
#include "app/ruling/ruling-panel-private.h"

void
hl_forget_typing(GtkWidget *widget)
{
  if (GTK_IS_TEXT(widget)) {
    gtk_editable_set_enable_undo(GTK_EDITABLE(widget), FALSE);
    gtk_editable_set_enable_undo(GTK_EDITABLE(widget), TRUE);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    hl_forget_typing(child);
}

/* FALSE if the focused field had no such step to take. */
static gboolean
step_in_field(GtkWidget *panel, const char *action)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(panel));

  if (!GTK_IS_TEXT(focus))
    return FALSE;

  g_autoptr(GtkEditable) field = g_object_ref(GTK_EDITABLE(focus));
  g_autofree char *before = g_strdup(gtk_editable_get_text(field));

  gtk_widget_activate_action(focus, action, NULL);
  return !g_str_equal(before, gtk_editable_get_text(field));
}

static gboolean
undo(GtkWidget *panel, GVariant *arguments, gpointer unused)
{
  HlRulingPanel *self = HL_RULING_PANEL(panel);

  if (step_in_field(panel, "text.undo"))
    return TRUE;
  /* A redo is now of what goes next, not of older typing. */
  hl_forget_typing(panel);
  if (self->attempt != NULL && self->attempt->typed->len > 0) {
    hl_ruling_panel_start_over(self);
    gtk_widget_grab_focus(self->dice_entry);
  } else {
    gtk_widget_activate_action(panel, "win.undo", NULL);
  }
  return TRUE;
}

static gboolean
redo(GtkWidget *panel, GVariant *arguments, gpointer unused)
{
  if (!step_in_field(panel, "text.redo"))
    gtk_widget_activate_action(panel, "win.redo", NULL);
  return TRUE;
}

static void
bind(GtkEventController *keys, const char *trigger, GtkShortcutFunc pressed)
{
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger),
                       gtk_callback_action_new(pressed, NULL, NULL)));
}

void
hl_ruling_panel_init_undo(HlRulingPanel *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  bind(keys, "<Control>z", undo);
  bind(keys, "<Control><Shift>z|<Control>y", redo);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
