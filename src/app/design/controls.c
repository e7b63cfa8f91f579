#include "app/design/controls.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"

#define COUNTER_KEY "hl-counter"
#define MOST_NOTICES_SHOWN 300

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

char *
hl_notices_join(const GPtrArray *notices)
{
  g_autoptr(GString) text = g_string_new(NULL);
  guint more = notices->len - MIN(notices->len, MOST_NOTICES_SHOWN);

  for (guint i = 0; i < notices->len - more; i++)
    g_string_append_printf(text, "%s\n", (const char *)notices->pdata[i]);
  if (more > 0)
    g_string_append_printf(text, ngettext("and %u more", "and %u more", more), more);
  return g_strchomp(g_utf8_make_valid(text->str, -1));
}

void
hl_show_notices(GtkWidget *parent, const char *heading, const GPtrArray *notices)
{
  g_autofree char *text = hl_notices_join(notices);
  GtkWidget *label = hl_label_new(text, "page");

  gtk_widget_set_valign(label, GTK_ALIGN_START);
  gtk_window_present(hl_dialog_new(parent, heading, hl_scrolled_new(label, 0), 560, 320));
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
