/* A spreadsheet as the opening rows of one of a scenario's logs. */
#pragma once

#include "exchange/spreadsheet/records.h"
#include "scenario/setup.h"

/* Of HlImportTarget, borrowing from the log: one for each stored column. Transfer full. */
GArray *hl_opening_rows_list_targets(const HlLog *log);
/* Adds a row for each record of each HlRecords, or updates the one with its key. A cell that does
 * not fit stays as written, with a message in `notices`. Gives the number of records. */
guint hl_opening_rows_import(HlSetup *setup, const HlLog *log, const GPtrArray *sheets,
                             GPtrArray *notices);
