#include "scenario/areas.h"
#include "scenario/balance.h"
#include "scenario/deployment.h"
#include "scenario/event-units.h"
#include "scenario/new-ruleset.h"
#include "scenario/orders.h"
#include "scenario/turns.h"
#include "support/support.h"

static HlSetup *
load(const char *body)
{
  g_autofree char *text = g_strdup_printf(
      "<scenario format='1' name='Trial' ruleset='primer' map='primer/coast' forces='forces.xml' "
      "last-turn='May week 4'>%s</scenario>",
      body);
  g_autofree char *path = hl_test_write("trial.xml", text);

  g_free(hl_test_write("forces.xml",
                       "<oob format='1' name='Forces'>"
                       "<formation id='army' type='land-unit' side='blue'>"
                       "<unit id='a' strength='6' hex='101'/><unit id='b' hex='Ashford' "
                       "arrives='May week 2'/></formation>"
                       "<unit id='r' type='land-unit' side='red' strength='5' hex='0202' "
                       "arrives='April week 1'/></oob>"));
  return hl_setup_load(path, NULL);
}

static void
assert_deployed(const HlSetup *setup, const char *expected)
{
  g_autoptr(GArray) deployments = hl_deployment_list(setup->scenario, setup->forces);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < deployments->len; i++) {
    const HlUnitOrder *order = g_array_index(deployments, HlDeployment, i).entry;

    g_string_append_printf(text, "%s%s%s;", order != NULL ? order->at : "-",
                           order != NULL && order->turn != NULL ? " on " : "",
                           order != NULL && order->turn != NULL ? order->turn : "");
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_place_from_values(void)
{
  g_autoptr(HlSetup) setup = load("");
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);

  g_assert_cmpuint(hl_setup_place_from_values(setup, notices), ==, 3);
  assert_deployed(setup, "0101;Ashford on May week 2;0202;");
  g_assert_cmpuint(notices->len, ==, 1);
  g_assert_cmpstr(notices->pdata[0], ==, "a: “101” is taken as 0101");
  hl_string_replace(&((HlUnitOrder *)setup->scenario->orders->pdata[0])->at, "0303");
  g_assert_cmpuint(hl_setup_place_from_values(setup, notices), ==, 0);
  g_assert_cmpuint(notices->len, ==, 2);
  hl_assert_contains(notices->pdata[1], "a stays at 0303");
}

static void
test_one_unit_leaves_its_formation_order(void)
{
  g_autoptr(HlSetup) setup = load("<arrive unit='army' at='0303' turn='May week 1'/>");
  g_autoptr(GPtrArray) units = hl_unit_list_units(hl_oob_find(setup->forces, "a"));
  g_autoptr(GPtrArray) orders = hl_setup_claim_orders(setup, units, FALSE);

  hl_string_replace(&((HlUnitOrder *)orders->pdata[0])->at, "0404");
  assert_deployed(setup, "0404 on May week 1;0303 on May week 1;-;");
  hl_setup_cancel_orders(setup, units, FALSE);
  assert_deployed(setup, "-;0303 on May week 1;-;");
}

static GArray *
nodes_of(const HlSetup *setup, const char *label)
{
  HlNode node = hl_map_find_label(setup->map, label, NULL);

  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(HlNode));

  return g_array_append_val(nodes, node);
}

static int
holder_of(const HlSetup *setup, const GArray *nodes)
{
  g_autofree int *holders = hl_setup_map_control(setup);

  return holders[g_array_index(nodes, HlNode, 0)];
}

static void
test_paint_control(void)
{
  g_autoptr(HlSetup) setup = load("<control side='red'>Ashford, 0303</control>");
  g_autoptr(GArray) ashford = nodes_of(setup, "0203");
  g_autoptr(GArray) other = nodes_of(setup, "0303");

  hl_setup_paint_control(setup, ashford, "blue");
  g_assert_cmpint(holder_of(setup, ashford), ==, 0);
  g_assert_cmpint(holder_of(setup, other), ==, 1);
  hl_setup_paint_control(setup, other, NULL);
  g_assert_cmpint(holder_of(setup, other), ==, -1);
  g_assert_cmpuint(setup->scenario->control->len, ==, 1);
}

