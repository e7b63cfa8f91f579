/* What people write is shown as they wrote it, never taken for markup or a mnemonic. */
#include "app/common/settings.h"
#include "app/play/game-window-private.h"
#include "game-driver.h"

#define ODD "<b>A&B</b>_c"
#define ODD_IN_XML "&lt;b>A&amp;B&lt;/b>_c"
/* A file's name cannot hold a slash. */
#define ODD_FILE "<b>A&B_c"

/* Begins every label and passage of a file with the odd text. Turns are found by their months. */
static char *
make_odd(const char *xml)
{
  g_autoptr(GRegex) labels = g_regex_new(
      "(?: (?:id=\"(?!april|may)[^\"]*\"|format=\"1\") name=\"| (?:help|group)=\"|<(?:summary|provenance|about|text|notes?)>)",
      0, 0, NULL);
  g_autofree char *replaced = g_regex_replace(labels, xml, -1, 0, "\\0" ODD_IN_XML " ", 0, NULL);
  GString *odd = g_string_new(replaced);

  g_string_replace(odd, "=\"primer", "=\"odd", 0);
  return g_string_free(odd, FALSE);
}

static void
copy_oddly(const char *from, const char *to)
{
  g_autoptr(GDir) dir = g_dir_open(from, 0, NULL);

  g_assert_cmpint(g_mkdir_with_parents(to, 0700), ==, 0);
  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *target = g_build_filename(to, name, NULL);
    g_autofree char *xml = NULL;

    if (g_file_test(source, G_FILE_TEST_IS_DIR)) {
      copy_oddly(source, target);
    } else if (g_str_has_suffix(name, ".xml") && g_file_get_contents(source, &xml, NULL, NULL)) {
      g_autofree char *odd = make_odd(xml);

      g_assert_true(g_file_set_contents(target, odd, -1, NULL));
    }
  }
}

static void
install_odd_game(void)
{
  g_autofree char *primer = hl_test_source_path("data/games/primer");
  g_autofree char *folder = hl_catalog_build_user_path("games", "odd", NULL);

  copy_oddly(primer, folder);
}

/* Closed menus too. Bad markup is a fatal warning; this finds what was escaped twice, or eaten. */
static guint
count_odd_labels(GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                     : GTK_IS_INSCRIPTION(widget)
                         ? gtk_inscription_get_text(GTK_INSCRIPTION(widget))
                         : NULL;
  guint count = text != NULL && strstr(text, "A&") != NULL;

  if (count > 0 && strstr(text, ODD) == NULL && strstr(text, ODD_FILE) == NULL)
    g_error("A %s shows “%s”", G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), text);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    count += count_odd_labels(child);
  return count;
}

static void
assert_plain(void)
{
  g_assert_cmpuint(count_odd_labels(hl_app_test_top_window()), >, 0);
}

static void
assert_plain_dialog(GtkWidget *window, const char *action)
{
  hl_app_test_activate(window, action);
  g_assert_true(hl_app_test_top_window() != window);
  assert_plain();
  gtk_window_destroy(GTK_WINDOW(hl_app_test_top_window()));
}

static void
test_welcome(void)
{
  g_autofree char *path = hl_test_scratch_path(ODD_FILE "/" ODD_FILE ".hexledger");
  g_autofree char *stranger = hl_test_write(ODD_FILE ".txt", "");

  install_odd_game();
  json_node_unref(hl_test_cli_json("new '%s' --scenario odd/narrow-sea", path));
  hl_recent_files_add(path);

  GtkWidget *welcome = hl_app_test_welcome();
  hl_assert_shows(welcome, ODD_FILE ".hexledger");
  hl_assert_shows(welcome, ODD " The Narrow Sea");
  assert_plain();
  assert_plain_dialog(welcome, "win.new-game::odd/narrow-sea");
  assert_plain_dialog(welcome, "win.backups");
  hl_application_open_or_alert(hl_application_get_default(), stranger);
  hl_app_test_settle();
  hl_assert_shows(hl_app_test_top_window(), ODD_FILE ".txt is not a game");
}

static void
test_game(void)
{
  static const char *const places[] = {"win.show-log::ships", "win.show-ruling::attack",
                                       "win.show-hex(20)", "win.show-chart::crt"};
  static const char *const dialogs[] = {"win.finder", "win.run::begin-repair", "win.options",
                                        "win.advance"};

  install_odd_game();

  GtkWidget *window = hl_test_start_game("odd/narrow-sea", NULL);
  hl_app_test_press("ctrl+j");
  hl_app_test_type(ODD " noted\n");
  json_node_unref(hl_test_cli_json("set " HL_TEST_GAME " towns '" ODD " Town' value=1"));
  g_assert_true(hl_game_refresh(hl_test_game(window), NULL));
  hl_app_test_activate(window, "win.show-log::towns");
  hl_assert_shows(window, ODD " Town");
  hl_app_test_activate(window, "win.undo");
  hl_assert_shows(hl_app_test_find_type(window, g_type_from_name("AdwToastWidget")), ODD " Town");
  hl_app_test_activate(window, "win.page::journal");
  hl_assert_shows(window, ODD " noted");
  for (const HlPageInfo *page = hl_list_pages(); page->id != NULL; page++) {
    g_autofree char *action = g_strconcat("win.page::", page->id, NULL);

    hl_app_test_activate(window, action);
    assert_plain();
  }
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    hl_app_test_activate(window, places[i]);
    assert_plain();
  }
  for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++)
    assert_plain_dialog(window, dialogs[i]);
}

static void
test_desk(void)
{
  install_odd_game();
  hl_app_test_click(hl_app_test_welcome(), "Referee’s Desk");

  GtkWidget *desk = hl_app_test_top_window();
  hl_app_test_type("A&B land attack\n7\t3\n\n");
  hl_assert_shows(desk, ODD " Combat die");
  assert_plain();
  hl_app_test_press("alt+2");
  hl_assert_shows(desk, ODD " Land attack: " ODD);
  hl_app_test_press("alt+3");
  hl_app_test_click(desk, ODD " Combat results");
  assert_plain();
  hl_app_test_click(desk, "Rule Options…");
  assert_plain();
}

static void
test_editors_and_packages(void)
{
  static const char *const files[] = {"maps/coast.xml", "forces/narrow-sea.xml",
                                      "scenarios/narrow-sea.xml"};
  static const char *const pages[] = {"Set-up", "Logs", "Timeline", "Victory", "Balance"};
  g_autofree char *package = hl_test_scratch_path(ODD_FILE ".hexpack");

  install_odd_game();
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = hl_catalog_build_user_path("games", "odd", files[i], NULL);

    hl_app_test_open(path);
    assert_plain();
  }
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    hl_app_test_click(hl_app_test_top_window(), pages[i]);
    assert_plain();
  }
  json_node_unref(hl_test_cli_json("export odd/narrow-sea -o '%s'", package));
  hl_assert_shows(hl_app_test_open(package), "With its own ruleset, " ODD);
  assert_plain();
}

int
main(int argc, char **argv)
{
  hl_app_test_init(&argc, &argv);
  hl_app_test_add("/plain-text/welcome", test_welcome);
  hl_app_test_add("/plain-text/game", test_game);
  hl_app_test_add("/plain-text/desk", test_desk);
  hl_app_test_add("/plain-text/editors", test_editors_and_packages);
  return g_test_run();
}
