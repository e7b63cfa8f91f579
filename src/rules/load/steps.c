/* The steps of a procedure. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "rules/load/loader.h"

static const struct {
  const char *element;
  HlStepKind kind;
} kinds[] = {
    {"let", HL_STEP_LET},       {"output", HL_STEP_LET},      {"carry", HL_STEP_CARRY},
    {"ask", HL_STEP_ASK},       {"require", HL_STEP_REQUIRE}, {"warn", HL_STEP_WARN},
    {"note", HL_STEP_NOTE},     {"repeat", HL_STEP_REPEAT},   {"when", HL_STEP_WHEN},
    {"set", HL_STEP_SET},       {"adjust", HL_STEP_ADJUST},   {"insert", HL_STEP_INSERT},
    {"delete", HL_STEP_DELETE}, {"do", HL_STEP_DO},
};

static GPtrArray *read_steps(HlScope *self, xmlNode *parent, const HlStep *repeat);

HlStep *
hl_scope_new_step(HlScope *self, const xmlNode *node, HlStepKind kind)
{
  HlStep *step = hl_arena_new0(self->checker.arena, HlStep, 1);

  step->label = hl_loader_label(self->loader, node);
  step->kind = kind;
  step->quiet = hl_xml_attr_bool(node, "quiet", FALSE);
  return step;
}

void
hl_scope_name_step(HlScope *self, const xmlNode *node, HlStep *step)
{
  const HlLocal *twin =
      self->loader->error == NULL ? hl_checker_find_local(&self->checker, step->label.id) : NULL;

  if (twin != NULL && !(hl_xml_is(node, "output") && twin->slot < self->procedure->inputs->len))
    hl_loader_fail(self->loader, node, _("“%s” already has a value; each name is set once"),
                   step->label.id);
  if (self->checker.n_slots > HL_MAX_PROCEDURE_NAMES)
    hl_loader_fail(self->loader, node, _("the procedure has too many inputs and steps"));
  step->slot = hl_checker_declare(&self->checker, step->label.id, step->type);
}

static void
add_output(HlScope *self, const xmlNode *node, const HlStep *step)
{
  GPtrArray *outputs = self->procedure->outputs;
  HlOutput output = {step->label, outputs->len, step->type,
                     hl_xml_attr_bool(node, "headline", FALSE), step->slot};

  if (self->repeats > 0)
    hl_loader_fail(self->loader, node, _("an output cannot stand inside a repeat; use a carry"));
  g_ptr_array_add(outputs, hl_arena_memdup(self->checker.arena, &output, sizeof output));
}

static void
read_let(HlScope *self, xmlNode *node, HlStep *step)
{
  const HlType *declared = hl_loader_type(self->loader, node);

  step->value = hl_scope_body(self, node, declared, step->label.id);
  step->type = declared != NULL ? declared : step->value->type;
  hl_scope_name_step(self, node, step);
  if (self->repeats == 0)
    g_ptr_array_add(self->procedure->typable, step);
}

static void
read_ask(HlScope *self, const xmlNode *node, HlStep *step)
{
  if (self->procedure->kind != HL_PROCEDURE_ACTION || self->repeats > 0)
    hl_loader_fail(self->loader, node, _("<ask> belongs in an action, outside any repeat"));
  step->when = hl_scope_condition(self, node, "when");
  step->type = hl_loader_type(self->loader, node);
  step->range = hl_loader_range(self->loader, node, step->type);
  hl_scope_name_step(self, node, step);
  g_ptr_array_add(self->procedure->typable, step);
}

/* A carry is visible from the top of its repeat, so all are named before any step is read. */
static void
declare_carries(HlScope *self, xmlNode *parent, HlStep *repeat)
{
  HL_XML_FOR_EACH (node, parent) {
    if (hl_xml_is(node, "when"))
      declare_carries(self, node, repeat);
    if (!hl_xml_is(node, "carry"))
      continue;

    HlStep *carry = hl_scope_new_step(self, node, HL_STEP_CARRY);
    const HlType *declared = hl_loader_type(self->loader, node);
    carry->start = hl_scope_attribute(self, node, "start", declared);
    carry->type = declared != NULL ? declared : carry->start->type;
    hl_scope_name_step(self, node, carry);
    g_ptr_array_add(repeat->carries, carry);
  }
}

