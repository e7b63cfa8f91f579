/* The players' own columns and logs, which are additions to the game's ruleset. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "game/game-private.h"
#include "game/settings.h"

static void append_markup(GString *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void
append_markup(GString *xml, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(xml, markup);
}

/* A name in another script makes no id of its own, so ids are numbered apart. Transfer full. */
static char *
make_id(const char *name, const GPtrArray *taken, guint number, GError **error)
{
  g_autofree char *id = hl_text_to_id(name);

  for (guint i = 0; taken != NULL && i < taken->len; i++) {
    const HlLabel *label = taken->pdata[i];

    if (hl_text_equal_folded(label->name, name) || hl_text_equal_folded(label->id, name)) {
      hl_fail(error, HL_ERROR_BAD_INPUT, _("The name “%s” is taken"), name);
      return NULL;
    }
  }
  if (g_str_is_ascii(name) && g_ascii_isalpha(*id) &&
      (taken == NULL || hl_declaration_find(taken, id) == NULL))
    return g_steal_pointer(&id);
  return g_strdup_printf("own-%u", number);
}

static gboolean
append_column(GString *xml, const HlOwnColumn *column, const GPtrArray *taken, guint number,
              const char *side, GError **error)
{
  g_autofree char *name = hl_game_check_words(column->name, _("A column’s name"), error);
  g_autofree char *id = name != NULL ? make_id(name, taken, number, error) : NULL;
  const char *type = column->type != NULL ? column->type : "text";
  gboolean is_computed = column->formula != NULL && *column->formula != '\0';
  gboolean has_empty_value =
      g_str_equal(type, "bool") || g_str_has_prefix(type, "list ") || g_str_has_suffix(type, "?");

  if (id == NULL)
    return FALSE;
  if (!g_utf8_validate(type, -1, NULL) ||
      (is_computed && !g_utf8_validate(column->formula, -1, NULL)))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s is not valid UTF-8"), name);
  append_markup(xml, "<column id=\"%s\" name=\"%s\"", id, name);
  if (side != NULL)
    append_markup(xml, " secret-to=\"'%s'\"", side);
  if (is_computed)
    append_markup(xml, ">%s</column>", column->formula);
  else
    append_markup(xml, " type=\"%s%s\"/>", type, has_empty_value ? "" : "?");
  return TRUE;
}

static gboolean
add_rules(HlDraft *draft, const char *xml, GError **error)
{
  g_autoptr(GError) cause = NULL;

  hl_state_put(draft->state, HL_LOG_RULES, HL_DIGITS(draft->entry->id), HL_CELL_VALUE, xml);
  if (hl_upgrade_reload(draft->state, &cause))
    return hl_game_finish(draft, error);
  return hl_fail(error, HL_ERROR_BAD_INPUT, "%s", cause->message);
}

gboolean
hl_game_add_column(HlGame *self, const HlLog *log, const HlOwnColumn *column, gboolean secret,
                   GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(GString) xml = g_string_new(NULL);

  append_markup(xml, "<extend log=\"%s\">", log->label.id);
  if (draft == NULL || !append_column(xml, column, log->columns, log->columns->len + 1,
                                      secret ? draft->entry->actor : NULL, error))
    return FALSE;
  g_string_append(xml, "</extend>");
  hl_draft_set_text(draft, _("%s: added the column “%s”"), log->label.name, column->name);
  return add_rules(draft, xml->str, error);
}

gboolean
hl_game_add_log(HlGame *self, const char *name, const HlOwnColumn *columns, guint n_columns,
                gboolean secret, GError **error)
{
  const GPtrArray *logs = self->state->ruleset->logs;
  g_autofree char *trimmed = hl_game_check_words(name, _("A log’s name"), error);
  g_autofree char *id = trimmed != NULL ? make_id(trimmed, logs, logs->len + 1, error) : NULL;
  g_autoptr(HlDraft) draft =
      id != NULL ? hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error) : NULL;
  g_autoptr(GString) xml = g_string_new(NULL);

  if (draft == NULL)
    return FALSE;
  append_markup(xml, "<log id=\"%s\" name=\"%s\" key=\"name\" core=\"true\" group=\"%s\"", id,
                trimmed, _("Your own"));
  if (secret && draft->entry->actor != NULL)
    append_markup(xml, " secret-to=\"'%s'\"", draft->entry->actor);
  append_markup(xml, "><column id=\"name\" name=\"%s\" type=\"text\"/>", _("Name"));
  for (guint i = 0; i < n_columns; i++) {
    if (!hl_text_equal_folded(columns[i].name, "name") &&
        !append_column(xml, &columns[i], NULL, i + 2, NULL, error))
      return FALSE;
  }
  g_string_append(xml, "</log>");
  hl_draft_set_text(draft, _("Added the log “%s”"), trimmed);
  return add_rules(draft, xml->str, error);
}
