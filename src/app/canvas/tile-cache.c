#include "app/canvas/tile-cache.h"

#include <math.h>

#include "app/canvas/colour.h"

#define TILE 256
/* Tiles this far outside the view are dropped. */
#define KEPT_MARGIN (2 * TILE)
#define WIDEST_LINE 4
#define MOST_CELLS_TO_TRACK 4000
/* How long to go on painting before the window gets a turn. */
#define SPELL (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  gint64 key;
  HlRect area;
  cairo_surface_t *ground;  /* the map without names; NULL if it changed */
  cairo_surface_t *picture; /* with names and overlays, or a stand-in for that; nullable */
  GdkTexture *texture;      /* of the picture */
  gboolean is_current;
} Tile;

struct HlTileCache {
  const HlScene *scene;
  GtkWidget *widget;
  HlMapPainter *painter;
  HlRect extents[HL_OVERLAY_SLOTS]; /* valid while there is a painter */
  GHashTable *tiles;
  /* What the tiles were last laid out for. */
  HlRect view;
  double scale;
  int density;
  gboolean starts_afresh;
  guint catching_up;
  guint painted;
};

static void
tile_free(gpointer data)
{
  Tile *tile = data;

  g_clear_pointer(&tile->ground, cairo_surface_destroy);
  g_clear_pointer(&tile->picture, cairo_surface_destroy);
  g_clear_object(&tile->texture);
  g_free(tile);
}

static GHashTable *
tiles_new(void)
{
  return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, tile_free);
}

#define FOR_EACH_TILE(iter, tiles, tile)                                                           \
  for (g_hash_table_iter_init(&(iter), tiles);                                                     \
       g_hash_table_iter_next(&(iter), NULL, (gpointer *)&(tile));)

HlTileCache *
hl_tile_cache_new(const HlScene *scene, GtkWidget *widget)
{
  HlTileCache *self = g_new0(HlTileCache, 1);

  self->scene = scene;
  self->widget = widget;
  self->tiles = tiles_new();
  return self;
}

void
hl_tile_cache_free(HlTileCache *self)
{
  g_clear_handle_id(&self->catching_up, g_source_remove);
  g_clear_pointer(&self->painter, hl_map_painter_free);
  g_hash_table_unref(self->tiles);
  g_free(self);
}

/* The next frame starts the painting again, for what is then in view. */
static void
redraw(HlTileCache *self)
{
  g_clear_handle_id(&self->catching_up, g_source_remove);
  gtk_widget_queue_draw(self->widget);
}

static void
outdate_ground(Tile *tile)
{
  g_clear_pointer(&tile->ground, cairo_surface_destroy);
  tile->is_current = FALSE;
}

void
hl_tile_cache_forget_all(HlTileCache *self)
{
  GHashTableIter iter;
  Tile *tile = NULL;

  FOR_EACH_TILE (iter, self->tiles, tile)
    outdate_ground(tile);
  g_clear_pointer(&self->painter, hl_map_painter_free);
  redraw(self);
}

void
hl_tile_cache_forget_cells(HlTileCache *self, const GArray *cells)
{
  const HlScene *scene = self->scene;
  GHashTableIter iter;
  Tile *tile = NULL;

  if (self->painter == NULL || cells->len > MOST_CELLS_TO_TRACK) {
    hl_tile_cache_forget_all(self);
    return;
  }
  hl_map_painter_update_cells(self->painter, scene->map);
  for (guint i = 0; i < cells->len; i++) {
    HlRect reach = hl_rect_around(hl_map_get_centre(scene->map, g_array_index(cells, HlNode, i)),
                                  HL_HEX_REACH);
    HlRect area = hl_rect_grow(hl_rect_scale(reach, scene->scale), WIDEST_LINE);

    FOR_EACH_TILE (iter, self->tiles, tile)
      if (hl_rect_overlaps(tile->area, area))
        outdate_ground(tile);
  }
  redraw(self);
}

static void
measure_overlay(HlTileCache *self, guint slot)
{
  const HlScene *scene = self->scene;

  self->extents[slot] = (HlRect){0};
  if (scene->overlays[slot] != NULL)
    hl_overlay_get_extent(scene->overlays[slot], scene->map, scene->scale, &self->extents[slot]);
}

static gboolean
touches(const HlTileCache *self, guint slot, const Tile *tile)
{
  return self->extents[slot].width > 0 && hl_rect_overlaps(self->extents[slot], tile->area);
}

