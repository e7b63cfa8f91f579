#include "scenario/orders.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "scenario/deployment.h"
#include "scenario/turns.h"

/* In one pass, since removing orders one by one would take quadratic time. */
static void
drop_orders(HlScenario *self, GHashTable *dropped)
{
  gpointer *orders = self->orders->pdata;
  guint kept = 0;

  for (guint i = 0; i < self->orders->len; i++) {
    gpointer order = orders[i];

    if (g_hash_table_contains(dropped, order))
      continue;
    orders[i] = orders[kept];
    orders[kept++] = order;
  }
  g_ptr_array_set_size(self->orders, (int)kept);
}

static HlUnitOrder *
add_copy(HlScenario *self, const HlUnitOrder *model, const HlUnit *unit)
{
  HlUnitOrder *order = hl_scenario_add_order(self, model->kind, unit->id);

  order->turn = g_strdup(model->turn);
  order->at = g_strdup(model->at);
  order->zone = g_strdup(model->zone);
  hl_fields_set_all(&order->values, &model->values);
  return order;
}

/* Unit -> the order in force for it. */
static GHashTable *
index_orders(const GArray *deployments, gboolean withdrawals)
{
  GHashTable *in_force = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);

    g_hash_table_insert(in_force, (gpointer)deployment->unit,
                        (gpointer)(withdrawals ? deployment->withdrawal : deployment->entry));
  }
  return in_force;
}

GPtrArray *
hl_setup_claim_orders(HlSetup *self, const GPtrArray *units, gboolean withdrawals)
{
  g_autoptr(GArray) deployments = hl_deployment_list(self->scenario, self->forces);
  g_autoptr(GHashTable) in_force = index_orders(deployments, withdrawals);
  g_autoptr(GHashTable) shared = g_hash_table_new(NULL, NULL);
  GPtrArray *claimed = g_ptr_array_new();

  for (guint i = 0; i < units->len; i++) {
    HlUnitOrder *order = g_hash_table_lookup(in_force, units->pdata[i]);

    if (order != NULL && !g_str_equal(order->unit, ((HlUnit *)units->pdata[i])->id))
      g_hash_table_add(shared, order);
  }
  for (guint i = 0; i < deployments->len; i++) {
    const HlUnit *unit = g_array_index(deployments, HlDeployment, i).unit;
    HlUnitOrder *order = g_hash_table_lookup(in_force, unit);

    if (g_hash_table_contains(shared, order))
      g_hash_table_insert(in_force, (gpointer)unit, add_copy(self->scenario, order, unit));
  }
  for (guint i = 0; i < units->len; i++) {
    const HlUnit *unit = units->pdata[i];
    HlUnitOrder *order = g_hash_table_lookup(in_force, unit);

    if (order == NULL)
      order = hl_scenario_add_order(self->scenario,
                                    withdrawals ? HL_ORDER_WITHDRAW : HL_ORDER_PLACE, unit->id);
    g_ptr_array_add(claimed, order);
  }
  drop_orders(self->scenario, shared);
  return claimed;
}

void
hl_setup_cancel_orders(HlSetup *self, const GPtrArray *units, gboolean withdrawals)
{
  g_autoptr(GPtrArray) claimed = hl_setup_claim_orders(self, units, withdrawals);
  g_autoptr(GHashTable) dropped = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < claimed->len; i++)
    g_hash_table_add(dropped, claimed->pdata[i]);
  drop_orders(self->scenario, dropped);
}

char *
hl_location_tidy(const HlMap *map, const char *text, gboolean *inexact, GError **error)
{
  char label[HL_LABEL_SIZE];
  HlMatch match = HL_MATCH_NONE;
  HlNode node = hl_map_find(map, text, &match, error);

  if (node == HL_NO_NODE)
    return NULL;
  if (inexact != NULL)
    *inexact = match == HL_MATCH_INEXACT;
  if (hl_map_find_label(map, text, NULL) == node)
    return g_strdup(hl_map_format_reference(map, node, label));
  return g_strstrip(g_strdup(text));
}

