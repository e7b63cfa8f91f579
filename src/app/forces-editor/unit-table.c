#include "app/forces-editor/unit-table.h"

#include <glib/gi18n.h>

#include "app/design/controls.h"
#include "app/design/unit-rows.h"
#include "base/text.h"

#define MOST_TOTALS 8

enum {
  NAME,
  TYPE,
  SIDE,
  FORMATION,
  FIRST_VALUE
};

typedef struct {
  char *name; /* of the value */
  char *title;
  gboolean numeric;
} ValueColumn;

struct _HlUnitTable {
  AdwBin parent_instance;
  HlForcesDocument *document;
  HlTable *table;
  GArray *values;   /* of ValueColumn; the id's column follows them */
  GPtrArray *added; /* names of values that have had a column, so that an emptied one stays */
  char *signature;  /* of `values`, to tell when the columns must be set again */
};

G_DEFINE_FINAL_TYPE(HlUnitTable, hl_unit_table, ADW_TYPE_BIN)

static HlOob *
get_forces(HlUnitTable *self)
{
  return hl_forces_document_get_forces(self->document);
}

static const ValueColumn *
get_value_column(const HlUnitTable *self, guint column)
{
  return column >= FIRST_VALUE && column - FIRST_VALUE < self->values->len
             ? &g_array_index(self->values, ValueColumn, column - FIRST_VALUE)
             : NULL;
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  HlUnitTable *self = data;
  const HlUnit *unit = hl_unit_from_row(get_forces(self), row);
  const ValueColumn *value = get_value_column(self, column);
  gboolean is_default = FALSE;

  if (unit == NULL)
    return;
  if (column == FORMATION)
    cell->text = g_strdup(hl_unit_get_label(unit->parent));
  else if (value != NULL)
    cell->text =
        g_strdup(hl_forces_document_get_value(self->document, unit, value->name, &is_default));
  else
    cell->text = g_strdup(column == NAME   ? unit->name
                          : column == TYPE ? hl_unit_get_type(unit)
                          : column == SIDE ? hl_unit_get_side(unit)
                                           : unit->id);
  if (is_default && cell->text != NULL)
    cell->tooltip = g_strdup(_("The ruleset’s default"));
  if (is_default || column >= FIRST_VALUE + self->values->len)
    cell->style = "dim-label";
}

/* By path, or by name alone; one that does not exist is made. */
static HlUnit *
ensure_formation(HlOob *forces, const char *text)
{
  g_autoptr(GPtrArray) formations = hl_unit_list_formations(forces->root);
  HlUnit *by_name = NULL;

  for (guint i = 0; i < formations->len; i++) {
    HlUnit *formation = formations->pdata[i];
    g_autofree char *path = hl_unit_describe_path(formation);

    if (hl_text_equal_folded(path, text))
      return formation;
    if (by_name == NULL && hl_text_equal_folded(formation->name, text))
      by_name = formation;
  }
  if (*text == '\0')
    return forces->root;
  return by_name != NULL ? by_name : hl_oob_add_formation(forces, NULL, NULL, text);
}

static char *
tidy_cell(HlUnitTable *self, const HlUnit *unit, guint column, const char *text, GError **error)
{
  const HlRuleset *ruleset = hl_forces_document_get_ruleset(self->document);
  const ValueColumn *value = get_value_column(self, column);

  if (ruleset == NULL || *text == '\0' || column == NAME || column == FORMATION)
    return g_strdup(text);
  if (column == SIDE)
    return hl_typed_text_tidy(text, ruleset->sides, NULL, ruleset, error);
  if (value != NULL)
    return hl_unit_value_tidy(unit, ruleset, value->name, text, error);
  const HlLabel *type = hl_declaration_require(ruleset->unit_types, text, _("unit type"), error);
  return type != NULL ? g_strdup(type->id) : NULL;
}

static void
set_cell(HlUnitTable *self, HlUnit *unit, guint column, const char *text)
{
  const char *or_nothing = *text != '\0' ? text : NULL;

  if (column == NAME)
    hl_string_replace(&unit->name, text);
  else if (column == TYPE || column == SIDE)
    hl_string_replace(column == TYPE ? &unit->type : &unit->side, or_nothing);
  else
    hl_fields_set(&unit->values, get_value_column(self, column)->name, or_nothing);
}

gboolean
hl_unit_table_set(HlUnitTable *self, const GPtrArray *units, guint column, const char *text,
                  GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  g_autoptr(GPtrArray) tidied = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < units->len; i++) {
    g_ptr_array_add(tidied, tidy_cell(self, units->pdata[i], column, trimmed, error));
    if (tidied->pdata[i] == NULL)
      return FALSE;
  }
  HlUnit *formation = column == FORMATION ? ensure_formation(get_forces(self), trimmed) : NULL;
  for (guint i = 0; i < units->len; i++)
    if (formation == NULL)
      set_cell(self, units->pdata[i], column, tidied->pdata[i]);
    else if (((HlUnit *)units->pdata[i])->parent != formation)
      hl_oob_transfer(get_forces(self), units->pdata[i], formation);
  hl_document_commit(HL_DOCUMENT(self->document), ngettext("Edit unit", "Edit units", units->len));
  return TRUE;
}

