/* What the files of this folder share about a game: its state, and how an entry is committed. */
#pragma once

#include "game/draft/draft.h"
#include "game/status.h"

struct _HlGame {
  GObject parent_instance;
  HlState *state;
  gint64 last;  /* the entry after which the state stands */
  gint64 known; /* in a twin: the last entry of its game, which the file must still hold */
  gboolean is_view;
  gboolean has_news;          /* to announce when the transaction ends */
  const HlEdition *announced; /* the one that listeners know of */
  GHashTable *refreshes;      /* an HlPhase -> the HlCells that refreshing it now would write */
};

/* Takes the state. */
HlGame *hl_game_wrap(HlState *state, gint64 last);
/* Takes the ledger. `library` is nullable, and is shared. */
HlGame *hl_game_load(HlLedger *ledger, HlLibrary *library, GError **error);
/* Emits the signals of game.h. */
void hl_game_tell_listeners(HlGame *self);

/* Fails unless the caller's logs and procedures, which belong to `known`, are still the game's. */
gboolean hl_game_check_edition(HlGame *self, const HlEdition *known, GError **error);
/* Takes the file's lock, unless it is a preview, and catches up with any other process. Freeing the
 * draft before it is committed takes everything back. */
HlDraft *hl_game_begin(HlGame *self, HlEntryKind kind, HlCommitMode mode, GError **error);
/* An edit or setting that changes nothing is not journalled. Transfer full. */
HlReport *hl_game_commit(HlDraft *draft, GError **error);
/* The same, without a report. */
gboolean hl_game_finish(HlDraft *draft, GError **error);
void hl_game_abandon(HlGame *self);

/* Trims what a player has written, which must be UTF-8 and neither empty nor huge. `what` begins
 * the message. Transfer full. */
char *hl_game_check_words(const char *text, const char *what, GError **error);

/* report.c. `rulings` is nullable, and the report takes those that it shows. Transfer full. */
HlReport *hl_report_new(HlState *state, const HlEntry *entry, GPtrArray *rulings);
/* The HlChanges that the seat may see. */
GPtrArray *hl_report_list_changes(HlState *state, const HlEntry *entry);

typedef struct {
  gboolean undone, amended, voided;
} HlStanding;

/* journal.c */
gboolean hl_journal_get_standing(HlState *state, gint64 entry, HlStanding *standing,
                                 GError **error);
/* Fails for an entry that the seat may not see. Transfer full. */
HlEntry *hl_journal_read(HlState *state, gint64 entry, HlReadParts parts, GError **error);

/* logs.c: the cells that entering the phase now would write. Valid until "changed". */
const HlCells *hl_game_preview_refresh(HlGame *self, const HlPhase *phase);

/* past.c */
gboolean hl_game_check_played(HlGame *self, gint64 turn, GError **error);

/* upgrade.c: settles the state after a change to its documents, and opens what they add. */
gboolean hl_upgrade_reload(HlState *state, GError **error);

/* side-copy.c: the scenario and its forces (nullable) with no opening position, and without what
 * the seat may not see. Both transfer full. */
HlScenario *hl_state_copy_scenario(HlState *state, HlOob **forces, GError **error);

/* effects.c: the computed cells that an amendment or an upgrade moves. */
HlCells *hl_effects_survey(HlState *state);
void hl_effects_record(HlDraft *draft, const HlCells *before);
