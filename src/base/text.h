/* Text and numbers as people type them. Nothing here depends on the locale. */
#pragma once

#include <glib.h>

/* For matching: lower case, no accents, single spaces, trimmed. Transfer full. */
char *hl_text_fold(const char *text);
gboolean hl_text_equal_folded(const char *a, const char *b);
/* An id made from a name: "North Cape" gives "north-cape". Never empty. Transfer full. */
char *hl_text_to_id(const char *name);
/* A label made from an id: "supply-distance" gives "Supply distance". Transfer full. */
char *hl_text_from_id(const char *id);
/* Valid UTF-8 with control characters, bar newline and tab, replaced. Transfer full. */
char *hl_text_for_terminal(const char *text);
/* Sorts a NULL-terminated array bytewise, in place. */
void hl_text_sort(char **texts);

/* Both accept surrounding spaces; numbers a "+" or a typographic minus; booleans yes, no, 1, 0. */
gboolean hl_text_parse_int(const char *text, gint64 *value);
gboolean hl_text_parse_bool(const char *text, gboolean *value);

/* Finds the name that a misspelling most likely meant. It borrows every string it is given. */
typedef struct {
  const char *wanted;
  const char *best;
  guint distance;
} HlNearest;

#define HL_NEAREST_INIT(misspelt) ((HlNearest){.wanted = (misspelt), .distance = G_MAXUINT})
void hl_nearest_offer(HlNearest *self, const char *candidate);
/* "; did you mean “x”?" to end a message with, or "" if nothing was near. Transfer full. */
char *hl_nearest_hint(const HlNearest *self);

/* In place: single spaces between words and none at the ends, as a translation's key has. */
char *hl_text_squeeze(char *text);
/* A game's words in the user's language; `text` itself, which is nullable, if there are none. */
const char *hl_text_translate(const char *game, const char *text);
