/* From a stored entry to what one seat may see of it. */
#include <glib/gi18n.h>

#include "game/draft/tasks.h"
#include "game/game-private.h"
#include "game/state/secrets.h"

static void
free_change(gpointer data)
{
  HlChange *self = data;

  g_free(self->log);
  g_free(self->log_name);
  g_free(self->row_name);
  g_free(self->column);
  g_free(self->column_name);
  g_free(self->before);
  g_free(self->after);
  g_free(self);
}

char *
hl_change_describe(const HlChange *self)
{
  const char *before = *self->before != '\0' ? self->before : "–";
  const char *after = *self->after != '\0' ? self->after : "–";

  if (self->kind == HL_CHANGE_OPENED)
    return *self->after == '\0'
               ? g_strdup_printf(_("%s: added %s"), self->log_name, self->row_name)
               : g_strdup_printf(_("%s: added %s (%s)"), self->log_name, self->row_name, after);
  if (self->kind == HL_CHANGE_CLOSED)
    return g_strdup_printf(_("%s: removed %s"), self->log_name, self->row_name);

  g_autofree char *cell =
      g_str_equal(self->log_name, self->row_name)
          ? g_strdup_printf("%s: %s", self->log_name, self->column_name)
          : g_strdup_printf("%s, %s: %s", self->log_name, self->row_name, self->column_name);

  if (self->kind == HL_CHANGE_CELL)
    return g_strdup_printf("%s %s → %s", cell, before, after);
  return *self->after != '\0' ? g_strdup_printf(_("%s overridden as %s"), cell, after)
                              : g_strdup_printf(_("%s follows the rules again"), cell);
}

typedef struct {
  HlState *state;
  const HlEntry *entry;
  GPtrArray *changes;
  GHashTable *names;      /* a row's stored id -> what it was called */
  GHashTable *whole_rows; /* a row's stored id -> the HlChange that opens or closes it */
} Listing;

static gboolean
shows(const Listing *self, const char *secret)
{
  return hl_state_shows_in_entry(self->state, self->entry->id, secret);
}

static const HlColumn *
find_column(const HlState *state, const char *log_id, const char *id)
{
  const HlLog *log = hl_state_find_log(state, log_id);

  return log != NULL ? hl_state_find_column(state, log, id) : NULL;
}

static HlChange *
add_change(Listing *self, HlChangeKind kind, const char *log_id, const char *row,
           const char *column_id)
{
  const HlLog *log = hl_state_find_log(self->state, log_id);
  const HlColumn *column = column_id != NULL ? find_column(self->state, log_id, column_id) : NULL;
  const char *name = g_hash_table_lookup(self->names, row);
  HlChange *change = g_new0(HlChange, 1);

  change->kind = kind;
  change->log = g_strdup(log_id);
  change->log_name = g_strdup(log != NULL ? log->label.name : log_id);
  change->row = hl_stored_int(row);
  change->row_name = name != NULL ? g_strdup(name) : hl_state_name_row(self->state, change->row);
  change->column = g_strdup(column != NULL ? column->label.id : column_id);
  change->column_name = g_strdup(column != NULL ? column->label.name : column_id);
  change->watched = column != NULL && column->watch;
  g_ptr_array_add(self->changes, change);
  return change;
}

/* Transfer full. */
static char *
describe_stored(HlState *state, const HlColumn *column, const char *text)
{
  g_auto(HlValue) value = HL_BLANK;

  if (text == NULL && column != NULL && column->kind == HL_COLUMN_STORED &&
      column->type->kind == HL_TYPE_BOOL && !column->type->optional)
    value = hl_value_bool(FALSE);
  else if (column == NULL || !hl_state_decode(state, text, column->type, &value))
    return g_strdup(text != NULL ? text : "");
  return hl_state_describe(state, value, column->type);
}

static void
sum_up_cell(HlChange *opened, const HlColumn *column, const char *value)
{
  if (opened->kind != HL_CHANGE_OPENED || column == NULL || column->hidden ||
      column == column->log->key || *value == '\0')
    return;

  g_autofree char *before = opened->after;
  opened->after =
      g_strdup_printf("%s%s%s %s", before, *before != '\0' ? "; " : "", column->label.name, value);
}

