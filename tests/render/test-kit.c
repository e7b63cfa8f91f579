#include "render/counter.h"
#include "support/support.h"

static char *
run_tool(const char *tool, const char *flags)
{
  g_autofree char *path = hl_test_scratch_path("kit.pdf");
  g_autofree char *command = g_strdup_printf("%s %s '%s' -", tool, flags, path);
  char *output = NULL;

  g_assert_true(g_spawn_command_line_sync(command, &output, NULL, NULL, NULL));
  return output;
}

static char *
print_kit(const char *flags, const char *reading)
{
  g_autoptr(HlTestRun) run = hl_test_cli("export primer/narrow-sea -o kit.pdf %s", flags);

  g_assert_cmpstr(run->err, ==, "");
  return run_tool("pdftotext", reading);
}

static void
test_a_side_gets_its_own(void)
{
  g_autofree char *text = print_kit("--side Red --parts setup,forces,reinforcements", "-layout");

  hl_assert_contains(text, "Port Rowan (1107)");
  hl_assert_contains(text, "[damage 2]");
  hl_assert_contains(text, "Order of battle");
  hl_assert_contains(text, "April week 3");
  hl_assert_contains(text, "Arriving: Redmoor (1303)");
  g_assert_null(strstr(text, "Fusiliers"));
}

static void
test_a_side_may_go_by_its_name(void)
{
  g_autofree char *path = hl_test_write(
      "trial.xml", "<scenario format='1' name='Trial' ruleset='primer' map='primer/coast'>"
                   "<control side='Blue'>Ashford</control><control side='Red'>Redmoor</control>"
                   "<event id='a' name='Landing' turn='May week 1' side='Blue'/>"
                   "<event id='b' name='Ambush' turn='May week 1' side='Red'/></scenario>");
  g_autoptr(HlTestRun) run =
      hl_test_cli("export trial.xml -o kit.pdf --side blue --parts setup,reinforcements");
  g_autofree char *text = run_tool("pdftotext", "-layout");

  hl_assert_contains(text, "You control: Ashford");
  hl_assert_contains(text, "Event: Landing");
  g_assert_null(strstr(text, "Redmoor"));
  g_assert_null(strstr(text, "Ambush"));
}

static void
test_logs_filled_or_blank(void)
{
  g_autofree char *filled = print_kit("--side blue --parts logs", "-layout");
  g_autofree char *blank = print_kit("--side blue --parts logs --blank-logs", "-layout");

  hl_assert_contains(filled, "Birchby");
  hl_assert_contains(filled, "•••");
  hl_assert_contains(blank, "Towns");
  g_assert_null(strstr(blank, "Birchby"));
}

/* The middle of the next word of that text in pdftotext's -bbox listing, which moves past it. */
static HlPoint
find_word(const char **listing, const char *word)
{
  g_autofree char *pattern = g_strdup_printf(
      "xMin=\"([0-9.]+)\" yMin=\"([0-9.]+)\" xMax=\"([0-9.]+)\" yMax=\"([0-9.]+)\">%s<", word);
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  double edges[4];
  int end = 0;

  g_assert_true(g_regex_match(regex, *listing, 0, &match));
  for (int i = 0; i < 4; i++) {
    g_autofree char *number = g_match_info_fetch(match, i + 1);

    edges[i] = g_ascii_strtod(number, NULL);
  }
  g_match_info_fetch_pos(match, 0, NULL, &end);
  *listing += end;
  return (HlPoint){(edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2};
}

static void
test_counters_are_true_and_aligned(void)
{
  const double letter_width = 8.5 * 72;
  g_autofree char *listing =
      print_kit("--side blue --parts counters --paper letter --counter-size 1in", "-bbox");
  const char *rest = listing;
  const char *again = listing;
  HlPoint front = find_word(&rest, "Guards");
  HlPoint back = find_word(&rest, "Guards");
  HlPoint neighbour = find_word(&again, "Fusiliers");

  g_assert_cmpfloat_with_epsilon(neighbour.x - front.x, 72, 0.3);
  g_assert_cmpfloat_with_epsilon(back.x, letter_width - front.x, 0.3);
  g_assert_cmpfloat_with_epsilon(back.y, front.y, 0.01);
}

static void
test_fronts_start_a_leaf(void)
{
  g_autofree char *text = print_kit("", "");
  g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
  guint fronts = 0;

  for (guint i = 0; pages[i] != NULL; i++)
    if (strstr(pages[i], "Counters: fronts") != NULL) {
      g_assert_cmpuint(i % 2, ==, 0);
      hl_assert_contains(pages[i + 1], "Counters: backs");
      fronts++;
    }
  g_assert_cmpuint(fronts, ==, 2);
}

static void
test_bad_flags(void)
{
  static const char *const flags[] = {"--side green", "--parts maps", "--parts ''",
                                      "--counter-size 90mm", "--counter-size big"};

  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
    g_autoptr(HlTestRun) run = hl_test_cli("export primer/narrow-sea -o kit.pdf %s", flags[i]);

    g_assert_cmpint(run->status, ==, 2);
  }
}

