#include "scenario/setup.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "map/map-file.h"
#include "scenario/document-io.h"
#include "scenario/reference.h"

static const char *const packed_names[] = {
    [HL_DOCUMENT_RULESET] = HL_PACKED_RULESET,
    [HL_DOCUMENT_MAP] = HL_PACKED_MAP,
    [HL_DOCUMENT_FORCES] = HL_PACKED_FORCES,
    [HL_DOCUMENT_SCENARIO] = HL_PACKED_SCENARIO,
};

void
hl_setup_free(HlSetup *self)
{
  g_clear_pointer(&self->scenario, hl_scenario_free);
  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
  g_clear_pointer(&self->map, hl_map_unref);
  g_clear_pointer(&self->forces, hl_oob_free);
  g_clear_pointer(&self->packed, hl_bundle_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(self->paths); i++)
    g_free(self->paths[i]);
  g_free(self);
}

static gboolean
load_ruleset(HlSetup *self, HlBundle *files, const char *root, const HlRulesetPart *extra,
             guint n_extra, GError **error)
{
  g_autoptr(GBytes) own = hl_scenario_wrap_rules(self->scenario);
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(HlRulesetPart));
  HlRulesetPart own_part = {self->scenario->source.file, own};

  if (own != NULL)
    g_array_append_val(parts, own_part);
  g_array_append_vals(parts, extra, n_extra);
  self->ruleset =
      hl_ruleset_load(files, root, (const HlRulesetPart *)parts->data, parts->len, error);
  return self->ruleset != NULL;
}

static gboolean
load_ruleset_from_folder(HlSetup *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(self->paths[HL_DOCUMENT_RULESET]);
  g_autofree char *root = g_path_get_basename(self->paths[HL_DOCUMENT_RULESET]);
  g_autoptr(HlBundle) files = hl_bundle_new_for_folder(folder);

  if (!load_ruleset(self, files, root, NULL, 0, error))
    return FALSE;
  g_auto(GStrv) names = hl_bundle_list(files);
  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *name = g_strconcat(HL_PACKED_RULESET_FOLDER, names[i], NULL);

    hl_bundle_add(self->packed, g_str_equal(names[i], root) ? HL_PACKED_RULESET : name,
                  hl_bundle_read(files, names[i], NULL));
  }
  return TRUE;
}

static gboolean
load_ruleset_from_pack(HlSetup *self, const HlRulesetPart *extra, guint n_extra, GError **error)
{
  g_autofree char *origin = hl_bundle_describe(self->packed, HL_PACKED_RULESET_FOLDER);
  g_autoptr(HlBundle) files = hl_bundle_new_in_memory(origin);
  g_auto(GStrv) names = hl_bundle_list(self->packed);
  const gsize prefix = strlen(HL_PACKED_RULESET_FOLDER);

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_prefix(names[i], HL_PACKED_RULESET_FOLDER))
      hl_bundle_add(files, names[i] + prefix, hl_bundle_read(self->packed, names[i], NULL));
  return load_ruleset(self, files, &HL_PACKED_RULESET[prefix], extra, n_extra, error);
}

/* Parses a document that is already in the pack. */
static gboolean
parse_packed(HlSetup *self, HlDocumentKind kind, GError **error)
{
  GBytes *bytes = hl_bundle_read(self->packed, packed_names[kind], error);
  g_autofree char *file = self->paths[kind] != NULL
                              ? g_strdup(self->paths[kind])
                              : hl_bundle_describe(self->packed, packed_names[kind]);

  if (bytes == NULL)
    return FALSE;
  if (kind == HL_DOCUMENT_SCENARIO)
    return (self->scenario = hl_scenario_parse(bytes, file, error)) != NULL;
  if (kind == HL_DOCUMENT_MAP)
    return (self->map = hl_map_load_bytes(bytes, file, error)) != NULL;
  return (self->forces = hl_oob_parse(bytes, file, error)) != NULL;
}

char **
hl_scenario_get_reference(HlScenario *self, HlDocumentKind kind)
{
  return kind == HL_DOCUMENT_RULESET ? &self->ruleset
         : kind == HL_DOCUMENT_MAP   ? &self->map
                                     : &self->forces;
}

gboolean
hl_setup_load_part(HlSetup *self, HlDocumentKind kind, const char *path, GError **error)
{
  g_autoptr(GError) cause = NULL;
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_DOCUMENT_BYTES, &cause);

  hl_string_replace(&self->paths[kind], path);
  if (bytes == NULL)
    return hl_fail_at(error, self->scenario->source, "%s", cause->message);
  if (kind == HL_DOCUMENT_RULESET)
    return load_ruleset_from_folder(self, error);
  hl_bundle_add(self->packed, packed_names[kind], bytes);
  return parse_packed(self, kind, error);
}

