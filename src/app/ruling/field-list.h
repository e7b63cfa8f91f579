/* A plain form of labelled values, for what is not a procedure: options, a new row, a correction.
 * Enter activates its window's default button. */
#pragma once

#include "app/ruling/value-entry.h"
#include "game/game.h"

#define HL_TYPE_FIELD_LIST (hl_field_list_get_type())
G_DECLARE_FINAL_TYPE(HlFieldList, hl_field_list, HL, FIELD_LIST, GtkBox)

HlFieldList *hl_field_list_new(void);
/* The label is copied. `type` is NULL for text, and `text` NULL for empty. Transfer none. */
HlValueEntry *hl_field_list_add(HlFieldList *self, const HlLabel *label, const HlType *type,
                                const char *text);
/* The same, suggesting the game's rows and places. */
HlValueEntry *hl_field_list_add_in_game(HlFieldList *self, HlGame *game, const HlLabel *label,
                                        const HlType *type, const char *text);
void hl_field_list_add_text(HlFieldList *self, const char *text, const char *classes);

/* By id, the values that are not as they were added; "" for one emptied. The caller clears it. */
HlFields hl_field_list_get_changes(HlFieldList *self);
/* NULL if it is empty. Transfer full. */
char *hl_field_list_get(HlFieldList *self, const char *id);