static void
list_cell(Listing *self, const HlCellChange *cell)
{
  const HlColumn *column = find_column(self->state, cell->log, cell->column);
  HlChange *whole = g_hash_table_lookup(self->whole_rows, cell->row);
  gboolean is_override = g_str_has_suffix(cell->column, HL_SUFFIX_OVERRIDE);
  g_autofree char *after = describe_stored(self->state, column, cell->after);

  if (whole != NULL) {
    sum_up_cell(whole, column, after);
    return;
  }

  g_autofree char *before = describe_stored(self->state, column, cell->before);
  if (cell->after == NULL && !is_override && column != NULL && column->kind == HL_COLUMN_HELD) {
    g_free(after);
    after = g_strdup("?");
  }
  if (g_str_equal(before, after))
    return;

  HlChange *change = add_change(self, is_override ? HL_CHANGE_OVERRIDE : HL_CHANGE_CELL, cell->log,
                                cell->row, cell->column);
  change->before = g_steal_pointer(&before);
  change->after = g_steal_pointer(&after);
}

static gboolean
is_listed(const Listing *self, const HlCellChange *cell)
{
  const HlLog *log = hl_state_find_log(self->state, cell->log);

  return *cell->log != '@' && (log == NULL || !log->internal) && shows(self, cell->secret);
}

static void
list_effect(Listing *self, const HlEntryDetail *was, const HlEntryDetail *becomes)
{
  g_auto(GStrv) cell = g_strsplit(was->name, " ", 3);

  if (g_strv_length(cell) != 3 || !shows(self, was->secret))
    return;

  HlChange *change = add_change(self, HL_CHANGE_CELL, cell[0], cell[1], cell[2]);
  change->before = g_strdup(was->value);
  change->after = g_strdup(becomes->value);
}

GPtrArray *
hl_report_list_changes(HlState *state, const HlEntry *entry)
{
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) whole_rows = g_hash_table_new(g_str_hash, g_str_equal);
  Listing self = {state, entry, g_ptr_array_new_with_free_func(free_change), names, whole_rows};
  const HlEntryDetail *details = (const HlEntryDetail *)entry->details->data;
  const HlCellChange *cells = (const HlCellChange *)entry->changes->data;

  for (guint i = 0; i < entry->details->len; i++) {
    if (g_str_equal(details[i].kind, HL_DETAIL_NAME) && shows(&self, details[i].secret))
      g_hash_table_insert(names, (gpointer)details[i].name, (gpointer)details[i].value);
  }
  for (guint i = 0; i < entry->changes->len; i++) {
    if (!g_str_equal(cells[i].column, HL_CELL_OPEN) || !is_listed(&self, &cells[i]))
      continue;

    HlChange *change = add_change(&self, cells[i].after ? HL_CHANGE_OPENED : HL_CHANGE_CLOSED,
                                  cells[i].log, cells[i].row, NULL);
    change->before = g_strdup("");
    change->after = g_strdup("");
    g_hash_table_insert(whole_rows, (gpointer)cells[i].row, change);
  }
  for (guint i = 0; i < entry->changes->len; i++) {
    if (*cells[i].column != '@' && !g_str_has_suffix(cells[i].column, HL_SUFFIX_BASIS) &&
        is_listed(&self, &cells[i]))
      list_cell(&self, &cells[i]);
  }
  for (guint i = 0; i + 1 < entry->details->len; i++) {
    if (g_str_equal(details[i].kind, HL_DETAIL_WAS))
      list_effect(&self, &details[i], &details[i + 1]);
  }
  return self.changes;
}

/* Runs */

static void
free_throw(gpointer data)
{
  hl_throw_clear(data);
  g_free(data);
}

static void
free_line(gpointer data)
{
  g_free(((HlLine *)data)->text);
  g_free(data);
}

static void
free_run(gpointer data)
{
  HlReportRun *self = data;

  g_free(self->action);
  g_free(self->log);
  g_free(self->title);
  hl_fields_clear(&self->inputs);
  hl_fields_clear(&self->outputs);
  g_ptr_array_unref(self->throws);
  g_ptr_array_unref(self->lines);
  g_ptr_array_unref(self->warnings);
  g_ptr_array_unref(self->notes);
  g_free(self->waits_for);
  g_free(self->task);
  g_clear_pointer(&self->ruling, hl_ruling_free);
  g_free(self);
}

static HlReportRun *
begin_run(const HlEntryDetail *detail, GPtrArray *rulings)
{
  HlReportRun *run = g_new0(HlReportRun, 1);

  run->number = detail->run;
  *(g_str_equal(detail->kind, HL_DETAIL_EDIT) ? &run->log : &run->action) = g_strdup(detail->name);
  run->title = g_strdup(detail->value);
  run->throws = g_ptr_array_new_with_free_func(free_throw);
  run->lines = g_ptr_array_new_with_free_func(free_line);
  run->warnings = g_ptr_array_new_with_free_func(free_line);
  run->notes = g_ptr_array_new_with_free_func(free_line);
  if (rulings != NULL && run->number >= 1 && run->number <= rulings->len)
    run->ruling = g_steal_pointer(&rulings->pdata[run->number - 1]);
  return run;
}

