/* Finding a table's header, and matching its columns to targets. */
#include <glib/gi18n.h>

#include "base/errors.h"
#include "base/text.h"
#include "exchange/spreadsheet/records-private.h"

#define HEADER_SEARCH_ROWS 40
#define NO_MATCH G_MAXUINT

HlImportTarget
hl_import_target_for_column(const HlColumn *column)
{
  HlTypeKind kind = column->type->kind;

  return (HlImportTarget){column->label.id, column->label.name, NULL,
                          kind == HL_TYPE_INT      ? HL_CELLS_INTEGER
                          : kind == HL_TYPE_NUMBER ? HL_CELLS_NUMBER
                                                   : HL_CELLS_TEXT};
}

char *
hl_heading_squash(const char *text)
{
  g_autofree char *folded = hl_text_fold(text);
  GString *key = g_string_new(NULL);

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char(at))
    if (g_unichar_isalnum(g_utf8_get_char(at)))
      g_string_append_unichar(key, g_utf8_get_char(at));
  return g_string_free(key, FALSE);
}

/* Squashes each heading between the "|" of `list`. */
static GStrv
split_headings(const char *list)
{
  GStrv headings = g_strsplit(list, "|", -1);

  for (guint i = 0; headings[i] != NULL; i++) {
    g_autofree char *written = headings[i];

    headings[i] = hl_heading_squash(written);
  }
  return headings;
}

GStrv
hl_import_target_list_spellings(const HlImportTarget *self)
{
  g_autofree char *joined = g_strjoin("|", self->id, self->label, self->aliases, NULL);

  return split_headings(joined);
}

static GPtrArray *
list_spellings(const HlRecords *self)
{
  GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);

  for (guint i = 0; i < self->n_targets; i++)
    g_ptr_array_add(all, hl_import_target_list_spellings(&self->targets[i]));
  return all;
}

static guint
rank_spelling(const char *const *spellings, const char *key)
{
  for (guint i = 0; *key != '\0' && spellings[i] != NULL; i++)
    if (g_str_equal(spellings[i], key))
      return i;
  return NO_MATCH;
}

const HlImportTarget *
hl_records_look_up_heading(const HlRecords *self, const char *heading)
{
  g_autofree char *key = hl_heading_squash(heading);

  for (guint i = 0; *key != '\0' && i < self->n_targets; i++) {
    g_auto(GStrv) spellings = hl_import_target_list_spellings(&self->targets[i]);

    if (g_strv_contains((const char *const *)spellings, key))
      return &self->targets[i];
  }
  return NULL;
}

typedef struct {
  guint filled;
  guint numeric;
  guint known; /* targets that its cells name */
} RowShape;

gboolean
hl_cell_looks_numeric(const char *text)
{
  const char *rest = text + strspn(text, "0123456789+-.,/: ");

  /* As in 1.785E+03. The sign tells it from a label such as 1E3. */
  if (rest > text && g_ascii_toupper(*rest) == 'E' && (rest[1] == '+' || rest[1] == '-'))
    rest += 2 + strspn(rest + 2, "0123456789");
  return strpbrk(text, "0123456789") != NULL && *rest == '\0';
}

static RowShape
measure_row(const HlRecords *self, guint row, const GPtrArray *spellings)
{
  g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
  RowShape shape = {0};

  for (guint column = 0; column < self->n_columns; column++) {
    const char *text = hl_data_table_get(self->table, row, column);
    g_autofree char *key = hl_heading_squash(text);

    shape.filled += *text != '\0';
    shape.numeric += hl_cell_looks_numeric(text);
    for (guint i = 0; i < spellings->len; i++)
      if (rank_spelling(spellings->pdata[i], key) != NO_MATCH) {
        g_hash_table_add(named, spellings->pdata[i]);
        break;
      }
  }
  shape.known = g_hash_table_size(named);
  return shape;
}

