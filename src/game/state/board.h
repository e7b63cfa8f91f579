/* A game's map, with its players' corrections, as the fields that a ruleset reads. */
#pragma once

#include "game/state/cells.h"
#include "map/map.h"
#include "rules/ruleset.h"

typedef struct HlBoard HlBoard;

/* Corrections in `cells` that do not fit the map are skipped. */
HlBoard *hl_board_new(HlMap *printed, const HlRuleset *ruleset, const HlCells *cells);
void hl_board_free(HlBoard *self);

HlMap *hl_board_get_map(const HlBoard *self);
/* The same, for showing. */
HlMap *hl_board_get_translated_map(const HlBoard *self);
/* HL_DIRECTIONS neighbours for each cell, HL_NO_NODE where there is none. */
const HlNode *hl_board_get_neighbours(HlBoard *self);

/* Of any field that is not computed. Transfer full. */
HlValue hl_board_get_hex_field(HlBoard *self, HlNode node, const HlMapField *field);
HlValue hl_board_get_side_field(HlBoard *self, HlNode hex, guint direction,
                                const HlMapField *field);
/* Of the hexside between the two, or else of the connection. */
HlValue hl_board_get_edge_field(HlBoard *self, HlNode from, HlNode to, const HlMapField *field);
/* The hexes from `least` to `most` away, nearest first. */
HlValue hl_board_list_around(HlBoard *self, HlNode hex, gint64 least, gint64 most);

/* One correction; see hl_game_correct_map(). */
gboolean hl_map_correct(HlMap *map, HlNode hex, const char *key, const char *text, GError **error);
#define HL_CORRECT_PLACE "place"
