/* The game as formulas see it. Each cell and field is computed when first read, and then cached. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "game/state/searches.h"
#include "game/state/secrets.h"
#include "game/state/watch.h"

void
hl_slot_clear(HlSlot *self)
{
  hl_value_clear(&self->value);
  g_clear_error(&self->error);
  self->generation = 0;
}

static gboolean
check_depth(const HlState *self, const HlLabel *label, GError **error)
{
  return !hl_dependencies_are_too_deep(&self->dependencies) ||
         hl_fail(error, HL_ERROR_LIMIT, _("“%s” rests on too long a chain of other columns"),
                 label->name);
}

gboolean
hl_state_compute(HlState *self, const HlRow *row, const HlColumn *column, HlValue *value,
                 GError **error)
{
  HlColumnFlags *flags = &self->flags[column->serial];
  gboolean was_busy = flags->busy;
  HlValue subject = hl_value_row(row->id);

  *value = HL_BLANK;
  if (!check_depth(self, &column->label, error))
    return FALSE;
  flags->busy = column->kind != HL_COLUMN_COMPUTED;

  gboolean done = column->kind == HL_COLUMN_STORED
                      ? hl_column_compute_default(column, &self->context, subject, value, error)
                      : hl_formula_evaluate(column->formula, &self->context, subject, value, error);

  flags->busy = was_busy;
  return done;
}

static gboolean
is_open_row_of(HlState *self, HlValue value, const HlLog *log)
{
  const HlRow *row = hl_state_get_row(self, value.integer);

  hl_dependencies_read(&self->dependencies, hl_state_node(self, HL_NODE_ROWS, log->index));
  return value.kind == HL_VALUE_ROW && row != NULL && row->log == log;
}

/* A stored reference to a row that has closed is blank, or drops out of its list. */
static void
drop_closed_rows(HlState *self, const HlType *type, HlValue *value)
{
  if (type->kind == HL_TYPE_ROW && !is_open_row_of(self, *value, type->log))
    *value = HL_BLANK;
  if (value->kind != HL_VALUE_LIST || type->kind != HL_TYPE_LIST || type->item->kind != HL_TYPE_ROW)
    return;

  g_autoptr(GArray) open = hl_value_array_new();
  for (guint i = 0; i < value->list->length; i++) {
    HlValue item = value->list->items[i];

    if (hl_value_is_blank(item) || is_open_row_of(self, item, type->item->log))
      hl_value_array_add(open, item);
  }
  hl_value_clear(value);
  *value = hl_value_list_take(open);
}

static gboolean
read_stored(HlState *self, const HlRow *row, const HlColumn *column, const char *suffix,
            HlValue *value)
{
  const char *text = hl_state_get_stored(self, row, column->label.id, suffix);

  if (!hl_state_decode(self, text, column->type, value))
    return FALSE;
  drop_closed_rows(self, column->type, value);
  return TRUE;
}

/* A stored or held cell that is absent is computed, so that a new column needs no migration. */
static HlSlot
work_out(HlState *self, const HlRow *row, const HlColumn *column, guint generation)
{
  HlSlot slot = {.generation = generation};

  if ((column->kind != HL_COLUMN_STORED &&
       read_stored(self, row, column, HL_SUFFIX_OVERRIDE, &slot.value)) ||
      (column->kind != HL_COLUMN_COMPUTED && read_stored(self, row, column, NULL, &slot.value)))
    return slot;
  if (self->flags[column->serial].busy)
    slot.generation = 0;
  else
    hl_state_compute(self, row, column, &slot.value, &slot.error);
  return slot;
}

gboolean
hl_state_read(HlState *self, HlRow *row, const HlColumn *column, HlValue *value, GError **error)
{
  HlSlot *slot = &row->slots[column->index];
  HlColumnFlags *flags = &self->flags[column->serial];
  guint generation = hl_dependencies_read(&self->dependencies, column->serial);

  if (flags->awaiting)
    flags->wanted = self->wants_other = TRUE;
  if (slot->generation != generation) {
    guint outer = hl_dependencies_enter(&self->dependencies, column->serial);
    HlSlot worked_out = work_out(self, row, column, generation);

    hl_dependencies_leave(&self->dependencies, outer);
    hl_slot_clear(slot);
    *slot = worked_out;
  }
  *value = hl_value_copy(slot->value);
  if (slot->error != NULL && error != NULL)
    *error = g_error_copy(slot->error);
  return slot->error == NULL;
}

