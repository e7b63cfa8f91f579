/* The cost of a panning frame beside an empty one, and of loading a large map and a large scan. */
#include <adwaita.h>
#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>

#include "app/canvas/map-canvas.h"
#include "map/edit.h"
#include "map/map-file.h"

#define COLUMNS 300
#define ROWS 200
#define SCAN_WIDTH 10000
#define SCAN_HEIGHT 7000
#define FRAMES 60
#define PAN_STEP 12

static gint64 frame_began;
static gint64 frame_cost;

static double
milliseconds_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static HlMap *
busy_map_new(void)
{
  HlMap *map = hl_map_new(&(HlGrid){COLUMNS, ROWS}, NULL);

  hl_map_add_starter_palette(map);
  for (HlNode hex = 0; hex < COLUMNS * ROWS; hex++) {
    HlPoint at = hl_map_get_centre(map, hex);
    double height = sin(at.x / 17) + cos(at.y / 13) + sin((at.x + at.y) / 5) / 2;
    g_autofree char *name = g_strdup_printf("Town %d", hex);

    hl_map_set_hex_terrain(
        map, hex, height < -0.3 ? hl_map_find_terrain(map, "sea") : (int)((height + 0.3) * 4) % 6);
    hl_map_set_coastal(map, hex, height < -0.15);
    if (height > 0 && hex % 7 == 0)
      hl_map_set_side(map, hex % 4, hex, hex % HL_DIRECTIONS, TRUE);
    if (height > 0 && hex % 53 == 0)
      hl_map_set_place(map, hl_map_count_places(map), &(HlPlace){name, hex});
  }
  return map;
}

/* Run as a process of its own, so that its memory is not counted. */
static int
write_scan(const char *path)
{
  g_autoptr(GdkPixbuf) image =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SCAN_WIDTH, SCAN_HEIGHT);
  guint8 *pixels = gdk_pixbuf_get_pixels(image);
  gsize stride = gdk_pixbuf_get_rowstride(image);

  for (gsize y = 0; y < SCAN_HEIGHT; y++)
    for (gsize x = 0; x < stride; x++)
      pixels[y * stride + x] = 128 + ((x / 3 ^ y) >> x % 3 & 127);
  return !gdk_pixbuf_save(image, path, "jpeg", NULL, NULL);
}

static void
on_frame_begun(void)
{
  frame_began = g_get_monotonic_time();
}

static void
on_frame_done(void)
{
  gdk_display_sync(gdk_display_get_default());
  frame_cost = MAX(1, g_get_monotonic_time() - frame_began);
}

static double
draw_frame(GtkWidget *widget)
{
  frame_cost = 0;
  gtk_widget_queue_draw(widget);
  while (frame_cost == 0)
    g_main_context_iteration(NULL, TRUE);
  return (double)frame_cost / 1000;
}

static int
compare(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
median(double costs[FRAMES])
{
  qsort(costs, FRAMES, sizeof *costs, compare);
  return costs[FRAMES / 2];
}

static void
draw_nothing(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
}

/* A drawing area that draws nothing still has the whole window repainted. */
static double
time_empty_frame(GtkWindow *window)
{
  GtkWidget *area = gtk_drawing_area_new();
  double costs[FRAMES];

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_nothing, NULL, NULL);
  gtk_window_set_child(window, area);
  for (int i = 0; i < FRAMES; i++)
    costs[i] = draw_frame(area);
  return median(costs);
}

typedef struct {
  gint64 last;
  gint64 longest;
} Stalls;

static gboolean
note_stall(gpointer data)
{
  Stalls *stalls = data;
  gint64 now = g_get_monotonic_time();

  stalls->longest = MAX(stalls->longest, now - stalls->last);
  stalls->last = now;
  return G_SOURCE_CONTINUE;
}

/* Until every tile is painted. Gives the longest that a key or a click would have had to wait. */
static double
finish_painting(HlMapCanvas *canvas)
{
  Stalls stalls = {g_get_monotonic_time()};
  guint timer = g_timeout_add(1, note_stall, &stalls);

  do
    draw_frame(GTK_WIDGET(canvas));
  while (!hl_map_canvas_is_painted(canvas));
  note_stall(&stalls);
  g_source_remove(timer);
  return (double)stalls.longest / 1000;
}

