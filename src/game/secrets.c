#include "game/secrets.h"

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

/* Watching */

typedef struct {
  gint64 row;
  const HlColumn *column;
} Read;

struct HlWatch {
  HlState *state;
  HlWatch *outer;
  gboolean stopped;
  guint depth;
  GHashTable *reads;   /* a set of Read */
  GHashTable *scanned; /* a set of HlLog */

  const char *secret;
  GHashTable *words; /* what a scanned row is called or holds -> its secret; made when wanted */
};

static guint
hash_read(gconstpointer data)
{
  const Read *read = data;

  return (guint)read->row * 31 + g_direct_hash(read->column);
}

static gboolean
reads_equal(gconstpointer a, gconstpointer b)
{
  const Read *first = a;
  const Read *second = b;

  return first->row == second->row && first->column == second->column;
}

HlWatch *
hl_watch_start(HlState *state)
{
  HlWatch *self = g_new0(HlWatch, 1);

  self->state = state;
  self->outer = state->watch;
  self->depth = state->dependencies.depth;
  self->reads = g_hash_table_new_full(hash_read, reads_equal, g_free, NULL);
  self->scanned = g_hash_table_new(NULL, NULL);
  state->watch = self;
  return self;
}

void
hl_watch_note_read(HlWatch *self, const HlRow *row, const HlColumn *column)
{
  Read read = {row->id, column};

  if (self->state->dependencies.depth == self->depth &&
      (row->log->secret_to != NULL || (column != NULL && column->secret_to != NULL)) &&
      !g_hash_table_contains(self->reads, &read))
    g_hash_table_add(self->reads, g_memdup2(&read, sizeof read));
}

void
hl_watch_note_scan(HlWatch *self, const HlLog *log)
{
  if (self->state->dependencies.depth == self->depth)
    g_hash_table_add(self->scanned, (gpointer)log);
}

static gboolean
is_particular(const HlWatch *self, const HlRow *row, const HlColumn *column)
{
  return !g_hash_table_contains(self->scanned, row->log) ||
         (column != NULL && column->secret_to != NULL);
}

void
hl_watch_stop(HlWatch *self)
{
  GHashTableIter iter;
  Read *read;

  if (self->stopped)
    return;
  self->stopped = TRUE;
  self->state->watch = self->outer;
  g_hash_table_iter_init(&iter, self->reads);
  while (g_hash_table_iter_next(&iter, (gpointer *)&read, NULL)) {
    HlRow *row = hl_state_get_row(self->state, read->row);

    if (is_particular(self, row, read->column))
      self->secret =
          hl_secret_combine(self->secret, hl_state_get_cell_secret(self->state, row, read->column));
  }
}

void
hl_watch_free(HlWatch *self)
{
  if (!self->stopped)
    self->state->watch = self->outer;
  g_clear_pointer(&self->words, g_hash_table_unref);
  g_hash_table_unref(self->reads);
  g_hash_table_unref(self->scanned);
  g_free(self);
}

const char *
hl_watch_get_secret(HlWatch *self)
{
  hl_watch_stop(self);
  return self->secret;
}

/* Takes the word. One that two sides' rows share, such as a port's name, is nobody's secret. */
static void
add_word(HlWatch *self, char *word, const char *secret)
{
  gpointer known = NULL;

  if (*word == '\0' ||
      (g_hash_table_lookup_extended(self->words, word, NULL, &known) && known != secret))
    secret = NULL;
  g_hash_table_replace(self->words, word, (gpointer)secret);
}

static void
gather_words(HlWatch *self)
{
  HlState *state = self->state;
  GHashTableIter iter;
  Read *read;

  self->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_iter_init(&iter, self->reads);
  while (g_hash_table_iter_next(&iter, (gpointer *)&read, NULL)) {
    HlRow *row = hl_state_get_row(state, read->row);
    const char *secret = hl_state_get_row_secret(state, row);

    if (is_particular(self, row, read->column))
      continue;
    add_word(self, hl_state_name_row(state, row->id), secret);
    if (read->column != NULL && read->column->type->kind == HL_TYPE_TEXT) {
      g_auto(HlValue) value = hl_state_get(state, row, read->column);

      add_word(self, hl_value_format(value, hl_state_get_naming(state)), secret);
    }
  }
}

static gboolean
holds_word(const char *text, const char *word)
{
  for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
    if ((at == text || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[strlen(word)]))
      return TRUE;
  }
  return FALSE;
}

const char *
hl_watch_judge_text(HlWatch *self, const char *text, const char *known)
{
  GHashTableIter iter;
  const char *word;
  const char *secret;

  hl_watch_stop(self);
  if (self->words == NULL)
    gather_words(self);
  known = g_intern_string(known);
  g_hash_table_iter_init(&iter, self->words);
  while (g_hash_table_iter_next(&iter, (gpointer *)&word, (gpointer *)&secret)) {
    if (secret != NULL && secret != known && holds_word(text, word))
      known = hl_secret_combine(known, secret);
  }
  return known;
}

gboolean
hl_watch_hides_hex(HlWatch *self, HlNode hex)
{
  gboolean hidden = FALSE;
  GHashTableIter iter;
  Read *read;

  hl_watch_stop(self);
  g_hash_table_iter_init(&iter, self->reads);
  while (g_hash_table_iter_next(&iter, (gpointer *)&read, NULL)) {
    HlRow *row = hl_state_get_row(self->state, read->row);
    g_auto(HlValue) value =
        read->column != NULL ? hl_state_get(self->state, row, read->column) : HL_BLANK;

    if (!hl_value_equal(value, hl_value_hex(hex)))
      continue;
    if (hl_state_shows(self->state, hl_state_get_cell_secret(self->state, row, read->column)))
      return FALSE;
    hidden = TRUE;
  }
  return hidden;
}

void
hl_watch_filter_lines(HlWatch *self, GPtrArray *lines)
{
  const char *secret = hl_watch_get_secret(self);

  if (g_str_equal(self->state->seat, HL_SEAT_REFEREE))
    return;
  for (guint i = lines->len; i-- > 0;) {
    const HlLine *line = lines->pdata[i];

    if (!hl_state_shows(self->state, hl_watch_judge_text(self, line->text, secret)))
      g_ptr_array_remove_index(lines, i);
  }
}
