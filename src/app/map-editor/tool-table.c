/* What each tool does with a click or a drag. */
#include <math.h>

#include "app/map-editor/editor-private.h"
#include "map/edit.h"

#define LEAST_BOX_SIDE 1.0

static void
restart(HlMapEditor *self, HlStroke *stroke)
{
  g_clear_pointer(&stroke->result, hl_map_unref);
  stroke->result = hl_map_copy(hl_map_editor_get_map(self));
}

static void
paint_hexes(HlMapEditor *self, HlStroke *stroke, GArray *taken_cells)
{
  g_autoptr(GArray) cells = taken_cells;

  if (hl_ink_is_for_hexes(self->ink))
    hl_ink_paint_hexes(self->ink, stroke->result, cells, stroke->first.secondary);
}

static void
paint_hexsides(HlMapEditor *self, HlStroke *stroke, const GArray *points)
{
  restart(self, stroke);
  if (stroke->first.by_keyboard)
    hl_ink_paint_across(self->ink, stroke->result, points, stroke->first.secondary);
  else
    hl_ink_paint_along(self->ink, stroke->result, points, stroke->first.secondary);
}

static int
brush_radius(HlMapEditor *self)
{
  return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->brush_size)) - 1;
}

/* Painting over a doubtful hex settles it, even if its terrain stays the same. */
static void
settle_doubts(HlMapEditor *self, const GArray *cells)
{
  for (guint i = 0; self->ink.kind == HL_INK_TERRAIN && i < cells->len; i++)
    g_hash_table_remove(self->doubts, GINT_TO_POINTER(g_array_index(cells, HlNode, i)));
}

static void
sweep(HlMapEditor *self, HlStroke *stroke, HlCell from, HlCell to)
{
  g_autoptr(GArray) line = hl_grid_line(&self->grid, from, to);

  for (guint i = 0; i < line->len; i++) {
    GArray *cells =
        hl_map_select_disc(stroke->result, g_array_index(line, HlCell, i), brush_radius(self));

    settle_doubts(self, cells);
    paint_hexes(self, stroke, cells);
  }
}

static void
drag_brush(HlMapEditor *self, HlStroke *stroke)
{
  HlPoint previous = g_array_index(stroke->points, HlPoint, MAX(stroke->points->len, 2) - 2);

  if (!hl_ink_is_for_hexes(self->ink)) {
    paint_hexsides(self, stroke, stroke->points);
    return;
  }
  if (stroke->result == NULL)
    restart(self, stroke);
  sweep(self, stroke, hl_grid_cell_at(&self->grid, previous), stroke->last.cell);
}

static void
hover_brush(HlMapEditor *self, HlNode node)
{
  const HlMap *map = hl_map_editor_get_map(self);
  HlOverlay *overlay = NULL;

  if (hl_map_is_hex(map, node) && hl_ink_is_for_hexes(self->ink)) {
    g_autoptr(GArray) cells =
        hl_map_select_disc(map, hl_map_get_cell(map, node), brush_radius(self));

    overlay = hl_overlay_new();
    for (guint i = 0; i < cells->len; i++)
      hl_overlay_select(overlay, g_array_index(cells, HlNode, i));
  }
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_BRUSH, overlay);
}

static void
drag_line(HlMapEditor *self, HlStroke *stroke)
{
  g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(HlPoint));

  if (hl_ink_is_for_hexes(self->ink)) {
    restart(self, stroke);
    sweep(self, stroke, stroke->first.cell, stroke->last.cell);
    return;
  }
  g_array_append_val(ends, stroke->first.point);
  g_array_append_val(ends, stroke->last.point);
  paint_hexsides(self, stroke, ends);
}

static void
drag_rectangle(HlMapEditor *self, HlStroke *stroke)
{
  restart(self, stroke);
  paint_hexes(
      self, stroke,
      hl_map_select_block(stroke->result, hl_block_between(stroke->first.cell, stroke->last.cell)));
}

static void
drag_fill(HlMapEditor *self, HlStroke *stroke)
{
  if (stroke->result != NULL)
    return;
  restart(self, stroke);
  paint_hexes(self, stroke,
              hl_map_select_alike(stroke->result,
                                  hl_map_node_of(stroke->result, stroke->first.cell),
                                  self->ink.kind == HL_INK_REGION ? (int)self->ink.layer : -1));
}

static void
commit(HlMapEditor *self, const HlStroke *stroke)
{
  g_autofree char *label = g_strdup_printf(stroke->first.secondary ? _("Erase %s") : _("Paint %s"),
                                           hl_ink_get_name(self->ink, stroke->result));

  hl_map_document_replace(self->document, stroke->result, label);
  hl_map_editor_show_doubts(self);
}

