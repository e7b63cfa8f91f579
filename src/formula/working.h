/* A formula with its values filled in, as a person would write out the sum. */
#pragma once

#include "formula/expression.h"
#include "formula/value-text.h"

/* For HlMachine's `seen`. */
GHashTable *hl_working_new(void);
void hl_working_record(GHashTable *seen, const HlExpr *expr, HlValue value);
/* NULL if the expression was not reached. */
const HlValue *hl_working_get(GHashTable *seen, const HlExpr *expr);

/* The branch that gave an `if` its value, however deep; any other expression is its own. */
const HlExpr *hl_working_find_branch(GHashTable *seen, const HlExpr *expr);
/* "7 + 2 = 9", or only "9" where there is no working to show. Transfer full. */
char *hl_working_describe(GHashTable *seen, const HlExpr *expr, const HlType *type,
                          HlNaming naming);
