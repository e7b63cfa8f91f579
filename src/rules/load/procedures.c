/* Procedures, functions, named formulas, actions and traces: their inputs and attributes. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "rules/load/loader.h"

void
hl_loader_declare_procedure(HlLoader *self, xmlNode *node, const char *topic)
{
  HlProcedure *procedure = hl_arena_new0(self->arena, HlProcedure, 1);
  HlProcedureKind kind = hl_xml_is(node, "procedure") ? HL_PROCEDURE_RULING
                         : hl_xml_is(node, "action")  ? HL_PROCEDURE_ACTION
                         : hl_xml_is(node, "trace")   ? HL_PROCEDURE_TRACE
                                                      : HL_PROCEDURE_FUNCTION;
  GPtrArray *lists[] = {[HL_PROCEDURE_RULING] = self->ruleset.procedures,
                        [HL_PROCEDURE_ACTION] = self->ruleset.actions,
                        [HL_PROCEDURE_TRACE] = self->ruleset.traces};

  *procedure = (HlProcedure){
      .label = hl_loader_label(self, node),
      .kind = kind,
      .topic = topic,
      .keywords = hl_loader_words(self, hl_xml_attr(node, "keywords")),
      .internal = kind == HL_PROCEDURE_FUNCTION || hl_xml_attr_bool(node, "internal", FALSE),
      .inputs = hl_arena_array(self->arena),
      .outputs = hl_arena_array(self->arena),
      .charts = hl_arena_array(self->arena),
      .typable = hl_arena_array(self->arena),
  };
  if (lists[kind] != NULL)
    g_ptr_array_add(lists[kind], procedure);
  hl_loader_declare(self, hl_xml_is(node, "let") ? self->values : self->callables,
                    HL_SYMBOL_PROCEDURE, procedure, node);
}

static GPtrArray *
list_input_nodes(HlLoader *loader, xmlNode *procedure)
{
  GPtrArray *nodes = g_ptr_array_new();

  HL_XML_FOR_EACH (child, procedure) {
    const char *from = hl_xml_is(child, "inputs") ? hl_xml_attr(child, "from") : NULL;
    xmlNode *group = from != NULL ? g_hash_table_lookup(loader->input_groups, from) : NULL;

    if (hl_xml_is(child, "input"))
      g_ptr_array_add(nodes, child);
    else if (from != NULL && group == NULL)
      hl_loader_fail(loader, child, _("there is no group of inputs called “%s”"), from);
    HL_XML_FOR_EACH (input, group)
      g_ptr_array_add(nodes, input);
    if (nodes->len > HL_MAX_PROCEDURE_NAMES) {
      hl_loader_fail(loader, child, _("the procedure has too many inputs and steps"));
      break;
    }
  }
  return nodes;
}

static void
read_input(HlScope *scope, const xmlNode *node)
{
  HlLoader *loader = scope->loader;
  GPtrArray *inputs = scope->procedure->inputs;
  HlInput *input = hl_loader_add(loader, inputs, sizeof *input, node);

  input->index = inputs->len - 1;
  input->type = hl_loader_type(loader, node);
  input->range = hl_loader_range(loader, node, input->type);
  input->fallback = hl_scope_seal(scope, hl_scope_attribute(scope, node, "default", input->type));
  input->fallback_text = hl_arena_strdup(loader->arena, hl_xml_attr(node, "default"));
  input->group = hl_loader_words(loader, hl_xml_attr(node, "group"));
  input->rare = hl_xml_attr_bool(node, "rare", FALSE);
  input->shared = hl_xml_attr_bool(node, "shared", FALSE);
  input->required =
      hl_xml_attr_bool(node, "required", FALSE) ||
      (input->fallback == NULL && input->type->kind != HL_TYPE_BOOL && !input->type->optional);

  HlLocal local = {input->label.id, input->type, input->index};
  g_array_append_val(scope->checker.locals, local);
}

static void
read_inputs(HlScope *scope, xmlNode *procedure)
{
  g_autoptr(GPtrArray) nodes = list_input_nodes(scope->loader, procedure);

  scope->checker.n_slots = nodes->len;
  for (guint i = 0; i < nodes->len; i++)
    read_input(scope, nodes->pdata[i]);
  for (guint i = 0; i < nodes->len; i++) {
    HlInput *input = scope->procedure->inputs->pdata[i];

    input->when = hl_scope_seal(scope, hl_scope_condition(scope, nodes->pdata[i], "when"));

    /* In `where`, the name of a list stands for the one item that may be offered. */
    HlLocal item = {input->label.id, input->type->item != NULL ? input->type->item : input->type,
                    i};
    g_array_append_val(scope->checker.locals, item);
    input->where = hl_scope_seal(scope, hl_scope_condition(scope, nodes->pdata[i], "where"));
    g_array_set_size(scope->checker.locals, nodes->len);
  }
}

