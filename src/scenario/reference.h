/* How one document names another: by catalog id, or by a path inside its own game folder. */
#pragma once

#include "base/catalog.h"
#include "rules/ruleset.h"
#include "scenario/oob.h"

/* The file that `reference` means in the document at `document`. Transfer full. */
char *hl_reference_resolve(HlDocumentKind kind, const char *reference, const char *document,
                           GError **error);
/* How `document` can refer to the file `target`, which is first copied beside it if it is out of
 * reach: a ruleset with all that it includes, and a map with its scan. Transfer full. */
char *hl_reference_adopt(HlDocumentKind kind, const char *target, const char *document,
                         GError **error);
/* The reference for an id or an absolute path that the user has picked. A document that is not
 * saved yet, a NULL one, keeps the absolute path for now. Transfer full. */
char *hl_reference_choose(HlDocumentKind kind, const char *choice, const char *document,
                          GError **error);

/* The ruleset that forces kept at `document` name. NULL without an error if they name none. */
HlRuleset *hl_oob_load_ruleset(const HlOob *forces, const char *document, GError **error);
