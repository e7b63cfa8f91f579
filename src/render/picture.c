#include "render/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/bounds.h"
#include "base/errors.h"
#include "base/file.h"
#include "render/pen.h"

#define POINTS_PER_INCH 72.0
#define LONGEST_PNG_SIDE 32767

/* Some of a picture's pages, on their way to one file. Without paper it has a single page. */
typedef struct {
  const HlPicture *picture;
  HlPictureFormat format;
  HlTiling tiling;
  guint first_page;
  guint n_pages;
} Job;

gboolean
hl_picture_format_from_path(const char *path, HlPictureFormat *format, GError **error)
{
  static const char *const extensions[] = {
      [HL_PICTURE_PNG] = ".png", [HL_PICTURE_SVG] = ".svg", [HL_PICTURE_PDF] = ".pdf"};
  const char *extension = strrchr(path, '.');

  for (guint i = 0; extension != NULL && i < G_N_ELEMENTS(extensions); i++) {
    if (g_ascii_strcasecmp(extension, extensions[i]) == 0) {
      *format = i;
      return TRUE;
    }
  }
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: the name must end in .png, .svg or .pdf"), path);
}

static double
to_pixels(const Job *job, double points)
{
  return ceil(points * job->picture->dpi / POINTS_PER_INCH);
}

static gboolean
plan(Job *job, const HlPicture *picture, const char *path, GError **error)
{
  job->picture = picture;
  job->tiling = hl_tiling_plan(picture->paper, picture->width, picture->height);
  if (!hl_picture_format_from_path(path, &job->format, error))
    return FALSE;

  double pages = (double)job->tiling.columns * job->tiling.rows;
  double width = to_pixels(job, job->tiling.page_width);
  double height = to_pixels(job, job->tiling.page_height);
  if (pages > HL_MAX_PAGES)
    return hl_fail(error, HL_ERROR_LIMIT,
                   _("that takes %.0f pages and the limit is %d; choose a smaller hex size"), pages,
                   HL_MAX_PAGES);
  if (job->format == HL_PICTURE_PNG &&
      (width * height > HL_MAX_IMAGE_PIXELS || MAX(width, height) > LONGEST_PNG_SIDE))
    return hl_fail(error, HL_ERROR_LIMIT,
                   _("%.0f × %.0f pixels is too large for one PNG; choose a smaller hex size or "
                     "resolution, a paper size, or PDF"),
                   width, height);
  return TRUE;
}

gboolean
hl_picture_check(const HlPicture *self, const char *path, GError **error)
{
  Job job = {0};

  return plan(&job, self, path, error);
}

static cairo_surface_t *
create_surface(const Job *job, GByteArray *bytes)
{
  double width = job->tiling.page_width;
  double height = job->tiling.page_height;
  cairo_surface_t *surface = NULL;

  switch (job->format) {
  case HL_PICTURE_PNG:
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)to_pixels(job, width),
                                      (int)to_pixels(job, height));
  case HL_PICTURE_SVG:
    surface = cairo_svg_surface_create_for_stream(hl_pen_append_bytes, bytes, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
  case HL_PICTURE_PDF:
    surface = cairo_pdf_surface_create_for_stream(hl_pen_append_bytes, bytes, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, job->picture->title);
    return surface;
  }
  g_assert_not_reached();
}

static void
paint_page(const Job *job, cairo_t *cr, guint page)
{
  HlRect area = hl_tiling_get_area(&job->tiling, page);

  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_save(cr);
  cairo_translate(cr, job->tiling.margin - area.x, job->tiling.margin - area.y);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  cairo_clip(cr);
  job->picture->paint(cr, job->picture->data);
  cairo_restore(cr);
  if (job->picture->paper != HL_PAPER_NONE)
    hl_tiling_paint_marks(&job->tiling, cr, page, job->picture->title);
}

static gboolean
write_file(const Job *job, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_autoptr(cairo_surface_t) surface = create_surface(job, bytes);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  if (job->format == HL_PICTURE_PNG)
    cairo_scale(cr, job->picture->dpi / POINTS_PER_INCH, job->picture->dpi / POINTS_PER_INCH);
  for (guint i = 0; i < job->n_pages; i++) {
    paint_page(job, cr, job->first_page + i);
    if (job->format == HL_PICTURE_PDF)
      cairo_show_page(cr);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
  }

  cairo_status_t status = cairo_status(cr);
  if (status == CAIRO_STATUS_SUCCESS && job->format == HL_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream(surface, hl_pen_append_bytes, bytes);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  if (status != CAIRO_STATUS_SUCCESS)
    return hl_fail(error, HL_ERROR_STORAGE, _("%s was not saved: %s"), path,
                   cairo_status_to_string(status));
  return hl_file_write(path, bytes->data, bytes->len, error);
}

static char *
name_page_file(const Job *job, const char *path)
{
  const char *extension = strrchr(path, '.');
  g_autofree char *page = hl_tiling_name_page(&job->tiling, job->first_page);

  return g_strdup_printf("%.*s-%s%s", (int)(extension - path), path, page, extension);
}

GStrv
hl_picture_write(const HlPicture *self, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(GStrvBuilder) written = g_strv_builder_new();
  Job job = {0};

  if (!plan(&job, self, path, error))
    return NULL;

  guint pages = job.tiling.columns * job.tiling.rows;
  job.n_pages = job.format == HL_PICTURE_PDF ? pages : 1;
  for (; job.first_page < pages; job.first_page += job.n_pages) {
    g_autofree char *file = job.n_pages == pages ? g_strdup(path) : name_page_file(&job, path);

    if (!write_file(&job, file, cancellable, error))
      return NULL;
    g_strv_builder_add(written, file);
  }
  return g_strv_builder_end(written);
}