/* A heading is not found again in its column, as a type or a nation is. */
static gboolean
recurs_below(const HlRecords *self, guint row, guint n_rows)
{
  for (guint below = row + 1; below < n_rows; below++) {
    guint alike = 0;
    guint filled = 0;

    for (guint column = 0; column < self->n_columns; column++) {
      const char *text = hl_data_table_get(self->table, row, column);

      filled += *text != '\0';
      alike += *text != '\0' && g_str_equal(text, hl_data_table_get(self->table, below, column));
    }
    if (alike > 0 && alike < filled)
      return TRUE;
  }
  return FALSE;
}

/* The row that names most targets; failing that the first wide row, unless it reads as data. */
static int
find_header(const HlRecords *self)
{
  g_autoptr(GPtrArray) spellings = list_spellings(self);
  guint n_rows = MIN(hl_data_table_count_rows(self->table), HEADER_SEARCH_ROWS);
  RowShape shapes[HEADER_SEARCH_ROWS] = {0};
  guint widest = 0;
  guint best = 0;
  guint first_wide = 0;

  for (guint row = 0; row < n_rows; row++) {
    shapes[row] = measure_row(self, row, spellings);
    widest = MAX(widest, shapes[row].filled);
    if (shapes[row].known > shapes[best].known)
      best = row;
  }
  while (first_wide + 1 < n_rows && shapes[first_wide].filled * 2 <= widest)
    first_wide++;

  const RowShape *wide = &shapes[first_wide];
  if (shapes[best].known >= 2 && shapes[best].numeric * 2 < shapes[best].filled)
    return (int)best;
  if (shapes[best].known == 1 && shapes[best].numeric == 0 &&
      (best <= first_wide || shapes[best].filled > wide->filled))
    return best < first_wide && wide->numeric == 0 && wide->known > 0 ? (int)first_wide : (int)best;
  if (wide->known > 0)
    return (int)first_wide;
  /* A plain list has no header to tell from its first name. */
  if (self->n_columns == 1 || recurs_below(self, first_wide, n_rows))
    return -1;

  /* Headings are seldom numbers: a row with as many as the next is a record like it. */
  guint next_numeric = first_wide + 1 < n_rows ? shapes[first_wide + 1].numeric : 0;
  return wide->numeric > 0 && wide->numeric >= next_numeric ? -1 : (int)first_wide;
}

static void
clear_columns(HlRecords *self)
{
  for (guint i = 0; i < self->n_columns; i++) {
    g_free(self->columns[i].heading);
    g_free(self->columns[i].written);
    self->columns[i] = (HlRecordColumn){0};
  }
}

static void
read_headings(HlRecords *self)
{
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->n_columns; i++) {
    HlRecordColumn *column = &self->columns[i];
    g_autofree char *letters = hl_data_table_name_column(i);

    column->written =
        self->header_end > self->header
            ? hl_records_join_tiers(self, i)
            : g_strdup(self->header >= 0 ? hl_data_table_get(self->table, (guint)self->header, i)
                                         : "");
    g_autofree char *base = *column->written != '\0'
                                ? g_strdelimit(g_strdup(column->written), "\n", ' ')
                                : g_strdup_printf(_("Column %s"), letters);
    char *key = hl_text_fold(base);
    column->repeat = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
    g_hash_table_replace(counts, key, GUINT_TO_POINTER(column->repeat + 1));
    column->heading = column->repeat > 0 ? g_strdup_printf("%s (%u)", base, column->repeat + 1)
                                         : g_steal_pointer(&base);
  }
}

typedef struct {
  guint rank;
  guint target;
  guint column;
} Pairing;

static int
compare_pairings(gconstpointer a, gconstpointer b)
{
  return (int)((const Pairing *)a)->rank - (int)((const Pairing *)b)->rank;
}

