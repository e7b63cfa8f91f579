#include "app/game-map/correction.h"

#include <glib/gi18n.h>

#include "app/play/dialogs.h"
#include "app/ruling/field-list.h"
#include "formula/arena.h"
#include "game/settings.h"

typedef struct {
  HlGame *game;
  HlNode hex;
  HlFieldList *fields;
  HlArena *arena; /* the types of the drop-downs */
} Correction;

static void
free_correction(gpointer data)
{
  Correction *self = data;

  hl_arena_free(self->arena);
  g_object_unref(self->game);
  g_free(self);
}

static gboolean
correct(gpointer data, GError **error)
{
  const Correction *self = data;
  g_auto(HlFields) changes = hl_field_list_get_changes(self->fields);

  if (changes.length > 0 && !hl_game_correct_map(self->game, self->hex, &changes, error))
    return FALSE;
  if (changes.length > 0)
    hl_announce_text(GTK_WIDGET(self->fields), _("The map is corrected"));
  return TRUE;
}

static HlChoice
keep_choice(Correction *self, const char *id, const char *name)
{
  return (HlChoice){hl_arena_strdup(self->arena, id), hl_arena_strdup(self->arena, name)};
}

static void
add_choice(Correction *self, const HlLabel *label, HlType type, int chosen)
{
  type.kind = HL_TYPE_ENUM;
  hl_field_list_add(self->fields, label, hl_arena_memdup(self->arena, &type, sizeof type),
                    chosen >= 0 ? type.choices[chosen].id : NULL);
}

static void
add_ground(Correction *self, const HlMap *map)
{
  HlChoice *terrains = hl_arena_new0(self->arena, HlChoice, hl_map_count_terrains(map) + 1);

  for (guint i = 0; i < hl_map_count_terrains(map); i++)
    terrains[i] =
        keep_choice(self, hl_map_get_terrain(map, i)->id, hl_map_get_terrain(map, i)->name);
  add_choice(self, &(HlLabel){"terrain", _("Terrain")},
             (HlType){.choices = terrains, .n_choices = hl_map_count_terrains(map)},
             hl_map_get_hex_terrain(map, self->hex));
  hl_field_list_add(self->fields, &(HlLabel){"coastal", _("It is on the coast")},
                    hl_type_simple(HL_TYPE_BOOL),
                    hl_map_is_coastal(map, self->hex) ? "true" : "false");
  for (guint layer = 0; layer < hl_map_count_layers(map); layer++) {
    guint count = hl_map_count_regions(map, layer);
    HlChoice *regions = hl_arena_new0(self->arena, HlChoice, count + 1);

    for (guint i = 0; i < count; i++)
      regions[i] = keep_choice(self, hl_map_get_region(map, layer, i)->id,
                               hl_map_get_region(map, layer, i)->name);
    add_choice(self,
               &(HlLabel){hl_map_get_layer(map, layer)->id, hl_map_get_layer(map, layer)->name},
               (HlType){.optional = TRUE, .choices = regions, .n_choices = count},
               hl_map_get_hex_region(map, layer, self->hex));
  }
}

static void
add_place(Correction *self, const HlMap *map)
{
  const GPtrArray *fields = hl_game_get_ruleset(self->game)->hex_fields;
  int place = hl_map_place_at(map, self->hex);

  hl_field_list_add_in_game(
      self->fields, self->game,
      &(HlLabel){"place", _("Place"), .help = _("The name of a place elsewhere moves it here.")},
      hl_type_simple(HL_TYPE_HEX), place >= 0 ? hl_map_get_place(map, place)->name : NULL);
  for (guint i = 0; i < fields->len; i++) {
    const HlMapField *field = fields->pdata[i];

    if (field->from == HL_FIELD_PLACE)
      hl_field_list_add(self->fields, &field->label, field->type,
                        hl_map_get_attribute(map, self->hex, field->label.id));
  }
}

/* Those across the feature, or for -1 all of them. */
static char *
list_neighbours(const HlMap *map, HlNode hex, int feature)
{
  GString *text = g_string_new(NULL);

  for (guint direction = 0; direction < HL_DIRECTIONS; direction++) {
    HlNode next = hl_map_neighbour(map, hex, direction);
    char label[HL_LABEL_SIZE];

    if (next != HL_NO_NODE && (feature < 0 || hl_map_has_side(map, feature, hex, direction)))
      g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "",
                             hl_map_format_label(map, next, label));
  }
  return g_string_free(text, FALSE);
}

static void
add_sides(Correction *self, const HlMap *map)
{
  g_autofree char *all = list_neighbours(map, self->hex, -1);
  g_autofree char *advice = g_strdup_printf(
      _("For each of these, list the neighbours that it leads to or lies towards: %s"), all);

  if (hl_map_count_features(map) > 0)
    hl_field_list_add_text(self->fields, advice, "dim-label form-heading");
  for (guint i = 0; i < hl_map_count_features(map); i++) {
    g_autofree char *across = list_neighbours(map, self->hex, i);

    hl_field_list_add(self->fields,
                      &(HlLabel){hl_map_get_feature(map, i)->id, hl_map_get_feature(map, i)->name},
                      NULL, across);
  }
}

void
hl_ask_map_correction(GtkWidget *parent, HlGame *game, HlNode hex)
{
  const HlMap *map = hl_game_get_map(game);
  Correction *self = g_new(Correction, 1);
  g_autofree char *name = hl_map_describe(map, hex);
  g_autofree char *title = g_strdup_printf(_("Correct %s"), name);

  *self = (Correction){g_object_ref(game), hex, hl_field_list_new(), hl_arena_new()};
  add_place(self, map);
  add_ground(self, map);
  add_sides(self, map);
  hl_ask_question(parent, GTK_WIDGET(self->fields),
                  &(HlQuestion){title, _("C_orrect"), correct, self, free_correction});
}
