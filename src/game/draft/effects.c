/* Computed cells are not stored, so an entry's changes miss them. Yet a due date is just what a
 * player looks for in the preview of an amendment, and so they are compared in words. */
#include "game/game-private.h"
#include "game/state/secrets.h"

static void
survey_column(HlState *state, const HlColumn *column, HlCells *cells)
{
  const GArray *ids = state->logs[column->log->index].ids;

  for (guint i = 0; i < ids->len; i++) {
    HlRow *row = hl_state_get_row(state, g_array_index(ids, gint64, i));
    g_auto(HlValue) value = HL_BLANK;
    g_autofree char *text = hl_state_read(state, row, column, &value, NULL)
                                ? hl_value_describe(value, column->type, hl_state_get_naming(state))
                                : g_strdup("?");

    hl_cells_put(cells, column->log->label.id, row->stored_id.text, column->label.id, text);
  }
}

HlCells *
hl_effects_survey(HlState *state)
{
  HlCells *cells = hl_cells_new();

  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];

    for (guint j = 0; !log->internal && hl_state_keeps_log(state, log) && j < log->columns->len;
         j++) {
      const HlColumn *column = log->columns->pdata[j];

      if (column->kind == HL_COLUMN_COMPUTED && !column->hidden)
        survey_column(state, column, cells);
    }
  }
  return cells;
}

void
hl_effects_record(HlDraft *draft, const HlCells *before)
{
  HlState *state = draft->state;
  g_autoptr(HlCells) after = hl_effects_survey(state);
  g_autoptr(HlEntry) difference = hl_cells_diff(before, after);

  for (guint i = 0; i < difference->changes->len; i++) {
    const HlCellChange *change = &g_array_index(difference->changes, HlCellChange, i);

    if (change->before == NULL || change->after == NULL)
      continue;

    HlRow *row = hl_state_find_stored_row(state, change->log, change->row);
    const HlColumn *column = hl_state_find_column(state, row->log, change->column);
    g_auto(HlValue) value = hl_state_get(state, row, column);
    g_autofree char *cell = g_strjoin(" ", change->log, change->row, change->column, NULL);
    const char *secret = hl_secret_combine(hl_state_get_cell_secret(state, row, column),
                                           hl_state_get_value_secret(state, value));

    hl_draft_add(draft, HL_DETAIL_WAS, cell, change->before, secret);
    hl_draft_add(draft, HL_DETAIL_BECOMES, cell, change->after, secret);
  }
}
