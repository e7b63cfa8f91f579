#include "game/state/rows.h"

#include <glib/gi18n.h>

#include "game/state/secrets.h"

static gint64
take_id(HlState *state, const HlLog *log, const char *key)
{
  gint64 id = state->recall_id != NULL ? state->recall_id(state->recall_data, log, key) : 0;

  if (id > 0 && hl_state_get_row(state, id) == NULL)
    return id;
  id = MAX(0, hl_cells_get_int(state->cells, HL_LOG_GAME, HL_ROW_NOW, "last-row"));
  do
    id = id % G_MAXINT32 + 1;
  while (hl_state_get_row(state, id) != NULL ||
         hl_cells_get(state->cells, log->label.id, HL_DIGITS(id), HL_CELL_OPEN) != NULL);
  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "last-row", HL_DIGITS(id));
  return id;
}

HlRow *
hl_rows_open(HlState *state, const HlLog *log, HlValue key)
{
  g_autofree char *stored_key = hl_state_encode(state, key);
  gint64 id = take_id(state, log, stored_key);

  hl_state_put(state, log->label.id, HL_DIGITS(id), HL_CELL_OPEN, "true");
  if (log->key != NULL && !hl_value_is_blank(key))
    hl_state_put(state, log->label.id, HL_DIGITS(id), log->key->label.id, stored_key);
  g_array_append_val(state->fresh, id);
  return hl_state_get_row(state, id);
}

void
hl_rows_apply(HlState *state, HlEntry *entry, gboolean backwards)
{
  for (guint i = 0; i < entry->changes->len; i++) {
    HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);

    if ((backwards ? change->before : change->after) != NULL)
      continue;
    change->secret = hl_state_get_stored_secret(state, change->log, change->row, change->column);
    if (g_str_equal(change->column, HL_CELL_OPEN)) {
      g_autofree char *name = hl_state_name_row(state, hl_stored_int(change->row));

      hl_state_remember_name(state, hl_stored_int(change->row), name);
    }
  }
  hl_state_apply(state, entry, backwards);
}

void
hl_rows_erase(HlState *state, const char *log, const char *row)
{
  g_auto(GStrv) columns = hl_cells_list_columns(state->cells, log, row);
  g_autoptr(HlEntry) erasure = hl_entry_new(HL_ENTRY_EDIT);

  for (guint i = 0; columns[i] != NULL; i++)
    hl_entry_add_change(erasure, &(HlCellChange){log, row, columns[i]});
  hl_rows_apply(state, erasure, FALSE);
}

void
hl_rows_erase_log(HlState *state, const char *log)
{
  g_auto(GStrv) rows = hl_cells_list_rows(state->cells, log);

  for (guint i = 0; rows[i] != NULL; i++)
    hl_rows_erase(state, log, rows[i]);
}

void
hl_rows_close(HlState *state, HlRow *row)
{
  g_autoptr(GPtrArray) closing = g_ptr_array_new();

  g_ptr_array_add(closing, row);
  for (guint i = 0; i < closing->len; i++) {
    HlValue key = hl_value_row(((HlRow *)closing->pdata[i])->id);

    for (guint j = 0; j < state->ruleset->logs->len; j++) {
      HlRow *keyed = hl_state_find_key(state, state->ruleset->logs->pdata[j], key);

      if (keyed != NULL && !g_ptr_array_find(closing, keyed, NULL))
        g_ptr_array_add(closing, keyed);
    }
  }
  /* Last first, while the rows that give them their names and secrets are still there. */
  for (guint i = closing->len; i-- > 0;) {
    const HlRow *next = closing->pdata[i];

    hl_rows_erase(state, next->log->label.id, HL_DIGITS(next->id));
  }
}

gboolean
hl_rows_write(HlState *state, HlRow *row, const HlColumn *column, HlValue value, GError **error)
{
  const HlRow *holder = column == row->log->key ? hl_state_find_key(state, row->log, value) : NULL;

  if (holder != NULL && holder != row) {
    g_autofree char *name = hl_value_describe(value, column->type, hl_state_get_naming(state));

    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s already has a row “%s”"), row->log->label.name,
                   name);
  }
  if (column->formula == NULL && hl_state_get_stored(state, row, column->label.id, NULL) == NULL) {
    g_auto(HlValue) natural = hl_state_get(state, row, column);

    if (hl_value_equal(natural, value))
      return TRUE;
  }
  hl_state_put_value(state, row, column->label.id, value);
  return TRUE;
}

/* NULL if the formula fails. Transfer full. */
static char *
compute_stored(HlState *state, const HlRow *row, const HlColumn *column)
{
  g_auto(HlValue) value = HL_BLANK;

  return hl_state_compute(state, row, column, &value, NULL) ? hl_state_encode(state, value) : NULL;
}

void
hl_rows_override(HlState *state, HlRow *row, const HlColumn *column, HlValue value)
{
  gboolean stands = !hl_value_is_blank(value);
  g_autofree char *text = stands ? hl_state_encode(state, value) : NULL;
  g_autofree char *override = g_strconcat(column->label.id, HL_SUFFIX_OVERRIDE, NULL);
  g_autofree char *basis = g_strconcat(column->label.id, HL_SUFFIX_BASIS, NULL);

  hl_state_put(state, row->log->label.id, row->stored_id.text, override, text);

  g_autofree char *ruled = stands ? compute_stored(state, row, column) : NULL;
  hl_state_put(state, row->log->label.id, row->stored_id.text, basis, ruled);
}

