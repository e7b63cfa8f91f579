#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/ruling/need-prompt.h"
#include "app/ruling/ruling-panel-private.h"

G_DEFINE_FINAL_TYPE(HlRulingPanel, hl_ruling_panel, GTK_TYPE_BOX)

static void
show_all(HlRulingPanel *self)
{
  hl_ruling_panel_show(self);
  hl_ruling_panel_show_odds(self);
}

/* A task keeps what it was given, and the form's differences become its answers. */
static void
answer_from_form(HlRulingPanel *self)
{
  HlAttempt *attempt = self->attempt;
  g_auto(HlFields) values = hl_form_get_values(self->form);

  hl_attempt_ask(attempt, attempt->task->arguments, NULL, NULL);
  hl_fields_clear(&attempt->answers);
  for (guint i = 0; i < values.length; i++) {
    const char *id = values.items[i].name;
    const HlValue *before = hl_arguments_get(attempt->task->arguments, id);

    if (before == NULL ||
        !hl_value_equal(*before, *hl_arguments_get(hl_form_get_arguments(self->form), id)))
      hl_attempt_add_answer(attempt, id, values.items[i].text, NULL);
  }
}

static void
ask_from_form(HlRulingPanel *self)
{
  const HlInput *each = NULL;
  const GArray *rows = hl_form_get_bulk(self->form, &each);

  hl_attempt_restart(self->attempt);
  hl_attempt_ask(self->attempt, hl_form_get_arguments(self->form), each, rows);
}

static void
on_form_changed(HlRulingPanel *self)
{
  self->shows_result = FALSE;
  if (self->attempt->task != NULL)
    answer_from_form(self);
  else
    ask_from_form(self);
  show_all(self);
}

static void
read_form(HlRulingPanel *self)
{
  hl_form_update(self->form);
  on_form_changed(self);
}

static void
fill_form_from_task(HlRulingPanel *self)
{
  const HlArguments *arguments = self->attempt->task->arguments;
  g_auto(GStrv) ids = hl_arguments_list(arguments);

  hl_form_clear(self->form);
  for (guint i = 0; ids[i] != NULL; i++) {
    g_autofree char *text = hl_value_format(*hl_arguments_get(arguments, ids[i]),
                                            hl_game_get_naming(self->attempt->game));

    hl_form_set_value(self->form, ids[i], text);
  }
  hl_form_update(self->form);
}

static void
after_run(HlRulingPanel *self)
{
  HlAttempt *attempt = self->attempt;
  g_autoptr(HlRulingPanel) kept = g_object_ref(self);

  self->busy = TRUE;
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->except), FALSE);
  self->busy = FALSE;
  if (attempt->task != NULL) {
    fill_form_from_task(self);
  } else if (attempt->procedure->kind == HL_PROCEDURE_ACTION) {
    hl_form_clear(self->form);
    hl_form_update(self->form);
  }
  hl_forget_typing(GTK_WIDGET(self->form));
  self->shows_result = TRUE;
  hl_ruling_panel_show(self);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->answers), 0);
  if (hl_attempt_is_stopped(attempt)) {
    /* It may have been given a chart cell on the way. */
    hl_ruling_panel_show_odds(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
  }
  g_signal_emit_by_name(kept, "ruled", attempt->ruling);

  /* Only now, since a handler may ask for the values that were ruled on. */
  if (self->attempt == attempt && !hl_attempt_is_stopped(attempt)) {
    ask_from_form(self);
    show_all(self);
  }
}

static gboolean
run(HlRulingPanel *self, GError **error)
{
  self->busy = TRUE;
  gboolean done = hl_attempt_run(self->attempt, error);
  self->busy = FALSE;

  if (done)
    after_run(self);
  return done;
}

static gboolean
wants_more_dice(HlRulingPanel *self)
{
  g_autofree char *subject = NULL;
  g_autoptr(HlRuling) probe = hl_attempt_probe(self->attempt, &subject);

  return probe->need.kind == HL_NEED_DICE;
}

static void
clear_dice(HlRulingPanel *self)
{
  gtk_editable_set_text(GTK_EDITABLE(self->dice_entry), "");
  hl_forget_typing(self->dice_entry);
}

