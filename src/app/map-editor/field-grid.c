#include "app/map-editor/field-grid.h"

#include "app/canvas/colour.h"
#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"

#define DIALOG_WIDTH 460
#define DIALOG_MOST_HEIGHT 580

struct _HlFieldGrid {
  GtkBox parent_instance;
  GtkGrid *grid;
  int rows;
  GtkWidget *remark;
  GHashTable *controls;
  gboolean quiet;
  HlFieldsFunc accept;
  gpointer accept_data;
};

G_DEFINE_FINAL_TYPE(HlFieldGrid, hl_field_grid, GTK_TYPE_BOX)

static guint changed_signal;

HlFieldGrid *
hl_field_grid_new(void)
{
  return g_object_new(HL_TYPE_FIELD_GRID, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                      NULL);
}

static void
announce(HlFieldGrid *self)
{
  if (!self->quiet)
    g_signal_emit(self, changed_signal, 0);
}

void
hl_field_grid_add(HlFieldGrid *self, const char *id, const char *label, GtkWidget *control)
{
  if (label != NULL) {
    gtk_grid_attach(self->grid,
                    g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "wrap", TRUE,
                                 "max-width-chars", 20, NULL),
                    0, self->rows, 1, 1);
    hl_set_accessible_label(control, label);
  }
  gtk_widget_set_hexpand(control, TRUE);
  gtk_grid_attach(self->grid, control, label != NULL, self->rows++, label != NULL ? 1 : 2, 1);
  if (id != NULL)
    g_hash_table_insert(self->controls, g_strdup(id), control);
}

static void
add_watched(HlFieldGrid *self, const char *id, const char *label, GtkWidget *control,
            const char *signal)
{
  hl_field_grid_add(self, id, label, control);
  g_signal_connect_object(control, signal, G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
}

void
hl_field_grid_add_heading(HlFieldGrid *self, const char *text)
{
  GtkWidget *heading = hl_line_label_new(text, "heading");

  gtk_widget_set_margin_top(heading, self->rows > 0 ? 8 : 0);
  hl_field_grid_add(self, NULL, NULL, heading);
}

void
hl_field_grid_add_text(HlFieldGrid *self, const char *id, const char *label, const char *text,
                       const char *hint)
{
  add_watched(self, id, label,
              g_object_new(GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "placeholder-text",
                           hint, "width-chars", 8, "activates-default", TRUE, NULL),
              "changed");
}

void
hl_field_grid_add_lines(HlFieldGrid *self, const char *id, const char *label, const char *text)
{
  GtkWidget *view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "accepts-tab", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                   "left-margin", 8, "right-margin", 8, "top-margin", 6, NULL);

  gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text != NULL ? text : "",
                           -1);
  hl_set_accessible_label(view, label);
  hl_field_grid_add(self, NULL, NULL, hl_label_new(label, NULL));
  hl_field_grid_add(self, NULL, NULL,
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                                 "height-request", 96, NULL));
  g_hash_table_insert(self->controls, g_strdup(id), view);
}

static GtkWidget *
spin_button_new(double value, double least, double most, guint digits)
{
  GtkAdjustment *range = gtk_adjustment_new(value, MIN(least, value), MAX(most, value), 1, 10, 0);

  return g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", range, "digits", digits, "width-chars", 5,
                      NULL);
}

void
hl_field_grid_add_whole(HlFieldGrid *self, const char *id, const char *label, int value, int least,
                        int most)
{
  add_watched(self, id, label, spin_button_new(value, least, most, 0), "value-changed");
}

void
hl_field_grid_add_decimal(HlFieldGrid *self, const char *id, const char *label, double value,
                          double least, double most)
{
  add_watched(self, id, label, spin_button_new(value, least, most, 2), "value-changed");
}

void
hl_field_grid_add_choice(HlFieldGrid *self, const char *id, const char *label,
                         const char *const *choices, guint chosen)
{
  GtkWidget *drop_down = hl_drop_down_new(NULL, choices);

  gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), chosen);
  add_watched(self, id, label, drop_down, "notify::selected");
}

void
hl_field_grid_set_choices(HlFieldGrid *self, const char *id, const char *const *choices,
                          guint chosen)
{
  GtkDropDown *drop_down = hl_field_grid_get_control(self, id);
  g_autoptr(GtkStringList) items = gtk_string_list_new(choices);

  self->quiet = TRUE;
  gtk_drop_down_set_model(drop_down, G_LIST_MODEL(items));
  gtk_drop_down_set_selected(drop_down, chosen);
  gtk_widget_set_sensitive(GTK_WIDGET(drop_down), choices[0] != NULL);
  self->quiet = FALSE;
}

void
hl_field_grid_add_check(HlFieldGrid *self, const char *id, const char *label, gboolean checked)
{
  add_watched(self, id, NULL,
              g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", checked, NULL),
              "toggled");
}

