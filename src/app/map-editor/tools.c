/* The tool buttons, and passing the canvas's strokes to the tool in hand. */
#include "app/map-editor/editor-private.h"

#define TOOLS_IN_A_ROW 5
#define LARGEST_BRUSH 12

static void
clear_stroke(HlStroke *stroke)
{
  g_clear_pointer(&stroke->points, g_array_unref);
  g_clear_pointer(&stroke->result, hl_map_unref);
}

void
hl_map_editor_drop_stroke(HlMapEditor *self)
{
  clear_stroke(&self->stroke);
}

static void
show_document(HlMapEditor *self)
{
  hl_map_canvas_set_map(self->canvas, hl_map_editor_get_map(self));
}

static void
on_stroke_moved(HlMapEditor *self, const HlPointer *pointer)
{
  HlStroke *stroke = &self->stroke;

  if (stroke->points == NULL)
    return;
  stroke->last = *pointer;
  g_array_append_val(stroke->points, pointer->point);
  self->tool->drag(self, stroke);
  if (stroke->result != NULL)
    hl_map_canvas_set_map(self->canvas, stroke->result);
}

static gboolean
on_stroke_begun(HlMapEditor *self, const HlPointer *pointer)
{
  clear_stroke(&self->stroke);
  self->stroke.first = *pointer;
  self->pressed = TRUE;
  if (self->tool->drag == NULL || (pointer->secondary && !self->tool->paints))
    return FALSE;
  self->stroke.points = g_array_new(FALSE, FALSE, sizeof(HlPoint));
  on_stroke_moved(self, pointer);
  return TRUE;
}

static void
on_stroke_ended(HlMapEditor *self)
{
  HlStroke stroke = self->stroke;

  self->stroke = (HlStroke){.first = stroke.first};
  if (stroke.points != NULL && self->tool->finish != NULL)
    self->tool->finish(self, &stroke);
  if (stroke.result != NULL)
    show_document(self);
  clear_stroke(&stroke);
}

static void
on_stroke_cancelled(HlMapEditor *self)
{
  clear_stroke(&self->stroke);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_TOOL, NULL);
  show_document(self);
}

static void
on_clicked(HlMapEditor *self, HlNode node)
{
  HlPointer pointer = self->stroke.first;
  gboolean pressed = self->pressed && pointer.node == node;

  /* Going to a hex by name is a click without a press, and uses no tool. */
  self->pressed = FALSE;
  hl_map_editor_inspect(self, node);
  if (pressed && self->tool->click != NULL)
    self->tool->click(self, &pointer);
}

static void
on_hovered(HlMapEditor *self, HlNode node)
{
  if (self->tool->hover != NULL)
    self->tool->hover(self, node);
}

void
hl_map_editor_use_tool(HlMapEditor *self, const char *id)
{
  g_action_group_change_action_state(G_ACTION_GROUP(self), "tool", g_variant_new_string(id));
}

gboolean
hl_map_editor_is_using(HlMapEditor *self, const char *id)
{
  return g_str_equal(self->tool->id, id);
}

static void
on_tool_chosen(GSimpleAction *action, GVariant *id, gpointer data)
{
  HlMapEditor *self = data;
  const HlMapTool *tool = hl_map_tools();

  while (tool->id != NULL && !g_str_equal(tool->id, g_variant_get_string(id, NULL)))
    tool++;
  if (tool->id == NULL)
    return;
  g_simple_action_set_state(action, id);
  self->tool = tool;
  on_stroke_cancelled(self);
  g_hash_table_remove_all(self->named_hexes);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_BRUSH, NULL);
  gtk_label_set_text(GTK_LABEL(self->hint), _(tool->hint));
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas),
                                  hl_map_editor_is_using(self, "pan") ? NULL : "crosshair");
  gtk_stack_set_visible_child_name(self->side_pages,
                                   hl_map_editor_is_using(self, "trace") ? "trace" : "hex");
  if (tool->drag != NULL && !hl_map_editor_is_using(self, "select"))
    hl_map_editor_select(self, (HlBlock){0});
  hl_map_editor_refresh_trace(self);
}

static GtkWidget *
tool_button_new(HlMapEditor *self, const HlMapTool *tool)
{
  g_autofree char *icon = g_strdup_printf("hl-tool-%s-symbolic", tool->id);
  g_autofree char *action = g_strconcat("win.tool::", tool->id, NULL);
  g_autofree char *tip = g_strdup_printf("%s (%c)", _(tool->name), g_ascii_toupper(tool->key[0]));
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tip,
                                   "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  hl_set_accessible_label(button, _(tool->name));
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  hl_window_add_shortcut(HL_WINDOW(self), tool->key, action);
  return button;
}

static GtkWidget *
build_brush_size(HlMapEditor *self)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = hl_line_label_new(_("Brush size"), NULL);

  self->brush_size = gtk_spin_button_new_with_range(1, LARGEST_BRUSH, 1);
  hl_set_accessible_label(self->brush_size, _("Brush size"));
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), self->brush_size);
  return row;
}

GtkWidget *
hl_map_editor_build_tools(HlMapEditor *self)
{
  static const GActionEntry action = {"tool", NULL, "s", "'pan'", on_tool_chosen};
  static const struct {
    const char *name;
    GCallback handler;
  } signals[] = {
      {"stroke-begun", G_CALLBACK(on_stroke_begun)},
      {"stroke-moved", G_CALLBACK(on_stroke_moved)},
      {"stroke-ended", G_CALLBACK(on_stroke_ended)},
      {"stroke-cancelled", G_CALLBACK(on_stroke_cancelled)},
      {"hex-clicked", G_CALLBACK(on_clicked)},
      {"hex-hovered", G_CALLBACK(on_hovered)},
  };
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                               "column-spacing", 2, NULL);

  self->tool = hl_map_tools();
  g_action_map_add_action_entries(G_ACTION_MAP(self), &action, 1, self);
  for (int i = 0; self->tool[i].id != NULL; i++)
    gtk_grid_attach(grid, tool_button_new(self, &self->tool[i]), i % TOOLS_IN_A_ROW,
                    i / TOOLS_IN_A_ROW, 1, 1);
  self->hint = hl_label_new(_(self->tool->hint), "caption");
  g_object_set(self->hint, "max-width-chars", 20, "height-request", 48, "yalign", 0.0, NULL);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(grid));
  gtk_box_append(GTK_BOX(box), self->hint);
  gtk_box_append(GTK_BOX(box), build_brush_size(self));
  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_connect_object(self->canvas, signals[i].name, signals[i].handler, self,
                            G_CONNECT_SWAPPED);
  return box;
}
