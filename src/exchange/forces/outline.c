#include "exchange/forces/outline.h"

#include <glib/gi18n.h>

#define FEWEST_GROUPS 2
#define FEWEST_COLUMNS 3
#define DEEPEST_HEADING 8

/* How often a word is followed by a gap; 0 if the column repeats its words, or starts empty. */
static guint
count_groups(const char *const *cells)
{
  guint groups = 0;

  if (cells[0] == NULL || *cells[0] == '\0')
    return 0;
  for (guint i = 1; cells[i] != NULL; i++) {
    if (*cells[i] != '\0' && g_str_equal(cells[i], cells[i - 1]))
      return 0;
    groups += *cells[i] == '\0' && *cells[i - 1] != '\0';
  }
  return groups;
}

/* A level's gap is its own where a level above has just begun anew. */
static void
fill_record(const GPtrArray *levels, guint record)
{
  for (guint i = 0; i < levels->len; i++) {
    GStrv cells = levels->pdata[i];

    if (*cells[record] != '\0')
      return;
    hl_string_replace(&cells[record], cells[record - 1]);
  }
}

void
hl_outline_fill_down(const HlRecords *records, GPtrArray *cells, GPtrArray *notices)
{
  const char *const targets[] = {"side", hl_path_targets[0], hl_path_targets[1],
                                 hl_path_targets[2]};
  g_autoptr(GPtrArray) levels = g_ptr_array_new();
  guint groups = 0;
  int lowest = -1;

  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    int column = hl_records_find(records, targets[i]);
    guint own = column >= 0 ? count_groups(cells->pdata[column]) : 0;

    if (own > 0) {
      g_ptr_array_add(levels, cells->pdata[column]);
      groups += own;
      lowest = column;
    }
  }
  /* A sheet with ids is a program's, whose gaps are meant. */
  if (groups < FEWEST_GROUPS || hl_records_find(records, "id") >= 0)
    return;
  for (guint record = 1; record < records->rows->len; record++)
    fill_record(levels, record);

  g_autofree char *place = hl_records_describe(records, 0, lowest);
  g_ptr_array_add(
      notices,
      g_strdup_printf(
          _("%s: sides and formations are carried down into the empty cells below them; write a dash for none"),
          place));
}

struct HlOutline {
  const HlRecords *records;
  GPtrArray *open; /* the headings in force, the outermost first */
  gboolean in_headings;
};

/* The text of a record that has only its first cell, or only its name; else NULL. */
static const char *
read_heading(const HlRecords *records, guint record)
{
  if (record >= records->rows->len)
    return NULL;

  guint row = g_array_index(records->rows, guint, record);
  const char *text = NULL;
  int names = hl_records_find(records, "name");
  if (hl_records_count_filled(records, row, &text) != 1)
    return NULL;
  return text == hl_data_table_get(records->table, row, 0) ||
                 text == hl_data_table_get(records->table, row, (guint)MAX(names, 0))
             ? text
             : NULL;
}

static guint
count_headings_from(const HlRecords *records, guint record)
{
  guint count = 0;

  while (count <= DEEPEST_HEADING && read_heading(records, record + count) != NULL)
    count++;
  return count;
}

/* Headings have units below them, and are few in a row: anything else is a unit without values. */
static guint
count_levels(const HlRecords *records, guint record)
{
  guint count = count_headings_from(records, record);

  return count <= DEEPEST_HEADING && record + count < records->rows->len ? count : 0;
}

static gboolean
has_sections(const HlRecords *records)
{
  guint first = count_levels(records, 0);

  for (guint record = first; first > 0 && record < records->rows->len; record++)
    if (count_levels(records, record) > 0)
      return TRUE;
  return FALSE;
}

HlOutline *
hl_outline_find(const HlRecords *records)
{
  for (guint i = 0; hl_path_targets[i] != NULL; i++)
    if (hl_records_find(records, hl_path_targets[i]) >= 0)
      return NULL;
  if (records->n_columns < FEWEST_COLUMNS || hl_records_find(records, "id") >= 0 ||
      !has_sections(records))
    return NULL;

  HlOutline *self = g_new(HlOutline, 1);
  *self = (HlOutline){records, g_ptr_array_new_null_terminated(1, NULL, TRUE)};
  return self;
}

void
hl_outline_free(HlOutline *self)
{
  g_ptr_array_unref(self->open);
  g_free(self);
}

void
hl_outline_place(HlOutline *self, HlUnitRow *row)
{
  guint levels = count_levels(self->records, row->record);
  gboolean starts_run = row->record == 0 || read_heading(self->records, row->record - 1) == NULL;

  /* Two headings in a row replace the innermost two. */
  if (starts_run) {
    self->in_headings = levels > 0;
    g_ptr_array_set_size(self->open, (int)(self->open->len - MIN(levels, self->open->len)));
  }
  row->path = g_strjoinv(HL_PATH_SEPARATOR, (GStrv)self->open->pdata);
  if (levels == 0 || !self->in_headings)
    return;

  const char *heading = read_heading(self->records, row->record);
  g_ptr_array_add(self->open, (gpointer)heading);
  hl_string_replace(&row->name, heading);
  g_clear_pointer(&row->type, g_free);
  g_clear_pointer(&row->side, g_free);
  hl_fields_clear(&row->values);
  row->is_formation = TRUE;
}
