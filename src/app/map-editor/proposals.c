/* Painting the rest of a scanned map by colour, and marking what is in doubt. */
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/map-editor/editor-private.h"
#include "map/colour-match.h"

#define DOUBT_COLOUR 0xf5c211

typedef struct {
  HlMap *map;
  HlScanImage *scan;
  GArray *guesses;
} Job;

gboolean
hl_map_editor_is_doubtful(HlMapEditor *self, HlNode hex)
{
  gpointer terrain = NULL;

  return g_hash_table_lookup_extended(self->doubts, GINT_TO_POINTER(hex), NULL, &terrain) &&
         hl_map_get_hex_terrain(hl_map_editor_get_map(self), hex) == GPOINTER_TO_INT(terrain);
}

void
hl_map_editor_show_doubts(HlMapEditor *self)
{
  HlOverlay *overlay = hl_overlay_new();
  GHashTableIter iter;
  gpointer hex = NULL;

  g_hash_table_iter_init(&iter, self->doubts);
  while (g_hash_table_iter_next(&iter, &hex, NULL))
    if (hl_map_editor_is_doubtful(self, GPOINTER_TO_INT(hex)))
      hl_overlay_add_marker(overlay, GPOINTER_TO_INT(hex), DOUBT_COLOUR, "?", NULL);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_DOUBTS, overlay);
  hl_editor_window_recheck(HL_EDITOR_WINDOW(self));
}

static gboolean
propose(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  GdkPixbuf *image = hl_scan_image_get_pixels(job->scan);
  HlPixels pixels = {gdk_pixbuf_read_pixels(image), gdk_pixbuf_get_width(image),
                     gdk_pixbuf_get_height(image), gdk_pixbuf_get_rowstride(image),
                     gdk_pixbuf_get_n_channels(image)};

  job->guesses = hl_map_propose_terrain(job->map, &pixels, error);
  return job->guesses != NULL;
}

static void
on_proposed(gpointer owner, gpointer data, const GError *error)
{
  HlMapEditor *self = owner;
  const Job *job = data;
  guint doubtful = 0;

  if (error != NULL) {
    hl_alert(owner, _("No Terrain Was Proposed"), error->message);
    return;
  }
  for (guint i = 0; i < job->guesses->len; i++) {
    const HlTerrainGuess *guess = &g_array_index(job->guesses, HlTerrainGuess, i);

    hl_map_set_hex_terrain(job->map, guess->hex, guess->terrain);
    g_hash_table_remove(self->doubts, GINT_TO_POINTER(guess->hex));
    if (guess->doubtful)
      g_hash_table_insert(self->doubts, GINT_TO_POINTER(guess->hex),
                          GINT_TO_POINTER(guess->terrain));
    doubtful += guess->doubtful != FALSE;
  }
  hl_map_document_replace(self->document, job->map, _("Propose Terrain"));
  hl_toast(owner, _("Hexes painted: %u. In doubt, and marked “?”: %u"), job->guesses->len,
           doubtful);
}

static void
clear_job(gpointer data)
{
  Job *job = data;

  hl_map_unref(job->map);
  hl_scan_image_unref(job->scan);
  g_clear_pointer(&job->guesses, g_array_unref);
}

void
hl_map_editor_propose_terrain(HlMapEditor *self)
{
  static const HlWork work = {propose, on_proposed, clear_job};
  HlScanImage *scan = hl_map_canvas_get_scan(self->canvas);

  if (scan == NULL) {
    hl_toast_with_button(GTK_WIDGET(self), _("There is no scan under the map yet"), _("Add Scan"),
                         "win.add-scan");
    return;
  }

  Job *job = g_new(Job, 1);
  *job = (Job){hl_map_copy(hl_map_editor_get_map(self)), hl_scan_image_ref(scan)};
  hl_progress_run(GTK_WIDGET(self), _("Comparing Colours"), &work, job);
}
