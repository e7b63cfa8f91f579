/* Starting a game: from a scenario, or bare for a worksheet or a preview. */
#include <glib/gi18n.h>

#include "game/draft/turns.h"
#include "game/game-private.h"
#include "ledger/backup.h"
#include "map/map-file.h"

static gboolean
begin_play(HlDraft *draft, const HlGameStart *start, GError **error)
{
  HlState *state = draft->state;
  g_autoptr(HlDice) none = hl_dice_new();
  g_autoptr(HlDice) own =
      hl_roller_make_dice(&(HlRoller){NULL, start->seeded, start->seed}, TRUE, NULL);

  if (!hl_opening_set_up(draft, start, error) ||
      !hl_turns_begin(draft, &(HlJourney){HL_STRIDE_TURN, state->turn, NULL, none, own}, error))
    return FALSE;

  g_autofree char *turn = hl_calendar_describe(state->ruleset->calendar, state->turn);
  draft->entry->turn = state->turn;
  hl_draft_set_text(draft, _("Began “%s” at %s"), state->edition->setup->scenario->name, turn);
  return TRUE;
}

static HlGame *
start_in_memory(HlBundle *packed, const HlGameStart *start, GError **error)
{
  HlLedger *ledger = hl_ledger_new_in_memory(error);

  if (ledger == NULL)
    return NULL;

  g_autoptr(HlArchive) archive = hl_archive_new(ledger, NULL);
  g_autoptr(HlGame) self = hl_game_wrap(hl_state_new(archive, hl_cells_new()), 0);

  hl_ledger_set_cancellable(ledger, start->cancellable);
  hl_opening_take_documents(self->state, packed);
  if (!hl_state_settle(self->state, error))
    return NULL;

  g_autoptr(HlDraft) draft = hl_draft_new(self->state, HL_ENTRY_START, 1);
  if (!begin_play(draft, start, error) || !hl_ledger_begin(ledger, error))
    return NULL;
  draft->game = self;
  return hl_game_finish(draft, error) ? g_steal_pointer(&self) : NULL;
}

/* The game is built in memory and then copied, so its file is either whole or not there. */
static gboolean
move_to_file(HlGame *self, const char *path, GCancellable *cancellable, GError **error)
{
  HlArchive *archive = self->state->archive;

  hl_ledger_set_cancellable(archive->ledger, cancellable);

  HlLedger *file = hl_ledger_copy(archive->ledger, path, HL_LEDGER_NOW, error)
                       ? hl_ledger_open(path, error)
                       : NULL;

  if (file == NULL)
    return FALSE;
  hl_ledger_free(archive->ledger);
  archive->ledger = file;

  g_autofree char *turn = hl_game_format_turn(self, self->state->turn);
  hl_backup_make(file, turn, NULL);
  return TRUE;
}

HlGame *
hl_game_new(const char *path, const HlSetup *setup, const HlGameStart *start, GError **error)
{
  static const HlGameStart usual = {0};

  if (start == NULL)
    start = &usual;

  g_autoptr(HlGame) self = start_in_memory(setup->packed, start, error);

  if (self == NULL || (start->seat != NULL && !hl_game_set_seat(self, start->seat, error)) ||
      (path != NULL && !move_to_file(self, path, start->cancellable, error)))
    return NULL;
  return g_steal_pointer(&self);
}

static HlSetup *
load_bare_setup(const char *id_or_path, GError **error)
{
  g_autofree char *root = hl_catalog_find(HL_DOCUMENT_RULESET, id_or_path, error);

  if (root == NULL)
    return NULL;

  g_autofree char *folder = g_path_get_dirname(root);
  g_autofree char *name = g_path_get_basename(root);
  g_autofree char *path = g_build_filename(folder, "scenario.xml", NULL);
  g_autoptr(HlScenario) scenario = hl_scenario_new(name, name);
  g_autoptr(GBytes) bytes = hl_scenario_serialize(scenario);

  return hl_setup_load_bytes(bytes, path, error);
}

HlSetup *
hl_game_make_bare_setup(const char *ruleset, const HlMap *map, GError **error)
{
  g_autoptr(HlSetup) setup = load_bare_setup(ruleset, error);

  if (setup == NULL)
    return NULL;
  hl_string_replace(&setup->scenario->name, setup->ruleset->label.name);
  hl_string_replace(&setup->scenario->map, map != NULL ? "map.xml" : NULL);
  for (guint i = 0; i < setup->ruleset->logs->len; i++) {
    const HlLog *log = setup->ruleset->logs->pdata[i];

    hl_scenario_ensure_log(setup->scenario, log->label.id)->start = HL_LOG_START_ON;
  }

  g_autoptr(GBytes) scenario = hl_scenario_serialize(setup->scenario);
  g_autoptr(GBytes) drawn = map != NULL ? hl_map_to_bytes(map) : NULL;

  hl_bundle_add(setup->packed, HL_PACKED_SCENARIO, scenario);
  if (drawn != NULL)
    hl_bundle_add(setup->packed, HL_PACKED_MAP, drawn);
  return g_steal_pointer(&setup);
}

HlGame *
hl_game_new_for_map(const char *ruleset, const HlMap *map, GError **error)
{
  g_autoptr(HlSetup) setup = hl_game_make_bare_setup(ruleset, map, error);

  return setup != NULL ? hl_game_new(NULL, setup, NULL, error) : NULL;
}

HlGame *
hl_game_new_for_ruleset(const char *id_or_path, GError **error)
{
  return hl_game_new_for_map(id_or_path, NULL, error);
}
