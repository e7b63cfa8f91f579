/* Unlimited undo over a document's saved form. A step keeps only the bytes that differ. */
#pragma once

#include <glib.h>

typedef struct HlHistory HlHistory;

HlHistory *hl_history_new(GBytes *start);
void hl_history_free(HlHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlHistory, hl_history_free)

/* Transfer none. */
GBytes *hl_history_get_current(const HlHistory *self);
/* Adds a step and forgets what could be redone. FALSE, doing neither, if nothing differs. */
gboolean hl_history_record(HlHistory *self, GBytes *state, const char *label);

/* NULL if there is no such step. */
const char *hl_history_get_undo_label(const HlHistory *self);
const char *hl_history_get_redo_label(const HlHistory *self);
/* Both give FALSE if there is no such step. */
gboolean hl_history_undo(HlHistory *self);
gboolean hl_history_redo(HlHistory *self);
