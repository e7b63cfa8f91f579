/* The map of the scenario editor. What a drag on it does depends on the tab beside it. */
#include <glib/gi18n.h>

#include "app/canvas/map-pane.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/design/unit-rows.h"
#include "app/scenario-editor/pages.h"
#include "scenario/areas.h"
#include "scenario/deployment.h"
#include "scenario/orders.h"
#include "scenario/stands.h"

#define SMALL_MAP_CELLS 1500 /* such a map opens whole, a larger one on its units */
#define ZONE_COLOUR 0x9141ac
#define CLEARING_COLOUR 0x77767b

enum {
  SLOT_AREAS,
  SLOT_COUNTERS,
  SLOT_SELECTION,
  SLOT_STROKE
};

struct _HlSetupPanel {
  HlScenarioPanel parent_instance;
  HlOrdersPanel *orders;
  HlItemPanel *zones;
  GtkWidget *control, *control_tab, *brush, *tabs, *map_pages;
  HlMapCanvas *canvas;
  HlMap *map;         /* the one on the canvas; nullable */
  GHashTable *stands; /* HlUnit -> its node + 1, for those on the map at the start */
  GArray *stroke;     /* of HlNode */
  gboolean clears;    /* the stroke takes hexes away */
  gboolean has_shown_units;
};

G_DEFINE_FINAL_TYPE(HlSetupPanel, hl_setup_panel, HL_TYPE_SCENARIO_PANEL)

static gboolean
is_on_tab(HlSetupPanel *self, gpointer tab)
{
  return gtk_stack_get_visible_child(GTK_STACK(self->tabs)) == tab;
}

static HlNode
get_stand(HlSetupPanel *self, gconstpointer unit)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(self->stands, unit)) - 1;
}

static GPtrArray *
list_selected(HlSetupPanel *self)
{
  g_autoptr(GArray) rows = hl_table_get_selection(hl_orders_panel_get_table(self->orders));

  return hl_units_from_rows(hl_scenario_panel_get_setup(self)->forces, rows);
}

/* Of those among `units`, or among all if that is NULL. */
static GPtrArray *
list_standing(HlSetupPanel *self, const GPtrArray *units, HlNode node)
{
  const HlOob *forces = hl_scenario_panel_get_setup(self)->forces;
  g_autoptr(GPtrArray) all =
      units == NULL && forces != NULL ? hl_unit_list_units(forces->root) : NULL;
  const GPtrArray *among = units != NULL ? units : all;
  GPtrArray *standing = g_ptr_array_new();

  for (guint i = 0; among != NULL && node != HL_NO_NODE && i < among->len; i++)
    if (get_stand(self, among->pdata[i]) == node)
      g_ptr_array_add(standing, among->pdata[i]);
  return standing;
}

static void
show_counters(HlSetupPanel *self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  g_autoptr(GArray) deployments = hl_deployment_list(setup->scenario, setup->forces);
  g_autoptr(GArray) stands = hl_setup_list_stands(setup, deployments);
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(HlNode));
  HlOverlay *overlay = hl_overlay_new();

  g_hash_table_remove_all(self->stands);
  for (guint i = deployments->len; i-- > 0;) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);
    HlNode node = g_array_index(stands, HlNode, i);

    if (node == HL_NO_NODE || deployment->entry->kind != HL_ORDER_PLACE)
      continue;
    g_array_append_val(nodes, node);
    g_hash_table_insert(self->stands, (gpointer)deployment->unit, GINT_TO_POINTER(node + 1));
    hl_overlay_add_counter(
        overlay, node, hl_counter_paint,
        hl_counter_new_for_unit(setup->ruleset, deployment->unit, &deployment->entry->values),
        (GDestroyNotify)hl_counter_free);
  }
  hl_map_canvas_set_overlay(self->canvas, SLOT_COUNTERS, overlay);
  if (!self->has_shown_units && nodes->len > 0 && hl_map_count_cells(setup->map) > SMALL_MAP_CELLS)
    hl_map_canvas_reveal(self->canvas, (const HlNode *)nodes->data, nodes->len);
  self->has_shown_units |= nodes->len > 0;
}

