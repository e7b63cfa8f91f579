#include "app/game-map/hex-details.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/game-map/correction.h"
#include "app/ruling/form.h"
#include "game/copies.h"
#include "game/logs.h"
#include "game/traces.h"

#define MOST_UNITS 40
#define MOST_FIGURES 6
#define SAMPLE_WIDTH 34

struct _HlHexDetails {
  HlPage parent_instance;
  HlMapCanvas *canvas;
  HlNode hex;
  HlLayerSource source; /* empty if no layer is on show */
  gboolean moved;       /* to another hex, so its routes are to be brought into view */
  GtkWidget *title, *tools, *traces, *correct;
  GtkBox *contents, *traced, *units;
  AdwBin *form_slot;
};

G_DEFINE_FINAL_TYPE(HlHexDetails, hl_hex_details, HL_TYPE_PAGE)

typedef struct {
  HlOverlay *overlay;
  GArray *nodes;
  guint styles; /* how many kinds of line are in use */
} Drawing;

static void
draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style)
{
  hl_overlay_paint_leg_sample(cr, GPOINTER_TO_UINT(style), (HlRect){0, 0, width, height});
}

static GtkWidget *
legend_line_new(guint style, const char *text)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *sample = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_WIDTH,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sample), draw_sample, GUINT_TO_POINTER(style),
                                 NULL);
  gtk_box_append(GTK_BOX(line), sample);
  gtk_box_append(GTK_BOX(line), hl_label_new(text, NULL));
  return line;
}

static void
add_route(HlHexDetails *self, Drawing *drawing, const HlShow *show, gint64 row)
{
  HlGame *game = hl_page_get_game(self);
  g_auto(HlValue) route = hl_game_evaluate(game, show->formula, row);
  guint length = route.kind == HL_VALUE_LIST ? route.list->length : 0;
  HlNode last = HL_NO_NODE;

  for (guint i = 0; i < length && route.list->items[i].kind == HL_VALUE_HEX; i++) {
    HlNode node = (HlNode)route.list->items[i].integer;

    if (last != HL_NO_NODE)
      hl_overlay_add_move(drawing->overlay, last, node, drawing->styles);
    g_array_append_val(drawing->nodes, node);
    last = node;
  }

  g_autofree char *end =
      last != HL_NO_NODE ? hl_map_describe(hl_game_get_map(game), last) : g_strdup(_("no route"));
  g_autofree char *text = g_strdup_printf(_("%s: %s"), show->label.name, end);
  gtk_box_append(self->contents, legend_line_new(drawing->styles++, text));
}

static GtkWidget *
row_button_new(HlGame *game, gint64 row, const char *classes)
{
  g_autofree char *name = hl_game_name_row(game, row);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", hl_line_label_new(name, classes), NULL);

  hl_add_css_classes(button, "flat slim");
  hl_set_accessible_label(button, name);
  hl_set_action(button, "win.show-row", g_variant_new_int64(row));
  return button;
}

/* The figures that the rules work out are the ones that a route bears on. */
static void
add_figures(HlHexDetails *self, gint64 row)
{
  const GPtrArray *columns = self->source.log->columns;

  for (guint i = 0, shown = 0; i < columns->len && shown < MOST_FIGURES; i++) {
    const HlColumn *column = columns->pdata[i];

    if (column->hidden || column->kind == HL_COLUMN_STORED)
      continue;

    g_autofree char *value = hl_game_describe_cell(hl_page_get_game(self), row, column);
    g_autofree char *text =
        g_strdup_printf(_("%s: %s"), column->label.name, *value != '\0' ? value : "—");
    gtk_box_append(self->contents, hl_label_new(text, NULL));
    shown++;
  }
}

static void
add_layer_rows(HlHexDetails *self, Drawing *drawing)
{
  HlGame *game = hl_page_get_game(self);
  const HlView *view = self->source.view;
  g_autoptr(GArray) rows = hl_game_list_rows(game, self->source.log);

  for (guint i = 0; i < rows->len; i++) {
    gint64 row = g_array_index(rows, gint64, i);
    g_auto(HlValue) hex = hl_game_evaluate_view(game, view, "hex", row);

    if (!hl_value_equal(hex, hl_value_hex(self->hex)))
      continue;
    gtk_box_append(self->contents, row_button_new(game, row, "heading accent"));
    add_figures(self, row);
    for (guint j = 0; j < view->shows->len; j++)
      if (g_str_equal(((const HlShow *)view->shows->pdata[j])->label.id, "route"))
        add_route(self, drawing, view->shows->pdata[j], row);
  }
}

