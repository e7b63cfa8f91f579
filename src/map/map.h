/* A map: a grid of hexes with terrain, hexsides, regions and places, and boxes beside the grid.
 *
 * The getters lend what they return. A struct stays valid until the map next changes, and its
 * strings for as long as the map or any copy of it lives. The setters copy what they are given.
 * In every list, setting the index one past the end appends, and removing closes the gap.
 * Threads may share a map that none of them changes. */
#pragma once

#include "map/numbering.h"
#include "map/transform.h"

typedef struct HlMap HlMap;

/* First the grid's cells, row after row, then the boxes. A cell need not be a hex. */
typedef int HlNode;
#define HL_NO_NODE (-1)

typedef enum {
  HL_SURFACE_NONE = 0,
  HL_SURFACE_LAND = 1 << 0,
  HL_SURFACE_WATER = 1 << 1,
  HL_SURFACE_BOTH = HL_SURFACE_LAND | HL_SURFACE_WATER,
} HlSurface;

/* 0xRRGGBB */
typedef guint32 HlColour;
/* From "#rrggbb". Any other text, or NULL, leaves `colour` alone. */
gboolean hl_colour_parse(const char *text, HlColour *colour);

/* Names and values in turn, ending with NULL. NULL itself is an empty list. */
typedef const char *const *HlAttributes;
/* NULL if absent. */
const char *hl_attributes_get(HlAttributes self, const char *name);

/* One sheet with the default numbering covers the grid; every hex is unpainted, and the palette
 * is empty. Fails if the grid is empty or too large. */
HlMap *hl_map_new(const HlGrid *grid, GError **error);
/* Cheap: the two share their arrays until one of them writes. */
HlMap *hl_map_copy(const HlMap *self);
HlMap *hl_map_ref(HlMap *self);
void hl_map_unref(HlMap *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlMap, hl_map_unref)

typedef struct {
  const char *name;
  const char *note;   /* nullable; what the map is, and how far to trust it */
  const char *credit; /* nullable; whose data it was made from */
} HlMapAbout;

const HlMapAbout *hl_map_get_about(const HlMap *self);
void hl_map_set_about(HlMap *self, const HlMapAbout *about);

/* The map with its palettes, regions, captions and note in the user's language, if the game with
 * that id is translated. It is for showing, never for saving. Transfer full. */
HlMap *hl_map_translate(HlMap *self, const char *game);

/* Nodes */

const HlGrid *hl_map_get_grid(const HlMap *self);
/* Columns times rows, which is also the node of the first box. */
int hl_map_count_cells(const HlMap *self);
int hl_map_count_nodes(const HlMap *self);
/* The cells that are hexes. This one walks the grid. */
int hl_map_count_hexes(const HlMap *self);
/* FALSE for a box, for HL_NO_NODE and for a cell that is not part of the map. */
gboolean hl_map_is_hex(const HlMap *self, HlNode node);
HlCell hl_map_get_cell(const HlMap *self, HlNode node);
/* HL_NO_NODE beyond the grid. The node may be a cell that is no hex. */
HlNode hl_map_node_of(const HlMap *self, HlCell cell);
/* HL_NO_NODE unless there is a hex on that side. */
HlNode hl_map_neighbour(const HlMap *self, HlNode hex, guint direction);
/* -1 unless both are hexes, and touch. */
int hl_map_direction_to(const HlMap *self, HlNode from, HlNode to);
/* Of a hex or a box, in map units. */
HlPoint hl_map_get_centre(const HlMap *self, HlNode node);
/* The box, or else the hex, at a point; or HL_NO_NODE. */
HlNode hl_map_node_at(const HlMap *self, HlPoint point);
/* Around the grid and every box. */
HlRect hl_map_get_bounds(const HlMap *self);
/* In hexes as the crow flies. A box is reached over its connections, at their cost; -1 if none
 * leads there. */
int hl_map_distance(const HlMap *self, HlNode a, HlNode b);

/* Labels. Where sheets overlap, the first one numbers the cell. */

guint hl_map_count_sheets(const HlMap *self);
const HlSheet *hl_map_get_sheet(const HlMap *self, guint index);
void hl_map_set_sheet(HlMap *self, guint index, const HlSheet *sheet);
void hl_map_remove_sheet(HlMap *self, guint index);
/* -1 if the cell is on no sheet. */
int hl_map_sheet_of(const HlMap *self, HlCell cell);

/* A hex's printed label or a box's id, in `buffer`. A cell on no sheet is "@column,row". */
const char *hl_map_format_label(const HlMap *self, HlNode node, char buffer[HL_LABEL_SIZE]);
/* The same, but "@column,row" also where the label is used twice or holds a space, so that
 * hl_map_find_label() always leads back to the node. This is the form to store. */
