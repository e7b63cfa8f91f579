/* Reading the cells of a sheet into rows of units. */
#include "exchange/forces/rows.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "exchange/forces/outline.h"
#include "exchange/spreadsheet/cell-dates.h"
#include "exchange/spreadsheet/cell-numbers.h"
#include "scenario/orders.h"

const char *const hl_path_targets[] = {"top-formation", "higher-formation", "parent", NULL};
static const char *const identity_targets[] = {"id", "name", "type", "side", NULL};

typedef struct {
  const HlOobImporter *importer;
  const HlRecords *records;
  GPtrArray *cells; /* a GStrv for each column */
  GPtrArray *names; /* for each column, the value that it gives, or NULL */
  GPtrArray *notices;
  GHashTable *synonyms;
  HlOutline *outline; /* nullable */
} Sheet;

void
hl_unit_row_notify(const HlUnitRow *self, const char *target, GPtrArray *notices,
                   const char *format, ...)
{
  va_list arguments;

  if (notices->len == HL_MAX_PROBLEMS)
    g_ptr_array_add(notices, g_strdup(_("there are more notices than can be listed")));
  if (notices->len > HL_MAX_PROBLEMS)
    return;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *place = hl_records_describe(
      self->sheet, self->record, target != NULL ? hl_records_find(self->sheet, target) : -1);
  g_ptr_array_add(notices, g_strdup_printf("%s: %s", place, cause));
}

gboolean
hl_cell_is_placeholder(const char *text)
{
  static const char *const placeholders[] = {"-", "--", "–", "—", "n/a", "N/A", "#N/A", NULL};

  return g_strv_contains(placeholders, text);
}

static void
row_free(gpointer data)
{
  HlUnitRow *self = data;

  g_free(self->id);
  g_free(self->name);
  g_free(self->type);
  g_free(self->side);
  g_free(self->path);
  hl_fields_clear(&self->values);
  g_free(self);
}

static gboolean
is_mostly_numbers(const char *const *cells)
{
  guint filled = 0;
  guint numbers = 0;

  for (; *cells != NULL; cells++) {
    filled += **cells != '\0';
    numbers += hl_cell_number_list_marks(*cells) != HL_MARK_NEITHER;
  }
  return numbers * 2 >= filled;
}

/* "Attack (front)" gives attack, and "Attack (back)" back-attack. */
static char *
name_by_heading(const char *heading)
{
  g_autofree char *id = hl_text_to_id(g_str_equal(heading, "#") ? "number" : heading);
  int length = (int)strlen(id);

  if (g_str_has_prefix(id, "front-"))
    return g_strdup(id + strlen("front-"));
  if (g_str_has_suffix(id, "-front"))
    return g_strndup(id, (gsize)length - strlen("-front"));
  if (g_str_has_suffix(id, "-back"))
    return g_strdup_printf(HL_UNIT_BACK_PREFIX "%.*s", length - (int)strlen("-back"), id);
  return g_steal_pointer(&id);
}

/* A heading that comes twice over numbers is the two faces of a counter. */
static char *
name_repeat(const Sheet *self, guint index)
{
  const HlRecordColumn *columns = self->records->columns;
  guint first = 0;

  while (first < index && !hl_text_equal_folded(columns[first].written, columns[index].written))
    first++;
  const char *front = self->names->pdata[first];
  if (front != NULL && columns[index].repeat == 1 && is_mostly_numbers(self->cells->pdata[index]))
    return g_strconcat(HL_UNIT_BACK_PREFIX, front, NULL);
  return name_by_heading(columns[index].written);
}

static gboolean
is_name_taken(const Sheet *self, const char *name)
{
  for (guint i = 0; i < self->names->len; i++)
    if (g_strcmp0(self->names->pdata[i], name) == 0)
      return TRUE;
  return FALSE;
}

static void
name_values(Sheet *self)
{
  const HlRecords *records = self->records;

  g_ptr_array_set_size(self->names, (int)records->n_columns);
  for (guint i = 0; i < records->n_columns; i++) {
    const HlImportTarget *target = records->columns[i].target;

    if (target != NULL && !g_strv_contains(hl_path_targets, target->id) &&
        !g_strv_contains(identity_targets, target->id))
      self->names->pdata[i] = g_strdup(target->id);
  }
  for (guint i = 0; i < records->n_columns; i++) {
    const HlRecordColumn *column = &records->columns[i];

    if (column->target != NULL || column->ignored)
      continue;
    g_autofree char *stem =
        column->repeat > 0 ? name_repeat(self, i) : name_by_heading(column->heading);
    char *name = g_strdup(stem);
    for (guint suffix = 2; is_name_taken(self, name); suffix++) {
      g_free(name);
      name = g_strdup_printf("%s-%u", stem, suffix);
    }
    self->names->pdata[i] = name;
  }
}

