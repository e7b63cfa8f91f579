/* Every roll, and each side's luck. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_DICE_PAGE (hl_dice_page_get_type())
G_DECLARE_FINAL_TYPE(HlDicePage, hl_dice_page, HL, DICE_PAGE, HlPage)
