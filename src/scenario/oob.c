#include "scenario/oob.h"

#include "base/bounds.h"
#include "base/text.h"

static void
unit_free(gpointer data)
{
  HlUnit *self = data;

  g_clear_pointer(&self->members, g_ptr_array_unref);
  hl_fields_clear(&self->values);
  g_free(self->id);
  g_free(self->name);
  g_free(self->type);
  g_free(self->side);
  g_free(self);
}

HlOob *
hl_oob_new(const char *name)
{
  HlOob *self = g_new0(HlOob, 1);

  self->name = g_strdup(name);
  self->root = g_new0(HlUnit, 1);
  self->root->name = g_strdup("");
  self->root->members = g_ptr_array_new_with_free_func(unit_free);
  self->by_id = g_hash_table_new(g_str_hash, g_str_equal);
  self->next_suffix = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
hl_oob_free(HlOob *self)
{
  g_hash_table_unref(self->by_id);
  g_hash_table_unref(self->next_suffix);
  unit_free(self->root);
  g_free(self->name);
  g_free(self->ruleset);
  g_free(self->provenance);
  g_free(self);
}

HlUnit *
hl_oob_find(const HlOob *self, const char *id)
{
  return g_hash_table_lookup(self->by_id, id);
}

/* XML has no place for other letters, and two ids that differed in them would be saved alike. */
static gboolean
is_printable(const char *text)
{
  while (*text != '\0' && g_unichar_isprint(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return *text == '\0';
}

static gboolean
is_usable_id(const HlOob *self, const char *id)
{
  return id != NULL && *id != '\0' && strpbrk(id, " \t\r\n,") == NULL &&
         hl_oob_find(self, id) == NULL && is_printable(id);
}

/* The suffix is remembered, or a thousand units of one name would take quadratic time. */
static char *
make_id(HlOob *self, const char *name)
{
  char *stem = hl_text_to_id(name);
  char *id = NULL;

  if (hl_oob_find(self, stem) == NULL)
    return stem;
  guint suffix = MAX(2, GPOINTER_TO_UINT(g_hash_table_lookup(self->next_suffix, stem)));
  do {
    g_free(id);
    id = g_strdup_printf("%s-%u", stem, suffix++);
  } while (hl_oob_find(self, id) != NULL);
  g_hash_table_replace(self->next_suffix, stem, GUINT_TO_POINTER(suffix));
  return id;
}

HlUnit *
hl_oob_add_unit(HlOob *self, HlUnit *parent, const char *id, const char *name)
{
  HlUnit *unit = g_new0(HlUnit, 1);

  unit->name = g_strdup(name != NULL ? name : "");
  unit->id = is_usable_id(self, id) ? g_strdup(id) : make_id(self, unit->name);
  unit->parent = parent != NULL ? parent : self->root;
  unit->source.file = self->source.file;
  g_ptr_array_add(unit->parent->members, unit);
  g_hash_table_insert(self->by_id, unit->id, unit);
  return unit;
}

HlUnit *
hl_oob_add_formation(HlOob *self, HlUnit *parent, const char *id, const char *name)
{
  HlUnit *formation = hl_oob_add_unit(self, parent, id, name);

  formation->members = g_ptr_array_new_with_free_func(unit_free);
  return formation;
}

static HlUnit *
add_copy(HlOob *self, HlUnit *parent, const HlUnit *original, const char *name, gboolean keep_ids)
{
  const char *id = keep_ids ? original->id : NULL;
  HlUnit *copy = original->members != NULL ? hl_oob_add_formation(self, parent, id, name)
                                           : hl_oob_add_unit(self, parent, id, name);

  copy->type = g_strdup(original->type);
  copy->side = g_strdup(original->side);
  copy->source = original->source;
  hl_fields_set_all(&copy->values, &original->values);
  for (guint i = 0; original->members != NULL && i < original->members->len; i++) {
    const HlUnit *member = original->members->pdata[i];

    add_copy(self, copy, member, member->name, keep_ids);
  }
  return copy;
}

HlOob *
hl_oob_copy(const HlOob *self)
{
  HlOob *copy = hl_oob_new(self->name);

  copy->ruleset = g_strdup(self->ruleset);
  copy->provenance = g_strdup(self->provenance);
  copy->source = self->source;
  for (guint i = 0; i < self->root->members->len; i++) {
    const HlUnit *member = self->root->members->pdata[i];

    add_copy(copy, NULL, member, member->name, TRUE);
  }
  return copy;
}

static void
forget_ids(HlOob *self, const HlUnit *unit)
{
  g_hash_table_remove(self->by_id, unit->id);
  for (guint i = 0; unit->members != NULL && i < unit->members->len; i++)
    forget_ids(self, unit->members->pdata[i]);
}

void
hl_oob_remove(HlOob *self, HlUnit *unit)
{
  forget_ids(self, unit);
  g_ptr_array_remove(unit->parent->members, unit);
}

static guint
index_in_parent(const HlUnit *unit)
{
  guint index = 0;

  g_ptr_array_find(unit->parent->members, unit, &index);
  return index;
}

/* How many levels of formations there are from `unit` down. */
static guint
count_levels(const HlUnit *unit)
{
  guint below = 0;

  if (unit->members == NULL)
    return 0;
  for (guint i = 0; i < unit->members->len; i++) {
    guint levels = count_levels(unit->members->pdata[i]);

    below = MAX(below, levels);
  }
  return below + 1;
}

static void
keep_inherited(char **own, const char *before, const char *now)
{
  if (*own == NULL && g_strcmp0(before, now) != 0)
    *own = g_strdup(before);
}

gboolean
hl_oob_transfer(HlOob *self, HlUnit *unit, HlUnit *parent)
{
  const HlUnit *former = unit->parent;
  g_auto(HlFields) values = {0};

  if (parent == NULL)
    parent = self->root;
  if (parent->members == NULL || hl_unit_is_within(parent, unit) ||
      hl_unit_get_depth(parent) + count_levels(unit) > HL_MAX_FORMATION_DEPTH)
    return FALSE;

  hl_unit_collect_values(unit, &values);
  g_ptr_array_add(parent->members, g_ptr_array_steal_index(former->members, index_in_parent(unit)));
  unit->parent = parent;
  keep_inherited(&unit->type, hl_unit_get_type(former), hl_unit_get_type(unit));
  keep_inherited(&unit->side, hl_unit_get_side(former), hl_unit_get_side(unit));
  for (guint i = 0; i < values.length; i++)
    if (g_strcmp0(values.items[i].text, hl_unit_get_value(unit, values.items[i].name)) != 0)
      hl_fields_set(&unit->values, values.items[i].name, values.items[i].text);
  return TRUE;
}

/* Where a name's closing number starts: its end, if it has none. */
static gsize
find_closing_number(const char *name)
{
  const gsize most_digits = 9;
  gsize length = strlen(name);
  gsize start = length;

  while (start > 0 && length - start < most_digits && g_ascii_isdigit(name[start - 1]))
    start--;
  return start;
}

static const char *
get_ordinal_suffix(guint64 number)
{
  static const char *const suffixes[] = {"th", "st", "nd", "rd"};

  return suffixes[number % 10 > 3 || number % 100 / 10 == 1 ? 0 : number % 10];
}

/* The name `step` places on: "DD 9" gives "DD 10", "1st Foot" "2nd Foot", and "Van" "Van 2".
 * Transfer full. */
static char *
count_on(const char *name, guint64 step)
{
  gsize stem = find_closing_number(name);
  int digits = (int)strlen(name + stem);
  char *rest = NULL;
  guint64 ordinal = g_ascii_isdigit(*name) ? g_ascii_strtoull(name, &rest, 10) : 0;

  if (digits == 0 && ordinal > 0 && ordinal < G_MAXINT &&
      g_str_has_prefix(rest, get_ordinal_suffix(ordinal)) && !g_ascii_isalpha(rest[2]))
    return g_strdup_printf("%" G_GUINT64_FORMAT "%s%s", ordinal + step,
                           get_ordinal_suffix(ordinal + step), rest + 2);
  return g_strdup_printf("%.*s%s%0*" G_GUINT64_FORMAT, (int)stem, name,
                         digits == 0 && stem > 0 ? " " : "", digits,
                         (digits > 0 ? g_ascii_strtoull(name + stem, NULL, 10) : 1) + step);
}

GPtrArray *
hl_oob_duplicate(HlOob *self, HlUnit *unit, guint count)
{
  GPtrArray *siblings = unit->parent->members;
  GPtrArray *copies = g_ptr_array_new();
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  guint position = index_in_parent(unit);

  for (guint i = 0; i < siblings->len; i++)
    g_hash_table_add(taken, ((HlUnit *)siblings->pdata[i])->name);
  for (guint64 step = 1; copies->len < count; step++) {
    g_autofree char *name = count_on(unit->name, step);

    if (g_hash_table_contains(taken, name))
      continue;
    g_ptr_array_add(copies, add_copy(self, unit->parent, unit, name, FALSE));
    gpointer copy = g_ptr_array_steal_index(siblings, siblings->len - 1);
    g_ptr_array_insert(siblings, (int)++position, copy);
  }
  return copies;
}

static void
collect(const HlUnit *formation, gboolean formations, GPtrArray *into)
{
  for (guint i = 0; i < formation->members->len; i++) {
    HlUnit *member = formation->members->pdata[i];

    if ((member->members != NULL) == formations)
      g_ptr_array_add(into, member);
    if (member->members != NULL)
      collect(member, formations, into);
  }
}

GPtrArray *
hl_unit_list_units(const HlUnit *top)
{
  GPtrArray *units = g_ptr_array_new();

  if (top->members != NULL)
    collect(top, FALSE, units);
  else
    g_ptr_array_add(units, (gpointer)top);
  return units;
}

GPtrArray *
hl_unit_list_formations(const HlUnit *top)
{
  GPtrArray *formations = g_ptr_array_new();

  if (top->members != NULL)
    collect(top, TRUE, formations);
  return formations;
}

gboolean
hl_unit_is_within(const HlUnit *self, const HlUnit *formation)
{
  while (self != NULL && self != formation)
    self = self->parent;
  return self != NULL;
}

guint
hl_unit_get_depth(const HlUnit *self)
{
  return self->parent != NULL ? hl_unit_get_depth(self->parent) + 1 : 0;
}

const char *
hl_unit_get_side(const HlUnit *self)
{
  return self->side != NULL || self->parent == NULL ? self->side : hl_unit_get_side(self->parent);
}

const char *
hl_unit_get_type(const HlUnit *self)
{
  return self->type != NULL || self->parent == NULL ? self->type : hl_unit_get_type(self->parent);
}

const char *
hl_unit_get_value(const HlUnit *self, const char *name)
{
  const char *text = hl_fields_get(&self->values, name);

  return text != NULL || self->parent == NULL ? text : hl_unit_get_value(self->parent, name);
}

void
hl_unit_collect_values(const HlUnit *self, HlFields *into)
{
  if (self->parent != NULL)
    hl_unit_collect_values(self->parent, into);
  hl_fields_set_all(into, &self->values);
}

const char *
hl_unit_get_label(const HlUnit *self)
{
  return *self->name != '\0' || self->id == NULL ? self->name : self->id;
}

char *
hl_unit_describe_path(const HlUnit *self)
{
  if (self->parent == NULL || self->parent->parent == NULL)
    return g_strdup(hl_unit_get_label(self));
  g_autofree char *above = hl_unit_describe_path(self->parent);
  return g_strconcat(above, HL_PATH_SEPARATOR, hl_unit_get_label(self), NULL);
}

static void
collect_value_names(const HlUnit *unit, GHashTable *seen, GStrvBuilder *names)
{
  for (guint i = 0; i < unit->values.length; i++)
    if (g_hash_table_add(seen, unit->values.items[i].name))
      g_strv_builder_add(names, unit->values.items[i].name);
  for (guint i = 0; unit->members != NULL && i < unit->members->len; i++)
    collect_value_names(unit->members->pdata[i], seen, names);
}

GStrv
hl_unit_list_value_names(const HlUnit *top)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  collect_value_names(top, seen, names);
  return g_strv_builder_end(names);
}
