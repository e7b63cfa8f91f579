/* Merging a spreadsheet's rows into an order of battle. */
#include "exchange/forces/import.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "exchange/forces/match.h"

typedef struct {
  HlOob *forces;
  const GPtrArray *rows;
  HlUnit **parents;       /* for each row; NULL if its sheet says nothing of formations */
  HlUnit **matches;       /* for each row, the unit that it updates; or NULL */
  GPtrArray *before;      /* the units that were there already */
  GHashTable *claimed;    /* those of them that a row has matched */
  GHashTable *formations; /* see formation_key() */
  GHashTable *wanted_ids; /* that the rows give, and so no formation may take */
  GPtrArray *notices;
} Merge;

static char *
formation_key(const HlUnit *parent, const char *side, const char *name)
{
  g_autofree char *joined = g_strdup_printf("%p|%s|%s", (const void *)parent, or_empty(side), name);

  return hl_text_fold(joined);
}

static void
index_formation(Merge *self, HlUnit *formation, const char *side)
{
  char *key = formation_key(formation->parent, side, hl_unit_get_label(formation));

  if (g_hash_table_contains(self->formations, key))
    g_free(key);
  else
    g_hash_table_insert(self->formations, key, formation);
}

static HlUnit *
add_formation(Merge *self, HlUnit *parent, const char *side, const char *name)
{
  g_autofree char *id = hl_text_to_id(name);
  g_autofree char *other_id = g_strconcat(id, "-formation", NULL);
  HlUnit *formation = hl_oob_add_formation(
      self->forces, parent, g_hash_table_contains(self->wanted_ids, id) ? other_id : id, name);

  if (is_given(side) && g_strcmp0(side, hl_unit_get_side(parent)) != 0)
    formation->side = g_strdup(side);
  index_formation(self, formation, side);
  index_formation(self, formation, "*");
  return formation;
}

/* One of the row's own side, else one of no side; for a row of no side, any of that name. */
static HlUnit *
ensure_formation(Merge *self, HlUnit *parent, const char *side, const char *name)
{
  const char *sides[] = {side, is_given(side) ? NULL : "*"};

  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
    g_autofree char *key = formation_key(parent, sides[i], name);
    HlUnit *formation = g_hash_table_lookup(self->formations, key);

    if (formation != NULL)
      return formation;
  }
  return add_formation(self, parent, side, name);
}

static HlUnit *
ensure_path(Merge *self, const HlUnitRow *row)
{
  g_auto(GStrv) names = g_strsplit(row->path, HL_PATH_SEPARATOR, HL_MAX_FORMATION_DEPTH);
  HlUnit *parent = self->forces->root;

  for (guint i = 0; names[i] != NULL; i++)
    if (*g_strstrip(names[i]) != '\0')
      parent = ensure_formation(self, parent, row->side, names[i]);
  return parent;
}

static void
find_parents(Merge *self)
{
  g_autoptr(GPtrArray) formations = hl_unit_list_formations(self->forces->root);
  const HlUnitRow *previous = NULL;

  for (guint i = 0; i < formations->len; i++) {
    index_formation(self, formations->pdata[i], hl_unit_get_side(formations->pdata[i]));
    index_formation(self, formations->pdata[i], "*");
  }
  for (guint i = 0; i < self->rows->len; previous = self->rows->pdata[i++]) {
    const HlUnitRow *row = self->rows->pdata[i];

    if (previous != NULL && g_strcmp0(previous->path, row->path) == 0 &&
        g_strcmp0(previous->side, row->side) == 0)
      self->parents[i] = self->parents[i - 1];
    else if (row->path != NULL)
      self->parents[i] = ensure_path(self, row);
  }
}

/* An empty cell clears; what the formation already gives is not repeated. */
static const char *
own_text(const char *text, const char *inherited)
{
  return *text == '\0' || g_strcmp0(text, inherited) == 0 ? NULL : text;
}

