#include "game/state/state.h"

#include "base/text.h"
#include "game/game.h"
#include "game/state/encoding.h"
#include "game/state/searches.h"

#define ID_KEY(id) GINT_TO_POINTER((int)(id))

GArray *
hl_ids_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(gint64));
}

static void
free_row(gpointer data)
{
  HlRow *row = data;

  for (guint i = 0; i <= row->log->columns->len; i++)
    hl_slot_clear(&row->slots[i]);
  g_free(row);
}

static void
free_key(gpointer key)
{
  hl_value_clear(key);
  g_free(key);
}

HlState *
hl_state_new(HlArchive *archive, HlCells *cells)
{
  HlState *self = g_new0(HlState, 1);

  hl_state_fill_world(&self->world);
  self->world.endless = g_hash_table_new(NULL, NULL);
  self->archive = hl_archive_ref(archive);
  self->cells = cells;
  self->trail = hl_entry_new(HL_ENTRY_EDIT);
  self->unsettled = HL_UNSETTLED_DOCUMENTS;
  self->seat = g_intern_static_string(HL_SEAT_REFEREE);
  self->turn = hl_cells_get_int(cells, HL_LOG_GAME, HL_ROW_NOW, "turn");
  self->options = hl_value_array_new();
  self->old_boards = g_ptr_array_new_with_free_func((GDestroyNotify)hl_board_free);
  self->old_charts = g_ptr_array_new_with_free_func((GDestroyNotify)hl_charts_free);
  self->log_by_id = g_hash_table_new(g_str_hash, g_str_equal);
  self->rows = g_hash_table_new_full(NULL, NULL, NULL, free_row);
  self->units = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->closed_names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->fresh = hl_ids_new();
  self->only_goal = HL_NO_NODE;
  self->searches = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)hl_searches_free);
  return self;
}

HlState *
hl_state_copy(const HlState *self, GError **error)
{
  g_autoptr(HlState) copy = hl_state_new(self->archive, hl_cells_copy(self->cells));

  return hl_state_settle(copy, error) ? g_steal_pointer(&copy) : NULL;
}

static void
drop_indexes(HlState *self)
{
  if (self->ruleset == NULL)
    return;
  g_hash_table_remove_all(self->searches);
  g_hash_table_remove_all(self->rows);
  g_hash_table_remove_all(self->units);
  g_hash_table_remove_all(self->log_by_id);
  for (guint i = 0; i < self->ruleset->logs->len; i++) {
    g_array_unref(self->logs[i].ids);
    hl_value_clear(&self->logs[i].list);
    g_hash_table_unref(self->logs[i].keys);
    g_hash_table_unref(self->logs[i].names);
    g_hash_table_unref(self->column_by_id[i]);
  }
  for (guint i = 0; i < self->ruleset->hex_fields->len; i++)
    hl_field_cache_clear(&self->fields[i]);
  g_free(self->logs);
  g_free(self->column_by_id);
  g_free(self->fields);
  g_free(self->flags);
  hl_dependencies_clear(&self->dependencies);
}

void
hl_state_free(HlState *self)
{
  drop_indexes(self);
  g_clear_pointer(&self->board, hl_board_free);
  g_clear_pointer(&self->charts, hl_charts_free);
  g_ptr_array_unref(self->old_boards);
  g_ptr_array_unref(self->old_charts);
  g_array_unref(self->options);
  g_array_unref(self->fresh);
  g_hash_table_unref(self->log_by_id);
  g_hash_table_unref(self->rows);
  g_hash_table_unref(self->units);
  g_hash_table_unref(self->closed_names);
  g_hash_table_unref(self->searches);
  g_hash_table_unref(self->world.endless);
  hl_entry_free(self->trail);
  hl_cells_free(self->cells);
  hl_archive_unref(self->archive);
  g_free(self);
}

void
hl_state_release_old(HlState *self)
{
  g_ptr_array_set_size(self->old_boards, 0);
  g_ptr_array_set_size(self->old_charts, 0);
}

