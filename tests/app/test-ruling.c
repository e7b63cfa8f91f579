/* The ruling panel with no game, over a ruleset small enough to work out by hand. */
#include "app/ruling/ruling-panel.h"
#include "harness.h"

static const char rules[] =
    "<ruleset format='1' id='duel' name='Duel'>"
    "<chart id='wounds' name='Wounds' type='int' min='0' max='9'>"
    "  <key id='hits' name='Hits' type='int'/><row at='0'>0</row><row at='1'>2</row></chart>"
    "<procedure id='volley' name='Volley' rule='4.2'>"
    "  <input id='guns' name='Guns' type='int' min='1' max='9'/>"
    "  <input id='weather' name='Weather' type='one of fair rain' default=\"'fair'\" shared='true'/>"
    "  <input id='covered' name='Powder kept dry' type='bool' when=\"weather = 'rain'\"/>"
    "  <input id='ambush' name='Ambush' type='bool' rare='true'/>"
    "  <let id='hits' name='Hits'>pool(guns, if(weather = 'rain' and not covered, 6, 4))</let>"
    "  <output id='wounded' name='Wounded' headline='true'>wounds(hits) + ones(ambush)</output>"
    "  <output id='morale' name='Morale roll'>roll(2, 6)</output>"
    "</procedure></ruleset>";

static HlRuleset *ruleset;
static HlCharts *charts;

static void
forget_rules(gpointer unused)
{
  g_clear_pointer(&charts, hl_charts_free);
  g_clear_pointer(&ruleset, hl_ruleset_unref);
}

static GtkWidget *
open_volley(void)
{
  g_autofree char *path = hl_test_write("duel/ruleset.xml", rules);
  g_autoptr(GError) error = NULL;
  GtkWidget *panel = hl_ruling_panel_new();

  ruleset = hl_ruleset_open(path, &error);
  g_assert_no_error(error);
  charts = hl_charts_new(ruleset);
  g_test_queue_destroy(forget_rules, NULL);
  hl_ruling_panel_open(HL_RULING_PANEL(panel), ruleset, ruleset->procedures->pdata[0], charts,
                       NULL);
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", panel, "default-width", 900,
                                  "default-height", 600, NULL));
  hl_app_test_settle();
  return panel;
}

static void
test_the_form_shows_what_matters(void)
{
  GtkWidget *panel = open_volley();

  g_assert_false(hl_app_test_shows(panel, "Powder kept dry"));
  g_assert_false(hl_app_test_shows(panel, "Ambush"));
  hl_app_test_fill(panel, "Weather", "Rain");
  hl_app_test_fill(panel, "Guns", "12");
  hl_app_test_click(panel, "Roll");
  hl_assert_shows(panel, "the most is 9");
  hl_app_test_click(panel, "More");
  hl_assert_shows(panel, "Ambush");

  hl_ruling_panel_open(HL_RULING_PANEL(panel), ruleset, ruleset->procedures->pdata[0], charts,
                       NULL);
  hl_app_test_settle();
  hl_assert_shows(panel, "Powder kept dry");
  hl_app_test_fill(panel, "Weather", "Fair");
}

/* One gun hits half the time. Two miss a quarter of the time, and as often reach the empty cell. */
static void
test_odds_follow_the_form_and_compare_with_a_pin(void)
{
  GtkWidget *panel = open_volley();

  hl_app_test_fill(panel, "Guns", "1");
  hl_app_test_wait_until(hl_app_test_shows(panel, "Mean 1.00"));
  hl_assert_shows(panel, "2\n50.0%\n50.0%");
  hl_app_test_click(panel, "Pin");
  hl_app_test_fill(panel, "Guns", "2");
  hl_app_test_wait_until(hl_app_test_shows(panel, "Unknown\n25.0%"));
  hl_assert_shows(panel, "0\n25.0%\n75.0%\n50.0%\n100.0%");
  hl_assert_shows(panel, "1.33, against 1.00 pinned");
  hl_app_test_screenshot(hl_app_test_top_window(), "odds");
}

static void
type_dice(GtkWidget *panel, const char *dice)
{
  hl_app_test_fill(panel, "Dice from the table", dice);
  hl_app_test_click(panel, "Use These Dice");
}

static void
test_dice_are_asked_for_by_name(void)
{
  GtkWidget *panel = open_volley();

  hl_app_test_fill(panel, "Guns", "3");
  hl_assert_shows(panel, "Hits: 3 dice, hitting on 4+");
  type_dice(panel, "1 2 7");
  g_assert_false(hl_app_test_shows(panel, "Morale roll: 2"));
  type_dice(panel, "1");
  hl_assert_shows(panel, "Morale roll: 2");
  type_dice(panel, "11");
  hl_assert_shows(panel, "Wounded\n2");
  hl_assert_shows(panel, "Morale roll\n11");
  hl_app_test_screenshot(hl_app_test_top_window(), "ruling");
}

static void
test_an_empty_cell_offers_three_choices(void)
{
  GtkWidget *panel = open_volley();

  hl_app_test_fill(panel, "Guns", "3");
  type_dice(panel, "4 5 1");
  hl_app_test_screenshot(hl_app_test_top_window(), "empty-cell");
  hl_app_test_click(panel, "Answer Later");
  g_assert_false(hl_ruling_panel_is_waiting(HL_RULING_PANEL(panel)));

  type_dice(panel, "4 5 1");
  hl_app_test_fill(panel, "Or type the result: Wounded", "8");
  hl_app_test_click(panel, "Use This Result");
  type_dice(panel, "1 1");
  hl_assert_shows(panel, "Wounded\n8");

  type_dice(panel, "2");
  hl_app_test_fill(panel, "Hits 2", "many");
  hl_app_test_click(panel, "Give This Cell");
  hl_assert_shows(panel, "many");
  hl_app_test_fill(panel, "Hits 2", "5");
  hl_app_test_click(panel, "Give This Cell");
  hl_app_test_click(panel, "Roll");
  hl_assert_shows(panel, "Wounded\n5");

  g_autoptr(HlCharts) saved = hl_charts_open_owners(ruleset, NULL);
  g_autofree char *cell = hl_charts_get(saved, ruleset->charts->pdata[0], "2", NULL);
  g_assert_cmpstr(cell, ==, "5");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/ruling/form", test_the_form_shows_what_matters);
  hl_app_test_add("/ruling/odds", test_odds_follow_the_form_and_compare_with_a_pin);
  hl_app_test_add("/ruling/dice", test_dice_are_asked_for_by_name);
  hl_app_test_add("/ruling/empty-cell", test_an_empty_cell_offers_three_choices);
  return g_test_run();
}
