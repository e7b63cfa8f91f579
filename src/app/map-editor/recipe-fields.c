#include "app/map-editor/recipe-fields.h"

#include <glib/gi18n.h>

#include "base/errors.h"
#include "base/text.h"
#include "exchange/maps/import.h"

static const struct {
  const char *id;
  const char *label;
  const char *likely_names[3]; /* how its file's name usually ends */
} layers[] = {
    {"land", N_("Land"), {"land"}},
    {"mountains", N_("Mountains"), {"mountains", "regions", "regions_polys"}},
    {"rivers", N_("Rivers"), {"rivers", "centerlines"}},
    {"countries", N_("Countries"), {"countries"}},
    /* Not guessed: a file of the world's towns puts one in almost every hex. */
    {"places", N_("Places")},
};

static GStrv
list_geojson(const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
    if (g_utf8_validate(name, -1, NULL) &&
        (g_str_has_suffix(name, ".geojson") || g_str_has_suffix(name, ".json")))
      g_strv_builder_add(builder, name);

  GStrv names = g_strv_builder_end(builder);
  hl_text_sort(names);
  return names;
}

/* Counted from 1; 0 if none looks right. */
static guint
guess_file(GStrv files, gsize layer)
{
  for (guint i = 0; files[i] != NULL; i++) {
    g_autofree char *stem = g_ascii_strdown(files[i], strrchr(files[i], '.') - files[i]);

    for (gsize k = 0; k < G_N_ELEMENTS(layers[0].likely_names); k++)
      if (layers[layer].likely_names[k] != NULL &&
          g_str_has_suffix(stem, layers[layer].likely_names[k]))
        return i + 1;
  }
  return 0;
}

gboolean
hl_recipe_fields_add(HlFieldGrid *fields, const char *folder, GError **error)
{
  g_auto(GStrv) files = list_geojson(folder);
  g_autofree const char **choices = g_new0(const char *, g_strv_length(files) + 2);

  if (files[0] == NULL)
    return hl_fail(
        error, HL_ERROR_BAD_FILE,
        _("There are no .geojson files in that folder. Natural Earth publishes free ones of land, rivers, countries and cities."));
  choices[0] = _("None");
  memcpy(choices + 1, files, g_strv_length(files) * sizeof *files);
  hl_field_grid_add_text(fields, "name", _("Name"), _("New Map"), NULL);
  hl_field_grid_add_decimal(fields, "west", _("West edge, °E"), -12, -180, 180);
  hl_field_grid_add_decimal(fields, "east", _("East edge, °E"), 32, -180, 180);
  hl_field_grid_add_decimal(fields, "north", _("North edge, °N"), 60, -85, 85);
  hl_field_grid_add_decimal(fields, "south", _("South edge, °N"), 34, -85, 85);
  hl_field_grid_add_decimal(fields, "kilometres", _("Kilometres a hex"), 80, 0.1, 2000);
  hl_field_grid_add_choice(fields, "projection", _("Projection"),
                           (const char *[]){_("Conic"), _("Mercator"), _("Equirectangular"), NULL},
                           0);
  hl_field_grid_add_choice(fields, "orientation", _("Hexes"),
                           (const char *[]){_("Flat tops"), _("Pointy tops"), NULL}, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++)
    hl_field_grid_add_choice(fields, layers[i].id, _(layers[i].label), choices,
                             MAX(guess_file(files, i), i == 0 ? 1U : 0U));
  return TRUE;
}

static const char *
get_file(HlFieldGrid *fields, const char *id)
{
  return hl_field_grid_get_int(fields, id) > 0 ? hl_field_grid_get_text(fields, id) : NULL;
}

GBytes *
hl_recipe_fields_write(HlFieldGrid *fields)
{
  static const char *const projections[] = {"conic", "mercator", "equirectangular"};
  const char *name = hl_field_grid_get_text(fields, "name");
  const char *land = get_file(fields, "land");

  return hl_recipe_draft_write(&(HlRecipeDraft){
      .name = name != NULL ? name : _("New Map"),
      .projection = projections[hl_field_grid_get_int(fields, "projection")],
      .west = hl_field_grid_get_decimal(fields, "west"),
      .east = hl_field_grid_get_decimal(fields, "east"),
      .south = hl_field_grid_get_decimal(fields, "south"),
      .north = hl_field_grid_get_decimal(fields, "north"),
      .kilometres = hl_field_grid_get_decimal(fields, "kilometres"),
      .orientation = hl_field_grid_get_int(fields, "orientation"),
      .land = land != NULL ? land : "",
      .mountains = get_file(fields, "mountains"),
      .rivers = get_file(fields, "rivers"),
      .countries = get_file(fields, "countries"),
      .places = get_file(fields, "places"),
  });
}
