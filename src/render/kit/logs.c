/* The logs that a scenario keeps, blank or as a side sees them on the first turn. */
#include <glib/gi18n.h>

#include "game/logs.h"
#include "render/kit/parts.h"
#include "scenario/areas.h"

#define ROWS_OF_BLANK_LOG 20
#define SPARE_ROWS 4

static void
add_log(const HlKitSide *self, HlGame *game, const HlLog *log)
{
  g_autoptr(GPtrArray) columns = g_ptr_array_new();
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) rows = hl_game_list_rows(game, log);
  guint filled = self->options->blank_logs ? 0 : rows->len;

  for (guint i = 0; i < log->columns->len; i++) {
    HlColumn *column = log->columns->pdata[i];

    if (!column->hidden) {
      g_ptr_array_add(columns, column);
      g_ptr_array_add(cells, g_strdup(column->label.name));
    }
  }
  for (guint row = 0; row < filled; row++)
    for (guint i = 0; i < columns->len; i++)
      g_ptr_array_add(
          cells, hl_game_describe_cell(game, g_array_index(rows, gint64, row), columns->pdata[i]));
  if (columns->len == 0)
    return;
  hl_booklet_add_heading(self->booklet, log->label.name);
  hl_booklet_add_table(self->booklet, cells, columns->len,
                       log->single  ? filled == 0
                       : filled > 0 ? SPARE_ROWS
                                    : ROWS_OF_BLANK_LOG);
}

gboolean
hl_kit_add_logs(const HlKitSide *self, GError **error)
{
  g_autoptr(HlGame) game = hl_game_new(NULL, self->setup, NULL, error);

  if (game == NULL || (self->side != NULL && !hl_game_set_seat(game, self->side, error)))
    return FALSE;
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  hl_booklet_start_part(self->booklet, _("Logs"), self->subtitle, TRUE);
  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];

    if (!log->internal && !hl_log_holds_control(log) && (log->core || hl_game_keeps_log(game, log)))
      add_log(self, game, log);
  }
  return TRUE;
}
