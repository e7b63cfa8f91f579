/* Headers of two rows: "Front" and "Back", each above "Strength" and "Movement". Merged cells leave
 * no trace in a text file, so such a header is told by its shape alone. */
#include "exchange/spreadsheet/records-private.h"

typedef struct {
  const HlRecords *records;
  guint row;
} Tiers;

static const char *
get_upper(Tiers self, guint column)
{
  return hl_data_table_get(self.records->table, self.row, column);
}

/* Empty too where the upper cell is merged downwards. */
static const char *
get_lower(Tiers self, guint column)
{
  const char *text = hl_data_table_get(self.records->table, self.row + 1, column);

  return g_str_equal(text, get_upper(self, column)) ? "" : text;
}

/* The upper heading that reaches over a lower one, or "". */
static const char *
find_group(Tiers self, guint column)
{
  for (guint at = column + 1; at-- > 0 && *get_lower(self, at) != '\0';)
    if (*get_upper(self, at) != '\0')
      return get_upper(self, at);
  return "";
}

static gboolean
is_shared(Tiers self, guint column)
{
  const char *group = find_group(self, column);

  return *group != '\0' && ((column > 0 && g_str_equal(group, find_group(self, column - 1))) ||
                            g_str_equal(group, find_group(self, column + 1)));
}

/* Whether the lower heading comes again under another upper one. */
static gboolean
recurs(Tiers self, guint column)
{
  for (guint other = 0; other < self.records->n_columns; other++)
    if (g_ascii_strcasecmp(get_lower(self, other), get_lower(self, column)) == 0 &&
        !g_str_equal(find_group(self, other), find_group(self, column)))
      return TRUE;
  return FALSE;
}

static gboolean
is_over_number(Tiers self, guint column)
{
  return hl_cell_looks_numeric(hl_data_table_get(self.records->table, self.row + 2, column));
}

static gboolean
has_only_words(Tiers self)
{
  for (guint column = 0; column < self.records->n_columns; column++)
    if (hl_cell_looks_numeric(get_upper(self, column)) ||
        hl_cell_looks_numeric(get_lower(self, column)))
      return FALSE;
  return TRUE;
}

gboolean
hl_records_has_two_tiers(const HlRecords *records, guint row)
{
  Tiers self = {records, row};
  const char *first = NULL;
  gboolean has_group = FALSE;
  gboolean needs_upper = FALSE; /* as a header under a title does not */

  if (row + 2 >= hl_data_table_count_rows(records->table) ||
      hl_records_follows_gap(records, row + 1) ||
      hl_records_count_filled(records, row, &first) < 2 || !has_only_words(self))
    return FALSE;
  for (guint column = 0; column < records->n_columns; column++) {
    const char *lower = get_lower(self, column);

    if (*lower == '\0') {
      needs_upper |= hl_records_look_up_heading(records, get_upper(self, column)) != NULL;
      continue;
    }
    const HlImportTarget *target = hl_records_look_up_heading(records, lower);
    gboolean is_repeated = recurs(self, column);
    gboolean is_heading = target != NULL || is_repeated || is_over_number(self, column);
    gboolean in_group = is_shared(self, column);

    /* Tables side by side under their titles; or a first record. */
    if ((is_repeated && target != NULL && target->holds_names) ||
        (!in_group && !is_heading && *get_upper(self, column) != '\0'))
      return FALSE;
    has_group |= in_group && is_heading;
    needs_upper |= in_group && is_repeated;
  }
  return has_group && needs_upper;
}

char *
hl_records_join_tiers(const HlRecords *records, guint column)
{
  Tiers self = {records, (guint)records->header};
  const char *lower = get_lower(self, column);

  if (*lower == '\0')
    return g_strdup(get_upper(self, column));

  g_autofree char *joined = g_strstrip(g_strconcat(find_group(self, column), " ", lower, NULL));
  /* "Hex" under "Placement" says more alone. */
  if (hl_records_look_up_heading(records, joined) == NULL &&
      hl_records_look_up_heading(records, lower) != NULL && !recurs(self, column))
    return g_strdup(lower);
  return g_steal_pointer(&joined);
}
