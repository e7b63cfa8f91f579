/* Places and names. The more important are laid out first, and one that finds no room is left out
 * until the map is zoomed in. */
#include <math.h>

#include "render/layers/layers.h"

#define BUCKET 6.0 /* the grain, in user units, at which room is booked */
#define LEAST_TEXT_SIZE 6
#define MOST_TEXT_SIZE 600
#define LONGEST_NAME 600
#define PORT_COLOUR 0x1d4f91
#define CAPITAL_COLOUR 0xb3261e

typedef enum {
  RANK_CAPITAL,
  RANK_MAJOR,
  RANK_MINOR,
  RANK_OTHER,
  N_RANKS,
} Rank;

typedef struct {
  const char *text;
  HlRect area; /* before it is turned */
  double size;
  double angle;
  HlFont font;
  HlColour colour;
  gboolean outlined;
} Name;

typedef struct {
  HlPoint centre;
  double radius;
  Rank rank;
  gboolean is_port;
} Symbol;

struct HlLettering {
  HlMapStyle style;
  double scale;
  GArray *names;
  GArray *symbols;
};

typedef struct {
  HlLettering *result;
  cairo_t *cr;
  const HlMap *map;
  GHashTable *booked;
} Typesetter;

/* Books the area and says TRUE, unless some of it is taken. */
static gboolean
book(Typesetter *self, HlRect area)
{
  for (int writing = 0; writing <= 1; writing++) {
    for (gint64 y = llround(area.y / BUCKET); y < llround((area.y + area.height) / BUCKET); y++) {
      for (gint64 x = llround(area.x / BUCKET); x < llround((area.x + area.width) / BUCKET); x++) {
        gpointer key = GSIZE_TO_POINTER(y * 1000003 + x);

        if (writing)
          g_hash_table_add(self->booked, key);
        else if (g_hash_table_contains(self->booked, key))
          return FALSE;
      }
    }
  }
  return TRUE;
}

static void
centre_name(Typesetter *self, Name *name, HlPoint centre)
{
  g_autoptr(PangoLayout) layout = hl_pen_layout(self->cr, name->text, name->size, name->font);

  hl_pen_measure(layout, &name->area.width, &name->area.height);
  name->area.x = centre.x - name->area.width / 2;
  name->area.y = centre.y - name->area.height / 2;
}

static HlPoint
scaled(const Typesetter *self, HlPoint point)
{
  return (HlPoint){point.x * self->result->scale, point.y * self->result->scale};
}

static Rank
rank_place(const HlPlace *place)
{
  const char *settlement = hl_attributes_get(place->attributes, "settlement");
  const char *port = hl_attributes_get(place->attributes, "port");

  if (g_strcmp0(settlement, "capital") == 0)
    return RANK_CAPITAL;
  if (g_strcmp0(settlement, "city") == 0 || g_strcmp0(port, "major") == 0)
    return RANK_MAJOR;
  return settlement != NULL || port != NULL ? RANK_MINOR : RANK_OTHER;
}

