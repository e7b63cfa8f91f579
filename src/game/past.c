/* Earlier turns, which are found by taking back the stored changes. */
#include <glib/gi18n.h>

#include "game/copies.h"
#include "game/game-private.h"

gboolean
hl_game_is_view(HlGame *self)
{
  return self->is_view;
}

gboolean
hl_game_check_played(HlGame *self, gint64 turn, GError **error)
{
  gint64 first = hl_game_get_first_turn(self);
  g_autofree char *from = hl_game_describe_turn(self, first);
  g_autofree char *to = hl_game_describe_turn(self, self->state->turn);

  return (turn >= first && turn <= self->state->turn) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("This game holds only the turns from %s to %s"), from,
                 to);
}

static HlGame *
make_view(HlGame *self, GError **error)
{
  HlState *state = hl_state_copy(self->state, error);

  if (state == NULL)
    return NULL;

  HlGame *view = hl_game_wrap(state, self->last);

  state->seat = self->state->seat;
  view->is_view = TRUE;
  return view;
}

/* With `keeps_rules`, formulas of the present ruleset can still be asked. */
static gboolean
rewind_view(HlGame *view, gint64 turn, gboolean keeps_rules, GError **error)
{
  HlState *state = view->state;

  for (gint64 id = view->last + 1; state->turn > turn; view->last = id - 1) {
    if (!hl_archive_step_back(state->archive, &id, error))
      return FALSE;
    if (id == 0)
      break;

    g_autoptr(HlEntry) entry = hl_ledger_read(state->archive->ledger, id, HL_READ_CHANGES, error);
    if (entry == NULL)
      return FALSE;
    for (guint i = entry->changes->len; i-- > 0;) {
      const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);

      if (!keeps_rules ||
          !(g_str_equal(change->log, HL_LOG_DOCUMENTS) || g_str_equal(change->log, HL_LOG_RULES)))
        hl_state_put(state, change->log, change->row, change->column, change->before);
    }
    hl_state_keep(state);
  }
  hl_state_release_old(state);
  return hl_state_settle(state, error);
}

HlGame *
hl_game_view_turn(HlGame *self, gint64 turn, GError **error)
{
  g_autoptr(HlGame) view = hl_game_check_played(self, turn, error) ? make_view(self, error) : NULL;

  if (view == NULL || !rewind_view(view, turn, FALSE, error))
    return NULL;
  view->announced = view->state->edition;
  return g_steal_pointer(&view);
}

/* Of a formula or, if that is NULL, of a column. */
static GArray *
trace_history(HlGame *self, const HlFormula *formula, const HlColumn *column, const gint64 *rows,
              guint n_rows, GError **error)
{
  g_autoptr(HlGame) view = make_view(self, error);
  g_autoptr(GArray) history = hl_value_array_new();
  gint64 first = hl_game_get_first_turn(self);

  if (view == NULL)
    return NULL;
  for (gint64 turn = first; turn <= self->state->turn; turn++)
    hl_value_array_add(history, hl_value_list(n_rows));
  for (guint i = history->len; i-- > 0;) {
    HlValue *values = g_array_index(history, HlValue, i).list->items;

    if (!rewind_view(view, first + i, TRUE, error))
      return NULL;
    for (guint j = 0; j < n_rows; j++) {
      g_auto(HlReading) reading =
          formula == NULL ? hl_game_read(view, rows[j], column) : (HlReading){0};

      values[j] = formula != NULL ? hl_game_evaluate(view, formula, rows[j])
                                  : hl_value_steal(&reading.value);
    }
  }
  return g_steal_pointer(&history);
}

GArray *
hl_game_get_history(HlGame *self, const HlFormula *formula, const gint64 *rows, guint n_rows,
                    GError **error)
{
  return trace_history(self, formula, NULL, rows, n_rows, error);
}

GArray *
hl_game_get_column_history(HlGame *self, const HlColumn *column, const gint64 *rows, guint n_rows,
                           GError **error)
{
  return trace_history(self, NULL, column, rows, n_rows, error);
}
