#include "app/common/matching.h"

#include <string.h>

static HlMatch
match_word(const char *word, gsize length, const char *name)
{
  HlMatch found = HL_MATCH_NONE;

  for (const char *at = strchr(name, *word); at != NULL; at = strchr(at + 1, *word)) {
    if (strncmp(at, word, length) != 0)
      continue;
    if (at == name || !g_ascii_isalnum(at[-1]))
      return HL_MATCH_WORDS;
    found = HL_MATCH_INSIDE;
  }
  return found;
}

HlMatch
hl_match(const char *typed, const char *name)
{
  HlMatch weakest = HL_MATCH_WORDS;

  if (g_str_has_prefix(name, typed))
    return g_str_equal(name, typed) ? HL_MATCH_WHOLE : HL_MATCH_START;
  for (const char *word = typed; *word != '\0' && weakest != HL_MATCH_NONE;) {
    gsize length = strcspn(word, " ");
    HlMatch match = match_word(word, length, name);

    weakest = MIN(weakest, match);
    word += length + strspn(word + length, " ");
  }
  return weakest;
}
