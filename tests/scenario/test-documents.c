#include "base/bounds.h"
#include "scenario/deployment.h"
#include "support/support.h"

static const char forces_xml[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<oob format=\"1\" name=\"Fleet\" ruleset=\"sea\">\n"
    "  <provenance>Made up.</provenance>\n"
    "  <formation id=\"fleet\" name=\"Fleet\" type=\"ship\" side=\"red\" navy=\"north\">\n"
    "    <formation id=\"van\" name=\"Van\">\n"
    "      <unit id=\"a\" name=\"Shōkaku\" guns=\"3\"/>\n"
    "      <unit id=\"b\" name=\"DD 08\" navy=\"south\">\n"
    "        <value name=\"type\">escort</value>\n"
    "        <value name=\"2nd battery\">a &amp; b</value>\n"
    "      </unit>\n"
    "    </formation>\n"
    "    <unit id=\"c\"/>\n"
    "  </formation>\n"
    "</oob>\n";

static const char scenario_xml[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<scenario format=\"1\" name=\"Raid\" ruleset=\"sea\" map=\"m.xml\" forces=\"f.xml\" "
    "first-turn=\"1\" last-turn=\"9\" offer=\"sample\">\n"
    "  <summary>Short.</summary>\n"
    "  <side id=\"red\" name=\"Raiders\"/>\n"
    "  <option id=\"fog\" value=\"true\"/>\n"
    "  <log id=\"ports\" start=\"paper\">\n"
    "    <row name=\"Haven\" hex=\"0101\"/>\n"
    "  </log>\n"
    "  <ask id=\"cash\" log=\"ports\" row=\"Haven\" column=\"cash\">How much?</ask>\n"
    "  <zone id=\"bay\" name=\"Bay\" near=\"Haven\" within=\"2\">0505, @3,4, Far Rock</zone>\n"
    "  <place unit=\"fleet\" at=\"0101\"/>\n"
    "  <arrive unit=\"b\" turn=\"3\" zone=\"bay\" guns=\"1\"/>\n"
    "  <withdraw unit=\"van\" turn=\"5\"/>\n"
    "  <omit unit=\"c\"/>\n"
    "  <control side=\"red\" region=\"north\"/>\n"
    "  <event id=\"storm\" name=\"Storm\" turn=\"2\" action=\"damage\">\n"
    "    <text>It blows.</text>\n"
    "    <with ship=\"a\"/>\n"
    "  </event>\n"
    "  <victory id=\"v\" name=\"Ports\" side=\"red\" points=\"count(ports)\"/>\n"
    "  <special-rule name=\"Truce\">Not on turn 1.</special-rule>\n"
    "  <rules>\n"
    "    <let id=\"bonus\">2</let>\n"
    "  </rules>\n"
    "  <notes>None.</notes>\n"
    "</scenario>\n";

static HlOob *
parse_forces(const char *xml, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));

  return hl_oob_parse(bytes, "f.xml", error);
}

static HlScenario *
parse_scenario(const char *xml, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));

  return hl_scenario_parse(bytes, "s.xml", error);
}

static void
assert_bytes(GBytes *bytes, const char *expected)
{
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  g_assert_cmpstr(text, ==, expected);
}

static void
test_forces_resave_identically(void)
{
  g_autoptr(HlOob) forces = parse_forces(forces_xml, NULL);
  g_autoptr(HlOob) copy = hl_oob_copy(forces);
  g_autoptr(GBytes) saved = hl_oob_serialize(copy);

  assert_bytes(saved, forces_xml);
}

static void
test_units_inherit_from_formations(void)
{
  g_autoptr(HlOob) forces = parse_forces(forces_xml, NULL);

  g_assert_cmpstr(hl_unit_get_side(hl_oob_find(forces, "a")), ==, "red");
  g_assert_cmpstr(hl_unit_get_type(hl_oob_find(forces, "b")), ==, "ship");
  g_assert_cmpstr(hl_unit_get_value(hl_oob_find(forces, "a"), "navy"), ==, "north");
  g_assert_cmpstr(hl_unit_get_value(hl_oob_find(forces, "b"), "navy"), ==, "south");
  g_assert_cmpstr(hl_unit_get_label(hl_oob_find(forces, "c")), ==, "c");
}

static void
assert_forces_refused(const char *xml, const char *message)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(parse_forces(xml, &error));
  hl_assert_contains(error->message, message);
}

