#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

#include "base/bounds.h"
#include "base/file.h"
#include "base/text.h"
#include "exchange/maps/importer.h"
#include "exchange/vassal/module.h"
#include "map/map-file.h"
#include "render/image-probe.h"

#define MOST_NOTES 200

void
hl_map_import_free(HlMapImport *self)
{
  g_clear_pointer(&self->map, hl_map_unref);
  for (guint kind = 0; kind < HL_N_NOTE_KINDS; kind++)
    g_ptr_array_unref(self->notes[kind]);
  g_ptr_array_unref(self->boards);
  g_free(self->board);
  g_clear_pointer(&self->image, g_bytes_unref);
  g_free(self);
}

void
hl_map_importer_note(HlMapImporter *self, HlMapNoteKind kind, const char *format, ...)
{
  GPtrArray *notes = self->result->notes[kind];
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (notes->len < MOST_NOTES && !g_ptr_array_find_with_equal_func(notes, text, g_str_equal, NULL))
    g_ptr_array_add(notes, g_utf8_make_valid(text, -1));
}

gboolean
hl_map_importer_advance(HlMapImporter *self, double fraction, GError **error)
{
  if (self->options->progress != NULL)
    self->options->progress(fraction, self->options->progress_data);
  return !g_cancellable_set_error_if_cancelled(self->options->cancellable, error);
}

HlMap *
hl_map_importer_begin(HlMapImporter *self, const HlGrid *grid, const char *name, GError **error)
{
  g_autofree char *file = g_filename_display_basename(self->path);
  char *dot = strrchr(file, '.');

  if (dot != NULL && dot > file)
    *dot = '\0';
  self->result->map = hl_map_new(grid, error);
  if (self->result->map == NULL)
    g_prefix_error(error, "%s: ", self->path);
  else
    hl_map_set_about(self->result->map, &(HlMapAbout){name != NULL && *name != '\0' ? name : file});
  return self->result->map;
}

void
hl_map_importer_place_scan(HlMapImporter *self, HlScan scan, HlPoint first, HlPoint step)
{
  const HlGrid *grid = hl_map_get_grid(self->result->map);
  HlPoint centre = hl_grid_centre(grid, (HlCell){0, 0});
  HlPoint scale = {step.x / 1.5, step.y / sqrt(3)};

  if (grid->orientation == HL_POINTY_TOP)
    scale = (HlPoint){scale.y, scale.x};
  scan.to_pixels = (HlTransform){{scale.x, 0, first.x - scale.x * centre.x, 0, scale.y,
                                  first.y - scale.y * centre.y, 0, 0, 1}};
  hl_map_set_scan(self->result->map, &scan);
}

const char *
hl_map_importer_make_id(GHashTable *taken, const char *name)
{
  g_autofree char *start = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 20));
  g_autofree char *stem = hl_text_to_id(strlen(name) < 64 ? name : start);
  char *id = g_strdup(stem);

  for (guint number = 2; g_hash_table_contains(taken, id); number++) {
    g_free(id);
    id = g_strdup_printf("%s-%u", stem, number);
  }
  g_hash_table_add(taken, id);
  return id;
}

HlColour
hl_map_importer_pick_colour(guint index)
{
  double hue = 0.9 + index * 2.399963; /* the golden angle */
  HlColour colour = 0;

  for (int channel = 0; channel < 3; channel++)
    colour =
        colour << 8 | (HlColour)(190 - 12 * (index % 3) + 45 * cos(hue - channel * 2 * G_PI / 3));
  return colour;
}

/* Says what to do with a file that is often tried, in place of an XML error. */
static gboolean
refuse_near_misses(const char *path, GBytes *bytes, GError **error)
{
  const char *data = g_bytes_get_data(bytes, NULL);
  int width = 0;
  int height = 0;

  if (g_bytes_get_size(bytes) == 0 || *data == '<' || *data == 'P')
    return TRUE;
  if (*data == '{')
    return hl_fail(
        error, HL_ERROR_BAD_FILE,
        _("%s: this is JSON. Save a Tiled map as .tmx; for GeoJSON, import a recipe that names it"),
        path);

  g_autofree char *picture = hl_image_probe(bytes, &width, &height);
  return picture == NULL ||
         hl_fail(error, HL_ERROR_BAD_FILE,
                 _("%s: this is a picture; open it in the map editor and name a few of its hexes"),
                 path);
}

