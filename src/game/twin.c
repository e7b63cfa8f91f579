#include "game/twin.h"

#include "game/copies.h"
#include "game/game-private.h"

struct HlTwin {
  HlLibrary *library;
  char *path;
  HlLedger *copy; /* in place of the path, for a game in memory */
  const HlEdition *edition;
  const char *seat;
  gboolean is_view;
  gint64 turn, last;
};

HlTwin *
hl_twin_new(HlGame *game, GError **error)
{
  HlArchive *archive = game->state->archive;
  g_autoptr(HlTwin) self = g_new(HlTwin, 1);

  *self = (HlTwin){hl_library_ref(archive->library),
                   g_strdup(hl_game_get_path(game)),
                   .edition = game->state->edition,
                   .seat = game->state->seat,
                   .is_view = game->is_view,
                   .turn = game->state->turn,
                   .last = game->last};
  if (self->path != NULL ? !hl_ledger_check_in_place(archive->ledger, error)
                         : (self->copy = hl_ledger_copy_to_memory(archive->ledger, error)) == NULL)
    return NULL;
  return g_steal_pointer(&self);
}

void
hl_twin_free(HlTwin *self)
{
  hl_library_unref(self->library);
  hl_ledger_free(self->copy);
  g_free(self->path);
  g_free(self);
}

HlGame *
hl_twin_load(HlTwin *self, GError **error)
{
  HlLedger *ledger =
      self->path != NULL ? hl_ledger_open(self->path, error) : g_steal_pointer(&self->copy);
  g_autoptr(HlGame) game = ledger != NULL ? hl_game_load(ledger, self->library, error) : NULL;

  if (game == NULL)
    return NULL;
  game->state->seat = self->seat;
  game->known = self->last;

  g_autoptr(HlGame) twin =
      self->is_view ? hl_game_view_turn(game, self->turn, error) : g_object_ref(game);

  return twin != NULL && hl_game_check_edition(twin, self->edition, error) ? g_steal_pointer(&twin)
                                                                           : NULL;
}

void
hl_game_set_cancellable(HlGame *self, GCancellable *cancellable)
{
  hl_ledger_set_cancellable(self->state->archive->ledger, cancellable);
}

void
hl_game_prepare(HlGame *self)
{
  const GPtrArray *logs = self->state->ruleset->logs;

  /* These come first, since taking back a trial refresh outdates what reads a held column. */
  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];

    for (guint j = 0; hl_state_keeps_log(self->state, log) && j < log->columns->len; j++) {
      const HlColumn *column = log->columns->pdata[j];

      if (column->kind == HL_COLUMN_HELD)
        hl_game_preview_refresh(self, column->refresh);
    }
  }
  hl_status_free(hl_game_get_status(self));
  hl_score_free(hl_game_get_score(self));
}

static void
keep_closed_name(gpointer id, gpointer name, gpointer state)
{
  hl_state_remember_name(state, GPOINTER_TO_INT(id), name);
}

void
hl_game_adopt(HlGame *self, HlGame *twin)
{
  HlState *old = self->state;
  GHashTable *old_refreshes = self->refreshes;

  if (twin->last <= self->last || self->is_view)
    return;
  g_hash_table_foreach(old->closed_names, keep_closed_name, twin->state);
  twin->state->seat = old->seat;
  self->state = twin->state;
  self->refreshes = twin->refreshes;
  self->last = twin->last;
  /* Listeners may point into the old state until they have heard. */
  twin->state = old;
  twin->refreshes = old_refreshes;
  hl_game_tell_listeners(self);
}
