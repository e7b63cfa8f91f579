/* Compiling the formulas in an element's attributes and text. */
#include <glib/gi18n.h>

#include "rules/load/loader.h"
#include "rules/run.h"

HlScope
hl_scope_open(HlLoader *loader, HlEffects allowed)
{
  return (HlScope){
      .checker = {loader->arena, loader->ruleset.calendar, &hl_ruleset_declarations,
                  g_array_new(FALSE, FALSE, sizeof(HlLocal)), .error = &loader->error},
      .loader = loader,
      .allowed = allowed,
  };
}

HlScope
hl_scope_open_for_row(HlLoader *loader, const HlLog *log)
{
  HlScope self = hl_scope_open(loader, HL_MAY_READ);

  self.log = log;
  hl_checker_declare(&self.checker, "this", log->row_type);
  return self;
}

void
hl_scope_close(HlScope *self)
{
  g_array_unref(self->checker.locals);
}

static gboolean
check_effects(HlScope *self, const HlExpr *expr)
{
  HlEffects refused = expr->effects & ~self->allowed;

  if (self->procedure != NULL)
    self->procedure->effects |= expr->effects;
  return refused == 0 ||
         hl_fail_at(&self->loader->error, expr->source, "%s",
                    (refused & HL_EFFECT_WRITES)  ? _("only an action’s steps can call an action")
                    : (refused & HL_EFFECT_ROLLS) ? _("dice cannot be rolled here")
                    : (self->allowed & HL_EFFECT_READS_SETTINGS)
                        ? _("a procedure cannot see a game; pass it what it needs as an input")
                        : _("this value must be a constant"));
}

const HlExpr *
hl_scope_check(HlScope *self, HlExpr *parsed, const HlType *wanted, const char *what)
{
  HlChecker *checker = &self->checker;

  if (self->loader->error == NULL && hl_checker_check(checker, parsed) &&
      (wanted == NULL || hl_checker_expect(checker, parsed, wanted, what)) &&
      check_effects(self, parsed))
    return parsed;

  HlExpr *blank = hl_expr_new_constant(checker->arena, HL_BLANK, (HlSource){0});
  blank->type = hl_type_simple(HL_TYPE_NOTHING);
  return blank;
}

static HlExpr *
parse(HlScope *self, const char *text, HlSource source)
{
  HlLoader *loader = self->loader;

  return loader->error == NULL ? hl_parse_formula(loader->arena, text, source, &loader->error)
                               : NULL;
}

static HlExpr *
parse_text(HlScope *self, const xmlNode *node)
{
  const xmlNode *first = node->children;
  g_autofree char *text = hl_xml_text(node);
  HlSource source = hl_xml_source(node);

  if (first != NULL && first->type == XML_TEXT_NODE)
    for (const xmlChar *at = first->content; g_ascii_isspace(*at); at++)
      source.line += *at == '\n';
  return parse(self, text, source);
}

const HlExpr *
hl_scope_attribute(HlScope *self, const xmlNode *node, const char *name, const HlType *wanted)
{
  const char *text = hl_xml_attr(node, name);

  return text != NULL ? hl_scope_check(self, parse(self, text, hl_xml_source(node)), wanted, name)
                      : NULL;
}

const HlExpr *
hl_scope_condition(HlScope *self, const xmlNode *node, const char *name)
{
  return hl_scope_attribute(self, node, name, hl_type_simple(HL_TYPE_BOOL));
}

static const HlExpr *
compile_template(HlScope *self, const xmlNode *node, const char *text)
{
  HlLoader *loader = self->loader;
  HlExpr *parsed = loader->error == NULL
                       ? hl_parse_template(loader->arena, hl_loader_words(loader, text),
                                           hl_xml_source(node), &loader->error)
                       : NULL;

  return hl_scope_check(self, parsed, NULL, NULL);
}

const HlExpr *
hl_scope_template_attribute(HlScope *self, const xmlNode *node, const char *name)
{
  const char *text = hl_xml_attr(node, name);

  return text != NULL ? compile_template(self, node, text) : NULL;
}

const HlExpr *
hl_scope_template(HlScope *self, const xmlNode *node)
{
  g_autofree char *text = hl_xml_text(node);

  return compile_template(self, node, text);
}

static gboolean
check_loop_effects(const HlExpr *expr, gpointer data)
{
  HlScope *self = data;

  if (self->loader->error == NULL)
    check_effects(self, expr);
  return FALSE;
}

