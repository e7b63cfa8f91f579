/* An action read the game as it was, so its writes land together: rows open, cells change, rows
 * close, and only then are the new rows' defaults worked out. */
#include <glib/gi18n.h>

#include "formula/fraction.h"
#include "game/draft/draft.h"
#include "game/state/rows.h"

/* All the writes to one cell. */
typedef struct {
  gint64 row;
  const HlColumn *column;
  const HlWrite *set; /* nullable */
  HlValue start;      /* what an adjustment starts from if nothing sets the cell */
  HlValue adjustment; /* blank if there is none */
} Target;

typedef struct {
  HlState *state;
  const GArray *writes;
  GHashTable *opened;  /* a ruling's negative id -> the row's */
  GHashTable *by_cell; /* a set of Target */
  GPtrArray *targets;  /* the same, in order */
} Landing;

static guint
hash_target(gconstpointer data)
{
  const Target *target = data;

  return (guint)target->row * 31 + target->column->serial;
}

static gboolean
targets_equal(gconstpointer a, gconstpointer b)
{
  const Target *first = a;
  const Target *second = b;

  return first->row == second->row && first->column == second->column;
}

static gint64
resolve_id(const Landing *self, gint64 id)
{
  return id < 0 ? GPOINTER_TO_INT(g_hash_table_lookup(self->opened, GINT_TO_POINTER((int)id))) : id;
}

/* Transfer full. */
static HlValue
resolve_value(const Landing *self, HlValue value)
{
  if (value.kind == HL_VALUE_ROW) {
    gint64 id = resolve_id(self, value.integer);

    return id > 0 ? hl_value_row(id) : HL_BLANK;
  }
  if (value.kind != HL_VALUE_LIST)
    return hl_value_copy(value);

  HlValue list = hl_value_list(value.list->length);
  for (guint i = 0; i < value.list->length; i++)
    list.list->items[i] = resolve_value(self, value.list->items[i]);
  return list;
}

static Target *
get_target(Landing *self, const HlWrite *write)
{
  Target wanted = {write->row, write->column};
  Target *target = g_hash_table_lookup(self->by_cell, &wanted);

  if (target == NULL) {
    target = g_memdup2(&wanted, sizeof wanted);
    g_hash_table_add(self->by_cell, target);
    g_ptr_array_add(self->targets, target);
  }
  return target;
}

static gboolean
gather(Landing *self, const HlWrite *write, GError **error)
{
  Target *target = get_target(self, write);
  HlRow *row = hl_state_get_row(self->state, write->row);

  if (write->kind == HL_WRITE_SET) {
    if (target->set != NULL && !hl_value_equal(target->set->value, write->value))
      return hl_fail_at(error, write->source, _("“%s” is given two different values"),
                        write->column->label.name);
    target->set = write;
    return TRUE;
  }
  if (hl_value_is_blank(write->value))
    return TRUE;
  if (hl_value_is_blank(target->adjustment)) {
    target->adjustment = hl_value_int(0);
    if (row != NULL && !hl_state_read(self->state, row, write->column, &target->start, error))
      return FALSE;
  }
  return hl_fraction_add(target->adjustment, write->value, &target->adjustment) ||
         hl_fail_at(error, write->source, _("the number is too large"));
}

static void
open_row(Landing *self, const HlWrite *insert)
{
  const HlColumn *column = insert->log->key;
  const Target *keyed =
      column != NULL ? g_hash_table_lookup(self->by_cell, &(Target){insert->row, column}) : NULL;
  g_auto(HlValue) key =
      keyed != NULL && keyed->set != NULL ? resolve_value(self, keyed->set->value) : HL_BLANK;

  /* A key that is taken is left to the write that follows, which refuses it. */
  if (hl_state_find_key(self->state, insert->log, key) != NULL)
    hl_value_clear(&key);
  g_hash_table_insert(self->opened, GINT_TO_POINTER((int)insert->row),
                      GINT_TO_POINTER((int)hl_rows_open(self->state, insert->log, key)->id));
}

static gboolean
write_target(Landing *self, const Target *target, GError **error)
{
  const HlColumn *column = target->column;
  HlRow *row = hl_state_get_row(self->state, resolve_id(self, target->row));

  if (row == NULL || (target->set == NULL && hl_value_is_blank(target->adjustment)))
    return TRUE;

  g_auto(HlValue) value = target->set != NULL ? resolve_value(self, target->set->value)
                          : target->row < 0   ? hl_state_get(self->state, row, column)
                                              : target->start;

  if (!hl_value_is_blank(target->adjustment) &&
      !hl_fraction_add(hl_value_is_blank(value) ? hl_value_int(0) : value, target->adjustment,
                       &value))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: the number is too large"), column->label.name);
  if (column->kind == HL_COLUMN_HELD)
    hl_rows_override(self->state, row, column, HL_BLANK);
  if (column->kind != HL_COLUMN_COMPUTED)
    return hl_rows_write(self->state, row, column, value, error);
  hl_rows_override(self->state, row, column, value);
  return TRUE;
}

static gboolean
land(Landing *self, GError **error)
{
  const HlWrite *writes = (const HlWrite *)self->writes->data;
  guint count = self->writes->len;

  for (guint i = 0; i < count; i++) {
    if ((writes[i].kind == HL_WRITE_SET || writes[i].kind == HL_WRITE_ADJUST) &&
        !gather(self, &writes[i], error))
      return FALSE;
  }
  for (guint i = 0; i < count; i++) {
    if (writes[i].kind == HL_WRITE_INSERT)
      open_row(self, &writes[i]);
  }
  for (guint i = 0; i < self->targets->len; i++) {
    if (!write_target(self, self->targets->pdata[i], error))
      return FALSE;
  }
  for (guint i = 0; i < count; i++) {
    HlRow *row = hl_state_get_row(self->state, resolve_id(self, writes[i].row));

    if (writes[i].kind == HL_WRITE_DELETE && row != NULL && !row->log->single)
      hl_rows_close(self->state, row);
  }
  hl_rows_complete(self->state);
  return TRUE;
}

gboolean
hl_state_write(HlState *state, const HlRuling *ruling, GError **error)
{
  g_autoptr(GHashTable) opened = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) by_cell = g_hash_table_new(hash_target, targets_equal);
  g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(g_free);
  guint mark = hl_state_mark(state);

  if (land(&(Landing){state, ruling->writes, opened, by_cell, targets}, error))
    return TRUE;
  hl_state_roll_back(state, mark);
  return FALSE;
}
