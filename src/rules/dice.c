#include "rules/dice.h"

#include <glib/gi18n.h>

#include "base/errors.h"
#include "base/text.h"

typedef enum {
  ENTRY_FACE,
  ENTRY_HITS,
  ENTRY_TOTAL,
} EntryKind;

typedef struct {
  EntryKind kind;
  gint64 number;
} Entry;

struct HlDice {
  GArray *entries;
  guint n_used;
  GRand *generator; /* nullable */
};

char *
hl_chance_describe(const HlChance *self)
{
  if (self->kind == HL_CHANCE_DRAW)
    return g_strdup_printf(_("a draw, 1 to %u"), self->sides);

  g_autofree char *dice =
      self->sides == 6
          ? g_strdup_printf(ngettext("%u die", "%u dice", self->count), self->count)
          : g_strdup_printf(ngettext("%u %u-sided die", "%u %u-sided dice", self->count),
                            self->count, self->sides);
  if (self->kind == HL_CHANCE_ROLL)
    return g_steal_pointer(&dice);
  return g_strdup_printf(_("%s, hitting on %d+"), dice, (int)CLAMP(self->target, 1, G_MAXINT32));
}

static double
chance_to_hit(const HlChance *self)
{
  return (self->sides + 1.0 - (double)CLAMP(self->target, 1, self->sides + 1)) / self->sides;
}

double
hl_chance_mean(const HlChance *self)
{
  return self->count *
         (self->kind == HL_CHANCE_POOL ? chance_to_hit(self) : (self->sides + 1) / 2.0);
}

double
hl_chance_variance(const HlChance *self)
{
  if (self->kind == HL_CHANCE_POOL)
    return self->count * chance_to_hit(self) * (1 - chance_to_hit(self));
  return self->count * ((double)self->sides * self->sides - 1) / 12;
}

char *
hl_roll_format(const HlRoll *self)
{
  if (self->faces == NULL)
    return g_strdup_printf("%d%c", (int)self->result,
                           self->chance.kind == HL_CHANCE_POOL ? 'h' : 't');

  GString *text = g_string_new(NULL);
  for (guint i = 0; i < self->chance.count; i++)
    g_string_append_printf(text, "%s%u", i > 0 ? "," : "", self->faces[i]);
  return g_string_free(text, FALSE);
}

void
hl_roll_free(HlRoll *self)
{
  g_free(self->faces);
  g_free(self);
}

HlDice *
hl_dice_new(void)
{
  HlDice *self = g_new0(HlDice, 1);

  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  return self;
}

void
hl_dice_free(HlDice *self)
{
  g_array_unref(self->entries);
  g_clear_pointer(&self->generator, g_rand_free);
  g_free(self);
}

static gboolean
parse_entry(const char *word, Entry *entry)
{
  g_autofree char *text = g_ascii_strdown(word, -1);
  char *last = text + strlen(text) - 1;
  const char *number = text;

  entry->kind = ENTRY_FACE;
  if (g_str_has_prefix(text, "hits:") || g_str_has_prefix(text, "total:")) {
    entry->kind = *text == 'h' ? ENTRY_HITS : ENTRY_TOTAL;
    number = strchr(text, ':') + 1;
  } else if (*last == 'h' || *last == 't') {
    entry->kind = *last == 'h' ? ENTRY_HITS : ENTRY_TOTAL;
    *last = '\0';
  }
  return hl_text_parse_int(number, &entry->number) && ABS(entry->number) < G_MAXINT32;
}

gboolean
hl_dice_add(HlDice *self, const char *text, GError **error)
{
  g_auto(GStrv) words = g_strsplit_set(text, ",;+ \t\r\n", -1);
  guint n_before = self->entries->len;

  for (char **word = words; *word != NULL; word++) {
    Entry entry;

    if (**word == '\0')
      continue;
    if (!parse_entry(*word, &entry)) {
      g_array_set_size(self->entries, n_before);
      return hl_fail(error, HL_ERROR_BAD_INPUT,
                     _("dice: “%s” is not a face (3), a count of hits (4h) or a total (7t)"),
                     *word);
    }
    g_array_append_val(self->entries, entry);
  }
  return TRUE;
}

