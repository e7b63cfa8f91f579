/* Names offered under an entry as the user types, or on Down. Tab or Enter takes the marked one and
 * goes on to do what it always does; Escape keeps what was typed. */
#pragma once

#include <gtk/gtk.h>

/* Every name that could be meant, or NULL. Transfer full. */
typedef GStrv (*HlSuggestFunc)(gpointer data);

/* With `several`, the entry holds names separated by commas, and the last is completed. */
void hl_entry_suggest(GtkEntry *entry, gboolean several, HlSuggestFunc list, gpointer data);
