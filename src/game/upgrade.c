/* Changing a running game's documents: newer ones, and the players' own columns and logs. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "base/text.h"
#include "game/game-private.h"
#include "game/rows.h"
#include "game/secrets.h"
#include "game/settings.h"
#include "game/tasks.h"
#include "game/turns.h"

/* Turns are stored as ordinals, which another calendar would read as other dates. */
static gboolean
reload(HlState *state, GError **error)
{
  g_autofree char *before = hl_calendar_format(state->ruleset->calendar, state->turn);
  const HlPhase *phase = hl_state_get_phase(state);

  if (!hl_state_settle(state, error))
    return FALSE;

  g_autofree char *after = hl_calendar_format(state->ruleset->calendar, state->turn);
  if (!g_str_equal(before, after))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("The new calendar would make this turn %s instead of %s"), after, before);
  if (phase != NULL && hl_state_get_phase(state) == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("The new rules have no phase “%s”; advance to another one first"),
                   phase->label.name);

  const char *seat = state->seat;
  state->seat = g_intern_static_string(HL_SEAT_REFEREE);

  gboolean begun = hl_opening_begin_new_logs(state, error);

  state->seat = seat;
  hl_rows_complete_all(state);
  return begun;
}

/* Own columns and logs */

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
  if (reload(draft->state, &cause))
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

/* Newer documents */

/* A reference that is a path says nothing about where the game's documents are installed. */
static char *
find_installed(HlDocumentKind kind, const char *reference, const char *fallback)
{
  const char *id = reference != NULL && !g_str_has_suffix(reference, ".xml") ? reference : fallback;
  g_auto(GStrv) installed = id != NULL ? hl_catalog_list(kind) : NULL;

  return id != NULL && g_strv_contains((const char *const *)installed, id)
             ? hl_catalog_find(kind, id, NULL)
             : NULL;
}

static gboolean
pack_ruleset(HlBundle *packed, const char *path, const HlRuleset *present, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *root = g_path_get_basename(path);
  g_autoptr(HlBundle) files = hl_bundle_new_for_folder(folder);
  g_autoptr(HlRuleset) ruleset = hl_ruleset_load(files, root, NULL, 0, error);

  if (ruleset == NULL)
    return FALSE;
  if (!g_str_equal(ruleset->label.id, present->label.id))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s holds the rules of “%s”, not of “%s”"), path,
                   ruleset->label.id, present->label.id);

  g_auto(GStrv) names = hl_bundle_list(files);
  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *name = g_strconcat(HL_PACKED_RULESET_FOLDER, names[i], NULL);

    hl_bundle_add(packed, g_str_equal(names[i], root) ? HL_PACKED_RULESET : name,
                  hl_bundle_read(files, names[i], NULL));
  }
  return TRUE;
}

static gboolean
pack_map(HlBundle *packed, const char *path, const HlSetup *present, GError **error)
{
  if (present->map == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This game has no map"));

  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, error);
  if (bytes != NULL)
    hl_bundle_add(packed, HL_PACKED_MAP, bytes);
  return bytes != NULL;
}

static HlBundle *
pack_upgrade(const HlSetup *present, const HlUpgrade *upgrade, GError **error)
{
  const HlScenario *scenario = present->scenario;
  g_autoptr(HlBundle) packed = hl_bundle_new_in_memory("");
  g_auto(GStrv) names = hl_bundle_list(present->packed);
  g_autofree char *ruleset =
      upgrade->ruleset != NULL
          ? hl_catalog_find(HL_DOCUMENT_RULESET, upgrade->ruleset, error)
          : find_installed(HL_DOCUMENT_RULESET, scenario->ruleset, present->ruleset->label.id);

  if (upgrade->ruleset != NULL && ruleset == NULL)
    return NULL;

  g_autofree char *map = upgrade->map != NULL
                             ? hl_catalog_find(HL_DOCUMENT_MAP, upgrade->map, error)
                             : find_installed(HL_DOCUMENT_MAP, scenario->map, NULL);
  if (upgrade->map != NULL && map == NULL)
    return NULL;
  for (guint i = 0; names[i] != NULL; i++) {
    if (ruleset == NULL || !g_str_has_prefix(names[i], HL_PACKED_RULESET_FOLDER))
      hl_bundle_add(packed, names[i], hl_bundle_read(present->packed, names[i], NULL));
  }
  if ((ruleset != NULL && !pack_ruleset(packed, ruleset, present->ruleset, error)) ||
      (map != NULL && !pack_map(packed, map, present, error)))
    return NULL;
  return g_steal_pointer(&packed);
}

