#include "scenario/event-units.h"

#include "base/text.h"
#include "scenario/unit-types.h"

/* The log of units whose row the input takes, or NULL. */
static const HlLog *
find_unit_log(const HlSetup *self, const HlInput *input)
{
  return self->forces != NULL && input != NULL && input->type->kind == HL_TYPE_ROW &&
                 hl_log_find_unit_type(self->ruleset, input->type->log) != NULL
             ? input->type->log
             : NULL;
}

/* Transfer container. */
static GPtrArray *
list_namesakes(const HlSetup *self, const HlLog *log, const char *name)
{
  g_autoptr(GPtrArray) units = hl_unit_list_units(self->forces->root);
  GPtrArray *namesakes = g_ptr_array_new();

  for (guint i = 0; i < units->len; i++) {
    const HlUnit *unit = units->pdata[i];
    const HlUnitType *type =
        hl_text_equal_folded(unit->name, name) ? hl_unit_find_type(unit, self->ruleset) : NULL;

    if (type != NULL && type->log == log)
      g_ptr_array_add(namesakes, units->pdata[i]);
  }
  return namesakes;
}

static gboolean
opens_row(const HlScenario *scenario, const HlLog *log, const char *name)
{
  const HlScenarioLog *opening = hl_scenario_find_log(scenario, log->label.id);

  for (guint i = 0; opening != NULL && log->key != NULL && i < opening->rows->len; i++) {
    const HlScenarioRow *row = opening->rows->pdata[i];
    const char *key = hl_fields_get(&row->values, log->key->label.id);

    if (key != NULL && hl_text_equal_folded(key, name))
      return TRUE;
  }
  return FALSE;
}

gboolean
hl_setup_lacks_unit(const HlSetup *self, const HlInput *input, const char *text)
{
  const HlLog *log = find_unit_log(self, input);

  if (log == NULL || *text == '\0' || hl_oob_find(self->forces, text) != NULL ||
      opens_row(self->scenario, log, text))
    return FALSE;

  g_autoptr(GPtrArray) namesakes = list_namesakes(self, log, text);
  return namesakes->len == 0;
}

void
hl_setup_pin_event_units(const HlSetup *self, HlScenarioEvent *event)
{
  const HlProcedure *action =
      event->action != NULL ? hl_declaration_find(self->ruleset->actions, event->action) : NULL;

  for (guint i = 0; action != NULL && i < event->values.length; i++) {
    HlNamedText *value = &event->values.items[i];
    const HlLog *log = find_unit_log(self, hl_declaration_find(action->inputs, value->name));
    g_autoptr(GPtrArray) namesakes =
        log != NULL && *value->text != '\0' ? list_namesakes(self, log, value->text) : NULL;

    if (namesakes != NULL && namesakes->len == 1)
      hl_string_replace(&value->text, ((const HlUnit *)namesakes->pdata[0])->id);
  }
}
