/* Taking newer rules, map and charts into a running game. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "game/draft/tasks.h"
#include "game/draft/turns.h"
#include "game/game-private.h"
#include "game/settings.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

/* Turns are stored as ordinals, which another calendar would read as other dates. */
gboolean
hl_upgrade_reload(HlState *state, GError **error)
{
  g_autofree char *before = hl_calendar_describe(state->ruleset->calendar, state->turn);
  const HlPhase *phase = hl_state_get_phase(state);

  if (!hl_state_settle(state, error))
    return FALSE;

  g_autofree char *after = hl_calendar_describe(state->ruleset->calendar, state->turn);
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
  if (!hl_upgrade_reload(state, error) || !take_owners_charts(draft, error))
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
