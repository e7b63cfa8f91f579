/* How formulas see a game. The game implements it; a ruling with no game has none.
 *
 * Results are transfer full. A callback that fails sets the error, and the evaluation stops with
 * it. One that runs formulas itself passes their error on as it is. */
#pragma once

#include "formula/type.h"

typedef struct HlWorld HlWorld;

struct HlWorld {
  gint64 (*today)(HlWorld *self);

  /* A list of the log's open rows, oldest first. It is asked for often, so keep it. */
  HlValue (*rows)(HlWorld *self, const HlLog *log);
  /* The row whose key column holds `key`, or blank. */
  HlValue (*find_row)(HlWorld *self, const HlLog *log, HlValue key);
  /* The value in force: stored, held, computed or overridden. Blank for a closed row. */
  gboolean (*cell)(HlWorld *self, gint64 row, const HlColumn *column, HlValue *value,
                   GError **error);

  /* Of every source, the computed ones too. */
  gboolean (*hex_field)(HlWorld *self, gint64 hex, const HlMapField *field, HlValue *value,
                        GError **error);
  HlValue (*edge_field)(HlWorld *self, gint64 from, gint64 to, const HlMapField *field);
  /* In hexes; blank if either is off the map. */
  HlValue (*distance)(HlWorld *self, gint64 from, gint64 to);
  /* The hexes from `least` to `most` away. */
  HlValue (*hexes_around)(HlWorld *self, gint64 hex, gint64 least, gint64 most);
  /* `arguments` holds one value for each input. The result is a record: see HlTraceField. */
  gboolean (*trace)(HlWorld *self, const HlProcedure *trace, gint64 from, const HlValue *arguments,
                    HlValue *result, GError **error);

  /* A row's name or a hex's label. Transfer full. */
  char *(*name)(HlWorld *self, HlValue row_or_hex);
  /* The row of `type->log`, or the hex, that a person means by `text`. */
  gboolean (*look_up)(HlWorld *self, const HlType *type, const char *text, HlValue *value,
                      GError **error);

  /* The formulas that have run out of budget since the game last changed. They are refused at once,
   * or each row of a log would spend a whole budget on them. Nullable. */
  GHashTable *endless;
};
