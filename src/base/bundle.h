/* A set of named files that documents load from: a folder, or bytes from a game file or package.
 * A folder bundle keeps what was read, so that it can be embedded byte for byte. */
#pragma once

#include <glib.h>

typedef struct HlBundle HlBundle;

HlBundle *hl_bundle_new_for_folder(const char *folder);
/* `origin` names the container in error messages. */
HlBundle *hl_bundle_new_in_memory(const char *origin);
HlBundle *hl_bundle_ref(HlBundle *self);
void hl_bundle_unref(HlBundle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlBundle, hl_bundle_unref)

/* Takes its own reference, and hides any file of that name in the folder. */
void hl_bundle_add(HlBundle *self, const char *name, GBytes *bytes);
/* Never reads outside the folder. Transfer none. */
GBytes *hl_bundle_read(HlBundle *self, const char *name, GError **error);
/* Everything read or added so far, sorted. Transfer full. */
GStrv hl_bundle_list(const HlBundle *self);
/* How messages should name a member. Transfer full. */
char *hl_bundle_describe(const HlBundle *self, const char *name);
/* NULL for a bundle in memory. */
const char *hl_bundle_get_folder(const HlBundle *self);
