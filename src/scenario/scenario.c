#include "scenario/scenario.h"

#include "base/text.h"

static void
row_free(gpointer data)
{
  HlScenarioRow *self = data;

  hl_fields_clear(&self->values);
  g_free(self);
}

static void
log_free(gpointer data)
{
  HlScenarioLog *self = data;

  g_free(self->id);
  g_ptr_array_unref(self->rows);
  g_free(self);
}

static void
question_free(gpointer data)
{
  HlOpeningQuestion *self = data;

  g_free(self->id);
  g_free(self->prompt);
  g_free(self->log);
  g_free(self->row);
  g_free(self->column);
  g_free(self->option);
  g_free(self->suggested);
  g_free(self);
}

static void
zone_free(gpointer data)
{
  HlSetupZone *self = data;

  g_free(self->id);
  g_free(self->name);
  g_free(self->near);
  g_free(self->region);
  g_ptr_array_unref(self->hexes);
  g_free(self);
}

static void
order_free(gpointer data)
{
  HlUnitOrder *self = data;

  g_free(self->unit);
  g_free(self->turn);
  g_free(self->at);
  g_free(self->zone);
  hl_fields_clear(&self->values);
  g_free(self);
}

static void
control_free(gpointer data)
{
  HlOpeningControl *self = data;

  g_free(self->side);
  g_free(self->region);
  g_ptr_array_unref(self->hexes);
  g_free(self);
}

static void
event_free(gpointer data)
{
  HlScenarioEvent *self = data;

  g_free(self->id);
  g_free(self->name);
  g_free(self->turn);
  g_free(self->when);
  g_free(self->side);
  g_free(self->text);
  g_free(self->action);
  hl_fields_clear(&self->values);
  g_free(self);
}

static void
victory_free(gpointer data)
{
  HlVictoryCondition *self = data;

  g_free(self->id);
  g_free(self->name);
  g_free(self->side);
  g_free(self->when);
  g_free(self->points);
  g_free(self);
}

static void
special_rule_free(gpointer data)
{
  HlSpecialRule *self = data;

  g_free(self->name);
  g_free(self->text);
  g_free(self);
}

HlScenario *
hl_scenario_new(const char *name, const char *ruleset)
{
  HlScenario *self = g_new0(HlScenario, 1);

  self->name = g_strdup(name);
  self->ruleset = g_strdup(ruleset);
  self->logs = g_ptr_array_new_with_free_func(log_free);
  self->questions = g_ptr_array_new_with_free_func(question_free);
  self->zones = g_ptr_array_new_with_free_func(zone_free);
  self->orders = g_ptr_array_new_with_free_func(order_free);
  self->control = g_ptr_array_new_with_free_func(control_free);
  self->events = g_ptr_array_new_with_free_func(event_free);
  self->victory = g_ptr_array_new_with_free_func(victory_free);
  self->special_rules = g_ptr_array_new_with_free_func(special_rule_free);
  return self;
}

void
hl_scenario_free(HlScenario *self)
{
  g_free(self->name);
  g_free(self->summary);
  g_free(self->provenance);
  g_free(self->notes);
  g_free(self->ruleset);
  g_free(self->map);
  g_free(self->forces);
  g_free(self->first_turn);
  g_free(self->last_turn);
  g_free(self->rules);
  hl_fields_clear(&self->sides);
  hl_fields_clear(&self->options);
  g_ptr_array_unref(self->logs);
  g_ptr_array_unref(self->questions);
  g_ptr_array_unref(self->zones);
  g_ptr_array_unref(self->orders);
  g_ptr_array_unref(self->control);
  g_ptr_array_unref(self->events);
  g_ptr_array_unref(self->victory);
  g_ptr_array_unref(self->special_rules);
  g_free(self);
}

/* For arrays of items whose first member is their id. */
static gpointer
find_by_id(const GPtrArray *items, const char *id)
{
  for (guint i = 0; i < items->len; i++)
    if (g_strcmp0(*(char **)items->pdata[i], id) == 0)
      return items->pdata[i];
  return NULL;
}

/* With no name, the caller has an id of its own to give. */
static char *
make_id(const GPtrArray *items, const char *name)
{
  if (name == NULL)
    return NULL;
  g_autofree char *stem = hl_text_to_id(name);
  char *id = g_strdup(stem);

  for (guint suffix = 2; find_by_id(items, id) != NULL; suffix++) {
    g_free(id);
    id = g_strdup_printf("%s-%u", stem, suffix);
  }
  return id;
}

void
hl_scenario_remake_id(HlScenario *self, const GPtrArray *items, guint index, const char *name)
{
  char **id = items->pdata[index];
  g_autofree char *old = g_steal_pointer(id);

  *id = make_id(items, name);
  for (guint i = 0; items == self->zones && i < self->orders->len; i++) {
    HlUnitOrder *order = self->orders->pdata[i];

    if (g_strcmp0(order->zone, old) == 0)
      hl_string_replace(&order->zone, *id);
  }
}

