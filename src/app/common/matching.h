/* How well what someone has typed so far fits a name. */
#pragma once

#include <glib.h>

typedef enum {
  HL_FIT_NONE,
  HL_FIT_INSIDE, /* every word typed is somewhere in it */
  HL_FIT_WORDS,  /* every word typed starts one of its words */
  HL_FIT_START,
  HL_FIT_WHOLE,
} HlFit;

/* Both are from hl_text_fold(). */
HlFit hl_fit(const char *typed, const char *name);
