#include "app/logs/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/drawing.h"
#include "app/common/widgets.h"
#include "game/copies.h"
#include "game/logs.h"

#define MOST_LINES 10
#define LEGEND_WIDTH 230
#define MARGIN 20

typedef struct {
  const char *name;
  const HlFormula *formula; /* of a plot view; or else */
  const HlColumn *column;
} Figure;

struct _HlPlot {
  HlPage parent_instance;
  const HlLog *log;
  HlTable *table;
  GArray *figures;
  GtkWidget *chooser, *note, *area;
  GPtrArray *names; /* of the lines */
  GArray *history;  /* for each turn, a list with a value for each line */
};

G_DEFINE_FINAL_TYPE(HlPlot, hl_plot, HL_TYPE_PAGE)

typedef struct {
  double left, top, width, height;
  double low, high, step;
  guint turns;
} Frame;

static GArray *
list_figures(const HlLog *log)
{
  GArray *figures = g_array_new(FALSE, FALSE, sizeof(Figure));

  for (guint i = 0; i < log->views->len; i++) {
    const HlView *view = log->views->pdata[i];

    for (guint j = 0; view->kind == HL_VIEW_PLOT && j < view->shows->len; j++) {
      const HlShow *show = view->shows->pdata[j];

      g_array_append_vals(figures, &(Figure){show->label.name, show->formula}, 1);
    }
  }
  for (guint i = 0; i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];
    gboolean listed = FALSE;

    for (guint j = 0; j < figures->len; j++)
      listed |= g_str_equal(g_array_index(figures, Figure, j).name, column->label.name);
    if (!listed && !column->hidden && hl_type_is_numeric(column->type))
      g_array_append_vals(figures, &(Figure){column->label.name, NULL, column}, 1);
  }
  return figures;
}

gboolean
hl_plot_suits(const HlLog *log)
{
  g_autoptr(GArray) figures = list_figures(log);

  return figures->len > 0;
}

/* NAN where there is none. */
static double
get_value(const HlPlot *self, guint turn, guint line)
{
  HlValue value = g_array_index(self->history, HlValue, turn).list->items[line];

  return value.kind == HL_VALUE_NUMBER ? hl_value_to_double(value) : NAN;
}

/* The scale takes in zero, and ends on round figures. */
static void
fit_scale(const HlPlot *self, Frame *frame)
{
  for (guint turn = 0; turn < frame->turns; turn++) {
    for (guint line = 0; line < self->names->len; line++) {
      frame->low = fmin(frame->low, get_value(self, turn, line));
      frame->high = fmax(frame->high, get_value(self, turn, line));
    }
  }

  double rough = fmax((frame->high - frame->low) / 6, 1);
  double unit = pow(10, floor(log10(rough)));

  frame->step = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
  frame->low = floor(frame->low / frame->step) * frame->step;
  frame->high = fmax(ceil(frame->high / frame->step) * frame->step, frame->low + frame->step);
}

static double
get_x(const Frame *frame, guint turn)
{
  return frame->left + frame->width * (frame->turns > 1 ? (double)turn / (frame->turns - 1) : 0.5);
}

static double
get_y(const Frame *frame, double value)
{
  return frame->top + frame->height * (frame->high - value) / (frame->high - frame->low);
}

static void
draw_axes(HlPlot *self, cairo_t *cr, const Frame *frame)
{
  HlGame *game = hl_page_get_game(self);
  guint stride = 1 + (guint)(frame->turns * 110 / frame->width);

  for (int i = 0; frame->low + i * frame->step <= frame->high; i++) {
    double value = frame->low + i * frame->step;
    g_autofree char *label = g_strdup_printf("%.0f", value);

    hl_use_ink(self->area, cr, value == 0 ? 0.5 : 0.12);
    hl_draw_rule(cr, frame->left, get_y(frame, value), frame->left + frame->width,
                 get_y(frame, value));
    hl_use_ink(self->area, cr, 0.7);
    hl_draw_text(self->area, cr, label, frame->left - 8, get_y(frame, value), 1, 0);
  }
  for (guint turn = 0; turn < frame->turns; turn += stride) {
    g_autofree char *label = hl_game_describe_turn(game, hl_game_get_first_turn(game) + turn);

    hl_draw_text(self->area, cr, label, get_x(frame, turn), frame->top + frame->height + MARGIN,
                 0.5, 0);
  }
}

/* Lines differ in their dashes as well as their colours. */
static void
use_style(cairo_t *cr, guint line)
{
  static const char *const colours[] = {"#3584e4", "#e66100", "#26a269", "#c061cb", "#e01b24"};
  static const double dashes[][2] = {{1, 0}, {9, 4}, {2, 3}, {15, 4}};
  GdkRGBA colour;

  gdk_rgba_parse(&colour, colours[line % G_N_ELEMENTS(colours)]);
  gdk_cairo_set_source_rgba(cr, &colour);
  cairo_set_dash(cr, dashes[line % G_N_ELEMENTS(dashes)], 2, 0);
  cairo_set_line_width(cr, 2.5);
}

