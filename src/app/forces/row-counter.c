#include "app/forces/row-counter.h"

#include "game/logs.h"
#include "scenario/unit-types.h"

GArray *
hl_list_unit_rows(HlGame *game)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  GArray *units = g_array_new(FALSE, FALSE, sizeof(gint64));

  for (guint i = 0; i < ruleset->logs->len; i++) {
    if (hl_log_find_unit_type(ruleset, ruleset->logs->pdata[i]) != NULL) {
      g_autoptr(GArray) rows = hl_game_list_rows(game, ruleset->logs->pdata[i]);

      g_array_append_vals(units, rows->data, rows->len);
    }
  }
  return units;
}

HlCounter *
hl_row_counter_new(HlGame *game, gint64 row)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  const HlLog *log = hl_game_get_row_log(game, row);
  const HlUnit *unit = hl_game_get_row_unit(game, row);
  const HlUnitType *type = unit != NULL ? hl_unit_find_type(unit, ruleset) : NULL;
  g_auto(HlFields) values = {0};

  if (type == NULL)
    type = hl_log_find_unit_type(ruleset, log);
  if (unit != NULL) {
    hl_unit_collect_values(unit, &values);
    hl_fields_set(&values, "side", hl_unit_get_side(unit));
  }
  for (guint i = 0; log != NULL && i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];

    if (column->kind != HL_COLUMN_STORED && !g_str_equal(column->label.id, "side") &&
        (type == NULL || column != type->flipped))
      continue;

    g_auto(HlReading) reading = hl_game_read(game, row, column);
    g_autofree char *text = hl_value_format(reading.value, hl_game_get_naming(game));
    hl_fields_set(&values, column->label.id, *text != '\0' ? text : NULL);
  }
  return hl_counter_new(ruleset, type, &values);
}
