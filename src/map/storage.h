/* What lets a map be copied cheaply. Private to this folder. */
#pragma once

#include "map/map.h"

/* Strings and other constant data, shared by a map and all its copies and freed with the last.
 * Equal texts get one address, so items can be compared by their pointers. */
typedef struct HlPool HlPool;

HlPool *hl_pool_new(void);
HlPool *hl_pool_ref(HlPool *self);
void hl_pool_unref(HlPool *self);
/* Both pass NULL through. */
const char *hl_pool_text(HlPool *self, const char *text);
HlAttributes hl_pool_attributes(HlPool *self, HlAttributes attributes);
/* The name, or else one made from the id. */
const char *hl_pool_name(HlPool *self, const char *name, const char *id);
const void *hl_pool_data(HlPool *self, const void *data, gsize size);

/* An array of plain values, shared until it is written. NULL is an empty one. */
typedef struct {
  gatomicrefcount references;
  guint length;
  guint capacity;
  guint item_size;
  guint8 items[];
} HlShared;

#define HL_SHARED_ITEMS(type, shared) ((const type *)(const void *)(shared)->items)

/* Filled with zeros. */
HlShared *hl_shared_new(guint item_size, guint length);
void hl_shared_retain(HlShared *self);
void hl_shared_release(HlShared *self);
guint hl_shared_length(const HlShared *self);
/* NULL past the end. */
const void *hl_shared_get(const HlShared *self, guint index);
/* The items, for writing; this parts the array from its other owners. */
void *hl_shared_edit(HlShared **self);
/* The index one past the end appends. */
void hl_shared_set(HlShared **self, guint index, const void *item, guint item_size);
void hl_shared_remove(HlShared **self, guint index);
