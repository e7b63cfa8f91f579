#include "exchange/maps/polygon.h"

#include <math.h>

static HlPoint
point_at(const GArray *points, guint index)
{
  return g_array_index(points, HlPoint, index);
}

HlRect
hl_polygon_bounds(const GArray *points)
{
  HlPoint low = points->len > 0 ? point_at(points, 0) : (HlPoint){0};
  HlPoint high = low;

  for (guint i = 1; i < points->len; i++) {
    HlPoint point = point_at(points, i);

    low = (HlPoint){MIN(low.x, point.x), MIN(low.y, point.y)};
    high = (HlPoint){MAX(high.x, point.x), MAX(high.y, point.y)};
  }
  return (HlRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

gboolean
hl_polygon_contains(const GArray *ring, HlPoint point)
{
  const HlPoint *points = (const HlPoint *)(const void *)ring->data;
  gboolean inside = FALSE;

  for (guint i = 0, before = ring->len - 1; i < ring->len; before = i++) {
    const HlPoint *a = &points[before];
    const HlPoint *b = &points[i];

    if ((a->y > point.y) != (b->y > point.y) &&
        point.x < a->x + (b->x - a->x) * (point.y - a->y) / (b->y - a->y))
      inside = !inside;
  }
  return inside;
}

double
hl_polygon_area(const GArray *ring)
{
  double twice = 0;

  for (guint i = 0, before = ring->len - 1; i < ring->len; before = i++)
    twice += (point_at(ring, before).x - point_at(ring, i).x) *
             (point_at(ring, before).y + point_at(ring, i).y);
  return fabs(twice) / 2;
}

void
hl_polygon_cut(GArray *ring, HlPoint normal, double limit)
{
  guint length = ring->len;

  for (guint i = 0, before = length - 1; i < length; before = i++) {
    HlPoint a = point_at(ring, before);
    HlPoint b = point_at(ring, i);
    double a_beyond = a.x * normal.x + a.y * normal.y - limit;
    double b_beyond = b.x * normal.x + b.y * normal.y - limit;

    if ((a_beyond > 0) != (b_beyond > 0)) {
      double part = a_beyond / (a_beyond - b_beyond);
      HlPoint crossing = hl_point_between(a, b, part);

      g_array_append_val(ring, crossing);
    }
    if (b_beyond <= 0)
      g_array_append_val(ring, b);
  }
  g_array_remove_range(ring, 0, length);
}

void
hl_polygon_clip(GArray *ring, HlRect area)
{
  hl_polygon_cut(ring, (HlPoint){-1, 0}, -area.x);
  hl_polygon_cut(ring, (HlPoint){1, 0}, area.x + area.width);
  hl_polygon_cut(ring, (HlPoint){0, -1}, -area.y);
  hl_polygon_cut(ring, (HlPoint){0, 1}, area.y + area.height);
}

static double
distance_to_segment(HlPoint point, HlPoint a, HlPoint b)
{
  HlPoint along = {b.x - a.x, b.y - a.y};
  double square = along.x * along.x + along.y * along.y;
  double part = square > 0 ? ((point.x - a.x) * along.x + (point.y - a.y) * along.y) / square : 0;

  part = CLAMP(part, 0, 1);
  return hypot(a.x + along.x * part - point.x, a.y + along.y * part - point.y);
}

/* Douglas and Peucker's method, always splitting the first stretch that is not yet straight. */
void
hl_polygon_simplify(GArray *points, double tolerance)
{
  if (points->len < 3)
    return;

  g_autofree guint8 *kept = g_new0(guint8, points->len);
  guint length = 1;
  kept[points->len - 1] = TRUE;
  for (guint first = 0; first + 1 < points->len;) {
    guint last = first + 1;
    guint farthest = 0;
    double most = tolerance;

    while (!kept[last])
      last++;
    for (guint i = first + 1; i < last; i++) {
      double distance =
          distance_to_segment(point_at(points, i), point_at(points, first), point_at(points, last));

      if (distance > most) {
        most = distance;
        farthest = i;
      }
    }
    kept[farthest] = TRUE;
    if (farthest == 0)
      first = last;
  }
  for (guint i = 1; i < points->len; i++)
    if (kept[i])
      g_array_index(points, HlPoint, length++) = point_at(points, i);
  g_array_set_size(points, length);
}
