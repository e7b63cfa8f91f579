/* The map editor's live preview of a ruleset's trace. */
#include "map-editor-driver.h"

/* A hex of forest costs 3 and any other 1; the sea is closed. */
#define RULES                                                                                      \
  "<ruleset format='1' id='march' name='March'><enum id='terrain'>clear forest sea</enum>"         \
  "<map><field id='terrain' type='terrain' from='terrain' default=\"'clear'\"/></map>"             \
  "<log id='depots' key='hex'><column id='hex' type='hex'/></log>"                                 \
  "<trace id='march' name='March' rule='1' limit='range'>"                                         \
  "<input id='range' name='Range' type='int' default='50'/>"                                       \
  "<goal for='depot in depots' at='depot.hex'/>"                                                   \
  "<block name='Deep water' when=\"to.terrain = 'sea'\"/>"                                         \
  "<leg id='foot' name='On foot'>if(to.terrain = 'forest', 3, 1)</leg></trace></ruleset>"

static void
wait_for_trace(HlTestEditor editor)
{
  hl_app_test_wait_until(!hl_app_test_shows(editor.window, "Tracing…"));
}

#define wait_to_see(editor, text)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    wait_for_trace(editor);                                                                        \
    hl_assert_shows((editor).window, text);                                                        \
  }                                                                                                \
  G_STMT_END

static void
test_the_preview_follows_the_pointer_and_each_edit(void)
{
  g_autofree char *rules = hl_test_write("march/ruleset.xml", RULES);
  HlTestEditor editor = hl_test_editor_open_blank();

  hl_app_test_click(editor.window, "Trace");
  hl_choose_file_preset(rules);
  hl_app_test_click(editor.window, "Open Rules…");
  wait_to_see(editor, "Click the hex that routes should lead to");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0305");
  wait_to_see(editor, "108 hexes are in reach");
  hl_test_drag(editor.canvas, 0, "0905");
  hl_assert_shows(editor.window, "From 0905 it costs 6.\nOn foot");

  hl_app_test_click(editor.window, "Forest");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0601 0609");
  hl_app_test_click(editor.window, "Trace");
  wait_to_see(editor, "From 0905 it costs 8.");
  hl_app_test_screenshot(editor.window, "map-trace");

  hl_app_test_click(editor.window, "Sea");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0601 0609");
  hl_app_test_click(editor.window, "Trace");
  wait_to_see(editor, "From 0905 there is no route");
  hl_assert_shows(editor.window, "Deep water");
  hl_app_test_screenshot(editor.window, "map-trace-blocked");

  hl_app_test_fill(editor.window, "Range", "1");
  wait_to_see(editor, "7 hexes are in reach");
}

static void
test_a_scenario_supplies_the_goals(void)
{
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_MAP, "primer/coast", NULL);

  hl_app_test_open(path);

  HlTestEditor editor = hl_test_editor_find();
  hl_app_test_click(editor.window, "Trace Preview");
  hl_app_test_fill(editor.window, "Rules", "primer/narrow-sea");
  wait_for_trace(editor);
  hl_app_test_fill(editor.window, "Which trace", "Supply line");
  wait_to_see(editor, "in reach");
  /* Two hexes of road, at a half each, lead to Blue's depot at Ashford. */
  hl_test_drag(editor.canvas, 0, "0403");
  hl_assert_shows(editor.window, "From 0403 it costs 1.");
  hl_app_test_screenshot(editor.window, "map-trace-scenario");

  hl_app_test_fill(editor.window, "Which trace", "March route");
  wait_to_see(editor, "Click a hex for “Destination”");
  hl_test_drag(editor.canvas, HL_LEFT_BUTTON, "0304");
  wait_to_see(editor, "in reach");
}

/* Runs the main loop only once, which starts the search and cannot finish it. */
static void
click_unsettled(HlTestEditor editor, const char *label)
{
  HlPointer pointer = {.node = hl_test_node(editor.canvas, label)};
  gboolean taken = FALSE;

  g_signal_emit_by_name(editor.canvas, "stroke-begun", &pointer, &taken);
  g_signal_emit_by_name(editor.canvas, "hex-clicked", pointer.node, 0U);
  g_main_context_iteration(NULL, FALSE);
}

static void
test_the_last_of_several_quick_goals_wins(void)
{
  g_autofree char *rules = hl_test_write("march/ruleset.xml", RULES);
  HlTestEditor editor = hl_test_editor_open_blank();

  hl_app_test_click(editor.window, "Trace");
  hl_choose_file_preset(rules);
  hl_app_test_click(editor.window, "Open Rules…");
  wait_to_see(editor, "Click the hex that routes should lead to");
  click_unsettled(editor, "0105");
  click_unsettled(editor, "0505");
  click_unsettled(editor, "0705");
  wait_to_see(editor, "108 hexes are in reach");
  hl_test_drag(editor.canvas, 0, "0905");
  hl_assert_shows(editor.window, "From 0905 it costs 2.");

  click_unsettled(editor, "0105");
  gtk_window_close(GTK_WINDOW(editor.window));
  hl_test_problems(hl_test_editor_open_blank().window);
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/map-trace/live", test_the_preview_follows_the_pointer_and_each_edit);
  hl_app_test_add("/map-trace/scenario", test_a_scenario_supplies_the_goals);
  hl_app_test_add("/map-trace/superseded", test_the_last_of_several_quick_goals_wins);
  return g_test_run();
}
