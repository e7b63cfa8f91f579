#include "app/common/menu-focus.h"

#include <gtk/gtk.h>

/* Weak. Only one menu is open at a time. */
static GtkWidget *focus_before;

static GtkWidget *
get_focus(GtkWidget *menu)
{
  GtkRoot *root = gtk_widget_get_root(menu);

  return root != NULL ? gtk_root_get_focus(root) : NULL;
}

/* A menu takes the focus only after it is mapped. */
static gboolean
on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *menu = g_value_get_object(&values[0]);

  if (GTK_IS_POPOVER_MENU(menu))
    g_set_weak_pointer(&focus_before, get_focus(menu));
  return TRUE;
}

static gboolean
on_closed(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *menu = g_value_get_object(&values[0]);
  GtkWidget *focus = get_focus(menu);
  GtkRoot *root = gtk_widget_get_root(menu);

  if (!GTK_IS_POPOVER_MENU(menu) || focus == NULL || !gtk_widget_is_ancestor(focus, menu))
    return TRUE;

  gboolean can_return = focus_before != NULL && gtk_widget_get_mapped(focus_before) &&
                        gtk_widget_is_sensitive(focus_before) &&
                        gtk_widget_get_root(focus_before) == root;
  /* Not by a grab, at which an entry would select all its text. */
  gtk_root_set_focus(root, can_return ? focus_before : NULL);
  return TRUE;
}

void
hl_mend_menu_focus(void)
{
  static gboolean mended;

  if (mended)
    return;
  mended = TRUE;
  g_type_class_ref(GTK_TYPE_POPOVER);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
  g_signal_add_emission_hook(g_signal_lookup("closed", GTK_TYPE_POPOVER), 0, on_closed, NULL, NULL);
}
