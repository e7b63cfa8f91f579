/* The players' corrections to a running game's map. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "game/draft/places.h"
#include "game/game-private.h"
#include "game/settings.h"

static gboolean
is_correctable(const HlState *state, const char *key)
{
  static const char *const own[] = {"terrain", "coastal", "also", "settlement", "port", NULL};
  const HlMap *map = hl_state_get_map(state);
  const HlMapField *field = hl_declaration_find(state->ruleset->hex_fields, key);

  return g_strv_contains(own, key) || hl_map_find_layer(map, key) >= 0 ||
         hl_map_find_feature(map, key) >= 0 || (field != NULL && field->from == HL_FIELD_PLACE);
}

/* A base or a town that is named after the place, and stood there, goes with it. */
static gboolean
move_namesakes(HlDraft *draft, const char *name, HlNode from, const char *to, GError **error)
{
  HlState *state = draft->state;
  g_auto(HlFields) values = {0};

  hl_fields_set(&values, HL_UNIT_HEX, to);
  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];
    const HlColumn *column = hl_state_find_column(state, log, HL_UNIT_HEX);
    HlRow *row = column != NULL && column->kind == HL_COLUMN_STORED && log->key != NULL &&
                         log->key->type->kind == HL_TYPE_TEXT
                     ? hl_state_look_up_row(state, log, name, NULL)
                     : NULL;
    g_auto(HlValue) hex = row != NULL ? hl_state_get(state, row, column) : HL_BLANK;

    if (hl_value_equal(hex, hl_value_hex(from)) &&
        hl_draft_edit(draft, &(HlEdit){log, row->id, .values = values}, error) == 0)
      return FALSE;
  }
  return TRUE;
}

static gboolean
put_place(HlDraft *draft, HlMap *trial, HlNode hex, const char *name, GError **error)
{
  HlState *state = draft->state;
  HlNode from = hl_map_find(trial, name, NULL, NULL);
  const char *seat = state->seat;
  char label[HL_LABEL_SIZE];

  if (!hl_map_correct(trial, hex, HL_CORRECT_PLACE, name, error))
    return FALSE;
  hl_map_format_reference(trial, hex, label);

  g_auto(GStrv) known = hl_cells_list_rows(state->cells, HL_LOG_PLACES);
  for (guint i = 0; known[i] != NULL; i++) {
    if (hl_text_equal_folded(known[i], name))
      name = known[i];
  }
  hl_state_put(state, HL_LOG_PLACES, name, HL_CELL_VALUE, label);
  state->seat = g_intern_static_string(HL_SEAT_REFEREE);

  gboolean moved = hl_state_settle(state, error) &&
                   hl_places_carry_units(state, name, from, error) &&
                   move_namesakes(draft, name, from, label, error);

  state->seat = seat;
  return moved;
}

/* The id of the terrain or region that the user sees under that name, or else the text. */
static const char *
find_shown_id(const HlMap *shown, const HlNamedText *value)
{
  int layer = hl_map_find_layer(shown, value->name);
  gboolean is_terrain = g_str_equal(value->name, "terrain");

  for (guint i = 0; is_terrain && i < hl_map_count_terrains(shown); i++) {
    if (hl_text_equal_folded(hl_map_get_terrain(shown, i)->name, value->text) &&
        hl_map_find_terrain(shown, value->text) < 0)
      return hl_map_get_terrain(shown, i)->id;
  }
  for (guint i = 0; layer >= 0 && i < hl_map_count_regions(shown, layer); i++) {
    if (hl_text_equal_folded(hl_map_get_region(shown, layer, i)->name, value->text) &&
        hl_map_find_region(shown, layer, value->text) < 0)
      return hl_map_get_region(shown, layer, i)->id;
  }
  return value->text;
}

/* A correction is read again whenever the game opens, perhaps in another language. */
static char *
untranslate(HlGame *game, const HlNamedText *value, GError **error)
{
  HlState *state = game->state;
  const HlMapField *field = hl_declaration_find(state->ruleset->hex_fields, value->name);
  const HlType *type = field != NULL && field->from == HL_FIELD_PLACE ? field->type : NULL;
  g_auto(HlValue) parsed = HL_BLANK;

  if (g_str_equal(value->name, "coastal"))
    type = hl_type_simple(HL_TYPE_BOOL);
  if (type == NULL || *value->text == '\0')
    return g_strdup(find_shown_id(hl_game_get_map(game), value));
  if (!hl_value_parse(value->text, type, hl_state_get_naming(state), &parsed, error))
    return NULL;
  return hl_value_format(parsed, hl_state_get_naming(state));
}

/* The attributes that the map draws, where the ruleset gives them no type. */
static gboolean
check_drawn(const HlState *state, const char *key, const char *text, GError **error)
{
  static const char *const ports[] = {"major", "minor", "anchorage", NULL};
  static const char *const settlements[] = {"capital", "city", "town", NULL};
  const char *const *known = g_str_equal(key, "port")         ? ports
                             : g_str_equal(key, "settlement") ? settlements
                                                              : NULL;

  if (known == NULL || *text == '\0' || g_strv_contains(known, text) ||
      hl_declaration_find(state->ruleset->hex_fields, key) != NULL)
    return TRUE;

  g_autofree char *choices = g_strjoinv(", ", (GStrv)known);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not one of %s%s"), text, choices, "");
}

static gboolean
correct(HlDraft *draft, HlMap *trial, HlNode hex, const HlNamedText *value, GError **error)
{
  HlState *state = draft->state;
  char label[HL_LABEL_SIZE];

  if (!is_correctable(state, value->name))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("a hex has no such thing"));

  g_autofree char *text = untranslate(draft->game, value, error);

  if (text == NULL || !check_drawn(state, value->name, text, error) ||
      !hl_map_correct(trial, hex, value->name, text, error))
    return FALSE;
  hl_state_put(state, HL_LOG_MAP, hl_map_format_reference(trial, hex, label), value->name, text);
  return TRUE;
}

gboolean
hl_game_correct_map(HlGame *self, HlNode hex, const HlFields *values, GError **error)
{
  if (self->state->board == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This game has no map"));

  g_autofree char *listed = hl_fields_format(values);
  g_autofree char *text = hl_game_check_words(listed, _("A correction"), error);
  g_autoptr(HlDraft) draft =
      text != NULL ? hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error) : NULL;
  g_autoptr(HlMap) trial = hl_map_copy(hl_state_get_map(self->state));
  g_autofree char *where = hl_map_describe(trial, hex);
  const char *place = hl_fields_get(values, HL_CORRECT_PLACE);

  if (draft == NULL || (place != NULL && !put_place(draft, trial, hex, place, error)))
    return FALSE;
  for (guint i = 0; i < values->length; i++) {
    if (!g_str_equal(values->items[i].name, HL_CORRECT_PLACE) &&
        !correct(draft, trial, hex, &values->items[i], error)) {
      g_prefix_error(error, "%s: ", values->items[i].name);
      return FALSE;
    }
  }
  hl_draft_set_text(draft, _("Corrected the map at %s: %s"), where, text);
  return hl_state_settle(self->state, error) && hl_game_finish(draft, error);
}
