#include "app/common/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "config.h"

#define RECENT_KEY "recent-files"
#define MOST_RECENT_FILES 12
#define SEATED_KEY "seated-games"
#define MOST_SEATED_GAMES 50

static GSettings *settings;

static GSettingsSchema *
look_up_schema(GSettingsSchemaSource *source)
{
  return source != NULL ? g_settings_schema_source_lookup(source, HL_APP_ID, TRUE) : NULL;
}

/* Beside the program first, so that it runs from the build folder and from any prefix. */
static GSettingsSchema *
find_schema(void)
{
  static const char *const places[] = {"data", "../data", "../../data",
                                       "../share/glib-2.0/schemas"};
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : ".");

  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autofree char *place = g_build_filename(folder, places[i], NULL);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(place, NULL, FALSE, NULL);
    GSettingsSchema *schema = look_up_schema(source);

    if (schema != NULL)
      return schema;
  }
  return look_up_schema(g_settings_schema_source_get_default());
}

/* A key file, because the default backend forgets everything where dconf is not running. */
void
hl_settings_open(void)
{
  g_autoptr(GSettingsSchema) schema = find_schema();
  g_autofree char *path =
      g_build_filename(g_get_user_config_dir(), "hexledger", "settings.ini", NULL);
  g_autoptr(GSettingsBackend) backend =
      g_keyfile_settings_backend_new(path, HL_RESOURCES "/", "Hexledger");

  if (schema == NULL)
    g_error("The settings schema %s is not installed", HL_APP_ID);
  g_clear_object(&settings);
  settings = g_settings_new_full(schema, backend, NULL);
}

GSettings *
hl_settings(void)
{
  return settings;
}

static void
rewrite_list(const char *key, const char *item, gboolean item_first, guint most)
{
  g_auto(GStrv) old = g_settings_get_strv(settings, key);
  g_autoptr(GPtrArray) kept = g_ptr_array_new();

  if (item_first)
    g_ptr_array_add(kept, (gpointer)item);
  for (guint i = 0; old[i] != NULL && kept->len < most; i++)
    if (!g_str_equal(old[i], item))
      g_ptr_array_add(kept, old[i]);
  g_ptr_array_add(kept, NULL);
  g_settings_set_strv(settings, key, (const char *const *)kept->pdata);
}

void
hl_settings_push(const char *key, const char *item, guint most)
{
  rewrite_list(key, item, TRUE, most);
}

void
hl_settings_drop(const char *key, const char *item)
{
  rewrite_list(key, item, FALSE, G_MAXUINT);
}

/* Files are stored as URIs, since a path need not be UTF-8. NULL for NULL. */
static char *
make_uri(const char *path)
{
  g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;

  return absolute != NULL ? g_filename_to_uri(absolute, NULL, NULL) : NULL;
}

static void
rewrite_files(const char *key, const char *path, gboolean listed, guint most)
{
  g_autofree char *uri = make_uri(path);

  if (uri != NULL)
    rewrite_list(key, uri, listed, most);
}

void
hl_recent_files_add(const char *path)
{
  rewrite_files(RECENT_KEY, path, TRUE, MOST_RECENT_FILES);
}

void
hl_recent_files_remove(const char *path)
{
  rewrite_files(RECENT_KEY, path, FALSE, MOST_RECENT_FILES);
}

GStrv
hl_recent_files_list(void)
{
  g_auto(GStrv) uris = g_settings_get_strv(settings, RECENT_KEY);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (guint i = 0; uris[i] != NULL; i++) {
    g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);

    if (path != NULL)
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

void
hl_set_opens_curtained(const char *path, gboolean curtained)
{
  rewrite_files(SEATED_KEY, path, curtained, MOST_SEATED_GAMES);
}

gboolean
hl_opens_curtained(const char *path)
{
  g_auto(GStrv) seated = g_settings_get_strv(settings, SEATED_KEY);
  g_autofree char *uri = make_uri(path);

  return uri != NULL && g_strv_contains((const char *const *)seated, uri);
}
