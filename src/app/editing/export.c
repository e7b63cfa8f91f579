#include "app/editing/export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/window.h"
#include "base/file.h"
#include "base/text.h"

typedef struct {
  HlExport export;
  char *path;
  char *scratch; /* nullable */
  GStrv names;   /* of the files there */
} Job;

static void
clear_job(gpointer data)
{
  Job *job = data;

  for (char **name = job->names; name != NULL && *name != NULL; name++) {
    g_autofree char *path = g_build_filename(job->scratch, *name, NULL);

    g_remove(path);
  }
  if (job->scratch != NULL)
    g_rmdir(job->scratch);
  if (job->export.destroy != NULL)
    job->export.destroy(job->export.data);
  g_strfreev(job->names);
  g_free(job->scratch);
  g_free(job->path);
}

static GStrv
list_folder(const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
    g_strv_builder_add(builder, name);

  GStrv names = g_strv_builder_end(builder);
  hl_text_sort(names);
  return names;
}

static gboolean
make(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  g_autofree char *name = g_path_get_basename(job->path);

  job->scratch = g_dir_make_tmp("hexledger-XXXXXX", error);
  if (job->scratch == NULL)
    return FALSE;

  g_autofree char *path = g_build_filename(job->scratch, name, NULL);
  gboolean written = job->export.write(job->export.data, path, cancellable, error);
  job->names = list_folder(job->scratch);
  return written;
}

/* Once begun this goes on to the end, so that the pages of a map all belong together. */
static gboolean
put_in_place(gpointer data, GCancellable *cancellable, GError **error)
{
  const Job *job = data;
  g_autofree char *folder = g_path_get_dirname(job->path);

  for (char **name = job->names; *name != NULL; name++) {
    g_autofree char *from = g_build_filename(job->scratch, *name, NULL);
    g_autofree char *to = g_build_filename(folder, *name, NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(from, FALSE, error);

    if (file == NULL ||
        !hl_file_write(to, g_mapped_file_get_contents(file), g_mapped_file_get_length(file), error))
      return FALSE;
  }
  return TRUE;
}

static void
on_placed(gpointer dialog, gpointer data, const GError *error)
{
  const Job *job = data;

  if (error != NULL) {
    hl_alert(dialog, job->export.failure, error->message);
    return;
  }

  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
  g_autofree char *name = g_filename_display_name(job->names[0]);
  guint more = g_strv_length(job->names) - 1;
  if (more == 0)
    hl_toast(parent, _("Saved %s"), name);
  else
    hl_toast(parent, ngettext("Saved %s and %u more file", "Saved %s and %u more files", more),
             name, more);
  gtk_window_destroy(dialog);
}

static void
on_made(gpointer dialog, gpointer data, const GError *error)
{
  static const HlWork placing = {put_in_place, on_placed, clear_job, .lasts = TRUE};
  Job *made = data;

  if (error != NULL) {
    hl_alert(dialog, made->export.failure, error->message);
    return;
  }

  Job *job = g_memdup2(made, sizeof *made);
  *made = (Job){0};
  hl_progress_run(dialog, job->export.title, &placing, job);
}

void
hl_export_run(GtkWindow *dialog, const HlExport *export, const char *path)
{
  static const HlWork making = {make, on_made, clear_job};
  Job *job = g_new(Job, 1);

  *job = (Job){*export, g_strdup(path)};
  hl_progress_run(GTK_WIDGET(dialog), export->title, &making, job);
}
