/* A game belongs to one thread. For slow work on another, it has a twin: a second game in the same
 * seat, with its own connection and caches. The two share their documents, so a log, a column or an
 * action of the one is the other's too. */
#pragma once

#include "game/game.h"

/* What a twin is made from. It holds no reference to the game. */
typedef struct HlTwin HlTwin;

/* Quick. Fails with HL_ERROR_STORAGE once the file has been moved or deleted. */
HlTwin *hl_twin_new(HlGame *game, GError **error);
void hl_twin_free(HlTwin *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTwin, hl_twin_free)
/* Once, on any thread. Transfer full. */
HlGame *hl_twin_load(HlTwin *self, GError **error);

/* Once it is cancelled, calls that read the journal or would change the game fail with
 * G_IO_ERROR_CANCELLED. The first change that is made ends that, for it cannot be called back.
 * `cancellable` is nullable. */
void hl_game_set_cancellable(HlGame *self, GCancellable *cancellable);
/* Works out what the logs, the status and the score show, so that reading them is quick. */
void hl_game_prepare(HlGame *self);
/* Takes over what the twin has done and worked out, and emits "changed" if it did anything. The
 * twin is then only good for dropping. */
void hl_game_adopt(HlGame *self, HlGame *twin);
