#include "app/map-editor/start-window.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/map-editor/import-dialog.h"
#include "app/map-editor/map-editor.h"
#include "app/map-editor/scan-dialog.h"
#include "base/bounds.h"
#include "map/edit.h"

#define CONTENT_WIDTH 640

#define HL_TYPE_MAP_START_WINDOW (hl_map_start_window_get_type())
G_DECLARE_FINAL_TYPE(HlMapStartWindow, hl_map_start_window, HL, MAP_START_WINDOW, HlWindow)

struct _HlMapStartWindow {
  HlWindow parent_instance;
  char *import_path; /* to be previewed once the window shows; nullable */
  guint idle;
};

G_DEFINE_FINAL_TYPE(HlMapStartWindow, hl_map_start_window, HL_TYPE_WINDOW)

static void
close_now(gpointer data)
{
  HL_MAP_START_WINDOW(data)->idle = 0;
  gtk_window_close(data);
}

/* Later, since one of its own dialogs is still at work. */
static void
give_way(HlMapStartWindow *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once(close_now, self);
}

static gboolean
edit(HlMapStartWindow *self, const HlMap *map, GBytes *image, gboolean worth_saving, GError **error)
{
  HlApplication *application = hl_application_get_default();
  g_autoptr(HlMapDocument) document = hl_map_document_new(map, image, worth_saving, error);

  if (document == NULL)
    return FALSE;

  GtkWindow *editor =
      hl_editor_window_new(HL_TYPE_MAP_EDITOR, GTK_APPLICATION(application), HL_DOCUMENT(document));
  hl_application_present(application, editor);
  if (image != NULL)
    hl_toast_with_button(GTK_WIDGET(editor),
                         _("Paint a few hexes of each terrain, then have the rest proposed"),
                         _("Propose"), "win.propose-terrain");
  give_way(self);
  return TRUE;
}

static gboolean
take_map(HlMap *map, GBytes *image, GtkWidget *self, GError **error)
{
  if (hl_map_count_terrains(map) == 0)
    hl_map_add_starter_palette(map);
  return edit(HL_MAP_START_WINDOW(self), map, image, TRUE, error);
}

static gboolean
create_blank(HlFieldGrid *fields, gpointer self, GError **error)
{
  const char *name = hl_field_grid_get_text(fields, "name");
  HlGrid grid = {hl_field_grid_get_int(fields, "columns"), hl_field_grid_get_int(fields, "rows"),
                 hl_field_grid_get_int(fields, "orientation"),
                 hl_field_grid_get_int(fields, "stagger")};
  g_autoptr(HlMap) map = hl_map_new(&grid, error);

  if (map == NULL)
    return FALSE;
  hl_map_set_about(map, &(HlMapAbout){name != NULL ? name : _("New Map")});
  hl_map_add_starter_palette(map);
  return edit(self, map, NULL, FALSE, error);
}

static void
start_blank(GtkWidget *self)
{
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_text(fields, "name", _("Name"), NULL, _("New Map"));
  hl_field_grid_add_whole(fields, "columns", _("Columns"), 30, 1, HL_MAX_MAP_SIDE);
  hl_field_grid_add_whole(fields, "rows", _("Rows"), 22, 1, HL_MAX_MAP_SIDE);
  hl_field_grid_add_choice(fields, "orientation", _("Hexes"),
                           (const char *[]){_("Flat tops, in straight columns"),
                                            _("Pointy tops, in straight rows"), NULL},
                           0);
  hl_field_grid_add_choice(
      fields, "stagger", _("Half a hex further"),
      (const char *[]){_("The second column or row"), _("The first column or row"), NULL}, 0);
  hl_field_grid_present(fields, self, _("Blank Map"), _("C_reate"), create_blank, self);
}

static void
start_scan(GtkWidget *self)
{
  hl_scan_dialog_choose(self, NULL, take_map);
}

static void
preview_file(const char *path, gpointer self)
{
  hl_import_dialog_open(self, path, take_map);
}

static void
start_vassal(GtkWidget *self)
{
  hl_choose_file(self,
                 &(HlFileRequest){_("Choose a VASSAL Module"), .filter_name = _("VASSAL modules"),
                                  .patterns = "*.vmod *.zip buildFile buildFile.xml"},
                 preview_file, self);
}

static void
start_tiled(GtkWidget *self)
{
  hl_choose_file(self,
                 &(HlFileRequest){_("Choose a Tiled Map"), .filter_name = _("Tiled maps"),
                                  .patterns = "*.tmx"},
                 preview_file, self);
}

static void
start_recipe(GtkWidget *self)
{
  hl_choose_file(
      self,
      &(HlFileRequest){_("Choose a Recipe"), .filter_name = _("Recipes"), .patterns = "*.xml"},
      preview_file, self);
}

