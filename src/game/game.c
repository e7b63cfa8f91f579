/* The visible state never runs ahead of the file: a draft's changes are taken back unless its entry
 * is committed, and nobody is told of them until it is. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/bounds.h"
#include "base/text.h"
#include "game/game-private.h"

G_DEFINE_FINAL_TYPE(HlGame, hl_game, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_RELOADED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
hl_game_finalize(GObject *object)
{
  HlGame *self = HL_GAME(object);

  g_clear_pointer(&self->state, hl_state_free);
  g_hash_table_unref(self->refreshes);
  G_OBJECT_CLASS(hl_game_parent_class)->finalize(object);
}

static void
hl_game_class_init(HlGameClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_game_finalize;
  signals[SIGNAL_CHANGED] =
      g_signal_new("changed", HL_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RELOADED] = g_signal_new("reloaded", HL_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
hl_game_init(HlGame *self)
{
  self->refreshes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)hl_cells_free);
}

HlGame *
hl_game_wrap(HlState *state, gint64 last)
{
  HlGame *self = g_object_new(HL_TYPE_GAME, NULL);

  self->state = state;
  self->last = last;
  self->announced = state->edition;
  return self;
}

void
hl_game_tell_listeners(HlGame *self)
{
  g_autoptr(HlGame) alive = g_object_ref(self);

  if (self->announced != self->state->edition) {
    self->announced = self->state->edition;
    g_signal_emit(alive, signals[SIGNAL_RELOADED], 0);
  }
  g_signal_emit(alive, signals[SIGNAL_CHANGED], 0);
  hl_state_release_old(self->state);
}

static void
announce(HlGame *self)
{
  g_hash_table_remove_all(self->refreshes);
  hl_game_tell_listeners(self);
}

static HlLedger *
get_ledger(const HlGame *self)
{
  return self->state->archive->ledger;
}

/* Transactions */

static gboolean
apply_entries(HlGame *self, gint64 last, GError **error)
{
  for (gint64 id = self->last + 1; id <= last; id++) {
    g_autoptr(HlEntry) entry = hl_ledger_read(get_ledger(self), id, HL_READ_CHANGES, error);

    if (entry == NULL)
      return FALSE;
    hl_state_apply(self->state, entry, FALSE);
  }
  return hl_state_settle(self->state, error);
}

static gboolean
catch_up(HlGame *self, gboolean *moved, GError **error)
{
  HlLedgerMark mark;

  if (!hl_ledger_get_mark(get_ledger(self), HL_LEDGER_NOW, &mark, error))
    return FALSE;
  if (mark.last < MAX(self->last, self->known))
    return hl_fail(error, HL_ERROR_STORAGE, _("%s: the file was overwritten while it was open"),
                   hl_game_get_path(self));
  if (!apply_entries(self, mark.last, error)) {
    hl_state_roll_back(self->state, 0);
    return FALSE;
  }
  hl_state_keep(self->state);
  *moved = mark.last != self->last;
  self->last = mark.last;
  return TRUE;
}

gboolean
hl_game_refresh(HlGame *self, GError **error)
{
  gboolean moved = FALSE;

  if (self->is_view)
    return TRUE;
  if (!hl_ledger_check_in_place(get_ledger(self), error) || !catch_up(self, &moved, error))
    return FALSE;
  if (moved)
    announce(self);
  return TRUE;
}

void
hl_game_abandon(HlGame *self)
{
  hl_state_roll_back(self->state, 0);
  hl_ledger_rollback(get_ledger(self));
  if (self->has_news) {
    self->has_news = FALSE;
    announce(self);
  }
}

gboolean
hl_game_check_edition(HlGame *self, const HlEdition *known, GError **error)
{
  return self->state->edition == known ||
         hl_fail(error, HL_ERROR_BAD_INPUT,
                 _("Another program has just changed this game’s rules; try again"));
}

static gboolean
lock_and_catch_up(HlGame *self, GError **error)
{
  if (self->is_view)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("A past turn cannot be changed, only amended"));
  return hl_ledger_begin(get_ledger(self), error) && catch_up(self, &self->has_news, error) &&
         hl_game_check_edition(self, self->announced, error);
}

