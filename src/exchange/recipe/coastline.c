#include "exchange/recipe/coastline.h"

#include <math.h>

#include "exchange/maps/polygon.h"
#include "map/route.h"

#define SIDE 24 /* samples across the square around a hex */
#define N_SAMPLES (SIDE * SIDE)
#define APOTHEM 0.8660254
#define OVERLAP 0.07
#define STRETCHES 5 /* into which a hexside is divided */
#define LEAST_LAND 0.012
#define LEAST_WATER 0.02
#define ISLET_LAND 0.03
#define ISLET_RADIUS 0.2
#define FARTHEST_DREDGE 400

enum {
  LAND,
  WATER
};

typedef struct {
  HlPoint offset;
  gboolean in_hex;
  guint8 touches[HL_DIRECTIONS]; /* a bit for each stretch of that side */
} Sample;

typedef struct {
  guint8 touches[2][HL_DIRECTIONS]; /* by the largest body of land, and of water */
  float land;                       /* its share of the hex */
  float anchor_x;
  float anchor_y;
} Survey;

struct HlCoastline {
  HlMap *map;
  GPtrArray *rings;
  HlRect *ring_bounds;
  int terrains[2];
  HlPoint normals[HL_DIRECTIONS];
  Sample samples[N_SAMPLES];
  guint n_in_hex;
  Survey *surveys;
};

/* Stretches are counted the same way from both hexes of a side. */
static Sample
make_sample(const HlCoastline *self, HlPoint offset)
{
  Sample sample = {offset, TRUE};

  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    HlPoint normal = self->normals[side];
    double out = offset.x * normal.x + offset.y * normal.y;
    double along = (offset.x * normal.y - offset.y * normal.x) * (side < 3 ? 1 : -1);

    sample.in_hex &= out <= APOTHEM;
    if (out > APOTHEM - 2.0 / SIDE && fabs(along) < 0.5)
      sample.touches[side] = 1U << (int)((along + 0.5) * STRETCHES);
  }
  return sample;
}

HlCoastline *
hl_coastline_new(HlMap *map, GPtrArray *rings, int land_terrain, int water_terrain)
{
  HlCoastline *self = g_new0(HlCoastline, 1);
  const HlGrid *grid = hl_map_get_grid(map);
  HlPoint centre = hl_grid_centre(grid, (HlCell){0, 0});

  self->map = hl_map_ref(map);
  self->rings = g_ptr_array_ref(rings);
  self->ring_bounds = g_new(HlRect, rings->len);
  self->terrains[LAND] = land_terrain;
  self->terrains[WATER] = water_terrain;
  self->surveys = g_new0(Survey, hl_map_count_cells(map));
  for (guint i = 0; i < rings->len; i++) {
    hl_polygon_simplify(rings->pdata[i], 0.03);
    self->ring_bounds[i] = hl_polygon_bounds(rings->pdata[i]);
  }
  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    HlPoint beyond = hl_grid_centre(grid, hl_grid_neighbour(grid, (HlCell){0, 0}, side));

    self->normals[side] =
        (HlPoint){(beyond.x - centre.x) / (2 * APOTHEM), (beyond.y - centre.y) / (2 * APOTHEM)};
  }
  for (guint i = 0; i < N_SAMPLES; i++) {
    guint row = i / SIDE;

    self->samples[i] =
        make_sample(self, (HlPoint){(2 * (i % SIDE) + 1.0) / SIDE - 1, (2 * row + 1.0) / SIDE - 1});
    self->n_in_hex += self->samples[i].in_hex;
  }
  return self;
}

void
hl_coastline_free(HlCoastline *self)
{
  hl_map_unref(self->map);
  g_ptr_array_unref(self->rings);
  g_free(self->ring_bounds);
  g_free(self->surveys);
  g_free(self);
}

