#include <glib/gi18n.h>
#include <math.h>

#include "app/common/drawing.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/scenario-editor/pages.h"
#include "scenario/balance.h"

#define LABEL_DROP 17 /* from the axis to the middle of a turn's label */
#define GRID_LINES 4

struct _HlBalancePanel {
  HlScenarioPanel parent_instance;
  GtkWidget *measure, *chart;
  HlTable *table;
  HlRuleset *ruleset; /* whose sides the columns and the balance follow */
  HlBalance *balance;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(HlBalancePanel, hl_balance_panel, HL_TYPE_SCENARIO_PANEL)

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  HlBalancePanel *self = data;
  const HlBalance *balance = self->balance;

  if (balance == NULL || row >= balance->turns->len || column > balance->n_sides)
    return;
  gint64 turn = g_array_index(balance->turns, gint64, row);
  cell->has_key = TRUE;
  cell->key = column == 0 ? (double)turn : hl_balance_get(balance, (guint)row, column - 1);
  cell->text = column == 0 ? hl_calendar_format(self->ruleset->calendar, turn)
                           : g_strdup_printf("%.10g", cell->key);
}

/* The round number that tops the chart. */
static double
find_ceiling(const HlBalance *balance)
{
  double most = GRID_LINES;

  for (guint i = 0; i < balance->strengths->len; i++)
    most = MAX(most, g_array_index(balance->strengths, double, i));
  double magnitude = pow(10, floor(log10(most / GRID_LINES)));
  return ceil(most / GRID_LINES / magnitude) * magnitude * GRID_LINES;
}

static void
draw_axes(HlBalancePanel *self, cairo_t *cr, HlRect plot, double ceiling)
{
  const HlCalendar *calendar = self->ruleset->calendar;
  g_autofree char *first =
      hl_calendar_format(calendar, g_array_index(self->balance->turns, gint64, 0));
  g_autofree char *last = hl_calendar_format(calendar, self->balance->last_turn);

  for (int line = 0; line <= GRID_LINES; line++) {
    double y = plot.y + plot.height * (1 - (double)line / GRID_LINES);
    g_autofree char *label = g_strdup_printf("%.10g", ceiling * line / GRID_LINES);

    hl_use_ink(self->chart, cr, 0.18);
    hl_draw_rule(cr, plot.x, y, plot.x + plot.width, y);
    hl_use_ink(self->chart, cr, 1);
    hl_draw_text(self->chart, cr, label, plot.x - 8, y, 1, 0);
  }
  hl_draw_text(self->chart, cr, first, plot.x, plot.y + plot.height + LABEL_DROP, 0, 0);
  hl_draw_text(self->chart, cr, last, plot.x + plot.width, plot.y + plot.height + LABEL_DROP, 1, 0);
}

/* Each side has its own dashes as well as its colour, and a key above the plot. */
static void
draw_side(HlBalancePanel *self, cairo_t *cr, HlRect plot, double ceiling, guint side)
{
  const double key_length = 34;
  const HlBalance *balance = self->balance;
  const HlChoice *choice = &self->ruleset->sides->choices[side];
  const gint64 *turns = (const gint64 *)balance->turns->data;
  double step = plot.width / (double)(balance->last_turn - turns[0] + 1);
  double dashes[] = {12.0 / (side + 1) + 3, 4};
  double key_x = plot.x + side * MIN(170, plot.width / balance->n_sides);

  for (guint i = 0; i < balance->turns->len; i++) {
    double y = plot.y + plot.height * (1 - hl_balance_get(balance, i, side) / ceiling);
    gint64 end = i + 1 < balance->turns->len ? turns[i + 1] : balance->last_turn + 1;

    cairo_line_to(cr, plot.x + (double)(turns[i] - turns[0]) * step, y);
    cairo_line_to(cr, plot.x + (double)(end - turns[0]) * step, y);
  }
  hl_pen_line(cr, key_x, plot.y / 2, key_x + key_length, plot.y / 2);
  cairo_set_dash(cr, dashes, side > 0 ? 2 : 0, 0);
  hl_pen_stroke(cr, hl_side_get_colour(self->ruleset, choice->id), 1, 3);
  cairo_new_path(cr);
  hl_use_ink(self->chart, cr, 1);
  hl_draw_text(self->chart, cr, choice->name, key_x + key_length + 8, plot.y / 2, 0, 0);
}

