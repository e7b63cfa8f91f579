/* A running game's logs, to and from spreadsheets. */
#pragma once

#include "exchange/spreadsheet/records.h"
#include "game/logs.h"

/* Of HlImportTarget, borrowing from the log: its columns, the stored first. Transfer full. */
GArray *hl_log_list_targets(const HlLog *log);
/* The name under which choices of columns for this log are remembered. Transfer full. */
char *hl_log_get_import_scope(HlGame *game, const HlLog *log);

/* Adds a row for each record of each HlRecords, or updates the one with its key, as one entry. An
 * empty cell changes nothing, and a computed one is an override if it differs. The report's notices
 * hold the warnings of each row that changes. Transfer full. */
HlReport *hl_log_import(HlGame *game, const HlLog *log, GPtrArray *sheets, HlCommitMode mode,
                        GError **error);
/* What the seat sees of it, with a header, spelt so that it imports again. Transfer full. */
HlDataTable *hl_log_export(HlGame *game, const HlLog *log);
