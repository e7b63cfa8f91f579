/* The commands that need no game, as a script uses them. */
#include <glib/gstdio.h>

#include "support/support.h"

static const char rules[] =
    "<ruleset format='1' id='mine' name='Mine'><option id='bonus' type='int' default='0'/>"
    "<chart id='crt' type='one of miss hit kill'><key id='die' type='int'/>"
    "<key id='odds' type='number' match='down' clamp='true'/></chart>"
    "<chart id='cost' type='int?' min='0'><key id='size' type='int'/><row at='1..3'>5</row></chart>"
    "<procedure id='fight' rule='4.1'><input id='a' type='int' min='1' max='9'/>"
    "<input id='d' type='int' default='2'/><input id='shifts' type='list of int' default='[]'/>"
    "<output id='ratio'>a / d</output><output id='nothing' type='int?'>blank</output>"
    "<output id='result'>crt(roll(1, 6) + bonus, shift(ratio, sum(shifts), crt.odds))</output>"
    "</procedure></ruleset>";

static void
write_rules(void)
{
  g_free(hl_test_write("mine.xml", rules));
}

static void
expect(int status, const char *part, const char *arguments)
{
  g_autoptr(HlTestRun) run = hl_test_cli("%s", arguments);

  g_test_message("%s", arguments);
  hl_assert_contains(status == 0 ? run->out : run->err, part);
  g_assert_cmpint(run->status, ==, status);
}

static void
test_listing(void)
{
  write_rules();
  expect(0, "{\"id\":\"primer\",\"name\":\"Primer", "list rulesets --json");
  expect(0, "witp/pacific", "list maps");
  expect(0, "\"ruleset\":\"witp\"", "list scenarios --json");
  expect(2, "rulesets, scenarios, maps", "list ships");
  expect(0, "[{\"id\":\"fight\",\"name\":\"Fight\",\"rule\":\"4.1\"", "procedures mine.xml --json");
  expect(0, "int 1..9", "procedures mine.xml fight");
  expect(0, "\"required\":false,\"default\":2", "procedures mine.xml fight --json");
  expect(0, "\"procedures\":1", "info mine.xml --json");
  expect(2, "did you mean “fight”?", "procedures mine.xml fihgt");
}

static void
test_bad_values(void)
{
  write_rules();
  expect(2, "a: 10 is too large; the most is 9", "resolve mine.xml fight a=10");
  expect(2, "a: “x” is not a whole number", "resolve mine.xml fight a=x");
  expect(2, "a: a value is needed", "resolve mine.xml fight");
  expect(2, "given twice", "resolve mine.xml fight a=1 a=2");
  expect(2, "did you mean “shifts”?", "resolve mine.xml fight a=1 shift=1");
  expect(2, "NAME=VALUE", "resolve mine.xml fight 7");
  expect(2, "not a face", "resolve mine.xml fight a=1 --dice x");
  expect(2, "bonus: ", "resolve mine.xml fight a=1 --option bonus=no");
  expect(2, "too many dice", "resolve primer attack attack=4 defence=2 --dice 3,3");
  expect(2, "too few dice", "resolve primer attack attack=4 defence=2 --dice ''");
  expect(2, "no output called “x”; the choices are: column, result",
         "odds primer attack attack=4 defence=2 --output x");
}

static void
test_advice(void)
{
  expect(0, "--output=NAME", "help odds");
  expect(2, "See: hexledger-cli --help", "--json list maps");
  expect(2, "See: hexledger-cli odds --help", "odds primer");
  expect(2, "no flag --dcie; did you mean “dice”?", "resolve primer attack --seed=1 --dcie 3");
  expect(2, "See: hexledger-cli procedures primer\n", "resolve primer siege");
  expect(2, "See: hexledger-cli procedures primer attack", "resolve primer attack");
  expect(2, "See: hexledger-cli procedures primer attack", "odds primer attack attack=1");
  expect(2, "“begin-repair” is an action", "resolve primer begin-repair");
  expect(0, "VALUE is: one of al ar ex dr dl", "chart primer crt");
  expect(1, "did you mean “primer/coast”?", "info primer/cost");
}

