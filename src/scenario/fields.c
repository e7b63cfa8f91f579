#include "scenario/fields.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"

void
hl_fields_clear(HlFields *self)
{
  for (guint i = 0; i < self->length; i++) {
    g_free(self->items[i].name);
    g_free(self->items[i].text);
  }
  g_clear_pointer(&self->items, g_free);
  self->length = 0;
}

void
hl_fields_free(HlFields *self)
{
  hl_fields_clear(self);
  g_free(self);
}

static HlNamedText *
find(const HlFields *self, const char *name)
{
  for (guint i = 0; i < self->length; i++)
    if (strcmp(self->items[i].name, name) == 0)
      return &self->items[i];
  return NULL;
}

const char *
hl_fields_get(const HlFields *self, const char *name)
{
  const HlNamedText *field = find(self, name);

  return field != NULL ? field->text : NULL;
}

static void
remove_field(HlFields *self, HlNamedText *field)
{
  gsize following = (gsize)(self->items + --self->length - field);

  g_free(field->name);
  g_free(field->text);
  memmove(field, field + 1, following * sizeof *field);
}

void
hl_fields_set(HlFields *self, const char *name, const char *text)
{
  HlNamedText *field = find(self, name);

  if (field != NULL && text == NULL) {
    remove_field(self, field);
  } else if (field != NULL) {
    hl_string_replace(&field->text, text);
  } else if (text != NULL) {
    HlNamedText added = {g_strdup(name), g_strdup(text)};

    self->items = g_renew(HlNamedText, self->items, self->length + 1);
    self->items[self->length++] = added;
  }
}

void
hl_fields_set_all(HlFields *self, const HlFields *from)
{
  for (guint i = 0; i < from->length; i++)
    hl_fields_set(self, from->items[i].name, from->items[i].text);
}

char *
hl_fields_format(const HlFields *self)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < self->length; i++)
    g_string_append_printf(text, "%s%s=%s", i > 0 ? "; " : "", self->items[i].name,
                           self->items[i].text);
  return g_string_free(text, FALSE);
}

gboolean
hl_fields_parse(HlFields *self, const char *text, GError **error)
{
  g_auto(GStrv) pairs = g_strsplit(text, ";", HL_MAX_TABLE_COLUMNS);
  g_auto(HlFields) parsed = {0};

  for (guint i = 0; pairs[i] != NULL; i++) {
    char *sign = strchr(g_strstrip(pairs[i]), '=');

    if (*pairs[i] == '\0')
      continue;
    if (sign == NULL || sign == pairs[i])
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not name=value"), pairs[i]);
    *sign = '\0';
    hl_fields_set(&parsed, g_strchomp(pairs[i]), g_strchug(sign + 1));
  }
  hl_fields_clear(self);
  hl_fields_set_all(self, &parsed);
  return TRUE;
}

void
hl_string_replace(char **member, const char *text)
{
  char *copy = g_strdup(text);

  g_free(*member);
  *member = copy;
}