static void
commit_area(HlMapEditor *self, const HlStroke *stroke)
{
  if (hl_ink_is_for_hexes(self->ink))
    commit(self, stroke);
  else
    hl_toast(GTK_WIDGET(self), _("Draw on hexsides with the brush or the line"));
}

static void
click_picker(HlMapEditor *self, const HlPointer *pointer)
{
  const HlMap *map = hl_map_editor_get_map(self);

  if (hl_map_is_hex(map, pointer->node)) {
    hl_map_editor_set_ink(self, hl_ink_pick(self->ink, map, pointer->node, pointer->point));
    hl_map_editor_use_tool(self, "brush");
  }
}

static void
drag_selection(HlMapEditor *self, HlStroke *stroke)
{
  hl_map_editor_select(self, hl_block_between(stroke->first.cell, stroke->last.cell));
}

static void
click_place(HlMapEditor *self, const HlPointer *pointer)
{
  const HlMap *map = hl_map_editor_get_map(self);

  if (pointer->node == HL_NO_NODE)
    return;

  int place = hl_map_place_at(map, pointer->node);
  hl_map_editor_edit_place(self, place >= 0 ? (guint)place : hl_map_count_places(map),
                           pointer->node);
}

static gboolean
caption_covers(const HlCaption *caption, HlPoint point)
{
  double angle = caption->angle * G_PI / 180;
  HlPoint off = {point.x - caption->centre.x, point.y - caption->centre.y};

  return fabs(off.x * cos(angle) + off.y * sin(angle)) <
             MAX(1, caption->size * g_utf8_strlen(caption->text, -1) / 4) &&
         fabs(off.y * cos(angle) - off.x * sin(angle)) < MAX(0.9, caption->size * 0.6);
}

static double
tenths(double length)
{
  return round(length * 10) / 10;
}

static void
click_label(HlMapEditor *self, const HlPointer *pointer)
{
  const HlMap *map = hl_map_editor_get_map(self);
  guint index = 0;

  while (index < hl_map_count_captions(map) &&
         !caption_covers(hl_map_get_caption(map, index), pointer->point))
    index++;
  hl_map_editor_edit_caption(self, index,
                             (HlPoint){tenths(pointer->point.x), tenths(pointer->point.y)});
}

static HlRect
dragged_area(const HlStroke *stroke)
{
  HlRect area =
      hl_rect_union(hl_rect_around(stroke->first.point, 0), hl_rect_around(stroke->last.point, 0));

  if (area.width < LEAST_BOX_SIDE || area.height < LEAST_BOX_SIDE)
    area = (HlRect){area.x, area.y, 6, 4};
  return (HlRect){tenths(area.x), tenths(area.y), tenths(area.width), tenths(area.height)};
}

/* A drag that begins in a box moves it; any other draws a new one. */
static void
drag_box(HlMapEditor *self, HlStroke *stroke)
{
  const HlMap *map = hl_map_editor_get_map(self);
  const HlBox *held = hl_map_box_of(map, stroke->first.node);
  HlBox box =
      held != NULL ? *held : (HlBox){.id = "?", .name = _("New box"), .area = dragged_area(stroke)};

  if (held != NULL) {
    box.area.x += tenths(stroke->last.point.x - stroke->first.point.x);
    box.area.y += tenths(stroke->last.point.y - stroke->first.point.y);
  }
  restart(self, stroke);
  hl_map_set_box(stroke->result,
                 held != NULL ? (guint)(stroke->first.node - hl_map_count_cells(map))
                              : hl_map_count_boxes(map),
                 &box);
}

static void
finish_box(HlMapEditor *self, const HlStroke *stroke)
{
  const HlMap *map = hl_map_editor_get_map(self);

  if (hl_map_box_of(map, stroke->first.node) == NULL)
    hl_map_editor_edit_box(self, hl_map_count_boxes(map), dragged_area(stroke));
  else if (stroke->points->len == 1)
    hl_map_editor_edit_box(self, stroke->first.node - hl_map_count_cells(map), (HlRect){0});
  else
    hl_map_document_replace(self->document, stroke->result, _("Move Box"));
}

static void
drag_link(HlMapEditor *self, HlStroke *stroke)
{
  HlOverlay *overlay = hl_overlay_new();

  if (stroke->first.node != stroke->last.node)
    hl_overlay_add_move(overlay, stroke->first.node, stroke->last.node, 0);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_TOOL, overlay);
}

