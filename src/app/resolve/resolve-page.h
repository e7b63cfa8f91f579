/* Every action and ruling of the game's rules, and the panel of the one that is chosen. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_RESOLVE_PAGE (hl_resolve_page_get_type())
G_DECLARE_FINAL_TYPE(HlResolvePage, hl_resolve_page, HL, RESOLVE_PAGE, HlPage)
