/* Rows that name another row as their formation. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "exchange/forces/rows.h"

typedef struct {
  GHashTable *by_id;
  GHashTable *by_name; /* folded; to NULL where rows share the name */
  GHashTable *leaders; /* row -> the row that it names */
} Links;

/* Both armies may have a "First Corps". */
static char *
name_key(const char *side, const char *name)
{
  g_autofree char *joined = g_strconcat(or_empty(side), "|", name, NULL);

  return hl_text_fold(joined);
}

static void
index_row(Links *self, HlUnitRow *row)
{
  if (is_given(row->id) && !g_hash_table_contains(self->by_id, row->id))
    g_hash_table_insert(self->by_id, row->id, row);
  if (is_given(row->name)) {
    char *key = name_key(row->side, row->name);

    g_hash_table_replace(self->by_name, key,
                         g_hash_table_contains(self->by_name, key) ? NULL : row);
  }
}

static HlUnitRow *
find_leader(const Links *self, const HlUnitRow *row)
{
  g_autofree char *key = name_key(row->side, row->path);
  g_autofree char *sideless = name_key(NULL, row->path);
  gpointer leader = NULL;

  if (g_hash_table_lookup_extended(self->by_name, key, NULL, &leader) ||
      g_hash_table_lookup_extended(self->by_name, sideless, NULL, &leader))
    return leader;
  return g_hash_table_lookup(self->by_id, row->path);
}

static const char *
formation_name(const HlUnitRow *row)
{
  return is_given(row->name) ? row->name : row->id;
}

/* NULL if the chain goes round in a circle, or too deep. */
static char *
build_path(const Links *self, const HlUnitRow *row, gboolean leads)
{
  g_autoptr(GString) path = g_string_new(leads ? formation_name(row) : NULL);

  for (guint depth = 0; depth < HL_MAX_FORMATION_DEPTH; depth++) {
    const HlUnitRow *leader = g_hash_table_lookup(self->leaders, row);
    const char *step = leader != NULL ? formation_name(leader) : row->path;

    if (leader == row)
      return g_string_free(g_steal_pointer(&path), FALSE);
    if (is_given(step) && path->len > 0)
      g_string_prepend(path, HL_PATH_SEPARATOR);
    g_string_prepend(path, or_empty(step));
    if (leader == NULL)
      return g_string_free(g_steal_pointer(&path), FALSE);
    row = leader;
  }
  return NULL;
}

static gboolean
says_only_its_name(const HlUnitRow *row)
{
  int type = hl_records_find(row->sheet, "type");

  for (guint i = 0; i < row->values.length; i++)
    if (*row->values.items[i].text != '\0')
      return FALSE;
  return type >= 0 &&
         *hl_data_table_get(row->sheet->table, g_array_index(row->sheet->rows, guint, row->record),
                            (guint)type) == '\0';
}

void
hl_unit_rows_link(GPtrArray *rows, GPtrArray *notices)
{
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) leaders = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
  g_autofree char **paths = g_new0(char *, rows->len);
  Links links = {by_id, by_name, leaders};

  for (guint i = 0; i < rows->len; i++)
    index_row(&links, rows->pdata[i]);
  for (guint i = 0; i < rows->len; i++) {
    HlUnitRow *row = rows->pdata[i];
    HlUnitRow *leader = is_given(row->path) ? find_leader(&links, row) : NULL;

    if (leader != NULL) {
      g_hash_table_insert(leaders, row, leader);
      g_hash_table_add(named, leader);
    } else if (is_given(row->id) && g_strcmp0(row->path, "0") == 0) {
      /* A database's way of saying that there is no row above. */
      *row->path = '\0';
    }
  }
  for (guint i = 0; i < rows->len; i++) {
    HlUnitRow *row = rows->pdata[i];
    gboolean is_named = g_hash_table_contains(named, row);

    row->is_formation |= is_named && says_only_its_name(row);
    if (!is_named && !row->is_formation && !g_hash_table_contains(leaders, row))
      continue;
    paths[i] = build_path(&links, row, is_named || row->is_formation);
    if (paths[i] == NULL)
      hl_unit_row_notify(row, "parent", notices,
                         _("its formations lead round in a circle, or too deep, so “%s” is put at "
                           "the top level"),
                         row->path);
  }
  for (guint i = 0; i < rows->len; i++)
    if (paths[i] != NULL) {
      HlUnitRow *row = rows->pdata[i];

      g_free(row->path);
      row->path = paths[i];
    }
}
