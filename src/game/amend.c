/* Correcting an old entry. The original stays, and the difference that it makes is appended. */
#include <glib/gi18n.h>

#include "game/draft/rerun.h"
#include "game/draft/tasks.h"
#include "game/game-private.h"
#include "game/journal.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"
#include "scenario/unit-types.h"

#define NOTE_TEXT "text"

static gboolean
has_hidden_runs(HlState *state, const HlEntry *target)
{
  for (guint i = 0; i < target->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(target->details, HlEntryDetail, i);

    if (hl_detail_begins_run(detail) && !hl_state_shows_in_entry(state, target->id, detail->secret))
      return TRUE;
  }
  return FALSE;
}

static gboolean
check_target(HlState *state, const HlEntry *target, const HlAmendment *amendment, GError **error)
{
  HlEntryKind kind = target->kind;
  HlStanding standing;
  long id = (long)target->id;

  if (!hl_journal_get_standing(state, target->id, &standing, error))
    return FALSE;
  if (kind == HL_ENTRY_START || kind == HL_ENTRY_HISTORY)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("Entry %ld is part of the opening position. Edit the row now, and backdate "
                     "that edit"),
                   id);
  if (kind == HL_ENTRY_UNDO || kind == HL_ENTRY_REDO)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld only undoes or redoes entry %ld"), id,
                   (long)target->target);
  if (standing.undone)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld was undone"), id);
  if (standing.voided && amendment->is_void)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld is void already"), id);
  if (kind == HL_ENTRY_AMEND && !amendment->is_void)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld is an amendment; amend entry %ld again"),
                   id, (long)target->target);
  if (kind == HL_ENTRY_ADVANCE && amendment->turn != NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("An advance cannot be moved to another turn"));
  /* What an advance sets off is nobody's deed. */
  if ((amendment->is_void || amendment->turn != NULL) && kind != HL_ENTRY_ADVANCE &&
      has_hidden_runs(state, target))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("Entry %ld also holds another seat’s secret, so only the referee can void or "
                     "move it"),
                   id);
  return !amendment->is_void ||
         (amendment->values.length == 0 && amendment->dice == NULL && amendment->turn == NULL) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("An entry that is voided takes no other change"));
}

/* The detail that begins a run which the amendment may touch, or NULL. */
static const HlEntryDetail *
get_run(HlState *state, const HlEntry *target, guint index, guint wanted)
{
  const HlEntryDetail *detail = &g_array_index(target->details, HlEntryDetail, index);

  return hl_detail_begins_run(detail) && (wanted == 0 || detail->run == wanted) &&
                 hl_state_shows_in_entry(state, target->id, detail->secret)
             ? detail
             : NULL;
}

/* NULL if the run takes no such value. */
static const HlType *
find_value_type(HlState *state, const HlEntryDetail *run, const char *id)
{
  if (g_str_equal(run->kind, HL_DETAIL_EDIT)) {
    const HlLog *log = hl_state_find_log(state, run->name);
    const HlColumn *column = log != NULL ? hl_declaration_find(log->columns, id) : NULL;

    return column != NULL ? column->type : NULL;
  }

  const HlProcedure *action = hl_state_find_action(state, run->name);
  g_autoptr(HlArguments) arguments = action != NULL ? hl_arguments_new(action) : NULL;

  return arguments != NULL ? hl_arguments_get_type(arguments, id) : NULL;
}

/* Every later rerun reads the text again, perhaps in another language. What does not parse is kept
 * as typed, for this rerun to refuse. */
static char *
untranslate(HlState *state, const HlType *type, const char *text)
{
  if (type->kind == HL_TYPE_ROW && type->log->key != NULL &&
      type->log->key->type->kind == HL_TYPE_ENUM)
    type = type->log->key->type;

  char *tidy = hl_typed_text_tidy(text, type, NULL, state->ruleset, NULL);

  return tidy != NULL ? tidy : g_strdup(text);
}

static void
amend_run(HlDraft *draft, const HlEntryDetail *run, const char *kind, const char *id,
          const char *text)
{
  hl_entry_add_detail(draft->entry, &(HlEntryDetail){run->run, kind, id, text, run->secret});
  draft->entry->secret = hl_secret_combine(draft->entry->secret, run->secret);
}

static gboolean
record_value(HlDraft *draft, const HlEntry *target, guint wanted, const HlNamedText *value,
             GError **error)
{
  gboolean is_taken = target->kind == HL_ENTRY_NOTE && g_str_equal(value->name, NOTE_TEXT);

  if (!g_utf8_validate(value->text, -1, NULL))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s is not valid UTF-8"), value->name);
  for (guint i = 0; i < target->details->len; i++) {
    const HlEntryDetail *run = get_run(draft->state, target, i, wanted);
    const HlType *type = run != NULL ? find_value_type(draft->state, run, value->name) : NULL;

    if (type != NULL) {
      g_autofree char *text = untranslate(draft->state, type, value->text);

      amend_run(draft, run, HL_DETAIL_AMEND_VALUE, value->name, text);
      is_taken = TRUE;
    }
  }
  return is_taken || hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld takes no value “%s”"),
                             (long)target->id, value->name);
}

