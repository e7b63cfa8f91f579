#include "app/editing/history.h"

/* Applying a step swaps `other` with the `length` bytes at `offset`, which turns it into its own
 * inverse: undo and redo are one operation. */
typedef struct {
  char *label;
  gsize offset;
  gsize length;
  GBytes *other;
} Step;

struct HlHistory {
  GBytes *current;
  GArray *steps;
  guint n_done;
};

static void
clear_step(gpointer data)
{
  Step *step = data;

  g_free(step->label);
  g_bytes_unref(step->other);
}

HlHistory *
hl_history_new(GBytes *start)
{
  HlHistory *self = g_new0(HlHistory, 1);

  self->current = g_bytes_ref(start);
  self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_array_set_clear_func(self->steps, clear_step);
  return self;
}

void
hl_history_free(HlHistory *self)
{
  g_bytes_unref(self->current);
  g_array_unref(self->steps);
  g_free(self);
}

GBytes *
hl_history_get_current(const HlHistory *self)
{
  return self->current;
}

gboolean
hl_history_record(HlHistory *self, GBytes *state, const char *label)
{
  gsize old_size = 0;
  gsize new_size = 0;
  const guint8 *before = g_bytes_get_data(self->current, &old_size);
  const guint8 *after = g_bytes_get_data(state, &new_size);
  gsize shorter = MIN(old_size, new_size);
  gsize head = 0;
  gsize tail = 0;

  if (g_bytes_equal(self->current, state))
    return FALSE;
  while (head < shorter && before[head] == after[head])
    head++;
  while (head + tail < shorter && before[old_size - 1 - tail] == after[new_size - 1 - tail])
    tail++;

  Step step = {g_strdup(label), head, new_size - head - tail,
               g_bytes_new(before + head, old_size - head - tail)};
  g_array_set_size(self->steps, self->n_done++);
  g_array_append_val(self->steps, step);
  g_bytes_unref(self->current);
  self->current = g_bytes_ref(state);
  return TRUE;
}

const char *
hl_history_get_undo_label(const HlHistory *self)
{
  return self->n_done > 0 ? g_array_index(self->steps, Step, self->n_done - 1).label : NULL;
}

const char *
hl_history_get_redo_label(const HlHistory *self)
{
  return self->n_done < self->steps->len ? g_array_index(self->steps, Step, self->n_done).label
                                         : NULL;
}

static void
apply(HlHistory *self, Step *step)
{
  g_autoptr(GBytes) before = self->current;
  g_autoptr(GBytes) incoming = step->other;
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(before, &size);
  gsize end = step->offset + step->length;
  GByteArray *after = g_byte_array_sized_new(size - step->length + g_bytes_get_size(incoming));

  g_byte_array_append(after, data, step->offset);
  g_byte_array_append(after, g_bytes_get_data(incoming, NULL), g_bytes_get_size(incoming));
  g_byte_array_append(after, data + end, size - end);
  step->other = g_bytes_new(data + step->offset, step->length);
  step->length = g_bytes_get_size(incoming);
  self->current = g_byte_array_free_to_bytes(after);
}

gboolean
hl_history_undo(HlHistory *self)
{
  if (self->n_done == 0)
    return FALSE;
  apply(self, &g_array_index(self->steps, Step, --self->n_done));
  return TRUE;
}

gboolean
hl_history_redo(HlHistory *self)
{
  if (self->n_done == self->steps->len)
    return FALSE;
  apply(self, &g_array_index(self->steps, Step, self->n_done++));
  return TRUE;
}
