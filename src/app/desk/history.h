/* The rulings made on the desk, newest first, to read again, reopen or copy.
 *
 * Signals: "reopen" (const HlPastRuling *) */
#pragma once

#include <gtk/gtk.h>

#include "app/desk/shelf.h"
#include "scenario/fields.h"

typedef struct {
  const char *key; /* of its HlDeskItem */
  HlFields values;
  const char *dice;
} HlPastRuling;

#define HL_TYPE_DESK_HISTORY (hl_desk_history_get_type())
G_DECLARE_FINAL_TYPE(HlDeskHistory, hl_desk_history, HL, DESK_HISTORY, GtkBox)

GtkWidget *hl_desk_history_new(void);
/* A ruling that goes on from the stopped one before it takes that one's place. */
void hl_desk_history_record(const HlDeskItem *item, const HlRuling *ruling, const HlFields *values);
