/* What formulas give, and how wrong ones are refused. */
#include "fixture.h"
#include "formula/fraction.h"

static const char settings[] =
    "<enum id='size'>small medium large</enum>"
    "<calendar format='{week}/{cycle}/{year}'><unit id='year' from='41' to='46'/>"
    "<unit id='cycle' from='1' to='13'/><unit id='week' from='0' to='4' timeless='0'/></calendar>"
    "<option id='bonus' type='int' default='2'/><let id='twice-bonus'>2 * bonus</let>"
    "<function id='area'><input id='w' type='int'/><input id='h' type='int' default='w'/>"
    "<output id='a'>w * h</output></function>"
    "<chart id='gap' type='int'><key id='n' type='int'/><row at='1'>7</row></chart>";

typedef struct {
  const char *formula;
  const char *expected;
} Example;

static char *
work_out(const char *formula)
{
  g_autofree char *body = g_strdup_printf(
      "%s<procedure id='p'><input id='s' type='size' default=\"'medium'\"/><let id='w'>5</let>"
      "<output id='x'>%s</output></procedure>",
      settings, formula);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlRuleset) ruleset = try_rules(body, &error);

  if (ruleset == NULL)
    return g_strdup(error->message);
  g_autoptr(HlRuling) ruling = rule(&(HlContext){ruleset}, "p", "", "");
  return outcome_of(ruling, &(HlContext){ruleset});
}