static void
go(HlRulingPanel *self)
{
  g_autofree char *dice = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->dice_entry)));
  g_autoptr(GError) error = NULL;

  if (self->attempt == NULL || !gtk_widget_get_sensitive(self->go) || !hl_form_check(self->form))
    return;
  if (*g_strstrip(dice) != '\0' && gtk_widget_get_visible(self->dice_box) &&
      !hl_attempt_add_dice(self->attempt, dice, &error)) {
    hl_ruling_panel_object(self, error->message, FALSE);
    gtk_widget_grab_focus(self->dice_entry);
    return;
  }
  clear_dice(self);
  if (self->attempt->typed->len > 0 && wants_more_dice(self)) {
    self->shows_result = FALSE;
    hl_ruling_panel_show(self);
    gtk_widget_grab_focus(self->dice_entry);
  } else if (!run(self, &error)) {
    gboolean overrulable = g_error_matches(error, HL_ERROR, HL_ERROR_WARNING);

    if (!overrulable)
      g_string_truncate(self->attempt->typed, 0);
    hl_ruling_panel_show(self);
    hl_ruling_panel_object(self, error->message, overrulable);
    hl_offer_rescue(GTK_WIDGET(self), error);
  }
}

/* Enter leads to the dice first, so that a player with dice in hand is never rolled for. */
static void
on_form_activated(HlRulingPanel *self)
{
  if (!hl_form_check(self->form))
    return;
  if (gtk_widget_get_visible(self->dice_box))
    gtk_widget_grab_focus(self->dice_entry);
  else
    go(self);
}

static void
on_cell_given(HlRulingPanel *self, const char *address, const char *value, HlNeedPrompt *prompt)
{
  g_autofree char *subject = NULL;
  g_autoptr(HlRuling) probe = hl_attempt_probe(self->attempt, &subject);
  g_autoptr(GError) error = NULL;

  if (probe->need.kind != HL_NEED_CELL) {
    hl_ruling_panel_show(self);
    return;
  }
  self->busy = TRUE;
  gboolean given = hl_attempt_give_cell(self->attempt, probe->need.chart, address, value, &error);
  self->busy = FALSE;

  if (given)
    after_run(self);
  else
    hl_need_prompt_complain(prompt, error->message);
}

static void
on_answer_given(HlRulingPanel *self, const char *id, const char *value, HlNeedPrompt *prompt)
{
  g_autoptr(GError) error = NULL;

  if (hl_attempt_add_answer(self->attempt, id, value, &error) && wants_more_dice(self)) {
    hl_ruling_panel_show(self);
    gtk_widget_grab_focus(self->dice_entry);
  } else if (error != NULL || !run(self, &error)) {
    hl_need_prompt_complain(prompt, error->message);
  }
}

static void
on_postponed(HlRulingPanel *self)
{
  hl_attempt_restart(self->attempt);
  if (self->attempt->procedure->kind == HL_PROCEDURE_ACTION)
    hl_form_clear(self->form);
  read_form(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "postponed");
}

void
hl_ruling_panel_connect_prompt(HlRulingPanel *self, GtkWidget *prompt)
{
  g_signal_connect_swapped(prompt, "cell-given", G_CALLBACK(on_cell_given), self);
  g_signal_connect_swapped(prompt, "answer-given", G_CALLBACK(on_answer_given), self);
  g_signal_connect_swapped(prompt, "postponed", G_CALLBACK(on_postponed), self);
}

void
hl_ruling_panel_start_over(HlRulingPanel *self)
{
  g_string_truncate(self->attempt->typed, 0);
  on_form_changed(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
on_except_toggled(HlRulingPanel *self)
{
  if (self->form == NULL || self->busy)
    return;
  hl_form_set_except(self->form, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->except)));
  read_form(self);
}

static void
on_dice_typed(HlRulingPanel *self)
{
  if (self->attempt != NULL)
    hl_ruling_panel_label_button(self);
}

static void
copy_result(HlRulingPanel *self)
{
  hl_copy_text(GTK_WIDGET(self), self->result_text);
}

void
hl_ruling_panel_refresh(HlRulingPanel *self)
{
  if (self->attempt == NULL || self->busy)
    return;
  if (self->attempt->game != NULL &&
      hl_game_get_ruleset(self->attempt->game) != self->attempt->ruleset) {
    hl_ruling_panel_close(self);
  } else if (self->attempt->task != NULL) {
    HlTask *task = hl_game_get_task(self->attempt->game, self->attempt->task->id, NULL);

    hl_attempt_restart(self->attempt);
    if (task != NULL)
      hl_attempt_resume(self->attempt, task);
    read_form(self);
  } else if (hl_attempt_is_stopped(self->attempt)) {
    show_all(self);
  } else {
    read_form(self);
  }
}

