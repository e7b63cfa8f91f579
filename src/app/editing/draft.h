/* Unsaved work, kept on disk so that it outlives a crash.
 *
 * A draft is a folder under $XDG_DATA_HOME/hexledger/drafts. Whoever holds an HlDraftFolder holds a
 * lock on that folder, so a draft that can be locked was left behind. */
#pragma once

#include "base/catalog.h"

typedef struct HlDraftFolder HlDraftFolder;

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

HlDraftFolder *hl_draft_folder_new(GError **error);
/* Takes over an abandoned draft. */
HlDraftFolder *hl_draft_folder_claim(const char *id, GError **error);
/* Leaves the files, as a crash would. */
void hl_draft_folder_free(HlDraftFolder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDraftFolder, hl_draft_folder_free)
/* Removes the files, then frees. */
void hl_draft_folder_delete(HlDraftFolder *self);

/* Also holds the companion files, such as a scan, of a document that has no folder of its own. */
const char *hl_draft_folder_get_path(const HlDraftFolder *self);
gboolean hl_draft_folder_write(HlDraftFolder *self, HlDocumentKind kind, const char *title,
                               const char *path, GBytes *contents, GError **error);
/* Makes the draft hold no work, but keeps the companion files. */
void hl_draft_folder_clear(HlDraftFolder *self);
/* Both transfer full. */
HlDraftInfo *hl_draft_folder_read_info(const HlDraftFolder *self, GError **error);
GBytes *hl_draft_folder_read_contents(const HlDraftFolder *self, GError **error);
