#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/question.h"
#include "rules/odds.h"
#include "rules/value-json.h"

static void
append_double(GString *json, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append(json, g_ascii_formatd(text, sizeof text, "%.15g", number));
}

/* There may be a great many outcomes, but they hold few distinct values; `spelt` keeps each. */
static void
append_value(GString *json, HlValue *value, HlNaming naming, GHashTable *spelt)
{
  char *text = g_hash_table_lookup(spelt, value);

  if (text == NULL) {
    g_autoptr(JsonNode) node = hl_value_to_json(*value, naming);

    text = json_to_string(node, FALSE);
    g_hash_table_insert(spelt, value, text);
  }
  g_string_append(json, text);
}

static void
append_unknowns(GString *json, const HlOdds *odds)
{
  g_autoptr(JsonBuilder) causes = json_builder_begin_array(json_builder_new());

  for (guint i = 0; i < odds->unknowns->len; i++) {
    const HlUnknown *unknown = &g_array_index(odds->unknowns, HlUnknown, i);

    json_builder_begin_object(causes);
    hl_json_add_text(causes, "cause", unknown->cause);
    hl_json_add_double(causes, "p", unknown->p);
    json_builder_end_object(causes);
  }

  g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_array(causes));
  g_autofree char *text = json_to_string(root, FALSE);
  g_string_append(json, "\"unknown\":");
  append_double(json, odds->unknown);
  g_string_append_printf(json, ",\"causes\":%s", text);
}

static void
print_json(const HlOdds *odds, HlNaming naming)
{
  g_autoptr(GString) json = g_string_new("{\"outcomes\":[");
  g_autoptr(GHashTable) spelt =
      g_hash_table_new_full(hl_value_pointer_hash, hl_value_pointer_equal, NULL, g_free);

  for (guint index = 0; index < odds->outcomes->len; index++) {
    const HlOutcome *outcome = &g_array_index(odds->outcomes, HlOutcome, index);

    g_string_append(json, index > 0 ? ",{\"outputs\":{" : "{\"outputs\":{");
    for (guint i = 0; i < odds->outputs->len; i++) {
      g_string_append(json, i > 0 ? ",\"" : "\"");
      g_string_append(json, ((const HlLabel *)odds->outputs->pdata[i])->id);
      g_string_append(json, "\":");
      append_value(json, &outcome->values.list->items[i], naming, spelt);
    }
    g_string_append(json, "},\"p\":");
    append_double(json, outcome->p);
    g_string_append_c(json, '}');
  }
  g_string_append(json, "],");
  append_unknowns(json, odds);
  g_string_append_c(json, '}');
  hl_print_json_text(json->str);
}

static char *
format_chance(double p)
{
  return p < 0.00005 ? g_strdup(" <0.01%") : g_strdup_printf("%6.2f%%", 100 * p);
}

static void
print_table(const HlOdds *odds, HlNaming naming)
{
  g_autoptr(HlTextTable) table = hl_text_table_new(odds->outputs->len + 1);

  hl_text_table_add(table, _("Chance"));
  for (guint i = 0; i < odds->outputs->len; i++)
    hl_text_table_add(table, ((const HlLabel *)odds->outputs->pdata[i])->name);
  for (guint index = 0; index < odds->outcomes->len; index++) {
    const HlOutcome *outcome = &g_array_index(odds->outcomes, HlOutcome, index);
    g_autofree char *chance = format_chance(outcome->p);

    hl_text_table_add(table, chance);
    for (guint i = 0; i < odds->outputs->len; i++) {
      g_autofree char *text =
          hl_value_describe(outcome->values.list->items[i],
                            ((const HlOutput *)odds->outputs->pdata[i])->type, naming);

      hl_text_table_add(table, *text != '\0' ? text : "–");
    }
  }
  if (odds->outcomes->len > 0)
    hl_text_table_print(table);
  for (guint i = 0; i < odds->unknowns->len; i++) {
    const HlUnknown *unknown = &g_array_index(odds->unknowns, HlUnknown, i);
    g_autofree char *chance = format_chance(unknown->p);

    hl_print(_("%s  unknown: %s"), chance, unknown->cause);
  }
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_auto(HlQuestion) question = {0};
  g_autoptr(HlOdds) odds = hl_question_read(&question, call, error)
                               ? hl_odds_compute(question.arguments, &question.context,
                                                 hl_invocation_values(call, "output"), NULL, error)
                               : NULL;

  /* It is the question that is too large, not a file. */
  if (question.arguments != NULL && g_error_matches(*error, HL_ERROR, HL_ERROR_LIMIT))
    (*error)->code = HL_ERROR_BAD_INPUT;
  if (odds == NULL)
    return hl_question_advise(&question, call, error);
  (hl_invocation_wants_json(call) ? print_json
                                  : print_table)(odds, hl_context_get_naming(&question.context));
  return TRUE;
}

static const HlFlag flags[] = {
    {"output", "NAME", N_("Give the odds of this output only; may be repeated")},
    HL_OPTION_FLAG,
    {NULL},
};

const HlCommand hl_command_odds = {
    .name = "odds",
    .arguments = "RULESET PROCEDURE [NAME=VALUE…]",
    .summary = N_("Work out the exact odds of a ruling"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
