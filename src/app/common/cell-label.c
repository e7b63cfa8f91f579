#include "app/common/cell-label.h"

#include "app/common/compat.h"
#include "scenario/fields.h"

struct _HlCellLabel {
  GtkWidget parent_instance;
  PangoAlignment alignment;
  char *text;
  PangoAttrList *attributes; /* nullable */
  char *tooltip;             /* nullable */
};

G_DEFINE_FINAL_TYPE(HlCellLabel, hl_cell_label, GTK_TYPE_WIDGET)

static void
hl_cell_label_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HlCellLabel *self = HL_CELL_LABEL(widget);

  if (*self->text == '\0')
    return;

  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, self->text);
  g_autoptr(PangoAttrList) attributes =
      self->attributes != NULL ? pango_attr_list_copy(self->attributes) : pango_attr_list_new();
  GdkRGBA ink = hl_widget_get_color(widget);
  int height = 0;

  /* Digits of one width, so that figures line up. */
  pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_alignment(layout, self->alignment);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, gtk_widget_get_width(widget) * PANGO_SCALE);
  pango_layout_get_pixel_size(layout, NULL, &height);

  int top = (gtk_widget_get_height(widget) - height) / 2;

  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, top));
  gtk_snapshot_append_layout(snapshot, layout, &ink);
}

static gboolean
hl_cell_label_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip)
{
  gtk_tooltip_set_text(tooltip, HL_CELL_LABEL(widget)->tooltip);
  return TRUE;
}

static void
hl_cell_label_finalize(GObject *object)
{
  HlCellLabel *self = HL_CELL_LABEL(object);

  g_free(self->text);
  g_free(self->tooltip);
  g_clear_pointer(&self->attributes, pango_attr_list_unref);
  G_OBJECT_CLASS(hl_cell_label_parent_class)->finalize(object);
}

static void
hl_cell_label_class_init(HlCellLabelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_cell_label_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = hl_cell_label_snapshot;
  GTK_WIDGET_CLASS(klass)->query_tooltip = hl_cell_label_query_tooltip;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "label");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
hl_cell_label_init(HlCellLabel *self)
{
  self->text = g_strdup("");
}

GtkWidget *
hl_cell_label_new(PangoAlignment alignment)
{
  HlCellLabel *self = g_object_new(HL_TYPE_CELL_LABEL, NULL);

  self->alignment = alignment;
  return GTK_WIDGET(self);
}

void
hl_cell_label_set(HlCellLabel *self, const char *text, PangoAttrList *attributes)
{
  if (g_str_equal(self->text, text) && pango_attr_list_equal(self->attributes, attributes))
    return;
  hl_string_replace(&self->text, text);
  g_clear_pointer(&self->attributes, pango_attr_list_unref);
  self->attributes = pango_attr_list_ref(attributes);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const char *
hl_cell_label_get_text(HlCellLabel *self)
{
  return self->text;
}

void
hl_cell_label_set_tooltip(HlCellLabel *self, const char *tooltip)
{
  if (g_strcmp0(self->tooltip, tooltip) == 0)
    return;
  hl_string_replace(&self->tooltip, tooltip);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), tooltip != NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 tooltip != NULL ? tooltip : "", -1);
}

const char *
hl_cell_label_get_tooltip(HlCellLabel *self)
{
  return self->tooltip;
}
