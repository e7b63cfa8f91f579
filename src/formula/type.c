#include "formula/type.h"

const HlType *
hl_type_simple(HlTypeKind kind)
{
  static const HlType types[] = {
      {HL_TYPE_NOTHING}, {HL_TYPE_BOOL}, {HL_TYPE_INT}, {HL_TYPE_NUMBER}, {HL_TYPE_TEXT},
      {HL_TYPE_ENUM},    {HL_TYPE_TURN}, {HL_TYPE_HEX}, {HL_TYPE_EDGE},
  };

  g_assert(kind < G_N_ELEMENTS(types));
  return &types[kind];
}

static void
describe(const HlType *self, GString *text)
{
  static const char *const names[] = {"blank", "bool", "int",  "number", "text",     "one of",
                                      "turn",  "hex",  "edge", "row",    "list of ", "outputs of "};

  if (self->id == NULL || self->kind == HL_TYPE_RECORD)
    g_string_append(text, names[self->kind]);
  if (self->id != NULL)
    g_string_append(text, self->id);
  else if (self->kind == HL_TYPE_LIST)
    describe(self->item, text);
  else
    for (guint i = 0; i < self->n_choices; i++)
      g_string_append_printf(text, " %s", self->choices[i].id);
  if (self->optional)
    g_string_append_c(text, '?');
}

char *
hl_type_describe(const HlType *self)
{
  GString *text = g_string_new(NULL);

  describe(self, text);
  return g_string_free(text, FALSE);
}

gboolean
hl_type_is_numeric(const HlType *self)
{
  return self->kind == HL_TYPE_INT || self->kind == HL_TYPE_NUMBER;
}

int
hl_type_find_choice(const HlType *self, const char *id)
{
  for (guint i = 0; i < self->n_choices; i++)
    if (strcmp(self->choices[i].id, id) == 0)
      return (int)i;
  return -1;
}

const char *
hl_type_name_choice(const HlType *self, const char *id)
{
  int choice = hl_type_find_choice(self, id);

  return choice >= 0 ? self->choices[choice].name : id;
}

static gboolean
has_every_choice(const HlType *self, const HlType *given)
{
  for (guint i = 0; i < given->n_choices && given->choices != self->choices; i++)
    if (hl_type_find_choice(self, given->choices[i].id) < 0)
      return FALSE;
  return TRUE;
}

gboolean
hl_type_accepts(const HlType *self, const HlType *given)
{
  if (given->kind == HL_TYPE_NOTHING)
    return TRUE;
  if (self->kind != given->kind)
    return (self->kind == HL_TYPE_NUMBER && given->kind == HL_TYPE_INT) ||
           (self->kind == HL_TYPE_TEXT && given->kind == HL_TYPE_ENUM);
  switch (self->kind) {
  case HL_TYPE_ENUM:
    return has_every_choice(self, given);
  case HL_TYPE_ROW:
    return self->log == given->log;
  case HL_TYPE_LIST:
    return hl_type_accepts(self->item, given->item);
  case HL_TYPE_RECORD:
    return self->fields == given->fields;
  default:
    return TRUE;
  }
}

int
hl_type_compare(const HlType *self, HlValue a, HlValue b)
{
  if (self->kind == HL_TYPE_ENUM && a.kind == HL_VALUE_TEXT && b.kind == HL_VALUE_TEXT)
    return hl_type_find_choice(self, a.text) - hl_type_find_choice(self, b.text);
  return hl_value_compare(a, b);
}
