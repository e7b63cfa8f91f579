#include "accessibility.h"
#include "app/common/compat.h"
#include "app/scenario-editor/scenario-document.h"
#include "app/scenario-editor/scenario-editor.h"
#include "editor-driver.h"
#include "map-driver.h"
#include "table-driver.h"

#define FORCES                                                                                     \
  "<oob format='1' name='Forces'><formation id='army' name='Army' side='blue' type='land-unit'>"   \
  "<unit id='guards' name='Guards' strength='6'/><unit id='lancers' name='Lancers'/></formation>"  \
  "<unit id='tern' name='Tern' type='ship' side='red'/>"

static GtkWidget *
open_scenario(const char *page)
{
  g_autofree char *path = hl_test_write(
      "trial.xml", "<scenario format='1' name='Trial' ruleset='primer' map='primer/coast' "
                   "forces='forces.xml'><log id='towns'><row name='Ashford' depot='blue'/></log>"
                   "<place unit='army' at='Ashford'/></scenario>");
  g_autofree char *action = g_strconcat("win.page::", page, NULL);

  g_free(hl_test_write("forces.xml", FORCES "</oob>"));
  GtkWidget *window = hl_app_test_open(path);
  hl_app_test_activate(window, action);
  return window;
}

static const HlSetup *
get_setup(GtkWidget *window)
{
  return hl_scenario_document_get_setup(
      HL_SCENARIO_DOCUMENT(hl_editor_window_get_document(HL_EDITOR_WINDOW(window))));
}

