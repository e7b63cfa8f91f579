/* The frame of every editor: undo and redo, Save, a notice when the file changes on disk, a prompt
 * on close, and a list of problems along the bottom.
 *
 * Subclass it, and fill it in `constructed`, after chaining up. The header, menu, shortcuts and
 * toasts are HlWindow's. Actions: win.save, win.save-as, win.undo, win.redo, win.reload,
 * win.keep-mine, win.problems. */
#pragma once

#include "app/common/compat.h"
#include "app/common/window.h"
#include "app/editing/document.h"
#include "app/editing/problem-list.h"

#define HL_TYPE_EDITOR_WINDOW (hl_editor_window_get_type())
G_DECLARE_DERIVABLE_TYPE(HlEditorWindow, hl_editor_window, HL, EDITOR_WINDOW, HlWindow)

/* The search for problems, which runs a moment after the document changes and is dropped if it
 * changes again. */
typedef struct {
  /* Gives a job that shares nothing mutable with the window. */
  gpointer (*prepare)(HlEditorWindow *self);
  /* On another thread. */
  void (*run)(gpointer job);
  /* Calls hl_problem_list_add() for each. */
  void (*report)(HlEditorWindow *self, gpointer job, HlProblemList *problems);
  /* Frees what the job holds, on either thread; g_free() follows. */
  GDestroyNotify clear;
} HlCheck;

struct _HlEditorWindowClass {
  HlWindowClass parent_class;

  HlCheck check;
  /* The user chose a problem that was added with this target. */
  void (*show_problem)(HlEditorWindow *self, const char *target);
};

/* `type` is a subclass, and the document has been started. The caller presents the window. */
GtkWindow *hl_editor_window_new(GType type, GtkApplication *application, HlDocument *document);
/* Transfer none. */
HlDocument *hl_editor_window_get_document(HlEditorWindow *self);
/* Use this in place of hl_window_set_body(). */
void hl_editor_window_set_body(HlEditorWindow *self, GtkWidget *body);
/* NULL while the list is out of date. Transfer none. */
HlProblemList *hl_editor_window_get_problems(HlEditorWindow *self);
/* For when something other than the document has changed what is wrong. */
void hl_editor_window_recheck(HlEditorWindow *self);
/* Applies any text that is still being typed. */
void hl_editor_window_finish_typing(HlEditorWindow *self);

/* For any window that closes with unsaved work. `answered` gets "cancel", "discard" or "save", and
 * the window. */
void hl_ask_to_save(GtkWindow *window, const char *body, HlTextFunc answered);
