/* The turn and its checklist, what is due, warnings, what has changed, and Advance. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_TODAY_PAGE (hl_today_page_get_type())
G_DECLARE_FINAL_TYPE(HlTodayPage, hl_today_page, HL, TODAY_PAGE, HlPage)