static void
shade_control(const HlSetup *setup, HlOverlay *overlay)
{
  const HlType *sides = setup->ruleset->sides;
  g_autofree int *holders = hl_setup_map_control(setup);

  for (guint side = 0; side < sides->n_choices; side++) {
    HlColour colour = hl_side_get_colour(setup->ruleset, sides->choices[side].id);

    for (HlNode node = 0; node < hl_map_count_nodes(setup->map); node++)
      if (holders[node] == (int)side)
        hl_overlay_shade(overlay, node, colour);
  }
}

static void
shade_zones(const HlSetup *setup, HlOverlay *overlay)
{
  for (guint i = 0; i < setup->scenario->zones->len; i++) {
    const HlSetupZone *zone = setup->scenario->zones->pdata[i];
    g_autoptr(GArray) nodes = hl_setup_list_zone(setup, zone);

    for (guint j = 0; j < nodes->len; j++)
      hl_overlay_shade(overlay, g_array_index(nodes, HlNode, j), ZONE_COLOUR);
    if (nodes->len > 0)
      hl_overlay_add_note(overlay, g_array_index(nodes, HlNode, 0), zone->name);
  }
}

static GArray *
list_marked(HlSetupPanel *self)
{
  const HlSetupZone *zone = hl_item_panel_get_selected(self->zones);

  if (is_on_tab(self, self->zones) && zone != NULL)
    return hl_setup_list_zone(hl_scenario_panel_get_setup(self), zone);

  g_autoptr(GPtrArray) units = list_selected(self);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(HlNode));
  for (guint i = 0; is_on_tab(self, self->orders) && i < units->len; i++) {
    HlNode node = get_stand(self, units->pdata[i]);

    if (node != HL_NO_NODE)
      g_array_append_val(nodes, node);
  }
  return nodes;
}

static void
show_selection(HlSetupPanel *self)
{
  g_autoptr(GArray) nodes = list_marked(self);
  HlOverlay *overlay = hl_overlay_new();

  for (guint i = 0; i < nodes->len; i++)
    hl_overlay_select(overlay, g_array_index(nodes, HlNode, i));
  hl_map_canvas_set_overlay(self->canvas, SLOT_SELECTION, overlay);
}

static void
on_selection_changed(HlSetupPanel *self)
{
  /* The tables learn of another map before this panel does. */
  if (self->map != hl_scenario_panel_get_setup(self)->map)
    return;

  g_autoptr(GArray) nodes = list_marked(self);
  show_selection(self);
  if (nodes->len > 0 && self->stroke->len == 0)
    hl_map_canvas_reveal(self->canvas, (const HlNode *)nodes->data, nodes->len);
}

static void
show_areas(HlSetupPanel *self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  HlOverlay *overlay = hl_overlay_new();

  if (setup->map != NULL)
    (is_on_tab(self, self->zones) ? shade_zones : shade_control)(setup, overlay);
  hl_map_canvas_set_overlay(self->canvas, SLOT_AREAS, overlay);
  show_selection(self);
}

/* By the name of the place there, which tells a reader more than a number does. */
static gboolean
place(HlSetupPanel *self, const GPtrArray *units, HlNode node)
{
  const HlMap *map = hl_scenario_panel_get_setup(self)->map;
  char label[HL_LABEL_SIZE];

  if (node == HL_NO_NODE || units->len == 0)
    return FALSE;
  int index = hl_map_place_at(map, node);
  const char *name = index >= 0 ? hl_map_get_place(map, (guint)index)->name : NULL;
  if (name == NULL || hl_map_find(map, name, NULL, NULL) != node)
    name = hl_map_format_reference(map, node, label);
  return hl_orders_panel_place(self->orders, units, name, NULL);
}

