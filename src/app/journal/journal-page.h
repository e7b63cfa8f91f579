/* All that has happened, with the means to mend it. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_JOURNAL_PAGE (hl_journal_page_get_type())
G_DECLARE_FINAL_TYPE(HlJournalPage, hl_journal_page, HL, JOURNAL_PAGE, HlPage)
