/* The window's actions that write other files, or take in newer documents. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/play/dialogs.h"
#include "app/play/errand.h"
#include "app/play/game-window-private.h"
#include "game/copies.h"
#include "game/settings.h"
#include "render/turn-sheet.h"

static void
tell_saved(GtkWidget *window, const HlReport *report, gpointer path)
{
  g_autofree char *name = g_filename_display_basename(path);

  hl_toast(window, _("Saved as %s"), name);
}

static void
choose_target(HlGameWindow *self, const char *title, const char *detail, const char *suffix,
              HlTextFunc save)
{
  g_autofree char *name =
      g_strdup_printf("%s (%s)%s", gtk_window_get_title(GTK_WINDOW(self)), detail, suffix);

  hl_choose_file(GTK_WIDGET(self), &(HlFileRequest){title, g_strdelimit(name, "/", '-')}, save,
                 self);
}

static gboolean
write_copy(HlGame *game, gpointer path, HlReport **report, GError **error)
{
  return hl_game_save_copy(game, path, NULL, error);
}

/* If the open file is lost, or there is none, play goes on in the copy. */
static void
tell_copied(GtkWidget *window, const HlReport *report, gpointer path)
{
  HlGameWindow *self = HL_GAME_WINDOW(window);

  hl_game_window_veil_copy(self, path);
  tell_saved(window, report, path);
  if (gtk_widget_get_visible(self->storage_banner) || hl_game_get_path(self->game) == NULL) {
    GtkWindow *copy = hl_application_open_path(hl_application_get_default(), path, NULL);

    if (copy != NULL && copy != GTK_WINDOW(window))
      gtk_window_close(GTK_WINDOW(window));
  }
}

static void
save_copy(const char *path, gpointer window)
{
  hl_save_errand(window, HL_GAME_WINDOW(window)->game, write_copy, tell_copied,
                 hl_game_path_complete(path));
}

static void
ask_save_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_target(self, _("Save a Copy"), _("copy"), HL_GAME_SUFFIX, save_copy);
}

static void
on_rescue_answered(const char *response, gpointer self)
{
  if (g_str_equal(response, "copy"))
    ask_save_copy(NULL, NULL, self);
}

static void
rescue(GSimpleAction *action, GVariant *message, gpointer self)
{
  const HlResponse responses[] = {
      {"close", _("_Close")}, {"copy", _("_Save a Copy…"), ADW_RESPONSE_SUGGESTED}, {NULL}};
  g_autofree char *body =
      g_strdup_printf(_("%s\n\nThe game is as it was before. You can save it somewhere else."),
                      g_variant_get_string(message, NULL));

  hl_ask(self, _("The Game Could Not Be Written"), body, NULL, responses, on_rescue_answered, self);
}

static const char *
name_seat(HlGameWindow *self)
{
  return hl_game_describe_seat(self->game, hl_game_get_seat(self->game));
}

static gboolean
write_export(HlGame *game, gpointer path, HlReport **report, GError **error)
{
  return hl_game_export(game, path, error);
}

static void
export_seat(const char *path, gpointer window)
{
  hl_save_errand(window, HL_GAME_WINDOW(window)->game, write_export, tell_saved,
                 hl_game_path_complete(path));
}

static void
ask_export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_target(self, _("Export What This Seat May See"), name_seat(self), HL_GAME_SUFFIX,
                export_seat);
}

static gboolean
write_sheet(HlGame *game, gpointer path, HlReport **report, GError **error)
{
  return hl_turn_sheet_save(game, HL_PAPER_NONE, path, error);
}

static void
offer_to_print(GtkWidget *window, const HlReport *report, gpointer path)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("Saved as %s"), name);
  g_autofree char *action =
      g_action_print_detailed_name("win.open-saved", g_variant_new_bytestring(path));

  hl_toast_with_button(window, text, _("_Open to Print"), action);
}

static void
save_sheet(const char *path, gpointer window)
{
  hl_save_errand(window, HL_GAME_WINDOW(window)->shown, write_sheet, offer_to_print,
                 g_strdup(path));
}

static void
open_saved(GSimpleAction *action, GVariant *path, gpointer self)
{
  hl_show_file(self, g_variant_get_bytestring(path));
}

static void
ask_sheet(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  HlGameWindow *self = window;
  g_autofree char *turn = hl_game_describe_turn(self->shown, hl_game_get_turn(self->shown));
  g_autofree char *detail = g_strdup_printf("%s, %s", name_seat(self), turn);

  choose_target(self, _("Save This Turn’s Sheet"), detail, ".pdf", save_sheet);
}

static gboolean
write_scenario(HlGame *game, gpointer path, HlReport **report, GError **error)
{
  g_autofree char *name = g_filename_display_basename(path);

  name[strlen(name) - strlen(".xml")] = '\0';
  return hl_game_save_as_scenario(game, path, name, error);
}