static void
test_cell_by_cell(void)
{
  write_rules();
  expect(3, "--set \"@odds=A,B,C\"", "resolve mine.xml fight a=7 --dice 3");
  expect(0, "1:2", "chart mine.xml crt --set @odds=1:2,1:1,2:1,3:1 --set 1..2,1:2=miss");
  expect(3, "--set \"3,3:1=VALUE\"", "resolve mine.xml fight a=7 --dice 3");
  expect(0, "\"result\":\"kill\"", "resolve mine.xml fight a=7 result=kill --dice 3 --json");
  expect(0, "hit", "chart mine.xml crt --set 3..4,3:1=hit");
  expect(0, "{\"outputs\":{\"ratio\":3.5,\"nothing\":null,\"result\":\"hit\"},\"dice\":[3],",
         "resolve mine.xml fight a=7 --dice 3 --json");
  expect(0, "Result: Hit", "resolve mine.xml fight a=2 shifts=1,4 --option bonus=2 --dice 1");
  expect(0, "Result: Miss", "resolve mine.xml fight a=1 d=9 shifts= --dice 2");
  expect(0, "\"p\":0.333333333333333}],\"unknown\":0.666666666666667",
         "odds mine.xml fight a=7 --output result --json");
  expect(0, "16.67%  unknown: the chart “Crt” is empty at Die = 6", "odds mine.xml fight a=7");
}

static void
test_chart_refusals(void)
{
  write_rules();
  expect(0, "7", "chart mine.xml cost --set 4=7 --set 5=7 --set 4..6=7 --set 9+=-");
  expect(2, "cell 6..8: it overlaps the cell 4..6", "chart mine.xml cost --set 6..8=9");
  expect(2, "overlaps the cell 1..3", "chart mine.xml cost --set 2=6");
  expect(2, "cell 7: “x” is not a whole number", "chart mine.xml cost --set 8=1 --set 7=x");
  expect(2, "the least is 0", "chart mine.xml cost --set 7=-1");
  expect(2, "runs backwards", "chart mine.xml cost --set 8..7=1");
  expect(2, "named by die,odds", "chart mine.xml crt --set 1=hit");
  expect(2, "heading 2 overlaps", "chart mine.xml crt --set @die=1..3,2");
  expect(0, "\"cells\":{\"1..3\":\"5\",\"4..6\":\"7\",\"9..\":\"-\"}",
         "chart mine.xml cost --json");
  expect(0, "\"cells\":{\"1..3\":\"6\",\"9..\":\"-\"}",
         "chart mine.xml cost --set 1..3=6 --set 4..6=? --json");
  expect(0, "2 of 2 filled", "chart mine.xml");
}

static void
test_chart_import(void)
{
  static const char *const tables[] = {
      "Die,1:1,3:2\n1-3,miss,hit\n4+,hit,kill\n",
      "\xef\xbb\xbfMy table;;\r\n\r\n;1;1,5\r\n1..3;Miss;HIT\r\n4..; hit ;kill\r\n",
      "die,odds,result\n1..3,1:1,miss\n1..3,3:2,hit\n4..,1:1,hit\n4..,3:2,kill\n",
      "result,odds,die\nmiss,1:1,1..3\nhit,3:2,1..3\nhit,1:1,4..\nkill,3:2,4..\n",
      "1:1,3:2,Die\nmiss,hit,1-3\nhit,kill,4+\n",
      "Die,1:01,03:02:00\n1-3,miss,hit\n4+,hit,kill\nCopied from the chart card\n",
  };
  g_autofree char *saved =
      g_build_filename(g_get_user_data_dir(), "hexledger/charts/mine.xml", NULL);

  write_rules();
  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
    g_remove(saved);
    g_free(hl_test_write("crt.csv", tables[i]));
    expect(0, "4 of 4 filled", "chart mine.xml crt --import crt.csv");
    expect(0, "Result: Kill", "resolve mine.xml fight a=9 --dice 6");
    expect(0, "Result: Miss", "resolve mine.xml fight a=2 --dice 3");
  }
  g_free(hl_test_write("crt.csv", "Die,1:1\n1..3,kill\n4..,maim\n"));
  expect(2, "row 3, column B", "chart mine.xml crt --import crt.csv");
  expect(0, "Result: Miss", "resolve mine.xml fight a=2 --dice 3");
}

