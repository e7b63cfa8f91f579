/* The slow parts of a trace preview, as the jobs of an HlWork. A job owns all that it holds. */
#pragma once

#include "game/game.h"
#include "render/overlay.h"

typedef struct {
  char *source; /* the id or path of a ruleset or a scenario */
  gboolean is_scenario;
  HlMap *map;
  HlGame *game; /* the result: on that map, in place of any that the source has */
} HlTraceStart;

gboolean hl_trace_start_run(gpointer job, GCancellable *cancellable, GError **error);
void hl_trace_start_clear(gpointer job);

typedef struct {
  HlGame *game;
  HlArguments *arguments;
  HlNode goal; /* HL_NO_NODE for the game's own */
  /* The results. */
  HlOverlay *reach;
  guint n_reached;
  double dearest;
} HlTraceSearch;

gboolean hl_trace_search_run(gpointer job, GCancellable *cancellable, GError **error);
void hl_trace_search_clear(gpointer job);
