/* The frame of every editor: undo and redo, Save, a notice when the file changes on disk, a prompt
 * on close, and a list of problems along the bottom.
 *
 * Subclass it, pass "application" and "document" (a started HlDocument) to g_object_new(), and
 * fill it in `constructed`, after chaining up. The header, menu, shortcuts and toasts are
 * HlWindow's. Actions: win.save, win.save-as, win.undo, win.redo, win.reload, win.keep-mine,
 * win.problems. */
#pragma once

#include "app/common/window.h"
#include "app/editing/document.h"
#include "app/editing/problem-list.h"

#define HL_TYPE_EDITOR_WINDOW (hl_editor_window_get_type())
G_DECLARE_DERIVABLE_TYPE(HlEditorWindow, hl_editor_window, HL, EDITOR_WINDOW, HlWindow)

struct _HlEditorWindowClass {
  HlWindowClass parent_class;

  /* Optional. Calls hl_problem_list_add() for each; runs a moment after the document changes. */
  void (*find_problems)(HlEditorWindow *self, HlProblemList *problems);
  /* The user chose a problem that was added with this target. */
  void (*show_problem)(HlEditorWindow *self, const char *target);
};

/* Transfer none. */
HlDocument *hl_editor_window_get_document(HlEditorWindow *self);
/* Use this in place of hl_window_set_body(). */
void hl_editor_window_set_body(HlEditorWindow *self, GtkWidget *body);
/* Brings the list up to date first. Transfer none. */
HlProblemList *hl_editor_window_get_problems(HlEditorWindow *self);
/* For when something other than the document has changed what is wrong. */
void hl_editor_window_recheck(HlEditorWindow *self);
/* Applies any text that is still being typed. */
void hl_editor_window_finish_typing(HlEditorWindow *self);
