#include "app/map-editor/import-dialog.h"

#include <glib/gi18n.h>

#include "app/common/background.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/map-editor/recipe-fields.h"
#include "base/bounds.h"
#include "base/file.h"
#include "exchange/maps/import.h"

#define DELAY_MS 500
#define MOST_NOTES 30

typedef struct {
  HlPreviewDialog dialog;
  char *path;
  char *geography; /* nullable */
  gboolean drafts_recipe;
  GtkWidget *notes;
  guint timer;
} ImportDialog;

typedef struct {
  char *path;
  GBytes *recipe; /* in place of the file; nullable */
  char *board;
  char *geography;
  int image_width;
  int image_height;
  int *thousandths;

  HlMapImport *result;
  HlScanImage *scan;
} Job;

static void
on_progress(double fraction, gpointer thousandths)
{
  g_atomic_int_set((int *)thousandths, (int)(fraction * 1000));
}

static gboolean
import(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  HlMapImportOptions options = {job->board,  job->image_width, job->image_height, job->geography,
                                cancellable, on_progress,      job->thousandths};
  g_autoptr(GError) unreadable = NULL;

  job->result = job->recipe != NULL ? hl_map_import_bytes(job->recipe, job->path, &options, error)
                                    : hl_map_import(job->path, &options, error);
  if (job->result != NULL && job->result->image != NULL)
    job->scan = hl_scan_image_decode(job->result->image, hl_map_get_scan(job->result->map)->image,
                                     cancellable, &unreadable);
  if (unreadable != NULL)
    g_ptr_array_add(job->result->notes[HL_NOTE_WARNING], g_strdup(unreadable->message));
  return job->result != NULL;
}

static void
clear_job(gpointer data)
{
  Job *job = data;

  g_free(job->path);
  g_free(job->board);
  g_free(job->geography);
  g_atomic_rc_box_release(job->thousandths);
  g_clear_pointer(&job->recipe, g_bytes_unref);
  g_clear_pointer(&job->result, hl_map_import_free);
  g_clear_pointer(&job->scan, hl_scan_image_unref);
}

static void
add_note(ImportDialog *self, const char *text, const char *classes)
{
  GtkWidget *label = hl_label_new(text, classes);

  g_object_set(label, "max-width-chars", 30, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_box_append(GTK_BOX(self->notes), label);
}

static void
show_notes(ImportDialog *self, const HlMapImport *result)
{
  static const struct {
    HlMapNoteKind kind;
    const char *heading;
  } groups[] = {{HL_NOTE_WARNING, N_("Warnings")},
                {HL_NOTE_TAKEN, N_("Taken")},
                {HL_NOTE_GUESSED, N_("Guessed")},
                {HL_NOTE_SKIPPED, N_("Skipped")}};

  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
    const GPtrArray *notes = result->notes[groups[i].kind];

    if (notes->len > 0)
      add_note(self, _(groups[i].heading),
               groups[i].kind == HL_NOTE_WARNING ? "heading warning" : "heading");
    for (guint k = 0; k < MIN(notes->len, MOST_NOTES); k++)
      add_note(self, notes->pdata[k], NULL);
    if (notes->len > MOST_NOTES)
      add_note(self, "…", NULL);
  }
}

/* Only a module has boards, so its fields appear once it has been read. */
static void
add_board_fields(ImportDialog *self, const HlMapImport *result)
{
  HlFieldGrid *fields = self->dialog.fields;
  g_autofree const char **names = g_new0(const char *, result->boards->len + 1);
  guint chosen = 0;

  if (result->boards->len == 0)
    return;
  for (guint i = 0; i < result->boards->len; i++) {
    names[i] = result->boards->pdata[i];
    if (g_strcmp0(names[i], result->board) == 0)
      chosen = i;
  }
  if (hl_field_grid_get_control(fields, "board") == NULL)
    hl_field_grid_add_choice(fields, "board", _("Board"), names, chosen);
  if (result->image == NULL && hl_field_grid_get_control(fields, "width") == NULL) {
    hl_field_grid_add_heading(fields, _("Size of the missing picture, if known"));
    hl_field_grid_add_whole(fields, "width", _("Width in pixels"), 0, 0, HL_MAX_BOARD_SIDE);
    hl_field_grid_add_whole(fields, "height", _("Height in pixels"), 0, 0, HL_MAX_BOARD_SIDE);
  }
}

static void
on_imported(gpointer owner, gpointer data, const GError *error)
{
  ImportDialog *self = owner;
  const Job *job = data;

  hl_remove_children(self->notes);
  hl_map_canvas_set_map(self->dialog.canvas, NULL);
  hl_map_canvas_set_scan(self->dialog.canvas, job->scan);
  if (error != NULL) {
    hl_preview_dialog_offer(&self->dialog, NULL, NULL);
    hl_field_grid_remark(self->dialog.fields, error->message, TRUE);
    return;
  }

  int count = hl_map_count_hexes(job->result->map);
  g_autofree char *summary = g_strdup_printf(ngettext("%d hex", "%d hexes", count), count);
  hl_preview_dialog_offer(&self->dialog, job->result->map, job->result->image);
  hl_field_grid_remark(self->dialog.fields, summary, FALSE);
  hl_map_canvas_set_map(self->dialog.canvas, job->result->map);
  add_board_fields(self, job->result);
  show_notes(self, job->result);
}

