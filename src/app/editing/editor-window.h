/* The frame of every editor: header bar, undo and redo, Save, a notice when the file changes on
 * disk, a prompt on close, toasts, and a list of problems along the bottom.
 *
 * Subclass it, pass "application" and "document" (a started HlDocument) to g_object_new(), and
 * fill it in `constructed`, after chaining up.
 * Actions: win.save, win.save-as, win.undo, win.redo, win.reload, win.keep-mine, win.problems. */
#pragma once

#include <adwaita.h>

#include "app/editing/document.h"
#include "app/editing/problem-list.h"

#define HL_TYPE_EDITOR_WINDOW (hl_editor_window_get_type())
G_DECLARE_DERIVABLE_TYPE(HlEditorWindow, hl_editor_window, HL, EDITOR_WINDOW, AdwApplicationWindow)

struct _HlEditorWindowClass {
  AdwApplicationWindowClass parent_class;

  /* Optional. Calls hl_problem_list_add() for each; runs a moment after the document changes. */
  void (*find_problems)(HlEditorWindow *self, HlProblemList *problems);
  /* The user chose a problem that was added with this target. */
  void (*show_problem)(HlEditorWindow *self, const char *target);
};

/* All transfer none. */
HlDocument *hl_editor_window_get_document(HlEditorWindow *self);
/* To pack the editor's own buttons into. */
AdwHeaderBar *hl_editor_window_get_header(HlEditorWindow *self);
/* The editor's own section of the main menu. */
GMenu *hl_editor_window_get_menu(HlEditorWindow *self);
/* Brings the list up to date first. */
HlProblemList *hl_editor_window_get_problems(HlEditorWindow *self);

void hl_editor_window_set_body(HlEditorWindow *self, GtkWidget *body);
/* `trigger` as for gtk_shortcut_trigger_parse_string(). A focused entry sees the key first. */
void hl_editor_window_add_shortcut(HlEditorWindow *self, const char *trigger,
                                   const char *detailed_action);
/* Plain text, in a toast. */
void hl_editor_window_notify(HlEditorWindow *self, const char *text);
/* For when something other than the document has changed what is wrong. */
void hl_editor_window_recheck(HlEditorWindow *self);
