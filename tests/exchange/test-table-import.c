/* Spreadsheets into a game's logs and a ruleset's charts. */
#include "support/support.h"

static void
expect(const char *command, const char *part)
{
  g_autoptr(HlTestRun) run = hl_test_cli("%s", command);
  g_autofree char *all = g_strconcat(run->out, run->err, NULL);

  hl_assert_contains(all, part);
}

static void
start_game(void)
{
  g_autoptr(HlTestRun) run = hl_test_cli("new g.hexledger --scenario primer/narrow-sea");

  g_assert_cmpint(run->status, ==, 0);
}

static guint
count_units(void)
{
  g_autoptr(JsonNode) rows = hl_test_cli_json("show g.hexledger units");

  return json_array_get_length(json_node_get_array(rows));
}

static void
test_log_spellings(void)
{
  start_game();
  guint before = count_units();

  g_free(hl_test_write("in.csv", "Unit,Side,Arm\nguards,Blue,Cav\nNew,Reds,Inf\nNEW,Red,Inf\n"));
  g_autoptr(HlTestRun) run = hl_test_cli("import in.csv --into g.hexledger --log units");
  g_autofree char *all = g_strconcat(run->out, run->err, NULL);

  hl_assert_contains(all, "row 2: “guards” is taken as Guards");
  hl_assert_contains(all, "row 2: “Cav” is taken as cavalry");
  hl_assert_contains(all, "row 3: “Reds” is taken as red");
  g_assert_cmpuint(count_units(), ==, before + 1);
  expect("show g.hexledger units Guards", "Cavalry");
}

static void
test_log_counts_only_changes(void)
{
  const char *preview = "import in.csv --into g.hexledger --log units --preview";

  start_game();
  expect("export g.hexledger --log units -o in.csv", "Wrote");
  expect(preview, "Land units: no row differs");
  expect("import in.csv --into g.hexledger --log units", "Nothing has changed");

  /* The primer's Guards have strength 6. */
  g_free(hl_test_write("in.csv", "Unit,Strength\nGuards,6\nFusiliers,9\nLancers,9\n"));
  expect(preview, "2 rows edited");
  g_free(hl_test_write("in.csv", "Unit,Strength\nGuards,9\nGuards,6\n"));
  expect("import in.csv --into g.hexledger --log units", "Nothing has changed");
}

static void
test_chart_odds_with_dashes(void)
{
  g_free(hl_test_write(
      "r.xml", "<ruleset format='1' id='r'>"
               "<chart id='odds' type='int'><key id='die' type='int'/>"
               "<key id='ratio' type='number' match='down'>1:2 | 1:1</key></chart>"
               "<chart id='open' type='int'><key id='ratio' type='number'/></chart>"
               "<chart id='bands' type='int'><key id='miles' type='number'/></chart></ruleset>"));
  g_free(hl_test_write("odds.csv", "Die,1-2,1–1\n1-3,7,8\n"));
  g_free(hl_test_write("open.csv", "3-1,7\n1-2,8\n"));
  g_free(hl_test_write("bands.csv", "1-2,7\n3-4,8\n"));
  expect("chart r.xml odds --import odds.csv --json", "{\"1..3,1:2\":\"7\",\"1..3,1:1\":\"8\"}");
  expect("chart r.xml open --import open.csv --json", "{\"1:2\":\"8\",\"3:1\":\"7\"}");
  expect("chart r.xml bands --import bands.csv --json", "{\"1..2\":\"7\",\"3..4\":\"8\"}");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/table-import/log-spellings", test_log_spellings);
  g_test_add_func("/table-import/log-changes", test_log_counts_only_changes);
  g_test_add_func("/table-import/dashed-odds", test_chart_odds_with_dashes);
  return g_test_run();
}
