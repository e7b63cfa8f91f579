/* Values as a game file stores them: 3, 3/2, true, t12, r7, h"0101", "text", [1,2], and nothing at
 * all for a blank. */
#pragma once

#include "formula/type.h"
#include "map/map.h"

/* `map` is nullable. Transfer full. */
char *hl_value_encode(HlValue value, const HlMap *map);
/* FALSE, with a blank, if the text is NULL, malformed, or not a value of that type on that map. A
 * blank is of every type. */
gboolean hl_value_decode(const char *text, const HlType *type, const HlMap *map, HlValue *value);
