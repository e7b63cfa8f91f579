/* Loading the canvas's scan in a thread. */
#include <glib/gi18n.h>

#include "app/canvas/map-canvas-private.h"
#include "app/common/background.h"

typedef struct {
  HlMap *map;
  char *folder;
  HlScanImage *scan;
} Request;

static void
clear_request(gpointer data)
{
  Request *request = data;

  hl_map_unref(request->map);
  g_free(request->folder);
  g_clear_pointer(&request->scan, hl_scan_image_unref);
}

static void
show_scan(HlMapCanvas *self, HlScanImage *scan, const char *status)
{
  g_autoptr(HlScanImage) old = self->scene.scan;

  hl_work_cancel(&self->scan_loading);
  self->scene.scan = scan != NULL ? hl_scan_image_ref(scan) : NULL;
  g_free(self->scan_status);
  self->scan_status = g_strdup(status);
  if (!self->styled)
    hl_map_canvas_restyle(
        self,
        &(HlMapStyle){HL_SHOW_USUAL & ~(scan != NULL ? HL_SHOW_OVER_SCAN : 0), .tinted_layer = -1});
  if (scan != old)
    hl_tile_cache_forget_all(self->tiles);
  g_object_notify(G_OBJECT(self), "scan-status");
}

static gboolean
load(gpointer job, GCancellable *cancellable, GError **error)
{
  Request *request = job;

  request->scan = hl_scan_image_load(request->map, request->folder, cancellable, error);
  return request->scan != NULL;
}

static void
on_loaded(gpointer self, gpointer job, const GError *error)
{
  show_scan(self, ((Request *)job)->scan, error != NULL ? error->message : NULL);
}

static const HlWork loading = {load, on_loaded, clear_request};

void
hl_map_canvas_follow_scan(HlMapCanvas *self)
{
  const HlScan *scan = self->scene.map != NULL ? hl_map_get_scan(self->scene.map) : NULL;
  const char *name = scan != NULL ? scan->image : NULL;

  if (self->folder == NULL || g_strcmp0(name, self->scan_name) == 0)
    return;
  g_free(self->scan_name);
  self->scan_name = g_strdup(name);
  show_scan(self, NULL, name != NULL ? _("Loading the scan…") : NULL);
  if (name == NULL)
    return;

  Request *request = g_new(Request, 1);
  *request = (Request){hl_map_copy(self->scene.map), g_strdup(self->folder)};
  hl_work_start(&loading, request, self, &self->scan_loading);
}

void
hl_map_canvas_set_folder(HlMapCanvas *self, const char *folder)
{
  if (g_strcmp0(folder, self->folder) == 0)
    return;
  hl_map_canvas_set_scan(self, NULL);
  self->folder = g_strdup(folder);
  hl_map_canvas_follow_scan(self);
}

void
hl_map_canvas_set_scan(HlMapCanvas *self, HlScanImage *scan)
{
  g_clear_pointer(&self->folder, g_free);
  g_clear_pointer(&self->scan_name, g_free);
  show_scan(self, scan, NULL);
}

HlScanImage *
hl_map_canvas_get_scan(HlMapCanvas *self)
{
  return self->scene.scan;
}
