/* Reading whole files within a limit, and writing them so that a crash leaves the old or the new.
 */
#pragma once

#include <gio/gio.h>

/* Refuses anything but a regular file of at most `limit` bytes. Transfer full. */
GBytes *hl_file_read(const char *path, gsize limit, GError **error);

/* The same for an archive, of which only the parts that are read take up memory. The bytes follow
 * the file, so they are not for keeping. Transfer full. */
GBytes *hl_file_map(const char *path, gsize limit, GError **error);

/* The file as hl_decode_text gives it. Transfer full. */
char *hl_file_read_text(const char *path, gsize limit, GError **error);

/* Replaces `path` atomically and durably. A symbolic link is followed, and permissions are kept. */
gboolean hl_file_write(const char *path, const void *data, gsize size, GError **error);

/* The path of `name` inside `folder`. Refuses a name that leaves the folder, whether by "..",
 * by being absolute or through a symbolic link. Transfer full. */
char *hl_file_confine(const char *folder, const char *name, GError **error);
