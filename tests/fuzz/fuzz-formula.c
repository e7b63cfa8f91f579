/* A formula, or else a whole ruleset. Whatever loads must run and give odds, or fail cleanly. */
#include "fuzz.h"
#include "rules/odds.h"

static GBytes *
wrap_formula(const guint8 *data, size_t size)
{
  g_autofree char *formula = g_utf8_make_valid((const char *)data, (gssize)size);
  char *text = g_markup_printf_escaped(
      "<ruleset format='1' id='f'><enum id='e'>a b c</enum>"
      "<chart id='c' type='int'><key id='k' type='int' clamp='true'/><row at='1..3'>2</row>"
      "<row at='4'>?</row></chart><function id='f'><input id='x' type='int' default='2'/>"
      "<output id='y'>x + roll(1, 2)</output></function>"
      "<procedure id='p'><let id='n'>3</let><let id='v' type='e'>'b'</let>"
      "<output id='x'>%s</output></procedure></ruleset>",
      formula);

  return g_bytes_new_take(text, strlen(text));
}

static void
try_procedure(const HlContext *context, const HlProcedure *procedure)
{
  g_autoptr(HlArguments) arguments = hl_arguments_new(procedure);
  g_autoptr(HlDice) dice = hl_dice_new();

  hl_dice_use_seed(dice, 1);
  g_autoptr(HlRuling) ruling = hl_ruling_run(arguments, context, dice);
  g_autofree char *text = hl_ruling_describe(ruling, context);
  g_assert_true(g_utf8_validate(text, -1, NULL));
  if (ruling->error != NULL && ruling->error->code == HL_ERROR_LIMIT)
    return;

  g_autoptr(HlOdds) odds = hl_odds_compute(arguments, context, NULL, NULL, NULL);
  double total = odds != NULL ? odds->unknown : 1;
  for (guint i = 0; odds != NULL && i < odds->outcomes->len; i++)
    total += g_array_index(odds->outcomes, HlOutcome, i).p;
  g_assert_cmpfloat_with_epsilon(total, 1, 1e-6);
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(HlBundle) bundle = hl_bundle_new_in_memory("fuzz");
  g_autoptr(GBytes) bytes =
      size > 0 && data[0] == '<' ? g_bytes_new(data, size) : wrap_formula(data, size);

  hl_bundle_add(bundle, "ruleset.xml", bytes);
  g_autoptr(HlRuleset) ruleset = hl_ruleset_load(bundle, "ruleset.xml", NULL, 0, NULL);
  for (guint i = 0; ruleset != NULL && i < ruleset->procedures->len; i++)
    try_procedure(&(HlContext){ruleset}, ruleset->procedures->pdata[i]);
  return 0;
}
