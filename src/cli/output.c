#include "cli/output.h"

#include <stdio.h>

#include "base/text.h"
#include "rules/value-json.h"

struct HlTextTable {
  guint n_columns;
  GPtrArray *cells;
};

G_GNUC_PRINTF(2, 0)
static void
print_line(FILE *stream, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf(format, args);
  g_autofree char *safe = hl_text_for_terminal(text);

  fprintf(stream, "%s\n", safe);
}

void
hl_print(const char *format, ...)
{
  va_list args;
  va_start(args, format);
  print_line(stdout, format, args);
  va_end(args);
}

void
hl_print_notice(const char *format, ...)
{
  va_list args;
  va_start(args, format);
  fflush(stdout);
  print_line(stderr, format, args);
  va_end(args);
}

void
hl_print_json(JsonBuilder *builder)
{
  g_autoptr(JsonNode) root = json_builder_get_root(builder);
  g_autofree char *text = json_to_string(root, FALSE);

  hl_print_json_text(text);
}

void
hl_print_json_text(const char *text)
{
  /* json-glib leaves some control characters bare, which JSON forbids and terminals obey. */
  for (const guchar *at = (const guchar *)text; *at != '\0'; at++) {
    if (*at >= 0x20 && *at != 0x7f && (at[0] != 0xc2 || at[1] < 0x80 || at[1] > 0x9f))
      continue;
    fwrite(text, 1, (const char *)at - text, stdout);
    at += *at == 0xc2;
    printf("\\u%04x", *at);
    text = (const char *)at + 1;
  }
  puts(text);
}

void
hl_json_add_text(JsonBuilder *builder, const char *name, const char *text)
{
  json_builder_set_member_name(builder, name);
  if (text == NULL) {
    json_builder_add_null_value(builder);
    return;
  }
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  json_builder_add_string_value(builder, valid);
}

void
hl_json_add_int(JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_add_int_value(json_builder_set_member_name(builder, name), value);
}

void
hl_json_add_id(JsonBuilder *builder, const char *name, gint64 id)
{
  if (id != 0)
    hl_json_add_int(builder, name, id);
  else
    hl_json_add_text(builder, name, NULL);
}

void
hl_json_add_double(JsonBuilder *builder, const char *name, double value)
{
  json_builder_set_member_name(builder, name);
  if (ABS(value) < 1e15 && value == (double)(gint64)value)
    json_builder_add_int_value(builder, (gint64)value);
  else
    json_builder_add_double_value(builder, value);
}

void
hl_json_add_bool(JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value(json_builder_set_member_name(builder, name), value);
}

void
hl_json_begin_array(JsonBuilder *builder, const char *name)
{
  json_builder_begin_array(json_builder_set_member_name(builder, name));
}

void
hl_json_begin_object(JsonBuilder *builder, const char *name)
{
  json_builder_begin_object(json_builder_set_member_name(builder, name));
}

void
hl_json_add_texts(JsonBuilder *builder, const char *name, const GPtrArray *texts)
{
  hl_json_begin_array(builder, name);
  for (guint i = 0; i < texts->len; i++) {
    g_autofree char *valid = g_utf8_make_valid(texts->pdata[i], -1);

    json_builder_add_string_value(builder, valid);
  }
  json_builder_end_array(builder);
}

void
hl_json_add_value(JsonBuilder *builder, const char *name, HlValue value, HlNaming naming)
{
  json_builder_add_value(json_builder_set_member_name(builder, name),
                         hl_value_to_json(value, naming));
}

HlTextTable *
hl_text_table_new(guint n_columns)
{
  HlTextTable *self = g_new0(HlTextTable, 1);

  self->n_columns = MAX(n_columns, 1);
  self->cells = g_ptr_array_new_with_free_func(g_free);
  return self;
}

void
hl_text_table_free(HlTextTable *self)
{
  g_ptr_array_unref(self->cells);
  g_free(self);
}

void
hl_text_table_add(HlTextTable *self, const char *cell)
{
  char *safe = hl_text_for_terminal(cell != NULL ? cell : "");

  g_ptr_array_add(self->cells, g_strdelimit(safe, "\n\t", ' '));
}

static guint
display_width(const char *text)
{
  guint width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);

    if (!g_unichar_iszerowidth(letter))
      width += g_unichar_iswide(letter) ? 2 : 1;
  }
  return width;
}

void
hl_text_table_print(const HlTextTable *self)
{
  g_autofree guint *widths = g_new0(guint, self->n_columns);
  g_autoptr(GString) line = g_string_new(NULL);

  for (guint i = 0; i < self->cells->len; i++) {
    guint width = display_width(self->cells->pdata[i]);

    widths[i % self->n_columns] = MAX(widths[i % self->n_columns], width);
  }
  for (guint i = 0; i < self->cells->len; i++) {
    const char *cell = self->cells->pdata[i];
    guint padding = widths[i % self->n_columns] - display_width(cell) + 2;

    g_string_append_printf(line, "%s%*s", cell, (int)padding, "");
    if ((i + 1) % self->n_columns == 0 || i + 1 == self->cells->len) {
      puts(g_strchomp(line->str));
      g_string_truncate(line, 0);
    }
  }
}
