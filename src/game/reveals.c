/* Showing everybody what was one seat's secret. */
#include <glib/gi18n.h>

#include "game/game-private.h"
#include "game/logs.h"
#include "game/settings.h"
#include "game/state/secrets.h"

static void
reveal_row(HlDraft *draft, HlRow *row)
{
  HlState *state = draft->state;
  g_autofree char *name = hl_state_name_row(state, row->id);
  g_autoptr(GString) shown = g_string_new(NULL);
  gboolean has_secret = FALSE;

  for (guint i = 0; i < row->log->columns->len; i++) {
    const HlColumn *column = row->log->columns->pdata[i];
    const char *secret = hl_state_get_cell_secret(state, row, column);
    g_autofree char *text = hl_game_describe_cell(draft->game, row->id, column);

    if (!hl_state_shows(state, secret))
      continue;
    has_secret |= secret != NULL;
    if (!column->hidden && column != row->log->key && *text != '\0')
      g_string_append_printf(shown, "%s %s %s", shown->len > 0 ? ";" : ":", column->label.name,
                             text);
  }
  if (!has_secret)
    return;

  g_autofree char *reveal = g_strjoin(" ", row->stored_id.text, state->seat, NULL);
  hl_draft_notify(draft, NULL, "%s%s", name, shown->str);
  hl_state_put(state, HL_LOG_REVEALS, row->log->label.id, reveal, "true");
}

gboolean
hl_game_reveal_rows(HlGame *self, const HlLog *log, const gint64 *rows, guint n_rows,
                    GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(GArray) ids =
      n_rows > 0 ? g_array_append_vals(hl_ids_new(), rows, n_rows) : hl_game_list_rows(self, log);

  if (draft == NULL)
    return FALSE;
  for (guint i = 0; i < ids->len; i++) {
    HlRow *row = hl_state_get_shown_row(self->state, g_array_index(ids, gint64, i));

    if (row != NULL)
      reveal_row(draft, row);
  }
  if (hl_state_mark(self->state) == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This seat has no secret there to reveal"));
  hl_draft_set_text(draft, _("%s revealed: %s"), hl_game_describe_seat(self, self->state->seat),
                    log->label.name);
  return hl_game_finish(draft, error);
}

gboolean
hl_game_reveal_entry(HlGame *self, gint64 entry, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(HlEntry) target =
      draft != NULL ? hl_journal_read(state, entry, HL_READ_HEADING, error) : NULL;

  if (target == NULL)
    return FALSE;

  /* Once two sides have each revealed their part, it is as if the referee had. */
  const char *earlier =
      hl_cells_get(state->cells, HL_LOG_REVEALS, HL_ROW_ENTRIES, HL_DIGITS(entry));
  if (g_str_equal(state->seat, HL_SEAT_PUBLIC))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This seat has no secret there to reveal"));
  hl_state_put(state, HL_LOG_REVEALS, HL_ROW_ENTRIES, HL_DIGITS(entry),
               hl_secret_combine(earlier, state->seat));
  hl_draft_set_text(draft, _("%s revealed entry %ld: %s"), hl_game_describe_seat(self, state->seat),
                    (long)entry, target->text);
  return hl_game_finish(draft, error);
}
