/* The tables of a game file, as the steps that made each version from the one before. */
#pragma once

#include "ledger/ledger.h"

/* NULL-terminated; step N, counted from 1, gives version N. A released step never changes. */
extern const char *const hl_schema_steps[];

/* Brings the file from `version`, which is 0 for an empty one, to the last step, all or nothing. */
gboolean hl_schema_migrate(HlLedger *ledger, const char *const *steps, guint version,
                           GError **error);
/* Checks that the file is ours, no newer than `steps`, and has exactly its version's tables. */
gboolean hl_schema_check(HlLedger *ledger, const char *const *steps, guint *version,
                         GError **error);
/* hl_ledger_open, for a given history of versions. */
HlLedger *hl_schema_open(const char *path, const char *const *steps, GError **error);
