#include "game-driver.h"

#include "game/logs.h"

GtkWidget *
hl_test_start_game(const char *scenario, const char *at)
{
  g_autofree char *path = hl_test_scratch_path(HL_TEST_GAME);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlSetup) setup = hl_setup_load(scenario, &error);

  g_assert_no_error(error);

  HlGame *game = hl_game_new(path, setup, &(HlGameStart){at}, &error);
  g_assert_no_error(error);
  g_object_unref(game);
  return hl_app_test_open(path);
}

HlGame *
hl_test_game(GtkWidget *window)
{
  return hl_game_window_get_game(HL_GAME_WINDOW(window));
}

static const HlLog *
find_log(GtkWidget *window, const char *id)
{
  const HlLog *log = hl_declaration_find(hl_game_get_ruleset(hl_test_game(window))->logs, id);

  if (log == NULL)
    g_error("There is no log %s", id);
  return log;
}

gint64
hl_test_row(GtkWidget *window, const char *log, const char *name)
{
  g_autoptr(GError) error = NULL;
  gint64 row = hl_game_find_row(hl_test_game(window), find_log(window, log), name, &error);

  g_assert_no_error(error);
  return row;
}

guint
hl_test_count_rows(GtkWidget *window, const char *log)
{
  g_autoptr(GArray) rows = hl_game_list_rows(hl_test_game(window), find_log(window, log));

  return rows->len;
}

void
hl_assert_cell(GtkWidget *window, const char *log, const char *row, const char *column,
               const char *expected)
{
  const HlColumn *found = hl_declaration_find(find_log(window, log)->columns, column);

  g_assert_nonnull(found);

  g_autofree char *text =
      hl_game_describe_cell(hl_test_game(window), hl_test_row(window, log, row), found);
  if (!g_str_equal(text, expected))
    g_error("%s, %s: %s is “%s”, not “%s”", log, row, column, text, expected);
}

void
hl_assert_turn(GtkWidget *window, const char *expected)
{
  g_autofree char *turn =
      hl_game_format_turn(hl_test_game(window), hl_game_get_turn(hl_test_game(window)));

  g_assert_cmpstr(turn, ==, expected);
}

guint
hl_test_find_anything(const char *typed)
{
  guint keys = hl_app_test_press("ctrl+k");

  keys += hl_app_test_type(typed);
  return keys + hl_app_test_press("Return");
}

void
hl_test_advance(GtkWidget *window)
{
  hl_app_test_activate(window, "win.advance");
  if (hl_app_test_top_window() != window)
    hl_app_test_click(hl_app_test_top_window(), "Advance");
  g_assert_true(hl_app_test_top_window() == window);
}

void
hl_test_choose(GtkWidget *window, const char *menu, const char *item)
{
  hl_app_test_click(window, menu);
  hl_app_test_click(hl_app_test_find_type(window, GTK_TYPE_POPOVER_MENU), item);
}
