/* What `import` hands its work to. Each reads its own flags, and prints its own report. */
#pragma once

#include "cli/command.h"
#include "exchange/spreadsheet/records.h"

gboolean hl_import_log(const HlInvocation *call, GError **error);
gboolean hl_import_map(const HlInvocation *call, GError **error);
gboolean hl_import_oob(const HlInvocation *call, GError **error);

/* The workbook's HlRecords, as --sheet, --header, --dates, --column and the user's earlier choices
 * say. `targets` are HlImportTarget. Transfer full. */
GPtrArray *hl_invocation_read_sheets(const HlInvocation *call, HlWorkbook *workbook,
                                     const GArray *targets, const char *scope, GError **error);
