/* Dice, explanations and odds. */
#include <math.h>

#include "fixture.h"

static const char rules[] =
    "<chart id='table' rule='9.1' type='int'><key id='n' type='int'/>"
    "<row at='..2'>0</row><row at='3..5'>1</row></chart>"
    "<procedure id='shoot' rule='1.0'><input id='guns' type='int' min='1' max='200'/>"
    "<input id='fog' type='bool'/><require test='guns != 13' rule='1.9'>Not {guns}</require>"
    "<let id='target'><add name='Base'>5</add><add name='Fog' rule='1.2' when='fog'>1</add></let>"
    "<output id='hits' name='Fire'>pool(guns, target)</output>"
    "<output id='luck'>roll(2, 6)</output><warn when='hits > 2'>Overkill</warn></procedure>"
    "<procedure id='look'><output id='die'>roll(1, 6)</output>"
    "<output id='cell'>table(die)</output><output id='double'>2 * cell</output></procedure>"
    "<procedure id='duel'><repeat for='round in range(1, 3)' while='left > 0'>"
    "<let id='die'>roll(1, 4)</let><when test='die > 2'><let id='blow'>draw([1, 1, 2])</let>"
    "<carry id='left' start='2'>left - blow</carry></when>"
    "<carry id='rounds' start='0'>round</carry></repeat>"
    "<output id='alive'>left > 0</output><output id='length'>rounds</output></procedure>"
    "<procedure id='nest'><output id='n'>roll(1, 2)</output>"
    "<output id='total'>sum([if(roll(1, 2) = 1, look().cell, 1/2) for i in range(1, n)])</output>"
    "<when test='total > 1'><output id='extra'>[roll(1, 2) for i in range(1, 2)]</output></when>"
    "</procedure>"
    "<procedure id='rounds'><repeat for='i in range(1, 2)'><repeat for='j in range(1, i)'>"
    "<carry id='inner' start='outer'>inner + pool(2, 2, 2)</carry></repeat>"
    "<carry id='outer' start='0'>max(inner, outer + 1)</carry></repeat>"
    "<output id='x'>outer</output></procedure>"
    "<procedure id='huge'><output id='faces'>[roll(1, 6) for i in range(1, 40)]</output>"
    "</procedure>";

typedef struct {
  HlRuleset *ruleset;
  HlContext context;
} Fixture;

static void
set_up(Fixture *self, gconstpointer unused)
{
  self->ruleset = load_rules(rules);
  self->context = (HlContext){self->ruleset};
}

static void
tear_down(Fixture *self, gconstpointer unused)
{
  hl_ruleset_unref(self->ruleset);
}

static void
test_explanation(Fixture *self, gconstpointer unused)
{
  g_autoptr(HlRuling) ruling = rule(&self->context, "shoot", "guns=4 fog=yes", "6,5,6,6,3,4");
  g_autofree char *text = hl_ruling_describe(ruling, &self->context);

  hl_assert_contains(text, "Fog: +1  [1.2]");
  hl_assert_contains(text, "Target: 5 + 1 = 6  [1.0]");
  hl_assert_contains(text, "Fire (4 dice, hitting on 6+): 6 5 6 6 = 3 hits");
  hl_assert_contains(text, "Luck (2 dice): 3 + 4 = 7");
  hl_assert_contains(text, "Warning: Overkill");
}

