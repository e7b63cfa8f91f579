/* The referee's desk: any ruling, its odds and its charts, with no game open. */
#pragma once

#include "app/common/window.h"
#include "app/desk/shelf.h"

#define HL_TYPE_DESK_WINDOW (hl_desk_window_get_type())
G_DECLARE_FINAL_TYPE(HlDeskWindow, hl_desk_window, HL, DESK_WINDOW, HlWindow)

/* Takes the shelf. */
GtkWindow *hl_desk_window_new(GtkApplication *application, HlShelf *shelf);
