/* What an HlRulingPanel shows for the state of its attempt. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/ruling/need-prompt.h"
#include "app/ruling/result-view.h"
#include "app/ruling/ruling-panel-private.h"

#define LONGEST_OBJECTION 320

void
hl_ruling_panel_label_button(HlRulingPanel *self)
{
  const HlAttempt *attempt = self->attempt;
  gboolean typed =
      attempt->typed->len > 0 || *gtk_editable_get_text(GTK_EDITABLE(self->dice_entry)) != '\0';
  gboolean rolls = gtk_widget_get_visible(self->dice_box);
  const char *label = attempt->procedure->kind == HL_PROCEDURE_ACTION ? _("_Apply") : _("_Record");

  if (rolls)
    label = typed ? _("Use These _Dice") : _("_Roll");
  if (attempt->overrule)
    label = rolls && !typed ? _("Overrule and _Roll") : _("Overrule and _Apply");

  g_autofree char *full =
      attempt->rows != NULL
          ? g_strdup_printf(ngettext("%s (%u row)", "%s (%u rows)", attempt->rows->len), label,
                            attempt->rows->len)
          : g_strdup(label);
  gtk_button_set_label(GTK_BUTTON(self->go), full);
}

void
hl_ruling_panel_object(HlRulingPanel *self, const char *message, gboolean overrulable)
{
  gboolean long_winded = message != NULL && g_utf8_strlen(message, -1) > LONGEST_OBJECTION;
  g_autofree char *start = long_winded ? g_utf8_substring(message, 0, LONGEST_OBJECTION) : NULL;
  g_autofree char *shortened = long_winded ? g_strconcat(start, "…", NULL) : NULL;

  hl_label_show(self->objection, long_winded ? shortened : message);
  gtk_widget_set_tooltip_text(self->objection, long_winded ? message : NULL);
  hl_set_css_class(self->objection, "warning", overrulable);
  hl_set_css_class(self->objection, "error", !overrulable);
  self->attempt->overrule |= overrulable && self->attempt->game != NULL;
  hl_ruling_panel_label_button(self);
}

static const char *
advise_dice(const HlChance *chance)
{
  if (chance->count <= 1)
    return _("What you rolled, if you rolled it");
  return chance->kind == HL_CHANCE_POOL ? _("Your faces, or the number of hits")
                                        : _("Your faces, as in 3 4, or their total");
}

static void
show_dice(HlRulingPanel *self, const HlRuling *probe, const char *subject)
{
  const HlAttempt *attempt = self->attempt;
  const HlChance *chance = &probe->need.chance;
  gboolean wanted = probe->need.kind == HL_NEED_DICE;
  g_autoptr(GString) text = g_string_new(NULL);

  if (attempt->typed->len > 0)
    g_string_append_printf(text, _("So far: %s\n"), attempt->typed->str);
  if (wanted) {
    g_autofree char *dice = hl_chance_describe(chance);

    if (subject != NULL)
      g_string_append_printf(text, "%s, ", subject);
    g_string_append_printf(text, _("%s: %s"), chance->name != NULL ? chance->name : _("Dice"),
                           dice);
  } else {
    g_string_append(text, _("Dice from the table"));
  }
  gtk_label_set_text(GTK_LABEL(self->dice_label), text->str);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->dice_entry), wanted ? advise_dice(chance) : NULL);
  gtk_widget_set_visible(
      self->dice_box, wanted || (attempt->procedure->rolls && probe->need.kind == HL_NEED_INPUT));
  gtk_widget_set_visible(self->start_over,
                         attempt->typed->len > 0 ||
                             (hl_attempt_is_stopped(attempt) && attempt->game == NULL));
}

static void
show_objections(HlRulingPanel *self, const HlRuling *probe)
{
  g_autoptr(GString) text = g_string_new(NULL);

  if (!hl_form_is_valid(self->form) || self->attempt->rows != NULL || self->attempt->task != NULL) {
    hl_ruling_panel_object(self, NULL, FALSE);
    return;
  }
  if (probe->error != NULL && probe->need.kind == HL_NEED_NOTHING) {
    hl_ruling_panel_object(self, probe->error->message, FALSE);
    return;
  }
  for (guint i = 0; i < probe->warnings->len; i++) {
    const HlLine *line = probe->warnings->pdata[i];

    g_string_append_printf(text, "%s⚠ %s", i > 0 ? "\n" : "", line->text);
    if (line->rule != NULL)
      g_string_append_printf(text, " (%s)", line->rule);
  }
  hl_ruling_panel_object(self, text->str, text->len > 0);
}

static void
show_ruling(HlRulingPanel *self, const HlRuling *ruling)
{
  const HlContext *context = hl_attempt_get_context(self->attempt);

  adw_bin_set_child(self->result_slot, hl_ruling_view_new(ruling, hl_context_get_naming(context)));
  if (ruling->error == NULL)
    self->result_text = hl_ruling_describe(ruling, context);
}

static void
show_report(HlRulingPanel *self, const HlReport *report)
{
  const HlReportRun *only = report->runs->len == 1 ? report->runs->pdata[0] : NULL;
  GtkWidget *view = hl_report_view_new(report);

  gtk_box_prepend(GTK_BOX(view), hl_label_new(report->text, "heading"));
  adw_bin_set_child(self->result_slot, view);
  if (only != NULL && only->ruling != NULL && only->ruling->error == NULL)
    self->result_text = hl_ruling_describe(only->ruling, hl_attempt_get_context(self->attempt));
}

static void
show_result(HlRulingPanel *self, const HlRuling *probe)
{
  const HlAttempt *attempt = self->attempt;
  gboolean previewable = attempt->rows == NULL && hl_form_is_valid(self->form) &&
                         (probe->error == NULL || probe->rolls->len > 0);

  g_clear_pointer(&self->result_text, g_free);
  adw_bin_set_child(self->result_slot, NULL);
  if (self->shows_result && attempt->report != NULL)
    show_report(self, attempt->report);
  else if (self->shows_result && attempt->ruling != NULL)
    show_ruling(self, attempt->ruling);
  else if (previewable)
    show_ruling(self, probe);
  else if (!attempt->procedure->rolls && probe->need.kind == HL_NEED_INPUT)
    adw_bin_set_child(self->result_slot,
                      hl_label_new(_("Fill in the form to see the result."), "dim-label"));
  else if (!attempt->procedure->rolls && attempt->rows == NULL &&
           probe->need.kind == HL_NEED_CELL && !hl_attempt_is_stopped(attempt))
    adw_bin_set_child(self->result_slot, hl_label_new(probe->error->message, "dim-label"));
  gtk_widget_set_visible(GTK_WIDGET(self->result_slot),
                         adw_bin_get_child(self->result_slot) != NULL);
  gtk_widget_set_sensitive(self->copy, self->result_text != NULL);
}

static void
show_prompt(HlRulingPanel *self, const HlRuling *probe)
{
  gboolean asks = hl_attempt_is_stopped(self->attempt) && self->attempt->typed->len == 0 &&
                  (probe->need.kind == HL_NEED_CELL || probe->need.kind == HL_NEED_ANSWER);
  GtkWidget *prompt = asks ? hl_need_prompt_new(&probe->need) : NULL;

  if (asks)
    hl_ruling_panel_connect_prompt(self, prompt);
  adw_bin_set_child(self->prompt_slot, prompt);
  gtk_widget_set_visible(GTK_WIDGET(self->prompt_slot), asks);
  gtk_widget_set_sensitive(self->go, !asks);
}

/* An action's odds could betray what the other side keeps secret. */
static gboolean
has_odds(const HlAttempt *attempt)
{
  const HlProcedure *procedure = attempt->procedure;

  return procedure->rolls && procedure->outputs->len > 0 && attempt->rows == NULL &&
         (procedure->kind == HL_PROCEDURE_RULING ||
          g_str_equal(hl_game_get_seat(attempt->game), HL_SEAT_REFEREE));
}