static void
test_dice_from_the_table(Fixture *self, gconstpointer unused)
{
  static const char *const throws[][3] = {
      {"guns=3", "5,4,6,1,2", "2 | 3"},
      {"guns=18", "7h 11t", "7 | 11"},
      {"guns=18", "hits:0,total:2", "0 | 2"},
      {"guns=3", "4h,7t", "4 is impossible; it must be from 0 to 3"},
      {"guns=3", "1h,13t", "from 2 to 12"},
      {"guns=3", "9t", "not a total"},
      {"guns=3", "1h,1h", "not hits"},
      {"guns=3", "1,2h", "give every face"},
      {"guns=3", "1,2,7", "a face is from 1 to 6"},
      {"guns=3", "1,2", "Fire (3 dice, hitting on 5+): too few dice"},
      {"guns=13", "", "Not 13 (rule 1.9)"},
      {"fog=no", "", "guns: a value is needed"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(throws); i++) {
    g_autoptr(HlRuling) ruling = rule(&self->context, "shoot", throws[i][0], throws[i][1]);
    g_autofree char *outcome = outcome_of(ruling, &self->context);

    hl_assert_contains(outcome, throws[i][2]);
  }
}

static void
test_generator_is_fair(void)
{
  g_autoptr(HlDice) dice = hl_dice_new();
  HlChance chance = {HL_CHANCE_ROLL, 60000, 6};
  guint counts[6] = {0};
  gboolean ran_out = FALSE;
  double chi_square = 0;

  hl_dice_use_seed(dice, 7);
  HlRoll *roll = hl_dice_take(dice, &chance, &ran_out, NULL);
  for (guint i = 0; i < chance.count; i++)
    counts[roll->faces[i] - 1]++;
  for (guint face = 0; face < 6; face++)
    chi_square += pow(counts[face] - 10000.0, 2) / 10000;
  /* The 99.9% point for five degrees of freedom. */
  g_assert_cmpfloat(chi_square, <, 20.5);
  g_assert_false(roll->given);
  hl_roll_free(roll);
}

static void
test_empty_cell(Fixture *self, gconstpointer unused)
{
  g_autoptr(HlRuling) stopped = rule(&self->context, "look", "", "6");
  g_autoptr(HlRuling) typed = rule(&self->context, "look", "cell=4", "6");
  g_autofree char *dice = hl_ruling_format_dice(stopped);
  g_autofree char *outcome = outcome_of(typed, &self->context);

  g_assert_error(stopped->error, HL_ERROR, HL_ERROR_NEEDS_ANSWER);
  g_assert_cmpint(stopped->need.kind, ==, HL_NEED_CELL);
  g_assert_cmpstr(stopped->need.address, ==, "6");
  g_assert_cmpstr(stopped->need.id, ==, "cell");
  g_assert_cmpstr(dice, ==, "6");
  g_assert_cmpstr(outcome, ==, "6 | 4 | 8");
  g_assert_true(typed->overridden);
}

static void
test_odds_match_every_throw(Fixture *self, gconstpointer unused)
{
  static const char *const questions[][2] = {
      {"shoot", "guns=2"}, {"look", ""}, {"look", "cell=1"},
      {"duel", ""},        {"nest", ""}, {"rounds", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(questions); i++) {
    g_autoptr(HlArguments) arguments = ask(&self->context, questions[i][0], questions[i][1]);

    g_assert_true(odds_match_every_throw(arguments, &self->context, 2000));
  }
}

static void
test_large_pool_is_binomial(Fixture *self, gconstpointer unused)
{
  g_autoptr(HlArguments) arguments = ask(&self->context, "shoot", "guns=200");
  g_autoptr(HlOdds) odds =
      hl_odds_compute(arguments, &self->context, (const char *[]){"hits", NULL}, NULL, NULL);

  g_assert_cmpuint(odds->outcomes->len, ==, 201);
  for (int hits = 0; hits <= 200; hits++) {
    double p = exp(lgamma(201) - lgamma(hits + 1) - lgamma(201 - hits) + hits * log(1.0 / 3) +
                   (200 - hits) * log(2.0 / 3));

    g_assert_cmpfloat_with_epsilon(g_array_index(odds->outcomes, HlOutcome, hits).p / p, 1, 1e-9);
  }
}

static void
test_unknown_share(Fixture *self, gconstpointer unused)
{
  g_autoptr(HlArguments) arguments = ask(&self->context, "look", "");
  g_autoptr(HlOdds) cell =
      hl_odds_compute(arguments, &self->context, (const char *[]){"cell", NULL}, NULL, NULL);
  g_autoptr(HlOdds) die =
      hl_odds_compute(arguments, &self->context, (const char *[]){"die", NULL}, NULL, NULL);

  g_assert_cmpfloat_with_epsilon(cell->unknown, 1.0 / 6, 1e-15);
  g_assert_cmpfloat_with_epsilon(g_array_index(cell->outcomes, HlOutcome, 1).p, 0.5, 1e-15);
  hl_assert_contains(g_array_index(cell->unknowns, HlUnknown, 0).cause, "empty at N = 6");
  g_assert_cmpfloat(die->unknown, ==, 0);
}

static void
test_too_large_a_question(Fixture *self, gconstpointer unused)
{
  g_autoptr(HlArguments) arguments = ask(&self->context, "huge", "");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_odds_compute(arguments, &self->context, NULL, NULL, &error));
  g_assert_error(error, HL_ERROR, HL_ERROR_LIMIT);
  hl_assert_contains(error->message, "fewer dice");
  g_clear_error(&error);
  g_cancellable_cancel(cancellable);
  g_assert_null(hl_odds_compute(arguments, &self->context, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

#define ADD(path, test) g_test_add(path, Fixture, NULL, set_up, test, tear_down)

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  ADD("/rulings/explanation", test_explanation);
  ADD("/rulings/dice-from-the-table", test_dice_from_the_table);
  g_test_add_func("/rulings/generator-is-fair", test_generator_is_fair);
  ADD("/rulings/empty-cell", test_empty_cell);
  ADD("/odds/match-every-throw", test_odds_match_every_throw);
  ADD("/odds/large-pool-is-binomial", test_large_pool_is_binomial);
  ADD("/odds/unknown-share", test_unknown_share);
  ADD("/odds/too-large-a-question", test_too_large_a_question);
  return g_test_run();
}
