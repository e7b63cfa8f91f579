#include "game/draft/turns.h"

#include <glib/gi18n.h>

#include "game/draft/tasks.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

typedef struct {
  HlDraft *draft;
  HlState *state;
  const HlJourney *journey;
  gboolean has_crossed; /* into the turn where it will stop */
  GError **error;
} Travel;

static gboolean
holds(HlState *state, const HlFormula *condition)
{
  gboolean truth = FALSE;

  /* A condition that cannot be worked out must not make the players miss a step. */
  return !hl_formula_test(condition, &state->context, HL_BLANK, &truth, NULL) || truth;
}

gboolean
hl_phase_applies(HlState *state, const HlPhase *phase)
{
  return holds(state, phase->when);
}

static gboolean
has_checklist(HlState *state, const HlPhase *phase)
{
  for (guint i = 0; i < phase->checklist->len; i++) {
    if (holds(state, ((const HlNotice *)phase->checklist->pdata[i])->when))
      return TRUE;
  }
  return FALSE;
}

static gboolean
turn_has_checklist(HlState *state)
{
  for (guint i = 0; i < state->ruleset->phases->len; i++) {
    const HlPhase *phase = state->ruleset->phases->pdata[i];

    if (hl_phase_applies(state, phase) && has_checklist(state, phase))
      return TRUE;
  }
  return FALSE;
}

static const HlPhase *
find_next_phase(HlState *state)
{
  const HlPhase *present = hl_state_get_phase(state);

  for (guint i = present != NULL ? present->index + 1 : 0; i < state->ruleset->phases->len; i++) {
    if (hl_phase_applies(state, state->ruleset->phases->pdata[i]))
      return state->ruleset->phases->pdata[i];
  }
  return NULL;
}

char *
hl_turns_describe_position(HlState *state)
{
  const HlPhase *phase = hl_state_get_phase(state);
  g_autofree char *turn = hl_calendar_describe(state->ruleset->calendar, state->turn);

  return phase != NULL ? g_strdup_printf("%s, %s", turn, phase->label.name) : g_strdup(turn);
}

/* Triggers */

static gboolean
run_again(Travel *self, HlRunRequest request, const HlRecordedRun *first)
{
  g_autoptr(HlArguments) arguments = hl_arguments_copy(request.arguments);
  g_autoptr(HlDice) dice =
      hl_roller_make_dice(&(HlRoller){first != NULL ? first->dice : NULL}, FALSE, self->error);

  for (guint i = 0; first != NULL && first->values != NULL && i < first->values->length; i++) {
    const HlNamedText *given = &first->values->items[i];

    if (hl_arguments_get_type(arguments, given->name) != NULL &&
        !hl_arguments_parse(arguments, &self->state->context, given->name, given->text,
                            self->error))
      return FALSE;
  }
  request.arguments = arguments;
  request.dice = dice;
  request.defer = first != NULL && first->waited;
  return dice != NULL && hl_draft_run(self->draft, &request, self->error);
}

/* `cause` tells it from the other runs of this turn, even when history is rerun. */
static gboolean
run_trigger(Travel *self, const HlArguments *arguments, const char *cause, const char *secret)
{
  const HlJourney *journey = self->journey;
  g_autofree char *subject = hl_tasks_format_subject(self->state, arguments);
  g_autofree char *task =
      g_strdup_printf("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "/%s/%s", self->draft->entry->id,
                      self->state->turn, cause, subject);
  HlRunRequest request = {arguments, journey->table, .mode = HL_RUN_FOR_RULES, .task = task,
                          .secret = g_intern_string(secret)};

  if (journey->recorded != NULL)
    return run_again(self, request, g_hash_table_lookup(journey->recorded, task));
  if (journey->automatic != NULL && hl_arguments_get_procedure(arguments)->automatic)
    request.dice = journey->automatic;
  return hl_draft_run(self->draft, &request, self->error);
}

/* What cannot be worked out is left to the players, as a task that lacks its subject. */
static gboolean
run_action(Travel *self, const HlProcedure *action)
{
  HlState *state = self->state;
  g_autoptr(HlArguments) arguments = hl_arguments_new(action);
  g_auto(HlValue) items = HL_BLANK;

  if ((action->log != NULL && !hl_state_keeps_log(state, action->log)) ||
      !holds(state, action->when))
    return TRUE;
  if (action->each == NULL ||
      !hl_formula_evaluate(action->each, &state->context, HL_BLANK, &items, NULL))
    return run_trigger(self, arguments, action->label.id, NULL);
  for (guint i = 0; items.kind == HL_VALUE_LIST && i < items.list->length; i++) {
    HlValue item = items.list->items[i];

    if (item.kind == HL_VALUE_ROW && hl_state_get_row(state, item.integer) == NULL)
      continue;
    hl_arguments_set(arguments, action->each_input->label.id, item);
    if (!run_trigger(self, arguments, action->label.id, NULL))
      return FALSE;
  }
  return TRUE;
}

/* Events */

static gboolean
is_event_due(HlState *state, const HlScenarioEvent *event, gboolean *is_due, GError **error)
{
  gint64 turn = state->turn;
  const HlFormula *when = NULL;

  *is_due = FALSE;
  if (event->turn != NULL &&
      !hl_edition_parse_turn(state->edition, event->turn, event->source, &turn, error))
    return FALSE;
  if (turn > state->turn || hl_cells_get(state->cells, HL_LOG_EVENTS, event->id, "turn") != NULL)
    return TRUE;
  /* One that was dated before the players joined has happened on their table. */
  if (event->when == NULL && turn < state->turn)
    return TRUE;
  if (event->when != NULL && (when = hl_edition_compile(state->edition, event->when, HL_TYPE_BOOL,
                                                        event->source, error)) == NULL)
    return FALSE;
  hl_formula_test(when, &state->context, HL_BLANK, is_due, NULL);
  return TRUE;
}