void
hl_field_grid_add_colour(HlFieldGrid *self, const char *id, const char *label, HlColour colour)
{
  GtkWidget *button = hl_color_button_new(label);
  GdkRGBA rgba = hl_colour_to_rgba(colour);

  g_object_set(button, "rgba", &rgba, NULL);
  add_watched(self, id, label, button, "notify::rgba");
}

gpointer
hl_field_grid_get_control(HlFieldGrid *self, const char *id)
{
  return g_hash_table_lookup(self->controls, id);
}

const char *
hl_field_grid_get_text(HlFieldGrid *self, const char *id)
{
  gpointer control = hl_field_grid_get_control(self, id);
  char *text = NULL;

  if (GTK_IS_DROP_DOWN(control)) {
    GtkStringObject *item = gtk_drop_down_get_selected_item(control);

    return item != NULL ? gtk_string_object_get_string(item) : NULL;
  }
  g_object_get(GTK_IS_TEXT_VIEW(control) ? (gpointer)gtk_text_view_get_buffer(control) : control,
               "text", &text, NULL);
  g_object_set_data_full(control, "hl-text", g_strstrip(text), g_free);
  return *text != '\0' ? text : NULL;
}

double
hl_field_grid_get_decimal(HlFieldGrid *self, const char *id)
{
  return gtk_spin_button_get_value(hl_field_grid_get_control(self, id));
}

int
hl_field_grid_get_int(HlFieldGrid *self, const char *id)
{
  gpointer control = hl_field_grid_get_control(self, id);
  g_autoptr(GdkRGBA) rgba = NULL;

  if (GTK_IS_SPIN_BUTTON(control))
    return gtk_spin_button_get_value_as_int(control);
  if (GTK_IS_DROP_DOWN(control))
    return (int)gtk_drop_down_get_selected(control);
  if (GTK_IS_CHECK_BUTTON(control))
    return gtk_check_button_get_active(control);
  g_object_get(control, "rgba", &rgba, NULL);
  return (int)hl_colour_from_rgba(rgba);
}

void
hl_field_grid_remark(HlFieldGrid *self, const char *text, gboolean is_error)
{
  hl_label_show(self->remark, text);
  hl_set_css_class(self->remark, "error", is_error);
}

static void
on_accept(HlFieldGrid *self)
{
  GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  g_autoptr(GError) error = NULL;

  /* A spin button takes in what was typed when it loses the focus. */
  if (gtk_window_get_focus(dialog) != NULL &&
      GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(gtk_window_get_focus(dialog))))
    gtk_spin_button_update(GTK_SPIN_BUTTON(gtk_widget_get_parent(gtk_window_get_focus(dialog))));
  if (self->accept(self, self->accept_data, &error))
    gtk_window_close(dialog);
  else if (error != NULL)
    hl_field_grid_remark(self, error->message, TRUE);
}

GtkWidget *
hl_field_grid_frame(HlFieldGrid *self, GtkWidget *content)
{
  GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scrolled = hl_scrolled_new(content, 0);
  g_autoptr(GtkWidget) remark = g_object_ref(self->remark);

  g_object_set(scrolled, "propagate-natural-height", TRUE, "max-content-height", DIALOG_MOST_HEIGHT,
               "vexpand", TRUE, NULL);
  hl_set_margins(content, 18);
  gtk_box_remove(GTK_BOX(self), remark);
  g_object_set(remark, "margin-start", 18, "margin-end", 18, "margin-top", 6, "margin-bottom", 12,
               NULL);
  gtk_box_append(GTK_BOX(body), scrolled);
  gtk_box_append(GTK_BOX(body), remark);
  return body;
}

GtkWindow *
hl_field_grid_present(HlFieldGrid *self, GtkWidget *parent, const char *title,
                      const char *accept_label, HlFieldsFunc accept, gpointer data)
{
  GtkWindow *dialog =
      hl_dialog_new(parent, title, hl_field_grid_frame(self, GTK_WIDGET(self)), DIALOG_WIDTH, -1);

  self->accept = accept;
  self->accept_data = data;
  hl_dialog_add_accept(dialog, accept_label, G_CALLBACK(on_accept), self);
  gtk_window_present(dialog);
  gtk_widget_child_focus(GTK_WIDGET(self->grid), GTK_DIR_TAB_FORWARD);
  return dialog;
}

static void
hl_field_grid_finalize(GObject *object)
{
  g_hash_table_unref(HL_FIELD_GRID(object)->controls);
  G_OBJECT_CLASS(hl_field_grid_parent_class)->finalize(object);
}

static void
hl_field_grid_class_init(HlFieldGridClass *class)
{
  G_OBJECT_CLASS(class)->finalize = hl_field_grid_finalize;
  changed_signal = g_signal_new("changed", HL_TYPE_FIELD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
hl_field_grid_init(HlFieldGrid *self)
{
  self->controls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  self->remark = hl_label_new("", NULL);
  g_object_set(self->remark, "visible", FALSE, "max-width-chars", 30, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
  gtk_box_append(GTK_BOX(self), self->remark);
}
