/* Telling a table's records from its titles, totals and notes. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "exchange/spreadsheet/records-private.h"

guint
hl_records_count_filled(const HlRecords *self, guint row, const char **first)
{
  guint filled = 0;

  for (guint column = hl_data_table_count_cells(self->table, row); column-- > 0;)
    if (*hl_data_table_get(self->table, row, column) != '\0') {
      *first = hl_data_table_get(self->table, row, column);
      filled++;
    }
  return filled;
}

gboolean
hl_records_follows_gap(const HlRecords *self, guint row)
{
  return row > 0 && hl_data_table_get_row_number(self->table, row) >
                        hl_data_table_get_row_number(self->table, row - 1) + 1;
}

const char *
hl_records_get_title(const HlRecords *self)
{
  const char *title = NULL;

  return self->header > 0 && hl_records_count_filled(self, self->header - 1, &title) == 1 ? title
                                                                                          : NULL;
}

static gboolean
repeats_row(const HlRecords *self, guint row, guint earlier)
{
  for (guint column = 0; column < self->n_columns; column++)
    if (g_ascii_strcasecmp(hl_data_table_get(self->table, row, column),
                           hl_data_table_get(self->table, earlier, column)) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
repeats_header(const HlRecords *self, guint row)
{
  return self->header >= 0 && self->n_columns > 1 &&
         (repeats_row(self, row, (guint)self->header) ||
          repeats_row(self, row, (guint)self->header_end));
}

static gboolean
is_total(const char *text)
{
  static const char *const words[] = {"total", "totals", "grandtotal", "sum", "summe", NULL};
  g_autofree char *key = hl_heading_squash(text);

  return g_strv_contains(words, key);
}

static gboolean
begins_or_ends_with_total(const char *label)
{
  static const char *const words[] = {"total", "totals", "subtotal", NULL};
  g_autofree char *id = hl_text_to_id(label);
  const char *last = strrchr(id, '-');

  if (last != NULL && g_strv_contains(words, last + 1))
    return TRUE;
  id[strcspn(id, "-")] = '\0';
  return g_strv_contains(words, id);
}

/* "Subtotal" or "I Corps total" beside nothing but numbers. */
static gboolean
is_subtotal(const HlRecords *self, guint row)
{
  const char *label = "";

  if (hl_records_count_filled(self, row, &label) < 2)
    return FALSE;
  for (guint column = 0; column < hl_data_table_count_cells(self->table, row); column++) {
    const char *text = hl_data_table_get(self->table, row, column);

    if (text != label && *text != '\0' && !hl_cell_looks_numeric(text) &&
        !hl_data_table_is_formula(self->table, row, column))
      return FALSE;
  }
  return begins_or_ends_with_total(label);
}

/* The first row of the totals and notes, set apart by a blank row, that end the table. */
static guint
find_footer(const HlRecords *self)
{
  const guint narrowest_with_notes = 3;
  guint footer = hl_data_table_count_rows(self->table);

  for (guint row = footer; row-- > (guint)(self->header_end + 2);) {
    const char *first = "";
    gboolean is_note =
        hl_records_count_filled(self, row, &first) == 1 && self->n_columns >= narrowest_with_notes;
    gboolean is_sentence = strchr(first, ':') != NULL || *first == '#' || *first == '*' ||
                           g_str_has_suffix(first, ".");

    if (is_total(first) || (is_note && hl_records_follows_gap(self, row) && is_sentence))
      footer = row;
    else if (!is_note || !is_sentence)
      break;
  }
  return footer;
}

/* A line of dashes, a code fence, or under the header the columns' measures: "(tons)". */
static gboolean
is_decoration(const HlRecords *self, guint row)
{
  for (guint column = 0; column < self->n_columns; column++) {
    const char *text = hl_data_table_get(self->table, row, column);
    gboolean is_measure = (int)row == self->header_end + 1 && (*text == '(' || *text == '[') &&
                          strpbrk(text, "0123456789") == NULL &&
                          self->columns[column].target == NULL;

    if (text[strspn(text, "-=_`|:~ ")] != '\0' && !is_measure)
      return FALSE;
  }
  return TRUE;
}

static void
skip_row(HlRecords *self, guint row, const char *reason)
{
  g_autofree char *place = hl_data_table_describe(self->table, row, -1);
  const char *first = "";

  hl_records_count_filled(self, row, &first);
  g_ptr_array_add(self->skipped, g_strdup_printf("%s: %s (“%s”)", place, reason, first));
}

void
hl_records_choose_rows(HlRecords *self)
{
  guint footer = find_footer(self);

  g_array_set_size(self->rows, 0);
  g_ptr_array_set_size(self->skipped, 0);
  for (guint row = 0; row < hl_data_table_count_rows(self->table); row++) {
    if ((int)row < self->header)
      skip_row(self, row, _("it is above the header"));
    else if (row >= footer)
      skip_row(self, row, _("it is a total or a note below the table"));
    else if ((int)row > self->header_end && repeats_header(self, row))
      skip_row(self, row, _("it repeats the header"));
    else if ((int)row > self->header_end && is_decoration(self, row))
      skip_row(self, row, _("it holds no data"));
    else if ((int)row > self->header_end && is_subtotal(self, row))
      skip_row(self, row, _("it is a total"));
    else if ((int)row > self->header_end)
      g_array_append_val(self->rows, row);
  }
  if (self->rows->len == 0 && self->header >= 0)
    skip_row(self, (guint)self->header, _("it is a header with no rows below it"));
}
