#include "game/state/cells.h"

#include <stdlib.h>

struct HlCells {
  GHashTable *logs; /* log -> row -> column -> value */
};

static GHashTable *
new_level(GDestroyNotify free_value)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

static GHashTable *
descend(GHashTable *level, const char *key)
{
  return level != NULL ? g_hash_table_lookup(level, key) : NULL;
}

static GHashTable *
descend_or_add(GHashTable *level, const char *key, GDestroyNotify free_value)
{
  GHashTable *next = descend(level, key);

  if (next == NULL)
    g_hash_table_insert(level, g_strdup(key), next = new_level(free_value));
  return next;
}

HlCells *
hl_cells_new(void)
{
  HlCells *self = g_new0(HlCells, 1);

  self->logs = new_level((GDestroyNotify)g_hash_table_unref);
  return self;
}

void
hl_cells_free(HlCells *self)
{
  g_hash_table_unref(self->logs);
  g_free(self);
}

const char *
hl_cells_get(const HlCells *self, const char *log, const char *row, const char *column)
{
  GHashTable *columns = descend(descend(self->logs, log), row);

  return columns != NULL ? g_hash_table_lookup(columns, column) : NULL;
}

gint64
hl_cells_get_int(const HlCells *self, const char *log, const char *row, const char *column)
{
  return hl_stored_int(hl_cells_get(self, log, row, column));
}

void
hl_cells_put(HlCells *self, const char *log, const char *row, const char *column, const char *value)
{
  GHashTable *rows = descend_or_add(self->logs, log, (GDestroyNotify)g_hash_table_unref);
  GHashTable *columns = descend_or_add(rows, row, g_free);

  if (value != NULL)
    g_hash_table_replace(columns, g_strdup(column), g_strdup(value));
  else
    g_hash_table_remove(columns, column);
  if (g_hash_table_size(columns) == 0)
    g_hash_table_remove(rows, row);
}

static int
compare_keys(const void *a, const void *b)
{
  const char *first = *(const char *const *)a;
  const char *second = *(const char *const *)b;
  gsize first_digits = strspn(first, "0123456789");
  gsize second_digits = strspn(second, "0123456789");

  if (first_digits != second_digits)
    return first_digits < second_digits ? -1 : 1;
  return strcmp(first, second);
}

/* Transfer container. */
static const char **
sort_keys(GHashTable *level)
{
  guint count = 0;

  if (level == NULL)
    return g_new0(const char *, 1);

  gpointer *keys = g_hash_table_get_keys_as_array(level, &count);

  qsort(keys, count, sizeof *keys, compare_keys);
  return (const char **)keys;
}

static GStrv
list_keys(GHashTable *level)
{
  g_autofree const char **keys = sort_keys(level);

  return g_strdupv((GStrv)keys);
}

GStrv
hl_cells_list_rows(const HlCells *self, const char *log)
{
  return list_keys(descend(self->logs, log));
}

GStrv
hl_cells_list_columns(const HlCells *self, const char *log, const char *row)
{
  return list_keys(descend(descend(self->logs, log), row));
}

void
hl_cells_visit_log(const HlCells *self, const char *log, HlCellFunc visit, gpointer data)
{
  GHashTable *rows = descend(self->logs, log);
  g_autofree const char **ids = sort_keys(rows);

  for (guint i = 0; ids[i] != NULL; i++) {
    GHashTable *row = descend(rows, ids[i]);
    g_autofree const char **columns = sort_keys(row);

    for (guint j = 0; columns[j] != NULL; j++)
      visit(log, ids[i], columns[j], g_hash_table_lookup(row, columns[j]), data);
  }
}

void
hl_cells_visit(const HlCells *self, HlCellFunc visit, gpointer data)
{
  g_autofree const char **logs = sort_keys(self->logs);

  for (guint i = 0; logs[i] != NULL; i++)
    hl_cells_visit_log(self, logs[i], visit, data);
}

void
hl_cells_collect(const char *log, const char *row, const char *column, const char *value,
                 gpointer cells)
{
  hl_cells_put(cells, log, row, column, value);
}

HlCells *
hl_cells_copy(const HlCells *self)
{
  HlCells *copy = hl_cells_new();

  hl_cells_visit(self, hl_cells_collect, copy);
  return copy;
}

typedef struct {
  const HlCells *other;
  HlEntry *entry;
} Comparison;

static void
note_removed(const char *log, const char *row, const char *column, const char *value, gpointer data)
{
  Comparison *comparison = data;

  if (hl_cells_get(comparison->other, log, row, column) == NULL)
    hl_entry_add_change(comparison->entry, &(HlCellChange){log, row, column, value, NULL});
}

static void
note_changed(const char *log, const char *row, const char *column, const char *value, gpointer data)
{
  Comparison *comparison = data;
  const char *before = hl_cells_get(comparison->other, log, row, column);

  if (g_strcmp0(before, value) != 0)
    hl_entry_add_change(comparison->entry, &(HlCellChange){log, row, column, before, value});
}

HlEntry *
hl_cells_diff(const HlCells *before, const HlCells *after)
{
  HlEntry *entry = hl_entry_new(HL_ENTRY_EDIT);

  hl_cells_visit(before, note_removed, &(Comparison){after, entry});
  hl_cells_visit(after, note_changed, &(Comparison){before, entry});
  return entry;
}

gint64
hl_stored_int(const char *text)
{
  gint64 number = 0;

  if (text != NULL)
    g_ascii_string_to_signed(text, 10, G_MININT32, G_MAXINT32, &number, NULL);
  return number;
}

HlDigits
hl_digits(gint64 number)
{
  HlDigits digits;

  g_snprintf(digits.text, sizeof digits.text, "%" G_GINT64_FORMAT, number);
  return digits;
}