static HlStep *
read_carry(HlScope *self, xmlNode *node, const HlStep *repeat)
{
  HlStep *carry = repeat != NULL && self->loader->error == NULL
                      ? (HlStep *)hl_declaration_find(repeat->carries, hl_xml_attr(node, "id"))
                      : NULL;

  if (carry == NULL)
    hl_loader_fail(self->loader, node, _("a carry belongs inside a repeat"));
  else
    carry->value = hl_scope_body(self, node, carry->type, carry->label.id);
  return carry;
}

static void
read_repeat(HlScope *self, xmlNode *node, HlStep *step)
{
  GArray *locals = self->checker.locals;
  guint n_visible = locals->len;
  HlEffects allowed = self->allowed;

  self->allowed &= HL_MAY_READ;
  step->loop = hl_scope_loop(self, node);

  /* The loop's names are not yet set when the carries start. */
  guint n_names = locals->len - n_visible;
  g_autofree HlLocal *names = g_new(HlLocal, n_names + 1);
  for (guint i = 0; i < n_names; i++)
    names[i] = g_array_index(locals, HlLocal, n_visible + i);
  g_array_set_size(locals, n_visible);
  step->carries = hl_arena_array(self->checker.arena);
  declare_carries(self, node, step);
  n_visible = locals->len;
  g_array_append_vals(locals, names, n_names);

  step->when = hl_scope_condition(self, node, "while");
  self->allowed = allowed;
  self->repeats++;
  step->steps = read_steps(self, node, step);
  self->repeats--;
  g_array_set_size(locals, n_visible);
}

/* Its outputs and answers stay visible after it, and are blank if it did not run. */
static void
read_when(HlScope *self, xmlNode *node, HlStep *step, const HlStep *repeat)
{
  GArray *locals = self->checker.locals;
  guint n_visible = locals->len;
  HlEffects allowed = self->allowed;

  self->allowed &= HL_MAY_READ;
  step->when = hl_scope_condition(self, node, "test");
  self->allowed = allowed;
  step->steps = read_steps(self, node, repeat);

  for (guint i = locals->len; i-- > n_visible;) {
    const char *name = g_array_index(locals, HlLocal, i).name;
    const HlStep *typable = hl_declaration_find(self->procedure->typable, name);

    if (hl_declaration_find(self->procedure->outputs, name) == NULL &&
        (typable == NULL || typable->kind != HL_STEP_ASK))
      g_array_remove_index(locals, i);
  }
}

static HlStep *
read_step(HlScope *self, xmlNode *node, HlStepKind kind, const HlStep *repeat)
{
  if (kind == HL_STEP_CARRY)
    return read_carry(self, node, repeat);

  HlStep *step = hl_scope_new_step(self, node, kind);
  switch (kind) {
  case HL_STEP_LET:
    read_let(self, node, step);
    if (hl_xml_is(node, "output"))
      add_output(self, node, step);
    break;
  case HL_STEP_ASK:
    read_ask(self, node, step);
    break;
  case HL_STEP_REQUIRE:
  case HL_STEP_WARN:
  case HL_STEP_NOTE:
    step->when = hl_scope_condition(self, node, kind == HL_STEP_REQUIRE ? "test" : "when");
    step->value = hl_scope_template(self, node);
    break;
  case HL_STEP_REPEAT:
    read_repeat(self, node, step);
    break;
  case HL_STEP_WHEN:
    read_when(self, node, step, repeat);
    break;
  default:
    hl_scope_read_write(self, node, step);
  }
  return step;
}

static GPtrArray *
read_steps(HlScope *self, xmlNode *parent, const HlStep *repeat)
{
  GPtrArray *steps = hl_arena_array(self->checker.arena);

  HL_XML_FOR_EACH (node, parent)
    for (gsize i = 0; i < G_N_ELEMENTS(kinds) && self->loader->error == NULL; i++)
      if (hl_xml_is(node, kinds[i].element)) {
        g_ptr_array_add(steps, read_step(self, node, kinds[i].kind, repeat));
        break;
      }
  return steps;
}

GPtrArray *
hl_scope_read_steps(HlScope *self, xmlNode *parent)
{
  return read_steps(self, parent, NULL);
}

GPtrArray *
hl_scope_read_named_formula(HlScope *self, xmlNode *node)
{
  GPtrArray *steps = hl_arena_array(self->checker.arena);
  HlStep *step = hl_scope_new_step(self, node, HL_STEP_LET);

  read_let(self, node, step);
  add_output(self, node, step);
  step->quiet = TRUE;
  g_ptr_array_add(steps, step);
  return steps;
}
