/* The set-up sheet: where a side's units start, and what the scenario asks of it. */
#include <glib/gi18n.h>

#include "render/kit/parts.h"
#include "render/overlay.h"
#include "scenario/areas.h"
#include "scenario/stands.h"
#include "scenario/turns.h"

#define MAP_HEIGHT 330.0
#define LARGEST_SCALE 22.0

static void
add_introduction(const HlKitSide *self)
{
  const HlCalendar *calendar = self->ruleset->calendar;
  gint64 first = 0;
  gint64 last = 0;

  hl_setup_get_turns(self->setup, &first, &last, NULL);
  g_autofree char *from = hl_calendar_describe(calendar, first);
  g_autofree char *to = hl_calendar_describe(calendar, last);
  g_autofree char *turns =
      g_strdup_printf(_("%s. From %s to %s."), self->ruleset->label.name, from, to);
  hl_booklet_add_text(self->booklet, turns);
  hl_booklet_add_text(self->booklet, self->setup->scenario->summary);
  hl_booklet_add_text(self->booklet, self->setup->scenario->provenance);
}

/* Gives the part of the map that the counters stand on; FALSE if none does. */
static gboolean
add_counters(const HlKitSide *self, HlOverlay *overlay, HlRect *extent)
{
  g_autoptr(GArray) stands = hl_setup_list_stands(self->setup, self->deployments);
  gboolean any = FALSE;

  for (guint i = self->deployments->len; i-- > 0;) {
    const HlDeployment *deployment = &g_array_index(self->deployments, HlDeployment, i);
    HlNode node = g_array_index(stands, HlNode, i);

    if (deployment->entry->kind != HL_ORDER_PLACE || node == HL_NO_NODE)
      continue;
    HlPoint centre = hl_map_get_centre(self->setup->map, node);
    HlRect around = hl_rect_around(centre, 4);
    *extent = any ? hl_rect_union(*extent, around) : around;
    any = TRUE;
    hl_overlay_add_counter(overlay, node, hl_counter_paint, hl_kit_make_counter(self, deployment),
                           (GDestroyNotify)hl_counter_free);
  }
  return any;
}

/* Where a view of that length starts: around the middle, but not past the map's edge. */
static double
frame(double middle, double length, double map_start, double map_length)
{
  return MAX(map_start, MIN(middle - length / 2, map_start + map_length - length));
}

static void
add_map(const HlKitSide *self)
{
  g_autoptr(HlOverlay) overlay = hl_overlay_new();
  cairo_t *cr = hl_booklet_get_context(self->booklet);
  HlRect extent = {0};

  if (!add_counters(self, overlay, &extent))
    return;
  HlRect bounds = hl_map_get_bounds(self->setup->map);
  double width = hl_booklet_get_room(self->booklet).width;
  double scale = MIN(MIN(width / extent.width, MAP_HEIGHT / extent.height), LARGEST_SCALE);
  HlRect area = hl_booklet_take(self->booklet, MIN(MAP_HEIGHT, bounds.height * scale));
  area.width = MIN(width, bounds.width * scale);
  double left = frame(extent.x + extent.width / 2, area.width / scale, bounds.x, bounds.width);
  double top = frame(extent.y + extent.height / 2, area.height / scale, bounds.y, bounds.height);
  g_autoptr(HlMapPainter) painter =
      hl_map_painter_new(self->setup->map, NULL, &HL_MAP_STYLE_DEFAULT, scale);
  cairo_save(cr);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  hl_pen_stroke(cr, HL_PRINT_RULE, 1, 1);
  cairo_clip(cr);
  cairo_translate(cr, area.x - left * scale, area.y - top * scale);
  hl_map_painter_paint(painter, cr);
  hl_overlay_paint(overlay, cr, self->setup->map, scale);
  cairo_restore(cr);
}

static void
append_unit(GString *list, const HlKitSide *self, const HlDeployment *deployment)
{
  g_autoptr(HlCounter) counter = hl_kit_make_counter(self, deployment);
  const char *front = hl_counter_get_text(counter, FALSE);
  const HlFields *changes = &deployment->entry->values;

  g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "",
                         hl_unit_get_label(deployment->unit));
  if (*front != '\0')
    g_string_append_printf(list, " (%s)", front);
  for (guint i = 0; i < changes->length; i++)
    g_string_append_printf(list, " [%s %s]", changes->items[i].name, changes->items[i].text);
}

