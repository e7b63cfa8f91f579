/* What the columns of a spreadsheet of units can be taken as. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "exchange/forces/import.h"

/* A sheet's language need not be its reader's, so German headings are known to all. */
static const HlImportTarget own_targets[] = {
    {"name", N_("Name"),
     "unit name|unit|designation|ship|ship name|counter|piece|title|label|nom|names|units|ships|vessel|"
     "einheit|bezeichnung",
     HL_CELLS_TEXT, TRUE, "company|battery|squadron|battalion|regiment|brigade|division"},
    {"id", N_("Id"), "unit id|uid|identifier|key", HL_CELLS_TEXT},
    {"type", N_("Type"), "unit type|kind|tp|typ|branch|category|gattung", HL_CELLS_TEXT},
    {"side", N_("Side"), "alliance|faction|player|owner|team|coalition|seite|partei",
     HL_CELLS_TEXT},
    {"parent", N_("Formation"),
     "parent unit|parent formation|parent id|parent name|reports to|superior|group|task force|"
     "command|division|brigade|regiment|squadron|verband",
     HL_CELLS_TEXT},
    {"higher-formation", N_("Higher formation"), "corps|fleet|korps|flotte", HL_CELLS_TEXT},
    {"top-formation", N_("Top formation"), "army|army group|theatre|theater|armee", HL_CELLS_TEXT},
    {HL_UNIT_HEX, N_("Hex"),
     "start hex|starting hex|setup hex|hex number|hex no|location|setup|position|placement|at|"
     "hexfeld|feld",
     HL_CELLS_TEXT},
    {HL_UNIT_ARRIVES, N_("Arrival"),
     "arrival turn|arrive|arrival date|turn|entry|entry turn|enters|reinforcement|available|"
     "entry date|reinforcement turn|turn available|available turn|availability|arrives on|"
     "enters on|turn in|game turn|appears|appearance turn|ankunft|runde",
     HL_CELLS_ANY},
    {HL_UNIT_FRONT, N_("Front values"), "values|factors|front side|full|vorderseite",
     HL_CELLS_TEXT},
    {HL_UNIT_BACK, N_("Back values"), "back side|reverse|flip|reduced values|rückseite",
     HL_CELLS_TEXT},
    {"nation", N_("Nation"), "nationality|nat|country", HL_CELLS_TEXT},
    {"size", N_("Size"), "echelon|sz|unit size", HL_CELLS_ANY},
};

static HlImportTarget *
find_target(const HlOobImporter *self, const char *id)
{
  for (guint i = 0; i < self->targets->len; i++)
    if (g_str_equal(g_array_index(self->targets, HlImportTarget, i).id, id))
      return &g_array_index(self->targets, HlImportTarget, i);
  return NULL;
}

static const char *
keep(HlOobImporter *self, char *text)
{
  const char *kept = g_string_chunk_insert(self->strings, text);

  g_free(text);
  return kept;
}

static void
add_back_target(HlOobImporter *self, const HlImportTarget *front)
{
  gboolean is_word = strchr(front->id, '-') == NULL;
  HlImportTarget back = {
      keep(self, g_strconcat(HL_UNIT_BACK_PREFIX, front->id, NULL)),
      keep(self, g_strdup_printf(_("%s, on the back"), front->label)),
      keep(self,
           g_strdup_printf("%s back|back %s|%s back|reduced %s|%s reduced|back %.*s|back %.*s",
                           front->id, front->label, front->label, front->id, front->id,
                           is_word ? 4 : G_MAXINT, front->id, is_word ? 3 : G_MAXINT, front->id)),
      front->kind,
  };

  if (find_target(self, back.id) == NULL)
    g_array_append_val(self->targets, back);
}

/* Narrow columns of numbers are headed "Str" or "Move". */
static char *
list_aliases(const HlImportTarget *target)
{
  GString *aliases = g_string_new(NULL);

  g_string_printf(aliases, "front %s|%s front", target->id, target->id);
  if (target->kind != HL_CELLS_TEXT && strchr(target->id, '-') == NULL)
    g_string_append_printf(aliases, "|%.4s|%.3s|front %.4s|front %.3s", target->id, target->id,
                           target->id, target->id);
  return g_string_free(aliases, FALSE);
}

static void
add_column_target(HlOobImporter *self, const HlColumn *column)
{
  HlImportTarget target = hl_import_target_for_column(column);

  if (find_target(self, target.id) != NULL)
    return;
  target.aliases = keep(self, list_aliases(&target));
  for (guint i = 0; i < self->targets->len; i++)
    if (g_str_equal(g_array_index(self->targets, HlImportTarget, i).label, target.label))
      target.label = keep(self, hl_text_from_id(target.id));
  g_array_append_val(self->targets, target);
  if (target.kind != HL_CELLS_TEXT)
    add_back_target(self, &target);
}

HlOobImporter *
hl_oob_importer_new(HlRuleset *ruleset, HlMap *map)
{
  HlOobImporter *self = g_new0(HlOobImporter, 1);
  g_autoptr(GPtrArray) columns = hl_unit_types_list_columns(ruleset);

  self->ruleset = ruleset != NULL ? hl_ruleset_ref(ruleset) : NULL;
  self->map = map != NULL ? hl_map_ref(map) : NULL;
  self->strings = g_string_chunk_new(1024);
  self->targets = g_array_new(FALSE, FALSE, sizeof(HlImportTarget));
  for (gsize i = 0; i < G_N_ELEMENTS(own_targets); i++) {
    HlImportTarget target = own_targets[i];

    target.label = _(target.label);
    g_array_append_val(self->targets, target);
  }
  /* A turn such as 2/5/42 must reach the calendar as it was written. */
  if (ruleset != NULL)
    find_target(self, HL_UNIT_ARRIVES)->kind = HL_CELLS_TEXT;
  for (guint i = 0; i < columns->len; i++)
    add_column_target(self, columns->pdata[i]);
  return self;
}

void
hl_oob_importer_free(HlOobImporter *self)
{
  g_clear_pointer(&self->ruleset, hl_ruleset_unref);
  g_clear_pointer(&self->map, hl_map_unref);
  g_array_unref(self->targets);
  g_string_chunk_free(self->strings);
  g_free(self);
}
