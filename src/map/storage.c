#include "map/storage.h"

#include <string.h>

#include "base/text.h"

struct HlPool {
  GMutex lock;
  GStringChunk *texts;
  GHashTable *blocks; /* a set of GBytes */
};

HlPool *
hl_pool_new(void)
{
  HlPool *self = g_atomic_rc_box_new0(HlPool);

  g_mutex_init(&self->lock);
  self->texts = g_string_chunk_new(4096);
  self->blocks =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  return self;
}

HlPool *
hl_pool_ref(HlPool *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
pool_clear(gpointer data)
{
  HlPool *self = data;

  g_mutex_clear(&self->lock);
  g_string_chunk_free(self->texts);
  g_hash_table_unref(self->blocks);
}

void
hl_pool_unref(HlPool *self)
{
  g_atomic_rc_box_release_full(self, pool_clear);
}

const char *
hl_pool_text(HlPool *self, const char *text)
{
  if (text == NULL)
    return NULL;
  g_mutex_lock(&self->lock);
  const char *kept = g_string_chunk_insert_const(self->texts, text);
  g_mutex_unlock(&self->lock);
  return kept;
}

const char *
hl_pool_name(HlPool *self, const char *name, const char *id)
{
  g_autofree char *made = name == NULL || *name == '\0' ? hl_text_from_id(id) : NULL;

  return hl_pool_text(self, made != NULL ? made : name);
}

const void *
hl_pool_data(HlPool *self, const void *data, gsize size)
{
  g_autoptr(GBytes) block = g_bytes_new(data, size);

  g_mutex_lock(&self->lock);
  GBytes *kept = g_hash_table_lookup(self->blocks, block);
  if (kept == NULL) {
    kept = g_bytes_ref(block);
    g_hash_table_add(self->blocks, kept);
  }
  g_mutex_unlock(&self->lock);
  return g_bytes_get_data(kept, NULL);
}

HlAttributes
hl_pool_attributes(HlPool *self, HlAttributes attributes)
{
  if (attributes == NULL || attributes[0] == NULL)
    return NULL;

  guint length = g_strv_length((GStrv)attributes);
  g_autofree const char **texts = g_new0(const char *, length + 1);
  for (guint i = 0; i < length; i++)
    texts[i] = hl_pool_text(self, attributes[i]);
  return hl_pool_data(self, texts, (length + 1) * sizeof *texts);
}

HlShared *
hl_shared_new(guint item_size, guint length)
{
  HlShared *self = g_malloc0(sizeof *self + (gsize)item_size * length);

  g_atomic_ref_count_init(&self->references);
  self->length = self->capacity = length;
  self->item_size = item_size;
  return self;
}

void
hl_shared_retain(HlShared *self)
{
  if (self != NULL)
    g_atomic_ref_count_inc(&self->references);
}

void
hl_shared_release(HlShared *self)
{
  if (self != NULL && g_atomic_ref_count_dec(&self->references))
    g_free(self);
}

guint
hl_shared_length(const HlShared *self)
{
  return self != NULL ? self->length : 0;
}

const void *
hl_shared_get(const HlShared *self, guint index)
{
  return index < hl_shared_length(self) ? self->items + (gsize)index * self->item_size : NULL;
}

static void
replace_by_copy(HlShared **self, guint capacity)
{
  HlShared *old = *self;

  *self = hl_shared_new(old->item_size, capacity);
  (*self)->length = old->length;
  memcpy((*self)->items, old->items, (gsize)old->length * old->item_size);
  hl_shared_release(old);
}

void *
hl_shared_edit(HlShared **self)
{
  if (*self == NULL)
    return NULL;
  if (!g_atomic_ref_count_compare(&(*self)->references, 1))
    replace_by_copy(self, (*self)->length);
  return (*self)->items;
}

void
hl_shared_set(HlShared **self, guint index, const void *item, guint item_size)
{
  g_return_if_fail(index <= hl_shared_length(*self));
  if (*self == NULL)
    *self = hl_shared_new(item_size, 0);
  hl_shared_edit(self);
  if (index == (*self)->capacity)
    replace_by_copy(self, 2 * index + 1);
  (*self)->length = MAX((*self)->length, index + 1);
  memcpy((*self)->items + (gsize)index * item_size, item, item_size);
}

void
hl_shared_remove(HlShared **self, guint index)
{
  g_return_if_fail(index < hl_shared_length(*self));
  gsize size = (*self)->item_size;
  guint8 *item = (guint8 *)hl_shared_edit(self) + index * size;

  memmove(item, item + size, (--(*self)->length - index) * size);
}
