/* What the files that make an HlRecords share. */
#pragma once

#include "exchange/spreadsheet/records.h"

/* "Unit_Name", "unit name" and "UnitName" all give "unitname". Transfer full. */
char *hl_heading_squash(const char *text);
/* Its id, label and aliases, squashed, the likeliest first. Transfer full. */
GStrv hl_import_target_list_spellings(const HlImportTarget *self);
/* Digits, and what stands between them in numbers, dates and counter values. */
gboolean hl_cell_looks_numeric(const char *text);

gboolean hl_records_follows_gap(const HlRecords *self, guint row);
/* Fills `rows` and `skipped`, once the header and the columns are known. */
void hl_records_choose_rows(HlRecords *self);
