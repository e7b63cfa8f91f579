/* Every throw that the journal records, and each side's luck. */
#include <math.h>

#include "game/game-private.h"
#include "game/journal.h"
#include "game/state/secrets.h"

typedef struct {
  HlState *state;
  HlDiceHistory *history;
  GArray *variances;    /* double, for each HlLuck */
  GHashTable *rerolled; /* "ENTRY RUN" -> the latest amendment to give that run other dice */
} Tally;

static void
free_record(gpointer data)
{
  HlDiceRecord *self = data;

  g_free(self->side);
  g_free(self->title);
  hl_throw_clear(&self->dice);
  g_free(self);
}

static void
free_luck(gpointer data)
{
  g_free(((HlLuck *)data)->side);
  g_free(data);
}

void
hl_dice_history_free(HlDiceHistory *self)
{
  g_ptr_array_unref(self->records);
  g_ptr_array_unref(self->luck);
  g_free(self);
}

static guint
find_luck(Tally *self, const char *side)
{
  GPtrArray *all = self->history->luck;

  for (guint i = 0; i < all->len; i++) {
    if (g_strcmp0(((HlLuck *)all->pdata[i])->side, side) == 0)
      return i;
  }
  g_ptr_array_add(all, g_memdup2(&(HlLuck){g_strdup(side)}, sizeof(HlLuck)));
  g_array_set_size(self->variances, all->len);
  return all->len - 1;
}

static void
count_faces(HlLuck *luck, const HlThrow *dice)
{
  g_auto(GStrv) faces = g_strsplit(dice->faces, ",", -1);

  for (guint i = 0; dice->sides == G_N_ELEMENTS(luck->faces) && faces[i] != NULL; i++) {
    gint64 face = hl_stored_int(faces[i]);

    if (face >= 1 && face <= dice->sides)
      luck->faces[face - 1]++;
  }
}

static void
add_record(Tally *self, HlDiceRecord *record)
{
  const HlThrow *dice = &record->dice;
  HlChance chance = {dice->kind, dice->count, dice->sides, dice->target};
  guint index = find_luck(self, record->side);
  HlLuck *luck = self->history->luck->pdata[index];
  double *variance = &g_array_index(self->variances, double, index);

  record->expected = hl_chance_mean(&chance);
  g_ptr_array_add(self->history->records, record);
  luck->throws++;
  luck->typed += dice->typed;
  luck->voided += record->voided;
  if (dice->kind == HL_CHANCE_DRAW)
    return;
  count_faces(luck, dice);
  luck->total += (double)dice->result;
  luck->expected += record->expected;
  *variance += hl_chance_variance(&chance);
  luck->deviations = *variance > 0 ? (luck->total - luck->expected) / sqrt(*variance) : 0;
}

static char *
name_run(gint64 entry, guint run)
{
  return g_strdup_printf("%" G_GINT64_FORMAT " %u", entry, run);
}

static gboolean
was_rerolled(const Tally *self, const HlEntry *entry, guint run)
{
  g_autofree char *name = name_run(entry->kind == HL_ENTRY_AMEND ? entry->target : entry->id, run);

  return GPOINTER_TO_INT(g_hash_table_lookup(self->rerolled, name)) > entry->id;
}

static void
note_rerolls(Tally *self, const HlEntry *entry, gboolean is_void)
{
  for (guint i = 0; !is_void && i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_AMEND_DICE))
      g_hash_table_insert(self->rerolled, name_run(entry->target, detail->run),
                          GINT_TO_POINTER((int)entry->id));
  }
}

/* A run's title comes before its throws, and its side after them. */
static const char *
find_side(const HlEntry *entry, guint from)
{
  for (guint i = from; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);

    if (g_str_equal(detail->kind, HL_DETAIL_SIDE))
      return *detail->value != '\0' ? detail->value : NULL;
  }
  return NULL;
}

static void
note_throws(Tally *self, const HlEntry *entry, gboolean is_void)
{
  const char *title = "";

  for (guint i = 0; i < entry->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(entry->details, HlEntryDetail, i);
    HlDiceRecord record = {entry->id, entry->turn};

    if (g_str_equal(detail->kind, HL_DETAIL_ACTION))
      title = detail->value;
    if (!g_str_equal(detail->kind, HL_DETAIL_THROW) ||
        !hl_state_shows_in_entry(self->state, entry->id, detail->secret) ||
        !hl_throw_parse(detail, &record.dice))
      continue;
    record.side = g_strdup(find_side(entry, i));
    record.title = g_strdup(title);
    record.voided = is_void || was_rerolled(self, entry, detail->run);
    add_record(self, g_memdup2(&record, sizeof record));
  }
}

static gboolean
visit_entries(Tally *self, const char *kind, gint64 last,
              void (*visit)(Tally *, const HlEntry *, gboolean), GError **error)
{
  HlLedger *ledger = self->state->archive->ledger;
  g_autoptr(GArray) ids = hl_ledger_find_by_detail(ledger, kind, NULL, error);

  for (guint i = 0; ids != NULL && i < ids->len && g_array_index(ids, gint64, i) <= last; i++) {
    g_autoptr(HlEntry) entry =
        hl_ledger_read(ledger, g_array_index(ids, gint64, i), HL_READ_DETAILS, error);
    HlStanding standing;

    if (entry == NULL || !hl_journal_get_standing(self->state, entry->id, &standing, error))
      return FALSE;
    visit(self, entry,
          standing.undone || standing.voided ||
              hl_entry_find_detail(entry, 0, HL_DETAIL_WAS_VOID) != NULL);
  }
  return ids != NULL;
}

HlDiceHistory *
hl_game_get_dice(HlGame *self, GError **error)
{
  g_autoptr(HlDiceHistory) history = g_new0(HlDiceHistory, 1);
  g_autoptr(GArray) variances = g_array_new(FALSE, TRUE, sizeof(double));
  g_autoptr(GHashTable) rerolled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Tally tally = {self->state, history, variances, rerolled};

  history->records = g_ptr_array_new_with_free_func(free_record);
  history->luck = g_ptr_array_new_with_free_func(free_luck);
  if (!visit_entries(&tally, HL_DETAIL_AMEND_DICE, self->last, note_rerolls, error) ||
      !visit_entries(&tally, HL_DETAIL_THROW, self->last, note_throws, error))
    return NULL;
  return g_steal_pointer(&history);
}
