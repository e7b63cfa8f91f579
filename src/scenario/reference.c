#include "scenario/reference.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "base/text.h"
#include "map/map-file.h"
#include "rules/ruleset.h"
#include "scenario/folder.h"

static const char *const kind_folders[] = {
    [HL_DOCUMENT_MAP] = "maps",
    [HL_DOCUMENT_FORCES] = "forces",
    [HL_DOCUMENT_SCENARIO] = "scenarios",
};

static char *
folder_of(const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);

  return g_path_get_dirname(absolute);
}

/* The folder that the paths in `document` may not leave. */
static char *
game_folder_of(const char *document)
{
  g_autofree char *folder = folder_of(document);
  g_autofree char *name = g_path_get_basename(folder);

  if (g_str_equal(name, kind_folders[HL_DOCUMENT_SCENARIO]) ||
      g_str_equal(name, kind_folders[HL_DOCUMENT_FORCES]))
    return g_path_get_dirname(folder);
  return g_steal_pointer(&folder);
}

static char *
relative_path(const char *folder, const char *path)
{
  g_autoptr(GFile) parent = g_file_new_for_path(folder);
  g_autoptr(GFile) child = g_file_new_for_path(path);

  return g_file_get_relative_path(parent, child);
}

static char *
resolve_path(const char *reference, const char *document, GError **error)
{
  g_autofree char *folder = folder_of(document);
  g_autofree char *game = game_folder_of(document);
  g_autofree char *path = g_canonicalize_filename(reference, folder);
  g_autofree char *inside = relative_path(game, path);

  if (inside == NULL || g_path_is_absolute(reference)) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("“%s” is not a relative path inside the folder %s"),
            reference, game);
    return NULL;
  }
  return hl_file_confine(game, inside, error);
}

/* The file for an id in the document's own game folder, so that a game works wherever it lies. */
static char *
find_sibling(HlDocumentKind kind, const char *id, const char *document)
{
  g_autofree char *game = game_folder_of(document);
  g_autofree char *game_name = g_path_get_basename(game);
  g_auto(GStrv) parts = g_strsplit(id, "/", 2);

  if (g_strcmp0(parts[0], game_name) != 0 || (parts[1] == NULL) != (kind == HL_DOCUMENT_RULESET))
    return NULL;
  g_autofree char *name = kind == HL_DOCUMENT_RULESET
                              ? g_strdup("ruleset.xml")
                              : g_strdup_printf("%s/%s.xml", kind_folders[kind], parts[1]);
  g_autofree char *path = hl_file_confine(game, name, NULL);
  return path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

char *
hl_reference_resolve(HlDocumentKind kind, const char *reference, const char *document,
                     GError **error)
{
  if (g_str_has_suffix(reference, ".xml"))
    return resolve_path(reference, document, error);

  char *sibling = find_sibling(kind, reference, document);
  if (sibling != NULL)
    return sibling;

  /* The catalog also takes paths, which a document may not give it. */
  g_auto(GStrv) ids = hl_catalog_list(kind);
  if (g_strv_contains((const char *const *)ids, reference))
    return hl_catalog_find(kind, reference, error);

  HlNearest nearest = HL_NEAREST_INIT(reference);
  for (guint i = 0; ids[i] != NULL; i++)
    hl_nearest_offer(&nearest, ids[i]);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_fail(error, HL_ERROR_BAD_FILE, _("“%s” is neither a known id nor a path ending in .xml%s"),
          reference, hint);
  return NULL;
}

static char *
find_id(HlDocumentKind kind, const char *target)
{
  g_auto(GStrv) ids = hl_catalog_list(kind);
  g_autofree char *wanted = g_canonicalize_filename(target, NULL);

  for (guint i = 0; ids[i] != NULL; i++) {
    g_autofree char *found = hl_catalog_find(kind, ids[i], NULL);
    g_autofree char *path = found != NULL ? g_canonicalize_filename(found, NULL) : NULL;

    if (g_strcmp0(path, wanted) == 0)
      return g_strdup(ids[i]);
  }
  return NULL;
}

/* NULL if `target` is neither in the catalog nor in the game folder. */
static char *
make_reference(HlDocumentKind kind, const char *target, const char *document)
{
  char *id = find_id(kind, target);

  if (id != NULL || !g_str_has_suffix(target, ".xml"))
    return id;

  g_autofree char *folder = folder_of(document);
  char *beside = relative_path(folder, target);
  if (beside != NULL)
    return beside;

  g_autofree char *game = game_folder_of(document);
  g_autofree char *inside = relative_path(game, target);
  return inside != NULL ? g_build_filename("..", inside, NULL) : NULL;
}

/* Reads into `source` every file that the document needs. */
static gboolean
gather(HlDocumentKind kind, HlBundle *source, const char *name, GError **error)
{
  if (kind == HL_DOCUMENT_RULESET) {
    g_autoptr(HlRuleset) ruleset = hl_ruleset_load(source, name, NULL, 0, error);

    return ruleset != NULL;
  }
  if (kind != HL_DOCUMENT_MAP)
    return hl_bundle_read(source, name, error) != NULL;

  g_autoptr(HlMap) map = hl_map_load_bundle(source, name, error);
  const HlScan *scan = map != NULL ? hl_map_get_scan(map) : NULL;
  if (scan != NULL && scan->image != NULL)
    hl_bundle_read(source, scan->image, NULL); /* a map works without its scan */
  return map != NULL;
}

char *
hl_reference_adopt(HlDocumentKind kind, const char *target, const char *document, GError **error)
{
  char *reference = make_reference(kind, target, document);

  if (reference != NULL)
    return reference;

  g_autofree char *from = folder_of(target);
  g_autofree char *name = g_path_get_basename(target);
  g_autoptr(HlBundle) source = hl_bundle_new_for_folder(from);
  if (!gather(kind, source, name, error))
    return NULL;

  g_autofree char *folder = folder_of(document);
  g_autofree char *stem = g_strndup(name, strcspn(name, "."));
  g_autofree char *copy = hl_folder_pick_unused(folder, stem);
  g_autofree char *copied = g_build_filename(copy, name, NULL);
  return hl_folder_write_bundle(copy, source, error) ? relative_path(folder, copied) : NULL;
}

HlRuleset *
hl_oob_load_ruleset(const HlOob *forces, const char *document, GError **error)
{
  g_autoptr(GError) cause = NULL;
  g_autofree char *path =
      forces->ruleset != NULL
          ? hl_reference_resolve(HL_DOCUMENT_RULESET, forces->ruleset, document, &cause)
          : NULL;

  if (cause != NULL)
    hl_fail_at(error, forces->source, "%s", cause->message);
  return path != NULL ? hl_ruleset_open(path, error) : NULL;
}

char *
hl_reference_choose(HlDocumentKind kind, const char *choice, const char *document, GError **error)
{
  if (!g_path_is_absolute(choice))
    return g_strdup(choice);
  if (document != NULL)
    return hl_reference_adopt(kind, choice, document, error);

  char *id = find_id(kind, choice);
  return id != NULL ? id : g_strdup(choice);
}
