#include "scenario/balance.h"

#include "formula/value-text.h"
#include "scenario/deployment.h"
#include "scenario/turns.h"

typedef struct {
  gint64 turn;
  guint side;
  double amount;
} Change;

static void
add_measure(GPtrArray *measures, const HlColumn *column)
{
  if (column != NULL && hl_column_is_unit_value(column) && hl_type_is_numeric(column->type) &&
      hl_declaration_find(measures, column->label.id) == NULL)
    g_ptr_array_add(measures, (gpointer)column);
}

GPtrArray *
hl_balance_list_measures(const HlRuleset *ruleset)
{
  GPtrArray *measures = g_ptr_array_new();
  g_autoptr(GPtrArray) columns = hl_unit_types_list_columns(ruleset);

  for (guint i = 0; i < ruleset->unit_types->len; i++) {
    const HlUnitType *type = ruleset->unit_types->pdata[i];
    g_auto(GStrv) names = hl_counter_text_list_names(type->front);

    for (guint j = 0; names[j] != NULL; j++)
      add_measure(measures, hl_declaration_find(type->log->columns, names[j]));
  }
  for (guint i = 0; i < columns->len; i++)
    add_measure(measures, columns->pdata[i]);
  return measures;
}

static double
measure_unit(const HlDeployment *deployment, const HlRuleset *ruleset, const char *measure)
{
  const HlUnitType *type = hl_unit_find_type(deployment->unit, ruleset);
  g_auto(HlFields) values = {0};
  g_auto(HlValue) value = HL_BLANK;

  hl_deployment_collect_values(deployment, &values);
  if (type != NULL && hl_fields_get(&values, measure) == NULL)
    hl_unit_type_add_defaults(type, ruleset, &values);
  const char *text = hl_fields_get(&values, measure);
  if (text == NULL ||
      !hl_value_parse(text, hl_type_simple(HL_TYPE_NUMBER), (HlNaming){0}, &value, NULL))
    return 0;
  return hl_value_to_double(value);
}

static void
add_changes(GArray *changes, const HlDeployment *deployment, const HlSetup *setup,
            const char *measure, gint64 first)
{
  const HlRuleset *ruleset = setup->ruleset;
  int side = hl_ruleset_find_side(ruleset, hl_unit_get_side(deployment->unit));
  gint64 enters = first;
  gint64 leaves = G_MAXINT64;

  if (side < 0 || !hl_deployment_takes_part(deployment) ||
      (deployment->entry->kind == HL_ORDER_ARRIVE &&
       !hl_setup_parse_turn(setup, deployment->entry->turn, &enters, NULL)))
    return;
  enters = MAX(enters, first);
  if (deployment->withdrawal != NULL &&
      !hl_setup_parse_turn(setup, deployment->withdrawal->turn, &leaves, NULL))
    leaves = G_MAXINT64;
  if (leaves <= enters)
    return;
  double amount = measure != NULL ? measure_unit(deployment, ruleset, measure) : 1;
  Change both[] = {{enters, (guint)side, amount}, {leaves, (guint)side, -amount}};
  g_array_append_vals(changes, both, G_N_ELEMENTS(both));
}

static int
compare_changes(gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Change *)a)->turn;
  gint64 second = ((const Change *)b)->turn;

  return (first > second) - (first < second);
}

HlBalance *
hl_balance_new(const HlSetup *setup, const char *measure)
{
  HlBalance *self = g_new0(HlBalance, 1);
  g_autoptr(GArray) deployments = hl_deployment_list(setup->scenario, setup->forces);
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
  g_autofree double *totals = g_new0(double, setup->ruleset->sides->n_choices + 1);
  gint64 turn = 0;

  self->n_sides = setup->ruleset->sides->n_choices;
  self->turns = g_array_new(FALSE, FALSE, sizeof(gint64));
  self->strengths = g_array_new(FALSE, FALSE, sizeof(double));
  if (!hl_setup_get_turns(setup, &turn, &self->last_turn, NULL))
    self->last_turn = turn;
  for (guint i = 0; i < deployments->len; i++)
    add_changes(changes, &g_array_index(deployments, HlDeployment, i), setup, measure, turn);
  g_array_sort(changes, compare_changes);
  for (guint i = 0; turn <= self->last_turn;) {
    for (; i < changes->len && g_array_index(changes, Change, i).turn == turn; i++)
      totals[g_array_index(changes, Change, i).side] += g_array_index(changes, Change, i).amount;
    g_array_append_val(self->turns, turn);
    g_array_append_vals(self->strengths, totals, self->n_sides);
    turn = i < changes->len ? g_array_index(changes, Change, i).turn : G_MAXINT64;
  }
  return self;
}

void
hl_balance_free(HlBalance *self)
{
  g_array_unref(self->turns);
  g_array_unref(self->strengths);
  g_free(self);
}

double
hl_balance_get(const HlBalance *self, guint step, guint side)
{
  return g_array_index(self->strengths, double, (gsize)step * self->n_sides + side);
}
