#include "app/common/spoken-names.h"

#include "app/common/widgets.h"

#define WATCHED_KEY "hl-spoken-name"

typedef void (*Namer)(GtkWidget *widget);

static void
name_after(GtkWidget *widget, GtkWidget *source)
{
  gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                 source, NULL, -1);
}

static GtkWidget *
find_label(GtkWidget *widget)
{
  GtkWidget *label = GTK_IS_LABEL(widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && label == NULL;
       child = gtk_widget_get_next_sibling(child))
    label = find_label(child);
  return label;
}

static void
name_by_label(GtkWidget *widget)
{
  const char *given = hl_get_accessible_label(widget);
  GtkWidget *label = given != NULL             ? NULL
                     : GTK_IS_EXPANDER(widget) ? gtk_expander_get_label_widget(GTK_EXPANDER(widget))
                                               : find_label(widget);

  if (label != NULL) {
    name_after(widget, label);
  } else if (given != NULL) {
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, given,
                                   -1);
  }
}

static void
name_by_heading(GtkWidget *list)
{
  GtkWidget *before = gtk_widget_get_prev_sibling(list);

  if (hl_get_accessible_label(list) == NULL)
    name_after(list, GTK_IS_LABEL(before) ? before : GTK_WIDGET(gtk_widget_get_root(list)));
}

/* The focus goes to the button inside, which has the name but would not tell the choice. */
static void
describe_by_choice(GtkWidget *drop_down)
{
  gpointer choice = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(drop_down));

  gtk_accessible_update_property(
      GTK_ACCESSIBLE(gtk_widget_get_first_child(drop_down)), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      GTK_IS_STRING_OBJECT(choice) ? gtk_string_object_get_string(choice) : "", -1);
}

static void
keep_named(GtkWidget *widget, Namer name, const char *change)
{
  if (g_object_get_data(G_OBJECT(widget), WATCHED_KEY) != NULL)
    return;
  g_object_set_data(G_OBJECT(widget), WATCHED_KEY, widget);
  g_signal_connect(widget, change, G_CALLBACK(name), NULL);
  name(widget);
}

static gboolean
on_map(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object(&values[0]);
  GtkWidget *parent = gtk_widget_get_parent(widget);

  if (GTK_IS_CHECK_BUTTON(widget) ||
      (GTK_IS_BUTTON(widget) && gtk_button_get_label(GTK_BUTTON(widget)) != NULL))
    keep_named(widget, name_by_label, "notify::label");
  else if (GTK_IS_EXPANDER(widget))
    keep_named(widget, name_by_label, "notify::label-widget");
  else if (GTK_IS_DROP_DOWN(widget))
    keep_named(widget, describe_by_choice, "notify::selected-item");
  else if ((GTK_IS_LIST_BOX_ROW(widget) && !ADW_IS_PREFERENCES_ROW(widget)) ||
           GTK_IS_LIST_VIEW(parent))
    name_by_label(widget);
  else if (GTK_IS_LIST_BOX(widget) && gtk_widget_has_css_class(widget, "boxed-list"))
    name_by_heading(widget);
  return TRUE;
}

void
hl_mend_spoken_names(void)
{
  static gulong hook;

  if (hook == 0 && gtk_get_minor_version() < 12) {
    g_type_class_ref(GTK_TYPE_WIDGET);
    hook =
        g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
  }
}
