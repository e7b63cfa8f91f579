/* A file being edited: undo and redo, saving, recovery after a crash, notice of changes on disk.
 *
 * A subclass owns the model and says how it turns into bytes and back. An editor changes the model
 * as it likes, then calls hl_document_commit(); undo restores earlier bytes, so no edit needs an
 * inverse. Whatever `serialize` can write, `restore` must accept, problems and all.
 *
 * Signals:
 *   "restored"       `restore` replaced the model (open, undo, redo, reload): drop pointers into it
 *   "changed"        the content changed; follows "restored", and every commit
 *   "state-changed"  the title, the path, dirtiness or the file on disk changed
 *   "draft-failed"   (const char *message) unsaved work could not be kept safe */
#pragma once

#include <gio/gio.h>

#include "app/editing/file-watch.h"
#include "base/catalog.h"

#define HL_TYPE_DOCUMENT (hl_document_get_type())
G_DECLARE_DERIVABLE_TYPE(HlDocument, hl_document, HL, DOCUMENT, GObject)

struct _HlDocumentClass {
  GObjectClass parent_class;

  HlDocumentKind kind;
  /* Transfer full. */
  GBytes *(*serialize)(HlDocument *self);
  /* `path` is where the bytes count as lying: name it in errors, and find companion files beside
   * it. On failure the model must stay as it was. */
  gboolean (*restore)(HlDocument *self, GBytes *bytes, const char *path, GError **error);
  /* Optional. Called before saving to another place, to copy companion files such as a scan from
   * hl_document_get_folder(), or to change the model's references to them. */
  gboolean (*move)(HlDocument *self, const char *new_path, GError **error);
  /* A file in hl_document_get_companion_watch() was saved. "changed" follows. */
  void (*reload_companions)(HlDocument *self);
};

/* `type` is a subclass. It may run on any thread. Transfer full. */
HlDocument *hl_document_open(GType type, const char *path, GError **error);
/* Otherwise a new object is started by one of these two. `draft_id` is from
 * hl_draft_list_abandoned(). */
gboolean hl_document_recover(HlDocument *self, const char *draft_id, GError **error);
/* Starts, without a file, from the model that the subclass holds. `worth_saving` is TRUE for an
 * import and FALSE for a blank, which closes without a prompt. */
void hl_document_begin(HlDocument *self, const char *title, gboolean worth_saving);
/* Its window calls this once, on the main thread. From then on files are watched and drafts kept.
 */
void hl_document_attend(HlDocument *self);
/* For the subclass to fill with the other files that it has loaded. Transfer none. */
HlFileWatch *hl_document_get_companion_watch(HlDocument *self);

/* Ends one undo step, named for the user ("Paint terrain"). Does nothing if nothing changed. */
void hl_document_commit(HlDocument *self, const char *label);
/* NULL if there is no such step. */
const char *hl_document_get_undo_label(HlDocument *self);
const char *hl_document_get_redo_label(HlDocument *self);
gboolean hl_document_undo(HlDocument *self, GError **error);
gboolean hl_document_redo(HlDocument *self, GError **error);

/* Saves atomically, to `path` from now on. */
gboolean hl_document_save(HlDocument *self, const char *path, GError **error);
/* The same for a caller that writes the bytes itself, and ends only if that succeeded. Nothing may
 * be committed in between. Transfer full. */
GBytes *hl_document_begin_save(HlDocument *self, const char *path, GError **error);
gboolean hl_document_end_save(HlDocument *self, const char *path, GBytes *written, GError **error);
/* Takes the file as it now is on disk, as a step that can be undone. */
gboolean hl_document_reload(HlDocument *self, GError **error);
/* The user is done: unsaved work is given up, and its draft with it. */
void hl_document_close(HlDocument *self);
/* Writes the recovery draft now, rather than a moment after the last commit. */
gboolean hl_document_write_draft(HlDocument *self, GError **error);

const char *hl_document_get_title(HlDocument *self);
/* For a "changed" handler. Until there is a file, this is the title. `title` is nullable. */
void hl_document_suggest_title(HlDocument *self, const char *title);
/* NULL until first saved. */
const char *hl_document_get_path(HlDocument *self);
/* Whether it is among the games that came with the program. */
gboolean hl_path_is_bundled(const char *path);
/* FALSE without a path, and for a bundled file: then Save has to ask where. */
gboolean hl_document_can_save_in_place(HlDocument *self);
/* Where companion files belong: beside the file, or in the draft until there is one.
 * Transfer full. */
char *hl_document_get_folder(HlDocument *self, GError **error);
gboolean hl_document_is_dirty(HlDocument *self);
/* Reads the file, and says whether it differs from what was last opened, saved or ignored. */
gboolean hl_document_check_disk(HlDocument *self);
/* The result of the last check, which also runs whenever the file is touched. */
gboolean hl_document_changed_on_disk(HlDocument *self);
void hl_document_ignore_disk(HlDocument *self);
