#include "rules/cases.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/file.h"
#include "rules/json-text.h"
#include "rules/value-json.h"

#define TOLERANCE 1e-9

static JsonObject *
get_object(JsonObject *parent, const char *name)
{
  JsonNode *node = parent != NULL ? json_object_get_member(parent, name) : NULL;

  return node != NULL && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

/* "" if it is absent. */
static char *
get_text(JsonObject *parent, const char *name)
{
  JsonNode *node = parent != NULL ? json_object_get_member(parent, name) : NULL;

  return node != NULL ? hl_json_to_typed_text(node) : g_strdup("");
}

static GList *
list_members(JsonObject *object)
{
  return object != NULL ? json_object_get_members(object) : NULL;
}

static JsonObject *
parse_object(const char *line, GError **error)
{
  g_autoptr(JsonNode) root = hl_json_parse_object(line, NULL, error);

  return root != NULL ? json_node_dup_object(root) : NULL;
}

static gboolean
read_chart(HlCase *self, const char *id, GError **error)
{
  const HlChart *chart =
      hl_declaration_require(self->context.ruleset->charts, id, _("chart"), error);
  JsonObject *cells = get_object(get_object(self->object, "charts"), id);
  g_autoptr(GList) addresses = list_members(cells);

  for (const GList *address = addresses; address != NULL && chart != NULL;
       address = address->next) {
    g_autofree char *value = get_text(cells, address->data);

    if (!hl_charts_set(self->charts, chart, address->data, value, error))
      return FALSE;
  }
  return chart != NULL;
}

static gboolean
read_settings(HlCase *self, GError **error)
{
  JsonObject *options = get_object(self->object, "options");
  g_autoptr(GList) option_ids = list_members(options);
  g_autoptr(GList) chart_ids = list_members(get_object(self->object, "charts"));

  for (const GList *id = option_ids; id != NULL; id = id->next) {
    g_autofree char *value = get_text(options, id->data);

    if (!hl_options_parse(self->options, self->context.ruleset, id->data, value, error))
      return FALSE;
  }
  for (const GList *id = chart_ids; id != NULL; id = id->next)
    if (!read_chart(self, id->data, error))
      return FALSE;
  return TRUE;
}

/* All but the inputs. */
static HlCase *
start_case(HlRuleset *ruleset, const char *line, GError **error)
{
  g_autoptr(HlCase) self = g_new0(HlCase, 1);

  self->charts = hl_charts_new(ruleset);
  self->options = hl_options_new(ruleset);
  self->context = (HlContext){ruleset, self->charts, (const HlValue *)self->options->data};
  self->object = parse_object(line, error);
  if (self->object == NULL || !read_settings(self, error))
    return NULL;

  g_autofree char *id = get_text(self->object, "procedure");
  const HlProcedure *procedure =
      hl_declaration_require(ruleset->procedures, id, _("procedure"), error);
  if (procedure == NULL)
    return NULL;
  self->arguments = hl_arguments_new(procedure);
  return g_steal_pointer(&self);
}

static gboolean
read_inputs(HlCase *self, GError **error)
{
  JsonObject *inputs = get_object(self->object, "inputs");
  g_autoptr(GList) ids = list_members(inputs);

  for (const GList *id = ids; id != NULL; id = id->next) {
    g_autofree char *value = get_text(inputs, id->data);

    if (!hl_arguments_parse(self->arguments, &self->context, id->data, value, error))
      return FALSE;
  }
  return TRUE;
}

HlCase *
hl_case_parse(HlRuleset *ruleset, const char *line, GError **error)
{
  g_autoptr(HlCase) self = start_case(ruleset, line, error);

  return self != NULL && read_inputs(self, error) ? g_steal_pointer(&self) : NULL;
}

void
hl_case_free(HlCase *self)
{
  g_clear_pointer(&self->arguments, hl_arguments_free);
  g_clear_pointer(&self->object, json_object_unref);
  g_array_unref(self->options);
  hl_charts_free(self->charts);
  g_free(self);
}

static gboolean
is_number(JsonNode *node)
{
  return JSON_NODE_HOLDS_VALUE(node) && (json_node_get_value_type(node) == G_TYPE_INT64 ||
                                         json_node_get_value_type(node) == G_TYPE_DOUBLE);
}

static gboolean
agrees(JsonNode *wanted, JsonNode *got)
{
  if (is_number(wanted) && is_number(got))
    return fabs(json_node_get_double(wanted) - json_node_get_double(got)) <= TOLERANCE;
  if (!JSON_NODE_HOLDS_ARRAY(wanted) || !JSON_NODE_HOLDS_ARRAY(got))
    return json_node_equal(wanted, got);

  JsonArray *items = json_node_get_array(wanted);
  gboolean same = json_array_get_length(items) == json_array_get_length(json_node_get_array(got));
  for (guint i = 0; same && i < json_array_get_length(items); i++)
    same = agrees(json_array_get_element(items, i),
                  json_array_get_element(json_node_get_array(got), i));
  return same;
}

static char *
compare_outputs(const HlCase *self, const HlRuling *ruling)
{
  JsonObject *expected = get_object(self->object, "expect");
  g_autoptr(GList) ids = list_members(expected);
  g_autoptr(GString) faults = g_string_new(ids == NULL ? _("the case expects nothing") : NULL);

  for (const GList *id = ids; id != NULL; id = id->next) {
    const HlOutput *output = hl_declaration_find(ruling->procedure->outputs, id->data);

    if (output == NULL)
      return g_strdup_printf(_("there is no output “%s”"), (const char *)id->data);

    JsonNode *wanted = json_object_get_member(expected, id->data);
    g_autoptr(JsonNode) got =
        hl_value_to_json(g_array_index(ruling->outputs, HlValue, output->index),
                         hl_context_get_naming(&self->context));
    if (agrees(wanted, got))
      continue;
    g_autofree char *wanted_text = json_to_string(wanted, FALSE);
    g_autofree char *got_text = json_to_string(got, FALSE);
    g_string_append(faults, faults->len > 0 ? "; " : "");
    g_string_append_printf(faults, _("%s is %s, not %s"), output->label.id, got_text, wanted_text);
  }
  return faults->len > 0 ? g_strdup(faults->str) : NULL;
}

/* A misspelt input is refused too, but proves nothing. */
static gboolean
names_only_inputs(const HlCase *self)
{
  g_autoptr(GList) ids = list_members(get_object(self->object, "inputs"));

  for (const GList *id = ids; id != NULL; id = id->next)
    if (hl_arguments_get_type(self->arguments, id->data) == NULL)
      return FALSE;
  return TRUE;
}

/* What is wrong, or NULL. */
static char *
judge(HlCase *self)
{
  g_autofree char *faces = get_text(self->object, "dice");
  g_autofree char *needs = get_text(self->object, "needs");
  g_autofree char *refused = get_text(self->object, "refused");
  gboolean must_refuse = g_str_equal(refused, "true");
  g_autoptr(HlDice) dice = hl_dice_new();
  g_autoptr(GError) error = NULL;

  if (!read_inputs(self, &error) || !hl_dice_add(dice, faces, &error))
    return must_refuse && names_only_inputs(self) ? NULL : g_strdup(error->message);

  g_autoptr(HlRuling) ruling = hl_ruling_run(self->arguments, &self->context, dice);
  if (ruling->error != NULL) {
    gboolean as_expected = ruling->need.kind == HL_NEED_CELL
                               ? g_str_equal(ruling->need.chart->label.id, needs)
                               : must_refuse && ruling->need.kind != HL_NEED_DICE;

    return as_expected ? NULL : g_strdup(ruling->error->message);
  }
  if (must_refuse || *needs != '\0')
    return g_strdup(must_refuse ? _("it was not refused") : _("it needed no empty chart cell"));
  return hl_dice_check_used_up(dice, &error) ? compare_outputs(self, ruling)
                                             : g_strdup(error->message);
}

static HlCaseResult *
run_line(HlRuleset *ruleset, const char *line, guint number)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlCase) example = start_case(ruleset, line, &error);
  HlCaseResult result = {number, get_text(example != NULL ? example->object : NULL, "procedure"),
                         example != NULL ? judge(example) : g_strdup(error->message)};

  return g_memdup2(&result, sizeof result);
}

static void
result_free(gpointer data)
{
  HlCaseResult *result = data;

  g_free(result->procedure);
  g_free(result->failure);
  g_free(result);
}

GPtrArray *
hl_cases_run_file(HlRuleset *ruleset, const char *path, GError **error)
{
  g_autofree char *text = hl_file_read_text(path, HL_MAX_RULESET_BYTES, error);

  if (text == NULL)
    return NULL;
  if (text[strspn(text, " \t\n")] == '\0') {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s: there are no cases"), path);
    return NULL;
  }

  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  GPtrArray *results = g_ptr_array_new_with_free_func(result_free);
  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip(lines[i]) != '\0')
      g_ptr_array_add(results, run_line(ruleset, lines[i], i + 1));
  return results;
}
