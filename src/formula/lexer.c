#include "formula/lexer.h"

static gsize
count_digits(const char *text)
{
  gsize count = 0;

  while (g_ascii_isdigit(text[count]))
    count++;
  return count;
}

/* "2d6" and "1st-line" are names, but "3-x" is a subtraction. */
static gsize
measure_word(const char *text)
{
  gsize length = count_digits(text);

  if (!g_ascii_isalpha(text[length]))
    return 0;
  while (g_ascii_isalnum(text[length]) ||
         (text[length] == '-' && g_ascii_isalnum(text[length + 1])))
    length++;
  return length;
}

static gsize
measure_number(const char *text)
{
  gsize length = count_digits(text);

  if (length > 0 && text[length] == '.' && g_ascii_isdigit(text[length + 1]))
    length += 1 + count_digits(text + length + 1);
  return length;
}

static gsize
measure_sign(const char *text)
{
  gsize length = 1;

  if (g_str_has_prefix(text, "..."))
    return 3;
  if (strchr("!><=", text[0]) != NULL && text[1] == '=')
    return 2;
  while (((guchar)text[length] & 0xc0) == 0x80)
    length++;
  return length;
}

HlToken
hl_token_next(HlToken previous)
{
  HlToken token = {.start = previous.start + previous.length, .line = previous.line};

  for (; g_ascii_isspace(*token.start); token.start++)
    token.line += *token.start == '\n';
  if (*token.start == '\0')
    return token;

  gboolean is_quote = *token.start == '\'' || *token.start == '"';
  const char *closing = is_quote ? strchr(token.start + 1, *token.start) : NULL;
  gsize word = measure_word(token.start);
  gsize number = measure_number(token.start);

  if (closing != NULL)
    return (HlToken){HL_TOKEN_QUOTED, token.start, closing + 1 - token.start, token.line};
  if (word > 0)
    return (HlToken){HL_TOKEN_WORD, token.start, word, token.line};
  if (number > 0)
    return (HlToken){HL_TOKEN_NUMBER, token.start, number, token.line};
  return (HlToken){HL_TOKEN_SIGN, token.start, measure_sign(token.start), token.line};
}

gboolean
hl_token_is(HlToken self, const char *text)
{
  return self.start[0] == text[0] && strncmp(self.start, text, self.length) == 0 &&
         text[self.length] == '\0';
}
