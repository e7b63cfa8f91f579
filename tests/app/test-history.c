/* Mending mistakes, looking back, and keeping secrets, in the real window. */
#include "app/common/compat.h"
#include "app/play/game-window-private.h"
#include "game-driver.h"
#include "game/journal.h"

#define SCENARIO "primer/narrow-sea"

static void
show_entry(GtkWidget *window, gint64 entry)
{
  gtk_widget_activate_action(window, "win.show-entry", "x", entry);
  hl_app_test_settle();
}

/* Marlin has damage 2 and Port Rowan is a depot, so 8 less 2 gives 3 weeks, and 12 less 2 gives 5.
 */
static void
test_an_old_entry_is_amended_backdated_or_voided(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_test_advance(window);
  hl_test_find_anything("begin");
  hl_app_test_type("marl\trowan\t4 4\n");
  hl_app_test_press("Return");

  gint64 repair = hl_game_get_last_entry(hl_test_game(window));
  hl_test_advance(window);
  show_entry(window, repair);
  hl_app_test_screenshot(window, "journal");
  hl_app_test_click(window, "Amend…");
  hl_app_test_fill(hl_app_test_top_window(), "Dice", "6,6");
  hl_app_test_fill(hl_app_test_top_window(), "Turn", "April week 1");
  hl_app_test_screenshot(hl_app_test_top_window(), "amend");
  hl_app_test_click(hl_app_test_top_window(), "Preview");
  hl_assert_shows(hl_app_test_top_window(), "3 → 5");
  hl_assert_cell(window, "repair", "Marlin", "weeks", "3");
  hl_app_test_screenshot(hl_app_test_top_window(), "amend-preview");
  hl_app_test_press("Return");
  hl_assert_cell(window, "repair", "Marlin", "ready", "May week 1");
  hl_assert_shows(window, "amended");

  hl_app_test_activate(window, "win.page::dice");
  hl_assert_shows(window, "4 + 4 = 8\n7.0\nOn the table\nvoid");
  hl_app_test_screenshot(window, "dice");
  show_entry(window, repair);
  hl_app_test_click(window, "Void…");
  hl_app_test_click(hl_app_test_top_window(), "Void");
  g_assert_cmpuint(hl_test_count_rows(window, "repair"), ==, 0);
}

static void
test_past_turns_and_what_if_copies(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *copy = hl_test_scratch_path("what-if");

  hl_test_find_anything("checkp");
  hl_app_test_type("Eve of battle\n");
  hl_test_advance(window);
  hl_test_find_anything("damage a");
  hl_app_test_type("albat\t3\n");

  hl_test_find_anything("view a past");
  hl_app_test_press("Return");
  hl_assert_shows(window, "This is turn April week 1 as it ended");
  hl_test_find_anything("albatross");
  hl_app_test_press("Right Right Right Right Right Right 2 Return");
  hl_assert_shows(window, "Albatross · Damage: 0");
  hl_app_test_screenshot(window, "past");
  hl_app_test_click(window, "Back to the Present");
  hl_assert_cell(window, "ships", "Albatross", "damage", "3");

  hl_app_test_activate(window, "win.checkpoints");
  hl_choose_file_preset(copy);
  hl_app_test_click(hl_app_test_top_window(), "What-If Copy…");
  g_assert_true(hl_app_test_top_window() != window);
  hl_assert_turn(hl_app_test_top_window(), "April week 1");
  hl_assert_cell(hl_app_test_top_window(), "ships", "Albatross", "damage", "0");
}

static void
assert_nowhere(GtkWidget *window, const char *secret)
{
  const GPtrArray *logs = hl_game_get_ruleset(hl_test_game(window))->logs;

  for (guint i = 0; i < logs->len; i++) {
    gtk_widget_activate_action(window, "win.show-log", "s",
                               ((const HlLog *)logs->pdata[i])->label.id);
    hl_app_test_settle();
    g_assert_false(hl_app_test_shows(window, secret));
  }
  for (const HlPageInfo *page = hl_list_pages(); page->id != NULL; page++) {
    gtk_widget_activate_action(window, "win.page", "s", page->id);
    hl_app_test_settle();
    g_assert_false(hl_app_test_shows(window, secret));
  }
  hl_app_test_press("ctrl+k");
  hl_app_test_type("nautil");
  hl_assert_shows(hl_app_test_top_window(), "Nothing Found");
  hl_app_test_press("Escape");
}

static gboolean
file_holds(const char *path, const char *text)
{
  g_autofree char *bytes = NULL;
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  for (gsize i = 0; i < size; i++)
    if (g_str_has_prefix(bytes + i, text))
      return TRUE;
  return FALSE;
}

