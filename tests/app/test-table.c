#include "app/common/table.h"
#include "app/common/widgets.h"
#include "harness.h"

#define N_SHIPS 300

static char tonnages[N_SHIPS][16];
static char ports[N_SHIPS][16];

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  if (column == 0)
    cell->text = g_strdup_printf("Ship <%d>", (int)row);
  else
    cell->text = g_strdup(column == 1 ? tonnages[row] : ports[row]);
}

static gboolean
write_cell(gint64 row, guint column, const char *text, gpointer data, GError **error)
{
  if (column == 1 && !g_ascii_isdigit(*text))
    return hl_fail(error, HL_ERROR_BAD_INPUT, "“%s” is not a number", text);
  g_strlcpy(column == 1 ? tonnages[row] : ports[row], text, sizeof ports[row]);
  return TRUE;
}

static GStrv
suggest_ports(gint64 row, guint column, gpointer data)
{
  return column == 2 ? g_strsplit("Truk,Pearl Harbor", ",", -1) : NULL;
}

/* Ship n displaces 1000 - n tons. The table has a search entry before it and a button after. */
static HlTable *
make_fleet(void)
{
  static const HlTableSource source = {read_cell, write_cell, suggest_ports};
  static const HlTableColumn columns[] = {
      {"Name"}, {"Tons", .numeric = TRUE, .editable = TRUE}, {"Port", .editable = TRUE}};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *search = hl_search_entry_new("Search");
  HlTable *table = HL_TABLE(hl_table_new("Fleet", &source, NULL));
  gint64 rows[N_SHIPS];

  for (int i = 0; i < N_SHIPS; i++) {
    rows[i] = i;
    g_snprintf(tonnages[i], sizeof tonnages[i], "%d", 1000 - i);
    *ports[i] = '\0';
  }
  hl_table_set_columns(table, columns, G_N_ELEMENTS(columns));
  hl_table_set_rows(table, rows, N_SHIPS);
  hl_table_follow_search(table, GTK_SEARCH_ENTRY(search));
  gtk_box_append(GTK_BOX(box), search);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(table));
  gtk_box_append(GTK_BOX(box), gtk_button_new_with_label("After"));
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", box, "default-width", 600,
                                  "default-height", 400, NULL));
  return table;
}

static HlTable *
show_fleet(void)
{
  HlTable *table = make_fleet();

  hl_app_test_settle();
  return table;
}

static gint64
shown_at(HlTable *table, guint position)
{
  return g_array_index(hl_table_get_shown(table), gint64, position);
}

static void
test_sorting_and_searching_keep_the_selection(void)
{
  HlTable *table = show_fleet();

  hl_table_set_cursor(table, 250, 1);
  hl_app_test_press("alt+s");
  g_assert_cmpint(shown_at(table, 0), ==, N_SHIPS - 1);
  hl_app_test_press("alt+s");
  g_assert_cmpint(shown_at(table, 0), ==, 0);
  hl_table_sort(table, 0, GTK_SORT_ASCENDING);
  g_assert_cmpint(shown_at(table, 10), ==, 10);

  hl_app_test_fill(hl_app_test_top_window(), "Search", "750 ship");
  g_assert_cmpuint(hl_table_get_shown(table)->len, ==, 1);
  hl_assert_shows(GTK_WIDGET(table), "Ship <250>");

  g_autoptr(GArray) selection = hl_table_get_selection(table);
  g_assert_cmpuint(selection->len, ==, 1);
  g_assert_cmpint(g_array_index(selection, gint64, 0), ==, 250);
}

static void
test_cells_are_edited_by_keyboard(void)
{
  HlTable *table = show_fleet();
  GtkWidget *window = hl_app_test_top_window();

  hl_app_test_press("Down Down Right x Return");
  hl_assert_shows(window, "“x” is not a number");
  hl_app_test_screenshot(window, "table");
  hl_app_test_press("BackSpace 7 Tab p e Return t Escape");
  g_assert_cmpstr(tonnages[1], ==, "7");
  g_assert_cmpstr(ports[1], ==, "Pearl Harbor");

  hl_app_test_press("Escape Tab");
  g_assert_cmpstr(ports[2], ==, "");
  g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == hl_app_test_find(window, "After"));
  hl_table_invert_selection(table);

  g_autoptr(GArray) selection = hl_table_get_selection(table);
  g_assert_cmpuint(selection->len, ==, N_SHIPS - 1);
}

