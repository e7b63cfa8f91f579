/* The two tables that tie windows to the application: tools, and the kinds of file that open. */
#pragma once

#include <gtk/gtk.h>

#include "base/catalog.h"

/* Makes a window in two steps, where the first may be slow. A tool has no path, and cannot fail. */
typedef struct {
  /* On another thread. */
  gpointer (*load)(const char *path, GError **error);
  /* Takes what was loaded. */
  GtkWindow *(*show)(GtkApplication *application, const char *path, gpointer loaded);
  GDestroyNotify free;
} HlLoader;

/* Offered on the welcome page, and reached by the action app.tool::ID. */
typedef struct {
  const char *id;
  const char *icon;
  const char *title;   /* marked with N_() */
  const char *summary; /* marked with N_() */
  GtkWindow *(*create)(GtkApplication *application);
  const HlLoader *loader; /* in place of `create` */
} HlTool;

typedef struct {
  const char *suffix;   /* of the file's name, in lower case */
  const char *xml_root; /* for ".xml", the kind of document */
  /* Makes the window, and leaves presenting it to the caller. */
  GtkWindow *(*open)(GtkApplication *application, const char *path, GError **error);
  /* The same for an editor's unsaved work; see editing/draft.h. Nullable. */
  GtkWindow *(*recover)(GtkApplication *application, const char *draft_id, GError **error);
  const HlLoader *loader; /* in place of `open` */
} HlOpener;

/* Ends with a NULL id. */
const HlTool *hl_tools(void);
const HlOpener *hl_opener_for_path(const char *path, GError **error);
GtkWindow *hl_recover_draft(GtkApplication *application, HlDocumentKind kind, const char *draft_id,
                            GError **error);
/* Glob patterns for every file that opens, separated by spaces. */
const char *hl_opener_patterns(void);
