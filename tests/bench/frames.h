/* What the benchmarks of the window share. */
#pragma once

#include <gtk/gtk.h>

/* Runs the main loop until the window has been painted afresh. */
void hl_bench_wait_for_frame(GtkWindow *window);
/* Prints the milliseconds since `began`. */
void hl_bench_print_time(const char *what, gint64 began, int target);
/* The first widget on screen under `root` of that type and, unless it is NULL, that name. */
GtkWidget *hl_bench_find(GtkWidget *root, GType type, const char *name);
/* A scratch folder, which also stands for the user's own. Transfer full. */
char *hl_bench_make_home(void);
void hl_bench_remove_home(const char *folder);
