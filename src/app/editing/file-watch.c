#include "app/editing/file-watch.h"

#include "base/bounds.h"
#include "base/file.h"
#include "base/xml.h"

#define QUIET_MS 200

struct HlFileWatch {
  GSourceOnceFunc changed;
  gpointer data;
  GPtrArray *paths;
  GPtrArray *monitors;
  gboolean is_started;
  guint timer;
};

static void
stop_monitor(gpointer monitor)
{
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

HlFileWatch *
hl_file_watch_new(GSourceOnceFunc changed, gpointer data)
{
  HlFileWatch *self = g_new(HlFileWatch, 1);

  *self = (HlFileWatch){changed, data, g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(stop_monitor)};
  return self;
}

void
hl_file_watch_clear(HlFileWatch *self)
{
  for (guint i = 0; i < self->monitors->len; i++)
    g_signal_handlers_disconnect_by_data(self->monitors->pdata[i], self);
  g_ptr_array_set_size(self->monitors, 0);
  g_ptr_array_set_size(self->paths, 0);
}

void
hl_file_watch_free(HlFileWatch *self)
{
  hl_file_watch_clear(self);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_ptr_array_unref(self->monitors);
  g_ptr_array_unref(self->paths);
  g_free(self);
}

static void
on_quiet(gpointer data)
{
  HlFileWatch *self = data;

  self->timer = 0;
  self->changed(self->data);
}

static void
on_touched(HlFileWatch *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_once(QUIET_MS, on_quiet, self);
}

static void
start_monitor(HlFileWatch *self, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_touched), self);
  g_ptr_array_add(self->monitors, monitor);
}

void
hl_file_watch_add(HlFileWatch *self, const char *path)
{
  g_ptr_array_add(self->paths, g_strdup(path));
  if (self->is_started)
    start_monitor(self, path);
}

void
hl_file_watch_start(HlFileWatch *self)
{
  self->is_started = TRUE;
  for (guint i = 0; i < self->paths->len; i++)
    start_monitor(self, self->paths->pdata[i]);
}

GStrv
hl_ruleset_list_files(const char *root)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_autofree char *folder = g_path_get_dirname(root);
  g_autofree char *own_name = g_path_get_basename(root);
  g_autoptr(GBytes) bytes = hl_file_read(root, HL_MAX_DOCUMENT_BYTES, NULL);
  g_autoptr(xmlDoc) document = bytes != NULL ? hl_xml_parse(bytes, root, NULL) : NULL;

  g_strv_builder_add(names, own_name);
  HL_XML_FOR_EACH (node, document != NULL ? xmlDocGetRootElement(document) : NULL) {
    const char *name = hl_xml_is(node, "include") ? hl_xml_attr(node, "file") : NULL;
    g_autofree char *inside = name != NULL ? hl_file_confine(folder, name, NULL) : NULL;

    if (inside != NULL)
      g_strv_builder_add(names, name);
  }
  return g_strv_builder_end(names);
}

void
hl_file_watch_add_ruleset(HlFileWatch *self, const char *root)
{
  g_autofree char *folder = g_path_get_dirname(root);
  g_auto(GStrv) names = hl_ruleset_list_files(root);

  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *path = g_build_filename(folder, names[i], NULL);

    hl_file_watch_add(self, path);
  }
}
