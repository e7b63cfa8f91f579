#include "app/ruling/odds-view.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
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

typedef struct {
  HlRuleset *ruleset;
  HlArguments *arguments;
  HlCharts *charts;
  GArray *options;
  const char *output_ids[2];
} Job;

static void
free_job(gpointer data)
{
  Job *job = data;

  hl_arguments_free(job->arguments);
  g_clear_pointer(&job->charts, hl_charts_free);
  g_array_unref(job->options);
  hl_ruleset_unref(job->ruleset);
  g_free(job);
}

static HlDistribution *
compute(const HlArguments *arguments, const HlContext *context, const char *const *output_ids,
        GCancellable *cancellable, GError **error)
{
  g_autoptr(HlOdds) odds = hl_odds_compute(arguments, context, output_ids, cancellable, error);

  return odds != NULL ? hl_distribution_new(odds, hl_context_get_naming(context)) : NULL;
}

static void
run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const HlContext context = {job->ruleset, job->charts,
                             job->options->len > 0 ? (const HlValue *)job->options->data : NULL};
  GError *error = NULL;
  HlDistribution *found = compute(job->arguments, &context, job->output_ids, cancellable, &error);

  if (found != NULL)
    g_task_return_pointer(task, found, (GDestroyNotify)hl_distribution_unref);
  else
    g_task_return_error(task, error);
}

static void
stop_working(HlOddsView *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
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

/* Takes the distribution. */
static void
show_answer(HlOddsView *self, HlDistribution *found, const GError *error)
{
  hl_odds_view_say(self, error != NULL ? error->message : NULL);
  self->current = found;
  show_bars(self);
}

/* The view is not touched if the job was cancelled, as it is when the view goes. */
static void
on_computed(GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr(GError) error = NULL;
  HlDistribution *found = g_task_propagate_pointer(G_TASK(result), &error);

  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_answer(self, found, error);
}

static void
start_job(HlOddsView *self, const HlArguments *arguments, const HlContext *context,
          const char *output_id)
{
  Job *job = g_new(Job, 1);

  *job = (Job){hl_ruleset_ref((HlRuleset *)context->ruleset),
               hl_arguments_copy(arguments),
               context->charts != NULL ? hl_charts_copy(context->charts) : NULL,
               hl_value_array_new(),
               {output_id}};
  for (guint i = 0; context->options != NULL && i < context->ruleset->options->len; i++)
    hl_value_array_add(job->options, hl_value_copy(context->options[i]));
  self->cancellable = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_computed, self);
  g_task_set_task_data(task, job, free_job);
  g_task_run_in_thread(task, run_job);
  gtk_spinner_start(GTK_SPINNER(self->spinner));
  gtk_widget_add_css_class(GTK_WIDGET(self->body), "dim-label");
}

void
hl_odds_view_ask(HlOddsView *self, const HlArguments *arguments, const HlContext *context,
                 const char *question)
{
  guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->outputs));

  stop_working(self);
  if (self->procedure == NULL || chosen >= self->procedure->outputs->len)
    return;

  const HlOutput *output = self->procedure->outputs->pdata[chosen];
  g_free(self->question);
  self->question = g_strdup(question);
  if (self->procedure->kind == HL_PROCEDURE_RULING) {
    start_job(self, arguments, context, output->label.id);
    return;
  }

  g_autoptr(GError) error = NULL;
  HlDistribution *found =
      compute(arguments, context, (const char *const[]){output->label.id, NULL}, NULL, &error);
  show_answer(self, found, error);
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
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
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
