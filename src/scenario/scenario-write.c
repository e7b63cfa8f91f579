/* Writing a scenario, in a fixed order of sections. */
#include "base/file.h"
#include "scenario/document-io.h"
#include "scenario/scenario-xml.h"

#define LOCATIONS_PER_LINE 10

static void
write_locations(HlXmlWriter *writer, const GPtrArray *locations)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < locations->len; i++) {
    if (locations->len > LOCATIONS_PER_LINE && i % LOCATIONS_PER_LINE == 0)
      g_string_append(text, "\n    ");
    else if (i > 0)
      g_string_append(text, ", ");
    g_string_append(text, locations->pdata[i]);
  }
  if (text->len > 0)
    hl_xml_writer_text(writer, text->str);
}

static void
write_settings(HlXmlWriter *writer, const HlScenario *self)
{
  for (guint i = 0; i < self->sides.length; i++) {
    const HlNamedText *side = &self->sides.items[i];

    hl_xml_writer_open(writer, "side");
    hl_xml_writer_attr(writer, "id", side->name);
    hl_xml_writer_attr(writer, "name", *side->text != '\0' ? side->text : NULL);
    hl_xml_writer_close(writer);
  }
  for (guint i = 0; i < self->options.length; i++) {
    hl_xml_writer_open(writer, "option");
    hl_xml_writer_attr(writer, "id", self->options.items[i].name);
    hl_xml_writer_attr(writer, "value", self->options.items[i].text);
    hl_xml_writer_close(writer);
  }
}

static void
write_values(HlXmlWriter *writer, const char *element, const HlFields *values)
{
  hl_xml_writer_open(writer, element);
  hl_fields_write(values, writer, hl_no_attributes);
  hl_xml_writer_close(writer);
}

static void
write_log(gpointer item, gpointer writer)
{
  const HlScenarioLog *log = item;

  if (log->start == HL_LOG_START_DEFAULT && log->rows->len == 0)
    return;
  hl_xml_writer_open(writer, "log");
  hl_xml_writer_attr(writer, "id", log->id);
  hl_xml_writer_attr(writer, "start", hl_log_start_names[log->start]);
  for (guint i = 0; i < log->rows->len; i++)
    write_values(writer, "row", &((const HlScenarioRow *)log->rows->pdata[i])->values);
  hl_xml_writer_close(writer);
}

static void
write_question(gpointer item, gpointer writer)
{
  const HlOpeningQuestion *question = item;

  hl_xml_writer_open(writer, "ask");
  hl_xml_writer_attr(writer, "id", question->id);
  hl_xml_writer_attr(writer, "log", question->log);
  hl_xml_writer_attr(writer, "row", question->row);
  hl_xml_writer_attr(writer, "column", question->column);
  hl_xml_writer_attr(writer, "option", question->option);
  hl_xml_writer_attr(writer, "suggested", question->suggested);
  hl_xml_writer_text(writer, question->prompt != NULL ? question->prompt : "");
  hl_xml_writer_close(writer);
}

static void
write_zone(gpointer item, gpointer writer)
{
  const HlSetupZone *zone = item;

  hl_xml_writer_open(writer, "zone");
  hl_xml_writer_attr(writer, "id", zone->id);
  hl_xml_writer_attr(writer, "name", zone->name);
  hl_xml_writer_attr(writer, "near", zone->near);
  if (zone->within > 0)
    hl_xml_writer_attr_int(writer, "within", zone->within);
  hl_xml_writer_attr(writer, "region", zone->region);
  write_locations(writer, zone->hexes);
  hl_xml_writer_close(writer);
}

/* For an attribute that the schema requires, so that unfinished work can be saved. */
static const char *
or_empty(const char *text)
{
  return text != NULL ? text : "";
}

static void
write_order(gpointer item, gpointer writer)
{
  const HlUnitOrder *order = item;

  hl_xml_writer_open(writer, hl_order_kind_names[order->kind]);
  hl_xml_writer_attr(writer, "unit", order->unit);
  if (order->kind == HL_ORDER_ARRIVE || order->kind == HL_ORDER_WITHDRAW)
    hl_xml_writer_attr(writer, "turn", or_empty(order->turn));
  if (order->kind == HL_ORDER_PLACE || order->kind == HL_ORDER_ARRIVE) {
    hl_xml_writer_attr(writer, "at", order->at);
    hl_xml_writer_attr(writer, "zone", order->zone);
    hl_fields_write(&order->values, writer, hl_order_attributes);
  }
  hl_xml_writer_close(writer);
}

static void
write_control(gpointer item, gpointer writer)
{
  const HlOpeningControl *control = item;

  hl_xml_writer_open(writer, "control");
  hl_xml_writer_attr(writer, "side", or_empty(control->side));
  hl_xml_writer_attr(writer, "region", control->region);
  write_locations(writer, control->hexes);
  hl_xml_writer_close(writer);
}