HlValue
hl_state_get(HlState *self, HlRow *row, const HlColumn *column)
{
  HlValue value;

  hl_state_read(self, row, column, &value, NULL);
  return value;
}

const char *
hl_state_evaluate_secrecy(HlState *self, const HlFormula *secret_to, const HlRow *row)
{
  g_auto(HlValue) side = HL_BLANK;

  if (!hl_formula_evaluate(secret_to, &self->context, hl_value_row(row->id), &side, NULL))
    return g_intern_static_string(HL_SEAT_REFEREE);
  return side.kind == HL_VALUE_TEXT ? g_intern_string(side.text) : NULL;
}

const char *
hl_state_read_secrecy(HlState *self, HlRow *row)
{
  const HlLog *log = row->log;

  if (log->secret_to == NULL)
    return NULL;

  HlSlot *slot = &row->slots[log->columns->len];
  guint node = hl_state_node(self, HL_NODE_SECRECY, log->index);
  guint generation = hl_dependencies_read(&self->dependencies, node);

  if (slot->generation != generation) {
    guint outer = hl_dependencies_enter(&self->dependencies, node);
    const char *side = hl_state_evaluate_secrecy(self, log->secret_to, row);

    hl_dependencies_leave(&self->dependencies, outer);
    *slot = (HlSlot){hl_value_int(g_quark_from_string(side)), .generation = generation};
  }
  return g_quark_to_string((GQuark)slot->value.integer);
}

void
hl_field_cache_clear(HlFieldCache *self)
{
  for (int i = 0; i < self->n_nodes; i++) {
    if (self->known[i])
      hl_value_clear(&self->values[i]);
  }
  g_free(self->values);
  g_free(self->known);
  *self = (HlFieldCache){0};
}

const HlValue *
hl_state_read_field(HlState *self, HlNode node, const HlMapField *field, GError **error)
{
  HlFieldCache *cache = &self->fields[field->index];
  guint own_node = hl_state_node(self, HL_NODE_FIELD, field->index);
  guint generation = hl_dependencies_read(&self->dependencies, own_node);
  HlValue value = HL_BLANK;

  if (cache->generation != generation) {
    int n_nodes = hl_map_count_nodes(hl_state_get_map(self));

    hl_field_cache_clear(cache);
    *cache = (HlFieldCache){generation, g_new0(HlValue, n_nodes), g_malloc0(n_nodes), n_nodes};
  }
  if (cache->known[node])
    return &cache->values[node];
  if (field->from == HL_FIELD_COMPUTED) {
    guint outer = hl_dependencies_enter(&self->dependencies, own_node);
    gboolean done =
        check_depth(self, &field->label, error) &&
        hl_formula_evaluate(field->formula, &self->context, hl_value_hex(node), &value, error);

    hl_dependencies_leave(&self->dependencies, outer);
    if (!done)
      return NULL;
  } else {
    value = hl_board_get_hex_field(self->board, node, field);
  }
  hl_value_clear(&cache->values[node]);
  cache->values[node] = value;
  cache->known[node] = TRUE;
  return &cache->values[node];
}

/* HlWorld */

static gboolean
is_node(const HlState *self, gint64 node)
{
  return self->board != NULL && node >= 0 && node < hl_map_count_nodes(hl_state_get_map(self));
}

static gint64
world_today(HlWorld *world)
{
  HlState *self = (HlState *)world;

  hl_dependencies_read(&self->dependencies, hl_state_node(self, HL_NODE_TODAY, 0));
  return self->turn;
}

static HlValue
world_rows(HlWorld *world, const HlLog *log)
{
  HlState *self = (HlState *)world;
  HlLogIndex *index = &self->logs[log->index];

  hl_dependencies_read(&self->dependencies, hl_state_node(self, HL_NODE_ROWS, log->index));
  if (self->watch != NULL && !log->single)
    hl_watch_note_scan(self->watch, log);
  if (hl_value_is_blank(index->list)) {
    index->list = hl_value_list(index->ids->len);
    for (guint i = 0; i < index->ids->len; i++)
      index->list.list->items[i] = hl_value_row(g_array_index(index->ids, gint64, i));
  }
  return hl_value_copy(index->list);
}

