/* What any one file or question may cost. All lie well above real use. */
#pragma once

#include <glib.h>

#define HL_MAX_DOCUMENT_BYTES ((gsize)32 << 20)
#define HL_MAX_UNPACKED_BYTES ((gsize)256 << 20)
#define HL_MAX_XML_DEPTH 64
#define HL_MAX_XML_ELEMENTS 400000

#define HL_MAX_HEXES 2000000
#define HL_MAX_IMAGE_PIXELS 100000000
#define HL_MAX_PAGES 1000

#define HL_MAX_UNITS 200000

#define HL_MAX_FORMULA_DEPTH 100
#define HL_MAX_LIST_LENGTH 250000
#define HL_MAX_TEXT_BYTES 100000
#define HL_MAX_DICE 2000
#define HL_MAX_DIE_SIDES 1000
#define HL_MAX_OPERATIONS 20000000
#define HL_MAX_ODDS_STATES 200000
