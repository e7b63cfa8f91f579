/* Cells and rows that are not what their author meant, whatever they are taken as. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "exchange/spreadsheet/records-private.h"

/* #DIV/0!, #NAME? and their like in any language; #N/A; LibreOffice's Err:502. */
static gboolean
is_error(const char *text)
{
  static const char *const unmarked[] = {"#N/A", "#NV", NULL};

  if (g_str_has_prefix(text, "Err:"))
    return g_ascii_isdigit(text[strlen("Err:")]);
  if (*text != '#' || !g_ascii_isupper(text[1]))
    return FALSE;

  const char *end = text + strspn(text, "#/0_ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return g_str_equal(end, "!") || g_str_equal(end, "?") || g_strv_contains(unmarked, text);
}

void
hl_records_check_cells(const HlRecords *self, guint column, GPtrArray *notices)
{
  for (guint i = 0; i < self->rows->len && notices->len < HL_MAX_PROBLEMS; i++) {
    guint row = g_array_index(self->rows, guint, i);
    const char *text = hl_data_table_get(self->table, row, column);
    gboolean is_formula = hl_data_table_is_formula(self->table, row, column);

    if (!is_formula && !is_error(text))
      continue;
    g_autofree char *place = hl_records_describe(self, i, (int)column);
    g_ptr_array_add(notices,
                    g_strdup_printf(is_formula
                                        ? _("%s: the formula “%s” was saved without its result; "
                                            "open the file in a spreadsheet program and save it")
                                        : _("%s: “%s” is a spreadsheet’s error, not a value"),
                                    place, text));
  }
}

void
hl_records_check_rows(const HlRecords *self, GPtrArray *notices)
{
  guint width = 0;

  for (int row = MAX(self->header, 0); row <= self->header_end; row++)
    width = MAX(width, hl_data_table_count_fields(self->table, (guint)row));
  for (guint i = 0; width > 0 && i < self->rows->len && notices->len < HL_MAX_PROBLEMS; i++) {
    guint cells = hl_data_table_count_cells(self->table, g_array_index(self->rows, guint, i));

    if (cells <= width)
      continue;
    g_autofree char *place = hl_records_describe(self, i, (int)cells - 1);
    g_ptr_array_add(notices,
                    g_strdup_printf(_("%s: the row is longer than the header, so its cells may "
                                      "have shifted; put quotation marks round text that holds "
                                      "the separator"),
                                    place));
  }
}