static GPtrArray *
new_rings(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

/* The land in and just around a hex, measured from its centre. */
static GPtrArray *
clip_to_hex(const HlCoastline *self, const GPtrArray *strip, const HlRect *bounds, HlPoint centre)
{
  GPtrArray *rings = new_rings();

  for (guint i = 0; i < strip->len; i++) {
    if (bounds[i].x > centre.x + 1.2 || bounds[i].x + bounds[i].width < centre.x - 1.2)
      continue;

    g_autoptr(GArray) ring = g_array_copy(strip->pdata[i]);
    for (guint side = 0; side < HL_DIRECTIONS; side++) {
      HlPoint normal = self->normals[side];

      hl_polygon_cut(ring, normal, centre.x * normal.x + centre.y * normal.y + APOTHEM + OVERLAP);
    }
    for (guint k = 0; k < ring->len; k++) {
      g_array_index(ring, HlPoint, k).x -= centre.x;
      g_array_index(ring, HlPoint, k).y -= centre.y;
    }
    if (hl_polygon_area(ring) > 0.002)
      g_ptr_array_add(rings, g_steal_pointer(&ring));
  }
  return rings;
}

/* Fills `body` with the samples joined to `first`, and gives their number. */
static guint
flood(const HlCoastline *self, const guint8 *kinds, int first, guint8 *seen, int *body)
{
  guint size = 1;

  body[0] = first;
  seen[first] = TRUE;
  for (guint i = 0; i < size; i++) {
    int at = body[i];
    int around[] = {at - SIDE, at + SIDE, at % SIDE > 0 ? at - 1 : -1,
                    at % SIDE < SIDE - 1 ? at + 1 : -1};

    for (guint k = 0; k < G_N_ELEMENTS(around); k++)
      if (around[k] >= 0 && around[k] < N_SAMPLES && self->samples[around[k]].in_hex &&
          !seen[around[k]] && kinds[around[k]] == kinds[first]) {
        seen[around[k]] = TRUE;
        body[size++] = around[k];
      }
  }
  return size;
}

static void
record_body(const HlCoastline *self, Survey *survey, guint kind, const int *body, guint size)
{
  memset(survey->touches[kind], 0, HL_DIRECTIONS);
  for (guint i = 0; i < size; i++)
    for (guint side = 0; side < HL_DIRECTIONS; side++)
      survey->touches[kind][side] |= self->samples[body[i]].touches[side];
  if (kind == LAND) {
    survey->anchor_x = (float)self->samples[body[size / 2]].offset.x;
    survey->anchor_y = (float)self->samples[body[size / 2]].offset.y;
  }
}

static Survey
survey_coast(const HlCoastline *self, const GPtrArray *rings)
{
  Survey survey = {0};
  guint8 kinds[N_SAMPLES];
  guint8 seen[N_SAMPLES] = {0};
  int body[N_SAMPLES];
  guint largest[2] = {0};

  for (guint i = 0; i < N_SAMPLES; i++) {
    kinds[i] = WATER;
    for (guint k = 0; self->samples[i].in_hex && k < rings->len; k++)
      kinds[i] ^= hl_polygon_contains(rings->pdata[k], self->samples[i].offset);
    survey.land += kinds[i] == LAND ? 1.0F / (float)self->n_in_hex : 0;
  }
  for (int i = 0; i < N_SAMPLES; i++) {
    guint size = self->samples[i].in_hex && !seen[i] ? flood(self, kinds, i, seen, body) : 0;

    if (size > largest[kinds[i]]) {
      largest[kinds[i]] = size;
      record_body(self, &survey, kinds[i], body, size);
    }
  }
  return survey;
}

static Survey
survey_hex(const HlCoastline *self, const GPtrArray *rings)
{
  double whole = 2 * sqrt(3) * pow(APOTHEM + OVERLAP, 2);
  Survey survey = {.land = (float)rings->len};

  if (rings->len > 1 || (rings->len == 1 && hl_polygon_area(rings->pdata[0]) < 0.999 * whole))
    return survey_coast(self, rings);
  memset(survey.touches[rings->len == 1 ? LAND : WATER], 0xff, HL_DIRECTIONS);
  return survey;
}

static void
draw_shore(HlMap *map, HlNode hex, const GPtrArray *rings)
{
  g_autoptr(GByteArray) values = g_byte_array_new();

  for (guint i = 0; i < rings->len; i++) {
    GArray *ring = rings->pdata[i];

    hl_polygon_simplify(ring, 0.005);
    if (ring->len < 3)
      continue;
    for (guint k = 0; k < ring->len; k++) {
      HlPoint point = g_array_index(ring, HlPoint, k);

      g_byte_array_append(values,
                          (guint8[]){(guint8)lround(point.x * HL_SHORE_SCALE),
                                     (guint8)lround(point.y * HL_SHORE_SCALE)},
                          2);
    }
    g_byte_array_append(values, &(guint8){(guint8)HL_SHORE_END}, 1);
  }
  hl_map_set_shore(map, hex, &(HlShore){(const gint8 *)values->data, values->len});
}

/* Only a crossing that both hexes could offer needs a bar. */
static void
bar_sides(HlCoastline *self, HlNode hex, gboolean only_earlier)
{
  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    HlNode next = hl_map_neighbour(self->map, hex, side);
    HlSurface barred = HL_SURFACE_NONE;

    if (next == HL_NO_NODE || (only_earlier && next > hex) ||
        (!hl_map_is_coastal(self->map, hex) && !hl_map_is_coastal(self->map, next)))
      continue;
    for (guint kind = LAND; kind <= WATER; kind++)
      if ((self->surveys[hex].touches[kind][side] &
           self->surveys[next].touches[kind][hl_direction_opposite(side)]) == 0)
        barred |= kind == LAND ? HL_SURFACE_LAND : HL_SURFACE_WATER;
    hl_map_set_barred(self->map, hex, side,
                      barred & hl_map_get_surface(self->map, hex) &
                          hl_map_get_surface(self->map, next));
  }
}

