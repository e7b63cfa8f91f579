/* Reading a game in the background, on a twin, for what a page or a form shows as the player goes
 * on: odds, a search, a chart over the turns. The next inquiry takes its place. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

/* As HlWork. */
typedef struct {
  gboolean (*work)(HlGame *twin, gpointer job, GCancellable *cancellable, GError **error);
  void (*done)(gpointer owner, gpointer job, const GError *error);
  GDestroyNotify clear;
} HlInquiry;

/* As hl_work_start(), but `done` may be called before it returns. */
void hl_inquiry_start(HlGame *game, const HlInquiry *inquiry, gpointer job, gpointer owner,
                      GCancellable **running);