static gboolean
on_dropped(HlSetupPanel *self, int node, const GValue *value)
{
  g_autoptr(GPtrArray) units = hl_units_from_drop(hl_scenario_panel_get_setup(self)->forces, value);

  for (guint i = units->len; i-- > 0;)
    if (((HlUnit *)units->pdata[i])->members != NULL)
      g_ptr_array_extend_and_steal(units, hl_unit_list_units(g_ptr_array_steal_index(units, i)));
  return place(self, units, node);
}

static void
on_hex_activated(HlSetupPanel *self, int node)
{
  g_autoptr(GPtrArray) units = list_selected(self);

  if (is_on_tab(self, self->orders))
    place(self, units, node);
}

static void
show_stroke(HlSetupPanel *self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlNode *nodes = (const HlNode *)self->stroke->data;
  const HlType *sides = setup->ruleset->sides;
  guint side = hl_choice_get(self->brush);
  HlOverlay *overlay = hl_overlay_new();
  HlColour colour = is_on_tab(self, self->zones) ? ZONE_COLOUR
                    : side < sides->n_choices
                        ? hl_side_get_colour(setup->ruleset, sides->choices[side].id)
                        : CLEARING_COLOUR;

  if (is_on_tab(self, self->orders) && self->stroke->len > 1)
    hl_overlay_add_move(overlay, nodes[0], nodes[self->stroke->len - 1], 0);
  for (guint i = 0; !is_on_tab(self, self->orders) && i < self->stroke->len; i++)
    hl_overlay_shade(overlay, nodes[i], self->clears ? CLEARING_COLOUR : colour);
  hl_map_canvas_set_overlay(self->canvas, SLOT_STROKE, overlay);
}

static void
on_stroke_moved(HlSetupPanel *self, const HlPointer *pointer)
{
  const HlMap *map = hl_scenario_panel_get_setup(self)->map;
  HlNode last = self->stroke->len > 0 ? g_array_index(self->stroke, HlNode, self->stroke->len - 1)
                                      : HL_NO_NODE;

  if (pointer->node == HL_NO_NODE || pointer->node == last)
    return;
  /* A quick hand skips hexes. */
  if (hl_map_is_hex(map, last) && hl_map_is_hex(map, pointer->node)) {
    g_autoptr(GArray) line =
        hl_grid_line(hl_map_get_grid(map), hl_map_get_cell(map, last), pointer->cell);

    for (guint i = 1; i + 1 < line->len; i++) {
      HlNode node = hl_map_node_of(map, g_array_index(line, HlCell, i));

      if (hl_map_is_hex(map, node))
        g_array_append_val(self->stroke, node);
    }
  }
  g_array_append_val(self->stroke, pointer->node);
  show_stroke(self);
}

/* Dragging a stack takes the units selected in it, or else all of it. */
static gboolean
pick_up(HlSetupPanel *self, HlNode node)
{
  g_autoptr(GPtrArray) selected = list_selected(self);
  g_autoptr(GPtrArray) chosen = list_standing(self, selected, node);
  g_autoptr(GPtrArray) stack = list_standing(self, NULL, node);

  if (stack->len > 0)
    hl_orders_panel_reveal(self->orders, chosen->len > 0 ? chosen : stack);
  return stack->len > 0;
}

static void
end_stroke(HlSetupPanel *self)
{
  g_array_set_size(self->stroke, 0);
  hl_map_canvas_set_overlay(self->canvas, SLOT_STROKE, NULL);
}

static gboolean
on_stroke_begun(HlSetupPanel *self, const HlPointer *pointer)
{
  self->clears = pointer->secondary;
  end_stroke(self);
  on_stroke_moved(self, pointer);
  if (self->stroke->len > 0 &&
      (is_on_tab(self, self->orders)
           ? pick_up(self, pointer->node)
           : !is_on_tab(self, self->zones) || hl_item_panel_get_selected(self->zones) != NULL))
    return TRUE;
  end_stroke(self);
  return FALSE;
}

