/* What the tests of a running game share: the game in tests/games/engine, and ways to look at it.
 */
#pragma once

#include "game/copies.h"
#include "game/journal.h"
#include "game/logs.h"
#include "game/play.h"
#include "game/settings.h"
#include "game/status.h"
#include "games/walk-through.h"
#include "support/support.h"

/* All transfer full. `name` is a scratch file's; NULL keeps the game in memory. */
char *hl_trial_get_scenario(void);
HlGame *hl_trial_new(const char *name);
HlGame *hl_trial_open(const char *name);

/* Lines of a walk-through, which must all pass. */
#define hl_trial_play(game, lines) hl_trial_play_at(game, lines, G_STRLOC)
void hl_trial_play_at(HlGame *game, const char *lines, const char *where);

const HlLog *hl_trial_get_log(HlGame *game, const char *id);
const HlColumn *hl_trial_get_column(HlGame *game, const char *log, const char *id);
gint64 hl_trial_get_row(HlGame *game, const char *log, const char *name);
/* Every word in it, a line for each part. Transfer full. */
char *hl_trial_describe_report(const HlReport *report);
/* Whether the file's bytes hold the text. */
gboolean hl_trial_file_holds(const char *path, const char *text);

/* Names and texts in turn. They are borrowed, and last as long as the block. */
#define HL_FIELDS(...)                                                                             \
  ((HlFields){(HlNamedText *)(const char *[]){__VA_ARGS__},                                        \
              G_N_ELEMENTS(((const char *[]){__VA_ARGS__})) / 2})

#define hl_assert_lacks(text, part) g_assert_null(strstr(text, part))
/* Checks the error's code and a part of its message, and clears it. */
#define hl_assert_refusal(error, error_code, part)                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_error(error, HL_ERROR, error_code);                                                   \
    hl_assert_contains((error)->message, part);                                                    \
    g_clear_error(&(error));                                                                       \
  }                                                                                                \
  G_STMT_END
