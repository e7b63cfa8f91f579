/* A rerun never rolls: each run gets the dice that it had, and one that needs more becomes a task.
 * So a preview is exactly what will happen, and amending cannot be used to fish for a better roll.
 */
#include "game/draft/rerun.h"

#include <glib/gi18n.h>

#include "game/draft/places.h"
#include "game/draft/tasks.h"
#include "game/draft/turns.h"
#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

/* An amendment shows how its target now comes out, unless that has more runs than this. */
#define MOST_RUNS_SHOWN 50

/* The entries that are to be done again, and what amends them. */
typedef struct {
  HlState *state;
  HlDraft *amendment;
  GPtrArray *entries;     /* HlEntry, oldest first */
  GHashTable *amendments; /* an entry's id -> GPtrArray of HlEntry, oldest first */
  GHashTable *row_ids;    /* "ENTRY LOG KEY" -> GArray of the ids that such rows had */
  GHashTable *used_ids;
  gint64 current;
} Rerun;

/* One run as it was recorded, and then amended. */
typedef struct {
  guint number;
  const char *action, *log; /* one of them */
  const char *verb, *row;   /* of an edit */
  const char *trigger, *resumes, *dice;
  gboolean waited;
  gboolean is_amended;
  gboolean has_new_dice; /* from the amendment that is being made */
  HlFields exact, typed, amended;
} Script;

static void
clear_script(gpointer data)
{
  Script *self = data;

  hl_fields_clear(&self->exact);
  hl_fields_clear(&self->typed);
  hl_fields_clear(&self->amended);
}

static const GPtrArray *
get_amendments(const Rerun *self, gint64 id)
{
  return g_hash_table_lookup(self->amendments, GINT_TO_POINTER((int)id));
}

/* What the latest amendment to say anything of that kind says, or NULL. */
static const char *
find_amended(const Rerun *self, gint64 id, const char *kind)
{
  const GPtrArray *amendments = get_amendments(self, id);
  const char *value = NULL;

  for (guint i = amendments != NULL ? amendments->len : 0; i-- > 0 && value == NULL;) {
    value = hl_entry_find_detail(amendments->pdata[i], 0, kind);
    /* Amending a voided entry brings it back. */
    if (g_str_equal(kind, HL_DETAIL_AMEND_VOID))
      break;
  }
  return value;
}

/* Going back */

static void
list_under(GHashTable *table, gint64 entry, const char *log, const char *key, gint64 id)
{
  char *name = g_strdup_printf("%" G_GINT64_FORMAT " %s %s", entry, log, key);
  GArray *ids = g_hash_table_lookup(table, name);

  g_hash_table_replace(table, name, ids = ids != NULL ? g_array_ref(ids) : hl_ids_new());
  g_array_append_val(ids, id);
}

/* The state stands just after the entry. A row that an amendment opened may be any entry's. */
static void
note_opened_rows(Rerun *self, const HlEntry *entry)
{
  gint64 owner = entry->kind == HL_ENTRY_AMEND ? 0 : entry->id;

  for (guint i = 0; i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);
    const HlRow *row = change->after != NULL && g_str_equal(change->column, HL_CELL_OPEN)
                           ? hl_state_find_stored_row(self->state, change->log, change->row)
                           : NULL;
    const char *key = row != NULL && row->log->key != NULL
                          ? hl_state_get_stored(self->state, row, row->log->key->label.id, NULL)
                          : NULL;

    if (key != NULL)
      list_under(self->row_ids, owner, change->log, key, row->id);
    if (row != NULL)
      list_under(self->row_ids, owner, change->log, "", row->id);
  }
}

static gint64
recall_id(gpointer data, const HlLog *log, const char *key)
{
  Rerun *self = data;
  const gint64 owners[] = {self->current, 0};

  for (guint i = 0; i < G_N_ELEMENTS(owners); i++) {
    g_autofree char *name =
        g_strdup_printf("%" G_GINT64_FORMAT " %s %s", owners[i], log->label.id, key);
    const GArray *ids = g_hash_table_lookup(self->row_ids, name);

    for (guint j = 0; ids != NULL && j < ids->len; j++) {
      if (g_hash_table_add(self->used_ids, GINT_TO_POINTER((int)g_array_index(ids, gint64, j))))
        return g_array_index(ids, gint64, j);
    }
  }
  return 0;
}

/* How far back the amendments so far reach. */
typedef struct {
  gint64 entry, turn;
} Reach;

