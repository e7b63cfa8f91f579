/* Reading a scenario. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "scenario/document-io.h"
#include "scenario/scenario-xml.h"

const char *const hl_offer_names[] = {NULL, "featured", "sample"};
const char *const hl_log_start_names[] = {NULL, "on", "paper"};
const char *const hl_order_kind_names[] = {"place", "arrive", "withdraw", "omit"};
const char *const hl_order_attributes[] = {"unit", "turn", "at", "zone", NULL};
const char *const hl_no_attributes[] = {NULL};

/* The schema has vouched for the name. */
static guint
index_of(const char *const *names, guint n_names, const char *name)
{
  for (guint i = 0; i < n_names; i++)
    if (g_strcmp0(names[i], name) == 0)
      return i;
  return 0;
}

static void
read_locations(const xmlNode *node, GPtrArray *into)
{
  g_autofree char *text = hl_xml_text(node);

  hl_locations_parse(text, into);
}

static gboolean
read_side(HlScenario *self, xmlNode *node, GError **error)
{
  const char *name = hl_xml_attr(node, "name");

  hl_fields_set(&self->sides, hl_xml_attr(node, "id"), name != NULL ? name : "");
  return TRUE;
}

static gboolean
read_option(HlScenario *self, xmlNode *node, GError **error)
{
  hl_fields_set(&self->options, hl_xml_attr(node, "id"), hl_xml_attr(node, "value"));
  return TRUE;
}

