/* The flags that say how a spreadsheet is to be read. */
#include <glib/gi18n.h>

#include "base/errors.h"
#include "cli/importers/importers.h"

static gboolean
read_date_order(const char *text, HlDateOrder *order, GError **error)
{
  *order = text == NULL                     ? HL_DATES_GUESS
           : g_str_equal(text, "day-first") ? HL_DATES_DAY_FIRST
                                            : HL_DATES_MONTH_FIRST;
  return *order != HL_DATES_MONTH_FIRST || g_str_equal(text, "month-first") ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("--dates must be day-first or month-first"));
}

GPtrArray *
hl_invocation_read_sheets(const HlInvocation *call, HlWorkbook *workbook, const GArray *targets,
                          const char *scope, GError **error)
{
  const char *const *chosen = hl_invocation_values(call, "sheet");
  HlDateOrder order = HL_DATES_GUESS;
  gint64 header = -1;

  if ((*chosen != NULL && !hl_workbook_choose_sheets(workbook, chosen, error)) ||
      !read_date_order(hl_invocation_value(call, "dates"), &order, error) ||
      !hl_invocation_int(call, "header", 0, G_MAXINT, &header, error))
    return NULL;

  g_autoptr(GPtrArray) sheets =
      hl_records_list(workbook, (const HlImportTarget *)targets->data, targets->len);
  for (guint i = 0; i < sheets->len; i++) {
    HlRecords *records = sheets->pdata[i];

    if (header >= 0)
      hl_records_set_header(records, hl_data_table_find_row(records->table, (guint)header));
    hl_records_recall(records, scope);
    records->date_order = order;
  }
  for (const char *const *choice = hl_invocation_values(call, "column"); *choice != NULL; choice++)
    if (!hl_records_assign(sheets, *choice, error))
      return NULL;
  return g_steal_pointer(&sheets);
}