static gboolean
write_cell(gint64 row, guint column, const char *text, gpointer data, GError **error)
{
  HlUnitTable *self = data;
  g_autoptr(GPtrArray) units = hl_units_being_edited(get_forces(self), self->table, row);

  return hl_unit_table_set(self, units, column, text, error);
}

static GStrv
list_formation_paths(const HlOob *forces)
{
  g_autoptr(GPtrArray) formations = hl_unit_list_formations(forces->root);
  GStrv paths = g_new0(char *, formations->len + 1);

  for (guint i = 0; i < formations->len; i++)
    paths[i] = hl_unit_describe_path(formations->pdata[i]);
  return paths;
}

static GStrv
suggest(gint64 row, guint column, gpointer data)
{
  HlUnitTable *self = data;
  const HlRuleset *ruleset = hl_forces_document_get_ruleset(self->document);
  const HlUnit *unit = hl_unit_from_row(get_forces(self), row);
  const ValueColumn *value = get_value_column(self, column);

  if (column == FORMATION)
    return list_formation_paths(get_forces(self));
  if (ruleset == NULL || unit == NULL || column == NAME)
    return NULL;
  if (value == NULL)
    return column == TYPE ? hl_declarations_list_ids(ruleset->unit_types)
                          : hl_type_list_suggestions(ruleset->sides);
  const HlUnitType *type = hl_unit_find_type(unit, ruleset);
  const HlColumn *declared =
      type != NULL ? hl_declaration_find(type->log->columns, value->name) : NULL;
  return declared != NULL ? hl_type_list_suggestions(declared->type) : NULL;
}

static gboolean
read_number(const char *text, double *number)
{
  char *end = NULL;

  if (text == NULL || text[strspn(text, "0123456789+-.")] != '\0')
    return FALSE;
  *number = g_ascii_strtod(text, &end);
  return end != text && *end == '\0';
}

/* Judged by the first few units that have the value. */
static gboolean
holds_numbers(const GPtrArray *units, const char *name)
{
  const guint enough = 50;
  guint seen = 0;
  double number = 0;

  for (guint i = 0; i < units->len && seen < enough; i++) {
    const char *text = hl_unit_get_value(units->pdata[i], name);

    if (text != NULL && !read_number(text, &number))
      return FALSE;
    seen += text != NULL;
  }
  return seen > 0 && !g_str_equal(name, HL_UNIT_HEX) && !g_str_equal(name, HL_UNIT_ARRIVES);
}

static void
remember_column(HlUnitTable *self, const char *name)
{
  if (!g_ptr_array_find_with_equal_func(self->added, name, g_str_equal, NULL))
    g_ptr_array_add(self->added, g_strdup(name));
}

/* The ids of the columns that the units' types show. */
static GHashTable *
list_shown_columns(const GPtrArray *units, const HlRuleset *ruleset)
{
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
  GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < units->len; i++) {
    const HlUnitType *type = hl_unit_find_type(units->pdata[i], ruleset);

    if (type == NULL || !g_hash_table_add(types, (gpointer)type))
      continue;
    for (guint j = 0; j < type->log->columns->len; j++) {
      const HlColumn *column = type->log->columns->pdata[j];

      if (!column->hidden)
        g_hash_table_add(ids, (gpointer)column->label.id);
    }
  }
  return ids;
}

static void
list_value_columns(HlUnitTable *self)
{
  g_autoptr(GPtrArray) declared =
      hl_unit_types_list_columns(hl_forces_document_get_ruleset(self->document));
  g_autoptr(GPtrArray) units = hl_unit_list_units(get_forces(self)->root);
  g_auto(GStrv) used = hl_unit_list_value_names(get_forces(self)->root);
  g_autoptr(GHashTable) shown =
      list_shown_columns(units, hl_forces_document_get_ruleset(self->document));

  g_array_set_size(self->values, 0);
  for (guint i = 0; used[i] != NULL; i++)
    remember_column(self, used[i]);
  for (guint i = 0; i < declared->len; i++) {
    const HlColumn *column = declared->pdata[i];
    ValueColumn value = {NULL, NULL, hl_type_is_numeric(column->type)};

    if (!g_hash_table_contains(shown, column->label.id) &&
        !g_ptr_array_find_with_equal_func(self->added, column->label.id, g_str_equal, NULL))
      continue;
    value.name = g_strdup(column->label.id);
    value.title = g_str_equal(column->label.name, _("Type")) ? hl_text_from_id(column->label.id)
                                                             : g_strdup(column->label.name);
    g_array_append_val(self->values, value);
  }
  for (guint i = 0; i < self->added->len; i++) {
    const char *name = self->added->pdata[i];

    if (hl_declaration_find(declared, name) != NULL)
      continue;
    ValueColumn value = {g_strdup(name), hl_text_from_id(name), holds_numbers(units, name)};
    g_array_append_val(self->values, value);
  }
}

