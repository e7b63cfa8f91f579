/* A battle fought shot by shot: the worksheet's log, above the action that is run again and again.
 * It lives in a game in memory, until the desk is closed. */
#pragma once

#include <gtk/gtk.h>

#include "app/desk/shelf.h"

#define HL_TYPE_WORKSHEET_VIEW (hl_worksheet_view_get_type())
G_DECLARE_FINAL_TYPE(HlWorksheetView, hl_worksheet_view, HL, WORKSHEET_VIEW, GtkBox)

typedef void (*HlWorksheetMade)(GtkWidget *parent, const HlDeskItem *item, GtkWidget *view);

/* Starts its game behind a progress bar, and calls `made` unless that fails or is cancelled. The
 * item must last as long as `parent`. */
void hl_worksheet_view_make(GtkWidget *parent, const HlDeskItem *item, HlWorksheetMade made);
/* Takes the book's options and the owner's charts as they are now. */
void hl_worksheet_view_refresh(HlWorksheetView *self);
void hl_worksheet_view_undo(HlWorksheetView *self);