const char *hl_map_format_reference(const HlMap *self, HlNode node, char buffer[HL_LABEL_SIZE]);
/* "Name (label)" where there is a place, a box's name, or else the label. Transfer full. */
char *hl_map_describe(const HlMap *self, HlNode node);

/* A label or a box's id, in any letter case; or HL_NO_NODE. `match` is nullable. */
HlNode hl_map_find_label(const HlMap *self, const char *label, HlMatch *match);
/* What a person typed: a label, or the name of a place or box. Fails with HL_ERROR_BAD_INPUT and
 * a hint at the nearest name. `match` is nullable. */
HlNode hl_map_find(const HlMap *self, const char *text, HlMatch *match, GError **error);

/* Terrain */

#define HL_TERRAIN_UNPAINTED (-1) /* counts as land */
#define HL_TERRAIN_NO_HEX (-2)

typedef struct {
  const char *id;
  const char *name;
  const char *symbol; /* in the file's rows; one is chosen if this is NULL or taken */
  HlColour colour;
  const char *pattern; /* nullable: forest, jungle, hills, mountains, swamp, desert, city, waves */
  HlSurface surface;
} HlTerrain;

guint hl_map_count_terrains(const HlMap *self);
const HlTerrain *hl_map_get_terrain(const HlMap *self, guint index);
/* -1 if there is none; likewise every other hl_map_find_ by id. */
int hl_map_find_terrain(const HlMap *self, const char *id);
void hl_map_set_terrain(HlMap *self, guint index, const HlTerrain *terrain);
/* Its hexes become unpainted. */
void hl_map_remove_terrain(HlMap *self, guint index);

/* An index into the palette, or one of HL_TERRAIN_*. A box gives HL_TERRAIN_NO_HEX. */
int hl_map_get_hex_terrain(const HlMap *self, HlNode node);
/* HL_TERRAIN_NO_HEX also takes away everything that was in the hex. */
void hl_map_set_hex_terrain(HlMap *self, HlNode cell, int terrain);

/* Land and water. A coastal hex has both, and keeps its land terrain. */

HlSurface hl_map_get_surface(const HlMap *self, HlNode node);
gboolean hl_map_is_coastal(const HlMap *self, HlNode hex);
/* Adds water to a hex of land terrain, or takes it away. */
void hl_map_set_coastal(HlMap *self, HlNode hex, gboolean coastal);

/* How a hexside can be crossed: by what both hexes have, less what is barred there. */
HlSurface hl_map_get_crossing(const HlMap *self, HlNode hex, guint direction);
HlSurface hl_map_get_barred(const HlMap *self, HlNode hex, guint direction);
void hl_map_set_barred(HlMap *self, HlNode hex, guint direction, HlSurface barred);

/* The shape of the land in a coastal hex, for drawing only: closed rings to fill even-odd and
 * clip to the hex, which they overlap a little. A point is its x and y from the hex's centre, in
 * 1/HL_SHORE_SCALE of a map unit; a single HL_SHORE_END follows each ring. */
#define HL_SHORE_SCALE 50
#define HL_SHORE_END G_MININT8

typedef struct {
  const gint8 *values;
  guint length;
} HlShore;

/* NULL if the hex has none. A hex loses its shore when it stops being coastal. */
const HlShore *hl_map_get_shore(const HlMap *self, HlNode hex);
void hl_map_set_shore(HlMap *self, HlNode hex, const HlShore *shore);

/* Hexside features. Both hexes of a side always agree about it. */

typedef enum {
  HL_FEATURE_SIDE, /* runs along the hexside: a river, a ridge */
  HL_FEATURE_LINK, /* runs across it from centre to centre: a road, a railway */
} HlFeatureKind;

typedef struct {
  const char *id;
  const char *name;
  HlFeatureKind kind;
  HlColour colour;
  const char *pattern; /* nullable: river, ridge, pass, road, rail, dashed */
} HlFeature;

guint hl_map_count_features(const HlMap *self);
const HlFeature *hl_map_get_feature(const HlMap *self, guint index);
int hl_map_find_feature(const HlMap *self, const char *id);
void hl_map_set_feature(HlMap *self, guint index, const HlFeature *feature);
void hl_map_remove_feature(HlMap *self, guint index);

/* Bit d is set if the hex has the feature in direction d. 0 for a box. */
guint hl_map_get_sides(const HlMap *self, guint feature, HlNode node);
gboolean hl_map_has_side(const HlMap *self, guint feature, HlNode node, guint direction);
void hl_map_set_side(HlMap *self, guint feature, HlNode hex, guint direction, gboolean present);

/* Regions. In each layer (countries, sea zones...) a hex lies in at most one. */

#define HL_NO_REGION (-1)

typedef struct {
  const char *id;
  const char *name;
  gboolean outlined; /* its borders are drawn unless the viewer hides them */
} HlLayer;

