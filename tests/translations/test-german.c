/* The primer through the real command line, in German. Its translated titles and warnings hold
 * formulas, so a slip in po/de.po would keep it from loading. */
#include "support/support.h"

static void
speak(const char *language)
{
  g_setenv("LANGUAGE", language, TRUE);
}

/* The machine need not have a German locale: each test compiles its own. */
static void
use_german_locale(void)
{
  g_autofree char *compiled = hl_test_scratch_path("de_DE.UTF-8");
  const char *argv[] = {"localedef", "-i", "de_DE", "-f", "UTF-8", compiled, NULL};
  int status = -1;

  g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
               NULL);
  g_assert_cmpint(status, ==, 0);
  g_setenv("LOCPATH", g_get_home_dir(), TRUE);
  g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
  speak("de");
}

static void
assert_prints(const char *arguments, const char *part)
{
  g_autoptr(HlTestRun) run = hl_test_cli("%s", arguments);

  g_assert_cmpstr(run->err, ==, "");
  g_assert_cmpint(run->status, ==, 0);
  hl_assert_contains(run->out, part);
}

static void
test_ruling(void)
{
  use_german_locale();
  assert_prints("check primer", "keine Fehler");
  /* 3:1 less one column for the forest is 2:1, where a 2 is an exchange. */
  assert_prints("resolve primer attack attack=12 defence=4 terrain=Wald --dice 2",
                "Beide erleiden Verlust");
  assert_prints("resolve primer attack attack=4 defence=2 river=ja armour=Nein --dice 2", ": ja\n");
  assert_prints("resolve primer attack attack=12 defence=4 terrain=forest --dice 2 --json",
                "\"ex\"");
}

static void
test_game_changes_language(void)
{
  use_german_locale();
  assert_prints("new game --scenario primer/narrow-sea", "Die Meerenge");
  assert_prints("do game fire-guns firer=Tern target=Marlin --dice 1,1 --overrule",
                "Tern feuert auf Marlin; Treffer: 0");
  assert_prints("advance game", "April Woche 2");

  speak("en");
  assert_prints("verify game", "The logs agree");
  assert_prints("status game", "The Narrow Sea");
  assert_prints("do game take-loss unit=Guards", "Guards takes a loss");

  speak("de");
  assert_prints("verify game", "Die Listen stimmen");
  assert_prints("undo game", "Zurückgenommen: Guards takes a loss");
}

static void
test_turns_are_shown_and_typed_in_german(void)
{
  use_german_locale();
  assert_prints("info primer/narrow-sea", "Mai Woche 4");
  assert_prints("new game --scenario primer/narrow-sea --at 'Mai Woche 2'", "Mai Woche 2");
  assert_prints("set game repair Marlin port=Cinder begun='May week 1' weeks=3", "Marlin");
  assert_prints("show game repair", "Mai Woche 3");

  speak("en");
  assert_prints("status game", "May week 2");
  assert_prints("show game repair", "May week 3");
}

/* Corrections and amendments are read again later, by whoever opens the file. */
static void
test_german_words_are_not_stored(void)
{
  use_german_locale();
  assert_prints("new game --scenario primer/narrow-sea", "Die Meerenge");
  assert_prints("set game repair Marlin port=Cinder begun='April Woche 1' weeks=2", "Marlin");
  assert_prints("correct game 0301 terrain=Wald coastal=ja homeland=Rot", "0301");
  assert_prints("note game Gedanke", "Gedanke");
  assert_prints("amend game 2 begun='Mai Woche 1'", "Mai Woche 1");
  assert_prints("export game -o saved.xml", "saved");

  speak("en");
  assert_prints("amend game 2 weeks=4", "May week 4");
  assert_prints("verify game", "The logs agree");
  assert_prints("new next --scenario saved.xml", "April week 1");
  assert_prints("show next repair", "May week 2");
}

static void
test_info(void)
{
  use_german_locale();
  assert_prints("info primer/coast", "Hexfelder");
  assert_prints("info primer/coast", "Kante oben");
}

/* What a script reads from a new game and its first turn. */
static char *
play_as_script(const char *game)
{
  static const char *const commands[][2] = {
      {"do", "fire-guns firer=Tern target=Marlin --dice 6,6 --overrule"},
      {"set", "ships Petrel damage=1"},
      {"advance", "--auto --seed 1"},
      {"status", ""},
      {"show", "cups"},
      {"journal", ""},
  };
  GString *said = g_string_new(NULL);

  json_node_unref(hl_test_cli_json("new %s --scenario primer/narrow-sea --seed 1", game));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(JsonNode) root = hl_test_cli_json("%s %s %s", commands[i][0], game, commands[i][1]);
    g_autofree char *text = json_to_string(root, FALSE);

    g_string_append(said, text);
  }
  return g_string_free(said, FALSE);
}

static void
test_json_has_one_language(void)
{
  g_setenv("LC_ALL", "C.UTF-8", TRUE);
  speak("en");
  g_autofree char *english = play_as_script("english");
  use_german_locale();
  g_autofree char *german = play_as_script("german");

  hl_assert_contains(english, "\"row\":\"Petrel\",\"row-id\":");
  g_assert_cmpstr(german, ==, english);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/german/ruling", test_ruling);
  g_test_add_func("/german/game-changes-language", test_game_changes_language);
  g_test_add_func("/german/turns", test_turns_are_shown_and_typed_in_german);
  g_test_add_func("/german/stored-words", test_german_words_are_not_stored);
  g_test_add_func("/german/info", test_info);
  g_test_add_func("/german/json-has-one-language", test_json_has_one_language);
  return g_test_run();
}
