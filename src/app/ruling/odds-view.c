#include "app/ruling/odds-view.h"

#include <glib/gi18n.h>

#include "app/common/background.h"
#include "app/common/widgets.h"
#include "app/play/inquiry.h"
#include "app/ruling/odds-bars.h"

struct _HlOddsView {
  GtkBox parent_instance;
  const HlProcedure *procedure;
  GtkWidget *outputs;
  GtkWidget *pin;
  GtkWidget *spinner;
  GtkWidget *pinned_label;
  AdwBin *body;
  GCancellable *cancellable;
  char *question;
  HlDistribution *current;
  HlDistribution *pinned;
};

G_DEFINE_FINAL_TYPE(HlOddsView, hl_odds_view, GTK_TYPE_BOX)

/* A ruling is worked out from copies of the charts and options, and an action on a twin. */
typedef struct {
  HlRuleset *ruleset;
  HlArguments *arguments;
  const char *output_ids[2];
  HlCharts *charts;
  GArray *options;
  HlDistribution *found;
} Job;

static void
clear_job(gpointer data)
{
  Job *job = data;

  hl_arguments_free(job->arguments);
  g_clear_pointer(&job->charts, hl_charts_free);
  g_clear_pointer(&job->options, g_array_unref);
  g_clear_pointer(&job->found, hl_distribution_unref);
  hl_ruleset_unref(job->ruleset);
}

static gboolean
compute(Job *job, const HlContext *context, GCancellable *cancellable, GError **error)
{
  g_autoptr(HlOdds) odds =
      hl_odds_compute(job->arguments, context, job->output_ids, cancellable, error);

  if (odds != NULL)
    job->found = hl_distribution_new(odds, hl_context_get_naming(context));
  return odds != NULL;
}

static gboolean
compute_ruling(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  const HlValue *options = job->options->len > 0 ? (const HlValue *)job->options->data : NULL;

  return compute(job, &(HlContext){job->ruleset, job->charts, options}, cancellable, error);
}

static gboolean
compute_action(HlGame *twin, gpointer job, GCancellable *cancellable, GError **error)
{
  return compute(job, hl_game_get_context(twin), cancellable, error);
}

static void
stop_working(HlOddsView *self)
{
  hl_work_cancel(&self->cancellable);
  gtk_spinner_stop(GTK_SPINNER(self->spinner));
  gtk_widget_remove_css_class(GTK_WIDGET(self->body), "dim-label");
}

static void
show_bars(HlOddsView *self)
{
  gtk_widget_set_sensitive(self->pin, self->current != NULL || self->pinned != NULL);
  if (self->current != NULL)
    adw_bin_set_child(self->body, hl_odds_bars_new(self->current, self->pinned));
}

void
hl_odds_view_say(HlOddsView *self, const char *message)
{
  stop_working(self);
  g_clear_pointer(&self->current, hl_distribution_unref);
  adw_bin_set_child(self->body, hl_label_new(message, "dim-label"));
  show_bars(self);
}

static void
show_answer(gpointer view, gpointer job, const GError *error)
{
  HlOddsView *self = view;

  hl_odds_view_say(self, error != NULL ? error->message : NULL);
  self->current = g_steal_pointer(&((Job *)job)->found);
  show_bars(self);
}

static void
copy_terms(Job *job, const HlContext *context)
{
  job->charts = context->charts != NULL ? hl_charts_copy(context->charts) : NULL;
  job->options = hl_value_array_new();
  for (guint i = 0; context->options != NULL && i < context->ruleset->options->len; i++)
    hl_value_array_add(job->options, hl_value_copy(context->options[i]));
}