static void
drop_attempt(HlRulingPanel *self)
{
  if (self->attempt != NULL && self->attempt->game != NULL)
    g_signal_handlers_disconnect_by_data(self->attempt->game, self);
  g_clear_pointer(&self->attempt, hl_attempt_free);
  g_clear_pointer(&self->result_text, g_free);
  self->form = NULL;
}

void
hl_ruling_panel_close(HlRulingPanel *self)
{
  hl_odds_view_set_procedure(self->odds, NULL);
  adw_bin_set_child(self->form_slot, NULL);
  adw_bin_set_child(self->prompt_slot, NULL);
  adw_bin_set_child(self->result_slot, NULL);
  drop_attempt(self);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->except), FALSE);
  clear_dice(self);
  gtk_widget_hide(gtk_widget_get_first_child(GTK_WIDGET(self)));
  gtk_widget_hide(gtk_widget_get_last_child(GTK_WIDGET(self)));
}

/* Takes the attempt. */
static void
begin(HlRulingPanel *self, HlAttempt *attempt)
{
  const HlLabel *about = &attempt->procedure->label;
  g_autofree char *rule = about->rule != NULL ? g_strdup_printf(_("Rule %s"), about->rule) : NULL;

  hl_ruling_panel_close(self);
  self->attempt = attempt;
  self->form =
      HL_FORM(hl_form_new(attempt->procedure, hl_attempt_get_context(attempt), attempt->game));
  g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_form_changed), self);
  g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_form_activated), self);
  adw_bin_set_child(self->form_slot, GTK_WIDGET(self->form));
  gtk_label_set_text(GTK_LABEL(self->title), about->name);
  hl_label_show(self->rule, rule);
  hl_label_show(self->help, about->help);
  hl_odds_view_set_procedure(self->odds, attempt->procedure);
  gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(self)), !self->compact);
  gtk_widget_show(gtk_widget_get_last_child(GTK_WIDGET(self)));
  on_form_changed(self);
}

void
hl_ruling_panel_open(HlRulingPanel *self, HlRuleset *ruleset, const HlProcedure *procedure,
                     HlCharts *charts, const HlValue *options)
{
  HlAttempt *attempt = hl_attempt_new(procedure, &(HlContext){ruleset, charts, options});

  attempt->charts = charts;
  begin(self, attempt);
}

void
hl_ruling_panel_open_in_game(HlRulingPanel *self, HlGame *game, const HlProcedure *procedure)
{
  HlAttempt *attempt = hl_attempt_new(procedure, hl_game_get_context(game));

  attempt->game = g_object_ref(game);
  begin(self, attempt);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(hl_ruling_panel_refresh), self);
}

gboolean
hl_ruling_panel_open_task(HlRulingPanel *self, HlGame *game, const char *task, GError **error)
{
  HlTask *found = hl_game_get_task(game, task, error);

  if (found == NULL)
    return FALSE;
  hl_ruling_panel_open_in_game(self, game, hl_arguments_get_procedure(found->arguments));
  hl_attempt_resume(self->attempt, found);
  fill_form_from_task(self);
  show_all(self);
  return TRUE;
}

const HlProcedure *
hl_ruling_panel_get_procedure(HlRulingPanel *self)
{
  return self->attempt != NULL ? self->attempt->procedure : NULL;
}

void
hl_ruling_panel_set_rows(HlRulingPanel *self, const gint64 *rows, guint count)
{
  hl_form_set_rows(self->form, rows, count);
  read_form(self);
}

HlFields
hl_ruling_panel_get_values(HlRulingPanel *self)
{
  const HlArguments *arguments = self->attempt->arguments;
  HlNaming naming = hl_context_get_naming(hl_attempt_get_context(self->attempt));
  g_auto(GStrv) ids = hl_arguments_list(arguments);
  HlFields values = {0};

  for (guint i = 0; ids[i] != NULL; i++) {
    g_autofree char *text = hl_value_format(*hl_arguments_get(arguments, ids[i]), naming);

    hl_fields_set(&values, ids[i], text);
  }
  return values;
}

