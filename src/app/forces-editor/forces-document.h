/* An order of battle being edited, with the ruleset that it names. The ruleset is loaded again
 * whenever one of its files is saved, which also emits "changed". */
#pragma once

#include "app/editing/document.h"
#include "scenario/unit-types.h"

#define HL_TYPE_FORCES_DOCUMENT (hl_forces_document_get_type())
G_DECLARE_FINAL_TYPE(HlForcesDocument, hl_forces_document, HL, FORCES_DOCUMENT, HlDocument)

/* With no units, and not yet started. */
HlForcesDocument *hl_forces_document_new(void);
/* Valid until "restored". */
HlOob *hl_forces_document_get_forces(HlForcesDocument *self);
/* Both nullable. */
HlRuleset *hl_forces_document_get_ruleset(HlForcesDocument *self);
const char *hl_forces_document_get_ruleset_path(HlForcesDocument *self);
/* Why the ruleset that it names did not load; else NULL. */
const GError *hl_forces_document_get_ruleset_error(HlForcesDocument *self);
/* By id or absolute path; NULL for none. The caller commits. */
gboolean hl_forces_document_set_ruleset(HlForcesDocument *self, const char *choice, GError **error);
/* A unit's value, or failing that its type's default, with `is_default` set. Nullable. */
const char *hl_forces_document_get_value(HlForcesDocument *self, const HlUnit *unit,
                                         const char *name, gboolean *is_default);
