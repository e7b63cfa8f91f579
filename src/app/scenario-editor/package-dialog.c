#include "app/scenario-editor/package-dialog.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/editing/export.h"
#include "base/text.h"
#include "exchange/package.h"

/* In an rc box, since a cancelled thread may go on reading the set-up. */
typedef struct {
  HlSetup *setup;
  GtkWindow *dialog;
  GtkCheckButton *scan, *charts;
} PackageDialog;

typedef struct {
  PackageDialog *dialog;
  HlPackExtras extras;
} Packing;

static void
package_dialog_clear(gpointer self)
{
  hl_setup_free(((PackageDialog *)self)->setup);
}

static void
package_dialog_unref(gpointer self)
{
  g_rc_box_release_full(self, package_dialog_clear);
}

static void
packing_free(gpointer self)
{
  package_dialog_unref(((Packing *)self)->dialog);
  g_free(self);
}

static gboolean
write_package(gpointer data, const char *path, GCancellable *cancellable, GError **error)
{
  const Packing *self = data;

  return hl_package_write(self->dialog->setup, self->extras, path, error);
}

static void
on_path_chosen(const char *path, gpointer data)
{
  PackageDialog *self = data;
  Packing *packing = g_new(Packing, 1);

  *packing = (Packing){g_rc_box_acquire(self),
                       (gtk_check_button_get_active(self->scan) ? HL_PACK_SCAN : 0) |
                           (gtk_check_button_get_active(self->charts) ? HL_PACK_CHARTS : 0)};
  hl_export_run(self->dialog,
                &(HlExport){_("Making the Package"), _("Could Not Save the Package"), write_package,
                            packing, packing_free},
                path);
}

static void
ask_where(PackageDialog *self)
{
  g_autofree char *stem = hl_text_to_id(self->setup->scenario->name);
  g_autofree char *name = g_strconcat(stem, HL_PACKAGE_SUFFIX, NULL);
  HlFileRequest request = {.title = _("Save Package"),
                           .save_name = name,
                           .filter_name = _("Scenario packages"),
                           .patterns = "*" HL_PACKAGE_SUFFIX};

  hl_choose_file(GTK_WIDGET(self->dialog), &request, on_path_chosen, self);
}

void
hl_package_dialog_show(GtkWidget *parent, HlSetup *setup)
{
  const HlScan *scan = setup->map != NULL ? hl_map_get_scan(setup->map) : NULL;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
  PackageDialog *self = g_rc_box_new(PackageDialog);

  *self = (PackageDialog){
      setup, hl_dialog_new(parent, _("Share"), GTK_WIDGET(box), 440, -1),
      GTK_CHECK_BUTTON(gtk_check_button_new_with_mnemonic(_("Include the map’s s_can"))),
      GTK_CHECK_BUTTON(
          gtk_check_button_new_with_mnemonic(_("Include the c_harts I have typed in")))};
  g_object_set_data_full(G_OBJECT(self->dialog), "hl-package", self, package_dialog_unref);
  gtk_widget_set_sensitive(GTK_WIDGET(self->scan), scan != NULL && scan->image != NULL);
  gtk_widget_add_css_class(GTK_WIDGET(box), "page");
  gtk_box_append(box, hl_label_new(_("One file holds the scenario, its map, its forces and any "
                                     "ruleset of your own."),
                                   NULL));
  gtk_box_append(box, GTK_WIDGET(self->scan));
  gtk_box_append(box, GTK_WIDGET(self->charts));
  gtk_box_append(box, hl_label_new(_("A published game’s map and charts belong to its publisher."),
                                   "dim-label caption"));
  gtk_window_set_focus(self->dialog, hl_dialog_add_accept(self->dialog, _("_Save Package…"),
                                                          G_CALLBACK(ask_where), self));
  gtk_window_present(self->dialog);
}