static void
add_line(GPtrArray *lines, const HlEntryDetail *detail)
{
  HlLine *line = g_new0(HlLine, 1);

  line->depth = (guint)strspn(detail->value, "\t");
  line->rule = *detail->name != '\0' ? g_intern_string(detail->name) : NULL;
  line->text = g_strdup(detail->value + line->depth);
  g_ptr_array_add(lines, line);
}

static void
add_to_run(HlReportRun *run, const HlEntryDetail *detail)
{
  const char *kind = detail->kind;
  HlThrow parsed;

  if (g_str_equal(kind, HL_DETAIL_INPUT) || g_str_equal(kind, HL_DETAIL_TYPED)) {
    hl_fields_set(&run->inputs, detail->name, detail->value);
  } else if (g_str_equal(kind, HL_DETAIL_OUTPUT)) {
    hl_fields_set(&run->outputs, detail->name, detail->value);
  } else if (g_str_equal(kind, HL_DETAIL_THROW) && hl_throw_parse(detail, &parsed)) {
    g_ptr_array_add(run->throws, g_memdup2(&parsed, sizeof parsed));
  } else if (g_str_equal(kind, HL_DETAIL_LINE)) {
    add_line(run->lines, detail);
  } else if (g_str_equal(kind, HL_DETAIL_WARNING)) {
    add_line(run->warnings, detail);
  } else if (g_str_equal(kind, HL_DETAIL_NOTE)) {
    add_line(run->notes, detail);
  } else if (g_str_equal(kind, HL_DETAIL_WAITS)) {
    hl_string_replace(&run->task, detail->name);
    hl_string_replace(&run->waits_for, detail->value);
  }
}

static void
add_details(HlReport *self, HlState *state, const HlEntry *entry, GPtrArray *rulings)
{
  HlReportRun *run = NULL;

  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);
    const char *kind = detail->kind;

    if (!hl_state_shows_in_entry(state, entry->id, detail->secret))
      continue;
    if (hl_detail_begins_run(detail))
      g_ptr_array_add(self->runs, run = begin_run(detail, rulings));
    else if (g_str_equal(kind, HL_DETAIL_NOTICE))
      g_ptr_array_add(self->notices, g_strdup(detail->value));
    else if (g_str_equal(kind, HL_DETAIL_OVERRULED))
      self->overruled = TRUE;
    else if (run != NULL && run->number == detail->run)
      add_to_run(run, detail);
  }
  for (guint i = 0; i < self->runs->len; i++) {
    HlReportRun *waiter = self->runs->pdata[i];
    g_autoptr(HlArguments) open =
        waiter->task != NULL ? hl_tasks_load_arguments(state, waiter->task) : NULL;

    waiter->is_settled = waiter->task != NULL && open == NULL;
    self->pending |= open != NULL;
  }
}

HlReport *
hl_report_new(HlState *state, const HlEntry *entry, GPtrArray *rulings)
{
  HlReport *self = g_new0(HlReport, 1);
  const HlPhase *phase =
      entry->phase != NULL ? hl_declaration_find(state->ruleset->phases, entry->phase) : NULL;

  self->id = entry->id;
  self->kind = entry->kind;
  self->time = entry->time;
  self->turn = entry->turn;
  self->phase = g_strdup(phase != NULL ? phase->label.name : entry->phase);
  self->actor = g_strdup(entry->actor);
  self->secret = g_strdup(entry->secret);
  self->text = g_strdup(hl_state_shows_in_entry(state, entry->id, entry->secret) ? entry->text
                                                                                 : HL_HIDDEN_TEXT);
  self->target = entry->target;
  self->runs = g_ptr_array_new_with_free_func(free_run);
  self->notices = g_ptr_array_new_with_free_func(g_free);
  self->changes = hl_report_list_changes(state, entry);
  add_details(self, state, entry, rulings);
  return self;
}

void
hl_report_free(HlReport *self)
{
  g_free(self->phase);
  g_free(self->actor);
  g_free(self->secret);
  g_free(self->text);
  g_ptr_array_unref(self->runs);
  g_ptr_array_unref(self->changes);
  g_ptr_array_unref(self->notices);
  g_free(self);
}
