/* From a map to XML, in a fixed order and about a line for each row, so that diffs stay small. */
#include "base/xml-writer.h"
#include "map/map-file.h"
#include "map/map-xml.h"

static void
write_colour(HlXmlWriter *xml, HlColour colour)
{
  char text[8];

  g_snprintf(text, sizeof text, "#%06x", colour & 0xffffff);
  hl_xml_writer_attr(xml, "colour", text);
}

static void
write_flag(HlXmlWriter *xml, const char *name, gboolean value)
{
  hl_xml_writer_attr(xml, name, value ? "true" : NULL);
}

static void
write_node(HlXmlWriter *xml, const char *name, const HlMap *map, HlNode node)
{
  char label[HL_LABEL_SIZE];

  hl_xml_writer_attr(xml, name, hl_map_format_reference(map, node, label));
}

static void
open_named(HlXmlWriter *xml, const char *element, const char *id, const char *name)
{
  hl_xml_writer_open(xml, element);
  hl_xml_writer_attr(xml, "id", id);
  hl_xml_writer_attr(xml, "name", name);
}

static void
append_node(GString *line, const HlMap *map, HlNode node)
{
  char label[HL_LABEL_SIZE];

  g_string_append(line, hl_map_format_reference(map, node, label));
}

static void
begin_word(GString *line)
{
  if (line->len > 0)
    g_string_append_c(line, ' ');
}

static void
write_grid(HlXmlWriter *xml, const HlGrid *grid)
{
  hl_xml_writer_open(xml, "grid");
  hl_xml_writer_attr_int(xml, "columns", grid->columns);
  hl_xml_writer_attr_int(xml, "rows", grid->rows);
  hl_xml_writer_attr(xml, "orientation", hl_orientation_names[grid->orientation]);
  hl_xml_writer_attr(xml, "stagger", hl_stagger_names[grid->stagger]);
  hl_xml_writer_close(xml);
}

static void
write_count(HlXmlWriter *xml, const char *element, const HlCount *count)
{
  hl_xml_writer_open(xml, element);
  hl_xml_writer_attr(xml, "style", hl_count_style_names[count->style]);
  hl_xml_writer_attr_int(xml, "first", count->first);
  if (count->style == HL_COUNT_DIGITS)
    hl_xml_writer_attr_int(xml, "digits", CLAMP(count->digits, 1, 9));
  write_flag(xml, "descending", count->descending);
  hl_xml_writer_close(xml);
}

static void
write_sheet(HlXmlWriter *xml, const HlSheet *sheet)
{
  const HlNumbering *numbering = &sheet->numbering;

  hl_xml_writer_open(xml, "sheet");
  hl_xml_writer_attr(xml, "prefix", sheet->prefix);
  hl_xml_writer_attr(xml, "name", sheet->name);
  hl_xml_writer_attr_int(xml, "column", sheet->block.column);
  hl_xml_writer_attr_int(xml, "row", sheet->block.row);
  hl_xml_writer_attr_int(xml, "columns", MAX(sheet->block.columns, 1));
  hl_xml_writer_attr_int(xml, "rows", MAX(sheet->block.rows, 1));
  write_flag(xml, "row-first", numbering->row_first);
  hl_xml_writer_attr(xml, "separator", numbering->separator);
  if (numbering->slant != 0)
    hl_xml_writer_attr_int(xml, "slant", numbering->slant);
  if (numbering->odd_step != 0)
    hl_xml_writer_attr_int(xml, "odd-step", numbering->odd_step);
  write_count(xml, "column-numbers", &numbering->column);
  write_count(xml, "row-numbers", &numbering->row);
  hl_xml_writer_close(xml);
}

static void
write_scan(HlXmlWriter *xml, const HlScan *scan)
{
  g_autoptr(GString) numbers = g_string_new(NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS(scan->to_pixels.m); i++) {
    begin_word(numbers);
    g_string_append(numbers, g_ascii_formatd(number, sizeof number, "%.12g", scan->to_pixels.m[i]));
  }
  hl_xml_writer_open(xml, "scan");
  hl_xml_writer_attr(xml, "image", scan->image);
  hl_xml_writer_attr_int(xml, "width", scan->width);
  hl_xml_writer_attr_int(xml, "height", scan->height);
  hl_xml_writer_attr(xml, "transform", numbers->str);
  hl_xml_writer_close(xml);
}

