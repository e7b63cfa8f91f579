/* The ways in which the game window asks, and reports. */
#pragma once

#include <gtk/gtk.h>

#include "game/report.h"

typedef struct {
  const char *title;
  const char *accept_label;
  /* A failure is shown in the dialog, which stays open. FALSE with no error also keeps it open. */
  gboolean (*accept)(gpointer data, GError **error);
  gpointer data;
  GDestroyNotify destroy; /* nullable */
} HlQuestion;

/* Both return the dialog, already presented. */
GtkWindow *hl_ask_question(GtkWidget *parent, GtkWidget *body, const HlQuestion *question);
/* Shows what a change would do before it is made. `extra` is nullable. */
GtkWindow *hl_confirm_report(GtkWidget *parent, const HlReport *preview, GtkWidget *extra,
                             const HlQuestion *question);

/* For a change whose dice or notices are to be read. */
void hl_show_report(GtkWidget *parent, const HlReport *report);
/* A toast for a change that was made, with Undo. */
void hl_announce(GtkWidget *widget, const HlReport *report);
void hl_announce_text(GtkWidget *widget, const char *text);
/* An alert, or for a failure to write the offer of a copy. */
void hl_report_failure(GtkWidget *widget, const char *heading, const GError *error);

/* The path with the game files' suffix. Transfer full. */
char *hl_game_path_complete(const char *path);
