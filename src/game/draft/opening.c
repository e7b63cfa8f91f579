/* The rows that a ruleset and a scenario start a game with, and the units that come and go. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "game/draft/places.h"
#include "game/draft/turns.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"
#include "scenario/areas.h"

/* A row as a document gives it. Rows may name each other in any order, so all are opened before any
 * is filled in. */
typedef struct {
  const HlLog *log;
  HlFields values;
  const HlUnit *unit; /* nullable */
  HlSource source;
  gint64 id;
} Newcomer;

static void
clear_newcomer(gpointer data)
{
  hl_fields_clear(&((Newcomer *)data)->values);
}

static GArray *
newcomers_new(void)
{
  GArray *newcomers = g_array_new(FALSE, TRUE, sizeof(Newcomer));

  g_array_set_clear_func(newcomers, clear_newcomer);
  return newcomers;
}

static HlFields *
add_newcomer(GArray *newcomers, const HlLog *log, const HlUnit *unit, HlSource source)
{
  g_array_append_val(newcomers, ((Newcomer){log, .unit = unit, .source = source}));
  return &g_array_index(newcomers, Newcomer, newcomers->len - 1).values;
}

/* Whether the text names a unit that takes part, but is not in play now. */
static gboolean
names_absent_unit(const HlState *state, const char *text)
{
  const GArray *services = state->edition->services;

  for (guint i = 0; i < services->len; i++) {
    const HlService *service = &g_array_index(services, HlService, i);
    const HlUnit *unit = service->deployment.unit;

    if ((service->arrives > state->turn || service->withdraws <= state->turn) &&
        (g_str_equal(unit->id, text) || hl_text_equal_folded(unit->name, text)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
parse_cell(HlState *state, const Newcomer *newcomer, const HlColumn *column, const char *text,
           HlValue *value, GError **error)
{
  g_autoptr(GError) cause = NULL;

  if (hl_value_parse(text, column->type, hl_state_get_naming(state), value, &cause) &&
      hl_range_check(&column->range, *value, &cause))
    return TRUE;
  hl_value_clear(value);
  return (column->type->kind == HL_TYPE_ROW && names_absent_unit(state, text)) ||
         hl_fail_at(error, newcomer->source, "%s: %s", column->label.id, cause->message);
}

/* Units may share a name, but keys may not. */
static void
make_key_unique(HlState *state, const HlLog *log, HlValue *key)
{
  GString *name = g_string_new(key->text);
  gsize stem = name->len;

  for (guint n = 2; hl_state_find_key(state, log, *key) != NULL; n += 1 + n / 64) {
    g_string_append_printf(g_string_truncate(name, stem), " (%u)", n);
    hl_value_clear(key);
    *key = hl_value_text(name->str);
  }
  g_string_free(name, TRUE);
}

static gboolean
open_newcomer(HlState *state, Newcomer *self, GError **error)
{
  const HlLog *log = self->log;
  const char *text = log->key != NULL ? hl_fields_get(&self->values, log->key->label.id) : NULL;
  const GArray *ids = state->logs[log->index].ids;
  g_auto(HlValue) key = HL_BLANK;

  if (text != NULL && !parse_cell(state, self, log->key, text, &key, error))
    return FALSE;
  if (text != NULL && hl_value_is_blank(key))
    return TRUE;

  HlRow *row = log->single && ids->len > 0 ? hl_state_get_row(state, g_array_index(ids, gint64, 0))
                                           : hl_state_find_key(state, log, key);

  if (row != NULL && self->unit != NULL && key.kind == HL_VALUE_TEXT &&
      hl_state_get_stored(state, row, HL_CELL_UNIT, NULL) != NULL) {
    make_key_unique(state, log, &key);
    row = NULL;
  }
  if (row == NULL)
    row = hl_rows_open(state, log, key);
  if (self->unit != NULL)
    hl_state_put(state, log->label.id, row->stored_id.text, HL_CELL_UNIT, self->unit->id);
  self->id = row->id;
  return TRUE;
}

/* With `overrides`, the computed and held columns; else the stored ones. */
static gboolean
fill_newcomer(HlState *state, const Newcomer *self, gboolean overrides, GError **error)
{
  HlRow *row = hl_state_get_row(state, self->id);

  for (guint i = 0; row != NULL && i < self->values.length; i++) {
    const HlNamedText *given = &self->values.items[i];
    const HlColumn *column = hl_declaration_find(self->log->columns, given->name);
    g_auto(HlValue) value = HL_BLANK;

    if (column == NULL && self->unit == NULL)
      return hl_fail_at(error, self->source, _("%s has no column “%s”"), self->log->label.name,
                        given->name);
    if (column == NULL || column == self->log->key ||
        (column->kind != HL_COLUMN_STORED) != overrides ||
        (self->unit != NULL && (overrides || *given->text == '\0')))
      continue;
    if (!parse_cell(state, self, column, given->text, &value, error))
      return FALSE;
    if (overrides)
      hl_rows_override(state, row, column, value);
    else if (!hl_rows_write(state, row, column, value, error))
      return FALSE;
  }
  return TRUE;
}

/* How many other logs lie behind the log's key. */
static guint
measure_key(const HlLog *log)
{
  guint depth = 0;

  for (; log->key != NULL && log->key->type->kind == HL_TYPE_ROW && depth < HL_MAX_NAME_DEPTH;
       depth++)
    log = log->key->type->log;
  return depth;
}

static gboolean
admit(HlState *state, GArray *newcomers, GError **error)
{
  Newcomer *all = (Newcomer *)newcomers->data;

  for (guint depth = 0; depth <= HL_MAX_NAME_DEPTH; depth++) {
    for (guint i = 0; i < newcomers->len; i++) {
      if (measure_key(all[i].log) == depth && !open_newcomer(state, &all[i], error))
        return FALSE;
    }
  }
  for (guint i = 0; i < 2 * newcomers->len; i++) {
    if (!fill_newcomer(state, &all[i % newcomers->len], i >= newcomers->len, error))
      return FALSE;
  }
  return TRUE;
}

static void
gather_ruleset_rows(HlState *state, GArray *newcomers)
{
  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];

    if (log->single && state->logs[i].ids->len == 0)
      add_newcomer(newcomers, log, NULL, log->label.source);
    if (hl_cells_get(state->cells, HL_LOG_BEGUN, log->label.id, HL_CELL_VALUE) != NULL)
      continue;
    hl_state_put(state, HL_LOG_BEGUN, log->label.id, HL_CELL_VALUE, "true");
    for (guint j = 0; j < log->opening_rows->len; j++) {
      const HlOpeningRow *row = log->opening_rows->pdata[j];
      HlFields *values = add_newcomer(newcomers, log, NULL, row->source);

      for (guint k = 0; k < row->texts->len; k++)
        hl_fields_set(values, ((const HlColumn *)log->columns->pdata[k])->label.id,
                      row->texts->pdata[k]);
    }
  }
}

gboolean
hl_opening_begin_new_logs(HlState *state, GError **error)
{
  g_autoptr(GArray) newcomers = newcomers_new();

  gather_ruleset_rows(state, newcomers);
  return admit(state, newcomers, error);
}

static gboolean
gather_scenario_rows(HlState *state, GArray *newcomers, GError **error)
{
  const GPtrArray *logs = state->edition->setup->scenario->logs;

  for (guint i = 0; i < logs->len; i++) {
    const HlScenarioLog *given = logs->pdata[i];
    const HlLog *log = hl_state_find_log(state, given->id);

    if (log == NULL)
      return hl_fail_at(error, given->source, _("the ruleset has no log “%s”"), given->id);
    if (given->start != HL_LOG_START_DEFAULT)
      hl_state_put(state, HL_LOG_KEPT, log->label.id, HL_CELL_VALUE,
                   given->start == HL_LOG_START_ON ? "true" : "false");
    for (guint j = 0; j < given->rows->len; j++) {
      const HlScenarioRow *row = given->rows->pdata[j];

      hl_fields_set_all(add_newcomer(newcomers, log, NULL, row->source), &row->values);
    }
  }
  return TRUE;
}

static gboolean
gather_unit(HlState *state, const HlDeployment *deployment, HlNode stand, GArray *newcomers,
            GError **error)
{
  const HlUnit *unit = deployment->unit;
  const HlUnitType *type = hl_unit_find_type(unit, state->ruleset);
  char label[HL_LABEL_SIZE];

  if (type == NULL)
    return hl_fail_at(error, unit->source, _("“%s” is not of one of the ruleset’s unit types"),
                      hl_unit_get_label(unit));

  HlFields *values = add_newcomer(newcomers, type->log, unit, unit->source);
  hl_deployment_collect_values(deployment, values);
  if (stand != HL_NO_NODE)
    hl_fields_set(values, HL_UNIT_HEX,
                  hl_map_format_reference(hl_state_get_map(state), stand, label));
  return TRUE;
}

/* The units in play now that arrived no earlier than `since`. */
static gboolean
gather_units(HlState *state, gint64 since, GArray *newcomers, GError **error)
{
  const GArray *services = state->edition->services;
  g_autoptr(GArray) stands = hl_places_list_stands(state, since);

  for (guint i = 0; i < services->len; i++) {
    const HlService *service = &g_array_index(services, HlService, i);
    HlNode stand =
        stands != NULL && service->zone != NULL ? g_array_index(stands, HlNode, i) : HL_NO_NODE;

    if (service->arrives >= since && service->arrives <= state->turn &&
        service->withdraws > state->turn &&
        hl_state_find_unit(state, service->deployment.unit->id) == NULL &&
        !gather_unit(state, &service->deployment, stand, newcomers, error))
      return FALSE;
  }
  return TRUE;
}

static const HlLog *
find_control_log(const HlRuleset *ruleset, const HlColumn **side)
{
  for (guint i = 0; i < ruleset->logs->len; i++) {
    const HlLog *log = ruleset->logs->pdata[i];

    *side = hl_declaration_find(log->columns, "side");
    for (guint j = 0; j < log->views->len; j++) {
      if (((const HlView *)log->views->pdata[j])->kind == HL_VIEW_CONTROL && *side != NULL &&
          log->key != NULL && log->key->type->kind == HL_TYPE_HEX)
        return log;
    }
  }
  return NULL;
}

static void
gather_control(HlState *state, GArray *newcomers)
{
  const HlSetup *setup = state->edition->setup;
  const HlColumn *side = NULL;
  const HlLog *log = setup->map != NULL ? find_control_log(state->ruleset, &side) : NULL;

  for (guint i = 0; log != NULL && i < setup->scenario->control->len; i++) {
    const HlOpeningControl *control = setup->scenario->control->pdata[i];
    g_autoptr(GArray) nodes = hl_setup_list_control(setup, control);
    char label[HL_LABEL_SIZE];

    for (guint j = 0; j < nodes->len; j++) {
      HlFields *values = add_newcomer(newcomers, log, NULL, control->source);

      hl_fields_set(values, log->key->label.id,
                    hl_map_format_reference(setup->map, g_array_index(nodes, HlNode, j), label));
      hl_fields_set(values, side->label.id, control->side);
    }
  }
}

gboolean
hl_opening_move_units(HlDraft *draft, GError **error)
{
  HlState *state = draft->state;
  const GArray *services = state->edition->services;
  g_autoptr(GArray) newcomers = newcomers_new();

  for (guint i = 0; i < services->len; i++) {
    const HlService *service = &g_array_index(services, HlService, i);
    HlRow *row = service->withdraws == state->turn
                     ? hl_state_find_unit(state, service->deployment.unit->id)
                     : NULL;

    if (row != NULL)
      hl_rows_close(state, row);
  }
  if (!gather_units(state, state->turn, newcomers, error) || !admit(state, newcomers, error))
    return FALSE;
  hl_rows_complete(state);
  return TRUE;
}

gboolean
hl_opening_set_option(HlState *state, const char *id, const char *text, GError **error)
{
  const HlOption *option = hl_declaration_require(state->ruleset->options, id, _("option"), error);
  g_auto(HlValue) value = HL_BLANK;

  if (option == NULL)
    return FALSE;
  if (!hl_value_parse(text, option->type, hl_state_get_naming(state), &value, error) ||
      !hl_range_check(&option->range, value, error)) {
    g_prefix_error(error, "%s: ", option->label.id);
    return FALSE;
  }

  g_autofree char *stored = hl_state_encode(state, value);
  hl_state_put(state, HL_LOG_OPTIONS, option->label.id, HL_CELL_VALUE, stored);
  return TRUE;
}

static gboolean
set_options(HlState *state, const HlFields *options, GError **error)
{
  for (guint i = 0; i < options->length; i++) {
    if (!hl_opening_set_option(state, options->items[i].name, options->items[i].text, error))
      return FALSE;
  }
  return hl_state_settle(state, error);
}

static gboolean
answer_question(HlState *state, const HlOpeningQuestion *question, const char *text, GError **error)
{
  if (question->option != NULL)
    return hl_opening_set_option(state, question->option, text, error) &&
           hl_state_settle(state, error);

  const HlLog *log = question->log != NULL ? hl_state_find_log(state, question->log) : NULL;
  if (log == NULL || question->column == NULL)
    return hl_fail_at(error, question->source, _("the question names no cell or option"));

  g_autoptr(HlDraft) scratch = hl_draft_new(state, HL_ENTRY_EDIT, 0);
  g_auto(HlFields) values = {0};

  hl_fields_set(&values, question->column, text);
  return hl_draft_edit(scratch, &(HlEdit){log, .name = question->row, .values = values}, error) !=
         0;
}

static gboolean
answer_questions(HlState *state, const HlFields *answers, GError **error)
{
  const GPtrArray *questions = state->edition->setup->scenario->questions;
  g_auto(HlFields) unused = {0};

  hl_fields_set_all(&unused, answers);
  for (guint i = 0; i < questions->len; i++) {
    const HlOpeningQuestion *question = questions->pdata[i];
    const char *text = hl_fields_get(answers, question->id);

    hl_fields_set(&unused, question->id, NULL);
    if (text == NULL || *text == '\0')
      text = question->suggested;
    if (text != NULL && !answer_question(state, question, text, error)) {
      g_prefix_error(error, "%s: ", question->id);
      return FALSE;
    }
  }
  return unused.length == 0 ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("The scenario does not ask for “%s”"),
                 unused.items[0].name);
}

void
hl_opening_take_charts(HlState *state, const HlCharts *charts, gboolean only)
{
  g_autoptr(GPtrArray) old = hl_charts_list_entries(state->charts);
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(charts);

  for (guint i = 0; only && i < old->len; i++) {
    const HlChartEntry *entry = old->pdata[i];

    hl_state_put(state, HL_LOG_CHARTS, entry->chart, entry->address, NULL);
  }
  for (guint i = 0; i < entries->len; i++) {
    const HlChartEntry *entry = entries->pdata[i];

    hl_state_put(state, HL_LOG_CHARTS, entry->chart, entry->address, entry->value);
  }
  hl_state_settle(state, NULL);
}

void
hl_opening_take_documents(HlState *state, HlBundle *packed)
{
  g_auto(GStrv) names = hl_bundle_list(packed);

  hl_rows_erase_log(state, HL_LOG_DOCUMENTS);
  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *digest =
        hl_archive_offer(state->archive, hl_bundle_read(packed, names[i], NULL));

    hl_state_put(state, HL_LOG_DOCUMENTS, names[i], HL_CELL_VALUE, digest);
  }
}

