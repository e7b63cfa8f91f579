/* Places and boxes keep their names, by which scenarios and logs refer to them. */
#include "base/text.h"
#include "map/map.h"

typedef struct {
  const char *game;
  HlMap *copy;
  gboolean differs;
} Translator;

static gboolean
translate(Translator *self, const char **text)
{
  const char *written = *text;

  *text = hl_text_translate(self->game, written);
  self->differs |= *text != written;
  return *text != written;
}

static void
translate_palettes(Translator *self, const HlMap *map)
{
  for (guint i = 0; i < hl_map_count_terrains(map); i++) {
    HlTerrain terrain = *hl_map_get_terrain(map, i);

    if (translate(self, &terrain.name))
      hl_map_set_terrain(self->copy, i, &terrain);
  }
  for (guint i = 0; i < hl_map_count_features(map); i++) {
    HlFeature feature = *hl_map_get_feature(map, i);

    if (translate(self, &feature.name))
      hl_map_set_feature(self->copy, i, &feature);
  }
}

static void
translate_layer(Translator *self, const HlMap *map, guint index)
{
  HlLayer layer = *hl_map_get_layer(map, index);

  if (translate(self, &layer.name))
    hl_map_set_layer(self->copy, index, &layer);
  for (guint i = 0; i < hl_map_count_regions(map, index); i++) {
    HlRegion region = *hl_map_get_region(map, index, i);

    if (translate(self, &region.name))
      hl_map_set_region(self->copy, index, i, &region);
  }
}

HlMap *
hl_map_translate(HlMap *self, const char *game)
{
  g_autoptr(HlMap) copy = hl_map_copy(self);
  Translator translator = {game, copy};
  HlMapAbout about = *hl_map_get_about(self);

  translate(&translator, &about.name);
  translate(&translator, &about.note);
  translate(&translator, &about.credit);
  if (translator.differs)
    hl_map_set_about(copy, &about);
  translate_palettes(&translator, self);
  for (guint i = 0; i < hl_map_count_layers(self); i++)
    translate_layer(&translator, self, i);
  for (guint i = 0; i < hl_map_count_captions(self); i++) {
    HlCaption caption = *hl_map_get_caption(self, i);

    if (translate(&translator, &caption.text))
      hl_map_set_caption(copy, i, &caption);
  }
  return hl_map_ref(translator.differs ? copy : self);
}
