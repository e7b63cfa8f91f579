/* Options and charts. */
#include "game/settings.h"

#include <glib/gi18n.h>

#include "game/draft/tasks.h"
#include "game/draft/turns.h"
#include "game/game-private.h"
#include "game/state/rows.h"

gboolean
hl_game_set_options(HlGame *self, const HlFields *values, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autofree char *text = hl_fields_format(values);

  if (draft == NULL)
    return FALSE;
  for (guint i = 0; i < values->length; i++) {
    if (!hl_opening_set_option(self->state, values->items[i].name, values->items[i].text, error))
      return FALSE;
  }
  hl_draft_set_text(draft, _("Options: %s"), text);
  return hl_state_settle(self->state, error) && hl_game_finish(draft, error);
}

/* The game has them whatever comes of this, so a failure is not the caller's concern. */
static void
remember_cells(HlGame *self, const HlEntry *entry)
{
  HlRuleset *ruleset = self->state->ruleset;
  g_autoptr(HlCharts) owners =
      hl_game_get_path(self) != NULL ? hl_charts_open_owners(ruleset, NULL) : NULL;
  guint count = entry->changes->len;

  /* Cells that are taken back go first, to make room for a band. */
  for (guint i = 0; owners != NULL && i < 2 * count; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i % count);
    const HlChart *chart = hl_declaration_find(ruleset->charts, change->row);

    if (g_str_equal(change->log, HL_LOG_CHARTS) && chart != NULL &&
        (change->after == NULL) == (i < count))
      hl_charts_set(owners, chart, change->column, change->after, NULL);
  }
  if (owners != NULL && count > 0)
    hl_charts_save_owners(owners, NULL);
}

static gboolean
take_charts(HlDraft *draft, const HlCharts *charts, GError **error)
{
  HlGame *self = draft->game;

  hl_opening_take_charts(self->state, charts, TRUE);
  hl_rows_complete_all(self->state);
  if (!hl_tasks_retry(draft, NULL, error) || !hl_game_finish(draft, error))
    return FALSE;
  remember_cells(self, draft->entry);
  return TRUE;
}

gboolean
hl_game_replace_charts(HlGame *self, const HlCharts *charts, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);

  if (draft == NULL)
    return FALSE;
  hl_draft_set_text(draft, "%s", _("Filled in charts"));
  return take_charts(draft, charts, error);
}

gboolean
hl_game_set_chart(HlGame *self, const HlChart *chart, const HlFields *cells, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(HlCharts) charts = hl_charts_copy(self->state->charts);

  if (draft == NULL)
    return FALSE;
  for (guint i = 0; i < cells->length; i++) {
    if (!hl_charts_set(charts, chart, cells->items[i].name, cells->items[i].text, error))
      return FALSE;
  }
  hl_draft_set_text(
      draft,
      ngettext("Chart “%s”: %u cell filled in", "Chart “%s”: %u cells filled in", cells->length),
      chart->label.name, cells->length);
  return take_charts(draft, charts, error);
}