static void
apply_row(const HlUnitRow *row, HlUnit *unit)
{
  if (row->type != NULL && !(row->type_is_guessed && hl_unit_get_type(unit) != NULL))
    hl_string_replace(&unit->type, own_text(row->type, hl_unit_get_type(unit->parent)));
  if (row->side != NULL && (*row->side != '\0' || unit->members == NULL))
    hl_string_replace(&unit->side, own_text(row->side, hl_unit_get_side(unit->parent)));
  for (guint i = 0; i < row->values.length; i++) {
    const HlNamedText *value = &row->values.items[i];
    gboolean is_placement =
        g_str_equal(value->name, HL_UNIT_HEX) || g_str_equal(value->name, HL_UNIT_ARRIVES);

    if (*value->text != '\0' || !is_placement)
      hl_fields_set(&unit->values, value->name,
                    own_text(value->text, hl_unit_get_value(unit->parent, value->name)));
  }
}

static HlUnit *
add_unit(Merge *self, const HlUnitRow *row, HlUnit *parent)
{
  HlUnit *unit = hl_oob_add_unit(self->forces, parent, row->id, row->name);

  if (is_given(row->id) && !g_str_equal(row->id, unit->id))
    hl_unit_row_notify(row, "id", self->notices,
                       _("“%s” is already used, or holds a space or comma, so the id is “%s”"),
                       row->id, unit->id);
  return unit;
}

static void
tell_change(const Merge *self, const HlUnitRow *row, const char *target, const char *format,
            const HlUnit *unit, const char *before, const char *after)
{
  if (is_given(before) && is_given(after) && !hl_text_equal_folded(before, after))
    hl_unit_row_notify(row, target, self->notices, format, hl_unit_get_label(unit), before, after);
}

static char *
describe_formation(const HlUnit *formation)
{
  return formation->parent != NULL ? hl_unit_describe_path(formation)
                                   : g_strdup(_("the top level"));
}

/* What would show that a row has been matched to the wrong unit. */
static void
tell_changes(const Merge *self, const HlUnitRow *row, const HlUnit *unit, const HlUnit *parent)
{
  if (row->name != NULL && *unit->name != '\0' && !g_str_equal(row->name, unit->name))
    hl_unit_row_notify(row, "name", self->notices, _("“%s” is renamed “%s”"), unit->name,
                       row->name);
  if (parent != NULL && parent != unit->parent) {
    g_autofree char *from = describe_formation(unit->parent);
    g_autofree char *to = describe_formation(parent);

    tell_change(self, row, NULL, _("“%s” moves from %s to %s"), unit, from, to);
  }
  tell_change(self, row, "side", _("“%s” changes side from %s to %s"), unit, hl_unit_get_side(unit),
              row->side);
  tell_change(self, row, "nation", _("“%s” changes nation from %s to %s"), unit,
              hl_unit_get_value(unit, "nation"), hl_fields_get(&row->values, "nation"));
}

static void
merge_row(Merge *self, guint index, HlOobImportCounts *counts)
{
  const HlUnitRow *row = self->rows->pdata[index];
  HlUnit *parent = self->parents[index];
  HlUnit *unit = self->matches[index];

  if (row->is_formation && parent != NULL && parent != self->forces->root) {
    hl_unit_row_notify(row, NULL, self->notices, _("“%s” is taken as a formation"), parent->name);
    unit = parent;
  } else if (unit == NULL) {
    unit = add_unit(self, row, parent);
    counts->added++;
  } else {
    tell_changes(self, row, unit, parent);
    g_hash_table_add(self->claimed, unit);
    if (row->name != NULL)
      hl_string_replace(&unit->name, row->name);
    if (parent != NULL && parent != unit->parent)
      hl_oob_transfer(self->forces, unit, parent);
    counts->updated++;
  }
  apply_row(row, unit);
}

static void
settle_absent(Merge *self, gboolean prune, HlOobImportCounts *counts)
{
  for (guint i = 0; i < self->before->len; i++) {
    HlUnit *unit = self->before->pdata[i];

    if (g_hash_table_contains(self->claimed, unit))
      continue;
    counts->absent++;
    if (self->notices->len < HL_MAX_PROBLEMS)
      g_ptr_array_add(self->notices, g_strdup_printf(prune ? _("%s is in no row, and is removed")
                                                           : _("%s is in no row, and is kept"),
                                                     hl_unit_get_label(unit)));
    if (prune)
      hl_oob_remove(self->forces, unit);
  }
}