static void
outdate_pictures_under(HlTileCache *self, guint slot)
{
  GHashTableIter iter;
  Tile *tile = NULL;

  FOR_EACH_TILE (iter, self->tiles, tile)
    if (touches(self, slot, tile))
      tile->is_current = FALSE;
}

void
hl_tile_cache_forget_overlay(HlTileCache *self, guint slot)
{
  if (self->painter != NULL) {
    outdate_pictures_under(self, slot);
    measure_overlay(self, slot);
    outdate_pictures_under(self, slot);
  }
  redraw(self);
}

void
hl_tile_cache_start_afresh(HlTileCache *self)
{
  self->starts_afresh = TRUE;
  redraw(self);
}

/* Painting */

/* A context on a new surface, in the map's pixels. */
static cairo_t *
begin_tile(const HlTileCache *self, const Tile *tile)
{
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TILE * self->density, TILE * self->density);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, self->density, self->density);
  cairo_translate(cr, -tile->area.x, -tile->area.y);
  return cr;
}

/* Paints one of a tile's surfaces where it belongs, without a seam even when stretched. */
static void
paint_surface(cairo_t *cr, const Tile *tile, cairo_surface_t *surface)
{
  int side = cairo_image_surface_get_width(surface);

  cairo_save(cr);
  cairo_translate(cr, tile->area.x, tile->area.y);
  cairo_scale(cr, (double)TILE / side, (double)TILE / side);
  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle(cr, 0, 0, side, side);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void
paint_table(const HlTileCache *self, cairo_t *cr)
{
  hl_pen_colour(cr, hl_map_style_get_ground(&self->scene->style), 1);
  cairo_paint(cr);
}

static void
set_picture(Tile *tile, cairo_surface_t *surface)
{
  int side = cairo_image_surface_get_width(surface);
  gsize stride = cairo_image_surface_get_stride(surface);

  cairo_surface_flush(surface);

  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), stride * side, (GDestroyNotify)cairo_surface_destroy,
      cairo_surface_reference(surface));
  g_clear_pointer(&tile->picture, cairo_surface_destroy);
  g_clear_object(&tile->texture);
  tile->picture = cairo_surface_reference(surface);
  tile->texture = gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
paint_ground(HlTileCache *self, Tile *tile)
{
  g_autoptr(cairo_t) cr = begin_tile(self, tile);

  paint_table(self, cr);
  hl_map_painter_paint_ground(self->painter, cr);
  tile->ground = cairo_surface_reference(cairo_get_target(cr));
  self->painted++;
}

static void
paint_tile(HlTileCache *self, Tile *tile)
{
  const HlScene *scene = self->scene;
  g_autoptr(cairo_t) cr = begin_tile(self, tile);

  if (tile->ground == NULL)
    paint_ground(self, tile);
  paint_surface(cr, tile, tile->ground);
  for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
    if (touches(self, slot, tile))
      hl_overlay_paint_ground(scene->overlays[slot], cr, scene->map, scene->scale);
  hl_map_painter_paint_names(self->painter, cr);
  for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
    if (touches(self, slot, tile))
      hl_overlay_paint_pieces(scene->overlays[slot], cr, scene->map, scene->scale);
  set_picture(tile, cairo_get_target(cr));
  tile->is_current = TRUE;
}

/* The outdated tile in view that is nearest to its middle, or NULL. */
static Tile *
find_next(const HlTileCache *self)
{
  HlRect view = self->view;
  GHashTableIter iter;
  Tile *tile = NULL;
  Tile *next = NULL;
  double least = INFINITY;

  FOR_EACH_TILE (iter, self->tiles, tile) {
    double distance = hypot(tile->area.x - view.x + (TILE - view.width) / 2,
                            tile->area.y - view.y + (TILE - view.height) / 2);

    if (!tile->is_current && hl_rect_overlaps(tile->area, view) && distance < least) {
      least = distance;
      next = tile;
    }
  }
  return next;
}

/* Says whether tiles are left. */
static gboolean
paint_until(HlTileCache *self, gint64 deadline)
{
  const HlScene *scene = self->scene;

  for (Tile *tile; (tile = find_next(self)) != NULL;) {
    if (g_get_monotonic_time() > deadline)
      return TRUE;
    if (self->painter != NULL) {
      paint_tile(self, tile);
      continue;
    }
    self->painter = hl_map_painter_new(scene->map, scene->scan, &scene->style, scene->scale);
    for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
      measure_overlay(self, slot);
  }
  return FALSE;
}

