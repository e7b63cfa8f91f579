/* Which cached results rest on which others, learnt as they are computed.
 *
 * A node stands for a whole column, not a cell: that keeps the graph as small as the ruleset,
 * however many rows there are. What is cached under a node is good while the node's generation is
 * the one that it was stamped with. */
#pragma once

#include <glib.h>

#define HL_NO_READER G_MAXUINT

typedef struct {
  guint generation; /* never 0, so that a zeroed stamp is out of date */
  guint last_reader;
  GHashTable *readers; /* nullable */
} HlDependency;

typedef struct {
  HlDependency *nodes;
  guint n_nodes;
  guint reader; /* the node that is being computed */
  guint depth;
  gintptr stack_base; /* where the outermost node was entered */
} HlDependencies;

void hl_dependencies_init(HlDependencies *self, guint n_nodes);
void hl_dependencies_clear(HlDependencies *self);

void hl_dependencies_link(HlDependencies *self, guint node);

/* Records that the node being computed reads this one, and gives this one's generation. */
static inline guint
hl_dependencies_read(HlDependencies *self, guint node)
{
  if (self->reader != HL_NO_READER && self->nodes[node].last_reader != self->reader)
    hl_dependencies_link(self, node);
  return self->nodes[node].generation;
}

/* Brackets the computing of a node. Give `leave` what `enter` gave. */
guint hl_dependencies_enter(HlDependencies *self, guint node);
void hl_dependencies_leave(HlDependencies *self, guint outer);

/* Each formula is shallow, but one that reads a column stands on the stack above that column's. */
gboolean hl_dependencies_are_too_deep(const HlDependencies *self);

/* Outdates all that has read the node, however indirectly. */
void hl_dependencies_touch(HlDependencies *self, guint node);
void hl_dependencies_outdate_all(HlDependencies *self);
