#include "scenario/listing.h"

#include "base/catalog.h"

static void
listing_free(gpointer data)
{
  HlScenarioListing *self = data;

  g_free(self->id);
  g_free(self->name);
  g_free(self->ruleset);
  g_free(self->summary);
  g_free(self->provenance);
  g_free(self);
}

static HlScenarioListing *
listing_new(const char *id)
{
  HlScenarioListing *self = g_new0(HlScenarioListing, 1);
  g_autoptr(HlScenario) scenario = hl_scenario_load(id, NULL);
  gboolean names_ruleset = scenario != NULL && !g_str_has_suffix(scenario->ruleset, ".xml");

  self->id = g_strdup(id);
  self->ruleset = names_ruleset ? g_strdup(scenario->ruleset) : g_path_get_dirname(id);
  if (scenario != NULL) {
    hl_scenario_translate(scenario, self->ruleset);
    self->summary = g_steal_pointer(&scenario->summary);
    self->provenance = g_steal_pointer(&scenario->provenance);
    self->offer = scenario->offer;
  }
  self->name = g_strdup(scenario != NULL ? scenario->name : id);
  return self;
}

GPtrArray *
hl_scenario_list(void)
{
  GPtrArray *listings = g_ptr_array_new_with_free_func(listing_free);
  g_auto(GStrv) ids = hl_catalog_list(HL_DOCUMENT_SCENARIO);

  for (guint i = 0; ids[i] != NULL; i++)
    g_ptr_array_add(listings, listing_new(ids[i]));
  return listings;
}
