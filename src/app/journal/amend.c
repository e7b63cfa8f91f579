#include "app/journal/amend.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/play/dialogs.h"
#include "app/play/errand.h"
#include "app/ruling/field-list.h"
#include "game/journal.h"

/* No input or column can have these ids. */
#define DICE_FIELD "@dice"
#define TURN_FIELD "@turn"

typedef struct {
  GtkWidget *window;
  HlGame *game;
  HlReport *report;
  GtkWidget *runs;
  AdwBin *slot;

  HlAmendment amendment;
  char *dice, *turn;
} Mending;

static void
clear_mending(gpointer data)
{
  Mending *self = data;

  hl_fields_clear(&self->amendment.values);
  g_free(self->dice);
  g_free(self->turn);
  g_clear_pointer(&self->report, hl_report_free);
  g_object_unref(self->game);
}

static void
release_mending(gpointer self)
{
  g_rc_box_release_full(self, clear_mending);
}

static Mending *
mending_new(GtkWidget *parent, HlGame *game, gint64 entry)
{
  Mending *self = g_rc_box_new0(Mending);

  self->window = GTK_WIDGET(hl_window_of(parent));
  self->game = g_object_ref(game);
  self->amendment.entry = entry;
  return self;
}

static gboolean
rerun_for_good(HlGame *game, gpointer self, HlReport **report, GError **error)
{
  return (*report = hl_game_amend(game, &((const Mending *)self)->amendment, HL_COMMIT, error)) !=
         NULL;
}

static gboolean
rerun_on_trial(HlGame *game, gpointer self, HlReport **report, GError **error)
{
  return (*report = hl_game_amend(game, &((const Mending *)self)->amendment, HL_PREVIEW, error)) !=
         NULL;
}

static gboolean
commit(gpointer data, GError **error)
{
  Mending *self = data;

  hl_run_errand(self->window, self->game,
                &(HlErrand){_("Amending"), _("Nothing Was Changed"), HL_ERRAND_CHANGES,
                            rerun_for_good, hl_errand_announce, g_rc_box_acquire(self),
                            release_mending});
  return TRUE;
}

static void
confirm(GtkWidget *parent, const HlReport *report, gpointer data)
{
  Mending *self = data;

  if (parent != self->window)
    gtk_window_close(GTK_WINDOW(parent));
  hl_confirm_report(
      self->window, report,
      hl_label_new(
          _("What followed is run again with its own dice. The original stays in the journal."),
          "dim-label"),
      &(HlQuestion){_("What This Changes"), self->amendment.is_void ? _("_Void") : _("_Amend"),
                    commit, g_rc_box_acquire(self), release_mending});
}

/* Takes `self`. `parent` is the window, or the dialog that the preview is to replace. */
static void
preview(Mending *self, GtkWidget *parent)
{
  hl_run_errand(parent, self->game,
                &(HlErrand){_("Running What Followed Again"), _("That Cannot Be Done"),
                            HL_ERRAND_LOOKS, rerun_on_trial, confirm, self, release_mending});
}

void
hl_ask_to_void(GtkWidget *parent, HlGame *game, gint64 entry)
{
  Mending *self = mending_new(parent, game, entry);

  self->amendment.is_void = TRUE;
  preview(self, self->window);
}

static const HlReportRun *
get_run(const Mending *self)
{
  guint item = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->runs));

  return item < self->report->runs->len ? self->report->runs->pdata[item] : NULL;
}

static gboolean
preview_fields(gpointer data, GError **error)
{
  const Mending *form = data;
  Mending *self = mending_new(form->window, form->game, form->amendment.entry);
  HlAmendment *amendment = &self->amendment;

  amendment->values = hl_field_list_get_changes(HL_FIELD_LIST(adw_bin_get_child(form->slot)));
  amendment->dice = self->dice = g_strdup(hl_fields_get(&amendment->values, DICE_FIELD));
  amendment->turn = self->turn = g_strdup(hl_fields_get(&amendment->values, TURN_FIELD));
  amendment->run = get_run(form) != NULL ? get_run(form)->number : 0;
  hl_fields_set(&amendment->values, DICE_FIELD, NULL);
  hl_fields_set(&amendment->values, TURN_FIELD, NULL);
  preview(self, GTK_WIDGET(gtk_widget_get_root(form->runs)));
  return FALSE;
}

