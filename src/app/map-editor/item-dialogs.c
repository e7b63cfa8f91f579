/* Editing places, labels, boxes and the costed links between them. */
#include "app/map-editor/editor-private.h"

#define FARTHEST 100000
#define MOST_COST 10000

static const HlWord settlements[] = {
    {NULL, N_("None")},
    {"town", N_("Town")},
    {"city", N_("City")},
    {"capital", N_("Capital")},
    {NULL},
};

static const HlWord ports[] = {
    {NULL, N_("None")},
    {"anchorage", N_("Anchorage")},
    {"minor", N_("Minor port")},
    {"major", N_("Major port")},
    {NULL},
};

static void
add_attribute_fields(HlFieldGrid *fields, HlAttributes attributes)
{
  g_autoptr(GString) others = g_string_new(NULL);

  for (HlAttributes pair = attributes; pair != NULL && *pair != NULL; pair += 2)
    if (!g_str_equal(pair[0], "settlement") && !g_str_equal(pair[0], "port"))
      g_string_append_printf(others, "%s = %s\n", pair[0], pair[1]);
  hl_add_word_field(fields, "settlement", _("Settlement"), settlements,
                    hl_attributes_get(attributes, "settlement"));
  hl_add_word_field(fields, "port", _("Port"), ports, hl_attributes_get(attributes, "port"));
  hl_field_grid_add_lines(fields, "attributes",
                          _("Other attributes, one a line, as in airfield = 3"), others->str);
}

static void
add_pair(GStrvBuilder *pairs, const char *name, const char *value)
{
  if (value != NULL)
    g_strv_builder_add_many(pairs, name, value, NULL);
}

static GStrv
read_attributes(HlFieldGrid *fields, GError **error)
{
  const char *text = hl_field_grid_get_text(fields, "attributes");
  g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", -1);
  g_autoptr(GStrvBuilder) pairs = g_strv_builder_new();

  add_pair(pairs, "settlement", hl_get_word_field(fields, "settlement", settlements));
  add_pair(pairs, "port", hl_get_word_field(fields, "port", ports));
  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) parts = g_strsplit(g_strstrip(*line), "=", 2);

    if (**line == '\0')
      continue;
    if (parts[1] == NULL || **line == '=') {
      hl_fail(error, HL_ERROR_BAD_INPUT, _("Write “%s” as name = value"), *line);
      return NULL;
    }
    add_pair(pairs, g_strstrip(parts[0]), g_strstrip(parts[1]));
  }
  return g_strv_builder_end(pairs);
}

static void
add_node_field(HlFieldGrid *fields, const char *id, const char *label, const HlMap *map,
               HlNode node)
{
  char reference[HL_LABEL_SIZE];

  hl_field_grid_add_text(fields, id, label,
                         node != HL_NO_NODE ? hl_map_format_reference(map, node, reference) : NULL,
                         _("A hex, a place or a box"));
}

static gboolean
apply_place(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  const char *name = hl_require_name(fields, error);
  HlNode node = name != NULL ? hl_require_node(fields, "hex", *map, error) : HL_NO_NODE;
  g_auto(GStrv) attributes = node != HL_NO_NODE ? read_attributes(fields, error) : NULL;

  if (attributes == NULL)
    return FALSE;
  hl_map_set_place(*map, target->index, &(HlPlace){name, node, (HlAttributes)attributes});
  return TRUE;
}

static void
remove_place(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_place(map, target->index);
}

void
hl_map_editor_edit_place(HlMapEditor *self, guint index, HlNode node)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_places(map);
  HlPlace place = exists ? *hl_map_get_place(map, index) : (HlPlace){.node = node};
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_text(fields, "name", _("Name"), place.name, NULL);
  add_node_field(fields, "hex", _("Hex"), map, place.node);
  add_attribute_fields(fields, place.attributes);
  hl_map_editor_ask(self, exists ? _("Edit Place") : _("Add Place"), fields,
                    &(HlMapEdit){apply_place, exists ? remove_place : NULL, .target = {index}});
}

static void
add_position_fields(HlFieldGrid *fields, double x, double y)
{
  hl_field_grid_add_decimal(fields, "x", _("From the left"), x, -FARTHEST, FARTHEST);
  hl_field_grid_add_decimal(fields, "y", _("From the top"), y, -FARTHEST, FARTHEST);
  hl_field_grid_remark(fields, _("Lengths are counted in hexsides."), FALSE);
}

static gboolean
apply_caption(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  HlCaption caption = {
      hl_require_name(fields, error),
      {hl_field_grid_get_decimal(fields, "x"), hl_field_grid_get_decimal(fields, "y")},
      hl_field_grid_get_decimal(fields, "size"),
      hl_field_grid_get_int(fields, "angle"),
      hl_field_grid_get_int(fields, "colour")};

  if (caption.text != NULL)
    hl_map_set_caption(*map, target->index, &caption);
  return caption.text != NULL;
}

static void
remove_caption(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_caption(map, target->index);
}

