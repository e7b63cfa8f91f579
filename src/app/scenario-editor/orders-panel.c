#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/design/controls.h"
#include "app/design/notices.h"
#include "app/design/unit-rows.h"
#include "app/scenario-editor/cells.h"
#include "app/scenario-editor/pages.h"
#include "base/text.h"
#include "scenario/areas.h"
#include "scenario/deployment.h"
#include "scenario/orders.h"
#include "scenario/turns.h"

enum {
  UNIT,
  WHERE,
  ARRIVES,
  LEAVES,
  FORMATION,
  CHANGES
};

#define OFF_MAP _("Off the map")
#define NOT_PLACED _("Not placed")
#define LEFT_OUT _("Left out")

struct _HlOrdersPanel {
  HlScenarioPanel parent_instance;
  HlTable *table;
  GtkWidget *search;
  GArray *deployments;
  GHashTable *by_unit; /* HlUnit -> its HlDeployment */
};

G_DEFINE_FINAL_TYPE(HlOrdersPanel, hl_orders_panel, HL_TYPE_SCENARIO_PANEL)

static void
index_deployments(HlOrdersPanel *self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);

  g_clear_pointer(&self->deployments, g_array_unref);
  self->deployments = hl_deployment_list(setup->scenario, setup->forces);
  g_hash_table_remove_all(self->by_unit);
  for (guint i = 0; i < self->deployments->len; i++) {
    HlDeployment *deployment = &g_array_index(self->deployments, HlDeployment, i);

    g_hash_table_insert(self->by_unit, (gpointer)deployment->unit, deployment);
  }
}

/* Orders may have been replaced even if the document reads the same, and so says nothing. */
static void
commit(HlOrdersPanel *self, const char *label)
{
  index_deployments(self);
  hl_scenario_panel_commit(self, label);
}

static void
read_where(const HlSetup *setup, const HlUnitOrder *order, HlTableCell *cell)
{
  const HlSetupZone *zone = order != NULL && order->zone != NULL
                                ? hl_scenario_find_zone(setup->scenario, order->zone)
                                : NULL;

  if (order == NULL) {
    cell->text = g_strdup(NOT_PLACED);
    cell->style = "warning";
  } else if (order->at != NULL || order->zone != NULL) {
    cell->text = g_strdup(order->at != NULL ? order->at : zone != NULL ? zone->name : order->zone);
  } else {
    cell->text = g_strdup(order->kind == HL_ORDER_OMIT ? LEFT_OUT : OFF_MAP);
    cell->style = "dim-label";
  }
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  HlOrdersPanel *self = data;
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlUnit *unit = hl_unit_from_row(setup->forces, row);
  const HlDeployment *deployment = g_hash_table_lookup(self->by_unit, unit);

  if (deployment == NULL)
    return;
  const HlUnitOrder *order = column == LEAVES ? deployment->withdrawal : deployment->entry;
  int side = hl_ruleset_find_side(setup->ruleset, hl_unit_get_side(unit));
  gint64 turn = 0;
  if (column == UNIT) {
    cell->text = g_strdup(hl_unit_get_label(unit));
    cell->colour = side >= 0 ? setup->ruleset->sides->choices[side].colour : NULL;
    cell->tooltip = g_strdup(side >= 0 ? setup->ruleset->sides->choices[side].name : NULL);
  } else if (column == WHERE) {
    read_where(setup, order, cell);
  } else if (column == FORMATION) {
    cell->text = g_strdup(hl_unit_get_label(unit->parent));
  } else if (column == CHANGES) {
    cell->text = order != NULL ? hl_fields_format(&order->values) : NULL;
  } else if (order != NULL && order->turn != NULL) {
    cell->text = g_strdup(order->turn);
    cell->has_key = hl_setup_parse_turn(setup, order->turn, &turn, NULL);
    cell->key = (double)turn;
  }
}

static const HlSetupZone *
find_or_add_zone(HlSetup *setup, const char *name)
{
  const HlScenario *scenario = setup->scenario;

  for (guint i = 0; i < scenario->zones->len; i++)
    if (hl_text_equal_folded(((const HlSetupZone *)scenario->zones->pdata[i])->name, name))
      return scenario->zones->pdata[i];
  return setup->map != NULL && hl_map_find(setup->map, name, NULL, NULL) == HL_NO_NODE
             ? hl_setup_ensure_zone(setup, name)
             : NULL;
}

