/* A scenario's settings, rows, areas and formulas against its ruleset and map. */
#include "scenario/check.h"

#include <glib/gi18n.h>

#include "scenario/areas.h"
#include "scenario/checker.h"
#include "scenario/event-units.h"
#include "scenario/turns.h"

static void
report_failure(HlSetupChecker *self, const GError *cause)
{
  hl_setup_problems_add_error(self->problems, self->where, cause);
}

static void
check_settings(HlSetupChecker *self, const HlScenario *scenario)
{
  g_autoptr(GError) cause = NULL;

  self->where = scenario->source;
  if (!hl_setup_get_turns(self->setup, &self->first_turn, &self->last_turn, &cause)) {
    report_failure(self, cause);
    self->first_turn = 0;
    self->last_turn = G_MAXINT64;
  }
  for (guint i = 0; i < scenario->sides.length; i++)
    hl_checker_check_side(self, scenario->sides.items[i].name);
  for (guint i = 0; i < scenario->options.length; i++) {
    const HlNamedText *value = &scenario->options.items[i];
    const HlOption *option =
        hl_checker_require(self, self->ruleset->options, value->name, _("option"));

    if (option != NULL)
      hl_checker_check_value(self, value->name, value->text, option->type, &option->range);
  }
}

static void
check_row(HlSetupChecker *self, const HlLog *log, const HlScenarioRow *row)
{
  self->where = row->source;
  for (guint i = 0; i < row->values.length; i++) {
    const HlNamedText *value = &row->values.items[i];
    const HlColumn *column = hl_checker_require(self, log->columns, value->name, _("column"));

    if (column != NULL)
      hl_checker_check_value(self, value->name, value->text, column->type, &column->range);
  }
}

static void
check_log(gpointer item, gpointer self)
{
  HlSetupChecker *checker = self;
  const HlScenarioLog *opening = item;

  checker->where = opening->source;
  const HlLog *log = hl_checker_require(checker, checker->ruleset->logs, opening->id, _("log"));
  for (guint i = 0; log != NULL && i < opening->rows->len; i++)
    check_row(checker, log, opening->rows->pdata[i]);
}

static void
check_question(gpointer item, gpointer self)
{
  HlSetupChecker *checker = self;
  const HlOpeningQuestion *question = item;

  checker->where = question->source;
  if (question->option != NULL) {
    hl_checker_require(checker, checker->ruleset->options, question->option, _("option"));
    return;
  }
  if (question->log == NULL || question->column == NULL) {
    hl_checker_report(checker, HL_PROBLEM_ERROR,
                      _("the question “%s” needs an option, or a log and a column"), question->id);
    return;
  }

  const HlLog *log = hl_checker_require(checker, checker->ruleset->logs, question->log, _("log"));
  const HlColumn *column =
      log != NULL ? hl_checker_require(checker, log->columns, question->column, _("column")) : NULL;
  if (column != NULL && question->suggested != NULL)
    hl_checker_check_value(checker, question->id, question->suggested, column->type,
                           &column->range);
}

static void
check_area(HlSetupChecker *self, const char *region, const GPtrArray *locations)
{
  guint layer = 0;
  int index = 0;

  if (region != NULL && !hl_setup_find_region(self->setup, region, &layer, &index))
    hl_checker_report(self, HL_PROBLEM_ERROR, _("the map has no region “%s”"), region);
  for (guint i = 0; i < locations->len; i++)
    hl_checker_locate(self, locations->pdata[i]);
}

static void
check_zone(gpointer item, gpointer self)
{
  HlSetupChecker *checker = self;
  const HlSetupZone *zone = item;

  checker->where = zone->source;
  check_area(checker, zone->region, zone->hexes);
  if (zone->near != NULL)
    hl_checker_locate(checker, zone->near);
  else if (zone->region == NULL && zone->hexes->len == 0)
    hl_checker_report(checker, HL_PROBLEM_WARNING, _("the zone “%s” is empty"), zone->name);
}

static void
check_control(gpointer item, gpointer self)
{
  HlSetupChecker *checker = self;
  const HlOpeningControl *control = item;

  checker->where = control->source;
  hl_checker_check_side(checker, control->side);
  check_area(checker, control->region, control->hexes);
}

static void
check_formula(HlSetupChecker *self, const char *text, HlTypeKind kind)
{
  g_autoptr(GError) cause = NULL;

  if (text != NULL &&
      !hl_ruleset_compile(self->setup->ruleset, text, hl_type_simple(kind), self->where, &cause))
    report_failure(self, cause);
}

static void
check_action(HlSetupChecker *self, const HlScenarioEvent *event)
{
  const HlProcedure *action =
      hl_checker_require(self, self->ruleset->actions, event->action, _("action"));

  for (guint i = 0; action != NULL && i < event->values.length; i++) {
    const HlNamedText *value = &event->values.items[i];
    const HlInput *input = hl_checker_require(self, action->inputs, value->name, _("input"));

    if (input != NULL)
      hl_checker_check_value(self, value->name, value->text, input->type, &input->range);
    /* Only a warning, since the players may add it to the log. */
    if (hl_setup_lacks_unit(self->setup, input, value->text))
      hl_checker_report(self, HL_PROBLEM_WARNING,
                        _("the event “%s” names “%s”, which is not among the forces"), event->name,
                        value->text);
  }
}

static void
check_event(gpointer item, gpointer self)
{
  HlSetupChecker *checker = self;
  const HlScenarioEvent *event = item;
  g_autofree char *what = g_strdup_printf(_("the event “%s”"), event->name);

  checker->where = event->source;
  if (event->turn != NULL)
    hl_checker_check_turn(checker, event->turn, what);
  hl_checker_check_side(checker, event->side);
  check_formula(checker, event->when, HL_TYPE_BOOL);
  if (event->action != NULL)
    check_action(checker, event);
}

static void
check_victory(gpointer item, gpointer self)
{
  HlSetupChecker *checker = self;
  const HlVictoryCondition *victory = item;

  checker->where = victory->source;
  hl_checker_check_side(checker, victory->side != NULL ? victory->side : "");
  check_formula(checker, victory->when, HL_TYPE_BOOL);
  check_formula(checker, victory->points, HL_TYPE_NUMBER);
  if (victory->when == NULL && victory->points == NULL)
    hl_checker_report(checker, HL_PROBLEM_ERROR, _("“%s” needs a condition, points or both"),
                      victory->name);
}

void
hl_setup_check(const HlSetup *setup, GPtrArray *problems)
{
  const HlScenario *scenario = setup->scenario;
  HlSetupChecker checker = {.ruleset = setup->ruleset, .setup = setup, .problems = problems};

  check_settings(&checker, scenario);
  if (setup->forces != NULL)
    hl_checker_check_forces(&checker, setup->forces);
  g_ptr_array_foreach(scenario->logs, check_log, &checker);
  g_ptr_array_foreach(scenario->questions, check_question, &checker);
  g_ptr_array_foreach(scenario->zones, check_zone, &checker);
  hl_checker_check_orders(&checker);
  g_ptr_array_foreach(scenario->control, check_control, &checker);
  g_ptr_array_foreach(scenario->events, check_event, &checker);
  g_ptr_array_foreach(scenario->victory, check_victory, &checker);
}

gboolean
hl_setup_require_sound(const HlSetup *setup, GError **error)
{
  g_autoptr(GPtrArray) problems = hl_setup_problems_new();

  hl_setup_check(setup, problems);
  return hl_setup_problems_refuse(problems, error);
}