/* NULL if no column is taken as the target. */
static const char *
get_cell(const Sheet *self, const char *target, guint record)
{
  int column = hl_records_find(self->records, target);

  return column >= 0 ? ((GStrv)self->cells->pdata[column])[record] : NULL;
}

static char *
read_path(const Sheet *self, guint record)
{
  GString *path = NULL;

  for (guint i = 0; hl_path_targets[i] != NULL; i++) {
    const char *cell = get_cell(self, hl_path_targets[i], record);

    if (cell != NULL && path == NULL)
      path = g_string_new(NULL);
    if (is_given(cell) && !hl_cell_is_placeholder(cell))
      g_string_append_printf(path, "%s%s", path->len > 0 ? HL_PATH_SEPARATOR : "", cell);
  }
  return path != NULL ? g_string_free(path, FALSE) : NULL;
}

static void
fit_map(HlUnitRow *row, const HlMap *map, GPtrArray *notices)
{
  const char *text = hl_fields_get(&row->values, HL_UNIT_HEX);
  g_autoptr(GError) cause = NULL;
  gboolean inexact = FALSE;

  if (!is_given(text))
    return;
  g_autofree char *location = hl_location_tidy(map, text, &inexact, &cause);
  if (location == NULL) {
    hl_unit_row_notify(row, HL_UNIT_HEX, notices, "%s", cause->message);
    return;
  }
  if (inexact)
    hl_unit_row_notify(row, HL_UNIT_HEX, notices, _("“%s” is taken as %s"), text, location);
  hl_fields_set(&row->values, HL_UNIT_HEX, location);
}

/* Such a unit has no hex yet, or is there from the start. */
static void
drop_placeholders(HlUnitRow *row)
{
  static const char *const at_start[] = {"start", "at-start", "setup", "set-up", NULL};
  const char *hex = hl_fields_get(&row->values, HL_UNIT_HEX);
  const char *arrives = hl_fields_get(&row->values, HL_UNIT_ARRIVES);
  g_autofree char *words = is_given(arrives) ? hl_text_to_id(arrives) : NULL;

  if (hex != NULL && hl_cell_is_placeholder(hex))
    hl_fields_set(&row->values, HL_UNIT_HEX, "");
  if (words != NULL && (hl_cell_is_placeholder(arrives) || g_strv_contains(at_start, words)))
    hl_fields_set(&row->values, HL_UNIT_ARRIVES, "");
}

gboolean
hl_unit_row_face_is_date(const HlUnitRow *self, const char *face)
{
  const char *text = hl_fields_get(&self->values, face);
  HlCellDate date;

  if (!is_given(text))
    return FALSE;
  g_autofree char *with_year = g_strconcat(text, "-2000", NULL);
  return (hl_cell_date_read(text, &date) && !date.short_year) ||
         (hl_cell_date_read(with_year, &date) && !date.all_digits);
}

static void
check_face(const HlUnitRow *row, const char *face, GPtrArray *notices)
{
  if (hl_unit_row_face_is_date(row, face))
    hl_unit_row_notify(
        row, face, notices,
        _("the spreadsheet has turned these values into the date “%s”; format the column as text and type them again"),
        hl_fields_get(&row->values, face));
}

