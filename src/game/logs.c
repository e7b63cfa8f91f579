/* Reading logs from a seat. */
#include <glib/gi18n.h>

#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"
#include "game/state/watch.h"

gboolean
hl_game_keeps_log(HlGame *self, const HlLog *log)
{
  return hl_state_keeps_log(self->state, log);
}

gboolean
hl_game_keep_log(HlGame *self, const HlLog *log, gboolean kept, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);

  if (draft == NULL)
    return FALSE;
  if (!kept != !hl_state_keeps_log(self->state, log))
    hl_state_put(self->state, HL_LOG_KEPT, log->label.id, HL_CELL_VALUE, kept ? "true" : "false");
  hl_draft_set_text(draft, kept ? _("%s is now kept here") : _("%s is now left on paper"),
                    log->label.name);
  return hl_game_finish(draft, error);
}

static gboolean
is_ours(const HlGame *self, const HlLog *log)
{
  return hl_state_find_log(self->state, log->label.id) == log;
}

GArray *
hl_game_list_rows(HlGame *self, const HlLog *log)
{
  GArray *shown = hl_ids_new();
  const GArray *ids = is_ours(self, log) ? self->state->logs[log->index].ids : shown;

  for (guint i = 0; i < ids->len; i++) {
    if (hl_state_get_shown_row(self->state, g_array_index(ids, gint64, i)) != NULL)
      g_array_append_val(shown, g_array_index(ids, gint64, i));
  }
  return shown;
}

gint64
hl_game_find_row(HlGame *self, const HlLog *log, const char *name, GError **error)
{
  const HlRow *row = hl_state_look_up_row(self->state, log, name, error);

  return row != NULL ? row->id : 0;
}

const HlLog *
hl_game_get_row_log(HlGame *self, gint64 row)
{
  const HlRow *shown = hl_state_get_shown_row(self->state, row);

  return shown != NULL ? shown->log : NULL;
}

char *
hl_game_name_row(HlGame *self, gint64 row)
{
  HlRow *open = hl_state_get_row(self->state, row);

  if (open != NULL && !hl_state_shows_row(self->state, open))
    return g_strdup(HL_HIDDEN_TEXT);
  return hl_state_name_row(self->state, row);
}

const HlUnit *
hl_game_get_row_unit(HlGame *self, gint64 row)
{
  const HlOob *forces = self->state->edition->setup->forces;
  const HlRow *shown = hl_state_get_shown_row(self->state, row);
  const char *id =
      shown != NULL ? hl_state_get_stored(self->state, shown, HL_CELL_UNIT, NULL) : NULL;

  return id != NULL && forces != NULL ? hl_oob_find(forces, id) : NULL;
}

/* NULL unless the row is open and the seat may see that cell of it. */
static HlRow *
get_shown_cell(HlState *state, gint64 id, const HlColumn *column)
{
  HlRow *row = hl_state_get_row(state, id);

  if (row == NULL || row->log != column->log)
    return NULL;
  return g_str_equal(state->seat, HL_SEAT_REFEREE) ||
                 hl_state_shows(state, hl_state_get_cell_secret(state, row, column))
             ? row
             : NULL;
}

void
hl_reading_clear(HlReading *self)
{
  hl_value_clear(&self->value);
  g_clear_error(&self->error);
}

HlReading
hl_game_read(HlGame *self, gint64 row, const HlColumn *column)
{
  HlState *state = self->state;
  HlRow *shown = get_shown_cell(state, row, column);
  HlReading reading = {HL_BLANK};

  if (shown == NULL)
    return (HlReading){.hidden = hl_state_get_row(state, row) != NULL};
  hl_state_read(state, shown, column, &reading.value, &reading.error);
  if (!hl_state_shows(state, hl_state_get_value_secret(state, reading.value))) {
    hl_reading_clear(&reading);
    return (HlReading){.hidden = TRUE};
  }
  reading.overridden =
      column->kind != HL_COLUMN_STORED &&
      hl_state_get_stored(state, shown, column->label.id, HL_SUFFIX_OVERRIDE) != NULL;
  reading.stale = reading.overridden && hl_rows_is_stale(state, shown, column);
  return reading;
}

char *
hl_game_describe_cell(HlGame *self, gint64 row, const HlColumn *column)
{
  HlState *state = self->state;
  HlRow *shown = get_shown_cell(state, row, column);
  g_auto(HlValue) value = HL_BLANK;

  if (shown == NULL)
    return g_strdup(hl_state_get_row(state, row) != NULL ? HL_HIDDEN_TEXT : "");
  if (!hl_state_read(state, shown, column, &value, NULL))
    return g_strdup("?");
  return hl_state_describe(state, value, column->type);
}

