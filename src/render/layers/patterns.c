/* The symbols that tell terrains apart without their colours. Each is drawn about 0,0. */
#include "render/layers/layers.h"

typedef struct {
  const char *name;
  void (*add)(cairo_t *cr);
  guint count; /* symbols in a hex */
  double size;
  double strength;
  gboolean filled;
} Pattern;

static void
add_conifer(cairo_t *cr)
{
  cairo_move_to(cr, 0, -1.1);
  cairo_line_to(cr, 0.7, 0.6);
  cairo_line_to(cr, -0.7, 0.6);
  cairo_close_path(cr);
  hl_pen_line(cr, 0, 0.6, 0, 1);
}

static void
add_palm(cairo_t *cr)
{
  hl_pen_line(cr, 0.1, 1, 0, -0.3);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, 0, -0.3);
    cairo_curve_to(cr, side * 0.4, -0.6, side * 0.8, -0.4, side, 0.1);
    cairo_move_to(cr, 0, -0.3);
    cairo_curve_to(cr, side * 0.1, -0.8, side * 0.4, -1, side * 0.75, -0.9);
  }
}

static void
add_hill(cairo_t *cr)
{
  cairo_move_to(cr, -1, 0.35);
  cairo_curve_to(cr, -0.4, -0.7, 0.4, -0.7, 1, 0.35);
}

static void
add_peak(cairo_t *cr)
{
  cairo_move_to(cr, -1, 0.65);
  cairo_line_to(cr, 0, -0.85);
  cairo_line_to(cr, 1, 0.65);
  hl_pen_line(cr, 0, -0.85, 0.18, 0.45);
  hl_pen_line(cr, 0.36, -0.2, 0.52, 0.55);
}

static void
add_reeds(cairo_t *cr)
{
  hl_pen_line(cr, -1, 0.4, 1, 0.4);
  for (int i = -1; i <= 1; i++)
    hl_pen_line(cr, i * 0.3, 0.4, i * 0.6, i == 0 ? -0.6 : -0.3);
}

static void
add_sand(cairo_t *cr)
{
  hl_pen_circle(cr, -0.7, 0.3, 0.05);
  hl_pen_circle(cr, 0.1, -0.5, 0.05);
  hl_pen_circle(cr, 0.6, 0.5, 0.05);
}

static void
add_houses(cairo_t *cr)
{
  cairo_rectangle(cr, -0.9, -0.7, 0.6, 0.5);
  cairo_rectangle(cr, 0.15, -0.7, 0.6, 1.2);
  cairo_rectangle(cr, -0.9, 0.25, 0.6, 0.5);
}

static void
add_wave(cairo_t *cr)
{
  cairo_move_to(cr, -1, 0);
  cairo_curve_to(cr, -0.3, -0.8, 0.3, 0.8, 1, 0);
}

static const Pattern patterns[] = {
    {"forest", add_conifer, 5, 0.15, 0.30, TRUE}, {"jungle", add_palm, 3, 0.21, 0.34},
    {"hills", add_hill, 3, 0.24, 0.32},           {"mountains", add_peak, 3, 0.27, 0.38},
    {"swamp", add_reeds, 3, 0.22, 0.36},          {"desert", add_sand, 5, 0.2, 0.28},
    {"city", add_houses, 5, 0.18, 0.34, TRUE},    {"waves", add_wave, 1, 0.22, 0.09},
};

/* The top of the hex stays free for its number. */
static const HlPoint spots[] = {
    {0.02, -0.2}, {-0.38, 0.3}, {0.36, 0.34}, {-0.52, -0.18}, {0.54, -0.14}};

static double
jitter(guint *seed)
{
  *seed = *seed * 2654435761U + 12345;
  return ((*seed >> 20) / 4096.0 - 0.5) * 0.14;
}

void
hl_paint_pattern(cairo_t *cr, const char *pattern, HlPoint centre, guint seed, HlColour ground,
                 gboolean dark)
{
  const Pattern *found = NULL;

  for (gsize i = 0; pattern != NULL && i < G_N_ELEMENTS(patterns); i++)
    if (g_str_equal(patterns[i].name, pattern))
      found = &patterns[i];
  if (found == NULL)
    return;
  for (guint i = 0; i < found->count; i++) {
    double x = centre.x + spots[i].x + jitter(&seed);
    double y = centre.y + spots[i].y + jitter(&seed);

    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, found->size, found->size);
    found->add(cr);
    cairo_restore(cr);
  }
  hl_pen_stroke(cr,
                dark ? hl_colour_mix(ground, 0xffffff, found->strength * 0.6)
                     : hl_colour_mix(ground, 0x101000, found->strength),
                1, 0.045);
  if (found->filled)
    cairo_fill(cr);
  cairo_new_path(cr);
}