static void
set_place(Typesetter *self, const HlPlace *place, Rank rank)
{
  static const HlPoint sides[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
  double scale = self->result->scale;
  Symbol symbol = {scaled(self, hl_map_get_centre(self->map, place->node)),
                   MAX(1.7, scale * 0.17) * (rank <= RANK_MAJOR ? 1.25 : 0.9), rank,
                   hl_attributes_get(place->attributes, "port") != NULL};
  Name name = {.text = place->name,
               .size = CLAMP(8.6 + scale * 0.09, 9.5, 22) + (rank <= RANK_MAJOR ? 1 : 0),
               .font = rank <= RANK_MAJOR ? HL_FONT_BOLD : HL_FONT_PLAIN,
               .colour = hl_map_style_get_ink(&self->result->style),
               .outlined = TRUE};
  /* Leaves room for the marker that an overlay may put on the place. */
  double gap = MAX(5, scale * 0.44);

  g_array_append_val(self->result->symbols, symbol);
  centre_name(self, &name, symbol.centre);
  for (gsize i = 0; name.area.width < LONGEST_NAME && i < G_N_ELEMENTS(sides); i++) {
    Name moved = name;

    moved.area.x += sides[i].x * (gap + 2 + name.area.width / 2);
    moved.area.y += sides[i].y * (gap + name.area.height / 2);
    if (book(self, hl_rect_grow(moved.area, 1))) {
      g_array_append_val(self->result->names, moved);
      return;
    }
  }
}

static void
set_places(Typesetter *self)
{
  static const double least_scales[N_RANKS] = {0.8, 1.8, 5, 7};

  for (int naming = 0; naming <= 1; naming++) {
    for (Rank rank = 0; rank < N_RANKS && self->result->scale >= least_scales[rank]; rank++) {
      for (guint i = 0; i < hl_map_count_places(self->map); i++) {
        const HlPlace *place = hl_map_get_place(self->map, i);

        if (rank_place(place) != rank || !hl_map_is_hex(self->map, place->node) ||
            hl_map_place_at(self->map, place->node) != (int)i)
          continue;
        if (naming)
          set_place(self, place, rank);
        else if (self->result->scale >= least_scales[RANK_MINOR])
          book(self, hl_rect_around(scaled(self, hl_map_get_centre(self->map, place->node)), 3));
      }
    }
  }
}

static void
set_captions(Typesetter *self)
{
  for (guint i = 0; i < hl_map_count_captions(self->map); i++) {
    const HlCaption *caption = hl_map_get_caption(self->map, i);
    Name name = {.text = caption->text,
                 .size = caption->size * self->result->scale,
                 .angle = caption->angle * G_PI / 180,
                 .font = HL_FONT_ITALIC,
                 .colour = hl_map_style_adapt_line(&self->result->style, caption->colour)};

    if (name.size < LEAST_TEXT_SIZE || name.size > MOST_TEXT_SIZE)
      continue;
    centre_name(self, &name, scaled(self, caption->centre));
    g_array_append_val(self->result->names, name);
  }
}

static void
set_heading(Typesetter *self, const char *text, HlPoint centre)
{
  Name name = {.text = text,
               .size = 13,
               .font = HL_FONT_BOLD,
               .colour = hl_map_style_get_ink(&self->result->style),
               .outlined = TRUE};

  centre_name(self, &name, centre);
  if (name.area.width < LONGEST_NAME && book(self, name.area))
    g_array_append_val(self->result->names, name);
}

/* Each name goes to the region's own hex that is nearest to its middle. */
static void
set_region_names(Typesetter *self, guint layer)
{
  typedef struct {
    HlPoint sum;
    int count;
    HlPoint best;
    double least;
  } Middle;
  guint count = hl_map_count_regions(self->map, layer);
  g_autofree Middle *middles = g_new0(Middle, count);

  for (int choosing = 0; choosing <= 1; choosing++) {
    for (HlNode hex = 0; hex < hl_map_count_cells(self->map); hex++) {
      int region = hl_map_get_hex_region(self->map, layer, hex);

      if (region == HL_NO_REGION)
        continue;

      Middle *middle = &middles[region];
      HlPoint at = hl_map_get_centre(self->map, hex);
      double off = choosing ? hypot(at.x - middle->sum.x / middle->count,
                                    at.y - middle->sum.y / middle->count)
                            : 0;
      if (!choosing)
        *middle =
            (Middle){{middle->sum.x + at.x, middle->sum.y + at.y}, middle->count + 1, at, INFINITY};
      else if (off < middle->least)
        *middle = (Middle){middle->sum, middle->count, at, off};
    }
  }
  for (guint i = 0; i < count; i++)
    if (middles[i].count > 0)
      set_heading(self, hl_map_get_region(self->map, layer, i)->name,
                  scaled(self, middles[i].best));
}

HlLettering *
hl_lettering_new(cairo_t *cr, const HlMap *map, const HlMapStyle *style, double scale)
{
  HlLettering *self = g_new(HlLettering, 1);
  g_autoptr(GHashTable) booked = g_hash_table_new(NULL, NULL);
  Typesetter typesetter = {self, cr, map, booked};

  *self = (HlLettering){*style, scale, g_array_new(FALSE, FALSE, sizeof(Name)),
                        g_array_new(FALSE, FALSE, sizeof(Symbol))};
  if (style->shown & HL_SHOW_CAPTIONS)
    set_captions(&typesetter);
  if (style->tinted_layer >= 0)
    set_region_names(&typesetter, style->tinted_layer);
  if (style->shown & HL_SHOW_PLACES)
    set_places(&typesetter);
  return self;
}

void
hl_lettering_free(HlLettering *self)
{
  g_array_unref(self->names);
  g_array_unref(self->symbols);
  g_free(self);
}

static void
paint_anchor(cairo_t *cr, HlPoint at, double radius, HlColour colour)
{
  hl_pen_line(cr, at.x, at.y - radius, at.x, at.y + radius);
  hl_pen_line(cr, at.x - radius / 2, at.y - radius * 0.45, at.x + radius / 2, at.y - radius * 0.45);
  cairo_new_sub_path(cr);
  cairo_arc(cr, at.x, at.y + radius * 0.1, radius * 0.9, 0.15, G_PI - 0.15);
  hl_pen_stroke(cr, colour, 1, radius * 0.3);
  cairo_new_path(cr);
}

static void
paint_symbol(const HlLettering *self, cairo_t *cr, const Symbol *symbol)
{
  HlColour ink = hl_map_style_get_ink(&self->style);
  HlColour paper = hl_map_style_get_paper(&self->style);
  gboolean anchored = symbol->is_port && symbol->radius >= 3;
  double radius = symbol->radius * (anchored ? 1.45 : 1);
  HlColour fill = symbol->is_port ? PORT_COLOUR : ink;

  if (symbol->rank == RANK_CAPITAL) {
    fill = CAPITAL_COLOUR;
    hl_pen_rounded(cr, hl_rect_around(symbol->centre, radius), radius / 4);
  } else {
    hl_pen_circle(cr, symbol->centre.x, symbol->centre.y, radius);
  }
  hl_pen_stroke(cr, symbol->rank == RANK_OTHER || self->style.dark ? ink : paper, 0.9,
                MAX(1.4, radius * 0.3));
  hl_pen_colour(cr, symbol->rank == RANK_OTHER ? paper : fill, 1);
  cairo_fill(cr);
  if (anchored)
    paint_anchor(cr, symbol->centre, radius * 0.62, 0xffffff);
}

static void
paint_name(const HlLettering *self, cairo_t *cr, const Name *name)
{
  HlRect area = name->area;

  cairo_save(cr);
  cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
  cairo_rotate(cr, name->angle);

  g_autoptr(PangoLayout) layout = hl_pen_layout(cr, name->text, name->size, name->font);
  if (name->outlined) {
    hl_pen_show_outlined(cr, layout, -area.width / 2, -area.height / 2, name->colour,
                         hl_map_style_get_paper(&self->style), name->size / 4);
  } else {
    hl_pen_colour(cr, name->colour, 0.72);
    hl_pen_show_centred(cr, layout, 0, 0);
  }
  cairo_restore(cr);
}

void
hl_lettering_paint(const HlLettering *self, cairo_t *cr)
{
  HlRect clip = hl_pen_get_clip(cr);

  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < self->symbols->len; i++) {
    const Symbol *symbol = &g_array_index(self->symbols, Symbol, i);

    if (hl_rect_overlaps(clip, hl_rect_around(symbol->centre, 2 * symbol->radius + 2)))
      paint_symbol(self, cr, symbol);
  }
  for (guint i = 0; i < self->names->len; i++) {
    const Name *name = &g_array_index(self->names, Name, i);

    if (hl_rect_overlaps(
            clip, hl_rect_grow(name->area,
                               name->size / 2 + (name->angle != 0 ? name->area.width / 2 : 0))))
      paint_name(self, cr, name);
  }
  cairo_restore(cr);
}