static void
test_chart_import_numbers(void)
{
  g_free(hl_test_write("n.xml", "<ruleset format='1' id='n'><chart id='pay' type='number'>"
                                "<key id='roll' type='int'/></chart></ruleset>"));
  g_free(hl_test_write("german.csv", "Pay;Roll\n1,5;1\n1.200;2\n"));
  g_free(hl_test_write("english.csv", "Roll,Pay\n1,2.5\n2,\"3,400\"\n"));
  expect(0, "{\"1\":\"1.5\",\"2\":\"1200\"}", "chart n.xml pay --import german.csv --json");
  expect(0, "{\"1\":\"2.5\",\"2\":\"3400\"}", "chart n.xml pay --import english.csv --json");
}

static void
test_misfit_cells_are_kept(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "hexledger/charts", NULL);
  g_autofree char *saved = g_build_filename(folder, "primer.xml", NULL);
  g_autofree char *check = g_strdup_printf("check '%s'", saved);
  g_autofree char *after = NULL;

  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(saved,
                      "<charts format='1' ruleset='primer'><chart id='gone'><cell at='1'>2</cell>"
                      "</chart></charts>",
                      -1, NULL);
  expect(0, "Combat results", "chart primer crt --set 1,1:2=dl");
  g_file_get_contents(saved, &after, NULL, NULL);
  hl_assert_contains(after, "<chart id=\"gone\">");
  hl_assert_contains(after, "<cell at=\"1,1:2\">dl</cell>");

  g_autoptr(HlTestRun) run = hl_test_cli("%s", check);
  g_assert_cmpint(run->status, ==, 1);
}

static void
test_seed(void)
{
  g_autoptr(HlTestRun) first = hl_test_cli("resolve primer repair-time damage=2 --seed 5");
  g_autoptr(HlTestRun) second = hl_test_cli("resolve primer repair-time damage=2 --seed 5");

  hl_assert_contains(first->out, "Repair dice (2 dice)");
  g_assert_cmpstr(first->out, ==, second->out);
}

static void
test_cases(void)
{
  write_rules();
  g_free(hl_test_write(
      "cases.jsonl",
      "{\"procedure\":\"fight\",\"inputs\":{\"a\":3,\"shifts\":[0]},\"dice\":[1],\"charts\":{\"crt\":"
      "{\"@odds\":[1],\"1,1\":\"hit\"}},\"expect\":{\"ratio\":1.5,\"result\":\"hit\"}}\n"
      "{\"procedure\":\"fight\",\"inputs\":{\"a\":3},\"dice\":[1],\"needs\":\"crt\"}\n\n"
      "{\"procedure\":\"fight\",\"inputs\":{\"a\":30},\"refused\":true}\n"
      "{\"procedure\":\"fight\",\"inputs\":{\"a\":3,\"result\":\"hit\"},\"dice\":[1],"
      "\"expect\":{\"ratio\":2}}\n[[[\n"));

  g_autoptr(HlTestRun) run = hl_test_cli("cases mine.xml cases.jsonl");
  g_assert_cmpint(run->status, ==, 1);
  hl_assert_contains(run->out, "cases.jsonl:5: fight: ratio is 1.5, not 2");
  hl_assert_contains(run->out, "cases.jsonl:6: this is not a JSON object");
  hl_assert_contains(run->out, "3 passed, 2 failed");
  g_free(hl_test_write("cases.jsonl",
                       "{\"procedure\":\"fight\",\"inputs\":{\"aa\":30},\"refused\":true}"));
  expect(1, "1 case failed", "cases mine.xml cases.jsonl");
  g_free(hl_test_write("cases.jsonl", "\r\n"));
  expect(1, "there are no cases", "cases primer cases.jsonl");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/commands/listing", test_listing);
  g_test_add_func("/commands/bad-values", test_bad_values);
  g_test_add_func("/commands/advice", test_advice);
  g_test_add_func("/commands/cell-by-cell", test_cell_by_cell);
  g_test_add_func("/commands/chart-refusals", test_chart_refusals);
  g_test_add_func("/commands/chart-import", test_chart_import);
  g_test_add_func("/commands/chart-import-numbers", test_chart_import_numbers);
  g_test_add_func("/commands/misfit-cells-are-kept", test_misfit_cells_are_kept);
  g_test_add_func("/commands/seed", test_seed);
  g_test_add_func("/commands/cases", test_cases);
  return g_test_run();
}
