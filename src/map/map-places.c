/* What is named on the map: places, boxes, the connections between nodes, and captions. */
#include "map/map-private.h"

const char *
hl_attributes_get(HlAttributes self, const char *name)
{
  for (; self != NULL && self[0] != NULL; self += 2)
    if (g_str_equal(self[0], name))
      return self[1];
  return NULL;
}

guint
hl_map_count_places(const HlMap *self)
{
  return hl_shared_length(self->lists[HL_LIST_PLACES]);
}

const HlPlace *
hl_map_get_place(const HlMap *self, guint index)
{
  return hl_shared_get(self->lists[HL_LIST_PLACES], index);
}

int
hl_map_place_at(const HlMap *self, HlNode node)
{
  return GPOINTER_TO_INT(
             g_hash_table_lookup(hl_map_get_place_index(self)->by_node, GINT_TO_POINTER(node))) -
         1;
}

void
hl_map_set_place(HlMap *self, guint index, const HlPlace *place)
{
  g_return_if_fail(hl_map_is_hex(self, place->node) || hl_map_box_of(self, place->node) != NULL);
  HlPlace kept = {hl_pool_text(self->pool, place->name), place->node,
                  hl_pool_attributes(self->pool, place->attributes)};

  hl_map_drop_place_index(self);
  hl_map_list_set(self, HL_LIST_PLACES, index, &kept, sizeof kept);
}

void
hl_map_remove_place(HlMap *self, guint index)
{
  hl_map_drop_place_index(self);
  hl_map_list_remove(self, HL_LIST_PLACES, index);
}

const char *
hl_map_get_attribute(const HlMap *self, HlNode node, const char *name)
{
  const HlBox *box = hl_map_box_of(self, node);
  const char *value = NULL;

  for (int i = hl_map_place_at(self, node); i >= 0 && value == NULL;
       i = hl_map_get_place_index(self)->next_here[i])
    value = hl_attributes_get(hl_map_get_place(self, i)->attributes, name);
  return value == NULL && box != NULL ? hl_attributes_get(box->attributes, name) : value;
}

guint
hl_map_count_boxes(const HlMap *self)
{
  return hl_shared_length(self->lists[HL_LIST_BOXES]);
}

const HlBox *
hl_map_get_box(const HlMap *self, guint index)
{
  return hl_shared_get(self->lists[HL_LIST_BOXES], index);
}

const HlBox *
hl_map_box_of(const HlMap *self, HlNode node)
{
  return node >= hl_map_count_cells(self) ? hl_map_get_box(self, node - hl_map_count_cells(self))
                                          : NULL;
}

int
hl_map_find_box(const HlMap *self, const char *id)
{
  return hl_map_find_id(hl_map_get_box(self, 0), hl_map_count_boxes(self), sizeof(HlBox), id);
}

void
hl_map_set_box(HlMap *self, guint index, const HlBox *box)
{
  HlBox kept = {hl_pool_text(self->pool, box->id), hl_pool_name(self->pool, box->name, box->id),
                box->kind, box->area, hl_pool_attributes(self->pool, box->attributes)};

  hl_map_drop_place_index(self);
  hl_map_list_set(self, HL_LIST_BOXES, index, &kept, sizeof kept);
}

void
hl_map_vacate(HlMap *self, HlNode node)
{
  for (guint i = hl_map_count_places(self); i-- > 0;)
    if (hl_map_get_place(self, i)->node == node)
      hl_map_remove_place(self, i);
  for (guint i = hl_map_count_connections(self); i-- > 0;)
    if (hl_map_get_connection(self, i)->from == node || hl_map_get_connection(self, i)->to == node)
      hl_map_remove_connection(self, i);
}

void
hl_map_remove_box(HlMap *self, guint index)
{
  HlNode node = hl_map_count_cells(self) + (int)index;

  hl_map_vacate(self, node);
  hl_map_drop_place_index(self);
  hl_map_list_remove(self, HL_LIST_BOXES, index);

  HlPlace *places = hl_shared_edit(&self->lists[HL_LIST_PLACES]);
  for (guint i = 0; i < hl_map_count_places(self); i++)
    places[i].node -= places[i].node > node;
  HlConnection *connections = hl_shared_edit(&self->lists[HL_LIST_CONNECTIONS]);
  for (guint i = 0; i < hl_map_count_connections(self); i++) {
    connections[i].from -= connections[i].from > node;
    connections[i].to -= connections[i].to > node;
  }
}

guint
hl_map_count_connections(const HlMap *self)
{
  return hl_shared_length(self->lists[HL_LIST_CONNECTIONS]);
}

const HlConnection *
hl_map_get_connection(const HlMap *self, guint index)
{
  return hl_shared_get(self->lists[HL_LIST_CONNECTIONS], index);
}

void
hl_map_set_connection(HlMap *self, guint index, const HlConnection *connection)
{
  HlConnection kept = *connection;

  kept.feature = hl_pool_text(self->pool, connection->feature);
  hl_map_list_set(self, HL_LIST_CONNECTIONS, index, &kept, sizeof kept);
}

void
hl_map_remove_connection(HlMap *self, guint index)
{
  hl_map_list_remove(self, HL_LIST_CONNECTIONS, index);
}

guint
hl_map_count_captions(const HlMap *self)
{
  return hl_shared_length(self->lists[HL_LIST_CAPTIONS]);
}

const HlCaption *
hl_map_get_caption(const HlMap *self, guint index)
{
  return hl_shared_get(self->lists[HL_LIST_CAPTIONS], index);
}

void
hl_map_set_caption(HlMap *self, guint index, const HlCaption *caption)
{
  HlCaption kept = *caption;

  kept.text = hl_pool_text(self->pool, caption->text);
  hl_map_list_set(self, HL_LIST_CAPTIONS, index, &kept, sizeof kept);
}

void
hl_map_remove_caption(HlMap *self, guint index)
{
  hl_map_list_remove(self, HL_LIST_CAPTIONS, index);
}
