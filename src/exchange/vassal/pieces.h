/* The piece lists and set-up stacks of a VASSAL module, as two sheets of a workbook. */
#pragma once

#include "exchange/spreadsheet/workbook.h"
#include "exchange/vassal/module.h"

/* `bytes` are the whole module, and `root` is that of its build file. Transfer full. */
HlWorkbook *hl_vassal_read_pieces(GBytes *bytes, const char *path, xmlNode *root, GError **error);
