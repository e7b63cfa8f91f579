/* One throw of the dice that a formula asks for. */
#pragma once

#include <glib.h>

typedef enum {
  HL_CHANCE_ROLL, /* the sum of the dice */
  HL_CHANCE_POOL, /* how many reach the target */
  HL_CHANCE_DRAW, /* one die with a side for each item */
} HlChanceKind;

typedef struct {
  HlChanceKind kind;
  guint count;
  guint sides;
  gint64 target;
  const char *name; /* of the step; owned by the ruleset */
  const char *rule; /* nullable */
} HlChance;
