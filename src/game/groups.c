/* Saved selections: rows of HL_LOG_GROUPS, named "SEAT/NAME" so that two sides' cannot clash. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

static void
free_group(gpointer data)
{
  HlGroup *self = data;

  g_free(self->name);
  g_array_unref(self->rows);
  g_free(self);
}

/* NULL if the seat may not see it, or its log is gone. */
static HlGroup *
load_group(HlState *state, const char *id)
{
  const char *name = hl_cells_get(state->cells, HL_LOG_GROUPS, id, "name");
  const char *log_id = hl_cells_get(state->cells, HL_LOG_GROUPS, id, "log");
  const char *members = hl_cells_get(state->cells, HL_LOG_GROUPS, id, "rows");
  const HlLog *log = log_id != NULL ? hl_state_find_log(state, log_id) : NULL;

  if (name == NULL || log == NULL || members == NULL ||
      !hl_state_shows(state, hl_cells_get(state->cells, HL_LOG_GROUPS, id, HL_CELL_SECRET)))
    return NULL;

  g_auto(GStrv) ids = g_strsplit(members, " ", -1);
  HlGroup *group = g_new0(HlGroup, 1);

  *group = (HlGroup){g_strdup(name), log, hl_ids_new()};
  for (guint i = 0; ids[i] != NULL; i++) {
    const HlRow *row = hl_state_get_shown_row(state, hl_stored_int(ids[i]));

    if (row != NULL && row->log == log)
      g_array_append_val(group->rows, row->id);
  }
  return group;
}

static int
compare_groups(gconstpointer a, gconstpointer b)
{
  return strcmp((*(HlGroup *const *)a)->name, (*(HlGroup *const *)b)->name);
}

GPtrArray *
hl_game_list_groups(HlGame *self)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func(free_group);
  g_auto(GStrv) ids = hl_cells_list_rows(self->state->cells, HL_LOG_GROUPS);

  for (guint i = 0; ids[i] != NULL; i++) {
    HlGroup *group = load_group(self->state, ids[i]);

    if (group != NULL)
      g_ptr_array_add(groups, group);
  }
  g_ptr_array_sort(groups, compare_groups);
  return groups;
}

static void
remove_namesakes(HlState *state, const char *name)
{
  g_auto(GStrv) ids = hl_cells_list_rows(state->cells, HL_LOG_GROUPS);

  for (guint i = 0; ids[i] != NULL; i++) {
    HlGroup *group = load_group(state, ids[i]);

    if (group != NULL && hl_text_equal_folded(group->name, name))
      hl_rows_erase(state, HL_LOG_GROUPS, ids[i]);
    g_clear_pointer(&group, free_group);
  }
}

static gboolean
store_group(HlDraft *draft, const char *name, const gint64 *rows, guint n_rows, GError **error)
{
  HlState *state = draft->state;
  g_autoptr(GString) members = g_string_new(NULL);
  const HlRow *first = hl_state_get_shown_row(state, rows[0]);

  for (guint i = 0; i < n_rows; i++) {
    HlRow *row = hl_state_get_shown_row(state, rows[i]);

    if (row == NULL || row->log != first->log)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("A group’s rows must be open rows of one log"));
    g_string_append_printf(members, "%s%s", i > 0 ? " " : "", row->stored_id.text);
    draft->entry->secret =
        hl_secret_combine(draft->entry->secret, hl_state_get_row_secret(state, row));
  }

  g_autofree char *id = g_strjoin("/", state->seat, name, NULL);
  hl_state_put(state, HL_LOG_GROUPS, id, HL_CELL_SECRET, draft->entry->secret);
  hl_state_put(state, HL_LOG_GROUPS, id, "name", name);
  hl_state_put(state, HL_LOG_GROUPS, id, "log", first->log->label.id);
  hl_state_put(state, HL_LOG_GROUPS, id, "rows", members->str);
  return TRUE;
}

gboolean
hl_game_save_group(HlGame *self, const char *name, const gint64 *rows, guint n_rows, GError **error)
{
  g_autofree char *trimmed = hl_game_check_words(name, _("A group’s name"), error);
  g_autoptr(HlDraft) draft =
      trimmed != NULL ? hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error) : NULL;

  if (draft == NULL)
    return FALSE;
  draft->entry->secret = draft->entry->actor;
  remove_namesakes(self->state, trimmed);
  hl_draft_set_text(draft, n_rows > 0 ? _("Saved the group “%s”") : _("Removed the group “%s”"),
                    trimmed);
  return (n_rows == 0 || store_group(draft, trimmed, rows, n_rows, error)) &&
         hl_game_finish(draft, error);
}

/* The row of `log` that stands for the same thing as `id`: itself, its key, or the row it keys. */
static const HlRow *
translate_row(HlState *state, gint64 id, const HlLog *log)
{
  HlRow *row = hl_state_get_row(state, id);

  if (row == NULL || row->log == log)
    return row;

  g_auto(HlValue) key = row->log->key != NULL ? hl_state_get(state, row, row->log->key) : HL_BLANK;
  HlRow *other = key.kind == HL_VALUE_ROW ? hl_state_get_row(state, key.integer) : NULL;

  if (other == NULL || other->log != log)
    other = hl_state_find_key(state, log, hl_value_row(id));
  if (other == NULL && key.kind == HL_VALUE_ROW)
    other = hl_state_find_key(state, log, key);
  return other != NULL && hl_state_shows_row(state, other) ? other : NULL;
}

gint64
hl_game_translate_row(HlGame *self, gint64 row, const HlLog *log)
{
  const HlRow *other = translate_row(self->state, row, log);

  return other != NULL ? other->id : 0;
}

static void
add_once(GArray *rows, GHashTable *seen, const HlRow *row)
{
  if (row != NULL && g_hash_table_add(seen, (gpointer)row))
    g_array_append_val(rows, row->id);
}

static gboolean
add_group(HlState *state, const GPtrArray *groups, const char *name, const HlLog *log, GArray *rows,
          GHashTable *seen)
{
  for (guint i = 0; i < groups->len; i++) {
    const HlGroup *group = groups->pdata[i];

    if (!hl_text_equal_folded(group->name, name))
      continue;
    for (guint j = 0; j < group->rows->len; j++)
      add_once(rows, seen, translate_row(state, g_array_index(group->rows, gint64, j), log));
    return TRUE;
  }
  return FALSE;
}

GArray *
hl_game_select_rows(HlGame *self, const HlLog *log, const char *names, GError **error)
{
  HlType list = {HL_TYPE_LIST, .item = hl_type_simple(HL_TYPE_TEXT)};
  g_auto(HlValue) items = HL_BLANK;
  g_autoptr(GPtrArray) groups = hl_game_list_groups(self);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) rows = hl_ids_new();

  if (!hl_value_parse(names, &list, hl_game_get_naming(self), &items, error))
    return NULL;
  for (guint i = 0; i < items.list->length; i++) {
    const char *name = items.list->items[i].text;

    if (add_group(self->state, groups, name, log, rows, seen))
      continue;

    const HlRow *row = hl_state_look_up_row(self->state, log, name, error);
    if (row == NULL)
      return NULL;
    add_once(rows, seen, row);
  }
  return g_steal_pointer(&rows);
}
