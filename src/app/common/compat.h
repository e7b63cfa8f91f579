/* Every use of an API that later GTK or libadwaita deprecate, so that moving on changes one file.
 *
 * The dialogs are modal and die with their parent's window, so a callback may rely on that window.
 * All text is plain. */
#pragma once

#include <adwaita.h>

typedef void (*HlTextFunc)(const char *text, gpointer data);

typedef struct {
  const char *title;
  const char *save_name;   /* the name to offer when saving; NULL to open */
  const char *folder;      /* where to start; may be NULL */
  const char *filter_name; /* NULL for any file */
  const char *patterns;    /* such as "*.csv *.tsv" */
  gboolean choose_folder;
} HlFileRequest;

/* Calls `chosen` with the path, unless the user cancels. */
void hl_choose_file(GtkWidget *parent, const HlFileRequest *request, HlTextFunc chosen,
                    gpointer data);
/* Answers the next request unseen. For tests: a native chooser is another process's window. */
void hl_choose_file_preset(const char *path);

typedef struct {
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} HlResponse;

void hl_alert(GtkWidget *parent, const char *heading, const char *body);
/* `responses` ends with a NULL id; Escape gives the first and Enter the last, unless that one is
 * destructive. `answered` gets the id. `extra` is a widget to show below the body, or NULL.
 * Returns the dialog, already presented. */
GtkWindow *hl_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
                  const HlResponse *responses, HlTextFunc answered, gpointer data);
/* Asks for one line, and calls `accepted` with it unless the user cancels. */
GtkWindow *hl_ask_text(GtkWidget *parent, const char *heading, const char *body,
                       const char *initial, const char *accept_label, HlTextFunc accepted,
                       gpointer data);

void hl_show_about(GtkWindow *parent);
void hl_show_shortcuts(GtkWindow *parent);
/* Opens a file in the desktop's own viewer. */
void hl_show_file(GtkWidget *parent, const char *path);

/* The widget's text colour, for drawing in light and dark alike. */
GdkRGBA hl_widget_get_color(GtkWidget *widget);
/* A colour of the theme, such as "accent_bg_color". */
GdkRGBA hl_widget_get_named_color(GtkWidget *widget, const char *name);
/* Read, write and watch its "rgba" property. */
GtkWidget *hl_color_button_new(const char *label);

/* Has the main loop deliver the event again. */
void hl_requeue_event(GdkEvent *event);
