#include "base/text.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "config.h"

#define LONGEST_COMPARED 63

/* Most text is of this kind, and needs none of Unicode's tables. */
static gboolean
is_printable_ascii(const char *text)
{
  while (*text >= ' ' && *text <= '~')
    text++;
  return *text == '\0';
}

static char *
fold_ascii(const char *text)
{
  char *folded = g_malloc(strlen(text) + 1);
  char *end = folded;

  for (; *text != '\0'; text++)
    if (*text != ' ' || (end > folded && text[1] != ' ' && text[1] != '\0'))
      *end++ = g_ascii_tolower(*text);
  *end = '\0';
  return folded;
}

char *
hl_text_fold(const char *text)
{
  if (is_printable_ascii(text))
    return fold_ascii(text);

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *folded = g_utf8_casefold(valid, -1);
  g_autofree char *decomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
  GString *result = g_string_new(NULL);
  gboolean space_owed = FALSE;

  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    gboolean is_accent = letter >= 0x300 && letter <= 0x36f;

    if (g_unichar_isspace(letter)) {
      space_owed = result->len > 0;
    } else if (!is_accent) {
      if (space_owed)
        g_string_append_c(result, ' ');
      space_owed = FALSE;
      g_string_append_unichar(result, letter == 0x2019 ? '\'' : letter);
    }
  }
  return g_string_free(result, FALSE);
}

gboolean
hl_text_equal_folded(const char *a, const char *b)
{
  g_autofree char *folded_a = hl_text_fold(a);
  g_autofree char *folded_b = hl_text_fold(b);

  return g_str_equal(folded_a, folded_b);
}

char *
hl_text_to_id(const char *name)
{
  g_autofree char *folded = hl_text_fold(name);
  GString *id = g_string_new(NULL);
  gboolean hyphen_owed = FALSE;

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);

    if (g_unichar_isalnum(letter)) {
      if (hyphen_owed)
        g_string_append_c(id, '-');
      hyphen_owed = FALSE;
      g_string_append_unichar(id, letter);
    } else if (letter != '\'') {
      hyphen_owed = id->len > 0;
    }
  }
  if (id->len == 0)
    g_string_append(id, "unnamed");
  return g_string_free(id, FALSE);
}

char *
hl_text_from_id(const char *id)
{
  char *label = g_strdelimit(g_strdup(id), "-", ' ');

  label[0] = g_ascii_toupper(label[0]);
  return label;
}

char *
hl_text_for_terminal(const char *text)
{
  if (is_printable_ascii(text))
    return g_strdup(text);

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *safe = g_string_new(NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    gboolean is_control = g_unichar_iscntrl(letter) && letter != '\n' && letter != '\t';

    g_string_append_unichar(safe, is_control ? 0xfffd : letter);
  }
  return g_string_free(safe, FALSE);
}

static int
compare_texts(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

void
hl_text_sort(char **texts)
{
  qsort(texts, g_strv_length(texts), sizeof *texts, compare_texts);
}

gboolean
hl_text_parse_int(const char *text, gint64 *value)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  char *digits = trimmed;

  if (g_str_has_prefix(digits, "−")) {
    digits += strlen("−") - 1;
    *digits = '-';
  }
  return g_ascii_string_to_signed(digits, 10, -G_MAXINT64, G_MAXINT64, value, NULL);
}

gboolean
hl_text_parse_bool(const char *text, gboolean *value)
{
  static const char *const truths[] = {"true", "yes", "y", "on", "1", "x", "✓", NULL};
  static const char *const falsehoods[] = {"false", "no", "n", "off", "0", NULL};
  g_autofree char *folded = hl_text_fold(text);

  *value = g_strv_contains(truths, folded);
  return *value || g_strv_contains(falsehoods, folded);
}

static guint
edit_distance(const char *a, const char *b)
{
  guint costs[LONGEST_COMPARED + 1];
  gsize length_a = strnlen(a, LONGEST_COMPARED);
  gsize length_b = strnlen(b, LONGEST_COMPARED);

  for (guint j = 0; j <= length_b; j++)
    costs[j] = j;
  for (guint i = 1; i <= length_a; i++) {
    guint diagonal = costs[0];

    costs[0] = i;
    for (guint j = 1; j <= length_b; j++) {
      guint replace = diagonal + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));

      diagonal = costs[j];
      costs[j] = MIN(replace, MIN(costs[j], costs[j - 1]) + 1);
    }
  }
  return costs[length_b];
}

/* As "combat" ends "ground-combat". */
static gboolean
is_last_word(const char *word, const char *name)
{
  gsize start = strlen(name) - MIN(strlen(word), strlen(name));

  return start > 0 && strchr(" -/", name[start - 1]) != NULL &&
         g_ascii_strcasecmp(name + start, word) == 0;
}

void
hl_nearest_offer(HlNearest *self, const char *candidate)
{
  guint distance = edit_distance(self->wanted, candidate);
  gsize length = strlen(self->wanted);

  if (length >= 3 && (g_ascii_strncasecmp(self->wanted, candidate, length) == 0 ||
                      is_last_word(self->wanted, candidate)))
    distance = MIN(distance, 2);
  if (distance < self->distance && distance <= MAX(2, length / 3) && distance < length) {
    self->distance = distance;
    self->best = candidate;
  }
}

char *
hl_nearest_hint(const HlNearest *self)
{
  return self->best != NULL ? g_strdup_printf(_("; did you mean “%s”?"), self->best) : g_strdup("");
}

char *
hl_text_squeeze(char *text)
{
  char *end = text;

  for (const char *at = text; *at != '\0'; at++)
    if (!g_ascii_isspace(*at))
      *end++ = *at;
    else if (end > text && at[1] != '\0' && !g_ascii_isspace(at[1]))
      *end++ = ' ';
  *end = '\0';
  return text;
}

const char *
hl_text_translate(const char *game, const char *text)
{
  /* GLib copies the key to the stack. */
  if (text == NULL || *text == '\0' || strlen(text) > HL_MAX_TEXT_BYTES)
    return text;

  g_autofree char *key = hl_text_squeeze(g_strdup(text));
  const char *translation = g_dpgettext2(GETTEXT_PACKAGE, game, key);

  return translation != key ? translation : text;
}
