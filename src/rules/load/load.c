/* Reading a ruleset's documents, and going over their elements in the order that they need. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/catalog.h"
#include "rules/load/excerpt.h"
#include "rules/load/loader.h"

typedef struct {
  xmlNode *node;
  const char *topic;
} Element;

typedef struct {
  HlLoader *loader;
  GPtrArray *documents; /* xmlDoc */
  GArray *elements;     /* Element: the top-level ones of every document */
  gsize n_bytes;
  const char *only; /* of an excerpt: the procedure that it is for; else NULL */
} Sources;

static void
sources_clear(Sources *self)
{
  g_ptr_array_unref(self->documents);
  g_array_unref(self->elements);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sources, sources_clear)

static xmlNode *
parse_document(Sources *self, GBytes *bytes, const char *file)
{
  GError **error = &self->loader->error;

  self->n_bytes += g_bytes_get_size(bytes);
  if (self->n_bytes > HL_MAX_RULESET_BYTES) {
    hl_fail(error, HL_ERROR_LIMIT, _("%s: the ruleset is too large"), file);
    return NULL;
  }

  xmlDoc *document = hl_xml_load(bytes, file, "ruleset", HL_RULESET_FORMAT, error);
  if (document == NULL)
    return NULL;
  g_ptr_array_add(self->documents, document);
  return xmlDocGetRootElement(document);
}

static xmlNode *
parse_member(Sources *self, HlBundle *bundle, const char *name, const xmlNode *include)
{
  g_autofree char *file = hl_bundle_describe(bundle, name);
  GError *cause = NULL;
  GBytes *bytes = hl_bundle_read(bundle, name, &cause);

  if (bytes != NULL && include != NULL && self->only != NULL && g_bytes_get_size(bytes) == 0)
    return NULL;
  if (bytes != NULL)
    return parse_document(self, bytes, file);
  if (include != NULL)
    hl_loader_fail_with(self->loader, include, cause);
  else
    self->loader->error = cause;
  return NULL;
}

/* `bundle` is NULL except for the root file. */
static void
gather_elements(Sources *self, xmlNode *root, HlBundle *bundle)
{
  HlLoader *loader = self->loader;
  const char *topic = root != NULL ? hl_loader_words(loader, hl_xml_attr(root, "name")) : NULL;

  HL_XML_FOR_EACH (node, root) {
    Element element = {node, topic != NULL ? topic : loader->ruleset.label.name};

    if (loader->error != NULL)
      return;
    if (!hl_xml_is(node, "include"))
      g_array_append_val(self->elements, element);
    else if (bundle == NULL)
      hl_loader_fail(loader, node, _("only the root file may include others"));
    else
      gather_elements(self, parse_member(self, bundle, hl_xml_attr(node, "file"), node), NULL);
  }
}

static void
read_root_label(HlLoader *loader, xmlNode *root)
{
  HlLabel *label = &loader->ruleset.label;
  const xmlNode *about = hl_xml_child(root, "about");
  g_autofree char *text = about != NULL ? hl_xml_text(about) : NULL;

  if (hl_xml_attr(root, "id") == NULL) {
    hl_loader_fail(loader, root,
                   _("this <ruleset> has no id; if it is an included file, use the root file"));
    return;
  }
  label->id = hl_arena_strdup(loader->arena, hl_xml_attr(root, "id"));
  *label = hl_loader_label(loader, root);
  if (text != NULL)
    label->help = hl_loader_words(loader, text);
}

static GPtrArray *
list_nodes(const Sources *self, const char *name)
{
  GPtrArray *nodes = g_ptr_array_new();

  for (guint i = 0; i < self->elements->len; i++)
    if (hl_xml_is(g_array_index(self->elements, Element, i).node, name))
      g_ptr_array_add(nodes, g_array_index(self->elements, Element, i).node);
  return nodes;
}

static void
read_each(const Sources *self, const char *name, void (*read)(HlLoader *, xmlNode *))
{
  g_autoptr(GPtrArray) nodes = list_nodes(self, name);

  for (guint i = 0; i < nodes->len && self->loader->error == NULL; i++)
    read(self->loader, nodes->pdata[i]);
}

static void
read_each_with_topic(const Sources *self, const char *name,
                     void (*read)(HlLoader *, xmlNode *, const char *))
{
  for (guint i = 0; i < self->elements->len && self->loader->error == NULL; i++) {
    const Element *element = &g_array_index(self->elements, Element, i);

    if (hl_xml_is(element->node, name))
      read(self->loader, element->node, element->topic);
  }
}

static void
declare_input_group(HlLoader *loader, xmlNode *node)
{
  const char *id = hl_xml_attr(node, "id");

  if (!g_hash_table_insert(loader->input_groups, (gpointer)id, node))
    hl_loader_fail(loader, node, _("there are two groups of inputs called “%s”"), id);
}

