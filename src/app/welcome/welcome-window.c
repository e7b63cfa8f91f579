#include "app/welcome/welcome-window.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/launchers.h"
#include "app/welcome/draft-list.h"
#include "config.h"

struct _HlWelcomeWindow {
  HlWindow parent_instance;
  GtkWidget *recent_section;
  GtkWidget *recent;
};

G_DEFINE_FINAL_TYPE(HlWelcomeWindow, hl_welcome_window, HL_TYPE_WINDOW)

static GtkWidget *
launch_row_new(const char *title, const char *subtitle, const char *icon, const char *action,
               GVariant *target)
{
  GtkWidget *row = hl_row_new(title, subtitle, icon);

  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
  return row;
}

static void
list_recent_files(HlWelcomeWindow *self)
{
  g_auto(GStrv) paths = hl_recent_files_list();

  hl_remove_children(self->recent);
  for (guint i = 0; paths[i] != NULL; i++) {
    g_autofree char *name = g_filename_display_basename(paths[i]);
    g_autofree char *folder = g_path_get_dirname(paths[i]);
    g_autofree char *place = g_filename_display_name(folder);

    gtk_list_box_append(GTK_LIST_BOX(self->recent),
                        launch_row_new(name, place, "document-open-recent-symbolic",
                                       "app.open-file", g_variant_new_bytestring(paths[i])));
  }
  gtk_widget_set_visible(self->recent_section, paths[0] != NULL);
}

static void
list_tools(GtkListBox *list)
{
  for (const HlTool *tool = hl_tools(); tool->id != NULL; tool++)
    gtk_list_box_append(list, launch_row_new(_(tool->title), _(tool->summary), tool->icon,
                                             "app.tool", g_variant_new_string(tool->id)));
}

static void
hl_welcome_window_class_init(HlWelcomeWindowClass *klass)
{
}

static void
hl_welcome_window_init(HlWelcomeWindow *self)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(HL_RESOURCES "/welcome.ui");
  GtkBox *columns = GTK_BOX(gtk_builder_get_object(builder, "columns"));

  gtk_box_append(columns, GTK_WIDGET(gtk_builder_get_object(builder, "play-column")));
  gtk_box_append(columns, GTK_WIDGET(gtk_builder_get_object(builder, "tools-column")));
  gtk_box_prepend(GTK_BOX(gtk_builder_get_object(builder, "tools-column")), hl_draft_list_new());
  self->recent_section = GTK_WIDGET(gtk_builder_get_object(builder, "recent-section"));
  self->recent = GTK_WIDGET(gtk_builder_get_object(builder, "recent"));
  list_recent_files(self);
  list_tools(GTK_LIST_BOX(gtk_builder_get_object(builder, "tools")));
  g_signal_connect_object(hl_settings(), "changed::recent-files", G_CALLBACK(list_recent_files),
                          self, G_CONNECT_SWAPPED);
  hl_window_set_titles(HL_WINDOW(self), "Hexledger", NULL);
  hl_window_set_body(HL_WINDOW(self), GTK_WIDGET(gtk_builder_get_object(builder, "body")));
  adw_header_bar_pack_start(hl_window_get_header(HL_WINDOW(self)),
                            GTK_WIDGET(gtk_builder_get_object(builder, "open")));
}

GtkWindow *
hl_welcome_window_new(GtkApplication *application)
{
  return g_object_new(HL_TYPE_WELCOME_WINDOW, "application", application, NULL);
}