static gboolean
read_log(HlScenario *self, xmlNode *node, GError **error)
{
  HlScenarioLog *log = hl_scenario_ensure_log(self, hl_xml_attr(node, "id"));

  log->start =
      index_of(hl_log_start_names, G_N_ELEMENTS(hl_log_start_names), hl_xml_attr(node, "start"));
  log->source = hl_xml_source(node);
  HL_XML_FOR_EACH (child, node) {
    HlScenarioRow *row = hl_scenario_add_row(self, log->id);

    row->source = hl_xml_source(child);
    if (!hl_fields_read(&row->values, child, hl_no_attributes, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_question(HlScenario *self, xmlNode *node, GError **error)
{
  HlOpeningQuestion *question = hl_scenario_add_question(self, NULL);

  question->id = hl_xml_dup_attr(node, "id");
  question->prompt = hl_xml_text(node);
  question->log = hl_xml_dup_attr(node, "log");
  question->row = hl_xml_dup_attr(node, "row");
  question->column = hl_xml_dup_attr(node, "column");
  question->option = hl_xml_dup_attr(node, "option");
  question->suggested = hl_xml_dup_attr(node, "suggested");
  question->source = hl_xml_source(node);
  return TRUE;
}

static gboolean
read_zone(HlScenario *self, xmlNode *node, GError **error)
{
  HlSetupZone *zone = hl_scenario_add_zone(self, NULL);
  const char *name = hl_xml_attr(node, "name");

  zone->id = hl_xml_dup_attr(node, "id");
  zone->name = g_strdup(name != NULL ? name : zone->id);
  zone->near = hl_xml_dup_attr(node, "near");
  zone->within = (guint)hl_xml_attr_int(node, "within", 0);
  zone->region = hl_xml_dup_attr(node, "region");
  zone->source = hl_xml_source(node);
  read_locations(node, zone->hexes);
  return TRUE;
}

static gboolean
read_order(HlScenario *self, xmlNode *node, GError **error)
{
  HlOrderKind kind =
      index_of(hl_order_kind_names, G_N_ELEMENTS(hl_order_kind_names), (const char *)node->name);
  HlUnitOrder *order = hl_scenario_add_order(self, kind, hl_xml_attr(node, "unit"));

  order->turn = hl_xml_dup_attr(node, "turn");
  order->at = hl_xml_dup_attr(node, "at");
  order->zone = hl_xml_dup_attr(node, "zone");
  order->source = hl_xml_source(node);
  if (kind == HL_ORDER_PLACE && order->turn != NULL)
    return hl_fail_at(error, order->source, _("<place> takes no turn; use <arrive>"));
  return hl_fields_read(&order->values, node, hl_order_attributes, error);
}

static gboolean
read_control(HlScenario *self, xmlNode *node, GError **error)
{
  HlOpeningControl *control = hl_scenario_add_control(self, hl_xml_attr(node, "side"));

  control->region = hl_xml_dup_attr(node, "region");
  control->source = hl_xml_source(node);
  read_locations(node, control->hexes);
  return TRUE;
}

static gboolean
read_event(HlScenario *self, xmlNode *node, GError **error)
{
  HlScenarioEvent *event = hl_scenario_add_event(self, NULL);
  xmlNode *with = hl_xml_child(node, "with");

  event->id = hl_xml_dup_attr(node, "id");
  event->name = g_strdup(hl_xml_attr(node, "name"));
  event->turn = hl_xml_dup_attr(node, "turn");
  event->when = hl_xml_dup_attr(node, "when");
  event->side = hl_xml_dup_attr(node, "side");
  event->action = hl_xml_dup_attr(node, "action");
  event->text = hl_xml_dup_text(hl_xml_child(node, "text"));
  event->source = hl_xml_source(node);
  return with == NULL || hl_fields_read(&event->values, with, hl_no_attributes, error);
}

static gboolean
read_victory(HlScenario *self, xmlNode *node, GError **error)
{
  HlVictoryCondition *victory = hl_scenario_add_victory(self, NULL, hl_xml_attr(node, "side"));

  victory->id = hl_xml_dup_attr(node, "id");
  victory->name = g_strdup(hl_xml_attr(node, "name"));
  victory->when = hl_xml_dup_attr(node, "when");
  victory->points = hl_xml_dup_attr(node, "points");
  victory->source = hl_xml_source(node);
  return TRUE;
}

static gboolean
read_special_rule(HlScenario *self, xmlNode *node, GError **error)
{
  HlSpecialRule *rule = hl_scenario_add_special_rule(self, hl_xml_attr(node, "name"));

  rule->text = hl_xml_text(node);
  rule->source = hl_xml_source(node);
  return TRUE;
}

/* Rules that were not well formed when they were saved are held as text, not as elements. */
static gboolean
read_rules(HlScenario *self, xmlNode *node, GError **error)
{
  xmlNode *first = xmlFirstElementChild(node);

  self->rules_source = hl_xml_source(first != NULL ? first : node);
  if (first == NULL) {
    self->rules = hl_xml_dup_text(node);
    return TRUE;
  }
  xmlBuffer *buffer = xmlBufferCreate();
  for (xmlNode *child = node->children; child != NULL; child = child->next)
    xmlNodeDump(buffer, node->doc, child, 0, 0);
  self->rules = g_strstrip(g_strdup((const char *)xmlBufferContent(buffer)));
  xmlBufferFree(buffer);
  return TRUE;
}

static const struct {
  const char *name;
  gboolean (*read)(HlScenario *self, xmlNode *node, GError **error);
} readers[] = {
    {"place", read_order},    {"arrive", read_order},
    {"withdraw", read_order}, {"omit", read_order},
    {"side", read_side},      {"option", read_option},
    {"log", read_log},        {"ask", read_question},
    {"zone", read_zone},      {"control", read_control},
    {"event", read_event},    {"victory", read_victory},
    {"rules", read_rules},    {"special-rule", read_special_rule},
};

/* `seen` holds "element id" for each item so far. */
static gboolean
claim_id(GHashTable *seen, const xmlNode *node, GError **error)
{
  const char *id = hl_xml_attr(node, "id");

  if (id == NULL || hl_xml_attr(node, "unit") != NULL)
    return TRUE;
  if (!g_hash_table_add(seen, g_strdup_printf("%s %s", (const char *)node->name, id)))
    return hl_fail_at(error, hl_xml_source(node), _("there is already a <%s> with the id “%s”"),
                      (const char *)node->name, id);
  if (g_hash_table_size(seen) > HL_MAX_SCENARIO_ITEMS)
    return hl_fail_at(error, hl_xml_source(node), _("the scenario has too many items"));
  return TRUE;
}

static gboolean
read_items(HlScenario *self, xmlNode *root, GError **error)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  HL_XML_FOR_EACH (node, root) {
    if (!claim_id(seen, node, error))
      return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++)
      if (hl_xml_is(node, readers[i].name) && !readers[i].read(self, node, error))
        return FALSE;
  }
  return TRUE;
}

HlScenario *
hl_scenario_parse(GBytes *bytes, const char *file, GError **error)
{
  g_autoptr(xmlDoc) document = hl_xml_load(bytes, file, "scenario", HL_SCENARIO_FORMAT, error);

  if (document == NULL)
    return NULL;
  xmlNode *root = xmlDocGetRootElement(document);
  g_autoptr(HlScenario) self =
      hl_scenario_new(hl_xml_attr(root, "name"), hl_xml_attr(root, "ruleset"));
  self->source = self->rules_source = hl_xml_source(root);
  self->map = hl_xml_dup_attr(root, "map");
  self->forces = hl_xml_dup_attr(root, "forces");
  self->first_turn = hl_xml_dup_attr(root, "first-turn");
  self->last_turn = hl_xml_dup_attr(root, "last-turn");
  self->offer = index_of(hl_offer_names, G_N_ELEMENTS(hl_offer_names), hl_xml_attr(root, "offer"));
  self->summary = hl_xml_dup_text(hl_xml_child(root, "summary"));
  self->provenance = hl_xml_dup_text(hl_xml_child(root, "provenance"));
  self->notes = hl_xml_dup_text(hl_xml_child(root, "notes"));
  return read_items(self, root, error) ? g_steal_pointer(&self) : NULL;
}

HlScenario *
hl_scenario_load(const char *id_or_path, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr(GBytes) bytes = hl_xml_document_read(HL_DOCUMENT_SCENARIO, id_or_path, &path, error);

  return bytes != NULL ? hl_scenario_parse(bytes, path, error) : NULL;
}
