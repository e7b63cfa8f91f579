/* Off-map boxes and sea areas, and the costed links that join them to the map. */
#include <math.h>

#include "render/layers/layers.h"

#define LEAST_SCALE_FOR_COSTS 9
#define LEAST_TEXT_SIZE 6
#define OFF_MAP_COLOUR 0xefe6cc
#define SEA_AREA_COLOUR 0xc3dcec

/* Where a link leaves a node on its way to `towards`. */
static HlPoint
link_end(const HlMap *map, HlNode node, HlNode towards)
{
  const HlBox *box = hl_map_box_of(map, node);
  HlPoint far = hl_map_get_centre(map, towards);

  if (box == NULL)
    return hl_map_get_centre(map, node);
  return (HlPoint){CLAMP(far.x, box->area.x, box->area.x + box->area.width),
                   CLAMP(far.y, box->area.y, box->area.y + box->area.height)};
}

static void
show_text(const HlView *view, const char *text, HlPoint centre, double size, double width,
          HlFont font)
{
  cairo_save(view->cr);
  cairo_scale(view->cr, view->dot, view->dot);

  g_autoptr(PangoLayout) layout = hl_pen_layout(view->cr, text, size * view->scale, font);
  pango_layout_set_width(layout, (int)(MIN(width * view->scale, 100000) * PANGO_SCALE));
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  hl_pen_show_centred(view->cr, layout, centre.x * view->scale, centre.y * view->scale);
  cairo_restore(view->cr);
}

static void
paint_link(const HlView *view, const HlMapStyle *style, const HlConnection *link)
{
  HlPoint from = link_end(view->map, link->from, link->to);
  HlPoint to = link_end(view->map, link->to, link->from);
  HlColour colour =
      hl_map_style_adapt_line(style, link->surface == HL_SURFACE_WATER ? 0x2f5f9c : 0x5e4b32);
  double dashes[] = {hl_view_width(view, 0.2, 2), hl_view_width(view, 0.2, 3)};

  if (!hl_rect_overlaps(view->area, hl_rect_union(hl_rect_around(from, 1), hl_rect_around(to, 1))))
    return;
  hl_pen_line(view->cr, from.x, from.y, to.x, to.y);
  cairo_set_dash(view->cr, dashes, G_N_ELEMENTS(dashes), 0);
  hl_view_stroke(view, colour, view->scale < LEAST_SCALE_FOR_COSTS ? 0.35 : 0.7,
                 hl_view_width(view, 0.05, 0.7));
  cairo_set_dash(view->cr, NULL, 0, 0);
  if (view->scale < LEAST_SCALE_FOR_COSTS)
    return;

  g_autofree char *cost = g_strdup_printf("%d", link->cost);
  HlPoint middle = hl_point_between(from, to, 0.5);
  hl_pen_circle(view->cr, middle.x, middle.y, hl_view_width(view, 0.3, 7));
  hl_pen_colour(view->cr, hl_map_style_get_paper(style), 1);
  cairo_fill_preserve(view->cr);
  hl_view_stroke(view, colour, 1, view->dot);
  show_text(view, cost, middle, hl_view_width(view, 0.32, 8), 4, HL_FONT_BOLD);
}

/* The largest type at which the name's longest word fits the width, and all of it the box. */
static double
fit_name(const char *name, double width, double height)
{
  g_auto(GStrv) words = g_strsplit(name, " ", -1);
  glong longest = 1;

  for (char **word = words; *word != NULL; word++)
    longest = MAX(longest, g_utf8_strlen(*word, -1));

  double by_width = width / (0.66 * longest);
  double by_area = sqrt(width * height / (1.6 * MAX(1, g_utf8_strlen(name, -1))));
  return MIN(MIN(by_width, by_area), height * 0.6);
}

static void
paint_box(const HlView *view, const HlMapStyle *style, const HlBox *box)
{
  gboolean sea = box->kind == HL_BOX_SEA_AREA;
  HlRect area = box->area;
  gboolean upright = area.height > 2.5 * area.width;
  double length = upright ? area.height : area.width;
  double size = fit_name(box->name, length, upright ? area.width : area.height);

  hl_pen_rounded(view->cr, area, MIN(0.4, MIN(area.width, area.height) / 2));
  hl_pen_colour(view->cr, hl_map_style_adapt_area(style, sea ? SEA_AREA_COLOUR : OFF_MAP_COLOUR),
                0.92);
  cairo_fill_preserve(view->cr);
  hl_view_stroke(view, hl_map_style_get_ink(style), 0.55, hl_view_width(view, 0.06, 1));
  size = MIN(size, hl_view_width(view, 0.6, 13));
  if (size * view->scale < LEAST_TEXT_SIZE)
    return;
  cairo_save(view->cr);
  cairo_translate(view->cr, area.x + area.width / 2, area.y + area.height / 2);
  cairo_rotate(view->cr, upright ? -G_PI_2 : 0);
  hl_pen_colour(view->cr, hl_map_style_get_ink(style), 0.85);
  show_text(view, box->name, (HlPoint){0}, size, length * 0.95,
            sea ? HL_FONT_ITALIC : HL_FONT_BOLD);
  cairo_restore(view->cr);
}

void
hl_paint_boxes(const HlView *view, const HlMapStyle *style)
{
  for (guint i = 0; i < hl_map_count_connections(view->map); i++)
    paint_link(view, style, hl_map_get_connection(view->map, i));
  for (guint i = 0; i < hl_map_count_boxes(view->map); i++)
    if (hl_rect_overlaps(view->area, hl_rect_grow(hl_map_get_box(view->map, i)->area, 1)))
      paint_box(view, style, hl_map_get_box(view->map, i));
}