static void
write_event(gpointer item, gpointer writer)
{
  const HlScenarioEvent *event = item;

  hl_xml_writer_open(writer, "event");
  hl_xml_writer_attr(writer, "id", event->id);
  hl_xml_writer_attr(writer, "name", or_empty(event->name));
  hl_xml_writer_attr(writer, "turn", event->turn);
  hl_xml_writer_attr(writer, "when", event->when);
  hl_xml_writer_attr(writer, "side", event->side);
  hl_xml_writer_attr(writer, "action", event->action);
  hl_xml_writer_element(writer, "text", event->text);
  if (event->values.length > 0)
    write_values(writer, "with", &event->values);
  hl_xml_writer_close(writer);
}

static void
write_victory(gpointer item, gpointer writer)
{
  const HlVictoryCondition *victory = item;

  hl_xml_writer_open(writer, "victory");
  hl_xml_writer_attr(writer, "id", victory->id);
  hl_xml_writer_attr(writer, "name", or_empty(victory->name));
  hl_xml_writer_attr(writer, "side", or_empty(victory->side));
  hl_xml_writer_attr(writer, "when", victory->when);
  hl_xml_writer_attr(writer, "points", victory->points);
  hl_xml_writer_close(writer);
}

static void
write_special_rule(gpointer item, gpointer writer)
{
  const HlSpecialRule *rule = item;

  hl_xml_writer_open(writer, "special-rule");
  hl_xml_writer_attr(writer, "name", or_empty(rule->name));
  hl_xml_writer_text(writer, or_empty(rule->text));
  hl_xml_writer_close(writer);
}

/* Half-typed rules are written as text, so that the scenario can always be opened again. */
static gboolean
has_rule_elements(const HlScenario *self)
{
  g_autoptr(GBytes) wrapped = hl_scenario_wrap_rules(self);
  g_autoptr(xmlDoc) parsed = wrapped != NULL ? hl_xml_parse(wrapped, "", NULL) : NULL;

  return parsed != NULL && xmlFirstElementChild(xmlDocGetRootElement(parsed)) != NULL;
}

/* The rules keep their author's layout, so they go into the finished text as they are. */
static GBytes *
finish_with_rules(HlXmlWriter *writer, const HlScenario *self)
{
  hl_xml_writer_open(writer, "rules");
  hl_xml_writer_close(writer);
  hl_xml_writer_element(writer, "notes", self->notes);

  g_autoptr(GBytes) bytes = hl_xml_writer_finish(writer);
  GString *text = g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  g_autofree char *rules = g_strdup_printf("<rules>\n    %s\n  </rules>", self->rules);
  g_string_replace(text, "<rules/>", rules, 1);
  return g_string_free_to_bytes(text);
}

GBytes *
hl_scenario_serialize(const HlScenario *self)
{
  HlXmlWriter *writer = hl_xml_writer_new("scenario", HL_SCENARIO_FORMAT);

  hl_xml_writer_attr(writer, "name", or_empty(self->name));
  hl_xml_writer_attr(writer, "ruleset", or_empty(self->ruleset));
  hl_xml_writer_attr(writer, "map", self->map);
  hl_xml_writer_attr(writer, "forces", self->forces);
  hl_xml_writer_attr(writer, "first-turn", self->first_turn);
  hl_xml_writer_attr(writer, "last-turn", self->last_turn);
  hl_xml_writer_attr(writer, "offer", hl_offer_names[self->offer]);
  hl_xml_writer_element(writer, "summary", self->summary);
  hl_xml_writer_element(writer, "provenance", self->provenance);
  write_settings(writer, self);
  g_ptr_array_foreach(self->logs, write_log, writer);
  g_ptr_array_foreach(self->questions, write_question, writer);
  g_ptr_array_foreach(self->zones, write_zone, writer);
  g_ptr_array_foreach(self->orders, write_order, writer);
  g_ptr_array_foreach(self->control, write_control, writer);
  g_ptr_array_foreach(self->events, write_event, writer);
  g_ptr_array_foreach(self->victory, write_victory, writer);
  g_ptr_array_foreach(self->special_rules, write_special_rule, writer);
  if (has_rule_elements(self))
    return finish_with_rules(writer, self);
  hl_xml_writer_element(writer, "rules", self->rules);
  hl_xml_writer_element(writer, "notes", self->notes);
  return hl_xml_writer_finish(writer);
}

gboolean
hl_scenario_save(const HlScenario *self, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_scenario_serialize(self);
  /* Better to refuse now than to leave a file that is too large to open. */
  g_autoptr(xmlDoc) reread = hl_xml_parse(bytes, path, error);

  return reread != NULL &&
         hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
