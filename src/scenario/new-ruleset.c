#include "scenario/new-ruleset.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "base/xml.h"
#include "scenario/folder.h"
#include "scenario/listing.h"
#include "scenario/setup.h"

char *
hl_ruleset_find_template(void)
{
  g_autoptr(GPtrArray) listings = hl_scenario_list();

  for (guint i = 0; i < listings->len; i++) {
    const HlScenarioListing *listing = listings->pdata[i];

    if (listing->offer == HL_OFFER_SAMPLE)
      return g_strdup(listing->ruleset);
  }
  return NULL;
}

/* A ruleset's id is ASCII and starts with a letter. */
static char *
pick_id(const char *name)
{
  g_autofree char *ascii = g_str_to_ascii(name, "C");
  g_autofree char *words = hl_text_to_id(ascii);
  g_autofree char *stem = g_strconcat(g_ascii_isalpha(*words) ? "" : "game-", words, NULL);
  g_auto(GStrv) taken = hl_catalog_list(HL_DOCUMENT_RULESET);

  for (guint suffix = 1;; suffix++) {
    g_autofree char *id = suffix > 1 ? g_strdup_printf("%s-%u", stem, suffix) : g_strdup(stem);
    g_autofree char *folder = hl_catalog_build_user_path("games", id, NULL);

    if (!g_strv_contains((const char *const *)taken, id) &&
        !g_file_test(folder, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&id);
  }
}

/* Through the tree, so that the comments, which teach the language, survive. */
static gboolean
rename_root(HlBundle *files, const char *root, const char *id, const char *name, GError **error)
{
  g_autoptr(xmlDoc) document = hl_xml_parse(hl_bundle_read(files, root, NULL), root, error);
  xmlChar *text = NULL;
  int size = 0;

  if (document == NULL)
    return FALSE;
  xmlSetProp(xmlDocGetRootElement(document), BAD_CAST "id", BAD_CAST id);
  xmlSetProp(xmlDocGetRootElement(document), BAD_CAST "name", BAD_CAST name);
  xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, (gsize)size, xmlFree, text);
  hl_bundle_add(files, root, bytes);
  return TRUE;
}

static void
retarget(char **reference, const char *old_id, const char *id)
{
  gsize length = strlen(old_id);

  if (*reference != NULL && g_str_has_prefix(*reference, old_id) &&
      ((*reference)[length] == '\0' || (*reference)[length] == '/')) {
    g_autofree char *old = *reference;

    *reference = g_strconcat(id, old + length, NULL);
  }
}

/* NULL for a document that cannot be read, which is then copied as it is. */
static GBytes *
retarget_document(GBytes *bytes, const char *old_id, const HlLabel *game)
{
  g_autoptr(HlScenario) scenario = hl_scenario_parse(bytes, "", NULL);
  g_autoptr(HlOob) forces = hl_oob_parse(bytes, "", NULL);

  if (forces != NULL) {
    retarget(&forces->ruleset, old_id, game->id);
    return hl_oob_serialize(forces);
  }
  if (scenario == NULL)
    return NULL;
  g_autofree char *name = g_strdup_printf("%s (%s)", scenario->name, game->name);
  hl_string_replace(&scenario->name, name);
  scenario->offer = HL_OFFER_LISTED;
  retarget(&scenario->ruleset, old_id, game->id);
  retarget(&scenario->map, old_id, game->id);
  retarget(&scenario->forces, old_id, game->id);
  return hl_scenario_serialize(scenario);
}

static void
gather_documents(HlBundle *files, const char *subfolder, const char *old_id, const HlLabel *game)
{
  g_autofree char *folder = g_build_filename(hl_bundle_get_folder(files), subfolder, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  for (const char *file; dir != NULL && (file = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *name = g_build_filename(subfolder, file, NULL);
    GBytes *bytes = hl_bundle_read(files, name, NULL);
    g_autoptr(GBytes) changed = bytes != NULL ? retarget_document(bytes, old_id, game) : NULL;

    if (changed != NULL)
      hl_bundle_add(files, name, changed);
  }
}

char *
hl_ruleset_copy_as(const char *id_or_path, const char *name, GError **error)
{
  static const char *const subfolders[] = {"maps", "forces", "scenarios", "cases"};
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_RULESET, id_or_path, error);

  if (path == NULL)
    return NULL;
  g_autofree char *from = g_path_get_dirname(path);
  g_autofree char *root = g_path_get_basename(path);
  g_autofree char *id = pick_id(name);
  g_autoptr(HlBundle) files = hl_bundle_new_for_folder(from);
  g_autoptr(HlRuleset) original = hl_ruleset_load(files, root, NULL, 0, error);
  if (original == NULL || !rename_root(files, root, id, name, error))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(subfolders); i++)
    gather_documents(files, subfolders[i], original->label.id, &(HlLabel){id, name});
  g_autofree char *folder = hl_catalog_build_user_path("games", id, NULL);
  return hl_folder_write_bundle(folder, files, error) ? g_build_filename(folder, root, NULL) : NULL;
}
