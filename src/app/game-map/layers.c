#include "app/game-map/layers.h"

#include "app/forces/row-counter.h"
#include "app/ruling/names.h"
#include "game/logs.h"

#define UNKNOWN_COLOUR 0x9a9996

GArray *
hl_list_layer_sources(HlGame *game, HlViewKind kind)
{
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  GArray *sources = g_array_new(FALSE, FALSE, sizeof(HlLayerSource));
  guint kept = 0;

  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];

    for (guint j = 0; j < log->views->len; j++) {
      const HlLayerSource source = {log, log->views->pdata[j]};
      guint place = hl_game_keeps_log(game, log) ? kept : sources->len;

      if (source.view->kind != kind)
        continue;
      g_array_insert_val(sources, place, source);
      kept += hl_game_keeps_log(game, log);
    }
  }
  return sources;
}

const HlType *
hl_layer_get_shades(const HlView *view)
{
  const HlFormula *formula = hl_view_find(view, "shade");

  return formula != NULL && hl_formula_get_type(formula)->kind == HL_TYPE_ENUM
             ? hl_formula_get_type(formula)
             : NULL;
}

/* Its initial, and its second letter too if an earlier shade starts alike. */
char *
hl_layer_abbreviate(const HlType *shades, guint choice)
{
  const char *name = shades->choices[choice].name;
  glong length = g_utf8_strlen(name, -1);
  glong wanted = length <= 2 ? length : 1;

  for (guint i = 0; i < choice; i++)
    if (g_utf8_get_char(shades->choices[i].name) == g_utf8_get_char(name))
      wanted = MIN(length, 2);
  return g_utf8_substring(name, 0, wanted);
}

static HlColour
parse_colour(const char *text)
{
  HlColour colour = 0;

  return text != NULL && hl_colour_parse(text, &colour) ? colour : UNKNOWN_COLOUR;
}

HlOverlay *
hl_control_overlay_new(HlGame *game)
{
  g_autoptr(GArray) sources = hl_list_layer_sources(game, HL_VIEW_CONTROL);
  HlOverlay *overlay = hl_overlay_new();

  for (guint i = 0; i < sources->len; i++) {
    const HlLayerSource *source = &g_array_index(sources, HlLayerSource, i);
    g_autoptr(GArray) rows = hl_game_list_rows(game, source->log);

    for (guint j = 0; j < rows->len; j++) {
      g_auto(HlValue) hex =
          hl_game_evaluate_view(game, source->view, "hex", g_array_index(rows, gint64, j));
      g_auto(HlValue) side =
          hl_game_evaluate_view(game, source->view, "side", g_array_index(rows, gint64, j));

      if (hex.kind == HL_VALUE_HEX && side.kind == HL_VALUE_TEXT)
        hl_overlay_shade(overlay, (HlNode)hex.integer,
                         hl_side_get_colour(hl_game_get_ruleset(game), side.text));
    }
  }
  return overlay;
}

static void
add_marker(HlOverlay *overlay, HlGame *game, const HlView *view, gint64 row)
{
  g_auto(HlValue) hex = hl_game_evaluate_view(game, view, "hex", row);

  if (hex.kind != HL_VALUE_HEX)
    return;

  const HlType *shades = hl_layer_get_shades(view);
  g_auto(HlValue) shade = hl_game_evaluate_view(game, view, shades != NULL ? "shade" : "side", row);
  g_auto(HlValue) label = hl_game_evaluate_view(game, view, "label", row);
  const HlType *type = shades != NULL ? shades : hl_game_get_ruleset(game)->sides;
  int choice = shade.kind == HL_VALUE_TEXT ? hl_type_find_choice(type, shade.text) : -1;
  g_autofree char *letter = choice >= 0 ? hl_layer_abbreviate(type, choice) : g_strdup("?");
  HlColour colour = parse_colour(choice >= 0 ? type->choices[choice].colour : NULL);
  gboolean named = hl_map_place_at(hl_game_get_map(game), (HlNode)hex.integer) >= 0;

  if (shades != NULL && choice >= 0)
    hl_overlay_shade(overlay, (HlNode)hex.integer, colour);
  hl_overlay_add_marker(overlay, (HlNode)hex.integer, colour, letter,
                        !named && label.kind == HL_VALUE_TEXT ? label.text : NULL);
}

HlOverlay *
hl_marker_overlay_new(HlGame *game, const HlLayerSource *source)
{
  g_autoptr(GArray) rows = hl_game_list_rows(game, source->log);
  HlOverlay *overlay = hl_overlay_new();

  for (guint i = 0; i < rows->len; i++)
    add_marker(overlay, game, source->view, g_array_index(rows, gint64, i));
  return overlay;
}

/* A counter is made when it is first painted, since most lie in stacks or off the screen. */
typedef struct {
  HlGame *game;
  gint64 row;
  HlCounter *counter;
} Piece;

static void
paint_piece(cairo_t *cr, double size, gpointer data)
{
  Piece *piece = data;

  if (piece->counter == NULL)
    piece->counter = hl_row_counter_new(piece->game, piece->row);
  hl_counter_paint_upper_face(cr, size, piece->counter);
}

static void
free_piece(gpointer data)
{
  Piece *piece = data;

  g_clear_pointer(&piece->counter, hl_counter_free);
  g_object_unref(piece->game);
  g_free(piece);
}

HlOverlay *
hl_unit_overlay_new(HlGame *game)
{
  g_autoptr(GArray) units = hl_list_unit_rows(game);
  HlOverlay *overlay = hl_overlay_new();

  for (guint i = units->len; i-- > 0;) {
    const Piece piece = {game, g_array_index(units, gint64, i)};
    HlNode hex = hl_find_row_hex(game, piece.row);

    if (hex == HL_NO_NODE)
      continue;
    g_object_ref(game);
    hl_overlay_add_counter(overlay, hex, paint_piece, g_memdup2(&piece, sizeof piece), free_piece);
  }
  return overlay;
}

GArray *
hl_list_units_at(HlGame *game, HlNode hex)
{
  g_autoptr(GArray) units = hl_list_unit_rows(game);
  GArray *here = g_array_new(FALSE, FALSE, sizeof(gint64));

  for (guint i = 0; i < units->len; i++)
    if (hl_find_row_hex(game, g_array_index(units, gint64, i)) == hex)
      g_array_append_val(here, g_array_index(units, gint64, i));
  return here;
}
