#include "scenario/deployment.h"

typedef struct {
  GHashTable *entries; /* unit id -> HlUnitOrder, as is the next */
  GHashTable *withdrawals;
  GArray *result;
} Expansion;

static const HlUnitOrder *
own_or(GHashTable *orders, const HlUnit *unit, const HlUnitOrder *inherited)
{
  const HlUnitOrder *own = g_hash_table_lookup(orders, unit->id);

  return own != NULL ? own : inherited;
}

static void
expand(Expansion *expansion, HlDeployment formation)
{
  for (guint i = 0; i < formation.unit->members->len; i++) {
    const HlUnit *unit = formation.unit->members->pdata[i];
    HlDeployment member = {unit, own_or(expansion->entries, unit, formation.entry),
                           own_or(expansion->withdrawals, unit, formation.withdrawal)};

    if (unit->members != NULL)
      expand(expansion, member);
    else
      g_array_append_val(expansion->result, member);
  }
}

GArray *
hl_deployment_list(const HlScenario *scenario, const HlOob *forces)
{
  g_autoptr(GHashTable) entries = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) withdrawals = g_hash_table_new(g_str_hash, g_str_equal);
  Expansion expansion = {entries, withdrawals, g_array_new(FALSE, FALSE, sizeof(HlDeployment))};

  for (guint i = 0; i < scenario->orders->len; i++) {
    HlUnitOrder *order = scenario->orders->pdata[i];

    g_hash_table_replace(order->kind == HL_ORDER_WITHDRAW ? withdrawals : entries, order->unit,
                         order);
  }
  if (forces != NULL)
    expand(&expansion, (HlDeployment){.unit = forces->root});
  return expansion.result;
}

gboolean
hl_deployment_takes_part(const HlDeployment *self)
{
  return self->entry != NULL && self->entry->kind != HL_ORDER_OMIT;
}

void
hl_deployment_collect_values(const HlDeployment *self, HlFields *into)
{
  const HlUnit *unit = self->unit;

  hl_unit_collect_values(unit, into);
  hl_fields_set(into, "name", hl_unit_get_label(unit));
  hl_fields_set(into, "side", hl_unit_get_side(unit));
  hl_fields_set(into, "formation", *unit->parent->name != '\0' ? unit->parent->name : NULL);
  hl_fields_set(into, HL_UNIT_HEX, self->entry != NULL ? self->entry->at : NULL);
  if (self->entry != NULL)
    hl_fields_set_all(into, &self->entry->values);
}
