/* The pointer and the keyboard on the canvas. */
#include <math.h>

#include "app/canvas/map-canvas-private.h"

#define CLICK_SLOP 4
#define KEY_PAN 120
#define TOUCHPAD_PIXELS_PER_STEP 30.0

#define EMIT(self, signal, ...)                                                                    \
  g_signal_emit(self, hl_canvas_signals[HL_CANVAS_##signal], 0, __VA_ARGS__)

static HlPointer
pointer_at(HlMapCanvas *self, HlPoint point, GdkModifierType modifiers)
{
  return (HlPointer){.point = point,
                     .cell = hl_grid_cell_at(hl_map_get_grid(self->scene.map), point),
                     .node = hl_map_node_at(self->scene.map, point),
                     .modifiers = modifiers};
}

static HlNode
node_under(HlMapCanvas *self, double x, double y)
{
  return self->scene.map != NULL
             ? hl_map_node_at(self->scene.map, hl_map_canvas_to_map(self, (HlPoint){x, y}))
             : HL_NO_NODE;
}

static gboolean
offer_stroke(HlMapCanvas *self, HlPointer pointer)
{
  gboolean taken = FALSE;

  self->stroke = pointer;
  EMIT(self, STROKE_BEGUN, &pointer, &taken);
  return taken;
}

static void
end_drag(HlMapCanvas *self, gboolean cancelled)
{
  HlDrag drag = self->drag;

  self->drag = HL_DRAG_NONE;
  if (drag == HL_DRAG_STROKE || drag == HL_DRAG_KEY_STROKE)
    g_signal_emit(
        self, hl_canvas_signals[cancelled ? HL_CANVAS_STROKE_CANCELLED : HL_CANVAS_STROKE_ENDED], 0,
        &self->stroke);
}

/* The pointer */

static HlPointer
pointer_of_drag(HlMapCanvas *self, GtkGestureDrag *gesture, double dx, double dy)
{
  HlPoint start = {0};

  gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);

  HlPointer pointer =
      pointer_at(self, hl_map_canvas_to_map(self, (HlPoint){start.x + dx, start.y + dy}),
                 gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)));
  pointer.secondary =
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_SECONDARY;
  return pointer;
}

static void
on_drag_begin(GtkGestureDrag *gesture, double x, double y, HlMapCanvas *self)
{
  gboolean middle =
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_MIDDLE;

  if (self->scene.map == NULL)
    return;
  end_drag(self, FALSE);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->drag_moved = middle;
  self->drag_offset = (HlPoint){0};
  self->drag = !middle && offer_stroke(self, pointer_of_drag(self, gesture, 0, 0)) ? HL_DRAG_STROKE
                                                                                   : HL_DRAG_PAN;
}

static void
on_drag_update(GtkGestureDrag *gesture, double dx, double dy, HlMapCanvas *self)
{
  self->drag_moved |= hypot(dx, dy) > CLICK_SLOP;
  if (!self->drag_moved || self->scene.map == NULL)
    return;
  if (self->drag == HL_DRAG_PAN) {
    hl_map_canvas_pan(self, self->drag_offset.x - dx, self->drag_offset.y - dy);
    self->drag_offset = (HlPoint){dx, dy};
  } else if (self->drag == HL_DRAG_STROKE) {
    self->stroke = pointer_of_drag(self, gesture, dx, dy);
    EMIT(self, STROKE_MOVED, &self->stroke);
  }
}

static void
on_drag_end(GtkGestureDrag *gesture, double dx, double dy, HlMapCanvas *self)
{
  HlDrag drag = self->drag;
  HlPointer pressed = self->stroke;

  end_drag(self, FALSE);
  if (drag == HL_DRAG_NONE || self->drag_moved)
    return;
  if (pressed.node != HL_NO_NODE && pressed.node < hl_map_count_nodes(self->scene.map))
    self->cursor = pressed.node;
  self->cursor_shows = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (!pressed.secondary)
    EMIT(self, HEX_CLICKED, pressed.node, pressed.modifiers);
  else if (drag == HL_DRAG_PAN && pressed.node != HL_NO_NODE)
    EMIT(self, HEX_MENU, pressed.node);
}

static void
on_released(GtkGestureClick *gesture, int count, double x, double y, HlMapCanvas *self)
{
  HlNode node = node_under(self, x, y);

  if (count == 2 && node != HL_NO_NODE)
    EMIT(self, HEX_ACTIVATED, node);
}

