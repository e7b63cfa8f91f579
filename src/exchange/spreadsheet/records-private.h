/* What the files that make an HlRecords share. */
#pragma once

#include "exchange/spreadsheet/records.h"

/* "Unit_Name", "unit name" and "UnitName" all give "unitname". Transfer full. */
char *hl_heading_squash(const char *text);
/* Its id, label and aliases, squashed, the likeliest first. Transfer full. */
GStrv hl_import_target_list_spellings(const HlImportTarget *self);
/* Digits, and what stands between them in numbers, dates and counter values. */
gboolean hl_cell_looks_numeric(const char *text);

/* The first target that goes by that heading, or NULL. */
const HlImportTarget *hl_records_look_up_heading(const HlRecords *self, const char *heading);
/* Whether that row of the table and the next make one header. */
gboolean hl_records_has_two_tiers(const HlRecords *records, guint row);
/* A column's heading in such a header. Transfer full. */
char *hl_records_join_tiers(const HlRecords *records, guint column);

/* Appends a message for each error value, and each formula without a result. */
void hl_records_check_cells(const HlRecords *self, guint column, GPtrArray *notices);

gboolean hl_records_follows_gap(const HlRecords *self, guint row);
/* Fills `rows` and `skipped`, once the header and the columns are known. */
void hl_records_choose_rows(HlRecords *self);
