#include "game/draft/draft.h"

#include "game/game-private.h"
#include "game/state/secrets.h"

/* An entry that changes more rows than this, such as the first, goes by their present names. */
#define MOST_NAMES 2000

static void
free_ruling(gpointer ruling)
{
  if (ruling != NULL)
    hl_ruling_free(ruling);
}

HlDraft *
hl_draft_new(HlState *state, HlEntryKind kind, gint64 id)
{
  HlDraft *self = g_new0(HlDraft, 1);
  HlEntry *entry = hl_entry_new(kind);

  entry->id = id;
  entry->time = g_get_real_time() / G_USEC_PER_SEC;
  entry->turn = state->turn;
  entry->phase = hl_entry_keep(entry, hl_cells_get(state->cells, HL_LOG_GAME, HL_ROW_NOW, "phase"));
  entry->actor = state->ruleset != NULL ? hl_state_get_side(state) : NULL;
  self->state = state;
  self->entry = entry;
  self->rulings = g_ptr_array_new_with_free_func(free_ruling);
  return self;
}

void
hl_draft_free(HlDraft *self)
{
  if (self->game != NULL)
    hl_game_abandon(self->game);
  hl_entry_free(self->entry);
  g_ptr_array_unref(self->rulings);
  g_free(self->title);
  g_free(self);
}

void
hl_draft_set_text(HlDraft *self, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  self->entry->text = hl_entry_keep(self->entry, text);
}

void
hl_draft_add(HlDraft *self, const char *kind, const char *name, const char *value,
             const char *secret)
{
  hl_entry_add_detail(self->entry, &(HlEntryDetail){0, kind, name, value, secret});
}

void
hl_draft_notify(HlDraft *self, const char *secret, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  hl_draft_add(self, HL_DETAIL_NOTICE, NULL, text, secret);
}

void
hl_draft_add_to_run(HlDraft *self, const char *kind, const char *name, const char *value,
                    const char *secret)
{
  hl_entry_add_detail(self->entry, &(HlEntryDetail){self->n_runs, kind, name, value, secret});
}

void
hl_draft_begin_run(HlDraft *self, const char *kind, const char *id, const char *title,
                   const char *secret, HlRuling *ruling)
{
  if (self->n_runs++ == 0) {
    self->title = g_strdup(title);
    self->secret = secret;
  } else if (self->secret != secret) {
    self->secret = NULL;
  }
  g_ptr_array_add(self->rulings, ruling);
  hl_draft_add_to_run(self, kind, id, title, secret);
}

typedef struct {
  HlWorld world;
  const HlMap *map;
} Numberer;

static char *
name_by_id(HlWorld *world, HlValue value)
{
  char label[HL_LABEL_SIZE];

  if (value.kind == HL_VALUE_ROW)
    return g_strdup_printf("#%" G_GINT64_FORMAT, value.integer);
  return g_strdup(hl_map_format_reference(((Numberer *)world)->map, value.integer, label));
}

void
hl_draft_add_input(HlDraft *self, const char *id, HlValue value, const char *secret)
{
  HlNaming naming = hl_state_get_naming(self->state);
  Numberer numberer = {{.name = name_by_id}, hl_state_get_map(self->state)};
  g_autofree char *exact = hl_value_format(value, (HlNaming){naming.calendar, &numberer.world});
  g_autofree char *typed = hl_value_format(value, naming);

  secret = hl_secret_combine(secret, hl_state_get_value_secret(self->state, value));
  hl_draft_add_to_run(self, HL_DETAIL_INPUT, id, exact, secret);
  if (!g_str_equal(exact, typed))
    hl_draft_add_to_run(self, HL_DETAIL_TYPED, id, typed, secret);
}

void
hl_draft_sum_up(HlDraft *self, const char *summary)
{
  hl_draft_set_text(self, "%s", self->n_runs == 1 ? self->title : summary);
  self->entry->secret = self->secret;
}

static guint
hash_cell(gconstpointer data)
{
  const HlCellChange *cell = data;

  return (g_str_hash(cell->log) * 1021 + g_str_hash(cell->row)) * 65599 + g_str_hash(cell->column);
}

