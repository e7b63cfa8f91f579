#include "formula/fraction.h"

/* Wide enough for any product of a numerator with another, or with a denominator. */
__extension__ typedef __int128 Wide;

static gboolean
reduce(Wide numerator, Wide denominator, HlValue *result)
{
  if (denominator == 0)
    return FALSE;
  if (denominator != 1) {
    Wide divisor = ABS(numerator);

    for (Wide other = ABS(denominator); other != 0;) {
      Wide remainder = divisor % other;

      divisor = other;
      other = remainder;
    }
    if (denominator < 0)
      divisor = -divisor;
    numerator /= divisor;
    denominator /= divisor;
  }
  if (numerator > G_MAXINT64 || numerator < -G_MAXINT64 || denominator > G_MAXUINT32)
    return FALSE;
  *result = hl_value_int((gint64)numerator);
  result->denominator = (guint32)denominator;
  return TRUE;
}

gboolean
hl_fraction_make(gint64 numerator, gint64 denominator, HlValue *result)
{
  return reduce(numerator, denominator, result);
}

gboolean
hl_fraction_add(HlValue a, HlValue b, HlValue *result)
{
  return reduce((Wide)a.integer * b.denominator + (Wide)b.integer * a.denominator,
                (Wide)a.denominator * b.denominator, result);
}

gboolean
hl_fraction_subtract(HlValue a, HlValue b, HlValue *result)
{
  b.integer = -b.integer;
  return hl_fraction_add(a, b, result);
}

gboolean
hl_fraction_multiply(HlValue a, HlValue b, HlValue *result)
{
  return reduce((Wide)a.integer * b.integer, (Wide)a.denominator * b.denominator, result);
}

gboolean
hl_fraction_divide(HlValue a, HlValue b, HlValue *result)
{
  return reduce((Wide)a.integer * b.denominator, (Wide)a.denominator * b.integer, result);
}

int
hl_fraction_compare(HlValue a, HlValue b)
{
  Wide left = (Wide)a.integer * b.denominator;
  Wide right = (Wide)b.integer * a.denominator;

  return (left > right) - (left < right);
}

gint64
hl_fraction_floor(HlValue number)
{
  gint64 denominator = number.denominator;

  return number.integer / denominator - (number.integer % denominator < 0);
}

gint64
hl_fraction_ceiling(HlValue number)
{
  gint64 denominator = number.denominator;

  return number.integer / denominator + (number.integer % denominator > 0);
}

gint64
hl_fraction_nearest(HlValue number)
{
  gint64 below = hl_fraction_floor(number);
  Wide excess = number.integer - (Wide)below * number.denominator;

  return below + (2 * excess >= number.denominator);
}

/* Reads digits, and gives how many there were. */
static guint
read_digits(const char **text, Wide *value)
{
  guint count = 0;

  for (*value = 0; g_ascii_isdigit(**text) && count < 19; (*text)++, count++)
    *value = *value * 10 + (**text - '0');
  return count;
}

static gboolean
read_decimal(const char **text, HlValue *result)
{
  Wide whole = 0;
  Wide part = 0;
  Wide scale = 1;
  guint n_whole = read_digits(text, &whole);
  guint n_decimals = 0;

  if (**text == '.' || **text == ',') {
    gboolean is_comma = *(*text)++ == ',';

    n_decimals = read_digits(text, &part);
    /* 1,500 could as well be fifteen hundred. */
    if (n_decimals == 0 || (is_comma && n_decimals == 3 && whole != 0))
      return FALSE;
  }
  for (guint i = 0; i < n_decimals; i++)
    scale *= 10;
  return n_whole + n_decimals > 0 && reduce(whole * scale + part, scale, result);
}

static const char *
skip_spaces(const char *text)
{
  return text + strspn(text, " \t\r\n");
}

static gboolean
read_ratio(const char **text, HlValue *result)
{
  HlValue divisor;

  if (!read_decimal(text, result))
    return FALSE;
  *text = skip_spaces(*text);
  if (**text != '/' && **text != ':')
    return TRUE;
  *text = skip_spaces(*text + 1);
  return read_decimal(text, &divisor) && hl_fraction_divide(*result, divisor, result);
}

gboolean
hl_fraction_parse(const char *text, HlValue *result)
{
  text = skip_spaces(text);
  gboolean negative = *text == '-' || g_str_has_prefix(text, "−");
  HlValue part;

  if (negative || *text == '+')
    text = g_utf8_next_char(text);
  if (!read_ratio(&text, result))
    return FALSE;
  if (g_ascii_isdigit(*text) && text[-1] == ' ' && strchr(text, '/') != NULL &&
      !(read_ratio(&text, &part) && hl_fraction_add(*result, part, result)))
    return FALSE;
  if (negative)
    result->integer = -result->integer;
  return *skip_spaces(text) == '\0';
}

char *
hl_fraction_format(HlValue number)
{
  guint64 magnitude = (guint64)ABS(number.integer);
  guint64 scale = 1;

  if (number.denominator == 1)
    return g_strdup_printf("%" G_GINT64_FORMAT, number.integer);
  for (int decimals = 1; decimals <= 4; decimals++) {
    scale *= 10;
    if (scale % number.denominator == 0)
      return g_strdup_printf("%s%" G_GUINT64_FORMAT ".%0*" G_GUINT64_FORMAT,
                             number.integer < 0 ? "-" : "", magnitude / number.denominator,
                             decimals, magnitude % number.denominator * scale / number.denominator);
  }
  return g_strdup_printf("%" G_GINT64_FORMAT "/%u", number.integer, number.denominator);
}
