/* Earlier turns, which are found by taking back the stored changes; and checkpoints. */
#include <glib/gi18n.h>

#include "base/text.h"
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
  g_autofree char *from = hl_game_format_turn(self, first);
  g_autofree char *to = hl_game_format_turn(self, self->state->turn);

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

/* Checkpoints are rows named after their entries. */

static void
free_checkpoint(gpointer data)
{
  g_free(((HlCheckpoint *)data)->name);
  g_free(data);
}

GPtrArray *
hl_game_list_checkpoints(HlGame *self)
{
  const HlCells *cells = self->state->cells;
  GPtrArray *checkpoints = g_ptr_array_new_with_free_func(free_checkpoint);
  g_auto(GStrv) ids = hl_cells_list_rows(cells, HL_LOG_CHECKPOINTS);

  for (guint i = 0; ids[i] != NULL; i++) {
    HlCheckpoint checkpoint = {g_strdup(hl_cells_get(cells, HL_LOG_CHECKPOINTS, ids[i], "name")),
                               hl_stored_int(ids[i]),
                               hl_cells_get_int(cells, HL_LOG_CHECKPOINTS, ids[i], "turn")};

    if (checkpoint.name != NULL)
      g_ptr_array_add(checkpoints, g_memdup2(&checkpoint, sizeof checkpoint));
  }
  return checkpoints;
}

static gint64
find_checkpoint(HlGame *self, const char *name, GError **error)
{
  g_autoptr(GPtrArray) checkpoints = hl_game_list_checkpoints(self);
  HlNearest nearest = HL_NEAREST_INIT(name);

  for (guint i = 0; i < checkpoints->len; i++) {
    const HlCheckpoint *checkpoint = checkpoints->pdata[i];

    if (hl_text_equal_folded(checkpoint->name, name))
      return checkpoint->entry;
    hl_nearest_offer(&nearest, checkpoint->name);
  }

  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("There is no checkpoint “%s”%s"), name, hint);
}

gboolean
hl_game_add_checkpoint(HlGame *self, const char *name, GError **error)
{
  g_autofree char *trimmed = hl_game_check_words(name, _("A checkpoint’s name"), error);
  g_autoptr(HlDraft) draft =
      trimmed != NULL ? hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error) : NULL;

  if (draft == NULL)
    return FALSE;
  if (find_checkpoint(self, trimmed, NULL) != 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("The name “%s” is taken"), trimmed);

  HlDigits id = hl_digits(draft->entry->id);
  hl_state_put(self->state, HL_LOG_CHECKPOINTS, id.text, "name", trimmed);
  hl_state_put(self->state, HL_LOG_CHECKPOINTS, id.text, "turn", HL_DIGITS(self->state->turn));
  hl_draft_set_text(draft, _("Checkpoint “%s”"), trimmed);
  return hl_game_finish(draft, error);
}

gboolean
hl_game_save_copy(HlGame *self, const char *path, const char *checkpoint, GError **error)
{
  gint64 last = self->is_view ? self->last : HL_LEDGER_NOW;

  if (checkpoint != NULL && (last = find_checkpoint(self, checkpoint, error)) == 0)
    return FALSE;
  return hl_ledger_copy(self->state->archive->ledger, path, last, error);
}