static HlValue
world_find_row(HlWorld *world, const HlLog *log, HlValue key)
{
  HlState *self = (HlState *)world;
  const HlRow *row = hl_state_find_key(self, log, key);

  hl_dependencies_read(&self->dependencies, hl_state_node(self, HL_NODE_ROWS, log->index));
  if (log->key != NULL)
    hl_dependencies_read(&self->dependencies, log->key->serial);
  if (row == NULL)
    return HL_BLANK;
  if (self->watch != NULL)
    hl_watch_note_read(self->watch, row, NULL);
  return hl_value_row(row->id);
}

static gboolean
world_cell(HlWorld *world, gint64 id, const HlColumn *column, HlValue *value, GError **error)
{
  HlState *self = (HlState *)world;
  HlRow *row = hl_state_get_row(self, id);

  *value = HL_BLANK;
  if (row == NULL || row->log != column->log)
    return TRUE;
  if (self->watch != NULL)
    hl_watch_note_read(self->watch, row, column);
  return hl_state_read(self, row, column, value, error);
}

static void
note_field_read(HlState *self, const HlMapField *field, gint64 hex)
{
  if (self->field_reads != NULL && self->dependencies.reader == self->field_reader)
    g_array_append_val(self->field_reads, ((HlFieldRead){field, hex}));
}

static gboolean
world_hex_field(HlWorld *world, gint64 hex, const HlMapField *field, HlValue *value, GError **error)
{
  HlState *self = (HlState *)world;

  *value = HL_BLANK;
  if (!is_node(self, hex))
    return TRUE;
  note_field_read(self, field, hex);

  const HlValue *found = hl_state_read_field(self, hex, field, error);
  if (found != NULL)
    *value = hl_value_copy(*found);
  return found != NULL;
}

static HlValue
world_edge_field(HlWorld *world, gint64 from, gint64 to, const HlMapField *field)
{
  HlState *self = (HlState *)world;

  if (!is_node(self, from) || !is_node(self, to))
    return HL_BLANK;
  note_field_read(self, field, HL_NO_NODE);
  return hl_board_get_edge_field(self->board, from, to, field);
}

static HlValue
world_distance(HlWorld *world, gint64 from, gint64 to)
{
  HlState *self = (HlState *)world;
  int distance = is_node(self, from) && is_node(self, to)
                     ? hl_map_distance(hl_state_get_map(self), from, to)
                     : -1;

  return distance >= 0 ? hl_value_int(distance) : HL_BLANK;
}

static HlValue
world_hexes_around(HlWorld *world, gint64 hex, gint64 least, gint64 most)
{
  HlState *self = (HlState *)world;

  return is_node(self, hex) ? hl_board_list_around(self->board, hex, least, most)
                            : hl_value_list(0);
}

static gboolean
world_trace(HlWorld *world, const HlProcedure *trace, gint64 from, const HlValue *arguments,
            HlValue *result, GError **error)
{
  HlState *self = (HlState *)world;

  *result = HL_BLANK;
  return !is_node(self, from) || (check_depth(self, &trace->label, error) &&
                                  hl_searches_answer(self, trace, arguments, from, result, error));
}

static char *
world_name(HlWorld *world, HlValue value)
{
  HlState *self = (HlState *)world;
  char label[HL_LABEL_SIZE];

  if (value.kind == HL_VALUE_ROW)
    return hl_state_name_row(self, value.integer);
  if (!is_node(self, value.integer))
    return g_strdup("");
  return g_strdup(hl_map_format_label(hl_state_get_map(self), value.integer, label));
}

static gboolean
world_look_up(HlWorld *world, const HlType *type, const char *text, HlValue *value, GError **error)
{
  HlState *self = (HlState *)world;

  *value = HL_BLANK;
  if (type->kind == HL_TYPE_ROW) {
    const HlRow *row = hl_state_look_up_row(self, type->log, text, error);

    if (row != NULL)
      *value = hl_value_row(row->id);
    return row != NULL;
  }
  if (self->board == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("this game has no map"));

  HlNode node = hl_map_find(hl_state_get_map(self), text, NULL, error);
  if (node != HL_NO_NODE)
    *value = hl_value_hex(node);
  return node != HL_NO_NODE;
}

void
hl_state_fill_world(HlWorld *world)
{
  *world = (HlWorld){
      .today = world_today,
      .rows = world_rows,
      .find_row = world_find_row,
      .cell = world_cell,
      .hex_field = world_hex_field,
      .edge_field = world_edge_field,
      .distance = world_distance,
      .hexes_around = world_hexes_around,
      .trace = world_trace,
      .name = world_name,
      .look_up = world_look_up,
  };
}
