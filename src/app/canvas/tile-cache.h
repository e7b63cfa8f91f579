/* A map and its overlays as square textures at one scale. Panning only moves them, and a change
 * repaints only those that it touches. Positions are in the map's pixels at that scale.
 *
 * A frame paints only for a short spell, from the middle outwards, and the rest follows while the
 * window is idle. Meanwhile a tile shows a stand-in: what was there before, stretched if need be.
 */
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

/* Borrows both, and has the widget redrawn whenever there is something new to show. */
HlTileCache *hl_tile_cache_new(const HlScene *scene, GtkWidget *widget);
void hl_tile_cache_free(HlTileCache *self);

void hl_tile_cache_forget_all(HlTileCache *self);
/* The map changed only in these HlNodes. */
void hl_tile_cache_forget_cells(HlTileCache *self, const GArray *cells);
void hl_tile_cache_forget_overlay(HlTileCache *self, guint slot);
/* Whatever has been forgotten by the next frame will not show as a stand-in. */
void hl_tile_cache_start_afresh(HlTileCache *self);

/* Shows `view` with its corner at 0,0. */
void hl_tile_cache_snapshot(HlTileCache *self, GtkSnapshot *snapshot, HlRect view);
/* Whether the last view holds no stand-in. */
gboolean hl_tile_cache_is_complete(const HlTileCache *self);
guint hl_tile_cache_count_painted(const HlTileCache *self);