void
hl_map_editor_edit_caption(HlMapEditor *self, guint index, HlPoint centre)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_captions(map);
  HlCaption caption = exists ? *hl_map_get_caption(map, index)
                             : (HlCaption){.centre = centre, .size = 1, .colour = 0x2f5f9c};
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_text(fields, "name", _("Text"), caption.text, NULL);
  hl_field_grid_add_decimal(fields, "size", _("Height"), caption.size, 0.1, 100);
  hl_field_grid_add_whole(fields, "angle", _("Degrees clockwise"), (int)caption.angle, -180, 180);
  hl_field_grid_add_colour(fields, "colour", _("Colour"), caption.colour);
  add_position_fields(fields, caption.centre.x, caption.centre.y);
  hl_map_editor_ask(self, exists ? _("Edit Label") : _("Add Label"), fields,
                    &(HlMapEdit){apply_caption, exists ? remove_caption : NULL, .target = {index}});
}

static int
find_box(const HlMap *map, guint layer, const char *id)
{
  return hl_map_find_box(map, id);
}

static gboolean
apply_box(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  g_autofree char *id = hl_require_id(fields, *map, target, find_box, error);
  g_auto(GStrv) attributes = id != NULL ? read_attributes(fields, error) : NULL;
  HlRect area = {hl_field_grid_get_decimal(fields, "x"), hl_field_grid_get_decimal(fields, "y"),
                 hl_field_grid_get_decimal(fields, "width"),
                 hl_field_grid_get_decimal(fields, "height")};

  if (attributes == NULL)
    return FALSE;
  hl_map_set_box(*map, target->index,
                 &(HlBox){id, hl_field_grid_get_text(fields, "name"),
                          hl_field_grid_get_int(fields, "kind"), area, (HlAttributes)attributes});
  return TRUE;
}

static void
remove_box(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_box(map, target->index);
}

static void
inspect_box(HlMapEditor *self, const HlEditTarget *target)
{
  hl_map_editor_inspect(self, hl_map_count_cells(hl_map_editor_get_map(self)) + (int)target->index);
}

void
hl_map_editor_edit_box(HlMapEditor *self, guint index, HlRect area)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_boxes(map);
  HlBox box = exists ? *hl_map_get_box(map, index) : (HlBox){.area = area};
  const char *kinds[] = {_("Off-map box"), _("Sea area without hexes"),
                         _("Map edge: no way through"), NULL};
  HlFieldGrid *fields = hl_named_fields_new(box.name, box.id);

  hl_field_grid_add_choice(fields, "kind", _("Kind"), kinds, box.kind);
  add_position_fields(fields, box.area.x, box.area.y);
  hl_field_grid_add_decimal(fields, "width", _("Width"), box.area.width, 0.5, FARTHEST);
  hl_field_grid_add_decimal(fields, "height", _("Height"), box.area.height, 0.5, FARTHEST);
  add_attribute_fields(fields, box.attributes);
  hl_map_editor_ask(self, exists ? _("Edit Box") : _("Add Box"), fields,
                    &(HlMapEdit){apply_box, exists ? remove_box : NULL, inspect_box, {index}});
}

static gboolean
apply_connection(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error)
{
  HlNode from = hl_require_node(fields, "from", *map, error);
  HlNode to = from != HL_NO_NODE ? hl_require_node(fields, "to", *map, error) : HL_NO_NODE;
  int feature = hl_field_grid_get_int(fields, "feature") - 1;

  if (to == HL_NO_NODE)
    return FALSE;
  if (from == to)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("A link needs two different ends"));
  hl_map_set_connection(
      *map, target->index,
      &(HlConnection){from, to, hl_field_grid_get_int(fields, "cost"),
                      hl_field_grid_get_int(fields, "surface"),
                      feature >= 0 ? hl_map_get_feature(*map, feature)->id : NULL});
  return TRUE;
}

static void
remove_connection(HlMap *map, const HlEditTarget *target)
{
  hl_map_remove_connection(map, target->index);
}

void
hl_map_editor_edit_connection(HlMapEditor *self, guint index, HlConnection start)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean exists = index < hl_map_count_connections(map);
  HlConnection link = exists ? *hl_map_get_connection(map, index) : start;
  const char *surfaces[] = {_("Neither land nor sea"), _("Land"), _("Sea"), _("Land and sea"),
                            NULL};
  g_autofree const char **features = g_new0(const char *, hl_map_count_features(map) + 2);
  HlFieldGrid *fields = hl_field_grid_new();

  features[0] = _("Nothing more");
  for (guint i = 0; i < hl_map_count_features(map); i++)
    features[i + 1] = hl_map_get_feature(map, i)->name;
  hl_field_grid_add_whole(fields, "cost", _("Cost in hexes"), link.cost, 0, MOST_COST);
  add_node_field(fields, "from", _("From"), map, link.from);
  add_node_field(fields, "to", _("To"), map, link.to);
  hl_field_grid_add_choice(fields, "surface", _("Goes by"), surfaces, link.surface);
  hl_field_grid_add_choice(fields, "feature", _("Counts as"), features,
                           link.feature != NULL ? hl_map_find_feature(map, link.feature) + 1 : 0);
  hl_map_editor_ask(
      self, exists ? _("Edit Link") : _("Add Link"), fields,
      &(HlMapEdit){apply_connection, exists ? remove_connection : NULL, .target = {index}});
}
