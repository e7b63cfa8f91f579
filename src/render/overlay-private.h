/* What an overlay holds. */
#pragma once

#include "render/overlay.h"

/* A colour for each node, in an array that grows to the highest node given one. */
typedef struct {
  GArray *colours; /* each one more than the colour, so that 0 is none */
  GArray *nodes;
} Tints;

typedef struct {
  HlNode from;
  HlNode to;
  guint leg;
} Move;

typedef struct {
  HlNode node;
  HlColour colour;
  char *letter; /* NULL for a note */
  char *text;
  HlPoint point; /* of a pin */
} Marker;

typedef struct {
  HlNode node;
  HlCounterFunc paint;
  gpointer data;
  GDestroyNotify destroy;
  guint position; /* in its stack, from 1 at the bottom */
} Counter;

struct HlOverlay {
  Tints shaded;
  Tints selected;
  GArray *moves;
  GArray *blockers;
  GArray *markers;
  GArray *counters;
  GHashTable *stack_heights;
  GArray *notes;
  GArray *pins;
};

guint hl_overlay_count_stack(const HlOverlay *self, HlNode node);