guint
hl_state_node(const HlState *self, HlNodeKind kind, guint index)
{
  const HlRuleset *rules = self->ruleset;
  const guint sizes[] = {rules->logs->len, rules->logs->len, rules->hex_fields->len,
                         rules->traces->len, rules->traces->len};
  guint node = rules->n_columns + index;

  for (guint i = 0; i < kind; i++)
    node += sizes[i];
  return node;
}

/* Looking things up */

const HlLog *
hl_state_find_log(const HlState *self, const char *id)
{
  return g_hash_table_lookup(self->log_by_id, id);
}

const HlColumn *
hl_state_find_column(const HlState *self, const HlLog *log, const char *id)
{
  g_autofree char *plain = g_strndup(id, strcspn(id, HL_SUFFIX_OVERRIDE HL_SUFFIX_BASIS));

  return g_hash_table_lookup(self->column_by_id[log->index], plain);
}

HlRow *
hl_state_get_row(const HlState *self, gint64 id)
{
  return id > 0 && id <= G_MAXINT32 ? g_hash_table_lookup(self->rows, ID_KEY(id)) : NULL;
}

HlRow *
hl_state_find_stored_row(const HlState *self, const char *log, const char *row)
{
  HlRow *found = hl_state_get_row(self, hl_stored_int(row));

  return found != NULL && g_str_equal(found->log->label.id, log) &&
                 g_str_equal(found->stored_id.text, row)
             ? found
             : NULL;
}

HlRow *
hl_state_find_key(const HlState *self, const HlLog *log, HlValue key)
{
  return g_hash_table_lookup(self->rows, g_hash_table_lookup(self->logs[log->index].keys, &key));
}

HlRow *
hl_state_find_unit(const HlState *self, const char *unit)
{
  return g_hash_table_lookup(self->rows, g_hash_table_lookup(self->units, unit));
}

HlMap *
hl_state_get_map(const HlState *self)
{
  return self->board != NULL ? hl_board_get_map(self->board) : NULL;
}

const HlPhase *
hl_state_get_phase(const HlState *self)
{
  const char *id = hl_cells_get(self->cells, HL_LOG_GAME, HL_ROW_NOW, "phase");

  return id != NULL ? hl_declaration_find(self->ruleset->phases, id) : NULL;
}

const char *
hl_state_get_stored(const HlState *self, const HlRow *row, const char *column, const char *suffix)
{
  g_autofree char *joined = suffix != NULL ? g_strconcat(column, suffix, NULL) : NULL;

  return hl_cells_get(self->cells, row->log->label.id, row->stored_id.text,
                      joined != NULL ? joined : column);
}

gboolean
hl_state_keeps_log(const HlState *self, const HlLog *log)
{
  const char *kept = hl_cells_get(self->cells, HL_LOG_KEPT, log->label.id, HL_CELL_VALUE);

  return kept != NULL ? g_str_equal(kept, "true") : log->core || log->internal;
}

HlNaming
hl_state_get_naming(HlState *self)
{
  return (HlNaming){self->ruleset->calendar, &self->world};
}

char *
hl_state_encode(const HlState *self, HlValue value)
{
  return hl_value_encode(value, hl_state_get_map(self));
}

gboolean
hl_state_decode(const HlState *self, const char *text, const HlType *type, HlValue *value)
{
  return hl_value_decode(text, type, hl_state_get_map(self), value);
}

/* Keeping the indexes in step with the cells */

/* Takes the key. While two rows swap keys, one is briefly listed under the other's. */
static void
index_under(GHashTable *index, gpointer key, GDestroyNotify destroy, const HlRow *row, gboolean add)
{
  if (add) {
    g_hash_table_replace(index, key, ID_KEY(row->id));
    return;
  }
  if (g_hash_table_lookup(index, key) == ID_KEY(row->id))
    g_hash_table_remove(index, key);
  destroy(key);
}