typedef struct {
  const char *id;
  const char *name;
  HlColour colour;
} HlRegion;

guint hl_map_count_layers(const HlMap *self);
const HlLayer *hl_map_get_layer(const HlMap *self, guint index);
int hl_map_find_layer(const HlMap *self, const char *id);
void hl_map_set_layer(HlMap *self, guint index, const HlLayer *layer);
void hl_map_remove_layer(HlMap *self, guint index);

guint hl_map_count_regions(const HlMap *self, guint layer);
const HlRegion *hl_map_get_region(const HlMap *self, guint layer, guint index);
int hl_map_find_region(const HlMap *self, guint layer, const char *id);
void hl_map_set_region(HlMap *self, guint layer, guint index, const HlRegion *region);
void hl_map_remove_region(HlMap *self, guint layer, guint index);

/* HL_NO_REGION for a box. */
int hl_map_get_hex_region(const HlMap *self, guint layer, HlNode node);
void hl_map_set_hex_region(HlMap *self, guint layer, HlNode hex, int region);

/* Places. A hex may hold several; the first is the one that names it.
 *
 * The program itself knows three attributes: `also` (other names, between semicolons),
 * `settlement` (capital, city, town) and `port` (major, minor, anchorage). */

typedef struct {
  const char *name;
  HlNode node;
  HlAttributes attributes;
} HlPlace;

guint hl_map_count_places(const HlMap *self);
const HlPlace *hl_map_get_place(const HlMap *self, guint index);
/* The first place at a node, or -1. */
int hl_map_place_at(const HlMap *self, HlNode node);
void hl_map_set_place(HlMap *self, guint index, const HlPlace *place);
void hl_map_remove_place(HlMap *self, guint index);
/* From the first place at the node that has it, or from the box itself. NULL if absent. */
const char *hl_map_get_attribute(const HlMap *self, HlNode node, const char *name);

/* Boxes: nodes beside the grid. Box i is node hl_map_count_cells() + i. */

typedef enum {
  HL_BOX_OFF_MAP,  /* has land and water */
  HL_BOX_SEA_AREA, /* has only water */
  HL_BOX_EDGE,     /* off the map too, but a route may only begin or end there */
} HlBoxKind;

typedef struct {
  const char *id;
  const char *name;
  HlBoxKind kind;
  HlRect area; /* where it is drawn; it may lie outside the grid */
  HlAttributes attributes;
} HlBox;

guint hl_map_count_boxes(const HlMap *self);
const HlBox *hl_map_get_box(const HlMap *self, guint index);
/* NULL if the node is no box. */
const HlBox *hl_map_box_of(const HlMap *self, HlNode node);
int hl_map_find_box(const HlMap *self, const char *id);
void hl_map_set_box(HlMap *self, guint index, const HlBox *box);
/* Its places and connections go with it. */
void hl_map_remove_box(HlMap *self, guint index);

/* A costed link, in both directions, between any two nodes. */
typedef struct {
  HlNode from;
  HlNode to;
  int cost; /* in hexes, 0 or more */
  HlSurface surface;
  const char *feature; /* nullable; the id of a feature that it counts as, such as a railway */
} HlConnection;

guint hl_map_count_connections(const HlMap *self);
const HlConnection *hl_map_get_connection(const HlMap *self, guint index);
void hl_map_set_connection(HlMap *self, guint index, const HlConnection *connection);
void hl_map_remove_connection(HlMap *self, guint index);

/* Free text, such as the name of a sea. */
typedef struct {
  const char *text;
  HlPoint centre;
  double size;  /* the height of the type, in map units */
  double angle; /* degrees clockwise */
  HlColour colour;
} HlCaption;

guint hl_map_count_captions(const HlMap *self);
const HlCaption *hl_map_get_caption(const HlMap *self, guint index);
void hl_map_set_caption(HlMap *self, guint index, const HlCaption *caption);
void hl_map_remove_caption(HlMap *self, guint index);

/* A picture under the grid. */
typedef struct {
  const char *image; /* nullable; a file in the map's folder, which may be missing */
  int width;
  int height;
  HlTransform to_pixels;
} HlScan;

/* NULL if there is none. */
const HlScan *hl_map_get_scan(const HlMap *self);
void hl_map_set_scan(HlMap *self, const HlScan *scan);
/* HL_NO_NODE if there is no scan, or nothing at that pixel. */
HlNode hl_map_node_at_pixel(const HlMap *self, HlPoint pixel);

/* What must be redrawn between a map and a changed copy of it. Appends the HlNodes of the cells
 * that differ, some perhaps twice. FALSE if more than cells differ (the grid, a palette, a
 * place...), so that everything must be. */
gboolean hl_map_diff_cells(const HlMap *before, const HlMap *after, GArray *cells);