HlLoop *
hl_scope_loop(HlScope *self, const xmlNode *node)
{
  HlLoader *loader = self->loader;
  const char *text = hl_xml_attr(node, "for");
  HlLoop *loop = text != NULL && loader->error == NULL
                     ? hl_parse_loop(loader->arena, text, hl_xml_source(node), &loader->error)
                     : NULL;

  if (loop == NULL || !hl_checker_check_loop(&self->checker, loop))
    return NULL;
  hl_loop_walk(loop, check_loop_effects, self);
  return loop;
}

static HlExpr *
parse_line(HlScope *self, const xmlNode *line)
{
  HlLabel label = hl_loader_label(self->loader, line);
  HlExpr *labelled = hl_expr_new(self->checker.arena, HL_EXPR_LABELLED, 1, label.source);

  labelled->name = label.name;
  labelled->rule = label.rule;
  labelled->operands[0] = parse_text(self, line);
  return labelled;
}

static HlExpr *
parse_lines(HlScope *self, xmlNode *node)
{
  gboolean is_sum = hl_xml_is(xmlFirstElementChild(node), "add");
  guint n_operands = 2 * (guint)xmlChildElementCount(node) - !is_sum;
  HlExpr *expr = hl_expr_new(self->checker.arena, is_sum ? HL_EXPR_TALLY : HL_EXPR_IF, n_operands,
                             hl_xml_source(node));
  guint filled = 0;

  HL_XML_FOR_EACH (line, node) {
    const char *when = hl_xml_attr(line, "when");
    gboolean is_otherwise = !is_sum && xmlNextElementSibling(line) == NULL;

    if (hl_xml_is(line, "add") != is_sum)
      hl_loader_fail(self->loader, line, _("<case> and <add> lines cannot be mixed"));
    if (!is_sum && is_otherwise != (when == NULL))
      hl_loader_fail(self->loader, line, _("every <case> has a “when”, except the last"));
    if (!is_otherwise)
      expr->operands[filled++] = parse(self, when != NULL ? when : "true", hl_xml_source(line));
    expr->operands[filled++] = parse_line(self, line);
  }
  return expr;
}

gboolean
hl_has_body(xmlNode *node)
{
  g_autofree char *text = hl_xml_text(node);

  return *text != '\0' || xmlFirstElementChild(node) != NULL;
}

const HlExpr *
hl_scope_body(HlScope *self, xmlNode *node, const HlType *wanted, const char *what)
{
  if (xmlFirstElementChild(node) == NULL)
    return hl_scope_check(self, parse_text(self, node), wanted, what);

  g_autofree char *text = hl_xml_text(node);
  if (*text != '\0')
    hl_loader_fail(self->loader, node, _("give either a formula or lines, not both"));
  return hl_scope_check(self, parse_lines(self, node), wanted, what);
}

const HlFormula *
hl_scope_seal(HlScope *self, const HlExpr *expr)
{
  HlFormula formula = {expr, self->checker.n_slots};

  return expr != NULL ? hl_arena_memdup(self->checker.arena, &formula, sizeof formula) : NULL;
}

HlNotice *
hl_scope_notice(HlScope *self, const xmlNode *node)
{
  HlNotice *notice = hl_arena_new0(self->checker.arena, HlNotice, 1);

  notice->rule = hl_arena_strdup(self->checker.arena, hl_xml_attr(node, "rule"));
  notice->when = hl_scope_seal(self, hl_scope_condition(self, node, "when"));
  notice->on =
      hl_scope_seal(self, hl_scope_attribute(self, node, "on", hl_type_simple(HL_TYPE_TURN)));
  notice->lead = (guint)MIN(hl_xml_attr_int(node, "lead", 0), G_MAXINT32);
  notice->text = hl_scope_seal(self, hl_scope_template(self, node));
  return notice;
}

HlValue
hl_loader_constant_default(HlLoader *self, const xmlNode *node, const HlType *type)
{
  g_auto(HlScope) scope = hl_scope_open(self, 0);
  const HlFormula *formula =
      hl_scope_seal(&scope, hl_scope_attribute(&scope, node, "default", type));
  HlValue value = hl_natural_default(type);

  if (formula != NULL && self->error == NULL &&
      !hl_formula_evaluate(formula, &(HlContext){&self->ruleset}, HL_BLANK, &value, &self->error))
    self->error->code = HL_ERROR_BAD_FILE;
  return hl_arena_keep_value(self->arena, value);
}