/* "Turn of entry" gives "entryturn"; a heading of another form, "". */
static char *
squash_inverted(const char *heading)
{
  g_autofree char *id = hl_text_to_id(heading);
  g_auto(GStrv) parts = g_strsplit(id, "-of-", 2);
  g_autofree char *inverted =
      g_strv_length(parts) == 2 ? g_strconcat(parts[1], parts[0], NULL) : NULL;

  return hl_heading_squash(inverted != NULL ? inverted : "");
}

/* The likeliest pairs are settled first, so "Unit" is the name only if no column says "Name". */
static void
guess_targets(HlRecords *self)
{
  const guint reworded = 1000;
  g_autoptr(GPtrArray) spellings = list_spellings(self);
  g_autoptr(GArray) pairings = g_array_new(FALSE, FALSE, sizeof(Pairing));

  for (guint column = 0; column < self->n_columns; column++) {
    const char *written = self->columns[column].written;
    g_autofree char *key = hl_heading_squash(written);
    g_autofree char *stem = g_strndup(written, strcspn(written, "(["));
    g_autofree char *stem_key = hl_heading_squash(stem);
    g_autofree char *inverted_key = squash_inverted(stem);

    for (guint target = 0; self->columns[column].repeat == 0 && target < self->n_targets;
         target++) {
      Pairing pairing = {rank_spelling(spellings->pdata[target], key), target, column};

      if (pairing.rank == NO_MATCH &&
          (rank_spelling(spellings->pdata[target], stem_key) != NO_MATCH ||
           rank_spelling(spellings->pdata[target], inverted_key) != NO_MATCH))
        pairing.rank = reworded;
      if (pairing.rank != NO_MATCH)
        g_array_append_val(pairings, pairing);
    }
  }
  g_array_sort(pairings, compare_pairings);
  for (guint i = 0; i < pairings->len; i++) {
    Pairing pairing = g_array_index(pairings, Pairing, i);
    const HlImportTarget *target = &self->targets[pairing.target];

    if (self->columns[pairing.column].target == NULL && hl_records_find(self, target->id) < 0)
      self->columns[pairing.column].target = target;
  }
}

static gboolean
looks_like_names(const HlRecords *self, guint column)
{
  g_autoptr(GHashTable) distinct = g_hash_table_new(g_str_hash, g_str_equal);
  guint n_rows = MIN(self->rows->len, HEADER_SEARCH_ROWS);
  guint letters = 0;
  guint others = 0;

  for (guint i = 0; i < n_rows; i++) {
    const char *text = hl_data_table_get(self->table, g_array_index(self->rows, guint, i), column);

    g_hash_table_add(distinct, (gpointer)text);
    for (; *text != '\0'; text = g_utf8_next_char(text))
      ++*(g_unichar_isalpha(g_utf8_get_char(text)) ? &letters : &others);
  }
  return letters * 2 > others && g_hash_table_size(distinct) * 2 > n_rows;
}

/* For a table in another language, with no header, or whose units go by their echelon. */
static void
guess_names(HlRecords *self, const HlImportTarget *names)
{
  const guint columns_tried = 3;
  g_auto(GStrv) last_resorts =
      split_headings(names->last_resorts != NULL ? names->last_resorts : "");

  for (guint i = 0; last_resorts[i] != NULL; i++)
    for (guint column = 0; column < self->n_columns; column++) {
      g_autofree char *key = hl_heading_squash(self->columns[column].written);

      if (g_str_equal(key, last_resorts[i]) && looks_like_names(self, column)) {
        self->columns[column].target = names;
        return;
      }
    }
  for (guint column = 0; column < MIN(self->n_columns, columns_tried); column++)
    if (self->columns[column].target == NULL && looks_like_names(self, column)) {
      self->columns[column].target = names;
      self->columns[column].is_guessed_by_cells = TRUE;
      return;
    }
}

