/* A unit's counter, drawn from its values. See docs/formats/forces.md. */
#pragma once

#include "render/pen.h"
#include "scenario/unit-types.h"

typedef struct HlCounter HlCounter;

/* `values` are the unit's, as text by column id, with `name` and `side`. The ruleset and type are
 * nullable. Nothing is borrowed. */
HlCounter *hl_counter_new(const HlRuleset *ruleset, const HlUnitType *type, const HlFields *values);
/* `changes` are nullable, and replace the unit's own values. */
HlCounter *hl_counter_new_for_unit(const HlRuleset *ruleset, const HlUnit *unit,
                                   const HlFields *changes);
void hl_counter_free(HlCounter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlCounter, hl_counter_free)

/* The values printed on a face, as in "4-6". The back's are NULL if it is blank. */
const char *hl_counter_get_text(const HlCounter *self, gboolean back);
/* Whether it lies on its front, as a reduced unit's does. */
gboolean hl_counter_is_flipped(const HlCounter *self);
HlColour hl_counter_get_colour(const HlCounter *self);

/* These paint the square from 0,0 to `size`,`size`, and are HlCounterFuncs. */
void hl_counter_paint(cairo_t *cr, double size, gpointer counter);
void hl_counter_paint_back(cairo_t *cr, double size, gpointer counter);
void hl_counter_paint_upper_face(cairo_t *cr, double size, gpointer counter);

/* The ruleset's colour for a side, or else one made from its name. Both are nullable. */
HlColour hl_side_get_colour(const HlRuleset *ruleset, const char *side);
