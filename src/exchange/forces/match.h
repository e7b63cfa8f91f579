/* Which of the units that are there already each row of a spreadsheet stands for. */
#pragma once

#include "exchange/forces/rows.h"

/* `parents` has each row's formation, or NULL if its sheet says nothing of formations. Gives for
 * each row a different one of `units`, or NULL. Transfer container. */
HlUnit **hl_unit_rows_match(const GPtrArray *rows, HlUnit *const *parents, const GPtrArray *units,
                            const HlOobImporter *importer);
