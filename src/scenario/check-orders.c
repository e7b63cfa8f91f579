/* Placements, arrivals and withdrawals against the forces, the map and the calendar. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "scenario/areas.h"
#include "scenario/checker.h"
#include "scenario/deployment.h"
#include "scenario/stands.h"
#include "scenario/turns.h"

typedef struct {
  HlSetupChecker *checker;
  GHashTable *entered; /* unit id -> its first order, as is the next */
  GHashTable *withdrawn;
  GHashTable *stacks;   /* "node side type" -> count */
  GHashTable *reported; /* orders whose ground has been objected to */
  GHashTable *valued;   /* "order type" whose values have been checked */
} Orders;

static void
report_unknown_unit(HlSetupChecker *checker, const char *id)
{
  const HlOob *forces = checker->setup->forces;
  HlNearest nearest = HL_NEAREST_INIT(id);
  const guint most_hints = 50; /* each one reads every id */

  if (forces != NULL && checker->problems->len < most_hints) {
    GHashTableIter ids;
    gpointer candidate = NULL;

    g_hash_table_iter_init(&ids, forces->by_id);
    while (g_hash_table_iter_next(&ids, &candidate, NULL))
      hl_nearest_offer(&nearest, candidate);
  }
  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_checker_report(checker, HL_PROBLEM_ERROR, _("the forces have no unit “%s”%s"), id, hint);
}

static void
check_repeat(Orders *self, const HlUnitOrder *order, const char *label)
{
  gboolean withdraws = order->kind == HL_ORDER_WITHDRAW;
  GHashTable *seen = withdraws ? self->withdrawn : self->entered;
  const HlUnitOrder *earlier = g_hash_table_lookup(seen, order->unit);

  if (earlier == NULL)
    g_hash_table_insert(seen, order->unit, (gpointer)order);
  else
    hl_checker_report(self->checker, HL_PROBLEM_ERROR,
                      withdraws ? _("%s is withdrawn twice; see line %u")
                                : _("%s is placed twice; see line %u"),
                      label, earlier->source.line);
}

static void
check_destination(HlSetupChecker *checker, const HlUnitOrder *order)
{
  const HlSetupZone *zone =
      order->zone != NULL ? hl_scenario_find_zone(checker->setup->scenario, order->zone) : NULL;
  HlNode node = order->at != NULL ? hl_checker_locate(checker, order->at) : HL_NO_NODE;

  if (order->zone != NULL && zone == NULL)
    hl_checker_report(checker, HL_PROBLEM_ERROR, _("there is no zone “%s”"), order->zone);
  if (zone == NULL || node == HL_NO_NODE)
    return;
  g_autoptr(GArray) nodes = hl_setup_list_zone(checker->setup, zone);
  for (guint i = 0; i < nodes->len; i++)
    if (g_array_index(nodes, HlNode, i) == node)
      return;
  hl_checker_report(checker, HL_PROBLEM_WARNING, _("%s lies outside the zone “%s”"), order->at,
                    zone->name);
}

static void
check_order(Orders *self, const HlUnitOrder *order)
{
  HlSetupChecker *checker = self->checker;
  const HlOob *forces = checker->setup->forces;
  const HlUnit *unit = forces != NULL ? hl_oob_find(forces, order->unit) : NULL;
  const char *label = unit != NULL ? hl_unit_get_label(unit) : order->unit;

  checker->where = order->source;
  checker->unit = order->unit;
  if (unit == NULL)
    report_unknown_unit(checker, order->unit);
  check_repeat(self, order, label);
  check_destination(checker, order);
  if (order->kind == HL_ORDER_ARRIVE || order->kind == HL_ORDER_WITHDRAW) {
    g_autofree char *what = g_strdup_printf(
        order->kind == HL_ORDER_ARRIVE ? _("the arrival of %s") : _("the withdrawal of %s"), label);

    hl_checker_check_turn(checker, order->turn, what);
  }
}

static void
check_ground(Orders *self, const HlDeployment *deployment, const HlUnitType *type, HlNode node)
{
  const HlSetup *setup = self->checker->setup;
  const HlUnitOrder *order = deployment->entry;
  const HlSetupZone *zone = hl_setup_find_open_zone(setup, deployment);
  gboolean is_ship = type->domain == HL_DOMAIN_SEA;

  if (node == HL_NO_NODE || type->domain == HL_DOMAIN_AIR)
    return;
  if (hl_map_get_surface(setup->map, node) == (is_ship ? HL_SURFACE_LAND : HL_SURFACE_WATER) &&
      g_hash_table_add(self->reported, (gpointer)order))
    hl_checker_report(self->checker, HL_PROBLEM_WARNING,
                      is_ship ? _("%s is a ship, but %s is on land")
                              : _("%s is a land unit, but %s is at sea"),
                      hl_unit_get_label(deployment->unit), zone != NULL ? zone->name : order->at);
}

