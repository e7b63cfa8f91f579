#include "render/turn-sheet.h"

#include <glib/gi18n.h>

#include "game/logs.h"
#include "game/status.h"
#include "render/booklet.h"

#define BOX_SIZE 8.0
#define BOX_INDENT 15.0
/* A line is started only where this much room is left, so that it stays beside its box. */
#define LINE_ROOM 48.0
#define MOST_CHANGES 120

static void
add_box(HlBooklet *booklet, const char *text, const char *rule, gboolean ticked)
{
  g_autofree char *line = rule != NULL ? g_strdup_printf("%s (%s)", text, rule) : g_strdup(text);

  if (hl_booklet_get_room(booklet).height < LINE_ROOM) {
    hl_booklet_take(booklet, hl_booklet_get_room(booklet).height);
    hl_booklet_take(booklet, 1);
  }

  cairo_t *cr = hl_booklet_get_context(booklet);
  HlRect room = hl_booklet_get_room(booklet);
  double top = room.y + 2;

  cairo_new_path(cr);
  cairo_rectangle(cr, room.x, top, BOX_SIZE, BOX_SIZE);
  if (ticked) {
    hl_pen_line(cr, room.x, top, room.x + BOX_SIZE, top + BOX_SIZE);
    hl_pen_line(cr, room.x + BOX_SIZE, top, room.x, top + BOX_SIZE);
  }
  hl_pen_stroke(cr, HL_PRINT_INK, 1, 0.7);
  cairo_new_path(cr);
  hl_booklet_add_indented(booklet, line, BOX_INDENT);
}

static void
add_items(HlBooklet *booklet, HlGame *game, const char *heading, const GPtrArray *items)
{
  if (items->len > 0)
    hl_booklet_add_heading(booklet, heading);
  for (guint i = 0; i < items->len; i++) {
    const HlItem *item = items->pdata[i];
    g_autofree char *text = hl_item_describe(item, game);

    add_box(booklet, text, item->rule, item->ticked);
  }
}

static void
add_phases(HlBooklet *booklet, HlGame *game)
{
  g_autoptr(GPtrArray) phases = hl_game_list_phases(game);

  for (guint i = 0; i < phases->len; i++) {
    const HlPhase *phase = phases->pdata[i];
    g_autoptr(GPtrArray) steps = hl_game_list_steps(game, phase);

    add_items(booklet, game, phase->label.name, steps);
  }
}

static void
add_changes(HlBooklet *booklet, const GPtrArray *changes)
{
  guint shown = 0;

  hl_booklet_add_heading(booklet, _("What has changed"));
  /* What a review has changed comes first. */
  for (guint i = 0; i < 2 * changes->len && shown < MOST_CHANGES; i++) {
    const HlChange *change = changes->pdata[i % changes->len];
    g_autofree char *text =
        change->watched == (i < changes->len) ? hl_change_describe(change) : NULL;

    hl_booklet_add_text(booklet, text);
    shown += text != NULL;
  }

  guint left = changes->len - shown;
  g_autofree char *rest = g_strdup_printf(
      ngettext("The journal has %u more change.", "The journal has %u more changes.", left), left);

  if (left > 0 || shown == 0)
    hl_booklet_add_text(booklet, left > 0 ? rest : _("Nothing yet."));
}

gboolean
hl_turn_sheet_save(HlGame *game, HlPaper paper, const char *path, GError **error)
{
  g_autoptr(GPtrArray) changes = hl_game_list_turn_changes(game, error);

  if (changes == NULL)
    return FALSE;

  g_autoptr(HlStatus) status = hl_game_get_status(game);
  g_autofree char *turn = hl_game_describe_turn(game, hl_game_get_turn(game));
  g_autofree char *title =
      g_strdup_printf(_("Turn %s: %s"), turn, hl_game_describe_seat(game, hl_game_get_seat(game)));
  g_autoptr(HlBooklet) booklet = hl_booklet_new(title, paper);

  hl_booklet_start_part(booklet, title, hl_game_get_setup(game)->scenario->name, FALSE);
  add_items(booklet, game, _("Due"), status->due);
  add_items(booklet, game, _("Warnings"), status->warnings);
  add_phases(booklet, game);
  add_changes(booklet, changes);
  return hl_booklet_save(booklet, path, error);
}