static gboolean
take_owners_charts(HlDraft *draft, GError **error)
{
  HlState *state = draft->state;
  g_autoptr(HlCharts) owners = hl_charts_open_owners(state->ruleset, error);

  if (owners == NULL)
    return FALSE;

  g_autoptr(HlCharts) merged = hl_charts_copy(state->charts);
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(owners);

  for (guint i = 0; i < entries->len; i++) {
    const HlChartEntry *entry = entries->pdata[i];
    const HlChart *chart = hl_declaration_find(state->ruleset->charts, entry->chart);
    g_autoptr(GError) clash = NULL;

    if (chart == NULL || g_strcmp0(entry->value, hl_cells_get(state->cells, HL_LOG_CHARTS,
                                                              entry->chart, entry->address)) == 0)
      continue;
    if (hl_charts_set(merged, chart, entry->address, entry->value, &clash))
      hl_draft_notify(draft, NULL, _("Chart “%s”, %s: %s"), chart->label.name, entry->address,
                      entry->value);
    else
      hl_draft_notify(draft, NULL, _("Not taken: %s"), clash->message);
  }
  hl_opening_take_charts(state, merged, TRUE);
  hl_rows_complete_all(state);
  return hl_tasks_retry(draft, NULL, error);
}

static void
tell_of_documents(HlDraft *draft, const HlCells *before)
{
  g_auto(GStrv) names = hl_cells_list_rows(draft->state->cells, HL_LOG_DOCUMENTS);

  for (guint i = 0; names[i] != NULL; i++) {
    if (g_strcmp0(hl_cells_get(before, HL_LOG_DOCUMENTS, names[i], HL_CELL_VALUE),
                  hl_cells_get(draft->state->cells, HL_LOG_DOCUMENTS, names[i], HL_CELL_VALUE)) !=
        0)
      hl_draft_notify(draft, NULL, _("Newer document: %s"), names[i]);
  }
}

HlReport *
hl_game_upgrade(HlGame *self, const HlUpgrade *upgrade, HlCommitMode mode, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlBundle) packed = pack_upgrade(state->edition->setup, upgrade, error);
  g_autoptr(HlDraft) draft =
      packed != NULL ? hl_game_begin(self, HL_ENTRY_UPGRADE, mode, error) : NULL;

  if (draft == NULL)
    return NULL;

  g_autoptr(HlCells) before = hl_effects_survey(state);
  g_autoptr(HlCells) documents = hl_cells_new();

  hl_cells_visit_log(state->cells, HL_LOG_DOCUMENTS, hl_cells_collect, documents);
  hl_opening_take_documents(state, packed);
  tell_of_documents(draft, documents);
  if (!reload(state, error) || !take_owners_charts(draft, error))
    return NULL;
  hl_effects_record(draft, before);

  g_autoptr(GPtrArray) misfits = hl_game_list_misfits(self);
  const char *secret = g_str_equal(state->seat, HL_SEAT_PUBLIC) ? NULL : state->seat;

  for (guint i = 0; i < misfits->len; i++)
    hl_draft_notify(draft, secret, _("Kept, but no longer fits: %s"),
                    (const char *)misfits->pdata[i]);
  hl_draft_set_text(draft, "%s", _("Took the newer rules, map and charts"));
  return hl_game_commit(draft, error);
}
