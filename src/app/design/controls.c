#include "app/design/controls.h"

#include "app/common/widgets.h"

#define COUNTER_KEY "hl-counter"

static void
draw_counter(GtkDrawingArea *view, cairo_t *cr, int width, int height, gpointer back)
{
  HlCounter *counter = g_object_get_data(G_OBJECT(view), COUNTER_KEY);

  if (counter != NULL)
    (back != NULL ? hl_counter_paint_back : hl_counter_paint)(cr, MIN(width, height), counter);
}

GtkWidget *
hl_counter_view_new(int size, gboolean back)
{
  GtkWidget *view =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw_counter, GINT_TO_POINTER(back), NULL);
  return view;
}

void
hl_counter_view_show(GtkWidget *view, HlCounter *counter, const char *name)
{
  g_object_set_data_full(G_OBJECT(view), COUNTER_KEY, counter,
                         counter != NULL ? (GDestroyNotify)hl_counter_free : NULL);
  hl_set_accessible_label(view, name);
  gtk_widget_set_tooltip_text(view, counter != NULL ? name : NULL);
  gtk_widget_queue_draw(view);
}

void
hl_choice_set_items(GtkWidget *choice, const char *const *items)
{
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(choice)));
  guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
  guint selected = hl_choice_get(choice);
  guint same = 0;

  while (items[same] != NULL && g_strcmp0(items[same], gtk_string_list_get_string(list, same)) == 0)
    same++;
  if (same == count && items[same] == NULL)
    return;
  gtk_string_list_splice(list, same, count - same, items + same);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(choice),
                             selected < g_list_model_get_n_items(G_LIST_MODEL(list)) ? selected
                                                                                     : 0);
}

guint
hl_choice_get(GtkWidget *choice)
{
  guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(choice));

  return selected != GTK_INVALID_LIST_POSITION ? selected : 0;
}

GtkWidget *
hl_captioned_new(const char *caption, GtkWidget *control)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append(GTK_BOX(box), hl_line_label_new(caption, "caption-heading"));
  gtk_box_append(GTK_BOX(box), control);
  return box;
}

GtkWidget *
hl_strip_new(void)
{
  GtkWidget *strip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class(strip, "toolbar-strip");
  return strip;
}

GtkWidget *
hl_action_button_new(const char *label, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic(label);

  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), detailed_action);
  return button;
}

GStrv
hl_type_list_suggestions(const HlType *type)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  if (type->kind == HL_TYPE_BOOL)
    g_strv_builder_add_many(ids, "true", "false", NULL);
  else if (type->kind != HL_TYPE_ENUM)
    return NULL;
  for (guint i = 0; i < type->n_choices; i++)
    g_strv_builder_add(ids, type->choices[i].id);
  return g_strv_builder_end(ids);
}

GStrv
hl_declarations_list_ids(const GPtrArray *declarations)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (guint i = 0; i < declarations->len; i++)
    g_strv_builder_add(ids, ((const HlLabel *)declarations->pdata[i])->id);
  return g_strv_builder_end(ids);
}