HlDraft *
hl_game_begin(HlGame *self, HlEntryKind kind, HlCommitMode mode, GError **error)
{
  if (mode == HL_COMMIT && !lock_and_catch_up(self, error)) {
    hl_game_abandon(self);
    return NULL;
  }

  HlDraft *draft = hl_draft_new(self->state, kind, self->last + 1);

  draft->game = self;
  draft->mode = mode;
  return draft;
}

/* A commit can fail after the point of no return, as when the folder cannot be synced. Memory must
 * then follow the file, and the player must not do it all again. */
static gboolean
recover_from_commit(HlGame *self, const HlEntry *entry, GError **error)
{
  gboolean moved = FALSE;

  hl_state_roll_back(self->state, 0);
  hl_ledger_rollback(get_ledger(self));
  if (!catch_up(self, &moved, NULL) || !moved)
    return FALSE;
  self->has_news = TRUE;

  g_autoptr(HlEntry) found = hl_ledger_read(get_ledger(self), entry->id, HL_READ_HEADING, NULL);
  if (found != NULL && found->time == entry->time && g_str_equal(found->text, entry->text))
    g_prefix_error(error, "%s ", _("The change was made, but the disk reported a fault."));
  return FALSE;
}

/* Leaves the entry's id 0 if it was not written. */
static gboolean
write_entry(HlDraft *draft, GError **error)
{
  HlGame *self = draft->game;
  HlEntry *entry = draft->entry;

  hl_draft_seal(draft);
  if (draft->mode == HL_PREVIEW ||
      (entry->changes->len == 0 &&
       (entry->kind == HL_ENTRY_EDIT || entry->kind == HL_ENTRY_SETTING ||
        entry->kind == HL_ENTRY_UPGRADE))) {
    entry->id = 0;
    return TRUE;
  }
  if (!hl_archive_append(self->state->archive, entry, error))
    return FALSE;
  if (!hl_ledger_commit(get_ledger(self), error))
    return recover_from_commit(self, entry, error);
  hl_state_keep(self->state);
  self->last = entry->id;
  self->has_news = TRUE;
  return TRUE;
}

HlReport *
hl_game_commit(HlDraft *draft, GError **error)
{
  if (!write_entry(draft, error))
    return NULL;

  HlReport *report = hl_report_new(draft->state, draft->entry, draft->rulings);

  hl_game_abandon(g_steal_pointer(&draft->game));
  return report;
}

gboolean
hl_game_finish(HlDraft *draft, GError **error)
{
  gboolean written = write_entry(draft, error);

  hl_game_abandon(g_steal_pointer(&draft->game));
  return written;
}

char *
hl_game_check_words(const char *text, const char *what, GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text != NULL ? text : ""));

  if (!g_utf8_validate(trimmed, -1, NULL))
    hl_fail(error, HL_ERROR_BAD_INPUT, _("%s is not valid UTF-8"), what);
  else if (*trimmed == '\0')
    hl_fail(error, HL_ERROR_BAD_INPUT, _("%s cannot be empty"), what);
  else if (strlen(trimmed) > HL_MAX_TEXT_BYTES)
    hl_fail(error, HL_ERROR_BAD_INPUT, _("%s is too long"), what);
  else
    return g_steal_pointer(&trimmed);
  return NULL;
}

/* Opening */

HlGame *
hl_game_load(HlLedger *ledger, HlLibrary *library, GError **error)
{
  g_autoptr(HlArchive) archive = hl_archive_new(ledger, library);
  g_autoptr(HlCells) cells = hl_cells_new();
  HlLedgerMark mark;

  if (!hl_ledger_load_cells(ledger, hl_cells_collect, cells, &mark, error))
    return NULL;

  g_autoptr(HlState) state = hl_state_new(archive, g_steal_pointer(&cells));
  return hl_state_settle(state, error) ? hl_game_wrap(g_steal_pointer(&state), mark.last) : NULL;
}

HlGame *
hl_game_open(const char *path, GError **error)
{
  HlLedger *ledger = hl_ledger_open(path, error);

  return ledger != NULL ? hl_game_load(ledger, NULL, error) : NULL;
}

gboolean
hl_game_sniff(const char *path)
{
  static const char magic[] = "SQLite format 3";
  char start[sizeof magic] = {0};
  FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;

  if (file == NULL)
    return FALSE;

  gboolean matches = fread(start, 1, sizeof start, file) == sizeof start &&
                     memcmp(start, magic, sizeof magic) == 0;

  return fclose(file) == 0 && matches;
}

