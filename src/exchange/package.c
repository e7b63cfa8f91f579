#include "exchange/package.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "base/text.h"
#include "exchange/zip.h"
#include "rules/charts.h"
#include "scenario/folder.h"

#define TYPE_MEMBER "mimetype"
#define CHARTS_MEMBER "charts.xml"
#define MAP_FOLDER "maps/"
#define LONGEST_FOLDER_NAME 40

static void
add_owned(HlBundle *members, const char *name, GBytes *bytes)
{
  hl_bundle_add(members, name, bytes);
  g_bytes_unref(bytes);
}

static void
copy_members(HlBundle *into, HlBundle *from, const char *prefix)
{
  g_auto(GStrv) names = hl_bundle_list(from);

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_prefix(names[i], prefix))
      hl_bundle_add(into, names[i], hl_bundle_read(from, names[i], NULL));
}

/* The folder of the ruleset that came with the program under that id. Transfer full. */
static char *
find_bundled_ruleset(const char *id)
{
  g_autofree char *games = g_build_filename(hl_catalog_get_data_dir(), "games", NULL);
  g_autofree char *name = g_build_filename(id, "ruleset.xml", NULL);
  g_autofree char *root = hl_file_confine(games, name, NULL);

  return root != NULL && g_file_test(root, G_FILE_TEST_IS_REGULAR) ? g_path_get_dirname(root)
                                                                   : NULL;
}

/* The ruleset's id, if everybody has the very same files; else NULL. */
static const char *
find_shared_ruleset(const HlSetup *setup)
{
  g_autofree char *folder = find_bundled_ruleset(setup->ruleset->label.id);
  g_autoptr(HlBundle) bundled = folder != NULL ? hl_bundle_new_for_folder(folder) : NULL;
  g_auto(GStrv) names = hl_bundle_list(setup->packed);

  for (guint i = 0; bundled != NULL && names[i] != NULL; i++) {
    if (!g_str_has_prefix(names[i], HL_PACKED_RULESET_FOLDER))
      continue;
    GBytes *theirs = hl_bundle_read(bundled, names[i] + strlen(HL_PACKED_RULESET_FOLDER), NULL);
    if (theirs == NULL || !g_bytes_equal(theirs, hl_bundle_read(setup->packed, names[i], NULL)))
      return NULL;
  }
  return bundled != NULL ? setup->ruleset->label.id : NULL;
}

/* With references that lead to the other members, wherever the package is unpacked. */
static gboolean
add_documents(HlBundle *members, const HlSetup *setup, const char *ruleset, GError **error)
{
  g_autoptr(GBytes) bytes = hl_scenario_serialize(setup->scenario);
  g_autoptr(HlScenario) scenario = hl_scenario_parse(bytes, setup->scenario->name, error);

  if (scenario == NULL)
    return FALSE;
  scenario->offer = HL_OFFER_LISTED;
  hl_string_replace(&scenario->ruleset, ruleset);
  hl_string_replace(&scenario->map, setup->map != NULL ? "../" HL_PACKED_MAP : NULL);
  hl_string_replace(&scenario->forces, setup->forces != NULL ? "../" HL_PACKED_FORCES : NULL);
  add_owned(members, HL_PACKED_SCENARIO, hl_scenario_serialize(scenario));
  if (setup->forces != NULL) {
    g_autoptr(HlOob) forces = hl_oob_copy(setup->forces);

    hl_string_replace(&forces->ruleset, ruleset);
    add_owned(members, HL_PACKED_FORCES, hl_oob_serialize(forces));
  }
  copy_members(members, setup->packed, HL_PACKED_MAP);
  return TRUE;
}

/* Transfer full; NULL if the map has no scan. */
static char *
name_scan_member(const HlMap *map)
{
  const HlScan *scan = map != NULL ? hl_map_get_scan(map) : NULL;

  return scan != NULL && scan->image != NULL ? g_strconcat(MAP_FOLDER, scan->image, NULL) : NULL;
}

static gboolean
add_scan(HlBundle *members, const HlSetup *setup, GError **error)
{
  g_autofree char *member = name_scan_member(setup->map);

  if (member == NULL)
    return TRUE;
  g_autofree char *folder = g_path_get_dirname(setup->paths[HL_DOCUMENT_MAP]);
  g_autofree char *path = hl_file_confine(folder, hl_map_get_scan(setup->map)->image, error);
  GBytes *image = path != NULL ? hl_file_read(path, HL_MAX_UNPACKED_BYTES / 2, error) : NULL;
  if (image != NULL)
    add_owned(members, member, image);
  return image != NULL;
}

static gboolean
add_charts(HlBundle *members, const HlSetup *setup, GError **error)
{
  g_autoptr(HlCharts) charts = hl_charts_open_owners(setup->ruleset, error);

  if (charts != NULL)
    add_owned(members, CHARTS_MEMBER, hl_charts_save(charts));
  return charts != NULL;
}

