#include "game/journal.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

static HlLedger *
get_ledger(const HlState *state)
{
  return state->archive->ledger;
}

gint64
hl_game_get_last_entry(HlGame *self)
{
  return self->last;
}

HlEntry *
hl_journal_read(HlState *state, gint64 entry, HlReadParts parts, GError **error)
{
  g_autoptr(HlEntry) found = hl_ledger_read(get_ledger(state), entry, parts, error);

  if (found == NULL || hl_state_shows_in_entry(state, entry, found->secret))
    return g_steal_pointer(&found);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("Entry %ld is another seat’s secret"), (long)entry);
  return NULL;
}

/* Later entries say what became of an entry, and only an amendment that stands counts. */
static gboolean
find_standing(HlState *state, gint64 entry, guint depth, HlStanding *standing, GError **error)
{
  g_autoptr(GArray) ids = hl_ledger_find_by_target(get_ledger(state), entry, error);

  *standing = (HlStanding){0};
  for (guint i = 0; ids != NULL && i < ids->len; i++) {
    g_autoptr(HlEntry) later =
        hl_ledger_read(get_ledger(state), g_array_index(ids, gint64, i), HL_READ_DETAILS, error);
    HlStanding own = {0};

    if (later == NULL || (later->kind == HL_ENTRY_AMEND && depth > 0 &&
                          !find_standing(state, later->id, depth - 1, &own, error)))
      return FALSE;
    if (later->kind == HL_ENTRY_UNDO || later->kind == HL_ENTRY_REDO)
      standing->undone = later->kind == HL_ENTRY_UNDO;
    if (later->kind == HL_ENTRY_AMEND && !own.undone && !own.voided) {
      standing->voided = hl_entry_find_detail(later, 0, HL_DETAIL_AMEND_VOID) != NULL;
      standing->amended = !standing->voided;
    }
  }
  return ids != NULL;
}

gboolean
hl_journal_get_standing(HlState *state, gint64 entry, HlStanding *standing, GError **error)
{
  return find_standing(state, entry, 16, standing, error);
}

static HlReport *
make_report(HlState *state, const HlEntry *entry, GError **error)
{
  HlStanding standing;

  if (!hl_journal_get_standing(state, entry->id, &standing, error))
    return NULL;

  HlReport *report = hl_report_new(state, entry, NULL);

  report->undone = standing.undone;
  report->amended = standing.amended;
  report->voided = standing.voided;
  return report;
}

HlReport *
hl_game_get_report(HlGame *self, gint64 entry, GError **error)
{
  g_autoptr(HlEntry) found = hl_journal_read(self->state, entry, HL_READ_ALL, error);

  return found != NULL ? make_report(self->state, found, error) : NULL;
}

static void
append_lines(GString *text, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++) {
    const HlLine *line = lines->pdata[i];

    g_string_append_printf(text, "%s %s\n", line->rule != NULL ? line->rule : "", line->text);
  }
}

static void
append_run(GString *text, const HlReportRun *run)
{
  g_string_append_printf(text, "%s %s\n", run->title, run->action != NULL ? run->action : "");
  for (guint i = 0; i < run->inputs.length; i++)
    g_string_append_printf(text, "%s\n", run->inputs.items[i].text);
  append_lines(text, run->lines);
  append_lines(text, run->warnings);
  append_lines(text, run->notes);
}

/* It searches the report, not the entry, so a secret cannot be found by guessing at it. */
static gboolean
matches(HlGame *self, const HlReport *report, const char *const *words)
{
  g_autofree char *turn = hl_game_describe_turn(self, report->turn);
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%s %s\n", turn, report->text);
  for (guint i = 0; i < report->runs->len; i++)
    append_run(text, report->runs->pdata[i]);
  for (guint i = 0; i < report->notices->len; i++)
    g_string_append_printf(text, "%s\n", (const char *)report->notices->pdata[i]);
  for (guint i = 0; i < report->changes->len; i++) {
    g_autofree char *change = hl_change_describe(report->changes->pdata[i]);

    g_string_append_printf(text, "%s\n", change);
  }

  g_autofree char *folded = hl_text_fold(text->str);
  for (guint i = 0; words[i] != NULL; i++) {
    if (strstr(folded, words[i]) == NULL)
      return FALSE;
  }
  return TRUE;
}

