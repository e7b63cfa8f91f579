/* A chart's headings: values and bands, and the addresses made of them. */
#include <glib/gi18n.h>

#include "rules/chart-cells.h"

static gboolean
is_ranked(const HlType *type)
{
  return hl_type_is_numeric(type) || type->kind == HL_TYPE_TURN;
}

static gboolean
parse_end(HlArena *arena, const HlChartView *view, const HlType *type, char *text, HlValue *end,
          GError **error)
{
  *end = HL_BLANK;
  if (*g_strstrip(text) == '\0')
    return TRUE;
  if (!hl_value_parse(text, type, (HlNaming){view->calendar}, end, error))
    return FALSE;
  hl_arena_keep_value(arena, *end);
  return TRUE;
}

/* Cuts a band in two, however it is spelt: 2..5, 2-5, 2–5 or 6+. NULL for a single value. */
static char *
cut_band(char *text, const HlType *type)
{
  static const char *const marks[] = {"..", "–", "…", "+", "-"};
  gsize n_marks = hl_type_is_numeric(type) ? G_N_ELEMENTS(marks) : (gsize)is_ranked(type);

  for (gsize i = 0; i < n_marks && *text != '\0'; i++) {
    /* A sign may stand first. */
    char *mark = strstr(i == 0 ? text : g_utf8_next_char(text), marks[i]);

    if (mark != NULL) {
      *mark = '\0';
      return mark + strlen(marks[i]);
    }
  }
  return NULL;
}

gboolean
hl_heading_parse(HlArena *arena, const HlChartView *view, guint key, const char *text,
                 HlHeading *heading, GError **error)
{
  const HlType *type = ((const HlChartKey *)view->chart->keys->pdata[key])->type;
  g_autofree char *low = g_strstrip(g_utf8_make_valid(text, -1));
  const char *written = hl_arena_strdup(arena, low);
  char *high = cut_band(low, type);

  *heading = (HlHeading){.text = high == NULL && strchr(written, ':') != NULL ? written : NULL};
  if (!parse_end(arena, view, type, low, &heading->low, error) ||
      !parse_end(arena, view, type, high != NULL ? high : low, &heading->high, error))
    return FALSE;
  if ((hl_value_is_blank(heading->low) && hl_value_is_blank(heading->high)) ||
      strchr(written, ',') != NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not a heading"), written);
  if (!hl_value_is_blank(heading->high) && hl_value_compare(heading->low, heading->high) > 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the band %s runs backwards"), written);
  return TRUE;
}

char *
hl_heading_format(const HlHeading *self, const HlCalendar *calendar)
{
  if (self->text != NULL)
    return g_strdup(self->text);

  g_autofree char *low = hl_value_format(self->low, (HlNaming){calendar});
  g_autofree char *high = hl_value_format(self->high, (HlNaming){calendar});
  return g_str_equal(low, high) ? g_steal_pointer(&low) : g_strconcat(low, "..", high, NULL);
}

/* A blank sorts first, which suits an open low end; an open high end needs its own test. */
static gboolean
reaches(const HlHeading *self, HlValue value)
{
  return hl_value_is_blank(self->high) || hl_value_compare(value, self->high) <= 0;
}

gboolean
hl_heading_contains(const HlHeading *self, const HlHeading *inner)
{
  return hl_value_compare(self->low, inner->low) <= 0 &&
         (hl_value_is_blank(inner->high) ? hl_value_is_blank(self->high)
                                         : reaches(self, inner->high));
}

static gboolean
overlaps(const HlHeading *self, const HlHeading *other)
{
  return reaches(self, other->low) && reaches(other, self->low);
}

int
hl_headings_find_overlap(const GArray *headings, const HlHeading *heading)
{
  for (guint i = 0; i < headings->len; i++)
    if (overlaps(&g_array_index(headings, HlHeading, i), heading))
      return (int)i;
  return -1;
}

void
hl_headings_add(GArray *headings, const HlType *type, const HlHeading *heading)
{
  guint place = headings->len;

  for (guint i = headings->len; i-- > 0;) {
    const HlHeading *other = &g_array_index(headings, HlHeading, i);
    int order = hl_type_compare(type, heading->low, other->low);

    if (order == 0 && hl_value_equal(heading->high, other->high))
      return;
    if (type->kind != HL_TYPE_TEXT && order > 0)
      break;
    if (type->kind != HL_TYPE_TEXT && order < 0)
      place = i;
  }
  g_array_insert_vals(headings, place, heading, 1);
}

gboolean
hl_address_contains(const HlChart *chart, const HlHeading *outer, const HlHeading *inner)
{
  for (guint key = 0; key < chart->keys->len; key++)
    if (!hl_heading_contains(&outer[key], &inner[key]))
      return FALSE;
  return TRUE;
}

gboolean
hl_address_overlaps(const HlChart *chart, const HlHeading *a, const HlHeading *b)
{
  for (guint key = 0; key < chart->keys->len; key++)
    if (!overlaps(&a[key], &b[key]))
      return FALSE;
  return TRUE;
}

char *
hl_chart_format_address(const HlChartView *view, const HlHeading *at)
{
  GString *address = g_string_new(NULL);

  for (guint key = 0; key < view->chart->keys->len; key++) {
    g_autofree char *heading = hl_heading_format(&at[key], view->calendar);

    g_string_append_printf(address, "%s%s", key > 0 ? "," : "", heading);
  }
  return g_string_free(address, FALSE);
}

char *
hl_chart_describe_address(const HlChartView *view, const HlHeading *at)
{
  GString *address = g_string_new(NULL);

  for (guint i = 0; i < view->chart->keys->len; i++) {
    const HlChartKey *key = view->chart->keys->pdata[i];
    g_autofree char *heading = is_ranked(key->type)
                                   ? hl_heading_format(&at[i], view->calendar)
                                   : hl_value_describe(at[i].low, key->type, (HlNaming){0});

    g_string_append_printf(address, "%s%s = %s", i > 0 ? ", " : "", key->label.name, heading);
  }
  return g_string_free(address, FALSE);
}
