/* The checklist, the due list and the warnings. */
#include <glib/gi18n.h>

#include "game/draft/places.h"
#include "game/draft/tasks.h"
#include "game/draft/turns.h"
#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"
#include "scenario/areas.h"

#define UNITS_NAMED 3

typedef struct {
  HlGame *game;
  HlState *state;
  GPtrArray *due; /* NULL when only warnings are wanted */
  GPtrArray *warnings;
  GHashTable *charts; /* an HlChart -> its HlItem */
  GHashTable *faults; /* the formulas whose failure has been listed */
} Survey;

static void
free_item(gpointer data)
{
  HlItem *self = data;

  g_free(self->text);
  g_free(self->task);
  g_free(self->address);
  g_free(self);
}

char *
hl_item_describe(const HlItem *self, HlGame *game)
{
  GString *text = g_string_new(self->text);
  g_autofree char *turn = hl_game_describe_turn(game, self->turn);

  if (self->kind == HL_ITEM_TASK && self->count > 1)
    g_string_append_printf(text, " × %u", self->count);
  if (self->turn != game->state->turn)
    g_string_append_printf(
        text, self->turn < game->state->turn ? _(" (overdue since %s)") : _(" (on %s)"), turn);
  return g_string_free(text, FALSE);
}

static GPtrArray *
items_new(void)
{
  return g_ptr_array_new_with_free_func(free_item);
}

/* Takes the text. */
static HlItem *
add_item(GPtrArray *items, const HlItem *item)
{
  HlItem *copy = g_memdup2(item, sizeof *item);

  g_ptr_array_add(items, copy);
  return copy;
}

static void
want_chart(Survey *self, const HlChart *chart, const char *address)
{
  HlItem *item = g_hash_table_lookup(self->charts, chart);

  if (self->due == NULL)
    return;
  if (item == NULL) {
    item = add_item(self->due,
                    &(HlItem){HL_ITEM_CHART, .rule = chart->label.rule, .turn = self->state->turn,
                              .chart = chart, .address = g_strdup(address)});
    g_hash_table_insert(self->charts, (gpointer)chart, item);
  }
  item->count++;
  g_free(item->text);
  item->text =
      g_strdup_printf(ngettext("Fill in the chart “%s”: %u item waits for it",
                               "Fill in the chart “%s”: %u items wait for it", item->count),
                      chart->label.name, item->count);
}

static void
add_warning(Survey *self, const HlRow *row, const char *rule, const char *secret, char *text)
{
  add_item(self->warnings,
           &(HlItem){HL_ITEM_WARNING, text, rule, self->state->turn, row->log, row->id, secret});
}

/* An empty chart is one item, and a faulty formula one warning, however many rows meet it. */
static void
note_failure(Survey *self, const HlRow *row, gconstpointer culprit, const GError *error)
{
  HlChartNeed need = hl_need_from_error(error);

  if (need.chart != NULL) {
    want_chart(self, need.chart, need.address);
  } else if (g_hash_table_add(self->faults, (gpointer)culprit)) {
    g_autofree char *name = hl_state_name_row(self->state, row->id);

    add_warning(self, row, NULL, NULL,
                g_strdup_printf("%s, %s: %s", row->log->label.name, name, error->message));
  }
}

/* FALSE if it fails or the seat may not see it. */
static gboolean
evaluate(Survey *self, const HlFormula *formula, const HlRow *row, HlValue *value,
         const char **secret)
{
  g_autoptr(GError) error = NULL;
  gboolean done =
      hl_state_evaluate(self->state, formula, row != NULL ? row->id : 0, value, secret, &error);

  if (!hl_state_shows(self->state, *secret))
    return FALSE;
  if (!done && row != NULL)
    note_failure(self, row, formula, error);
  return done;
}

/* Fills in the item's text, rule, turn and secret if the notice stands. */
static gboolean
read_notice(Survey *self, const HlNotice *notice, const HlRow *row, HlItem *item)
{
  const HlCalendar *calendar = self->state->ruleset->calendar;
  g_auto(HlValue) when = HL_BLANK;
  g_auto(HlValue) on = hl_value_turn(self->state->turn);
  g_auto(HlValue) text = HL_BLANK;

  if (notice->when != NULL &&
      !(evaluate(self, notice->when, row, &when, &item->secret) && hl_value_is_true(when)))
    return FALSE;
  if (notice->on != NULL &&
      (!evaluate(self, notice->on, row, &on, &item->secret) || hl_value_is_blank(on) ||
       (on.integer > self->state->turn &&
        (notice->lead == 0 || hl_calendar_later(calendar, self->state->turn, notice->lead,
                                                calendar->n_units - 1) < on.integer))))
    return FALSE;
  if (!evaluate(self, notice->text, row, &text, &item->secret) || text.kind != HL_VALUE_TEXT)
    return FALSE;
  item->text = g_strdup(text.text);
  item->rule = notice->rule;
  item->turn = on.integer;
  return TRUE;
}