static void
write_terrain(HlXmlWriter *xml, const HlTerrain *terrain)
{
  open_named(xml, "terrain", terrain->id, terrain->name);
  hl_xml_writer_attr(xml, "symbol", terrain->symbol);
  write_colour(xml, terrain->colour);
  hl_xml_writer_attr(xml, "pattern", terrain->pattern);
  hl_xml_writer_attr(xml, "surface", hl_surface_names[terrain->surface]);
  hl_xml_writer_close(xml);
}

static void
append_terrain(GString *line, const HlMap *map, HlNode cell)
{
  int index = hl_map_get_hex_terrain(map, cell);
  const HlTerrain *terrain = index >= 0 ? hl_map_get_terrain(map, index) : NULL;

  if (terrain != NULL)
    g_string_append(line, terrain->symbol);
  else
    g_string_append(line, index == HL_TERRAIN_NO_HEX ? HL_ROW_NO_HEX : HL_ROW_UNPAINTED);
  if (hl_map_is_coastal(map, cell) && (terrain == NULL || terrain->surface == HL_SURFACE_LAND))
    g_string_append_c(line, HL_ROW_COASTAL);
}

static void
write_rows(HlXmlWriter *xml, const HlMap *map)
{
  const HlGrid *grid = hl_map_get_grid(map);
  g_autoptr(GString) line = g_string_new(NULL);

  hl_xml_writer_open(xml, "rows");
  for (int row = 0; row < grid->rows; row++) {
    g_string_truncate(line, 0);
    for (int column = 0; column < grid->columns; column++) {
      begin_word(line);
      append_terrain(line, map, row * grid->columns + column);
    }
    hl_xml_writer_element(xml, "row", line->str);
  }
  hl_xml_writer_close(xml);
}

/* A mask of directions; `which` is a feature or a surface. */
typedef guint (*SidesOf)(const HlMap *map, guint which, HlNode hex);

static guint
barred_sides(const HlMap *map, guint surface, HlNode hex)
{
  guint sides = 0;

  for (guint direction = 0; direction < HL_DIRECTIONS; direction++)
    if (hl_map_get_barred(map, hex, direction) & surface)
      sides |= 1U << direction;
  return sides;
}

/* A side between two hexes is listed once, with the earlier of them. */
static void
append_sides(GString *line, const HlMap *map, HlNode hex, guint sides)
{
  char joint = ':';

  for (guint direction = 0; sides != 0 && direction < HL_DIRECTIONS; direction++) {
    HlNode next = hl_map_neighbour(map, hex, direction);

    if (!(sides >> direction & 1) || (next != HL_NO_NODE && next < hex))
      continue;
    if (joint == ':') {
      begin_word(line);
      append_node(line, map, hex);
    }
    g_string_append_printf(line, "%c%s", joint,
                           hl_grid_direction_name(hl_map_get_grid(map), direction));
    joint = ',';
  }
}

static void
write_sides(HlXmlWriter *xml, const HlMap *map, SidesOf sides_of, guint which)
{
  int columns = hl_map_get_grid(map)->columns;
  g_autoptr(GString) line = g_string_new(NULL);

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++) {
    append_sides(line, map, hex, sides_of(map, which, hex));
    if (hex % columns == columns - 1) {
      hl_xml_writer_element(xml, "sides", line->str);
      g_string_truncate(line, 0);
    }
  }
}

static void
write_barred(HlXmlWriter *xml, const HlMap *map, HlSurface surface)
{
  HlNode first = 0;

  while (first < hl_map_count_cells(map) && barred_sides(map, surface, first) == 0)
    first++;
  if (first == hl_map_count_cells(map))
    return;
  hl_xml_writer_open(xml, "barred");
  hl_xml_writer_attr(xml, "surface", hl_surface_names[surface]);
  write_sides(xml, map, barred_sides, surface);
  hl_xml_writer_close(xml);
}

