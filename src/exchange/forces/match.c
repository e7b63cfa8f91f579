/* A wrong match overwrites a unit, whereas a missed one only leaves two. So the sure matches come
 * first, and a doubtful one needs evidence that this sheet is the one that the unit came from. */
#include "exchange/forces/match.h"

#include "exchange/keywords.h"

#define NATION "nation"
/* Keeps thousands of namesakes from taking quadratic time. */
#define MOST_NAMESAKES_TRIED 1000

/* A row or a unit. Its texts are interned, so they compare as pointers; NULL is "not said". */
typedef struct Party Party;
struct Party {
  const HlUnitRow *row;
  HlUnit *unit;
  const HlUnit *parent;
  const char *name;
  const char *side;
  const char *nation;
  const char *path;
  guint digest; /* of the values */
  Party *match;
};

typedef struct {
  const HlOobImporter *importer;
  Party *rows;
  guint n_rows;
  Party *units;
  guint n_units;
  guint n_matches;
  GStringChunk *texts;
  GHashTable *by_id;   /* of the units */
  GHashTable *paths;   /* formation -> its path */
  GHashTable *sides;   /* as written -> as compared */
  GHashTable *covered; /* the paths of the formations that the sheets speak for */
} Matching;

typedef enum {
  SAME_NAME = 0,
  SAME_SIDE = 1 << 0,
  SAME_NATION = 1 << 1,
  SAME_FORMATION = 1 << 2,
  SAME_VALUES = 1 << 3,
} Likeness;

typedef gboolean (*Fits)(const Matching *self, const Party *row, const Party *unit);

static const char *
intern(Matching *self, const char *text)
{
  g_autofree char *folded = text != NULL ? g_utf8_casefold(text, -1) : NULL;

  return folded != NULL ? g_string_chunk_insert_const(self->texts, folded) : NULL;
}

/* A unit may have been imported before there was a ruleset to respell its side. */
static const char *
intern_side(Matching *self, const char *side)
{
  const HlRuleset *ruleset = self->importer->ruleset;

  if (!is_given(side))
    return NULL;
  if (!g_hash_table_contains(self->sides, side)) {
    const char *id = ruleset != NULL ? hl_keyword_guess_side(ruleset, side) : NULL;

    g_hash_table_insert(self->sides, (gpointer)side,
                        (gpointer)intern(self, id != NULL ? id : side));
  }
  return g_hash_table_lookup(self->sides, side);
}

static const char *
intern_path(Matching *self, const HlUnit *formation)
{
  if (formation != NULL && !g_hash_table_contains(self->paths, formation)) {
    g_autofree char *path = hl_unit_describe_path(formation);

    g_hash_table_insert(self->paths, (gpointer)formation, (gpointer)intern(self, path));
  }
  return g_hash_table_lookup(self->paths, formation);
}

static Party
describe(Matching *self, const HlUnit *parent, const char *name, const char *side,
         const char *nation, const HlFields *values)
{
  Party party = {
      .parent = parent,
      .name = intern(self, or_empty(name)),
      .side = intern_side(self, side),
      .nation = is_given(nation) && !hl_cell_is_placeholder(nation) ? intern(self, nation) : NULL,
      .path = intern_path(self, parent),
  };

  for (guint i = 0; i < values->length; i++)
    if (*values->items[i].text != '\0')
      party.digest += g_str_hash(values->items[i].name) * g_str_hash(values->items[i].text);
  return party;
}

static void
pair(Matching *self, Party *row, Party *unit)
{
  row->match = unit;
  unit->match = row;
  self->n_matches++;
}

static gboolean
is_open(const Party *party)
{
  return party->match == NULL && (party->row == NULL || !party->row->is_formation);
}

static gboolean
differ(const char *a, const char *b)
{
  return a != NULL && b != NULL && a != b;
}

static gboolean
are_comrades(const Matching *self, const Party *row, const Party *unit)
{
  return !differ(row->side, unit->side) && !differ(row->nation, unit->nation);
}

static gboolean
is_within_reach(const Matching *self, const Party *row, const Party *unit)
{
  return are_comrades(self, row, unit) && (row->path == NULL || *unit->path == '\0' ||
                                           g_hash_table_contains(self->covered, unit->path));
}

static gboolean
values_agree(const Party *row, const Party *unit)
{
  for (guint i = 0; i < row->row->values.length; i++) {
    const HlNamedText *value = &row->row->values.items[i];
    const char *present = hl_unit_get_value(unit->unit, value->name);

    if (*value->text != '\0' && present != NULL && !g_str_equal(value->name, NATION) &&
        g_ascii_strcasecmp(value->text, present) != 0)
      return FALSE;
  }
  return TRUE;
}

/* Namesakes */

static char *
likeness_key(const Party *party, Likeness likeness)
{
  const void *none = NULL;
  gboolean is_at_top = party->parent == NULL || party->parent->parent == NULL;

  return g_strdup_printf("%p %p %p %p %x", (const void *)party->name,
                         likeness & SAME_SIDE ? party->side : none,
                         likeness & SAME_NATION ? party->nation : none,
                         likeness & SAME_FORMATION && !is_at_top ? party->parent : none,
                         likeness & SAME_VALUES ? party->digest : 0);
}

