/* SQLite's own file system, with a fault that can be set to strike. */
#pragma once

#include <glib.h>

/* Makes it the default for connections that are opened from now on. */
void hl_faulty_vfs_install(void);

/* After `healthy` more writes, syncs, truncations and deletions, the next one fails with `status`.
 * With `lasts`, so does every later one. */
void hl_faulty_vfs_arm(guint healthy, int status, gboolean lasts);
/* Ends the fault, and says whether it struck. */
gboolean hl_faulty_vfs_disarm(void);
