/* The control for one value of a ruleset's type: a check, a drop-down, or an entry that suggests
 * names. Values go in and out as the text that hl_value_parse() reads.
 *
 * Signals: "changed" () when the user changes it; "activate" () on Enter. */
#pragma once

#include <adwaita.h>

#include "app/common/suggestions.h"
#include "formula/value-text.h"
#include "rules/ruleset.h"

#define HL_TYPE_VALUE_ENTRY (hl_value_entry_get_type())
G_DECLARE_FINAL_TYPE(HlValueEntry, hl_value_entry, HL, VALUE_ENTRY, AdwBin)

/* The type must outlive it. `label` is its accessible name. */
GtkWidget *hl_value_entry_new(const HlType *type, const char *label);
/* Appends it to a vertical box, `width` pixels wide, beside its name and above its help. */
void hl_value_entry_lay_out(HlValueEntry *self, GtkBox *box, const HlLabel *about, int width);
/* NULL while it is left to its default. Transfer full. */
char *hl_value_entry_get_text(HlValueEntry *self);
/* NULL leaves it to its default. Emits nothing. */
void hl_value_entry_set_text(HlValueEntry *self, const char *text);
/* What it shows until the user gives something. `hint` stands in for a blank, and is nullable. */
void hl_value_entry_set_default(HlValueEntry *self, HlValue value, HlNaming naming,
                                const char *hint);
/* For the names of rows and places; an enum's values are suggested unasked. `several` lets a
 * single value be followed by more. */
void hl_value_entry_suggest(HlValueEntry *self, gboolean several, HlSuggestFunc list,
                            gpointer data);

/* The labels of an enum's values, or yes and no; NULL for other types. Transfer full. */
GStrv hl_type_list_labels(const HlType *type);
/* The type of its items if it is a list, or else itself. */
const HlType *hl_type_get_element(const HlType *type);