HlScenarioLog *
hl_scenario_find_log(const HlScenario *self, const char *id)
{
  return find_by_id(self->logs, id);
}

HlSetupZone *
hl_scenario_find_zone(const HlScenario *self, const char *id)
{
  return find_by_id(self->zones, id);
}

HlScenarioLog *
hl_scenario_ensure_log(HlScenario *self, const char *id)
{
  HlScenarioLog *log = hl_scenario_find_log(self, id);

  if (log != NULL)
    return log;
  log = g_new0(HlScenarioLog, 1);
  log->id = g_strdup(id);
  log->rows = g_ptr_array_new_with_free_func(row_free);
  log->source = self->source;
  g_ptr_array_add(self->logs, log);
  return log;
}

HlScenarioRow *
hl_scenario_add_row(HlScenario *self, const char *log)
{
  HlScenarioRow *row = g_new0(HlScenarioRow, 1);

  row->source = self->source;
  g_ptr_array_add(hl_scenario_ensure_log(self, log)->rows, row);
  return row;
}

HlOpeningQuestion *
hl_scenario_add_question(HlScenario *self, const char *prompt)
{
  HlOpeningQuestion *question = g_new0(HlOpeningQuestion, 1);

  question->id = make_id(self->questions, prompt);
  question->prompt = g_strdup(prompt);
  question->source = self->source;
  g_ptr_array_add(self->questions, question);
  return question;
}

HlSetupZone *
hl_scenario_add_zone(HlScenario *self, const char *name)
{
  HlSetupZone *zone = g_new0(HlSetupZone, 1);

  zone->id = make_id(self->zones, name);
  zone->name = g_strdup(name);
  zone->hexes = g_ptr_array_new_with_free_func(g_free);
  zone->source = self->source;
  g_ptr_array_add(self->zones, zone);
  return zone;
}

HlUnitOrder *
hl_scenario_add_order(HlScenario *self, HlOrderKind kind, const char *unit)
{
  HlUnitOrder *order = g_new0(HlUnitOrder, 1);

  order->kind = kind;
  order->unit = g_strdup(unit);
  order->source = self->source;
  g_ptr_array_add(self->orders, order);
  return order;
}

HlOpeningControl *
hl_scenario_add_control(HlScenario *self, const char *side)
{
  HlOpeningControl *control = g_new0(HlOpeningControl, 1);

  control->side = g_strdup(side);
  control->hexes = g_ptr_array_new_with_free_func(g_free);
  control->source = self->source;
  g_ptr_array_add(self->control, control);
  return control;
}

HlScenarioEvent *
hl_scenario_add_event(HlScenario *self, const char *name)
{
  HlScenarioEvent *event = g_new0(HlScenarioEvent, 1);

  event->id = make_id(self->events, name);
  event->name = g_strdup(name);
  event->source = self->source;
  g_ptr_array_add(self->events, event);
  return event;
}

HlVictoryCondition *
hl_scenario_add_victory(HlScenario *self, const char *name, const char *side)
{
  HlVictoryCondition *victory = g_new0(HlVictoryCondition, 1);

  victory->id = make_id(self->victory, name);
  victory->name = g_strdup(name);
  victory->side = g_strdup(side);
  victory->source = self->source;
  g_ptr_array_add(self->victory, victory);
  return victory;
}

HlSpecialRule *
hl_scenario_add_special_rule(HlScenario *self, const char *name)
{
  HlSpecialRule *rule = g_new0(HlSpecialRule, 1);

  rule->name = g_strdup(name);
  rule->source = self->source;
  g_ptr_array_add(self->special_rules, rule);
  return rule;
}

GBytes *
hl_scenario_wrap_rules(const HlScenario *self)
{
  if (self->rules == NULL)
    return NULL;
  GString *document = g_string_new("<ruleset format=\"1\">");

  for (guint line = 1; line < self->rules_source.line; line++)
    g_string_append_c(document, '\n');
  g_string_append_printf(document, "%s</ruleset>", self->rules);
  return g_string_free_to_bytes(document);
}

/* The comma of a bare cell, "@column,row", separates nothing. */
static gsize
measure_location(const char *text)
{
  gsize length = strcspn(text, ",\n");

  if (*text == '@' && text[length] == ',')
    length += 1 + strcspn(text + length + 1, ",\n");
  return length;
}

void
hl_locations_parse(const char *text, GPtrArray *into)
{
  for (text += strspn(text, ", \t\r\n"); *text != '\0'; text += strspn(text, ", \t\r\n")) {
    gsize length = measure_location(text);

    g_ptr_array_add(into, g_strchomp(g_strndup(text, length)));
    text += length;
  }
}

gboolean
hl_scenario_has_side(const HlScenario *self, const char *id)
{
  return self->sides.length == 0 || hl_fields_get(&self->sides, id) != NULL;
}
