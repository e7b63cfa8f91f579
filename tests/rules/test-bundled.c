/* Every bundled ruleset against its worked cases, and its odds against its dice. */
#include "base/catalog.h"
#include "base/text.h"
#include "fixture.h"
#include "rules/cases.h"

/* A procedure is small if its dice can fall in no more ways than this. */
#define MOST_THROWS 1296
#define MOST_CASES_COUNTED 3

static HlRuleset *
open_ruleset(const char *id)
{
  g_autoptr(GError) error = NULL;
  HlRuleset *ruleset = hl_ruleset_open(id, &error);

  g_assert_no_error(error);
  return ruleset;
}

static GPtrArray *
list_case_files(const char *id)
{
  g_autofree char *folder = g_build_filename(hl_catalog_get_data_dir(), "games", id, "cases", NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  g_assert_nonnull(files);
  for (const char *name; (name = g_dir_read_name(files)) != NULL;)
    g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  hl_text_sort((char **)paths->pdata);
  return paths;
}

static GStrv
read_cases(const char *id)
{
  g_autoptr(GPtrArray) paths = list_case_files(id);
  g_autoptr(GString) all = g_string_new(NULL);

  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(paths->pdata[i], &text, NULL, NULL));
    g_string_append_printf(all, "%s\n", text);
  }
  return g_strsplit(all->str, "\n", -1);
}

static void
test_cases(gconstpointer id)
{
  g_autoptr(HlRuleset) ruleset = open_ruleset(id);
  g_autoptr(GPtrArray) paths = list_case_files(id);
  g_autoptr(GHashTable) covered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GPtrArray) results = hl_cases_run_file(ruleset, paths->pdata[i], NULL);

    for (guint j = 0; j < results->len; j++) {
      const HlCaseResult *result = results->pdata[j];

      g_hash_table_add(covered, g_strdup(result->procedure));
      if (result->failure != NULL)
        g_test_fail_printf("%s:%u: %s", (char *)paths->pdata[i], result->line, result->failure);
    }
  }
  for (guint i = 0; i < ruleset->procedures->len; i++) {
    const HlProcedure *procedure = ruleset->procedures->pdata[i];

    if (!procedure->internal &&
        (procedure->label.rule == NULL || !g_hash_table_contains(covered, procedure->label.id)))
      g_test_fail_printf("%s lacks a rule number or a case", procedure->label.id);
  }
}

/* However large, a question has odds that sum to one, or is refused for its size. */
static void
check_odds_sum_to_one(const HlCase *example)
{
  const GPtrArray *outputs = hl_arguments_get_procedure(example->arguments)->outputs;

  for (guint i = 0; i < outputs->len; i++) {
    const char *ids[] = {((const HlLabel *)outputs->pdata[i])->id, NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(HlOdds) odds =
        hl_odds_compute(example->arguments, &example->context, ids, NULL, &error);

    g_assert_no_error(error);
    double total = odds->unknown;
    for (guint j = 0; j < odds->outcomes->len; j++)
      total += g_array_index(odds->outcomes, HlOutcome, j).p;
    g_assert_cmpfloat_with_epsilon(total, 1, 1e-9);
  }
}

/* `counted` says how many of each procedure's cases have had all their throws counted. */
static void
check_odds(HlRuleset *ruleset, const char *line, GHashTable *counted)
{
  g_autoptr(HlCase) example = hl_case_parse(ruleset, line, NULL);

  if (example == NULL || json_object_has_member(example->object, "refused"))
    return;

  const HlProcedure *procedure = hl_arguments_get_procedure(example->arguments);
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counted, procedure));
  if (!procedure->rolls || count >= MOST_CASES_COUNTED)
    return;
  g_test_message("%s", line);
  if (odds_match_every_throw(example->arguments, &example->context, MOST_THROWS))
    count++;
  else if (!g_hash_table_contains(counted, procedure))
    check_odds_sum_to_one(example);
  g_hash_table_insert(counted, (gpointer)procedure, GUINT_TO_POINTER(count));
}

static void
test_odds(gconstpointer id)
{
  g_autoptr(HlRuleset) ruleset = open_ruleset(id);
  g_auto(GStrv) lines = read_cases(id);
  g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);

  for (char **line = lines; *line != NULL; line++)
    check_odds(ruleset, *line, counted);
  g_assert_cmpuint(g_hash_table_size(counted), >, 0);
}

static char *
rule_with_seed(HlRuleset *ruleset, const char *line)
{
  g_autoptr(HlCase) example = hl_case_parse(ruleset, line, NULL);
  g_autoptr(HlDice) dice = hl_dice_new();

  if (example == NULL)
    return NULL;
  hl_dice_use_seed(dice, 1);
  g_autoptr(HlRuling) ruling = hl_ruling_run(example->arguments, &example->context, dice);
  return hl_ruling_describe(ruling, &example->context);
}

static void
test_excerpts(gconstpointer id)
{
  g_autoptr(HlRuleset) whole = open_ruleset(id);
  g_auto(GStrv) lines = read_cases(id);
  g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);

  for (char **line = lines; *line != NULL; line++) {
    g_autoptr(HlCase) example = hl_case_parse(whole, *line, NULL);
    const HlProcedure *procedure =
        example != NULL ? hl_arguments_get_procedure(example->arguments) : NULL;

    if (procedure == NULL || json_object_has_member(example->object, "charts") ||
        !g_hash_table_add(tried, (gpointer)procedure))
      continue;
    g_autoptr(HlRuleset) excerpt = hl_ruleset_open_for(id, procedure->label.id, NULL);
    g_autofree char *from_whole = rule_with_seed(whole, *line);
    g_autofree char *from_excerpt = rule_with_seed(excerpt, *line);
    g_test_message("%s", procedure->label.id);
    g_assert_cmpuint(excerpt->logs->len, ==, 0);
    g_assert_cmpstr(from_excerpt, ==, from_whole);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);

  g_auto(GStrv) ids = hl_test_list_games();
  for (char **id = ids; *id != NULL; id++) {
    g_autofree char *cases = g_strdup_printf("/bundled/%s/cases", *id);
    g_autofree char *odds = g_strdup_printf("/bundled/%s/odds", *id);
    g_autofree char *excerpts = g_strdup_printf("/bundled/%s/excerpts", *id);

    g_test_add_data_func(excerpts, *id, test_excerpts);
    g_test_add_data_func(cases, *id, test_cases);
    g_test_add_data_func(odds, *id, test_odds);
  }
  return g_test_run();
}
