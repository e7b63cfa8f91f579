/* Opening files and tools: what is slow is loaded in a thread, and then shown. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/settings.h"
#include "app/common/window.h"
#include "app/welcome/backups.h"
#include "base/errors.h"

typedef struct {
  char *path; /* absolute; NULL for a tool */
  const HlOpener *opener;
  const HlLoader *loader;
  gpointer loaded;
  HlBackup *backup; /* to offer, if the file would not load */
  GStrv later;      /* nullable: the files to open after this one */
} Opening;

static void
opening_clear(gpointer data)
{
  Opening *self = data;

  if (self->loaded != NULL)
    self->loader->free(self->loaded);
  g_clear_pointer(&self->backup, hl_backup_free);
  g_strfreev(self->later);
  g_free(self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Opening, opening_clear)

static gboolean
load(gpointer data, GCancellable *cancellable, GError **error)
{
  Opening *self = data;

  if (self->path != NULL) {
    self->opener = hl_opener_for_path(self->path, error);
    if (self->opener == NULL)
      return FALSE;
    self->loader = self->opener->loader;
  }
  return self->loader == NULL || (self->loaded = self->loader->load(self->path, error)) != NULL;
}

static gboolean
load_or_find_backup(gpointer data, GCancellable *cancellable, GError **error)
{
  Opening *self = data;

  if (load(self, cancellable, error))
    return TRUE;
  if (!g_error_matches(*error, HL_ERROR, HL_ERROR_NEWER_FORMAT))
    self->backup = hl_backup_find_good(self->path);
  return FALSE;
}

static GtkWindow *
find_showing(GtkApplication *application, const char *path)
{
  for (GList *l = gtk_application_get_windows(application); l != NULL && path != NULL; l = l->next)
    if (HL_IS_WINDOW(l->data) && g_strcmp0(hl_window_get_path(l->data), path) == 0)
      return l->data;
  return NULL;
}

static GtkWindow *
show(Opening *self, GError **error)
{
  GtkApplication *application = GTK_APPLICATION(hl_application_get_default());
  GtkWindow *window = find_showing(application, self->path);

  if (window == NULL)
    window = self->loader != NULL
                 ? self->loader->show(application, self->path, g_steal_pointer(&self->loaded))
                 : self->opener->open(application, self->path, error);
  if (window == NULL)
    return NULL;
  if (self->path != NULL)
    hl_recent_files_add(self->path);
  hl_application_present(HL_APPLICATION(application), window);
  return window;
}

GtkWindow *
hl_application_open_path(HlApplication *self, const char *path, GError **error)
{
  g_auto(Opening) opening = {g_canonicalize_filename(path, NULL)};

  if (find_showing(GTK_APPLICATION(self), opening.path) == NULL && !load(&opening, NULL, error))
    return NULL;
  return show(&opening, error);
}

static void
report_failure(Opening *self, const GError *error)
{
  GtkApplication *application = GTK_APPLICATION(hl_application_get_default());

  if (!g_file_test(self->path, G_FILE_TEST_EXISTS))
    hl_recent_files_remove(self->path);
  if (gtk_application_get_active_window(application) == NULL)
    g_application_activate(G_APPLICATION(application));

  GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(application));
  if (self->backup != NULL)
    hl_offer_backup(window, g_steal_pointer(&self->backup), error);
  else
    hl_alert(window, _("The File Could Not Be Opened"), error->message);
}

static void
conclude(gpointer parent, gpointer data, const GError *load_error)
{
  Opening *self = data;
  g_autoptr(GError) error = NULL;

  if (load_error != NULL || show(self, &error) == NULL)
    report_failure(self, load_error != NULL ? load_error : error);
  if (self->later != NULL)
    hl_application_open_all(hl_application_get_default(), (const char *const *)self->later);
}

/* Takes what the opening holds. With no window yet, there is none to keep waiting. */
static void
run(HlApplication *self, const char *title, Opening opening)
{
  static const HlWork work = {load_or_find_backup, conclude, opening_clear};
  GtkWindow *parent = gtk_application_get_active_window(GTK_APPLICATION(self));
  gboolean is_open = find_showing(GTK_APPLICATION(self), opening.path) != NULL;
  g_autoptr(GError) error = NULL;

  if (parent != NULL && !is_open) {
    hl_progress_run(GTK_WIDGET(parent), title, &work, g_memdup2(&opening, sizeof opening));
    return;
  }
  if (!is_open)
    load_or_find_backup(&opening, NULL, &error);
  conclude(NULL, &opening, error);
  opening_clear(&opening);
}

/* In turn, since the first to open may close the window that the next would wait on. */
void
hl_application_open_all(HlApplication *self, const char *const *paths)
{
  if (paths[0] == NULL)
    return;

  g_autofree char *name = g_filename_display_basename(paths[0]);
  g_autofree char *title = g_strdup_printf(_("Opening %s"), name);
  run(self, title,
      (Opening){g_canonicalize_filename(paths[0], NULL), .later = g_strdupv((GStrv)paths + 1)});
}

void
hl_application_open_or_alert(HlApplication *self, const char *path)
{
  hl_application_open_all(self, (const char *const[]){path, NULL});
}

void
hl_application_open_tool(HlApplication *self, const HlTool *tool)
{
  if (tool->loader != NULL)
    run(self, _(tool->title), (Opening){.loader = tool->loader});
  else
    hl_application_present(self, tool->create(GTK_APPLICATION(self)));
}