/* NULL if the text is, or the map's scan has no hex there. */
static const char *
name_pixel(const HlMap *map, const char *text, char label[HL_LABEL_SIZE])
{
  g_auto(GStrv) parts = g_strsplit(text != NULL ? text : "", "x", 2);
  gint64 x = 0;
  gint64 y = 0;

  if (map == NULL || g_strv_length(parts) != 2 || !hl_text_parse_int(parts[0], &x) ||
      !hl_text_parse_int(parts[1], &y) || MAX(x, y) > G_MAXINT || MIN(x, y) < 0)
    return NULL;
  HlNode node = hl_map_node_at_pixel(map, (HlPoint){(double)x, (double)y});
  return node != HL_NO_NODE ? hl_map_format_reference(map, node, label) : NULL;
}

static char *
read_location(const HlSetup *self, const HlUnit *unit, const char *text, GPtrArray *notices)
{
  g_autoptr(GError) cause = NULL;
  gboolean inexact = FALSE;

  if (text == NULL || self->map == NULL)
    return NULL;
  char *location = hl_location_tidy(self->map, text, &inexact, &cause);
  if (notices->len < HL_MAX_PROBLEMS && location == NULL)
    g_ptr_array_add(notices, g_strdup_printf("%s: %s", hl_unit_get_label(unit), cause->message));
  else if (notices->len < HL_MAX_PROBLEMS && inexact)
    g_ptr_array_add(notices, g_strdup_printf(_("%s: “%s” is taken as %s"), hl_unit_get_label(unit),
                                             text, location));
  /* What cannot be found stays as written, so that the list of problems leads to it. */
  return location != NULL ? location : g_strdup(text);
}

static void
compare_hexes(const HlSetup *self, const HlDeployment *deployment, const char *hex,
              GPtrArray *notices)
{
  const char *at = deployment->entry->at;

  if (at != NULL && hex != NULL && self->map != NULL && notices->len < HL_MAX_PROBLEMS &&
      hl_map_find(self->map, at, NULL, NULL) != hl_map_find(self->map, hex, NULL, NULL))
    g_ptr_array_add(
        notices,
        g_strdup_printf(_("%s stays at %s. To take the spreadsheet’s %s, empty its Where first"),
                        hl_unit_get_label(deployment->unit), at, hex));
}

guint
hl_setup_place_from_values(HlSetup *self, GPtrArray *notices)
{
  g_autoptr(GArray) deployments = hl_deployment_list(self->scenario, self->forces);
  gint64 first = 0;
  gint64 last = 0;
  guint made = 0;

  hl_setup_get_turns(self, &first, &last, NULL);
  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);
    const char *hex = hl_unit_get_value(deployment->unit, HL_UNIT_HEX);
    const char *arrives = hl_unit_get_value(deployment->unit, HL_UNIT_ARRIVES);
    char label[HL_LABEL_SIZE];
    gint64 turn = 0;

    if (hex == NULL)
      hex = name_pixel(self->map, hl_unit_get_value(deployment->unit, HL_UNIT_PIXEL), label);
    if (deployment->entry != NULL)
      compare_hexes(self, deployment, hex, notices);
    if (deployment->entry != NULL || (hex == NULL && arrives == NULL))
      continue;
    gboolean is_late =
        arrives != NULL && (!hl_setup_parse_turn(self, arrives, &turn, NULL) || turn > first);
    HlUnitOrder *order = hl_scenario_add_order(
        self->scenario, is_late ? HL_ORDER_ARRIVE : HL_ORDER_PLACE, deployment->unit->id);
    order->turn = is_late ? g_strdup(arrives) : NULL;
    order->at = read_location(self, deployment->unit, hex, notices);
    made++;
  }
  return made;
}
