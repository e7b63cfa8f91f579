/* Loading the canvas's scan in a thread. */
#include <glib/gi18n.h>

#include "app/canvas/map-canvas-private.h"

typedef struct {
  HlMap *map;
  char *folder;
} Request;

static void
request_free(gpointer data)
{
  Request *request = data;

  hl_map_unref(request->map);
  g_free(request->folder);
  g_free(request);
}

static void
show_scan(HlMapCanvas *self, HlScanImage *scan, const char *status)
{
  g_autoptr(HlScanImage) old = self->scene.scan;

  g_cancellable_cancel(self->scan_loading);
  g_clear_object(&self->scan_loading);
  self->scene.scan = scan != NULL ? hl_scan_image_ref(scan) : NULL;
  g_free(self->scan_status);
  self->scan_status = g_strdup(status);
  if (scan != old)
    hl_map_canvas_repaint(self);
  g_object_notify(G_OBJECT(self), "scan-status");
}

static void
load(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  HlScanImage *scan = hl_scan_image_load(request->map, request->folder, cancellable, &error);

  if (scan != NULL)
    g_task_return_pointer(task, scan, (GDestroyNotify)hl_scan_image_unref);
  else
    g_task_return_error(task, error);
}

/* The task holds no reference: disposing of the canvas cancels it. */
static void
on_loaded(GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlScanImage) scan = g_task_propagate_pointer(G_TASK(result), &error);

  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_scan(self, scan, error != NULL ? error->message : NULL);
}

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
  self->scan_loading = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->scan_loading, on_loaded, self);
  Request *request = g_new(Request, 1);
  *request = (Request){hl_map_copy(self->scene.map), g_strdup(self->folder)};
  g_task_set_task_data(task, request, request_free);
  g_task_run_in_thread(task, load);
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
