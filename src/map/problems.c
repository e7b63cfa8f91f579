#include "map/problems.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "map/edit.h"

#define MOST_OF_A_KIND 100

typedef struct {
  const HlMap *map;
  GPtrArray *problems;
  guint counts[HL_MAP_N_PROBLEM_KINDS];
} Survey;

static void
problem_free(gpointer data)
{
  g_free(((HlMapProblem *)data)->message);
  g_free(data);
}

G_GNUC_PRINTF(4, 5)
static void
report(Survey *self, HlMapProblemKind kind, HlNode node, const char *format, ...)
{
  va_list arguments;

  if (self->counts[kind]++ >= MOST_OF_A_KIND)
    return;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *where = hl_map_describe(self->map, node);
  HlMapProblem problem = {kind, node, g_strdup_printf("%s: %s", where, cause)};
  g_ptr_array_add(self->problems, g_memdup2(&problem, sizeof problem));
}

static void
check_labels(Survey *self)
{
  char label[HL_LABEL_SIZE];

  for (HlNode hex = 0; hex < hl_map_count_cells(self->map); hex++) {
    if (!hl_map_is_hex(self->map, hex))
      continue;
    if (*hl_map_format_label(self->map, hex, label) == '@')
      report(self, HL_MAP_NO_LABEL, hex, _("this hex is on no sheet, so it has no number"));
    else if (hl_map_find_label(self->map, label, NULL) != hex)
      report(self, HL_MAP_LABEL_TWICE, hex, _("the label %s is used twice"), label);
  }
}

static gboolean
touches_water(const HlMap *map, HlNode hex)
{
  for (guint side = 0; side < HL_DIRECTIONS; side++)
    if (hl_map_get_surface(map, hl_map_neighbour(map, hex, side)) & HL_SURFACE_WATER)
      return TRUE;
  return FALSE;
}

static void
check_port(Survey *self, const HlPlace *place)
{
  const char *port = hl_attributes_get(place->attributes, "port");

  if (port == NULL || g_str_equal(port, "none") || g_str_equal(port, "false") ||
      hl_map_get_surface(self->map, place->node) & HL_SURFACE_WATER)
    return;
  if (touches_water(self->map, place->node))
    report(self, HL_MAP_PORT_INLAND, place->node,
           _("the port of %s is inland; mark its hex as coastal"), place->name);
  else
    report(self, HL_MAP_PORT_INLAND, place->node, _("the port of %s is inland"), place->name);
}

static void
check_places(Survey *self)
{
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < hl_map_count_places(self->map); i++) {
    const HlPlace *place = hl_map_get_place(self->map, i);

    check_port(self, place);
    if (!g_hash_table_add(names, hl_text_fold(place->name)))
      report(self, HL_MAP_NAME_TWICE, place->node, _("another place is also called %s"),
             place->name);
  }
}

static gboolean
is_dead_end(const HlMap *map, guint feature, HlNode hex)
{
  return __builtin_popcount(hl_map_get_sides(map, feature, hex)) == 1;
}

/* Gives each hex on the feature the same number as all that it is joined to. Transfer full. */
static HlNode *
number_networks(const HlMap *map, guint feature)
{
  HlNode *networks = g_new0(HlNode, hl_map_count_cells(map));
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(HlNode));

  for (HlNode first = 0; first < hl_map_count_cells(map); first++) {
    if (networks[first] != 0 || hl_map_get_sides(map, feature, first) == 0)
      continue;
    networks[first] = first + 1;
    g_array_append_val(g_array_set_size(pending, 0), first);
    for (guint i = 0; i < pending->len; i++)
      for (guint side = 0; side < HL_DIRECTIONS; side++) {
        HlNode hex = g_array_index(pending, HlNode, i);
        HlNode next = hl_map_neighbour(map, hex, side);

        if (next != HL_NO_NODE && hl_map_has_side(map, feature, hex, side) && networks[next] == 0) {
          networks[next] = first + 1;
          g_array_append_val(pending, next);
        }
      }
  }
  return networks;
}

static gboolean
is_within_two_by_land(const HlMap *map, HlNode from, HlNode to)
{
  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    HlNode next = hl_map_neighbour(map, from, side);
    int onward = hl_map_direction_to(map, next, to);

    if (hl_map_get_crossing(map, from, side) & HL_SURFACE_LAND &&
        (next == to || (onward >= 0 && hl_map_get_crossing(map, next, onward) & HL_SURFACE_LAND)))
      return TRUE;
  }
  return FALSE;
}

/* Two lines that end all but face to face were most likely meant to meet, unless both end in towns.
 */
static void
check_gap(Survey *self, guint feature, const HlNode *networks, HlNode end)
{
  g_autoptr(GArray) near = hl_map_select_disc(self->map, hl_map_get_cell(self->map, end), 2);

  for (guint i = 0; i < near->len; i++) {
    HlNode other = g_array_index(near, HlNode, i);

    if (other > end && is_dead_end(self->map, feature, other) && networks[other] != networks[end] &&
        (hl_map_place_at(self->map, end) < 0 || hl_map_place_at(self->map, other) < 0) &&
        is_within_two_by_land(self->map, end, other)) {
      g_autofree char *there = hl_map_describe(self->map, other);

      report(self, HL_MAP_LINK_BROKEN, end, _("%s is broken between here and %s"),
             hl_map_get_feature(self->map, feature)->name, there);
    }
  }
}

static void
check_link(Survey *self, guint feature)
{
  g_autofree HlNode *networks = number_networks(self->map, feature);

  for (HlNode hex = 0; hex < hl_map_count_cells(self->map); hex++) {
    if (is_dead_end(self->map, feature, hex))
      check_gap(self, feature, networks, hex);
    if (hl_map_get_sides(self->map, feature, hex) != 0 &&
        hl_map_get_surface(self->map, hex) == HL_SURFACE_WATER)
      report(self, HL_MAP_LINK_BROKEN, hex, _("%s runs through open water"),
             hl_map_get_feature(self->map, feature)->name);
  }
}

static void
check_boxes(Survey *self)
{
  g_autofree guint8 *joined = g_new0(guint8, hl_map_count_nodes(self->map));

  for (guint i = 0; i < hl_map_count_connections(self->map); i++) {
    joined[hl_map_get_connection(self->map, i)->from] = TRUE;
    joined[hl_map_get_connection(self->map, i)->to] = TRUE;
  }
  for (HlNode box = hl_map_count_cells(self->map); box < hl_map_count_nodes(self->map); box++)
    if (!joined[box])
      report(self, HL_MAP_BOX_ISOLATED, box, _("no link leads to this box"));
}

GPtrArray *
hl_map_list_problems(const HlMap *self)
{
  Survey survey = {.map = self, .problems = g_ptr_array_new_with_free_func(problem_free)};

  check_places(&survey);
  /* Dashed links are ferries and straits, which are short and cross water by design. */
  for (guint feature = 0; feature < hl_map_count_features(self); feature++)
    if (hl_map_get_feature(self, feature)->kind == HL_FEATURE_LINK &&
        g_strcmp0(hl_map_get_feature(self, feature)->pattern, "dashed") != 0)
      check_link(&survey, feature);
  check_boxes(&survey);
  check_labels(&survey);
  return survey.problems;
}