/* Key -> a GQueue of the units not yet matched. */
static GHashTable *
index_units(const Matching *self, Likeness likeness)
{
  GHashTable *index =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);

  for (guint i = 0; i < self->n_units; i++) {
    if (!is_open(&self->units[i]))
      continue;
    g_autofree char *key = likeness_key(&self->units[i], likeness);
    GQueue *queue = g_hash_table_lookup(index, key);

    if (queue == NULL)
      g_hash_table_insert(index, g_steal_pointer(&key), queue = g_queue_new());
    g_queue_push_tail(queue, &self->units[i]);
  }
  return index;
}

/* Among equals they pair off in their order, so a row put between nameless ones shifts nothing. */
static void
match_alike(Matching *self, Likeness likeness, Fits fits)
{
  g_autoptr(GHashTable) index = index_units(self, likeness);

  for (guint i = 0; g_hash_table_size(index) > 0 && i < self->n_rows; i++) {
    Party *row = &self->rows[i];

    if (!is_open(row))
      continue;
    g_autofree char *key = likeness_key(row, likeness);
    GQueue *queue = g_hash_table_lookup(index, key);
    GList *link = queue != NULL ? queue->head : NULL;

    for (guint tried = 1; link != NULL && !fits(self, row, link->data); tried++)
      link = tried < MOST_NAMESAKES_TRIED ? link->next : NULL;
    if (link != NULL) {
      pair(self, row, link->data);
      g_queue_delete_link(queue, link);
    }
  }
}

static gboolean
may_have_moved(const Matching *self, const Party *row, const Party *unit)
{
  return *row->name != '\0' && is_within_reach(self, row, unit);
}

/* Doubtful matches are made on trial, weighed together, and perhaps undone. */

static void
unpair(Matching *self, Party *row)
{
  row->match->match = NULL;
  row->match = NULL;
  self->n_matches--;
}

/* Gives the rows that it has paired. Transfer container. */
static GPtrArray *
try_namesakes(Matching *self, Fits fits)
{
  GPtrArray *tried = g_ptr_array_new();

  for (guint i = 0; i < self->n_rows; i++)
    if (is_open(&self->rows[i]))
      g_ptr_array_add(tried, &self->rows[i]);
  match_alike(self, SAME_VALUES, fits);
  match_alike(self, SAME_NAME, fits);
  for (guint i = tried->len; i-- > 0;)
    if (((Party *)tried->pdata[i])->match == NULL)
      g_ptr_array_remove_index_fast(tried, i);
  return tried;
}

static int
get_count(GHashTable *counts, gconstpointer key)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(counts, key));
}

static void
add_count(GHashTable *counts, gconstpointer key, int more)
{
  g_hash_table_insert(counts, (gpointer)key, GINT_TO_POINTER(get_count(counts, key) + more));
}

static gboolean
is_named_comrade(const Matching *self, const Party *row, const Party *unit)
{
  return *row->name != '\0' && are_comrades(self, row, unit);
}

/* A formation that no row names has been renamed or broken up if most of its units turn up
 * elsewhere. Otherwise it is another sheet's, and has an "HQ" as any formation has. */
static void
match_from_unmentioned(Matching *self)
{
  gboolean is_known_sheet = self->n_matches > 0;
  g_autoptr(GPtrArray) tried = try_namesakes(self, is_named_comrade);
  g_autoptr(GHashTable) votes = g_hash_table_new(NULL, NULL);
  gboolean only_moves = !is_known_sheet;

  for (guint i = 0; i < self->n_rows; i++) {
    const Party *row = &self->rows[i];

    only_moves &= row->row->is_formation || (row->match != NULL && values_agree(row, row->match));
  }
  for (guint i = 0; i < self->n_units; i++) {
    const Party *unit = &self->units[i];
    gboolean turns_up = unit->match != NULL && (is_known_sheet || values_agree(unit->match, unit));

    if (*unit->name != '\0')
      add_count(votes, unit->parent, turns_up ? 1 : -1);
  }
  for (guint i = 0; !only_moves && i < tried->len; i++) {
    Party *row = tried->pdata[i];

    if (get_count(votes, row->match->parent) <= 0)
      unpair(self, row);
  }
}

static gboolean
may_be_corrected(const Matching *self, const Party *row, const Party *unit)
{
  gboolean stays = !differ(row->path, unit->path);

  if (are_comrades(self, row, unit))
    return FALSE;
  if (g_strcmp0(row->row->id, unit->unit->id) == 0)
    return TRUE;
  return *row->name != '\0' ? (stays && row->path != NULL) || values_agree(row, unit)
                            : stays && values_agree(row, unit);
}

static const char *
intern_allegiance(Matching *self, const Party *unit)
{
  g_autofree char *both = g_strconcat(or_empty(unit->side), "|", unit->nation, NULL);

  return intern(self, both);
}

