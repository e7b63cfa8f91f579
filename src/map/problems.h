/* What is probably a mistake in a map that is nevertheless valid. */
#pragma once

#include "map/map.h"

typedef enum {
  HL_MAP_LABEL_TWICE,
  HL_MAP_NO_LABEL,
  HL_MAP_NAME_TWICE,
  HL_MAP_PORT_INLAND,
  HL_MAP_LINK_BROKEN,
  HL_MAP_BOX_ISOLATED,
  HL_MAP_N_PROBLEM_KINDS,
} HlMapProblemKind;

typedef struct {
  HlMapProblemKind kind;
  HlNode node;
  char *message;
} HlMapProblem;

/* Of HlMapProblem, at most a hundred of each kind. Transfer full. */
GPtrArray *hl_map_list_problems(const HlMap *self);
