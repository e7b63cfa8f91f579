/* A side's own file. It is built from nothing, out of what the seat may see, so no page of it has
 * ever held another side's secret. The scenario and the forces are rewritten as well. */
#include <glib/gi18n.h>

#include "game/copies.h"
#include "game/game-private.h"
#include "game/state/secrets.h"

typedef struct {
  HlState *state;
  HlLedger *ledger;
  HlEntry *start;
} SideCopy;

static gboolean
is_foreign(const HlState *state, const HlUnit *unit)
{
  return !hl_state_shows(state, hl_unit_get_side(unit));
}

/* Removes the attributes that are secret columns in any log of units. */
static void
blank_secret_values(const HlState *state, HlFields *values)
{
  for (guint i = 0; i < state->ruleset->unit_types->len; i++) {
    const HlLog *log = ((const HlUnitType *)state->ruleset->unit_types->pdata[i])->log;

    for (guint j = 0; j < log->columns->len; j++) {
      const HlColumn *column = log->columns->pdata[j];

      if (column->secret_to != NULL)
        hl_fields_set(values, column->label.id, NULL);
    }
  }
}

static void
censor_formation(HlState *state, HlOob *forces, HlUnit *formation)
{
  for (guint i = formation->members->len; i-- > 0;) {
    HlUnit *unit = formation->members->pdata[i];

    if (is_foreign(state, unit))
      blank_secret_values(state, &unit->values);
    if (unit->members != NULL)
      censor_formation(state, forces, unit);
    if (unit->members != NULL ? unit->members->len == 0 : !hl_state_shows_unit(state, unit))
      hl_oob_remove(forces, unit);
  }
}

static void
censor_orders(HlState *state, HlScenario *scenario, const HlOob *forces)
{
  const HlMap *map = hl_state_get_map(state);

  for (guint i = scenario->orders->len; i-- > 0;) {
    HlUnitOrder *order = scenario->orders->pdata[i];
    const HlUnit *unit = forces != NULL ? hl_oob_find(forces, order->unit) : NULL;
    g_auto(HlFields) probe = {0};

    if (unit == NULL) {
      g_ptr_array_remove_index(scenario->orders, i);
      continue;
    }
    hl_fields_set(&probe, HL_UNIT_HEX, "");
    if (is_foreign(state, unit)) {
      blank_secret_values(state, &order->values);
      blank_secret_values(state, &probe);
    }
    /* The opening position is in the logs now, and where a unit is may be a secret. */
    if (order->kind == HL_ORDER_PLACE || probe.length == 0 || map == NULL) {
      hl_string_replace(&order->at, NULL);
      hl_string_replace(&order->zone, NULL);
    }
    if (order->kind == HL_ORDER_PLACE)
      hl_fields_clear(&order->values);
  }
}

HlScenario *
hl_state_copy_scenario(HlState *state, HlOob **forces, GError **error)
{
  const HlSetup *setup = state->edition->setup;
  HlScenario *scenario = hl_scenario_parse(hl_bundle_read(setup->packed, HL_PACKED_SCENARIO, NULL),
                                           HL_PACKED_SCENARIO, error);

  if (scenario == NULL)
    return NULL;
  *forces = setup->forces != NULL ? hl_oob_copy(setup->forces) : NULL;
  if (*forces != NULL)
    censor_formation(state, *forces, (*forces)->root);
  censor_orders(state, scenario, *forces);
  g_ptr_array_set_size(scenario->logs, 0);
  g_ptr_array_set_size(scenario->questions, 0);
  g_ptr_array_set_size(scenario->control, 0);
  for (guint i = scenario->events->len; i-- > 0;) {
    if (!hl_state_shows(state, ((const HlScenarioEvent *)scenario->events->pdata[i])->side))
      g_ptr_array_remove_index(scenario->events, i);
  }
  return scenario;
}

