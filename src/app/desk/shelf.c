#include "app/desk/shelf.h"

#include "app/common/settings.h"
#include "base/catalog.h"

static void
book_free(gpointer data)
{
  HlBook *self = data;

  g_array_unref(self->options);
  hl_charts_free(self->charts);
  hl_ruleset_unref(self->ruleset);
  g_free(self->id);
  g_free(self);
}

static void
item_free(gpointer data)
{
  HlDeskItem *self = data;

  g_free(self->key);
  g_free(self);
}

HlContext
hl_book_get_context(const HlBook *self)
{
  return (HlContext){self->ruleset, self->charts, (const HlValue *)self->options->data};
}

static void
recall_options(HlBook *self)
{
  g_autoptr(GVariant) saved = g_settings_get_value(hl_settings(), "desk-options");

  for (guint i = 0; i < self->ruleset->options->len; i++) {
    const char *id = ((const HlLabel *)self->ruleset->options->pdata[i])->id;
    g_autofree char *key = g_strjoin("/", self->id, id, NULL);
    const char *text = NULL;

    if (g_variant_lookup(saved, key, "&s", &text))
      hl_options_parse(self->options, self->ruleset, id, text, NULL);
  }
}

gboolean
hl_book_set_option(HlBook *self, const HlOption *option, const char *text, GError **error)
{
  g_autoptr(GVariant) saved = g_settings_get_value(hl_settings(), "desk-options");
  g_autofree char *key = g_strjoin("/", self->id, option->label.id, NULL);

  if (!hl_options_parse(self->options, self->ruleset, option->label.id, text, error))
    return FALSE;

  g_autoptr(GVariantDict) choices = g_variant_dict_new(saved);
  g_variant_dict_insert(choices, key, "s", text);
  g_settings_set_value(hl_settings(), "desk-options", g_variant_dict_end(choices));
  return TRUE;
}

gboolean
hl_charts_differ(const HlCharts *a, const HlCharts *b)
{
  g_autoptr(GBytes) first = hl_charts_save(a);
  g_autoptr(GBytes) second = hl_charts_save(b);

  return !g_bytes_equal(first, second);
}

gboolean
hl_book_reload_charts(HlBook *self)
{
  g_autoptr(HlCharts) saved = hl_charts_open_owners(self->ruleset, NULL);

  if (saved == NULL || !hl_charts_differ(saved, self->charts))
    return FALSE;
  hl_charts_assign(self->charts, saved);
  return TRUE;
}

gboolean
hl_book_save_charts(HlBook *self, const HlCharts *changed, GError **error)
{
  /* A file that will not load is the owner's to mend, and must not be written over. */
  g_autoptr(HlCharts) saved = hl_charts_open_owners(self->ruleset, error);

  if (saved == NULL || !hl_charts_save_owners(changed, error))
    return FALSE;
  hl_charts_assign(self->charts, changed);
  return TRUE;
}

static void
add_item(HlShelf *self, HlDeskItem item)
{
  item.key = g_strjoin("/", item.book->id, item.label->id, NULL);
  g_ptr_array_add(self->items, g_memdup2(&item, sizeof item));
}

static void
add_book(HlShelf *self, const char *id)
{
  g_autoptr(GError) error = NULL;
  HlRuleset *ruleset = hl_ruleset_open(id, &error);
  HlCharts *charts = ruleset != NULL ? hl_charts_open_owners(ruleset, &error) : NULL;

  if (error != NULL)
    g_ptr_array_add(self->problems, g_strdup(error->message));
  if (ruleset == NULL)
    return;

  HlBook *book = g_new(HlBook, 1);
  *book = (HlBook){g_strdup(id), ruleset, charts != NULL ? charts : hl_charts_new(ruleset),
                   hl_options_new(ruleset)};
  recall_options(book);
  g_ptr_array_add(self->books, book);
  for (guint i = 0; i < ruleset->worksheets->len; i++)
    add_item(self, (HlDeskItem){book, ruleset->worksheets->pdata[i], NULL,
                                ruleset->worksheets->pdata[i]});
  for (guint i = 0; i < ruleset->procedures->len; i++) {
    const HlProcedure *procedure = ruleset->procedures->pdata[i];

    if (!procedure->internal)
      add_item(self, (HlDeskItem){book, &procedure->label, procedure});
  }
}

HlShelf *
hl_shelf_new(void)
{
  HlShelf *self = g_new(HlShelf, 1);
  g_auto(GStrv) ids = hl_catalog_list(HL_DOCUMENT_RULESET);

  *self =
      (HlShelf){g_ptr_array_new_with_free_func(book_free),
                g_ptr_array_new_with_free_func(item_free), g_ptr_array_new_with_free_func(g_free)};
  for (char **id = ids; *id != NULL; id++)
    add_book(self, *id);
  return self;
}

void
hl_shelf_free(HlShelf *self)
{
  g_ptr_array_unref(self->items);
  g_ptr_array_unref(self->books);
  g_ptr_array_unref(self->problems);
  g_free(self);
}

const HlDeskItem *
hl_shelf_find(const HlShelf *self, const char *key)
{
  for (guint i = 0; i < self->items->len; i++)
    if (g_str_equal(((const HlDeskItem *)self->items->pdata[i])->key, key))
      return self->items->pdata[i];
  return NULL;
}
