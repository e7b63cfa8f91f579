#include "rules/ruleset.h"

#include <glib/gi18n.h>

#include "formula/fraction.h"
#include "rules/load/loader.h"

#define MOST_IDS_LISTED 10

HlRuleset *
hl_ruleset_ref(HlRuleset *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
loader_clear(gpointer data)
{
  HlLoader *loader = data;

  hl_arena_free(loader->arena);
  g_mutex_clear(&loader->compiling);
}

void
hl_ruleset_unref(HlRuleset *self)
{
  g_atomic_rc_box_release_full(self, loader_clear);
}

gconstpointer
hl_declaration_find(const GPtrArray *declarations, const char *id)
{
  for (guint i = 0; i < declarations->len; i++) {
    const HlLabel *label = declarations->pdata[i];

    if (label->id[0] == id[0] && strcmp(label->id, id) == 0)
      return label;
  }
  return NULL;
}

char *
hl_declaration_hint(const GPtrArray *declarations, const char *name)
{
  HlNearest nearest = HL_NEAREST_INIT(name);
  g_autoptr(GString) ids = g_string_new(NULL);

  for (guint i = 0; i < declarations->len; i++) {
    const HlLabel *label = declarations->pdata[i];

    hl_nearest_offer(&nearest, label->id);
    if (declarations->len <= MOST_IDS_LISTED)
      g_string_append_printf(ids, "%s%s", i > 0 ? ", " : "", label->id);
  }
  return nearest.best == NULL && ids->len > 0
             ? g_strdup_printf(_("; the choices are: %s"), ids->str)
             : hl_nearest_hint(&nearest);
}

gconstpointer
hl_declaration_require(const GPtrArray *declarations, const char *name, const char *what,
                       GError **error)
{
  gconstpointer found = hl_declaration_find(declarations, name);

  for (guint i = 0; found == NULL && i < declarations->len; i++) {
    const HlLabel *label = declarations->pdata[i];

    if (hl_text_equal_folded(label->id, name) || hl_text_equal_folded(label->name, name))
      found = label;
  }
  if (found == NULL) {
    g_autofree char *hint = hl_declaration_hint(declarations, name);

    hl_fail(error, HL_ERROR_BAD_INPUT, _("there is no %s called “%s”%s"), what, name, hint);
  }
  return found;
}

const HlFormula *
hl_view_find(const HlView *view, const char *role)
{
  const HlShow *show = hl_declaration_find(view->shows, role);

  return show != NULL ? show->formula : NULL;
}

const HlFormula *
hl_ruleset_compile(HlRuleset *self, const char *text, const HlType *wanted, HlSource where,
                   GError **error)
{
  HlLoader *loader = (HlLoader *)self;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&loader->compiling);
  g_auto(HlScope) scope = hl_scope_open(loader, HL_MAY_READ);
  HlExpr *parsed = hl_parse_formula(loader->arena, text, where, &loader->error);
  const HlExpr *expr = hl_scope_check(&scope, parsed, wanted, _("the formula"));

  g_assert(locker != NULL);
  if (loader->error == NULL)
    return hl_scope_seal(&scope, expr);
  g_propagate_error(error, g_steal_pointer(&loader->error));
  return NULL;
}

static gboolean
check_bounds(const HlRange *self, HlValue value, GError **error)
{
  gboolean is_low = !hl_value_is_blank(self->min) && hl_value_compare(value, self->min) < 0;
  gboolean is_high = !hl_value_is_blank(self->max) && hl_value_compare(value, self->max) > 0;

  if (hl_value_is_blank(value) || (!is_low && !is_high))
    return TRUE;
  if (value.kind != HL_VALUE_NUMBER)
    return hl_fail(error, HL_ERROR_BAD_INPUT, "%s",
                   is_low ? _("that turn is too early") : _("that turn is too late"));

  g_autofree char *given = hl_fraction_format(value);
  g_autofree char *bound = hl_fraction_format(is_low ? self->min : self->max);
  return hl_fail(error, HL_ERROR_BAD_INPUT,
                 is_low ? _("%s is too small; the least is %s")
                        : _("%s is too large; the most is %s"),
                 given, bound);
}

static gboolean
check_items(const HlRange *self, HlValue value, GError **error)
{
  if (value.kind != HL_VALUE_LIST)
    return check_bounds(self, value, error);
  for (guint i = 0; i < value.list->length; i++)
    if (!check_items(self, value.list->items[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
has_repeat(HlList *list)
{
  g_autoptr(GHashTable) met = g_hash_table_new(hl_value_pointer_hash, hl_value_pointer_equal);

  for (guint i = 0; i < list->length; i++)
    if (!g_hash_table_add(met, &list->items[i]))
      return TRUE;
  return FALSE;
}

gboolean
hl_range_check(const HlRange *self, HlValue value, GError **error)
{
  if (value.kind == HL_VALUE_LIST && value.list->length < self->min_count)
    return hl_fail(
        error, HL_ERROR_BAD_INPUT,
        ngettext("at least %u value is needed", "at least %u values are needed", self->min_count),
        self->min_count);
  if (value.kind == HL_VALUE_LIST && value.list->length > self->max_count)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   ngettext("at most %u value may be given", "at most %u values may be given",
                            self->max_count),
                   self->max_count);
  if (value.kind == HL_VALUE_LIST && self->distinct && has_repeat(value.list))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("no value may be given twice"));
  return check_items(self, value, error);
}