static void
write_feature(HlXmlWriter *xml, const HlMap *map, guint index)
{
  const HlFeature *feature = hl_map_get_feature(map, index);

  open_named(xml, "feature", feature->id, feature->name);
  hl_xml_writer_attr(xml, "kind", hl_feature_kind_names[feature->kind]);
  write_colour(xml, feature->colour);
  hl_xml_writer_attr(xml, "pattern", feature->pattern);
  write_sides(xml, map, hl_map_get_sides, index);
  hl_xml_writer_close(xml);
}

static void
free_string(gpointer string)
{
  g_string_free(string, TRUE);
}

/* For each region, the runs of hexes that it has in each row, a row to a line. */
static GPtrArray *
list_runs(const HlMap *map, guint layer)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func(free_string);
  g_autofree int *last_row = g_new0(int, hl_map_count_regions(map, layer));
  int columns = hl_map_get_grid(map)->columns;

  for (guint i = 0; i < hl_map_count_regions(map, layer); i++)
    g_ptr_array_add(texts, g_string_new(NULL));
  for (HlNode first = 0, last = 0; first < hl_map_count_cells(map); first = ++last) {
    int region = hl_map_get_hex_region(map, layer, first);

    if (region == HL_NO_REGION)
      continue;
    while ((last + 1) % columns != 0 && hl_map_get_hex_region(map, layer, last + 1) == region)
      last++;

    GString *text = texts->pdata[region];
    if (text->len > 0)
      g_string_append_c(text, last_row[region] == first / columns ? ' ' : '\n');
    last_row[region] = first / columns;
    append_node(text, map, first);
    if (last > first)
      append_node(g_string_append(text, ".."), map, last);
  }
  return texts;
}

static void
write_layer(HlXmlWriter *xml, const HlMap *map, guint index)
{
  const HlLayer *layer = hl_map_get_layer(map, index);
  g_autoptr(GPtrArray) runs = list_runs(map, index);

  open_named(xml, "layer", layer->id, layer->name);
  write_flag(xml, "outlined", layer->outlined);
  for (guint i = 0; i < runs->len; i++) {
    const HlRegion *region = hl_map_get_region(map, index, i);
    g_auto(GStrv) lines = g_strsplit(((GString *)runs->pdata[i])->str, "\n", -1);

    open_named(xml, "region", region->id, region->name);
    write_colour(xml, region->colour);
    for (guint line = 0; lines[line] != NULL; line++)
      hl_xml_writer_element(xml, "hexes", lines[line]);
    hl_xml_writer_close(xml);
  }
  hl_xml_writer_close(xml);
}

static void
write_attributes(HlXmlWriter *xml, HlAttributes attributes)
{
  for (; attributes != NULL && attributes[0] != NULL; attributes += 2) {
    hl_xml_writer_open(xml, "attribute");
    hl_xml_writer_attr(xml, "name", attributes[0]);
    hl_xml_writer_attr(xml, "value", attributes[1]);
    hl_xml_writer_close(xml);
  }
}

static void
write_box(HlXmlWriter *xml, const HlBox *box)
{
  open_named(xml, "box", box->id, box->name);
  hl_xml_writer_attr(xml, "kind", hl_box_kind_names[box->kind]);
  hl_xml_writer_attr_double(xml, "x", box->area.x);
  hl_xml_writer_attr_double(xml, "y", box->area.y);
  hl_xml_writer_attr_double(xml, "width", box->area.width);
  hl_xml_writer_attr_double(xml, "height", box->area.height);
  write_attributes(xml, box->attributes);
  hl_xml_writer_close(xml);
}

static void
write_place(HlXmlWriter *xml, const HlMap *map, const HlPlace *place)
{
  hl_xml_writer_open(xml, "place");
  hl_xml_writer_attr(xml, "name", place->name);
  write_node(xml, "hex", map, place->node);
  write_attributes(xml, place->attributes);
  hl_xml_writer_close(xml);
}

