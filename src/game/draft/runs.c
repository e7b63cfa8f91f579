/* One run of an action within an entry: the ruling, who may see it, its record and its effect. */
#include <glib/gi18n.h>

#include "game/draft/tasks.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"
#include "game/state/watch.h"

typedef struct {
  HlDraft *draft;
  const HlRunRequest *request;
  HlRuling *ruling;
  HlWatch *watch;
  const char *secret;
  guint known_throws; /* that earlier entries have journalled */
} Run;

HlDice *
hl_roller_make_dice(const HlRoller *roller, gboolean may_roll, GError **error)
{
  g_autoptr(HlDice) dice = hl_dice_new();

  if (roller->typed != NULL && *roller->typed != '\0' && !hl_dice_add(dice, roller->typed, error))
    return NULL;
  if (may_roll && roller->seeded)
    hl_dice_use_seed(dice, roller->seed);
  else if (may_roll)
    hl_dice_use_generator(dice);
  return g_steal_pointer(&dice);
}

const HlProcedure *
hl_state_find_action(const HlState *state, const char *id)
{
  const HlProcedure *action = id != NULL ? hl_declaration_find(state->ruleset->actions, id) : NULL;

  return action != NULL || id == NULL ? action
                                      : hl_declaration_find(state->ruleset->procedures, id);
}

gboolean
hl_state_parse_arguments(HlState *state, HlArguments *arguments, const HlFields *values,
                         GError **error)
{
  for (guint i = 0; values != NULL && i < values->length; i++) {
    if (!hl_arguments_parse(arguments, &state->context, values->items[i].name,
                            values->items[i].text, error))
      return FALSE;
  }
  return TRUE;
}

/* An action that does not say whose secret it is keeps those of the rows that it is given. */
static const char *
find_secret(HlState *state, const HlArguments *arguments, const HlRuling *ruling, HlWatch *watch)
{
  const char *secret = g_intern_string(ruling->secret_to);
  g_auto(GStrv) ids = hl_arguments_list(arguments);

  if (secret != NULL || (ruling->procedure->secret_to != NULL && ruling->error == NULL))
    return secret;
  for (guint i = 0; ids[i] != NULL; i++)
    secret = hl_secret_combine(
        secret, hl_state_get_value_secret(state, *hl_arguments_get(arguments, ids[i])));
  return hl_watch_judge_text(watch, ruling->title, secret);
}

/* The working shows what was read and what is written. */
static const char *
find_working_secret(HlState *state, const HlRuling *ruling, HlWatch *watch)
{
  const char *secret = hl_watch_get_secret(watch);

  for (guint i = 0; i < ruling->writes->len; i++) {
    const HlWrite *write = &g_array_index(ruling->writes, HlWrite, i);
    HlRow *row = hl_state_get_row(state, write->row);

    if (row != NULL)
      secret = hl_secret_combine(secret, hl_state_get_cell_secret(state, row, write->column));
  }
  return secret;
}

static void
hide_lines(HlState *state, HlWatch *watch, GPtrArray *lines, const char *known)
{
  for (guint i = lines->len; i-- > 0 && !g_str_equal(state->seat, HL_SEAT_REFEREE);) {
    HlLine *line = lines->pdata[i];

    if (hl_state_shows(state, hl_watch_judge_text(watch, line->text, known)))
      continue;
    g_free(line->text);
    line->text = g_strdup(HL_HIDDEN_TEXT);
  }
}

static void
hide_secrets(HlState *state, HlRuling *ruling, HlWatch *watch, const char *secret)
{
  hide_lines(state, watch, ruling->lines,
             hl_secret_combine(secret, find_working_secret(state, ruling, watch)));
  hide_lines(state, watch, ruling->warnings, secret);
  hide_lines(state, watch, ruling->notes, secret);
  if (ruling->error != NULL &&
      !hl_state_shows(state, hl_watch_judge_text(watch, ruling->error->message, NULL))) {
    g_free(ruling->error->message);
    ruling->error->message = g_strdup(_("It cannot be done, for a reason that is secret"));
  }
}