static void
add_units(HlHexDetails *self)
{
  HlGame *game = hl_page_get_game(self);
  g_autoptr(GArray) units = hl_list_units_at(game, self->hex);
  g_autofree char *heading =
      g_strdup_printf(ngettext("%u unit", "%u units", units->len), units->len);

  if (units->len > 0)
    gtk_box_append(self->units, hl_label_new(heading, "heading section-heading"));
  for (guint i = 0; i < MIN(units->len, MOST_UNITS); i++)
    gtk_box_append(self->units, row_button_new(game, g_array_index(units, gint64, i), "body"));
}

static void
add_legs(HlHexDetails *self, Drawing *drawing, const HlTraced *traced)
{
  HlNaming naming = hl_game_get_naming(hl_page_get_game(self));
  const HlTraceStep *steps = (const HlTraceStep *)traced->steps->data;

  for (guint i = 1; i < traced->steps->len; i++) {
    hl_overlay_add_move(drawing->overlay, steps[i - 1].node, steps[i].node, drawing->styles);
    g_array_append_val(drawing->nodes, steps[i].node);
    if (i + 1 < traced->steps->len && steps[i + 1].leg == steps[i].leg)
      continue;

    g_autofree char *end = hl_map_describe(hl_game_get_map(hl_page_get_game(self)), steps[i].node);
    g_autofree char *cost = hl_value_format(steps[i].cost, naming);
    g_autofree char *text =
        g_strdup_printf(_("%s to %s, %s so far"), steps[i].leg->name, end, cost);
    gtk_box_append(self->traced, legend_line_new(drawing->styles++, text));
  }
}

static void
add_trace(HlHexDetails *self, Drawing *drawing, HlForm *form)
{
  HlGame *game = hl_page_get_game(self);
  g_autoptr(HlArguments) arguments = hl_arguments_copy(hl_form_get_arguments(form));
  g_autoptr(GError) error = NULL;
  char label[HL_LABEL_SIZE];

  hl_game_find_trace_start(game, hl_map_format_reference(hl_game_get_map(game), self->hex, label),
                           arguments, NULL);

  g_autoptr(HlTraced) traced = hl_game_trace(game, arguments, self->hex, &error);
  if (traced == NULL) {
    gtk_box_append(self->traced, hl_label_new(error->message, "dim-label"));
    return;
  }

  g_autofree char *cost = hl_value_format(traced->cost, hl_game_get_naming(game));
  g_autofree char *text = traced->reached
                              ? g_strdup_printf(_("Reached, at a cost of %s"), cost)
                              : g_strdup_printf(_("Not reached: %s"), traced->blocked_by);
  gtk_box_append(self->traced, hl_label_new(text, "heading"));
  add_legs(self, drawing, traced);
  if (traced->blocked != HL_NO_NODE)
    hl_overlay_add_blocker(drawing->overlay, HL_NO_NODE, traced->blocked);
}

static void
refresh(HlPage *page)
{
  HlHexDetails *self = HL_HEX_DETAILS(page);
  const HlMap *map = hl_game_get_map(hl_page_get_game(page));
  gboolean chosen = self->hex != HL_NO_NODE && self->hex < hl_map_count_nodes(map);
  g_autofree char *name = chosen ? hl_map_describe(map, self->hex) : g_strdup(_("Click a Hex"));
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(HlNode));
  Drawing drawing = {hl_overlay_new(), nodes};

  gtk_label_set_text(GTK_LABEL(self->title), name);
  gtk_widget_set_visible(self->tools, chosen);
  gtk_widget_set_visible(self->correct,
                         hl_map_is_hex(map, self->hex) && !hl_game_is_view(hl_page_get_game(page)));
  hl_remove_children(GTK_WIDGET(self->contents));
  hl_remove_children(GTK_WIDGET(self->traced));
  hl_remove_children(GTK_WIDGET(self->units));
  if (!chosen) {
    gtk_box_append(
        self->contents,
        hl_label_new(
            _("See what is there, and the routes from it. By keyboard, move with the arrows and press Space."),
            "dim-label"));
  } else {
    hl_overlay_select(drawing.overlay, self->hex);
    if (self->source.view != NULL)
      add_layer_rows(self, &drawing);
    if (adw_bin_get_child(self->form_slot) != NULL)
      add_trace(self, &drawing, HL_FORM(adw_bin_get_child(self->form_slot)));
    add_units(self);
  }
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_ROUTES, drawing.overlay);
  if (self->moved && nodes->len > 1)
    hl_map_canvas_reveal(self->canvas, (const HlNode *)nodes->data, nodes->len);
  self->moved = FALSE;
}

