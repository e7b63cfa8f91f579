/* The game's logs in their groups, and the one that is chosen. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_LOGS_PAGE (hl_logs_page_get_type())
G_DECLARE_FINAL_TYPE(HlLogsPage, hl_logs_page, HL, LOGS_PAGE, HlPage)
