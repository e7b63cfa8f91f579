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

GArray *
hl_convert_rows(HlGame *game, const GArray *rows, const HlLog *wanted)
{
  GArray *converted = g_array_new(FALSE, FALSE, sizeof(gint64));

  for (guint i = 0; wanted != NULL && i < rows->len; i++) {
    gint64 row = hl_game_translate_row(game, g_array_index(rows, gint64, i), wanted);

    if (row != 0)
      g_array_append_val(converted, row);
  }
  return converted;
}

static HlValue
read_first(HlGame *game, gint64 row, HlTypeKind kind)
{
  const HlLog *log = hl_game_get_row_log(game, row);

  for (guint i = 0; log != NULL && i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];

    if (column->type->kind == kind && (kind == HL_TYPE_HEX || column == log->key)) {
      g_auto(HlReading) reading = hl_game_read(game, row, column);

      return hl_value_steal(&reading.value);
    }
  }
  return HL_BLANK;
}

HlNode
hl_find_row_hex(HlGame *game, gint64 row)
{
  HlValue hex = read_first(game, row, HL_TYPE_HEX);
  HlValue key = hl_value_is_blank(hex) ? read_first(game, row, HL_TYPE_ROW) : HL_BLANK;

  if (key.kind == HL_VALUE_ROW)
    hex = read_first(game, key.integer, HL_TYPE_HEX);
  return hex.kind == HL_VALUE_HEX && hl_game_get_map(game) != NULL ? (HlNode)hex.integer
                                                                   : HL_NO_NODE;
}
