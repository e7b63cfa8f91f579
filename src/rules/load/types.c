/* Enums, and types and ranges as they are written. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "rules/load/loader.h"

static const struct {
  const char *name;
  HlTypeKind kind;
} simple_types[] = {
    {"bool", HL_TYPE_BOOL}, {"int", HL_TYPE_INT},   {"number", HL_TYPE_NUMBER},
    {"text", HL_TYPE_TEXT}, {"turn", HL_TYPE_TURN}, {"hex", HL_TYPE_HEX},
};

static const HlType *
find_type(const HlLoader *self, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(simple_types); i++)
    if (g_str_equal(simple_types[i].name, name))
      return hl_type_simple(simple_types[i].kind);
  return g_hash_table_lookup(self->types, name);
}

void
hl_loader_name_type(HlLoader *self, const xmlNode *node, const HlType *type)
{
  if (find_type(self, type->id) != NULL)
    hl_loader_fail(self, node, _("there is already a type, enum or log called “%s”"), type->id);
  else
    g_hash_table_insert(self->types, (gpointer)type->id, (gpointer)type);
}

/* From plain words, and then from <value> or <side> elements. */
static HlType *
make_enum(HlLoader *self, const xmlNode *node, char **words, const GPtrArray *values)
{
  guint n_words = words != NULL ? g_strv_length(words) : 0;
  guint count = n_words + (values != NULL ? values->len : 0);
  HlType *type = hl_arena_new0(self->arena, HlType, 1);
  HlChoice *choices = hl_arena_new0(self->arena, HlChoice, count);

  *type = (HlType){.kind = HL_TYPE_ENUM, .choices = choices, .ordered = TRUE};
  if (count > HL_MAX_ENUM_VALUES)
    hl_loader_fail(self, node, _("the enum has too many values"));
  for (guint i = 0; i < count && self->error == NULL; i++) {
    const xmlNode *value = i < n_words ? node : values->pdata[i - n_words];
    const char *id = i < n_words ? words[i] : hl_xml_attr(value, "id");
    const char *name = i < n_words ? NULL : hl_xml_attr(value, "name");
    g_autofree char *made = g_ascii_isalpha(*id) ? hl_text_from_id(id) : g_strdup(id);

    if (*id == '\0' || strpbrk(id, ",|'\"") != NULL)
      hl_loader_fail(self, value, _("“%s” cannot be a value: leave out commas, bars and quotes"),
                     id);
    if (hl_type_find_choice(type, id) >= 0)
      hl_loader_fail(self, value, _("the value “%s” is listed twice"), id);
    choices[type->n_choices++] = (HlChoice){
        hl_arena_strdup(self->arena, id), hl_loader_words(self, name != NULL ? name : made),
        hl_arena_strdup(self->arena, hl_xml_attr(value, "colour")),
        hl_arena_strdup(self->arena, name != NULL ? name : made)};
  }
  return type;
}

void
hl_loader_read_sides(HlLoader *self, const GPtrArray *nodes)
{
  HlType *sides = make_enum(self, nodes->len > 0 ? nodes->pdata[0] : NULL, NULL, nodes);

  sides->id = "side";
  self->ruleset.sides = sides;
  g_hash_table_insert(self->types, (gpointer)sides->id, sides);
}

void
hl_loader_read_enum(HlLoader *self, xmlNode *node)
{
  g_autofree char *text = hl_xml_text(node);
  g_auto(GStrv) words = hl_loader_split(text);
  g_autoptr(GPtrArray) values = g_ptr_array_new();

  HL_XML_FOR_EACH (value, node)
    g_ptr_array_add(values, value);

  HlType *type = make_enum(self, node, words, values);
  type->id = hl_arena_strdup(self->arena, hl_xml_attr(node, "id"));
  if (type->n_choices == 0)
    hl_loader_fail(self, node, _("the enum has no values"));
  hl_loader_name_type(self, node, type);
}

static const HlType *
require_type(HlLoader *self, const xmlNode *node, char **words)
{
  const HlType *type = words[0] != NULL && words[1] == NULL ? find_type(self, words[0]) : NULL;

  if (type != NULL)
    return type;

  g_autofree char *name = g_strjoinv(" ", words);
  HlNearest nearest = HL_NEAREST_INIT(name);
  GHashTableIter known;
  gpointer id = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(simple_types); i++)
    hl_nearest_offer(&nearest, simple_types[i].name);
  for (g_hash_table_iter_init(&known, self->types); g_hash_table_iter_next(&known, &id, NULL);)
    hl_nearest_offer(&nearest, id);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_loader_fail(self, node, _("there is no type, enum or log called “%s”%s"), name, hint);
  return hl_type_simple(HL_TYPE_NOTHING);
}

static gboolean
starts_with(char **words, const char *first)
{
  return g_strcmp0(words[0], first) == 0 && g_strcmp0(words[1], "of") == 0 && words[2] != NULL;
}

const HlType *
hl_loader_type(HlLoader *self, const xmlNode *node)
{
  if (hl_xml_attr(node, "type") == NULL)
    return NULL;

  g_autofree char *text = g_strstrip(g_strdup(hl_xml_attr(node, "type")));
  gboolean optional = g_str_has_suffix(text, "?");
  text[strlen(text) - optional] = '\0';
  g_auto(GStrv) all_words = hl_loader_split(text);
  char **words = all_words;
  guint depth = 0;
  for (; starts_with(words, "list") && depth < HL_MAX_TYPE_DEPTH; words += 2)
    depth++;

  const HlType *type = starts_with(words, "one") ? make_enum(self, node, words + 2, NULL)
                                                 : require_type(self, node, words);
  if (optional) {
    HlType *copy = hl_arena_memdup(self->arena, type, sizeof *type);

    copy->optional = TRUE;
    type = copy;
  }
  for (; depth > 0; depth--)
    type = hl_arena_memdup(self->arena, &(HlType){HL_TYPE_LIST, .item = type}, sizeof *type);
  return type;
}

static HlValue
read_bound(HlLoader *self, const xmlNode *node, const char *name, const HlType *type)
{
  const char *text = hl_xml_attr(node, name);
  HlValue bound = HL_BLANK;
  GError *cause = NULL;

  if (text == NULL)
    return bound;
  while (type != NULL && type->kind == HL_TYPE_LIST)
    type = type->item;
  if (type == NULL || (!hl_type_is_numeric(type) && type->kind != HL_TYPE_TURN))
    hl_loader_fail(self, node, _("“%s” goes only with a type of numbers or turns"), name);
  else if (!hl_value_parse(text, type, (HlNaming){self->ruleset.calendar}, &bound, &cause))
    hl_loader_fail_with(self, node, cause);
  return bound;
}

HlRange
hl_loader_range(HlLoader *self, const xmlNode *node, const HlType *type)
{
  gint64 least = hl_xml_attr_int(node, "min-count", 0);
  gint64 most = hl_xml_attr_int(node, "max-count", G_MAXUINT);

  return (HlRange){read_bound(self, node, "min", type), read_bound(self, node, "max", type),
                   (guint)MIN(least, G_MAXUINT), (guint)MIN(most, G_MAXUINT),
                   hl_xml_attr_bool(node, "distinct", FALSE)};
}