void
hl_dice_use_generator(HlDice *self)
{
  g_clear_pointer(&self->generator, g_rand_free);
  self->generator = g_rand_new();
}

void
hl_dice_use_seed(HlDice *self, guint64 seed)
{
  const guint32 halves[] = {(guint32)seed, (guint32)(seed >> 32)};

  g_clear_pointer(&self->generator, g_rand_free);
  self->generator = g_rand_new_with_seed_array(halves, G_N_ELEMENTS(halves));
}

gboolean
hl_dice_check_used_up(const HlDice *self, GError **error)
{
  return self->n_used == self->entries->len ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("too many dice: %u given, but %u used"),
                 self->entries->len, self->n_used);
}

static gboolean
refuse(const HlChance *chance, const char *cause, GError **error)
{
  g_autofree char *wanted = hl_chance_describe(chance);

  return hl_fail(error, HL_ERROR_BAD_INPUT, "%s (%s): %s", chance->name, wanted, cause);
}

static gboolean
take_summary(const Entry *entry, HlRoll *roll, GError **error)
{
  const HlChance *chance = &roll->chance;
  gboolean is_pool = chance->kind == HL_CHANCE_POOL;
  gint64 least = is_pool && chance->target > 1 ? 0 : chance->count;
  gint64 most = !is_pool                          ? (gint64)chance->count * chance->sides
                : chance->target <= chance->sides ? chance->count
                                                  : 0;

  if (is_pool != (entry->kind == ENTRY_HITS))
    return refuse(chance,
                  is_pool ? _("give the faces or the hits, not a total")
                          : _("give the faces or the total, not hits"),
                  error);
  if (entry->number < least || entry->number > most) {
    g_autofree char *cause = g_strdup_printf(_("%d is impossible; it must be from %d to %d"),
                                             (int)entry->number, (int)least, (int)most);

    return refuse(chance, cause, error);
  }
  roll->result = entry->number;
  return TRUE;
}

static gboolean
take_faces(HlDice *self, HlRoll *roll, gboolean *ran_out, GError **error)
{
  const HlChance *chance = &roll->chance;

  roll->faces = g_new(guint, chance->count);
  for (guint i = 0; i < chance->count; i++) {
    Entry entry = {ENTRY_FACE};

    if (self->n_used < self->entries->len) {
      entry = g_array_index(self->entries, Entry, self->n_used++);
    } else if (self->generator != NULL) {
      entry.number = g_rand_int_range(self->generator, 1, (gint32)chance->sides + 1);
      roll->given = FALSE;
    } else {
      *ran_out = TRUE;
      return refuse(chance, _("too few dice were given"), error);
    }
    if (entry.kind != ENTRY_FACE)
      return refuse(chance, _("give every face, or only the hits or the total"), error);
    if (entry.number < 1 || entry.number > chance->sides) {
      g_autofree char *cause = g_strdup_printf(_("%d is impossible; a face is from 1 to %u"),
                                               (int)entry.number, chance->sides);

      return refuse(chance, cause, error);
    }
    roll->faces[i] = (guint)entry.number;
    roll->result += chance->kind == HL_CHANCE_POOL ? entry.number >= chance->target : entry.number;
  }
  return TRUE;
}

HlRoll *
hl_dice_take(HlDice *self, const HlChance *chance, gboolean *ran_out, GError **error)
{
  HlRoll *roll = g_new(HlRoll, 1);
  const Entry *next =
      self->n_used < self->entries->len ? &g_array_index(self->entries, Entry, self->n_used) : NULL;
  gboolean is_summary = next != NULL && next->kind != ENTRY_FACE;

  *roll = (HlRoll){*chance, .given = TRUE};
  *ran_out = FALSE;
  self->n_used += is_summary;
  if (is_summary ? take_summary(next, roll, error) : take_faces(self, roll, ran_out, error))
    return roll;
  hl_roll_free(roll);
  return NULL;
}