static void
test_zones(void)
{
  g_autoptr(HlSetup) setup = load("<zone id='z' near='0505' within='2'/>");
  HlSetupZone *zone = setup->scenario->zones->pdata[0];
  g_autoptr(GArray) whole = hl_setup_list_zone(setup, zone);
  g_autoptr(GArray) centre = nodes_of(setup, "0505");

  g_assert_cmpuint(whole->len, ==, 1 + 6 + 12);
  hl_setup_paint_zone(setup, zone, centre, FALSE);
  g_autoptr(GArray) ring = hl_setup_list_zone(setup, zone);
  g_assert_cmpuint(ring->len, ==, 6 + 12);
}

static void
test_balance(void)
{
  /* April has four weeks, and b has the default strength of 4. */
  static const double expected[][3] = {{0, 6, 5}, {2, 10, 5}, {4, 10, 0}};
  g_autoptr(HlSetup) setup =
      load("<place unit='a'/><place unit='r'/><arrive unit='b' turn='April week 3'/>"
           "<withdraw unit='r' turn='May week 1'/><withdraw unit='a' turn='June week 1'/>");
  g_autoptr(HlBalance) strength = hl_balance_new(setup, "strength");
  g_autoptr(HlBalance) count = hl_balance_new(setup, NULL);

  g_assert_cmpuint(strength->turns->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_assert_cmpint(g_array_index(strength->turns, gint64, i), ==, (gint64)expected[i][0]);
    g_assert_cmpfloat(hl_balance_get(strength, i, 0), ==, expected[i][1]);
    g_assert_cmpfloat(hl_balance_get(strength, i, 1), ==, expected[i][2]);
  }
  g_assert_cmpfloat(hl_balance_get(count, 1, 0), ==, 2);
}

static void
test_transfer_keeps_what_was_inherited(void)
{
  g_autoptr(HlSetup) setup = load("");
  HlUnit *unit = hl_oob_find(setup->forces, "a");

  hl_fields_set(&unit->parent->values, "nation", "us");
  g_assert_true(hl_oob_transfer(setup->forces, unit, NULL));
  g_assert_cmpstr(unit->side, ==, "blue");
  g_assert_cmpstr(unit->type, ==, "land-unit");
  g_assert_cmpstr(hl_fields_get(&unit->values, "nation"), ==, "us");
}

static void
test_new_ruleset(void)
{
  g_autofree char *template = hl_ruleset_find_template();
  g_autofree char *first = hl_ruleset_copy_as(template, "1066 & All That", NULL);
  g_autofree char *second = hl_ruleset_copy_as(template, "Primer", NULL);
  g_autoptr(HlSetup) setup = hl_setup_load("game-1066-all-that/narrow-sea", NULL);

  g_assert_cmpstr(template, ==, "primer");
  g_assert_true(g_str_has_suffix(second, "/games/primer-2/ruleset.xml"));
  g_assert_cmpstr(setup->paths[HL_DOCUMENT_RULESET], ==, first);
  g_assert_cmpstr(setup->ruleset->label.name, ==, "1066 & All That");
  g_assert_cmpstr(setup->forces->ruleset, ==, "game-1066-all-that");
  hl_assert_contains(setup->paths[HL_DOCUMENT_MAP], "/games/game-1066-all-that/maps/");
}

static void
test_saving_elsewhere_takes_the_forces(void)
{
  g_autoptr(HlSetup) setup = load("");
  g_autofree char *path = hl_test_write("elsewhere/copy.xml", "");

  g_assert_true(hl_setup_relocate(setup, path, NULL));
  g_assert_true(hl_scenario_save(setup->scenario, path, NULL));
  g_autoptr(HlSetup) copy = hl_setup_load(path, NULL);
  g_assert_cmpstr(copy->scenario->map, ==, "primer/coast");
  hl_assert_contains(copy->paths[HL_DOCUMENT_FORCES], "/elsewhere/");
  g_assert_nonnull(hl_oob_find(copy->forces, "army"));
}