static void
draw_line(HlPlot *self, cairo_t *cr, const Frame *frame, guint line)
{
  double last = get_value(self, frame->turns - 1, line);
  double legend_x = frame->left + frame->width + MARGIN;
  double legend_y = frame->top + 26.0 * line + 8;

  use_style(cr, line);
  for (guint turn = 0; turn < frame->turns; turn++) {
    if (isnan(get_value(self, turn, line)))
      cairo_new_sub_path(cr);
    else
      cairo_line_to(cr, get_x(frame, turn), get_y(frame, get_value(self, turn, line)));
  }
  cairo_move_to(cr, legend_x, legend_y);
  cairo_rel_line_to(cr, 34, 0);
  cairo_stroke(cr);
  if (!isnan(last)) {
    cairo_arc(cr, get_x(frame, frame->turns - 1), get_y(frame, last), 4, 0, 2 * G_PI);
    cairo_fill(cr);
  }
  hl_use_ink(self->area, cr, 1);
  hl_draw_text(self->area, cr, self->names->pdata[line], legend_x + 42, legend_y, 0,
               LEGEND_WIDTH - 46 - MARGIN);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HlPlot *self = data;
  Frame frame = {70, MARGIN, width - 70 - LEGEND_WIDTH, height - 3 * MARGIN};

  if (self->history == NULL || self->history->len == 0)
    return;
  frame.turns = self->history->len;
  fit_scale(self, &frame);
  draw_axes(self, cr, &frame);
  for (guint line = 0; line < self->names->len; line++)
    draw_line(self, cr, &frame, line);
}

static void
name_lines(HlPlot *self, const GArray *rows, const char *figure)
{
  g_autoptr(GString) spoken = g_string_new(figure);

  g_ptr_array_set_size(self->names, 0);
  for (guint i = 0; self->history != NULL && self->history->len > 0 && i < rows->len; i++) {
    g_autofree char *name =
        hl_game_name_row(hl_page_get_game(self), g_array_index(rows, gint64, i));
    double now = get_value(self, self->history->len - 1, i);

    g_ptr_array_add(self->names,
                    isnan(now) ? g_strdup(name) : g_strdup_printf("%s: %g", name, now));
    g_string_append_printf(spoken, "; %s", (const char *)self->names->pdata[i]);
  }
  hl_set_accessible_label(self->area, spoken->str);
}

typedef struct {
  Figure figure;
  GArray *rows;
  gboolean too_many; /* there are more rows than lines */
  GArray *history;
} Survey;

static void
clear_survey(gpointer data)
{
  Survey *survey = data;

  g_array_unref(survey->rows);
  g_clear_pointer(&survey->history, g_array_unref);
}

static gboolean
read_history(HlGame *game, gpointer data, GCancellable *cancellable, GError **error)
{
  Survey *survey = data;
  const gint64 *rows = (const gint64 *)survey->rows->data;

  survey->history =
      survey->figure.column != NULL
          ? hl_game_get_column_history(game, survey->figure.column, rows, survey->rows->len, error)
          : hl_game_get_history(game, survey->figure.formula, rows, survey->rows->len, error);
  return survey->history != NULL;
}

static void
show_history(gpointer page, gpointer data, const GError *error)
{
  HlPlot *self = page;
  Survey *survey = data;

  hl_page_end_inquiry(self);
  g_clear_pointer(&self->history, g_array_unref);
  self->history = g_steal_pointer(&survey->history);
  name_lines(self, survey->rows, survey->figure.name);
  if (error != NULL)
    hl_label_show(self->note, error->message);
  else if (survey->too_many)
    hl_label_show(self->note, _("Select rows in the table to chart others."));
  else
    hl_label_show(self->note,
                  self->history->len < 2 ? _("The lines grow as turns are played.") : NULL);
  gtk_widget_queue_draw(self->area);
}

static void
refresh(HlPage *page)
{
  static const HlInquiry surveying = {read_history, show_history, clear_survey};
  HlPlot *self = HL_PLOT(page);
  guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser));
  g_autoptr(GArray) selected = hl_table_get_selection(self->table);
  GArray *rows = selected->len > 1 && !self->log->single
                     ? g_array_ref(selected)
                     : hl_game_list_rows(hl_page_get_game(page), self->log);
  Survey survey = {g_array_index(self->figures, Figure, chosen), rows, rows->len > MOST_LINES};

  if (survey.too_many && selected->len == 1)
    g_array_prepend_val(g_array_set_size(rows, 0), g_array_index(selected, gint64, 0));
  g_array_set_size(rows, MIN(rows->len, MOST_LINES));
  hl_page_inquire(self, &surveying, g_memdup2(&survey, sizeof survey));
}

static void
hl_plot_finalize(GObject *object)
{
  HlPlot *self = HL_PLOT(object);

  g_array_unref(self->figures);
  g_ptr_array_unref(self->names);
  g_clear_pointer(&self->history, g_array_unref);
  G_OBJECT_CLASS(hl_plot_parent_class)->finalize(object);
}

static void
hl_plot_class_init(HlPlotClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_plot_finalize;
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_plot_init(HlPlot *self)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *top = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

  self->names = g_ptr_array_new_with_free_func(g_free);
  self->chooser = hl_drop_down_new(_("Figure to chart"), NULL);
  self->note = hl_label_new(NULL, "dim-label");
  self->area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "content-width", 420, "content-height",
                   200, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(top), "padded");
  gtk_box_append(top, self->chooser);
  gtk_box_append(top, self->note);
  gtk_box_append(box, GTK_WIDGET(top));
  gtk_box_append(box, self->area);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

GtkWidget *
hl_plot_new(HlGame *game, const HlLog *log, HlTable *table)
{
  HlPlot *self = HL_PLOT(hl_page_new(HL_TYPE_PLOT, game));

  self->log = log;
  self->table = table;
  self->figures = list_figures(log);
  for (guint i = 0; i < self->figures->len; i++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->chooser))),
                           g_array_index(self->figures, Figure, i).name);
  g_signal_connect_swapped(self->chooser, "notify::selected", G_CALLBACK(hl_page_queue_refresh),
                           self);
  g_signal_connect_object(table, "selection-changed", G_CALLBACK(hl_page_queue_refresh), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