GPtrArray *
hl_game_list_journal(HlGame *self, const HlJournalQuery *query, GError **error)
{
  HlState *state = self->state;
  g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)hl_report_free);
  g_autofree char *search = hl_text_fold(query->search != NULL ? query->search : "");
  g_auto(GStrv) words = g_strsplit(search, " ", -1);
  gboolean searches = words[0] != NULL;

  for (gint64 id = query->before > 0 ? MIN(query->before - 1, self->last) : self->last;
       id > 0 && (query->most == 0 || reports->len < query->most); id--) {
    /* The first entry's changes are the whole opening position, which would match every search. */
    HlReadParts parts = (query->whole || searches) && id > 1 ? HL_READ_ALL : HL_READ_DETAILS;
    g_autoptr(HlEntry) entry = hl_ledger_read(get_ledger(state), id, parts, error);

    if (entry == NULL)
      return NULL;
    if (!hl_state_shows_in_entry(state, id, entry->secret))
      continue;

    g_autoptr(HlReport) report = make_report(state, entry, error);
    if (report == NULL)
      return NULL;
    if (!searches || matches(self, report, (const char *const *)words))
      g_ptr_array_add(reports, g_steal_pointer(&report));
  }
  return g_steal_pointer(&reports);
}

static gboolean
reads_cell(HlState *state, const HlEntry *entry, const HlChart *chart, const char *address)
{
  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_CELL) && g_str_equal(detail->name, chart->label.id) &&
        hl_state_shows_in_entry(state, entry->id, detail->secret) &&
        hl_charts_address_covers(state->charts, chart, address, detail->value))
      return TRUE;
  }
  return FALSE;
}

GArray *
hl_game_list_cell_uses(HlGame *self, const HlChart *chart, const char *address, GError **error)
{
  HlState *state = self->state;
  g_autoptr(GArray) ids =
      hl_ledger_find_by_detail(get_ledger(state), HL_DETAIL_CELL, chart->label.id, error);
  g_autoptr(GArray) uses = hl_ids_new();

  for (guint i = 0; ids != NULL && i < ids->len; i++) {
    gint64 id = g_array_index(ids, gint64, i);
    g_autoptr(HlEntry) entry = hl_ledger_read(get_ledger(state), id, HL_READ_DETAILS, error);
    HlStanding standing;

    if (entry == NULL || !hl_journal_get_standing(state, id, &standing, error))
      return NULL;
    if (!standing.undone && !standing.voided && entry->kind != HL_ENTRY_AMEND &&
        reads_cell(state, entry, chart, address))
      g_array_append_val(uses, id);
  }
  return ids != NULL ? g_steal_pointer(&uses) : NULL;
}

gboolean
hl_game_note(HlGame *self, const char *text, GError **error)
{
  g_autofree char *trimmed = hl_game_check_words(text, _("A note"), error);
  g_autoptr(HlDraft) draft =
      trimmed != NULL ? hl_game_begin(self, HL_ENTRY_NOTE, HL_COMMIT, error) : NULL;

  if (draft == NULL)
    return FALSE;
  hl_draft_set_text(draft, "%s", trimmed);
  draft->entry->secret = draft->entry->actor;
  return hl_game_finish(draft, error);
}

