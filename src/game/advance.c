/* Moving time on, as the players ask it. */
#include <glib/gi18n.h>

#include "game/draft/tasks.h"
#include "game/draft/turns.h"
#include "game/game-private.h"
#include "ledger/backup.h"

static gboolean
travel(HlDraft *draft, const HlAdvance *advance, GError **error)
{
  HlState *state = draft->state;
  gboolean may_roll = draft->mode == HL_COMMIT;
  gboolean has_typed = advance->dice.typed != NULL;
  g_autoptr(HlDice) table =
      hl_roller_make_dice(&advance->dice, may_roll && advance->automatic, error);
  g_autoptr(HlDice) own = may_roll && !advance->automatic && !has_typed
                              ? hl_roller_make_dice(&advance->dice, TRUE, NULL)
                              : NULL;
  HlJourney journey = {advance->stride, advance->turn, advance->phase, table, own};

  if (advance->stride != HL_STRIDE_TO)
    journey.turn = advance->overrule ? HL_NEVER : state->edition->last_turn;
  return table != NULL &&
         (!advance->automatic || !may_roll || hl_tasks_retry(draft, &advance->dice, error)) &&
         hl_turns_travel(draft, &journey, error) &&
         (!may_roll || hl_dice_check_used_up(table, error));
}

static void
back_up(HlGame *self, HlReport *report)
{
  g_autofree char *turn = hl_game_format_turn(self, self->state->turn);
  g_autoptr(GError) cause = NULL;

  if (hl_backup_make(self->state->archive->ledger, turn, &cause))
    return;

  char *notice = g_strdup_printf(_("The game is saved, but not backed up: %s"), cause->message);
  g_ptr_array_add(report->notices, notice);
  report->backup_fault = notice;
}

HlReport *
hl_game_advance(HlGame *self, const HlAdvance *advance, HlCommitMode mode, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_ADVANCE, mode, error);
  const HlPhase *from = draft != NULL ? hl_state_get_phase(state) : NULL;

  if (draft == NULL || !travel(draft, advance, error))
    return NULL;

  const HlPhase *phase = hl_state_get_phase(state);
  gboolean has_crossed = state->turn != draft->entry->turn;
  g_autofree char *position = hl_turns_describe_position(state);

  if (!has_crossed && phase == from) {
    hl_fail(error, HL_ERROR_WARNING, _("The scenario ends with this turn"));
    return NULL;
  }
  hl_draft_set_text(draft, _("Advanced to %s"), position);
  hl_draft_add(draft, HL_DETAIL_REACHED, phase != NULL ? phase->label.id : NULL,
               HL_DIGITS(state->turn), NULL);

  HlReport *report = hl_game_commit(draft, error);
  if (report != NULL && has_crossed && mode == HL_COMMIT && !advance->skip_backup)
    back_up(self, report);
  return report;
}
