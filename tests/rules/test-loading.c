/* A faulty ruleset is refused, with its place and cause. */
#include "fixture.h"

#define SHIPS                                                                                      \
  "<log id='ships' key='name'><column id='name' type='text'/>"                                     \
  "<column id='hits' type='int' default='0'/><column id='left'>9 - hits</column></log>"
#define TRACE(parts) "<trace id='t'><goal at=\"place('a')\"/>" parts "</trace>"

static void
test_faults(void)
{
  static const char *const faults[][2] = {
      {"<procedur id='a'/>", "procedur"},
      {"<procedure id='a'/>\n<chart id='a' type='int'><key id='k' type='int'/></chart>",
       "already declared, at ./rules.xml:2"},
      {"<enum id='int'>a</enum>", "already a type"},
      {"<enum id='e'>a a</enum>", "listed twice"},
      {"<enum id='e'/>", "no values"},
      {"<enum id='e'>a,b</enum>", "leave out commas"},
      {"<option id='o' type='integer'/>", "no type, enum or log called “integer”"},
      {"<option id='o' type='int'/>", "needs a default"},
      {"<option id='o' type='int' default='roll(1, 6)'/>", "dice cannot be rolled"},
      {"<option id='o' type='bool' min='1'/>", "only with a type of numbers"},
      {"<option id='o' type='hex?'/>", "cannot hold a row"},
      {"<calendar format='{a}'><unit id='b' from='1' to='2'/></calendar>", "place in the format"},
      {"<calendar format='{a}'><unit id='a'/></calendar>", "needs “from” and “to”"},
      {"<calendar format='{a}'><unit id='a' to='4' timeless='2'/></calendar>", "timeless"},
      {"<calendar format='x'/>", "from 1 to 4 units"},
      {"<sequence><phase id='p' side='blue'/></sequence>", "no side called “blue”"},
      {"<include file='../other.xml'/>", "rules.xml:1"},
      {"<chart id='c' type='int'><key id='k' type='int'/><row at='1..4'>1</row>\n"
       "<row at='4'>2</row></chart>",
       "rules.xml:2: the row at “4” overlaps"},
      {"<chart id='c' type='int'><key id='k' type='int'>1|2</key><row>1</row></chart>",
       "needs 2 cells"},
      {"<chart id='c' type='int'><key id='k' type='int'>1..3|2</key></chart>", "overlaps"},
      {"<chart id='c' type='int'><key id='k' type='int'/><row at='1'>x</row></chart>",
       "not a whole number"},
      {"<chart id='c' type='int'><key id='k' type='int'/><row>1</row></chart>", "needs 1 heading"},
      {"<chart id='c' type='int'><key id='k' type='bool' clamp='true'/></chart>", "only with"},
      {"<procedure id='p'><let id='a'>1</let><let id='a'>2</let></procedure>", "set once"},
      {"<procedure id='p'><let id='a'>\n\n  b</let><let id='b'>2</let></procedure>",
       "rules.xml:3: nothing above this line is called “b”"},
      {"<procedure id='p'><let id='a'><case when='true'>1</case></let></procedure>",
       "except the last"},
      {"<procedure id='p'><let id='a'><add>1</add><case>1</case></let></procedure>", "mixed"},
      {"<procedure id='p'><let id='a'>1<add>1</add></let></procedure>", "not both"},
      {"<procedure id='p'><carry id='a' start='0'>1</carry></procedure>", "inside a repeat"},
      {"<procedure id='p'><repeat for='i in [1]'><output id='a'>1</output></repeat></procedure>",
       "use a carry"},
      {"<procedure id='p'><inputs from='none'/></procedure>", "no group of inputs"},
      {"<procedure id='p'><ask id='a' type='bool'/></procedure>", "belongs in an action"},
      {"<function id='f'/>", "exactly one output"},
      {"<let id='a'>b</let><let id='b'>a</let>", "depends on itself"},
      {"<log id='l'><column id='a'/></log>", "needs a type"},
      {"<log id='l'><column id='a' default='1'>2</column></log>", "takes no default"},
      {"<log id='l'><column id='a'>roll(1, 6)</column></log>", "dice cannot be rolled"},
      {"<log id='l' key='a'><column id='a'>1</column></log>", "must be a stored column"},
      {SHIPS "<unit-type id='u' log='ships' flipped='hits'/>", "a column of type bool"},
      {SHIPS "<extend log='ship'/>", "did you mean “ships”?"},
      {SHIPS "<extend log='ships'><row name='A' hits='many'/></extend>", "hits: “many”"},
      {SHIPS "<extend log='ships'><view kind='map'/></extend>", "must show “hex”"},
      {SHIPS "<extend log='ships'><view kind='plot'><show id='x'>1</show></view></extend>",
       "shows no “x”"},
      {SHIPS "<procedure id='p'><delete row='1'/></procedure>", "belongs in an action"},
      {SHIPS "<action id='a'><insert log='ships'/></action>", "needs “name”"},
      {SHIPS "<action id='a'><set cell='ships'>1</set></action>", "a column of one row"},
      {SHIPS "<action id='a'><adjust cell='ships[1].left'>1</adjust></action>", "stored or held"},
      {SHIPS "<action id='a'><set cell='ships[1].hits'>true</set></action>", "needs “int”"},
      {SHIPS "<action id='a'><delete row='1'/></action>", "needs one row"},
      {SHIPS "<action id='a'><do>1</do></action>", "call of an action"},
      {SHIPS "<action id='a' for='s in ships'/>", "no input called “s”"},
      {SHIPS "<action id='a'/><let id='x'>a()</let>", "only an action’s steps"},
      {"<action id='a'><ask id='q' type='bool'/></action>"
       "<action id='b'><repeat for='i in [1]'><do>a()</do></repeat></action>",
       "inside a repeat"},
      {"<let id='x'>find(nothing, 1)</let>", "find() needs"},
      {"<map><field id='land' type='bool' from='place'/></map>", "built in"},
      {"<map><field id='f' type='bool'/></map>", "either a formula"},
      {TRACE(""), "needs a goal, and from 1 to 16 legs"},
      {TRACE("<leg id='a'>1</leg><change from='a' to='b'/>"), "no leg called “b”"},
      {TRACE("<leg id='a'>edge.road</leg>"), "nothing called “road”"},
      {TRACE("<leg id='a'>1</leg>") "<let id='x'>t()</let>", "hex to start from"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GError) error = NULL;

    g_test_message("%s", faults[i][0]);
    g_assert_null(try_rules(faults[i][0], &error));
    g_assert_error(error, HL_ERROR, HL_ERROR_BAD_FILE);
    hl_assert_contains(error->message, "rules.xml:");
    hl_assert_contains(error->message, faults[i][1]);
  }
}

