/* Keeps a window's keys back while it is briefly busy, so that what is typed ahead arrives whole
 * and in order. Clicks are dropped, since what they aim at may be about to move. */
#pragma once

#include <gtk/gtk.h>

typedef struct HlHeldInput HlHeldInput;

HlHeldInput *hl_held_input_new(GtkWidget *window);
/* Queues the keys again, for the main loop to deliver. Call it just before freeing. */
void hl_held_input_replay(const HlHeldInput *self);
void hl_held_input_free(HlHeldInput *self);
