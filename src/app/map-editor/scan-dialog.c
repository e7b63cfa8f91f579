#include "app/map-editor/scan-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/background.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "base/bounds.h"
#include "base/file.h"
#include "map/edit.h"
#include "map/infer.h"

/* Until there is a grid, the picture lies on unseen hexes, small enough to aim by keyboard. */
#define BLANK_SIDE 300
#define MOST_MARKS 12
#define MOST_FITS 8

typedef struct {
  HlPreviewDialog dialog;
  HlMap *given; /* nullable */
  char *file_name;
  GBytes *image;
  HlScan scan;
  GtkWidget *marks; /* a row for each, which holds its Mark */
  GPtrArray *fits;  /* HlMap; nullable */
  HlPoint pressed;  /* a pixel of the picture */
} ScanDialog;

typedef struct {
  ScanDialog *owner;
  HlPoint pixel;
  GtkWidget *row;
  GtkWidget *entry;
} Mark;

typedef struct {
  char *path;
  GBytes *image;
  HlScanImage *scan;
} Load;

static Mark *
mark_of(GtkWidget *row)
{
  return row != NULL ? g_object_get_data(G_OBJECT(row), "mark") : NULL;
}

#define FOR_EACH_MARK(self)                                                                        \
  for (Mark *mark = mark_of(gtk_widget_get_first_child((self)->marks)); mark != NULL;              \
       mark = mark_of(gtk_widget_get_next_sibling(mark->row)))

static const HlTransform *
get_placement(ScanDialog *self)
{
  return &hl_map_get_scan(hl_map_canvas_get_map(self->dialog.canvas))->to_pixels;
}

static HlPoint
from_pixel(ScanDialog *self, HlPoint pixel)
{
  HlTransform to_map;

  return hl_transform_invert(get_placement(self), &to_map) ? hl_transform_apply(&to_map, pixel)
                                                           : pixel;
}

/* Pixels of the picture to a map unit. */
static double
resolution_at(ScanDialog *self, HlPoint point)
{
  HlPoint a = hl_transform_apply(get_placement(self), point);
  HlPoint b = hl_transform_apply(get_placement(self), (HlPoint){point.x + 1, point.y});

  return hypot(b.x - a.x, b.y - a.y);
}

static void
show_marks(ScanDialog *self)
{
  HlOverlay *overlay = hl_overlay_new();

  FOR_EACH_MARK (self) {
    const char *label = gtk_editable_get_text(GTK_EDITABLE(mark->entry));

    hl_overlay_add_pin(overlay, from_pixel(self, mark->pixel), *label != '\0' ? label : "?");
  }
  hl_map_canvas_set_overlay(self->dialog.canvas, 0, overlay);
}

/* Keeps the same part of the picture in view, at the same size. */
static void
show_map(ScanDialog *self, const HlMap *map, HlShown shown)
{
  HlMapCanvas *canvas = self->dialog.canvas;
  gboolean first = hl_map_canvas_get_map(canvas) == NULL;
  HlPoint middle =
      hl_map_canvas_to_map(canvas, (HlPoint){gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0,
                                             gtk_widget_get_height(GTK_WIDGET(canvas)) / 2.0});
  HlPoint pixel = first ? middle : hl_transform_apply(get_placement(self), middle);
  double zoom = first ? 1 : hl_map_canvas_get_scale(canvas) / resolution_at(self, middle);

  hl_map_canvas_set_style(canvas, &(HlMapStyle){HL_SHOW_SCAN | shown, .tinted_layer = -1});
  hl_map_canvas_set_map(canvas, map);
  middle = from_pixel(self, pixel);
  if (!first && isfinite(middle.x + middle.y + zoom))
    hl_map_canvas_look_at(canvas, middle, zoom * resolution_at(self, middle));
  show_marks(self);
}

static void
show_bare_picture(ScanDialog *self)
{
  double unit = MAX(self->scan.width, self->scan.height) / (1.5 * BLANK_SIDE);
  HlGrid grid = {MAX(1, (int)(self->scan.width / unit / 1.5)),
                 MAX(1, (int)(self->scan.height / unit / sqrt(3)))};
  g_autoptr(HlMap) blank = hl_map_new(&grid, NULL);
  HlScan scan = self->scan;

  scan.to_pixels = (HlTransform){{unit, 0, 0, 0, unit, 0, 0, 0, 1}};
  hl_map_set_scan(blank, &scan);
  hl_map_remove_sheet(blank, 0);
  show_map(self, blank, 0);
}

