#include "app/application.h"

#include <glib/gi18n.h>

#include "app-resources.h"
#include "app/common/compat.h"
#include "app/common/menu-focus.h"
#include "app/common/settings.h"
#include "app/common/spoken-names.h"
#include "app/welcome/welcome-window.h"
#include "config.h"

struct _HlApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(HlApplication, hl_application, ADW_TYPE_APPLICATION)

static GtkWindow *
find_welcome(HlApplication *self)
{
  for (GList *l = gtk_application_get_windows(GTK_APPLICATION(self)); l != NULL; l = l->next)
    if (HL_IS_WELCOME_WINDOW(l->data))
      return l->data;
  return NULL;
}

static GtkWindow *
active_window(HlApplication *self)
{
  return gtk_application_get_active_window(GTK_APPLICATION(self));
}

void
hl_application_present(HlApplication *self, GtkWindow *window)
{
  GtkWindow *welcome = find_welcome(self);

  gtk_window_set_application(window, GTK_APPLICATION(self));
  gtk_window_present(window);
  if (welcome != NULL && welcome != window)
    gtk_window_close(welcome);
}

static void
show_welcome(HlApplication *self)
{
  GtkWindow *welcome = find_welcome(self);

  gtk_window_present(welcome != NULL ? welcome : hl_welcome_window_new(GTK_APPLICATION(self)));
}

static void
open_chosen(const char *path, gpointer self)
{
  hl_application_open_or_alert(self, path);
}

static void
choose_file_to_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HlFileRequest request = {
      .title = _("Open"),
      .filter_name = _("Games, maps, forces and scenarios"),
      .patterns = hl_opener_patterns(),
  };

  hl_choose_file(GTK_WIDGET(active_window(self)), &request, open_chosen, self);
}

static void
open_file(GSimpleAction *action, GVariant *path, gpointer self)
{
  hl_application_open_or_alert(self, g_variant_get_bytestring(path));
}

static void
open_tool(GSimpleAction *action, GVariant *id, gpointer self)
{
  for (const HlTool *tool = hl_tools(); tool->id != NULL; tool++)
    if (g_str_equal(tool->id, g_variant_get_string(id, NULL)))
      hl_application_open_tool(self, tool);
}

static void
go_to_welcome(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_welcome(self);
}

static void
show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_show_about(active_window(self));
}

static void
show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_show_shortcuts(active_window(self));
}

/* Closing each window lets an editor ask about unsaved work. */
static void
close_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GList *windows =
      g_list_copy_deep(gtk_application_get_windows(self), (GCopyFunc)(GCallback)g_object_ref, NULL);

  for (GList *l = windows; l != NULL; l = l->next)
    gtk_window_close(l->data);
  g_list_free_full(windows, g_object_unref);
}

static void
apply_color_scheme(HlApplication *self)
{
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     g_settings_get_enum(hl_settings(), "color-scheme"));
}

static void
add_actions(HlApplication *self)
{
  static const GActionEntry entries[] = {
      {"open", choose_file_to_open}, {"open-file", open_file, "ay"}, {"tool", open_tool, "s"},
      {"welcome", go_to_welcome},    {"about", show_about},          {"shortcuts", show_shortcuts},
      {"quit", close_all},
  };
  static const char *const accels[][3] = {
      {"app.open", "<Control>o"},
      {"app.quit", "<Control>q"},
      {"app.shortcuts", "<Control>question"},
      {"window.close", "<Control>w"},
  };
  g_autoptr(GAction) color_scheme = g_settings_create_action(hl_settings(), "color-scheme");

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_action_map_add_action(G_ACTION_MAP(self), color_scheme);
  for (gsize i = 0; i < G_N_ELEMENTS(accels); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), accels[i][0], &accels[i][1]);
}

static void
hl_application_startup(GApplication *application)
{
  HlApplication *self = HL_APPLICATION(application);

  G_APPLICATION_CLASS(hl_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(HL_APP_ID);
  hl_mend_spoken_names();
  hl_mend_menu_focus();
  hl_settings_open();
  add_actions(self);
  g_signal_connect_object(hl_settings(), "changed::color-scheme", G_CALLBACK(apply_color_scheme),
                          self, G_CONNECT_SWAPPED);
  apply_color_scheme(self);
}

static void
hl_application_activate(GApplication *application)
{
  show_welcome(HL_APPLICATION(application));
}

static void
hl_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_auto(GStrv) paths = g_new0(char *, n_files + 1);

  for (int i = 0; i < n_files; i++)
    paths[i] =
        g_file_peek_path(files[i]) != NULL ? g_file_get_path(files[i]) : g_file_get_uri(files[i]);
  hl_application_open_all(HL_APPLICATION(application), (const char *const *)paths);
}

static int
hl_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return G_APPLICATION_CLASS(hl_application_parent_class)
        ->handle_local_options(application, options);
  g_print("hexledger %s\n", HL_VERSION);
  return EXIT_SUCCESS;
}

static void
hl_application_class_init(HlApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  hl_app_register_resource();
  application_class->handle_local_options = hl_application_handle_local_options;
  application_class->startup = hl_application_startup;
  application_class->activate = hl_application_activate;
  application_class->open = hl_application_open;
}

static void
hl_application_init(HlApplication *self)
{
  g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
  g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                G_OPTION_ARG_NONE, _("Print the version"), NULL);
}

HlApplication *
hl_application_new(GApplicationFlags flags)
{
  return g_object_new(HL_TYPE_APPLICATION, "application-id", HL_APP_ID, "flags",
                      flags | G_APPLICATION_HANDLES_OPEN, "resource-base-path", HL_RESOURCES, NULL);
}

HlApplication *
hl_application_get_default(void)
{
  return HL_APPLICATION(g_application_get_default());
}