static void
refuse_as_secret(HlRuling *ruling)
{
  g_clear_error(&ruling->error);
  hl_fail(&ruling->error, HL_ERROR_BAD_INPUT, _("%s: this is another seat’s secret"),
          ruling->procedure->label.name);
  ruling->need.kind = HL_NEED_NOTHING;
  g_array_set_size(ruling->outputs, 0);
  g_array_set_size(ruling->writes, 0);
  g_ptr_array_set_size(ruling->lines, 0);
  g_ptr_array_set_size(ruling->warnings, 0);
  g_ptr_array_set_size(ruling->notes, 0);
  g_free(ruling->title);
  ruling->title = g_strdup(ruling->procedure->label.name);
}

HlRuling *
hl_state_try(HlState *state, const HlArguments *arguments, HlDice *dice)
{
  g_autoptr(HlWatch) watch = hl_watch_start(state);
  HlRuling *ruling = hl_ruling_run(arguments, &state->context, dice);

  hl_watch_stop(watch);

  const char *secret = find_secret(state, arguments, ruling, watch);
  if (hl_state_shows(state, secret))
    hide_secrets(state, ruling, watch, secret);
  else
    refuse_as_secret(ruling);
  return ruling;
}

static gboolean
fail_with_warnings(const GPtrArray *warnings, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < warnings->len; i++) {
    const HlLine *line = warnings->pdata[i];

    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line->text);
    if (line->rule != NULL)
      g_string_append_printf(text, " (%s)", line->rule);
  }
  return hl_fail(error, HL_ERROR_WARNING, "%s", text->str);
}

static gboolean
has_program_rolled(const HlRuling *ruling)
{
  for (guint i = 0; i < ruling->rolls->len; i++) {
    if (!((const HlRoll *)ruling->rolls->pdata[i])->given)
      return TRUE;
  }
  return FALSE;
}

/* A warning that only the program's dice bring on cannot refuse the run: that would hide a roll. */
static gboolean
heed_warnings(const Run *self, GError **error)
{
  HlState *state = self->draft->state;

  if (self->request->overrule || self->ruling->warnings->len == 0)
    return TRUE;
  if (!has_program_rolled(self->ruling)) {
    hide_secrets(state, self->ruling, self->watch, self->secret);
    return fail_with_warnings(self->ruling->warnings, error);
  }

  g_autoptr(HlDice) none = hl_dice_new();
  g_autoptr(HlRuling) before_dice = hl_state_try(state, self->request->arguments, none);

  return before_dice->warnings->len == 0 || fail_with_warnings(before_dice->warnings, error);
}

static gboolean
may_wait(const HlRuling *ruling, HlRunMode mode)
{
  HlNeedKind need = ruling->need.kind;

  return mode == HL_RUN_FOR_RULES || need == HL_NEED_CELL || need == HL_NEED_ANSWER ||
         (mode == HL_RUN_AGAIN && need != HL_NEED_NOTHING);
}

static gboolean
check_allowed(const Run *self, GError **error)
{
  HlState *state = self->draft->state;
  HlRuling *ruling = self->ruling;
  HlRunMode mode = self->request->mode;

  if (mode == HL_RUN_FOR_PLAYER && !hl_state_shows(state, self->secret))
    refuse_as_secret(ruling);
  if (ruling->error != NULL && !may_wait(ruling, mode)) {
    hide_secrets(state, ruling, self->watch, self->secret);
    g_propagate_error(error, g_steal_pointer(&ruling->error));
    return FALSE;
  }
  return mode != HL_RUN_FOR_PLAYER || heed_warnings(self, error);
}

static const char *
find_row_side(HlState *state, HlValue value, guint depth)
{
  HlRow *row = value.kind == HL_VALUE_ROW ? hl_state_get_row(state, value.integer) : NULL;

  if (value.kind == HL_VALUE_LIST && value.list->length > 0)
    return find_row_side(state, value.list->items[0], depth);
  if (value.kind == HL_VALUE_TEXT && hl_type_find_choice(state->ruleset->sides, value.text) >= 0)
    return g_intern_string(value.text);
  if (row == NULL || depth == 0)
    return NULL;

  const HlColumn *column = hl_state_find_column(state, row->log, "side");
  if (column == NULL && (column = row->log->key) == NULL)
    return NULL;

  g_auto(HlValue) owner = hl_state_get(state, row, column);
  return find_row_side(state, owner, depth - 1);
}

