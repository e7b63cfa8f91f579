/* A game's documents as they were at one time, loaded. Any thread may use one. */
#pragma once

#include "scenario/deployment.h"
#include "scenario/setup.h"

#define HL_NEVER G_MAXINT64

/* When a unit is in play. */
typedef struct {
  HlDeployment deployment;
  gint64 arrives;          /* G_MININT64 if it is there from the start */
  gint64 withdraws;        /* or HL_NEVER */
  const HlSetupZone *zone; /* in which its owner chooses its hex; nullable */
} HlService;

typedef struct {
  HlSetup *setup;
  gint64 first_turn, last_turn;
  gboolean asks_for_blockers; /* some formula may read a trace's blocked-by */
  GArray *services;           /* HlService, for each unit that takes part */
  GMutex lock;
  GHashTable *formulas; /* under the lock: the scenario's, compiled: text -> HlFormula */
} HlEdition;

/* `own_rules` are the players' additions to the ruleset, as XML elements. */
HlEdition *hl_edition_load(HlBundle *packed, const char *own_rules, GError **error);
void hl_edition_free(HlEdition *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlEdition, hl_edition_free)

/* `text` must belong to the edition's scenario. */
const HlFormula *hl_edition_compile(HlEdition *self, const char *text, HlTypeKind wanted,
                                    HlSource where, GError **error);
/* A turn that the scenario names. */
gboolean hl_edition_parse_turn(const HlEdition *self, const char *text, HlSource where,
                               gint64 *turn, GError **error);