static void
note_amendment(Rerun *self, HlEntry *amendment, Reach *reach)
{
  const char *turn = hl_entry_find_detail(amendment, 0, HL_DETAIL_AMEND_TURN);
  gpointer key = GINT_TO_POINTER((int)amendment->target);

  reach->entry = MIN(reach->entry, amendment->target);
  if (turn != NULL)
    reach->turn = MIN(reach->turn, hl_stored_int(turn));
  if (find_amended(self, amendment->id, HL_DETAIL_AMEND_VOID) != NULL)
    return;
  if (!g_hash_table_contains(self->amendments, key))
    g_hash_table_insert(self->amendments, key, g_ptr_array_new());
  g_ptr_array_insert(g_hash_table_lookup(self->amendments, key), 0, amendment);
}

static gboolean
rewind_history(Rerun *self, GError **error)
{
  HlState *state = self->state;
  Reach reach = {G_MAXINT64, G_MAXINT64};
  gint64 id = self->amendment->entry->id;

  note_amendment(self, self->amendment->entry, &reach);
  while (hl_archive_step_back(state->archive, &id, error)) {
    g_autoptr(HlEntry) entry =
        id > 0 ? hl_ledger_read(state->archive->ledger, id, HL_READ_ALL, error) : NULL;

    if (entry == NULL)
      return id == 0;
    if (id < reach.entry && entry->turn < reach.turn)
      return TRUE;
    note_opened_rows(self, entry);
    hl_state_apply(state, entry, TRUE);
    hl_state_keep(state);
    if (!hl_state_settle(state, error))
      return FALSE;
    if (entry->kind == HL_ENTRY_AMEND)
      note_amendment(self, entry, &reach);
    g_ptr_array_add(self->entries, g_steal_pointer(&entry));
  }
  return FALSE;
}

/* Reading an entry */

static void
read_detail(Script *self, const HlEntryDetail *detail)
{
  const char *kind = detail->kind;

  if (g_str_equal(kind, HL_DETAIL_INPUT)) {
    hl_fields_set(&self->exact, detail->name, detail->value);
  } else if (g_str_equal(kind, HL_DETAIL_TYPED)) {
    hl_fields_set(&self->typed, detail->name, detail->value);
  } else if (g_str_equal(kind, HL_DETAIL_DICE)) {
    self->dice = detail->value;
  } else if (g_str_equal(kind, HL_DETAIL_TRIGGER)) {
    self->trigger = detail->value;
  } else if (g_str_equal(kind, HL_DETAIL_RESUMES)) {
    self->resumes = detail->value;
  } else if (g_str_equal(kind, HL_DETAIL_WAITS)) {
    self->waited = TRUE;
  } else if (g_str_equal(kind, HL_DETAIL_ROW)) {
    self->verb = detail->name;
    self->row = detail->value;
  }
}

static void
amend_scripts(GArray *scripts, const HlEntry *amendment, gboolean is_new)
{
  for (guint i = 0; i < amendment->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(amendment->details, HlEntryDetail, i);
    Script *script = detail->run >= 1 && detail->run <= scripts->len
                         ? &g_array_index(scripts, Script, detail->run - 1)
                         : NULL;

    if (script != NULL && g_str_equal(detail->kind, HL_DETAIL_AMEND_VALUE))
      hl_fields_set(&script->amended, detail->name, detail->value);
    if (script != NULL && g_str_equal(detail->kind, HL_DETAIL_AMEND_DICE)) {
      script->dice = detail->value;
      script->has_new_dice = is_new;
    }
  }
  for (guint i = 0; i < scripts->len; i++)
    g_array_index(scripts, Script, i).is_amended = TRUE;
}

static GArray *
read_scripts(const Rerun *self, const HlEntry *entry)
{
  GArray *scripts = g_array_new(FALSE, TRUE, sizeof(Script));
  const GPtrArray *amendments = get_amendments(self, entry->id);

  g_array_set_clear_func(scripts, clear_script);
  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_ACTION))
      g_array_append_val(scripts, ((Script){detail->run, .action = detail->name}));
    else if (g_str_equal(detail->kind, HL_DETAIL_EDIT))
      g_array_append_val(scripts, ((Script){detail->run, .log = detail->name}));
    else if (detail->run > 0 && scripts->len > 0)
      read_detail(&g_array_index(scripts, Script, scripts->len - 1), detail);
  }
  for (guint i = 0; amendments != NULL && i < amendments->len; i++)
    amend_scripts(scripts, amendments->pdata[i], amendments->pdata[i] == self->amendment->entry);
  return scripts;
}