static char *
get_xml(GtkWidget *window)
{
  g_autoptr(GBytes) bytes = hl_scenario_serialize(get_setup(window)->scenario);

  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static gboolean
holds(GtkWidget *window, const char *part)
{
  g_autofree char *xml = get_xml(window);

  return strstr(xml, part) != NULL;
}

static void
assert_holds(GtkWidget *window, const char *part)
{
  g_autofree char *xml = get_xml(window);

  hl_assert_contains(xml, part);
}

static void
test_placing(void)
{
  GtkWidget *window = open_scenario("setup");
  HlTable *table = hl_test_find_table(window, "Units");
  HlMapCanvas *canvas = hl_test_find_canvas(window);

  g_assert_cmpint(hl_test_find_problem(window, "Tern is never placed"), >=, 0);
  hl_test_edit_cells(table, "Tern", "Where", "102");
  hl_assert_table_cell(table, "Tern", "Where", "0102");
  g_assert_cmpint(hl_test_find_problem(window, "Tern is a ship, but 0102 is on land"), >=, 0);

  HlPoint port = hl_map_canvas_to_widget(
      canvas, hl_map_get_centre(hl_map_canvas_get_map(canvas), hl_test_node(canvas, "0407")));
  hl_test_drag_row(table, "Tern", GTK_WIDGET(canvas), port.x, port.y);
  hl_app_test_wait_until(holds(window, "<place unit=\"tern\" at=\"Port Alder\"/>"));

  hl_test_select_rows(table, "Lancers");
  hl_test_drag(canvas, HL_LEFT_BUTTON, "0203 0303 0403");
  hl_assert_table_cell(table, "Lancers", "Where", "0403");
  hl_assert_table_cell(table, "Guards", "Where", "Ashford");
  hl_app_test_activate(window, "win.undo");
  assert_holds(window, "<place unit=\"army\" at=\"Ashford\"/>");
}

static void
test_zones_and_control(void)
{
  GtkWidget *window = open_scenario("setup");
  HlMapCanvas *canvas = hl_test_find_canvas(window);
  HlTable *units = hl_test_find_table(window, "Units");

  hl_app_test_click(window, "Zones");
  hl_app_test_click(window, "Add Zone");
  HlTable *zones = hl_test_find_table(window, "Set-up zones");
  hl_test_finish_cell(zones, "North");
  hl_test_edit_cells(zones, "North", "Within", "2");
  hl_test_edit_cells(zones, "North", "Of", "Birchby");
  hl_test_drag(canvas, HL_LEFT_BUTTON, "0101");
  assert_holds(window, "name=\"North\" near=\"Birchby\" within=\"2\">0101</zone>");
  hl_app_test_screenshot(window, "scenario-zones");

  hl_app_test_click(window, "Control");
  hl_app_test_fill(window, "Paint for", "Red");
  hl_test_drag(canvas, HL_LEFT_BUTTON, "0303 0305");
  hl_test_drag(canvas, HL_RIGHT_BUTTON, "0304");
  assert_holds(window, "<control side=\"red\">0303, 0305</control>");

  hl_app_test_click(window, "Units");
  hl_test_edit_cells(units, "Guards|Lancers", "Where", "north");
  assert_holds(window, "<place unit=\"lancers\" zone=\"north\"/>");
}

static void
test_timeline_and_balance(void)
{
  GtkWidget *window = open_scenario("setup");
  HlTable *units = hl_test_find_table(window, "Units");

  hl_test_edit_cells(units, "Guards", "Arrives", "may 2");
  hl_test_edit_cells(units, "Lancers", "Leaves", "June week 1");
  hl_app_test_activate(window, "win.page::balance");
  hl_app_test_fill(window, "Strength by", "Full strength");
  HlTable *balance = hl_test_find_table(window, "Strength by turn");
  hl_assert_table_cell(balance, "April week 1", "Blue", "4");
  hl_assert_table_cell(balance, "May week 2", "Blue", "10");
  hl_assert_table_cell(balance, "June week 1", "Blue", "6");
  hl_app_test_activate(window, "win.page::timeline");
  hl_app_test_click(window, "May week 2: 1 arrives");
  g_autoptr(GArray) selected = hl_table_get_selection(hl_test_find_table(window, "Units"));
  g_assert_cmpint(g_array_index(selected, gint64, 0), ==, g_quark_from_string("guards"));
}

static void
test_problems_lead_to_their_rows(void)
{
  GtkWidget *window = open_scenario("victory");

  hl_app_test_click(window, "Add Condition");
  HlTable *victory = hl_test_find_table(window, "Victory conditions");
  hl_test_finish_cell(victory, "Towns");
  hl_app_test_activate(window, "win.page::overview");
  int position = hl_test_find_problem(window, "“Towns” needs a condition");
  hl_problem_list_choose(hl_test_problems(window), (guint)position);
  hl_app_test_settle();
  hl_test_edit_cells(hl_test_find_table(window, "Victory conditions"), "Towns", "Points",
                     "count(twons)");
  hl_assert_shows(window, "did you mean “towns”?");
  hl_test_finish_cell(victory, "count(towns)");
  g_assert_cmpint(hl_test_find_problem(window, "Towns"), ==, -1);

  hl_app_test_activate(window, "win.page::logs");
  hl_app_test_fill(window, "Log", "Towns");
  hl_test_edit_cells(hl_test_find_table(window, "Opening rows"), "Ashford", "Depot of", "");
  g_assert_cmpint(hl_test_find_problem(window, "at the start, Guards is cut off"), >=, 0);
}

static void
test_f8_works_inside_a_pane(void)
{
  GtkWidget *window = open_scenario("setup");

  hl_test_problems(window);
  gtk_widget_grab_focus(GTK_WIDGET(hl_test_find_canvas(window)));
  g_assert_false(hl_app_test_shows(window, "Tern is never placed"));
  hl_app_test_press("F8");
  hl_assert_shows(window, "Tern is never placed");
}

static void
test_own_rules(void)
{
  GtkWidget *window = open_scenario("rules");
  GtkWidget *view = hl_app_test_find_type(window, GTK_TYPE_TEXT_VIEW);
  const char *const attempts[] = {"<option id='fog'", "<option id='fog' type='bool'/>"};

  for (gsize i = 0; i < G_N_ELEMENTS(attempts); i++) {
    gtk_widget_grab_focus(view);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), attempts[i], -1);
    hl_editor_window_finish_typing(HL_EDITOR_WINDOW(window));
    g_assert_cmpint(hl_test_find_problem(window, "never placed") >= 0, ==, i == 1);
  }
  hl_app_test_activate(window, "win.page::overview");
  hl_test_edit_cells(hl_test_find_table(window, "Options"), "Fog", "Value", "yes");
  assert_holds(window, "<option id=\"fog\" value=\"true\"/>");
}

