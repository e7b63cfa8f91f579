/* The referee's desk, driven through the real window. */
#include "app/charts/chart-editor.h"
#include "app/common/compat.h"
#include "app/common/matching.h"
#include "app/common/table.h"
#include "harness.h"

#define SEARCH "A name, a word or a rule number"

static GtkWidget *
open_desk(void)
{
  hl_app_test_click(hl_app_test_welcome(), "Referee’s Desk");
  return hl_app_test_top_window();
}

static void
find(const char *text)
{
  hl_app_test_press("ctrl+k");
  hl_app_test_type(text);
  hl_app_test_press("Return");
}

static void
test_ruling_by_keyboard(void)
{
  GtkWidget *desk = open_desk();

  hl_app_test_screenshot(desk, "desk-empty");
  guint keys = hl_app_test_type("land att") + hl_app_test_press("Return");
  keys += hl_app_test_press("7 Tab 3");
  /* At 2:1, three faces of the primer's six give a retreat. */
  hl_app_test_wait_until(hl_app_test_shows(desk, "50"));
  /* The first Enter only leads to the dice. */
  keys += hl_app_test_press("Return");
  g_assert_false(hl_app_test_shows(desk, "Combat results, at"));
  keys += hl_app_test_press("6 Return");
  hl_assert_shows(desk, "Combat results, at Die = 6, Odds = 2:1");
  g_assert_cmpuint(keys, <=, 15);
  hl_app_test_screenshot(desk, "desk-ruling");
}

static void
test_search(void)
{
  GtkWidget *desk = open_desk();

  hl_app_test_fill(desk, SEARCH, "32.1.1");
  hl_assert_shows(desk, "32.1.1 · War in the Pacific");
  hl_app_test_fill(desk, SEARCH, "blitzkrieg");
  hl_assert_shows(desk, "Ground combat");
  hl_app_test_fill(desk, SEARCH, "diplomacy");
  hl_assert_shows(desk, "A World at War");
  hl_app_test_fill(desk, SEARCH, "zzzz");
  g_assert_false(hl_app_test_shows(desk, "A World at War"));
}

static void
test_ranking(void)
{
  static const char *const things[][3] = {
      {"Disrepair", "19.2", NULL},  {"Yard work", "9", "repair"}, {"Naval repair", "9.21", NULL},
      {"Repair time", "9.2", NULL}, {"Répair", NULL, NULL},       {"Weather", "59.0", NULL}};
  static const char *const searches[][2] = {
      {"REPAIR", "43210"}, {"9.2", "3210"}, {"rep nav", "2"}, {"", "01234"}};
  HlTerms terms[G_N_ELEMENTS(things)];
  g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)hl_terms_clear);

  for (gsize i = 0; i < G_N_ELEMENTS(things); i++) {
    terms[i] = hl_terms_make(things[i][0], things[i][1], &things[i][2], 1);
    g_ptr_array_add(all, &terms[i]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(searches); i++) {
    g_autoptr(GPtrArray) found = hl_search(all, searches[i][0], 5);
    g_autoptr(GString) order = g_string_new(NULL);

    for (guint j = 0; j < found->len; j++)
      g_string_append_printf(order, "%td", (HlTerms *)found->pdata[j] - terms);
    g_assert_cmpstr(order->str, ==, searches[i][1]);
  }
}

static void
test_arrows_pick_while_typing(void)
{
  GtkWidget *desk = open_desk();

  find("land att");
  hl_app_test_press("ctrl+d ctrl+k");
  hl_app_test_type("primer land attack");

  /* A favourite that is also recent is found once. */
  GtkListBox *list = GTK_LIST_BOX(hl_app_test_find_type(desk, GTK_TYPE_LIST_BOX));
  g_autofree char *found = hl_app_test_text(GTK_WIDGET(list));
  g_assert_true(strstr(found, "Land attack\nLand attack") ==
                g_strrstr(found, "Land attack\nLand attack"));

  hl_app_test_fill(desk, SEARCH, "repair");

  GtkListBoxRow *best = gtk_list_box_get_selected_row(list);
  hl_app_test_press("Down Down Up");
  g_assert_cmpint(gtk_list_box_row_get_index(gtk_list_box_get_selected_row(list)), ==,
                  gtk_list_box_row_get_index(best) + 1);
  g_assert_true(GTK_IS_TEXT(gtk_root_get_focus(GTK_ROOT(desk))));
}

