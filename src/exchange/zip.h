/* Zip archives in memory. Nothing here touches a file, and what is unpacked is bounded. */
#pragma once

#include "base/bundle.h"

typedef struct HlZip HlZip;

/* Whether the bytes begin as an archive does. */
gboolean hl_zip_sniff(GBytes *bytes);
/* Reads the list of members. `file` names the archive in messages. */
HlZip *hl_zip_open(GBytes *bytes, const char *file, GError **error);
void hl_zip_free(HlZip *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlZip, hl_zip_free)

/* Of the regular files, in the archive's order; NULL-terminated. Transfer none. */
const char *const *hl_zip_list(const HlZip *self);
gboolean hl_zip_contains(const HlZip *self, const char *name);
/* What all reads together may unpack; at first HL_MAX_UNPACKED_BYTES. */
void hl_zip_set_budget(HlZip *self, gsize budget);
/* Fails past `limit`, or past the budget. Transfer full. */
GBytes *hl_zip_read(HlZip *self, const char *name, gsize limit, GError **error);
/* Every member. Their names are as a stranger wrote them. Transfer full. */
HlBundle *hl_zip_unpack(HlZip *self, GError **error);

/* The same members always give the same bytes. The one named `first`, which is nullable, leads
 * uncompressed, so that it can tell the file's type. Transfer full. */
GBytes *hl_zip_pack(HlBundle *members, const char *first, GError **error);
