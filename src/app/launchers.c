#include "app/launchers.h"

#include <glib/gi18n.h>

#include "app/desk/desk-window.h"
#include "app/forces-editor/forces-document.h"
#include "app/forces-editor/forces-editor.h"
#include "app/map-editor/map-editor.h"
#include "app/map-editor/start-window.h"
#include "app/play/game-window.h"
#include "app/ruleset-editor/ruleset-window.h"
#include "app/scenario-editor/package-window.h"
#include "app/scenario-editor/scenario-document.h"
#include "app/scenario-editor/scenario-editor.h"
#include "base/bounds.h"
#include "base/file.h"
#include "base/xml.h"
#include "exchange/package.h"

static gpointer
load_shelf(const char *path, GError **error)
{
  return hl_shelf_new();
}

static GtkWindow *
show_desk(GtkApplication *application, const char *path, gpointer shelf)
{
  return hl_desk_window_new(application, shelf);
}

static gpointer
load_game(const char *path, GError **error)
{
  return hl_game_open(path, error);
}

static GtkWindow *
show_game(GtkApplication *application, const char *path, gpointer loaded)
{
  g_autoptr(HlGame) game = loaded;

  return hl_game_window_new(application, game);
}

static gpointer
load_package(const char *path, GError **error)
{
  return hl_package_open(path, error);
}

static GtkWindow *
show_package(GtkApplication *application, const char *path, gpointer package)
{
  return hl_package_window_new(application, path, package);
}

static gpointer
load_map(const char *path, GError **error)
{
  return hl_document_open(HL_TYPE_MAP_DOCUMENT, path, error);
}

static gpointer
load_forces(const char *path, GError **error)
{
  return hl_document_open(HL_TYPE_FORCES_DOCUMENT, path, error);
}

static gpointer
load_scenario(const char *path, GError **error)
{
  return hl_document_open(HL_TYPE_SCENARIO_DOCUMENT, path, error);
}

static GtkWindow *
show_document(GtkApplication *application, const char *path, gpointer loaded)
{
  g_autoptr(HlDocument) document = loaded;
  GType editor = HL_IS_MAP_DOCUMENT(document)      ? HL_TYPE_MAP_EDITOR
                 : HL_IS_FORCES_DOCUMENT(document) ? HL_TYPE_FORCES_EDITOR
                                                   : HL_TYPE_SCENARIO_EDITOR;

  return hl_editor_window_new(editor, application, document);
}

static const HlLoader map_loader = {load_map, show_document, g_object_unref};
static const HlLoader forces_loader = {load_forces, show_document, g_object_unref};
static const HlLoader scenario_loader = {load_scenario, show_document, g_object_unref};
static const HlLoader desk_loader = {load_shelf, show_desk, (GDestroyNotify)hl_shelf_free};
static const HlLoader game_loader = {load_game, show_game, g_object_unref};
static const HlLoader package_loader = {load_package, show_package,
                                        (GDestroyNotify)hl_package_free};

static const HlTool tools[] = {
    {"desk", "hl-dice-symbolic", N_("Referee’s Desk"),
     N_("Any ruling and its odds, with no game open"), .loader = &desk_loader},
    {"maps", "hl-hex-symbolic", N_("Map Editor"),
     N_("From a scan, a VASSAL module, a Tiled map or real geography"), hl_map_start_window_new},
    {"forces", "hl-counter-symbolic", N_("Forces Editor"),
     N_("An order of battle, from a spreadsheet or a VASSAL module"), hl_forces_editor_new},
    {"scenario", "document-edit-symbolic", N_("Scenario Editor"),
     N_("Set up, check, print and share a scenario"), hl_scenario_editor_new},
    {"ruleset", "document-new-symbolic", N_("New Ruleset"),
     N_("Make your own game from a copy of the sample"), hl_new_ruleset_window_new},
    {NULL},
};

static const HlOpener openers[] = {
    {HL_GAME_SUFFIX, .loader = &game_loader},
    {".xml", "map", .recover = hl_map_editor_recover, &map_loader},
    {".xml", "recipe", hl_map_start_window_import},
    {".xml", "VASSAL.build.GameModule", hl_map_start_window_import},
    {"/buildfile", NULL, hl_map_start_window_import},
    {".vmod", NULL, hl_map_start_window_import},
    {".tmx", NULL, hl_map_start_window_import},
    {".xml", "oob", .recover = hl_forces_editor_recover, &forces_loader},
    {".xml", "scenario", .recover = hl_scenario_editor_recover, &scenario_loader},
    {".xml", "ruleset", hl_ruleset_window_open},
    {HL_PACKAGE_SUFFIX, .loader = &package_loader},
    {NULL},
};

const HlTool *
hl_tools(void)
{
  return tools;
}

static char *
read_xml_root(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);

  return bytes != NULL ? hl_xml_read_root_name(bytes, path, error) : NULL;
}

const HlOpener *
hl_opener_for_path(const char *path, GError **error)
{
  g_autofree char *name = g_ascii_strdown(path, -1);
  g_autofree char *root = NULL;

  if (g_str_has_suffix(name, ".xml") && (root = read_xml_root(path, error)) == NULL)
    return NULL;
  for (const HlOpener *opener = openers; opener->suffix != NULL; opener++)
    if (g_str_has_suffix(name, opener->suffix) && g_strcmp0(opener->xml_root, root) == 0)
      return opener;

  g_autofree char *shown = g_filename_display_name(path);
  hl_fail(error, HL_ERROR_BAD_FILE, _("%s is not a game, a map, an order of battle or a scenario"),
          shown);
  return NULL;
}

GtkWindow *
hl_recover_draft(GtkApplication *application, HlDocumentKind kind, const char *draft_id,
                 GError **error)
{
  static const char *const roots[] = {[HL_DOCUMENT_RULESET] = "ruleset",
                                      [HL_DOCUMENT_MAP] = "map",
                                      [HL_DOCUMENT_FORCES] = "oob",
                                      [HL_DOCUMENT_SCENARIO] = "scenario"};

  for (const HlOpener *opener = openers; opener->suffix != NULL; opener++)
    if (opener->recover != NULL && g_str_equal(opener->xml_root, roots[kind]))
      return opener->recover(application, draft_id, error);
  hl_fail(error, HL_ERROR_BAD_FILE, _("there is no editor for this kind of document"));
  return NULL;
}

const char *
hl_opener_patterns(void)
{
  static GString *patterns;

  if (patterns == NULL) {
    patterns = g_string_new(NULL);
    for (const HlOpener *opener = openers; opener->suffix != NULL; opener++)
      g_string_append_printf(patterns, "*%s ", opener->suffix);
  }
  return patterns->str;
}
