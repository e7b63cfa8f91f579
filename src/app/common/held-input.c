#include "app/common/held-input.h"

#include "app/common/compat.h"

struct HlHeldInput {
  GtkWidget *window;              /* weak */
  GtkEventController *controller; /* the window's */
  GPtrArray *keys;                /* GdkEvent */
};

static gboolean
hold(HlHeldInput *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  gboolean is_key = type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE;

  if (is_key)
    g_ptr_array_add(self->keys, gdk_event_ref(event));
  return is_key || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
}

HlHeldInput *
hl_held_input_new(GtkWidget *window)
{
  HlHeldInput *self = g_new0(HlHeldInput, 1);

  g_set_weak_pointer(&self->window, window);
  self->keys = g_ptr_array_new_with_free_func((GDestroyNotify)gdk_event_unref);
  self->controller = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(self->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->controller, "event", G_CALLBACK(hold), self);
  gtk_widget_add_controller(window, self->controller);
  gtk_widget_set_cursor_from_name(window, "wait");
  return self;
}

void
hl_held_input_replay(const HlHeldInput *self)
{
  for (guint i = 0; i < self->keys->len; i++)
    hl_requeue_event(self->keys->pdata[i]);
}

void
hl_held_input_free(HlHeldInput *self)
{
  if (self->window != NULL) {
    gtk_widget_remove_controller(self->window, self->controller);
    gtk_widget_set_cursor(self->window, NULL);
  }
  g_clear_weak_pointer(&self->window);
  g_ptr_array_unref(self->keys);
  g_free(self);
}
