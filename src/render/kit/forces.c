/* The order-of-battle chart and the reinforcement track: counters in labelled rows. */
#include <glib/gi18n.h>

#include "render/kit/parts.h"
#include "scenario/turns.h"

#define COUNTER 40.0
#define GAP 4.0
#define INDENT 14.0
#define DEEPEST_INDENT 8
#define LABEL_HEIGHT 17.0
#define TURN_WIDTH 90.0

typedef struct {
  const HlKitSide *kit;
  HlRect free; /* of the present row of counters */
} Flow;

static void
add_counter(Flow *self, const HlDeployment *deployment, double indent)
{
  g_autoptr(HlCounter) counter = hl_kit_make_counter(self->kit, deployment);
  cairo_t *cr = hl_booklet_get_context(self->kit->booklet);

  if (self->free.width < COUNTER) {
    self->free = hl_booklet_take(self->kit->booklet, COUNTER + GAP);
    self->free.x += indent;
    self->free.width -= indent;
  }
  cairo_save(cr);
  cairo_translate(cr, self->free.x, self->free.y);
  hl_counter_paint(cr, COUNTER, counter);
  cairo_restore(cr);
  self->free.x += COUNTER + GAP;
  self->free.width -= COUNTER + GAP;
}

/* Keeps it on the same page as a row of counters. */
static HlRect
add_label(Flow *self, const char *text, double indent, HlFont font)
{
  HlBooklet *booklet = self->kit->booklet;
  double room = hl_booklet_get_room(booklet).height;

  if (room < LABEL_HEIGHT + COUNTER + GAP)
    hl_booklet_take(booklet, MAX(room, 0));
  HlRect line = hl_booklet_take(booklet, LABEL_HEIGHT);
  hl_booklet_show_line(
      booklet, text, (HlRect){line.x + indent, line.y, line.width - indent, line.height}, 10, font);
  self->free.width = 0;
  return line;
}

static double
indent_of(const HlUnit *formation)
{
  return MIN(hl_unit_get_depth(formation), DEEPEST_INDENT) * INDENT;
}

/* Names every formation down to this one that the one before was not in. */
static void
enter_formation(Flow *self, const HlUnit *formation, const HlUnit *previous, gboolean innermost)
{
  cairo_t *cr = hl_booklet_get_context(self->kit->booklet);

  self->free.width = 0;
  if (formation->parent == NULL || (!innermost && hl_unit_is_within(previous, formation)))
    return;
  enter_formation(self, formation->parent, previous, FALSE);
  double indent = indent_of(formation->parent);
  HlRect line = add_label(self, hl_unit_get_label(formation), indent, HL_FONT_BOLD);
  if (indent > 0) {
    cairo_move_to(cr, line.x + indent - INDENT + 4, line.y);
    cairo_rel_line_to(cr, 0, line.height / 2);
    cairo_rel_line_to(cr, INDENT - 7, 0);
    hl_pen_stroke(cr, HL_PRINT_RULE, 1, 0.8);
    cairo_new_path(cr);
  }
}

void
hl_kit_add_forces(const HlKitSide *self)
{
  Flow flow = {self};
  const HlUnit *formation = NULL;

  hl_booklet_start_part(self->booklet, _("Order of battle"), self->subtitle, FALSE);
  for (guint i = 0; i < self->deployments->len && !hl_booklet_is_full(self->booklet); i++) {
    const HlDeployment *deployment = &g_array_index(self->deployments, HlDeployment, i);

    if (deployment->unit->parent != formation)
      enter_formation(&flow, deployment->unit->parent, formation, TRUE);
    formation = deployment->unit->parent;
    add_counter(&flow, deployment, indent_of(formation));
  }
}

/* One thing on the track: a unit's coming or going, or an event. */
typedef struct {
  gint64 turn;
  char *label;
  const HlDeployment *deployment; /* NULL for an event */
  const char *text;
} Happening;

static void
clear_happening(gpointer happening)
{
  g_free(((Happening *)happening)->label);
}

static int
compare_happenings(gconstpointer a, gconstpointer b)
{
  const Happening *first = a;
  const Happening *second = b;

  return first->turn != second->turn ? (first->turn > second->turn ? 1 : -1)
                                     : strcmp(first->label, second->label);
}

/* Takes the label. */
static void
add_happening(const HlKitSide *self, GArray *track, const char *turn, Happening happening)
{
  if (hl_setup_parse_turn(self->setup, turn, &happening.turn, NULL))
    g_array_append_val(track, happening);
  else
    g_free(happening.label);
}

static GArray *
list_happenings(const HlKitSide *self)
{
  const GPtrArray *events = self->setup->scenario->events;
  GArray *track = g_array_new(FALSE, FALSE, sizeof(Happening));

  g_array_set_clear_func(track, clear_happening);
  for (guint i = 0; i < self->deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(self->deployments, HlDeployment, i);
    g_autofree char *where = hl_kit_describe_destination(self, deployment->entry);

    if (deployment->entry->kind == HL_ORDER_ARRIVE)
      add_happening(self, track, deployment->entry->turn,
                    (Happening){0, g_strdup_printf(_("Arriving: %s"), where), deployment});
    if (deployment->withdrawal != NULL)
      add_happening(self, track, deployment->withdrawal->turn,
                    (Happening){0, g_strdup(_("Withdrawn")), deployment});
  }
  for (guint i = 0; i < events->len; i++) {
    const HlScenarioEvent *event = events->pdata[i];

    if (hl_kit_concerns(self, event->side))
      add_happening(
          self, track, event->turn,
          (Happening){0, g_strdup_printf(_("Event: %s"), event->name), NULL, event->text});
  }
  g_array_sort(track, compare_happenings);
  return track;
}

static void
start_turn(const HlKitSide *self, gint64 turn, HlRect line)
{
  g_autofree char *label = hl_calendar_describe(self->ruleset->calendar, turn);
  cairo_t *cr = hl_booklet_get_context(self->booklet);

  hl_pen_line(cr, line.x, line.y, line.x + line.width, line.y);
  hl_pen_stroke(cr, HL_PRINT_RULE, 1, 0.8);
  cairo_new_path(cr);
  line.width = TURN_WIDTH - GAP;
  hl_booklet_show_line(self->booklet, label, line, 10, HL_FONT_BOLD);
}

void
hl_kit_add_reinforcements(const HlKitSide *self)
{
  g_autoptr(GArray) track = list_happenings(self);
  const Happening *previous = NULL;
  Flow flow = {self};

  hl_booklet_start_part(self->booklet, _("Reinforcement track"), self->subtitle, FALSE);
  if (track->len == 0)
    hl_booklet_add_text(self->booklet, _("No units arrive or leave."));
  for (guint i = 0; i < track->len && !hl_booklet_is_full(self->booklet); i++) {
    const Happening *happening = &g_array_index(track, Happening, i);

    if (previous == NULL || compare_happenings(previous, happening) != 0) {
      HlRect line = add_label(&flow, happening->label, TURN_WIDTH, HL_FONT_PLAIN);

      if (previous == NULL || previous->turn != happening->turn)
        start_turn(self, happening->turn, line);
    }
    if (happening->deployment != NULL)
      add_counter(&flow, happening->deployment, TURN_WIDTH);
    hl_booklet_add_indented(self->booklet, happening->text, TURN_WIDTH + INDENT);
    previous = happening;
  }
}