static gboolean
copy_documents(SideCopy *self, GError **error)
{
  HlBundle *packed = self->state->edition->setup->packed;
  g_autoptr(HlOob) forces = NULL;
  g_autoptr(HlScenario) scenario = hl_state_copy_scenario(self->state, &forces, error);
  g_auto(GStrv) names = hl_bundle_list(packed);

  for (guint i = 0; scenario != NULL && names[i] != NULL; i++) {
    g_autoptr(GBytes) bytes = g_str_equal(names[i], HL_PACKED_SCENARIO)
                                  ? hl_scenario_serialize(scenario)
                              : g_str_equal(names[i], HL_PACKED_FORCES) && forces != NULL
                                  ? hl_oob_serialize(forces)
                                  : g_bytes_ref(hl_bundle_read(packed, names[i], NULL));
    g_autofree char *digest = hl_ledger_digest(bytes);

    if (!hl_ledger_put_document(self->ledger, bytes, error))
      return FALSE;
    hl_entry_add_change(self->start,
                        &(HlCellChange){HL_LOG_DOCUMENTS, names[i], HL_CELL_VALUE, NULL, digest});
  }
  return scenario != NULL;
}

static void
copy_cell(const char *log, const char *row, const char *column, const char *value, gpointer data)
{
  SideCopy *self = data;
  HlState *state = self->state;
  const char *secret = hl_state_get_stored_secret(state, log, row, column);
  HlDigits turn = hl_digits(state->turn);

  if (g_str_equal(log, HL_LOG_GAME) && g_str_equal(column, "first-turn"))
    value = turn.text;
  if (!g_str_equal(log, HL_LOG_DOCUMENTS) && !g_str_equal(log, HL_LOG_CHECKPOINTS) &&
      hl_state_shows(state, secret))
    hl_entry_add_change(self->start, &(HlCellChange){log, row, column, NULL, value, secret});
}

/* A hidden entry leaves a gap, so that the others keep their numbers. */
static gboolean
copy_entry(SideCopy *self, gint64 id, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlEntry) entry = hl_ledger_read(state->archive->ledger, id, HL_READ_DETAILS, error);
  g_autoptr(HlEntry) copy = hl_entry_new(HL_ENTRY_HISTORY);
  HlStanding standing;

  if (entry == NULL || !hl_journal_get_standing(state, id, &standing, error))
    return FALSE;
  copy->turn = entry->turn;
  copy->secret = HL_SEAT_REFEREE;
  copy->text = HL_HIDDEN_TEXT;
  if (!hl_state_shows_in_entry(state, id, entry->secret))
    return hl_ledger_append(self->ledger, copy, error);
  copy->time = entry->time;
  copy->phase = entry->phase;
  copy->actor = entry->actor;
  copy->secret = entry->secret;
  copy->text = entry->text;
  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (hl_state_shows_in_entry(state, id, detail->secret))
      hl_entry_add_detail(copy, detail);
  }
  if (standing.undone || standing.voided)
    hl_entry_add_detail(copy, &(HlEntryDetail){0, HL_DETAIL_WAS_VOID});
  return hl_ledger_append(self->ledger, copy, error);
}

gboolean
hl_game_export(HlGame *self, const char *path, GError **error)
{
  HlState *state = self->state;

  if (g_str_equal(state->seat, HL_SEAT_REFEREE))
    return hl_game_save_copy(self, path, NULL, error);

  g_autoptr(HlLedger) ledger = hl_ledger_new_in_memory(error);
  g_autoptr(HlDraft) start = hl_draft_new(state, HL_ENTRY_START, 1);
  g_autofree char *turn = hl_game_describe_turn(self, state->turn);
  SideCopy copy = {state, ledger, start->entry};

  hl_draft_set_text(start, _("Copy of “%s” at %s, for: %s"), state->edition->setup->scenario->name,
                    turn, hl_game_describe_seat(self, state->seat));
  if (ledger == NULL || !hl_ledger_begin(ledger, error) || !copy_documents(&copy, error))
    return FALSE;
  hl_cells_visit(state->cells, copy_cell, &copy);
  if (!hl_ledger_append(ledger, start->entry, error))
    return FALSE;
  for (gint64 id = 2; id <= self->last; id++) {
    if (!copy_entry(&copy, id, error))
      return FALSE;
  }
  return hl_ledger_commit(ledger, error) && hl_ledger_copy(ledger, path, HL_LEDGER_NOW, error);
}
