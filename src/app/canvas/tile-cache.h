/* A map and its overlays as square textures at one scale. Panning only moves them, and a change
 * repaints only those that it touches. Positions are in the map's pixels at that scale. */
#pragma once

#include <gtk/gtk.h>

#include "render/overlay.h"

#define HL_OVERLAY_SLOTS 8

/* What the tiles show. Whoever changes it tells the cache. */
typedef struct {
  HlMap *map;
  HlScanImage *scan;
  HlMapStyle style;
  double scale;
  HlOverlay *overlays[HL_OVERLAY_SLOTS];
} HlScene;

typedef struct HlTileCache HlTileCache;

/* Borrows the scene. */
HlTileCache *hl_tile_cache_new(const HlScene *scene);
void hl_tile_cache_free(HlTileCache *self);

void hl_tile_cache_forget_all(HlTileCache *self);
/* The map changed only in these HlNodes. */
void hl_tile_cache_forget_cells(HlTileCache *self, const GArray *cells);
void hl_tile_cache_forget_overlay(HlTileCache *self, guint slot);

/* Shows `area` with its corner at 0,0. `density` is device pixels to a pixel. */
void hl_tile_cache_snapshot(HlTileCache *self, GtkSnapshot *snapshot, HlRect area, int density);
guint hl_tile_cache_count_painted(const HlTileCache *self);
