/* From a node to what it is called, and back. */
#include "map/map-private.h"

#include <glib/gi18n.h>

#include "base/errors.h"
#include "base/text.h"

/* Folded, and blind to hyphens, stops and apostrophes. Transfer full. */
static char *
name_key(const char *name)
{
  g_autofree char *folded = hl_text_fold(name);
  GString *key = g_string_new(NULL);

  for (const char *at = folded; *at != '\0'; at++)
    if (strchr(" -.'", *at) == NULL)
      g_string_append_c(key, *at);
  g_string_replace(key, "’", "", 0);
  return g_string_free(key, FALSE);
}

static void
add_name(GHashTable *by_name, const char *name, HlNode node)
{
  char *key = name_key(name);
  gpointer other = NULL;

  if (g_hash_table_lookup_extended(by_name, key, NULL, &other) && GPOINTER_TO_INT(other) != node)
    node = HL_NO_NODE;
  g_hash_table_replace(by_name, key, GINT_TO_POINTER(node));
}

/* Another name never hides a place's own. */
static void
add_other_names(GHashTable *by_name, const HlPlace *place)
{
  const char *also = hl_attributes_get(place->attributes, "also");
  g_auto(GStrv) names = g_strsplit(also != NULL ? also : "", ";", -1);

  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *key = name_key(names[i]);

    if (*key != '\0' && !g_hash_table_contains(by_name, key))
      add_name(by_name, names[i], place->node);
  }
}

static HlPlaceIndex *
build_place_index(const HlMap *self)
{
  HlPlaceIndex *index = g_new(HlPlaceIndex, 1);
  guint count = hl_map_count_places(self);

  index->by_node = g_hash_table_new(NULL, NULL);
  index->next_here = g_new(int, count);
  index->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = count; i-- > 0;) {
    const HlPlace *place = hl_map_get_place(self, i);
    gpointer node = GINT_TO_POINTER(place->node);

    index->next_here[i] = GPOINTER_TO_INT(g_hash_table_lookup(index->by_node, node)) - 1;
    g_hash_table_insert(index->by_node, node, GUINT_TO_POINTER(i + 1));
    add_name(index->by_name, place->name, place->node);
  }
  for (guint i = 0; i < hl_map_count_boxes(self); i++)
    add_name(index->by_name, hl_map_get_box(self, i)->name, hl_map_count_cells(self) + (int)i);
  for (guint i = 0; i < count; i++)
    add_other_names(index->by_name, hl_map_get_place(self, i));
  return index;
}

static void
free_place_index(HlPlaceIndex *index)
{
  g_hash_table_unref(index->by_node);
  g_hash_table_unref(index->by_name);
  g_free(index->next_here);
  g_free(index);
}

const HlPlaceIndex *
hl_map_get_place_index(const HlMap *self)
{
  HlPlaceIndex **slot = (HlPlaceIndex **)&self->place_index;

  if (g_atomic_pointer_get(slot) == NULL) {
    HlPlaceIndex *index = build_place_index(self);

    if (!g_atomic_pointer_compare_and_exchange(slot, NULL, index))
      free_place_index(index);
  }
  return g_atomic_pointer_get(slot);
}

void
hl_map_drop_place_index(HlMap *self)
{
  g_clear_pointer(&self->place_index, free_place_index);
}

static const char *
format_position(HlCell cell, char buffer[HL_LABEL_SIZE])
{
  g_snprintf(buffer, HL_LABEL_SIZE, "@%d,%d", cell.column, cell.row);
  return buffer;
}

const char *
hl_map_format_label(const HlMap *self, HlNode node, char buffer[HL_LABEL_SIZE])
{
  const HlBox *box = hl_map_box_of(self, node);

  if (box != NULL || node < 0) {
    g_strlcpy(buffer, box != NULL ? box->id : "", HL_LABEL_SIZE);
    return buffer;
  }

  HlCell cell = hl_map_get_cell(self, node);
  int sheet = hl_map_sheet_of(self, cell);
  if (sheet < 0)
    return format_position(cell, buffer);
  return hl_sheet_format(hl_map_get_sheet(self, sheet), self->grid.orientation, cell, buffer);
}

const char *
hl_map_format_reference(const HlMap *self, HlNode node, char buffer[HL_LABEL_SIZE])
{
  hl_map_format_label(self, node, buffer);
  if (!hl_map_is_hex(self, node))
    return buffer;
  if (strpbrk(buffer, " \t\r\n:") != NULL || strstr(buffer, "..") != NULL ||
      hl_map_find_label(self, buffer, NULL) != node)
    return format_position(hl_map_get_cell(self, node), buffer);
  return buffer;
}

