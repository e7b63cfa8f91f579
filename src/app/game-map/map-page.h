/* The map with control, units, shaded bases and routes, beside what is in the chosen hex. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_MAP_PAGE (hl_map_page_get_type())
G_DECLARE_FINAL_TYPE(HlMapPage, hl_map_page, HL, MAP_PAGE, HlPage)
