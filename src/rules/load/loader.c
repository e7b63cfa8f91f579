/* What every part of the loader shares: errors, labels, and checking symbols on demand. */
#include "rules/load/loader.h"

#include <glib/gi18n.h>

#include "base/bounds.h"

void
hl_loader_fail(HlLoader *self, const xmlNode *node, const char *format, ...)
{
  va_list args;
  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  if (self->error == NULL)
    hl_fail_at(&self->error, hl_xml_source(node), "%s", message);
}

void
hl_loader_fail_with(HlLoader *self, const xmlNode *node, GError *cause)
{
  hl_loader_fail(self, node, "%s", cause->message);
  g_error_free(cause);
}

const char *
hl_loader_words(HlLoader *self, const char *text)
{
  if (text == NULL)
    return NULL;

  g_autofree char *squeezed = hl_text_squeeze(g_strdup(text));
  const char *words = hl_arena_strdup(self->arena, squeezed);
  return self->translates ? hl_text_translate(self->ruleset.label.id, words) : words;
}

HlLabel
hl_loader_label(HlLoader *self, const xmlNode *node)
{
  const char *id = hl_xml_attr(node, "id");
  const char *name = hl_xml_attr(node, "name");
  g_autofree char *made = name == NULL && id != NULL ? hl_text_from_id(id) : NULL;

  return (HlLabel){
      .id = id != NULL ? hl_arena_strdup(self->arena, id) : "",
      .name = name != NULL || made != NULL ? hl_loader_words(self, name != NULL ? name : made) : "",
      .rule = hl_arena_strdup(self->arena, hl_xml_attr(node, "rule")),
      .help = hl_loader_words(self, hl_xml_attr(node, "help")),
      .source = hl_xml_source(node),
  };
}

static void
refuse_second(HlLoader *self, const xmlNode *node, const HlLabel *first)
{
  if (first->source.file == NULL)
    hl_loader_fail(self, node, _("“%s” is built in"), first->id);
  else
    hl_loader_fail(self, node, _("“%s” is already declared, at %s:%u"), first->id,
                   first->source.file, first->source.line);
}

gpointer
hl_loader_add(HlLoader *self, GPtrArray *siblings, gsize size, const xmlNode *node)
{
  HlLabel *label = hl_arena_alloc(self->arena, size);

  *label = hl_loader_label(self, node);
  const HlLabel *twin = self->error == NULL ? hl_declaration_find(siblings, label->id) : NULL;
  if (twin != NULL)
    refuse_second(self, node, twin);
  if (siblings->len == HL_MAX_DECLARATIONS)
    hl_loader_fail(self, node, _("there are too many <%s> elements"), (const char *)node->name);
  g_ptr_array_add(siblings, label);
  return label;
}

gpointer
hl_loader_refer(HlLoader *self, const xmlNode *node, const char *id, const GPtrArray *declarations,
                const char *what)
{
  if (id == NULL || self->error != NULL)
    return NULL;

  gconstpointer found = hl_declaration_find(declarations, id);
  if (found == NULL) {
    g_autofree char *hint = hl_declaration_hint(declarations, id);

    hl_loader_fail(self, node, _("there is no %s called “%s”%s"), what, id, hint);
  }
  return (gpointer)found;
}

HlSymbol *
hl_loader_declare(HlLoader *self, GHashTable *table, HlSymbolKind kind, gpointer declaration,
                  xmlNode *node)
{
  HlSymbol *symbol = hl_arena_new0(self->arena, HlSymbol, 1);
  const HlLabel *label = declaration;
  const HlSymbol *twin = table != NULL ? g_hash_table_lookup(table, label->id) : NULL;

  *symbol = (HlSymbol){kind, declaration, node};
  g_ptr_array_add(self->symbols, symbol);
  if (twin != NULL)
    refuse_second(self, node, twin->declaration);
  else if (table != NULL)
    g_hash_table_insert(table, (gpointer)label->id, symbol);
  return symbol;
}

static void
check_symbol(HlLoader *self, HlSymbol *symbol)
{
  HlSymbol *user = self->checking;

  self->checking = symbol;
  self->nesting++;
  symbol->state = HL_BEING_CHECKED;
  if (symbol->kind == HL_SYMBOL_PROCEDURE)
    hl_loader_check_procedure(self, symbol->declaration, symbol->node);
  else if (symbol->kind == HL_SYMBOL_COLUMN)
    hl_loader_check_column(self, symbol->declaration, symbol->node);
  else if (symbol->kind == HL_SYMBOL_HEX_FIELD)
    hl_loader_check_field(self, symbol->declaration, symbol->node);
  symbol->state = HL_CHECKED;
  self->nesting--;
  self->checking = user;
}

gboolean
hl_loader_ensure(HlLoader *self, HlSymbol *symbol, HlSource user)
{
  const HlLabel *label = symbol->declaration;

  if (self->error != NULL)
    return FALSE;
  if (symbol->state == HL_BEING_CHECKED)
    return hl_fail_at(&self->error, user, _("“%s” depends on itself, through “%s”"), label->id,
                      ((const HlLabel *)self->checking->declaration)->id);
  if (symbol->state == HL_UNCHECKED && self->nesting < HL_MAX_CALL_DEPTH)
    check_symbol(self, symbol);
  if (self->error != NULL)
    return FALSE;
  if (symbol->state != HL_CHECKED || symbol->depth >= HL_MAX_CALL_DEPTH)
    return hl_fail_at(&self->error, user, _("the calls are nested too deeply at “%s”"), label->id);
  if (self->checking != NULL)
    self->checking->depth = MAX(self->checking->depth, symbol->depth + 1);
  return TRUE;
}

guint
hl_loader_keyword(const xmlNode *node, const char *attribute, const char *const *words)
{
  const char *word = hl_xml_attr(node, attribute);

  for (guint i = 0; word != NULL && words[i] != NULL; i++)
    if (g_str_equal(words[i], word))
      return i;
  return 0;
}

GStrv
hl_loader_split(const char *text)
{
  GStrv words = g_strsplit_set(text != NULL ? text : "", " \t\r\n", -1);
  guint kept = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      words[kept++] = words[i];
    else
      g_free(words[i]);
  words[kept] = NULL;
  return words;
}