gboolean
hl_package_write(const HlSetup *setup, HlPackExtras extras, const char *path, GError **error)
{
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory(path);
  const char *shared = find_shared_ruleset(setup);

  add_owned(members, TYPE_MEMBER,
            g_bytes_new_static(HL_PACKAGE_MIME_TYPE, strlen(HL_PACKAGE_MIME_TYPE)));
  if (shared == NULL)
    copy_members(members, setup->packed, HL_PACKED_RULESET_FOLDER);
  if (!add_documents(members, setup, shared != NULL ? shared : "../" HL_PACKED_RULESET, error) ||
      ((extras & HL_PACK_SCAN) && !add_scan(members, setup, error)) ||
      ((extras & HL_PACK_CHARTS) && !add_charts(members, setup, error)))
    return FALSE;
  g_autoptr(GBytes) archive = hl_zip_pack(members, TYPE_MEMBER, error);
  return archive != NULL &&
         hl_file_write(path, g_bytes_get_data(archive, NULL), g_bytes_get_size(archive), error);
}

/* Any zip will do, so that one of another kind is refused as a package and not as XML. */
static gboolean
looks_like_package(const char *path)
{
  g_autoptr(GBytes) bytes = hl_file_map(path, HL_MAX_MODULE_BYTES, NULL);

  return bytes != NULL && (g_str_has_suffix(path, HL_PACKAGE_SUFFIX) || hl_zip_sniff(bytes));
}

static HlBundle *
unpack(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_map(path, HL_MAX_UNPACKED_BYTES, error);
  g_autoptr(HlZip) zip = bytes != NULL ? hl_zip_open(bytes, path, error) : NULL;

  if (zip == NULL)
    return NULL;
  for (const char *const *name = hl_zip_list(zip); *name != NULL; name++)
    if (!hl_folder_is_plain_name(*name)) {
      hl_fail(error, HL_ERROR_BAD_FILE, _("%s: “%s” would lie outside its folder"), path, *name);
      return NULL;
    }
  if (!hl_zip_contains(zip, HL_PACKED_SCENARIO)) {
    hl_fail(error, HL_ERROR_BAD_FILE, _("%s is not a scenario package: it has no %s"), path,
            HL_PACKED_SCENARIO);
    return NULL;
  }
  return hl_zip_unpack(zip, error);
}

/* Adds the files of the installed ruleset that the scenario names. */
static gboolean
borrow_ruleset(HlBundle *packed, const char *path, GError **error)
{
  g_autofree char *file = hl_bundle_describe(packed, HL_PACKED_SCENARIO);
  g_autoptr(HlScenario) scenario =
      hl_scenario_parse(hl_bundle_read(packed, HL_PACKED_SCENARIO, NULL), file, error);

  if (scenario == NULL)
    return FALSE;
  g_autofree char *folder = find_bundled_ruleset(scenario->ruleset);
  if (folder == NULL)
    return hl_fail(error, HL_ERROR_BAD_FILE,
                   _("%s needs the ruleset “%s”, which neither it nor this program has"), path,
                   scenario->ruleset);
  g_autoptr(HlBundle) files = hl_bundle_new_for_folder(folder);
  g_autoptr(HlRuleset) ruleset = hl_ruleset_load(files, "ruleset.xml", NULL, 0, error);
  g_auto(GStrv) names = hl_bundle_list(files);
  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *name = g_strconcat(HL_PACKED_RULESET_FOLDER, names[i], NULL);

    hl_bundle_add(packed, name, hl_bundle_read(files, names[i], NULL));
  }
  return ruleset != NULL;
}

/* NULL without an error if there are none. */
static GPtrArray *
list_chart_entries(const HlPackage *self, GError **error)
{
  GBytes *bytes = hl_bundle_read(self->members, CHARTS_MEMBER, NULL);
  g_autofree char *file = hl_bundle_describe(self->members, CHARTS_MEMBER);
  g_autoptr(HlCharts) charts = hl_charts_new(self->setup->ruleset);

  return bytes != NULL && hl_charts_load(charts, bytes, file, error)
             ? hl_charts_list_entries(charts)
             : NULL;
}

