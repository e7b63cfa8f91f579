/* A scenario being edited, with the ruleset, map and forces that it names. Those are loaded again
 * whenever one of their files is saved, which also emits "changed". */
#pragma once

#include "app/editing/document.h"
#include "scenario/setup.h"

#define HL_TYPE_SCENARIO_DOCUMENT (hl_scenario_document_get_type())
G_DECLARE_FINAL_TYPE(HlScenarioDocument, hl_scenario_document, HL, SCENARIO_DOCUMENT, HlDocument)

/* Starts a new document. Each is an id or an absolute path; the last two are nullable. */
gboolean hl_scenario_document_begin(HlScenarioDocument *self, const char *ruleset, const char *map,
                                    const char *forces, GError **error);

/* Its scenario is the model. Valid until "changed". A map or forces that will not load are NULL,
 * and a ruleset that will not is the last one that did. */
HlSetup *hl_scenario_document_get_setup(HlScenarioDocument *self);
/* An HlModelFunc. */
gpointer hl_scenario_document_get_model(HlDocument *document);
/* Names another ruleset, map or forces, by id or absolute path or NULL, and commits. */
gboolean hl_scenario_document_choose(HlScenarioDocument *self, HlDocumentKind kind,
                                     const char *choice, GError **error);
void hl_scenario_document_commit(HlScenarioDocument *self, const char *label);

/* The scenario as it stood at one moment, for any thread. */
typedef struct {
  GBytes *xml;
  char *path;
  gboolean is_saved;
} HlScenarioSnapshot;

HlScenarioSnapshot hl_scenario_document_snapshot(HlScenarioDocument *self);
void hl_scenario_snapshot_clear(HlScenarioSnapshot *self);
/* Loads everything afresh, just as if the scenario had been saved. Transfer full. */
HlSetup *hl_scenario_snapshot_load(const HlScenarioSnapshot *self, GError **error);
/* The rest of the message after the scenario's own file and line, which mean nothing to someone who
 * never sees its XML. */
const char *hl_scenario_snapshot_skip_place(const HlScenarioSnapshot *self, const char *message);
