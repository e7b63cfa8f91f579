#include "app/scenario-editor/scenario-document.h"

#include <glib/gi18n.h>

#include "scenario/reference.h"

struct _HlScenarioDocument {
  HlDocument parent_instance;
  HlSetup *setup;
  char *sources; /* what the parts of `setup` were loaded from: see describe_sources() */
};

G_DEFINE_FINAL_TYPE(HlScenarioDocument, hl_scenario_document, HL_TYPE_DOCUMENT)

static char *
describe_sources(const HlSetup *setup)
{
  const HlScenario *scenario = setup->scenario;
  const char *parts[] = {setup->paths[HL_DOCUMENT_SCENARIO], scenario->ruleset, scenario->map,
                         scenario->forces, scenario->rules};
  GString *text = g_string_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_string_append_printf(text, "%s\n", parts[i] != NULL ? parts[i] : "");
  return g_string_free(text, FALSE);
}

static gboolean
has_file(HlScenarioDocument *self)
{
  return hl_document_get_path(HL_DOCUMENT(self)) != NULL;
}

/* Until the scenario has a folder, it names files by their absolute paths. */
static gboolean
follow(HlSetup *setup, HlDocumentKind kind, gboolean is_saved, GError **error)
{
  const char *reference = *hl_scenario_get_reference(setup->scenario, kind);

  if (reference != NULL && g_path_is_absolute(reference) && !is_saved)
    return hl_setup_load_part(setup, kind, reference, error);
  return hl_setup_follow(setup, kind, error);
}

/* The editor goes on without the scenario's own rules, or with the ruleset as it last was; the
 * list of problems says what is wrong. */
static gboolean
find_some_ruleset(HlScenarioDocument *self, HlSetup *setup, GError **error)
{
  if (follow(setup, HL_DOCUMENT_RULESET, has_file(self), NULL))
    return TRUE;

  char *own_rules = g_steal_pointer(&setup->scenario->rules);
  gboolean loaded =
      follow(setup, HL_DOCUMENT_RULESET, has_file(self), self->setup == NULL ? error : NULL);
  setup->scenario->rules = own_rules;
  if (!loaded && self->setup != NULL)
    setup->ruleset = hl_ruleset_ref(self->setup->ruleset);
  return setup->ruleset != NULL;
}

static void
swap_scenarios(HlSetup *a, HlSetup *b)
{
  HlScenario *scenario = a->scenario;

  a->scenario = b->scenario;
  b->scenario = scenario;
}

/* Takes a set-up that has only its scenario. */
static gboolean
load_parts(HlScenarioDocument *self, HlSetup *setup, GError **error)
{
  HlFileWatch *watch = hl_document_get_companion_watch(HL_DOCUMENT(self));

  if (!find_some_ruleset(self, setup, error)) {
    hl_setup_free(setup);
    return FALSE;
  }
  follow(setup, HL_DOCUMENT_MAP, has_file(self), NULL);
  follow(setup, HL_DOCUMENT_FORCES, has_file(self), NULL);
  hl_file_watch_clear(watch);
  if (setup->paths[HL_DOCUMENT_RULESET] != NULL)
    hl_file_watch_add_ruleset(watch, setup->paths[HL_DOCUMENT_RULESET]);
  for (HlDocumentKind kind = HL_DOCUMENT_MAP; kind <= HL_DOCUMENT_FORCES; kind++)
    if (setup->paths[kind] != NULL)
      hl_file_watch_add(watch, setup->paths[kind]);
  g_clear_pointer(&self->setup, hl_setup_free);
  g_free(self->sources);
  self->setup = setup;
  self->sources = describe_sources(setup);
  return TRUE;
}

static GBytes *
serialize(HlDocument *document)
{
  return hl_scenario_serialize(hl_scenario_document_get_model(document));
}

static gboolean
restore(HlDocument *document, GBytes *bytes, const char *path, GError **error)
{
  HlScenarioDocument *self = HL_SCENARIO_DOCUMENT(document);
  g_autoptr(HlSetup) setup = hl_setup_begin(bytes, path, error);
  g_autofree char *sources = setup != NULL ? describe_sources(setup) : NULL;

  if (setup == NULL)
    return FALSE;
  if (g_strcmp0(sources, self->sources) != 0)
    return load_parts(self, g_steal_pointer(&setup), error);
  swap_scenarios(setup, self->setup);
  return TRUE;
}

static gboolean
move(HlDocument *document, const char *new_path, GError **error)
{
  return hl_setup_relocate(HL_SCENARIO_DOCUMENT(document)->setup, new_path, error);
}

static HlSetup *
begin_copy(HlScenarioDocument *self, GError **error)
{
  g_autoptr(GBytes) bytes = serialize(HL_DOCUMENT(self));

  return hl_setup_begin(bytes, self->setup->paths[HL_DOCUMENT_SCENARIO], error);
}

/* The model itself stays, since an edit may be under way. */
static void
reload_parts(HlDocument *document)
{
  HlScenarioDocument *self = HL_SCENARIO_DOCUMENT(document);
  HlSetup *setup = begin_copy(self, NULL);

  if (setup == NULL)
    return;
  swap_scenarios(setup, self->setup);
  load_parts(self, setup, NULL);
}