static gboolean
selects_text(GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (selects_text(child))
      return TRUE;
  return GTK_IS_LABEL(widget) && gtk_label_get_selection_bounds(GTK_LABEL(widget), NULL, NULL);
}

static void
test_favourites_and_history(void)
{
  GtkWidget *desk = open_desk();

  find("land att");
  hl_app_test_press("4 Tab 4 ctrl+d");
  hl_app_test_press("Return 1 Return");
  find("blitzkrieg");
  hl_app_test_fill(desk, SEARCH, "");
  hl_assert_shows(desk, "Favourites");

  hl_app_test_press("alt+2");
  hl_assert_shows(desk, "Land attack: Attacker takes a loss");
  hl_assert_shows(desk, "Attacking strength: 4");
  g_assert_false(selects_text(desk));
  g_assert_true(gtk_widget_is_ancestor(gtk_root_get_focus(GTK_ROOT(desk)),
                                       hl_app_test_find(desk, "Find a past ruling")));
  hl_app_test_screenshot(desk, "desk-history");
  hl_app_test_click(desk, "Reopen");
  hl_assert_shows(desk, "Combat results, at Die = 1, Odds = 1:1");
}

static void
test_charts(void)
{
  GtkWidget *desk = open_desk();

  find("land att");
  hl_app_test_press("alt+3");
  hl_app_test_click(desk, "Combat results");
  GtkWidget *editor = hl_app_test_find_type(desk, HL_TYPE_CHART_EDITOR);
  HlTable *table = HL_TABLE(hl_app_test_find_type(editor, HL_TYPE_TABLE));

  hl_table_set_cursor(table, 1, 1);
  hl_app_test_type("dl");
  hl_app_test_press("Return");
  hl_table_set_cursor(table, 2, 1);
  hl_chart_editor_paste(HL_CHART_EDITOR(editor), "ex\tex\n");
  hl_chart_editor_paste(HL_CHART_EDITOR(editor), "Die\t4:1\n1..3\tdr\n4..6\tdl\n");
  hl_app_test_settle();
  hl_assert_shows(desk, "overlaps");
  hl_chart_editor_paste(HL_CHART_EDITOR(editor), "Die\t5:1\n1\tdr\n2\trout\n");
  hl_app_test_settle();
  hl_assert_shows(desk, "cell 2,5:1: “rout” is not one of");
  hl_app_test_fill(desk, "Headings: Odds", "1:3");
  /* What is half typed outlasts a visit to another window. */
  g_assert_true(gtk_window_is_active(GTK_WINDOW(desk)));
  g_object_notify(G_OBJECT(desk), "is-active");
  gtk_widget_grab_focus(hl_app_test_find(desk, "Headings: Odds"));
  hl_app_test_press("Return");
  hl_assert_shows(desk, "36 of 42 filled");
  hl_app_test_screenshot(desk, "desk-charts");

  g_autoptr(HlTestRun) saved = hl_test_cli("chart primer crt --json");
  hl_assert_contains(saved->out, "\"1,1:2\":\"dl\"");
  hl_assert_contains(saved->out, "\"2,1:2\":\"ex\",\"2,1:1\":\"ex\"");
  g_assert_null(strstr(saved->out, "5:1"));

  g_autofree char *file = hl_test_write("crt.csv", "Die,1:3\n1,al\n2,al\n3,al\n");
  hl_choose_file_preset(file);
  hl_app_test_click(desk, "Import…");
  hl_assert_shows(desk, "39 of 42 filled");
}

static char *
write_fleets(void)
{
  GString *fleets = g_string_new("Ship\tSide\tGunnery\tArmor\n");

  for (int i = 1; i <= 8; i++)
    g_string_append_printf(fleets, "Eagle %d\tallies\t3\t8\nCrane %d\tjapan\t3\t8\n", i, i);
  return g_string_free(fleets, FALSE);
}

static void
assert_toast_is_clear_of(GtkWidget *desk, GtkWidget *control)
{
  GtkWidget *toast = hl_app_test_find_type(desk, g_type_from_name("AdwToastWidget"));
  graphene_rect_t bounds;

  g_assert_true(gtk_widget_compute_bounds(toast, control, &bounds));
  g_assert_cmpfloat(bounds.origin.x, >=, gtk_widget_get_width(control));
}

