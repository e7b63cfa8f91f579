#include "game/state/watch.h"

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
