/* Checks that a window can be used without sight of it, and without a pointer. */
#pragma once

#include "harness.h"

/* Walks the accessibility tree of what is on screen. Every control must have a name, and Tab must
 * reach it or the list that it is in. The window must fit 1280x720. Returns how many there are. */
guint hl_assert_accessible(GtkWidget *window);
