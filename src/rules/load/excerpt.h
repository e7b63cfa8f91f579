/* The part of a ruleset that one procedure needs, cut out before any XML is parsed. Parsing a whole
 * game takes many times longer than making a ruling. Private to this folder. */
#pragma once

#include "base/bundle.h"

/* A bundle of the same files, without the declarations that the procedure cannot reach, and with
 * every line where it was; a file with none left is empty. It may keep more than is needed. NULL if
 * the files are not plainly written. Transfer full. */
HlBundle *hl_excerpt_cut(HlBundle *whole, const char *root, const char *procedure);
