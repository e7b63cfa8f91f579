/* A game's position: its cells, and the typed, cached view of them that formulas read.
 *
 * Invariants:
 *  1. Cells change only through hl_state_put(), and never while a formula is running.
 *  2. Every change stays on the trail until it is kept, so any of them can be taken back.
 *  3. After a change to documents, options, charts or the map, hl_state_settle() comes before the
 *     next read. */
#pragma once

#include "game/state/archive.h"
#include "game/state/board.h"
#include "game/state/dependencies.h"
#include "rules/ruling.h"

typedef struct HlState HlState;
typedef struct HlWatch HlWatch;

typedef struct {
  HlValue value;
  GError *error;
  guint generation;
} HlSlot;

typedef struct {
  gint64 id;
  HlDigits stored_id;
  const HlLog *log;
  HlSlot slots[]; /* one for each column, and then one for the row's secrecy */
} HlRow;

typedef struct {
  GArray *ids;       /* gint64, rising */
  HlValue list;      /* the same for formulas; blank if out of date */
  GHashTable *keys;  /* HlValue -> id */
  GHashTable *names; /* folded text key -> id */
} HlLogIndex;

typedef struct {
  guint generation;
  HlValue *values; /* for each node */
  guint8 *known;
  int n_nodes;
} HlFieldCache;

typedef struct {
  gboolean busy;     /* its formula is running, so it must not run again for an absent cell */
  gboolean awaiting; /* a refresh under way has yet to reach it */
  gboolean wanted;   /* and something has read it since */
} HlColumnFlags;

/* A field of the map that a move's cost has read. */
typedef struct {
  const HlMapField *field;
  gint64 hex; /* HL_NO_NODE for an edge's field */
} HlFieldRead;

typedef enum {
  HL_UNSETTLED_OPTIONS = 1 << 0,
  HL_UNSETTLED_CHARTS = 1 << 1,
  HL_UNSETTLED_MAP = 1 << 2,
  HL_UNSETTLED_DOCUMENTS = 1 << 3,
} HlUnsettled;

struct HlState {
  HlWorld world; /* first, so that a callback can find the state */
  HlContext context;
  HlArchive *archive;
  HlCells *cells;
  HlEntry *trail; /* only its changes are used */
  HlUnsettled unsettled;
  const char *seat; /* interned */

  HlEdition *edition;
  HlRuleset *ruleset;
  HlBoard *board; /* nullable */
  HlCharts *charts;
  GArray *options;
  gint64 turn;
  /* Boards and charts that were replaced, but that the program's pages may still point to. */
  GPtrArray *old_boards, *old_charts;

  GHashTable *log_by_id;
  GHashTable **column_by_id; /* for each log */
  HlLogIndex *logs;
  GHashTable *rows;         /* id -> HlRow */
  GHashTable *units;        /* a unit's id -> its row's */
  GHashTable *closed_names; /* id -> what the row was called */
  GArray *fresh;            /* ids of rows that were opened, and are not yet complete */
  guint naming_depth;

  HlDependencies dependencies;
  HlColumnFlags *flags; /* by serial */
  gboolean wants_other; /* some column's `wanted` has been set */
  HlFieldCache *fields;
  GHashTable *searches; /* a trace -> what searches.c keeps for it */

  HlNode only_goal; /* see hl_game_set_trace_goal() */

  HlWatch *watch;      /* nullable: see secrets.h */
  GArray *field_reads; /* nullable: gathers the HlFieldReads of `field_reader` */
  guint field_reader;

  /* While history is rerun. Chart cells that were filled in later cover the holes of the time, and
   * a row gets back the id that it had; `recall_id` gives 0 for a row that is new. */
  const HlCells *later_cells;
  gboolean uses_later_charts; /* wholly, for an entry that is amended */
  gint64 (*recall_id)(gpointer data, const HlLog *log, const char *key);
  gpointer recall_data;
};

/* Takes the cells. It is unsettled. */
HlState *hl_state_new(HlArchive *archive, HlCells *cells);
/* A settled copy, in the referee's seat. */
HlState *hl_state_copy(const HlState *self, GError **error);
void hl_state_free(HlState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlState, hl_state_free)

