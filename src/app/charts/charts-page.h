/* The charts of the open game. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_CHARTS_PAGE (hl_charts_page_get_type())
G_DECLARE_FINAL_TYPE(HlChartsPage, hl_charts_page, HL, CHARTS_PAGE, HlPage)
