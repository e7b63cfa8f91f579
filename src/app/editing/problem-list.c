#include "app/editing/problem-list.h"

#include <glib/gi18n.h>

#define HEIGHT 132

typedef struct {
  gboolean is_error;
  char *target;
} Details;

struct _HlProblemList {
  AdwBin parent_instance;
  GtkStringList *texts;
  GArray *details;
  GtkWidget *advice; /* while there are none */
};

G_DEFINE_FINAL_TYPE(HlProblemList, hl_problem_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
clear_details(gpointer data)
{
  g_free(((Details *)data)->target);
}

void
hl_problem_list_clear(HlProblemList *self)
{
  gtk_string_list_splice(self->texts, 0, self->details->len, NULL);
  g_array_set_size(self->details, 0);
  gtk_widget_set_visible(self->advice, TRUE);
}

void
hl_problem_list_add(HlProblemList *self, gboolean is_error, const char *text, const char *target)
{
  Details details = {is_error, g_strdup(target)};

  g_array_append_val(self->details, details);
  gtk_string_list_append(self->texts, text);
  gtk_widget_set_visible(self->advice, FALSE);
}

guint
hl_problem_list_get_count(HlProblemList *self)
{
  return self->details->len;
}

const char *
hl_problem_list_get_text(HlProblemList *self, guint position)
{
  return gtk_string_list_get_string(self->texts, position);
}

void
hl_problem_list_choose(HlProblemList *self, guint position)
{
  g_autofree char *target = g_strdup(g_array_index(self->details, Details, position).target);

  if (target != NULL)
    g_signal_emit(self, chosen_signal, 0, target);
}

static void
set_up_row(HlProblemList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append(GTK_BOX(row), gtk_image_new());
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                              "margin-top", 3, "margin-bottom", 3, NULL));
  gtk_widget_set_margin_start(row, 10);
  gtk_list_item_set_child(item, row);
}

static void
bind_row(HlProblemList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position(item);
  gboolean is_error = g_array_index(self->details, Details, position).is_error;
  GtkWidget *icon = gtk_widget_get_first_child(gtk_list_item_get_child(item));
  const char *classes[] = {is_error ? "error" : "warning", NULL};

  gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                               is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes(icon, classes);
  gtk_accessible_update_property(GTK_ACCESSIBLE(icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 is_error ? _("Error") : _("Warning"), -1);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(icon)),
                     hl_problem_list_get_text(self, position));
}

static void
hl_problem_list_finalize(GObject *object)
{
  HlProblemList *self = HL_PROBLEM_LIST(object);

  g_object_unref(self->texts);
  g_array_unref(self->details);
  G_OBJECT_CLASS(hl_problem_list_parent_class)->finalize(object);
}

static void
hl_problem_list_class_init(HlProblemListClass *class)
{
  G_OBJECT_CLASS(class)->finalize = hl_problem_list_finalize;
  chosen_signal = g_signal_new("chosen", HL_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
hl_problem_list_init(HlProblemList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  self->texts = gtk_string_list_new(NULL);
  self->details = g_array_new(FALSE, FALSE, sizeof(Details));
  g_array_set_clear_func(self->details, clear_details);
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);

  GtkNoSelection *rows = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->texts)));
  GtkWidget *view = gtk_list_view_new(GTK_SELECTION_MODEL(rows), factory);
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(view), TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Problems"),
                                 -1);
  g_signal_connect_swapped(view, "activate", G_CALLBACK(hl_problem_list_choose), self);

  GtkOverlay *overlay =
      g_object_new(GTK_TYPE_OVERLAY, "child",
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "height-request", HEIGHT, NULL),
                   NULL);
  self->advice = gtk_label_new(_("Whatever is found wrong will be listed here."));
  gtk_widget_add_css_class(self->advice, "dim-label");
  gtk_overlay_add_overlay(overlay, self->advice);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
}