static void
test_a_secret_stays_behind_the_curtain(void)
{
  GtkWidget *window = hl_test_start_game("witp/december-1941", NULL);
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);
  g_autofree char *copy = hl_test_scratch_path("for-japan.hexledger");

  hl_test_choose(window, "Whose Seat It Is", "Allies");
  hl_app_test_activate(window, "win.show-log::ships");
  hl_app_test_click(window, "Add a Row");
  hl_app_test_type("Nautilus\n");
  hl_test_find_anything("write a note");
  hl_app_test_type("Nautilus sails tonight\n");
  hl_app_test_activate(window, "win.page::journal");
  hl_assert_shows(window, "Nautilus sails tonight");

  hl_app_test_press("F12");
  g_assert_false(hl_app_test_shows(window, "Nautilus"));
  hl_app_test_screenshot(window, "curtain");
  hl_app_test_press("ctrl+k");
  g_assert_true(hl_app_test_top_window() == window);
  hl_app_test_click(window, "Japan");
  assert_nowhere(window, "Nautilus");
  hl_choose_file_preset(copy);
  hl_app_test_activate(window, "win.export");
  g_assert_true(file_holds(path, "Nautilus"));
  g_assert_false(file_holds(copy, "Nautilus"));

  hl_app_test_restart();
  window = hl_app_test_open(path);
  hl_assert_shows(window, "The Curtain Is Drawn");
  hl_app_test_click(window, "Allies");
  hl_test_find_anything("nautilus");
  hl_test_choose(window, "More for This Log", "Reveal to Everybody…");
  hl_app_test_click(hl_app_test_top_window(), "The Selected Rows");
  hl_app_test_activate(window, "win.seat::japan");
  hl_test_find_anything("nautilus");
  hl_assert_shows(hl_app_test_find_type(window, GTK_TYPE_COLUMN_VIEW), "Nautilus");

  hl_app_test_activate(window, "win.page::journal");
  g_assert_false(hl_app_test_shows(window, "sails tonight"));
  hl_app_test_activate(window, "win.seat::allies");
  hl_app_test_fill(window, "Search the journal", "sails");
  hl_app_test_wait_until(hl_app_test_lookup(window, "Reveal to Everybody") != NULL);
  hl_app_test_click(window, "Reveal to Everybody");
  hl_app_test_activate(window, "win.seat::japan");
  hl_assert_shows(window, "Nautilus sails tonight");
}

static void
test_a_place_is_corrected_on_the_map(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);

  hl_test_find_anything("0702");
  hl_assert_shows(window, "Guards");
  hl_app_test_screenshot(window, "primer-map");
  hl_app_test_click(window, "Correct This Hex…");
  hl_app_test_screenshot(hl_app_test_top_window(), "correction");
  hl_app_test_fill(hl_app_test_top_window(), "Place", "Bridgend");
  hl_app_test_click(hl_app_test_top_window(), "Correct");
  hl_assert_shows(window, "Bridgend (0702)");
  hl_app_test_fill(window, "Trace from here", "Supply line");
  hl_assert_shows(window, "Reached, at a cost of");
  hl_app_test_screenshot(window, "trace");
}

static void
test_an_upgrade_is_previewed(void)
{
  GtkWidget *window = hl_test_start_game(SCENARIO, NULL);
  g_autofree char *original = hl_test_source_path("data/games/primer");
  g_autofree char *folder = hl_test_scratch_path("newer");
  g_autofree char *ruleset = g_build_filename(folder, "ruleset.xml", NULL);
  g_autofree char *naval = g_build_filename(folder, "rules", "naval.xml", NULL);
  g_autofree char *text = NULL;

  g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)"cp", (char *)"-r", original, folder, NULL},
                             NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
  g_assert_true(g_file_get_contents(naval, &text, NULL, NULL));

  g_autoptr(GString) changed = g_string_new(text);
  g_assert_cmpuint(g_string_replace(changed, ">damage >= hull<", ">damage >= hull - 1<", 1), ==, 1);
  g_assert_true(g_file_set_contents(naval, changed->str, -1, NULL));
  hl_app_test_activate(window, "win.show-log::ships");
  hl_choose_file_preset(ruleset);
  hl_app_test_activate(window, "win.upgrade::ruleset");
  hl_assert_shows(hl_app_test_top_window(), "Marlin: Sunk no → yes");
  hl_assert_cell(window, "ships", "Marlin", "sunk", "no");
  hl_app_test_click(hl_app_test_top_window(), "Upgrade");
  hl_assert_cell(window, "ships", "Marlin", "sunk", "yes");
  hl_assert_shows(window, "yes");
}

static void
test_a_preview_does_not_claim_to_have_happened(void)
{
  GtkWidget *window = hl_test_start_game("primer/narrow-sea", NULL);

  hl_app_test_press("ctrl+t");
  hl_assert_shows(hl_app_test_top_window(), "Nothing has changed yet");
  hl_assert_shows(hl_app_test_top_window(), "the journal will say: “Advanced to");
  hl_app_test_press("Escape");
  hl_assert_turn(window, "April week 1");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/history/amend", test_an_old_entry_is_amended_backdated_or_voided);
  hl_app_test_add("/history/past", test_past_turns_and_what_if_copies);
  hl_app_test_add("/history/secrets", test_a_secret_stays_behind_the_curtain);
  hl_app_test_add("/history/map", test_a_place_is_corrected_on_the_map);
  hl_app_test_add("/history/upgrade", test_an_upgrade_is_previewed);
  hl_app_test_add("/history/preview", test_a_preview_does_not_claim_to_have_happened);
  return g_test_run();
}
