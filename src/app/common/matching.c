#include "app/common/matching.h"

#include <string.h>

#include "base/text.h"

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

HlTerms
hl_terms_make(const char *name, const char *rule, const char *const *others, gsize count)
{
  HlTerms self = {hl_text_fold(name), hl_text_fold(rule != NULL ? rule : "")};
  g_autoptr(GString) words = g_string_new(NULL);

  g_string_printf(words, "%s %s", self.name, self.rule);
  for (gsize i = 0; i < count; i++)
    if (others[i] != NULL)
      g_string_append_printf(words, " %s", others[i]);
  self.words = hl_text_fold(words->str);
  return self;
}

void
hl_terms_clear(HlTerms *self)
{
  g_free(self->name);
  g_free(self->rule);
  g_free(self->words);
}

typedef enum {
  RANK_NONE,
  RANK_INSIDE_WORDS,
  RANK_UNDER_RULE, /* 32.1.1 typed, where the thing is 32.1 */
  RANK_WORDS,
  RANK_NAME_WORDS,
  RANK_START,
  RANK_EXACT,
} Rank;

static Rank
rank(const HlTerms *terms, const char *typed)
{
  HlFit by_name = hl_fit(typed, terms->name);

  if (*typed == '\0' || by_name == HL_FIT_WHOLE || g_str_equal(terms->rule, typed))
    return RANK_EXACT;
  if (by_name == HL_FIT_START || g_str_has_prefix(terms->rule, typed))
    return RANK_START;
  if (by_name == HL_FIT_WORDS)
    return RANK_NAME_WORDS;

  HlFit by_words = hl_fit(typed, terms->words);
  if (by_words >= HL_FIT_WORDS)
    return RANK_WORDS;
  if (*terms->rule != '\0' && g_str_has_prefix(typed, terms->rule) && strchr(typed, ' ') == NULL)
    return RANK_UNDER_RULE;
  return by_words == HL_FIT_INSIDE ? RANK_INSIDE_WORDS : RANK_NONE;
}

GPtrArray *
hl_search(const GPtrArray *things, const char *text, guint most)
{
  g_autofree char *typed = hl_text_fold(text);
  g_autofree Rank *ranks = g_new(Rank, things->len + 1);
  GPtrArray *found = g_ptr_array_new();

  for (guint i = 0; i < things->len; i++)
    ranks[i] = rank(things->pdata[i], typed);
  for (Rank wanted = RANK_EXACT; wanted > RANK_NONE; wanted--)
    for (guint i = 0; i < things->len && found->len < most; i++)
      if (ranks[i] == wanted)
        g_ptr_array_add(found, things->pdata[i]);
  return found;
}
