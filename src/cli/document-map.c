#include "cli/document.h"
#include "cli/output.h"
#include "map/map-file.h"
#include "map/problems.h"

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

const HlDocumentType hl_document_map = {"map", check, describe};
