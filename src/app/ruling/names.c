#include "app/ruling/names.h"

#include "app/ruling/value-entry.h"
#include "game/logs.h"

void
hl_add_row_names(GStrvBuilder *names, HlGame *game, const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++) {
    gint64 row = g_array_index(rows, gint64, i);
    const HlLog *log = hl_game_get_row_log(game, row);

    if (log == NULL)
      continue;

    g_autofree char *name = hl_game_name_row(game, row);
    g_autofree char *number = g_strdup_printf("#%" G_GINT64_FORMAT, row);
    g_strv_builder_add(names, hl_game_find_row(game, log, name, NULL) == row ? name : number);
  }
}

static void
add_place_names(GStrvBuilder *names, const HlMap *map)
{
  for (guint i = 0; i < hl_map_count_places(map); i++)
    g_strv_builder_add(names, hl_map_get_place(map, i)->name);
  for (guint i = 0; i < hl_map_count_boxes(map); i++)
    g_strv_builder_add(names, hl_map_get_box(map, i)->name);
}

GStrv
hl_list_names(HlGame *game, const HlType *type)
{
  const HlType *element = hl_type_get_element(type);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  if (element->kind == HL_TYPE_ROW) {
    g_autoptr(GArray) rows = hl_game_list_rows(game, element->log);

    hl_add_row_names(names, game, rows);
  } else if (element->kind == HL_TYPE_HEX && hl_game_get_map(game) != NULL) {
    add_place_names(names, hl_game_get_map(game));
  } else {
    return hl_type_list_labels(element);
  }
  return g_strv_builder_end(names);
}