void
hl_ruling_panel_show_odds(HlRulingPanel *self)
{
  const HlAttempt *attempt = self->attempt;
  g_autofree char *subject = NULL;
  gboolean spent = self->shows_result && attempt->procedure->kind == HL_PROCEDURE_ACTION;

  gtk_widget_set_visible(GTK_WIDGET(self->odds), has_odds(attempt) && !spent);
  if (!has_odds(attempt) || spent)
    return;

  g_autoptr(HlRuling) probe = hl_attempt_probe(attempt, &subject);
  g_autofree char *question = hl_form_describe(self->form);
  if (!hl_form_is_valid(self->form) || probe->need.kind == HL_NEED_INPUT)
    hl_odds_view_say(self->odds, _("Fill in the form to see the odds."));
  else
    hl_odds_view_ask(self->odds, hl_form_get_arguments(self->form), hl_attempt_get_context(attempt),
                     attempt->game, question);
}

void
hl_ruling_panel_show(HlRulingPanel *self)
{
  const HlAttempt *attempt = self->attempt;
  g_autofree char *subject = NULL;
  g_autoptr(HlRuling) probe = hl_attempt_probe(attempt, &subject);
  gboolean rolled = attempt->task != NULL && *attempt->task->dice != '\0';

  gtk_widget_set_sensitive(GTK_WIDGET(self->form), !rolled || probe->need.kind == HL_NEED_INPUT);
  gtk_widget_set_visible(self->except,
                         !self->compact && hl_form_takes_bulk(self->form) && attempt->task == NULL);
  show_dice(self, probe, subject);
  show_objections(self, probe);
  show_result(self, probe);
  show_prompt(self, probe);
}
