/* One output's distribution, and a grid of bars that shows it beside a pinned one. */
#pragma once

#include <gtk/gtk.h>

#include "rules/odds.h"

/* It holds only text and numbers, so it may outlive its ruleset. */
typedef struct HlDistribution HlDistribution;

/* From odds over a single output. */
HlDistribution *hl_distribution_new(const HlOdds *odds, HlNaming naming);
HlDistribution *hl_distribution_ref(HlDistribution *self);
void hl_distribution_unref(HlDistribution *self);

/* `pinned` is nullable. */
GtkWidget *hl_odds_bars_new(const HlDistribution *current, const HlDistribution *pinned);