/* The entry that undo, or redo, would take. */
static HlEntry *
find_next(HlGame *self, HlEntryKind kind, HlReadParts parts, GError **error)
{
  HlLedger *ledger = get_ledger(self->state);
  HlLedgerMark mark;

  if (!hl_ledger_get_mark(ledger, self->last, &mark, error))
    return NULL;

  gint64 id = kind == HL_ENTRY_UNDO ? mark.undoable : mark.redoable;
  if (id == 0 || self->is_view) {
    hl_fail(error, HL_ERROR_BAD_INPUT,
            kind == HL_ENTRY_UNDO ? _("There is nothing to undo") : _("There is nothing to redo"));
    return NULL;
  }
  if (kind == HL_ENTRY_UNDO)
    return hl_journal_read(self->state, id, parts, error);

  g_autoptr(HlEntry) undo = hl_ledger_read(ledger, id, HL_READ_HEADING, error);
  return undo != NULL ? hl_journal_read(self->state, undo->target, parts, error) : NULL;
}

static HlReport *
reverse(HlGame *self, HlEntryKind kind, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, kind, HL_COMMIT, error);
  g_autoptr(HlEntry) target = draft != NULL ? find_next(self, kind, HL_READ_CHANGES, error) : NULL;

  if (target == NULL)
    return NULL;
  hl_rows_apply(self->state, target, kind == HL_ENTRY_UNDO);
  if (!hl_state_settle(self->state, error))
    return NULL;
  hl_draft_set_text(draft, kind == HL_ENTRY_UNDO ? _("Undid: %s") : _("Redid: %s"), target->text);
  draft->entry->target = target->id;
  draft->entry->secret = g_intern_string(target->secret);
  return hl_game_commit(draft, error);
}

HlReport *
hl_game_undo(HlGame *self, GError **error)
{
  return reverse(self, HL_ENTRY_UNDO, error);
}

HlReport *
hl_game_redo(HlGame *self, GError **error)
{
  return reverse(self, HL_ENTRY_REDO, error);
}

static char *
describe_next(HlGame *self, HlEntryKind kind)
{
  g_autoptr(HlEntry) target = find_next(self, kind, HL_READ_HEADING, NULL);

  return target != NULL ? g_strdup(target->text) : NULL;
}

char *
hl_game_describe_undo(HlGame *self)
{
  return describe_next(self, HL_ENTRY_UNDO);
}

char *
hl_game_describe_redo(HlGame *self)
{
  return describe_next(self, HL_ENTRY_REDO);
}

/* Entries come newest first, so each tells more of what a cell held when the turn began. */
static void
merge_entry(HlState *state, const HlEntry *entry, HlEntry *merged, GHashTable *positions)
{
  for (guint i = 0; i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);
    g_autofree char *cell = g_strjoin(" ", change->log, change->row, change->column, NULL);
    gpointer position = NULL;

    if (!hl_state_shows_in_entry(state, entry->id, change->secret))
      continue;
    if (g_hash_table_lookup_extended(positions, cell, NULL, &position)) {
      g_array_index(merged->changes, HlCellChange, GPOINTER_TO_UINT(position)).before =
          hl_entry_keep(merged, change->before);
    } else {
      g_hash_table_insert(positions, g_steal_pointer(&cell),
                          GUINT_TO_POINTER(merged->changes->len));
      hl_entry_add_change(merged, change);
    }
  }
  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_NAME))
      hl_entry_add_detail(merged, detail);
  }
}

GPtrArray *
hl_game_list_turn_changes(HlGame *self, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlEntry) merged = hl_entry_new(HL_ENTRY_EDIT);
  g_autoptr(GHashTable) positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gint64 id = self->last + 1;

  for (gint64 turn = state->turn; turn >= state->turn;) {
    if (!hl_archive_step_back(state->archive, &id, error))
      return NULL;
    if (id == 0)
      break;

    g_autoptr(HlEntry) entry = hl_ledger_read(get_ledger(state), id, HL_READ_ALL, error);
    if (entry == NULL)
      return NULL;
    merge_entry(state, entry, merged, positions);
    turn = entry->turn;
  }
  return hl_report_list_changes(state, merged);
}
