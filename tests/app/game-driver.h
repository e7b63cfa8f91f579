/* Starting games in the real window, and reading them back. */
#pragma once

#include "app/play/game-window.h"
#include "harness.h"

/* The file that hl_test_start_game() makes, in the scratch folder. */
#define HL_TEST_GAME "game.hexledger"

/* Opens a new game of the scenario, at the turn `at` if that is not NULL. Transfer none. */
GtkWidget *hl_test_start_game(const char *scenario, const char *at);
HlGame *hl_test_game(GtkWidget *window);
gint64 hl_test_row(GtkWidget *window, const char *log, const char *name);
guint hl_test_count_rows(GtkWidget *window, const char *log);
/* As a table shows it. */
void hl_assert_cell(GtkWidget *window, const char *log, const char *row, const char *column,
                    const char *expected);
void hl_assert_turn(GtkWidget *window, const char *expected);

/* Types into Ctrl+K and takes the first that is found. Returns the keys struck. */
guint hl_test_find_anything(const char *typed);
/* Advances a turn, accepting any preview. */
void hl_test_advance(GtkWidget *window);
/* Picks an item of the menu button of that name. */
void hl_test_choose(GtkWidget *window, const char *menu, const char *item);