static gboolean
cells_equal(gconstpointer a, gconstpointer b)
{
  const HlCellChange *first = a;
  const HlCellChange *second = b;

  return g_str_equal(first->row, second->row) && g_str_equal(first->column, second->column) &&
         g_str_equal(first->log, second->log);
}

static void
name_changed_rows(HlDraft *self)
{
  g_autoptr(GHashTable) rows = g_hash_table_new(g_str_hash, g_str_equal);
  GArray *changes = self->entry->changes;

  for (guint i = 0; i < changes->len && g_hash_table_size(rows) < MOST_NAMES; i++) {
    const HlCellChange *change = &g_array_index(changes, HlCellChange, i);

    if (*change->log == '@' || !g_hash_table_add(rows, (gpointer)change->row))
      continue;

    HlRow *row = hl_state_find_stored_row(self->state, change->log, change->row);
    g_autofree char *name = hl_state_name_row(self->state, hl_stored_int(change->row));

    hl_draft_add(self, HL_DETAIL_NAME, change->row, name,
                 row != NULL ? hl_state_get_row_secret(self->state, row) : change->secret);
  }
}

void
hl_draft_seal(HlDraft *self)
{
  HlState *state = self->state;
  GArray *trail = state->trail->changes;
  g_autoptr(GHashTable) latest = g_hash_table_new(hash_cell, cells_equal);

  for (guint i = 0; i < trail->len; i++)
    g_hash_table_add(latest, &g_array_index(trail, HlCellChange, i));
  for (guint i = 0; i < trail->len; i++) {
    HlCellChange net = g_array_index(trail, HlCellChange, i);
    const HlCellChange *last = g_hash_table_lookup(latest, &net);

    if (last == NULL || !g_hash_table_remove(latest, &net) ||
        g_strcmp0(net.before, last->after) == 0)
      continue;

    gboolean is_gone = *net.log == '@' ? last->after == NULL
                                       : hl_state_find_stored_row(state, net.log, net.row) == NULL;

    net.after = last->after;
    net.secret =
        is_gone ? last->secret : hl_state_get_stored_secret(state, net.log, net.row, net.column);
    hl_entry_add_change(self->entry, &net);
  }
  if (self->entry->kind != HL_ENTRY_START)
    name_changed_rows(self);
}

static const char *const chance_ids[] = {
    [HL_CHANCE_ROLL] = "roll", [HL_CHANCE_POOL] = "pool", [HL_CHANCE_DRAW] = "draw"};

char *
hl_throw_format(const HlRoll *roll)
{
  const HlChance *chance = &roll->chance;
  g_autofree char *faces = hl_roll_format(roll);

  return g_strdup_printf("%s %u %u %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s %s",
                         chance_ids[chance->kind], chance->count, chance->sides, chance->target,
                         roll->result, roll->given ? "table" : "program", faces);
}

gboolean
hl_throw_parse(const HlEntryDetail *detail, HlThrow *parsed)
{
  g_auto(GStrv) words = g_strsplit(detail->value, " ", 7);

  if (g_strv_length(words) != 7)
    return FALSE;
  for (guint kind = 0; kind < G_N_ELEMENTS(chance_ids); kind++) {
    if (!g_str_equal(words[0], chance_ids[kind]))
      continue;
    *parsed = (HlThrow){
        .name = g_strdup(detail->name),
        .kind = kind,
        .count = (guint)MAX(0, hl_stored_int(words[1])),
        .sides = (guint)MAX(1, hl_stored_int(words[2])),
        .target = hl_stored_int(words[3]),
        .result = hl_stored_int(words[4]),
        .typed = g_str_equal(words[5], "table"),
        .faces = g_strdup(words[6]),
    };
    return TRUE;
  }
  return FALSE;
}

void
hl_throw_clear(HlThrow *self)
{
  g_clear_pointer(&self->name, g_free);
  g_clear_pointer(&self->faces, g_free);
}