static void
on_trace_chosen(HlHexDetails *self)
{
  HlGame *game = hl_page_get_game(self);
  guint item = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->traces));
  GtkWidget *form = item > 0 ? hl_form_new(hl_game_get_ruleset(game)->traces->pdata[item - 1],
                                           hl_game_get_context(game), game)
                             : NULL;

  if (form != NULL)
    g_signal_connect_swapped(form, "changed", G_CALLBACK(hl_page_queue_refresh), self);
  adw_bin_set_child(self->form_slot, form);
  self->moved = TRUE;
  hl_page_queue_refresh(self);
}

static void
correct(HlHexDetails *self)
{
  hl_ask_map_correction(GTK_WIDGET(self), hl_page_get_game(self), self->hex);
}

static GtkBox *
append_column(GtkBox *parent, int spacing)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);

  gtk_box_append(parent, column);
  return GTK_BOX(column);
}

static void
build(HlPage *page)
{
  HlHexDetails *self = HL_HEX_DETAILS(page);
  const GPtrArray *traces = hl_game_get_ruleset(hl_page_get_game(page))->traces;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));

  gtk_box_append(box, self->title = hl_label_new(NULL, "title-4"));
  self->contents = append_column(box, 4);

  GtkBox *tools = append_column(box, 8);
  self->tools = GTK_WIDGET(tools);
  self->traces =
      hl_drop_down_new(_("Trace from here"), (const char *const[]){_("Trace from here…"), NULL});
  for (guint i = 0; i < traces->len; i++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->traces))),
                           ((const HlProcedure *)traces->pdata[i])->label.name);
  gtk_widget_set_visible(self->traces, traces->len > 0);
  gtk_box_append(tools, self->traces);
  gtk_box_append(tools, GTK_WIDGET(self->form_slot = ADW_BIN(adw_bin_new())));
  self->traced = append_column(tools, 4);
  gtk_box_append(tools, self->correct = hl_button_new(_("C_orrect This Hex…"), NULL,
                                                      G_CALLBACK(correct), self));
  self->units = append_column(box, 0);
  gtk_widget_add_css_class(GTK_WIDGET(box), "padded");
  adw_bin_set_child(ADW_BIN(self), hl_scrolled_new(GTK_WIDGET(box), 0));
  g_signal_connect_swapped(self->traces, "notify::selected", G_CALLBACK(on_trace_chosen), self);
}

static void
hl_hex_details_class_init(HlHexDetailsClass *klass)
{
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_hex_details_init(HlHexDetails *self)
{
  self->hex = HL_NO_NODE;
  g_object_set(self, "hexpand", FALSE, "width-request", 310, NULL);
}

HlHexDetails *
hl_hex_details_new(HlGame *game, HlMapCanvas *canvas)
{
  HlHexDetails *self = HL_HEX_DETAILS(hl_page_new(HL_TYPE_HEX_DETAILS, game));

  self->canvas = canvas;
  return self;
}

void
hl_hex_details_show(HlHexDetails *self, HlNode hex, const HlLayerSource *source)
{
  self->moved |= hex != self->hex;
  self->hex = hex;
  self->source = source != NULL ? *source : (HlLayerSource){0};
  hl_page_queue_refresh(self);
}

HlNode
hl_hex_details_get_hex(HlHexDetails *self)
{
  return self->hex;
}
