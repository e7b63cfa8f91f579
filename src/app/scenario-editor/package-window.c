#include "app/scenario-editor/package-window.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/welcome/new-game.h"

#define HL_TYPE_PACKAGE_WINDOW (hl_package_window_get_type())
G_DECLARE_FINAL_TYPE(HlPackageWindow, hl_package_window, HL, PACKAGE_WINDOW, HlWindow)

struct _HlPackageWindow {
  HlWindow parent_instance;
  HlPackage *package;
  GtkWidget *take_charts;
};

G_DEFINE_FINAL_TYPE(HlPackageWindow, hl_package_window, HL_TYPE_WINDOW)

typedef struct {
  HlPackageWindow *window; /* a reference, for its package */
  gboolean takes_charts;
  gboolean plays;
  char *path;
  gboolean was_cancelled;
} Installing;

/* This cannot stop halfway, so Cancel only calls off what was to follow. */
static gboolean
install(gpointer data, GCancellable *cancellable, GError **error)
{
  Installing *job = data;

  job->path = hl_package_install(job->window->package, job->takes_charts, error);
  job->was_cancelled = g_cancellable_is_cancelled(cancellable);
  return job->path != NULL;
}

static void
on_installed(gpointer window, gpointer data, const GError *error)
{
  const Installing *job = data;

  if (error != NULL)
    hl_alert(window, _("Could Not Add the Scenario"), error->message);
  else if (job->was_cancelled)
    hl_toast(window, _("It was already among your scenarios by then"));
  else if (job->plays)
    hl_new_game_open(window, job->path);
  else
    hl_application_open_or_alert(hl_application_get_default(), job->path);
}

static void
clear_installing(gpointer data)
{
  Installing *job = data;

  g_object_unref(job->window);
  g_free(job->path);
}

static void
start_installing(HlPackageWindow *self, gboolean plays)
{
  static const HlWork work = {install, on_installed, clear_installing, .lasts = TRUE};
  Installing *job = g_new(Installing, 1);

  *job = (Installing){g_object_ref(self),
                      gtk_check_button_get_active(GTK_CHECK_BUTTON(self->take_charts)), plays};
  hl_progress_run(GTK_WIDGET(self), _("Adding the Scenario"), &work, job);
}

static void
play(HlPackageWindow *self)
{
  start_installing(self, TRUE);
}

static void
edit(HlPackageWindow *self)
{
  start_installing(self, FALSE);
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

static void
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
  hl_window_set_body(HL_WINDOW(self), page);
  gtk_window_set_focus(GTK_WINDOW(self), start);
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
  build_page(self);
  return GTK_WINDOW(self);
}
