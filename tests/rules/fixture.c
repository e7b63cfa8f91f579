#include "fixture.h"

#include <math.h>

HlRuleset *
try_rules(const char *body, GError **error)
{
  g_autoptr(HlBundle) bundle = hl_bundle_new_in_memory(".");
  char *text = g_strdup_printf("<ruleset format='1' id='test'>%s</ruleset>", body);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

  hl_bundle_add(bundle, "rules.xml", bytes);
  return hl_ruleset_load(bundle, "rules.xml", NULL, 0, error);
}

HlRuleset *
load_rules(const char *body)
{
  g_autoptr(GError) error = NULL;
  HlRuleset *ruleset = try_rules(body, &error);

  g_assert_no_error(error);
  return ruleset;
}

HlArguments *
ask(const HlContext *context, const char *procedure, const char *values)
{
  HlArguments *arguments =
      hl_arguments_new(hl_declaration_find(context->ruleset->procedures, procedure));
  g_auto(GStrv) assignments = g_strsplit(values, " ", -1);

  for (char **assignment = assignments; *assignment != NULL; assignment++) {
    g_auto(GStrv) halves = g_strsplit(*assignment, "=", 2);
    g_autoptr(GError) error = NULL;

    hl_arguments_parse(arguments, context, halves[0], halves[1], &error);
    g_assert_no_error(error);
  }
  return arguments;
}

static HlRuling *
rule_with_faces(const HlArguments *arguments, const HlContext *context, const char *faces)
{
  g_autoptr(HlDice) dice = hl_dice_new();

  g_assert_true(hl_dice_add(dice, faces, NULL));
  return hl_ruling_run(arguments, context, dice);
}

HlRuling *
rule(const HlContext *context, const char *procedure, const char *values, const char *dice)
{
  g_autoptr(HlArguments) arguments = ask(context, procedure, values);

  return rule_with_faces(arguments, context, dice);
}

static char *
join_values(const HlValue *values, guint count, const HlContext *context)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < count; i++) {
    g_autofree char *value = hl_value_format(values[i], hl_context_get_naming(context));

    g_string_append_printf(text, "%s%s", i > 0 ? " | " : "", value);
  }
  return g_string_free(text, FALSE);
}

char *
outcome_of(const HlRuling *ruling, const HlContext *context)
{
  if (ruling->error != NULL)
    return g_strdup(ruling->error->message);
  return join_values((const HlValue *)ruling->outputs->data, ruling->outputs->len, context);
}

typedef struct {
  const HlArguments *arguments;
  const HlContext *context;
  GHashTable *chances; /* outcome -> double */
  double unknown;
  guint n_left;
} Census;

/* One face at a time, so that nothing here knows how sums or pools are distributed. */
static gboolean
count_throws(Census *self, const char *faces, double p)
{
  g_autoptr(HlRuling) ruling = rule_with_faces(self->arguments, self->context, faces);

  if (ruling->need.kind == HL_NEED_DICE) {
    HlChance chance = ruling->need.chance;

    if (pow(chance.sides, chance.count) > self->n_left * 6.0 * chance.sides * chance.sides)
      return FALSE;
    for (guint face = 1; face <= chance.sides; face++) {
      g_autofree char *more = g_strdup_printf("%s,%u", faces, face);

      if (!count_throws(self, more, p / chance.sides))
        return FALSE;
    }
    return TRUE;
  }
  if (self->n_left-- == 0 || (ruling->error != NULL && ruling->need.kind != HL_NEED_CELL))
    return FALSE;
  if (ruling->error != NULL) {
    self->unknown += p;
    return TRUE;
  }

  char *outcome = outcome_of(ruling, self->context);
  const double *before = g_hash_table_lookup(self->chances, outcome);
  p += before != NULL ? *before : 0;
  g_hash_table_insert(self->chances, outcome, g_memdup2(&p, sizeof p));
  return TRUE;
}

gboolean
odds_match_every_throw(const HlArguments *arguments, const HlContext *context, guint most)
{
  g_autoptr(GHashTable) chances = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  Census census = {arguments, context, chances, 0, most};
  g_autoptr(GError) error = NULL;

  if (!count_throws(&census, "", 1))
    return FALSE;

  g_autoptr(HlOdds) odds = hl_odds_compute(arguments, context, NULL, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpfloat_with_epsilon(odds->unknown, census.unknown, 1e-12);
  g_assert_cmpuint(odds->outcomes->len, ==, g_hash_table_size(chances));
  for (guint i = 0; i < odds->outcomes->len; i++) {
    const HlOutcome *outcome = &g_array_index(odds->outcomes, HlOutcome, i);
    const HlList *values = outcome->values.list;
    g_autofree char *key = join_values(values->items, values->length, context);
    const double *counted = g_hash_table_lookup(chances, key);

    g_assert_nonnull(counted);
    g_assert_cmpfloat_with_epsilon(outcome->p, *counted, 1e-12);
  }
  return TRUE;
}
