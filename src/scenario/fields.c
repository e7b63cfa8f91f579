#include "scenario/fields.h"

#include <string.h>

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

void
hl_string_replace(char **member, const char *text)
{
  char *copy = g_strdup(text);

  g_free(*member);
  *member = copy;
}
