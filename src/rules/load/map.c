/* What formulas may ask of the map, and the rules of traces. */
#include <glib/gi18n.h>

#include "map/route.h"
#include "rules/load/loader.h"

typedef struct {
  const char *id;
  const char *name;
  HlFieldSource from;
  HlTypeKind kind;
} BuiltIn;

static const BuiltIn hex_built_ins[] = {
    {"label", N_("Label"), HL_FIELD_LABEL, HL_TYPE_TEXT},
    {"name", N_("Name"), HL_FIELD_NAME, HL_TYPE_TEXT},
    {"land", N_("Land"), HL_FIELD_LAND, HL_TYPE_BOOL},
    {"water", N_("Water"), HL_FIELD_WATER, HL_TYPE_BOOL},
    {"off-map", N_("Off the map"), HL_FIELD_OFF_MAP, HL_TYPE_BOOL},
    {"sheet", N_("Sheet"), HL_FIELD_SHEET, HL_TYPE_TEXT},
    {"column", N_("Column"), HL_FIELD_COLUMN, HL_TYPE_INT},
    {"row", N_("Row"), HL_FIELD_ROW, HL_TYPE_INT},
    {NULL},
};

static const BuiltIn edge_built_ins[] = {
    {"land", N_("Land"), HL_FIELD_LAND, HL_TYPE_BOOL},
    {"water", N_("Water"), HL_FIELD_WATER, HL_TYPE_BOOL},
    {"off-map", N_("Off the map"), HL_FIELD_OFF_MAP, HL_TYPE_BOOL},
    {"cost", N_("Cost"), HL_FIELD_COST, HL_TYPE_INT},
    {NULL},
};

/* In the order of HlTraceField. */
static const BuiltIn trace_outputs[] = {
    {"reached", N_("Reached"), .kind = HL_TYPE_BOOL},
    {"cost", N_("Cost"), .kind = HL_TYPE_NUMBER},
    {"source", N_("Source"), .kind = HL_TYPE_HEX},
    {"route", N_("Route"), .kind = HL_TYPE_LIST},
    {"blocked-by", N_("Blocked by"), .kind = HL_TYPE_TEXT},
};

static void
add_built_ins(HlLoader *self, GPtrArray *fields, const BuiltIn *built_in)
{
  for (; built_in->id != NULL; built_in++) {
    HlMapField field = {{built_in->id, _(built_in->name)},
                        fields->len,
                        built_in->from,
                        hl_type_simple(built_in->kind)};

    g_ptr_array_add(fields, hl_arena_memdup(self->arena, &field, sizeof field));
  }
}

static void
declare_hex_field(HlLoader *self, HlMapField *field, xmlNode *node)
{
  g_ptr_array_add(self->hex_fields,
                  hl_loader_declare(self, NULL, HL_SYMBOL_HEX_FIELD, field, node));
}

void
hl_loader_declare_built_in_fields(HlLoader *self)
{
  add_built_ins(self, self->ruleset.hex_fields, hex_built_ins);
  add_built_ins(self, self->ruleset.edge_fields, edge_built_ins);
  for (guint i = 0; i < self->ruleset.hex_fields->len; i++)
    declare_hex_field(self, self->ruleset.hex_fields->pdata[i], NULL);
}

static void
read_hex_field(HlLoader *self, HlMapField *field, xmlNode *node)
{
  static const char *const sources[] = {"terrain", "region", "place", NULL};
  gboolean is_computed = hl_xml_attr(node, "from") == NULL;

  field->type = hl_loader_type(self, node);
  field->from =
      is_computed ? HL_FIELD_COMPUTED : HL_FIELD_TERRAIN + hl_loader_keyword(node, "from", sources);
  if (is_computed != hl_has_body(node) || (!is_computed && field->type == NULL))
    hl_loader_fail(self, node, _("a field has either a formula, or “from” and a type"));
  else if (!is_computed)
    field->fallback = hl_loader_constant_default(self, node, field->type);
  declare_hex_field(self, field, node);
}

