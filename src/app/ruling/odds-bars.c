#include "app/ruling/odds-bars.h"

#include <glib/gi18n.h>

#include "app/common/drawing.h"
#include "app/common/widgets.h"

#define ALWAYS_SHOWN 16
#define MOST_SHOWN 60
#define NEGLIGIBLE 0.0005

typedef struct {
  char *label;
  gboolean numeric;
  double number;
  double p;
} Outcome;

struct HlDistribution {
  GArray *outcomes;
  char *cause; /* of what is unknown; nullable */
  double unknown;
};

/* One line of the chart; index 0 is the current question and 1 the pinned one. */
typedef struct {
  const Outcome *outcome;
  double p[2];
  double at_least[2];
  gboolean unknown;
} Bar;

typedef struct {
  double length[2];
  gboolean compared;
  gboolean known;
} BarShape;

static void
clear_outcome(gpointer outcome)
{
  g_free(((Outcome *)outcome)->label);
}

static void
clear_distribution(gpointer data)
{
  HlDistribution *self = data;

  g_array_unref(self->outcomes);
  g_free(self->cause);
}

static char *
describe_unknowns(const GArray *unknowns)
{
  const HlUnknown *likeliest = NULL;

  for (guint i = 0; i < unknowns->len; i++)
    if (likeliest == NULL || g_array_index(unknowns, HlUnknown, i).p > likeliest->p)
      likeliest = &g_array_index(unknowns, HlUnknown, i);
  if (unknowns->len < 2)
    return likeliest != NULL ? g_strdup_printf(_("Unknown because %s"), likeliest->cause) : NULL;
  return g_strdup_printf(ngettext("Unknown because %s, and for %u more like it",
                                  "Unknown because %s, and for %u more like it", unknowns->len - 1),
                         likeliest->cause, unknowns->len - 1);
}

HlDistribution *
hl_distribution_new(const HlOdds *odds, HlNaming naming)
{
  HlDistribution *self = g_rc_box_new0(HlDistribution);
  const HlOutput *output = odds->outputs->pdata[0];

  self->outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));

  self->unknown = odds->unknown;
  g_array_set_clear_func(self->outcomes, clear_outcome);
  for (guint i = 0; i < odds->outcomes->len; i++) {
    const HlOutcome *found = &g_array_index(odds->outcomes, HlOutcome, i);
    HlValue value = found->values.list->items[0];
    Outcome outcome = {hl_value_describe(value, output->type, naming), .p = found->p};

    outcome.numeric = value.kind == HL_VALUE_NUMBER;
    outcome.number = outcome.numeric ? hl_value_to_double(value) : 0;
    g_array_append_val(self->outcomes, outcome);
  }
  self->cause = describe_unknowns(odds->unknowns);
  return self;
}

HlDistribution *
hl_distribution_ref(HlDistribution *self)
{
  return g_rc_box_acquire(self);
}

void
hl_distribution_unref(HlDistribution *self)
{
  g_rc_box_release_full(self, clear_distribution);
}

static int
compare_bars(gconstpointer first, gconstpointer second)
{
  const Outcome *a = ((const Bar *)first)->outcome;
  const Outcome *b = ((const Bar *)second)->outcome;

  if (a->numeric != b->numeric)
    return a->numeric - b->numeric;
  return (a->number > b->number) - (a->number < b->number);
}

static GArray *
merge(const HlDistribution *const both[2])
{
  GArray *bars = g_array_new(FALSE, TRUE, sizeof(Bar));
  g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
  double at_least[2] = {0, 0};

  for (int which = 0; which < 2 && both[which] != NULL; which++) {
    for (guint i = 0; i < both[which]->outcomes->len; i++) {
      const Outcome *outcome = &g_array_index(both[which]->outcomes, Outcome, i);
      guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, outcome->label));

      if (place == 0) {
        place = g_array_append_vals(bars, &(Bar){outcome}, 1)->len;
        g_hash_table_insert(places, outcome->label, GUINT_TO_POINTER(place));
      }
      g_array_index(bars, Bar, place - 1).p[which] += outcome->p;
    }
  }
  g_array_sort(bars, compare_bars);
  for (guint i = bars->len; i-- > 0;)
    for (int which = 0; which < 2; which++)
      g_array_index(bars, Bar, i).at_least[which] = at_least[which] +=
          g_array_index(bars, Bar, i).p[which];
  return bars;
}

static double
get_height(const Bar *bar)
{
  return MAX(bar->p[0], bar->p[1]);
}

static int
compare_falling(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

/* The likeliest outcomes' chances: first the greatest, and last the least that is worth a line. */
static GArray *
list_heights(const GArray *bars)
{
  GArray *heights = g_array_new(FALSE, FALSE, sizeof(double));

  for (guint i = 0; i < bars->len; i++)
    g_array_append_vals(heights, &(double){get_height(&g_array_index(bars, Bar, i))}, 1);
  g_array_sort(heights, compare_falling);
  while (heights->len > MOST_SHOWN ||
         (heights->len > ALWAYS_SHOWN &&
          g_array_index(heights, double, heights->len - 1) < NEGLIGIBLE))
    g_array_set_size(heights, heights->len - 1);
  return heights;
}

static void
draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const BarShape *shape = data;
  double thickness = shape->compared ? height / 2.0 - 1 : height - 6;

  if (shape->known)
    hl_use_accent(GTK_WIDGET(area), cr);
  else
    hl_use_ink(GTK_WIDGET(area), cr, 0.25);
  cairo_rectangle(cr, 0, shape->compared ? 1 : 3, shape->length[0] * width, thickness);
  cairo_fill(cr);
  if (shape->length[1] > 0) {
    hl_use_ink(GTK_WIDGET(area), cr, 1);
    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, 0.5, (int)thickness + 2.5, shape->length[1] * (width - 1),
                    (int)thickness - 3);
    cairo_stroke(cr);
  }
}

