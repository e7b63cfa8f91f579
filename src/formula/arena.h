/* Memory for things that are freed all together, such as the parts of a ruleset. */
#pragma once

#include "formula/value.h"

typedef struct HlArena HlArena;

HlArena *hl_arena_new(void);
void hl_arena_free(HlArena *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlArena, hl_arena_free)

/* Zeroed. */
gpointer hl_arena_alloc(HlArena *self, gsize size);
#define hl_arena_new0(self, type, count) ((type *)hl_arena_alloc(self, sizeof(type) * (count)))
gpointer hl_arena_memdup(HlArena *self, gconstpointer data, gsize size);
char *hl_arena_strndup(HlArena *self, const char *text, gsize length);
/* NULL gives NULL. */
const char *hl_arena_strdup(HlArena *self, const char *text);
/* Empty arrays: of pointers, and of items of that size. */
GPtrArray *hl_arena_array(HlArena *self);
GArray *hl_arena_array_of(HlArena *self, guint item_size);

/* These take ownership, and give back what they were given. */
gpointer hl_arena_keep(HlArena *self, gpointer data, GDestroyNotify destroy);
HlValue hl_arena_keep_value(HlArena *self, HlValue value);