void
hl_loader_declare_fields(HlLoader *self, xmlNode *map)
{
  HL_XML_FOR_EACH (node, map) {
    gboolean is_edge = hl_xml_is(node, "edge");
    GPtrArray *fields = is_edge ? self->ruleset.edge_fields : self->ruleset.hex_fields;
    HlMapField *field = hl_loader_add(self, fields, sizeof *field, node);

    field->index = fields->len - 1;
    if (is_edge) {
      field->from = HL_FIELD_FEATURE;
      field->type = hl_type_simple(HL_TYPE_BOOL);
      field->fallback = hl_value_bool(FALSE);
    } else {
      read_hex_field(self, field, node);
    }
  }
}

void
hl_loader_check_field(HlLoader *self, HlMapField *field, xmlNode *node)
{
  if (field->from != HL_FIELD_COMPUTED)
    return;

  g_auto(HlScope) scope = hl_scope_open(self, HL_MAY_READ);
  hl_checker_declare(&scope.checker, "hex", hl_type_simple(HL_TYPE_HEX));
  const HlExpr *expr = hl_scope_body(&scope, node, field->type, field->label.id);
  field->formula = hl_scope_seal(&scope, expr);
  if (field->type == NULL)
    field->type = expr->type;
}

/* Traces */

static HlGoalRule *
read_goal(HlScope *scope, const xmlNode *node)
{
  HlGoalRule *goal = hl_arena_new0(scope->checker.arena, HlGoalRule, 1);
  guint n_visible = scope->checker.locals->len;

  goal->loop = hl_scope_loop(scope, node);
  goal->when = hl_scope_condition(scope, node, "when");
  goal->at = hl_scope_attribute(scope, node, "at", hl_type_simple(HL_TYPE_HEX));
  goal->cost = hl_scope_attribute(scope, node, "cost", hl_type_simple(HL_TYPE_NUMBER));
  g_array_set_size(scope->checker.locals, n_visible);
  return goal;
}

static guint
read_leg_set(HlScope *scope, const xmlNode *node, const char *attribute, GPtrArray *legs)
{
  g_auto(GStrv) ids = hl_loader_split(hl_xml_attr(node, attribute));
  guint set = ids[0] == NULL ? G_MAXUINT : 0;

  for (char **id = ids; *id != NULL; id++) {
    guint index = 0;

    if (g_ptr_array_find(legs, hl_loader_refer(scope->loader, node, *id, legs, _("leg")), &index))
      set |= 1U << index;
  }
  return set;
}

static HlMoveRule *
read_move_rule(HlScope *scope, const xmlNode *node, GPtrArray *legs)
{
  HlMoveRule *rule = hl_arena_new0(scope->checker.arena, HlMoveRule, 1);

  rule->label = hl_loader_label(scope->loader, node);
  rule->when = hl_scope_condition(scope, node, "when");
  rule->legs = read_leg_set(scope, node, hl_xml_is(node, "block") ? "legs" : "from", legs);
  rule->to_legs = read_leg_set(scope, node, "to", legs);
  return rule;
}

typedef struct {
  const HlTraceRules *rules;
  HlLeg *leg;
} LegReading;

static gboolean
note_read(const HlExpr *expr, gpointer data)
{
  const HlTraceRules *rules = ((LegReading *)data)->rules;
  HlLeg *leg = ((LegReading *)data)->leg;
  gboolean is_field = expr->apply == hl_apply_hex_field || expr->apply == hl_apply_edge_field;
  const HlExpr *owner = is_field ? expr->operands[0] : expr;

  if (owner->kind != HL_EXPR_SLOT || owner->slot > rules->edge_slot)
    return TRUE;
  if (owner->slot < rules->from_slot) {
    g_array_append_val(leg->key_slots, owner->slot);
  } else if (is_field) {
    GPtrArray *fields = owner->slot == rules->from_slot ? leg->reads.from_fields
                        : owner->slot == rules->to_slot ? leg->reads.to_fields
                                                        : leg->reads.edge_fields;

    if (!g_ptr_array_find(fields, expr->target, NULL))
      g_ptr_array_add(fields, (gpointer)expr->target);
  } else {
    leg->reads.whole_from |= owner->slot != rules->to_slot;
    leg->reads.whole_to |= owner->slot != rules->from_slot;
  }
  return FALSE;
}