/* Fails only if the documents do not load, and then keeps the old ones. */
gboolean hl_state_settle(HlState *self, GError **error);
void hl_state_release_old(HlState *self);

/* A NULL value removes the cell. */
void hl_state_put(HlState *self, const char *log, const char *row, const char *column,
                  const char *value);
/* The same from `change->after`. Its secret stays on the trail, for a row that is closing. */
void hl_state_change(HlState *self, const HlCellChange *change);
void hl_state_put_value(HlState *self, const HlRow *row, const char *column, HlValue value);
/* Makes an entry's changes, or with `backwards` takes them back. */
void hl_state_apply(HlState *self, const HlEntry *entry, gboolean backwards);

guint hl_state_mark(const HlState *self);
/* Leaves the state settled. */
void hl_state_roll_back(HlState *self, guint mark);
/* Empties the trail. */
void hl_state_keep(HlState *self);

/* Each is NULL if there is none. */
const HlLog *hl_state_find_log(const HlState *self, const char *id);
/* `id` may have one of the suffixes of cells.h. */
const HlColumn *hl_state_find_column(const HlState *self, const HlLog *log, const char *id);
HlRow *hl_state_get_row(const HlState *self, gint64 id);
HlRow *hl_state_find_stored_row(const HlState *self, const char *log, const char *row);
HlRow *hl_state_find_key(const HlState *self, const HlLog *log, HlValue key);
HlRow *hl_state_find_unit(const HlState *self, const char *unit);
HlMap *hl_state_get_map(const HlState *self);
const HlPhase *hl_state_get_phase(const HlState *self);
const char *hl_state_get_stored(const HlState *self, const HlRow *row, const char *column,
                                const char *suffix);

gboolean hl_state_keeps_log(const HlState *self, const HlLog *log);
HlNaming hl_state_get_naming(HlState *self);
/* Transfer full. */
char *hl_state_encode(const HlState *self, HlValue value);
gboolean hl_state_decode(const HlState *self, const char *text, const HlType *type, HlValue *value);

GArray *hl_ids_new(void);

/* The dependency nodes that follow the columns', which are their serials. */
typedef enum {
  HL_NODE_ROWS,    /* by a log's index */
  HL_NODE_SECRECY, /* likewise */
  HL_NODE_FIELD,   /* by a hex field's index */
  HL_NODE_LEGS,    /* by a trace's place in the ruleset */
  HL_NODE_SEARCH,  /* likewise */
  HL_NODE_TODAY,
} HlNodeKind;

guint hl_state_node(const HlState *self, HlNodeKind kind, guint index);

/* Reading: read.c. Values are transfer full. */

void hl_state_fill_world(HlWorld *world);
/* The value in force. */
gboolean hl_state_read(HlState *self, HlRow *row, const HlColumn *column, HlValue *value,
                       GError **error);
/* Blank if it fails. */
HlValue hl_state_get(HlState *self, HlRow *row, const HlColumn *column);
/* What the column's formula gives now, whatever is held or overridden. */
gboolean hl_state_compute(HlState *self, const HlRow *row, const HlColumn *column, HlValue *value,
                          GError **error);
/* The side that the log's `secret-to` names for the row: NULL for none, the referee if it fails.
 * Interned. */
const char *hl_state_read_secrecy(HlState *self, HlRow *row);
const char *hl_state_evaluate_secrecy(HlState *self, const HlFormula *secret_to, const HlRow *row);
/* Borrowed until the state changes; NULL with an error. */
const HlValue *hl_state_read_field(HlState *self, HlNode node, const HlMapField *field,
                                   GError **error);
void hl_field_cache_clear(HlFieldCache *self);
void hl_slot_clear(HlSlot *self);

/* Names: names.c */

/* Transfer full. */
char *hl_state_name_row(HlState *self, gint64 id);
void hl_state_remember_name(HlState *self, gint64 id, const char *name);
/* The row that a person means, among those that the seat may see. */
HlRow *hl_state_look_up_row(HlState *self, const HlLog *log, const char *text, GError **error);