static void
open_scenario(GtkWidget *window, const HlReport *report, gpointer path)
{
  hl_application_open_or_alert(hl_application_get_default(), path);
}

static void
save_scenario(const char *path, gpointer window)
{
  hl_save_errand(window, HL_GAME_WINDOW(window)->shown, write_scenario, open_scenario,
                 g_strconcat(path, g_str_has_suffix(path, ".xml") ? "" : ".xml", NULL));
}

static void
ask_scenario(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_target(self, _("Save as Scenario"), _("scenario"), ".xml", save_scenario);
}

typedef struct {
  HlGameWindow *window;
  char *ruleset, *map; /* NULL for the installed one */
  HlCommitMode mode;
} Upgrade;

static void
clear_upgrade(gpointer data)
{
  Upgrade *upgrade = data;

  g_free(upgrade->ruleset);
  g_free(upgrade->map);
}

static void
release_upgrade(gpointer upgrade)
{
  g_rc_box_release_full(upgrade, clear_upgrade);
}

static gboolean
run_upgrade(HlGame *game, gpointer data, HlReport **report, GError **error)
{
  const Upgrade *upgrade = data;

  return (*report = hl_game_upgrade(game, &(HlUpgrade){upgrade->ruleset, upgrade->map},
                                    upgrade->mode, error)) != NULL;
}

static gboolean
commit_upgrade(gpointer data, GError **error)
{
  Upgrade *upgrade = data;

  upgrade->mode = HL_COMMIT;
  hl_run_errand(GTK_WIDGET(upgrade->window), upgrade->window->game,
                &(HlErrand){_("Upgrading"), _("The Game Cannot Be Upgraded"), HL_ERRAND_CHANGES,
                            run_upgrade, hl_errand_announce, g_rc_box_acquire(upgrade),
                            release_upgrade});
  return TRUE;
}

static void
confirm_upgrade(GtkWidget *window, const HlReport *preview, gpointer upgrade)
{
  hl_confirm_report(window, preview, NULL,
                    &(HlQuestion){_("Upgrade This Game"), _("_Upgrade"), commit_upgrade,
                                  g_rc_box_acquire(upgrade), release_upgrade});
}

static void
preview_upgrade(HlGameWindow *self, const char *ruleset, const char *map)
{
  Upgrade *upgrade = g_rc_box_new(Upgrade);

  *upgrade = (Upgrade){self, g_strdup(ruleset), g_strdup(map), HL_PREVIEW};
  hl_run_errand(GTK_WIDGET(self), self->game,
                &(HlErrand){_("Comparing"), _("The Game Cannot Be Upgraded"), HL_ERRAND_LOOKS,
                            run_upgrade, confirm_upgrade, upgrade, release_upgrade});
}

static void
upgrade_ruleset(const char *path, gpointer self)
{
  preview_upgrade(self, path, NULL);
}

static void
upgrade_map(const char *path, gpointer self)
{
  preview_upgrade(self, NULL, path);
}

static void
upgrade(GSimpleAction *action, GVariant *source, gpointer self)
{
  gboolean map = g_str_equal(g_variant_get_string(source, NULL), "map");
  const HlFileRequest request = {map ? _("Choose the Newer Map") : _("Choose the Newer Ruleset"),
                                 .filter_name = _("XML documents"), .patterns = "*.xml"};

  if (g_str_equal(g_variant_get_string(source, NULL), "installed"))
    preview_upgrade(self, NULL, NULL);
  else
    hl_choose_file(self, &request, map ? upgrade_map : upgrade_ruleset, self);
}

static gboolean
replay_journal(HlGame *game, gpointer unused, HlReport **report, GError **error)
{
  return hl_game_verify(game, error);
}

static void
tell_verified(GtkWidget *window, const HlReport *report, gpointer unused)
{
  hl_toast(window, "%s", _("The logs agree with the journal"));
}

static void
verify(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  hl_run_errand(window, HL_GAME_WINDOW(window)->game,
                &(HlErrand){_("Verifying"), _("The File Is Damaged"), HL_ERRAND_LOOKS,
                            replay_journal, tell_verified});
}

void
hl_game_window_init_files(HlGameWindow *self)
{
  static const GActionEntry actions[] = {
      {"save-copy", ask_save_copy},     {"rescue", rescue, "s"},
      {"export", ask_export},           {"turn-sheet", ask_sheet},
      {"open-saved", open_saved, "ay"}, {"save-scenario", ask_scenario},
      {"upgrade", upgrade, "s"},        {"verify", verify},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "<Control><Shift>s", "win.save-copy");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>p", "win.turn-sheet");
}