static void
declare_all(const Sources *self)
{
  static const char *const procedures[] = {"let", "function", "procedure", "action", "trace"};
  HlLoader *loader = self->loader;
  g_autoptr(GPtrArray) sides = list_nodes(self, "side");
  g_autoptr(GPtrArray) calendars = list_nodes(self, "calendar");

  hl_loader_read_sides(loader, sides);
  read_each(self, "enum", hl_loader_read_enum);
  read_each_with_topic(self, "log", hl_loader_declare_log);
  if (calendars->len > 1)
    hl_loader_fail(loader, calendars->pdata[1], _("a ruleset has only one calendar"));
  hl_loader_read_calendar(loader, calendars->len > 0 ? calendars->pdata[0] : NULL);
  read_each(self, "option", hl_loader_read_option);
  read_each(self, "sequence", hl_loader_declare_phases);
  read_each_with_topic(self, "chart", hl_loader_read_chart);
  read_each(self, "log", hl_loader_declare_columns);
  read_each(self, "extend", hl_loader_declare_columns);
  hl_loader_declare_built_in_fields(loader);
  read_each(self, "map", hl_loader_declare_fields);
  read_each(self, "inputs", declare_input_group);
  for (gsize i = 0; i < G_N_ELEMENTS(procedures); i++)
    read_each_with_topic(self, procedures[i], hl_loader_declare_procedure);
}

static void
check_all(const Sources *self)
{
  HlLoader *loader = self->loader;

  for (guint i = 0; i < loader->symbols->len; i++) {
    HlSymbol *symbol = loader->symbols->pdata[i];
    const HlLabel *label = symbol->declaration;

    if (self->only == NULL || g_str_equal(label->id, self->only))
      hl_loader_ensure(loader, symbol, label->source);
  }
  read_each(self, "log", hl_loader_finish_log);
  read_each(self, "extend", hl_loader_finish_log);
  read_each(self, "sequence", hl_loader_check_phases);
  read_each(self, "unit-type", hl_loader_read_unit_type);
  read_each(self, "worksheet", hl_loader_read_worksheet);
}

static GHashTable *
new_table(HlArena *arena)
{
  return hl_arena_keep(arena, g_hash_table_new(g_str_hash, g_str_equal),
                       (GDestroyNotify)g_hash_table_unref);
}

static HlLoader *
loader_new(void)
{
  HlLoader *self = g_atomic_rc_box_new0(HlLoader);
  HlRuleset *rules = &self->ruleset;
  GPtrArray **arrays[] = {&rules->phases,     &rules->options,     &rules->charts,
                          &rules->procedures, &rules->actions,     &rules->traces,
                          &rules->logs,       &rules->unit_types,  &rules->worksheets,
                          &rules->hex_fields, &rules->edge_fields, &self->symbols,
                          &self->columns,     &self->hex_fields};

  self->arena = hl_arena_new();
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    *arrays[i] = hl_arena_array(self->arena);
  self->callables = new_table(self->arena);
  self->values = new_table(self->arena);
  self->types = new_table(self->arena);
  self->input_groups = new_table(self->arena);
  /* A catalogue's header is the translation of the empty text. */
  self->translates = *g_dgettext(GETTEXT_PACKAGE, "") != '\0';
  g_mutex_init(&self->compiling);
  return self;
}

static HlRuleset *
load(HlBundle *bundle, const char *root, const HlRulesetPart *parts, guint n_parts,
     const char *only, GError **error)
{
  HlLoader *loader = loader_new();
  g_autoptr(HlRuleset) ruleset = &loader->ruleset;
  g_auto(Sources) sources = {loader, g_ptr_array_new_with_free_func((GDestroyNotify)xmlFreeDoc),
                             g_array_new(FALSE, FALSE, sizeof(Element)), .only = only};
  xmlNode *top = parse_member(&sources, bundle, root, NULL);

  if (top != NULL)
    read_root_label(loader, top);
  if (loader->error == NULL)
    gather_elements(&sources, top, bundle);
  for (guint i = 0; i < n_parts && loader->error == NULL; i++)
    gather_elements(&sources, parse_document(&sources, parts[i].bytes, parts[i].name), NULL);
  if (loader->error == NULL) {
    declare_all(&sources);
    check_all(&sources);
  }
  if (loader->error != NULL) {
    g_propagate_error(error, g_steal_pointer(&loader->error));
    return NULL;
  }
  return g_steal_pointer(&ruleset);
}

HlRuleset *
hl_ruleset_load(HlBundle *bundle, const char *root, const HlRulesetPart *parts, guint n_parts,
                GError **error)
{
  return load(bundle, root, parts, n_parts, NULL, error);
}

static HlRuleset *
load_excerpt(HlBundle *whole, const char *root, const char *procedure)
{
  g_autoptr(HlBundle) excerpt = hl_excerpt_cut(whole, root, procedure);
  g_autoptr(HlRuleset) ruleset =
      excerpt != NULL ? load(excerpt, root, NULL, 0, procedure, NULL) : NULL;

  return ruleset != NULL && hl_declaration_find(ruleset->procedures, procedure) != NULL
             ? g_steal_pointer(&ruleset)
             : NULL;
}

HlRuleset *
hl_ruleset_open_for(const char *id_or_path, const char *procedure, GError **error)
{
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_RULESET, id_or_path, error);

  if (path == NULL)
    return NULL;

  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *root = g_path_get_basename(path);
  g_autofree char *bundled = g_build_filename(hl_catalog_get_data_dir(), "games", id_or_path, NULL);
  g_autoptr(HlBundle) bundle = hl_bundle_new_for_folder(folder);
  HlRuleset *excerpt = procedure != NULL && g_str_equal(folder, bundled)
                           ? load_excerpt(bundle, root, procedure)
                           : NULL;
  return excerpt != NULL ? excerpt : hl_ruleset_load(bundle, root, NULL, 0, error);
}

HlRuleset *
hl_ruleset_open(const char *id_or_path, GError **error)
{
  return hl_ruleset_open_for(id_or_path, NULL, error);
}