void
hl_odds_view_ask(HlOddsView *self, const HlArguments *arguments, const HlContext *context,
                 HlGame *game, const char *question)
{
  static const HlWork for_ruling = {compute_ruling, show_answer, clear_job};
  static const HlInquiry for_action = {compute_action, show_answer, clear_job};
  guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->outputs));

  stop_working(self);
  if (self->procedure == NULL || chosen >= self->procedure->outputs->len)
    return;

  const HlOutput *output = self->procedure->outputs->pdata[chosen];
  Job *job = g_new(Job, 1);

  *job = (Job){hl_ruleset_ref((HlRuleset *)context->ruleset),
               hl_arguments_copy(arguments),
               {output->label.id}};
  g_free(self->question);
  self->question = g_strdup(question);
  gtk_spinner_start(GTK_SPINNER(self->spinner));
  gtk_widget_add_css_class(GTK_WIDGET(self->body), "dim-label");
  if (self->procedure->kind == HL_PROCEDURE_RULING) {
    copy_terms(job, context);
    hl_work_start(&for_ruling, job, self, &self->cancellable);
  } else {
    hl_inquiry_start(game, &for_action, job, self, &self->cancellable);
  }
}

static void
on_pin_toggled(HlOddsView *self)
{
  g_autofree char *caption = NULL;

  g_clear_pointer(&self->pinned, hl_distribution_unref);
  if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->pin)) && self->current != NULL) {
    self->pinned = hl_distribution_ref(self->current);
    caption = g_strdup_printf(_("Pinned, in outline: %s"),
                              *self->question != '\0' ? self->question : _("the defaults"));
  }
  hl_label_show(self->pinned_label, caption);
  show_bars(self);
}

static void
on_output_chosen(HlOddsView *self)
{
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->pin), FALSE);
  if (self->procedure != NULL)
    g_signal_emit_by_name(self, "changed");
}

void
hl_odds_view_set_procedure(HlOddsView *self, const HlProcedure *procedure)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  guint headline = 0;

  self->procedure = NULL;
  hl_odds_view_say(self, NULL);
  for (guint i = 0; procedure != NULL && i < procedure->outputs->len; i++) {
    const HlOutput *output = procedure->outputs->pdata[i];

    gtk_string_list_append(names, output->label.name);
    if (output->headline)
      headline = i;
  }
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->outputs), G_LIST_MODEL(names));
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->outputs), headline);
  on_output_chosen(self);
  self->procedure = procedure;
}

static void
hl_odds_view_dispose(GObject *object)
{
  HlOddsView *self = HL_ODDS_VIEW(object);

  self->procedure = NULL;
  hl_work_cancel(&self->cancellable);
  g_clear_pointer(&self->current, hl_distribution_unref);
  g_clear_pointer(&self->pinned, hl_distribution_unref);
  g_clear_pointer(&self->question, g_free);
  G_OBJECT_CLASS(hl_odds_view_parent_class)->dispose(object);
}

static void
hl_odds_view_class_init(HlOddsViewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_odds_view_dispose;
  g_signal_new("changed", HL_TYPE_ODDS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
hl_odds_view_init(HlOddsView *self)
{
  GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

  self->outputs = hl_drop_down_new(_("Odds of"), NULL);
  self->spinner = g_object_new(GTK_TYPE_SPINNER, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  self->pin =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("_Pin"), "use-underline", TRUE,
                   "tooltip-text", _("Keep these odds, to compare them with the next"), NULL);
  self->pinned_label = hl_label_new(NULL, "caption");
  self->body = ADW_BIN(adw_bin_new());
  gtk_widget_hide(self->pinned_label);
  gtk_box_append(header, g_object_new(GTK_TYPE_LABEL, "label", _("Odds of"), "css-classes",
                                      (const char *[]){"heading", NULL}, NULL));
  gtk_box_append(header, self->outputs);
  gtk_box_append(header, self->spinner);
  gtk_box_append(header, self->pin);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(header));
  gtk_box_append(GTK_BOX(self), self->pinned_label);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->body));
  g_signal_connect_swapped(self->pin, "toggled", G_CALLBACK(on_pin_toggled), self);
  g_signal_connect_swapped(self->outputs, "notify::selected", G_CALLBACK(on_output_chosen), self);
}
