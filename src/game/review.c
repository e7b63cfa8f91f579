#include "game/review.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "game/logs.h"
#include "game/status.h"

/* The opening row that a row of the game came from, failing which the scenario itself. */
static HlSource
find_source(const HlSetup *setup, HlGame *game, const HlItem *item)
{
  const HlScenarioLog *opening = item->row != 0 && item->log != NULL && item->log->key != NULL
                                     ? hl_scenario_find_log(setup->scenario, item->log->label.id)
                                     : NULL;
  g_autofree char *name = opening != NULL ? hl_game_name_row(game, item->row) : NULL;

  for (guint i = 0; opening != NULL && i < opening->rows->len; i++) {
    const HlScenarioRow *row = opening->rows->pdata[i];

    if (g_strcmp0(hl_fields_get(&row->values, item->log->key->label.id), name) == 0)
      return row->source;
  }
  return setup->scenario->source;
}

static void
add_opening_warnings(const HlSetup *setup, HlGame *game, GPtrArray *problems)
{
  g_autoptr(HlStatus) status = hl_game_get_status(game);

  for (guint i = 0; i < status->warnings->len && problems->len < HL_MAX_PROBLEMS; i++) {
    const HlItem *item = status->warnings->pdata[i];
    const HlUnit *unit = item->row != 0 ? hl_game_get_row_unit(game, item->row) : NULL;
    HlSource where = unit != NULL ? hl_oob_find(setup->forces, unit->id)->source
                                  : find_source(setup, game, item);

    hl_setup_problems_add(problems, HL_PROBLEM_WARNING, where, _("at the start, %s"), item->text)
        ->unit = unit != NULL ? g_strdup(unit->id) : NULL;
  }
}

GPtrArray *
hl_setup_review(const HlSetup *setup)
{
  GPtrArray *problems = hl_setup_problems_new();
  g_autoptr(GError) cause = NULL;

  hl_setup_check(setup, problems);
  if (!hl_setup_problems_refuse(problems, NULL))
    return problems;
  g_autoptr(HlGame) game = hl_game_new(NULL, setup, NULL, &cause);
  if (game != NULL)
    add_opening_warnings(setup, game, problems);
  else
    hl_setup_problems_add_error(problems, setup->scenario->source, cause);
  return problems;
}
