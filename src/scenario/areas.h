/* The hexes that a scenario means by a zone or a control entry. */
#pragma once

#include "scenario/setup.h"

/* The map's nodes in a zone, or under a control entry, as HlNode, without repeats. Those around
 * a location come first, from the nearest out. Unknown names are skipped. Transfer full. */
GArray *hl_setup_list_zone(const HlSetup *self, const HlSetupZone *zone);
GArray *hl_setup_list_control(const HlSetup *self, const HlOpeningControl *control);
/* Whether a scenario's control entries become rows of the log. */
gboolean hl_log_holds_control(const HlLog *log);
/* A region by its id, or by LAYER/ID where two layers use the id. */
gboolean hl_setup_find_region(const HlSetup *self, const char *name, guint *layer, int *region);
/* A zone or a control entry in words: "within 2 of Rabaul; Lae, Buna". Transfer full. */
char *hl_area_describe(const char *near, guint within, const char *region,
                       const GPtrArray *locations);
/* The zone that "within 2 of Rabaul" means, which is added unless there is one; NULL if the text
 * is not of that form, or names no location. */
const HlSetupZone *hl_setup_ensure_zone(HlSetup *self, const char *text);

/* For each node of the map, the index of the side that controls it, or -1. Transfer full. */
int *hl_setup_map_control(const HlSetup *self);
/* Gives the HlNodes to a side, or to nobody if `side` is NULL. */
void hl_setup_paint_control(HlSetup *self, const GArray *nodes, const char *side);
/* Adds the HlNodes to a zone, or takes them from it. */
void hl_setup_paint_zone(const HlSetup *self, HlSetupZone *zone, const GArray *nodes,
                         gboolean inside);
