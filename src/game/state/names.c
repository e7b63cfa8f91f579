/* What rows are called, and which one a person means. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "game/state/secrets.h"
#include "game/state/watch.h"

static char *
name_by_key(HlState *self, HlRow *row)
{
  const HlColumn *column = row->log->key;
  g_auto(HlValue) key = column != NULL ? hl_state_get(self, row, column) : HL_BLANK;

  if (row->log->single)
    return g_strdup(row->log->label.name);
  if (hl_value_is_blank(key))
    return g_strdup_printf("#%s", row->stored_id.text);
  /* Scenarios and reruns find the row by this name, perhaps in another language. */
  if (key.kind == HL_VALUE_TURN)
    return hl_value_format(key, hl_state_get_naming(self));
  return hl_value_describe(key, column->type, hl_state_get_naming(self));
}

static char *
name_open_row(HlState *self, HlRow *row)
{
  g_auto(HlValue) title = HL_BLANK;

  if (row->log->title != NULL &&
      hl_formula_evaluate(row->log->title, &self->context, hl_value_row(row->id), &title, NULL) &&
      title.kind == HL_VALUE_TEXT && *title.text != '\0')
    return g_strdup(title.text);
  return name_by_key(self, row);
}

char *
hl_state_name_row(HlState *self, gint64 id)
{
  HlRow *row = hl_state_get_row(self, id);

  if (row == NULL) {
    const char *known = g_hash_table_lookup(self->closed_names, GINT_TO_POINTER((int)id));

    return g_strdup(known != NULL ? known : _("a closed row"));
  }
  if (self->watch != NULL)
    hl_watch_note_read(self->watch, row, NULL);
  /* Titles and keys may name other rows, and so in the end this one. */
  if (self->naming_depth >= HL_MAX_NAME_DEPTH)
    return g_strdup_printf("#%s", row->stored_id.text);
  self->naming_depth++;

  char *name = name_open_row(self, row);

  self->naming_depth--;
  return name;
}

void
hl_state_remember_name(HlState *self, gint64 id, const char *name)
{
  g_hash_table_replace(self->closed_names, GINT_TO_POINTER((int)id), g_strdup(name));
}

static HlRow *
if_visible(HlState *self, const HlLog *log, HlRow *row)
{
  return row != NULL && row->log == log && hl_state_shows_row(self, row) ? row : NULL;
}

static HlRow *
find_by_key(HlState *self, const HlLog *log, const char *text)
{
  g_auto(HlValue) key = HL_BLANK;
  HlRow *row = NULL;

  if (log->key == NULL || self->naming_depth >= HL_MAX_NAME_DEPTH)
    return NULL;
  self->naming_depth++;
  if (hl_value_parse(text, log->key->type, hl_state_get_naming(self), &key, NULL))
    row = hl_state_find_key(self, log, key);
  self->naming_depth--;
  if (row != NULL)
    return row;

  g_autofree char *folded = hl_text_fold(text);
  return g_hash_table_lookup(self->rows, g_hash_table_lookup(self->logs[log->index].names, folded));
}

static HlRow *
search_names(HlState *self, const HlLog *log, const char *text, GError **error)
{
  const GArray *ids = self->logs[log->index].ids;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  HlNearest nearest = HL_NEAREST_INIT(text);
  g_autofree char *wanted = hl_text_fold(text);

  for (guint i = 0; i < ids->len; i++) {
    HlRow *row = if_visible(self, log, hl_state_get_row(self, g_array_index(ids, gint64, i)));

    if (row == NULL)
      continue;

    char *name = hl_state_name_row(self, row->id);
    g_autofree char *folded = hl_text_fold(name);

    g_ptr_array_add(names, name);
    if (g_str_equal(wanted, folded))
      return row;
    if (error != NULL)
      hl_nearest_offer(&nearest, name);
  }

  g_autofree char *hint = hl_nearest_hint(&nearest);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("%s has no row “%s”%s"), log->label.name, text, hint);
  return NULL;
}

HlRow *
hl_state_look_up_row(HlState *self, const HlLog *log, const char *text, GError **error)
{
  const GArray *ids = self->logs[log->index].ids;
  HlRow *row = if_visible(self, log, find_by_key(self, log, text));

  if (row == NULL)
    row = if_visible(self, log, hl_state_find_unit(self, text));
  if (row == NULL && *text == '#')
    row = if_visible(self, log, hl_state_get_row(self, hl_stored_int(text + 1)));
  if (row == NULL && log->single && ids->len > 0)
    row = if_visible(self, log, hl_state_get_row(self, g_array_index(ids, gint64, 0)));
  /* Where the key is the name, only an error's hint is left to search for. */
  if (row != NULL || (error == NULL && log->title == NULL && log->key != NULL &&
                      (log->key->type->kind != HL_TYPE_ROW || log->key->type->log->title == NULL)))
    return row;
  return search_names(self, log, text, error);
}
