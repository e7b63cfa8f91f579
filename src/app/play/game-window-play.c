/* The window's actions for play within a turn, and for its rules and scenario. */
#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/play/action-dialog.h"
#include "app/play/dialogs.h"
#include "app/play/finder.h"
#include "app/play/game-window-private.h"
#include "app/ruling/field-list.h"
#include "game/journal.h"
#include "game/settings.h"

static void
announce(HlGameWindow *self, HlReport *taken, const GError *error, const char *refusal)
{
  g_autoptr(HlReport) report = taken;

  if (report != NULL)
    hl_toast(GTK_WIDGET(self), "%s", report->text);
  else
    hl_report_failure(GTK_WIDGET(self), refusal, error);
}

static void
undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr(GError) error = NULL;
  HlReport *report = hl_game_undo(HL_GAME_WINDOW(window)->game, &error);

  announce(window, report, error, _("That Cannot Be Undone"));
}

static void
redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr(GError) error = NULL;
  HlReport *report = hl_game_redo(HL_GAME_WINDOW(window)->game, &error);

  announce(window, report, error, _("That Cannot Be Redone"));
}

static void
run(GSimpleAction *action, GVariant *id, gpointer window)
{
  HlGameWindow *self = window;
  const HlProcedure *found =
      hl_declaration_find(hl_game_get_ruleset(self->game)->actions, g_variant_get_string(id, NULL));

  if (found != NULL)
    hl_action_dialog_open(window, self->game, found, NULL);
  else
    g_action_group_activate_action(window, "show-ruling", id);
}

static void
resume_task(GSimpleAction *action, GVariant *id, gpointer window)
{
  hl_action_dialog_resume(window, HL_GAME_WINDOW(window)->game, g_variant_get_string(id, NULL));
}

static void
open_finder(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  hl_finder_open(window, HL_GAME_WINDOW(window)->shown);
}

static void
write_note(const char *text, gpointer window)
{
  g_autoptr(GError) error = NULL;

  if (hl_game_note(HL_GAME_WINDOW(window)->game, text, &error))
    hl_toast(window, "%s", _("Noted in the journal"));
  else
    hl_report_failure(window, _("The Note Was Not Kept"), error);
}

static void
ask_note(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  hl_ask_text(window, _("Note"), _("A note written in a side’s seat is that side’s secret."), NULL,
              _("_Keep"), write_note, window);
}

static gboolean
set_options(gpointer list, GError **error)
{
  g_auto(HlFields) changes = hl_field_list_get_changes(list);

  return changes.length == 0 ||
         hl_game_set_options(HL_GAME_WINDOW(hl_window_of(list))->game, &changes, error);
}

static void
edit_options(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const HlContext *context = hl_game_get_context(HL_GAME_WINDOW(window)->game);
  HlFieldList *list = hl_field_list_new();

  for (guint i = 0; i < context->ruleset->options->len; i++) {
    const HlOption *option = context->ruleset->options->pdata[i];
    g_autofree char *text =
        hl_value_format(context->options != NULL ? context->options[i] : option->fallback,
                        hl_context_get_naming(context));

    hl_field_list_add(list, &option->label, option->type, text);
  }
  if (context->ruleset->options->len == 0)
    hl_field_list_add_text(list, _("These rules have no options."), "dim-label");
  hl_ask_question(window, GTK_WIDGET(list),
                  &(HlQuestion){_("Optional Rules and Readings"), _("_Apply"), set_options, list});
}

static void
append_section(GtkBox *box, const char *heading, const char *text)
{
  if (text == NULL)
    return;
  gtk_box_append(box, hl_label_new(heading, "heading"));
  gtk_box_append(box, hl_label_new(text, NULL));
}

static void
show_scenario(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const HlSetup *setup = hl_game_get_setup(HL_GAME_WINDOW(window)->game);
  const HlScenario *scenario = setup->scenario;
  const HlMap *map = hl_game_get_map(HL_GAME_WINDOW(window)->game);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));

  append_section(box, scenario->name, scenario->summary);
  append_section(box, _("Where it comes from"), scenario->provenance);
  append_section(box, _("Notes"), scenario->notes);
  for (guint i = 0; i < scenario->special_rules->len; i++) {
    const HlSpecialRule *rule = scenario->special_rules->pdata[i];

    append_section(box, rule->name, rule->text);
  }
  append_section(box, setup->ruleset->label.name, setup->ruleset->label.help);
  if (map != NULL) {
    append_section(box, hl_map_get_about(map)->name, hl_map_get_about(map)->note);
    append_section(box, _("Map credit"), hl_map_get_about(map)->credit);
  }
  gtk_widget_add_css_class(GTK_WIDGET(box), "page");
  gtk_window_present(hl_dialog_new(window, _("About This Scenario"),
                                   hl_scrolled_new(GTK_WIDGET(box), 0), 620, 560));
}

void
hl_game_window_init_play(HlGameWindow *self)
{
  static const GActionEntry actions[] = {
      {"undo", undo},
      {"redo", redo},
      {"run", run, "s"},
      {"task", resume_task, "s"},
      {"finder", open_finder},
      {"note", ask_note},
      {"options", edit_options},
      {"about-scenario", show_scenario},
  };
  static const char *const shortcuts[][2] = {
      {"<Control>z", "win.undo"},
      {"<Control><Shift>z|<Control>y", "win.redo"},
      {"<Control>k", "win.finder"},
      {"<Control>j", "win.note"},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    hl_window_add_shortcut(HL_WINDOW(self), shortcuts[i][0], shortcuts[i][1]);
}
