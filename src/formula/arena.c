#include "formula/arena.h"

#define SMALLEST_BLOCK ((gsize)1024)
#define LARGEST_BLOCK ((gsize)64 * 1024)
#define ALIGNMENT ((gsize)8)

typedef struct {
  gpointer data;
  GDestroyNotify destroy;
} Kept;

struct HlArena {
  char *free_space;
  gsize n_free;
  gsize block_size;
  GArray *kept;
  GArray *values;
};

HlArena *
hl_arena_new(void)
{
  HlArena *self = g_new0(HlArena, 1);

  self->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
  self->values = hl_value_array_new();
  return self;
}

void
hl_arena_free(HlArena *self)
{
  for (guint i = self->kept->len; i-- > 0;) {
    const Kept *kept = &g_array_index(self->kept, Kept, i);

    kept->destroy(kept->data);
  }
  g_array_unref(self->kept);
  g_array_unref(self->values);
  g_free(self);
}

gpointer
hl_arena_keep(HlArena *self, gpointer data, GDestroyNotify destroy)
{
  Kept kept = {data, destroy};

  g_array_append_val(self->kept, kept);
  return data;
}

HlValue
hl_arena_keep_value(HlArena *self, HlValue value)
{
  g_array_append_val(self->values, value);
  return value;
}

gpointer
hl_arena_alloc(HlArena *self, gsize size)
{
  size = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (size > self->n_free) {
    self->block_size = CLAMP(2 * self->block_size, SMALLEST_BLOCK, LARGEST_BLOCK);
    self->n_free = MAX(size, self->block_size);
    self->free_space = hl_arena_keep(self, g_malloc0(self->n_free), g_free);
  }
  self->n_free -= size;
  self->free_space += size;
  return self->free_space - size;
}

gpointer
hl_arena_memdup(HlArena *self, gconstpointer data, gsize size)
{
  gpointer copy = hl_arena_alloc(self, size);

  return size > 0 ? memcpy(copy, data, size) : copy;
}

char *
hl_arena_strndup(HlArena *self, const char *text, gsize length)
{
  return memcpy(hl_arena_alloc(self, length + 1), text, length);
}

const char *
hl_arena_strdup(HlArena *self, const char *text)
{
  return text != NULL ? hl_arena_strndup(self, text, strlen(text)) : NULL;
}

GPtrArray *
hl_arena_array(HlArena *self)
{
  return hl_arena_keep(self, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GArray *
hl_arena_array_of(HlArena *self, guint item_size)
{
  return hl_arena_keep(self, g_array_new(FALSE, FALSE, item_size), (GDestroyNotify)g_array_unref);
}
