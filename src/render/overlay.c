#include "render/overlay-private.h"

static GArray *
array_new(guint size, GDestroyNotify clear)
{
  GArray *array = g_array_new(FALSE, TRUE, size);

  g_array_set_clear_func(array, clear);
  return array;
}

static void
clear_marker(gpointer data)
{
  Marker *marker = data;

  g_free(marker->letter);
  g_free(marker->text);
}

static void
clear_counter(gpointer data)
{
  Counter *counter = data;

  if (counter->destroy != NULL)
    counter->destroy(counter->data);
}

HlOverlay *
hl_overlay_new(void)
{
  HlOverlay *self = g_new(HlOverlay, 1);

  self->shaded = (Tints){array_new(sizeof(HlColour), NULL), array_new(sizeof(HlNode), NULL)};
  self->selected = (Tints){array_new(sizeof(HlColour), NULL), array_new(sizeof(HlNode), NULL)};
  self->moves = array_new(sizeof(Move), NULL);
  self->blockers = array_new(sizeof(Move), NULL);
  self->markers = array_new(sizeof(Marker), clear_marker);
  self->counters = array_new(sizeof(Counter), clear_counter);
  self->stack_heights = g_hash_table_new(NULL, NULL);
  self->notes = array_new(sizeof(Marker), clear_marker);
  self->pins = array_new(sizeof(Marker), clear_marker);
  return self;
}

void
hl_overlay_free(HlOverlay *self)
{
  GArray *arrays[] = {
      self->shaded.colours, self->shaded.nodes, self->selected.colours, self->selected.nodes,
      self->moves,          self->blockers,     self->markers,          self->counters,
      self->notes,          self->pins};

  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
  g_hash_table_unref(self->stack_heights);
  g_free(self);
}

static void
set_tint(Tints *tints, HlNode node, HlColour colour)
{
  if (node < 0)
    return;
  if ((guint)node >= tints->colours->len)
    g_array_set_size(tints->colours, node + 1);
  if (g_array_index(tints->colours, HlColour, node) == 0)
    g_array_append_val(tints->nodes, node);
  g_array_index(tints->colours, HlColour, node) = colour + 1;
}

void
hl_overlay_shade(HlOverlay *self, HlNode node, HlColour colour)
{
  set_tint(&self->shaded, node, colour);
}

void
hl_overlay_select(HlOverlay *self, HlNode node)
{
  set_tint(&self->selected, node, HL_COLOUR_SELECTION);
}

void
hl_overlay_add_move(HlOverlay *self, HlNode from, HlNode to, guint leg)
{
  g_array_append_vals(self->moves, &(Move){from, to, leg}, 1);
}

void
hl_overlay_add_blocker(HlOverlay *self, HlNode last_open, HlNode blocked)
{
  g_array_append_vals(self->blockers, &(Move){last_open, blocked}, 1);
}

void
hl_overlay_add_marker(HlOverlay *self, HlNode node, HlColour colour, const char *letter,
                      const char *label)
{
  Marker marker = {node, colour, g_strdup(letter != NULL ? letter : ""), g_strdup(label)};

  g_array_append_val(self->markers, marker);
}

guint
hl_overlay_count_stack(const HlOverlay *self, HlNode node)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(self->stack_heights, GINT_TO_POINTER(node)));
}

void
hl_overlay_add_counter(HlOverlay *self, HlNode node, HlCounterFunc paint, gpointer counter,
                       GDestroyNotify destroy)
{
  Counter added = {node, paint, counter, destroy, hl_overlay_count_stack(self, node) + 1};

  g_hash_table_insert(self->stack_heights, GINT_TO_POINTER(node), GUINT_TO_POINTER(added.position));
  g_array_append_val(self->counters, added);
}

void
hl_overlay_add_note(HlOverlay *self, HlNode node, const char *text)
{
  Marker note = {.node = node, .text = g_strdup(text)};

  g_array_append_val(self->notes, note);
}

void
hl_overlay_add_pin(HlOverlay *self, HlPoint point, const char *text)
{
  Marker pin = {.point = point, .text = g_strdup(text)};

  g_array_append_val(self->pins, pin);
}
