#include "game/state/encoding.h"

#include <errno.h>

#include "base/bounds.h"
#include "formula/fraction.h"

#define FURTHEST_TURN 1000000000
#define BLANK_ITEM "_"

static void
append_quoted(GString *out, const char *text)
{
  g_string_append_c(out, '"');
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c(out, '"');
    g_string_append_c(out, *text);
  }
  g_string_append_c(out, '"');
}

static void
append_value(GString *out, HlValue value, const HlMap *map)
{
  char label[HL_LABEL_SIZE];

  switch (value.kind) {
  case HL_VALUE_BOOL:
    g_string_append(out, value.integer != 0 ? "true" : "false");
    break;
  case HL_VALUE_NUMBER:
    g_string_append_printf(out, "%" G_GINT64_FORMAT, value.integer);
    if (value.denominator != 1)
      g_string_append_printf(out, "/%u", value.denominator);
    break;
  case HL_VALUE_TURN:
  case HL_VALUE_ROW:
    g_string_append_printf(out, "%c%" G_GINT64_FORMAT, value.kind == HL_VALUE_TURN ? 't' : 'r',
                           value.integer);
    break;
  case HL_VALUE_HEX:
    g_string_append_c(out, 'h');
    append_quoted(out, map != NULL ? hl_map_format_reference(map, value.integer, label) : "");
    break;
  case HL_VALUE_TEXT:
    append_quoted(out, value.text);
    break;
  case HL_VALUE_LIST:
    g_string_append_c(out, '[');
    for (guint i = 0; i < value.list->length; i++) {
      g_string_append(out, i > 0 ? "," : "");
      g_string_append(out, hl_value_is_blank(value.list->items[i]) ? BLANK_ITEM : "");
      append_value(out, value.list->items[i], map);
    }
    g_string_append_c(out, ']');
    break;
  default:
    break;
  }
}

char *
hl_value_encode(HlValue value, const HlMap *map)
{
  GString *out = g_string_new(NULL);

  append_value(out, value, map);
  return g_string_free(out, FALSE);
}

typedef struct {
  const char *at;
  const HlMap *map;
} Reader;

static gboolean
skip(Reader *reader, const char *word)
{
  if (!g_str_has_prefix(reader->at, word))
    return FALSE;
  reader->at += strlen(word);
  return TRUE;
}

static gboolean
read_integer(Reader *reader, gint64 least, gint64 most, gint64 *number)
{
  const char *start = reader->at;

  errno = 0;
  *number = g_ascii_strtoll(start, (char **)&reader->at, 10);
  return errno == 0 && reader->at != start && *number >= least && *number <= most;
}

static char *
read_quoted(Reader *reader)
{
  if (!skip(reader, "\""))
    return NULL;

  g_autoptr(GString) text = g_string_new(NULL);
  while (*reader->at != '\0') {
    if (*reader->at == '"' && *++reader->at != '"')
      return g_string_free(g_steal_pointer(&text), FALSE);
    g_string_append_c(text, *reader->at++);
  }
  return NULL;
}

static gboolean
read_number(Reader *reader, const HlType *type, HlValue *value)
{
  gint64 numerator = 0;
  gint64 denominator = 1;

  return read_integer(reader, -G_MAXINT64, G_MAXINT64, &numerator) &&
         (type->kind == HL_TYPE_INT || !skip(reader, "/") ||
          read_integer(reader, 1, G_MAXUINT32, &denominator)) &&
         hl_fraction_make(numerator, denominator, value);
}

static gboolean
read_text(Reader *reader, const HlType *type, HlValue *value)
{
  g_autofree char *text = read_quoted(reader);

  if (text == NULL || (type->kind == HL_TYPE_ENUM && hl_type_find_choice(type, text) < 0))
    return FALSE;
  *value = hl_value_text(text);
  return TRUE;
}

static gboolean
read_hex(Reader *reader, HlValue *value)
{
  g_autofree char *label = skip(reader, "h") ? read_quoted(reader) : NULL;

  if (label == NULL || reader->map == NULL)
    return FALSE;
  *value = hl_value_hex(hl_map_find_label(reader->map, label, NULL));
  return value->integer != HL_NO_NODE;
}

static gboolean read_value(Reader *reader, const HlType *type, HlValue *value);

static gboolean
read_list(Reader *reader, const HlType *type, HlValue *value)
{
  g_autoptr(GArray) items = hl_value_array_new();
  gboolean is_record = type->kind == HL_TYPE_RECORD;
  guint most = is_record ? type->n_fields : HL_MAX_LIST_LENGTH;

  if (!skip(reader, "["))
    return FALSE;
  while (!skip(reader, "]")) {
    g_auto(HlValue) item = HL_BLANK;

    if (items->len == most || (items->len > 0 && !skip(reader, ",")))
      return FALSE;
    if (!skip(reader, BLANK_ITEM) &&
        !read_value(reader, is_record ? type->fields[items->len].type : type->item, &item))
      return FALSE;
    hl_value_array_add(items, hl_value_steal(&item));
  }
  if (is_record && items->len != most)
    return FALSE;
  *value = hl_value_list_take(items);
  return TRUE;
}

static gboolean
read_value(Reader *reader, const HlType *type, HlValue *value)
{
  switch (type->kind) {
  case HL_TYPE_BOOL:
    *value = hl_value_bool(skip(reader, "true"));
    return hl_value_is_true(*value) || skip(reader, "false");
  case HL_TYPE_INT:
  case HL_TYPE_NUMBER:
    return read_number(reader, type, value);
  case HL_TYPE_TEXT:
  case HL_TYPE_ENUM:
    return read_text(reader, type, value);
  case HL_TYPE_TURN:
    *value = hl_value_turn(0);
    return skip(reader, "t") &&
           read_integer(reader, -FURTHEST_TURN, FURTHEST_TURN, &value->integer);
  case HL_TYPE_ROW:
    *value = hl_value_row(0);
    return skip(reader, "r") && read_integer(reader, 1, G_MAXINT32, &value->integer);
  case HL_TYPE_HEX:
    return read_hex(reader, value);
  case HL_TYPE_LIST:
  case HL_TYPE_RECORD:
    return read_list(reader, type, value);
  default:
    return FALSE;
  }
}

gboolean
hl_value_decode(const char *text, const HlType *type, const HlMap *map, HlValue *value)
{
  Reader reader = {text, map};

  *value = HL_BLANK;
  if (text == NULL)
    return FALSE;
  if (*text == '\0' || (read_value(&reader, type, value) && *reader.at == '\0'))
    return TRUE;
  hl_value_clear(value);
  return FALSE;
}
