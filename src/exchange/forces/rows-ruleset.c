/* Fitting a spreadsheet's words to a ruleset: "Infantry" is a land unit whose arm is infantry. */
#include <glib/gi18n.h>

#include "exchange/forces/rows.h"
#include "exchange/keywords.h"
#include "exchange/spreadsheet/cell-dates.h"
#include "scenario/turns.h"

static gboolean
is_called(const HlLabel *label, const char *text)
{
  return g_ascii_strcasecmp(label->id, text) == 0 || g_ascii_strcasecmp(label->name, text) == 0;
}

static const HlUnitType *
find_type_by_name(const HlRuleset *ruleset, const char *text)
{
  for (guint i = 0; text != NULL && i < ruleset->unit_types->len; i++) {
    const HlUnitType *type = ruleset->unit_types->pdata[i];

    if (is_called(&type->label, text) || is_called(&type->log->label, text))
      return type;
  }
  return NULL;
}

static const HlColumn *
find_column_with_choice(const HlUnitType *type, const char *text)
{
  for (guint i = 0; i < type->log->columns->len; i++) {
    const HlColumn *column = type->log->columns->pdata[i];

    for (guint j = 0; hl_column_is_unit_value(column) && j < column->type->n_choices; j++)
      if (g_ascii_strcasecmp(column->type->choices[j].id, text) == 0 ||
          g_ascii_strcasecmp(column->type->choices[j].name, text) == 0)
        return column;
  }
  return NULL;
}

static void
respell_type(HlUnitRow *row, const HlRuleset *ruleset, GHashTable *synonyms, GPtrArray *notices)
{
  for (guint i = 0; i < ruleset->unit_types->len; i++)
    if (find_column_with_choice(ruleset->unit_types->pdata[i], row->type) != NULL)
      return;

  gboolean is_new = !g_hash_table_contains(synonyms, row->type);
  if (is_new)
    g_hash_table_insert(synonyms, g_strdup(row->type),
                        (gpointer)hl_keyword_guess_symbol(ruleset, row->type));

  const char *synonym = g_hash_table_lookup(synonyms, row->type);
  if (synonym != NULL && is_new)
    hl_unit_row_notify(row, "type", notices, _("“%s” is taken as %s"), row->type, synonym);
  if (synonym != NULL)
    hl_string_replace(&row->type, synonym);
}

/* How much of the row the type has columns for. */
static guint
score_type(const HlUnitRow *row, const HlUnitType *type)
{
  guint score = 0;

  if (is_given(row->type) && find_column_with_choice(type, row->type) != NULL)
    score += row->values.length + 1;
  for (guint i = 0; i < row->values.length; i++) {
    const HlNamedText *value = &row->values.items[i];
    const HlColumn *column =
        *value->text != '\0' ? hl_declaration_find(type->log->columns, value->name) : NULL;

    score += column != NULL && hl_column_is_unit_value(column);
  }
  return score;
}

/* NULL unless one type fits better than every other. */
static const HlUnitType *
infer_type(const HlUnitRow *row, const HlRuleset *ruleset)
{
  const HlUnitType *best = NULL;
  guint best_score = 0;

  for (guint i = 0; i < ruleset->unit_types->len; i++) {
    guint score = score_type(row, ruleset->unit_types->pdata[i]);

    if (score > best_score || i == 0)
      best = ruleset->unit_types->pdata[i];
    else if (score == best_score)
      best = NULL;
    best_score = MAX(best_score, score);
  }
  if (best == NULL)
    best = find_type_by_name(ruleset, hl_records_get_title(row->sheet));
  return best != NULL ? best
                      : find_type_by_name(ruleset, hl_data_table_get_sheet(row->sheet->table));
}

/* In a list of ships the type is "CV", and the class "Yorktown" is no class of the ruleset's. */
static void
keep_type_as_value(HlUnitRow *row, const HlUnitType *type, GPtrArray *notices)
{
  const HlColumn *column = find_column_with_choice(type, row->type);
  const char *name = column != NULL ? column->label.id : "symbol";
  const char *present = hl_fields_get(&row->values, name);
  g_autofree char *other_name = g_strconcat(name, "-name", NULL);

  if (column == NULL)
    hl_unit_row_notify(row, "type", notices,
                       _("the ruleset has no “%s”, so it is kept as the symbol of a “%s”"),
                       row->type, type->label.name);
  if (is_given(present) && (column == NULL || find_column_with_choice(type, present) == column ||
                            hl_fields_get(&row->values, other_name) != NULL))
    return;
  if (is_given(present))
    hl_fields_set(&row->values, other_name, present);
  hl_fields_set(&row->values, name, row->type);
}

static const HlUnitType *
fit_type(HlUnitRow *row, const HlRuleset *ruleset, GHashTable *synonyms, GPtrArray *notices)
{
  const HlUnitType *type = find_type_by_name(ruleset, row->type);

  row->type_is_guessed = !is_given(row->type);
  if (type == NULL && is_given(row->type))
    respell_type(row, ruleset, synonyms, notices);
  if (type == NULL && (type = infer_type(row, ruleset)) != NULL && is_given(row->type))
    keep_type_as_value(row, type, notices);
  if (type != NULL)
    hl_string_replace(&row->type, type->label.id);
  else if (is_given(row->type) && ruleset->unit_types->len > 0)
    hl_unit_row_notify(row, "type", notices, _("the ruleset has no unit type “%s”"), row->type);
  return type;
}

