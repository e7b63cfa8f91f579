#include "game/state/dependencies.h"

#include "base/bounds.h"

void
hl_dependencies_init(HlDependencies *self, guint n_nodes)
{
  *self = (HlDependencies){g_new(HlDependency, n_nodes), n_nodes, HL_NO_READER};
  for (guint i = 0; i < n_nodes; i++)
    self->nodes[i] = (HlDependency){.generation = 1, .last_reader = HL_NO_READER};
}

void
hl_dependencies_clear(HlDependencies *self)
{
  hl_dependencies_outdate_all(self);
  g_clear_pointer(&self->nodes, g_free);
  self->n_nodes = 0;
}

void
hl_dependencies_link(HlDependencies *self, guint node)
{
  HlDependency *read = &self->nodes[node];

  if (read->readers == NULL)
    read->readers = g_hash_table_new(NULL, NULL);
  g_hash_table_add(read->readers, GUINT_TO_POINTER(self->reader));
  read->last_reader = self->reader;
}

guint
hl_dependencies_enter(HlDependencies *self, guint node)
{
  guint outer = self->reader;

  self->reader = node;
  if (self->depth++ == 0)
    self->stack_base = (gintptr)__builtin_frame_address(0);
  return outer;
}

void
hl_dependencies_leave(HlDependencies *self, guint outer)
{
  self->reader = outer;
  self->depth--;
}

gboolean
hl_dependencies_are_too_deep(const HlDependencies *self)
{
  gintptr used = self->stack_base - (gintptr)__builtin_frame_address(0);

  return self->depth > HL_MAX_COLUMN_DEPTH ||
         (self->depth > 0 && ABS(used) > HL_MAX_COLUMN_STACK_BYTES);
}

/* Transfer full; nullable. */
static GHashTable *
take_readers(HlDependency *node)
{
  node->last_reader = HL_NO_READER;
  return g_steal_pointer(&node->readers);
}

void
hl_dependencies_touch(HlDependencies *self, guint node)
{
  GQueue waiting = G_QUEUE_INIT;

  /* Each set of readers is taken once, so a cycle through a held column ends. */
  for (GHashTable *readers = take_readers(&self->nodes[node]); readers != NULL;
       readers = g_queue_pop_head(&waiting)) {
    GHashTableIter iter;
    gpointer key;

    g_hash_table_iter_init(&iter, readers);
    while (g_hash_table_iter_next(&iter, &key, NULL)) {
      HlDependency *reader = &self->nodes[GPOINTER_TO_UINT(key)];

      reader->generation++;
      if (reader->readers != NULL)
        g_queue_push_tail(&waiting, take_readers(reader));
    }
    g_hash_table_unref(readers);
  }
}

void
hl_dependencies_outdate_all(HlDependencies *self)
{
  for (guint i = 0; i < self->n_nodes; i++) {
    g_autoptr(GHashTable) readers = take_readers(&self->nodes[i]);

    self->nodes[i].generation++;
  }
}
