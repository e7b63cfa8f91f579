#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/ruleset-editor/ruleset-window.h"
#include "base/catalog.h"
#include "scenario/new-ruleset.h"

void
hl_ruleset_window_copy(GtkWindow *window, const char *id_or_path, const char *name)
{
  HlApplication *application = hl_application_get_default();
  g_autoptr(GError) error = NULL;
  g_autofree char *path = hl_ruleset_copy_as(id_or_path, name, &error);

  if (path != NULL && hl_application_open_path(application, path, &error) != NULL)
    gtk_window_destroy(window);
  else
    hl_alert(GTK_WIDGET(window), _("Could Not Make the Ruleset"), error->message);
}

static void
create(GtkWidget *entry)
{
  g_autofree char *template = hl_ruleset_find_template();
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));

  if (*name == '\0')
    gtk_widget_grab_focus(entry);
  else
    hl_ruleset_window_copy(GTK_WINDOW(gtk_widget_get_root(entry)), template != NULL ? template : "",
                           name);
}

static GtkWidget *
build_own_list(void)
{
  g_auto(GStrv) ids = hl_catalog_list(HL_DOCUMENT_RULESET);
  g_autofree char *own_folder = hl_catalog_build_user_path("games", NULL);
  GtkWidget *list = hl_boxed_list_new();

  for (guint i = 0; ids[i] != NULL; i++) {
    g_autofree char *path = hl_catalog_find(HL_DOCUMENT_RULESET, ids[i], NULL);

    if (path == NULL || !g_str_has_prefix(path, own_folder))
      continue;
    GtkWidget *row = hl_row_new(ids[i], _("Go on editing"), "document-edit-symbolic");
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), g_variant_new_bytestring(path));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "app.open-file");
    gtk_list_box_append(GTK_LIST_BOX(list), row);
  }
  gtk_widget_set_visible(list, gtk_widget_get_first_child(list) != NULL);
  return list;
}

GtkWindow *
hl_new_ruleset_window_new(GtkApplication *application)
{
  HlWindow *window = g_object_new(HL_TYPE_WINDOW, "application", application, NULL);
  GtkWidget *page = hl_status_page_new(
      "hl-dice-symbolic", _("New Ruleset"),
      _("You get a copy of the sample game, with its map, forces and scenario, to change into your own."));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name of your game"),
                                  "hexpand", TRUE, NULL);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 24));
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

  hl_set_accessible_label(entry, _("Name of your game"));
  g_signal_connect(entry, "activate", G_CALLBACK(create), NULL);
  gtk_box_append(row, entry);
  gtk_box_append(row, hl_button_new(_("_Create"), "suggested-action", G_CALLBACK(create), entry));
  gtk_box_append(box, GTK_WIDGET(row));
  gtk_box_append(box, build_own_list());
  adw_status_page_set_child(ADW_STATUS_PAGE(page),
                            g_object_new(ADW_TYPE_CLAMP, "child", box, "maximum-size", 460, NULL));
  hl_window_set_titles(window, _("New Ruleset"), NULL);
  hl_window_set_body(window, page);
  gtk_window_set_focus(GTK_WINDOW(window), entry);
  return GTK_WINDOW(window);
}
