/* The preview of a spreadsheet before it is imported: sheets, header row, a target for each column,
 * the first rows as they will be read, and what the importer has to say about them. */
#pragma once

#include <adwaita.h>

#include "exchange/spreadsheet/records.h"

#define HL_TYPE_IMPORT_WINDOW (hl_import_window_get_type())
G_DECLARE_FINAL_TYPE(HlImportWindow, hl_import_window, HL, IMPORT_WINDOW, AdwWindow)

/* In both callbacks `sheets` holds the HlRecords that the user has left ticked. */
typedef struct {
  const char *title;
  const char *scope; /* see hl_records_recall() */
  const HlImportTarget *targets;
  guint n_targets;
  gboolean keeps_unmatched; /* an unmatched column is kept under its heading, not left out */
  /* Changes nothing. Appends messages to `notices` and returns a one-line summary, transfer full;
   * or fails, which disables Import. */
  char *(*preview)(GPtrArray *sheets, GPtrArray *notices, gpointer data, GError **error);
  gboolean (*import)(GPtrArray *sheets, gpointer data, GError **error);
  gpointer data; /* must keep the strings and targets above alive */
  GDestroyNotify destroy;
  /* Optional. `trial_new` copies what `preview` needs of the documents. That then runs on another
   * thread, with the trial in place of `data`, which outlives it. */
  gpointer (*trial_new)(gpointer data);
  GDestroyNotify trial_free;
  /* Optional: reads more kinds of file than hl_workbook_load(), such as those of `more_patterns`.
   * It runs on another thread. */
  HlWorkbook *(*load)(const char *path, const char *encoding, GError **error);
  const char *more_patterns;
} HlImporter;

/* Each copies the importer, shows the window over `parent`, and destroys `data` when it is over. A
 * file or clipboard that cannot be read is reported in a dialog. The action import.accept imports.
 */
void hl_import_window_open_file(GtkWindow *parent, const HlImporter *importer, const char *path);
/* Asks for the file first. */
void hl_import_window_choose_file(GtkWindow *parent, const HlImporter *importer);
void hl_import_window_paste(GtkWindow *parent, const HlImporter *importer);
