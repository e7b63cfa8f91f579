#include "app/logs/timeline.h"

#include <glib/gi18n.h>

#include "app/common/drawing.h"
#include "app/common/widgets.h"
#include "game/logs.h"

#define MOST_BARS 300

typedef struct {
  HlTimeline *timeline;
  gint64 row;
  gint64 from, to;
  HlValue marks;
} Bar;

struct _HlTimeline {
  HlPage parent_instance;
  const HlLog *log;
  const HlView *view;
  gint64 first, last;
};

G_DEFINE_FINAL_TYPE(HlTimeline, hl_timeline, HL_TYPE_PAGE)

static HlValue
evaluate(HlTimeline *self, const char *role, gint64 row)
{
  return hl_game_evaluate_view(hl_page_get_game(self), self->view, role, row);
}

/* Of the start of a turn. */
static double
get_x(const HlTimeline *self, gint64 turn, int width)
{
  return (double)(turn - self->first) * (width - 1) / (double)(self->last + 1 - self->first);
}

static void
shade_today(HlTimeline *self, GtkWidget *area, cairo_t *cr, int width, int height)
{
  gint64 today = hl_game_get_turn(hl_page_get_game(self));

  hl_use_ink(area, cr, 0.14);
  cairo_rectangle(cr, get_x(self, today, width), 0, get_x(self, self->first + 1, width), height);
  cairo_fill(cr);
}

static void
draw_axis(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HlTimeline *self = data;
  double free_from = 0;

  shade_today(self, GTK_WIDGET(area), cr, width, height);
  hl_use_ink(GTK_WIDGET(area), cr, 0.7);
  for (gint64 turn = self->first; turn <= self->last;
       turn += 1 + (self->last - self->first) / width) {
    double x = get_x(self, turn, width);
    g_autofree char *label = hl_game_describe_turn(hl_page_get_game(self), turn);

    if (x < free_from || x + hl_measure_text(GTK_WIDGET(area), label, NULL) + 4 > width)
      continue;
    hl_draw_rule(cr, x, 4, x, height);
    free_from = x + 16 + hl_draw_text(GTK_WIDGET(area), cr, label, x + 4, height / 2.0, 0, 0);
  }
}

static void
draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Bar *bar = data;
  HlTimeline *self = bar->timeline;
  double left = get_x(self, bar->from, width);

  shade_today(self, GTK_WIDGET(area), cr, width, height);
  hl_use_accent(GTK_WIDGET(area), cr);
  cairo_rectangle(cr, left, 7, MAX(get_x(self, bar->to + 1, width) - left, 2), height - 14);
  cairo_fill(cr);
  hl_use_ink(GTK_WIDGET(area), cr, 1);
  for (guint i = 0; bar->marks.kind == HL_VALUE_LIST && i < bar->marks.list->length; i++) {
    HlValue mark = bar->marks.list->items[i];

    if (mark.kind == HL_VALUE_TURN)
      cairo_rectangle(cr, (int)get_x(self, mark.integer + 1, width) - 2, 3, 2, height - 6);
  }
  cairo_fill(cr);
}

static void
free_bar(gpointer bar)
{
  hl_value_clear(&((Bar *)bar)->marks);
  g_free(bar);
}

static int
compare_bars(gconstpointer a, gconstpointer b)
{
  return (((const Bar *)a)->to > ((const Bar *)b)->to) -
         (((const Bar *)a)->to < ((const Bar *)b)->to);
}

/* Soonest done first. */
static GArray *
list_bars(HlTimeline *self)
{
  HlGame *game = hl_page_get_game(self);
  g_autoptr(GArray) rows = hl_game_list_rows(game, self->log);
  GArray *bars = g_array_new(FALSE, FALSE, sizeof(Bar));

  self->first = self->last = hl_game_get_turn(game);
  for (guint i = 0; i < rows->len; i++) {
    gint64 row = g_array_index(rows, gint64, i);
    g_auto(HlValue) from = evaluate(self, "from", row);
    g_auto(HlValue) to = evaluate(self, "to", row);

    if (from.kind != HL_VALUE_TURN || to.kind != HL_VALUE_TURN)
      continue;
    g_array_append_vals(bars, &(Bar){self, row, from.integer, to.integer}, 1);
    self->first = MIN(self->first, from.integer);
    self->last = MAX(self->last, to.integer + 1);
  }
  g_array_sort(bars, compare_bars);
  return bars;
}

static GtkWidget *
track_new(GtkDrawingAreaDrawFunc draw, gpointer data, GDestroyNotify destroy)
{
  GtkWidget *area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-height", 30, "content-width",
                   200, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, destroy);
  return area;
}

static void
attach_bar(HlTimeline *self, GtkGrid *grid, int line, Bar bar)
{
  HlGame *game = hl_page_get_game(self);
  g_auto(HlValue) label = evaluate(self, "label", bar.row);
  g_autofree char *name = hl_value_is_blank(label)
                              ? hl_game_name_row(game, bar.row)
                              : hl_value_format(label, hl_game_get_naming(game));
  g_autofree char *from = hl_game_describe_turn(game, bar.from);
  g_autofree char *to = hl_game_describe_turn(game, bar.to);
  g_autofree char *span = g_strdup_printf(_("%s to %s"), from, to);
  GtkWidget *text = hl_line_label_new(name, NULL);

  bar.marks = evaluate(self, "marks", bar.row);
  gtk_label_set_max_width_chars(GTK_LABEL(text), 32);
  gtk_grid_attach(grid, text, 0, line, 1, 1);
  gtk_grid_attach(grid, track_new(draw_bar, g_memdup2(&bar, sizeof bar), free_bar), 1, line, 1, 1);
  gtk_grid_attach(grid, hl_line_label_new(span, "numeric dim-label"), 2, line, 1, 1);
}

static void
refresh(HlPage *page)
{
  HlTimeline *self = HL_TIMELINE(page);
  g_autoptr(GArray) bars = list_bars(self);

  if (bars->len == 0) {
    adw_bin_set_child(
        ADW_BIN(self),
        hl_status_page_new("x-office-calendar-symbolic", _("Nothing Is Under Way"),
                           _("Work shows here once it has begun and its end is known.")));
    return;
  }

  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "padded");
  gtk_grid_attach(grid, track_new(draw_axis, self, NULL), 1, 0, 1, 1);
  gtk_grid_attach(grid, hl_line_label_new(_("This turn is shaded"), "caption dim-label"), 0, 0, 1,
                  1);
  for (guint i = 0; i < MIN(bars->len, MOST_BARS); i++)
    attach_bar(self, grid, i + 1, g_array_index(bars, Bar, i));
  adw_bin_set_child(ADW_BIN(self), hl_scrolled_new(GTK_WIDGET(grid), 0));
}

static void
hl_timeline_class_init(HlTimelineClass *klass)
{
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_timeline_init(HlTimeline *self)
{
}

GtkWidget *
hl_timeline_new(HlGame *game, const HlLog *log, const HlView *view)
{
  HlTimeline *self = HL_TIMELINE(hl_page_new(HL_TYPE_TIMELINE, game));

  self->log = log;
  self->view = view;
  return GTK_WIDGET(self);
}