static void
trace_hex(HlCoastline *self, HlNode hex, const GPtrArray *rings)
{
  Survey *survey = &self->surveys[hex];

  *survey = survey_hex(self, rings);
  hl_map_set_hex_terrain(self->map, hex, self->terrains[survey->land < LEAST_LAND ? WATER : LAND]);
  if (survey->land >= LEAST_LAND && 1 - survey->land >= LEAST_WATER) {
    hl_map_set_coastal(self->map, hex, TRUE);
    draw_shore(self->map, hex, rings);
  }
  bar_sides(self, hex, TRUE);
}

void
hl_coastline_trace_row(HlCoastline *self, int row)
{
  const HlGrid *grid = hl_map_get_grid(self->map);
  HlRect band = {-1, hl_grid_centre(grid, (HlCell){0, row}).y - 2, hl_grid_bounds(grid).width + 2,
                 4};
  g_autoptr(GPtrArray) strip = new_rings();
  g_autofree HlRect *bounds = g_new(HlRect, self->rings->len);

  for (guint i = 0; i < self->rings->len; i++) {
    if (self->ring_bounds[i].y > band.y + band.height ||
        self->ring_bounds[i].y + self->ring_bounds[i].height < band.y)
      continue;

    GArray *ring = g_array_copy(self->rings->pdata[i]);
    hl_polygon_clip(ring, band);
    bounds[strip->len] = hl_polygon_bounds(ring);
    g_ptr_array_add(strip, ring);
  }
  for (HlNode hex = row * grid->columns; hex < (row + 1) * grid->columns; hex++)
    if (hl_map_is_hex(self->map, hex)) {
      g_autoptr(GPtrArray) rings =
          clip_to_hex(self, strip, bounds, hl_map_get_centre(self->map, hex));

      trace_hex(self, hex, rings);
    }
}

HlPoint
hl_coastline_get_anchor(const HlCoastline *self, HlNode hex)
{
  HlPoint centre = hl_map_get_centre(self->map, hex);

  if (!hl_map_is_coastal(self->map, hex))
    return centre;
  return (HlPoint){centre.x + self->surveys[hex].anchor_x, centre.y + self->surveys[hex].anchor_y};
}