gboolean
hl_setup_follow(HlSetup *self, HlDocumentKind kind, GError **error)
{
  const char *reference = *hl_scenario_get_reference(self->scenario, kind);
  g_autoptr(GError) cause = NULL;

  if (reference == NULL)
    return TRUE;
  g_autofree char *path =
      hl_reference_resolve(kind, reference, self->paths[HL_DOCUMENT_SCENARIO], &cause);
  return path != NULL ? hl_setup_load_part(self, kind, path, error)
                      : hl_fail_at(error, self->scenario->source, "%s", cause->message);
}

static void
respell_side(const HlRuleset *ruleset, char **side)
{
  int index = hl_ruleset_find_side(ruleset, *side);

  if (index >= 0 && !g_str_equal(*side, ruleset->sides->choices[index].id))
    hl_string_replace(side, ruleset->sides->choices[index].id);
}

static void
respell_sides_of_units(const HlRuleset *ruleset, HlUnit *unit)
{
  respell_side(ruleset, &unit->side);
  for (guint i = 0; unit->members != NULL && i < unit->members->len; i++)
    respell_sides_of_units(ruleset, unit->members->pdata[i]);
}

/* A document may call a side by its name, but seats and secrets go by its id. */
static void
respell_sides(HlSetup *self)
{
  const HlScenario *scenario = self->scenario;

  for (guint i = 0; i < scenario->sides.length; i++)
    respell_side(self->ruleset, &scenario->sides.items[i].name);
  for (guint i = 0; i < scenario->control->len; i++)
    respell_side(self->ruleset, &((HlOpeningControl *)scenario->control->pdata[i])->side);
  for (guint i = 0; i < scenario->events->len; i++)
    respell_side(self->ruleset, &((HlScenarioEvent *)scenario->events->pdata[i])->side);
  for (guint i = 0; i < scenario->victory->len; i++)
    respell_side(self->ruleset, &((HlVictoryCondition *)scenario->victory->pdata[i])->side);
  if (self->forces != NULL)
    respell_sides_of_units(self->ruleset, self->forces->root);
}

HlSetup *
hl_setup_begin(GBytes *scenario, const char *path, GError **error)
{
  g_autoptr(HlSetup) self = g_new0(HlSetup, 1);

  self->packed = hl_bundle_new_in_memory(path);
  self->paths[HL_DOCUMENT_SCENARIO] = g_strdup(path);
  hl_bundle_add(self->packed, HL_PACKED_SCENARIO, scenario);
  return parse_packed(self, HL_DOCUMENT_SCENARIO, error) ? g_steal_pointer(&self) : NULL;
}

HlSetup *
hl_setup_load_bytes(GBytes *scenario, const char *path, GError **error)
{
  g_autoptr(HlSetup) self = hl_setup_begin(scenario, path, error);

  if (self == NULL)
    return NULL;
  for (HlDocumentKind kind = 0; kind < HL_DOCUMENT_SCENARIO; kind++)
    if (!hl_setup_follow(self, kind, error))
      return NULL;
  respell_sides(self);
  return g_steal_pointer(&self);
}

gboolean
hl_setup_relocate(HlSetup *self, const char *path, GError **error)
{
  for (HlDocumentKind kind = 0; kind < HL_DOCUMENT_SCENARIO; kind++) {
    if (self->paths[kind] == NULL)
      continue;
    g_autofree char *reference = hl_reference_adopt(kind, self->paths[kind], path, error);
    if (reference == NULL)
      return FALSE;
    hl_string_replace(hl_scenario_get_reference(self->scenario, kind), reference);
  }
  return TRUE;
}

HlSetup *
hl_setup_load(const char *id_or_path, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr(GBytes) bytes = hl_xml_document_read(HL_DOCUMENT_SCENARIO, id_or_path, &path, error);

  return bytes != NULL ? hl_setup_load_bytes(bytes, path, error) : NULL;
}

HlSetup *
hl_setup_load_packed(HlBundle *packed, const HlRulesetPart *extra, guint n_extra, GError **error)
{
  g_autoptr(HlSetup) self = g_new0(HlSetup, 1);

  self->packed = hl_bundle_ref(packed);
  if (!parse_packed(self, HL_DOCUMENT_SCENARIO, error) ||
      !load_ruleset_from_pack(self, extra, n_extra, error) ||
      (self->scenario->map != NULL && !parse_packed(self, HL_DOCUMENT_MAP, error)) ||
      (self->scenario->forces != NULL && !parse_packed(self, HL_DOCUMENT_FORCES, error)))
    return NULL;
  respell_sides(self);
  return g_steal_pointer(&self);
}

void
hl_setup_translate(HlSetup *self)
{
  g_autoptr(HlMap) written = self->map;

  hl_scenario_translate(self->scenario, self->ruleset->label.id);
  self->map = written != NULL ? hl_map_translate(written, self->ruleset->label.id) : NULL;
}
