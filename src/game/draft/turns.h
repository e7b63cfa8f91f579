/* The passing of phases and turns, and all that the rules and the scenario do as they pass. */
#pragma once

#include "game/draft/draft.h"

typedef struct {
  HlStride stride;
  /* The turn that it may not leave. With HL_STRIDE_TO it goes on to this phase of that turn, or
   * for NULL to its beginning. */
  gint64 turn;
  const HlPhase *phase;

  HlDice *table;     /* for every trigger */
  HlDice *automatic; /* instead, for those that roll their own; nullable */
  /* In a rerun: a trigger's task -> the HlRecordedRun of the first time. Else NULL. */
  GHashTable *recorded;
} HlJourney;

typedef struct {
  const char *dice; /* nullable */
  gboolean waited;
  const HlFields *values; /* that an amendment gives it; nullable */
} HlRecordedRun;

gboolean hl_turns_travel(HlDraft *draft, const HlJourney *journey, GError **error);
/* From the beginning of the present turn to its first stop, for a game that is starting. */
gboolean hl_turns_begin(HlDraft *draft, const HlJourney *journey, GError **error);

gboolean hl_phase_applies(HlState *state, const HlPhase *phase);
/* "2/5/42, Naval Phase". Transfer full. */
char *hl_turns_describe_position(HlState *state);

/* What the scenario does: opening.c */

/* Everything of a new game but its first phases. */
gboolean hl_opening_set_up(HlDraft *draft, const HlGameStart *start, GError **error);
/* Gives each log that the game has not had before the rows that the ruleset starts it with. */
gboolean hl_opening_begin_new_logs(HlState *state, GError **error);
/* This turn's reinforcements and withdrawals. */
gboolean hl_opening_move_units(HlDraft *draft, GError **error);
/* Parses and stores an option. */
gboolean hl_opening_set_option(HlState *state, const char *id, const char *text, GError **error);
/* Stores the cells of `charts` that differ from the game's; with `only`, removes all others. */
void hl_opening_take_charts(HlState *state, const HlCharts *charts, gboolean only);
/* Makes the bundle's members the game's documents. */
void hl_opening_take_documents(HlState *state, HlBundle *packed);
