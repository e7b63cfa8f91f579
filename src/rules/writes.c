/* Gathering what an action writes. HlRun's `placed` maps a cell to the value set in it, a log's
 * key to the row that this ruling opened with it, and each deleted row to true. */
#include <glib/gi18n.h>

#include "rules/run.h"

typedef enum {
  PLACE_CELL,
  PLACE_KEY,
  PLACE_DELETION,
} PlaceKind;

typedef struct {
  PlaceKind kind;
  gconstpointer owner; /* the column or the log */
  HlValue subject;     /* the row or the key */
  HlValue value;
} Place;

static guint
place_hash(gconstpointer place)
{
  return g_direct_hash(((const Place *)place)->owner) ^
         hl_value_hash(((const Place *)place)->subject);
}

static gboolean
place_equal(gconstpointer one, gconstpointer other)
{
  const Place *a = one;
  const Place *b = other;

  return a->kind == b->kind && a->owner == b->owner && hl_value_equal(a->subject, b->subject);
}

static void
place_free(gpointer data)
{
  Place *place = data;

  hl_value_clear(&place->subject);
  hl_value_clear(&place->value);
  g_free(place);
}

static const Place *
find_place(const HlRun *self, PlaceKind kind, gconstpointer owner, HlValue subject)
{
  return self->placed != NULL ? g_hash_table_lookup(self->placed, &(Place){kind, owner, subject})
                              : NULL;
}

static void
keep_place(HlRun *self, PlaceKind kind, gconstpointer owner, HlValue subject, HlValue value)
{
  Place place = {kind, owner, hl_value_copy(subject), hl_value_copy(value)};

  if (self->placed == NULL)
    self->placed = g_hash_table_new_full(place_hash, place_equal, place_free, NULL);
  g_hash_table_add(self->placed, g_memdup2(&place, sizeof place));
}

HlValue
hl_run_get_written(const HlRun *self, gint64 row, const HlColumn *column)
{
  const Place *place = find_place(self, PLACE_CELL, column, hl_value_row(row));

  return place != NULL ? place->value : HL_BLANK;
}

static gboolean
add_write(HlRun *self, HlWriteKind kind, const HlStep *step, HlValue row, HlValue value)
{
  HlWrite write = {
      kind, step->log, row.integer, step->column, hl_value_copy(value), step->label.source};

  g_array_append_val(self->ruling->writes, write);
  return hl_machine_spend(&self->machine, 20);
}

static gboolean
set_cell(HlRun *self, const HlStep *step, HlValue row, HlValue value)
{
  const HlColumn *column = step->column;
  const Place *earlier = find_place(self, PLACE_CELL, column, row);
  g_autofree char *problem = NULL;

  if (hl_value_is_blank(value) && column->kind == HL_COLUMN_STORED && !column->type->optional)
    problem = g_strdup_printf(_("“%s” would be left blank"), column->label.name);
  else if (earlier != NULL && !hl_value_equal(earlier->value, value))
    problem = g_strdup_printf(_("“%s” is given two different values"), column->label.name);
  if (problem != NULL)
    return hl_machine_fail(&self->machine, step->value, problem);
  if (earlier != NULL)
    return TRUE;
  keep_place(self, PLACE_CELL, column, row, value);
  return add_write(self, HL_WRITE_SET, step, row, value);
}

static gboolean
write_row(HlRun *self, const HlStep *step)
{
  HlMachine *machine = &self->machine;
  g_auto(HlValue) value = HL_BLANK;
  HlValue row;

  if (!hl_machine_evaluate(machine, step->row, &row))
    return FALSE;
  if (hl_value_is_blank(row)) {
    g_autofree char *problem =
        g_strdup_printf(_("there is no row of “%s” to change"), step->log->label.name);

    return hl_machine_fail(machine, step->row, problem);
  }
  if (step->kind == HL_STEP_DELETE) {
    if (find_place(self, PLACE_DELETION, step->log, row) != NULL)
      return TRUE;
    keep_place(self, PLACE_DELETION, step->log, row, hl_value_bool(TRUE));
    return add_write(self, HL_WRITE_DELETE, step, row, HL_BLANK);
  }
  if (!hl_run_evaluate_step(self, step, step->column->type, &value))
    return FALSE;
  if (step->kind == HL_STEP_SET)
    return set_cell(self, step, row, value);
  if (hl_value_is_blank(value))
    return hl_machine_fail(machine, step->value, _("the amount to add is blank"));
  return add_write(self, HL_WRITE_ADJUST, step, row, value);
}

/* The row that has this key once the writes so far have landed, or blank. */
static HlValue
find_holder(const HlRun *self, const HlLog *log, HlValue key)
{
  HlWorld *world = self->machine.naming.world;
  const Place *opened = find_place(self, PLACE_KEY, log, key);
  HlValue row = opened != NULL ? opened->value : world->find_row(world, log, key);

  return find_place(self, PLACE_DELETION, log, row) == NULL ? row : HL_BLANK;
}

/* Keeps the lines that apply, and their values. */
static gboolean
evaluate_lines(HlRun *self, const HlStep *insert, GPtrArray *lines, GArray *values)
{
  gboolean done = TRUE;

  for (guint i = 0; i < insert->steps->len && done; i++) {
    const HlStep *line = insert->steps->pdata[i];
    guint mutes = line->quiet || insert->quiet;
    gboolean holds = FALSE;
    HlValue value = HL_BLANK;

    self->step = line;
    self->muted += mutes;
    done = hl_machine_test(&self->machine, line->when, &holds) &&
           (!holds || hl_run_evaluate_step(self, line, line->column->type, &value));
    self->muted -= mutes;
    /* A blank that the column does not admit leaves it to its default. */
    if (holds &&
        (!hl_value_is_blank(value) || line->column->type->optional || line->column->required)) {
      g_ptr_array_add(lines, (gpointer)line);
      hl_value_array_add(values, value);
    }
  }
  return done;
}

static gboolean
write_insert(HlRun *self, const HlStep *step)
{
  const HlLog *log = step->log;
  g_autoptr(GPtrArray) lines = g_ptr_array_new();
  g_autoptr(GArray) values = hl_value_array_new();
  HlValue key = HL_BLANK;

  if (!evaluate_lines(self, step, lines, values))
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (((const HlStep *)lines->pdata[i])->column == log->key)
      key = g_array_index(values, HlValue, i);

  HlValue row = hl_value_is_blank(key) ? HL_BLANK : find_holder(self, log, key);
  gboolean is_new = hl_value_is_blank(row);
  if (!is_new && step->existing == HL_EXISTING_REFUSE) {
    g_autofree char *name = hl_value_describe(key, log->key->type, self->machine.naming);

    return hl_fail(&self->machine.error, HL_ERROR_BAD_INPUT, _("%s is already in “%s”"), name,
                   log->label.name);
  }
  if (is_new) {
    row = hl_value_row(-++self->n_inserted);
    keep_place(self, PLACE_KEY, log, key, row);
    if (!add_write(self, HL_WRITE_INSERT, step, row, HL_BLANK))
      return FALSE;
  }
  if (step->type != NULL)
    hl_machine_store(&self->machine, step->slot, row);
  for (guint i = 0; i < lines->len && (is_new || step->existing == HL_EXISTING_UPDATE); i++)
    if (!set_cell(self, lines->pdata[i], row, g_array_index(values, HlValue, i)))
      return FALSE;
  return TRUE;
}

gboolean
hl_run_write(HlRun *self, const HlStep *step)
{
  return step->kind == HL_STEP_INSERT ? write_insert(self, step) : write_row(self, step);
}
