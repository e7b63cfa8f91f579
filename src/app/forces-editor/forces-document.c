#include "app/forces-editor/forces-document.h"

#include <glib/gi18n.h>

#include "scenario/reference.h"

struct _HlForcesDocument {
  HlDocument parent_instance;
  HlOob *forces;
  char *ruleset_path;
  HlRuleset *ruleset;
  GError *ruleset_error;
  GHashTable *defaults; /* HlUnitType -> HlFields */
};

G_DEFINE_FINAL_TYPE(HlForcesDocument, hl_forces_document, HL_TYPE_DOCUMENT)

static void
load_ruleset(HlForcesDocument *self)
{
  HlFileWatch *watch = hl_document_get_companion_watch(HL_DOCUMENT(self));

  g_hash_table_remove_all(self->defaults);
  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
  g_clear_error(&self->ruleset_error);
  hl_file_watch_clear(watch);
  if (self->ruleset_path == NULL)
    return;
  hl_file_watch_add_ruleset(watch, self->ruleset_path);
  self->ruleset = hl_ruleset_open(self->ruleset_path, &self->ruleset_error);
  for (guint i = 0; self->ruleset != NULL && i < self->ruleset->unit_types->len; i++) {
    HlFields *defaults = g_new0(HlFields, 1);

    hl_unit_type_add_defaults(self->ruleset->unit_types->pdata[i], self->ruleset, defaults);
    g_hash_table_insert(self->defaults, self->ruleset->unit_types->pdata[i], defaults);
  }
}

static void
reload_companions(HlDocument *document)
{
  load_ruleset(HL_FORCES_DOCUMENT(document));
}

/* Until the forces have a folder, they name a ruleset's file by its absolute path. */
static void
follow_ruleset(HlForcesDocument *self, const char *path)
{
  const char *reference = self->forces->ruleset;
  g_autoptr(GError) cause = NULL;
  g_autofree char *found = NULL;

  if (reference != NULL)
    found = g_path_is_absolute(reference) && hl_document_get_path(HL_DOCUMENT(self)) == NULL
                ? g_strdup(reference)
                : hl_reference_resolve(HL_DOCUMENT_RULESET, reference, path, &cause);
  if (found != NULL && g_strcmp0(found, self->ruleset_path) == 0)
    return;
  hl_string_replace(&self->ruleset_path, found);
  load_ruleset(self);
  if (cause != NULL)
    self->ruleset_error = g_steal_pointer(&cause);
}

static GBytes *
serialize(HlDocument *document)
{
  return hl_oob_serialize(HL_FORCES_DOCUMENT(document)->forces);
}

static gboolean
restore(HlDocument *document, GBytes *bytes, const char *path, GError **error)
{
  HlForcesDocument *self = HL_FORCES_DOCUMENT(document);
  HlOob *forces = hl_oob_parse(bytes, path, error);

  if (forces == NULL)
    return FALSE;
  hl_oob_free(self->forces);
  self->forces = forces;
  follow_ruleset(self, path);
  return TRUE;
}

static gboolean
move(HlDocument *document, const char *new_path, GError **error)
{
  HlForcesDocument *self = HL_FORCES_DOCUMENT(document);

  if (self->ruleset == NULL)
    return TRUE;
  g_autofree char *reference =
      hl_reference_adopt(HL_DOCUMENT_RULESET, self->ruleset_path, new_path, error);
  if (reference != NULL)
    hl_string_replace(&self->forces->ruleset, reference);
  return reference != NULL;
}

gboolean
hl_forces_document_set_ruleset(HlForcesDocument *self, const char *choice, GError **error)
{
  HlDocument *document = HL_DOCUMENT(self);
  const char *path = hl_document_get_path(document);
  g_autofree char *folder = hl_document_get_folder(document, error);
  g_autofree char *reference = NULL;

  if (folder == NULL)
    return FALSE;
  if (choice != NULL &&
      (reference = hl_reference_choose(HL_DOCUMENT_RULESET, choice, path, error)) == NULL)
    return FALSE;
  g_autofree char *stand_in = g_build_filename(folder, "untitled.xml", NULL);
  hl_string_replace(&self->forces->ruleset, reference);
  follow_ruleset(self, path != NULL ? path : stand_in);
  return TRUE;
}

HlOob *
hl_forces_document_get_forces(HlForcesDocument *self)
{
  return self->forces;
}

HlRuleset *
hl_forces_document_get_ruleset(HlForcesDocument *self)
{
  return self->ruleset;
}

const char *
hl_forces_document_get_ruleset_path(HlForcesDocument *self)
{
  return self->ruleset_path;
}

const GError *
hl_forces_document_get_ruleset_error(HlForcesDocument *self)
{
  return self->ruleset_error;
}

const char *
hl_forces_document_get_value(HlForcesDocument *self, const HlUnit *unit, const char *name,
                             gboolean *is_default)
{
  const char *text = hl_unit_get_value(unit, name);
  const HlFields *defaults =
      text == NULL ? g_hash_table_lookup(self->defaults, hl_unit_find_type(unit, self->ruleset))
                   : NULL;

  *is_default = defaults != NULL;
  return defaults != NULL ? hl_fields_get(defaults, name) : text;
}

static void
hl_forces_document_finalize(GObject *object)
{
  HlForcesDocument *self = HL_FORCES_DOCUMENT(object);

  g_clear_pointer(&self->ruleset_path, g_free);
  load_ruleset(self);
  g_hash_table_unref(self->defaults);
  hl_oob_free(self->forces);
  G_OBJECT_CLASS(hl_forces_document_parent_class)->finalize(object);
}

static void
hl_forces_document_class_init(HlForcesDocumentClass *klass)
{
  HlDocumentClass *document_class = HL_DOCUMENT_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hl_forces_document_finalize;
  document_class->kind = HL_DOCUMENT_FORCES;
  document_class->serialize = serialize;
  document_class->restore = restore;
  document_class->move = move;
  document_class->reload_companions = reload_companions;
}

static void
hl_forces_document_init(HlForcesDocument *self)
{
  self->forces = hl_oob_new(_("Forces"));
  self->defaults = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)hl_fields_free);
}

HlForcesDocument *
hl_forces_document_new(void)
{
  return g_object_new(HL_TYPE_FORCES_DOCUMENT, NULL);
}
