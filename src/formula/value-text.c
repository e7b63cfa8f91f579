#include "formula/value-text.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/text.h"
#include "formula/fraction.h"

#define MOST_CHOICES_LISTED 16

static gboolean
refuse_choice(const char *text, const HlType *type, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(text);
  g_autoptr(GString) choices = g_string_new(NULL);

  for (guint i = 0; i < type->n_choices; i++) {
    hl_nearest_offer(&nearest, type->choices[i].id);
    if (i <= MOST_CHOICES_LISTED)
      g_string_append_printf(choices, "%s%s", i > 0 ? ", " : "",
                             i < MOST_CHOICES_LISTED ? type->choices[i].id : "…");
  }
  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not one of %s%s"), text, choices->str, hint);
}

static const char *
get_written_name(const HlChoice *choice)
{
  return choice->written_name != NULL ? choice->written_name : choice->name;
}

static gboolean
parse_choice(const char *text, const HlType *type, HlValue *value, GError **error)
{
  int found = hl_type_find_choice(type, text);

  for (guint i = 0; found < 0 && i < type->n_choices; i++)
    if (hl_text_equal_folded(text, type->choices[i].name) ||
        hl_text_equal_folded(text, get_written_name(&type->choices[i])) ||
        hl_text_equal_folded(text, type->choices[i].id))
      found = (int)i;
  /* Dropping the sign of "-1" would turn it into another value. */
  if (found < 0 && g_ascii_isalnum(*text)) {
    g_autofree char *id = hl_text_to_id(text);

    found = hl_type_find_choice(type, id);
  }
  if (found < 0)
    return refuse_choice(text, type, error);
  *value = hl_value_text(type->choices[found].id);
  return TRUE;
}

/* Splits at commas, semicolons and line ends outside brackets and quotes. */
static GPtrArray *
split_items(const char *text, gboolean spaces_too)
{
  GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) item = g_string_new(NULL);
  gboolean quoted = FALSE;
  guint depth = 0;

  for (const char *at = text;; at++) {
    gboolean outside = !quoted && depth == 0;
    gboolean space_splits = spaces_too && *at == ' ' && item->len > 0 && !strchr(" ,;", at[1]);

    if (*at == '\0' || (outside && (space_splits || strchr(",;\n", *at) != NULL))) {
      g_ptr_array_add(items, g_strstrip(g_strdup(item->str)));
      g_string_truncate(item, 0);
      if (*at == '\0')
        return items;
    } else if (*at == '"' && depth == 0) {
      if (quoted && at[1] == '"')
        g_string_append_c(item, *at++);
      else
        quoted = !quoted;
    } else if (*at != ' ' || item->len > 0) {
      depth += !quoted && *at == '[';
      depth -= !quoted && *at == ']' && depth > 0;
      g_string_append_c(item, *at);
    }
  }
}

static gboolean
parse_list(char *text, const HlType *type, HlNaming naming, HlValue *value, GError **error)
{
  g_autoptr(GArray) values = hl_value_array_new();
  gsize length = strlen(text);
  gboolean is_nested = type->item->kind == HL_TYPE_LIST;

  if (length >= 2 && text[0] == '[' && text[length - 1] == ']' &&
      (!is_nested || text[1] == '[' || length == 2)) {
    text[length - 1] = '\0';
    text = g_strstrip(text + 1);
  }

  g_autoptr(GPtrArray) items = split_items(text, type->item->kind == HL_TYPE_INT);
  if (items->len > HL_MAX_LIST_LENGTH)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the list is too long"));
  for (guint i = 0; i < items->len && *text != '\0'; i++) {
    HlValue item;

    if (!hl_value_parse(items->pdata[i], type->item, naming, &item, error))
      return FALSE;
    g_array_append_val(values, item);
  }
  *value = hl_value_list_take(values);
  return TRUE;
}

/* Also reads the words that hl_value_describe() shows, in any language. */
static gboolean
parse_truth(const char *text, HlValue *value, GError **error)
{
  gboolean truth = FALSE;

  if (!hl_text_parse_bool(text, &truth)) {
    truth = hl_text_equal_folded(text, _("yes"));
    if (!truth && !hl_text_equal_folded(text, _("no")))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is neither true nor false"), text);
  }
  *value = hl_value_bool(truth);
  return TRUE;
}

static gboolean
parse_scalar(const char *text, const HlType *type, HlNaming naming, HlValue *value, GError **error)
{
  HlValue number;
  gint64 turn = 0;

  switch (type->kind) {
  case HL_TYPE_BOOL:
    return parse_truth(text, value, error);
  case HL_TYPE_INT:
    /* A spreadsheet may write 3 as 3.0, but 1.000 could as well be a thousand. */
    if (!hl_fraction_parse(text, &number) || number.denominator != 1 ||
        strpbrk(text, "/:") != NULL || g_str_has_suffix(text, ".000"))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not a whole number"), text);
    *value = number;
    return TRUE;
  case HL_TYPE_NUMBER:
    if (!hl_fraction_parse(text, &number))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not a number"), text);
    *value = number;
    return TRUE;
  case HL_TYPE_ENUM:
    return parse_choice(text, type, value, error);
  case HL_TYPE_TURN:
    if (!hl_calendar_parse_typed(naming.calendar, text, &turn, error))
      return FALSE;
    *value = hl_value_turn(turn);
    return TRUE;
  case HL_TYPE_HEX:
  case HL_TYPE_ROW:
    if (naming.world == NULL)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” has a meaning only in a game"), text);
    return naming.world->look_up(naming.world, type, text, value, error);
  default:
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("this kind of value cannot be typed in"));
  }
}