static HlUnitRow *
read_row(const Sheet *self, guint record)
{
  HlUnitRow *row = g_new0(HlUnitRow, 1);

  row->sheet = self->records;
  row->record = record;
  row->id = g_strdup(get_cell(self, "id", record));
  row->name = g_strdup(get_cell(self, "name", record));
  row->type = g_strdup(get_cell(self, "type", record));
  row->side = g_strdup(get_cell(self, "side", record));
  if (row->side != NULL && hl_cell_is_placeholder(row->side))
    *row->side = '\0';
  row->path = read_path(self, record);
  row->is_formation =
      row->type != NULL && g_ascii_strcasecmp(row->type, "formation") == 0 && is_given(row->name);
  if (row->is_formation)
    g_clear_pointer(&row->type, g_free);
  for (guint i = 0; i < self->names->len; i++)
    if (self->names->pdata[i] != NULL)
      hl_fields_set(&row->values, self->names->pdata[i], ((GStrv)self->cells->pdata[i])[record]);
  if (self->outline != NULL)
    hl_outline_place(self->outline, row);
  drop_placeholders(row);
  check_face(row, HL_UNIT_FRONT, self->notices);
  check_face(row, HL_UNIT_BACK, self->notices);
  if (self->importer->ruleset != NULL)
    hl_unit_row_fit_ruleset(row, self->importer->ruleset, self->synonyms, self->notices);
  if (self->importer->map != NULL)
    fit_map(row, self->importer->map, self->notices);
  return row;
}

static char *
make_caseless(const char *text)
{
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);

  g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  return g_utf8_casefold(composed, -1);
}

/* Words that differ only in letter case all take the commonest spelling. */
static void
unify_case(GStrv cells)
{
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) commonest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; cells[i] != NULL; i++) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, cells[i])) + 1;
    g_autofree char *key = make_caseless(cells[i]);
    const char *leader = g_hash_table_lookup(commonest, key);

    if (leader == NULL || count > GPOINTER_TO_UINT(g_hash_table_lookup(counts, leader)))
      g_hash_table_insert(commonest, g_steal_pointer(&key), g_strdup(cells[i]));
    g_hash_table_insert(counts, cells[i], GUINT_TO_POINTER(count));
  }
  for (guint i = 0; cells[i] != NULL; i++) {
    g_autofree char *key = make_caseless(cells[i]);

    hl_string_replace(&cells[i], g_hash_table_lookup(commonest, key));
  }
}

static void
unify_keywords(const Sheet *self)
{
  static const char *const targets[] = {"type", "side", "nation"};

  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    int column = hl_records_find(self->records, targets[i]);

    if (column >= 0)
      unify_case(self->cells->pdata[column]);
  }
}

/* A lone column of types or sides is a list to choose from. */
static gboolean
is_recognised(const HlRecords *records)
{
  for (guint i = 0; i < records->n_columns; i++) {
    const HlRecordColumn *column = &records->columns[i];

    if (column->target != NULL && !column->is_guessed_by_cells &&
        (records->n_columns > 1 || column->target->holds_names))
      return TRUE;
  }
  return FALSE;
}

static void
warn_of_helper_sheets(const GPtrArray *sheets, GPtrArray *notices)
{
  gboolean has_units = FALSE;

  for (guint i = 0; i < sheets->len; i++)
    has_units |= is_recognised(sheets->pdata[i]);
  for (guint i = 0; has_units && i < sheets->len; i++) {
    const HlRecords *records = sheets->pdata[i];
    const char *name = hl_data_table_get_sheet(records->table);

    if (name != NULL && records->rows->len > 0 && !is_recognised(records))
      g_ptr_array_add(
          notices,
          g_strdup_printf(
              _("%s: the sheet “%s” does not look like a list of units, but its rows are taken as units; to leave it out, untick “Take this sheet”, or give --sheet for each of the others"),
              hl_data_table_get_file(records->table), name));
  }
}

GPtrArray *
hl_unit_rows_read(const HlOobImporter *importer, const GPtrArray *sheets, GPtrArray *notices)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func(row_free);
  g_autoptr(GHashTable) synonyms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  warn_of_helper_sheets(sheets, notices);
  for (guint i = 0; i < sheets->len; i++) {
    const HlRecords *records = sheets->pdata[i];
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Sheet sheet = {importer, records, cells, names, notices, synonyms};

    hl_records_check_rows(records, notices);
    for (guint column = 0; column < records->n_columns; column++)
      g_ptr_array_add(cells, records->columns[column].ignored
                                 ? NULL
                                 : hl_records_read_column(records, column, notices));
    name_values(&sheet);
    unify_keywords(&sheet);
    hl_outline_fill_down(records, cells, notices);
    g_autoptr(HlOutline) outline = sheet.outline = hl_outline_find(records);
    for (guint record = 0; record < records->rows->len; record++)
      g_ptr_array_add(rows, read_row(&sheet, record));
  }
  return rows;
}
