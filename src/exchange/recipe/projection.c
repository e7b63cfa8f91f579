#include "exchange/recipe/projection.h"

#include <math.h>

#include "exchange/maps/polygon.h"
#include "map/linear.h"

#define EARTH_RADIUS_KM 6371.0
#define HIGHEST_LATITUDE 85.0
#define LONGEST_EDGE_DEGREES 1.0
/* In map units: how near to its hex's centre a pinned place is brought. */
#define PIN_RADIUS 0.5
#define LOOSE 20.0
#define TIGHT 0.02

struct HlProjection {
  HlProjectionKind kind;
  HlPoint middle;
  HlRect window; /* in degrees; its east may lie past 180 */
  HlRect bounds; /* of the area on the unit globe's projection */
  double scale;
  /* A thin-plate spline: a weight for each pin, then a constant, an x and a y term. */
  guint n_pins;
  HlPoint *pins;
  HlPoint *weights;
};

static double
radians(double degrees)
{
  return degrees * G_PI / 180;
}

/* True to scale at the middle of the area, on a globe of radius 1. */
static HlPoint
flatten(const HlProjection *self, HlPoint place)
{
  double east = radians(place.x - self->middle.x);
  double north = radians(CLAMP(place.y, -HIGHEST_LATITUDE, HIGHEST_LATITUDE));
  double parallel = radians(self->middle.y);

  if (self->kind == HL_PROJECTION_MERCATOR)
    return (HlPoint){east * cos(parallel), -asinh(tan(north)) * cos(parallel)};
  if (self->kind == HL_PROJECTION_EQUIRECTANGULAR || fabs(parallel) < 0.01)
    return (HlPoint){east * cos(parallel), -north};

  double radius = 1 / tan(parallel) + parallel - north;
  return (HlPoint){radius * sin(east * sin(parallel)), radius * cos(east * sin(parallel))};
}

HlProjection *
hl_projection_new(HlProjectionKind kind, HlGeoArea area, double kilometres)
{
  HlProjection *self = g_new0(HlProjection, 1);
  double width = area.east - area.west + (area.east <= area.west ? 360 : 0);
  double height = area.north - area.south;
  /* A conic or a pinned grid shows more than the area. */
  double margin = MAX(width, height) / 3;
  g_autoptr(GArray) outline = g_array_new(FALSE, FALSE, sizeof(HlPoint));

  self->kind = kind;
  self->middle = (HlPoint){area.west + width / 2, area.south + height / 2};
  self->window.width = MIN(width + 2 * margin, 360);
  self->window.x = self->middle.x - self->window.width / 2;
  self->window.y = MAX(area.south - margin, -HIGHEST_LATITUDE);
  self->window.height = MIN(area.north + margin, HIGHEST_LATITUDE) - self->window.y;
  for (int i = 0; i <= 16; i++) {
    HlPoint ends[] = {flatten(self, (HlPoint){area.west + width * i / 16, area.south}),
                      flatten(self, (HlPoint){area.west + width * i / 16, area.north})};

    g_array_append_vals(outline, ends, G_N_ELEMENTS(ends));
  }
  self->bounds = hl_polygon_bounds(outline);
  self->scale = EARTH_RADIUS_KM / kilometres * sqrt(3);
  return self;
}

void
hl_projection_free(HlProjection *self)
{
  g_free(self->pins);
  g_free(self->weights);
  g_free(self);
}

HlPoint
hl_projection_get_size(const HlProjection *self)
{
  return (HlPoint){self->bounds.width * self->scale, self->bounds.height * self->scale};
}

void
hl_projection_fit(HlProjection *self, HlPoint size)
{
  self->scale = fmin(size.x / self->bounds.width, size.y / self->bounds.height);
}

static double
bend_between(HlPoint a, HlPoint b)
{
  double square = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

  return square > 0 ? square * log(square) / 2 : 0;
}

static HlPoint
bend(const HlProjection *self, HlPoint point)
{
  const double plane[] = {1, point.x, point.y};
  HlPoint bent = point;

  for (guint i = 0; self->weights != NULL && i < self->n_pins + 3; i++) {
    double term = i < self->n_pins ? bend_between(point, self->pins[i]) : plane[i - self->n_pins];

    bent.x += term * self->weights[i].x;
    bent.y += term * self->weights[i].y;
  }
  return bent;
}

/* The longitude is taken as it is, on whichever turn of the globe. */
static HlPoint
project(const HlProjection *self, HlPoint place)
{
  HlPoint flat = flatten(self, place);

  return bend(self, (HlPoint){(flat.x - self->bounds.x) * self->scale,
                              (flat.y - self->bounds.y) * self->scale});
}

HlPoint
hl_projection_apply(const HlProjection *self, HlPoint place)
{
  return project(self,
                 (HlPoint){self->middle.x + remainder(place.x - self->middle.x, 360), place.y});
}

