/* The window of a game in play. Its pages go to one another through its actions:
 *
 *   win.page s         a page by id              win.run s      an action or a ruling by id
 *   win.show-log s     win.show-chart s          win.task s     resumes a task
 *   win.show-row x     win.show-entry x          win.show-hex i
 *   win.rescue s       says that the file could not be written, and offers a copy */
#pragma once

#include "app/common/window.h"
#include "game/game.h"

#define HL_TYPE_GAME_WINDOW (hl_game_window_get_type())
G_DECLARE_FINAL_TYPE(HlGameWindow, hl_game_window, HL, GAME_WINDOW, HlWindow)

/* Both leave presenting it to the caller. The game may be one in memory. */
GtkWindow *hl_game_window_new(GtkApplication *application, HlGame *game);

/* The game itself, even while a past turn is shown. Transfer none. */
HlGame *hl_game_window_get_game(HlGameWindow *self);
/* Puts a strip, such as the tour's, below the pages. */
void hl_game_window_add_strip(HlGameWindow *self, GtkWidget *strip);
