#include "app/map-editor/trace-search.h"

#include "game/traces.h"
#include "map/map-file.h"

#define BANDS 4

static HlGame *
start_scenario(const char *scenario, const HlMap *map, GError **error)
{
  g_autoptr(HlSetup) original = hl_setup_load(scenario, error);
  g_autoptr(GBytes) bytes = hl_map_to_bytes(map);

  if (original == NULL)
    return NULL;
  hl_bundle_add(original->packed, HL_PACKED_MAP, bytes);

  g_autoptr(HlSetup) setup = hl_setup_load_packed(original->packed, NULL, 0, error);
  return setup != NULL ? hl_game_new(NULL, setup, NULL, error) : NULL;
}

gboolean
hl_trace_start_run(gpointer job, GCancellable *cancellable, GError **error)
{
  HlTraceStart *self = job;

  self->game = self->is_scenario ? start_scenario(self->source, self->map, error)
                                 : hl_game_new_for_map(self->source, self->map, error);
  return self->game != NULL;
}

void
hl_trace_start_clear(gpointer job)
{
  HlTraceStart *self = job;

  g_clear_object(&self->game);
  hl_map_unref(self->map);
  g_free(self->source);
}

gboolean
hl_trace_search_run(gpointer job, GCancellable *cancellable, GError **error)
{
  /* No terrain is of these colours. */
  static const HlColour bands[BANDS] = {0x4a1486, 0x8c3fc0, 0xd65db1, 0xff9ec4};
  HlTraceSearch *self = job;

  hl_game_set_trace_goal(self->game, self->goal);

  g_autoptr(GArray) costs = hl_game_trace_all(self->game, self->arguments, error);
  if (costs == NULL)
    return FALSE;
  self->reach = hl_overlay_new();
  for (guint i = 0; i < costs->len; i++)
    self->dearest = MAX(self->dearest, g_array_index(costs, double, i));
  for (guint i = 0; i < costs->len; i++) {
    double cost = g_array_index(costs, double, i);

    if (cost < 0)
      continue;
    hl_overlay_shade(self->reach, (HlNode)i, bands[(int)(cost * BANDS / (self->dearest + 0.001))]);
    self->n_reached++;
  }
  hl_overlay_add_marker(self->reach, self->goal, bands[0], "◎", NULL);
  return TRUE;
}

void
hl_trace_search_clear(gpointer job)
{
  HlTraceSearch *self = job;

  g_clear_pointer(&self->reach, hl_overlay_free);
  g_clear_pointer(&self->arguments, hl_arguments_free);
  g_clear_object(&self->game);
}
