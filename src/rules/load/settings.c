/* The calendar, the options and the sequence of play. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "rules/load/loader.h"

static void
read_unit(HlLoader *self, HlCalendar *calendar, xmlNode *node)
{
  const char *id = hl_arena_strdup(self->arena, hl_xml_attr(node, "id"));
  const HlType *type = hl_loader_type(self, node);
  gint64 first = hl_xml_attr_int(node, "from", 1);
  gint64 count = hl_xml_attr_int(node, "to", first - 1) - first + 1;
  g_autofree char *placeholder = g_strdup_printf("{%s}", id);

  if (type != NULL) {
    first = 0;
    count = type->n_choices;
  }
  if (count < 1 || count > HL_MAX_TURNS)
    hl_loader_fail(self, node, _("a unit needs “from” and “to”, or an enum as its type"));
  if (hl_calendar_find_unit(calendar, id) >= 0 || strstr(calendar->format, placeholder) == NULL)
    hl_loader_fail(self, node, _("each unit needs its own id, and a place in the format: %s"),
                   placeholder);
  if (hl_xml_attr(node, "timeless") != NULL) {
    calendar->has_timeless = TRUE;
    if (xmlNextElementSibling(node) != NULL || hl_xml_attr_int(node, "timeless", 0) != first ||
        count < 2)
      hl_loader_fail(self, node, _("only the first value of the smallest unit can be timeless"));
  }
  calendar->units[calendar->n_units++] =
      (HlCalendarUnit){id, first, count, type != NULL ? type : hl_type_simple(HL_TYPE_INT)};
  if (self->error == NULL && hl_calendar_count_turns(calendar) > HL_MAX_TURNS)
    hl_loader_fail(self, node, _("the calendar has too many turns"));
}

void
hl_loader_read_calendar(HlLoader *self, xmlNode *node)
{
  HlCalendar *calendar = hl_arena_new0(self->arena, HlCalendar, 1);
  gulong n_units = node != NULL ? xmlChildElementCount(node) : 0;

  self->ruleset.calendar = calendar;
  if (node == NULL) {
    *calendar = (HlCalendar){"{turn}", {{"turn", 1, 9999, hl_type_simple(HL_TYPE_INT)}}, 1};
    calendar->translated_format = calendar->format;
    return;
  }
  calendar->format = hl_arena_strdup(self->arena, hl_xml_attr(node, "format"));
  calendar->translated_format = hl_loader_words(self, calendar->format);
  if (n_units < 1 || n_units > HL_MAX_CALENDAR_UNITS)
    hl_loader_fail(self, node, _("a calendar has from 1 to %d units"), HL_MAX_CALENDAR_UNITS);
  HL_XML_FOR_EACH (unit, node)
    if (self->error == NULL)
      read_unit(self, calendar, unit);
}

static gboolean
needs_a_game(const HlType *type)
{
  return type->kind == HL_TYPE_LIST ? needs_a_game(type->item)
                                    : type->kind == HL_TYPE_ROW || type->kind == HL_TYPE_HEX;
}

void
hl_loader_read_option(HlLoader *self, xmlNode *node)
{
  GPtrArray *options = self->ruleset.options;
  HlOption *option = hl_loader_add(self, options, sizeof *option, node);

  option->index = options->len - 1;
  option->type = hl_loader_type(self, node);
  option->range = hl_loader_range(self, node, option->type);
  option->fallback = hl_loader_constant_default(self, node, option->type);
  if (needs_a_game(option->type))
    hl_loader_fail(self, node, _("an option cannot hold a row or a hex"));
  if (hl_value_is_blank(option->fallback) && !option->type->optional)
    hl_loader_fail(self, node, _("the option needs a default"));
  hl_loader_declare(self, self->values, HL_SYMBOL_OPTION, option, node);
}

void
hl_loader_declare_phases(HlLoader *self, xmlNode *sequence)
{
  HL_XML_FOR_EACH (node, sequence) {
    HlPhase *phase = hl_loader_add(self, self->ruleset.phases, sizeof *phase, node);

    phase->index = self->ruleset.phases->len - 1;
    phase->side = hl_arena_strdup(self->arena, hl_xml_attr(node, "side"));
    phase->checklist = hl_arena_array(self->arena);
    if (phase->side != NULL && hl_type_find_choice(self->ruleset.sides, phase->side) < 0)
      hl_loader_fail(self, node, _("there is no side called “%s”"), phase->side);
  }
}

void
hl_loader_check_phases(HlLoader *self, xmlNode *sequence)
{
  HL_XML_FOR_EACH (node, sequence) {
    HlPhase *phase = (HlPhase *)hl_declaration_find(self->ruleset.phases, hl_xml_attr(node, "id"));
    g_auto(HlScope) scope = hl_scope_open(self, HL_MAY_READ);

    phase->when = hl_scope_seal(&scope, hl_scope_condition(&scope, node, "when"));
    HL_XML_FOR_EACH (step, node)
      g_ptr_array_add(phase->checklist, hl_scope_notice(&scope, step));
  }
}