static void
show_chosen_fit(ScanDialog *self)
{
  guint chosen = hl_field_grid_get_int(self->dialog.fields, "fit");

  if (self->fits == NULL || chosen >= self->fits->len)
    return;

  g_autoptr(HlMap) map = hl_map_copy(self->fits->pdata[chosen]);
  if (self->given == NULL) {
    g_autofree char *name = g_filename_display_name(self->file_name);

    hl_map_add_starter_palette(map);
    hl_map_set_about(map, &(HlMapAbout){g_strdelimit(name, ".", '\0')});
  }
  hl_preview_dialog_offer(&self->dialog, map, self->image);
  show_map(self, map, HL_SHOW_GRID | HL_SHOW_NUMBERS);
}

static void
list_fits(ScanDialog *self)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (guint i = 0; self->fits != NULL && i < MIN(self->fits->len, MOST_FITS); i++) {
    const HlGrid *grid = hl_map_get_grid(self->fits->pdata[i]);

    g_ptr_array_add(names, g_strdup_printf(grid->orientation == HL_FLAT_TOP
                                               ? _("%u: flat tops, %d × %d")
                                               : _("%u: pointy tops, %d × %d"),
                                           i + 1, grid->columns, grid->rows));
  }
  hl_field_grid_set_choices(self->dialog.fields, "fit", (const char *const *)names->pdata, 0);
}

static GPtrArray *
find_fits(ScanDialog *self, const GArray *named, GError **error)
{
  const HlNamedPixel *marks = &g_array_index(named, HlNamedPixel, 0);

  if (self->given == NULL)
    return hl_map_propose_grids(&self->scan, marks, named->len, error);

  g_autoptr(HlMap) map = hl_map_copy(self->given);
  if (!hl_map_align_scan(map, &self->scan, marks, named->len, error))
    return NULL;

  GPtrArray *fits = g_ptr_array_new_with_free_func((GDestroyNotify)hl_map_unref);
  g_ptr_array_add(fits, g_steal_pointer(&map));
  return fits;
}

static void
refit(ScanDialog *self)
{
  g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(HlNamedPixel));
  g_autoptr(GError) error = NULL;
  guint needed = self->given != NULL ? 2 : 3;

  FOR_EACH_MARK (self) {
    HlNamedPixel pixel = {mark->pixel, gtk_editable_get_text(GTK_EDITABLE(mark->entry))};

    if (*pixel.label != '\0')
      g_array_append_val(named, pixel);
  }
  g_clear_pointer(&self->fits, g_ptr_array_unref);
  self->fits = named->len >= needed ? find_fits(self, named, &error) : NULL;
  list_fits(self);
  if (self->fits != NULL) {
    hl_field_grid_remark(
        self->dialog.fields,
        _("Zoom in, and check that the grid and its numbers match all over. If not, name another hex or choose another fit. A slanted photograph needs five hexes."),
        FALSE);
    show_chosen_fit(self);
    return;
  }
  hl_field_grid_remark(
      self->dialog.fields,
      error != NULL
          ? error->message
          : _("Zoom in near each corner of the map, click the very centre of a hex, type what is printed in it and press Enter."),
      error != NULL);
  hl_preview_dialog_offer(&self->dialog, NULL, NULL);
  show_bare_picture(self);
}

static void
on_label_entered(Mark *mark)
{
  refit(mark->owner);
  gtk_widget_grab_focus(GTK_WIDGET(mark->owner->dialog.canvas));
}

static void
on_mark_removed(Mark *mark)
{
  ScanDialog *self = mark->owner;

  gtk_box_remove(GTK_BOX(self->marks), mark->row);
  refit(self);
}

static Mark *
add_mark(ScanDialog *self, guint number)
{
  Mark *mark = g_new0(Mark, 1);
  GtkWidget *remove = hl_icon_button_new("user-trash-symbolic", _("Remove This Mark"), NULL);
  g_autofree char *name = g_strdup_printf(_("Label of mark %u"), number);

  mark->owner = self;
  mark->row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  mark->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("What is printed there?"),
                             "hexpand", TRUE, NULL);
  hl_set_accessible_label(mark->entry, name);
  g_object_set_data_full(G_OBJECT(mark->row), "mark", mark, g_free);
  g_signal_connect_swapped(mark->entry, "activate", G_CALLBACK(on_label_entered), mark);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_mark_removed), mark);
  gtk_box_append(GTK_BOX(mark->row), mark->entry);
  gtk_box_append(GTK_BOX(mark->row), remove);
  gtk_box_append(GTK_BOX(self->marks), mark->row);
  return mark;
}

static gboolean
on_pressed(ScanDialog *self, const HlPointer *pointer)
{
  self->pressed = hl_transform_apply(get_placement(self), pointer->point);
  return FALSE;
}