static void
start(gpointer data)
{
  static const HlWork work = {import, on_imported, clear_job};
  ImportDialog *self = data;
  HlFieldGrid *fields = self->dialog.fields;
  Job *job = g_new0(Job, 1);

  self->timer = 0;
  job->path = g_strdup(self->path);
  job->geography = g_strdup(self->geography);
  job->thousandths = g_atomic_rc_box_acquire(self->dialog.thousandths);
  if (self->drafts_recipe)
    job->recipe = hl_recipe_fields_write(fields);
  if (hl_field_grid_get_control(fields, "board") != NULL)
    job->board = g_strdup(hl_field_grid_get_text(fields, "board"));
  if (hl_field_grid_get_control(fields, "width") != NULL &&
      hl_field_grid_get_int(fields, "width") > 0 && hl_field_grid_get_int(fields, "height") > 0) {
    job->image_width = hl_field_grid_get_int(fields, "width");
    job->image_height = hl_field_grid_get_int(fields, "height");
  }
  hl_preview_dialog_set_busy(&self->dialog);
  hl_work_start(&work, job, self, &self->dialog.running);
}

static void
stop(ImportDialog *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  hl_work_cancel(&self->dialog.running);
}

static void
on_changed(ImportDialog *self)
{
  if (!gtk_widget_get_realized(GTK_WIDGET(self->dialog.window)))
    return;
  stop(self);
  hl_preview_dialog_set_busy(&self->dialog);
  self->timer = g_timeout_add_once(DELAY_MS, start, self);
}

static void
import_dialog_free(gpointer data)
{
  ImportDialog *self = data;

  g_free(self->path);
  g_free(self->geography);
  g_free(self);
}

static ImportDialog *
import_dialog_new(GtkWidget *parent, const char *title, HlMapTaker take)
{
  ImportDialog *self = g_new0(ImportDialog, 1);

  hl_preview_dialog_init(&self->dialog, parent, title, _("_Edit This Map"), take,
                         import_dialog_free);
  self->notes = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append(self->dialog.below, self->notes);
  g_signal_connect_swapped(self->dialog.fields, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(self->dialog.window, "unrealize", G_CALLBACK(stop), self);
  return self;
}

static void
on_geography_chosen(const char *folder, gpointer data)
{
  ImportDialog *self = data;

  g_free(self->geography);
  self->geography = g_strdup(folder);
  on_changed(self);
}

static void
choose_geography(ImportDialog *self)
{
  hl_choose_file(GTK_WIDGET(self->dialog.window),
                 &(HlFileRequest){_("Folder of GeoJSON Files"), .choose_folder = TRUE},
                 on_geography_chosen, self);
}

void
hl_import_dialog_open(GtkWidget *parent, const char *path, HlMapTaker take)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *title = g_strdup_printf(_("Import %s"), name);
  ImportDialog *self = import_dialog_new(parent, title, take);

  self->path = g_strdup(path);
  /* A recipe's GeoJSON need not lie beside it. */
  if (g_str_has_suffix(name, ".xml") && !g_str_has_prefix(name, "buildFile"))
    hl_field_grid_add(
        self->dialog.fields, NULL, NULL,
        hl_button_new(_("Find the _Geography…"), NULL, G_CALLBACK(choose_geography), self));
  gtk_window_present(self->dialog.window);
  start(self);
}

static void
save_recipe(const char *path, gpointer data)
{
  ImportDialog *self = data;
  g_autoptr(GBytes) recipe = hl_recipe_fields_write(self->dialog.fields);
  g_autoptr(GError) error = NULL;
  gboolean saved =
      hl_file_write(path, g_bytes_get_data(recipe, NULL), g_bytes_get_size(recipe), &error);

  hl_field_grid_remark(self->dialog.fields, saved ? _("The recipe is saved.") : error->message,
                       !saved);
}

static void
choose_recipe_path(ImportDialog *self)
{
  hl_choose_file(GTK_WIDGET(self->dialog.window),
                 &(HlFileRequest){_("Save Recipe"), "recipe.xml", self->geography}, save_recipe,
                 self);
}

void
hl_import_dialog_open_geography(GtkWidget *parent, const char *folder, HlMapTaker take)
{
  ImportDialog *self = import_dialog_new(parent, _("Build from Geography"), take);
  g_autoptr(GError) error = NULL;
  gboolean found = hl_recipe_fields_add(self->dialog.fields, folder, &error);

  self->path = g_build_filename(folder, "recipe.xml", NULL);
  self->geography = g_strdup(folder);
  self->drafts_recipe = TRUE;
  gtk_window_present(self->dialog.window);
  if (!found) {
    hl_field_grid_remark(self->dialog.fields, error->message, TRUE);
    return;
  }
  hl_field_grid_add(
      self->dialog.fields, NULL, NULL,
      hl_button_new(_("_Save the Recipe…"), NULL, G_CALLBACK(choose_recipe_path), self));
  start(self);
}
