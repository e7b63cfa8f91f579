/* Making folders of documents without touching what is already there. */
#pragma once

#include "base/bundle.h"

/* `parent`/`name`, with a number added if that exists. Transfer full. */
char *hl_folder_pick_unused(const char *parent, const char *name);
/* Creates `folder`, which must not exist, with every member of the bundle. It appears whole or
 * not at all, and nothing is written outside it. */
gboolean hl_folder_write_bundle(const char *folder, HlBundle *bundle, GError **error);
/* Whether a name is relative, and has no empty part and no "..". */
gboolean hl_folder_is_plain_name(const char *name);
