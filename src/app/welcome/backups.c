#include "app/welcome/backups.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/progress.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"

#define MOST_LISTED 200

gboolean
hl_backups_exist(void)
{
  g_autoptr(GPtrArray) backups = hl_backup_list(NULL);

  return backups->len > 0;
}

static char *
describe(const HlBackup *backup)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(backup->time / G_USEC_PER_SEC);
  g_autofree char *when = time != NULL ? g_date_time_format(time, "%x %R") : g_strdup("?");

  return *backup->label != '\0'
             ? g_strdup_printf(_("The start of turn %s, made %s"), backup->label, when)
             : g_strdup_printf(_("Before an update of the file, made %s"), when);
}

/* Beside the game or, if its folder is gone, at home. */
static char *
choose_path(const HlBackup *backup)
{
  g_autofree char *path = hl_backup_suggest_path(backup);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);

  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&path)
                                                 : g_build_filename(g_get_home_dir(), name, NULL);
}

typedef struct {
  GtkWidget *button; /* held, for it owns the backup */
  const HlBackup *backup;
  char *path;
} Restoring;

static gboolean
copy_backup(gpointer data, GCancellable *cancellable, GError **error)
{
  Restoring *self = data;

  return hl_backup_restore(self->backup, self->path, cancellable, error);
}

static void
open_restored(gpointer button, gpointer data, const GError *error)
{
  const Restoring *self = data;

  if (error != NULL) {
    hl_alert(button, _("It Could Not Be Restored"), error->message);
  } else {
    hl_set_opens_curtained(self->path, hl_opens_curtained(self->backup->game));
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
    hl_application_open_or_alert(hl_application_get_default(), self->path);
  }
}

static void
restoring_clear(gpointer data)
{
  Restoring *self = data;

  g_object_unref(self->button);
  g_free(self->path);
}

static void
restore(GtkWidget *button)
{
  static const HlWork work = {copy_backup, open_restored, restoring_clear, .lasts = TRUE};
  const HlBackup *backup = g_object_get_data(G_OBJECT(button), "hl-backup");
  const Restoring restoring = {g_object_ref(button), backup, choose_path(backup)};

  hl_progress_run(button, _("Restoring the Backup"), &work,
                  g_memdup2(&restoring, sizeof restoring));
}

/* Takes the backup. */
static GtkWidget *
backup_row_new(HlBackup *backup)
{
  g_autofree char *name = g_filename_display_basename(backup->game);
  g_autofree char *description = describe(backup);
  GtkWidget *row = hl_row_new(name, description, NULL);
  GtkWidget *button = hl_button_new(_("Restore"), NULL, NULL, NULL);

  g_object_set_data_full(G_OBJECT(button), "hl-backup", backup, (GDestroyNotify)hl_backup_free);
  g_signal_connect(button, "clicked", G_CALLBACK(restore), NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
  return row;
}

/* Takes the backups out of the array. */
static void
present(GtkWidget *parent, const char *title, const char *advice, GPtrArray *backups, int height)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *list = hl_boxed_list_new();

  for (guint i = 0; i < MOST_LISTED && backups->len > 0; i++)
    gtk_list_box_append(GTK_LIST_BOX(list), backup_row_new(g_ptr_array_steal_index(backups, 0)));
  gtk_widget_add_css_class(box, "page");
  gtk_box_append(GTK_BOX(box), hl_label_new(advice, NULL));
  gtk_box_append(GTK_BOX(box), list);
  gtk_window_present(hl_dialog_new(parent, title, hl_scrolled_new(box, 0), 620, height));
}

void
hl_show_backups(GtkWidget *parent)
{
  g_autoptr(GPtrArray) backups = hl_backup_list(NULL);

  present(
      parent, _("Backups"),
      _("A backup is made as each turn starts. Restoring one makes a new file beside the game, and leaves the game as it is."),
      backups, 560);
}

void
hl_offer_backup(GtkWidget *parent, HlBackup *backup, const GError *error)
{
  g_autoptr(GPtrArray) backups = g_ptr_array_new();
  g_autofree char *advice = g_strdup_printf(
      _("%s\n\nThe file is left untouched. Its newest good backup can be restored beside it."),
      error->message);

  g_ptr_array_add(backups, backup);
  present(parent, _("The File Could Not Be Opened"), advice, backups, 340);
}