static gboolean
run_event(Travel *self, const HlScenarioEvent *event)
{
  HlState *state = self->state;
  const HlProcedure *action =
      event->action != NULL ? hl_declaration_find(state->ruleset->actions, event->action) : NULL;

  hl_state_put(state, HL_LOG_EVENTS, event->id, HL_CELL_SECRET, event->side);
  hl_state_put(state, HL_LOG_EVENTS, event->id, "turn", HL_DIGITS(state->turn));
  hl_draft_notify(self->draft, event->side, "%s", event->name != NULL ? event->name : event->id);
  if (action == NULL)
    return TRUE;

  g_autoptr(HlArguments) arguments = hl_arguments_new(action);
  g_autofree char *cause = g_strconcat("@", event->id, NULL);

  /* A value that no longer fits, such as a ship that has been sunk, is left to the players. */
  for (guint i = 0; i < event->values.length; i++)
    hl_arguments_parse(arguments, &state->context, event->values.items[i].name,
                       event->values.items[i].text, NULL);
  return run_trigger(self, arguments, cause, event->side);
}

static gboolean
run_events(Travel *self)
{
  const GPtrArray *events = self->state->edition->setup->scenario->events;

  for (guint i = 0; i < events->len; i++) {
    gboolean is_due = FALSE;

    if (!is_event_due(self->state, events->pdata[i], &is_due, self->error) ||
        (is_due && !run_event(self, events->pdata[i])))
      return FALSE;
  }
  return TRUE;
}

/* Moving on */

static void
end_reveals(HlState *state)
{
  g_auto(GStrv) logs = hl_cells_list_rows(state->cells, HL_LOG_REVEALS);

  for (guint i = 0; logs[i] != NULL; i++) {
    if (!g_str_equal(logs[i], HL_ROW_ENTRIES))
      hl_rows_erase(state, HL_LOG_REVEALS, logs[i]);
  }
}

static gboolean
cross_to_next_turn(Travel *self)
{
  HlState *state = self->state;

  if (state->turn + 1 >= hl_calendar_count_turns(state->ruleset->calendar))
    return hl_fail(self->error, HL_ERROR_BAD_INPUT, _("The calendar ends with this turn"));
  self->has_crossed = TRUE;
  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "turn", HL_DIGITS(state->turn + 1));
  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "phase", NULL);
  hl_rows_erase_log(state, HL_LOG_TICKS);
  end_reveals(state);
  return hl_opening_move_units(self->draft, self->error) && run_events(self);
}

static gboolean
has_new_task(const HlDraft *draft, guint first_detail)
{
  for (guint i = first_detail; i < draft->entry->details->len; i++) {
    if (g_str_equal(g_array_index(draft->entry->details, HlEntryDetail, i).kind, HL_DETAIL_WAITS))
      return TRUE;
  }
  return FALSE;
}

static gboolean
enter_phase(Travel *self, const HlPhase *phase, gboolean *is_stop)
{
  HlState *state = self->state;
  guint first_detail = self->draft->entry->details->len;

  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "phase", phase->label.id);
  hl_rows_erase_log(state, HL_LOG_TICKS);
  *is_stop = hl_rows_refresh(state, phase);
  for (guint i = 0; i < state->ruleset->actions->len; i++) {
    const HlProcedure *action = state->ruleset->actions->pdata[i];

    if (action->phase == phase && !run_action(self, action))
      return FALSE;
  }
  *is_stop |= has_checklist(state, phase) || !turn_has_checklist(state) ||
              (self->journey->stride == HL_STRIDE_PHASE && has_new_task(self->draft, first_detail));
  return TRUE;
}

/* `next` is the phase that would be entered now; NULL at the end of the turn. */
static gboolean
has_arrived(const Travel *self, const HlPhase *next)
{
  const HlJourney *journey = self->journey;
  gint64 turn = self->state->turn;

  if (journey->stride != HL_STRIDE_TO)
    return next == NULL && (self->has_crossed || turn == journey->turn);
  return turn > journey->turn ||
         (turn == journey->turn &&
          (next == NULL || journey->phase == NULL || next->index > journey->phase->index));
}

static gboolean
travel(Travel *self)
{
  HlStride stride = self->journey->stride;

  for (;;) {
    const HlPhase *next = find_next_phase(self->state);
    gboolean is_stop = FALSE;

    if (has_arrived(self, next))
      return TRUE;
    if (next != NULL ? !enter_phase(self, next, &is_stop) : !cross_to_next_turn(self))
      return FALSE;
    if (is_stop && stride != HL_STRIDE_TO && (self->has_crossed || stride == HL_STRIDE_PHASE))
      return TRUE;
  }
}

/* The rules see everything, whoever is at the keyboard. */
static gboolean
travel_as_referee(Travel *self, gboolean is_starting)
{
  const char *seat = self->state->seat;

  self->state->seat = g_intern_static_string(HL_SEAT_REFEREE);

  gboolean arrived = (!is_starting || run_events(self)) && travel(self);

  self->state->seat = seat;
  return arrived;
}

gboolean
hl_turns_travel(HlDraft *draft, const HlJourney *journey, GError **error)
{
  return travel_as_referee(&(Travel){draft, draft->state, journey, FALSE, error}, FALSE);
}

gboolean
hl_turns_begin(HlDraft *draft, const HlJourney *journey, GError **error)
{
  return travel_as_referee(&(Travel){draft, draft->state, journey, TRUE, error}, TRUE);
}