/* Held columns read each other, so only a trial of the whole refresh tells what each will be. */
const HlCells *
hl_game_preview_refresh(HlGame *self, const HlPhase *phase)
{
  HlState *state = self->state;
  HlCells *written = g_hash_table_lookup(self->refreshes, phase);
  guint mark = hl_state_mark(state);

  if (written != NULL)
    return written;
  written = hl_cells_new();
  hl_rows_refresh(state, phase);
  for (guint i = mark; i < hl_state_mark(state); i++) {
    const HlCellChange *change = &g_array_index(state->trail->changes, HlCellChange, i);

    hl_cells_put(written, change->log, change->row, change->column,
                 change->after != NULL ? change->after : "");
  }
  hl_state_roll_back(state, mark);
  g_hash_table_insert(self->refreshes, (gpointer)phase, written);
  return written;
}

gboolean
hl_game_get_pending(HlGame *self, gint64 row, const HlColumn *column, HlValue *next)
{
  HlState *state = self->state;
  const HlRow *shown = column->kind == HL_COLUMN_HELD ? get_shown_cell(state, row, column) : NULL;

  *next = HL_BLANK;
  if (shown == NULL ||
      hl_state_get_stored(state, shown, column->label.id, HL_SUFFIX_OVERRIDE) != NULL)
    return FALSE;
  return hl_state_decode(state,
                         hl_cells_get(hl_game_preview_refresh(self, column->refresh),
                                      column->log->label.id, HL_DIGITS(row), column->label.id),
                         column->type, next);
}

GPtrArray *
hl_game_explain_cell(HlGame *self, gint64 row, const HlColumn *column)
{
  HlState *state = self->state;

  if (column->kind == HL_COLUMN_STORED || get_shown_cell(state, row, column) == NULL)
    return g_ptr_array_new();

  g_autoptr(HlWatch) watch = hl_watch_start(state);
  GPtrArray *lines = hl_column_explain(column, &state->context, hl_value_row(row));

  hl_watch_filter_lines(watch, lines);
  return lines;
}

HlValue
hl_game_evaluate(HlGame *self, const HlFormula *formula, gint64 row)
{
  const char *secret = NULL;
  g_auto(HlValue) value = HL_BLANK;

  if ((row != 0 && hl_state_get_shown_row(self->state, row) == NULL) ||
      !hl_state_evaluate(self->state, formula, row, &value, &secret, NULL) ||
      !hl_state_shows(self->state, secret))
    return HL_BLANK;
  return hl_value_steal(&value);
}

HlValue
hl_game_evaluate_view(HlGame *self, const HlView *view, const char *role, gint64 row)
{
  const HlFormula *formula = hl_view_find(view, role);

  return formula != NULL ? hl_game_evaluate(self, formula, row) : HL_BLANK;
}

typedef struct {
  HlState *state;
  GPtrArray *found;
} MisfitSearch;

/* Transfer full. */
static char *
describe_misfit(HlState *state, const char *log_id, const char *row_id, const char *column_id,
                const char *text)
{
  HlRow *row = hl_state_find_stored_row(state, log_id, row_id);
  const HlColumn *column = row != NULL ? hl_state_find_column(state, row->log, column_id) : NULL;
  g_auto(HlValue) value = HL_BLANK;

  if (row == NULL)
    return g_strdup_printf(_("%s, row %s: the rules have no such log; its %s was %s"), log_id,
                           row_id, column_id, text);
  if (column != NULL && hl_state_decode(state, text, column->type, &value) &&
      (column->kind != HL_COLUMN_COMPUTED || !g_str_equal(column_id, column->label.id)))
    return NULL;

  g_autofree char *name = hl_state_name_row(state, row->id);
  return g_strdup_printf(column == NULL ? _("%s, %s: the rules have no column “%s”; it was %s")
                                        : _("%s, %s: “%s” no longer takes the value %s"),
                         row->log->label.name, name, column_id, text);
}

static void
check_fit(const char *log, const char *row, const char *column, const char *value, gpointer data)
{
  MisfitSearch *search = data;

  if (*log == '@' || *column == '@' || g_str_has_suffix(column, HL_SUFFIX_BASIS))
    return;

  g_autofree char *misfit = describe_misfit(search->state, log, row, column, value);
  if (misfit != NULL &&
      hl_state_shows(search->state, hl_state_get_stored_secret(search->state, log, row, column)))
    g_ptr_array_add(search->found, g_steal_pointer(&misfit));
}

GPtrArray *
hl_game_list_misfits(HlGame *self)
{
  MisfitSearch search = {self->state, g_ptr_array_new_with_free_func(g_free)};

  hl_cells_visit(self->state->cells, check_fit, &search);
  return search.found;
}