static void
test_follows_saved_forces(void)
{
  GtkWidget *window = open_scenario("setup");

  g_free(hl_test_write("forces.xml", FORCES "<unit id='new' name='Newcomer' type='ship'/></oob>"));
  hl_app_test_wait_until(hl_app_test_shows(window, "Newcomer"));
  hl_assert_table_cell(hl_test_find_table(window, "Units"), "Guards", "Where", "Ashford");
}

static void
test_changing_documents(void)
{
  GtkWidget *window = open_scenario("overview");
  g_autofree char *forces = hl_test_scratch_path("forces.xml");

  hl_app_test_fill(window, "Ruleset", "witp");
  hl_app_test_fill(window, "Map", "witp/pacific");
  g_assert_cmpint(hl_test_find_problem(window, "there is no log “towns”"), >=, 0);
  hl_app_test_fill(window, "Map", "None");
  g_assert_null(get_setup(window)->map);
  for (int step = 0; step < 3; step++)
    hl_app_test_activate(window, "win.undo");
  g_assert_cmpstr(get_setup(window)->ruleset->label.id, ==, "primer");
  hl_choose_file_preset(forces);
  hl_app_test_fill(window, "Map", "Another file…");
  hl_app_test_wait_until(hl_app_test_shows(hl_app_test_top_window(), "Could Not Use That File"));
  assert_holds(window, "map=\"primer/coast\"");
}

static void
test_new_scenario_from_scattered_files(void)
{
  g_autofree char *forces = hl_test_write("lists/blue.xml", FORCES "</oob>");
  g_autofree char *path = hl_test_write("mine/raid.xml", "");

  hl_app_test_click(hl_app_test_welcome(), "Scenario Editor");
  GtkWidget *window = hl_app_test_top_window();
  hl_choose_file_preset(forces);
  hl_app_test_fill(window, "Forces", "Another file…");
  hl_app_test_wait_until(get_setup(window)->forces != NULL);
  hl_choose_file_preset(path);
  hl_app_test_activate(window, "win.save");
  hl_app_test_wait_until(holds(window, "forces=\"blue/blue.xml\""));

  g_autoptr(HlSetup) saved = hl_setup_load(path, NULL);
  g_assert_nonnull(hl_oob_find(saved->forces, "tern"));
}

static void
test_every_page_is_accessible(void)
{
  static const char *const pages[] = {"overview", "setup", "logs",   "timeline",
                                      "victory",  "rules", "balance"};
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_SCENARIO, "primer/narrow-sea", NULL);
  GtkWidget *window = hl_app_test_open(path);

  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autofree char *action = g_strconcat("win.page::", pages[i], NULL);

    hl_app_test_activate(window, action);
    hl_assert_accessible(window);
  }
}

static void
test_new_ruleset(void)
{
  GtkWidget *welcome = hl_app_test_welcome();

  hl_app_test_click(welcome, "New Ruleset");
  hl_app_test_fill(hl_app_test_top_window(), "Name of your game", "Pike and Shot");
  hl_app_test_click(hl_app_test_top_window(), "Create");

  GtkWidget *window = hl_app_test_top_window();
  GtkTextView *view = GTK_TEXT_VIEW(hl_app_test_find_type(window, GTK_TYPE_TEXT_VIEW));
  g_autofree char *included =
      hl_catalog_build_user_path("games/pike-and-shot/rules/repair.xml", NULL);
  hl_app_test_wait_until(hl_app_test_shows(window, "No errors"));
  g_assert_true(
      g_file_set_contents(included, "<ruleset format='1' name='R'>\n<lgo/></ruleset>", -1, NULL));
  hl_app_test_wait_until(hl_app_test_shows(window, "rules/repair.xml:2:"));
  hl_assert_accessible(window);
  g_signal_emit_by_name(view, "select-all", TRUE);
  g_signal_emit_by_name(view, "backspace");
  g_signal_emit_by_name(view, "insert-at-cursor", "<ruleset format='1' id='bare'/>");
  hl_app_test_activate(window, "win.save");
  hl_app_test_wait_until(hl_app_test_shows(window, "No errors. Procedures: 0"));
}

