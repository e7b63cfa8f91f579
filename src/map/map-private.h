/* How a map is held. Private to this folder. */
#pragma once

#include "map/storage.h"

/* What is known of one cell. All zeros is an unpainted hex. */
typedef struct {
  guint16 terrain;    /* the palette index plus 1, or HL_STORED_NO_HEX */
  guint8 land_barred; /* a bit for each direction */
  guint8 water_barred : 6;
  guint8 coastal : 1;
} HlHexData;

#define HL_STORED_NO_HEX G_MAXUINT16

typedef struct {
  HlFeature about;
  HlShared *sides; /* a guint8 for each cell; NULL while no side has the feature */
} HlFeatureData;

typedef struct {
  HlLayer about;
  HlShared *regions; /* HlRegion */
  HlShared *cells;   /* a guint16 for each cell, the region plus 1; NULL while there is none */
} HlLayerData;

typedef enum {
  HL_LIST_SHEETS,
  HL_LIST_TERRAINS,
  HL_LIST_PLACES,
  HL_LIST_BOXES,
  HL_LIST_CONNECTIONS,
  HL_LIST_CAPTIONS,
  HL_N_LISTS,
} HlMapList;

/* Finds places quickly. It is made on first use, and dropped when the places change. */
typedef struct {
  GHashTable *by_node; /* HlNode -> the index of its first place, plus 1 */
  int *next_here;      /* for each place, the next at the same node, or -1 */
  GHashTable *by_name; /* folded name -> HlNode, or HL_NO_NODE if the name is used twice */
} HlPlaceIndex;

struct HlMap {
  HlPool *pool;
  HlMapAbout about;
  HlGrid grid;
  HlShared *hexes;  /* an HlHexData for each cell */
  HlShared *shores; /* a pooled HlShore pointer for each cell; NULL while there is none */
  HlShared *lists[HL_N_LISTS];
  GArray *features; /* HlFeatureData */
  GArray *layers;   /* HlLayerData */
  const HlScan *scan;
  HlPlaceIndex *place_index;
  GBytes *source; /* the document that it was loaded from, until the first change */
};

static inline const HlHexData *
hl_map_hex_data(const HlMap *self, HlNode cell)
{
  return HL_SHARED_ITEMS(HlHexData, self->hexes) + cell;
}

/* Every setter calls this. */
void hl_map_touch(HlMap *self);
void hl_map_list_set(HlMap *self, HlMapList list, guint index, const void *item, guint item_size);
void hl_map_list_remove(HlMap *self, HlMapList list, guint index);
/* For lists whose items begin with their id. */
int hl_map_find_id(const void *items, guint length, gsize item_size, const char *id);

const HlPlaceIndex *hl_map_get_place_index(const HlMap *self);
void hl_map_drop_place_index(HlMap *self);
/* Removes the places at a node and the connections to it. */
void hl_map_vacate(HlMap *self, HlNode node);