static void
test_faults_in_forces_name_their_line(void)
{
  static const char *const faults[][2] = {
      {"<unit id='a'/>", "f.xml:3: the id “a” is already used on line 2"},
      {"<unit/>", "f.xml:3: Element 'unit': The attribute 'id' is required"},
      {"<unit id='b c'/>", "f.xml:3: Element 'unit', attribute 'id'"},
      {"<unit id='b'><unit id='c'/></unit>", "f.xml:3: Element 'unit': This element is not"},
      {"<unit id='b'><value>1</value></unit>", "f.xml:3: Element 'value': The attribute 'name'"},
      {"<unit id='b' x='1'><value name='x'/></unit>", "f.xml:3: the value “x” is given twice"},
      {"<value name='x'/>", "f.xml:3: Element 'value': This element is not"},
      {"<provenance/>", "f.xml:3: Element 'provenance': This element is not"},
      {"<unit id='b'>stray</unit>", "f.xml:3: Element 'unit': Character content"},
      {"<unit id='b'>", "f.xml:3: Opening and ending tag mismatch"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *xml =
        g_strdup_printf("<oob format='1' name=''>\n<unit id='a'/>\n%s</oob>", faults[i][0]);

    assert_forces_refused(xml, faults[i][1]);
  }
  assert_forces_refused("<map format='1'/>", "where a <oob> is needed");
  assert_forces_refused("<oob format='2' future=''/>", "newer Hexledger");
}

/* libxml2 keeps an element's line in 16 bits. */
static void
test_late_units_know_their_line(void)
{
  g_autofree char *gap = g_strnfill(70000, '\n');
  g_autofree char *xml =
      g_strdup_printf("<oob format='1' name=''>%s<unit id='a'/>\n<unit id='b'/></oob>", gap);
  g_autoptr(HlOob) forces = parse_forces(xml, NULL);

  g_assert_cmpuint(hl_oob_find(forces, "a")->source.line, ==, 70001);
  g_assert_cmpuint(hl_oob_find(forces, "b")->source.line, ==, 70002);
}

static void
test_forces_that_would_not_open_are_not_saved(void)
{
  g_autoptr(HlOob) forces = hl_oob_new("Many values");
  HlUnit *unit = hl_oob_add_unit(forces, NULL, "a", "A");
  g_autofree char *path = hl_test_scratch_path("f.xml");
  g_autoptr(GError) error = NULL;

  for (int i = 0; i <= HL_MAX_TABLE_COLUMNS; i++) {
    g_autofree char *name = g_strdup_printf("v%d", i);

    hl_fields_set(&unit->values, name, "1");
  }
  g_assert_false(hl_oob_save(forces, path, &error));
  hl_assert_contains(error->message, "more than 512 values");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void
test_duplicates_are_numbered_on(void)
{
  g_autoptr(HlOob) forces = parse_forces(forces_xml, NULL);
  g_autoptr(GPtrArray) numbered = hl_oob_duplicate(forces, hl_oob_find(forces, "b"), 2);
  g_autoptr(GPtrArray) again = hl_oob_duplicate(forces, hl_oob_find(forces, "b"), 1);
  g_autoptr(GPtrArray) formations = hl_oob_duplicate(forces, hl_oob_find(forces, "van"), 1);
  g_autoptr(GPtrArray) units = hl_unit_list_units(forces->root);

  g_assert_cmpstr(((HlUnit *)numbered->pdata[0])->name, ==, "DD 09");
  g_assert_cmpstr(((HlUnit *)numbered->pdata[1])->name, ==, "DD 10");
  g_assert_cmpstr(((HlUnit *)again->pdata[0])->name, ==, "DD 11");
  g_assert_cmpstr(((HlUnit *)formations->pdata[0])->name, ==, "Van 2");
  g_assert_cmpuint(units->len, ==, 2 * 5 + 1);
}

static void
test_formation_cannot_enter_itself(void)
{
  g_autoptr(HlOob) forces = parse_forces(forces_xml, NULL);
  HlUnit *van = hl_oob_find(forces, "van");

  g_assert_false(hl_oob_transfer(forces, hl_oob_find(forces, "fleet"), van));
  g_assert_true(hl_oob_transfer(forces, hl_oob_find(forces, "c"), van));
  g_assert_true(van->members->pdata[van->members->len - 1] == hl_oob_find(forces, "c"));
  hl_oob_remove(forces, van);
  g_assert_null(hl_oob_find(forces, "c"));
}

static void
test_scenario_resaves_identically(void)
{
  g_autoptr(HlScenario) scenario = parse_scenario(scenario_xml, NULL);
  g_autoptr(GBytes) saved = hl_scenario_serialize(scenario);
  const GPtrArray *hexes = hl_scenario_find_zone(scenario, "bay")->hexes;

  assert_bytes(saved, scenario_xml);
  g_assert_cmpuint(hexes->len, ==, 3);
  g_assert_cmpstr(hexes->pdata[1], ==, "@3,4");
}

static void
test_unfinished_work_reopens(void)
{
  g_autoptr(HlScenario) scenario = hl_scenario_new("Draft", "sea");

  scenario->rules = g_strdup("<let id=\"x\">1");
  hl_scenario_add_order(scenario, HL_ORDER_ARRIVE, "a");
  hl_scenario_add_victory(scenario, "Win", NULL);
  hl_scenario_add_victory(scenario, "Win", NULL);
  g_autoptr(GBytes) saved = hl_scenario_serialize(scenario);
  g_autoptr(HlScenario) reopened = hl_scenario_parse(saved, "s.xml", NULL);
  g_assert_cmpstr(reopened->rules, ==, scenario->rules);
  g_assert_cmpstr(((HlVictoryCondition *)reopened->victory->pdata[1])->id, ==, "win-2");
}

static void
test_own_order_beats_the_formations(void)
{
  g_autoptr(HlOob) forces = parse_forces(forces_xml, NULL);
  g_autoptr(HlScenario) scenario = parse_scenario(scenario_xml, NULL);
  g_autoptr(GArray) list = hl_deployment_list(scenario, forces);
  const HlDeployment *units = (const HlDeployment *)list->data;
  g_auto(HlFields) values = {0};

  g_assert_cmpuint(list->len, ==, 3);
  g_assert_cmpstr(units[0].entry->at, ==, "0101");
  g_assert_cmpstr(units[0].withdrawal->turn, ==, "5");
  g_assert_cmpstr(units[1].entry->turn, ==, "3");
  g_assert_false(hl_deployment_takes_part(&units[2]));
  hl_deployment_collect_values(&units[1], &values);
  g_assert_cmpstr(hl_fields_get(&values, "guns"), ==, "1");
  g_assert_cmpstr(hl_fields_get(&values, "formation"), ==, "Van");
  g_assert_null(hl_fields_get(&values, "hex"));
}

static void
test_new_id_follows_the_name(void)
{
  g_autoptr(HlScenario) scenario = hl_scenario_new("S", "r");
  const HlSetupZone *zone = hl_scenario_add_zone(scenario, "New zone");
  HlUnitOrder *order = hl_scenario_add_order(scenario, HL_ORDER_PLACE, "a");

  order->zone = g_strdup(zone->id);
  hl_scenario_remake_id(scenario, scenario->zones, 0, "New Zone");
  g_assert_cmpstr(zone->id, ==, "new-zone");
  hl_scenario_remake_id(scenario, scenario->zones, 0, "Bay");
  g_assert_cmpstr(order->zone, ==, "bay");
}

static void
test_ordinals_are_counted_on(void)
{
  g_autoptr(HlOob) forces =
      parse_forces("<oob format='1' name='F'><unit id='a' name='10th Foot'/></oob>", NULL);
  g_autoptr(GPtrArray) copies = hl_oob_duplicate(forces, hl_oob_find(forces, "a"), 13);

  g_assert_cmpstr(((HlUnit *)copies->pdata[0])->name, ==, "11th Foot");
  g_assert_cmpstr(((HlUnit *)copies->pdata[10])->name, ==, "21st Foot");
  g_assert_cmpstr(((HlUnit *)copies->pdata[12])->name, ==, "23rd Foot");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/forces/resave-identically", test_forces_resave_identically);
  g_test_add_func("/forces/inherit", test_units_inherit_from_formations);
  g_test_add_func("/forces/faults", test_faults_in_forces_name_their_line);
  g_test_add_func("/forces/late-lines", test_late_units_know_their_line);
  g_test_add_func("/forces/unsaved", test_forces_that_would_not_open_are_not_saved);
  g_test_add_func("/forces/duplicate", test_duplicates_are_numbered_on);
  g_test_add_func("/forces/move", test_formation_cannot_enter_itself);
  g_test_add_func("/scenario/resave-identically", test_scenario_resaves_identically);
  g_test_add_func("/scenario/unfinished", test_unfinished_work_reopens);
  g_test_add_func("/scenario/deployment", test_own_order_beats_the_formations);
  g_test_add_func("/scenario/new-id", test_new_id_follows_the_name);
  g_test_add_func("/scenario/ordinals", test_ordinals_are_counted_on);
  return g_test_run();
}