void
hl_records_set_header(HlRecords *self, int header)
{
  self->header = CLAMP(header, -1, (int)hl_data_table_count_rows(self->table) - 1);
  self->header_end =
      self->header + (self->header >= 0 && hl_records_has_two_tiers(self, (guint)self->header));
  clear_columns(self);
  read_headings(self);
  guess_targets(self);
  hl_records_choose_rows(self);
  for (guint i = 0; i < self->n_targets; i++)
    if (self->targets[i].holds_names && hl_records_find(self, self->targets[i].id) < 0)
      guess_names(self, &self->targets[i]);
}

HlRecords *
hl_records_new(const HlDataTable *table, const HlImportTarget *targets, guint n_targets)
{
  HlRecords *self = g_new0(HlRecords, 1);

  self->table = table;
  self->targets = targets;
  self->n_targets = n_targets;
  self->n_columns = hl_data_table_count_columns(table);
  self->columns = g_new0(HlRecordColumn, self->n_columns);
  self->rows = g_array_new(FALSE, FALSE, sizeof(guint));
  self->skipped = g_ptr_array_new_with_free_func(g_free);

  int header = find_header(self);
  /* Of a header's two rows, the lower may name more targets. */
  hl_records_set_header(self,
                        header - (header > 0 && hl_records_has_two_tiers(self, (guint)header - 1)));
  return self;
}

void
hl_records_free(HlRecords *self)
{
  clear_columns(self);
  g_free(self->columns);
  g_array_unref(self->rows);
  g_ptr_array_unref(self->skipped);
  g_free(self);
}

int
hl_records_find(const HlRecords *self, const char *target_id)
{
  for (guint i = 0; i < self->n_columns; i++)
    if (self->columns[i].target != NULL && g_str_equal(self->columns[i].target->id, target_id))
      return (int)i;
  return -1;
}

const HlImportTarget *
hl_records_find_target(const HlRecords *self, const char *id)
{
  for (guint i = 0; i < self->n_targets; i++)
    if (g_ascii_strcasecmp(self->targets[i].id, id) == 0)
      return &self->targets[i];
  return NULL;
}

void
hl_records_set_target(HlRecords *self, guint column, const HlImportTarget *target)
{
  int holder = target != NULL ? hl_records_find(self, target->id) : -1;

  if (holder >= 0)
    self->columns[holder].target = NULL;
  self->columns[column].target = target;
  self->columns[column].ignored = FALSE;
  self->columns[column].is_guessed_by_cells = FALSE;
}

static gboolean
refuse_target(const HlRecords *self, const char *id, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(id);

  for (guint i = 0; i < self->n_targets; i++)
    hl_nearest_offer(&nearest, self->targets[i].id);
  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("a column cannot be taken as “%s”%s"), id, hint);
}

gboolean
hl_records_assign(GPtrArray *sheets, const char *assignment, GError **error)
{
  const char *sign = strrchr(assignment, '=');
  gboolean found = FALSE;

  if (sign == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not HEADING=TARGET"), assignment);
  g_autofree char *heading = g_strndup(assignment, (gsize)(sign - assignment));
  for (guint i = 0; i < sheets->len; i++) {
    HlRecords *sheet = sheets->pdata[i];
    const HlImportTarget *target = hl_records_find_target(sheet, sign + 1);

    if (target == NULL && sign[1] != '\0')
      return refuse_target(sheet, sign + 1, error);
    for (guint column = 0; column < sheet->n_columns; column++)
      if (hl_text_equal_folded(sheet->columns[column].heading, heading)) {
        hl_records_set_target(sheet, column, target);
        sheet->columns[column].ignored = target == NULL;
        found = TRUE;
      }
  }
  return found || hl_fail(error, HL_ERROR_BAD_INPUT, _("no column is headed “%s”"), heading);
}

char *
hl_records_describe(const HlRecords *self, guint record, int column)
{
  g_autofree char *place =
      hl_data_table_describe(self->table, g_array_index(self->rows, guint, record), column);

  if (column < 0 || *self->columns[column].written == '\0')
    return g_steal_pointer(&place);
  return g_strdup_printf("%s (%s)", place, self->columns[column].heading);
}
