/* How well what someone has typed so far fits a name, and the one ranking of every search. */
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

/* What a thing is found by, folded. */
typedef struct {
  char *name;
  char *rule;
  char *words; /* those two, and all else */
} HlTerms;

/* `rule` is nullable, as is each of the other words. */
HlTerms hl_terms_make(const char *name, const char *rule, const char *const *others, gsize count);
void hl_terms_clear(HlTerms *self);
/* Of `things`, which each begin with their HlTerms, at most `most` that fit: the best first, and
 * equals in the order given. Transfer container. */
GPtrArray *hl_search(const GPtrArray *things, const char *text, guint most);
