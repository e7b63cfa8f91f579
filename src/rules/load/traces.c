/* The rules of traces: goals, legs, blocks and changes. */
#include <glib/gi18n.h>

#include "map/route.h"
#include "rules/load/loader.h"

static const struct {
  const char *id;
  const char *name;
  HlTypeKind kind;
} outputs[HL_TRACE_N_FIELDS] = {
    [HL_TRACE_REACHED] = {"reached", N_("Reached"), HL_TYPE_BOOL},
    [HL_TRACE_COST] = {"cost", N_("Cost"), HL_TYPE_NUMBER},
    [HL_TRACE_SOURCE] = {"source", N_("Source"), HL_TYPE_HEX},
    [HL_TRACE_ROUTE] = {"route", N_("Route"), HL_TYPE_LIST},
    [HL_TRACE_BLOCKED_BY] = {"blocked-by", N_("Blocked by"), HL_TYPE_TEXT},
};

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
  leg->key_slots = hl_arena_array_of(arena, sizeof(guint));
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

  for (guint i = 0; i < HL_TRACE_N_FIELDS; i++) {
    const HlType *type = outputs[i].kind == HL_TYPE_LIST
                             ? hl_arena_memdup(arena, &route, sizeof route)
                             : hl_type_simple(outputs[i].kind);
    HlOutput output = {{outputs[i].id, _(outputs[i].name)}, i, type};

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
