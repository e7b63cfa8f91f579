#include "base/text.h"
#include "support/support.h"

static void
test_folding_ignores_case_accents_and_spacing(void)
{
  g_autofree char *id = hl_text_to_id("  Shōkaku’s  No. 2 ");

  g_assert_true(hl_text_equal_folded(" SHŌKAKU  maru", "shokaku Maru"));
  g_assert_false(hl_text_equal_folded("翔鶴", "瑞鶴"));
  g_assert_cmpstr(id, ==, "shokakus-no-2");
}

static void
test_numbers_as_typed(void)
{
  gint64 value = 0;

  g_assert_true(hl_text_parse_int(" +12 ", &value));
  g_assert_cmpint(value, ==, 12);
  g_assert_true(hl_text_parse_int("−3", &value));
  g_assert_cmpint(value, ==, -3);
  g_assert_false(hl_text_parse_int("3x", &value));
  g_assert_false(hl_text_parse_int("99999999999999999999", &value));
}

static void
test_nearest_name(void)
{
  HlNearest near = HL_NEAREST_INIT("damge");
  HlNearest far = HL_NEAREST_INIT("weather");
  HlNearest part = HL_NEAREST_INIT("harbor");

  hl_nearest_offer(&near, "range");
  hl_nearest_offer(&near, "damage");
  hl_nearest_offer(&far, "damage");
  g_assert_cmpstr(near.best, ==, "damage");
  g_assert_null(far.best);
  hl_nearest_offer(&part, "Scarborough harbors");
  hl_nearest_offer(&part, "Pearl Harbor");
  g_assert_cmpstr(part.best, ==, "Pearl Harbor");
}

static void
test_terminal_codes_are_defused(void)
{
  g_autofree char *safe = hl_text_for_terminal("a\033[2Jb\n");

  g_assert_cmpstr(safe, ==, "a\uFFFD[2Jb\n");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/text/folding", test_folding_ignores_case_accents_and_spacing);
  g_test_add_func("/text/numbers", test_numbers_as_typed);
  g_test_add_func("/text/nearest", test_nearest_name);
  g_test_add_func("/text/terminal", test_terminal_codes_are_defused);
  return g_test_run();
}