gboolean
hl_value_parse(const char *text, const HlType *type, HlNaming naming, HlValue *value,
               GError **error)
{
  *value = HL_BLANK;
  if (!g_utf8_validate(text, -1, NULL))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the text is not valid UTF-8"));

  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  if (type->kind == HL_TYPE_LIST)
    return parse_list(trimmed, type, naming, value, error);
  if (*trimmed == '\0' && type->optional)
    return TRUE;
  if (strlen(trimmed) > HL_MAX_TEXT_BYTES)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the text is too long"));
  if (type->kind == HL_TYPE_TEXT) {
    *value = hl_value_text(trimmed);
    return TRUE;
  }
  if (*trimmed == '\0')
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("a value is needed"));
  return parse_scalar(trimmed, type, naming, value, error);
}

static char *format_bare(HlValue value, HlNaming naming);

static void
append_typed_item(GString *text, HlValue value, HlNaming naming)
{
  g_autofree char *item = format_bare(value, naming);

  if (value.kind == HL_VALUE_LIST) {
    g_string_append_printf(text, "[%s]", item);
  } else if (strpbrk(item, ",;\n\"[]") != NULL) {
    g_autoptr(GString) quoted = g_string_new(item);

    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(text, "\"%s\"", quoted->str);
  } else {
    g_string_append(text, item);
  }
}

/* A list comes without its own brackets. */
static char *
format_bare(HlValue value, HlNaming naming)
{
  GString *text = NULL;

  switch (value.kind) {
  case HL_VALUE_BOOL:
    return g_strdup(value.integer ? "true" : "false");
  case HL_VALUE_NUMBER:
    return hl_fraction_format(value);
  case HL_VALUE_TURN:
    return hl_calendar_format(naming.calendar, value.integer);
  case HL_VALUE_TEXT:
    return g_strdup(value.text);
  case HL_VALUE_HEX:
  case HL_VALUE_ROW:
    if (naming.world == NULL || value.integer < 0)
      return g_strdup(_("the new row"));
    return naming.world->name(naming.world, value);
  case HL_VALUE_LIST:
    text = g_string_new(NULL);
    for (guint i = 0; i < value.list->length; i++) {
      if (i > 0)
        g_string_append_c(text, ',');
      append_typed_item(text, value.list->items[i], naming);
    }
    return g_string_free(text, FALSE);
  default:
    return g_strdup("");
  }
}

char *
hl_value_format(HlValue value, HlNaming naming)
{
  g_autofree char *text = format_bare(value, naming);

  /* Bare, a list of one empty list would read back as an empty list. */
  return value.kind == HL_VALUE_LIST && g_str_equal(text, "[]") ? g_strdup("[[]]")
                                                                : g_steal_pointer(&text);
}

static char *
describe_items(const HlList *list, const HlType *type, HlNaming naming)
{
  GString *text = g_string_new(NULL);
  gboolean is_record = type->kind == HL_TYPE_RECORD;

  for (guint i = 0; i < list->length && text->len <= HL_MAX_TEXT_BYTES; i++) {
    HlValue item = list->items[i];
    const HlType *item_type = is_record                    ? type->fields[i].type
                              : type->kind == HL_TYPE_LIST ? type->item
                                                           : type;
    g_autofree char *described = hl_value_describe(item, item_type, naming);

    if (i > 0)
      g_string_append(text, ", ");
    if (is_record)
      g_string_append_printf(text, "%s ", type->fields[i].id);
    g_string_append_printf(text, item.kind == HL_VALUE_LIST ? "(%s)" : "%s",
                           hl_value_is_blank(item) ? "–" : described);
  }
  return g_string_free(text, FALSE);
}

char *
hl_value_describe(HlValue value, const HlType *type, HlNaming naming)
{
  int choice = value.kind == HL_VALUE_TEXT ? hl_type_find_choice(type, value.text) : -1;

  if (choice >= 0)
    return g_strdup(naming.untranslated ? get_written_name(&type->choices[choice])
                                        : type->choices[choice].name);
  if (value.kind == HL_VALUE_BOOL) {
    const char *word = value.integer ? N_("yes") : N_("no");

    return g_strdup(naming.untranslated ? word : _(word));
  }
  if (value.kind == HL_VALUE_TURN && !naming.untranslated)
    return hl_calendar_describe(naming.calendar, value.integer);
  if (value.kind == HL_VALUE_LIST)
    return describe_items(value.list, type, naming);
  return hl_value_format(value, naming);
}
