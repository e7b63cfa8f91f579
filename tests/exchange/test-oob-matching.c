/* A second sheet, imported into the forces that a first has made. */
#include "exchange/forces/import.h"
#include "support/support.h"

typedef struct {
  const char *name;
  const char *sheets[4]; /* imported in turn */
  const char *units;     /* afterwards: path/id, name, side and strength */
  const char *notice;    /* of the last import; nullable */
} Case;

#define CORPS "Name,Side,Formation,Strength\n"
#define NATIONS "Name,Nation,Formation,Strength\n"
#define NUMBERED "Id,Name,Side,Strength\n"

static const Case cases[] = {
    {"other-nation",
     {NATIONS "1st,German,I,4\n", NATIONS "1st,French,I,3\n", NATIONS "1st,French,I,2\n"},
     "I/1st 1st - 4\nI/1st-2 1st - 2\n"},
    {"other-corps",
     {CORPS "Foot,b,I,4\nHQ,b,I,1\n", CORPS "HQ,b,II,1\n,b,II,3\n"},
     "I/foot Foot b 4\nI/hq HQ b 1\nII/hq-2 HQ b 1\nII/unnamed  b 3\n"},
    {"other-corps-of-the-same-names",
     {CORPS "HQ,b,I,1\nGuns,b,I,2\n", CORPS "HQ,b,II,2\nGuns,b,II,3\n"},
     "I/hq HQ b 1\nI/guns Guns b 2\nII/hq-2 HQ b 2\nII/guns-2 Guns b 3\n"},
    {"namesake-joins-a-known-sheet",
     {CORPS "HQ,b,I,1\nFoot,b,I,4\nHorse,b,II,3\n", CORPS "Horse,b,II,3\nHQ,b,II,1\n"},
     "I/hq HQ b 1\nI/foot Foot b 4\nII/horse Horse b 3\nII/hq-2 HQ b 1\n"},
    {"renamed-formation",
     {CORPS "HQ,b,I,1\nFoot,b,I,4\nGuns,b,I,2\n",
      CORPS "HQ,b,First,1\nFoot,b,First,5\nGuns,b,First,2\n"},
     "First/hq HQ b 1\nFirst/foot Foot b 5\nFirst/guns Guns b 2\n",
     "row 3: “Foot” moves from I to First"},
    {"only-a-move",
     {CORPS "HQ,b,I,1\nFoot,b,I,4\n", CORPS "Foot,b,II,4\n"},
     "I/hq HQ b 1\nII/foot Foot b 4\n",
     "“Foot” moves from I to II"},
    {"no-formations-named",
     {CORPS "HQ,b,I,1\nFoot,b,I,4\n", "Name,Strength\nFoot,5\n"},
     "I/hq HQ b 1\nI/foot Foot b 5\n"},
    {"numbers-of-the-other-side",
     {NUMBERED "1,A,b,1\n2,B,b,2\n", NUMBERED "1,A,r,3\n2,D,r,4\n", NUMBERED "1,A,r,5\n2,D,r,6\n"},
     "/1 A b 1\n/2 B b 2\n/a A r 5\n/d D r 6\n"},
    {"numbers-of-another-sheet",
     {NUMBERED "1,A,,1\n2,B,,2\n", NUMBERED "1,C,,3\n2,D,,4\n"},
     "/1 A - 1\n/2 B - 2\n/c C - 3\n/d D - 4\n"},
    {"renumbered",
     {NUMBERED "1,A,b,1\n2,B,b,2\n", NUMBERED "1,A,b,1\n2,New,b,9\n3,B,b,3\n"},
     "/1 A b 1\n/2 B b 3\n/new New b 9\n"},
    {"renamed-by-number",
     {NUMBERED "1,A,b,1\n2,B,b,2\n", NUMBERED "1,A,b,1\n2,Bee,b,3\n"},
     "/1 A b 1\n/2 Bee b 3\n",
     "row 3, column B (Name): “B” is renamed “Bee”"},
    {"renamed-and-moved-by-number",
     {"Id," CORPS "1,A,b,I,1\n2,B,b,II,2\n", "Id," CORPS "1,A,b,I,1\n2,Bee,b,I,3\n"},
     "I/1 A b 1\nI/2 Bee b 3\n"},
    {"names-swapped-by-id",
     {NUMBERED "x,A,b,1\ny,B,b,2\n", NUMBERED "x,B,b,1\ny,A,b,2\n"},
     "/x B b 1\n/y A b 2\n"},
    {"corrected-side",
     {CORPS "Foot,b,I,4\nHorse,b,X,3\n", CORPS "Foot,b,I,4\nHorse,r,X,2\n"},
     "I/foot Foot b 4\nX/horse Horse r 2\n",
     "“Horse” changes side from b to r"},
    {"corrected-misspelling",
     {NATIONS "Foot,French,I,4\nHorse,Frnech,I,3\n", NATIONS "Foot,French,I,4\nHorse,French,I,3\n"},
     "I/foot Foot - 4\nI/horse Horse - 3\n",
     "changes nation from Frnech to French"},
    {"enemy-gains-a-namesake",
     {CORPS "HQ,b,I,1\nFoot,b,I,4\nHorse,r,I,3\n", CORPS "Horse,r,I,3\nHQ,r,I,1\n"},
     "I/hq HQ b 1\nI/foot Foot b 4\nI/horse Horse r 3\nI/hq-2 HQ r 1\n"},
};

static char *
list_units(const HlOob *forces)
{
  g_autoptr(GPtrArray) units = hl_unit_list_units(forces->root);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < units->len; i++) {
    const HlUnit *unit = units->pdata[i];
    const char *side = hl_unit_get_side(unit);
    g_autofree char *path = hl_unit_describe_path(unit->parent);

    g_string_append_printf(text, "%s/%s %s %s %s\n", path, unit->id, unit->name,
                           side != NULL ? side : "-", hl_unit_get_value(unit, "strength"));
  }
  return g_string_free(text, FALSE);
}

static void
test_case(gconstpointer data)
{
  const Case *self = data;
  g_autoptr(HlOob) forces = hl_oob_new("t");
  g_autoptr(HlOobImporter) importer = hl_oob_importer_new(NULL, NULL);
  g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  HlOobImportCounts counts;

  for (guint i = 0; self->sheets[i] != NULL; i++) {
    g_autoptr(HlWorkbook) workbook = hl_workbook_parse_pasted(self->sheets[i], NULL);
    g_autoptr(GPtrArray) sheets = hl_records_list(
        workbook, (const HlImportTarget *)importer->targets->data, importer->targets->len);

    g_ptr_array_set_size(notices, 0);
    g_assert_true(hl_oob_import(forces, importer, sheets, &counts, notices, NULL));
  }

  g_autofree char *units = list_units(forces);
  g_autofree char *told = g_strjoinv("\n", (GStrv)notices->pdata);
  g_assert_cmpstr(units, ==, self->units);
  if (self->notice != NULL)
    hl_assert_contains(told, self->notice);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/oob-matching/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  return g_test_run();
}