static gboolean
read_any(HlMapImporter *self, GBytes *bytes, GError **error)
{
  g_autoptr(HlZip) archive = NULL;
  g_autoptr(xmlDoc) document = hl_vassal_open(bytes, self->path, &archive, error);
  xmlNode *root = xmlDocGetRootElement(document);

  if (document == NULL)
    return FALSE;
  if (hl_vassal_is_module(root))
    return hl_map_importer_read_vassal(self, root, archive, error);
  if (hl_xml_is(root, "recipe"))
    return hl_map_importer_read_recipe(self, root, error);
  if (hl_xml_is(root, "map") && hl_xml_attr(root, "format") == NULL)
    return hl_map_importer_read_tiled(self, root, error);
  return hl_fail_at(error, hl_xml_source(root), "%s",
                    hl_xml_is(root, "map")
                        ? _("this is a Hexledger map already")
                        : _("this is not a VASSAL module, a Tiled map or a geography recipe"));
}

static void
note_totals(HlMapImporter *self)
{
  const HlMap *map = self->result->map;
  int hexes = hl_map_count_hexes(map);
  guint places = hl_map_count_places(map);
  guint boxes = hl_map_count_boxes(map);

  hl_map_importer_note(
      self, HL_NOTE_TAKEN,
      ngettext("%d hex in a grid of %d by %d", "%d hexes in a grid of %d by %d", hexes), hexes,
      hl_map_get_grid(map)->columns, hl_map_get_grid(map)->rows);
  if (places > 0)
    hl_map_importer_note(self, HL_NOTE_TAKEN, ngettext("%u place", "%u places", places), places);
  if (boxes > 0)
    hl_map_importer_note(self, HL_NOTE_TAKEN, ngettext("%u box", "%u boxes", boxes), boxes);
}

HlMapImport *
hl_map_import_bytes(GBytes *bytes, const char *path, const HlMapImportOptions *options,
                    GError **error)
{
  g_autoptr(HlMapImport) result = g_new0(HlMapImport, 1);
  HlMapImporter importer = {path, options, result};

  for (guint kind = 0; kind < HL_N_NOTE_KINDS; kind++)
    result->notes[kind] = g_ptr_array_new_with_free_func(g_free);
  result->boards = g_ptr_array_new_with_free_func(g_free);
  if (!refuse_near_misses(path, bytes, error) || !read_any(&importer, bytes, error) ||
      !hl_map_importer_advance(&importer, 1, error))
    return NULL;
  note_totals(&importer);
  return g_steal_pointer(&result);
}

HlMapImport *
hl_map_import(const char *path, const HlMapImportOptions *options, GError **error)
{
  g_autoptr(GBytes) bytes = hl_file_map(path, HL_MAX_MODULE_BYTES, error);

  return bytes != NULL ? hl_map_import_bytes(bytes, path, options, error) : NULL;
}

static gboolean
holds(const char *path, GBytes *bytes)
{
  g_autoptr(GBytes) there = hl_file_read(path, g_bytes_get_size(bytes), NULL);

  return there != NULL && g_bytes_equal(there, bytes);
}

/* Named after the map, and never another picture that is there already. Transfer full. */
static char *
choose_image_path(const char *map_path, const char *image_name, GBytes *image)
{
  const char *extension = strrchr(image_name, '.');
  int stem = (int)(strlen(map_path) - (g_str_has_suffix(map_path, ".xml") ? strlen(".xml") : 0));
  char *path = g_strdup_printf("%.*s%s", stem, map_path, extension);

  for (guint number = 2; g_file_test(path, G_FILE_TEST_EXISTS) && !holds(path, image); number++) {
    g_free(path);
    path = g_strdup_printf("%.*s-%u%s", stem, map_path, number, extension);
  }
  return path;
}

gboolean
hl_map_import_save(HlMapImport *self, const char *path, GError **error)
{
  if (self->image == NULL)
    return hl_map_save(self->map, path, error);

  HlScan scan = *hl_map_get_scan(self->map);
  g_autofree char *image_path = choose_image_path(path, scan.image, self->image);
  g_autofree char *name = g_filename_display_basename(image_path);
  gboolean is_new = !g_file_test(image_path, G_FILE_TEST_EXISTS);
  scan.image = name;
  hl_map_set_scan(self->map, &scan);
  if (is_new && !hl_file_write(image_path, g_bytes_get_data(self->image, NULL),
                               g_bytes_get_size(self->image), error))
    return FALSE;
  if (hl_map_save(self->map, path, error))
    return TRUE;
  if (is_new)
    g_unlink(image_path);
  return FALSE;
}
