#include "game/draft/tasks.h"

#include <glib/gi18n.h>

#include "game/state/rows.h"
#include "game/state/secrets.h"

#define ARGUMENT_PREFIX "="

const char *
hl_tasks_get(const HlState *state, const char *task, const char *field)
{
  return hl_cells_get(state->cells, HL_LOG_TASKS, task, field);
}

const char *
hl_tasks_get_argument(const HlState *state, const char *task, const char *id)
{
  g_autofree char *field = g_strconcat(ARGUMENT_PREFIX, id, NULL);

  return hl_tasks_get(state, task, field);
}

gboolean
hl_tasks_is_shown(const HlState *state, const char *task)
{
  return hl_state_shows(state, hl_tasks_get(state, task, HL_CELL_SECRET));
}

static int
compare_tasks(gconstpointer a, gconstpointer b, gpointer state)
{
  static const char *const fields[] = {"entry", "run"};

  for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
    gint64 first = hl_stored_int(hl_tasks_get(state, *(const char *const *)a, fields[i]));
    gint64 second = hl_stored_int(hl_tasks_get(state, *(const char *const *)b, fields[i]));

    if (first != second)
      return first < second ? -1 : 1;
  }
  return 0;
}

GStrv
hl_tasks_list(const HlState *state)
{
  GStrv tasks = hl_cells_list_rows(state->cells, HL_LOG_TASKS);

  g_qsort_with_data(tasks, (int)g_strv_length(tasks), sizeof *tasks, compare_tasks,
                    (gpointer)state);
  return tasks;
}

HlArguments *
hl_tasks_load_arguments(HlState *state, const char *task)
{
  const HlProcedure *action = hl_state_find_action(state, hl_tasks_get(state, task, "action"));

  if (action == NULL)
    return NULL;

  g_autoptr(HlArguments) arguments = hl_arguments_new(action);
  g_auto(GStrv) fields = hl_cells_list_columns(state->cells, HL_LOG_TASKS, task);

  for (guint i = 0; fields[i] != NULL; i++) {
    const char *id = fields[i] + 1;
    const HlType *type =
        g_str_has_prefix(fields[i], ARGUMENT_PREFIX) ? hl_arguments_get_type(arguments, id) : NULL;
    g_auto(HlValue) value = HL_BLANK;

    if (type == NULL || !hl_state_decode(state, hl_tasks_get(state, task, fields[i]), type, &value))
      continue;
    if (value.kind == HL_VALUE_ROW && hl_state_get_row(state, value.integer) == NULL)
      return NULL;
    hl_arguments_set(arguments, id, value);
  }
  return g_steal_pointer(&arguments);
}

char *
hl_tasks_format_subject(const HlState *state, const HlArguments *arguments)
{
  const HlInput *input = hl_arguments_get_procedure(arguments)->each_input;
  const HlValue *subject = input != NULL ? hl_arguments_get(arguments, input->label.id) : NULL;

  return hl_state_encode(state, subject != NULL ? *subject : HL_BLANK);
}

static void
put(HlState *state, const char *task, const char *field, const char *value)
{
  hl_state_put(state, HL_LOG_TASKS, task, field, value);
}

static void
save_origin(HlDraft *draft, const char *task, const HlRunRequest *request)
{
  HlState *state = draft->state;
  g_autofree char *subject = hl_tasks_format_subject(state, request->arguments);

  put(state, task, "action", hl_arguments_get_procedure(request->arguments)->label.id);
  put(state, task, "entry", HL_DIGITS(draft->entry->id));
  put(state, task, "run", HL_DIGITS(draft->n_runs));
  put(state, task, "turn", HL_DIGITS(state->turn));
  put(state, task, "subject", request->task != NULL ? subject : NULL);
}

void
hl_tasks_save(HlDraft *draft, const char *task, const HlRunRequest *request, const HlRuling *ruling,
              const char *title, const char *secret)
{
  HlState *state = draft->state;
  g_auto(GStrv) ids = hl_arguments_list(request->arguments);
  g_autofree char *used = hl_ruling_format_dice(ruling);
  gboolean has_unused = request->typed != NULL && ruling->need.kind != HL_NEED_DICE &&
                        !hl_dice_check_used_up(request->dice, NULL);
  const char *dice = has_unused ? request->typed : used;
  const HlChart *chart = ruling->need.kind == HL_NEED_CELL ? ruling->need.chart : NULL;

  if (!request->resumes)
    save_origin(draft, task, request);
  put(state, task, HL_CELL_SECRET, secret);
  put(state, task, "title", title);
  put(state, task, "dice", *dice != '\0' ? dice : NULL);
  put(state, task, "throws", ruling->rolls->len > 0 ? HL_DIGITS(ruling->rolls->len) : NULL);
  put(state, task, "chart", chart != NULL ? chart->label.id : NULL);
  put(state, task, "address", chart != NULL ? ruling->need.address : NULL);
  for (guint i = 0; ids[i] != NULL; i++) {
    g_autofree char *field = g_strconcat(ARGUMENT_PREFIX, ids[i], NULL);
    g_autofree char *value = hl_state_encode(state, *hl_arguments_get(request->arguments, ids[i]));

    put(state, task, field, value);
  }
}

