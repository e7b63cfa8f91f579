#include "rules/odds/tuples.h"

#define FEWEST_BUCKETS 4

static void
make_room(HlTuples *self, guint n_buckets)
{
  g_free(self->buckets);
  self->buckets = g_new0(guint32, n_buckets);
  self->n_buckets = n_buckets;
  self->items = g_renew(guint32, self->items, (gsize)n_buckets / 2 * self->width + 1);
  self->p = g_renew(double, self->p, n_buckets / 2);
}

HlTuples *
hl_tuples_new(guint width)
{
  HlTuples *self = g_new0(HlTuples, 1);

  self->width = width;
  make_room(self, FEWEST_BUCKETS);
  return self;
}

void
hl_tuples_free(HlTuples *self)
{
  g_free(self->items);
  g_free(self->p);
  g_free(self->buckets);
  g_free(self);
}

/* The bucket that holds the row, or the empty one where it belongs. */
static guint32 *
find_bucket(const HlTuples *self, const guint32 *row)
{
  guint64 hash = 0;

  for (guint i = 0; i < self->width; i++)
    hash = (hash + row[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + (hash >> 29);
  for (guint place = (guint)(hash >> 32);; place++) {
    guint32 *bucket = &self->buckets[place & (self->n_buckets - 1)];

    if (*bucket == 0 ||
        memcmp(hl_tuples_get(self, *bucket - 1), row, self->width * sizeof *row) == 0)
      return bucket;
  }
}

guint
hl_tuples_add(HlTuples *self, const guint32 *row, double p)
{
  if (self->length == self->n_buckets / 2) {
    make_room(self, 4 * self->n_buckets);
    for (guint i = 0; i < self->length; i++)
      *find_bucket(self, hl_tuples_get(self, i)) = i + 1;
  }

  guint32 *bucket = find_bucket(self, row);
  if (*bucket == 0) {
    memcpy(self->items + (gsize)self->length * self->width, row, self->width * sizeof *row);
    self->p[self->length] = 0;
    *bucket = ++self->length;
  }
  self->p[*bucket - 1] += p;
  return *bucket - 1;
}