static gboolean
are_rows_open(const HlState *state, const char *text)
{
  for (const char *at = text; (at = strchr(at, '#')) != NULL; at++) {
    if (hl_state_get_row(state, g_ascii_strtoll(at + 1, NULL, 10)) == NULL)
      return FALSE;
  }
  return TRUE;
}

/* A row that is no longer the very same one is sought by its name. */
static void
choose_values(const HlState *state, const Script *script, HlFields *values)
{
  for (guint i = 0; i < script->exact.length; i++) {
    const HlNamedText *exact = &script->exact.items[i];
    const char *typed = hl_fields_get(&script->typed, exact->name);

    hl_fields_set(values, exact->name,
                  typed == NULL || are_rows_open(state, exact->text) ? exact->text : typed);
  }
  hl_fields_set_all(values, &script->amended);
}

/* Doing it again */

static gboolean
rerun_edit(HlDraft *draft, const HlEntry *entry, const Script *script, HlFields values,
           GError **error)
{
  HlState *state = draft->state;
  HlEdit edit = {hl_state_find_log(state, script->log), .values = values};

  if (edit.log == NULL || script->verb == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the rules have no log “%s”"), script->log);
  if (g_str_equal(script->verb, "open"))
    return hl_draft_edit(draft, &edit, error) != 0;

  const HlRow *row = hl_state_find_stored_row(state, script->log, script->row);
  for (guint i = 0; row == NULL && i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_NAME) && g_str_equal(detail->name, script->row))
      row = hl_state_look_up_row(state, edit.log, detail->value, NULL);
  }
  edit.row = row != NULL ? row->id : -1;
  edit.close = g_str_equal(script->verb, "close");
  return (edit.close && row == NULL) || hl_draft_edit(draft, &edit, error) != 0;
}

static gboolean
rerun_deed(HlDraft *draft, const Script *script, const HlFields *values, GError **error)
{
  HlState *state = draft->state;
  const HlProcedure *action = hl_state_find_action(state, script->action);

  if (action == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("the rules have no action “%s”"), script->action);

  g_autoptr(HlArguments) arguments = hl_arguments_new(action);
  g_autoptr(HlDice) dice = hl_roller_make_dice(&(HlRoller){script->dice}, FALSE, error);

  if (dice == NULL || !hl_state_parse_arguments(state, arguments, values, error) ||
      !hl_draft_run(draft,
                    &(HlRunRequest){arguments, dice, .mode = HL_RUN_AGAIN, .overrule = TRUE,
                                    .defer = script->waited && !script->is_amended},
                    error))
    return FALSE;
  /* Dice that the players have only just typed must all have a use. */
  return !script->has_new_dice ||
         hl_entry_find_detail(draft->entry, draft->n_runs, HL_DETAIL_WAITS) != NULL ||
         hl_dice_check_used_up(dice, error);
}

static gboolean
rerun_script(HlDraft *draft, const HlEntry *entry, const Script *script, GError **error)
{
  HlState *state = draft->state;
  g_auto(HlFields) values = {0};

  choose_values(state, script, &values);
  if (script->log != NULL)
    return rerun_edit(draft, entry, script, values, error);
  if (script->resumes == NULL)
    return rerun_deed(draft, script, &values, error);
  /* The task may never have arisen, or have finished sooner. */
  if (hl_tasks_get(state, script->resumes, "action") == NULL)
    return TRUE;

  gboolean is_trigger = hl_tasks_get(state, script->resumes, "subject") != NULL;
  return hl_tasks_resume(draft, script->resumes, &values, &(HlRoller){script->dice}, FALSE,
                         is_trigger ? HL_RUN_FOR_RULES : HL_RUN_AGAIN, error);
}

static gboolean
rerun_journey(HlDraft *draft, const HlEntryDetail *reached, GArray *scripts, GError **error)
{
  g_autoptr(GHashTable) recorded = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  HlJourney journey = {HL_STRIDE_TO, hl_stored_int(reached->value),
                       hl_declaration_find(draft->state->ruleset->phases, reached->name),
                       .recorded = recorded};

  for (guint i = 0; i < scripts->len; i++) {
    const Script *script = &g_array_index(scripts, Script, i);
    gboolean is_changed = script->amended.length > 0 || (script->is_amended && script->dice);
    HlRecordedRun run = {script->dice, script->waited && !is_changed, &script->amended};

    if (script->trigger != NULL)
      g_hash_table_insert(recorded, (gpointer)script->trigger, g_memdup2(&run, sizeof run));
  }
  return hl_turns_travel(draft, &journey, error);
}

