/* A game's file, and each edition of its documents that has been loaded from it. An edition lives
 * as long as the archive, so pointers into a ruleset survive an upgrade and its undoing. */
#pragma once

#include "game/cells.h"
#include "scenario/deployment.h"
#include "scenario/setup.h"

#define HL_NEVER G_MAXINT64

/* When a unit is in play. */
typedef struct {
  HlDeployment deployment;
  gint64 arrives;   /* G_MININT64 if it is there from the start */
  gint64 withdraws; /* or HL_NEVER */
} HlService;

typedef struct {
  HlSetup *setup;
  gint64 first_turn, last_turn;
  gboolean asks_for_blockers; /* some formula may read a trace's blocked-by */
  GArray *services;           /* HlService, for each unit that takes part */
  GHashTable *formulas;       /* the scenario's, compiled: text -> HlFormula */
} HlEdition;

typedef struct {
  HlLedger *ledger;
  GHashTable *editions;
  GHashTable *documents; /* digest -> GBytes, for those offered in this run of the program */
} HlArchive;

/* Takes the ledger. */
HlArchive *hl_archive_new(HlLedger *ledger);
HlArchive *hl_archive_ref(HlArchive *self);
void hl_archive_unref(HlArchive *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlArchive, hl_archive_unref)

/* Makes a document known, and gives its digest. Transfer full. */
char *hl_archive_offer(HlArchive *self, GBytes *bytes);
/* Appends the entry within the open transaction, with the offered documents that it names. */
gboolean hl_archive_append(HlArchive *self, HlEntry *entry, GError **error);
/* The edition that the cells name. Transfer none. */
HlEdition *hl_archive_get_edition(HlArchive *self, const HlCells *cells, GError **error);

/* Steps back from `*id` to the live entry before it, or to 0. Start from HL_LEDGER_NOW. */
gboolean hl_archive_step_back(HlArchive *self, gint64 *id, GError **error);

/* `text` must belong to the edition's scenario. */
const HlFormula *hl_edition_compile(HlEdition *self, const char *text, HlTypeKind wanted,
                                    HlSource where, GError **error);
/* A turn that the scenario names. */
gboolean hl_edition_parse_turn(const HlEdition *self, const char *text, HlSource where,
                               gint64 *turn, GError **error);