static char *
format_chance(double p)
{
  if (p <= 0)
    return g_strdup("–");
  if (p < NEGLIGIBLE)
    return g_strdup_printf(_("<%.1f%%"), 0.1);
  if (p > 1 - NEGLIGIBLE && p < 1 - 1e-12)
    return g_strdup_printf(_(">%.1f%%"), 99.9);
  return g_strdup_printf(_("%.1f%%"), 100 * p);
}

static void
attach_figure(GtkGrid *grid, int column, int row, const char *text, const char *classes)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, NULL);

  hl_add_css_classes(label, classes);
  gtk_grid_attach(grid, label, column, row, 1, 1);
}

static void
attach_chance(GtkGrid *grid, int column, int row, double p, gboolean dim)
{
  g_autofree char *text = format_chance(p);

  attach_figure(grid, column, row, text, dim ? "numeric dim-label" : "numeric");
}

static void
attach_bar(GtkGrid *grid, int row, const Bar *bar, double tallest, gboolean compared)
{
  const BarShape shape = {{bar->p[0] / tallest, bar->p[1] / tallest}, compared, !bar->unknown};
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-width", 40,
                                 "content-height", 20, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *label =
      hl_label_new(*bar->outcome->label != '\0' ? bar->outcome->label : _("none"), NULL);

  gtk_label_set_max_width_chars(GTK_LABEL(label), 24);
  gtk_label_set_xalign(GTK_LABEL(label), bar->outcome->numeric ? 1 : 0);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_bar, g_memdup2(&shape, sizeof shape),
                                 g_free);
  gtk_grid_attach(grid, label, 0, row, 1, 1);
  gtk_grid_attach(grid, area, 1, row, 1, 1);
  for (int which = 0; which <= compared; which++) {
    attach_chance(grid, 2 + 2 * which, row, bar->p[which], which == 1);
    if (bar->outcome->numeric)
      attach_chance(grid, 3 + 2 * which, row, bar->at_least[which], which == 1);
  }
}

static void
attach_headings(GtkGrid *grid, gboolean numeric, gboolean compared)
{
  for (int which = 0; which <= compared; which++) {
    attach_figure(grid, 2 + 2 * which, 0, which == 0 ? _("Chance") : _("Pinned"),
                  "caption-heading");
    if (numeric)
      attach_figure(grid, 3 + 2 * which, 0, _("At least"), "caption-heading");
  }
}

static GtkWidget *
build_grid(const HlDistribution *const both[2], guint *left_out)
{
  g_autoptr(GArray) bars = merge(both);
  g_autoptr(GArray) heights = list_heights(bars);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  const Bar unknown = {&(Outcome){_("Unknown")},
                       {both[0]->unknown, both[1] != NULL ? both[1]->unknown : 0},
                       .unknown = TRUE};
  double tallest = MAX(get_height(&unknown), bars->len > 0 ? g_array_index(heights, double, 0) : 0);
  guint shown = 0;

  attach_headings(grid, bars->len > 0 && g_array_index(bars, Bar, bars->len - 1).outcome->numeric,
                  both[1] != NULL);
  for (guint i = 0; i < bars->len && shown < heights->len; i++)
    if (get_height(&g_array_index(bars, Bar, i)) >=
        g_array_index(heights, double, heights->len - 1))
      attach_bar(grid, ++shown, &g_array_index(bars, Bar, i), tallest, both[1] != NULL);
  if (get_height(&unknown) > 0)
    attach_bar(grid, shown + 1, &unknown, tallest, both[1] != NULL);
  *left_out = bars->len - shown;
  return GTK_WIDGET(grid);
}

/* Over the outcomes that are numbers; FALSE if there are none. */
static gboolean
find_mean(const HlDistribution *self, double *mean)
{
  double total = 0;
  double weight = 0;

  for (guint i = 0; self != NULL && i < self->outcomes->len; i++) {
    const Outcome *outcome = &g_array_index(self->outcomes, Outcome, i);

    total += outcome->number * outcome->p;
    weight += outcome->numeric ? outcome->p : 0;
  }
  *mean = weight > 0 ? total / weight : 0;
  return weight > 0;
}

static char *
describe_means(const HlDistribution *current, const HlDistribution *pinned)
{
  double mean = 0;
  double pinned_mean = 0;

  if (!find_mean(current, &mean))
    return NULL;

  GString *text = g_string_new(NULL);
  g_string_printf(text, current->unknown > 0 ? _("Mean of what is known: %.2f") : _("Mean %.2f"),
                  mean);
  if (find_mean(pinned, &pinned_mean))
    g_string_append_printf(text, _(", against %.2f pinned (%+.2f)"), pinned_mean,
                           mean - pinned_mean);
  return g_string_free(text, FALSE);
}

GtkWidget *
hl_odds_bars_new(const HlDistribution *current, const HlDistribution *pinned)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  g_autofree char *means = describe_means(current, pinned);
  guint left_out = 0;

  if (means != NULL)
    gtk_box_append(box, hl_label_new(means, "numeric"));
  gtk_box_append(box, build_grid((const HlDistribution *const[]){current, pinned}, &left_out));
  if (left_out > 0) {
    g_autofree char *note = g_strdup_printf(
        ngettext("%u rarer result is left out", "%u rarer results are left out", left_out),
        left_out);

    gtk_box_append(box, hl_label_new(note, "caption dim-label"));
  }
  if (current->cause != NULL)
    gtk_box_append(box, hl_label_new(current->cause, "caption dim-label"));
  return GTK_WIDGET(box);
}