static void
index_row(HlState *self, const HlRow *row, gboolean add)
{
  const HlColumn *column = row->log->key;
  HlLogIndex *index = &self->logs[row->log->index];
  const char *unit = hl_state_get_stored(self, row, HL_CELL_UNIT, NULL);
  HlValue key;

  if (unit != NULL)
    index_under(self->units, g_strdup(unit), g_free, row, add);
  if (column == NULL ||
      !hl_state_decode(self, hl_state_get_stored(self, row, column->label.id, NULL), column->type,
                       &key) ||
      hl_value_is_blank(key))
    return;
  if (column->type->kind == HL_TYPE_TEXT)
    index_under(index->names, hl_text_fold(key.text), g_free, row, add);
  index_under(index->keys, g_memdup2(&key, sizeof key), free_key, row, add);
}

static guint
find_position(const GArray *ids, gint64 id)
{
  guint low = 0;

  for (guint high = ids->len; low < high;) {
    guint middle = (low + high) / 2;

    if (g_array_index(ids, gint64, middle) < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void
note_rows_changed(HlState *self, const HlLog *log)
{
  hl_value_clear(&self->logs[log->index].list);
  hl_dependencies_touch(&self->dependencies, hl_state_node(self, HL_NODE_ROWS, log->index));
}

static void
add_row(HlState *self, const HlLog *log, const char *stored_id)
{
  gint64 id = hl_stored_int(stored_id);
  GArray *ids = self->logs[log->index].ids;

  if (id <= 0 || hl_state_get_row(self, id) != NULL || !g_str_equal(HL_DIGITS(id), stored_id))
    return;

  HlRow *row = g_malloc0(sizeof(HlRow) + (log->columns->len + 1) * sizeof(HlSlot));

  *row = (HlRow){id, hl_digits(id), log};
  g_hash_table_insert(self->rows, ID_KEY(id), row);
  g_array_insert_val(ids, find_position(ids, id), id);
  index_row(self, row, TRUE);
  note_rows_changed(self, log);
}

static void
remove_row(HlState *self, HlRow *row)
{
  const HlLog *log = row->log;
  GArray *ids = self->logs[log->index].ids;

  index_row(self, row, FALSE);
  g_array_remove_index(ids, find_position(ids, row->id));
  g_hash_table_remove(self->rows, ID_KEY(row->id));
  note_rows_changed(self, log);
}

static void
build_indexes(HlState *self)
{
  const HlRuleset *rules = self->ruleset;

  hl_dependencies_init(&self->dependencies, hl_state_node(self, HL_NODE_TODAY, 0) + 1);
  self->flags = g_new0(HlColumnFlags, rules->n_columns);
  self->fields = g_new0(HlFieldCache, rules->hex_fields->len);
  self->logs = g_new0(HlLogIndex, rules->logs->len);
  self->column_by_id = g_new0(GHashTable *, rules->logs->len);
  for (guint i = 0; i < rules->logs->len; i++) {
    HlLog *log = rules->logs->pdata[i];
    g_auto(GStrv) ids = hl_cells_list_rows(self->cells, log->label.id);

    g_hash_table_insert(self->log_by_id, (gpointer)log->label.id, log);
    self->logs[i] = (HlLogIndex){
        .ids = hl_ids_new(),
        .keys =
            g_hash_table_new_full(hl_value_pointer_hash, hl_value_pointer_equal, free_key, NULL),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    self->column_by_id[i] = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint j = 0; j < log->columns->len; j++) {
      HlColumn *column = log->columns->pdata[j];

      g_hash_table_insert(self->column_by_id[i], (gpointer)column->label.id, column);
    }
    for (guint j = 0; ids[j] != NULL; j++) {
      if (hl_cells_get(self->cells, log->label.id, ids[j], HL_CELL_OPEN) != NULL)
        add_row(self, log, ids[j]);
    }
  }
}

/* Settling */

static void
load_options(HlState *self)
{
  g_array_set_size(self->options, 0);
  for (guint i = 0; i < self->ruleset->options->len; i++) {
    const HlOption *option = self->ruleset->options->pdata[i];
    const char *text = hl_cells_get(self->cells, HL_LOG_OPTIONS, option->label.id, HL_CELL_VALUE);
    HlValue value;

    if (!hl_state_decode(self, text, option->type, &value))
      value = hl_value_copy(option->fallback);
    hl_value_array_add(self->options, value);
  }
}

static void
fill_chart_cell(const char *log, const char *row, const char *column, const char *value,
                gpointer data)
{
  HlState *self = data;
  const HlChart *chart = hl_declaration_find(self->ruleset->charts, row);

  if (chart != NULL)
    hl_charts_set(self->charts, chart, column, value, NULL);
}

static void
fill_chart_hole(const char *log, const char *row, const char *column, const char *value,
                gpointer data)
{
  HlState *self = data;
  const HlChart *chart = hl_declaration_find(self->ruleset->charts, row);
  g_autofree char *known =
      chart != NULL && *column != '@' ? hl_charts_get(self->charts, chart, column, NULL) : NULL;

  if (known == NULL && hl_cells_get(self->cells, log, row, column) == NULL)
    fill_chart_cell(log, row, column, value, data);
}

static void
load_charts(HlState *self)
{
  if (self->charts != NULL)
    g_ptr_array_add(self->old_charts, self->charts);
  self->charts = hl_charts_new(self->ruleset);
  hl_cells_visit_log(self->uses_later_charts ? self->later_cells : self->cells, HL_LOG_CHARTS,
                     fill_chart_cell, self);
  if (self->later_cells != NULL)
    hl_cells_visit_log(self->later_cells, HL_LOG_CHARTS, fill_chart_hole, self);
}

static void
load_board(HlState *self)
{
  HlMap *printed = self->edition->setup->map;

  if (self->board != NULL)
    g_ptr_array_add(self->old_boards, self->board);
  self->board = printed != NULL ? hl_board_new(printed, self->ruleset, self->cells) : NULL;
}

gboolean
hl_state_settle(HlState *self, GError **error)
{
  gboolean is_new = (self->unsettled & HL_UNSETTLED_DOCUMENTS) != 0;

  if (self->unsettled == 0)
    return TRUE;
  if (is_new) {
    HlEdition *edition = hl_archive_get_edition(self->archive, self->cells, error);

    if (edition == NULL)
      return FALSE;
    drop_indexes(self);
    self->edition = edition;
    self->ruleset = edition->setup->ruleset;
  }
  if (is_new || (self->unsettled & HL_UNSETTLED_MAP))
    load_board(self);
  if (is_new)
    build_indexes(self);
  if (is_new || (self->unsettled & HL_UNSETTLED_CHARTS))
    load_charts(self);
  load_options(self);
  self->context =
      (HlContext){self->ruleset, self->charts, (const HlValue *)self->options->data, &self->world};
  hl_dependencies_outdate_all(&self->dependencies);
  self->unsettled = 0;
  return TRUE;
}

/* Changing cells */

static void
note_own_cell(HlState *self, const char *log, const char *column)
{
  static const struct {
    const char *log;
    HlUnsettled unsettles;
  } terms[] = {
      {HL_LOG_OPTIONS, HL_UNSETTLED_OPTIONS},
      {HL_LOG_CHARTS, HL_UNSETTLED_CHARTS},
      {HL_LOG_MAP, HL_UNSETTLED_MAP},
      {HL_LOG_PLACES, HL_UNSETTLED_MAP},
      {HL_LOG_DOCUMENTS, HL_UNSETTLED_DOCUMENTS},
      {HL_LOG_RULES, HL_UNSETTLED_DOCUMENTS},
  };

  for (guint i = 0; i < G_N_ELEMENTS(terms); i++) {
    if (g_str_equal(log, terms[i].log))
      self->unsettled |= terms[i].unsettles;
  }
  if (g_str_equal(log, HL_LOG_GAME) && g_str_equal(column, "turn")) {
    self->turn = hl_cells_get_int(self->cells, HL_LOG_GAME, HL_ROW_NOW, "turn");
    if (self->ruleset != NULL)
      hl_dependencies_touch(&self->dependencies, hl_state_node(self, HL_NODE_TODAY, 0));
  }
}

static void
store(HlState *self, const HlCellChange *cell, const char *value)
{
  const HlLog *log = hl_state_find_log(self, cell->log);
  HlRow *row = log != NULL ? hl_state_find_stored_row(self, cell->log, cell->row) : NULL;
  const HlColumn *column = row != NULL ? hl_state_find_column(self, log, cell->column) : NULL;
  gboolean is_indexed = row != NULL && (column != NULL ? column == log->key
                                                       : g_str_equal(cell->column, HL_CELL_UNIT));

  if (g_hash_table_size(self->world.endless) > 0)
    g_hash_table_remove_all(self->world.endless);
  if (is_indexed)
    index_row(self, row, FALSE);
  hl_cells_put(self->cells, cell->log, cell->row, cell->column, value);
  if (is_indexed)
    index_row(self, row, TRUE);

  if (column != NULL) {
    hl_slot_clear(&row->slots[column->index]);
    hl_dependencies_touch(&self->dependencies, column->serial);
  } else if (log == NULL) {
    note_own_cell(self, cell->log, cell->column);
  } else if (g_str_equal(cell->column, HL_CELL_OPEN)) {
    if (value != NULL)
      add_row(self, log, cell->row);
    else if (row != NULL)
      remove_row(self, row);
  }
}

void
hl_state_change(HlState *self, const HlCellChange *change)
{
  HlCellChange made = *change;

  made.before = hl_cells_get(self->cells, made.log, made.row, made.column);
  if (g_strcmp0(made.before, made.after) == 0)
    return;
  /* The trail's copies outlive the cell and the row that the caller's strings may belong to. */
  hl_entry_add_change(self->trail, &made);
  made = g_array_index(self->trail->changes, HlCellChange, self->trail->changes->len - 1);
  store(self, &made, made.after);
}

void
hl_state_put(HlState *self, const char *log, const char *row, const char *column, const char *value)
{
  hl_state_change(self, &(HlCellChange){log, row, column, .after = value});
}

void
hl_state_put_value(HlState *self, const HlRow *row, const char *column, HlValue value)
{
  g_autofree char *text = hl_state_encode(self, value);

  hl_state_put(self, row->log->label.id, row->stored_id.text, column, text);
}

void
hl_state_apply(HlState *self, const HlEntry *entry, gboolean backwards)
{
  guint count = entry->changes->len;

  for (guint i = 0; i < count; i++) {
    HlCellChange change =
        g_array_index(entry->changes, HlCellChange, backwards ? count - 1 - i : i);

    if (backwards)
      change.after = change.before;
    hl_state_change(self, &change);
  }
}

guint
hl_state_mark(const HlState *self)
{
  return self->trail->changes->len;
}

void
hl_state_roll_back(HlState *self, guint mark)
{
  GArray *changes = self->trail->changes;

  for (guint i = changes->len; i-- > mark;) {
    const HlCellChange *change = &g_array_index(changes, HlCellChange, i);

    store(self, change, change->before);
  }
  g_array_set_size(changes, mark);
  if (mark == 0)
    hl_state_keep(self);
  /* The edition that these cells name was loaded before, so this cannot fail. */
  if (self->edition != NULL)
    hl_state_settle(self, NULL);
}

void
hl_state_keep(HlState *self)
{
  g_array_set_size(self->trail->changes, 0);
  g_string_chunk_clear(self->trail->strings);
}