/* A click moves the mark that has no label yet, or else makes another. */
static void
on_clicked(ScanDialog *self)
{
  HlPoint pixel = self->pressed;
  Mark *open = NULL;
  guint count = 0;

  self->pressed.x = -1;
  if (!(pixel.x >= 0 && pixel.y >= 0 && pixel.x < self->scan.width && pixel.y < self->scan.height))
    return;
  FOR_EACH_MARK (self) {
    count++;
    if (*gtk_editable_get_text(GTK_EDITABLE(mark->entry)) == '\0')
      open = mark;
  }
  if (open == NULL && count == MOST_MARKS)
    return;
  if (open == NULL)
    open = add_mark(self, count + 1);
  open->pixel = pixel;
  refit(self);
  gtk_widget_grab_focus(open->entry);
}

static gboolean
load(gpointer job, GCancellable *cancellable, GError **error)
{
  Load *self = job;
  g_autofree char *name = g_filename_display_basename(self->path);

  self->image = hl_file_read(self->path, HL_MAX_UNPACKED_BYTES, error);
  self->scan =
      self->image != NULL ? hl_scan_image_decode(self->image, name, cancellable, error) : NULL;
  return self->scan != NULL;
}

static void
on_loaded(gpointer owner, gpointer job, const GError *error)
{
  ScanDialog *self = owner;
  const Load *loaded = job;

  if (error != NULL) {
    hl_preview_dialog_offer(&self->dialog, NULL, NULL);
    hl_field_grid_remark(self->dialog.fields, error->message, TRUE);
    return;
  }

  GdkPixbuf *pixels = hl_scan_image_get_pixels(loaded->scan);
  self->image = g_bytes_ref(loaded->image);
  self->scan =
      (HlScan){self->file_name, gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)};
  hl_map_canvas_set_scan(self->dialog.canvas, loaded->scan);
  refit(self);
}

static void
clear_load(gpointer job)
{
  Load *self = job;

  g_free(self->path);
  g_clear_pointer(&self->image, g_bytes_unref);
  g_clear_pointer(&self->scan, hl_scan_image_unref);
}

static void
scan_dialog_free(gpointer data)
{
  ScanDialog *self = data;

  g_clear_pointer(&self->given, hl_map_unref);
  g_clear_pointer(&self->image, g_bytes_unref);
  g_clear_pointer(&self->fits, g_ptr_array_unref);
  g_free(self->file_name);
  g_free(self);
}

static void
open_picture(GtkWidget *parent, const char *path, const HlMap *map, HlMapTaker take)
{
  static const HlWork loading = {load, on_loaded, clear_load};
  ScanDialog *self = g_new0(ScanDialog, 1);
  Load *job = g_new0(Load, 1);

  hl_preview_dialog_init(&self->dialog, parent, _("Align the Grid"), _("_Use This Grid"), take,
                         scan_dialog_free);
  self->given = map != NULL ? hl_map_copy(map) : NULL;
  self->file_name = g_filename_display_basename(path);
  self->pressed.x = -1;
  self->marks = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append(self->dialog.below, self->marks);
  hl_field_grid_add_choice(self->dialog.fields, "fit", _("Fit"), (const char *[]){NULL}, 0);
  list_fits(self);
  g_signal_connect_swapped(self->dialog.fields, "changed", G_CALLBACK(show_chosen_fit), self);
  g_signal_connect_swapped(self->dialog.canvas, "stroke-begun", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(self->dialog.canvas, "hex-clicked", G_CALLBACK(on_clicked), self);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->dialog.canvas), "crosshair");
  gtk_window_present(self->dialog.window);

  job->path = g_strdup(path);
  hl_preview_dialog_set_busy(&self->dialog);
  hl_work_start(&loading, job, self, &self->dialog.running);
}

typedef struct {
  GtkWidget *parent;
  const HlMap *map;
  HlMapTaker take;
} Request;

static void
on_picture_chosen(const char *path, gpointer data)
{
  const Request *request = data;

  open_picture(request->parent, path, request->map, request->take);
}

void
hl_scan_dialog_choose(GtkWidget *parent, const HlMap *map, HlMapTaker take)
{
  Request *request = g_memdup2(&(Request){parent, map, take}, sizeof(Request));

  g_object_set_data_full(G_OBJECT(parent), "scan-request", request, g_free);
  hl_choose_file(parent,
                 &(HlFileRequest){
                     _("Choose a Scan or Photograph"), .filter_name = _("Pictures"),
                     .patterns = "*.png *.jpg *.jpeg *.tif *.tiff *.gif *.bmp *.PNG *.JPG *.JPEG"},
                 on_picture_chosen, request);
}
