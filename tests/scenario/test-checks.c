#include "support/support.h"

static HlTestRun *
check(const char *body)
{
  g_autofree char *text = g_strdup_printf(
      "<scenario format='1' name='Trial' ruleset='primer' map='primer/coast' forces='forces.xml' "
      "last-turn='May week 1'><log id='towns'><row name='Ashford' depot='blue'/></log>"
      "<place unit='army' at='Ashford'/><place unit='tern' at='Port Alder'/>\n%s\n</scenario>",
      body);

  g_free(hl_test_write("forces.xml",
                       "<oob format='1' name='Forces'>"
                       "<formation id='army' type='land-unit' side='blue'>"
                       "<unit id='a' name='Guards'/><unit id='b'/><unit id='c'/></formation>"
                       "<unit id='tern' name='Tern' type='ship' side='blue'/>\n"
                       "<unit id='spare' name='Spare' type='land-unit' side='blue'/>\n"
                       "<unit id='gull' name='Gull' type='ship' side='blue'/></oob>"));
  g_free(hl_test_write("trial.xml", text));
  return hl_test_cli("check trial.xml");
}

static void
test_sound_scenario(void)
{
  g_autoptr(HlTestRun) run = check("<omit unit='spare'/><arrive unit='gull' turn='May week 1'/>");

  g_assert_cmpint(run->status, ==, 0);
  g_assert_cmpstr(run->out, ==, "trial.xml: no errors\n");
}

static void
test_errors(void)
{
  static const char *const cases[][2] = {
      {"<place unit='sparr'/>", "the forces have no unit “sparr”; did you mean “spare”?"},
      {"<place unit='spare' at='9999'/>", "9999"},
      {"<place unit='tern' at='Port Rowan'/>", "Tern is placed twice"},
      {"<place unit='spare' zone='north'/>", "there is no zone “north”"},
      {"<place unit='gull' damage='9'/>", "damage: "},
      {"<arrive unit='spare' turn='Smarch'/>", "the arrival of Spare: "},
      {"<control side='green'>0101</control>", "side: "},
      {"<log id='town'/>", "did you mean “towns”?"},
      {"<victory id='v' name='V' side='blue' points='count(twons)'/>", "did you mean “towns”?"},
      {"<event id='e' name='E' action='take-los'/>", "did you mean “take-loss”?"},
      {"<rules><let id='x'>1 +</let></rules>", "trial.xml:2: "},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HlTestRun) run = check(cases[i][0]);

    g_assert_cmpint(run->status, ==, 1);
    hl_assert_contains(run->err, "trial.xml:2: ");
    hl_assert_contains(run->err, cases[i][1]);
  }
}

static void
test_a_formations_fault_is_listed_once(void)
{
  g_autoptr(HlTestRun) run = check("<place unit='army' strength='99'/>");
  const char *first = strstr(run->err, "strength: ");

  g_assert_nonnull(first);
  g_assert_null(strstr(first + 1, "strength: "));
}

static void
test_warnings(void)
{
  static const char *const cases[][2] = {
      {"<place unit='spare' at='Redmoor'/>", "forces.xml:2: at the start, Spare is cut off"},
      {"", "forces.xml:2: Spare is never placed"},
      {"<place unit='gull' at='0102'/>", "trial.xml:2: Gull is a ship, but 0102 is on land"},
      {"<place unit='spare' at='0710'/>", "Spare is a land unit, but 0710 is at sea"},
      {"<place unit='spare' at='Ashford'/>", "trial.xml:2: Spare overstacks Ashford"},
      {"<arrive unit='spare' turn='May week 2'/>", "May week 2 is after the last turn"},
      {"<arrive unit='spare' turn='May week 1'/><withdraw unit='spare' turn='April week 2'/>",
       "Spare is withdrawn before it can arrive"},
      {"<arrive unit='spare' turn='6'/>", "6 is after the last turn"},
      {"<zone id='z' name='Camp'>Ashford</zone><place unit='spare' zone='z'/>",
       "Spare overstacks Camp"},
      {"<zone id='z' name='Camp'>0102</zone><place unit='gull' zone='z'/>",
       "Gull is a ship, but Camp is on land"},
      {"<event id='e' name='E' action='take-loss'><with unit='Pickets'/></event>",
       "the event “E” names “Pickets”, which is not among the forces"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HlTestRun) run = check(cases[i][0]);

    g_assert_cmpint(run->status, ==, 0);
    hl_assert_contains(run->out, cases[i][1]);
  }
}

static void
test_references_stay_in_the_folder(void)
{
  g_free(hl_test_write("outside.xml", "<oob format='1' name='Outside'/>"));
  g_free(hl_test_write("in/trial.xml",
                       "<scenario format='1' name='T' ruleset='primer' forces='../outside.xml'/>"));

  g_autoptr(HlTestRun) run = hl_test_cli("check in/trial.xml");
  g_assert_cmpint(run->status, ==, 1);
  hl_assert_contains(run->err, "is not a relative path inside");
}

static void
test_bundled_scenarios(void)
{
  g_autoptr(JsonNode) listed = hl_test_cli_json("list scenarios");
  JsonArray *scenarios = json_node_get_array(listed);

  g_assert_cmpuint(json_array_get_length(scenarios), >, 0);
  for (guint i = 0; i < json_array_get_length(scenarios); i++) {
    g_autoptr(HlTestRun) run = hl_test_cli(
        "check %s",
        json_object_get_string_member(json_array_get_object_element(scenarios, i), "id"));

    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
  }
}

static void
test_an_error_stops_a_game_from_starting(void)
{
  g_autoptr(HlTestRun) checked = check("<victory id='v' name='Nothing' side='blue'/>");
  g_autoptr(HlTestRun) started = hl_test_cli("new game --scenario trial.xml");

  g_assert_cmpint(started->status, !=, 0);
  hl_assert_contains(checked->err, "needs a condition, points or both");
  hl_assert_contains(started->err, "needs a condition, points or both");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/checks/sound", test_sound_scenario);
  g_test_add_func("/checks/errors", test_errors);
  g_test_add_func("/checks/once", test_a_formations_fault_is_listed_once);
  g_test_add_func("/checks/warnings", test_warnings);
  g_test_add_func("/checks/references", test_references_stay_in_the_folder);
  g_test_add_func("/checks/bundled", test_bundled_scenarios);
  g_test_add_func("/checks/start", test_an_error_stops_a_game_from_starting);
  return g_test_run();
}
