#include "map/geometry.h"

HlPoint
hl_point_between(HlPoint a, HlPoint b, double part)
{
  return (HlPoint){a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part};
}

gboolean
hl_rect_overlaps(HlRect a, HlRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

HlRect
hl_rect_grow(HlRect area, double margin)
{
  return (HlRect){area.x - margin, area.y - margin, area.width + 2 * margin,
                  area.height + 2 * margin};
}

HlRect
hl_rect_union(HlRect a, HlRect b)
{
  double x = MIN(a.x, b.x);
  double y = MIN(a.y, b.y);

  return (HlRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

HlRect
hl_rect_intersect(HlRect a, HlRect b)
{
  double x = MAX(a.x, b.x);
  double y = MAX(a.y, b.y);
  double right = MIN(a.x + a.width, b.x + b.width);
  double bottom = MIN(a.y + a.height, b.y + b.height);

  return (HlRect){x, y, MAX(0, right - x), MAX(0, bottom - y)};
}

HlRect
hl_rect_scale(HlRect area, double factor)
{
  return (HlRect){area.x * factor, area.y * factor, area.width * factor, area.height * factor};
}

HlRect
hl_rect_around(HlPoint centre, double radius)
{
  return hl_rect_grow((HlRect){centre.x, centre.y, 0, 0}, radius);
}
