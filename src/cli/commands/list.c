#include <glib/gi18n.h>

#include "base/catalog.h"
#include "base/errors.h"
#include "cli/command.h"
#include "cli/output.h"
#include "scenario/listing.h"

typedef struct {
  JsonBuilder *json;
  HlTextTable *table;
} Listing;

static void
add(const Listing *self, const char *id, const char *name, const char *ruleset)
{
  json_builder_begin_object(self->json);
  hl_json_add_text(self->json, "id", id);
  hl_json_add_text(self->json, "name", name);
  hl_json_add_text(self->json, "ruleset", ruleset);
  json_builder_end_object(self->json);
  hl_text_table_add(self->table, id);
  hl_text_table_add(self->table, name);
}

static void
add_documents(const Listing *self, HlDocumentKind kind)
{
  g_auto(GStrv) ids = hl_catalog_list(kind);

  for (char **id = ids; *id != NULL; id++) {
    g_autofree char *name = hl_catalog_read_name(kind, *id);
    g_autofree char *ruleset = g_strndup(*id, strcspn(*id, "/"));

    add(self, *id, name, ruleset);
  }
}

static void
add_scenarios(const Listing *self)
{
  g_autoptr(GPtrArray) scenarios = hl_scenario_list();

  for (guint i = 0; i < scenarios->len; i++) {
    const HlScenarioListing *scenario = scenarios->pdata[i];

    add(self, scenario->id, scenario->name, scenario->ruleset);
  }
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *kind = hl_invocation_argument(call, 0);
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());
  g_autoptr(HlTextTable) table = hl_text_table_new(2);
  Listing listing = {json, table};

  if (g_str_equal(kind, "rulesets"))
    add_documents(&listing, HL_DOCUMENT_RULESET);
  else if (g_str_equal(kind, "maps"))
    add_documents(&listing, HL_DOCUMENT_MAP);
  else if (g_str_equal(kind, "scenarios"))
    add_scenarios(&listing);
  else
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("“%s” is not one of %s%s"), kind,
                   "rulesets, scenarios, maps", "");
  if (hl_invocation_wants_json(call))
    hl_print_json(json_builder_end_array(json));
  else
    hl_text_table_print(table);
  return TRUE;
}

const HlCommand hl_command_list = {
    .name = "list",
    .arguments = "rulesets|scenarios|maps",
    .summary = N_("List what is bundled, and your own games"),
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
