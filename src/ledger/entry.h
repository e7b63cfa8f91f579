/* One entry of the journal: what was done, how it came out, and every cell that it changed. */
#pragma once

#include <glib.h>

typedef enum {
  HL_ENTRY_START,   /* the opening position; it cannot be undone */
  HL_ENTRY_HISTORY, /* words and dice carried into a side's copy; likewise */
  HL_ENTRY_ACTION,
  HL_ENTRY_ANSWER, /* resumes the pending entry `target` */
  HL_ENTRY_EDIT,   /* cells typed, imported or deleted */
  HL_ENTRY_NOTE,
  HL_ENTRY_ADVANCE,
  HL_ENTRY_SETTING, /* options, groups, charts, map corrections, checkpoints, reveals */
  HL_ENTRY_UPGRADE,
  HL_ENTRY_AMEND, /* corrects `target` */
  HL_ENTRY_UNDO,  /* of `target` */
  HL_ENTRY_REDO,  /* of `target` */
} HlEntryKind;

/* The name under which a kind is stored and shown to scripts. */
const char *hl_entry_kind_to_id(HlEntryKind kind);
gboolean hl_entry_kind_from_id(const char *id, HlEntryKind *kind);

/* Throughout, `secret` is NULL for what everyone may see. */
typedef struct {
  const char *log, *row, *column;
  const char *before, *after; /* NULL where there is no such cell */
  const char *secret;
} HlCellChange;

/* One fact about an entry: an input, a die, a line of explanation. */
typedef struct {
  guint run; /* an entry may hold several runs of actions; 0 is the entry itself */
  const char *kind, *name, *value;
  const char *secret;
} HlEntryDetail;

typedef struct {
  gint64 id;   /* from 1; 0 until it is appended */
  gint64 time; /* seconds since 1970 */
  gint64 turn; /* the turn and phase in which it was made */
  const char *phase;
  HlEntryKind kind;
  const char *actor; /* the side at the keyboard, or NULL */
  const char *secret;
  const char *text;
  gint64 target;   /* another entry, or 0 */
  GArray *changes; /* HlCellChange */
  GArray *details; /* HlEntryDetail */
  GStringChunk *strings;
} HlEntry;

HlEntry *hl_entry_new(HlEntryKind kind);
void hl_entry_free(HlEntry *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlEntry, hl_entry_free)

/* A copy of `text` that lives as long as the entry. NULL gives NULL. */
const char *hl_entry_keep(HlEntry *self, const char *text);
/* Both copy the strings. */
void hl_entry_add_change(HlEntry *self, const HlCellChange *change);
void hl_entry_add_detail(HlEntry *self, const HlEntryDetail *detail);
/* The value of the run's first detail of that kind, or NULL. */
const char *hl_entry_find_detail(const HlEntry *self, guint run, const char *kind);
