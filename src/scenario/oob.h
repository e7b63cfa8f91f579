/* An order of battle: a tree of formations and units. See docs/formats/forces.md.
 *
 * Values stay text, so it loads and saves without a ruleset. Read the structs freely. The id and
 * the tree change only through the functions here; set any other string with hl_string_replace().
 */
#pragma once

#include "base/errors.h"
#include "scenario/fields.h"

/* Attributes that mean something without a ruleset. */
#define HL_UNIT_HEX "hex"         /* where a spreadsheet put the unit; a scenario decides */
#define HL_UNIT_ARRIVES "arrives" /* likewise, its turn of arrival */
#define HL_UNIT_PIXEL "pixel"     /* or where it lies on the map's scan: "734 x 718" */
#define HL_UNIT_FRONT "front"     /* the text on a face of the counter, as one value */
#define HL_UNIT_BACK "back"
#define HL_UNIT_BACK_PREFIX "back-"

/* Between the formations of a path, as in "First Army > I Corps". */
#define HL_PATH_SEPARATOR " > "

/* A unit or a formation. */
typedef struct HlUnit HlUnit;
struct HlUnit {
  char *id;   /* unique in the document, and kept through renaming */
  char *name; /* may be empty or repeated, never NULL */
  char *type; /* a unit type of the ruleset; NULL takes the parent's */
  char *side; /* NULL takes the parent's */
  HlFields values;
  HlUnit *parent;     /* NULL only for the root */
  GPtrArray *members; /* of HlUnit; NULL unless this is a formation */
  HlSource source;
};

typedef struct {
  char *name;
  char *ruleset;    /* a reference; nullable */
  char *provenance; /* nullable */
  HlUnit *root;     /* a formation without id or name that holds the top level */
  GHashTable *by_id;
  GHashTable *next_suffix; /* stem of an id -> the number to try next */
  HlSource source;
} HlOob;

HlOob *hl_oob_new(const char *name);
HlOob *hl_oob_copy(const HlOob *self);
void hl_oob_free(HlOob *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlOob, hl_oob_free)

/* `file` names the bytes in messages. All transfer full. */
HlOob *hl_oob_parse(GBytes *bytes, const char *file, GError **error);
HlOob *hl_oob_load(const char *id_or_path, GError **error);
GBytes *hl_oob_serialize(const HlOob *self);
gboolean hl_oob_save(const HlOob *self, const char *path, GError **error);

/* NULL if there is none. */
HlUnit *hl_oob_find(const HlOob *self, const char *id);
/* Appends to `parent`, or to the top level if that is NULL. The id is `id` if that is given and
 * free, and is otherwise made from the name. Transfer none. */
HlUnit *hl_oob_add_unit(HlOob *self, HlUnit *parent, const char *id, const char *name);
HlUnit *hl_oob_add_formation(HlOob *self, HlUnit *parent, const char *id, const char *name);
/* Frees the unit, or the formation with all in it. */
void hl_oob_remove(HlOob *self, HlUnit *unit);
/* Moves it to the end of `parent`, keeping the type, side and values that it inherited. Refuses
 * to put a formation inside itself, or deeper than a file can hold. */
gboolean hl_oob_transfer(HlOob *self, HlUnit *unit, HlUnit *parent);
/* Adds `count` numbered copies after `unit`: "DD 3" gives "DD 4", "DD 5"... Transfer container. */
GPtrArray *hl_oob_duplicate(HlOob *self, HlUnit *unit, guint count);

/* The units at or below `top`, or the formations below it, in document order. Transfer container.
 */
GPtrArray *hl_unit_list_units(const HlUnit *top);
GPtrArray *hl_unit_list_formations(const HlUnit *top);
gboolean hl_unit_is_within(const HlUnit *self, const HlUnit *formation);
/* 0 for the root. */
guint hl_unit_get_depth(const HlUnit *self);

/* The unit's own, else that of the nearest formation above it, else NULL. */
const char *hl_unit_get_side(const HlUnit *self);
const char *hl_unit_get_type(const HlUnit *self);
const char *hl_unit_get_value(const HlUnit *self, const char *name);
/* Adds every value that the unit has or inherits. */
void hl_unit_collect_values(const HlUnit *self, HlFields *into);
/* The name, or the id of a nameless unit. */
const char *hl_unit_get_label(const HlUnit *self);
/* The labels from the top level down to this one; empty for the root. Transfer full. */
char *hl_unit_describe_path(const HlUnit *self);
/* Of every value at or below `top`, in the order first met. Transfer full. */
GStrv hl_unit_list_value_names(const HlUnit *top);