static void
survey_notices(Survey *self, const GPtrArray *notices, const HlRow *row, HlItemKind kind)
{
  for (guint i = 0; i < notices->len; i++) {
    HlItem item = {kind, .log = row->log, .row = row->id};

    if (read_notice(self, notices->pdata[i], row, &item))
      add_item(kind == HL_ITEM_WARNING ? self->warnings : self->due, &item);
  }
}

static void
survey_cell(Survey *self, HlRow *row, const HlColumn *column, GString *missing)
{
  HlState *state = self->state;
  gboolean is_absent = column->kind != HL_COLUMN_COMPUTED &&
                       (column->required || column->kind == HL_COLUMN_HELD) &&
                       hl_state_get_stored(state, row, column->label.id, NULL) == NULL;

  if (!is_absent && (column->kind == HL_COLUMN_STORED || !hl_rows_is_stale(state, row, column)))
    return;

  const char *secret = hl_state_get_cell_secret(state, row, column);
  g_autoptr(GError) error = NULL;
  g_auto(HlValue) value = HL_BLANK;

  if (!hl_state_shows(state, secret))
    return;
  if (!is_absent) {
    g_autofree char *name = hl_state_name_row(state, row->id);

    add_warning(self, row, column->label.rule, secret,
                g_strdup_printf(_("%s: “%s” was typed in, and what it rests on has changed since"),
                                name, column->label.name));
  } else if (column->required) {
    g_string_append_printf(missing, "%s%s", missing->len > 0 ? ", " : "", column->label.name);
  } else if (!hl_state_read(state, row, column, &value, &error)) {
    note_failure(self, row, column, error);
  }
}

static void
survey_row(Survey *self, HlRow *row)
{
  g_autoptr(GString) missing = g_string_new(NULL);
  guint n_faults = self->warnings->len;

  for (guint i = 0; i < row->log->columns->len; i++)
    survey_cell(self, row, row->log->columns->pdata[i], missing);
  if (missing->len > 0) {
    g_autofree char *name = hl_state_name_row(self->state, row->id);

    /* Formulas fail for want of these, which would only say the same less well. */
    g_ptr_array_set_size(self->warnings, (int)n_faults);
    add_warning(self, row, NULL, NULL,
                g_strdup_printf(_("%s, %s: fill in %s"), row->log->label.name, name, missing->str));
    return;
  }
  survey_notices(self, row->log->warnings, row, HL_ITEM_WARNING);
  if (self->due != NULL)
    survey_notices(self, row->log->dues, row, HL_ITEM_DATE);
}

static void
survey_logs(Survey *self)
{
  HlState *state = self->state;

  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const GArray *ids = state->logs[i].ids;

    if (!hl_state_keeps_log(state, state->ruleset->logs->pdata[i]))
      continue;
    for (guint j = 0; j < ids->len; j++) {
      HlRow *row = hl_state_get_shown_row(state, g_array_index(ids, gint64, j));

      if (row != NULL)
        survey_row(self, row);
    }
  }
}

/* A trigger that waits for a chart is part of the chart's item, and one that has fallen due again
 * is part of its first. */
static void
survey_task(Survey *self, HlTask *task, GHashTable *listed)
{
  HlState *state = self->state;
  const HlProcedure *action = hl_arguments_get_procedure(task->arguments);
  const char *subject = hl_tasks_get(state, task->id, "subject");
  const char *chart_id = hl_tasks_get(state, task->id, "chart");
  const HlChart *chart =
      chart_id != NULL ? hl_declaration_find(state->ruleset->charts, chart_id) : NULL;

  if (subject != NULL && action->log != NULL && !hl_state_keeps_log(state, action->log))
    return;
  if (subject != NULL && chart != NULL) {
    want_chart(self, chart, hl_tasks_get(state, task->id, "address"));
    return;
  }

  char *key = g_strjoin("/", action->label.id, subject != NULL ? subject : task->id, NULL);
  HlItem *item = g_hash_table_lookup(listed, key);

  if (item == NULL)
    item = add_item(self->due, &(HlItem){HL_ITEM_TASK, g_strdup(task->title), action->label.rule,
                                         task->turn, action->log, .task = g_strdup(task->id),
                                         .entry = task->entry, .action = action, .chart = chart});
  item->count++;
  g_hash_table_replace(listed, key, item);
}

