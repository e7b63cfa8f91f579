#include "formula/value.h"

#include "formula/fraction.h"

HlValue
hl_value_text(const char *text)
{
  return (HlValue){.kind = HL_VALUE_TEXT, .text = g_ref_string_new(text)};
}

HlValue
hl_value_list(guint length)
{
  HlList *list = g_malloc0(sizeof(HlList) + length * sizeof(HlValue));

  list->references = 1;
  list->length = length;
  return (HlValue){.kind = HL_VALUE_LIST, .list = list};
}

GArray *
hl_value_array_new(void)
{
  GArray *items = g_array_new(FALSE, TRUE, sizeof(HlValue));

  g_array_set_clear_func(items, (GDestroyNotify)hl_value_clear);
  return items;
}

void
hl_value_array_add(GArray *items, HlValue value)
{
  g_array_append_val(items, value);
}

HlValue
hl_value_list_take(GArray *items)
{
  HlValue result = hl_value_list(items->len);

  for (guint i = 0; i < items->len; i++)
    result.list->items[i] = hl_value_steal(&g_array_index(items, HlValue, i));
  g_array_set_size(items, 0);
  return result;
}

HlValue
hl_value_copy(HlValue value)
{
  if (value.kind == HL_VALUE_TEXT)
    g_ref_string_acquire(value.text);
  else if (value.kind == HL_VALUE_LIST)
    g_atomic_int_inc(&value.list->references);
  return value;
}

void
hl_value_clear(HlValue *value)
{
  if (value->kind == HL_VALUE_TEXT) {
    g_ref_string_release(value->text);
  } else if (value->kind == HL_VALUE_LIST && g_atomic_int_dec_and_test(&value->list->references)) {
    hl_values_clear(value->list->items, value->list->length);
    g_free(value->list);
  }
  *value = HL_BLANK;
}

void
hl_values_clear(HlValue *values, guint count)
{
  for (guint i = 0; i < count; i++)
    hl_value_clear(&values[i]);
}

gboolean
hl_value_equal(HlValue a, HlValue b)
{
  if (a.kind != b.kind)
    return FALSE;
  switch (a.kind) {
  case HL_VALUE_BLANK:
    return TRUE;
  case HL_VALUE_TEXT:
    return a.text == b.text || strcmp(a.text, b.text) == 0;
  case HL_VALUE_LIST:
    return a.list == b.list || (a.list->length == b.list->length && hl_value_compare(a, b) == 0);
  default:
    return a.integer == b.integer && a.denominator == b.denominator;
  }
}

guint
hl_value_hash(HlValue value)
{
  guint64 hash = value.kind;

  if (value.kind == HL_VALUE_TEXT)
    hash = g_str_hash(value.text);
  else if (value.kind == HL_VALUE_LIST)
    for (guint i = 0; i < value.list->length; i++)
      hash = hash * 1000003 + hl_value_hash(value.list->items[i]) + 1;
  else if (value.kind != HL_VALUE_BLANK)
    hash += (guint64)value.integer * 31 + value.denominator;
  return (guint)((hash * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) >> 32);
}

gboolean
hl_value_pointer_equal(gconstpointer a, gconstpointer b)
{
  return hl_value_equal(*(const HlValue *)a, *(const HlValue *)b);
}

guint
hl_value_pointer_hash(gconstpointer value)
{
  return hl_value_hash(*(const HlValue *)value);
}

gint64
hl_value_weigh(HlValue value)
{
  gint64 weight = 0;

  for (guint i = 0; value.kind == HL_VALUE_LIST && i < value.list->length; i++)
    weight += 1 + hl_value_weigh(value.list->items[i]);
  return weight;
}

static int
compare_lists(const HlList *a, const HlList *b)
{
  for (guint i = 0; i < a->length && i < b->length; i++) {
    int order = hl_value_compare(a->items[i], b->items[i]);

    if (order != 0)
      return order;
  }
  return (a->length > b->length) - (a->length < b->length);
}

int
hl_value_compare(HlValue a, HlValue b)
{
  if (a.kind != b.kind)
    return a.kind < b.kind ? -1 : 1;
  switch (a.kind) {
  case HL_VALUE_BLANK:
    return 0;
  case HL_VALUE_TEXT:
    return strcmp(a.text, b.text);
  case HL_VALUE_LIST:
    return compare_lists(a.list, b.list);
  default:
    return hl_fraction_compare(a, b);
  }
}

double
hl_value_to_double(HlValue number)
{
  return number.kind == HL_VALUE_NUMBER ? (double)number.integer / number.denominator : 0;
}