static void
test_rows_can_be_reached_before_they_are_filled_in(void)
{
  HlTable *table = show_fleet();

  hl_table_set_filter(table, "750 ship");
  hl_table_set_filter(table, "");
  g_assert_true(hl_table_is_filling(table));
  hl_table_select(table, (const gint64[]){3, 290}, 2);

  g_autoptr(GArray) selection = hl_table_get_selection(table);
  g_assert_cmpuint(selection->len, ==, 2);
  g_assert_cmpint(g_array_index(selection, gint64, 1), ==, 290);

  hl_table_set_filter(table, "750 ship");
  hl_table_set_filter(table, "");
  hl_table_set_cursor(table, 280, 0);
  hl_app_test_settle();
  hl_assert_shows(GTK_WIDGET(table), "Ship <280>");
}

static void
test_the_cursor_follows_a_new_selection(void)
{
  HlTable *table = show_fleet();

  hl_table_set_cursor(table, 0, 1);
  hl_table_select(table, (const gint64[]){4, 5}, 2);
  hl_app_test_press("7 Return");
  g_assert_cmpstr(tonnages[0], ==, "1000");
  g_assert_cmpstr(tonnages[4], ==, "7");
}

static void
test_tab_goes_along_a_row_being_filled(void)
{
  HlTable *table = show_fleet();
  GtkWidget *window = hl_app_test_top_window();

  hl_table_set_cursor(table, 0, 1);
  hl_app_test_press("7 Tab shift+Tab 8 Tab Tab");
  g_assert_cmpstr(tonnages[0], ==, "8");
  g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == hl_app_test_find(window, "After"));
}

static void
assert_selected(HlTable *table, const char *expected)
{
  g_autoptr(GArray) selection = hl_table_get_selection(table);
  g_autoptr(GString) rows = g_string_new(NULL);

  for (guint i = 0; i < selection->len; i++)
    g_string_append_printf(rows, "%d", (int)g_array_index(selection, gint64, i));
  g_assert_cmpstr(rows->str, ==, expected);
}

static void
pick(HlTable *table, const char *ship, const char *held)
{
  hl_app_test_point(hl_app_test_find(GTK_WIDGET(table), ship), held);
}

static void
test_a_row_that_nobody_chose_gives_way(void)
{
  HlTable *table = show_fleet();

  hl_app_test_press("Down");
  assert_selected(table, "0");
  pick(table, "Ship <2>", "ctrl");
  pick(table, "Ship <4>", "ctrl");
  assert_selected(table, "24");

  hl_table_set_cursor(table, 0, 1);
  hl_app_test_press("7 Return ctrl+Down ctrl+space");
  assert_selected(table, "2");

  /* A click on that row makes it the user's. */
  hl_table_select(table, NULL, 0);
  gtk_widget_grab_focus(GTK_WIDGET(table));
  pick(table, "Ship <2>", NULL);
  pick(table, "Ship <5>", "ctrl");
  assert_selected(table, "25");
}

static void
test_it_opens_with_the_cursor_in_view(void)
{
  HlTable *table = make_fleet();
  graphene_rect_t bounds;

  hl_table_set_cursor(table, 35, 0);
  hl_app_test_settle();
  g_assert_true(gtk_widget_compute_bounds(hl_app_test_find(GTK_WIDGET(table), "Ship <35>"),
                                          GTK_WIDGET(table), &bounds));
  g_assert_cmpfloat(bounds.origin.y, >, 0);
  g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <,
                    gtk_widget_get_height(GTK_WIDGET(table)));
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/table/sort-and-search", test_sorting_and_searching_keep_the_selection);
  hl_app_test_add("/table/edit", test_cells_are_edited_by_keyboard);
  hl_app_test_add("/table/filling", test_rows_can_be_reached_before_they_are_filled_in);
  hl_app_test_add("/table/cursor-follows", test_the_cursor_follows_a_new_selection);
  hl_app_test_add("/table/tab-along", test_tab_goes_along_a_row_being_filled);
  hl_app_test_add("/table/first-pick", test_a_row_that_nobody_chose_gives_way);
  hl_app_test_add("/table/opens-at-row", test_it_opens_with_the_cursor_in_view);
  return g_test_run();
}