static void
on_stroke_ended(HlSetupPanel *self, const HlPointer *pointer)
{
  HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlType *sides = setup->ruleset->sides;
  HlSetupZone *zone = hl_item_panel_get_selected(self->zones);
  g_autoptr(GPtrArray) units = list_selected(self);
  guint side = hl_choice_get(self->brush);

  if (is_on_tab(self, self->control_tab)) {
    hl_setup_paint_control(setup, self->stroke,
                           !self->clears && side < sides->n_choices ? sides->choices[side].id
                                                                    : NULL);
    hl_scenario_panel_commit(self, _("Paint control"));
  } else if (is_on_tab(self, self->zones) && zone != NULL) {
    hl_setup_paint_zone(setup, zone, self->stroke, !self->clears);
    hl_scenario_panel_commit(self, _("Paint a zone"));
  } else if (self->stroke->len > 1 && pointer->node != g_array_index(self->stroke, HlNode, 0)) {
    place(self, units, pointer->node);
  }
  end_stroke(self);
}

static GtkWidget *
build_tabs(HlSetupPanel *self)
{
  GtkBox *side = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *strip = GTK_BOX(hl_strip_new());
  GtkStack *tabs = GTK_STACK(gtk_stack_new());
  GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", tabs, "margin-top", 6,
                                     "margin-start", 12, "margin-end", 12, NULL);

  self->tabs = GTK_WIDGET(tabs);
  self->brush = hl_drop_down_new(_("Paint for"), NULL);
  self->control_tab = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(strip, gtk_label_new(_("Paint for")));
  gtk_box_append(strip, self->brush);
  gtk_box_append(GTK_BOX(self->control_tab), GTK_WIDGET(strip));
  gtk_box_append(GTK_BOX(self->control_tab), self->control);
  gtk_stack_add_titled(tabs, GTK_WIDGET(self->orders), "units", _("Units"));
  gtk_stack_add_titled(tabs, GTK_WIDGET(self->zones), "zones", _("Zones"));
  gtk_stack_add_titled(tabs, self->control_tab, "control", _("Control"));
  gtk_box_append(side, switcher);
  gtk_box_append(side, self->tabs);
  return GTK_WIDGET(side);
}