static void
time_panning(HlMapCanvas *canvas, const char *subject, double empty)
{
  static const double zooms[] = {0.95, 2, 4, 10, 40};

  for (gsize zoom = 0; zoom < G_N_ELEMENTS(zooms); zoom++) {
    double costs[FRAMES];
    double total = 0;

    hl_map_canvas_fit(canvas);
    hl_map_canvas_set_scale(canvas, hl_map_canvas_get_scale(canvas) * zooms[zoom]);

    gint64 zoomed = g_get_monotonic_time();
    double longest = finish_painting(canvas);
    g_print("Zooming %s to %2.0f×: longest frame %.0f ms (target 100); all sharp after %.0f ms\n",
            subject, zooms[zoom], longest, milliseconds_since(zoomed));
    for (int i = 0; i < FRAMES; i++) {
      hl_map_canvas_pan(canvas, PAN_STEP, PAN_STEP / 3.0);
      total += costs[i] = draw_frame(GTK_WIDGET(canvas));
    }
    finish_painting(canvas);
    g_print("Panning %s at %2.0f×: median %.1f ms, %.1f empty frames (target 3); mean %.1f ms\n",
            subject, zooms[zoom], median(costs), median(costs) / empty, total / FRAMES);
  }
}

static HlMap *
time_loading(void)
{
  g_autoptr(HlMap) made = busy_map_new();
  g_autoptr(GBytes) bytes = hl_map_to_bytes(made);
  gint64 start = g_get_monotonic_time();
  HlMap *map = hl_map_load_bytes(bytes, "bench", NULL);

  g_print("Loading %d hexes: %.1f ms (target 100)\n", hl_map_count_hexes(map),
          milliseconds_since(start));
  return map;
}

static void
time_painting(HlMapCanvas *canvas, HlMap *map)
{
  HlNode hex = hl_map_node_of(map, (HlCell){COLUMNS / 2, ROWS / 2});

  hl_map_canvas_look_at(canvas, hl_map_get_centre(map, hex), 24);
  finish_painting(canvas);

  guint before = hl_map_canvas_count_tiles_painted(canvas);
  hl_map_set_hex_terrain(map, hex, HL_TERRAIN_UNPAINTED);
  hl_map_canvas_set_map(canvas, map);

  double cost = draw_frame(GTK_WIDGET(canvas));
  g_print("Painting a hex: %u tiles redrawn, %.1f ms\n",
          hl_map_canvas_count_tiles_painted(canvas) - before, cost);
}

static void
time_scan(HlMapCanvas *canvas, HlMap *map, const char *program)
{
  g_autofree char *folder = g_dir_make_tmp("hexledger-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "scan.jpg", NULL);
  HlRect bounds = hl_map_get_bounds(map);
  double longest = 0;
  int status = 1;

  g_spawn_sync(NULL, (char **)(const char *[]){program, path, NULL}, NULL, 0, NULL, NULL, NULL,
               NULL, &status, NULL);
  g_assert_cmpint(status, ==, 0);
  hl_map_set_scan(map, &(HlScan){"scan.jpg",
                                 SCAN_WIDTH,
                                 SCAN_HEIGHT,
                                 {{SCAN_WIDTH / bounds.width, 0, 0, 0, SCAN_HEIGHT / bounds.height,
                                   0, 0, 0, 1}}});
  hl_map_canvas_set_map(canvas, map);
  draw_frame(GTK_WIDGET(canvas));

  gint64 start = g_get_monotonic_time();
  hl_map_canvas_set_folder(canvas, folder);
  while (hl_map_canvas_get_scan(canvas) == NULL) {
    gint64 asked = g_get_monotonic_time();

    draw_frame(GTK_WIDGET(canvas));
    longest = MAX(longest, milliseconds_since(asked));
  }
  g_print("Loading a %d × %d scan: %.0f ms, with at most %.0f ms between frames\n", SCAN_WIDTH,
          SCAN_HEIGHT, milliseconds_since(start), longest);
  g_remove(path);
  g_rmdir(folder);
}

int
main(int argc, char **argv)
{
  struct rusage usage;

  if (argc == 2)
    return write_scan(argv[1]);
  g_setenv("GDK_DEBUG", "gl-disable", FALSE);
  g_setenv("ADW_DISABLE_PORTAL", "1", TRUE);
  adw_init();

  g_autoptr(HlMap) map = time_loading();
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "default-width", 1600, "default-height", 1000,
                                   "decorated", FALSE, NULL);
  gtk_window_present(window);
  g_signal_connect(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "before-paint", on_frame_begun,
                   NULL);
  g_signal_connect(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint", on_frame_done,
                   NULL);

  double empty = time_empty_frame(window);
  HlMapCanvas *canvas = HL_MAP_CANVAS(hl_map_canvas_new());
  g_print("An empty frame of 1600 × 1000: %.1f ms\n", empty);
  gtk_window_set_child(window, GTK_WIDGET(canvas));
  hl_map_canvas_set_map(canvas, map);
  g_print("Showing the map: longest frame %.0f ms\n", finish_painting(canvas));
  time_panning(canvas, "the map", empty);
  time_painting(canvas, map);
  time_scan(canvas, map, argv[0]);
  time_panning(canvas, "the scan", empty);
  getrusage(RUSAGE_SELF, &usage);
  g_print("Most memory in use: %ld MB (target 600)\n", usage.ru_maxrss / 1024);
  gtk_window_destroy(window);
  return 0;
}
