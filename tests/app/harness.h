/* Driving the real windows in-process, as a user would. */
#pragma once

#include "app/application.h"
#include "support/support.h"

/* In place of hl_test_init. Exits as skipped if there is no display. */
void hl_app_test_init(int *argc, char ***argv);
/* Adds a test that runs in a newly started application, with no window open. */
void hl_app_test_add(const char *path, GTestFunc test);
/* Quits, and starts again with the same user folders. */
void hl_app_test_restart(void);

/* Runs the main loop until nothing is left to do and every window has been laid out. */
void hl_app_test_settle(void);
/* Runs the main loop until `condition` holds; fails after a minute. */
#define hl_app_test_wait_until(condition)                                                          \
  for (gint64 wait_began = g_get_monotonic_time(); !(condition);)                                  \
  hl_app_test_wait_step(wait_began, G_STRLOC ": " #condition)
void hl_app_test_wait_step(gint64 began, const char *what);

/* Each gives the window, presented and settled. Transfer none. */
GtkWidget *hl_app_test_welcome(void);
GtkWidget *hl_app_test_open(const char *path);
/* The window or dialog that was shown last. */
GtkWidget *hl_app_test_top_window(void);

/* The first widget on screen under `root` with that widget name, accessible label, button label,
 * row title or tooltip; failing those, a label with that text. NULL if there is none. */
GtkWidget *hl_app_test_lookup(GtkWidget *root, const char *name);
/* The same, but fails the test if there is none. */
GtkWidget *hl_app_test_find(GtkWidget *root, const char *name);
GtkWidget *hl_app_test_find_type(GtkWidget *root, GType type);
/* All the text on screen under `root`, tooltips too, one piece a line. Transfer full. */
char *hl_app_test_text(GtkWidget *root);
gboolean hl_app_test_shows(GtkWidget *root, const char *text);
#define hl_assert_shows(root, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown_text = hl_app_test_text(root);                                          \
    hl_assert_contains(shown_text, part);                                                          \
  }                                                                                                \
  G_STMT_END

/* These settle before they return. */
/* Presses the button, check, switch or row that is, or holds, the widget of that name. */
void hl_app_test_click(GtkWidget *root, const char *name);
/* Sets the text of an entry, or picks that item of a drop-down. */
void hl_app_test_fill(GtkWidget *root, const char *name, const char *text);
/* As in "win.undo" or "win.page::map". */
void hl_app_test_activate(GtkWidget *widget, const char *detailed_action);

/* Real key presses, sent through the X server to the top window. Both return how many keys a user
 * would have struck. `keys` are xdotool's names, separated by spaces: "ctrl+k Down Return". */
guint hl_app_test_press(const char *keys);
guint hl_app_test_type(const char *text);
/* Presses keys without waiting for the work that is under way. */
void hl_app_test_press_ahead(const char *keys);
/* A real click in the middle of a widget, holding a key such as "ctrl" or, for NULL, none.
 * Counts 1. */
guint hl_app_test_point(GtkWidget *widget, const char *held);

void hl_app_test_set_dark(gboolean dark);
void hl_app_test_save_png(GtkWidget *widget, const char *path);
/* If $HEXLEDGER_SHOTS names a folder, saves NAME-light.png and NAME-dark.png there. */
void hl_app_test_screenshot(GtkWidget *window, const char *name);