static void
follow(HlSetupPanel *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
build(HlScenarioPanel *panel)
{
  HlSetupPanel *self = HL_SETUP_PANEL(panel);
  GtkWidget *pane = hl_map_pane_new();

  self->canvas = hl_map_pane_get_canvas(HL_MAP_PANE(pane));
  self->map_pages = gtk_stack_new();
  gtk_stack_add_named(GTK_STACK(self->map_pages), pane, "map");
  gtk_stack_add_named(
      GTK_STACK(self->map_pages),
      hl_status_page_new("hl-hex-symbolic", _("No Map"),
                         _("Choose one on the Overview page to place units on it.")),
      "none");
  gtk_box_append(GTK_BOX(self),
                 g_object_new(GTK_TYPE_PANED, "start-child", build_tabs(self), "end-child",
                              self->map_pages, "position", 540, "resize-start-child", FALSE,
                              "shrink-start-child", FALSE, "vexpand", TRUE, NULL));
  hl_map_canvas_accept_drops(self->canvas, G_TYPE_ARRAY);
  follow(self, self->canvas, "dropped", G_CALLBACK(on_dropped));
  follow(self, self->canvas, "hex-activated", G_CALLBACK(on_hex_activated));
  follow(self, self->canvas, "stroke-begun", G_CALLBACK(on_stroke_begun));
  follow(self, self->canvas, "stroke-moved", G_CALLBACK(on_stroke_moved));
  follow(self, self->canvas, "stroke-ended", G_CALLBACK(on_stroke_ended));
  follow(self, self->canvas, "stroke-cancelled", G_CALLBACK(end_stroke));
  follow(self, self->tabs, "notify::visible-child", G_CALLBACK(show_areas));
  follow(self, hl_orders_panel_get_table(self->orders), "selection-changed",
         G_CALLBACK(on_selection_changed));
  follow(self, hl_item_panel_get_table(self->zones), "selection-changed",
         G_CALLBACK(on_selection_changed));
}

static void
show_map(HlSetupPanel *self, const HlSetup *setup)
{
  g_autofree char *folder =
      setup->map != NULL ? g_path_get_dirname(setup->paths[HL_DOCUMENT_MAP]) : NULL;

  gtk_stack_set_visible_child_name(GTK_STACK(self->map_pages), setup->map != NULL ? "map" : "none");
  if (self->map == setup->map)
    return;
  gboolean is_another = self->map == NULL || setup->map == NULL ||
                        hl_map_count_nodes(self->map) != hl_map_count_nodes(setup->map);
  g_array_set_size(self->stroke, 0);
  for (guint slot = SLOT_AREAS; slot <= SLOT_STROKE; slot++)
    hl_map_canvas_set_overlay(self->canvas, slot, NULL);
  g_clear_pointer(&self->map, hl_map_unref);
  hl_map_canvas_set_map(self->canvas, setup->map);
  if (setup->map == NULL)
    return;
  self->map = hl_map_ref(setup->map);
  hl_map_canvas_set_folder(self->canvas, folder);
  if (is_another) {
    hl_map_canvas_fit(self->canvas);
    self->has_shown_units = FALSE;
  }
}

static void
refresh(HlScenarioPanel *panel)
{
  HlSetupPanel *self = HL_SETUP_PANEL(panel);
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  g_autoptr(GStrvBuilder) brushes = g_strv_builder_new();

  for (guint i = 0; i < setup->ruleset->sides->n_choices; i++)
    g_strv_builder_add(brushes, setup->ruleset->sides->choices[i].name);
  g_strv_builder_add(brushes, _("Nobody"));
  g_auto(GStrv) names = g_strv_builder_end(brushes);
  hl_choice_set_items(self->brush, (const char *const *)names);
  show_map(self, setup);
  show_counters(self);
  show_areas(self);
}

static void
hl_setup_panel_dispose(GObject *object)
{
  HlSetupPanel *self = HL_SETUP_PANEL(object);

  if (self->tabs != NULL)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->tabs), self);
  G_OBJECT_CLASS(hl_setup_panel_parent_class)->dispose(object);
}

static void
hl_setup_panel_finalize(GObject *object)
{
  g_clear_pointer(&HL_SETUP_PANEL(object)->map, hl_map_unref);
  g_hash_table_unref(HL_SETUP_PANEL(object)->stands);
  g_array_unref(HL_SETUP_PANEL(object)->stroke);
  G_OBJECT_CLASS(hl_setup_panel_parent_class)->finalize(object);
}

static void
hl_setup_panel_class_init(HlSetupPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_setup_panel_dispose;
  G_OBJECT_CLASS(klass)->finalize = hl_setup_panel_finalize;
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_setup_panel_init(HlSetupPanel *self)
{
  self->stands = g_hash_table_new(NULL, NULL);
  self->stroke = g_array_new(FALSE, FALSE, sizeof(HlNode));
}

GtkWidget *
hl_setup_panel_new(HlScenarioDocument *document, GtkWidget *orders, GtkWidget *zones,
                   GtkWidget *control)
{
  HlSetupPanel *self = g_object_new(HL_TYPE_SETUP_PANEL, NULL);

  self->orders = HL_ORDERS_PANEL(orders);
  self->zones = HL_ITEM_PANEL(zones);
  self->control = control;
  return hl_scenario_panel_start(self, document);
}