static void
test_values(void)
{
  static const Example examples[] = {
      {"1 + 2 * 3 - -4", "11"},
      {"(1 + 2) * 3 / 2", "4.5"},
      {"1/3 + 1/3 + 1/3 = 1", "true"},
      {"1/3 - 1/2", "-1/6"},
      {"[down(-3/2), up(-3/2), nearest(-3/2), nearest(5/2), abs(-2), mod(-1, 6)]",
       "-2,-1,-1,3,2,5"},
      {"[clamp(9, 1, 6), clamp(-9, 1, 6), power(2, 10), ones(true, false, true)]", "6,1,1024,2"},
      {"not 1 > 2 and (2 under 1 or 2 at-most 2) and 3 >= 3 and 1 != 2", "true"},
      {"if(false, 1, true, 2, 3)", "2"},
      {"if(true, 1, down(1 / 0))", "1"},
      {"[blank + 1, otherwise(blank, 4), sum([1, blank, 2]), max([blank])]", ",4,3,"},
      {"[known(gap(1)), known(gap(2))]", "7,"},
      {"[a * b for a in [1, 2, 3] with b in [4, 5, 6] where a != 2]", "4,18"},
      {"[[7, 8][2], [7, 8][3], count(range(3, 2)), min(4, [2, 9]), max(4, [2, 9])]", "8,,0,2,9"},
      {"join(running([1, 2, 3]), reverse([1, 2]), unique([5, 5, 4]))", "1,3,6,2,1,5,4"},
      {"sort([10, 20, 30], [2, 1, 1])", "20,30,10"},
      {"[first([1, 2]), last([1, 2]), position(2, [1, 2]), position(3, [1, 2])]", "1,2,2,"},
      {"join(take([1, 2, 3], 2), drop([1, 2, 3], 2), without([1, 1, 2], [1]))", "1,2,3,1,2"},
      {"flatten([[1], [2, 3]])", "1,2,3"},
      {"fill(7, [5, 5, 5], [3, 1, 2])", "0,5,2"},
      {"[any([false, true]), all([false, true]), 2 in [1, 2], s > 'small']",
       "true,false,true,true"},
      {"[shift(s, 5), shift(s, -1), max(s, 'small'), as('huge', 'size')]", "large,small,medium,"},
      {"[rank(s), count(choices('size'))]", "2,3"},
      {"text(s, ' ', [1, 2], ' ', true)", "Medium 1, 2 yes"},
      {"[later(turn('4/13/41'), 1, 'week'), later(turn(42, 5, 2), 1, 'cycle')]", "1/1/42,0/6/42"},
      {"[between(turn('3/1/42'), turn('2/2/42'), 'week'), turn('2/5/42').cycle]", "3,5"},
      {"[area(3), area(h: 2, w: 4), area(...), twice-bonus]", "9,8,25,4"},
      {"area(blank)", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *got = work_out(examples[i].formula);

    g_assert_cmpstr(got, ==, examples[i].expected);
  }
}

static void
test_refusals(void)
{
  static const Example examples[] = {
      {"1 +", "ends where a value is needed"},
      {"1 &lt; 2", "write “under”"},
      {"1 < 2", "“under” or “at-most” in a formula"},
      {"1 == 2", "write “=”"},
      {"ROUNDUP(w / 2)", "round with down()"},
      {"w-1", "write “w - 1”"},
      {"bonos", "did you mean “bonus”?"},
      {"aera(1)", "did you mean “area”?"},
      {"area(1/2)", "round with down()"},
      {"area()", "needs “w”"},
      {"area(1, 2, 3)", "too many values"},
      {"area(1, w: 2)", "“w” twice"},
      {"area(h: 1, 2)", "by position go before"},
      {"area(w: 1, hh: 2)", "no input “hh”"},
      {"s = 'smal'", "did you mean “small”?"},
      {"1 + true", "not “bool”"},
      {"if(true, 1)", "needs a last value"},
      {"if(true, 1, 'a')", "different types"},
      {"turn('9/9/99')", "rules.xml:1"},
      {"turn('1/1/42') + 1", "use later()"},
      {"later(turn('1/1/42'), 1, 'month')", "no unit “month”"},
      {"today", "cannot see a game"},
      {"p().x", "depends on itself"},
      {"s.colour", "nothing called “colour”"},
      {"known(roll(1, 6))", "before known()"},
      {"shift(1, 1, gap.m)", "chart.key"},
      {"1 / 0", "divided by zero"},
      {"if(blank > 1, 1, 2)", "a condition is blank"},
      {"power(99999, 99)", "too large"},
      {"range(1, 999999999)", "too long"},
      {"count([count(range(1, 200000)) for i in range(1, 200000)])", "too long to finish"},
      {"[a for a in [1] with b in [1, 2]]", "same length"},
      {"roll(99999, 6)", "too many dice"},
      {"draw(range(1, 0))", "nothing to draw"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *got = work_out(examples[i].formula);

    hl_assert_contains(got, examples[i].expected);
  }
}

static void
test_deep_nesting(void)
{
  g_autofree char *brackets = g_strnfill(100000, '(');
  g_autofree char *got = work_out(brackets);

  hl_assert_contains(got, "nested too deeply");
}

/* Writes a random sum, and works it out in plain integers as numerator and denominator. */
static void
write_sum(GRand *random, guint depth, GString *text, gint64 *top, gint64 *bottom)
{
  char sign = "+-*/"[g_rand_int_range(random, 0, 4)];
  gint64 a = 0, b = 0, c = 0, d = 0;

  if (depth == 0) {
    *top = g_rand_int_range(random, -9, 10);
    *bottom = 1;
    g_string_append_printf(text, "%d", (int)*top);
    return;
  }
  g_string_append_c(text, '(');
  write_sum(random, depth - 1, text, &a, &b);
  gsize sign_at = text->len + 1;
  g_string_append(text, " ? ");
  write_sum(random, g_rand_int_range(random, 0, (int)depth), text, &c, &d);
  g_string_append_c(text, ')');
  if (sign == '/' && c == 0)
    sign = '*';
  text->str[sign_at] = sign;
  *top = sign == '+' ? a * d + c * b : sign == '-' ? a * d - c * b : sign == '*' ? a * c : a * d;
  *bottom = sign == '/' ? b * c : b * d;
}

static void
test_random_arithmetic(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1941);
  g_autoptr(HlRuleset) ruleset = load_rules("");

  for (int i = 0; i < 2000; i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    gint64 top = 0, bottom = 0;
    HlValue value, read_back;

    write_sum(random, 4, text, &top, &bottom);
    const HlFormula *formula = hl_ruleset_compile(ruleset, text->str, NULL, (HlSource){0}, NULL);
    g_assert_true(hl_formula_evaluate(formula, &(HlContext){ruleset}, HL_BLANK, &value, NULL));
    g_assert_true((__int128)value.integer * bottom == (__int128)top * value.denominator);

    g_autofree char *written = hl_fraction_format(value);
    g_assert_true(hl_fraction_parse(written, &read_back));
    g_assert_true(hl_value_equal(value, read_back));
  }
}

static void
test_every_turn_reads_back(void)
{
  g_autoptr(HlRuleset) ruleset = load_rules(settings);

  g_assert_cmpint(hl_calendar_count_turns(ruleset->calendar), ==, 6 * 13 * 5);
  for (gint64 turn = 0; turn < 6 * 13 * 5; turn++) {
    g_autofree char *label = hl_calendar_format(ruleset->calendar, turn);
    g_autofree char *expected = g_strdup_printf("%d/%d/%d", (int)(turn % 5),
                                                (int)(turn / 5 % 13 + 1), (int)(turn / 65 + 41));
    gint64 parsed = -1;

    g_assert_cmpstr(label, ==, expected);
    g_assert_true(hl_calendar_parse(ruleset->calendar, label, &parsed, NULL));
    g_assert_cmpint(parsed, ==, turn);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/formulas/values", test_values);
  g_test_add_func("/formulas/refusals", test_refusals);
  g_test_add_func("/formulas/deep-nesting", test_deep_nesting);
  g_test_add_func("/formulas/random-arithmetic", test_random_arithmetic);
  g_test_add_func("/formulas/every-turn-reads-back", test_every_turn_reads_back);
  return g_test_run();
}
