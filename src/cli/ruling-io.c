#include "cli/ruling-io.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"

gboolean
hl_cli_split_assignment(const char *assignment, char **name, const char **value, GError **error)
{
  const char *sign = strchr(assignment, '=');

  if (sign == NULL || sign == assignment)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not of the form NAME=VALUE"), assignment);
  *name = g_strstrip(g_strndup(assignment, sign - assignment));
  *value = sign + 1;
  return TRUE;
}

const HlProcedure *
hl_cli_find_procedure(const GPtrArray *procedures, const GPtrArray *more, const char *name,
                      const char *what, GError **error)
{
  const GPtrArray *lists[] = {procedures, more, NULL};
  g_autoptr(GPtrArray) candidates = g_ptr_array_new();

  for (const GPtrArray **list = lists; *list != NULL; list++)
    for (guint i = 0; i < (*list)->len; i++) {
      HlProcedure *procedure = (*list)->pdata[i];

      if (!procedure->internal || g_str_equal(procedure->label.id, name))
        g_ptr_array_add(candidates, procedure);
    }
  return hl_declaration_require(candidates, name, what, error);
}

char *
hl_cli_ask(const char *question)
{
  char reply[4096];

  if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
    return NULL;
  g_autofree char *safe = hl_text_for_terminal(question);
  fflush(stdout);
  fprintf(stderr, "%s ", safe);
  if (fgets(reply, sizeof reply, stdin) == NULL || *g_strstrip(reply) == '\0')
    return NULL;
  return g_strdup(reply);
}

void
hl_cli_add_lines(JsonBuilder *builder, const char *name, const GPtrArray *lines)
{
  hl_json_begin_array(builder, name);
  for (guint i = 0; i < lines->len; i++) {
    const HlLine *line = lines->pdata[i];

    json_builder_begin_object(builder);
    hl_json_add_text(builder, "rule", line->rule != NULL ? line->rule : "");
    hl_json_add_text(builder, "text", line->text);
    hl_json_add_int(builder, "depth", line->depth);
    json_builder_end_object(builder);
  }
  json_builder_end_array(builder);
}

void
hl_cli_add_ruling(JsonBuilder *builder, const HlRuling *ruling, HlNaming naming)
{
  hl_json_begin_object(builder, "outputs");
  for (guint i = 0; i < ruling->outputs->len; i++)
    hl_json_add_value(builder, ((const HlLabel *)ruling->procedure->outputs->pdata[i])->id,
                      g_array_index(ruling->outputs, HlValue, i), naming);
  json_builder_end_object(builder);

  hl_json_begin_array(builder, "dice");
  for (guint i = 0; i < ruling->rolls->len; i++) {
    const HlRoll *roll = ruling->rolls->pdata[i];
    g_autofree char *summary = roll->faces == NULL ? hl_roll_format(roll) : NULL;

    if (summary != NULL)
      json_builder_add_string_value(builder, summary);
    for (guint die = 0; summary == NULL && die < roll->chance.count; die++)
      json_builder_add_int_value(builder, roll->faces[die]);
  }
  json_builder_end_array(builder);
  hl_cli_add_lines(builder, "steps", ruling->lines);
  hl_cli_add_lines(builder, "warnings", ruling->warnings);
}

static void
add_label_and_type(JsonBuilder *builder, const HlLabel *label, const HlType *type)
{
  const HlType *item = type;

  while (item->kind == HL_TYPE_LIST)
    item = item->item;
  g_autofree char *type_name = hl_type_describe(type);
  hl_json_add_text(builder, "id", label->id);
  hl_json_add_text(builder, "name", label->name);
  hl_json_add_text(builder, "rule", label->rule);
  hl_json_add_text(builder, "help", label->help);
  hl_json_add_text(builder, "type", type_name);
  if (item->kind != HL_TYPE_ENUM)
    return;
  hl_json_begin_array(builder, "values");
  for (guint i = 0; i < item->n_choices; i++)
    json_builder_add_string_value(builder, item->choices[i].id);
  json_builder_end_array(builder);
}