static void
survey_tasks(Survey *self)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < tasks->len; i++)
    survey_task(self, tasks->pdata[i], listed);
}

static void
survey_arrivals(Survey *self)
{
  g_autoptr(GArray) arrivals = hl_game_list_arrivals(self->game);

  for (guint i = 0; i < arrivals->len; i++) {
    const HlArrival *arrival = &g_array_index(arrivals, HlArrival, i);
    const char *name = hl_unit_get_label(arrival->unit);
    const HlRow *row = hl_state_find_unit(self->state, arrival->unit->id);

    if (arrival->turn != self->state->turn)
      break;

    char *text = arrival->withdraws    ? g_strdup_printf(_("%s is withdrawn"), name)
                 : arrival->at != NULL ? g_strdup_printf(_("%s arrives: %s"), name, arrival->at)
                                       : g_strdup_printf(_("%s arrives"), name);
    add_item(self->due, &(HlItem){HL_ITEM_ARRIVAL, text, NULL, arrival->turn,
                                  row != NULL ? row->log : NULL, row != NULL ? row->id : 0});
  }
}

/* The unit's row, if it has entered a zone this turn and has not been moved. */
static HlRow *
find_unplaced_row(HlState *state, const HlService *service, HlNode stand)
{
  HlRow *row =
      service->zone != NULL && MAX(service->arrives, state->edition->first_turn) == state->turn
          ? hl_state_find_unit(state, service->deployment.unit->id)
          : NULL;
  const HlColumn *column = row != NULL ? hl_declaration_find(row->log->columns, HL_UNIT_HEX) : NULL;
  g_auto(HlValue) hex = HL_BLANK;

  return column != NULL && hl_state_shows_row(state, row) &&
                 hl_state_shows(state, hl_state_get_cell_secret(state, row, column)) &&
                 hl_state_read(state, row, column, &hex, NULL) && hex.kind == HL_VALUE_HEX &&
                 hex.integer == stand
             ? row
             : NULL;
}

/* Names the first few of its units. */
static void
add_to_zone(HlItem *item, const HlUnit *unit)
{
  if (item->count++ > UNITS_NAMED)
    return;

  g_autofree char *before = item->text;

  item->text = g_strconcat(before != NULL ? before : "", before != NULL ? ", " : "",
                           item->count > UNITS_NAMED ? "…" : hl_unit_get_label(unit), NULL);
}

static void
word_zone(gpointer key, gpointer value, gpointer unused)
{
  const HlSetupZone *zone = key;
  HlItem *item = value;
  g_autofree char *names = item->text;
  g_autofree char *area = hl_area_describe(zone->near, zone->within, zone->region, zone->hexes);

  item->text = g_strdup_printf(ngettext("Choose a hex in “%s” (%s) for %u unit: %s",
                                        "Choose hexes in “%s” (%s) for %u units: %s", item->count),
                               zone->name, area, item->count, names);
}

static void
survey_zones(Survey *self)
{
  const GArray *services = self->state->edition->services;
  g_autoptr(GArray) stands = hl_places_list_stands(self->state, self->state->turn);
  g_autoptr(GHashTable) items = g_hash_table_new(NULL, NULL);

  for (guint i = 0; stands != NULL && i < services->len; i++) {
    const HlService *service = &g_array_index(services, HlService, i);
    const HlRow *row = find_unplaced_row(self->state, service, g_array_index(stands, HlNode, i));

    if (row == NULL)
      continue;
    if (!g_hash_table_contains(items, service->zone))
      g_hash_table_insert(items, (gpointer)service->zone,
                          add_item(self->due, &(HlItem){HL_ITEM_EVENT, .turn = self->state->turn,
                                                        .log = row->log, .row = row->id}));
    add_to_zone(g_hash_table_lookup(items, service->zone), service->deployment.unit);
  }
  g_hash_table_foreach(items, word_zone, NULL);
}