static void
check_stack(Orders *self, const HlDeployment *deployment, const HlUnitType *type, HlNode node)
{
  const char *side = hl_unit_get_side(deployment->unit);
  const HlSetupZone *zone = hl_setup_find_open_zone(self->checker->setup, deployment);

  if (type->stacking == 0 || deployment->entry->kind != HL_ORDER_PLACE || node == HL_NO_NODE ||
      !hl_map_is_hex(self->checker->setup->map, node))
    return;
  char *key = g_strdup_printf("%d %s %s", node, side != NULL ? side : "", type->label.id);
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(self->stacks, key)) + 1;
  g_hash_table_replace(self->stacks, key, GUINT_TO_POINTER(count));
  if (count == type->stacking + 1)
    hl_checker_report(
        self->checker, HL_PROBLEM_WARNING, _("%s overstacks %s: the limit for “%s” is %u"),
        hl_unit_get_label(deployment->unit), zone != NULL ? zone->name : deployment->entry->at,
        type->label.name, type->stacking);
}

static void
check_order_values(HlSetupChecker *checker, const HlUnitOrder *order, const HlLog *log)
{
  for (guint i = 0; i < order->values.length; i++) {
    const HlNamedText *value = &order->values.items[i];
    const HlColumn *column = hl_checker_require(checker, log->columns, value->name, _("column"));

    if (column != NULL)
      hl_checker_check_value(checker, value->name, value->text, column->type, &column->range);
  }
}

static void
check_stay(HlSetupChecker *checker, const HlDeployment *deployment)
{
  const HlUnitOrder *entry = deployment->entry;
  const HlUnitOrder *exit = deployment->withdrawal;
  gint64 arrives = 0;
  gint64 leaves = 0;

  if (exit != NULL && exit->turn != NULL && entry->turn != NULL &&
      hl_setup_parse_turn(checker->setup, entry->turn, &arrives, NULL) &&
      hl_setup_parse_turn(checker->setup, exit->turn, &leaves, NULL) && leaves <= arrives)
    hl_checker_report(checker, HL_PROBLEM_WARNING, _("%s is withdrawn before it can arrive"),
                      hl_unit_get_label(deployment->unit));
}

static void
check_deployment(Orders *self, const HlDeployment *deployment, HlNode node)
{
  HlSetupChecker *checker = self->checker;
  const HlUnitOrder *entry = deployment->entry;
  const HlUnitType *type = hl_unit_find_type(deployment->unit, checker->ruleset);

  checker->where = entry != NULL ? entry->source : deployment->unit->source;
  checker->unit = deployment->unit->id;
  if (entry == NULL)
    hl_checker_report(checker, HL_PROBLEM_WARNING, _("%s is never placed"),
                      hl_unit_get_label(deployment->unit));
  if (entry == NULL || entry->kind == HL_ORDER_OMIT || type == NULL)
    return;
  if (g_hash_table_add(self->valued, g_strdup_printf("%p %s", (const void *)entry, type->label.id)))
    check_order_values(checker, entry, type->log);
  check_ground(self, deployment, type, node);
  check_stack(self, deployment, type, node);
  check_stay(checker, deployment);
}

void
hl_checker_check_orders(HlSetupChecker *self)
{
  const HlScenario *scenario = self->setup->scenario;
  g_autoptr(GArray) deployments = hl_deployment_list(scenario, self->setup->forces);
  g_autoptr(GArray) stands = hl_setup_list_stands(self->setup, deployments);
  g_autoptr(GHashTable) entered = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) withdrawn = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) stacks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) valued = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Orders orders = {self, entered, withdrawn, stacks, reported, valued};

  for (guint i = 0; i < scenario->orders->len; i++)
    check_order(&orders, scenario->orders->pdata[i]);
  for (guint i = 0; i < deployments->len; i++)
    check_deployment(&orders, &g_array_index(deployments, HlDeployment, i),
                     g_array_index(stands, HlNode, i));
  self->unit = NULL;
}
