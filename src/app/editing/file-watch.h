/* Notices when any of several files is saved, once for a burst of changes. */
#pragma once

#include <gio/gio.h>

typedef struct HlFileWatch HlFileWatch;

HlFileWatch *hl_file_watch_new(GSourceOnceFunc changed, gpointer data);
void hl_file_watch_free(HlFileWatch *self);
/* Once, on the main thread. Until then it only lists files, which any thread may do. */
void hl_file_watch_start(HlFileWatch *self);

void hl_file_watch_add(HlFileWatch *self, const char *path);
/* The root file and all that it includes, even if they do not load. */
void hl_file_watch_add_ruleset(HlFileWatch *self, const char *root);
void hl_file_watch_clear(HlFileWatch *self);

/* The root file's name and then those that it includes, relative to its folder. Transfer full. */
GStrv hl_ruleset_list_files(const char *root);
