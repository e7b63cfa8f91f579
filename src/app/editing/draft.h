/* Unsaved work, kept on disk so that it outlives a crash.
 *
 * A draft is a folder under $XDG_DATA_HOME/hexledger/drafts. Whoever holds an HlDraft holds a lock
 * on that folder, so a draft that can be locked was left behind. */
#pragma once

#include "base/catalog.h"

typedef struct HlDraft HlDraft;

/* What the welcome page shows of a draft. */
typedef struct {
  char *id;
  HlDocumentKind kind;
  char *title;
  char *path; /* the file that was being edited; NULL if it was never saved */
  GDateTime *modified;
} HlDraftInfo;

void hl_draft_info_free(HlDraftInfo *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDraftInfo, hl_draft_info_free)

/* The HlDraftInfo of each draft that no editor has open, newest first. Transfer full. */
GPtrArray *hl_draft_list_abandoned(void);
/* Deletes an abandoned draft for good. */
gboolean hl_draft_discard(const char *id, GError **error);

HlDraft *hl_draft_new(GError **error);
/* Takes over an abandoned draft. */
HlDraft *hl_draft_claim(const char *id, GError **error);
/* Leaves the files, as a crash would. */
void hl_draft_free(HlDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDraft, hl_draft_free)
/* Removes the files, then frees. */
void hl_draft_delete(HlDraft *self);

/* Also holds the companion files, such as a scan, of a document that has no folder of its own. */
const char *hl_draft_get_folder(const HlDraft *self);
gboolean hl_draft_write(HlDraft *self, HlDocumentKind kind, const char *title, const char *path,
                        GBytes *contents, GError **error);
/* Makes the draft hold no work, but keeps the companion files. */
void hl_draft_clear(HlDraft *self);
/* Both transfer full. */
HlDraftInfo *hl_draft_read_info(const HlDraft *self, GError **error);
GBytes *hl_draft_read_contents(const HlDraft *self, GError **error);
