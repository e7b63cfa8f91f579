/* A set of equally long rows of small numbers, each with a probability. Private to this folder. */
#pragma once

#include <glib.h>

typedef struct {
  guint width;
  guint length;
  guint32 *items; /* row after row */
  double *p;
  guint32 *buckets; /* a row's index plus one, or 0 */
  guint n_buckets;
} HlTuples;

HlTuples *hl_tuples_new(guint width);
void hl_tuples_free(HlTuples *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTuples, hl_tuples_free)

/* Adds `p` to the row, which is appended if it is new. Gives its index. */
guint hl_tuples_add(HlTuples *self, const guint32 *row, double p);

static inline const guint32 *
hl_tuples_get(const HlTuples *self, guint index)
{
  return self->items + (gsize)index * self->width;
}
