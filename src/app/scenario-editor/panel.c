#include "app/scenario-editor/panel.h"

#include "app/common/widgets.h"

typedef struct {
  HlScenarioDocument *document;
} HlScenarioPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HlScenarioPanel, hl_scenario_panel, GTK_TYPE_BOX)

#define PRIVATE(self) ((HlScenarioPanelPrivate *)hl_scenario_panel_get_instance_private(self))

static void
refresh(HlScenarioPanel *self)
{
  if (HL_SCENARIO_PANEL_GET_CLASS(self)->refresh != NULL)
    HL_SCENARIO_PANEL_GET_CLASS(self)->refresh(self);
}

GtkWidget *
hl_scenario_panel_start(gpointer panel, HlScenarioDocument *document)
{
  PRIVATE(panel)->document = g_object_ref(document);
  HL_SCENARIO_PANEL_GET_CLASS(panel)->build(panel);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), panel, G_CONNECT_SWAPPED);
  refresh(panel);
  return panel;
}

HlScenarioDocument *
hl_scenario_panel_get_document(gpointer self)
{
  return PRIVATE(self)->document;
}

HlSetup *
hl_scenario_panel_get_setup(gpointer self)
{
  return hl_scenario_document_get_setup(PRIVATE(self)->document);
}

void
hl_scenario_panel_commit(gpointer self, const char *label)
{
  hl_scenario_document_commit(PRIVATE(self)->document, label);
}

void
hl_scenario_panel_raise(gpointer widget)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent(widget)) != NULL; widget = parent)
    if (GTK_IS_STACK(parent))
      gtk_stack_set_visible_child(GTK_STACK(parent), widget);
}

void
hl_table_set_count(HlTable *table, guint count)
{
  g_autofree gint64 *rows = g_new(gint64, count + 1);

  for (guint i = 0; i < count; i++)
    rows[i] = i;
  hl_table_set_rows(table, rows, count);
  gtk_widget_set_visible(GTK_WIDGET(table), count > 0);
}

void
hl_scenario_panel_add_table(gpointer self, HlTable *table, const char *advice)
{
  GtkWidget *label = hl_label_new(advice, "dim-label");

  g_object_set(label, "vexpand", TRUE, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  hl_set_margins(label, 12);
  g_object_bind_property(table, "visible", label, "visible",
                         G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_append(self, GTK_WIDGET(table));
  gtk_box_append(self, label);
}

static int
compare_descending(gconstpointer a, gconstpointer b)
{
  return (int)(*(const gint64 *)b - *(const gint64 *)a);
}

void
hl_table_remove_selected(HlTable *table, GPtrArray *items)
{
  g_autoptr(GArray) rows = hl_table_get_selection(table);

  hl_table_select(table, NULL, 0);
  g_array_sort(rows, compare_descending);
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_remove_index(items, (guint)g_array_index(rows, gint64, i));
}

static void
hl_scenario_panel_dispose(GObject *object)
{
  HlScenarioDocument *document = PRIVATE(HL_SCENARIO_PANEL(object))->document;

  g_signal_handlers_disconnect_by_data(document, object);
  G_OBJECT_CLASS(hl_scenario_panel_parent_class)->dispose(object);
}

static void
hl_scenario_panel_finalize(GObject *object)
{
  g_object_unref(PRIVATE(HL_SCENARIO_PANEL(object))->document);
  G_OBJECT_CLASS(hl_scenario_panel_parent_class)->finalize(object);
}

static void
hl_scenario_panel_class_init(HlScenarioPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_scenario_panel_dispose;
  G_OBJECT_CLASS(klass)->finalize = hl_scenario_panel_finalize;
}

static void
hl_scenario_panel_init(HlScenarioPanel *self)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