gboolean
hl_coastline_add_islet(HlCoastline *self, HlNode hex, HlPoint point, int terrain)
{
  Survey *survey = &self->surveys[hex];
  HlPoint centre = hl_map_get_centre(self->map, hex);
  double inward = 0.4 / fmax(hypot(point.x - centre.x, point.y - centre.y), 0.4);
  HlPoint middle = {(point.x - centre.x) * inward, (point.y - centre.y) * inward};
  g_autoptr(GPtrArray) rings = new_rings();

  if (survey->land >= ISLET_LAND)
    return FALSE;
  for (guint side = 0; side < HL_DIRECTIONS; side++)
    if (hl_map_get_crossing(self->map, hex, side) & HL_SURFACE_LAND)
      return FALSE;
  g_ptr_array_add(rings, g_array_new(FALSE, FALSE, sizeof(HlPoint)));
  for (int i = 0; i < 10; i++)
    g_array_append_vals(rings->pdata[0],
                        &(HlPoint){middle.x + 1.4 * ISLET_RADIUS * cos(i * G_PI / 5),
                                   middle.y + ISLET_RADIUS * sin(i * G_PI / 5)},
                        1);
  *survey = survey_coast(self, rings);
  hl_map_set_hex_terrain(self->map, hex, terrain);
  hl_map_set_coastal(self->map, hex, TRUE);
  draw_shore(self->map, hex, rings);
  bar_sides(self, hex, FALSE);
  return TRUE;
}

/* The surface that a hex gains leads nowhere yet. */
static void
add_surface(HlCoastline *self, HlNode hex, HlSurface surface)
{
  if (hl_map_get_surface(self->map, hex) & surface)
    return;
  if (surface == HL_SURFACE_LAND) {
    hl_coastline_add_islet(self, hex, hl_map_get_centre(self->map, hex), self->terrains[LAND]);
    return;
  }

  g_autoptr(GPtrArray) rings = new_rings();
  g_ptr_array_add(rings, g_array_append_vals(
                             g_array_new(FALSE, FALSE, sizeof(HlPoint)),
                             (HlPoint[]){{-1.2, -1.2}, {1.2, -1.2}, {1.2, 1.2}, {-1.2, 1.2}}, 4));
  hl_map_set_coastal(self->map, hex, TRUE);
  draw_shore(self->map, hex, rings);
  for (guint side = 0; side < HL_DIRECTIONS; side++)
    hl_map_set_barred(self->map, hex, side,
                      hl_map_get_barred(self->map, hex, side) |
                          (hl_map_get_crossing(self->map, hex, side) & surface));
}

void
hl_coastline_open_side(HlCoastline *self, HlNode hex, guint direction, HlSurface surface)
{
  HlNode next = hl_map_neighbour(self->map, hex, direction);

  if (next == HL_NO_NODE)
    return;
  add_surface(self, hex, surface);
  add_surface(self, next, surface);
  hl_map_set_barred(self->map, hex, direction,
                    hl_map_get_barred(self->map, hex, direction) & ~surface);
}

static guint
dredging_cost(const HlMap *map, HlNode hex, guint side)
{
  if (hl_map_get_crossing(map, hex, side) & HL_SURFACE_WATER)
    return 1;
  return hl_map_get_surface(map, hl_map_neighbour(map, hex, side)) & HL_SURFACE_WATER ? 40 : 100;
}

void
hl_coastline_dredge(HlCoastline *self, const GArray *ports)
{
  g_autoptr(HlRouteCosts) costs = hl_route_costs_new(self->map, 1);
  g_autoptr(GArray) sea = g_array_new(FALSE, FALSE, sizeof(HlRouteGoal));

  for (HlNode hex = 0; hex < hl_map_count_cells(self->map); hex++) {
    if (hl_map_get_surface(self->map, hex) == HL_SURFACE_WATER)
      g_array_append_vals(sea, &(HlRouteGoal){hex, 0, HL_ALL_LEGS}, 1);
    else
      for (guint side = 0; side < HL_DIRECTIONS; side++)
        hl_route_costs_set_move(costs, 0, hex, side, dredging_cost(self->map, hex, side));
  }

  g_autoptr(HlRoutes) routes =
      hl_routes_search(costs, (const HlRouteGoal *)(void *)sea->data, sea->len, FARTHEST_DREDGE);
  for (guint i = 0; i < ports->len; i++) {
    g_autoptr(GArray) steps =
        hl_routes_get_steps(routes, g_array_index(ports, HlNode, i), HL_ALL_LEGS, NULL);

    for (guint k = 1; steps != NULL && k < steps->len; k++) {
      HlNode from = g_array_index(steps, HlRouteStep, k - 1).node;

      hl_coastline_open_side(
          self, from,
          hl_map_direction_to(self->map, from, g_array_index(steps, HlRouteStep, k).node),
          HL_SURFACE_WATER);
    }
  }
}
