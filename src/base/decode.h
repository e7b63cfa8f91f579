/* Text files, in whatever encoding and with whatever line breaks an editor saved them. */
#pragma once

#include <glib.h>

/* UTF-8 with "\n" for every line break, or NULL if the bytes are not text. `encoding` is NULL to
 * guess. `used` is set to NULL if the bytes were UTF-8 already. Transfer full. */
char *hl_decode_text(GBytes *bytes, const char *encoding, const char **used);