/* Pins too few or too much in line to bend the plane can still shift it. */
static void
fit_spline(HlProjection *self, const HlPoint *targets, double slack)
{
  gsize count = self->n_pins;
  gsize width = count + 5;
  g_autofree double *system = g_new0(double, (count + 3) * width);
  HlPoint mean = {0};

  for (gsize i = 0; i < count; i++) {
    const double plane[] = {1, self->pins[i].x, self->pins[i].y};
    double *row = system + i * width;

    for (gsize k = 0; k < count; k++)
      row[k] = k == i ? slack : bend_between(self->pins[i], self->pins[k]);
    for (gsize k = 0; k < 3; k++)
      row[count + k] = system[(count + k) * width + i] = plane[k];
    row[count + 3] = targets[i].x - self->pins[i].x;
    row[count + 4] = targets[i].y - self->pins[i].y;
    mean =
        (HlPoint){mean.x + row[count + 3] / (double)count, mean.y + row[count + 4] / (double)count};
  }

  gboolean solved = count >= 3 && hl_linear_solve(system, count + 3, 2);
  for (gsize i = 0; i < count + 3; i++)
    self->weights[i] = solved
                           ? (HlPoint){system[i * width + count + 3], system[i * width + count + 4]}
                           : (HlPoint){0};
  if (!solved)
    self->weights[count] = mean;
}

/* A loose fit shows where each place would like to be; the tight one moves it no farther from there
 * than into its hex. */
void
hl_projection_pin(HlProjection *self, const HlPoint *places, const HlPoint *centres, guint count)
{
  g_return_if_fail(self->pins == NULL && count > 0);
  g_autofree HlPoint *targets = g_new(HlPoint, count);

  self->pins = g_new(HlPoint, count);
  for (guint i = 0; i < count; i++)
    self->pins[i] = hl_projection_apply(self, places[i]);
  self->n_pins = count;
  self->weights = g_new0(HlPoint, count + 3);
  fit_spline(self, centres, LOOSE);
  for (guint i = 0; i < count; i++) {
    HlPoint loose = bend(self, self->pins[i]);
    double part =
        PIN_RADIUS / fmax(hypot(loose.x - centres[i].x, loose.y - centres[i].y), PIN_RADIUS);

    targets[i] = (HlPoint){centres[i].x + (loose.x - centres[i].x) * part,
                           centres[i].y + (loose.y - centres[i].y) * part};
  }
  fit_spline(self, targets, TIGHT);
}

/* A straight edge on the globe's grid is a curve on the map. */
static GArray *
project_path(const HlProjection *self, const GArray *path, gboolean closed)
{
  GArray *points = g_array_new(FALSE, FALSE, sizeof(HlPoint));

  for (guint i = 0; i < path->len; i++) {
    HlPoint a = g_array_index(path, HlPoint, i);
    HlPoint b = i + 1 < path->len || closed ? g_array_index(path, HlPoint, (i + 1) % path->len) : a;
    int steps = 1 + (int)(hypot(b.x - a.x, b.y - a.y) / LONGEST_EDGE_DEGREES);

    for (int step = 0; step < steps; step++) {
      HlPoint point = project(
          self, (HlPoint){a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps});

      g_array_append_val(points, point);
    }
  }
  return points;
}

static gboolean
in_window(const HlProjection *self, HlPoint place)
{
  return place.x >= self->window.x && place.x < self->window.x + self->window.width &&
         place.y >= self->window.y && place.y < self->window.y + self->window.height;
}

static void
add_runs(const HlProjection *self, HlShapeKind kind, const GArray *path, GPtrArray *parts)
{
  g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(HlPoint));

  for (guint i = 0; i < path->len; i++) {
    HlPoint place = g_array_index(path, HlPoint, i);

    if (in_window(self, place))
      g_array_append_val(run, place);
    if (run->len > 0 &&
        (kind == HL_SHAPE_POINTS || !in_window(self, place) || i + 1 == path->len)) {
      g_ptr_array_add(parts, project_path(self, run, FALSE));
      g_array_set_size(run, 0);
    }
  }
}

/* A step of more than half the globe is one across the 180th meridian, unless it is the whole
 * globe, which is how the edge of a polar cap is written. */
static GArray *
unwrap(GArray *path, double shift)
{
  GArray *copy = g_array_copy(path);

  for (guint i = 0; i < path->len; i++) {
    double step =
        i > 0 ? g_array_index(path, HlPoint, i).x - g_array_index(path, HlPoint, i - 1).x : 0;

    if (fabs(step) > 180 && fabs(step) < 359.99)
      shift -= copysign(360, step);
    g_array_index(copy, HlPoint, i).x += shift;
  }
  return copy;
}

void
hl_projection_add_shape(const HlProjection *self, const HlShape *shape, GPtrArray *parts)
{
  for (guint i = 0; i < shape->parts->len; i++)
    for (int turn = -1; turn <= 1; turn++) {
      g_autoptr(GArray) path = unwrap(shape->parts->pdata[i], 360 * turn);

      if (shape->kind != HL_SHAPE_RINGS) {
        add_runs(self, shape->kind, path, parts);
        continue;
      }
      hl_polygon_clip(path, self->window);
      if (path->len >= 3)
        g_ptr_array_add(parts, project_path(self, path, TRUE));
    }
}