static void
set_turn(HlUnitOrder *order, const char *turn)
{
  hl_string_replace(&order->turn, turn);
  if (order->kind != HL_ORDER_WITHDRAW)
    order->kind = turn != NULL ? HL_ORDER_ARRIVE : HL_ORDER_PLACE;
}

gboolean
hl_orders_panel_place(HlOrdersPanel *self, const GPtrArray *units, const char *where,
                      GError **error)
{
  HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlSetupZone *zone = find_or_add_zone(setup, where);
  gboolean omits = hl_text_equal_folded(where, LEFT_OUT);
  gboolean is_location = zone == NULL && !omits && !hl_text_equal_folded(where, OFF_MAP);
  g_autofree char *at = NULL;

  if (is_location && !hl_text_equal_folded(where, NOT_PLACED) &&
      !hl_scenario_cell_write(HL_CELL_LOCATION, (gpointer)&at, setup, where, error))
    return FALSE;
  g_autoptr(GPtrArray) orders = hl_setup_claim_orders(setup, units, FALSE);
  for (guint i = 0; i < orders->len; i++) {
    HlUnitOrder *order = orders->pdata[i];

    hl_string_replace(&order->at, at);
    hl_string_replace(&order->zone, zone != NULL ? zone->id : NULL);
    set_turn(order, omits ? NULL : order->turn);
    if (omits)
      order->kind = HL_ORDER_OMIT;
  }
  if (is_location && at == NULL)
    hl_setup_cancel_orders(setup, units, FALSE);
  commit(self, ngettext("Place unit", "Place units", units->len));
  return TRUE;
}

static gboolean
write_turn(HlSetup *setup, const GPtrArray *units, gboolean withdraws, const char *text,
           GError **error)
{
  g_autofree char *turn = NULL;

  if (!hl_scenario_cell_write(HL_CELL_TURN, (gpointer)&turn, setup, text, error))
    return FALSE;
  g_autoptr(GPtrArray) orders = hl_setup_claim_orders(setup, units, withdraws);
  for (guint i = 0; i < orders->len; i++)
    set_turn(orders->pdata[i], turn);
  if (withdraws && turn == NULL)
    hl_setup_cancel_orders(setup, units, TRUE);
  return TRUE;
}

static gboolean
write_changes(HlSetup *setup, const GPtrArray *units, const char *text, GError **error)
{
  g_auto(HlFields) changes = {0};

  if (!hl_fields_parse(&changes, text, error))
    return FALSE;
  g_autoptr(GPtrArray) orders = hl_setup_claim_orders(setup, units, FALSE);
  for (guint i = 0; i < orders->len; i++) {
    HlUnitOrder *order = orders->pdata[i];

    set_turn(order, order->turn);
    hl_fields_clear(&order->values);
    hl_fields_set_all(&order->values, &changes);
  }
  return TRUE;
}

static gboolean
write_cell(gint64 row, guint column, const char *text, gpointer data, GError **error)
{
  HlOrdersPanel *self = data;
  HlSetup *setup = hl_scenario_panel_get_setup(self);
  g_autoptr(GPtrArray) units = hl_units_being_edited(setup->forces, self->table, row);

  if (column == WHERE)
    return hl_orders_panel_place(self, units, text, error);
  if (column == CHANGES ? !write_changes(setup, units, text, error)
                        : !write_turn(setup, units, column == LEAVES, text, error))
    return FALSE;
  commit(self, _("Change orders"));
  return TRUE;
}

static GStrv
suggest(gint64 row, guint column, gpointer self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  if (column != WHERE)
    return column == CHANGES ? NULL : hl_scenario_cell_suggest(HL_CELL_TURN, setup);
  g_auto(GStrv) places = hl_scenario_cell_suggest(HL_CELL_LOCATION, setup);
  for (guint i = 0; i < setup->scenario->zones->len; i++)
    g_strv_builder_add(names, ((const HlSetupZone *)setup->scenario->zones->pdata[i])->name);
  g_strv_builder_add_many(names, OFF_MAP, LEFT_OUT, NULL);
  g_strv_builder_addv(names, (const char **)places);
  return g_strv_builder_end(names);
}

