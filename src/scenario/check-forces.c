/* An order of battle against a ruleset. */
#include <glib/gi18n.h>

#include "scenario/checker.h"

static void
check_values(HlSetupChecker *self, const HlUnit *unit, const HlLog *log)
{
  g_auto(HlFields) values = {0};

  hl_unit_collect_values(unit, &values);
  for (guint i = 0; i < values.length; i++) {
    const HlNamedText *value = &values.items[i];
    const HlColumn *column = hl_declaration_find(log->columns, value->name);

    if (column == NULL || g_str_equal(value->name, HL_UNIT_HEX))
      continue;
    g_autofree char *name = g_strdup_printf("%s, %s", hl_unit_get_label(unit), value->name);
    hl_checker_check_value(self, name, value->text, column->type, &column->range);
  }
}

static void
check_member(HlSetupChecker *self, const HlUnit *unit)
{
  self->where = unit->source;
  self->unit = unit->id;
  hl_checker_check_side(self, unit->side);
  if (unit->type != NULL)
    hl_checker_require(self, self->ruleset->unit_types, unit->type, _("unit type"));
  if (unit->members != NULL) {
    for (guint i = 0; i < unit->members->len; i++)
      check_member(self, unit->members->pdata[i]);
    return;
  }

  const HlUnitType *type = hl_unit_find_type(unit, self->ruleset);
  if (type != NULL)
    check_values(self, unit, type->log);
  else if (hl_unit_get_type(unit) == NULL)
    hl_checker_report(self, HL_PROBLEM_ERROR, _("%s has no type"), hl_unit_get_label(unit));
}

void
hl_checker_check_forces(HlSetupChecker *self, const HlOob *forces)
{
  check_member(self, forces->root);
  self->unit = NULL;
}

void
hl_oob_check(const HlOob *forces, const HlRuleset *ruleset, GPtrArray *problems)
{
  HlSetupChecker checker = {.ruleset = ruleset, .problems = problems};

  hl_checker_check_forces(&checker, forces);
}
