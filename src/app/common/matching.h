/* How well what someone has typed so far fits a name. */
#pragma once

#include <glib.h>

typedef enum {
  HL_MATCH_NONE,
  HL_MATCH_INSIDE, /* every word typed is somewhere in it */
  HL_MATCH_WORDS,  /* every word typed starts one of its words */
  HL_MATCH_START,
  HL_MATCH_WHOLE,
} HlMatch;

/* Both are from hl_text_fold(). */
HlMatch hl_match(const char *typed, const char *name);
