/* A priority queue for whole costs that never fall, and never rise by more than a known step. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 *items;
  guint length;
  guint capacity;
} HlBucket;

typedef struct {
  HlBucket *ring;
  guint mask;
  gsize length;
  HlBucket taken;
} HlBucketQueue;

void hl_bucket_queue_init(HlBucketQueue *self, guint greatest_step);
void hl_bucket_queue_clear(HlBucketQueue *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlBucketQueue, hl_bucket_queue_clear)

void hl_bucket_reserve(HlBucket *self, guint capacity);

static inline void
hl_bucket_queue_push(HlBucketQueue *self, guint cost, guint32 item)
{
  HlBucket *bucket = &self->ring[cost & self->mask];

  if (G_UNLIKELY(bucket->length == bucket->capacity))
    hl_bucket_reserve(bucket, bucket->length + 1);
  bucket->items[bucket->length++] = item;
  self->length++;
}

/* Removes every item of that cost, oldest first; NULL if there is none. The caller may change the
 * bucket, which lasts until the next call. */
HlBucket *hl_bucket_queue_take(HlBucketQueue *self, guint cost);
