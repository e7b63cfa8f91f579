/* What formulas may ask of the map. */
#include <glib/gi18n.h>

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
