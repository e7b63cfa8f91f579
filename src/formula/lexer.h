/* Splits a formula into tokens. */
#pragma once

#include <glib.h>

typedef enum {
  HL_TOKEN_END,
  HL_TOKEN_NUMBER,
  HL_TOKEN_WORD,
  HL_TOKEN_QUOTED, /* with its quotes */
  HL_TOKEN_SIGN,   /* an operator, a bracket, or any stray character */
} HlTokenKind;

typedef struct {
  HlTokenKind kind;
  const char *start; /* points into the formula */
  gsize length;
  guint line;
} HlToken;

/* The token that follows `previous`. To begin, give an empty one at the start of the text. */
HlToken hl_token_next(HlToken previous);
/* Whether it is that word or sign. */
gboolean hl_token_is(HlToken self, const char *text);
