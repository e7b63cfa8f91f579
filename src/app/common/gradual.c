#include "app/common/gradual.h"

#define SHOWN_AT_ONCE 24
#define SHOWN_EACH_FRAME 12
#define WAITING_KEY "hl-waiting-lines"

/* Of GtkWidget; NULL if none waits. */
static GPtrArray *
get_waiting(GtkWidget *list)
{
  return g_object_get_data(G_OBJECT(list), WAITING_KEY);
}

static void
show_next(GtkWidget *list, guint most)
{
  GPtrArray *waiting = get_waiting(list);

  if (waiting == NULL)
    return;
  for (guint i = 0; i < MIN(most, waiting->len); i++)
    gtk_widget_show(waiting->pdata[i]);
  g_ptr_array_remove_range(waiting, 0, MIN(most, waiting->len));
  if (waiting->len == 0)
    g_object_set_data(G_OBJECT(list), WAITING_KEY, NULL);
}

static gboolean
on_frame(GtkWidget *list, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_height(list) > 0)
    show_next(list, SHOWN_EACH_FRAME);
  return hl_has_more_to_show(list);
}

void
hl_show_in_turn(GtkWidget *line, guint position)
{
  GtkWidget *list = gtk_widget_get_parent(line);

  if (position < SHOWN_AT_ONCE)
    return;
  if (get_waiting(list) == NULL) {
    g_object_set_data_full(G_OBJECT(list), WAITING_KEY,
                           g_ptr_array_new_with_free_func(g_object_unref),
                           (GDestroyNotify)g_ptr_array_unref);
    gtk_widget_add_tick_callback(list, on_frame, NULL, NULL);
  }
  gtk_widget_hide(line);
  g_ptr_array_add(get_waiting(list), g_object_ref(line));
}

void
hl_show_the_rest(GtkWidget *list)
{
  show_next(list, G_MAXUINT);
}

gboolean
hl_has_more_to_show(GtkWidget *list)
{
  return get_waiting(list) != NULL;
}