static void
test_one_side_must_play(void)
{
  GtkWidget *window = open_scenario("overview");
  HlTable *sides = hl_test_find_table(window, "Sides");

  hl_test_edit_cells(sides, "Red", "Plays", "no");
  hl_test_edit_cells(sides, "Blue", "Plays", "no");
  hl_assert_shows(window, "at least one side must play");
  hl_test_finish_cell(sides, "yes");
  hl_assert_table_cell(sides, "Red", "Plays", "no");
}

static void
test_saving_keeps_a_typed_file(void)
{
  GtkWidget *window = open_scenario("setup");
  g_autofree char *typed = hl_test_read_scratch("trial.xml");

  hl_test_edit_cells(hl_test_find_table(window, "Units"), "Tern", "Where", "Port Alder");
  hl_app_test_activate(window, "win.undo");
  hl_app_test_activate(window, "win.save");

  g_autofree char *saved = hl_test_read_scratch("trial.xml");
  g_assert_cmpstr(saved, ==, typed);
}

static void
test_a_ruleset_changed_elsewhere_is_not_overwritten_unasked(void)
{
  g_autofree char *path = hl_test_write("ruleset.xml", "<ruleset format='1' id='first'/>");
  GtkWidget *window = hl_app_test_open(path);
  const char *const answers[][2] = {{"Cancel", "theirs"}, {"Overwrite", "mine"}};

  g_signal_emit_by_name(hl_app_test_find_type(window, GTK_TYPE_TEXT_VIEW), "insert-at-cursor",
                        "<!-- mine -->");
  g_free(hl_test_write("ruleset.xml", "<ruleset format='1' id='theirs'/>"));
  for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
    hl_app_test_activate(window, "win.save");
    hl_app_test_click(hl_app_test_top_window(), answers[i][0]);

    g_autofree char *saved = hl_test_read_scratch("ruleset.xml");
    hl_assert_contains(saved, answers[i][1]);
  }
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/scenario-editor/placing", test_placing);
  hl_app_test_add("/scenario-editor/zones-and-control", test_zones_and_control);
  hl_app_test_add("/scenario-editor/timeline-and-balance", test_timeline_and_balance);
  hl_app_test_add("/scenario-editor/problems", test_problems_lead_to_their_rows);
  hl_app_test_add("/scenario-editor/f8", test_f8_works_inside_a_pane);
  hl_app_test_add("/scenario-editor/own-rules", test_own_rules);
  hl_app_test_add("/scenario-editor/follows-forces", test_follows_saved_forces);
  hl_app_test_add("/scenario-editor/changing-documents", test_changing_documents);
  hl_app_test_add("/scenario-editor/accessible", test_every_page_is_accessible);
  hl_app_test_add("/scenario-editor/new", test_new_scenario_from_scattered_files);
  hl_app_test_add("/scenario-editor/new-ruleset", test_new_ruleset);
  hl_app_test_add("/scenario-editor/one-side", test_one_side_must_play);
  hl_app_test_add("/scenario-editor/typed-file", test_saving_keeps_a_typed_file);
  hl_app_test_add("/scenario-editor/ruleset-changed-elsewhere",
                  test_a_ruleset_changed_elsewhere_is_not_overwritten_unasked);
  return g_test_run();
}