static void
survey_events(Survey *self)
{
  HlState *state = self->state;
  const GPtrArray *events = state->edition->setup->scenario->events;

  for (guint i = 0; i < events->len; i++) {
    const HlScenarioEvent *event = events->pdata[i];
    const char *turn = hl_cells_get(state->cells, HL_LOG_EVENTS, event->id, "turn");
    const char *name = event->name != NULL ? event->name : event->id;

    /* An action that has nothing more to say is on the list as its task, or is done. */
    if (turn != NULL && hl_stored_int(turn) == state->turn &&
        (event->action == NULL || event->text != NULL) && hl_state_shows(state, event->side))
      add_item(self->due, &(HlItem){HL_ITEM_EVENT,
                                    event->text != NULL ? g_strjoin(": ", name, event->text, NULL)
                                                        : g_strdup(name),
                                    .turn = state->turn, .secret = event->side});
  }
}

static int
compare_items(gconstpointer a, gconstpointer b)
{
  const HlItem *first = *(const HlItem *const *)a;
  const HlItem *second = *(const HlItem *const *)b;

  if (first->turn != second->turn)
    return first->turn < second->turn ? -1 : 1;
  return (int)first->kind - (int)second->kind;
}

static Survey
start_survey(HlGame *game, GPtrArray *due)
{
  return (Survey){game,
                  game->state,
                  due,
                  items_new(),
                  g_hash_table_new(NULL, NULL),
                  g_hash_table_new(NULL, NULL)};
}

/* Gives its warnings. */
static GPtrArray *
end_survey(Survey *self)
{
  g_hash_table_unref(self->charts);
  g_hash_table_unref(self->faults);
  return self->warnings;
}

HlStatus *
hl_game_get_status(HlGame *self)
{
  const HlPhase *phase = hl_state_get_phase(self->state);
  HlStatus *status = g_new0(HlStatus, 1);
  Survey survey = start_survey(self, items_new());

  survey_tasks(&survey);
  survey_logs(&survey);
  survey_arrivals(&survey);
  survey_zones(&survey);
  survey_events(&survey);
  g_ptr_array_sort(survey.due, compare_items);
  status->checklist = phase != NULL ? hl_game_list_steps(self, phase) : items_new();
  status->due = survey.due;
  status->warnings = end_survey(&survey);
  return status;
}

void
hl_status_free(HlStatus *self)
{
  g_ptr_array_unref(self->checklist);
  g_ptr_array_unref(self->due);
  g_ptr_array_unref(self->warnings);
  g_free(self);
}

GPtrArray *
hl_game_list_row_warnings(HlGame *self, gint64 row)
{
  HlRow *shown = hl_state_get_shown_row(self->state, row);
  Survey survey = start_survey(self, NULL);

  if (shown != NULL)
    survey_row(&survey, shown);
  return end_survey(&survey);
}

GPtrArray *
hl_game_list_phases(HlGame *self)
{
  const GPtrArray *all = self->state->ruleset->phases;
  GPtrArray *phases = g_ptr_array_new();

  for (guint i = 0; i < all->len; i++) {
    if (all->pdata[i] == hl_state_get_phase(self->state) ||
        hl_phase_applies(self->state, all->pdata[i]))
      g_ptr_array_add(phases, all->pdata[i]);
  }
  return phases;
}

GPtrArray *
hl_game_list_steps(HlGame *self, const HlPhase *phase)
{
  HlState *state = self->state;
  Survey survey = {self, state};
  GPtrArray *steps = items_new();

  for (guint i = 0; i < phase->checklist->len; i++) {
    HlItem item = {HL_ITEM_STEP, .step = i};

    item.ticked = phase == hl_state_get_phase(state) &&
                  hl_cells_get(state->cells, HL_LOG_TICKS, HL_DIGITS(i), HL_CELL_VALUE) != NULL;
    if (read_notice(&survey, phase->checklist->pdata[i], NULL, &item))
      add_item(steps, &item);
  }
  return steps;
}

gboolean
hl_game_tick(HlGame *self, guint step, gboolean ticked, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  const HlPhase *phase = hl_state_get_phase(self->state);
  g_autoptr(GPtrArray) steps = phase != NULL ? hl_game_list_steps(self, phase) : items_new();

  for (guint i = 0; draft != NULL && i < steps->len; i++) {
    const HlItem *item = steps->pdata[i];

    if (item->step != step)
      continue;
    hl_state_put(self->state, HL_LOG_TICKS, HL_DIGITS(step), HL_CELL_VALUE, ticked ? "true" : NULL);
    hl_draft_set_text(draft, ticked ? _("Ticked: %s") : _("Unticked: %s"), item->text);
    draft->entry->secret = item->secret;
    return hl_game_finish(draft, error);
  }
  return draft != NULL && hl_fail(error, HL_ERROR_BAD_INPUT, _("This phase has no such step"));
}