/* Whose luck the dice are. */
static const char *
find_side(const Run *self)
{
  HlState *state = self->draft->state;
  const HlPhase *phase = hl_state_get_phase(state);
  const char *side = NULL;

  if (self->secret != NULL && !g_str_equal(self->secret, HL_SEAT_REFEREE))
    return self->secret;
  for (guint i = 0; i < self->ruling->inputs->len && side == NULL; i++)
    side = find_row_side(state, g_array_index(self->ruling->inputs, HlValue, i), 3);
  if (side == NULL && self->request->mode == HL_RUN_FOR_PLAYER)
    side = self->draft->entry->actor;
  return side != NULL || phase == NULL ? side : phase->side;
}

static void
record_inputs(const Run *self)
{
  const HlRunRequest *request = self->request;
  HlState *state = self->draft->state;
  g_auto(GStrv) ids = hl_arguments_list(request->arguments);

  for (guint i = 0; ids[i] != NULL; i++) {
    HlValue value = *hl_arguments_get(request->arguments, ids[i]);
    g_autofree char *stored = request->resumes ? hl_state_encode(state, value) : NULL;

    if (stored == NULL || g_strcmp0(stored, hl_tasks_get_argument(state, request->task, ids[i])))
      hl_draft_add_input(self->draft, ids[i], value, self->secret);
  }
}

static void
record_dice(const Run *self)
{
  g_autoptr(GString) dice = g_string_new(NULL);

  for (guint i = self->known_throws; i < self->ruling->rolls->len; i++) {
    const HlRoll *roll = self->ruling->rolls->pdata[i];
    g_autofree char *faces = hl_roll_format(roll);
    g_autofree char *described = hl_throw_format(roll);

    g_string_append_printf(dice, "%s%s", dice->len > 0 && *faces != '\0' ? "," : "", faces);
    hl_draft_add_to_run(self->draft, HL_DETAIL_THROW, roll->chance.name, described, self->secret);
  }
  if (dice->len == 0)
    return;
  hl_draft_add_to_run(self->draft, HL_DETAIL_DICE, NULL, dice->str, self->secret);
  hl_draft_add_to_run(self->draft, HL_DETAIL_SIDE, NULL, find_side(self), self->secret);
}

static void
record_lines(const Run *self, const char *kind, const GPtrArray *lines, const char *secret)
{
  for (guint i = 0; i < lines->len; i++) {
    const HlLine *line = lines->pdata[i];
    g_autofree char *tabs = g_strnfill(line->depth, '\t');
    g_autofree char *text = g_strconcat(tabs, line->text, NULL);

    hl_draft_add_to_run(self->draft, kind, line->rule, text,
                        hl_watch_judge_text(self->watch, line->text, secret));
  }
}

static void
record_results(const Run *self)
{
  HlDraft *draft = self->draft;
  const HlRuling *ruling = self->ruling;
  const char *working =
      hl_secret_combine(self->secret, find_working_secret(draft->state, ruling, self->watch));

  for (guint i = 0; i < ruling->outputs->len; i++) {
    const HlOutput *output = ruling->procedure->outputs->pdata[i];
    g_autofree char *text = hl_value_describe(g_array_index(ruling->outputs, HlValue, i),
                                              output->type, hl_state_get_naming(draft->state));

    hl_draft_add_to_run(draft, HL_DETAIL_OUTPUT, output->label.name, text, self->secret);
  }
  for (guint i = 0; i < ruling->cells->len; i++) {
    const HlCellUse *use = ruling->cells->pdata[i];

    hl_draft_add_to_run(draft, HL_DETAIL_CELL, use->chart->label.id, use->address, working);
  }
  record_lines(self, HL_DETAIL_LINE, ruling->lines, working);
  record_lines(self, HL_DETAIL_WARNING, ruling->warnings, self->secret);
  record_lines(self, HL_DETAIL_NOTE, ruling->notes, self->secret);
  if (ruling->overridden || (ruling->warnings->len > 0 && self->request->task == NULL))
    hl_draft_add(draft, HL_DETAIL_OVERRULED, NULL, NULL, self->secret);
}

