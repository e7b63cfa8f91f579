/* Comparing a map with a changed copy. Whatever the two still share is equal. */
#include "map/map-private.h"

static void
diff_plane(const HlShared *before, const HlShared *after, GArray *cells)
{
  static const guint8 zeros[sizeof(gpointer)];
  const HlShared *either = before != NULL ? before : after;

  for (HlNode cell = 0; before != after && cell < (int)either->length; cell++) {
    gsize offset = (gsize)cell * either->item_size;

    if (memcmp(before != NULL ? before->items + offset : zeros,
               after != NULL ? after->items + offset : zeros, either->item_size) != 0)
      g_array_append_val(cells, cell);
  }
}

static gboolean
same_outline(const HlMap *before, const HlMap *after)
{
  if (before->pool != after->pool || memcmp(&before->grid, &after->grid, sizeof(HlGrid)) != 0 ||
      before->scan != after->scan ||
      memcmp(before->lists, after->lists, sizeof before->lists) != 0 ||
      before->features->len != after->features->len || before->layers->len != after->layers->len)
    return FALSE;
  for (guint i = 0; i < before->features->len; i++) {
    const HlFeature *a = hl_map_get_feature(before, i);
    const HlFeature *b = hl_map_get_feature(after, i);

    if (a->id != b->id || a->name != b->name || a->kind != b->kind || a->colour != b->colour ||
        a->pattern != b->pattern)
      return FALSE;
  }
  for (guint i = 0; i < before->layers->len; i++) {
    const HlLayerData *a = &g_array_index(before->layers, HlLayerData, i);
    const HlLayerData *b = &g_array_index(after->layers, HlLayerData, i);

    if (a->about.id != b->about.id || a->about.name != b->about.name ||
        a->about.outlined != b->about.outlined || a->regions != b->regions)
      return FALSE;
  }
  return TRUE;
}

gboolean
hl_map_diff_cells(const HlMap *before, const HlMap *after, GArray *cells)
{
  if (!same_outline(before, after))
    return FALSE;
  diff_plane(before->hexes, after->hexes, cells);
  diff_plane(before->shores, after->shores, cells);
  for (guint i = 0; i < before->features->len; i++)
    diff_plane(g_array_index(before->features, HlFeatureData, i).sides,
               g_array_index(after->features, HlFeatureData, i).sides, cells);
  for (guint i = 0; i < before->layers->len; i++)
    diff_plane(g_array_index(before->layers, HlLayerData, i).cells,
               g_array_index(after->layers, HlLayerData, i).cells, cells);
  return TRUE;
}
