/* Saving the map as it is shown, for print or as a picture. */
#include "app/common/background.h"
#include "app/common/compat.h"
#include "app/map-editor/editor-private.h"
#include "base/text.h"
#include "render/map-export.h"

static const char *const extensions[] = {".pdf", ".png", ".svg"};

typedef struct {
  HlMapExport export; /* owns its map and scan */
  char *path;
  GStrv written;
} Job;

static gboolean
read_fields(HlFieldGrid *fields, HlMapEditor *self, HlMapExport *export, GError **error)
{
  const char *size = hl_field_grid_get_text(fields, "size");

  *export = (HlMapExport){.map = hl_map_editor_get_map(self),
                          .scan = hl_map_canvas_get_scan(self->canvas),
                          .style = *hl_map_canvas_get_style(self->canvas),
                          .paper = hl_field_grid_get_int(fields, "paper"),
                          .dpi = hl_field_grid_get_int(fields, "dpi")};
  export->style.dark = FALSE;
  if (!hl_hex_size_parse(size != NULL ? size : "", &export->hex_mm, error))
    return FALSE;

  HlPicture picture = hl_map_export_get_picture(export);
  return hl_picture_check(&picture, extensions[hl_field_grid_get_int(fields, "format")], error);
}

static void
show_size(HlFieldGrid *fields, HlMapEditor *self)
{
  g_autoptr(GError) error = NULL;
  HlMapExport export;

  gtk_widget_set_sensitive(
      hl_field_grid_get_control(fields, "dpi"),
      g_str_equal(extensions[hl_field_grid_get_int(fields, "format")], ".png"));
  if (!read_fields(fields, self, &export, &error)) {
    hl_field_grid_remark(fields, error->message, TRUE);
    return;
  }

  HlPicture picture = hl_map_export_get_picture(&export);
  HlTiling tiling = hl_tiling_plan(picture.paper, picture.width, picture.height);
  guint pages = tiling.columns * tiling.rows;
  g_autofree char *text = g_strdup_printf(
      ngettext("%.0f × %.0f mm on %u page, with the layers now shown.",
               "%.0f × %.0f mm on %u pages that overlap, with the layers now shown.", pages),
      picture.width / HL_POINTS_PER_MM, picture.height / HL_POINTS_PER_MM, pages);
  hl_field_grid_remark(fields, text, FALSE);
}

static gboolean
write_picture(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  HlPicture picture = hl_map_export_get_picture(&job->export);

  job->written = hl_picture_write(&picture, job->path, cancellable, error);
  return job->written != NULL;
}

static void
on_written(gpointer self, gpointer data, const GError *error)
{
  const Job *job = data;

  if (error != NULL) {
    hl_alert(self, _("Could Not Export"), error->message);
    return;
  }

  g_autofree char *name = g_filename_display_basename(job->written[0]);
  guint more = g_strv_length(job->written) - 1;
  if (more == 0)
    hl_toast(self, _("Exported %s"), name);
  else
    hl_toast(self, ngettext("Exported %s and %u more page", "Exported %s and %u more pages", more),
             name, more);
}

static void
clear_job(gpointer data)
{
  Job *job = data;

  hl_map_unref((HlMap *)job->export.map);
  g_clear_pointer(&job->export.scan, hl_scan_image_unref);
  g_free(job->path);
  g_strfreev(job->written);
}

static void
on_path_chosen(const char *path, gpointer fields)
{
  static const HlWork work = {write_picture, on_written, clear_job};
  GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(fields));
  HlMapEditor *self = HL_MAP_EDITOR(gtk_window_get_transient_for(dialog));
  Job *job = g_new0(Job, 1);
  HlPictureFormat format;

  read_fields(fields, self, &job->export, NULL);
  job->export.map = hl_map_copy(job->export.map);
  if (job->export.scan != NULL)
    hl_scan_image_ref(job->export.scan);
  job->path = g_strconcat(path,
                          hl_picture_format_from_path(path, &format, NULL)
                              ? ""
                              : extensions[hl_field_grid_get_int(fields, "format")],
                          NULL);
  hl_toast(GTK_WIDGET(self), _("Exporting…"));
  hl_work_start(&work, job, self, &self->exporting);
  gtk_window_close(dialog);
}

/* The dialog stays until a file is chosen. */
static gboolean
choose_path(HlFieldGrid *fields, gpointer self, GError **error)
{
  HlMapExport export;

  if (read_fields(fields, self, &export, error)) {
    g_autofree char *stem = hl_text_to_id(hl_map_get_about(export.map)->name);
    g_autofree char *name =
        g_strconcat(stem, extensions[hl_field_grid_get_int(fields, "format")], NULL);

    hl_choose_file(GTK_WIDGET(fields),
                   &(HlFileRequest){.title = _("Export Map"), .save_name = name}, on_path_chosen,
                   fields);
  }
  return FALSE;
}

void
hl_map_editor_export(HlMapEditor *self)
{
  const char *papers[] = {_("One page, as large as the map"), _("A4"), _("Letter"), NULL};
  HlFieldGrid *fields = hl_field_grid_new();
  g_autofree char *size = g_strdup_printf("%.0f mm", HL_DEFAULT_HEX_MM);

  hl_field_grid_add_choice(fields, "format", _("Format"),
                           (const char *[]){"PDF", "PNG", "SVG", NULL}, 0);
  hl_field_grid_add_text(fields, "size", _("Hex, side to side"), size, NULL);
  hl_field_grid_add_choice(fields, "paper", _("Paper"), papers, HL_PAPER_A4);
  hl_field_grid_add_whole(fields, "dpi", _("Pixels to the inch"), HL_DEFAULT_DPI, HL_LEAST_DPI,
                          HL_MOST_DPI);
  g_signal_connect(fields, "changed", G_CALLBACK(show_size), self);
  show_size(fields, self);
  hl_field_grid_present(fields, GTK_WIDGET(self), _("Export Map"), _("_Export…"), choose_path,
                        self);
}
