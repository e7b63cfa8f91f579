/* The user's preferences and recent files. The keys are in data/APP-ID.gschema.xml. */
#pragma once

#include <gio/gio.h>

/* Called once, as the application starts. */
void hl_settings_open(void);
/* Transfer none. */
GSettings *hl_settings(void);

/* Moves `item` to the front of a list of strings, and keeps at most `most` of them. */
void hl_settings_push(const char *key, const char *item, guint most);
void hl_settings_drop(const char *key, const char *item);

void hl_recent_files_add(const char *path);
void hl_recent_files_remove(const char *path);
/* Paths, newest first. Transfer full. */
GStrv hl_recent_files_list(void);

/* Whether the game at `path` opens behind the curtain. A NULL path never does. */
void hl_set_opens_curtained(const char *path, gboolean curtained);
gboolean hl_opens_curtained(const char *path);
