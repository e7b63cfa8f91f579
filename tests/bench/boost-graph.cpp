#include "boost-graph.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <vector>

struct Weight {
  guint32 cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                                 boost::no_property, guint32, guint32>;

struct HlBoostGraph {
  Graph graph;
  std::vector<guint32> distances;
  std::vector<guint32> predecessors;
};

HlBoostGraph *
hl_boost_graph_new(const HlBoostEdge *edges, gsize n_edges, guint n_vertices)
{
  std::vector<std::pair<guint32, guint32>> ends;
  std::vector<Weight> weights;

  for (gsize i = 0; i < n_edges; i++) {
    ends.emplace_back(edges[i].from, edges[i].to);
    weights.push_back({edges[i].cost});
  }
  return new HlBoostGraph{
      Graph(boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(), n_vertices),
      std::vector<guint32>(n_vertices), std::vector<guint32>(n_vertices)};
}

void
hl_boost_graph_free(HlBoostGraph *self)
{
  delete self;
}

const guint32 *
hl_boost_graph_search(HlBoostGraph *self, guint32 source)
{
  auto index = boost::get(boost::vertex_index, self->graph);

  boost::dijkstra_shortest_paths(
      self->graph, source,
      boost::weight_map(boost::get(&Weight::cost, self->graph))
          .distance_map(boost::make_iterator_property_map(self->distances.data(), index))
          .predecessor_map(boost::make_iterator_property_map(self->predecessors.data(), index)));
  return self->distances.data();
}