static gboolean
guess_side(HlUnitRow *row, const char *clue, const HlRuleset *ruleset, GHashTable *synonyms,
           GPtrArray *notices)
{
  if (!is_given(clue))
    return FALSE;

  /* No cell begins with a space, so the key is no type's. */
  g_autofree char *key = g_strconcat(" ", clue, NULL);
  gboolean is_new = !g_hash_table_contains(synonyms, key);
  if (is_new)
    g_hash_table_insert(synonyms, g_strdup(key), (gpointer)hl_keyword_guess_side(ruleset, clue));

  const char *side = g_hash_table_lookup(synonyms, key);
  if (side != NULL && is_new)
    hl_unit_row_notify(row, clue == row->side ? "side" : NULL, notices,
                       _("“%s” is taken as the side %s"), clue, side);
  if (side != NULL)
    hl_string_replace(&row->side, side);
  return side != NULL;
}

/* Without a column of its own, the side may be the nation, the navy, the highest formation, or what
 * the table is called.
 */
static void
fit_side(HlUnitRow *row, const HlRuleset *ruleset, GHashTable *synonyms, GPtrArray *notices)
{
  g_autofree char *highest = g_strndup(or_empty(row->path), strcspn(or_empty(row->path), ">"));
  const char *clues[] = {row->side,
                         hl_fields_get(&row->values, "nation"),
                         hl_fields_get(&row->values, "navy"),
                         g_strchomp(highest),
                         hl_records_get_title(row->sheet),
                         hl_data_table_get_sheet(row->sheet->table)};

  for (gsize i = 0; i < G_N_ELEMENTS(clues); i++) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *side =
        is_given(clues[i]) ? hl_typed_text_tidy(clues[i], ruleset->sides, NULL, ruleset, &cause)
                           : NULL;

    if (side != NULL)
      hl_string_replace(&row->side, side);
    else if (i == 0 && cause != NULL && !guess_side(row, row->side, ruleset, synonyms, notices))
      hl_unit_row_notify(row, "side", notices, "%s", cause->message);
    if (is_given(row->side))
      return;
  }
  for (gsize i = 1; i < G_N_ELEMENTS(clues); i++)
    if (guess_side(row, clues[i], ruleset, synonyms, notices))
      return;
}

/* "4-6" under the counter text "{strength}-{movement}" is two values. */
static void
split_face(HlUnitRow *row, const HlUnitType *type, const char *face, const char *prefix)
{
  const char *text = hl_fields_get(&row->values, face);

  if (!is_given(text) || hl_unit_row_face_is_date(row, face))
    return;
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "–", "-", 0);
  g_string_replace(plain, " ", "", 0);
  g_auto(GStrv) parts = g_strsplit_set(plain->str, "-/", -1);
  g_auto(GStrv) names = hl_counter_text_list_names(type->front);
  if (g_strv_length(parts) != g_strv_length(names))
    return;
  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *name = g_strconcat(prefix, names[i], NULL);

    if (!is_given(hl_fields_get(&row->values, name)))
      hl_fields_set(&row->values, name, parts[i]);
  }
  hl_fields_set(&row->values, face, "");
}

/* A date names a turn only where turns are named by month and year. Transfer full. */
static char *
tidy_arrival(const HlRuleset *ruleset, const char *text, GError **error)
{
  g_autofree char *month = hl_cell_date_name_month(text);
  char *turn = month != NULL ? hl_scenario_turn_tidy(ruleset, month, NULL) : NULL;

  return turn != NULL ? turn : hl_scenario_turn_tidy(ruleset, text, error);
}

static void
fit_value(HlUnitRow *row, HlNamedText *value, const HlUnitType *type, const HlRuleset *ruleset,
          GPtrArray *notices)
{
  const HlColumn *column =
      type != NULL ? hl_declaration_find(type->log->columns, value->name) : NULL;
  gboolean is_arrival = g_str_equal(value->name, HL_UNIT_ARRIVES);
  g_autoptr(GError) cause = NULL;

  if (is_arrival ? *value->text == '\0' : (column == NULL || !hl_column_is_unit_value(column)))
    return;
  g_autofree char *tidy =
      is_arrival ? tidy_arrival(ruleset, value->text, &cause)
                 : hl_typed_text_tidy(value->text, column->type, &column->range, ruleset, &cause);
  if (tidy != NULL)
    hl_string_replace(&value->text, tidy);
  else if (hl_cell_is_placeholder(value->text))
    *value->text = '\0';
  else
    hl_unit_row_notify(row, value->name, notices, "%s", cause->message);
}

void
hl_unit_row_fit_ruleset(HlUnitRow *self, const HlRuleset *ruleset, GHashTable *synonyms,
                        GPtrArray *notices)
{
  const HlUnitType *type = self->is_formation ? NULL : fit_type(self, ruleset, synonyms, notices);

  if (type != NULL) {
    split_face(self, type, HL_UNIT_FRONT, "");
    split_face(self, type, HL_UNIT_BACK, HL_UNIT_BACK_PREFIX);
  }
  for (guint i = 0; i < self->values.length; i++)
    if (*self->values.items[i].text != '\0')
      fit_value(self, &self->values.items[i], type, ruleset, notices);
  fit_side(self, ruleset, synonyms, notices);
}