static gboolean
set_first_turn(HlState *state, const char *at, GError **error)
{
  const HlEdition *edition = state->edition;
  gint64 turn = edition->first_turn;

  if (at != NULL && !hl_calendar_parse_typed(state->ruleset->calendar, at, &turn, error))
    return FALSE;
  if (turn < edition->first_turn || turn > edition->last_turn) {
    g_autofree char *first = hl_calendar_describe(state->ruleset->calendar, edition->first_turn);
    g_autofree char *last = hl_calendar_describe(state->ruleset->calendar, edition->last_turn);

    return hl_fail(error, HL_ERROR_BAD_INPUT, _("The scenario runs from %s to %s, without %s"),
                   first, last, at);
  }
  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "turn", HL_DIGITS(turn));
  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "first-turn", HL_DIGITS(turn));
  return TRUE;
}

gboolean
hl_opening_set_up(HlDraft *draft, const HlGameStart *start, GError **error)
{
  HlState *state = draft->state;
  g_autoptr(HlCharts) owners = hl_charts_open_owners(state->ruleset, error);
  g_autoptr(GArray) newcomers = newcomers_new();

  if (owners == NULL || !set_first_turn(state, start->at, error) ||
      !set_options(state, &state->edition->setup->scenario->options, error) ||
      !set_options(state, &start->options, error))
    return FALSE;
  hl_opening_take_charts(state, owners, FALSE);
  gather_ruleset_rows(state, newcomers);
  gather_control(state, newcomers);
  if (!gather_units(state, G_MININT64, newcomers, error) ||
      !gather_scenario_rows(state, newcomers, error) || !admit(state, newcomers, error) ||
      !answer_questions(state, &start->answers, error))
    return FALSE;
  hl_rows_complete(state);
  return TRUE;
}
