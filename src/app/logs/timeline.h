/* A log's timeline view: a bar for each row, over the turns. */
#pragma once

#include "app/play/page.h"

#define HL_TYPE_TIMELINE (hl_timeline_get_type())
G_DECLARE_FINAL_TYPE(HlTimeline, hl_timeline, HL, TIMELINE, HlPage)

GtkWidget *hl_timeline_new(HlGame *game, const HlLog *log, const HlView *view);