char *
hl_map_describe(const HlMap *self, HlNode node)
{
  const HlBox *box = hl_map_box_of(self, node);
  int place = hl_map_place_at(self, node);
  char label[HL_LABEL_SIZE];

  if (box != NULL)
    return g_strdup(box->name);
  hl_map_format_label(self, node, label);
  return place >= 0 ? g_strdup_printf("%s (%s)", hl_map_get_place(self, place)->name, label)
                    : g_strdup(label);
}

static HlNode
find_position(const HlMap *self, const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, ",", 2);
  gint64 column = 0;
  gint64 row = 0;

  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_signed(parts[0], 10, 0, self->grid.columns - 1, &column, NULL) ||
      !g_ascii_string_to_signed(parts[1], 10, 0, self->grid.rows - 1, &row, NULL))
    return HL_NO_NODE;

  HlNode node = hl_map_node_of(self, (HlCell){(int)column, (int)row});
  return hl_map_is_hex(self, node) ? node : HL_NO_NODE;
}

static HlNode
find_box_id(const HlMap *self, const char *id)
{
  for (guint i = 0; i < hl_map_count_boxes(self); i++)
    if (g_ascii_strcasecmp(hl_map_get_box(self, i)->id, id) == 0)
      return hl_map_count_cells(self) + (int)i;
  return HL_NO_NODE;
}

HlNode
hl_map_find_label(const HlMap *self, const char *label, HlMatch *match)
{
  /* A box comes first, having no other reference than its id. */
  HlNode best = *label == '@' ? find_position(self, label + 1) : find_box_id(self, label);
  HlMatch quality = best != HL_NO_NODE ? HL_MATCH_EXACT : HL_MATCH_NONE;

  for (guint i = 0; quality != HL_MATCH_EXACT && i < hl_map_count_sheets(self); i++) {
    HlCell cell = {0};
    HlMatch found = hl_sheet_parse(hl_map_get_sheet(self, i), self->grid.orientation, label, &cell);

    if (found > quality && hl_map_is_hex(self, hl_map_node_of(self, cell)) &&
        hl_map_sheet_of(self, cell) == (int)i) {
      best = hl_map_node_of(self, cell);
      quality = found;
    }
  }
  if (match != NULL)
    *match = quality;
  return best;
}

static void
fail_unknown(const HlMap *self, const char *text, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(text);

  for (guint i = 0; i < hl_map_count_places(self); i++)
    hl_nearest_offer(&nearest, hl_map_get_place(self, i)->name);
  for (guint i = 0; i < hl_map_count_boxes(self); i++)
    hl_nearest_offer(&nearest, hl_map_get_box(self, i)->name);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("the map has no hex or place “%s”%s"), text, hint);
}

/* "Birchby (0602)", as hl_map_describe() writes it. */
static HlNode
find_described(const HlMap *self, const char *text)
{
  const char *bracket = strrchr(text, '(');

  if (bracket == NULL || !g_str_has_suffix(bracket, ")"))
    return HL_NO_NODE;

  g_autofree char *label = g_strndup(bracket + 1, strlen(bracket) - 2);
  HlNode node = hl_map_find_label(self, label, NULL);
  g_autofree char *described = node != HL_NO_NODE ? hl_map_describe(self, node) : NULL;

  return described != NULL && hl_text_equal_folded(described, text) ? node : HL_NO_NODE;
}

HlNode
hl_map_find(const HlMap *self, const char *text, HlMatch *match, GError **error)
{
  HlMatch quality = HL_MATCH_NONE;
  HlNode node = hl_map_find_label(self, text, &quality);
  g_autofree char *key = quality != HL_MATCH_EXACT ? name_key(text) : NULL;
  gpointer named = NULL;

  if (key != NULL &&
      g_hash_table_lookup_extended(hl_map_get_place_index(self)->by_name, key, NULL, &named)) {
    node = GPOINTER_TO_INT(named);
    quality = node != HL_NO_NODE ? HL_MATCH_EXACT : HL_MATCH_NONE;
    if (node == HL_NO_NODE)
      hl_fail(error, HL_ERROR_BAD_INPUT, _("more than one place is called “%s”; give its hex"),
              text);
  } else if (node == HL_NO_NODE) {
    node = find_described(self, text);
    quality = node != HL_NO_NODE ? HL_MATCH_EXACT : HL_MATCH_NONE;
    if (node == HL_NO_NODE && error != NULL)
      fail_unknown(self, text, error);
  }
  if (match != NULL)
    *match = quality;
  return node;
}