static gboolean
differs_only_in_end(const HlConnection *a, const HlConnection *b)
{
  return b != NULL && a->from == b->from && a->cost == b->cost && a->surface == b->surface &&
         a->feature == b->feature;
}

static void
write_connections(HlXmlWriter *xml, const HlMap *map)
{
  g_autoptr(GString) ends = g_string_new(NULL);

  for (guint i = 0; i < hl_map_count_connections(map); i++) {
    const HlConnection *connection = hl_map_get_connection(map, i);

    begin_word(ends);
    append_node(ends, map, connection->to);
    if (differs_only_in_end(connection, hl_map_get_connection(map, i + 1)))
      continue;
    hl_xml_writer_open(xml, "connection");
    write_node(xml, "from", map, connection->from);
    hl_xml_writer_attr(xml, "to", ends->str);
    hl_xml_writer_attr_int(xml, "cost", connection->cost);
    hl_xml_writer_attr(xml, "surface", hl_surface_names[connection->surface]);
    hl_xml_writer_attr(xml, "feature", connection->feature);
    hl_xml_writer_close(xml);
    g_string_truncate(ends, 0);
  }
}

static void
write_caption(HlXmlWriter *xml, const HlCaption *caption)
{
  hl_xml_writer_open(xml, "caption");
  hl_xml_writer_attr_double(xml, "x", caption->centre.x);
  hl_xml_writer_attr_double(xml, "y", caption->centre.y);
  hl_xml_writer_attr_double(xml, "size", caption->size);
  if (caption->angle != 0)
    hl_xml_writer_attr_double(xml, "angle", caption->angle);
  write_colour(xml, caption->colour);
  hl_xml_writer_text(xml, caption->text);
  hl_xml_writer_close(xml);
}

static void
write_shore(HlXmlWriter *xml, const HlMap *map, HlNode hex, const HlShore *shore)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i + 1 < shore->length; i++) {
    if (shore->values[i] == HL_SHORE_END) {
      g_string_append_c(text, ';');
      continue;
    }
    begin_word(text);
    g_string_append_printf(text, "%d,%d", shore->values[i], shore->values[i + 1]);
    i++;
  }
  hl_xml_writer_open(xml, "shore");
  write_node(xml, "hex", map, hex);
  hl_xml_writer_text(xml, text->str);
  hl_xml_writer_close(xml);
}

GBytes *
hl_map_write_document(const HlMap *map)
{
  HlXmlWriter *xml = hl_xml_writer_new("map", HL_MAP_FORMAT);

  hl_xml_writer_attr(xml, "name", hl_map_get_about(map)->name);
  hl_xml_writer_element(xml, "note", hl_map_get_about(map)->note);
  hl_xml_writer_element(xml, "credit", hl_map_get_about(map)->credit);
  write_grid(xml, hl_map_get_grid(map));
  for (guint i = 0; i < hl_map_count_sheets(map); i++)
    write_sheet(xml, hl_map_get_sheet(map, i));
  if (hl_map_get_scan(map) != NULL)
    write_scan(xml, hl_map_get_scan(map));
  for (guint i = 0; i < hl_map_count_terrains(map); i++)
    write_terrain(xml, hl_map_get_terrain(map, i));
  write_rows(xml, map);
  write_barred(xml, map, HL_SURFACE_LAND);
  write_barred(xml, map, HL_SURFACE_WATER);
  for (guint i = 0; i < hl_map_count_features(map); i++)
    write_feature(xml, map, i);
  for (guint i = 0; i < hl_map_count_layers(map); i++)
    write_layer(xml, map, i);
  for (guint i = 0; i < hl_map_count_boxes(map); i++)
    write_box(xml, hl_map_get_box(map, i));
  write_connections(xml, map);
  for (guint i = 0; i < hl_map_count_places(map); i++)
    write_place(xml, map, hl_map_get_place(map, i));
  for (guint i = 0; i < hl_map_count_captions(map); i++)
    write_caption(xml, hl_map_get_caption(map, i));
  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    if (hl_map_get_shore(map, hex) != NULL)
      write_shore(xml, map, hex, hl_map_get_shore(map, hex));
  return hl_xml_writer_finish(xml);
}
