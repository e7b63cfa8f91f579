#include "app/scenario-editor/cells.h"

#include <glib/gi18n.h>

#include "app/design/controls.h"
#include "base/text.h"
#include "scenario/areas.h"
#include "scenario/orders.h"
#include "scenario/turns.h"

#define WIDEST_ZONE 999
#define MOST_TURNS_SUGGESTED 400

char *
hl_scenario_cell_read(HlScenarioCell kind, gconstpointer member)
{
  switch (kind) {
  case HL_CELL_RANGE:
    return g_strdup_printf("%u", *(const guint *)member);
  case HL_CELL_LOCATIONS:
    return hl_area_describe(NULL, 0, NULL, *(GPtrArray *const *)member);
  case HL_CELL_VALUES:
    return hl_fields_format(member);
  default:
    return g_strdup(*(char *const *)member);
  }
}

static char *
tidy_location(const HlSetup *setup, const char *text, GError **error)
{
  if (setup->map != NULL)
    return hl_location_tidy(setup->map, text, NULL, error);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("choose a map on the Overview page first"));
  return NULL;
}

char *
hl_scenario_value_tidy(const HlSetup *setup, const HlType *type, const HlRange *range,
                       const char *text, GError **error)
{
  if (*text == '\0')
    return g_strdup("");
  if (type->kind == HL_TYPE_HEX)
    return tidy_location(setup, text, error);
  return hl_typed_text_tidy(text, type, range, setup->ruleset, error);
}

static char *
tidy_formula(const HlSetup *setup, const char *text, HlTypeKind kind, GError **error)
{
  HlSource where = {g_intern_string(_("Formula")), 0};

  return hl_ruleset_compile(setup->ruleset, text, hl_type_simple(kind), where, error) != NULL
             ? g_strdup(text)
             : NULL;
}

static char *
tidy_region(const HlSetup *setup, const char *text, GError **error)
{
  guint layer = 0;
  int region = 0;

  if (hl_setup_find_region(setup, text, &layer, &region))
    return g_strdup(text);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("the map has no region “%s”"), text);
  return NULL;
}

static char *
tidy_id(const GPtrArray *declarations, const char *text, const char *what, GError **error)
{
  const HlLabel *label = hl_declaration_require(declarations, text, what, error);

  return label != NULL ? g_strdup(label->id) : NULL;
}

static char *
tidy_string(HlScenarioCell kind, const HlSetup *setup, const char *text, GError **error)
{
  const HlRuleset *ruleset = setup->ruleset;

  switch (kind) {
  case HL_CELL_TURN:
    return hl_scenario_turn_tidy(ruleset, text, error);
  case HL_CELL_SIDE:
    return hl_scenario_value_tidy(setup, ruleset->sides, NULL, text, error);
  case HL_CELL_CONDITION:
    return tidy_formula(setup, text, HL_TYPE_BOOL, error);
  case HL_CELL_POINTS:
    return tidy_formula(setup, text, HL_TYPE_NUMBER, error);
  case HL_CELL_LOCATION:
    return tidy_location(setup, text, error);
  case HL_CELL_REGION:
    return tidy_region(setup, text, error);
  case HL_CELL_ACTION:
    return tidy_id(ruleset->actions, text, _("action"), error);
  case HL_CELL_LOG:
    return tidy_id(ruleset->logs, text, _("log"), error);
  case HL_CELL_OPTION:
    return tidy_id(ruleset->options, text, _("option"), error);
  default:
    return g_strdup(text);
  }
}

static gboolean
write_range(guint *range, const char *text, GError **error)
{
  gint64 number = 0;

  if ((*text != '\0' && !hl_text_parse_int(text, &number)) || number < 0 || number > WIDEST_ZONE)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("give a number of hexes from 0 to %d"),
                   WIDEST_ZONE);
  *range = (guint)number;
  return TRUE;
}

static gboolean
write_locations(GPtrArray *locations, const HlSetup *setup, const char *text, GError **error)
{
  g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);

  hl_locations_parse(text, typed);
  for (guint i = 0; i < typed->len; i++) {
    g_autofree char *location = tidy_location(setup, typed->pdata[i], error);

    if (location == NULL)
      return FALSE;
    hl_string_replace((char **)&typed->pdata[i], location);
  }
  g_ptr_array_set_size(locations, 0);
  g_ptr_array_extend_and_steal(locations, g_steal_pointer(&typed));
  return TRUE;
}

gboolean
hl_scenario_cell_write(HlScenarioCell kind, gpointer member, const HlSetup *setup, const char *text,
                       GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));

  if (kind == HL_CELL_RANGE)
    return write_range(member, trimmed, error);
  if (kind == HL_CELL_LOCATIONS)
    return write_locations(*(GPtrArray **)member, setup, trimmed, error);
  if (kind == HL_CELL_VALUES)
    return hl_fields_parse(member, trimmed, error);
  if (kind == HL_CELL_NAME && *trimmed == '\0')
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("this cannot be left empty"));

  g_autofree char *tidy = *trimmed != '\0' ? tidy_string(kind, setup, trimmed, error) : NULL;
  if (*trimmed != '\0' && tidy == NULL)
    return FALSE;
  hl_string_replace(member, tidy);
  return TRUE;
}

static void
add_turns(GStrvBuilder *names, const HlSetup *setup)
{
  gint64 first = 0;
  gint64 last = 0;

  hl_setup_get_turns(setup, &first, &last, NULL);
  for (gint64 turn = first; turn <= MIN(last, first + MOST_TURNS_SUGGESTED); turn++) {
    g_autofree char *label = hl_calendar_format(setup->ruleset->calendar, turn);

    g_strv_builder_add(names, label);
  }
}

static GStrv
list_names(HlScenarioCell kind, const HlSetup *setup)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  const HlMap *map = setup->map;

  if (kind == HL_CELL_TURN)
    add_turns(names, setup);
  for (guint i = 0; kind == HL_CELL_LOCATION && map != NULL && i < hl_map_count_places(map); i++)
    g_strv_builder_add(names, hl_map_get_place(map, i)->name);
  for (guint i = 0; kind == HL_CELL_LOCATION && map != NULL && i < hl_map_count_boxes(map); i++)
    g_strv_builder_add(names, hl_map_get_box(map, i)->name);
  for (guint layer = 0; kind == HL_CELL_REGION && map && layer < hl_map_count_layers(map); layer++)
    for (guint i = 0; i < hl_map_count_regions(map, layer); i++)
      g_strv_builder_add(names, hl_map_get_region(map, layer, i)->id);
  return g_strv_builder_end(names);
}

GStrv
hl_scenario_cell_suggest(HlScenarioCell kind, const HlSetup *setup)
{
  switch (kind) {
  case HL_CELL_SIDE:
    return hl_type_list_suggestions(setup->ruleset->sides);
  case HL_CELL_ACTION:
    return hl_declarations_list_ids(setup->ruleset->actions);
  case HL_CELL_LOG:
    return hl_declarations_list_ids(setup->ruleset->logs);
  case HL_CELL_OPTION:
    return hl_declarations_list_ids(setup->ruleset->options);
  default:
    return list_names(kind, setup);
  }
}

GStrv
hl_scenario_value_suggest(const HlSetup *setup, const HlType *type)
{
  if (type->kind == HL_TYPE_HEX || type->kind == HL_TYPE_TURN)
    return list_names(type->kind == HL_TYPE_HEX ? HL_CELL_LOCATION : HL_CELL_TURN, setup);
  return hl_type_list_suggestions(type);
}