static HlCounter *
make_counter(const HlRuleset *ruleset, const char *text)
{
  g_auto(HlFields) values = {0};

  g_assert_true(hl_fields_parse(&values, text, NULL));
  return hl_counter_new(ruleset, ruleset != NULL ? ruleset->unit_types->pdata[0] : NULL, &values);
}

static void
test_counter_faces(void)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open("primer", NULL);
  g_autoptr(HlCounter) stepped =
      make_counter(ruleset, "side=blue; strength=6; movement=4; back-strength=3");
  g_autoptr(HlCounter) partial = make_counter(ruleset, "colour=#102030; nation=us; movement=4");
  g_autoptr(HlCounter) loose = make_counter(NULL, "id=7; o=7; d=1; tons=1785; m=8; back-o=3");

  g_assert_cmpstr(hl_counter_get_text(stepped, FALSE), ==, "6-4");
  g_assert_cmpstr(hl_counter_get_text(stepped, TRUE), ==, "3-4");
  g_assert_cmphex(hl_counter_get_colour(stepped), ==, 0x3465a4);
  g_assert_cmpstr(hl_counter_get_text(partial, FALSE), ==, "?-4");
  g_assert_cmphex(hl_counter_get_colour(partial), ==, 0x102030);
  g_assert_cmpstr(hl_counter_get_text(loose, FALSE), ==, "7-1-8");
  g_assert_cmpstr(hl_counter_get_text(loose, TRUE), ==, "3-1-8");
}

static void
test_a_reduced_unit_shows_its_back(void)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open("primer", NULL);
  g_autoptr(HlCounter) whole = make_counter(ruleset, "strength=6; reduced=false");
  g_autoptr(HlCounter) reduced = make_counter(ruleset, "strength=6; reduced=true");

  g_assert_false(hl_counter_is_flipped(whole));
  g_assert_true(hl_counter_is_flipped(reduced));
}

static void
test_nations_have_their_colours(void)
{
  g_autoptr(HlCounter) by_nation = make_counter(NULL, "nation=United States; side=x");
  g_autoptr(HlCounter) by_side = make_counter(NULL, "side=JAPANESE");

  g_assert_cmphex(hl_counter_get_colour(by_nation), ==, 0x6b8446);
  g_assert_cmphex(hl_counter_get_colour(by_side), ==, 0xd9a520);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/kit/own-side", test_a_side_gets_its_own);
  g_test_add_func("/kit/side-by-name", test_a_side_may_go_by_its_name);
  g_test_add_func("/kit/logs", test_logs_filled_or_blank);
  g_test_add_func("/kit/counters", test_counters_are_true_and_aligned);
  g_test_add_func("/kit/leaves", test_fronts_start_a_leaf);
  g_test_add_func("/kit/bad-flags", test_bad_flags);
  g_test_add_func("/kit/faces", test_counter_faces);
  g_test_add_func("/kit/flipped", test_a_reduced_unit_shows_its_back);
  g_test_add_func("/kit/nations", test_nations_have_their_colours);
  return g_test_run();
}
