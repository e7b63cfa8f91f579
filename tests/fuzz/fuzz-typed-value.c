/* What people type: turns, numbers, lists, dice and chart cells. What parses must read back. */
#include "fuzz.h"
#include "rules/ruling.h"

static HlRuleset *
load(const char *calendar)
{
  g_autoptr(HlBundle) bundle = hl_bundle_new_in_memory("fuzz");
  char *text = g_strdup_printf(
      "<ruleset format='1' id='f'><enum id='month'>june july late-may</enum>%s"
      "<chart id='c' type='number?'><key id='a' type='number' match='down'/>"
      "<key id='b' type='turn'/></chart><procedure id='p'><input id='a' type='turn'/>"
      "<input id='b' type='number'/><input id='c' type='list of list of int'/>"
      "<input id='d' type='list of month'/></procedure></ruleset>",
      calendar);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

  hl_bundle_add(bundle, "ruleset.xml", bytes);
  return hl_ruleset_load(bundle, "ruleset.xml", NULL, 0, NULL);
}

static void
try_values(HlRuleset *ruleset, const char *text)
{
  const HlProcedure *procedure = ruleset->procedures->pdata[0];
  HlNaming naming = {ruleset->calendar};

  for (guint i = 0; i < procedure->inputs->len; i++) {
    const HlType *type = ((const HlInput *)procedure->inputs->pdata[i])->type;
    g_auto(HlValue) value = HL_BLANK;
    g_auto(HlValue) again = HL_BLANK;

    if (!hl_value_parse(text, type, naming, &value, NULL))
      continue;
    g_autofree char *written = hl_value_format(value, naming);
    g_assert_true(hl_value_parse(written, type, naming, &again, NULL));
    g_assert_true(hl_value_equal(value, again));
  }
}

static void
try_cells(HlRuleset *ruleset, const char *text)
{
  g_autoptr(HlCharts) charts = hl_charts_new(ruleset);
  g_auto(GStrv) parts = g_strsplit(text, "=", 8);

  for (guint i = 0; parts[i] != NULL && parts[i + 1] != NULL; i += 2)
    hl_charts_set(charts, ruleset->charts->pdata[0], parts[i], parts[i + 1], NULL);

  g_autoptr(HlCharts) copy = hl_charts_copy(charts);
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(charts);
  g_autoptr(GPtrArray) copied = hl_charts_list_entries(copy);
  g_assert_cmpuint(entries->len, ==, copied->len);
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  static HlRuleset *rulesets[2];
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(HlDice) dice = hl_dice_new();

  if (rulesets[0] == NULL) {
    rulesets[0] = load("<calendar format='{week}/{year}'><unit id='year' from='41' to='46'/>"
                       "<unit id='week' from='0' to='4' timeless='0'/></calendar>");
    rulesets[1] = load("<calendar format='{month} {year}'><unit id='year' from='1939' to='1945'/>"
                       "<unit id='month' type='month'/></calendar>");
  }
  for (gsize i = 0; i < G_N_ELEMENTS(rulesets) && text != NULL; i++) {
    try_values(rulesets[i], text);
    try_cells(rulesets[i], text);
    hl_dice_add(dice, text, NULL);
  }
  return 0;
}
