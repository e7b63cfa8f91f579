#include "app/common/matching.h"

#include <string.h>

static HlFit
fit_word(const char *word, gsize length, const char *name)
{
  HlFit found = HL_FIT_NONE;

  for (const char *at = strchr(name, *word); at != NULL; at = strchr(at + 1, *word)) {
    if (strncmp(at, word, length) != 0)
      continue;
    if (at == name || !g_ascii_isalnum(at[-1]))
      return HL_FIT_WORDS;
    found = HL_FIT_INSIDE;
  }
  return found;
}

HlFit
hl_fit(const char *typed, const char *name)
{
  HlFit weakest = HL_FIT_WORDS;

  if (g_str_has_prefix(name, typed))
    return g_str_equal(name, typed) ? HL_FIT_WHOLE : HL_FIT_START;
  for (const char *word = typed; *word != '\0' && weakest != HL_FIT_NONE;) {
    gsize length = strcspn(word, " ");
    HlFit fit = fit_word(word, length, name);

    weakest = MIN(weakest, fit);
    word += length + strspn(word + length, " ");
  }
  return weakest;
}