void
hl_orders_panel_follow_spreadsheet(HlOrdersPanel *self)
{
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  guint count = hl_setup_place_from_values(hl_scenario_panel_get_setup(self), notices);

  commit(self, _("Place from the spreadsheet"));
  if (count == 0)
    hl_toast(GTK_WIDGET(self), "%s", _("No unit without a place has a Hex or Arrives value"));
  else
    hl_toast(GTK_WIDGET(self),
             ngettext("Placed %u unit from the spreadsheet", "Placed %u units from the spreadsheet",
                      count),
             count);
  if (notices->len > 0)
    hl_show_notices(GTK_WIDGET(self), _("Hexes in the Spreadsheet"), notices);
}

void
hl_orders_panel_reveal(HlOrdersPanel *self, const GPtrArray *units)
{
  g_autoptr(GArray) rows = hl_units_to_rows(units);

  hl_scenario_panel_raise(self);
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  hl_table_set_filter(self->table, "");
  hl_table_select(self->table, (const gint64 *)rows->data, rows->len);
}

HlTable *
hl_orders_panel_get_table(HlOrdersPanel *self)
{
  return self->table;
}

static void
build(HlScenarioPanel *panel)
{
  HlOrdersPanel *self = HL_ORDERS_PANEL(panel);
  const HlTableColumn columns[] = {
      {_("Unit"), 15},
      {_("Where"), 12, .editable = TRUE},
      {_("Arrives"), .editable = TRUE},
      {_("Leaves"), .editable = TRUE},
      {_("Formation")},
      {_("Opening values"), .editable = TRUE},
  };
  const HlTableSource source = {read_cell, write_cell, suggest, hl_units_drag};
  GtkBox *strip = GTK_BOX(hl_strip_new());
  GtkWidget *hint = hl_label_new(_("Drag units to the map, or type a hex, place or zone under "
                                   "“Where”. Enter on the map puts the selected units there."),
                                 "dim-label caption");

  self->table = HL_TABLE(hl_table_new(_("Units"), &source, self));
  self->search = hl_search_entry_new(_("Search units"));
  hl_table_set_columns(self->table, columns, G_N_ELEMENTS(columns));
  hl_table_follow_search(self->table, GTK_SEARCH_ENTRY(self->search));
  gtk_widget_set_hexpand(self->search, TRUE);
  hl_set_margins(hint, 8);
  gtk_box_append(strip, self->search);
  gtk_box_append(strip, hl_button_new(_("Place from S_preadsheet"), NULL,
                                      G_CALLBACK(hl_orders_panel_follow_spreadsheet), self));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(strip));
  hl_scenario_panel_add_table(self, self->table,
                              _("There are no units. Choose the forces on the Overview page."));
  g_object_bind_property(self->table, "visible", hint, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append(GTK_BOX(self), hint);
}

static void
refresh(HlScenarioPanel *panel)
{
  HlOrdersPanel *self = HL_ORDERS_PANEL(panel);
  const HlOob *forces = hl_scenario_panel_get_setup(self)->forces;
  g_autoptr(GPtrArray) units =
      forces != NULL ? hl_unit_list_units(forces->root) : g_ptr_array_new();
  g_autoptr(GArray) rows = hl_units_to_rows(units);

  index_deployments(self);
  hl_table_set_rows(self->table, (const gint64 *)rows->data, rows->len);
  gtk_widget_set_visible(GTK_WIDGET(self->table), rows->len > 0);
}

static void
hl_orders_panel_finalize(GObject *object)
{
  g_array_unref(HL_ORDERS_PANEL(object)->deployments);
  g_hash_table_unref(HL_ORDERS_PANEL(object)->by_unit);
  G_OBJECT_CLASS(hl_orders_panel_parent_class)->finalize(object);
}

static void
hl_orders_panel_class_init(HlOrdersPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_orders_panel_finalize;
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_orders_panel_init(HlOrdersPanel *self)
{
  self->by_unit = g_hash_table_new(NULL, NULL);
}