gboolean
hl_game_verify(HlGame *self, GError **error)
{
  g_autoptr(HlCells) stored = hl_cells_new();
  HlLedgerMark mark;

  if (!hl_ledger_verify(get_ledger(self), error) ||
      !hl_ledger_load_cells(get_ledger(self), hl_cells_collect, stored, &mark, error))
    return FALSE;

  g_autoptr(HlEntry) difference = hl_cells_diff(stored, self->state->cells);
  return mark.last != self->last || difference->changes->len == 0 ||
         hl_fail(error, HL_ERROR_BAD_FILE, _("The game in memory differs from its file"));
}

/* What it is, and where it stands */

const char *
hl_game_get_path(HlGame *self)
{
  return hl_ledger_get_path(get_ledger(self));
}

const HlSetup *
hl_game_get_setup(HlGame *self)
{
  return self->state->edition->setup;
}

HlRuleset *
hl_game_get_ruleset(HlGame *self)
{
  return self->state->ruleset;
}

HlMap *
hl_game_get_map(HlGame *self)
{
  return self->state->board != NULL ? hl_board_get_translated_map(self->state->board) : NULL;
}

const HlContext *
hl_game_get_context(HlGame *self)
{
  return &self->state->context;
}

HlNaming
hl_game_get_naming(HlGame *self)
{
  return hl_state_get_naming(self->state);
}

gint64
hl_game_get_turn(HlGame *self)
{
  return self->state->turn;
}

gint64
hl_game_get_first_turn(HlGame *self)
{
  gint64 first = hl_cells_get_int(self->state->cells, HL_LOG_GAME, HL_ROW_NOW, "first-turn");

  return CLAMP(first, self->state->turn - HL_MAX_TURNS_PLAYED, self->state->turn);
}

gint64
hl_game_get_last_turn(HlGame *self)
{
  return self->state->edition->last_turn;
}

char *
hl_game_format_turn(HlGame *self, gint64 turn)
{
  return hl_calendar_format(self->state->ruleset->calendar, turn);
}

char *
hl_game_describe_turn(HlGame *self, gint64 turn)
{
  return hl_calendar_describe(self->state->ruleset->calendar, turn);
}

gboolean
hl_game_parse_turn(HlGame *self, const char *text, gint64 *turn, GError **error)
{
  return hl_calendar_parse_typed(self->state->ruleset->calendar, text, turn, error);
}

const HlPhase *
hl_game_get_phase(HlGame *self)
{
  return hl_state_get_phase(self->state);
}

/* NULL if the name is no seat's. */
static const char *
find_seat(const HlType *sides, const char *name, HlNearest *nearest)
{
  static const char *const others[] = {HL_SEAT_REFEREE, HL_SEAT_PUBLIC};

  for (guint i = 0; i < sides->n_choices; i++) {
    if (hl_text_equal_folded(name, sides->choices[i].id) ||
        hl_text_equal_folded(name, sides->choices[i].name))
      return sides->choices[i].id;
    hl_nearest_offer(nearest, sides->choices[i].id);
  }
  for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
    if (hl_text_equal_folded(name, others[i]))
      return others[i];
    hl_nearest_offer(nearest, others[i]);
  }
  return NULL;
}

gboolean
hl_game_set_seat(HlGame *self, const char *seat, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(seat);
  const char *found = g_intern_string(find_seat(self->state->ruleset->sides, seat, &nearest));

  if (found == NULL) {
    g_autofree char *hint = hl_nearest_hint(&nearest);

    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This game has no side “%s”%s"), seat, hint);
  }
  if (found != self->state->seat) {
    self->state->seat = found;
    announce(self);
  }
  return TRUE;
}

const char *
hl_game_get_seat(HlGame *self)
{
  return self->state->seat;
}

const char *
hl_game_describe_seat(HlGame *self, const char *seat)
{
  const HlType *sides = self->state->ruleset->sides;
  int side = seat != NULL ? hl_type_find_choice(sides, seat) : -1;

  if (side >= 0)
    return sides->choices[side].name;
  return g_strcmp0(seat, HL_SEAT_PUBLIC) == 0 ? _("Public view") : _("Referee");
}