/* A side or nation has been corrected if the sheets hold other units of the old one, or all of
 * them. The enemy's sheet holds none of them, bar a namesake or two. */
static void
match_corrected(Matching *self)
{
  if (self->n_matches == 0)
    return;

  g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) missing = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) tried = try_namesakes(self, may_be_corrected);

  for (guint i = 0; tried->len > 0 && i < self->n_units; i++) {
    const Party *unit = &self->units[i];

    if (unit->match == NULL || are_comrades(self, unit->match, unit))
      add_count(unit->match == NULL ? missing : kept, intern_allegiance(self, unit), 1);
  }
  for (guint i = 0; i < tried->len; i++) {
    Party *row = tried->pdata[i];
    const char *former = intern_allegiance(self, row->match);

    if (get_count(kept, former) == 0 && get_count(missing, former) > 0)
      unpair(self, row);
  }
}

/* Ids */

static Party *
find_by_id(const Matching *self, const Party *row)
{
  Party *unit =
      is_open(row) && row->row->id != NULL ? g_hash_table_lookup(self->by_id, row->row->id) : NULL;

  return unit != NULL && is_open(unit) ? unit : NULL;
}

/* Any sheet may number its rows from 1, so such an id says no more than a name does. */
static gboolean
is_serial(const char *id)
{
  return id[strspn(id, "0123456789")] == '\0';
}

static void
match_sure_ids(Matching *self)
{
  for (guint i = 0; i < self->n_rows; i++) {
    Party *row = &self->rows[i];
    Party *unit = find_by_id(self, row);

    if (unit == NULL)
      continue;
    gboolean keeps_name = row->row->name == NULL || row->name == unit->name;
    if (self->importer->trusts_ids ||
        (is_serial(row->row->id) ? keeps_name && is_within_reach(self, row, unit)
                                 : are_comrades(self, row, unit)))
      pair(self, row, unit);
  }
}

/* The rest of the numbered rows have been renamed or moved, unless none of several is familiar. */
static void
match_serial_ids(Matching *self)
{
  gboolean is_familiar = self->n_rows == 1;

  for (guint i = 0; i < self->n_rows; i++) {
    const Party *row = &self->rows[i];

    is_familiar |= row->match != NULL && g_strcmp0(row->row->id, row->match->unit->id) == 0;
  }
  for (guint i = 0; is_familiar && i < self->n_rows; i++) {
    Party *row = &self->rows[i];
    Party *unit = find_by_id(self, row);

    if (unit != NULL && are_comrades(self, row, unit))
      pair(self, row, unit);
  }
}

static void
match_all(Matching *self)
{
  const Likeness allegiance = SAME_SIDE | SAME_NATION;

  match_sure_ids(self);
  match_alike(self, SAME_FORMATION | allegiance | SAME_VALUES, are_comrades);
  match_alike(self, SAME_FORMATION | allegiance, are_comrades);
  match_alike(self, SAME_FORMATION | SAME_SIDE, are_comrades);
  match_alike(self, allegiance, may_have_moved);
  match_alike(self, SAME_SIDE, may_have_moved);
  match_alike(self, SAME_NAME, may_have_moved);
  match_from_unmentioned(self);
  match_serial_ids(self);
  match_corrected(self);
}

static void
describe_rows(Matching *self, const GPtrArray *rows, HlUnit *const *parents)
{
  for (guint i = 0; i < rows->len; i++) {
    const HlUnitRow *row = rows->pdata[i];

    self->rows[i] = describe(self, parents[i], row->name, row->side,
                             hl_fields_get(&row->values, NATION), &row->values);
    self->rows[i].row = row;
    for (const HlUnit *above = parents[i]; above != NULL; above = above->parent)
      g_hash_table_add(self->covered, (gpointer)intern_path(self, above));
  }
}

static void
describe_units(Matching *self, const GPtrArray *units)
{
  for (guint i = 0; i < units->len; i++) {
    HlUnit *unit = units->pdata[i];

    self->units[i] = describe(self, unit->parent, unit->name, hl_unit_get_side(unit),
                              hl_unit_get_value(unit, NATION), &unit->values);
    self->units[i].unit = unit;
    g_hash_table_insert(self->by_id, unit->id, &self->units[i]);
  }
}

HlUnit **
hl_unit_rows_match(const GPtrArray *rows, HlUnit *const *parents, const GPtrArray *units,
                   const HlOobImporter *importer)
{
  HlUnit **matches = g_new0(HlUnit *, rows->len);

  if (units->len == 0)
    return matches;

  g_autofree Party *parties = g_new0(Party, rows->len + units->len);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) paths = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) sides = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
  Matching matching = {importer,   parties, rows->len, parties + rows->len,
                       units->len, 0,       texts,     by_id,
                       paths,      sides,   covered};

  describe_rows(&matching, rows, parents);
  describe_units(&matching, units);
  match_all(&matching);
  for (guint i = 0; i < rows->len; i++)
    matches[i] = parties[i].match != NULL ? parties[i].match->unit : NULL;
  return matches;
}
