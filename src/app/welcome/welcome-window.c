#include "app/welcome/welcome-window.h"

#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/launchers.h"
#include "app/welcome/backups.h"
#include "app/welcome/draft-list.h"
#include "app/welcome/new-game.h"
#include "app/welcome/tour.h"
#include "base/catalog.h"
#include "scenario/listing.h"

#define MOST_RECENT_SHOWN 5
#define LONGEST_FOLDER 16

struct _HlWelcomeWindow {
  HlWindow parent_instance;
  GtkWidget *recent_section;
  GtkWidget *recent;
  GtkWidget *backups;
};

G_DEFINE_FINAL_TYPE(HlWelcomeWindow, hl_welcome_window, HL_TYPE_WINDOW)

static GtkWidget *
launch_row_new(const char *title, const char *subtitle, const char *icon, const char *action,
               GVariant *target)
{
  GtkWidget *row = hl_row_new(title, subtitle, icon);

  adw_action_row_set_subtitle_lines(ADW_ACTION_ROW(row), 2);
  hl_set_action(row, action, target);
  return row;
}

/* On one line, which leaves room for the tools below. */
static GtkWidget *
recent_row_new(const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *place = g_filename_display_basename(folder);
  g_autofree char *whole = g_filename_display_name(path);
  GtkWidget *row = launch_row_new(name, NULL, "document-open-recent-symbolic", "app.open-file",
                                  g_variant_new_bytestring(path));
  GtkWidget *label = hl_line_label_new(place, "dim-label caption");

  gtk_label_set_max_width_chars(GTK_LABEL(label), LONGEST_FOLDER);
  adw_action_row_set_title_lines(ADW_ACTION_ROW(row), 1);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
  gtk_widget_set_tooltip_text(row, whole);
  return row;
}

/* A missing file is left out but not forgotten, since its drive may come back. */
static void
list_recent_files(HlWelcomeWindow *self)
{
  g_auto(GStrv) paths = hl_recent_files_list();
  guint shown = 0;

  hl_remove_children(self->recent);
  for (guint i = 0; paths[i] != NULL && shown < MOST_RECENT_SHOWN; i++) {
    if (g_file_test(paths[i], G_FILE_TEST_EXISTS)) {
      gtk_list_box_append(GTK_LIST_BOX(self->recent), recent_row_new(paths[i]));
      shown++;
    }
  }
  gtk_widget_set_visible(self->recent_section, shown > 0);
  gtk_widget_set_visible(self->backups, hl_backups_exist());
}

/* The featured scenarios lead, and the tour follows them until it has been taken. */
static void
list_scenarios(GtkListBox *list)
{
  g_autoptr(GPtrArray) scenarios = hl_scenario_list();
  gboolean newcomer = !g_settings_get_boolean(hl_settings(), "tour-taken");
  const char *sample = NULL;
  int featured = 0;

  for (guint i = 0; i < scenarios->len; i++) {
    const HlScenarioListing *scenario = scenarios->pdata[i];
    g_autofree char *game = hl_catalog_read_name(HL_DOCUMENT_RULESET, scenario->ruleset);
    g_autofree char *subtitle = g_strjoin(" · ", game, scenario->summary, NULL);
    gboolean leads = scenario->offer == HL_OFFER_FEATURED;

    gtk_list_box_insert(list,
                        launch_row_new(scenario->name, subtitle,
                                       leads ? "starred-symbolic" : "hl-hex-symbolic",
                                       "win.new-game", g_variant_new_string(scenario->id)),
                        leads ? featured++ : -1);
    if (scenario->offer == HL_OFFER_SAMPLE && sample == NULL)
      sample = scenario->id;
  }
  if (sample != NULL)
    gtk_list_box_insert(
        list,
        launch_row_new(
            _("Take the Tour"),
            _("Make your first ruling in a minute, in a small game that needs no rulebook."),
            "media-playback-start-symbolic", "win.tour", g_variant_new_string(sample)),
        newcomer ? featured : -1);
}

static void
new_game(GSimpleAction *action, GVariant *scenario, gpointer self)
{
  hl_new_game_open(self, g_variant_get_string(scenario, NULL));
}

static void
take_tour(GSimpleAction *action, GVariant *scenario, gpointer self)
{
  hl_tour_start(self, g_variant_get_string(scenario, NULL));
}

static void
show_backups(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_show_backups(self);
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
  static const GActionEntry actions[] = {
      {"new-game", new_game, "s"}, {"tour", take_tour, "s"}, {"backups", show_backups}};
  g_autoptr(GtkBuilder) builder = hl_builder_new("welcome.ui");

  gtk_box_prepend(GTK_BOX(gtk_builder_get_object(builder, "tools-column")), hl_draft_list_new());
  self->recent_section = GTK_WIDGET(gtk_builder_get_object(builder, "recent-section"));
  self->recent = GTK_WIDGET(gtk_builder_get_object(builder, "recent"));
  self->backups = hl_button_for_action(_("Restore a Backup…"), "flat", "win.backups", NULL);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  list_recent_files(self);
  list_scenarios(GTK_LIST_BOX(gtk_builder_get_object(builder, "scenarios")));
  list_tools(GTK_LIST_BOX(gtk_builder_get_object(builder, "tools")));
  g_signal_connect_object(hl_settings(), "changed::recent-files", G_CALLBACK(list_recent_files),
                          self, G_CONNECT_SWAPPED);
  hl_window_set_titles(HL_WINDOW(self), "Hexledger", NULL);
  hl_window_set_body(HL_WINDOW(self), GTK_WIDGET(gtk_builder_get_object(builder, "body")));
  adw_header_bar_pack_start(hl_window_get_header(HL_WINDOW(self)),
                            GTK_WIDGET(gtk_builder_get_object(builder, "open")));
  adw_header_bar_pack_start(hl_window_get_header(HL_WINDOW(self)), self->backups);
}

GtkWindow *
hl_welcome_window_new(GtkApplication *application)
{
  return g_object_new(HL_TYPE_WELCOME_WINDOW, "application", application, NULL);
}
