#include "map/bucket-queue.h"

void
hl_bucket_queue_init(HlBucketQueue *self, guint greatest_step)
{
  guint size = 1U << g_bit_storage(greatest_step);

  *self = (HlBucketQueue){.ring = g_new0(HlBucket, size), .mask = size - 1};
}

void
hl_bucket_queue_clear(HlBucketQueue *self)
{
  for (guint i = 0; i <= self->mask; i++)
    g_free(self->ring[i].items);
  g_free(self->ring);
  g_free(self->taken.items);
}

void
hl_bucket_reserve(HlBucket *self, guint capacity)
{
  if (capacity <= self->capacity)
    return;
  self->capacity = 2 * capacity + 14;
  self->items = g_renew(guint32, self->items, self->capacity);
}

HlBucket *
hl_bucket_queue_take(HlBucketQueue *self, guint cost)
{
  HlBucket *bucket = &self->ring[cost & self->mask];
  HlBucket spare = {self->taken.items, 0, self->taken.capacity};

  if (bucket->length == 0)
    return NULL;
  self->taken = *bucket;
  self->length -= bucket->length;
  *bucket = spare;
  return &self->taken;
}
