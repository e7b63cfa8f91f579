#include "scenario/unit-types.h"

#include "formula/value-text.h"
#include "rules/evaluate.h"

const HlUnitType *
hl_unit_find_type(const HlUnit *unit, const HlRuleset *ruleset)
{
  const char *type = hl_unit_get_type(unit);

  if (ruleset == NULL)
    return NULL;
  if (type != NULL)
    return hl_declaration_find(ruleset->unit_types, type);
  return ruleset->unit_types->len == 1 ? ruleset->unit_types->pdata[0] : NULL;
}

const HlUnitType *
hl_log_find_unit_type(const HlRuleset *ruleset, const HlLog *log)
{
  for (guint i = 0; i < ruleset->unit_types->len; i++)
    if (((const HlUnitType *)ruleset->unit_types->pdata[i])->log == log)
      return ruleset->unit_types->pdata[i];
  return NULL;
}

int
hl_ruleset_find_side(const HlRuleset *ruleset, const char *text)
{
  for (guint i = 0; text != NULL && i < ruleset->sides->n_choices; i++)
    if (g_ascii_strcasecmp(ruleset->sides->choices[i].id, text) == 0 ||
        g_ascii_strcasecmp(ruleset->sides->choices[i].name, text) == 0)
      return (int)i;
  return -1;
}

gboolean
hl_column_is_unit_value(const HlColumn *column)
{
  static const char *const filled_otherwise[] = {"name", "side", "formation", HL_UNIT_HEX, NULL};

  return column->kind == HL_COLUMN_STORED && !g_strv_contains(filled_otherwise, column->label.id);
}

GPtrArray *
hl_unit_types_list_columns(const HlRuleset *ruleset)
{
  GPtrArray *columns = g_ptr_array_new();

  for (guint i = 0; ruleset != NULL && i < ruleset->unit_types->len; i++) {
    const HlUnitType *type = ruleset->unit_types->pdata[i];

    for (guint j = 0; j < type->log->columns->len; j++) {
      HlColumn *column = type->log->columns->pdata[j];

      if (hl_column_is_unit_value(column) && hl_declaration_find(columns, column->label.id) == NULL)
        g_ptr_array_add(columns, column);
    }
  }
  return columns;
}

void
hl_unit_type_add_defaults(const HlUnitType *self, const HlRuleset *ruleset, HlFields *values)
{
  HlContext context = {.ruleset = ruleset};

  for (guint i = 0; i < self->log->columns->len; i++) {
    const HlColumn *column = self->log->columns->pdata[i];
    g_auto(HlValue) value = HL_BLANK;

    if (!hl_column_is_unit_value(column) || column->formula == NULL ||
        hl_fields_get(values, column->label.id) != NULL ||
        !hl_formula_evaluate(column->formula, &context, HL_BLANK, &value, NULL) ||
        hl_value_is_blank(value))
      continue;
    g_autofree char *text = hl_value_format(value, hl_context_get_naming(&context));
    hl_fields_set(values, column->label.id, text);
  }
}

char *
hl_typed_text_tidy(const char *text, const HlType *type, const HlRange *range,
                   const HlRuleset *ruleset, GError **error)
{
  const HlType *item = type->kind == HL_TYPE_LIST ? type->item : type;
  HlNaming naming = {.calendar = ruleset->calendar};
  g_auto(HlValue) value = HL_BLANK;

  if (item->kind == HL_TYPE_HEX || item->kind == HL_TYPE_ROW)
    return g_strdup(text);
  if (!hl_value_parse(text, type, naming, &value, error) ||
      (range != NULL && !hl_range_check(range, value, error)))
    return NULL;
  return hl_value_format(value, naming);
}

char *
hl_unit_value_tidy(const HlUnit *unit, const HlRuleset *ruleset, const char *name, const char *text,
                   GError **error)
{
  const HlUnitType *type = hl_unit_find_type(unit, ruleset);
  const HlColumn *column = type != NULL ? hl_declaration_find(type->log->columns, name) : NULL;

  if (column == NULL || *text == '\0')
    return g_strdup(text);
  return hl_typed_text_tidy(text, column->type, &column->range, ruleset, error);
}

/* The next name in braces, or NULL; `at` moves past it, and `before` gets what preceded it. */
static char *
take_name(const char **at, GString *before)
{
  const char *open = strchr(*at, '{');
  const char *close = open != NULL ? strchr(open, '}') : NULL;

  g_string_append_len(before, *at, close != NULL ? open - *at : -1);
  if (close == NULL)
    return NULL;
  *at = close + 1;
  return g_strstrip(g_strndup(open + 1, (gsize)(close - open - 1)));
}

GStrv
hl_counter_text_list_names(const char *text)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_autoptr(GString) rest = g_string_new(NULL);

  for (char *name; text != NULL && (name = take_name(&text, rest)) != NULL; g_free(name))
    g_strv_builder_add(names, name);
  return g_strv_builder_end(names);
}

char *
hl_counter_text_fill(const char *text, const HlFields *values, gboolean back)
{
  GString *filled = g_string_new(NULL);
  guint names = 0;
  guint missing = 0;

  for (char *name; text != NULL && (name = take_name(&text, filled)) != NULL; g_free(name)) {
    g_autofree char *back_name = back ? g_strconcat(HL_UNIT_BACK_PREFIX, name, NULL) : NULL;
    const char *value = back ? hl_fields_get(values, back_name) : NULL;

    if (value == NULL)
      value = hl_fields_get(values, name);
    g_string_append(filled, value != NULL && *value != '\0' ? value : "?");
    names++;
    missing += value == NULL || *value == '\0';
  }
  if (names > 0 && missing == names)
    g_string_truncate(filled, 0);
  return g_string_free(filled, FALSE);
}
