#include "base/catalog.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"
#include "base/text.h"
#include "base/xml.h"
#include "config.h"

#define RULESET_FILE "ruleset.xml"

static const char *const kind_folders[] = {
    [HL_DOCUMENT_MAP] = "maps",
    [HL_DOCUMENT_FORCES] = "forces",
    [HL_DOCUMENT_SCENARIO] = "scenarios",
};

/* Test programs lie up to two folders below the top of the build folder. */
static char *
find_uninstalled(const char *program_folder, const char *key)
{
  static const char *const tops[] = {".", "..", "../.."};

  for (gsize i = 0; i < G_N_ELEMENTS(tops); i++) {
    g_autofree char *marker = g_build_filename(program_folder, tops[i], "uninstalled.ini", NULL);
    g_autoptr(GKeyFile) settings = g_key_file_new();

    if (g_key_file_load_from_file(settings, marker, G_KEY_FILE_NONE, NULL))
      return g_key_file_get_value(settings, "Uninstalled", key, NULL);
  }
  return NULL;
}

/* `relative` is where it lies from the program, if the whole installation has been moved. */
static char *
find_folder(const char *key, const char *relative, const char *installed)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

  if (program != NULL) {
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *beside = g_canonicalize_filename(relative, folder);
    char *uninstalled = find_uninstalled(folder, key);

    if (uninstalled != NULL)
      return uninstalled;
    if (g_file_test(beside, G_FILE_TEST_IS_DIR))
      return g_steal_pointer(&beside);
  }
  return g_strdup(installed);
}

const char *
hl_catalog_get_data_dir(void)
{
  static char *folder;

  if (g_once_init_enter(&folder))
    g_once_init_leave(&folder, find_folder("data", "../share/hexledger", HL_PKGDATADIR));
  return folder;
}

char *
hl_catalog_find_program(const char *name)
{
  g_autofree char *folder = find_folder("programs", "../libexec", HL_LIBEXECDIR);

  return g_build_filename(folder, name, NULL);
}

void
hl_catalog_bind_translations(void)
{
  g_autofree char *folder = find_folder("locale", "../share/locale", HL_LOCALEDIR);

  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

char *
hl_catalog_build_user_path(const char *first, ...)
{
  va_list parts;
  va_start(parts, first);
  g_autofree char *relative = g_build_filename_valist(first, &parts);
  va_end(parts);

  return g_build_filename(g_get_user_data_dir(), "hexledger", relative, NULL);
}

static GStrv
games_folders(void)
{
  GStrv folders = g_new0(char *, 3);

  folders[0] = hl_catalog_build_user_path("games", NULL);
  folders[1] = g_build_filename(hl_catalog_get_data_dir(), "games", NULL);
  return folders;
}

static void
collect_from_game(GHashTable *paths, HlDocumentKind kind, const char *games, const char *game)
{
  if (kind == HL_DOCUMENT_RULESET) {
    g_autofree char *path = g_build_filename(games, game, RULESET_FILE, NULL);

    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      g_hash_table_replace(paths, g_strdup(game), g_steal_pointer(&path));
    return;
  }

  g_autofree char *folder = g_build_filename(games, game, kind_folders[kind], NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
    if (g_str_has_suffix(name, ".xml"))
      g_hash_table_replace(
          paths, g_strdup_printf("%s/%.*s", game, (int)(strlen(name) - strlen(".xml")), name),
          g_build_filename(folder, name, NULL));
}

/* id -> path */
static GHashTable *
collect(HlDocumentKind kind)
{
  GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_auto(GStrv) folders = games_folders();

  for (guint i = g_strv_length(folders); i-- > 0;) {
    g_autoptr(GDir) dir = g_dir_open(folders[i], 0, NULL);

    for (const char *game; dir != NULL && (game = g_dir_read_name(dir)) != NULL;)
      collect_from_game(paths, kind, folders[i], game);
  }
  return paths;
}

GStrv
hl_catalog_list(HlDocumentKind kind)
{
  g_autoptr(GHashTable) paths = collect(kind);
  g_autofree gpointer *keys = g_hash_table_get_keys_as_array(paths, NULL);
  GStrv ids = g_strdupv((GStrv)keys);

  hl_text_sort(ids);
  return ids;
}

static void
report_unknown(HlDocumentKind kind, const char *id, GError **error)
{
  const char *const messages[] = {
      [HL_DOCUMENT_RULESET] = _("there is no ruleset or file called “%s”%s"),
      [HL_DOCUMENT_MAP] = _("there is no map or file called “%s”%s"),
      [HL_DOCUMENT_FORCES] = _("there is no order of battle or file called “%s”%s"),
      [HL_DOCUMENT_SCENARIO] = _("there is no scenario or file called “%s”%s"),
  };
  g_auto(GStrv) ids = hl_catalog_list(kind);
  HlNearest nearest = HL_NEAREST_INIT(id);
  gboolean meant_file = g_path_is_absolute(id) || strchr(id, '.') != NULL;

  for (guint i = 0; ids[i] != NULL; i++)
    hl_nearest_offer(&nearest, ids[i]);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_fail(error, meant_file ? HL_ERROR_STORAGE : HL_ERROR_BAD_INPUT, messages[kind], id, hint);
}

char *
hl_catalog_find(HlDocumentKind kind, const char *id_or_path, GError **error)
{
  if (g_file_test(id_or_path, G_FILE_TEST_IS_REGULAR))
    return g_strdup(id_or_path);
  if (kind == HL_DOCUMENT_RULESET) {
    g_autofree char *inside = g_build_filename(id_or_path, RULESET_FILE, NULL);

    if (g_file_test(inside, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer(&inside);
  }

  g_autoptr(GHashTable) paths = collect(kind);
  const char *path = g_hash_table_lookup(paths, id_or_path);
  if (path == NULL)
    report_unknown(kind, id_or_path, error);
  return g_strdup(path);
}

char *
hl_catalog_read_name(HlDocumentKind kind, const char *id)
{
  g_autofree char *path = hl_catalog_find(kind, id, NULL);
  g_autoptr(GBytes) bytes = path != NULL ? hl_file_read(path, HL_MAX_DOCUMENT_BYTES, NULL) : NULL;
  g_autoptr(xmlDoc) document = bytes != NULL ? hl_xml_parse(bytes, path, NULL) : NULL;
  const char *name = document != NULL ? hl_xml_attr(xmlDocGetRootElement(document), "name") : NULL;
  g_autofree char *game = g_strndup(id, strcspn(id, "/"));

  return g_strdup(name != NULL ? g_dpgettext2(GETTEXT_PACKAGE, game, name) : id);
}
