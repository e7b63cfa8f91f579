/* One question on its way to a ruling, with or without a game: the dice and answers so far. */
#pragma once

#include "game/play.h"

typedef struct {
  HlRuleset *ruleset;
  const HlProcedure *procedure;
  HlGame *game;      /* nullable */
  HlCharts *charts;  /* with no game: the owner's, borrowed */
  HlContext context; /* with no game */

  HlArguments *arguments;
  const HlInput *each;
  GArray *rows; /* in bulk; else NULL */
  gboolean overrule;

  char *settled;    /* the dice of a ruling that stopped part way */
  GString *typed;   /* dice from the table since then */
  HlFields answers; /* given since the last run */
  HlTask *task;     /* in a game, what the stopped ruling became */

  HlRuling *ruling; /* of the last run with no game */
  HlReport *report; /* of the last run in a game */
} HlAttempt;

HlAttempt *hl_attempt_new(const HlProcedure *procedure, const HlContext *context);
void hl_attempt_free(HlAttempt *self);
const HlContext *hl_attempt_get_context(const HlAttempt *self);

/* Copies the question. `rows` is nullable. */
void hl_attempt_ask(HlAttempt *self, const HlArguments *arguments, const HlInput *each,
                    const GArray *rows);
/* Forgets the dice, the answers and any task. */
void hl_attempt_restart(HlAttempt *self);
/* Takes the task. */
void hl_attempt_resume(HlAttempt *self, HlTask *task);

/* How far the dice so far go; it changes nothing. In bulk it is the first run that wants dice, or
 * else the last, and `*subject` (transfer full) names its row. Transfer full. */
HlRuling *hl_attempt_probe(const HlAttempt *self, char **subject);
/* Takes dice as a player types them: faces, or one number for a roll's total or a pool's hits. */
gboolean hl_attempt_add_dice(HlAttempt *self, const char *text, GError **error);
gboolean hl_attempt_add_answer(HlAttempt *self, const char *id, const char *text, GError **error);
gboolean hl_attempt_give_cell(HlAttempt *self, const HlChart *chart, const char *address,
                              const char *value, GError **error);
/* Makes the ruling, rolling unless dice were typed. It may stop part way, and succeed. */
gboolean hl_attempt_run(HlAttempt *self, GError **error);
gboolean hl_attempt_is_stopped(const HlAttempt *self);
/* With no game, runs with these dice and rolls none. */
gboolean hl_attempt_replay(HlAttempt *self, const char *dice);
