#include "app/editing/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"

#define GROUP "Draft"
#define INFO_FILE ".draft.ini"
#define CONTENTS_FILE ".draft.xml"

struct HlDraftFolder {
  char *id;
  char *folder;
  int lock;
};

static const char *const kind_names[] = {
    [HL_DOCUMENT_RULESET] = "ruleset",
    [HL_DOCUMENT_MAP] = "map",
    [HL_DOCUMENT_FORCES] = "forces",
    [HL_DOCUMENT_SCENARIO] = "scenario",
};

void
hl_draft_info_free(HlDraftInfo *self)
{
  g_free(self->id);
  g_free(self->title);
  g_free(self->path);
  g_clear_pointer(&self->modified, g_date_time_unref);
  g_free(self);
}

HlDraftFolder *
hl_draft_folder_claim(const char *id, GError **error)
{
  g_autoptr(HlDraftFolder) self = g_new0(HlDraftFolder, 1);

  self->id = g_strdup(id);
  self->folder = hl_catalog_build_user_path("drafts", id, NULL);
  self->lock = -1;
  if (g_uuid_string_is_valid(id))
    self->lock = g_open(self->folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
  if (self->lock < 0) {
    hl_fail(error, HL_ERROR_STORAGE, _("This unsaved work is no longer there"));
    return NULL;
  }
  if (flock(self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    hl_fail(error, HL_ERROR_STORAGE, _("This work is open in another window"));
    return NULL;
  }
  return g_steal_pointer(&self);
}

HlDraftFolder *
hl_draft_folder_new(GError **error)
{
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *folder = hl_catalog_build_user_path("drafts", id, NULL);

  if (g_mkdir_with_parents(folder, 0700) != 0) {
    hl_fail(error, HL_ERROR_STORAGE, "%s: %s", folder, g_strerror(errno));
    return NULL;
  }
  return hl_draft_folder_claim(id, error);
}

void
hl_draft_folder_free(HlDraftFolder *self)
{
  if (self->lock >= 0)
    close(self->lock);
  g_free(self->id);
  g_free(self->folder);
  g_free(self);
}

static void
remove_tree(const char *path)
{
  g_autoptr(GDir) dir =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  g_remove(path);
}

void
hl_draft_folder_delete(HlDraftFolder *self)
{
  remove_tree(self->folder);
  hl_draft_folder_free(self);
}

gboolean
hl_draft_discard(const char *id, GError **error)
{
  HlDraftFolder *draft = hl_draft_folder_claim(id, error);

  if (draft == NULL)
    return FALSE;
  hl_draft_folder_delete(draft);
  return TRUE;
}

const char *
hl_draft_folder_get_path(const HlDraftFolder *self)
{
  return self->folder;
}

/* The description goes last: a draft that has one also has contents. */
gboolean
hl_draft_folder_write(HlDraftFolder *self, HlDocumentKind kind, const char *title, const char *path,
                      GBytes *contents, GError **error)
{
  g_autofree char *contents_path = g_build_filename(self->folder, CONTENTS_FILE, NULL);
  g_autofree char *info_path = g_build_filename(self->folder, INFO_FILE, NULL);
  g_autofree char *uri = path != NULL ? g_filename_to_uri(path, NULL, NULL) : NULL;
  g_autoptr(GKeyFile) info = g_key_file_new();
  gsize length = 0;

  g_key_file_set_string(info, GROUP, "kind", kind_names[kind]);
  g_key_file_set_string(info, GROUP, "title", title);
  g_key_file_set_int64(info, GROUP, "modified", g_get_real_time() / G_USEC_PER_SEC);
  if (uri != NULL)
    g_key_file_set_string(info, GROUP, "file", uri);

  g_autofree char *text = g_key_file_to_data(info, &length, NULL);
  return hl_file_write(contents_path, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                       error) &&
         hl_file_write(info_path, text, length, error);
}

void
hl_draft_folder_clear(HlDraftFolder *self)
{
  g_autofree char *info_path = g_build_filename(self->folder, INFO_FILE, NULL);

  g_remove(info_path);
}

static gboolean
parse_kind(const char *name, HlDocumentKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS(kind_names); i++) {
    if (g_strcmp0(name, kind_names[i]) == 0) {
      *kind = i;
      return TRUE;
    }
  }
  return FALSE;
}

HlDraftInfo *
hl_draft_folder_read_info(const HlDraftFolder *self, GError **error)
{
  g_autofree char *path = g_build_filename(self->folder, INFO_FILE, NULL);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autoptr(HlDraftInfo) info = g_new0(HlDraftInfo, 1);

  if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, error))
    return NULL;

  g_autofree char *kind = g_key_file_get_string(file, GROUP, "kind", NULL);
  g_autofree char *uri = g_key_file_get_string(file, GROUP, "file", NULL);
  info->id = g_strdup(self->id);
  info->title = g_key_file_get_string(file, GROUP, "title", NULL);
  info->path = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  info->modified =
      g_date_time_new_from_unix_local(g_key_file_get_int64(file, GROUP, "modified", NULL));
  if (!parse_kind(kind, &info->kind) || info->title == NULL || info->modified == NULL) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s: this record of unsaved work is damaged"), path);
    return NULL;
  }
  return g_steal_pointer(&info);
}

GBytes *
hl_draft_folder_read_contents(const HlDraftFolder *self, GError **error)
{
  g_autofree char *path = g_build_filename(self->folder, CONTENTS_FILE, NULL);

  return hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);
}

static int
compare_newest_first(gconstpointer a, gconstpointer b)
{
  const HlDraftInfo *const *first = a;
  const HlDraftInfo *const *second = b;

  return g_date_time_compare((*second)->modified, (*first)->modified);
}

GPtrArray *
hl_draft_list_abandoned(void)
{
  g_autofree char *folder = hl_catalog_build_user_path("drafts", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)hl_draft_info_free);

  for (const char *id; dir != NULL && (id = g_dir_read_name(dir)) != NULL;) {
    g_autoptr(HlDraftFolder) draft = hl_draft_folder_claim(id, NULL);
    HlDraftInfo *info = draft != NULL ? hl_draft_folder_read_info(draft, NULL) : NULL;

    if (info != NULL)
      g_ptr_array_add(found, info);
  }
  g_ptr_array_sort(found, compare_newest_first);
  return found;
}