static void
draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HlBalancePanel *self = data;
  HlRect plot = {70, 50, width - 100, height - 96};

  if (self->balance == NULL || self->balance->turns->len == 0)
    return;
  double ceiling = find_ceiling(self->balance);
  draw_axes(self, cr, plot, ceiling);
  for (guint side = 0; side < self->balance->n_sides; side++)
    draw_side(self, cr, plot, ceiling, side);
}

static void
follow_ruleset(HlBalancePanel *self, HlRuleset *ruleset, const GPtrArray *measures)
{
  g_autofree HlTableColumn *columns = g_new0(HlTableColumn, ruleset->sides->n_choices + 1);
  g_autofree const char **names = g_new0(const char *, measures->len + 2);

  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
  self->ruleset = hl_ruleset_ref(ruleset);
  columns[0].title = _("From turn");
  for (guint i = 0; i < ruleset->sides->n_choices; i++)
    columns[i + 1] = (HlTableColumn){ruleset->sides->choices[i].name, .numeric = TRUE};
  hl_table_set_columns(self->table, columns, ruleset->sides->n_choices + 1);
  names[0] = _("Number of units");
  for (guint i = 0; i < measures->len; i++)
    names[i + 1] = ((const HlLabel *)measures->pdata[i])->name;
  self->updating = TRUE;
  hl_choice_set_items(self->measure, names);
  self->updating = FALSE;
}

static void
refresh(HlScenarioPanel *panel)
{
  HlBalancePanel *self = HL_BALANCE_PANEL(panel);

  if (self->updating || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  g_autoptr(GPtrArray) measures = hl_balance_list_measures(setup->ruleset);
  g_clear_pointer(&self->balance, hl_balance_free);
  if (setup->ruleset != self->ruleset)
    follow_ruleset(self, setup->ruleset, measures);
  guint chosen = hl_choice_get(self->measure);
  self->balance =
      hl_balance_new(setup, chosen > 0 ? ((const HlLabel *)measures->pdata[chosen - 1])->id : NULL);
  hl_table_set_count(self->table, self->balance->turns->len);
  gtk_widget_queue_draw(self->chart);
}

static void
build(HlScenarioPanel *panel)
{
  HlBalancePanel *self = HL_BALANCE_PANEL(panel);
  GtkBox *strip = GTK_BOX(hl_strip_new());

  self->measure = hl_drop_down_new(_("Strength by"), NULL);
  self->table = HL_TABLE(hl_table_new(_("Strength by turn"), &(HlTableSource){read_cell}, self));
  self->chart = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                             "content-width", 300, "content-height", 200, NULL);
  hl_set_accessible_label(self->chart, _("A chart of the table beside it"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw_chart, self, NULL);
  gtk_widget_set_size_request(GTK_WIDGET(self->table), 340, -1);
  gtk_box_append(strip, hl_line_label_new(_("Strength by"), "heading"));
  gtk_box_append(strip, self->measure);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(strip));
  gtk_box_append(GTK_BOX(self),
                 g_object_new(GTK_TYPE_PANED, "start-child", self->chart, "end-child", self->table,
                              "resize-end-child", FALSE, "vexpand", TRUE, NULL));
  g_signal_connect_swapped(self->measure, "notify::selected", G_CALLBACK(refresh), self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

static void
hl_balance_panel_finalize(GObject *object)
{
  g_clear_pointer(&HL_BALANCE_PANEL(object)->balance, hl_balance_free);
  g_clear_pointer(&HL_BALANCE_PANEL(object)->ruleset, hl_ruleset_unref);
  G_OBJECT_CLASS(hl_balance_panel_parent_class)->finalize(object);
}

static void
hl_balance_panel_class_init(HlBalancePanelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_balance_panel_finalize;
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_balance_panel_init(HlBalancePanel *self)
{
}