/* Transfer full. */
static char *
make_title(const Run *self)
{
  const HlProcedure *action = self->ruling->procedure;
  const HlInput *input = action->each_input;

  if (input == NULL && action->inputs->len > 0 &&
      ((const HlInput *)action->inputs->pdata[0])->type->kind == HL_TYPE_ROW)
    input = action->inputs->pdata[0];

  const HlValue *subject =
      input != NULL ? hl_arguments_get(self->request->arguments, input->label.id) : NULL;
  /* A run that has stopped short has blanks where its title names the results. */
  const char *title = self->ruling->error == NULL ? self->ruling->title : action->label.name;

  if (subject == NULL || !g_str_equal(title, action->label.name))
    return g_strdup(title);

  g_autofree char *name =
      hl_value_describe(*subject, input->type, hl_state_get_naming(self->draft->state));
  return g_strdup_printf("%s: %s", action->label.name, name);
}

static void
wait_as_task(const Run *self, const char *title)
{
  HlDraft *draft = self->draft;
  const GError *cause = self->ruling->error;
  const HlNeed *need = &self->ruling->need;
  g_autofree char *why = need->kind == HL_NEED_DICE
                             ? g_strdup_printf(_("to be rolled: %s"), need->chance.name)
                             : g_strdup(cause != NULL ? cause->message : "");
  g_autofree char *task =
      self->request->task != NULL
          ? g_strdup(self->request->task)
          : g_strdup_printf("%" G_GINT64_FORMAT "/%u", draft->entry->id, draft->n_runs);

  hl_tasks_save(draft, task, self->request, self->ruling, title, self->secret);
  hl_draft_add_to_run(draft, HL_DETAIL_WAITS, task, why, self->secret);
}

/* A trigger that does nothing leaves no trace. */
static gboolean
is_idle(const Run *self)
{
  const HlRuling *ruling = self->ruling;

  return self->request->task != NULL && !self->request->resumes && !self->request->defer &&
         ruling->error == NULL && ruling->writes->len == 0 && ruling->rolls->len == 0 &&
         ruling->notes->len == 0 && ruling->warnings->len == 0;
}

static gboolean
carry_out(Run *self, const char *title, GError **error)
{
  HlDraft *draft = self->draft;
  const HlRunRequest *request = self->request;
  HlRuling *ruling = self->ruling;
  g_autoptr(GError) cause = NULL;

  record_inputs(self);
  record_dice(self);
  record_results(self);
  if (request->task != NULL)
    hl_draft_add_to_run(draft, request->resumes ? HL_DETAIL_RESUMES : HL_DETAIL_TRIGGER, NULL,
                        request->task, self->secret);
  else
    hl_tasks_settle(draft->state, request->arguments);
  hide_secrets(draft->state, ruling, self->watch, self->secret);

  if (ruling->error == NULL && !request->defer && !hl_state_write(draft->state, ruling, &cause)) {
    if (request->mode != HL_RUN_FOR_RULES) {
      g_propagate_error(error, g_steal_pointer(&cause));
      return FALSE;
    }
    ruling->error = g_steal_pointer(&cause);
  }
  if (ruling->error != NULL || request->defer)
    wait_as_task(self, title);
  else if (request->resumes)
    hl_rows_erase(draft->state, HL_LOG_TASKS, request->task);
  return TRUE;
}

gboolean
hl_draft_run(HlDraft *self, const HlRunRequest *request, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlWatch) watch = hl_watch_start(state);
  g_autoptr(HlRuling) ruling = hl_ruling_run(request->arguments, &state->context, request->dice);
  Run run = {self, request, ruling, watch};

  hl_watch_stop(watch);
  if (is_idle(&run))
    return TRUE;
  run.secret =
      hl_secret_combine(request->secret, find_secret(state, request->arguments, ruling, watch));
  if (request->resumes)
    run.known_throws = (guint)hl_stored_int(hl_tasks_get(state, request->task, "throws"));
  if (!check_allowed(&run, error))
    return FALSE;

  g_autofree char *title = make_title(&run);
  hl_draft_begin_run(self, HL_DETAIL_ACTION, ruling->procedure->label.id, title, run.secret,
                     ruling);
  ruling = NULL;
  return carry_out(&run, title, error);
}
