/* A game in progress, as a scenario that starts where it stands. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/file.h"
#include "game/copies.h"
#include "game/game-private.h"
#include "game/state/secrets.h"
#include "map/map-file.h"
#include "scenario/turns.h"

/* A row without a key cannot be named in a document. */
static gboolean
can_be_written(const HlType *type)
{
  while (type->kind == HL_TYPE_LIST)
    type = type->item;
  return type->kind != HL_TYPE_ROW || type->log->key != NULL || type->log->single;
}

/* Its stored cells and, unless it is a unit, its overrides. */
static void
collect_row(HlGame *game, const HlRow *row, gboolean is_unit, HlFields *into)
{
  for (guint i = 0; i < row->log->columns->len; i++) {
    const HlColumn *column = row->log->columns->pdata[i];
    gboolean is_stored = column->kind == HL_COLUMN_STORED;

    if (!can_be_written(column->type) ||
        (!is_stored && (is_unit || hl_state_get_stored(game->state, row, column->label.id,
                                                       HL_SUFFIX_OVERRIDE) == NULL)))
      continue;

    g_auto(HlReading) reading = hl_game_read(game, row->id, column);
    g_autofree char *text = hl_value_format(reading.value, hl_game_get_naming(game));
    gboolean is_empty = hl_value_is_blank(reading.value);

    if (!reading.hidden && (!is_empty || is_unit || (column->type->optional && column->formula)))
      hl_fields_set(into, column->label.id, text);
  }
}

static void
write_unit(HlGame *game, HlScenario *scenario, HlUnit *unit, const HlRow *row)
{
  HlUnitOrder *order = hl_scenario_add_order(scenario, HL_ORDER_PLACE, unit->id);
  g_auto(HlFields) values = {0};

  collect_row(game, row, TRUE, &values);
  for (guint i = 0; i < values.length; i++) {
    const char *name = values.items[i].name;
    const char *text = values.items[i].text;

    if (g_str_equal(name, "name"))
      hl_string_replace(&unit->name, text);
    else if (g_str_equal(name, "side"))
      hl_string_replace(&unit->side, *text != '\0' ? text : NULL);
    else if (g_str_equal(name, HL_UNIT_HEX))
      hl_string_replace(&order->at, *text != '\0' ? text : NULL);
    else if (!g_str_equal(name, "formation") &&
             (*text != '\0' || hl_unit_get_value(unit, name) != NULL))
      hl_fields_set(&unit->values, name, text);
  }
}

static HlUnitOrder *
add_dated_order(HlGame *game, HlScenario *scenario, HlOrderKind kind, const char *unit, gint64 turn)
{
  HlUnitOrder *order = hl_scenario_add_order(scenario, kind, unit);

  order->turn = hl_game_format_turn(game, turn);
  return order;
}

/* Each unit gets orders of its own, since its formation's may no longer hold for it. */
static void
write_units(HlGame *game, HlScenario *scenario, HlOob *forces)
{
  HlState *state = game->state;
  g_autoptr(GPtrArray) old_orders = scenario->orders;
  g_autoptr(GArray) deployments = hl_deployment_list(scenario, forces);
  g_autoptr(HlScenario) blank = hl_scenario_new("", "");

  scenario->orders = g_ptr_array_ref(blank->orders);
  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *old = &g_array_index(deployments, HlDeployment, i);
    HlUnit *unit = hl_oob_find(forces, old->unit->id);
    const HlRow *row = hl_state_find_unit(state, unit->id);
    gint64 arrives = G_MININT64;
    gint64 withdraws = G_MININT64;

    if (old->entry != NULL && old->entry->kind == HL_ORDER_ARRIVE)
      hl_setup_parse_turn(state->edition->setup, old->entry->turn, &arrives, NULL);
    if (old->withdrawal != NULL)
      hl_setup_parse_turn(state->edition->setup, old->withdrawal->turn, &withdraws, NULL);
    if (row == NULL && arrives <= state->turn) {
      hl_oob_remove(forces, unit);
      continue;
    }
    if (row != NULL) {
      write_unit(game, scenario, unit, row);
    } else {
      HlUnitOrder *order = add_dated_order(game, scenario, HL_ORDER_ARRIVE, unit->id, arrives);

      hl_string_replace(&order->at, old->entry->at);
      hl_string_replace(&order->zone, old->entry->zone);
      hl_fields_set_all(&order->values, &old->entry->values);
    }
    if (withdraws > state->turn)
      add_dated_order(game, scenario, HL_ORDER_WITHDRAW, unit->id, withdraws);
  }
}

static void
write_log(HlGame *game, HlScenario *scenario, const HlLog *log)
{
  g_autoptr(GArray) ids = hl_game_list_rows(game, log);
  /* The ruleset opens these itself, and without a key they would be there twice. */
  guint first = log->key == NULL && !log->single ? log->opening_rows->len : 0;

  hl_scenario_ensure_log(scenario, log->label.id)->start =
      hl_game_keeps_log(game, log) ? HL_LOG_START_ON : HL_LOG_START_PAPER;
  for (guint i = first; i < ids->len; i++) {
    const HlRow *row = hl_state_get_row(game->state, g_array_index(ids, gint64, i));

    if (hl_game_get_row_unit(game, row->id) == NULL)
      collect_row(game, row, FALSE, &hl_scenario_add_row(scenario, log->label.id)->values);
  }
}