void
hl_ruling_panel_replay(HlRulingPanel *self, const HlFields *values, const char *dice)
{
  HlAttempt *attempt = self->attempt;

  for (guint i = 0; i < attempt->procedure->inputs->len; i++) {
    const char *id = ((const HlInput *)attempt->procedure->inputs->pdata[i])->label.id;

    hl_form_set_value(self->form, id, hl_fields_get(values, id));
  }
  read_form(self);
  for (guint i = 0; i < values->length; i++)
    hl_attempt_add_answer(attempt, values->items[i].name, values->items[i].text, NULL);
  self->shows_result = hl_attempt_replay(attempt, dice);
  if (!hl_attempt_is_stopped(attempt))
    ask_from_form(self);
  hl_ruling_panel_show(self);
}

const HlReport *
hl_ruling_panel_get_report(HlRulingPanel *self)
{
  return self->attempt != NULL ? self->attempt->report : NULL;
}

gboolean
hl_ruling_panel_is_waiting(HlRulingPanel *self)
{
  return self->attempt != NULL && hl_attempt_is_stopped(self->attempt);
}

void
hl_ruling_panel_add_tool(HlRulingPanel *self, GtkWidget *widget)
{
  gtk_box_append(self->header, widget);
}

void
hl_ruling_panel_make_compact(HlRulingPanel *self)
{
  self->compact = TRUE;
}

static gboolean
hl_ruling_panel_grab_focus(GtkWidget *widget)
{
  HlRulingPanel *self = HL_RULING_PANEL(widget);

  if (self->attempt == NULL)
    return FALSE;
  if (adw_bin_get_child(self->prompt_slot) != NULL)
    return gtk_widget_grab_focus(adw_bin_get_child(self->prompt_slot));

  gboolean rolls = gtk_widget_get_visible(self->dice_box);
  gboolean fresh = !hl_attempt_is_stopped(self->attempt) &&
                   self->attempt->procedure->kind == HL_PROCEDURE_RULING;
  return hl_form_focus(self->form, fresh) ||
         gtk_widget_grab_focus(rolls ? self->dice_entry : self->go);
}

static void
hl_ruling_panel_dispose(GObject *object)
{
  G_OBJECT_CLASS(hl_ruling_panel_parent_class)->dispose(object);
  drop_attempt(HL_RULING_PANEL(object));
}

static void
hl_ruling_panel_class_init(HlRulingPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_ruling_panel_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_ruling_panel_grab_focus;
  g_signal_new("ruled", HL_TYPE_RULING_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_POINTER);
  g_signal_new("postponed", HL_TYPE_RULING_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
hl_ruling_panel_init(HlRulingPanel *self)
{
  g_type_ensure(HL_TYPE_ODDS_VIEW);

  g_autoptr(GtkBuilder) builder = hl_builder_new("ruling-panel.ui");
  const HlBinding parts[] = {{"header", &self->header},
                             {"title", &self->title},
                             {"rule", &self->rule},
                             {"help", &self->help},
                             {"form", &self->form_slot},
                             {"except", &self->except},
                             {"objection", &self->objection},
                             {"dice-box", &self->dice_box},
                             {"dice-label", &self->dice_label},
                             {"dice", &self->dice_entry},
                             {"go", &self->go},
                             {"start-over", &self->start_over},
                             {"copy", &self->copy},
                             {"prompt", &self->prompt_slot},
                             {"result", &self->result_slot},
                             {"answers", &self->answers},
                             {"odds", &self->odds},
                             {NULL}};

  hl_builder_bind(builder, parts);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "top")));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(gtk_builder_get_object(builder, "columns")));
  hl_set_accessible_label(self->dice_entry, _("Dice from the table"));
  hl_name_by_tooltips(GTK_WIDGET(self));
  hl_ruling_panel_init_undo(self);
  g_signal_connect_swapped(self->go, "clicked", G_CALLBACK(go), self);
  g_signal_connect_swapped(self->dice_entry, "activate", G_CALLBACK(go), self);
  g_signal_connect_swapped(self->dice_entry, "changed", G_CALLBACK(on_dice_typed), self);
  g_signal_connect_swapped(self->start_over, "clicked", G_CALLBACK(hl_ruling_panel_start_over),
                           self);
  g_signal_connect_swapped(self->except, "toggled", G_CALLBACK(on_except_toggled), self);
  g_signal_connect_swapped(self->copy, "clicked", G_CALLBACK(copy_result), self);
  g_signal_connect_swapped(self->odds, "changed", G_CALLBACK(hl_ruling_panel_show_odds), self);
}

GtkWidget *
hl_ruling_panel_new(void)
{
  return g_object_new(HL_TYPE_RULING_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                      TRUE, "vexpand", TRUE, NULL);
}
