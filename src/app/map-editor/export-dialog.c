/* Saving the map as it is shown, for print or as a picture. */
#include "app/common/compat.h"
#include "app/editing/export.h"
#include "app/map-editor/editor-private.h"
#include "base/text.h"
#include "render/map-export.h"

static const char *
get_extension(HlFieldGrid *fields)
{
  static const char *const extensions[] = {".pdf", ".png", ".svg"};

  return extensions[hl_field_grid_get_int(fields, "format")];
}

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
  return hl_picture_check(&picture, get_extension(fields), error);
}

static void
show_size(HlFieldGrid *fields, HlMapEditor *self)
{
  g_autoptr(GError) error = NULL;
  HlMapExport export;

  gtk_widget_set_sensitive(hl_field_grid_get_control(fields, "dpi"),
                           g_str_equal(get_extension(fields), ".png"));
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
write_picture(gpointer export, const char *path, GCancellable *cancellable, GError **error)
{
  HlPicture picture = hl_map_export_get_picture(export);
  g_auto(GStrv) written = hl_picture_write(&picture, path, cancellable, error);

  return written != NULL;
}

static void
export_free(gpointer data)
{
  HlMapExport *export = data;

  hl_map_unref((HlMap *)export->map);
  g_clear_pointer(&export->scan, hl_scan_image_unref);
  g_free(export);
}

static void
on_path_chosen(const char *path, gpointer fields)
{
  GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(fields));
  HlMapExport *export = g_new(HlMapExport, 1);
  HlPictureFormat format;
  g_autofree char *full_path = g_strconcat(
      path, hl_picture_format_from_path(path, &format, NULL) ? "" : get_extension(fields), NULL);

  read_fields(fields, HL_MAP_EDITOR(gtk_window_get_transient_for(dialog)), export, NULL);
  export->map = hl_map_copy(export->map);
  if (export->scan != NULL)
    hl_scan_image_ref(export->scan);
  hl_export_run(dialog,
                &(HlExport){_("Exporting the Map"), _("Could Not Export"), write_picture, export,
                            export_free},
                full_path);
}

/* The dialog stays until a file is chosen. */
static gboolean
choose_path(HlFieldGrid *fields, gpointer self, GError **error)
{
  HlMapExport export;

  if (read_fields(fields, self, &export, error)) {
    g_autofree char *stem = hl_text_to_id(hl_map_get_about(export.map)->name);
    g_autofree char *name = g_strconcat(stem, get_extension(fields), NULL);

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