static void
append_rules(const char *log, const char *row, const char *column, const char *value, gpointer data)
{
  HlScenario *scenario = data;
  g_autofree char *before = scenario->rules;

  scenario->rules = g_strconcat(before != NULL ? before : "", "\n    ", value, NULL);
}

static void
write_position(HlGame *game, HlScenario *scenario, HlOob *forces)
{
  HlState *state = game->state;
  g_autofree char *turn = hl_game_format_turn(game, state->turn);

  hl_string_replace(&scenario->first_turn, turn);
  if (state->turn > state->edition->last_turn)
    hl_string_replace(&scenario->last_turn, NULL);
  scenario->offer = HL_OFFER_LISTED;
  for (guint i = 0; i < state->ruleset->options->len; i++) {
    const HlOption *option = state->ruleset->options->pdata[i];
    HlValue value = g_array_index(state->options, HlValue, i);
    g_autofree char *text = hl_value_format(value, hl_state_get_naming(state));

    hl_fields_set(&scenario->options, option->label.id,
                  hl_value_equal(value, option->fallback) ? NULL : text);
  }
  for (guint i = scenario->events->len; i-- > 0;) {
    HlScenarioEvent *event = scenario->events->pdata[i];
    gint64 due = 0;

    if (hl_cells_get(state->cells, HL_LOG_EVENTS, event->id, "turn") != NULL) {
      g_ptr_array_remove_index(scenario->events, i);
    } else if (hl_setup_parse_turn(state->edition->setup, event->turn, &due, NULL)) {
      /* It may have been counted from the old first turn. */
      g_free(event->turn);
      event->turn = hl_game_format_turn(game, due);
    }
  }
  for (guint i = 0; i < state->ruleset->logs->len; i++)
    write_log(game, scenario, state->ruleset->logs->pdata[i]);
  if (forces != NULL)
    write_units(game, scenario, forces);
  hl_cells_visit_log(state->cells, HL_LOG_RULES, append_rules, scenario);
}

static gboolean
write_document(const char *folder, const char *name, GBytes *bytes, GError **error)
{
  /* The names come from the game file, which may be a stranger's. */
  g_auto(GStrv) parts = g_strsplit(name, "/", -1);

  if (g_strv_contains((const char *const *)parts, ".."))
    return hl_fail(error, HL_ERROR_BAD_FILE, _("“%s” would lie outside %s"), name, folder);

  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);

  if (g_mkdir_with_parents(parent, 0777) != 0)
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", parent, g_strerror(errno));
  return hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static gboolean
write_documents(HlGame *game, const char *folder, HlOob *forces, GError **error)
{
  HlBundle *packed = game->state->edition->setup->packed;
  g_auto(GStrv) names = hl_bundle_list(packed);

  if (forces != NULL)
    hl_string_replace(&forces->ruleset, HL_PACKED_RULESET);

  g_autoptr(GBytes) units = forces != NULL ? hl_oob_serialize(forces) : NULL;
  HlMap *untranslated = hl_state_get_map(game->state);
  g_autoptr(GBytes) map = untranslated != NULL ? hl_map_to_bytes(untranslated) : NULL;

  for (guint i = 0; names[i] != NULL; i++) {
    if (g_str_has_prefix(names[i], HL_PACKED_RULESET_FOLDER) &&
        !write_document(folder, names[i], hl_bundle_read(packed, names[i], NULL), error))
      return FALSE;
  }
  return (units == NULL || write_document(folder, "forces.xml", units, error)) &&
         (map == NULL || write_document(folder, "map.xml", map, error));
}

static void
refer(char **reference, const char *folder, const char *name)
{
  if (*reference == NULL)
    return;
  g_free(*reference);
  *reference = g_strjoin("/", folder, name, NULL);
}

gboolean
hl_game_save_as_scenario(HlGame *self, const char *path, const char *name, GError **error)
{
  int stem = (int)(strlen(path) - (g_str_has_suffix(path, ".xml") ? strlen(".xml") : 0));
  g_autofree char *folder = g_strdup_printf("%.*s-files", stem, path);
  g_autofree char *beside = g_path_get_basename(folder);
  g_autoptr(HlOob) forces = NULL;
  g_autoptr(HlScenario) scenario = hl_state_copy_scenario(self->state, &forces, error);

  if (scenario == NULL)
    return FALSE;
  if (g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(folder, G_FILE_TEST_EXISTS))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s already exists, and was left as it is"),
                   g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder);
  if (name != NULL && *name != '\0')
    hl_string_replace(&scenario->name, name);
  write_position(self, scenario, forces);
  refer(&scenario->ruleset, beside, HL_PACKED_RULESET);
  refer(&scenario->map, beside, "map.xml");
  refer(&scenario->forces, beside, "forces.xml");
  return write_documents(self, folder, forces, error) && hl_scenario_save(scenario, path, error);
}