static void
test_naval_worksheet(void)
{
  GtkWidget *desk = open_desk();
  g_autofree char *fleets = write_fleets();

  json_node_unref(hl_test_cli_json("chart apto ep-costs --set offensive=77"));
  find("naval battle");
  json_node_unref(hl_test_cli_json("chart apto ep-costs --set offensive=88"));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(desk), fleets);
  hl_app_test_press("ctrl+v");
  hl_app_test_wait_until(hl_app_test_top_window() != desk);
  hl_app_test_click(hl_app_test_top_window(), "Import");
  hl_app_test_wait_until(hl_app_test_top_window() == desk);

  /* Each shot takes its dice and nothing else. A double six sinks the target, which still fires in
   * the same salvo. */
  gtk_widget_grab_focus(hl_app_test_find(desk, "Dice from the table"));
  for (int shot = 0; shot < 16; shot++) {
    hl_app_test_type(shot == 0 ? "6 6" : "1 1");
    hl_app_test_press("Return");
    if (shot == 0)
      hl_assert_shows(desk, "Crane 1 fires at the same moment");
    if (shot == 1)
      hl_assert_shows(desk, "Crane 1 fires at Eagle 1");
    if (shot == 2)
      hl_app_test_screenshot(desk, "desk-worksheet");
  }
  hl_assert_shows(desk, "Crane 8 fires at Eagle 8");
  hl_app_test_press("ctrl+z ctrl+z");
  hl_assert_shows(desk, "Undid: Eagle 8 fires at");
  assert_toast_is_clear_of(desk, hl_app_test_find(desk, "Roll"));

  /* A cell that was corrected elsewhere meanwhile stays so. */
  g_autoptr(HlTestRun) chart = hl_test_cli("chart apto ep-costs");
  hl_assert_contains(chart->out, "88");
}

static void
test_correcting_a_cell_in_a_game(void)
{
  g_autoptr(HlTestRun) made = hl_test_cli("new game.hexledger --scenario witp/december-1941");
  g_autoptr(HlTestRun) ruled = hl_test_cli(
      "do game.hexledger begin-repair ship=Saratoga 'port=Pearl Harbor' damage=3 --dice 3,4");
  g_autofree char *path = hl_test_scratch_path("game.hexledger");
  GtkWidget *window = hl_app_test_open(path);

  g_assert_cmpint(made->status + ruled->status, ==, 0);
  hl_app_test_activate(window, "win.page::charts");
  hl_app_test_fill(window, "Find a chart", "repair each class");
  hl_app_test_click(window, "Naval Damage Repair: table for each class");
  hl_chart_editor_paste(HL_CHART_EDITOR(hl_app_test_find_type(window, HL_TYPE_CHART_EDITOR)),
                        "cv\t3\n");
  hl_app_test_settle();
  hl_assert_shows(window, "These rulings used the old value");
  hl_assert_shows(window, "Saratoga begins repairs");
  hl_app_test_screenshot(window, "charts-page");
}

static void
test_options(void)
{
  GtkWidget *desk = open_desk();

  find("land att");
  hl_app_test_click(desk, "Rule Options…");
  hl_app_test_fill(hl_app_test_top_window(), "Length of a supply line", "4");
  hl_app_test_screenshot(hl_app_test_top_window(), "desk-options");
  gtk_window_close(GTK_WINDOW(hl_app_test_top_window()));
  gtk_window_close(GTK_WINDOW(desk));

  desk = open_desk();
  find("land att");
  hl_app_test_click(desk, "Rule Options…");
  hl_assert_shows(hl_app_test_top_window(), "\n4\n");
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/desk/ruling-by-keyboard", test_ruling_by_keyboard);
  hl_app_test_add("/desk/search", test_search);
  g_test_add_func("/desk/ranking", test_ranking);
  hl_app_test_add("/desk/arrows-pick-while-typing", test_arrows_pick_while_typing);
  hl_app_test_add("/desk/favourites-and-history", test_favourites_and_history);
  hl_app_test_add("/desk/charts", test_charts);
  hl_app_test_add("/desk/naval-worksheet", test_naval_worksheet);
  hl_app_test_add("/desk/correcting-a-cell-in-a-game", test_correcting_a_cell_in_a_game);
  hl_app_test_add("/desk/options", test_options);
  return g_test_run();
}
