/* What the tests of every editor need for its work in the background. */
#pragma once

#include "app/editing/editor-window.h"
#include "harness.h"

/* Waits for the check of the document as it now is. Transfer none. */
HlProblemList *hl_test_problems(GtkWidget *editor);
/* The position of the first problem with that text in it, or -1. */
int hl_test_find_problem(GtkWidget *editor, const char *part);

/* Activates the action, and gives its progress dialog before the work can have ended. */
GtkWindow *hl_test_begin_work(GtkWidget *widget, const char *action);

/* Of a scratch file. Transfer full. */
char *hl_test_read_scratch(const char *name);
