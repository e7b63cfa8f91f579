#include "app/editing/document.h"

#include <glib/gi18n.h>

#include "app/editing/draft.h"
#include "app/editing/history.h"
#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"

#define DRAFT_DELAY_MS 1000

typedef struct {
  char *path;
  char *title;
  HlHistory *history;
  /* The state that needs no saving; NULL if there is none. */
  GBytes *saved_state;
  /* The file as it was last opened, saved or ignored; NULL if it was missing. */
  GBytes *disk_bytes;
  gboolean changed_on_disk;
  HlFileWatch *own_watch;
  HlFileWatch *companion_watch;
  gboolean is_attended;
  HlDraftFolder *draft;
  guint draft_timer;
} HlDocumentPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(HlDocument, hl_document, G_TYPE_OBJECT)

enum {
  RESTORED,
  CHANGED,
  STATE_CHANGED,
  DRAFT_FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
replace_bytes(GBytes **slot, GBytes *bytes)
{
  g_autoptr(GBytes) old = *slot;

  *slot = bytes != NULL ? g_bytes_ref(bytes) : NULL;
}

static gboolean
same_bytes(GBytes *a, GBytes *b)
{
  return a == NULL || b == NULL ? a == b : g_bytes_equal(a, b);
}

static gboolean
ensure_draft(HlDocumentPrivate *priv, GError **error)
{
  if (priv->draft == NULL)
    priv->draft = hl_draft_folder_new(error);
  return priv->draft != NULL;
}

gboolean
hl_document_write_draft(HlDocument *self, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  g_clear_handle_id(&priv->draft_timer, g_source_remove);
  if (!hl_document_is_dirty(self)) {
    if (priv->draft != NULL)
      hl_draft_folder_clear(priv->draft);
    return TRUE;
  }
  return ensure_draft(priv, error) &&
         hl_draft_folder_write(priv->draft, HL_DOCUMENT_GET_CLASS(self)->kind, priv->title,
                               priv->path, hl_history_get_current(priv->history), error);
}

static void
on_draft_due(gpointer data)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(data);
  g_autoptr(GError) error = NULL;

  priv->draft_timer = 0;
  if (!hl_document_write_draft(data, &error))
    g_signal_emit(data, signals[DRAFT_FAILED], 0, error->message);
}

static void
schedule_draft(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  if (priv->is_attended && priv->draft_timer == 0)
    priv->draft_timer = g_timeout_add_once(DRAFT_DELAY_MS, on_draft_due, self);
}

static void
announce_change(HlDocument *self, gboolean restored)
{
  schedule_draft(self);
  if (restored)
    g_signal_emit(self, signals[RESTORED], 0);
  g_signal_emit(self, signals[CHANGED], 0);
  g_signal_emit(self, signals[STATE_CHANGED], 0);
}

static void
on_file_touched(gpointer self)
{
  hl_document_check_disk(self);
}

static void
on_companion_touched(gpointer self)
{
  HL_DOCUMENT_GET_CLASS(self)->reload_companions(self);
  g_signal_emit(self, signals[CHANGED], 0);
}

HlFileWatch *
hl_document_get_companion_watch(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return priv->companion_watch;
}

void
hl_document_attend(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  priv->is_attended = TRUE;
  hl_file_watch_start(priv->own_watch);
  hl_file_watch_start(priv->companion_watch);
  schedule_draft(self);
}

static void
set_path(HlDocument *self, const char *path)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  g_free(priv->path);
  g_free(priv->title);
  priv->path = g_canonicalize_filename(path, NULL);
  priv->title = g_filename_display_basename(priv->path);
  hl_file_watch_clear(priv->own_watch);
  hl_file_watch_add(priv->own_watch, priv->path);
}

char *
hl_document_get_folder(HlDocument *self, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  if (priv->path != NULL)
    return g_path_get_dirname(priv->path);
  return ensure_draft(priv, error) ? g_strdup(hl_draft_folder_get_path(priv->draft)) : NULL;
}

static gboolean
restore(HlDocument *self, GBytes *bytes, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);
  g_autofree char *folder = hl_document_get_folder(self, error);

  if (folder == NULL)
    return FALSE;

  g_autofree char *path =
      priv->path != NULL ? g_strdup(priv->path) : g_build_filename(folder, "untitled.xml", NULL);
  return HL_DOCUMENT_GET_CLASS(self)->restore(self, bytes, path, error);
}