/* What a setting stores is all there is to it, so it is simply stored again. */
static gboolean
restore_terms(HlState *state, const HlEntry *entry, GError **error)
{
  static const char *const terms[] = {
      HL_LOG_DOCUMENTS, HL_LOG_RULES,   HL_LOG_OPTIONS,     HL_LOG_CHARTS,
      HL_LOG_MAP,       HL_LOG_PLACES,  HL_LOG_KEPT,        HL_LOG_TICKS,
      HL_LOG_GROUPS,    HL_LOG_REVEALS, HL_LOG_CHECKPOINTS, NULL,
  };

  for (guint i = 0; entry->kind != HL_ENTRY_ADVANCE && i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);

    if (g_strv_contains(terms, change->log))
      hl_state_change(state, change);
  }

  HlUnsettled changed = state->unsettled;
  if (!hl_state_settle(state, error) ||
      ((changed & HL_UNSETTLED_DOCUMENTS) && !hl_opening_begin_new_logs(state, error)))
    return FALSE;
  if (changed & (HL_UNSETTLED_DOCUMENTS | HL_UNSETTLED_CHARTS))
    hl_rows_complete_all(state);
  hl_state_release_old(state);
  return TRUE;
}

/* The place that the entry puts on the map, or NULL. */
static const char *
find_moved_place(const HlEntry *entry)
{
  for (guint i = 0; entry->kind == HL_ENTRY_SETTING && i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);

    if (g_str_equal(change->log, HL_LOG_PLACES))
      return change->row;
  }
  return NULL;
}

static gboolean
rerun_entry(Rerun *self, HlDraft *draft, const HlEntry *entry, GError **error)
{
  g_autoptr(GArray) scripts = read_scripts(self, entry);
  const HlEntryDetail *reached = NULL;
  const char *place = self->state->board != NULL ? find_moved_place(entry) : NULL;
  HlNode from =
      place != NULL ? hl_map_find(hl_state_get_map(self->state), place, NULL, NULL) : HL_NO_NODE;

  if (!restore_terms(self->state, entry, error) ||
      !hl_places_carry_units(self->state, place, from, error))
    return FALSE;
  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_DISMISS))
      hl_rows_erase(self->state, HL_LOG_TASKS, detail->value);
    else if (g_str_equal(detail->kind, HL_DETAIL_REACHED))
      reached = detail;
  }
  for (guint i = 0; i < scripts->len; i++) {
    const Script *script = &g_array_index(scripts, Script, i);

    if (script->trigger == NULL && !rerun_script(draft, entry, script, error))
      return FALSE;
  }
  hl_rows_complete(self->state);
  return reached == NULL || rerun_journey(draft, reached, scripts, error);
}

static gboolean
has_new_dice(const HlEntry *amendment, guint run)
{
  return hl_entry_find_detail(amendment, run, HL_DETAIL_AMEND_DICE) != NULL;
}

static void
show_new_runs(HlEntry *amendment, const HlDraft *draft)
{
  for (guint i = 0; i < draft->entry->details->len && draft->n_runs <= MOST_RUNS_SHOWN; i++) {
    const HlEntryDetail *detail = &g_array_index(draft->entry->details, HlEntryDetail, i);

    if (detail->run > 0 &&
        (!g_str_equal(detail->kind, HL_DETAIL_THROW) || has_new_dice(amendment, detail->run)))
      hl_entry_add_detail(amendment, detail);
  }
}

static gboolean
fail_in_entry(Rerun *self, const HlEntry *entry, const GError *cause, GError **error)
{
  HlState *present = self->amendment->state;
  gboolean is_shown = hl_state_shows_in_entry(present, entry->id, entry->secret);

  if (entry->id == self->amendment->entry->target && is_shown)
    return hl_fail(error, HL_ERROR_BAD_INPUT, "%s", cause->message);
  for (guint i = 0; i < entry->details->len; i++)
    is_shown &= hl_state_shows_in_entry(present, entry->id,
                                        g_array_index(entry->details, HlEntryDetail, i).secret);
  if (!is_shown)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("Entry %ld could no longer happen; the referee can see why"), (long)entry->id);
  return hl_fail(error, HL_ERROR_BAD_INPUT,
                 _("Entry %ld (%s) could no longer happen: %s. Void or amend that one first"),
                 (long)entry->id, entry->text, cause->message);
}