static void
find_reads(HlArena *arena, const HlTraceRules *rules, guint index)
{
  HlLeg *leg = rules->legs->pdata[index];
  LegReading reading = {rules, leg};

  leg->reads = (HlMoveReads){hl_arena_array(arena), hl_arena_array(arena), hl_arena_array(arena)};
  leg->key_slots =
      hl_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(guint)), (GDestroyNotify)g_array_unref);
  hl_expr_walk(leg->when, note_read, &reading);
  hl_expr_walk(leg->cost, note_read, &reading);
  for (guint i = 0; i < rules->blocks->len; i++) {
    const HlMoveRule *block = rules->blocks->pdata[i];

    if (block->legs & 1U << index)
      hl_expr_walk(block->when, note_read, &reading);
  }
}

/* The parts that see only the trace's inputs and steps. */
static void
read_goals_and_limits(HlScope *scope, xmlNode *trace, HlTraceRules *rules)
{
  const HlType *number = hl_type_simple(HL_TYPE_NUMBER);

  rules->limit = hl_scope_attribute(scope, trace, "limit", number);
  HL_XML_FOR_EACH (node, trace) {
    if (hl_xml_is(node, "goal")) {
      g_ptr_array_add(rules->goals, read_goal(scope, node));
    } else if (hl_xml_is(node, "leg")) {
      HlLeg *leg = hl_loader_add(scope->loader, rules->legs, sizeof *leg, node);

      leg->limit = hl_scope_attribute(scope, node, "limit", number);
    }
  }
  if (rules->goals->len == 0 || rules->legs->len == 0 || rules->legs->len > HL_MAX_LEGS)
    hl_loader_fail(scope->loader, trace, _("a trace needs a goal, and from 1 to %d legs"),
                   HL_MAX_LEGS);
}

static void
read_moves(HlScope *scope, xmlNode *trace, HlTraceRules *rules)
{
  HlChecker *checker = &scope->checker;
  guint n_legs = 0;

  rules->from_slot = hl_checker_declare(checker, "from", hl_type_simple(HL_TYPE_HEX));
  rules->to_slot = hl_checker_declare(checker, "to", hl_type_simple(HL_TYPE_HEX));
  rules->edge_slot = hl_checker_declare(checker, "edge", hl_type_simple(HL_TYPE_EDGE));
  HL_XML_FOR_EACH (node, trace) {
    if (hl_xml_is(node, "leg")) {
      HlLeg *leg = rules->legs->pdata[n_legs++];

      leg->when = hl_scope_condition(scope, node, "when");
      leg->starts = hl_scope_condition(scope, node, "starts");
      leg->cost = hl_scope_body(scope, node, hl_type_simple(HL_TYPE_NUMBER), leg->label.id);
    } else if (hl_xml_is(node, "block") || hl_xml_is(node, "change")) {
      g_ptr_array_add(hl_xml_is(node, "block") ? rules->blocks : rules->changes,
                      read_move_rule(scope, node, rules->legs));
    }
  }
  for (guint i = 0; i < n_legs && scope->loader->error == NULL; i++)
    find_reads(checker->arena, rules, i);
}

static void
add_trace_outputs(HlArena *arena, HlProcedure *trace)
{
  HlType route = {HL_TYPE_LIST, .item = hl_type_simple(HL_TYPE_HEX)};

  for (guint i = 0; i < G_N_ELEMENTS(trace_outputs); i++) {
    const BuiltIn *built_in = &trace_outputs[i];
    HlOutput output = {{built_in->id, _(built_in->name)},
                       i,
                       built_in->kind == HL_TYPE_LIST ? hl_arena_memdup(arena, &route, sizeof route)
                                                      : hl_type_simple(built_in->kind)};

    g_ptr_array_add(trace->outputs, hl_arena_memdup(arena, &output, sizeof output));
  }
}

void
hl_scope_read_trace(HlScope *self, xmlNode *node)
{
  HlArena *arena = self->checker.arena;
  HlProcedure *trace = self->procedure;
  HlTraceRules *rules = hl_arena_new0(arena, HlTraceRules, 1);

  *rules = (HlTraceRules){hl_arena_array(arena), hl_arena_array(arena), hl_arena_array(arena),
                          hl_arena_array(arena)};
  trace->trace = rules;
  trace->steps = hl_scope_read_steps(self, node);
  trace->effects |= HL_EFFECT_READS_GAME;
  read_goals_and_limits(self, node, rules);
  if (self->loader->error == NULL)
    read_moves(self, node, rules);
  add_trace_outputs(arena, trace);
}