HlPackage *
hl_package_open(const char *path, GError **error)
{
  g_autoptr(HlBundle) all = unpack(path, error);
  g_autoptr(HlBundle) packed = hl_bundle_new_in_memory(path);
  g_autoptr(HlPackage) self = g_new0(HlPackage, 1);
  g_autoptr(GError) cause = NULL;

  if (all == NULL)
    return NULL;
  copy_members(packed, all, HL_PACKED_RULESET_FOLDER);
  copy_members(packed, all, HL_PACKED_SCENARIO);
  copy_members(packed, all, HL_PACKED_FORCES);
  copy_members(packed, all, HL_PACKED_MAP);
  self->members = hl_bundle_new_in_memory(path);
  copy_members(self->members, packed, "");
  copy_members(self->members, all, CHARTS_MEMBER);
  self->has_ruleset = hl_bundle_read(all, HL_PACKED_RULESET, NULL) != NULL;
  if ((!self->has_ruleset && !borrow_ruleset(packed, path, error)) ||
      (self->setup = hl_setup_load_packed(packed, NULL, 0, error)) == NULL)
    return NULL;

  g_autofree char *scan = name_scan_member(self->setup->map);
  self->has_scan = scan != NULL && hl_bundle_read(all, scan, NULL) != NULL;
  if (self->has_scan)
    hl_bundle_add(self->members, scan, hl_bundle_read(all, scan, NULL));
  g_autoptr(GPtrArray) entries = list_chart_entries(self, &cause);
  self->chart_entries = entries != NULL ? entries->len : 0;
  if (cause != NULL) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }
  return g_steal_pointer(&self);
}

void
hl_package_free(HlPackage *self)
{
  g_clear_pointer(&self->setup, hl_setup_free);
  g_clear_pointer(&self->members, hl_bundle_unref);
  g_free(self);
}

static gboolean
is_unpacked_in(const HlPackage *self, const char *folder)
{
  g_auto(GStrv) names = hl_bundle_list(self->members);

  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *path = g_build_filename(folder, names[i], NULL);
    g_autoptr(GBytes) there = hl_file_read(path, HL_MAX_UNPACKED_BYTES, NULL);

    if (there == NULL || !g_bytes_equal(there, hl_bundle_read(self->members, names[i], NULL)))
      return FALSE;
  }
  return TRUE;
}

/* Never a bundled game's name, whose documents it might hide. */
static char *
find_or_write_folder(const HlPackage *self, GError **error)
{
  g_autofree char *id = hl_text_to_id(self->setup->scenario->name);
  g_autofree char *stem = g_utf8_substring(id, 0, MIN(g_utf8_strlen(id, -1), LONGEST_FOLDER_NAME));

  for (guint suffix = 1;; suffix++) {
    g_autofree char *name = suffix > 1 ? g_strdup_printf("%s-%u", stem, suffix) : g_strdup(stem);
    g_autofree char *folder = hl_catalog_build_user_path("games", name, NULL);
    g_autofree char *bundled = find_bundled_ruleset(name);

    if (bundled == NULL && !g_file_test(folder, G_FILE_TEST_EXISTS))
      return hl_folder_write_bundle(folder, self->members, error) ? g_steal_pointer(&folder) : NULL;
    if (is_unpacked_in(self, folder))
      return g_steal_pointer(&folder);
  }
}

static gboolean
is_empty(const HlCharts *charts, const HlChart *chart, const char *address)
{
  for (guint key = 0; *address == '@' && key < chart->keys->len; key++)
    if (g_str_equal(((const HlLabel *)chart->keys->pdata[key])->id, address + 1)) {
      g_auto(GStrv) headings = hl_charts_get_headings(charts, chart, key);

      return headings[0] == NULL;
    }
  g_autofree char *cell = hl_charts_get(charts, chart, address, NULL);
  return cell == NULL;
}

static gboolean
fill_empty_cells(const HlPackage *self, GError **error)
{
  g_autoptr(GPtrArray) entries = list_chart_entries(self, NULL);
  g_autoptr(HlCharts) own = hl_charts_open_owners(self->setup->ruleset, error);

  for (guint i = 0; own != NULL && i < entries->len; i++) {
    const HlChartEntry *entry = entries->pdata[i];
    const HlChart *chart = hl_declaration_find(self->setup->ruleset->charts, entry->chart);

    /* A cell that clashes with the user's own is refused, and theirs stands. */
    if (chart != NULL && is_empty(own, chart, entry->address))
      hl_charts_set(own, chart, entry->address, entry->value, NULL);
  }
  return own != NULL && hl_charts_save_owners(own, error);
}

char *
hl_package_install(const HlPackage *self, gboolean take_charts, GError **error)
{
  g_autofree char *folder = find_or_write_folder(self, error);

  if (folder == NULL || (take_charts && self->chart_entries > 0 && !fill_empty_cells(self, error)))
    return NULL;
  return g_build_filename(folder, HL_PACKED_SCENARIO, NULL);
}

HlSetup *
hl_setup_load_any(const char *id_or_path, GError **error)
{
  if (!looks_like_package(id_or_path))
    return hl_setup_load(id_or_path, error);

  g_autoptr(HlPackage) package = hl_package_open(id_or_path, error);
  return package != NULL ? g_steal_pointer(&package->setup) : NULL;
}
