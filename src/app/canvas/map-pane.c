#include "app/canvas/map-pane.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

#define ZOOM_STEP 1.5
#define MARGIN 10

struct _HlMapPane {
  AdwBin parent_instance;
  GtkOverlay *overlay;
  HlMapCanvas *canvas;
  GtkWidget *entry;
  GtkWidget *status;
  GtkWidget *layers;
  HlNode hovered;
};

G_DEFINE_FINAL_TYPE(HlMapPane, hl_map_pane, ADW_TYPE_BIN)

static const struct {
  HlShown flag;
  const char *name;
} layers[] = {
    {HL_SHOW_SCAN, N_("Scan")},
    {HL_SHOW_TERRAIN, N_("Terrain")},
    {HL_SHOW_GRID, N_("Grid")},
    {HL_SHOW_NUMBERS, N_("Hex numbers")},
    {HL_SHOW_HEXSIDES, N_("Rivers and ridges")},
    {HL_SHOW_LINKS, N_("Roads and railways")},
    {HL_SHOW_BORDERS, N_("Borders")},
    {HL_SHOW_PLACES, N_("Places")},
    {HL_SHOW_CAPTIONS, N_("Labels")},
    {HL_SHOW_SHEETS, N_("Sheet edges")},
    {HL_SHOW_BOXES, N_("Boxes and their links")},
    {HL_SHOW_BARRIERS, N_("Impassable hexsides")},
};

GtkWidget *
hl_map_pane_new(void)
{
  return g_object_new(HL_TYPE_MAP_PANE, NULL);
}

HlMapCanvas *
hl_map_pane_get_canvas(HlMapPane *self)
{
  return self->canvas;
}

void
hl_map_pane_add_control(HlMapPane *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay(self->overlay, widget);
}

static char *
describe(const HlMap *map, HlNode node)
{
  g_autofree char *name = hl_map_describe(map, node);
  GString *text = g_string_new(name);
  int terrain = hl_map_get_hex_terrain(map, node);

  if (terrain >= 0)
    g_string_append_printf(text, " · %s", hl_map_get_terrain(map, terrain)->name);
  if (hl_map_is_hex(map, node) && hl_map_is_coastal(map, node))
    g_string_append_printf(text, " · %s", _("Coast"));
  for (guint layer = 0; layer < hl_map_count_layers(map); layer++) {
    int region = hl_map_get_hex_region(map, layer, node);

    if (region != HL_NO_REGION)
      g_string_append_printf(text, " · %s", hl_map_get_region(map, layer, region)->name);
  }
  return g_string_free(text, FALSE);
}

static void
show_status(HlMapPane *self)
{
  const HlMap *map = hl_map_canvas_get_map(self->canvas);
  g_autofree char *scan = NULL;
  g_autofree char *hex =
      map != NULL && self->hovered != HL_NO_NODE ? describe(map, self->hovered) : NULL;

  g_object_get(self->canvas, "scan-status", &scan, NULL);

  g_autofree char *both = hex != NULL && scan != NULL ? g_strconcat(scan, "\n", hex, NULL) : NULL;
  hl_label_show(self->status, both != NULL ? both : hex != NULL ? hex : scan);
}

static void
on_hovered(HlMapPane *self, HlNode node)
{
  self->hovered = node;
  show_status(self);
}

static void
on_go_to(HlMapPane *self)
{
  const HlMap *map = hl_map_canvas_get_map(self->canvas);
  g_autoptr(GError) error = NULL;

  if (map == NULL)
    return;

  HlNode node = hl_map_find(map, gtk_editable_get_text(GTK_EDITABLE(self->entry)), NULL, &error);
  if (node == HL_NO_NODE) {
    gtk_widget_add_css_class(self->entry, "error");
    hl_label_show(self->status, error->message);
    return;
  }
  gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
  hl_map_canvas_go_to(self->canvas, node);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  g_signal_emit_by_name(self->canvas, "hex-clicked", node, 0U);
}

static void
on_entry_changed(GtkWidget *entry)
{
  gtk_widget_remove_css_class(entry, "error");
}

static void
on_layer_toggled(GtkCheckButton *check, HlMapPane *self)
{
  HlMapStyle style = *hl_map_canvas_get_style(self->canvas);
  HlShown flag = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(check), "flag"));

  style.shown = gtk_check_button_get_active(check) ? style.shown | flag : style.shown & ~flag;
  hl_map_canvas_set_style(self->canvas, &style);
}

static void
on_tint_chosen(GtkCheckButton *check, HlMapPane *self)
{
  HlMapStyle style = *hl_map_canvas_get_style(self->canvas);

  style.tinted_layer = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(check), "layer"));
  if (gtk_check_button_get_active(check))
    hl_map_canvas_set_style(self->canvas, &style);
}