static const HlType *
describe_result(HlLoader *loader, const HlProcedure *procedure, const xmlNode *node)
{
  const GPtrArray *outputs = procedure->outputs;

  if (procedure->kind == HL_PROCEDURE_FUNCTION && outputs->len == 1)
    return ((const HlOutput *)outputs->pdata[0])->type;
  if (procedure->kind == HL_PROCEDURE_FUNCTION)
    hl_loader_fail(loader, node, _("a function has exactly one output"));

  HlField *fields = hl_arena_new0(loader->arena, HlField, outputs->len);
  HlType record = {HL_TYPE_RECORD, .id = procedure->label.id, .fields = fields,
                   .n_fields = outputs->len};
  for (guint i = 0; i < outputs->len; i++) {
    const HlOutput *output = outputs->pdata[i];

    fields[i] = (HlField){output->label.id, output->type};
  }
  return hl_arena_memdup(loader->arena, &record, sizeof record);
}

/* `for="job in repair where …"` becomes `[job for job in repair where …]`. */
static void
read_each(HlLoader *loader, HlProcedure *action, const xmlNode *node)
{
  g_auto(HlScope) scope = hl_scope_open(loader, HL_MAY_READ);
  HlLoop *loop = hl_scope_loop(&scope, node);

  if (loop == NULL)
    return;
  action->each_input = hl_loader_refer(loader, node, loop->names[0], action->inputs, _("input"));
  if (action->each_input == NULL)
    return;

  HlExpr *item = hl_expr_new(loader->arena, HL_EXPR_NAME, 0, action->label.source);
  HlExpr *each = hl_expr_new(loader->arena, HL_EXPR_EACH, 1, action->label.source);
  item->name = loop->names[0];
  hl_scope_check(&scope, item, action->each_input->type, item->name);
  each->operands[0] = item;
  each->loop = loop;
  each->type = loop->lists[0]->type;
  each->effects = HL_MAY_READ;
  action->each = hl_scope_seal(&scope, each);
}

static void
read_action_attributes(HlScope *scope, const xmlNode *node)
{
  HlLoader *loader = scope->loader;
  const HlRuleset *rules = &loader->ruleset;
  HlProcedure *action = scope->procedure;
  g_auto(HlScope) outside = hl_scope_open(loader, HL_MAY_READ);

  action->log = hl_loader_refer(loader, node, hl_xml_attr(node, "log"), rules->logs, _("log"));
  action->phase = hl_loader_refer(loader, node, hl_xml_attr(node, "at"), rules->phases, _("phase"));
  action->automatic = hl_xml_attr_bool(node, "automatic", FALSE);
  action->when = hl_scope_seal(&outside, hl_scope_condition(&outside, node, "when"));
  read_each(loader, action, node);
  action->title = hl_scope_seal(scope, hl_scope_template_attribute(scope, node, "title"));
  action->secret_to =
      hl_scope_seal(scope, hl_scope_attribute(scope, node, "secret-to", rules->sides));
  action->effects |= HL_EFFECT_READS_GAME | HL_EFFECT_WRITES;
}

void
hl_loader_check_procedure(HlLoader *self, HlProcedure *procedure, xmlNode *node)
{
  HlEffects reads = procedure->kind == HL_PROCEDURE_RULING ? HL_EFFECT_READS_SETTINGS : HL_MAY_READ;
  g_auto(HlScope) scope = hl_scope_open(self, reads);

  scope.procedure = procedure;
  read_inputs(&scope, node);
  if (hl_xml_is(node, "let")) {
    procedure->steps = hl_scope_read_named_formula(&scope, node);
  } else if (procedure->kind == HL_PROCEDURE_TRACE) {
    hl_scope_read_trace(&scope, node);
  } else {
    scope.allowed |= HL_EFFECT_ROLLS;
    if (procedure->kind == HL_PROCEDURE_ACTION)
      scope.allowed |= HL_EFFECT_WRITES;
    procedure->steps = hl_scope_read_steps(&scope, node);
    scope.allowed = reads;
  }
  if (procedure->kind == HL_PROCEDURE_ACTION)
    read_action_attributes(&scope, node);
  procedure->result = describe_result(self, procedure, node);
  procedure->rolls = (procedure->effects & HL_EFFECT_ROLLS) != 0;
  procedure->n_slots = scope.checker.n_slots;
  if (procedure->n_slots > HL_MAX_PROCEDURE_NAMES)
    hl_loader_fail(self, node, _("the procedure has too many inputs and steps"));
}
