/* The exact odds of one of a procedure's outputs, following a form as it is filled in.
 * It emits "changed" when the user picks another output; answer that by asking again. */
#pragma once

#include <adwaita.h>

#include "game/game.h"
#include "rules/odds.h"

#define HL_TYPE_ODDS_VIEW (hl_odds_view_get_type())
G_DECLARE_FINAL_TYPE(HlOddsView, hl_odds_view, HL, ODDS_VIEW, GtkBox)

/* Lists its outputs and drops the pin. NULL empties the view. */
void hl_odds_view_set_procedure(HlOddsView *self, const HlProcedure *procedure);
/* Replaces any question still being worked out. `game` is NULL if there is none, and `question`
 * names it if it is pinned. */
void hl_odds_view_ask(HlOddsView *self, const HlArguments *arguments, const HlContext *context,
                      HlGame *game, const char *question);
/* Shows this in place of odds. */
void hl_odds_view_say(HlOddsView *self, const char *message);