/* Makes the model's present state the latest in the history. */
static gboolean
record(HlDocument *self, const char *label)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);
  g_autoptr(GBytes) state = HL_DOCUMENT_GET_CLASS(self)->serialize(self);

  if (priv->history != NULL)
    return hl_history_record(priv->history, state, label);
  priv->history = hl_history_new(state);
  return TRUE;
}

static void
mark_saved(HlDocumentPrivate *priv, GBytes *disk_bytes)
{
  replace_bytes(&priv->saved_state, hl_history_get_current(priv->history));
  replace_bytes(&priv->disk_bytes, disk_bytes);
  priv->changed_on_disk = FALSE;
}

gboolean
hl_document_reload(HlDocument *self, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);
  g_autoptr(GBytes) bytes = hl_file_read(priv->path, HL_MAX_DOCUMENT_BYTES, error);

  if (bytes == NULL || !restore(self, bytes, error))
    return FALSE;
  if (priv->history == NULL)
    priv->history = hl_history_new(bytes);
  else
    hl_history_record(priv->history, bytes, _("Reload"));
  mark_saved(priv, bytes);
  announce_change(self, TRUE);
  return TRUE;
}

static gboolean
open_file(HlDocument *self, const char *path, GError **error)
{
  set_path(self, path);
  return hl_document_reload(self, error);
}

HlDocument *
hl_document_open(GType type, const char *path, GError **error)
{
  g_autoptr(HlDocument) self = g_object_new(type, NULL);

  return open_file(self, path, error) ? g_steal_pointer(&self) : NULL;
}

gboolean
hl_document_recover(HlDocument *self, const char *draft_id, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  priv->draft = hl_draft_folder_claim(draft_id, error);
  if (priv->draft == NULL)
    return FALSE;

  g_autoptr(HlDraftInfo) info = hl_draft_folder_read_info(priv->draft, error);
  g_autoptr(GBytes) contents =
      info != NULL ? hl_draft_folder_read_contents(priv->draft, error) : NULL;
  if (contents == NULL)
    return FALSE;
  /* If the file still opens, one undo leads back to it; if not, the draft is all there is. */
  if (info->path == NULL)
    priv->title = g_strdup(info->title);
  else
    open_file(self, info->path, NULL);
  if (!restore(self, contents, error))
    return FALSE;
  record(self, _("Recover unsaved work"));
  announce_change(self, TRUE);
  return TRUE;
}

void
hl_document_begin(HlDocument *self, const char *title, gboolean worth_saving)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  priv->title = g_strdup(title);
  record(self, NULL);
  if (!worth_saving)
    mark_saved(priv, NULL);
  announce_change(self, TRUE);
}

void
hl_document_commit(HlDocument *self, const char *label)
{
  if (record(self, label))
    announce_change(self, FALSE);
}

/* Puts the model back as it was at the last commit. */
static gboolean
roll_back(HlDocument *self, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  if (!restore(self, hl_history_get_current(priv->history), error))
    return FALSE;
  announce_change(self, TRUE);
  return TRUE;
}

const char *
hl_document_get_undo_label(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return hl_history_get_undo_label(priv->history);
}

const char *
hl_document_get_redo_label(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return hl_history_get_redo_label(priv->history);
}

static gboolean
travel(HlDocument *self, gboolean (*go)(HlHistory *), gboolean (*come_back)(HlHistory *),
       GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  if (!go(priv->history) || roll_back(self, error))
    return TRUE;
  come_back(priv->history);
  return FALSE;
}

gboolean
hl_document_undo(HlDocument *self, GError **error)
{
  return travel(self, hl_history_undo, hl_history_redo, error);
}

gboolean
hl_document_redo(HlDocument *self, GError **error)
{
  return travel(self, hl_history_redo, hl_history_undo, error);
}

static gboolean
is_elsewhere(const HlDocumentPrivate *priv, const char *path)
{
  g_autofree char *target = g_canonicalize_filename(path, NULL);

  return g_strcmp0(target, priv->path) != 0;
}

GBytes *
hl_document_begin_save(HlDocument *self, const char *path, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);
  HlDocumentClass *class = HL_DOCUMENT_GET_CLASS(self);
  g_autofree char *target = g_canonicalize_filename(path, NULL);

  /* A file that was laid out by hand keeps every byte until its content changes. */
  if (!is_elsewhere(priv, path) || class->move == NULL)
    return g_bytes_ref(hl_history_get_current(priv->history));

  GBytes *bytes = class->move(self, target, error) ? class->serialize(self) : NULL;
  /* Until the file is there, the model must name its companions as seen from here. */
  if (!same_bytes(bytes, hl_history_get_current(priv->history)))
    roll_back(self, NULL);
  return bytes;
}