void
hl_cli_add_signature(JsonBuilder *builder, const HlProcedure *procedure, const HlContext *context)
{
  g_autoptr(HlArguments) none = hl_arguments_new(procedure);
  HlNaming naming = hl_context_get_naming(context);

  hl_json_begin_array(builder, "inputs");
  for (guint i = 0; i < procedure->inputs->len; i++) {
    const HlInput *input = procedure->inputs->pdata[i];
    g_auto(HlValue) fallback = hl_arguments_get_effective(none, context, input);

    json_builder_begin_object(builder);
    add_label_and_type(builder, &input->label, input->type);
    hl_json_add_bool(builder, "required", input->required);
    hl_json_add_value(builder, "default", fallback, naming);
    hl_json_add_value(builder, "min", input->range.min, naming);
    hl_json_add_value(builder, "max", input->range.max, naming);
    if (input->type->kind == HL_TYPE_LIST) {
      guint most = input->range.max_count;

      hl_json_add_int(builder, "min-count", input->range.min_count);
      hl_json_add_value(builder, "max-count", most != G_MAXUINT ? hl_value_int(most) : HL_BLANK,
                        naming);
      hl_json_add_bool(builder, "distinct", input->range.distinct);
    }
    json_builder_end_object(builder);
  }
  json_builder_end_array(builder);

  hl_json_begin_array(builder, "outputs");
  for (guint i = 0; i < procedure->outputs->len; i++) {
    const HlOutput *output = procedure->outputs->pdata[i];

    json_builder_begin_object(builder);
    add_label_and_type(builder, &output->label, output->type);
    json_builder_end_object(builder);
  }
  json_builder_end_array(builder);
}

char *
hl_cli_describe_type(const HlType *type, const HlRange *range, HlNaming naming)
{
  HlType spelt_out = *type;

  if (type->kind == HL_TYPE_ENUM && type->n_choices <= 8)
    spelt_out.id = NULL;
  g_autofree char *name = hl_type_describe(&spelt_out);
  if (range == NULL || (hl_value_is_blank(range->min) && hl_value_is_blank(range->max)))
    return g_steal_pointer(&name);

  g_autofree char *min = hl_value_format(range->min, naming);
  g_autofree char *max = hl_value_format(range->max, naming);
  return g_strdup_printf("%s %s..%s", name, min, max);
}

static void
add_row(HlTextTable *table, const HlLabel *label, const char *type, const char *fallback)
{
  hl_text_table_add(table, NULL);
  hl_text_table_add(table, label->id);
  hl_text_table_add(table, label->name);
  hl_text_table_add(table, fallback);
  hl_text_table_add(table, type);
}

void
hl_cli_print_signature(const HlProcedure *procedure, const HlContext *context)
{
  g_autoptr(HlTextTable) inputs = hl_text_table_new(5);
  g_autoptr(HlTextTable) outputs = hl_text_table_new(5);
  g_autoptr(HlArguments) none = hl_arguments_new(procedure);
  HlNaming naming = hl_context_get_naming(context);

  for (guint i = 0; i < procedure->inputs->len; i++) {
    const HlInput *input = procedure->inputs->pdata[i];
    g_auto(HlValue) value = hl_arguments_get_effective(none, context, input);
    g_autofree char *type = hl_cli_describe_type(input->type, &input->range, naming);
    g_autofree char *text = hl_value_format(value, naming);
    g_autofree char *fallback = *text != '\0' ? g_strconcat("= ", text, NULL) : NULL;

    add_row(inputs, &input->label, type, input->required ? _("required") : fallback);
  }
  for (guint i = 0; i < procedure->outputs->len; i++) {
    const HlOutput *output = procedure->outputs->pdata[i];
    g_autofree char *type = hl_cli_describe_type(output->type, NULL, naming);

    add_row(outputs, &output->label, type, NULL);
  }
  if (procedure->inputs->len > 0)
    hl_print("%s", _("Inputs"));
  hl_text_table_print(inputs);
  if (procedure->outputs->len > 0)
    hl_print("%s", _("Outputs"));
  hl_text_table_print(outputs);
}
