#include "frames.h"

static void
note_frame(gboolean *painted)
{
  *painted = TRUE;
}

void
hl_bench_wait_for_frame(GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  gboolean painted = FALSE;

  while (!gtk_widget_get_mapped(GTK_WIDGET(window)))
    g_main_context_iteration(NULL, TRUE);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_frame), &painted);
  gtk_widget_queue_draw(GTK_WIDGET(window));
  while (!painted)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handlers_disconnect_by_data(clock, &painted);
}

void
hl_bench_print_time(const char *what, gint64 began, int target)
{
  g_print("%s: %.0f ms (target %d)\n", what, (double)(g_get_monotonic_time() - began) / 1000,
          target);
}

GtkWidget *
hl_bench_find(GtkWidget *root, GType type, const char *name)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible(root) || !gtk_widget_get_child_visible(root))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE(root, type) &&
      (name == NULL || g_str_equal(gtk_widget_get_name(root), name)))
    return root;
  for (GtkWidget *child = gtk_widget_get_first_child(root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling(child))
    found = hl_bench_find(child, type, name);
  return found;
}

char *
hl_bench_make_home(void)
{
  char *folder = g_dir_make_tmp("hexledger-bench-XXXXXX", NULL);

  g_setenv("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv("XDG_DATA_HOME", folder, TRUE);
  return folder;
}

void
hl_bench_remove_home(const char *folder)
{
  const char *const command[] = {"rm", "-r", folder, NULL};

  g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
               NULL);
}
