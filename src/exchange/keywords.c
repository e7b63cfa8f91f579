#include "exchange/keywords.h"

#include "base/text.h"
#include "render/counter-symbols.h"
#include "scenario/setup.h"

#define SHORTEST_STEM 4
#define LONGEST_ENDING 3

static gboolean
share_stem(const char *word, const char *other)
{
  g_autofree char *a = hl_text_fold(word);
  g_autofree char *b = hl_text_fold(other);
  gsize stem = 0;

  while (a[stem] != '\0' && a[stem] == b[stem])
    stem++;
  if (stem < SHORTEST_STEM)
    return b[stem] == '\0' && g_str_equal(a + stem, "s");
  /* An ending is letters: "Player 3" is not "Player 1", nor "Force C" "Force A". */
  return g_ascii_isalpha(a[stem - 1]) && strlen(a + stem) <= LONGEST_ENDING &&
         strlen(b + stem) <= LONGEST_ENDING && strpbrk(a + stem, "0123456789 -") == NULL &&
         strpbrk(b + stem, "0123456789 -") == NULL;
}

const char *
hl_keyword_guess_side(const HlRuleset *ruleset, const char *text)
{
  const HlType *sides = ruleset->sides;
  int exact = hl_ruleset_find_side(ruleset, text);
  const char *found = NULL;
  guint count = 0;

  if (exact >= 0)
    return sides->choices[exact].id;
  for (guint i = 0; i < sides->n_choices; i++)
    if (share_stem(text, sides->choices[i].id) || share_stem(text, sides->choices[i].name)) {
      found = sides->choices[i].id;
      count++;
    }
  return count == 1 ? found : NULL;
}

static gboolean
shortens(const char *a, const char *b)
{
  return g_ascii_strncasecmp(a, b, MIN(strlen(a), strlen(b))) == 0;
}

/* Where several have that symbol, the one that is spelt alike. */
const char *
hl_keyword_guess_symbol(const HlRuleset *ruleset, const char *text)
{
  guint marks = hl_symbol_read(text, NULL, NULL).marks;
  const char *found = NULL;
  guint count = 0;

  for (guint i = 0; marks != 0 && i < ruleset->unit_types->len; i++) {
    const HlUnitType *type = ruleset->unit_types->pdata[i];
    g_auto(GStrv) names = hl_counter_text_list_names(type->symbol);
    const HlColumn *column =
        names[0] != NULL ? hl_declaration_find(type->log->columns, names[0]) : NULL;

    for (guint j = 0; column != NULL && j < column->type->n_choices; j++) {
      const char *id = column->type->choices[j].id;

      if (hl_symbol_read(id, NULL, type).marks != marks)
        continue;
      if (shortens(id, text))
        return id;
      found = id;
      count++;
    }
  }
  return count == 1 ? found : NULL;
}

const char *
hl_keyword_guess(const HlRuleset *ruleset, const HlColumn *column, const char *text)
{
  const HlType *type = column->type;

  if (type->kind != HL_TYPE_ENUM)
    return NULL;
  g_autofree char *tidy = hl_typed_text_tidy(text, type, NULL, ruleset, NULL);
  if (tidy != NULL)
    return NULL;

  const char *guess = type->choices == ruleset->sides->choices
                          ? hl_keyword_guess_side(ruleset, text)
                          : hl_keyword_guess_symbol(ruleset, text);
  return guess != NULL && hl_type_find_choice(type, guess) >= 0 ? guess : NULL;
}
