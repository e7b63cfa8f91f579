/* A scenario together with the ruleset, map and forces that it refers to. */
#pragma once

#include "base/catalog.h"
#include "map/map.h"
#include "scenario/scenario.h"
#include "scenario/unit-types.h"

/* The members of a packed set-up. What a ruleset includes lies beside its root. */
#define HL_PACKED_SCENARIO "scenarios/scenario.xml"
#define HL_PACKED_FORCES "forces/forces.xml"
#define HL_PACKED_MAP "maps/map.xml"
#define HL_PACKED_RULESET_FOLDER "rules/"
#define HL_PACKED_RULESET HL_PACKED_RULESET_FOLDER "ruleset.xml"

typedef struct {
  HlScenario *scenario;
  HlRuleset *ruleset; /* with the scenario's own rules */
  HlMap *map;         /* nullable */
  HlOob *forces;      /* nullable */
  /* Every file that was read, byte for byte, under the names above. */
  HlBundle *packed;
  /* By HlDocumentKind, the file that each came from; NULL if absent or loaded from a pack. */
  char *paths[HL_DOCUMENT_SCENARIO + 1];
} HlSetup;

/* These spell every side by its id. None checks the documents against each other: see check.h. */
HlSetup *hl_setup_load(const char *id_or_path, GError **error);
/* For a scenario that is not saved: its references are followed as if it were at `path`. */
HlSetup *hl_setup_load_bytes(GBytes *scenario, const char *path, GError **error);
/* From the members of `packed` alone. `extra` follows the scenario's own rules. */
HlSetup *hl_setup_load_packed(HlBundle *packed, const HlRulesetPart *extra, guint n_extra,
                              GError **error);
void hl_setup_free(HlSetup *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlSetup, hl_setup_free)

/* For an editor, which goes on when a part fails: the scenario alone, then each part once, by its
 * reference or from any path. */
HlSetup *hl_setup_begin(GBytes *scenario, const char *path, GError **error);
gboolean hl_setup_follow(HlSetup *self, HlDocumentKind kind, GError **error);
gboolean hl_setup_load_part(HlSetup *self, HlDocumentKind kind, const char *path, GError **error);
/* The member that refers to the ruleset, map or forces. */
char **hl_scenario_get_reference(HlScenario *self, HlDocumentKind kind);
/* Makes the references right for a scenario saved at `path`; see hl_reference_adopt(). */
gboolean hl_setup_relocate(HlSetup *self, const char *path, GError **error);

/* Puts the scenario and the map in the user's language. They are not to be saved afterwards. */
void hl_setup_translate(HlSetup *self);
