#include <glib/gi18n.h>

#include "base/errors.h"
#include "base/text.h"
#include "cli/documents/document.h"
#include "cli/output.h"
#include "map/map-file.h"
#include "map/problems.h"
#include "render/map-export.h"

static gboolean
check(const char *path, HlFindings *findings, GError **error)
{
  g_autoptr(HlMap) map = hl_map_load(path, error);

  if (map == NULL)
    return FALSE;

  g_autoptr(GPtrArray) problems = hl_map_list_problems(map);
  for (guint i = 0; i < problems->len; i++) {
    const HlMapProblem *problem = problems->pdata[i];

    g_ptr_array_add(problem->kind == HL_MAP_LABEL_TWICE ? findings->errors : findings->warnings,
                    g_strdup_printf("%s: %s", path, problem->message));
  }
  return TRUE;
}

static void
add_terrain_counts(JsonBuilder *json, const HlMap *map)
{
  g_autofree int *counts = g_new0(int, hl_map_count_terrains(map));
  int unpainted = 0;

  for (HlNode cell = 0; cell < hl_map_count_cells(map); cell++) {
    int terrain = hl_map_get_hex_terrain(map, cell);

    unpainted += terrain == HL_TERRAIN_UNPAINTED;
    if (terrain >= 0)
      counts[terrain]++;
  }
  hl_json_begin_object(json, "terrain");
  for (guint i = 0; i < hl_map_count_terrains(map); i++)
    if (counts[i] > 0)
      hl_json_add_int(json, hl_map_get_terrain(map, i)->id, counts[i]);
  json_builder_end_object(json);
  hl_json_add_int(json, "unpainted", unpainted);
}

static gboolean
describe(const char *path, JsonBuilder *json, GError **error)
{
  g_autoptr(HlMap) map = hl_map_load(path, error);

  if (map == NULL)
    return FALSE;

  const HlGrid *grid = hl_map_get_grid(map);
  hl_json_add_text(json, "name", hl_map_get_about(map)->name);
  hl_json_add_text(json, "note", hl_map_get_about(map)->note);
  hl_json_add_text(json, "credit", hl_map_get_about(map)->credit);
  hl_json_add_int(json, "hexes", hl_map_count_hexes(map));
  hl_json_add_int(json, "columns", grid->columns);
  hl_json_add_int(json, "rows", grid->rows);
  hl_json_add_text(json, "orientation", grid->orientation == HL_FLAT_TOP ? "flat" : "pointy");
  hl_json_add_int(json, "sheets", hl_map_count_sheets(map));
  hl_json_add_int(json, "places", hl_map_count_places(map));
  hl_json_add_int(json, "boxes", hl_map_count_boxes(map));
  add_terrain_counts(json, map);
  return TRUE;
}

static gboolean
choose_tint(HlMapExport *export, const char *layer, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(layer);

  export->style.tinted_layer = hl_map_find_layer(export->map, layer);
  if (export->style.tinted_layer >= 0)
    return TRUE;
  for (guint i = 0; i < hl_map_count_layers(export->map); i++)
    hl_nearest_offer(&nearest, hl_map_get_layer(export->map, i)->id);

  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("--tint: the map has no layer “%s”%s"), layer, hint);
}

static gboolean
read_picture_flags(const HlInvocation *call, HlMapExport *export, GError **error)
{
  const char *size = hl_invocation_value(call, "hex-size");
  const char *paper = hl_invocation_value(call, "paper");
  const char *tint = hl_invocation_value(call, "tint");
  gint64 dpi = HL_DEFAULT_DPI;

  if (!hl_invocation_int(call, "dpi", HL_LEAST_DPI, HL_MOST_DPI, &dpi, error))
    return FALSE;
  export->dpi = (double)dpi;
  return (size == NULL || hl_hex_size_parse(size, &export->hex_mm, error)) &&
         (paper == NULL || hl_paper_parse(paper, &export->paper, error)) &&
         (tint == NULL || choose_tint(export, tint, error));
}

/* Without its scan a map is still worth printing. */
static HlScanImage *
load_scan(const HlMap *map, const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GError) error = NULL;
  HlScanImage *scan = hl_scan_image_load(map, folder, NULL, &error);

  if (error != NULL)
    hl_print_notice(_("The scan is left out: %s"), error->message);
  return scan;
}

static gboolean
export_picture(const HlExportRequest *request, const HlMap *map, GError **error)
{
  HlMapExport export = {.map = map, .style = HL_MAP_STYLE_DEFAULT, .hex_mm = HL_DEFAULT_HEX_MM};

  if (!read_picture_flags(request->call, &export, error))
    return FALSE;

  g_autoptr(HlScanImage) scan =
      hl_invocation_has(request->call, "no-scan") ? NULL : load_scan(map, request->input);
  export.scan = scan;
  if (scan != NULL)
    export.style.shown &= ~HL_SHOW_OVER_SCAN;

  HlPicture picture = hl_map_export_get_picture(&export);
  if (!hl_invocation_has(request->call, "dpi") && g_str_equal(request->extension, "png")) {
    picture = hl_map_export_fit_dpi(&export);
    if (export.dpi < HL_DEFAULT_DPI)
      hl_print_notice(_("The map is large, so it is drawn at %.0f pixels to the inch."),
                      export.dpi);
  }

  g_auto(GStrv) files = hl_picture_write(&picture, request->output, NULL, error);
  for (char **file = files; file != NULL && *file != NULL; file++)
    g_ptr_array_add(request->written, g_strdup(*file));
  return files != NULL;
}

static gboolean
export_map(const HlExportRequest *request, GError **error)
{
  g_autoptr(HlMap) map = hl_map_load(request->input, error);

  if (map == NULL)
    return FALSE;
  if (g_str_equal(request->extension, "xml"))
    return hl_map_save(map, request->output, error);
  return export_picture(request, map, error);
}

const HlDocumentType hl_document_map = {"map", check, describe, "pdf png svg xml", export_map};
