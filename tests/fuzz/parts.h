/* For readers that take several files, or only take them from a folder. */
#pragma once

#include "base/bundle.h"

/* Cuts an input at each line of "====", and gives the parts the `names` in order. Transfer full. */
HlBundle *hl_fuzz_split(const guint8 *data, size_t size, const char *const *names);

/* Writes a file in a temporary folder that lasts as long as the process, or with NULL removes it.
 * Gives its path. Transfer full. */
char *hl_fuzz_write(const char *name, GBytes *bytes);
