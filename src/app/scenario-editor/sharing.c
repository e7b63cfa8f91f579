#include "app/scenario-editor/sharing.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/welcome/new-game.h"
#include "base/text.h"

typedef struct {
  HlSetup *setup;
  GtkWindow *dialog;
  GtkWidget *scan, *charts;
} Packing;

static void
packing_free(gpointer self)
{
  hl_setup_free(((Packing *)self)->setup);
  g_free(self);
}

static gboolean
is_ticked(GtkWidget *check)
{
  return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static void
write_package(const char *path, gpointer data)
{
  Packing *self = data;
  HlPackExtras extras =
      (is_ticked(self->scan) ? HL_PACK_SCAN : 0) | (is_ticked(self->charts) ? HL_PACK_CHARTS : 0);
  g_autofree char *name = g_filename_display_basename(path);
  g_autoptr(GError) error = NULL;

  if (!hl_package_write(self->setup, extras, path, &error)) {
    hl_alert(GTK_WIDGET(self->dialog), _("Could Not Save the Package"), error->message);
    return;
  }
  hl_toast(GTK_WIDGET(gtk_window_get_transient_for(self->dialog)), _("Saved %s"), name);
  gtk_window_destroy(self->dialog);
}

static void
ask_where(Packing *self)
{
  g_autofree char *stem = hl_text_to_id(self->setup->scenario->name);
  g_autofree char *name = g_strconcat(stem, HL_PACKAGE_SUFFIX, NULL);
  HlFileRequest request = {.title = _("Save Package"),
                           .save_name = name,
                           .filter_name = _("Scenario packages"),
                           .patterns = "*" HL_PACKAGE_SUFFIX};

  hl_choose_file(GTK_WIDGET(self->dialog), &request, write_package, self);
}

void
hl_package_dialog_show(GtkWidget *parent, HlSetup *setup)
{
  const HlScan *scan = setup->map != NULL ? hl_map_get_scan(setup->map) : NULL;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
  Packing *self = g_new(Packing, 1);

  *self = (Packing){setup, hl_dialog_new(parent, _("Share"), GTK_WIDGET(box), 440, -1),
                    gtk_check_button_new_with_mnemonic(_("Include the map’s s_can")),
                    gtk_check_button_new_with_mnemonic(_("Include the c_harts I have typed in"))};
  g_object_set_data_full(G_OBJECT(self->dialog), "hl-packing", self, packing_free);
  gtk_widget_set_sensitive(self->scan, scan != NULL && scan->image != NULL);
  gtk_widget_add_css_class(GTK_WIDGET(box), "page");
  gtk_box_append(box, hl_label_new(_("One file holds the scenario, its map, its forces and any "
                                     "ruleset of your own."),
                                   NULL));
  gtk_box_append(box, self->scan);
  gtk_box_append(box, self->charts);
  gtk_box_append(box, hl_label_new(_("A published game’s map and charts belong to its publisher."),
                                   "dim-label caption"));
  hl_dialog_add_accept(self->dialog, _("_Save Package…"), G_CALLBACK(ask_where), self);
  gtk_window_present(self->dialog);
}

#define HL_TYPE_PACKAGE_WINDOW (hl_package_window_get_type())
G_DECLARE_FINAL_TYPE(HlPackageWindow, hl_package_window, HL, PACKAGE_WINDOW, HlWindow)

struct _HlPackageWindow {
  HlWindow parent_instance;
  HlPackage *package;
  GtkWidget *take_charts;
};

G_DEFINE_FINAL_TYPE(HlPackageWindow, hl_package_window, HL_TYPE_WINDOW)

static char *
install(HlPackageWindow *self)
{
  g_autoptr(GError) error = NULL;
  char *path = hl_package_install(self->package, is_ticked(self->take_charts), &error);

  if (path == NULL)
    hl_alert(GTK_WIDGET(self), _("Could Not Add the Scenario"), error->message);
  return path;
}

static void
play(HlPackageWindow *self)
{
  g_autofree char *path = install(self);

  if (path != NULL)
    hl_new_game_open(GTK_WIDGET(self), path);
}

static void
edit(HlPackageWindow *self)
{
  g_autofree char *path = install(self);

  if (path != NULL)
    hl_application_open_or_alert(hl_application_get_default(), path);
}

static char *
describe_contents(const HlPackage *package)
{
  const HlSetup *setup = package->setup;
  GString *text = g_string_new(NULL);

  g_string_printf(text, package->has_ruleset ? _("With its own ruleset, %s") : _("For %s"),
                  setup->ruleset->label.name);
  if (setup->map != NULL)
    g_string_append_printf(text, " · %s", hl_map_get_about(setup->map)->name);
  if (setup->forces != NULL) {
    g_autoptr(GPtrArray) units = hl_unit_list_units(setup->forces->root);

    g_string_append_printf(text, ngettext(" · %u unit", " · %u units", units->len), units->len);
  }
  return g_string_free(text, FALSE);
}

static void
add_centred(GtkBox *box, const char *text, const char *classes)
{
  GtkWidget *label = hl_label_new(text, classes);

  g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "visible", text != NULL, NULL);
  gtk_box_append(box, label);
}

static GtkWidget *
build_page(HlPackageWindow *self)
{
  const HlScenario *scenario = self->package->setup->scenario;
  g_autofree char *contents = describe_contents(self->package);
  GtkWidget *page = hl_status_page_new("hl-counter-symbolic", scenario->name, contents);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 18));
  GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *start = hl_button_new(_("_Play"), "pill suggested-action", G_CALLBACK(play), self);

  self->take_charts = g_object_new(
      GTK_TYPE_CHECK_BUTTON, "label", _("Fill my empty chart cells from it"), "active", TRUE,
      "halign", GTK_ALIGN_CENTER, "visible", self->package->chart_entries > 0, NULL);
  gtk_box_append(buttons, start);
  gtk_box_append(buttons, hl_button_new(_("Open in the _Editor"), "pill", G_CALLBACK(edit), self));
  add_centred(box, scenario->summary, NULL);
  add_centred(box, scenario->provenance, "dim-label");
  gtk_box_append(box, self->take_charts);
  gtk_box_append(box, GTK_WIDGET(buttons));
  add_centred(box, _("Either way it is added to your scenarios."), "dim-label caption");
  adw_status_page_set_child(ADW_STATUS_PAGE(page),
                            g_object_new(ADW_TYPE_CLAMP, "child", box, NULL));
  return page;
}

static void
hl_package_window_finalize(GObject *object)
{
  hl_package_free(HL_PACKAGE_WINDOW(object)->package);
  G_OBJECT_CLASS(hl_package_window_parent_class)->finalize(object);
}

static void
hl_package_window_class_init(HlPackageWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_package_window_finalize;
}

static void
hl_package_window_init(HlPackageWindow *self)
{
}

GtkWindow *
hl_package_window_new(GtkApplication *application, const char *path, HlPackage *package)
{
  HlPackageWindow *self = g_object_new(HL_TYPE_PACKAGE_WINDOW, "application", application, NULL);
  g_autofree char *name = g_filename_display_basename(path);
  self->package = package;
  hl_window_set_titles(HL_WINDOW(self), _("Scenario Package"), name);
  hl_window_set_path(HL_WINDOW(self), path);
  hl_window_set_body(HL_WINDOW(self), build_page(self));
  return GTK_WINDOW(self);
}
