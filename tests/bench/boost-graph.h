/* Boost Graph's Dijkstra on a compressed sparse row graph, callable from C. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  guint32 from;
  guint32 to;
  guint32 cost;
} HlBoostEdge;

typedef struct HlBoostGraph HlBoostGraph;

/* The edges are sorted by `from`. */
HlBoostGraph *hl_boost_graph_new(const HlBoostEdge *edges, gsize n_edges, guint n_vertices);
void hl_boost_graph_free(HlBoostGraph *self);
/* The distance of each vertex, or G_MAXUINT32. It lasts until the next search. */
const guint32 *hl_boost_graph_search(HlBoostGraph *self, guint32 source);

G_END_DECLS