static gboolean
check_size(const HlOob *forces, const GPtrArray *sheets, GError **error)
{
  const HlRecords *first = sheets->len > 0 ? sheets->pdata[0] : NULL;
  gsize rows = 0;

  for (guint i = 0; i < sheets->len; i++)
    rows += ((const HlRecords *)sheets->pdata[i])->rows->len;
  if (first == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("no sheet is chosen"));
  if (rows == 0)
    return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: there are no rows below the header"),
                   hl_data_table_get_file(first->table));
  /* Half the room is left for the formations that the rows may name. */
  if (rows + g_hash_table_size(forces->by_id) > HL_MAX_UNITS / 2)
    return hl_fail(error, HL_ERROR_LIMIT, _("%s: that would make more than %d units"),
                   hl_data_table_get_file(first->table), HL_MAX_UNITS / 2);
  return TRUE;
}

gboolean
hl_oob_import(HlOob *into, const HlOobImporter *importer, const GPtrArray *sheets,
              HlOobImportCounts *counts, GPtrArray *notices, GError **error)
{
  if (!check_size(into, sheets, error))
    return FALSE;

  g_autoptr(GPtrArray) rows = hl_unit_rows_read(importer, sheets, notices);
  g_autofree HlUnit **parents = g_new0(HlUnit *, rows->len);
  g_autoptr(GPtrArray) before = hl_unit_list_units(into->root);
  g_autoptr(GHashTable) claimed = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) formations = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) wanted_ids = g_hash_table_new(g_str_hash, g_str_equal);
  Merge merge = {into, rows, parents, NULL, before, claimed, formations, wanted_ids, notices};

  hl_unit_rows_link(rows, notices);
  for (guint i = 0; i < rows->len; i++) {
    const HlUnitRow *row = rows->pdata[i];

    if (row->id != NULL && !row->is_formation)
      g_hash_table_add(wanted_ids, row->id);
  }
  find_parents(&merge);
  g_autofree HlUnit **matches = merge.matches = hl_unit_rows_match(rows, parents, before, importer);
  *counts = (HlOobImportCounts){0};
  for (guint i = 0; i < rows->len; i++)
    merge_row(&merge, i, counts);
  settle_absent(&merge, importer->prune, counts);
  return TRUE;
}

void
hl_oob_fit_ruleset(HlOob *forces, HlRuleset *ruleset)
{
  g_autoptr(HlOobImporter) importer = hl_oob_importer_new(ruleset, NULL);
  g_autoptr(HlDataTable) table = hl_oob_export(forces);
  g_autoptr(HlRecords) records = hl_records_new(
      table, (const HlImportTarget *)importer->targets->data, importer->targets->len);
  g_autoptr(GPtrArray) sheets = g_ptr_array_new();
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  HlOobImportCounts counts;

  importer->trusts_ids = TRUE;
  /* Every unit stays in its formation, and every other value under its own name. */
  hl_records_set_header(records, 0);
  for (guint i = 0; i < records->n_columns; i++) {
    HlRecordColumn *column = &records->columns[i];

    if (column->target == NULL || g_str_equal(column->target->id, "parent") ||
        g_str_has_suffix(column->target->id, "-formation")) {
      column->target = NULL;
      column->ignored = TRUE;
    }
  }
  g_ptr_array_add(sheets, records);
  hl_oob_import(forces, importer, sheets, &counts, notices, NULL);
}

char *
hl_oob_import_counts_describe(const HlOobImportCounts *self)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, ngettext("%u new unit", "%u new units", self->added), self->added);
  if (self->updated > 0)
    g_string_append_printf(text, ngettext(", %u updated", ", %u updated", self->updated),
                           self->updated);
  if (self->absent > 0)
    g_string_append_printf(text, ngettext(", %u in no row", ", %u in no row", self->absent),
                           self->absent);
  return g_string_free(text, FALSE);
}
