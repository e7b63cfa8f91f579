/* Units coming in from spreadsheets, and going out to them, to paper and to a scenario. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/design/kit-dialog.h"
#include "app/forces-editor/forces-editor-private.h"
#include "app/import-preview/import-window.h"
#include "app/scenario-editor/scenario-editor.h"
#include "base/text.h"
#include "exchange/forces/import.h"

typedef struct {
  HlForcesEditor *editor;
  HlOobImporter *importer;
} Import;

static void
import_free(gpointer self)
{
  hl_oob_importer_free(((Import *)self)->importer);
  g_free(self);
}

typedef struct {
  HlOob *forces;
  const HlOobImporter *importer;
} Trial;

static gpointer
trial_new(gpointer data)
{
  const Import *import = data;
  Trial *self = g_new(Trial, 1);

  *self = (Trial){hl_oob_copy(hl_forces_document_get_forces(import->editor->document)),
                  import->importer};
  return self;
}

static void
trial_free(gpointer self)
{
  hl_oob_free(((Trial *)self)->forces);
  g_free(self);
}

static char *
preview_units(GPtrArray *sheets, GPtrArray *notices, gpointer data, GError **error)
{
  const Trial *trial = data;
  HlOobImportCounts counts;

  return hl_oob_import(trial->forces, trial->importer, sheets, &counts, notices, error)
             ? hl_oob_import_counts_describe(&counts)
             : NULL;
}

static gboolean
import_units(GPtrArray *sheets, gpointer data, GError **error)
{
  Import *self = data;
  HlForcesDocument *document = self->editor->document;
  g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
  HlOobImportCounts counts;

  if (!hl_oob_import(hl_forces_document_get_forces(document), self->importer, sheets, &counts,
                     notices, error))
    return FALSE;
  g_autofree char *summary = hl_oob_import_counts_describe(&counts);
  hl_document_commit(HL_DOCUMENT(document), _("Import units"));
  hl_toast(GTK_WIDGET(self->editor), "%s", summary);
  return TRUE;
}

static void
start_import(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  Import *import = g_new(Import, 1);

  *import =
      (Import){self, hl_oob_importer_new(hl_forces_document_get_ruleset(self->document), NULL)};
  HlImporter importer = {
      .title = _("Import Units"),
      .scope = HL_OOB_IMPORT_SCOPE,
      .targets = (const HlImportTarget *)import->importer->targets->data,
      .n_targets = import->importer->targets->len,
      .keeps_unmatched = TRUE,
      .preview = preview_units,
      .import = import_units,
      .data = import,
      .destroy = import_free,
      .trial_new = trial_new,
      .trial_free = trial_free,
      .load = hl_oob_load_workbook,
      .more_patterns = "*.vmod buildFile buildFile.xml",
  };
  if (g_str_equal(g_action_get_name(G_ACTION(action)), "paste"))
    hl_import_window_paste(GTK_WINDOW(self), &importer);
  else
    hl_import_window_choose_file(GTK_WINDOW(self), &importer);
}

typedef struct {
  HlDataTable *table;
  char *path;
} Export;

static void
clear_export(gpointer export)
{
  hl_data_table_free(((Export *)export)->table);
  g_free(((Export *)export)->path);
}

static gboolean
write_export(gpointer export, GCancellable *cancellable, GError **error)
{
  return hl_data_table_save(((Export *)export)->table, ((Export *)export)->path, cancellable,
                            error);
}

static void
tell_exported(gpointer self, gpointer export, const GError *error)
{
  g_autofree char *name = g_filename_display_basename(((Export *)export)->path);

  if (error == NULL)
    hl_toast(self, _("Saved %s"), name);
  else
    hl_alert(self, _("Could Not Export"), error->message);
}

static void
export_to(const char *path, gpointer self)
{
  static const HlWork exporting = {write_export, tell_exported, clear_export, .lasts = TRUE};
  Export export = {hl_oob_export(hl_forces_document_get_forces(HL_FORCES_EDITOR(self)->document)),
                   g_strdup(path)};

  hl_progress_run(self, _("Saving"), &exporting, g_memdup2(&export, sizeof export));
}

static void
start_export(GSimpleAction *action, GVariant *extension, gpointer self)
{
  const HlOob *forces = hl_forces_document_get_forces(HL_FORCES_EDITOR(self)->document);
  g_autofree char *stem = hl_text_to_id(forces->name);
  g_autofree char *name = g_strconcat(stem, ".", g_variant_get_string(extension, NULL), NULL);
  HlFileRequest request = {.title = _("Export Units"), .save_name = name};

  hl_choose_file(self, &request, export_to, self);
}

static void
print(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HlForcesDocument *document = HL_FORCES_EDITOR(self)->document;

  hl_kit_dialog_show_forces(self, hl_forces_document_get_forces(document),
                            hl_forces_document_get_ruleset(document));
}

static void
open_scenario_editor(HlForcesEditor *self)
{
  g_autoptr(GError) error = NULL;
  GtkWindow *window =
      hl_scenario_editor_new_with(gtk_window_get_application(GTK_WINDOW(self)),
                                  hl_forces_document_get_ruleset_path(self->document),
                                  hl_document_get_path(HL_DOCUMENT(self->document)), &error);

  if (window != NULL)
    hl_application_present(hl_application_get_default(), window);
  else
    hl_alert(GTK_WIDGET(self), _("Could Not Make a Scenario"), error->message);
}

static void
save_then_make_scenario(const char *path, gpointer self)
{
  g_autoptr(GError) error = NULL;

  if (hl_document_save(HL_DOCUMENT(HL_FORCES_EDITOR(self)->document), path, &error))
    open_scenario_editor(self);
  else
    hl_alert(self, _("Could Not Save"), error->message);
}

/* A scenario refers to its forces by their file, so they must have one, up to date. */
static void
make_scenario(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  HlDocument *document = HL_DOCUMENT(self->document);

  hl_editor_window_finish_typing(HL_EDITOR_WINDOW(self));
  g_autofree char *stem = hl_text_to_id(hl_forces_document_get_forces(self->document)->name);
  g_autofree char *name = g_strconcat(stem, ".xml", NULL);
  g_autofree char *path = g_strdup(hl_document_get_path(document));
  HlFileRequest request = {.title = _("Save the Forces First"), .save_name = name};
  if (hl_forces_document_get_ruleset(self->document) == NULL)
    hl_alert(data, _("Choose a Ruleset First"),
             _("A scenario needs one. The choice is on the left."));
  else if (path != NULL && !hl_document_is_dirty(document))
    open_scenario_editor(self);
  else if (hl_document_can_save_in_place(document) && !hl_document_check_disk(document))
    save_then_make_scenario(path, self);
  else
    hl_choose_file(data, &request, save_then_make_scenario, self);
}

void
hl_forces_editor_add_exchange_actions(HlForcesEditor *self)
{
  static const GActionEntry actions[] = {
      {"import", start_import}, {"paste", start_import},          {"export", start_export, "s"},
      {"print", print},         {"make-scenario", make_scenario},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>i", "win.import");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>v", "win.paste");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>p", "win.print");
}