static void
finish_link(HlMapEditor *self, const HlStroke *stroke)
{
  const HlMap *map = hl_map_editor_get_map(self);
  HlNode from = stroke->first.node;
  HlNode to = stroke->last.node != from ? stroke->last.node : HL_NO_NODE;
  guint index = 0;

  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_TOOL, NULL);
  if (from == HL_NO_NODE)
    return;
  for (; index < hl_map_count_connections(map); index++) {
    const HlConnection *link = hl_map_get_connection(map, index);

    if ((link->from == from && link->to == to) || (link->from == to && link->to == from))
      break;
  }
  hl_map_editor_edit_connection(
      self, index,
      (HlConnection){from, to, 1,
                     hl_map_get_surface(map, from) &
                         (to != HL_NO_NODE ? hl_map_get_surface(map, to) : HL_SURFACE_BOTH)});
}

static void
drag_ruler(HlMapEditor *self, HlStroke *stroke)
{
  const HlMap *map = hl_map_editor_get_map(self);
  HlNode from = stroke->first.node;
  HlNode to = stroke->last.node;

  if (from == HL_NO_NODE || to == HL_NO_NODE)
    return;

  int distance = hl_map_distance(map, from, to);
  g_autofree char *length =
      distance >= 0 ? g_strdup_printf(ngettext("%d hex", "%d hexes", distance), distance)
                    : g_strdup(_("Not linked"));
  g_autofree char *start = hl_map_describe(map, from);
  g_autofree char *end = hl_map_describe(map, to);
  g_autofree char *sentence = g_strdup_printf(_("From %s to %s: %s"), start, end, length);
  HlOverlay *overlay = hl_overlay_new();

  hl_overlay_select(overlay, from);
  if (from != to)
    hl_overlay_add_move(overlay, from, to, 0);
  hl_overlay_add_note(overlay, to, length);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_TOOL, overlay);
  gtk_label_set_text(GTK_LABEL(self->hint), sentence);
}

static void
click_numbering(HlMapEditor *self, const HlPointer *pointer)
{
  if (hl_map_is_hex(hl_map_editor_get_map(self), pointer->node))
    hl_map_editor_name_hex(self, pointer->node);
}

static void
click_trace(HlMapEditor *self, const HlPointer *pointer)
{
  hl_map_editor_trace_to(self, pointer->node);
}

static const HlMapTool tools[] = {
    {"pan", "h", N_("Pan and Inspect"), N_("Drag to move the map. Click a hex to inspect it.")},
    {"select", "s", N_("Select"),
     N_("Drag over hexes to copy, cut or clear them. Paste lands on the selected hex."),
     .drag = drag_selection},
    {"brush", "b", N_("Brush"),
     N_("Drag over hexes, or along hexsides for a river. The right button erases."), TRUE,
     drag_brush, commit, .hover = hover_brush},
    {"fill", "f", N_("Fill"),
     N_("Click to paint all the like hexes that join up. The right button erases."), TRUE,
     drag_fill, commit_area},
    {"line", "l", N_("Line"), N_("Drag from one end to the other. The right button erases."), TRUE,
     drag_line, commit, .hover = hover_brush},
    {"rectangle", "r", N_("Rectangle"), N_("Drag from corner to corner. The right button erases."),
     TRUE, drag_rectangle, commit_area},
    {"picker", "i", N_("Picker"), N_("Click a hex to paint with what is there."),
     .click = click_picker},
    {"place", "p", N_("Place"),
     N_("Click a hex to add a town, port or base, or to edit the one there."),
     .click = click_place},
    {"label", "t", N_("Label"), N_("Click to write on the map, or to edit what is written there."),
     .click = click_label},
    {"box", "x", N_("Box or Sea Area"),
     N_("Drag out a box beside the map. Drag one to move it; click to edit it."), .drag = drag_box,
     .finish = finish_box},
    {"link", "k", N_("Costed Link"), N_("Drag between two boxes or hexes to join them at a cost."),
     .drag = drag_link, .finish = finish_link},
    {"ruler", "m", N_("Ruler"), N_("Drag from hex to hex to count the distance."),
     .drag = drag_ruler},
    {"numbering", "n", N_("Number as Printed"),
     N_("Click three or four hexes far apart, and type what is printed in each."),
     .click = click_numbering},
    {"trace", "g", N_("Trace"), N_("Click the goal, then point at any hex to see its route."),
     .click = click_trace, .hover = hl_map_editor_trace_from},
    {NULL},
};

const HlMapTool *
hl_map_tools(void)
{
  return tools;
}