static void
test_a_side_sees_the_event_that_names_it(void)
{
  g_autoptr(HlSetup) setup = load(
      "<side id='Blue'/><side id='RED'/><event id='a' name='Landing' turn='April week 1' side='Blue'/>");
  g_autoptr(HlTestRun) start = hl_test_cli("new game.hexledger --scenario trial.xml");
  g_autoptr(HlTestRun) blue = hl_test_cli("status game.hexledger --as blue");
  g_autoptr(HlTestRun) red = hl_test_cli("status game.hexledger --as red");

  g_assert_true(hl_scenario_has_side(setup->scenario, "red"));
  hl_assert_contains(blue->out, "Landing");
  g_assert_cmpint(red->status, ==, 0);
  g_assert_null(strstr(red->out, "Landing"));
}

static void
test_turns_are_counted_from_the_first(void)
{
  g_autoptr(HlSetup) setup = load("");
  g_autofree char *tidy = hl_scenario_turn_tidy(setup->ruleset, "Turn 3", NULL);
  gint64 counted = 0;
  gint64 named = 0;

  g_assert_cmpstr(tidy, ==, "3");
  hl_string_replace(&setup->scenario->first_turn, "April week 3");
  g_assert_true(hl_setup_parse_turn(setup, tidy, &counted, NULL));
  g_assert_true(hl_setup_parse_turn(setup, "May week 1", &named, NULL));
  g_assert_cmpint(counted, ==, named);
  g_assert_null(hl_scenario_turn_tidy(setup->ruleset, "1942", NULL));
  g_assert_null(hl_scenario_turn_tidy(setup->ruleset, "-3", NULL));
  g_assert_null(hl_scenario_turn_tidy(setup->ruleset, "Smarch 3", NULL));
}

static void
test_a_zone_may_be_given_in_words(void)
{
  g_autoptr(HlSetup) setup = load("");
  const HlSetupZone *zone = hl_setup_ensure_zone(setup, "within 2 of Port Alder");

  g_assert_cmpstr(zone->near, ==, "Port Alder");
  g_assert_cmpuint(zone->within, ==, 2);
  g_assert_true(hl_setup_ensure_zone(setup, "Within 2 hexes of port alder") == zone);
  g_assert_null(hl_setup_ensure_zone(setup, "within 2 of Atlantis"));
  g_assert_cmpuint(setup->scenario->zones->len, ==, 1);
}

static void
test_a_hex_is_read_as_it_is_shown(void)
{
  g_autoptr(HlSetup) setup = load("");

  g_assert_cmpint(hl_map_find(setup->map, "Birchby (0602)", NULL, NULL), ==,
                  hl_map_find_label(setup->map, "0602", NULL));
  g_assert_cmpint(hl_map_find(setup->map, "Birchby (0101)", NULL, NULL), ==, HL_NO_NODE);
}

static void
test_an_event_keeps_its_unit_by_id(void)
{
  g_autoptr(HlSetup) setup =
      load("<event id='e' name='E' action='take-loss'><with unit='guards'/></event>");
  HlScenarioEvent *event = setup->scenario->events->pdata[0];

  hl_string_replace(&hl_oob_find(setup->forces, "b")->name, "Guards");
  hl_setup_pin_event_units(setup, event);
  g_assert_cmpstr(hl_fields_get(&event->values, "unit"), ==, "b");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/editing/place-from-values", test_place_from_values);
  g_test_add_func("/editing/claim-orders", test_one_unit_leaves_its_formation_order);
  g_test_add_func("/editing/paint-control", test_paint_control);
  g_test_add_func("/editing/zones", test_zones);
  g_test_add_func("/editing/balance", test_balance);
  g_test_add_func("/editing/transfer", test_transfer_keeps_what_was_inherited);
  g_test_add_func("/editing/new-ruleset", test_new_ruleset);
  g_test_add_func("/editing/relocate", test_saving_elsewhere_takes_the_forces);
  g_test_add_func("/editing/side-by-name", test_a_side_sees_the_event_that_names_it);
  g_test_add_func("/editing/turn-numbers", test_turns_are_counted_from_the_first);
  g_test_add_func("/editing/zone-in-words", test_a_zone_may_be_given_in_words);
  g_test_add_func("/editing/described-hex", test_a_hex_is_read_as_it_is_shown);
  g_test_add_func("/editing/event-units", test_an_event_keeps_its_unit_by_id);
  return g_test_run();
}
