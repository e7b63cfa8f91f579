/* A map being built from a recipe; docs/formats/recipe.md describes them. */
#pragma once

#include "exchange/maps/importer.h"
#include "exchange/recipe/coastline.h"
#include "exchange/recipe/projection.h"
#include "map/route.h"

#define HL_RECIPE_FORMAT 1

typedef struct {
  HlMapImporter *importer;
  HlMap *map;
  HlProjection *projection;
  HlCoastline *coastline;
  int islet_terrain;
  HlRouteCosts *overland; /* made on first use */
  GHashTable *files;      /* name -> GPtrArray of HlShape */
} HlRecipe;

/* From an element's `lat` and `lon`. */
HlPoint hl_recipe_read_position(const xmlNode *node);
/* The HlShapes of that kind which a step takes from its file, or gives in its text, in map units.
 * Transfer full. */
GPtrArray *hl_recipe_read_shapes(HlRecipe *self, const xmlNode *step, HlShapeKind kind,
                                 GError **error);
/* The HlPoints, in map units, of a list of positions, places and hexes. Transfer full. */
GArray *hl_recipe_read_points(const HlRecipe *self, const xmlNode *step, const char *list,
                              GError **error);
/* What a shape from a file is called, or NULL. Transfer full. */
char *hl_recipe_name_shape(const xmlNode *step, const HlShape *shape);
/* The palette index that an attribute names, or -1 with an error. */
int hl_recipe_read_terrain(const HlRecipe *self, const xmlNode *step, const char *attribute,
                           GError **error);

/* The steps, one for each element. */
typedef gboolean HlRecipeStep(HlRecipe *self, xmlNode *step, GError **error);
HlRecipeStep hl_recipe_paint, hl_recipe_cut, hl_recipe_add_region, hl_recipe_spread;
HlRecipeStep hl_recipe_add_place, hl_recipe_add_places, hl_recipe_add_caption;
HlRecipeStep hl_recipe_add_line, hl_recipe_change_crossings;
