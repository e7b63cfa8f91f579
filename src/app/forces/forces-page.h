/* The units in play and those to come, by formation. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_FORCES_PAGE (hl_forces_page_get_type())
G_DECLARE_FINAL_TYPE(HlForcesPage, hl_forces_page, HL, FORCES_PAGE, HlPage)