void
hl_tasks_settle(HlState *state, const HlArguments *arguments)
{
  const HlProcedure *action = hl_arguments_get_procedure(arguments);

  if (action->phase == NULL)
    return;

  g_auto(GStrv) tasks = hl_tasks_list(state);
  /* By hand, the subject may be left to its default. */
  g_auto(HlValue) value =
      action->each_input != NULL
          ? hl_arguments_get_effective(arguments, &state->context, action->each_input)
          : HL_BLANK;
  g_autofree char *subject = hl_state_encode(state, value);

  for (guint i = 0; tasks[i] != NULL; i++) {
    if (g_strcmp0(hl_tasks_get(state, tasks[i], "action"), action->label.id) == 0 &&
        g_strcmp0(hl_tasks_get(state, tasks[i], "subject"), subject) == 0) {
      hl_rows_erase(state, HL_LOG_TASKS, tasks[i]);
      return;
    }
  }
}

/* Transfer full. */
static char *
join_dice(const char *first, const char *second)
{
  gboolean both = first != NULL && second != NULL && *second != '\0';

  return g_strconcat(first != NULL ? first : "", both ? "," : "", second, NULL);
}

gboolean
hl_tasks_resume(HlDraft *draft, const char *task, const HlFields *values, const HlRoller *roller,
                gboolean may_roll, HlRunMode mode, GError **error)
{
  HlState *state = draft->state;
  g_autoptr(HlArguments) arguments = hl_tasks_load_arguments(state, task);

  if (arguments == NULL) {
    hl_draft_add(draft, HL_DETAIL_DISMISS, NULL, task, hl_tasks_get(state, task, HL_CELL_SECRET));
    hl_rows_erase(state, HL_LOG_TASKS, task);
    return TRUE;
  }

  g_autofree char *typed = join_dice(hl_tasks_get(state, task, "dice"), roller->typed);
  HlRoller own = {typed, roller->seeded, roller->seed + g_str_hash(task)};
  g_autoptr(HlDice) dice = hl_roller_make_dice(&own, may_roll, error);
  HlRunRequest request = {
      arguments,       dice, mode != HL_RUN_AGAIN ? typed : NULL, mode, task, .resumes = TRUE,
      .overrule = TRUE};

  request.secret = g_intern_string(hl_tasks_get(state, task, HL_CELL_SECRET));
  if (dice == NULL || !hl_state_parse_arguments(state, arguments, values, error) ||
      !hl_draft_run(draft, &request, error))
    return FALSE;
  return mode != HL_RUN_FOR_PLAYER || roller->typed == NULL ||
         hl_tasks_get(state, task, "action") != NULL || hl_dice_check_used_up(dice, error);
}

/* Whether a run with the task's own dice would finish, or stop somewhere new. */
static gboolean
can_get_further(HlState *state, const char *task, gboolean may_roll)
{
  g_autoptr(HlArguments) arguments = hl_tasks_load_arguments(state, task);
  g_autoptr(HlDice) dice =
      hl_roller_make_dice(&(HlRoller){hl_tasks_get(state, task, "dice")}, FALSE, NULL);

  if (arguments == NULL || dice == NULL)
    return arguments == NULL;

  g_autoptr(HlRuling) ruling = hl_ruling_run(arguments, &state->context, dice);
  const HlNeed *need = &ruling->need;

  if (ruling->error == NULL || (may_roll && need->kind == HL_NEED_DICE))
    return TRUE;
  if (need->kind != HL_NEED_CELL)
    return hl_tasks_get(state, task, "chart") != NULL;
  return g_strcmp0(need->chart->label.id, hl_tasks_get(state, task, "chart")) != 0 ||
         g_strcmp0(need->address, hl_tasks_get(state, task, "address")) != 0;
}

gboolean
hl_tasks_retry(HlDraft *draft, const HlRoller *roller, GError **error)
{
  HlState *state = draft->state;
  g_auto(GStrv) tasks = hl_tasks_list(state);
  HlRoller untyped =
      roller != NULL ? (HlRoller){NULL, roller->seeded, roller->seed} : (HlRoller){0};

  for (guint i = 0; tasks[i] != NULL; i++) {
    if ((roller != NULL || hl_tasks_get(state, tasks[i], "chart") != NULL) &&
        can_get_further(state, tasks[i], roller != NULL) &&
        !hl_tasks_resume(draft, tasks[i], NULL, &untyped, roller != NULL, HL_RUN_FOR_RULES, error))
      return FALSE;
  }
  return TRUE;
}