gboolean
hl_document_end_save(HlDocument *self, const char *path, GBytes *written, GError **error)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);
  gboolean moves = is_elsewhere(priv, path);

  if (moves)
    set_path(self, path);
  hl_history_record(priv->history, written, _("Save elsewhere"));
  mark_saved(priv, written);
  g_clear_handle_id(&priv->draft_timer, g_source_remove);
  g_clear_pointer(&priv->draft, hl_draft_folder_delete);
  /* What the model knows of its folder is out of date. */
  if (moves)
    return roll_back(self, error);
  g_signal_emit(self, signals[STATE_CHANGED], 0);
  return TRUE;
}

gboolean
hl_document_save(HlDocument *self, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_document_begin_save(self, path, error);

  return bytes != NULL &&
         hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) &&
         hl_document_end_save(self, path, bytes, error);
}

void
hl_document_close(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  g_clear_handle_id(&priv->draft_timer, g_source_remove);
  g_clear_pointer(&priv->draft, hl_draft_folder_delete);
  hl_file_watch_clear(priv->own_watch);
  hl_file_watch_clear(priv->companion_watch);
}

const char *
hl_document_get_title(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return priv->title;
}

void
hl_document_suggest_title(HlDocument *self, const char *title)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  if (priv->path != NULL || title == NULL || *title == '\0')
    return;
  g_free(priv->title);
  priv->title = g_strdup(title);
}

const char *
hl_document_get_path(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return priv->path;
}

gboolean
hl_path_is_bundled(const char *path)
{
  g_autoptr(GFile) bundled = g_file_new_build_filename(hl_catalog_get_data_dir(), "games", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return g_file_has_prefix(file, bundled);
}

gboolean
hl_document_can_save_in_place(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return priv->path != NULL && !hl_path_is_bundled(priv->path);
}

gboolean
hl_document_is_dirty(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return !same_bytes(priv->saved_state, hl_history_get_current(priv->history));
}

gboolean
hl_document_check_disk(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  if (priv->path == NULL)
    return FALSE;

  g_autoptr(GBytes) bytes = hl_file_read(priv->path, HL_MAX_DOCUMENT_BYTES, NULL);
  gboolean differs = !same_bytes(bytes, priv->disk_bytes);
  if (differs != priv->changed_on_disk) {
    priv->changed_on_disk = differs;
    g_signal_emit(self, signals[STATE_CHANGED], 0);
  }
  return differs;
}

gboolean
hl_document_changed_on_disk(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  return priv->changed_on_disk;
}

void
hl_document_ignore_disk(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);
  g_autoptr(GBytes) bytes = hl_file_read(priv->path, HL_MAX_DOCUMENT_BYTES, NULL);

  replace_bytes(&priv->disk_bytes, bytes);
  replace_bytes(&priv->saved_state, NULL);
  priv->changed_on_disk = FALSE;
  announce_change(self, FALSE);
}

static void
hl_document_finalize(GObject *object)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(HL_DOCUMENT(object));

  if (priv->draft_timer != 0)
    hl_document_write_draft(HL_DOCUMENT(object), NULL);
  hl_file_watch_free(priv->own_watch);
  hl_file_watch_free(priv->companion_watch);
  g_clear_pointer(&priv->draft, hl_draft_folder_free);
  g_clear_pointer(&priv->history, hl_history_free);
  g_clear_pointer(&priv->saved_state, g_bytes_unref);
  g_clear_pointer(&priv->disk_bytes, g_bytes_unref);
  g_free(priv->path);
  g_free(priv->title);
  G_OBJECT_CLASS(hl_document_parent_class)->finalize(object);
}

static guint
add_signal(const char *name, guint n_arguments)
{
  return g_signal_new(name, HL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      n_arguments, G_TYPE_STRING);
}

static void
hl_document_class_init(HlDocumentClass *class)
{
  G_OBJECT_CLASS(class)->finalize = hl_document_finalize;
  signals[RESTORED] = add_signal("restored", 0);
  signals[CHANGED] = add_signal("changed", 0);
  signals[STATE_CHANGED] = add_signal("state-changed", 0);
  signals[DRAFT_FAILED] = add_signal("draft-failed", 1);
}

static void
hl_document_init(HlDocument *self)
{
  HlDocumentPrivate *priv = hl_document_get_instance_private(self);

  priv->own_watch = hl_file_watch_new(on_file_touched, self);
  priv->companion_watch = hl_file_watch_new(on_companion_touched, self);
}