static void
on_motion(HlMapCanvas *self, double x, double y)
{
  /* GTK repeats the last position after a redraw, which must not undo a move by keyboard. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (HlPoint){x, y};
  hl_map_canvas_hover(self, node_under(self, x, y));
}

static gboolean
on_scroll(GtkEventControllerScroll *controller, double dx, double dy, HlMapCanvas *self)
{
  GdkModifierType held =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  gboolean wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;

  if (!wheel && !(held & GDK_CONTROL_MASK))
    hl_map_canvas_pan(self, dx, dy);
  else if (dy == 0 || (held & GDK_SHIFT_MASK))
    hl_map_canvas_pan(self, (dx + dy) * KEY_PAN, 0);
  else
    hl_map_canvas_zoom_at(
        self, self->scene.scale * pow(HL_ZOOM_STEP, wheel ? -dy : -dy / TOUCHPAD_PIXELS_PER_STEP),
        self->pointer);
  return TRUE;
}

static void
on_pinch_begin(HlMapCanvas *self)
{
  end_drag(self, TRUE);
  self->pinch_scale = self->scene.scale;
}

static void
on_pinch(GtkGesture *gesture, double factor, HlMapCanvas *self)
{
  HlPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
  hl_map_canvas_zoom_at(self, self->pinch_scale * factor, centre);
}

/* The keyboard */

static HlPointer
pointer_of_cursor(HlMapCanvas *self, GdkModifierType modifiers)
{
  HlPointer pointer = pointer_at(self, hl_map_get_centre(self->scene.map, self->cursor), modifiers);

  pointer.by_keyboard = TRUE;
  pointer.secondary = (modifiers & GDK_ALT_MASK) != 0;
  return pointer;
}

static HlNode
nearest_cell(const HlMap *map, HlCell cell)
{
  const HlGrid *grid = hl_map_get_grid(map);

  return hl_map_node_of(
      map, (HlCell){CLAMP(cell.column, 0, grid->columns - 1), CLAMP(cell.row, 0, grid->rows - 1)});
}

static void
step_cursor(HlMapCanvas *self, HlCell step, GdkModifierType modifiers)
{
  gboolean shifted = (modifiers & GDK_SHIFT_MASK) != 0;

  if (modifiers & GDK_CONTROL_MASK) {
    hl_map_canvas_pan(self, step.column * KEY_PAN, step.row * KEY_PAN);
    return;
  }
  if (self->cursor == HL_NO_NODE) {
    hl_map_canvas_move_cursor(
        self, nearest_cell(self->scene.map, pointer_at(self, self->middle, 0).cell));
    return;
  }

  /* Here Shift stands for the held button, so the stroke does not see it. */
  modifiers &= ~GDK_SHIFT_MASK;
  if (!shifted && self->drag == HL_DRAG_KEY_STROKE)
    end_drag(self, FALSE);
  if (shifted && self->drag == HL_DRAG_NONE &&
      offer_stroke(self, pointer_of_cursor(self, modifiers)))
    self->drag = HL_DRAG_KEY_STROKE;

  HlCell cell = pointer_of_cursor(self, 0).cell;
  hl_map_canvas_move_cursor(self, nearest_cell(self->scene.map, (HlCell){cell.column + step.column,
                                                                         cell.row + step.row}));
  if (self->drag == HL_DRAG_KEY_STROKE) {
    self->stroke = pointer_of_cursor(self, modifiers);
    EMIT(self, STROKE_MOVED, &self->stroke);
  }
}

static void
press_cursor(HlMapCanvas *self, GdkModifierType modifiers)
{
  HlPointer pointer = pointer_of_cursor(self, modifiers);

  end_drag(self, FALSE);
  if (offer_stroke(self, pointer))
    EMIT(self, STROKE_ENDED, &pointer);
  EMIT(self, HEX_CLICKED, pointer.node, modifiers);
}

static gboolean
act_on_cursor(HlMapCanvas *self, guint key, GdkModifierType modifiers)
{
  if (!hl_map_is_hex(self->scene.map, self->cursor) && key != GDK_KEY_space &&
      self->cursor < hl_map_count_cells(self->scene.map))
    return FALSE;
  if (key == GDK_KEY_space) {
    press_cursor(self, modifiers);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    EMIT(self, HEX_CLICKED, self->cursor, modifiers);
    EMIT(self, HEX_ACTIVATED, self->cursor);
  } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK))) {
    EMIT(self, HEX_MENU, self->cursor);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
on_key_pressed(HlMapCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  static const HlCell arrows[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

  if (self->scene.map == NULL)
    return FALSE;
  if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
    step_cursor(self, arrows[key - GDK_KEY_Left], modifiers);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    hl_map_canvas_set_scale(self, self->scene.scale * HL_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    hl_map_canvas_set_scale(self, self->scene.scale / HL_ZOOM_STEP);
  else if (key == GDK_KEY_Home)
    hl_map_canvas_fit(self);
  else if (key == GDK_KEY_Escape && self->drag != HL_DRAG_NONE)
    end_drag(self, TRUE);
  else
    return self->cursor != HL_NO_NODE && act_on_cursor(self, key, modifiers);
  return TRUE;
}

static void
end_key_stroke(HlMapCanvas *self)
{
  if (self->drag == HL_DRAG_KEY_STROKE)
    end_drag(self, FALSE);
}

static void
on_key_released(HlMapCanvas *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_key_stroke(self);
}

static gboolean
on_drop(HlMapCanvas *self, const GValue *value, double x, double y)
{
  HlNode node = node_under(self, x, y);
  gboolean taken = FALSE;

  if (node != HL_NO_NODE)
    EMIT(self, DROPPED, node, value, &taken);
  return taken;
}

static GdkDragAction
on_drop_motion(HlMapCanvas *self, double x, double y)
{
  on_motion(self, x, y);
  return self->hovered != HL_NO_NODE ? GDK_ACTION_COPY : 0;
}

static gpointer
add(HlMapCanvas *self, gpointer controller)
{
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

void
hl_map_canvas_accept_drops(HlMapCanvas *self, GType type)
{
  gpointer target = add(self, gtk_drop_target_new(type, GDK_ACTION_COPY | GDK_ACTION_MOVE));

  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drop_motion), self);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
}

void
hl_map_canvas_add_controllers(HlMapCanvas *self)
{
  /* The last added is the first asked, so a double click follows its second click. */
  gpointer click = add(self, gtk_gesture_click_new());
  gpointer drag = add(self, gtk_gesture_drag_new());
  gpointer pinch = add(self, gtk_gesture_zoom_new());
  gpointer keys = add(self, gtk_event_controller_key_new());

  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect(click, "released", G_CALLBACK(on_released), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
  g_signal_connect_swapped(add(self, gtk_event_controller_focus_new()), "leave",
                           G_CALLBACK(end_key_stroke), self);
  g_signal_connect_swapped(add(self, gtk_event_controller_motion_new()), "motion",
                           G_CALLBACK(on_motion), self);
  g_signal_connect(
      add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)), "scroll",
      G_CALLBACK(on_scroll), self);
}