static void
add_action_fields(const Mending *self, HlFieldList *fields, const HlReportRun *run)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(self->game);
  const HlProcedure *action = hl_declaration_find(ruleset->actions, run->action);
  g_autoptr(GString) dice = g_string_new(NULL);

  if (action == NULL && (action = hl_declaration_find(ruleset->procedures, run->action)) == NULL)
    return;
  for (guint i = 0; i < action->inputs->len; i++) {
    const HlInput *input = action->inputs->pdata[i];

    hl_field_list_add_in_game(fields, self->game, &input->label, input->type,
                              hl_fields_get(&run->inputs, input->label.id));
  }
  for (guint i = 0; i < run->inputs.length; i++) {
    const HlNamedText *answer = &run->inputs.items[i];

    if (hl_declaration_find(action->inputs, answer->name) == NULL)
      hl_field_list_add(fields, &(HlLabel){answer->name, answer->name}, NULL, answer->text);
  }
  for (guint i = 0; i < run->throws->len; i++)
    g_string_append_printf(dice, "%s%s", i > 0 ? "," : "",
                           ((const HlThrow *)run->throws->pdata[i])->faces);
  if (action->rolls)
    hl_field_list_add(fields, &(HlLabel){DICE_FIELD, _("Dice")}, NULL, dice->str);
}

static void
add_edit_fields(const Mending *self, HlFieldList *fields, const HlReportRun *run)
{
  const HlLog *log = run->log != NULL
                         ? hl_declaration_find(hl_game_get_ruleset(self->game)->logs, run->log)
                         : NULL;

  for (guint i = 0; log != NULL && i < log->columns->len; i++) {
    const HlColumn *column = log->columns->pdata[i];
    const char *text = hl_fields_get(&run->inputs, column->label.id);

    if (text != NULL)
      hl_field_list_add_in_game(fields, self->game, &column->label, column->type, text);
  }
}

static void
show_fields(Mending *self)
{
  const HlReportRun *run = get_run(self);
  HlFieldList *fields = hl_field_list_new();
  g_autofree char *turn = hl_game_describe_turn(self->game, self->report->turn);

  if (self->report->kind == HL_ENTRY_NOTE)
    hl_field_list_add(fields, &(HlLabel){"text", _("Note")}, NULL, self->report->text);
  else if (run != NULL && run->action != NULL)
    add_action_fields(self, fields, run);
  else if (run != NULL)
    add_edit_fields(self, fields, run);
  hl_field_list_add(
      fields, &(HlLabel){TURN_FIELD, _("Turn"), .help = _("Give an earlier turn to backdate it.")},
      NULL, turn);
  adw_bin_set_child(self->slot, GTK_WIDGET(fields));
}

void
hl_ask_amendment(GtkWidget *parent, HlGame *game, gint64 entry)
{
  g_autoptr(GError) error = NULL;
  HlReport *report = hl_game_get_report(game, entry, &error);

  if (report == NULL) {
    hl_report_failure(parent, _("It Cannot Be Amended"), error);
    return;
  }

  Mending *self = mending_new(parent, game, entry);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));

  self->report = report;
  self->runs = hl_drop_down_new(_("The part to amend"), NULL);
  self->slot = ADW_BIN(adw_bin_new());
  for (guint i = 0; i < report->runs->len; i++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->runs))),
                           ((const HlReportRun *)report->runs->pdata[i])->title);
  gtk_widget_set_visible(self->runs, report->runs->len > 1);
  gtk_box_append(box, hl_label_new(report->text, "title-4"));
  gtk_box_append(box, self->runs);
  gtk_box_append(box, GTK_WIDGET(self->slot));
  show_fields(self);
  g_signal_connect_swapped(self->runs, "notify::selected", G_CALLBACK(show_fields), self);
  hl_ask_question(
      parent, GTK_WIDGET(box),
      &(HlQuestion){_("Amend an Entry"), _("_Preview"), preview_fields, self, release_mending});
}
