/* Rulings and odds: as whole processes, within one, and at the largest that the forms allow. */
#include <stdlib.h>

#include "base/catalog.h"
#include "rules/odds.h"

#define RUNS 41
/* For an input that the ruleset leaves unbounded. */
#define LARGE_NUMBER 99
#define LONG_LIST 20

#define ATTACK "att-infantry=6,6,6,6,6,6,6,6,6,6 def-infantry=5,5,5,5,5,5,5,5"

static int
compare_times(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
milliseconds_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static double
median(double (*measure)(gconstpointer), gconstpointer subject)
{
  double times[RUNS];

  for (guint i = 0; i < RUNS; i++)
    times[i] = measure(subject);
  qsort(times, RUNS, sizeof *times, compare_times);
  return times[RUNS / 2];
}

static double
time_process(gconstpointer arguments)
{
  g_autofree char *program = hl_catalog_find_program("hexledger-cli");
  g_autofree char *command = g_strdup_printf("'%s' %s", program, (const char *)arguments);
  g_auto(GStrv) argv = NULL;
  GSpawnFlags flags = G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
  int status = 0;

  g_shell_parse_argv(command, NULL, &argv, NULL);
  gint64 start = g_get_monotonic_time();
  if (!g_spawn_sync(NULL, argv, NULL, flags, NULL, NULL, NULL, NULL, &status, NULL) || status != 0)
    g_error("%s failed", command);
  return milliseconds_since(start);
}

typedef struct {
  const HlArguments *arguments;
  HlContext context;
} Question;

static double
time_odds(gconstpointer data)
{
  const Question *question = data;
  gint64 start = g_get_monotonic_time();
  g_autoptr(HlOdds) odds =
      hl_odds_compute(question->arguments, &question->context, NULL, NULL, NULL);

  g_assert_nonnull(odds);
  return milliseconds_since(start);
}

static void
measure_attack(void)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open("third-reich", NULL);
  g_autoptr(HlArguments) arguments =
      hl_arguments_new(hl_declaration_find(ruleset->procedures, "ground-combat"));
  g_auto(GStrv) words = g_strsplit_set(ATTACK, "= ", -1);
  Question question = {arguments, {ruleset}};

  for (char **word = words; *word != NULL; word += 2)
    hl_arguments_parse(arguments, &question.context, word[0], word[1], NULL);
  g_print("rulings: odds of 60 dice against 40, all outputs, in %.1f ms (target 10 ms)\n",
          median(time_odds, &question));
}

static HlValue
make_largest(const HlType *type, const HlRange *range)
{
  if (hl_type_is_numeric(type))
    return hl_value_is_blank(range->max) ? hl_value_int(LARGE_NUMBER) : range->max;
  if (type->kind == HL_TYPE_ENUM)
    return hl_value_text(type->choices[type->n_choices - 1].id);
  if (type->kind != HL_TYPE_LIST)
    return type->kind == HL_TYPE_TURN ? hl_value_turn(0) : hl_value_bool(FALSE);

  HlValue list = hl_value_list(range->max_count == G_MAXUINT ? LONG_LIST : range->max_count);
  for (guint i = 0; i < list.list->length; i++)
    list.list->items[i] = make_largest(type->item, range);
  return list;
}

typedef struct {
  guint answered, refused, meaningless;
  double slowest;
  char slowest_name[100];
} Tally;

static void
ask_largest(const HlRuleset *ruleset, const HlProcedure *procedure, Tally *tally)
{
  g_autoptr(HlArguments) arguments = hl_arguments_new(procedure);
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < procedure->inputs->len; i++) {
    const HlInput *input = procedure->inputs->pdata[i];
    g_auto(HlValue) value = make_largest(input->type, &input->range);

    if (input->required || !hl_value_is_blank(input->range.max))
      hl_arguments_set(arguments, input->label.id, value);
  }

  gint64 start = g_get_monotonic_time();
  g_autoptr(HlOdds) odds = hl_odds_compute(arguments, &(HlContext){ruleset}, NULL, NULL, &error);
  double taken = milliseconds_since(start);
  ++*(odds != NULL                    ? &tally->answered
      : error->code == HL_ERROR_LIMIT ? &tally->refused
                                      : &tally->meaningless);
  g_debug("%s/%s: %.0f ms %s", ruleset->label.id, procedure->label.id, taken,
          error != NULL ? error->message : "");
  if (taken > tally->slowest) {
    tally->slowest = taken;
    g_snprintf(tally->slowest_name, sizeof tally->slowest_name, "%s %s", ruleset->label.id,
               procedure->label.id);
  }
}

static void
measure_largest_questions(void)
{
  g_auto(GStrv) ids = hl_catalog_list(HL_DOCUMENT_RULESET);
  Tally tally = {0};

  for (char **id = ids; *id != NULL; id++) {
    g_autoptr(HlRuleset) ruleset = hl_ruleset_open(*id, NULL);

    for (guint i = 0; ruleset != NULL && i < ruleset->procedures->len; i++) {
      const HlProcedure *procedure = ruleset->procedures->pdata[i];

      if (procedure->rolls && !procedure->internal)
        ask_largest(ruleset, procedure, &tally);
    }
  }
  g_print("rulings: with every input at its largest, %u odds answered, %u refused as too large and "
          "%u against the rules; the slowest, %s, took %.0f ms (target 2000 ms)\n",
          tally.answered, tally.refused, tally.meaningless, tally.slowest_name, tally.slowest);
}

int
main(void)
{
  g_print(
      "rulings: one ruling, whole process, in %.1f ms (target 40 ms)\n",
      median(time_process, "resolve witp supply-distance ucs-sea-hexes=47 supply-sea-hexes=19"));
  g_print("rulings: odds of 60 dice against 40, whole process, in %.1f ms (target 25 ms)\n",
          median(time_process, "odds third-reich ground-combat " ATTACK " --json"));
  measure_attack();
  measure_largest_questions();
  return EXIT_SUCCESS;
}