static void
test_long_chain(void)
{
  g_autoptr(GString) forwards = g_string_new("<let id='n0'>1</let>");
  g_autoptr(GString) backwards = g_string_new("<let id='n500'>1</let>");
  g_autoptr(GError) first = NULL;
  g_autoptr(GError) second = NULL;

  for (int i = 0; i < 500; i++) {
    g_string_append_printf(forwards, "<let id='n%d'>n%d</let>", i + 1, i);
    g_string_append_printf(backwards, "<let id='n%d'>n%d</let>", i, i + 1);
  }
  g_assert_null(try_rules(forwards->str, &first));
  g_assert_null(try_rules(backwards->str, &second));
  hl_assert_contains(first->message, "nested too deeply");
  hl_assert_contains(second->message, "nested too deeply");
}

static void
test_includes_stay_in_the_folder(void)
{
  g_autofree char *secret = hl_test_write("secret.xml", "<ruleset format='1'/>");
  g_autofree char *root = hl_test_write(
      "game/ruleset.xml", "<ruleset format='1' id='g'><include file='../secret.xml'/></ruleset>");
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_ruleset_open(root, &error));
  hl_assert_contains(error->message, "ruleset.xml:1");
  g_clear_error(&error);
  g_assert_null(hl_ruleset_open(secret, &error));
  hl_assert_contains(error->message, "has no id");
}

static void
test_newer_format(void)
{
  g_autofree char *root = hl_test_write("new.xml", "<ruleset format='2' id='g'><novel/></ruleset>");
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_ruleset_open(root, &error));
  g_assert_error(error, HL_ERROR, HL_ERROR_NEWER_FORMAT);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/loading/faults", test_faults);
  g_test_add_func("/loading/long-chain", test_long_chain);
  g_test_add_func("/loading/includes-stay-in-the-folder", test_includes_stay_in_the_folder);
  g_test_add_func("/loading/newer-format", test_newer_format);
  return g_test_run();
}
