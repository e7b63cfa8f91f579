#include "game/state/secrets.h"

#include "game/state/watch.h"

const char *
hl_secret_combine(const char *a, const char *b)
{
  if (a == NULL || b == NULL)
    return g_intern_string(a != NULL ? a : b);
  return g_intern_string(g_str_equal(a, b) ? a : HL_SEAT_REFEREE);
}

gboolean
hl_state_shows(const HlState *self, const char *secret)
{
  return secret == NULL || g_str_equal(self->seat, HL_SEAT_REFEREE) ||
         g_str_equal(self->seat, secret);
}

gboolean
hl_state_shows_in_entry(const HlState *self, gint64 entry, const char *secret)
{
  if (hl_state_shows(self, secret))
    return TRUE;

  const char *revealer =
      hl_cells_get(self->cells, HL_LOG_REVEALS, HL_ROW_ENTRIES, HL_DIGITS(entry));
  return revealer != NULL &&
         (g_str_equal(revealer, secret) || g_str_equal(revealer, HL_SEAT_REFEREE));
}

const char *
hl_state_get_side(const HlState *self)
{
  return hl_type_find_choice(self->ruleset->sides, self->seat) >= 0 ? self->seat : NULL;
}

/* A reveal is a cell "ROW SEAT" in the row named after the log. */
static const char *
unless_revealed(const HlState *self, const HlRow *row, const char *secret)
{
  const char *const revealers[] = {secret, HL_SEAT_REFEREE};

  for (guint i = 0; secret != NULL && i < G_N_ELEMENTS(revealers); i++) {
    g_autofree char *reveal = g_strjoin(" ", row->stored_id.text, revealers[i], NULL);

    if (hl_cells_get(self->cells, HL_LOG_REVEALS, row->log->label.id, reveal) != NULL)
      return NULL;
  }
  return secret;
}

const char *
hl_state_get_row_secret(HlState *self, HlRow *row)
{
  return unless_revealed(self, row, hl_state_read_secrecy(self, row));
}

const char *
hl_state_get_cell_secret(HlState *self, HlRow *row, const HlColumn *column)
{
  const char *secret = hl_state_get_row_secret(self, row);

  if (column == NULL || column->secret_to == NULL)
    return secret;
  return hl_secret_combine(
      secret, unless_revealed(self, row, hl_state_evaluate_secrecy(self, column->secret_to, row)));
}

const char *
hl_state_get_value_secret(HlState *self, HlValue value)
{
  HlRow *row = value.kind == HL_VALUE_ROW ? hl_state_get_row(self, value.integer) : NULL;
  const char *secret = row != NULL ? hl_state_get_row_secret(self, row) : NULL;

  for (guint i = 0; value.kind == HL_VALUE_LIST && i < value.list->length; i++)
    secret = hl_secret_combine(secret, hl_state_get_value_secret(self, value.list->items[i]));
  return secret;
}

const char *
hl_state_get_stored_secret(HlState *self, const char *log, const char *row, const char *column)
{
  if (*log == '@')
    return g_intern_string(hl_cells_get(self->cells, log, row, HL_CELL_SECRET));

  HlRow *open = hl_state_find_stored_row(self, log, row);
  const HlColumn *found = open != NULL ? hl_state_find_column(self, open->log, column) : NULL;

  /* The rules no longer say whose a misfit is. */
  if (open == NULL || (found == NULL && *column != '@'))
    return g_intern_static_string(HL_SEAT_REFEREE);
  return hl_state_get_cell_secret(self, open, found);
}

gboolean
hl_state_shows_row(HlState *self, HlRow *row)
{
  return g_str_equal(self->seat, HL_SEAT_REFEREE) ||
         hl_state_shows(self, hl_state_get_row_secret(self, row));
}

gboolean
hl_state_shows_unit(HlState *self, const HlUnit *unit)
{
  HlRow *row = hl_state_find_unit(self, unit->id);
  const HlUnitType *type = hl_unit_find_type(unit, self->ruleset);

  if (row != NULL)
    return hl_state_shows_row(self, row);
  return type == NULL || type->log->secret_to == NULL ||
         hl_state_shows(self, hl_unit_get_side(unit));
}

HlRow *
hl_state_get_shown_row(HlState *self, gint64 id)
{
  HlRow *row = hl_state_get_row(self, id);

  return row != NULL && hl_state_shows_row(self, row) ? row : NULL;
}

char *
hl_state_describe(HlState *self, HlValue value, const HlType *type)
{
  if (!hl_state_shows(self, hl_state_get_value_secret(self, value)))
    return g_strdup(HL_HIDDEN_TEXT);
  return hl_value_describe(value, type, hl_state_get_naming(self));
}

gboolean
hl_state_evaluate(HlState *self, const HlFormula *formula, gint64 row, HlValue *value,
                  const char **secret, GError **error)
{
  g_autoptr(HlWatch) watch = hl_watch_start(self);
  HlValue subject = row != 0 ? hl_value_row(row) : HL_BLANK;
  gboolean done = hl_formula_evaluate(formula, &self->context, subject, value, error);

  *secret = hl_secret_combine(*secret, hl_watch_get_secret(watch));
  if (done && value->kind == HL_VALUE_TEXT)
    *secret = hl_watch_judge_text(watch, value->text, *secret);
  else if (done)
    *secret = hl_secret_combine(*secret, hl_state_get_value_secret(self, *value));
  return done;
}
