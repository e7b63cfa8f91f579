#include "accessibility.h"

#define MOST_TAB_STOPS 1000

static gboolean
is_control(GtkWidget *widget)
{
  switch (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget))) {
  case GTK_ACCESSIBLE_ROLE_BUTTON:
  case GTK_ACCESSIBLE_ROLE_CHECKBOX:
  case GTK_ACCESSIBLE_ROLE_COMBO_BOX:
  case GTK_ACCESSIBLE_ROLE_RADIO:
  case GTK_ACCESSIBLE_ROLE_SEARCH_BOX:
  case GTK_ACCESSIBLE_ROLE_SLIDER:
  case GTK_ACCESSIBLE_ROLE_SPIN_BUTTON:
  case GTK_ACCESSIBLE_ROLE_SWITCH:
  case GTK_ACCESSIBLE_ROLE_TAB:
  case GTK_ACCESSIBLE_ROLE_TEXT_BOX:
  case GTK_ACCESSIBLE_ROLE_TREE_GRID:
    return TRUE;
  default:
    return GTK_IS_LIST_BOX_ROW(widget) ||
           (gtk_widget_get_focusable(widget) && g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Hl"));
  }
}

static gboolean
holds_words(GtkWidget *widget)
{
  if (GTK_IS_LABEL(widget) && *gtk_label_get_text(GTK_LABEL(widget)) != '\0')
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (holds_words(child))
      return TRUE;
  return FALSE;
}

/* What a field holds is its value, not its name. */
static gboolean
is_named(GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);

  return gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
         (!GTK_IS_EDITABLE(widget) && !GTK_IS_DROP_DOWN(widget) && holds_words(widget));
}

/* Each widget that Tab focuses, with all that it is inside. */
static GHashTable *
tab_through(GtkWindow *window)
{
  GHashTable *reached = g_hash_table_new(NULL, NULL);

  gtk_window_set_focus(window, NULL);
  for (guint i = 0;
       i < MOST_TAB_STOPS && gtk_widget_child_focus(GTK_WIDGET(window), GTK_DIR_TAB_FORWARD); i++) {
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *list = gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_BOX);

    for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent(widget))
      g_hash_table_add(reached, widget);
    /* Going through a list that selects as it goes would change the page under the test. */
    if (list == NULL || gtk_list_box_get_selection_mode(GTK_LIST_BOX(list)) == GTK_SELECTION_NONE)
      list = gtk_widget_get_ancestor(focus, GTK_TYPE_COLUMN_VIEW);
    if (list != NULL)
      gtk_widget_set_can_focus(list, FALSE);
    if (list != NULL)
      g_hash_table_insert(reached, list, window);
  }

  GHashTableIter lists;
  gpointer list = NULL;
  gpointer mark = NULL;
  for (g_hash_table_iter_init(&lists, reached); g_hash_table_iter_next(&lists, &list, &mark);)
    if (mark == window)
      gtk_widget_set_can_focus(list, TRUE);
  return reached;
}

static gboolean
is_reached(GtkWidget *widget, GHashTable *reached)
{
  GtkWidget *row = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW);
  GtkWidget *parent = gtk_widget_get_parent(widget);
  gboolean by_arrows =
      row == widget || GTK_IS_STACK_SWITCHER(parent) ||
      gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_RADIO;

  if (ADW_IS_ACTION_ROW(row) &&
      adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)) == widget)
    return is_reached(row, reached);
  return !gtk_widget_is_sensitive(widget) ||
         g_hash_table_contains(reached, by_arrows ? parent : widget);
}

static void
complain(GtkWidget *widget, const char *fault, GString *faults)
{
  g_autofree char *text = hl_app_test_text(widget);

  g_string_append_printf(faults, "%s “%s” in %s %s\n", G_OBJECT_TYPE_NAME(widget),
                         g_strdelimit(text, "\n", ' '),
                         G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), fault);
}

static guint
walk(GtkWidget *widget, GHashTable *reached, GString *faults)
{
  guint controls = 0;

  if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
    return 0;
  if (is_control(widget)) {
    controls++;
    if (!is_named(widget))
      complain(widget, "has no name", faults);
    if (!is_reached(widget, reached))
      complain(widget, "is not reached by Tab", faults);
    if (!GTK_IS_LIST_BOX_ROW(widget) && !GTK_IS_EXPANDER(widget))
      return controls;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    controls += walk(child, reached, faults);
  return controls;
}

guint
hl_assert_accessible(GtkWidget *window)
{
  g_autoptr(GHashTable) reached = tab_through(GTK_WINDOW(window));
  g_autoptr(GString) faults = g_string_new(NULL);
  guint controls = walk(window, reached, faults);
  int width = 0;
  int height = 0;

  gtk_widget_measure(window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure(window, GTK_ORIENTATION_VERTICAL, MAX(width, 1280), &height, NULL, NULL, NULL);
  if (width > 1280 || height > 720)
    g_string_append_printf(faults, "It needs %d by %d pixels\n", width, height);
  if (faults->len > 0)
    g_error("In “%s”:\n%s", gtk_window_get_title(GTK_WINDOW(window)), faults->str);
  return controls;
}
