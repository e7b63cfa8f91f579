/* Named moments, which are rows named after their entries, and whole copies of the file. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "game/copies.h"
#include "game/game-private.h"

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