GStrv
hl_unit_table_list_titles(HlUnitTable *self)
{
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();

  g_strv_builder_add_many(titles, _("Name"), _("Type"), _("Side"), _("Formation"), NULL);
  for (guint i = 0; i < self->values->len; i++)
    g_strv_builder_add(titles, g_array_index(self->values, ValueColumn, i).title);
  return g_strv_builder_end(titles);
}

static void
update_columns(HlUnitTable *self)
{
  list_value_columns(self);

  g_auto(GStrv) titles = hl_unit_table_list_titles(self);
  g_autofree char *signature = g_strjoinv("\n", titles);
  guint count = g_strv_length(titles);
  g_autofree HlTableColumn *columns = g_new0(HlTableColumn, count + 1);
  if (g_strcmp0(signature, self->signature) == 0)
    return;
  hl_string_replace(&self->signature, signature);
  for (guint i = 0; i < count; i++) {
    const ValueColumn *value = get_value_column(self, i);

    columns[i] = (HlTableColumn){titles[i], .numeric = value && value->numeric, .editable = TRUE};
  }
  columns[count].title = _("Id");
  hl_table_set_columns(self->table, columns, count + 1);
}

void
hl_unit_table_show(HlUnitTable *self, const HlUnit *formation)
{
  g_autoptr(GPtrArray) units = hl_unit_list_units(formation);
  g_autoptr(GArray) rows = hl_units_to_rows(units);

  update_columns(self);
  hl_table_set_rows(self->table, (const gint64 *)rows->data, rows->len);
}

void
hl_unit_table_add_column(HlUnitTable *self, const char *title)
{
  g_autofree char *name = hl_text_to_id(title);

  remember_column(self, name);
}

GPtrArray *
hl_unit_table_list_selected(HlUnitTable *self)
{
  g_autoptr(GArray) rows = hl_table_get_selection(self->table);

  return hl_units_from_rows(get_forces(self), rows);
}

void
hl_unit_table_select(HlUnitTable *self, const GPtrArray *units)
{
  g_autoptr(GArray) rows = hl_units_to_rows(units);

  hl_table_select(self->table, (const gint64 *)rows->data, rows->len);
}

char *
hl_unit_table_describe_totals(HlUnitTable *self, const GPtrArray *units)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, ngettext("%u unit", "%u units", units->len), units->len);
  for (guint i = 0, shown = 0; i < self->values->len && shown < MOST_TOTALS; i++) {
    const ValueColumn *column = &g_array_index(self->values, ValueColumn, i);
    gboolean is_default = FALSE;
    double total = 0;

    for (guint j = 0; column->numeric && j < units->len; j++) {
      double number = 0;

      if (read_number(hl_forces_document_get_value(self->document, units->pdata[j], column->name,
                                                   &is_default),
                      &number))
        total += number;
    }
    if (total != 0) {
      g_string_append_printf(text, " · %s %.12g", column->title, total);
      shown++;
    }
  }
  return g_string_free(text, FALSE);
}

HlTable *
hl_unit_table_get_table(HlUnitTable *self)
{
  return self->table;
}

static void
clear_value_column(gpointer column)
{
  g_free(((ValueColumn *)column)->name);
  g_free(((ValueColumn *)column)->title);
}

static void
hl_unit_table_finalize(GObject *object)
{
  HlUnitTable *self = HL_UNIT_TABLE(object);

  g_object_unref(self->document);
  g_array_unref(self->values);
  g_ptr_array_unref(self->added);
  g_free(self->signature);
  G_OBJECT_CLASS(hl_unit_table_parent_class)->finalize(object);
}

static void
hl_unit_table_class_init(HlUnitTableClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_unit_table_finalize;
}

static void
hl_unit_table_init(HlUnitTable *self)
{
  const HlTableSource source = {read_cell, write_cell, suggest, hl_units_drag};

  self->values = g_array_new(FALSE, FALSE, sizeof(ValueColumn));
  g_array_set_clear_func(self->values, clear_value_column);
  self->added = g_ptr_array_new_with_free_func(g_free);
  self->table = HL_TABLE(hl_table_new(_("Units"), &source, self));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->table));
}

GtkWidget *
hl_unit_table_new(HlForcesDocument *document)
{
  HlUnitTable *self = g_object_new(HL_TYPE_UNIT_TABLE, NULL);

  self->document = g_object_ref(document);
  return GTK_WIDGET(self);
}
