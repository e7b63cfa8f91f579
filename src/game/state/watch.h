/* Notes the secret cells that formulas read directly, to tell who may see what comes of them.
 *
 * Reading one particular secret makes the whole result secret. A formula that walks a log reads
 * every side's rows merely to pick its own, so there only a text that names one is secret. */
#pragma once

#include "game/state/secrets.h"

HlWatch *hl_watch_start(HlState *state);
void hl_watch_stop(HlWatch *self);
void hl_watch_free(HlWatch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlWatch, hl_watch_free)

/* `column` is NULL if only the row's being there, or its name, is read. */
void hl_watch_note_read(HlWatch *self, const HlRow *row, const HlColumn *column);
void hl_watch_note_scan(HlWatch *self, const HlLog *log);

/* These stop the watch. Ask before the rows change. */
const char *hl_watch_get_secret(HlWatch *self);
/* Adds to `known` the secrets of the rows that the text names. */
const char *hl_watch_judge_text(HlWatch *self, const char *text, const char *known);
/* Whether the hex was read from cells that the seat may not see, and from no other. */
gboolean hl_watch_hides_hex(HlWatch *self, HlNode hex);
/* Removes the HlLines that the seat may not see. */
void hl_watch_filter_lines(HlWatch *self, GPtrArray *lines);