static void
preview_geography(const char *folder, gpointer self)
{
  hl_import_dialog_open_geography(self, folder, take_map);
}

static void
start_geography(GtkWidget *self)
{
  hl_choose_file(self, &(HlFileRequest){_("Folder of GeoJSON Files"), .choose_folder = TRUE},
                 preview_geography, self);
}

static void
open_map(const char *id_or_path, gpointer self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_MAP, id_or_path, &error);

  if (path != NULL && hl_application_open_path(hl_application_get_default(), path, &error) != NULL)
    give_way(self);
  else
    hl_alert(self, _("The Map Could Not Be Opened"), error->message);
}

static void
choose_map(GtkWidget *self)
{
  hl_choose_file(self,
                 &(HlFileRequest){_("Open Map"), .filter_name = _("Maps"), .patterns = "*.xml"},
                 open_map, self);
}

static void
open_listed(HlMapStartWindow *self, AdwPreferencesRow *row)
{
  open_map(adw_preferences_row_get_title(row), self);
}

static void
add_row(HlMapStartWindow *self, GtkWidget *list, GtkWidget *row, GCallback activated)
{
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  g_signal_connect_swapped(row, "activated", activated, self);
  gtk_list_box_append(GTK_LIST_BOX(list), row);
}

static GtkWidget *
add_section(GtkWidget *page, const char *heading)
{
  GtkWidget *list = hl_boxed_list_new();

  gtk_box_append(GTK_BOX(page), hl_label_new(heading, "heading"));
  gtk_box_append(GTK_BOX(page), list);
  gtk_widget_set_margin_bottom(list, 12);
  return list;
}

static void
preview_pending(gpointer data)
{
  HlMapStartWindow *self = data;
  g_autofree char *path = g_steal_pointer(&self->import_path);

  self->idle = 0;
  preview_file(path, self);
}

GtkWindow *
hl_map_start_window_new(GtkApplication *application)
{
  return g_object_new(HL_TYPE_MAP_START_WINDOW, "application", application, NULL);
}

GtkWindow *
hl_map_start_window_import(GtkApplication *application, const char *path, GError **error)
{
  HlMapStartWindow *self = HL_MAP_START_WINDOW(hl_map_start_window_new(application));

  self->import_path = g_strdup(path);
  self->idle = g_idle_add_once(preview_pending, self);
  return GTK_WINDOW(self);
}

static void
hl_map_start_window_dispose(GObject *object)
{
  HlMapStartWindow *self = HL_MAP_START_WINDOW(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->import_path, g_free);
  G_OBJECT_CLASS(hl_map_start_window_parent_class)->dispose(object);
}

static void
hl_map_start_window_class_init(HlMapStartWindowClass *class)
{
  G_OBJECT_CLASS(class)->dispose = hl_map_start_window_dispose;
}

static void
hl_map_start_window_init(HlMapStartWindow *self)
{
  static const struct {
    const char *title;
    const char *summary;
    const char *icon;
    void (*start)(GtkWidget *self);
  } ways[] = {
      {N_("Scan or Photograph"),
       N_("Click a few hexes to align the grid, and have terrain proposed by colour"),
       "camera-photo-symbolic", start_scan},
      {N_("VASSAL Module"), N_("The picture, grid, numbering and zones of a .vmod or a buildFile"),
       "package-x-generic-symbolic", start_vassal},
      {N_("Tiled Map"), N_("A hexagonal .tmx, whose tiles become terrain"), "view-grid-symbolic",
       start_tiled},
      {N_("Real Geography"), N_("Choose a folder of GeoJSON files, then an area and a scale"),
       "mark-location-symbolic", start_geography},
      {N_("Recipe"), N_("Build again from a saved geography recipe"), "text-x-generic-symbolic",
       start_recipe},
      {N_("Blank Map"), N_("An empty grid to paint"), "hl-hex-symbolic", start_blank},
  };
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = add_section(page, _("Make a Map From"));
  g_auto(GStrv) ids = hl_catalog_list(HL_DOCUMENT_MAP);

  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
    add_row(self, list, hl_row_new(_(ways[i].title), _(ways[i].summary), ways[i].icon),
            G_CALLBACK(ways[i].start));
  list = add_section(page, _("Edit a Map"));
  add_row(self, list, hl_row_new(_("Open a File…"), NULL, "document-open-symbolic"),
          G_CALLBACK(choose_map));
  for (char **id = ids; *id != NULL; id++)
    add_row(self, list, hl_row_new(*id, NULL, "hl-hex-symbolic"), G_CALLBACK(open_listed));
  gtk_widget_add_css_class(page, "page");
  hl_window_set_titles(HL_WINDOW(self), _("Map Editor"), NULL);
  hl_window_set_body(HL_WINDOW(self), hl_scrolled_new(page, CONTENT_WIDTH));
}