gboolean
hl_rows_is_stale(HlState *state, HlRow *row, const HlColumn *column)
{
  const char *id = column->label.id;
  const char *override = hl_state_get_stored(state, row, id, HL_SUFFIX_OVERRIDE);
  g_autofree char *ruled = override != NULL ? compute_stored(state, row, column) : NULL;

  return ruled != NULL && !g_str_equal(ruled, override) &&
         g_strcmp0(ruled, hl_state_get_stored(state, row, id, HL_SUFFIX_BASIS)) != 0;
}

/* A column is computed for all its rows before any is written, since each write outdates what they
 * share, such as a search of the map. */
static void
complete_column(HlState *state, const HlColumn *column, const GArray *ids)
{
  g_autoptr(HlEntry) fixed = hl_entry_new(HL_ENTRY_EDIT);

  for (guint i = 0; i < ids->len; i++) {
    const HlRow *row = hl_state_get_row(state, g_array_index(ids, gint64, i));

    if (row == NULL || row->log != column->log ||
        hl_state_get_stored(state, row, column->label.id, NULL) != NULL)
      continue;

    g_autofree char *value = compute_stored(state, row, column);
    hl_entry_add_change(fixed, &(HlCellChange){row->log->label.id, row->stored_id.text,
                                               column->label.id, .after = value});
  }
  hl_state_apply(state, fixed, FALSE);
}

/* `ids` is NULL for every row. */
static void
complete_columns(HlState *state, HlColumnKind kind, const GArray *ids)
{
  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];

    for (guint j = 0; j < log->columns->len; j++) {
      const HlColumn *column = log->columns->pdata[j];

      if (column->kind == kind && column->formula != NULL)
        complete_column(state, column, ids != NULL ? ids : state->logs[i].ids);
    }
  }
}

void
hl_rows_complete(HlState *state)
{
  if (state->fresh->len == 0)
    return;
  complete_columns(state, HL_COLUMN_STORED, state->fresh);
  complete_columns(state, HL_COLUMN_HELD, state->fresh);
  g_array_set_size(state->fresh, 0);
}

void
hl_rows_complete_all(HlState *state)
{
  complete_columns(state, HL_COLUMN_STORED, NULL);
  complete_columns(state, HL_COLUMN_HELD, NULL);
  g_array_set_size(state->fresh, 0);
}

typedef struct {
  HlState *state;
  GPtrArray *columns; /* HlColumn: those of the phase */
  gboolean watched;
} Refresh;

/* Stops early, and gives NULL, once it has read a column that should be refreshed first. */
static HlEntry *
compute_column(HlState *state, const HlColumn *column)
{
  const GArray *ids = state->logs[column->log->index].ids;
  g_autoptr(HlEntry) values = hl_entry_new(HL_ENTRY_EDIT);

  state->wants_other = FALSE;
  for (guint i = 0; i < ids->len && !state->wants_other; i++) {
    const HlRow *row = hl_state_get_row(state, g_array_index(ids, gint64, i));
    g_autofree char *value = compute_stored(state, row, column);
    const char *held = hl_state_get_stored(state, row, column->label.id, NULL);

    if (g_strcmp0(held, value) != 0)
      hl_entry_add_change(values, &(HlCellChange){row->log->label.id, row->stored_id.text,
                                                  column->label.id, held, value});
  }
  return state->wants_other ? NULL : g_steal_pointer(&values);
}

static void
refresh_column(Refresh *self, const HlColumn *column)
{
  HlState *state = self->state;
  g_autoptr(HlEntry) values = NULL;

  state->flags[column->serial].awaiting = FALSE;
  while ((values = compute_column(state, column)) == NULL) {
    for (guint i = 0; i < self->columns->len; i++) {
      const HlColumn *other = self->columns->pdata[i];

      if (state->flags[other->serial].awaiting && state->flags[other->serial].wanted)
        refresh_column(self, other);
    }
  }
  self->watched |=
      column->watch && values->changes->len > 0 && hl_state_keeps_log(state, column->log);
  hl_state_apply(state, values, FALSE);
}

gboolean
hl_rows_refresh(HlState *state, const HlPhase *phase)
{
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  Refresh refresh = {state, columns};

  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];

    for (guint j = 0; j < log->columns->len; j++) {
      HlColumn *column = log->columns->pdata[j];

      if (column->kind != HL_COLUMN_HELD || column->refresh != phase)
        continue;
      g_ptr_array_add(columns, column);
      state->flags[column->serial] = (HlColumnFlags){.awaiting = TRUE};
      /* A cached result would hide that it had read the column. */
      hl_dependencies_touch(&state->dependencies, column->serial);
    }
  }
  for (guint i = 0; i < columns->len; i++) {
    const HlColumn *column = columns->pdata[i];

    if (state->flags[column->serial].awaiting)
      refresh_column(&refresh, column);
  }
  return refresh.watched;
}