/* One row for the units of a formation that stand together. */
static void
add_placements(const HlKitSide *self)
{
  const gsize longest_row = 500;
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) units = g_string_new(NULL);
  const HlUnit *formation = NULL;

  g_ptr_array_add(cells, g_strdup(_("Where")));
  g_ptr_array_add(cells, g_strdup(_("Formation")));
  g_ptr_array_add(cells, g_strdup(_("Units")));
  for (guint i = 0; i < self->deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(self->deployments, HlDeployment, i);

    if (deployment->entry->kind != HL_ORDER_PLACE)
      continue;
    g_autofree char *where = hl_kit_describe_destination(self, deployment->entry);
    if (deployment->unit->parent != formation || units->len > longest_row ||
        !g_str_equal(where, cells->pdata[cells->len - 3])) {
      formation = deployment->unit->parent;
      g_string_truncate(units, 0);
      g_ptr_array_add(cells, g_steal_pointer(&where));
      g_ptr_array_add(cells, g_strdup(formation->name));
      g_ptr_array_add(cells, NULL);
    }
    append_unit(units, self, deployment);
    hl_string_replace((char **)&cells->pdata[cells->len - 1], units->str);
  }
  if (formation != NULL) {
    hl_booklet_add_heading(self->booklet, _("At the start"));
    hl_booklet_add_table(self->booklet, cells, 3, 0);
  }
}

static gboolean
uses_zone(const HlKitSide *self, const HlSetupZone *zone)
{
  for (guint i = 0; i < self->deployments->len; i++)
    if (g_strcmp0(g_array_index(self->deployments, HlDeployment, i).entry->zone, zone->id) == 0)
      return TRUE;
  return FALSE;
}

/* Adds the heading before the first line only. */
static void
add_line(const HlKitSide *self, const char **heading, const char *name, const char *text)
{
  g_autofree char *line = g_strjoin(": ", name, text != NULL && *text != '\0' ? text : NULL, NULL);

  if (*heading != NULL)
    hl_booklet_add_heading(self->booklet, g_steal_pointer(heading));
  hl_booklet_add_text(self->booklet, line);
}

static void
add_zones_and_control(const HlKitSide *self)
{
  const HlScenario *scenario = self->setup->scenario;
  const char *heading = _("Zones and control");

  for (guint i = 0; i < scenario->zones->len; i++) {
    const HlSetupZone *zone = scenario->zones->pdata[i];
    g_autofree char *area = hl_area_describe(zone->near, zone->within, zone->region, zone->hexes);

    if (uses_zone(self, zone))
      add_line(self, &heading, zone->name, area);
  }
  for (guint i = 0; i < scenario->control->len; i++) {
    const HlOpeningControl *control = scenario->control->pdata[i];
    g_autofree char *area = hl_area_describe(NULL, 0, control->region, control->hexes);

    if (hl_kit_concerns(self, control->side))
      add_line(self, &heading, _("You control"), area);
  }
}

static void
add_victory_and_rules(const HlKitSide *self)
{
  const HlScenario *scenario = self->setup->scenario;
  const HlType *sides = self->ruleset->sides;
  const char *heading = _("Victory");

  for (guint i = 0; i < scenario->victory->len; i++) {
    const HlVictoryCondition *victory = scenario->victory->pdata[i];
    int side = hl_ruleset_find_side(self->ruleset, victory->side);
    gint64 points = 0;
    g_autofree char *text =
        victory->points == NULL ? g_strdup_printf(_("%s (wins outright)"), victory->name)
        : g_ascii_string_to_signed(victory->points, 10, G_MININT, G_MAXINT, &points, NULL)
            ? g_strdup_printf(ngettext("%s (%d point)", "%s (%d points)", (gulong)ABS(points)),
                              victory->name, (int)points)
            : g_strdup_printf(_("%s (points: %s)"), victory->name, victory->points);

    add_line(self, &heading, side >= 0 ? sides->choices[side].name : "?", text);
  }
  heading = _("Special rules");
  for (guint i = 0; i < scenario->special_rules->len; i++) {
    const HlSpecialRule *rule = scenario->special_rules->pdata[i];

    add_line(self, &heading, rule->name != NULL ? rule->name : _("Rule"), rule->text);
  }
  heading = _("Options");
  for (guint i = 0; i < scenario->options.length; i++) {
    const HlNamedText *value = &scenario->options.items[i];
    const HlOption *option = hl_declaration_find(self->ruleset->options, value->name);

    add_line(self, &heading, option != NULL ? option->label.name : value->name, value->text);
  }
  heading = _("Notes");
  if (scenario->notes != NULL)
    add_line(self, &heading, scenario->notes, NULL);
}

void
hl_kit_add_setup(const HlKitSide *self)
{
  hl_booklet_start_part(self->booklet, _("Set-up"), self->subtitle, FALSE);
  add_introduction(self);
  add_map(self);
  add_placements(self);
  add_zones_and_control(self);
  add_victory_and_rules(self);
}
