/* The steps with which an action changes a game. */
#include <glib/gi18n.h>

#include "rules/load/loader.h"

/* A plain write is left out of the explanation, because the game lists its changes anyway. */
static void
read_value(HlScope *self, xmlNode *node, HlStep *step)
{
  const HlColumn *column = step->column;

  if (!hl_loader_ensure(self->loader, self->loader->columns->pdata[column->serial],
                        step->label.source))
    return;
  step->value = hl_scope_body(self, node, column->type, column->label.id);
  step->quiet |= *step->label.name == '\0' && step->label.rule == NULL &&
                 xmlFirstElementChild(node) == NULL && step->value->apply != hl_apply_call &&
                 step->value->apply != hl_apply_chart;
  if (*step->label.name == '\0')
    step->label.name = column->label.name;
}

static void
read_cell_write(HlScope *self, xmlNode *node, HlStep *step)
{
  const HlExpr *cell = hl_scope_attribute(self, node, "cell", NULL);

  if (cell->apply != hl_apply_cell) {
    hl_loader_fail(self->loader, node, _("“cell” names a column of one row, such as ship.damage"));
    return;
  }
  step->row = cell->operands[0];
  step->column = cell->target;
  step->log = step->column->log;
  if (step->kind == HL_STEP_ADJUST &&
      (!hl_type_is_numeric(cell->type) || step->column->kind == HL_COLUMN_COMPUTED))
    hl_loader_fail(self->loader, node, _("only a stored or held number can be adjusted"));
  read_value(self, node, step);
}

static gboolean
sets_column(const HlStep *insert, const HlColumn *column)
{
  for (guint i = 0; i < insert->steps->len; i++)
    if (((const HlStep *)insert->steps->pdata[i])->column == column)
      return TRUE;
  return FALSE;
}

static void
read_insert(HlScope *self, xmlNode *node, HlStep *step)
{
  static const char *const policies[] = {"refuse", "update", "keep", NULL};
  HlLoader *loader = self->loader;
  const HlLog *log =
      hl_loader_refer(loader, node, hl_xml_attr(node, "log"), loader->ruleset.logs, _("log"));

  if (log == NULL)
    return;
  if (log->single)
    hl_loader_fail(loader, node, _("“%s” always has exactly one row"), log->label.id);
  step->log = log;
  step->existing = hl_loader_keyword(node, "existing", policies);
  step->steps = hl_arena_array(loader->arena);
  HL_XML_FOR_EACH (line, node) {
    HlStep *set = hl_scope_new_step(self, line, HL_STEP_SET);

    set->log = log;
    set->column =
        hl_loader_refer(loader, line, hl_xml_attr(line, "cell"), log->columns, _("column"));
    set->when = hl_scope_condition(self, line, "when");
    if (set->column != NULL)
      read_value(self, line, set);
    g_ptr_array_add(step->steps, set);
  }
  for (guint i = 0; i < log->columns->len && step->existing != HL_EXISTING_UPDATE; i++) {
    const HlColumn *column = log->columns->pdata[i];

    if (column->required && !sets_column(step, column))
      hl_loader_fail(loader, node, _("a new row of “%s” needs “%s”"), log->label.id,
                     column->label.id);
  }
  if (*step->label.id != '\0') {
    step->type = log->row_type;
    hl_scope_name_step(self, node, step);
  }
}

void
hl_scope_read_write(HlScope *self, xmlNode *node, HlStep *step)
{
  if (self->procedure->kind != HL_PROCEDURE_ACTION)
    hl_loader_fail(self->loader, node, _("<%s> belongs in an action"), (const char *)node->name);
  step->when = hl_scope_condition(self, node, "when");

  if (step->kind == HL_STEP_DO) {
    step->value = hl_scope_body(self, node, NULL, NULL);
    if (!(step->value->effects & HL_EFFECT_WRITES))
      hl_loader_fail(self->loader, node, _("<do> needs a call of an action"));
  } else if (step->kind == HL_STEP_INSERT) {
    read_insert(self, node, step);
  } else if (step->kind == HL_STEP_DELETE) {
    step->row = hl_scope_attribute(self, node, "row", NULL);
    step->log = step->row->type->log;
    if (step->log == NULL || step->log->single)
      hl_loader_fail(self->loader, node, _("<delete> needs one row of a log that is not single"));
  } else {
    read_cell_write(self, node, step);
  }
}
