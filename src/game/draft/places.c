#include "game/draft/places.h"

#include "game/state/rows.h"
#include "scenario/stands.h"
#include "scenario/unit-types.h"

static gboolean
carry_log(HlState *state, const HlLog *log, HlNode from, HlNode to, GError **error)
{
  const HlColumn *column = hl_state_find_column(state, log, HL_UNIT_HEX);
  const GArray *ids = state->logs[log->index].ids;

  if (column == NULL || column->kind != HL_COLUMN_STORED || column == log->key)
    return TRUE;
  for (guint i = 0; i < ids->len; i++) {
    HlRow *row = hl_state_get_row(state, g_array_index(ids, gint64, i));
    g_auto(HlValue) hex = hl_state_get(state, row, column);

    if (hl_value_equal(hex, hl_value_hex(from)) &&
        !hl_rows_write(state, row, column, hl_value_hex(to), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
hl_places_carry_units(HlState *state, const char *place, HlNode from, GError **error)
{
  const HlMap *map = hl_state_get_map(state);
  HlNode to = from != HL_NO_NODE ? hl_map_find(map, place, NULL, NULL) : HL_NO_NODE;

  if (to == HL_NO_NODE || hl_map_place_at(map, from) >= 0)
    return TRUE;
  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];

    if (hl_log_find_unit_type(state->ruleset, log) != NULL &&
        !carry_log(state, log, from, to, error))
      return FALSE;
  }
  return TRUE;
}

GArray *
hl_places_list_stands(const HlState *state, gint64 since)
{
  const HlEdition *edition = state->edition;
  const HlService *services = (const HlService *)edition->services->data;
  gboolean is_wanted = FALSE;

  for (guint i = 0; i < edition->services->len; i++) {
    gint64 enters = MAX(services[i].arrives, edition->first_turn);

    is_wanted |= services[i].zone != NULL && enters >= since && enters <= state->turn;
  }
  if (!is_wanted || edition->setup->map == NULL)
    return NULL;

  g_autoptr(GArray) deployments = g_array_new(FALSE, FALSE, sizeof(HlDeployment));
  HlSetup corrected = *edition->setup;

  corrected.map = hl_state_get_map(state);
  for (guint i = 0; i < edition->services->len; i++)
    g_array_append_val(deployments, services[i].deployment);
  return hl_setup_list_stands(&corrected, deployments);
}