static gboolean
catch_up(gpointer data)
{
  HlTileCache *self = data;

  gtk_widget_queue_draw(self->widget);
  if (paint_until(self, g_get_monotonic_time() + SPELL))
    return G_SOURCE_CONTINUE;
  self->catching_up = 0;
  return G_SOURCE_REMOVE;
}

/* Showing */

/* Row by row, adding those that are missing. Transfer container. */
static GPtrArray *
list_tiles_in_view(HlTileCache *self)
{
  HlRect view = self->view;
  GPtrArray *tiles = g_ptr_array_new();

  for (int row = (int)floor(view.y / TILE); (double)row * TILE < view.y + view.height; row++) {
    for (int column = (int)floor(view.x / TILE); (double)column * TILE < view.x + view.width;
         column++) {
      gint64 key = (gint64)row * 1000003 + column;
      Tile *tile = g_hash_table_lookup(self->tiles, &key);

      if (tile == NULL) {
        tile = g_new(Tile, 1);
        *tile = (Tile){key, {(double)column * TILE, (double)row * TILE, TILE, TILE}};
        g_hash_table_insert(self->tiles, &tile->key, tile);
      }
      g_ptr_array_add(tiles, tile);
    }
  }
  return tiles;
}

/* Stretched here, since GTK's software renderer takes far longer over it, and at every frame. */
static void
paint_stand_in(HlTileCache *self, Tile *tile, GHashTable *old_tiles, double factor)
{
  g_autoptr(cairo_t) cr = begin_tile(self, tile);
  GHashTableIter iter;
  Tile *old = NULL;

  paint_table(self, cr);
  cairo_scale(cr, factor, factor);
  FOR_EACH_TILE (iter, old_tiles, old)
    if (old->picture != NULL && hl_rect_overlaps(hl_rect_scale(old->area, factor), tile->area))
      paint_surface(cr, old, old->picture);
  set_picture(tile, cairo_get_target(cr));
}

static void
rescale(HlTileCache *self, int density)
{
  g_autoptr(GHashTable) old_tiles = self->tiles;

  self->tiles = tiles_new();
  self->density = density;
  g_clear_pointer(&self->painter, hl_map_painter_free);

  g_autoptr(GPtrArray) tiles = list_tiles_in_view(self);
  for (guint i = 0; g_hash_table_size(old_tiles) > 0 && i < tiles->len; i++)
    paint_stand_in(self, tiles->pdata[i], old_tiles, self->scene->scale / self->scale);
  self->scale = self->scene->scale;
}

static gboolean
is_outdated(gpointer key, gpointer tile, gpointer unused)
{
  return !((Tile *)tile)->is_current;
}

static gboolean
is_outside(gpointer key, gpointer tile, gpointer area)
{
  return !hl_rect_overlaps(((Tile *)tile)->area, *(HlRect *)area);
}

static void
snapshot_tile(const HlTileCache *self, const Tile *tile, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT(tile->area.x - self->view.x, tile->area.y - self->view.y, TILE, TILE);
  GdkRGBA table = hl_colour_to_rgba(hl_map_style_get_ground(&self->scene->style));

  if (tile->texture != NULL)
    gtk_snapshot_append_texture(snapshot, tile->texture, &bounds);
  else
    gtk_snapshot_append_color(snapshot, &table, &bounds);
}

void
hl_tile_cache_snapshot(HlTileCache *self, GtkSnapshot *snapshot, HlRect view)
{
  gint64 deadline = g_get_monotonic_time() + SPELL;
  int density = gtk_widget_get_scale_factor(self->widget);
  HlRect kept = hl_rect_grow(view, KEPT_MARGIN);

  self->view = view;
  if (self->starts_afresh)
    g_hash_table_foreach_remove(self->tiles, is_outdated, NULL);
  self->starts_afresh = FALSE;
  if (self->scale != self->scene->scale || self->density != density)
    rescale(self, density);
  g_hash_table_foreach_remove(self->tiles, is_outside, &kept);

  g_autoptr(GPtrArray) tiles = list_tiles_in_view(self);
  if (paint_until(self, deadline) && self->catching_up == 0)
    self->catching_up = g_idle_add(catch_up, self);
  for (guint i = 0; i < tiles->len; i++)
    snapshot_tile(self, tiles->pdata[i], snapshot);
}

gboolean
hl_tile_cache_is_complete(const HlTileCache *self)
{
  return find_next(self) == NULL;
}

guint
hl_tile_cache_count_painted(const HlTileCache *self)
{
  return self->painted;
}
