#include "app/canvas/tile-cache.h"

#include <math.h>

#define TILE 256
/* Tiles this far outside the view are dropped. */
#define KEPT_MARGIN (2 * TILE)
#define WIDEST_LINE 4
#define MOST_CELLS_TO_TRACK 4000

typedef struct {
  gint64 key;
  HlRect area;
  cairo_surface_t *map; /* the ground alone */
  GdkTexture *shown;    /* with names and overlays; NULL if they changed */
} Tile;

struct HlTileCache {
  const HlScene *scene;
  HlMapPainter *painter;
  GHashTable *tiles;
  HlRect extents[HL_OVERLAY_SLOTS]; /* valid while there is a painter */
  int density;
  guint painted;
};

static void
tile_free(gpointer data)
{
  Tile *tile = data;

  cairo_surface_destroy(tile->map);
  g_clear_object(&tile->shown);
  g_free(tile);
}

HlTileCache *
hl_tile_cache_new(const HlScene *scene)
{
  HlTileCache *self = g_new0(HlTileCache, 1);

  self->scene = scene;
  self->tiles = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, tile_free);
  return self;
}

void
hl_tile_cache_free(HlTileCache *self)
{
  hl_tile_cache_forget_all(self);
  g_hash_table_unref(self->tiles);
  g_free(self);
}

void
hl_tile_cache_forget_all(HlTileCache *self)
{
  g_hash_table_remove_all(self->tiles);
  g_clear_pointer(&self->painter, hl_map_painter_free);
}

static gboolean
is_inside(gpointer key, gpointer tile, gpointer area)
{
  return hl_rect_overlaps(((Tile *)tile)->area, *(HlRect *)area);
}

static gboolean
is_outside(gpointer key, gpointer tile, gpointer area)
{
  return !is_inside(key, tile, area);
}

void
hl_tile_cache_forget_cells(HlTileCache *self, const GArray *cells)
{
  const HlScene *scene = self->scene;

  if (self->painter == NULL || cells->len > MOST_CELLS_TO_TRACK) {
    hl_tile_cache_forget_all(self);
    return;
  }
  hl_map_painter_update_cells(self->painter, scene->map);
  for (guint i = 0; i < cells->len; i++) {
    HlRect reach = hl_rect_around(hl_map_get_centre(scene->map, g_array_index(cells, HlNode, i)),
                                  HL_HEX_REACH);
    HlRect area = hl_rect_grow(hl_rect_scale(reach, scene->scale), WIDEST_LINE);

    g_hash_table_foreach_remove(self->tiles, is_inside, &area);
  }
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
drop_textures_under(HlTileCache *self, guint slot)
{
  GHashTableIter iter;
  Tile *tile = NULL;

  g_hash_table_iter_init(&iter, self->tiles);
  while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&tile))
    if (touches(self, slot, tile))
      g_clear_object(&tile->shown);
}

void
hl_tile_cache_forget_overlay(HlTileCache *self, guint slot)
{
  if (self->painter == NULL)
    return;
  drop_textures_under(self, slot);
  measure_overlay(self, slot);
  drop_textures_under(self, slot);
}

/* A context on a new surface, in the map's pixels. */
static cairo_t *
begin_tile(const HlTileCache *self, HlRect area)
{
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TILE * self->density, TILE * self->density);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, self->density, self->density);
  cairo_translate(cr, -area.x, -area.y);
  return cr;
}

static Tile *
ensure_tile(HlTileCache *self, int column, int row)
{
  gint64 key = (gint64)row * 1000003 + column;
  Tile *tile = g_hash_table_lookup(self->tiles, &key);

  if (tile != NULL)
    return tile;
  tile = g_new0(Tile, 1);
  tile->key = key;
  tile->area = (HlRect){(double)column * TILE, (double)row * TILE, TILE, TILE};

  g_autoptr(cairo_t) cr = begin_tile(self, tile->area);
  hl_pen_colour(cr, hl_map_style_get_ground(&self->scene->style), 1);
  cairo_paint(cr);
  hl_map_painter_paint_ground(self->painter, cr);
  tile->map = cairo_surface_reference(cairo_get_target(cr));
  g_hash_table_insert(self->tiles, &tile->key, tile);
  self->painted++;
  return tile;
}

static GdkTexture *
wrap_surface(cairo_surface_t *surface)
{
  int side = cairo_image_surface_get_width(surface);
  gsize stride = cairo_image_surface_get_stride(surface);

  cairo_surface_flush(surface);

  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), stride * side, (GDestroyNotify)cairo_surface_destroy,
      cairo_surface_reference(surface));
  return gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
compose(const HlTileCache *self, const Tile *tile)
{
  const HlScene *scene = self->scene;
  g_autoptr(cairo_t) cr = begin_tile(self, tile->area);

  cairo_save(cr);
  cairo_identity_matrix(cr);
  cairo_set_source_surface(cr, tile->map, 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
  for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
    if (touches(self, slot, tile))
      hl_overlay_paint_ground(scene->overlays[slot], cr, scene->map, scene->scale);
  hl_map_painter_paint_names(self->painter, cr);
  for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
    if (touches(self, slot, tile))
      hl_overlay_paint_pieces(scene->overlays[slot], cr, scene->map, scene->scale);
  return wrap_surface(cairo_get_target(cr));
}

void
hl_tile_cache_snapshot(HlTileCache *self, GtkSnapshot *snapshot, HlRect area, int density)
{
  const HlScene *scene = self->scene;
  HlRect kept = hl_rect_grow(area, KEPT_MARGIN);

  if (density != self->density)
    hl_tile_cache_forget_all(self);
  self->density = density;
  if (self->painter == NULL) {
    self->painter = hl_map_painter_new(scene->map, scene->scan, &scene->style, scene->scale);
    for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
      measure_overlay(self, slot);
  }
  g_hash_table_foreach_remove(self->tiles, is_outside, &kept);
  for (int row = (int)floor(area.y / TILE); (double)row * TILE < area.y + area.height; row++) {
    for (int column = (int)floor(area.x / TILE); (double)column * TILE < area.x + area.width;
         column++) {
      Tile *tile = ensure_tile(self, column, row);

      if (tile->shown == NULL)
        tile->shown = compose(self, tile);
      gtk_snapshot_append_texture(
          snapshot, tile->shown,
          &GRAPHENE_RECT_INIT(tile->area.x - area.x, tile->area.y - area.y, TILE, TILE));
    }
  }
}

guint
hl_tile_cache_count_painted(const HlTileCache *self)
{
  return self->painted;
}