static gboolean
do_again(Rerun *self, const HlEntry *entry, GError **error)
{
  g_autoptr(HlDraft) draft = hl_draft_new(self->state, entry->kind, entry->id);
  g_autoptr(GError) cause = NULL;
  gboolean is_amended = get_amendments(self, entry->id) != NULL;

  if (!hl_ledger_check_wanted(self->state->archive->ledger, error))
    return FALSE;
  self->current = entry->id;
  if (self->state->uses_later_charts != is_amended) {
    self->state->uses_later_charts = is_amended;
    self->state->unsettled |= HL_UNSETTLED_CHARTS;
  }
  if (!rerun_entry(self, draft, entry, &cause))
    return fail_in_entry(self, entry, cause, error);
  if (entry->id == self->amendment->entry->target)
    show_new_runs(self->amendment->entry, draft);
  hl_state_keep(self->state);
  return TRUE;
}

static int
get_phase_index(const HlState *state, const char *id)
{
  const HlPhase *phase = id != NULL ? hl_declaration_find(state->ruleset->phases, id) : NULL;

  return phase != NULL ? (int)phase->index : -1;
}

/* An entry that was moved goes to the same phase of its new turn, or else to the turn's end. */
static gboolean
is_due_before(const Rerun *self, const HlEntry *moved, const HlEntry *next)
{
  gint64 turn = hl_stored_int(find_amended(self, moved->id, HL_DETAIL_AMEND_TURN));

  if (next == NULL)
    return TRUE;
  if (next->kind != HL_ENTRY_ADVANCE || next->turn < turn)
    return FALSE;
  return hl_stored_int(hl_entry_find_detail(next, 0, HL_DETAIL_REACHED)) > turn ||
         get_phase_index(self->state, next->phase) >= get_phase_index(self->state, moved->phase);
}

/* `next` is NULL at the end. */
static gboolean
do_moved_entries(Rerun *self, GPtrArray *moved, const HlEntry *next, GError **error)
{
  for (guint i = 0; i < moved->len;) {
    if (!is_due_before(self, moved->pdata[i], next))
      i++;
    else if (!do_again(self, g_ptr_array_steal_index(moved, i), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
replay_history(Rerun *self, GError **error)
{
  g_autoptr(GPtrArray) in_place = g_ptr_array_new();
  g_autoptr(GPtrArray) moved = g_ptr_array_new();

  for (guint i = self->entries->len; i-- > 0;) {
    HlEntry *entry = self->entries->pdata[i];

    if (entry->kind != HL_ENTRY_AMEND &&
        find_amended(self, entry->id, HL_DETAIL_AMEND_VOID) == NULL)
      g_ptr_array_add(find_amended(self, entry->id, HL_DETAIL_AMEND_TURN) ? moved : in_place,
                      entry);
  }
  for (guint i = 0; i < in_place->len; i++) {
    if (!do_moved_entries(self, moved, in_place->pdata[i], error) ||
        !do_again(self, in_place->pdata[i], error))
      return FALSE;
  }
  return do_moved_entries(self, moved, NULL, error);
}

HlState *
hl_rerun(HlState *present, HlDraft *amendment, GError **error)
{
  g_autoptr(HlState) state = hl_state_copy(present, error);
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)hl_entry_free);
  g_autoptr(GHashTable) amendments =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) row_ids =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) used_ids = g_hash_table_new(NULL, NULL);
  Rerun self = {state, amendment, entries, amendments, row_ids, used_ids};

  if (state == NULL || !rewind_history(&self, error))
    return NULL;
  hl_state_put(state, HL_LOG_GAME, HL_ROW_NOW, "last-row",
               hl_cells_get(present->cells, HL_LOG_GAME, HL_ROW_NOW, "last-row"));
  state->later_cells = present->cells;
  state->unsettled |= HL_UNSETTLED_CHARTS;
  state->recall_id = recall_id;
  state->recall_data = &self;
  if (!hl_state_settle(state, error) || !replay_history(&self, error))
    return NULL;
  state->recall_id = NULL;
  return g_steal_pointer(&state);
}