static gboolean
record_dice(HlDraft *draft, const HlEntry *target, const HlAmendment *amendment, GError **error)
{
  g_autoptr(HlDice) dice = hl_roller_make_dice(&(HlRoller){amendment->dice}, FALSE, error);
  const HlEntryDetail *chosen = NULL;

  for (guint i = 0; dice != NULL && i < target->details->len; i++) {
    const HlEntryDetail *run = get_run(draft->state, target, i, amendment->run);
    const HlProcedure *action = run != NULL && g_str_equal(run->kind, HL_DETAIL_ACTION)
                                    ? hl_state_find_action(draft->state, run->name)
                                    : NULL;

    if (action == NULL || !action->rolls)
      continue;
    if (chosen != NULL)
      return hl_fail(error, HL_ERROR_BAD_INPUT,
                     _("Entry %ld has several runs with dice; say which one is meant"),
                     (long)target->id);
    chosen = run;
  }
  if (chosen == NULL)
    return dice != NULL &&
           hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld rolls no dice"), (long)target->id);
  amend_run(draft, chosen, HL_DETAIL_AMEND_DICE, NULL, amendment->dice);
  return TRUE;
}

static gboolean
record_turn(HlDraft *draft, const char *label, GError **error)
{
  HlGame *game = draft->game;
  gint64 turn = 0;

  if (!hl_game_parse_turn(game, label, &turn, error) || !hl_game_check_played(game, turn, error))
    return FALSE;
  hl_draft_add(draft, HL_DETAIL_AMEND_TURN, NULL, HL_DIGITS(turn), NULL);
  return TRUE;
}

static void
describe(HlDraft *draft, const HlEntry *target, const HlAmendment *amendment)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < amendment->values.length; i++) {
    g_autofree char *value =
        g_strjoin(" ", amendment->values.items[i].name, amendment->values.items[i].text, NULL);

    g_strv_builder_add(builder, value);
  }

  g_autofree char *dice = amendment->dice ? g_strdup_printf(_("dice %s"), amendment->dice) : NULL;
  g_autofree char *turn = amendment->turn ? g_strdup_printf(_("in %s"), amendment->turn) : NULL;

  g_strv_builder_add_many(builder, dice, NULL);
  g_strv_builder_add_many(builder, turn, NULL);

  g_auto(GStrv) parts = g_strv_builder_end(builder);
  g_autofree char *changes = g_strjoinv("; ", parts);

  if (amendment->is_void)
    hl_draft_set_text(draft, _("Voided entry %ld (%s)"), (long)target->id, target->text);
  else if (*changes == '\0')
    hl_draft_set_text(draft, _("Reran entry %ld (%s)"), (long)target->id, target->text);
  else
    hl_draft_set_text(draft, _("Amended entry %ld (%s): %s"), (long)target->id, target->text,
                      changes);
}

static gboolean
record_amendment(HlDraft *draft, const HlAmendment *amendment, GError **error)
{
  g_autoptr(HlEntry) target =
      hl_journal_read(draft->state, amendment->entry, HL_READ_DETAILS, error);

  if (target == NULL || !check_target(draft->state, target, amendment, error))
    return FALSE;
  draft->entry->target = target->id;
  draft->entry->secret = g_intern_string(target->secret);
  if (amendment->is_void)
    hl_draft_add(draft, HL_DETAIL_AMEND_VOID, NULL, NULL, NULL);
  for (guint i = 0; i < amendment->values.length; i++) {
    if (!record_value(draft, target, amendment->run, &amendment->values.items[i], error))
      return FALSE;
  }
  if ((amendment->dice != NULL && !record_dice(draft, target, amendment, error)) ||
      (amendment->turn != NULL && !record_turn(draft, amendment->turn, error)))
    return FALSE;
  describe(draft, target, amendment);
  return TRUE;
}

static void
tell_of_new_tasks(HlDraft *draft, const HlState *rerun)
{
  g_auto(GStrv) tasks = hl_tasks_list(rerun);

  for (guint i = 0; tasks[i] != NULL; i++) {
    if (hl_tasks_get(draft->state, tasks[i], "action") == NULL)
      hl_draft_notify(draft, hl_tasks_get(rerun, tasks[i], HL_CELL_SECRET),
                      _("Now on the due list: %s"), hl_tasks_get(rerun, tasks[i], "title"));
  }
}

HlReport *
hl_game_amend(HlGame *self, const HlAmendment *amendment, HlCommitMode mode, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_AMEND, mode, error);
  g_autoptr(HlState) rerun = draft != NULL && record_amendment(draft, amendment, error)
                                 ? hl_rerun(state, draft, error)
                                 : NULL;

  if (rerun == NULL)
    return NULL;

  g_autoptr(HlEntry) difference = hl_cells_diff(state->cells, rerun->cells);
  g_autoptr(HlCells) before = hl_effects_survey(state);

  tell_of_new_tasks(draft, rerun);
  hl_rows_apply(state, difference, FALSE);
  if (!hl_state_settle(state, error))
    return NULL;
  hl_effects_record(draft, before);
  return hl_game_commit(draft, error);
}
