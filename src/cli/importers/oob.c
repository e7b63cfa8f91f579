#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cli/game-io.h"
#include "cli/importers/importers.h"
#include "cli/output.h"
#include "exchange/forces/import.h"
#include "map/map-file.h"
#include "scenario/reference.h"

/* The order of battle that is there already, to be updated; or else a new one. */
static HlOob *
open_output(const HlInvocation *call, const char *output, GError **error)
{
  g_autofree char *name = g_filename_display_basename(hl_invocation_argument(call, 0));
  g_autoptr(GError) cause = NULL;
  GStatBuf status;

  if (strrchr(name, '.') > name)
    *strrchr(name, '.') = '\0';
  if (hl_invocation_has(call, "replace") || !g_file_test(output, G_FILE_TEST_IS_REGULAR) ||
      (g_stat(output, &status) == 0 && status.st_size == 0))
    return hl_oob_new(name);
  HlOob *forces = hl_oob_load(output, &cause);
  if (forces == NULL)
    hl_fail(error, cause->code, _("%s; give --replace to write over it"), cause->message);
  return forces;
}

static gboolean
choose_ruleset(HlOob *forces, const char *choice, const char *output, GError **error)
{
  g_autofree char *path = hl_catalog_find(HL_DOCUMENT_RULESET, choice, error);
  g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
  g_autofree char *reference =
      path != NULL ? hl_reference_adopt(HL_DOCUMENT_RULESET, absolute, output, error) : NULL;

  hl_string_replace(&forces->ruleset, reference);
  return reference != NULL;
}

static HlOobImporter *
make_importer(const HlInvocation *call, const HlOob *forces, const char *output, GError **error)
{
  const char *ruleset_choice = hl_invocation_value(call, "ruleset");
  const char *map_choice = hl_invocation_value(call, "map");
  g_autoptr(HlRuleset) ruleset = ruleset_choice != NULL
                                     ? hl_ruleset_open(ruleset_choice, error)
                                     : hl_oob_load_ruleset(forces, output, error);

  if (ruleset == NULL && (ruleset_choice != NULL || forces->ruleset != NULL))
    return NULL;
  g_autoptr(HlMap) map = map_choice != NULL ? hl_map_load(map_choice, error) : NULL;
  if (map_choice != NULL && map == NULL)
    return NULL;
  HlOobImporter *importer = hl_oob_importer_new(ruleset, map);
  importer->prune = hl_invocation_has(call, "prune");
  return importer;
}

static void
add_column_notes(const HlRecords *sheet, GPtrArray *guessed)
{
  const char *name = hl_data_table_get_sheet(sheet->table);

  for (guint i = 0; i < sheet->n_columns; i++) {
    const HlRecordColumn *column = &sheet->columns[i];
    g_autofree char *heading = name != NULL ? g_strdup_printf("%s, “%s”", name, column->heading)
                                            : g_strdup_printf("“%s”", column->heading);

    g_ptr_array_add(guessed, column->ignored ? g_strdup_printf(_("%s is left out"), heading)
                             : column->target == NULL
                                 ? g_strdup_printf(_("%s is kept as an attribute"), heading)
                                 : g_strdup_printf(_("%s is %s"), heading, column->target->id));
  }
}

static void
report(const HlInvocation *call, const GPtrArray *sheets, const HlOobImportCounts *counts,
       const GPtrArray *notices)
{
  g_autoptr(GPtrArray) guessed = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) skipped = g_ptr_array_new();
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  g_autofree char *summary = hl_oob_import_counts_describe(counts);

  for (guint i = 0; i < sheets->len; i++) {
    add_column_notes(sheets->pdata[i], guessed);
    g_ptr_array_extend(skipped, ((HlRecords *)sheets->pdata[i])->skipped, NULL, NULL);
  }
  for (guint i = 0; i < notices->len; i++)
    hl_print_notice("%s", (const char *)notices->pdata[i]);
  if (!hl_invocation_wants_json(call)) {
    hl_print(_("Taken: %s"), summary);
    for (guint i = 0; i < guessed->len; i++)
      hl_print(_("Guessed: %s"), (const char *)guessed->pdata[i]);
    for (guint i = 0; i < skipped->len; i++)
      hl_print(_("Skipped: %s"), (const char *)skipped->pdata[i]);
    hl_print(_("Wrote %s"), hl_invocation_value(call, "output"));
    return;
  }
  hl_json_add_text(json, "kind", "oob");
  hl_json_add_text(json, "output", hl_invocation_value(call, "output"));
  hl_json_add_int(json, "units", counts->added + counts->updated);
  hl_json_add_int(json, "added", counts->added);
  hl_json_add_int(json, "updated", counts->updated);
  hl_json_add_int(json, "absent", counts->absent);
  json_builder_set_member_name(json, "taken");
  json_builder_end_array(json_builder_add_string_value(json_builder_begin_array(json), summary));
  hl_json_add_texts(json, "guessed", guessed);
  hl_json_add_texts(json, "skipped", skipped);
  hl_json_add_texts(json, "warnings", notices);
  hl_print_json(json_builder_end_object(json));
}

gboolean
hl_import_oob(const HlInvocation *call, GError **error)
{
  const char *output = hl_invocation_value(call, "output");
  const char *ruleset = hl_invocation_value(call, "ruleset");
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(HlWorkbook) workbook = hl_oob_load_workbook(
      hl_invocation_argument(call, 0), hl_invocation_value(call, "encoding"), error);
  g_autoptr(HlOob) forces = workbook != NULL ? open_output(call, output, error) : NULL;
  g_autoptr(HlOobImporter) importer =
      forces != NULL ? make_importer(call, forces, output, error) : NULL;
  g_autoptr(GPtrArray) sheets =
      importer != NULL
          ? hl_invocation_read_sheets(call, workbook, importer->targets, HL_OOB_IMPORT_SCOPE, error)
          : NULL;
  HlOobImportCounts counts;

  if (sheets == NULL || !hl_oob_import(forces, importer, sheets, &counts, notices, error) ||
      (ruleset != NULL && !choose_ruleset(forces, ruleset, output, error)) ||
      !hl_oob_save(forces, output, error))
    return FALSE;
  for (guint i = 0; hl_invocation_has(call, "column") && i < sheets->len; i++)
    hl_records_remember(sheets->pdata[i], HL_OOB_IMPORT_SCOPE, NULL);
  report(call, sheets, &counts, notices);
  return TRUE;
}