static void
on_changed(HlScenarioDocument *self)
{
  g_autofree char *sources = describe_sources(self->setup);

  hl_document_suggest_title(HL_DOCUMENT(self), self->setup->scenario->name);
  if (!g_str_equal(sources, self->sources))
    reload_parts(HL_DOCUMENT(self));
}

gboolean
hl_scenario_document_begin(HlScenarioDocument *self, const char *ruleset, const char *map,
                           const char *forces, GError **error)
{
  const char *choices[] = {
      [HL_DOCUMENT_RULESET] = ruleset, [HL_DOCUMENT_MAP] = map, [HL_DOCUMENT_FORCES] = forces};
  g_autoptr(HlScenario) scenario = hl_scenario_new(_("New Scenario"), NULL);
  g_autofree char *folder = hl_document_get_folder(HL_DOCUMENT(self), error);

  if (folder == NULL)
    return FALSE;
  for (HlDocumentKind kind = 0; kind < HL_DOCUMENT_SCENARIO; kind++)
    if (choices[kind] != NULL)
      *hl_scenario_get_reference(scenario, kind) =
          hl_reference_choose(kind, choices[kind], NULL, NULL);

  g_autoptr(GBytes) bytes = hl_scenario_serialize(scenario);
  g_autofree char *path = g_build_filename(folder, "untitled.xml", NULL);
  if (!restore(HL_DOCUMENT(self), bytes, path, error))
    return FALSE;
  hl_document_begin(HL_DOCUMENT(self), scenario->name, FALSE);
  return TRUE;
}

HlSetup *
hl_scenario_document_get_setup(HlScenarioDocument *self)
{
  return self->setup;
}

gpointer
hl_scenario_document_get_model(HlDocument *document)
{
  return HL_SCENARIO_DOCUMENT(document)->setup->scenario;
}

HlScenarioSnapshot
hl_scenario_document_snapshot(HlScenarioDocument *self)
{
  return (HlScenarioSnapshot){serialize(HL_DOCUMENT(self)),
                              g_strdup(self->setup->paths[HL_DOCUMENT_SCENARIO]), has_file(self)};
}

void
hl_scenario_snapshot_clear(HlScenarioSnapshot *self)
{
  g_bytes_unref(self->xml);
  g_free(self->path);
}

HlSetup *
hl_scenario_snapshot_load(const HlScenarioSnapshot *self, GError **error)
{
  g_autoptr(HlSetup) setup = hl_setup_begin(self->xml, self->path, error);

  for (HlDocumentKind kind = 0; setup != NULL && kind < HL_DOCUMENT_SCENARIO; kind++)
    if (!follow(setup, kind, self->is_saved, error))
      return NULL;
  return g_steal_pointer(&setup);
}

const char *
hl_scenario_snapshot_skip_place(const HlScenarioSnapshot *self, const char *message)
{
  if (!g_str_has_prefix(message, self->path))
    return message;
  message += strlen(self->path);
  return message + strspn(message, ":0123456789 ");
}

/* So that a file of the wrong kind is refused, rather than copied and named. */
static gboolean
try_choice(HlScenarioDocument *self, HlDocumentKind kind, const char *choice, GError **error)
{
  g_autofree char *path = hl_catalog_find(kind, choice, error);
  g_autoptr(HlSetup) trial = path != NULL ? begin_copy(self, error) : NULL;

  if (trial == NULL)
    return FALSE;
  g_clear_pointer(&trial->scenario->rules, g_free);
  return hl_setup_load_part(trial, kind, path, error);
}

gboolean
hl_scenario_document_choose(HlScenarioDocument *self, HlDocumentKind kind, const char *choice,
                            GError **error)
{
  g_autofree char *reference = NULL;

  if (choice != NULL &&
      (!try_choice(self, kind, choice, error) ||
       (reference = hl_reference_choose(kind, choice, hl_document_get_path(HL_DOCUMENT(self)),
                                        error)) == NULL))
    return FALSE;
  hl_string_replace(hl_scenario_get_reference(self->setup->scenario, kind), reference);
  hl_scenario_document_commit(self, _("Choose a document"));
  return TRUE;
}

void
hl_scenario_document_commit(HlScenarioDocument *self, const char *label)
{
  hl_document_commit(HL_DOCUMENT(self), label);
}

static void
hl_scenario_document_finalize(GObject *object)
{
  HlScenarioDocument *self = HL_SCENARIO_DOCUMENT(object);

  g_clear_pointer(&self->setup, hl_setup_free);
  g_free(self->sources);
  G_OBJECT_CLASS(hl_scenario_document_parent_class)->finalize(object);
}

static void
hl_scenario_document_class_init(HlScenarioDocumentClass *klass)
{
  HlDocumentClass *document_class = HL_DOCUMENT_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hl_scenario_document_finalize;
  document_class->kind = HL_DOCUMENT_SCENARIO;
  document_class->serialize = serialize;
  document_class->restore = restore;
  document_class->move = move;
  document_class->reload_companions = reload_parts;
}

static void
hl_scenario_document_init(HlScenarioDocument *self)
{
  /* Connected first, so that every page sees the new parts. */
  g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
}
