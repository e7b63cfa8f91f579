/* Changing the terms of a running game: options, charts, the map, its logs and its secrets. */
#pragma once

#include "game/report.h"

/* Options by id, as typed. Read them, and the charts, from hl_game_get_context(). */
gboolean hl_game_set_options(HlGame *self, const HlFields *values, GError **error);

/* `cells` maps addresses to values, as for hl_charts_set(). Tasks that waited for them go on as far
 * as they can without new dice. A game in a file also remembers the cells for the owner's other
 * games. */
gboolean hl_game_set_chart(HlGame *self, const HlChart *chart, const HlFields *cells,
                           GError **error);
/* The same for a changed hl_charts_copy() of the game's charts. */
gboolean hl_game_replace_charts(HlGame *self, const HlCharts *charts, GError **error);

/* `values`, as typed, may have: `terrain`; `coastal`; `place`, which names the hex or moves that
 * place to it; a region layer's id; a feature's id, with the neighbours that it leads to; and any
 * attribute of the place there, such as `port`. */
gboolean hl_game_correct_map(HlGame *self, HlNode hex, const HlFields *values, GError **error);

typedef struct {
  const char *name;
  const char *type;    /* as in a ruleset, such as "int" or "ships"; NULL for text */
  const char *formula; /* makes it a computed column; nullable */
} HlOwnColumn;

/* In a side's seat, `secret` makes the values that side's secret. Both emit "reloaded". */
gboolean hl_game_add_column(HlGame *self, const HlLog *log, const HlOwnColumn *column,
                            gboolean secret, GError **error);
/* It has the key column `name`, and then those given. */
gboolean hl_game_add_log(HlGame *self, const char *name, const HlOwnColumn *columns,
                         guint n_columns, gboolean secret, GError **error);

/* Shows everybody what the seat can see of the rows, or with none of the whole log, until the turn
 * ends. The journal keeps what was shown. */
gboolean hl_game_reveal_rows(HlGame *self, const HlLog *log, const gint64 *rows, guint n_rows,
                             GError **error);
/* Makes a secret entry public for good. */
gboolean hl_game_reveal_entry(HlGame *self, gint64 entry, GError **error);

/* Ids or paths. For a NULL one, the installed document that the scenario names is taken. */
typedef struct {
  const char *ruleset;
  const char *map;
} HlUpgrade;

/* Also takes the owner's saved chart cells. The report's changes include computed cells, and its
 * notices list the new documents and what no longer fits. Transfer full. */
HlReport *hl_game_upgrade(HlGame *self, const HlUpgrade *upgrade, HlCommitMode mode,
                          GError **error);
