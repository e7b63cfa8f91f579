#include "map/colour-match.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

#include "base/errors.h"

#define SAMPLES 96
#define SAMPLED_RADIUS 0.72
#define MOST_EXAMPLES_OF_A_TERRAIN 40
#define DOUBTFUL_RATIO 0.6
#define DOUBTFUL_DISTANCE 30.0

enum {
  LIGHT,
  RED_GREEN,
  YELLOW_BLUE,
  N_CHANNELS
};
enum {
  MEDIAN,
  MEAN,
  SPREAD,
  N_MEASURES
};

/* The median ignores printed numbers and rivers; the mean and spread notice a pattern of trees. */
typedef struct {
  double values[N_CHANNELS][N_MEASURES];
} Look;

typedef struct {
  Look look;
  int terrain;
} Example;

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
summarise(double *samples, guint count, double measures[N_MEASURES])
{
  qsort(samples, count, sizeof *samples, compare_doubles);
  measures[MEDIAN] = samples[count / 2];
  measures[SPREAD] = (samples[count * 4 / 5] - samples[count / 5]) / 2;
  measures[MEAN] = 0;
  for (guint i = 0; i < count; i++)
    measures[MEAN] += samples[i] / count;
}

static gboolean
look_at(const HlMap *map, const HlPixels *pixels, HlNode hex, Look *look)
{
  const HlScan *scan = hl_map_get_scan(map);
  HlPoint centre = hl_map_get_centre(map, hex);
  double samples[N_CHANNELS][SAMPLES];
  guint count = 0;

  for (guint i = 0; i < SAMPLES; i++) {
    /* A sunflower spiral is even, and falls into step with no printed pattern. */
    double radius = SAMPLED_RADIUS * sqrt((i + 0.5) / SAMPLES);
    HlPoint at =
        hl_transform_apply(&scan->to_pixels, (HlPoint){centre.x + radius * cos(i * 2.399963),
                                                       centre.y + radius * sin(i * 2.399963)});

    if (!(at.x >= 0 && at.y >= 0 && at.x < pixels->width && at.y < pixels->height))
      continue;
    const guint8 *rgb =
        pixels->data + (gsize)at.y * pixels->row_bytes + (gsize)at.x * pixels->channels;
    double light = (rgb[0] + rgb[1] + rgb[2]) / 3.0;
    /* Hue is taken relative to brightness, and outweighs it, as a lamp lights a table unevenly. */
    double gain = 200 / (light + 30);
    samples[LIGHT][count] = 40 * log(light + 30);
    samples[RED_GREEN][count] = gain * (rgb[0] - rgb[1]);
    samples[YELLOW_BLUE][count++] = gain * ((rgb[0] + rgb[1]) / 2.0 - rgb[2]);
  }
  if (count < SAMPLES / 4)
    return FALSE;
  for (guint channel = 0; channel < N_CHANNELS; channel++)
    summarise(samples[channel], count, look->values[channel]);
  return TRUE;
}

static double
difference(const Look *a, const Look *b)
{
  double sum = 0;

  for (guint channel = 0; channel < N_CHANNELS; channel++)
    for (guint measure = 0; measure < N_MEASURES; measure++) {
      double gap = a->values[channel][measure] - b->values[channel][measure];

      sum += gap * gap;
    }
  return sqrt(sum / 2);
}

static GArray *
list_examples(const HlMap *map, const HlPixels *pixels, guint *n_terrains)
{
  GArray *examples = g_array_new(FALSE, FALSE, sizeof(Example));
  g_autofree guint *counts = g_new0(guint, hl_map_count_terrains(map));

  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++) {
    Example example = {.terrain = hl_map_get_hex_terrain(map, hex)};

    if (example.terrain < 0 || counts[example.terrain] == MOST_EXAMPLES_OF_A_TERRAIN ||
        !look_at(map, pixels, hex, &example.look))
      continue;
    *n_terrains += counts[example.terrain]++ == 0;
    g_array_append_val(examples, example);
  }
  return examples;
}

static HlTerrainGuess
guess(const GArray *examples, HlNode hex, const Look *look)
{
  HlTerrainGuess best = {hex, HL_TERRAIN_UNPAINTED};
  double nearest = INFINITY;
  double nearest_other = INFINITY;

  for (guint i = 0; i < examples->len; i++) {
    const Example *example = &g_array_index(examples, Example, i);
    double distance = difference(look, &example->look);

    if (example->terrain != best.terrain)
      nearest_other = fmin(nearest_other, fmax(distance, nearest));
    if (distance < nearest) {
      nearest = distance;
      best.terrain = example->terrain;
    }
  }
  best.doubtful = nearest >= DOUBTFUL_RATIO * nearest_other || nearest > DOUBTFUL_DISTANCE;
  return best;
}

GArray *
hl_map_propose_terrain(const HlMap *self, const HlPixels *pixels, GError **error)
{
  g_return_val_if_fail(hl_map_get_scan(self) != NULL && pixels->channels >= 3, NULL);
  guint n_terrains = 0;
  g_autoptr(GArray) examples = list_examples(self, pixels, &n_terrains);

  if (n_terrains < 2) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("first paint a few hexes of each terrain, as examples"));
    return NULL;
  }

  GArray *guesses = g_array_new(FALSE, FALSE, sizeof(HlTerrainGuess));
  for (HlNode hex = 0; hex < hl_map_count_cells(self); hex++) {
    Look look;

    if (hl_map_get_hex_terrain(self, hex) == HL_TERRAIN_UNPAINTED &&
        look_at(self, pixels, hex, &look)) {
      HlTerrainGuess found = guess(examples, hex, &look);

      g_array_append_val(guesses, found);
    }
  }
  return guesses;
}