static void
add_tint_choices(HlMapPane *self, const HlMap *map)
{
  GtkWidget *heading = hl_line_label_new(_("Colour by region"), "heading");
  GtkCheckButton *group = NULL;

  hl_set_margins(heading, 6);
  gtk_box_append(GTK_BOX(self->layers), heading);
  for (int layer = -1; layer < (int)hl_map_count_layers(map); layer++) {
    GtkCheckButton *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label",
                     layer < 0 ? _("None") : hl_map_get_layer(map, layer)->name, "group", group,
                     "active", layer == hl_map_canvas_get_style(self->canvas)->tinted_layer, NULL);

    group = check;
    g_object_set_data(G_OBJECT(check), "layer", GINT_TO_POINTER(layer));
    g_signal_connect(check, "toggled", G_CALLBACK(on_tint_chosen), self);
    gtk_box_append(GTK_BOX(self->layers), GTK_WIDGET(check));
  }
}

static void
fill_layers(GtkMenuButton *button, gpointer data)
{
  HlMapPane *self = data;
  const HlMap *map = hl_map_canvas_get_map(self->canvas);

  hl_remove_children(self->layers);
  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
    if (layers[i].flag == HL_SHOW_SCAN && hl_map_canvas_get_scan(self->canvas) == NULL)
      continue;

    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(layers[i].name), "active",
                     (hl_map_canvas_get_style(self->canvas)->shown & layers[i].flag) != 0, NULL);
    g_object_set_data(G_OBJECT(check), "flag", GUINT_TO_POINTER(layers[i].flag));
    g_signal_connect(check, "toggled", G_CALLBACK(on_layer_toggled), self);
    gtk_box_append(GTK_BOX(self->layers), check);
  }
  if (map != NULL && hl_map_count_layers(map) > 0)
    add_tint_choices(self, map);
}

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HlMapPane *self = HL_MAP_PANE(widget);
  double scale = hl_map_canvas_get_scale(self->canvas);

  if (g_str_equal(name, "map.go-to"))
    gtk_widget_grab_focus(self->entry);
  else if (g_str_equal(name, "map.fit"))
    hl_map_canvas_fit(self->canvas);
  else
    hl_map_canvas_set_scale(self->canvas, g_str_equal(name, "map.zoom-in") ? scale * ZOOM_STEP
                                                                           : scale / ZOOM_STEP);
}

static GtkWidget *
build_controls(HlMapPane *self)
{
  GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_END, "valign",
                                GTK_ALIGN_START, NULL);
  GtkWidget *button = hl_menu_button_new("hl-layers-symbolic", _("Layers"), NULL);

  self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Go to hex or place"),
                             "tooltip-text", _("Go to Hex or Place (Ctrl+G)"), "width-chars", 15,
                             "max-width-chars", 15, NULL);
  hl_set_accessible_label(self->entry, _("Go to hex or place"));
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_go_to), self);
  g_signal_connect(self->entry, "changed", G_CALLBACK(on_entry_changed), NULL);

  self->layers = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *list =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->layers, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "propagate-natural-width",
                   TRUE, "max-content-height", 540, NULL);
  gtk_menu_button_set_popover(GTK_MENU_BUTTON(button),
                              g_object_new(GTK_TYPE_POPOVER, "child", list, NULL));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_layers, self, NULL);

  gtk_box_append(GTK_BOX(bar), self->entry);
  gtk_box_append(GTK_BOX(bar),
                 hl_icon_button_new("zoom-out-symbolic", _("Zoom Out"), "map.zoom-out"));
  gtk_box_append(GTK_BOX(bar), hl_icon_button_new("zoom-in-symbolic", _("Zoom In"), "map.zoom-in"));
  gtk_box_append(GTK_BOX(bar),
                 hl_icon_button_new("zoom-fit-best-symbolic", _("Whole Map"), "map.fit"));
  gtk_box_append(GTK_BOX(bar), button);
  hl_add_css_classes(bar, "toolbar map-control");
  hl_set_margins(bar, MARGIN);
  return bar;
}

static void
hl_map_pane_class_init(HlMapPaneClass *class)
{
  static const char *const actions[] = {"map.go-to", "map.fit", "map.zoom-in", "map.zoom-out"};

  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), actions[i], NULL, on_action);
}

static void
hl_map_pane_init(HlMapPane *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->hovered = HL_NO_NODE;
  self->canvas = HL_MAP_CANVAS(hl_map_canvas_new());
  self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
  self->status = hl_line_label_new("", "map-control map-status");
  g_object_set(self->status, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, "can-target",
               FALSE, "visible", FALSE, NULL);
  hl_set_margins(self->status, MARGIN);
  hl_map_pane_add_control(self, build_controls(self));
  hl_map_pane_add_control(self, self->status);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->overlay));

  g_signal_connect_object(self->canvas, "hex-hovered", G_CALLBACK(on_hovered), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->canvas, "map-changed", G_CALLBACK(show_status), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->canvas, "notify::scan-status", G_CALLBACK(show_status), self,
                          G_CONNECT_SWAPPED);
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>g"),
                       gtk_named_action_new("map.go-to")));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
