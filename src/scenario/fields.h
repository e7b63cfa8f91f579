/* Named values kept as text, in the order they were given: a unit's attributes, a log row. */
#pragma once

#include <glib.h>

typedef struct {
  char *name;
  char *text;
} HlNamedText;

/* Lives inside its owner; all zeroes is empty. */
typedef struct {
  HlNamedText *items;
  guint length;
} HlFields;

void hl_fields_clear(HlFields *self);
/* For one from g_new0(). */
void hl_fields_free(HlFields *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlFields, hl_fields_clear)

/* NULL if absent. */
const char *hl_fields_get(const HlFields *self, const char *name);
/* Copies both. A NULL text removes the field. */
void hl_fields_set(HlFields *self, const char *name, const char *text);
void hl_fields_set_all(HlFields *self, const HlFields *from);
/* As one line, "ship=Saratoga; damage=2". Transfer full. */
char *hl_fields_format(const HlFields *self);
/* Replaces the fields by those of such a line, or fails and changes nothing. */
gboolean hl_fields_parse(HlFields *self, const char *text, GError **error);

/* Sets a string that a document owns to a copy of `text`, which is nullable. */
void hl_string_replace(char **member, const char *text);
