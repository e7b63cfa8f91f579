#include "render/kit/kit.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "render/kit/parts.h"

gboolean
hl_kit_parts_parse(const char *text, HlKitParts *parts, GError **error)
{
  static const char *const names[] = {"setup", "forces", "reinforcements", "counters", "logs"};
  g_auto(GStrv) words = g_strsplit(text, ",", -1);

  *parts = 0;
  for (guint i = 0; i == 0 || words[i] != NULL; i++) {
    guint part = 0;

    while (words[i] != NULL && part < G_N_ELEMENTS(names) &&
           !hl_text_equal_folded(words[i], names[part]))
      part++;
    if (words[i] == NULL || part == G_N_ELEMENTS(names))
      return hl_fail(error, HL_ERROR_BAD_INPUT,
                     _("“%s”: a kit’s parts are setup, forces, reinforcements, counters and logs"),
                     text);
    *parts |= 1U << part;
  }
  return TRUE;
}

HlCounter *
hl_kit_make_counter(const HlKitSide *self, const HlDeployment *deployment)
{
  return hl_counter_new_for_unit(self->ruleset, deployment->unit,
                                 deployment->entry != NULL ? &deployment->entry->values : NULL);
}

char *
hl_kit_describe_destination(const HlKitSide *self, const HlUnitOrder *order)
{
  const HlMap *map = self->setup->map;
  HlNode node =
      order->at != NULL && map != NULL ? hl_map_find(map, order->at, NULL, NULL) : HL_NO_NODE;
  const HlSetupZone *zone =
      order->zone != NULL ? hl_scenario_find_zone(self->setup->scenario, order->zone) : NULL;

  if (zone != NULL)
    return g_strdup(zone->name);
  if (node != HL_NO_NODE)
    return hl_map_describe(map, node);
  return g_strdup(order->at != NULL ? order->at : _("Off the map"));
}

gboolean
hl_kit_concerns(const HlKitSide *self, const char *side)
{
  if (self->side == NULL || side == NULL)
    return TRUE;

  int index = self->ruleset != NULL ? hl_ruleset_find_side(self->ruleset, side) : -1;
  return index >= 0 ? index == hl_ruleset_find_side(self->ruleset, self->side)
                    : g_ascii_strcasecmp(side, self->side) == 0;
}

static gboolean
add_side(HlKitSide *self, const GArray *everybody, GError **error)
{
  g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(HlDeployment));
  HlKitParts parts = self->options->parts;

  for (guint i = 0; i < everybody->len; i++) {
    const HlDeployment *deployment = &g_array_index(everybody, HlDeployment, i);

    if ((self->setup == NULL || hl_deployment_takes_part(deployment)) &&
        hl_kit_concerns(self, hl_unit_get_side(deployment->unit)))
      g_array_append_vals(own, deployment, 1);
  }
  if (self->setup == NULL)
    parts &= HL_KIT_FORCES | HL_KIT_COUNTERS;
  self->deployments = own;
  hl_booklet_finish_leaf(self->booklet);
  if (parts & HL_KIT_SETUP)
    hl_kit_add_setup(self);
  if ((parts & HL_KIT_FORCES) && own->len > 0)
    hl_kit_add_forces(self);
  if (parts & HL_KIT_REINFORCEMENTS)
    hl_kit_add_reinforcements(self);
  if (parts & HL_KIT_COUNTERS)
    hl_kit_add_counters(self);
  self->deployments = NULL;
  return !(parts & HL_KIT_LOGS) || hl_kit_add_logs(self, error);
}

static gboolean
check_options(const HlKitOptions *options, GError **error)
{
  return (options->counter_mm >= HL_COUNTER_MM_LEAST &&
          options->counter_mm <= HL_COUNTER_MM_MOST) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("a counter measures from %.0f to %.0f mm"),
                 HL_COUNTER_MM_LEAST, HL_COUNTER_MM_MOST);
}

gboolean
hl_kit_write(const HlSetup *setup, const HlKitOptions *options, const char *path, GError **error)
{
  const HlScenario *scenario = setup->scenario;
  const HlType *sides = setup->ruleset->sides;
  g_autofree char *only =
      options->side != NULL ? hl_typed_text_tidy(options->side, sides, NULL, setup->ruleset, error)
                            : NULL;

  if ((options->side != NULL && only == NULL) || !check_options(options, error))
    return FALSE;
  g_autoptr(HlBooklet) booklet = hl_booklet_new(scenario->name, options->paper);
  g_autoptr(GArray) everybody = hl_deployment_list(scenario, setup->forces);
  HlKitSide kit = {booklet, options, setup, setup->ruleset, .subtitle = scenario->name};
  if (sides->n_choices == 0 && !add_side(&kit, everybody, error))
    return FALSE;
  for (guint i = 0; i < sides->n_choices; i++) {
    const char *own_name = hl_fields_get(&scenario->sides, sides->choices[i].id);

    if (only != NULL ? !g_str_equal(only, sides->choices[i].id)
                     : !hl_scenario_has_side(scenario, sides->choices[i].id))
      continue;
    g_autofree char *subtitle = g_strdup_printf(
        "%s · %s", own_name != NULL && *own_name != '\0' ? own_name : sides->choices[i].name,
        scenario->name);
    kit.side = sides->choices[i].id;
    kit.subtitle = subtitle;
    if (!add_side(&kit, everybody, error))
      return FALSE;
  }
  return hl_booklet_save(booklet, path, error);
}

gboolean
hl_kit_write_forces(const HlOob *forces, const HlRuleset *ruleset, const HlKitOptions *options,
                    const char *path, GError **error)
{
  g_autoptr(HlScenario) no_orders = hl_scenario_new("", "");
  g_autoptr(GArray) everybody = hl_deployment_list(no_orders, forces);
  g_autoptr(HlBooklet) booklet = hl_booklet_new(forces->name, options->paper);
  HlKitSide kit = {booklet, options, NULL, ruleset, options->side, forces->name};

  return check_options(options, error) && add_side(&kit, everybody, error) &&
         hl_booklet_save(booklet, path, error);
}
