/* The first window: recent files, new games and the tools. */
#pragma once

#include "app/common/window.h"

#define HL_TYPE_WELCOME_WINDOW (hl_welcome_window_get_type())
G_DECLARE_FINAL_TYPE(HlWelcomeWindow, hl_welcome_window, HL, WELCOME_WINDOW, HlWindow)

GtkWindow *hl_welcome_window_new(GtkApplication *application);
