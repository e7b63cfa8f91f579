/* Every bundled scenario, as a newcomer would begin it. With -m thorough, every log, action and
 * ruling is opened too. */
#include "app/play/game-window-private.h"
#include "game-driver.h"
#include "scenario/listing.h"

static void
visit(GtkWidget *window, const char *action, const char *id)
{
  gtk_widget_activate_action(window, action, "s", id);
  hl_app_test_settle();
}

static void
photograph(GtkWidget *window, const char *scenario, const char *what)
{
  g_autofree char *name = g_strconcat(scenario, "-", what, NULL);

  hl_app_test_screenshot(window, g_strdelimit(name, "/", '-'));
}

static void
visit_declared(GtkWidget *window, const char *action, const GPtrArray *procedures)
{
  for (guint i = 0; i < procedures->len; i++) {
    const HlProcedure *procedure = procedures->pdata[i];

    if (procedure->internal)
      continue;
    visit(window, action, procedure->label.id);
    hl_assert_shows(hl_app_test_find_type(window, g_type_from_name("HlRulingPanel")),
                    procedure->label.name);
  }
}

static void
visit_everything(GtkWidget *window)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(hl_test_game(window));

  for (guint i = 0; i < ruleset->logs->len; i++) {
    visit(window, "win.show-log", ((const HlLog *)ruleset->logs->pdata[i])->label.id);
    for (const char *const *view = (const char *const[]){"Table", "Timeline", "Chart", NULL};
         *view != NULL; view++) {
      if (GTK_IS_TOGGLE_BUTTON(hl_app_test_lookup(window, *view)))
        hl_app_test_click(window, *view);
    }
  }
  visit_declared(window, "win.show-ruling", ruleset->actions);
  visit_declared(window, "win.show-ruling", ruleset->procedures);
}

static void
play_a_turn(const HlScenarioListing *scenario)
{
  visit(hl_app_test_welcome(), "win.new-game", scenario->id);
  photograph(hl_app_test_top_window(), scenario->id, "new");
  hl_app_test_click(hl_app_test_top_window(), "Start");

  GtkWidget *window = hl_app_test_top_window();
  gint64 first = hl_game_get_turn(hl_test_game(window));

  hl_test_advance(window);
  g_assert_cmpint(hl_game_get_turn(hl_test_game(window)), ==, first + 1);
  for (const HlPageInfo *page = hl_list_pages(); page->id != NULL; page++) {
    visit(window, "win.page", page->id);
    hl_app_test_find_type(window, page->get_type());
    if (page - hl_list_pages() < 4)
      photograph(window, scenario->id, page->id);
  }
  if (g_test_thorough())
    visit_everything(window);
  gtk_window_close(GTK_WINDOW(window));
}

static void
test_each_scenario_starts_and_advances(void)
{
  g_autoptr(GPtrArray) scenarios = hl_scenario_list();

  g_assert_cmpuint(scenarios->len, >=, 5);
  for (guint i = 0; i < scenarios->len; i++)
    play_a_turn(scenarios->pdata[i]);
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/scenarios/first-turn", test_each_scenario_starts_and_advances);
  return g_test_run();
}
