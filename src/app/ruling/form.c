#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/ruling/form-private.h"
#include "game/play.h"

#define CONTROL_WIDTH 170

G_DEFINE_FINAL_TYPE(HlForm, hl_form, GTK_TYPE_BOX)

/* By ruleset and input, for as long as the program runs. */
static HlFields shared_facts;

static char *
name_fact(const HlFormRow *row)
{
  return g_strconcat(row->form->ruleset->label.id, "/", row->input->label.id, NULL);
}

static guint
count_rows(HlForm *self)
{
  return self->procedure->inputs->len;
}

static const HlContext *
get_context(HlForm *self)
{
  return self->game != NULL ? hl_game_get_context(self->game) : &self->context;
}

static void
show_complaint(HlFormRow *row, const char *text)
{
  hl_label_show(row->complaint, text);
  hl_set_css_class(GTK_WIDGET(row->entry), "error", text != NULL);
  hl_form_offer_to_add(row, text != NULL && row->problem != NULL);
}

/* The message stands beside its field, so it need not begin by naming it. */
static const char *
find_cause(const GError *error, const HlInput *input)
{
  g_autofree char *prefix = g_strconcat(input->label.id, ": ", NULL);

  return error->message + (g_str_has_prefix(error->message, prefix) ? strlen(prefix) : 0);
}

static void
read_row(HlFormRow *row)
{
  g_autofree char *text = hl_value_entry_get_text(row->entry);
  g_autoptr(GError) error = NULL;

  if (!hl_form_read_rows(row, text, &error) && text != NULL)
    hl_arguments_parse(row->form->arguments, get_context(row->form), row->input->label.id, text,
                       &error);
  hl_string_replace(&row->problem, error != NULL ? find_cause(error, row->input) : NULL);
}

static char *
hint_range(const HlInput *input, HlNaming naming)
{
  g_autofree char *least = hl_value_format(input->range.min, naming);
  g_autofree char *most = hl_value_format(input->range.max, naming);

  if (input->type->kind == HL_TYPE_LIST)
    return g_strdup(_("with commas between"));
  return *least != '\0' && *most != '\0' ? g_strdup_printf(_("%s to %s"), least, most) : NULL;
}

static void
show_default(HlFormRow *row)
{
  HlForm *self = row->form;
  const HlInput *input = row->input;
  const HlContext *context = get_context(self);
  gboolean given = hl_arguments_get(self->arguments, input->label.id) != NULL;
  g_auto(HlValue) value =
      given ? HL_BLANK : hl_arguments_get_effective(self->arguments, context, input);
  g_autofree char *hint = hl_form_hint_rows(row);

  row->missing = !given && hl_value_is_blank(value) && input->required;
  if (hint == NULL)
    hint = hint_range(input, hl_context_get_naming(context));
  hl_value_entry_set_default(row->entry, value, hl_context_get_naming(context), hint);
}

static void
show_what_applies(HlForm *self)
{
  gboolean any_rare = FALSE;

  for (guint i = 0; i < count_rows(self); i++)
    if (self->rows[i].heading != NULL)
      gtk_widget_hide(self->rows[i].heading);
  for (guint i = 0; i < count_rows(self); i++) {
    HlFormRow *row = &self->rows[i];
    gboolean applies = hl_arguments_applies(self->arguments, get_context(self), row->input);

    gtk_widget_set_visible(row->box, applies);
    any_rare |= applies && row->input->rare;
    if (!applies) {
      hl_arguments_unset(self->arguments, row->input->label.id);
      g_clear_pointer(&row->problem, g_free);
    } else if (row->heading != NULL) {
      gtk_widget_show(row->heading);
    }
  }
  gtk_widget_set_visible(self->expander, any_rare);
}

/* A fold never hides that something in it has been changed. */
static void
label_expander(HlForm *self)
{
  guint given = 0;

  for (guint i = 0; i < count_rows(self); i++)
    given += self->rows[i].input->rare &&
             hl_arguments_get(self->arguments, self->rows[i].input->label.id) != NULL;

  g_autofree char *label =
      given > 0 ? g_strdup_printf(_("_More (%u set)"), given) : g_strdup(_("_More"));
  gtk_expander_set_label(GTK_EXPANDER(self->expander), label);
}

void
hl_form_update(HlForm *self)
{
  g_clear_pointer(&self->arguments, hl_arguments_free);
  g_clear_pointer(&self->bulk, g_array_unref);
  self->arguments = hl_arguments_new(self->procedure);
  /* Which rows are offered may depend on the other inputs. */
  for (guint i = 0; i < count_rows(self); i++)
    if (self->rows[i].input != self->each)
      read_row(&self->rows[i]);
  if (self->each != NULL)
    read_row(&self->rows[self->each->index]);
  show_what_applies(self);
  for (guint i = 0; i < count_rows(self); i++) {
    HlFormRow *row = &self->rows[i];
    gboolean typing = gtk_widget_get_focus_child(GTK_WIDGET(row->entry)) != NULL;

    show_default(row);
    show_complaint(row, typing ? NULL : row->problem);
  }
  label_expander(self);
}

void
hl_form_edited(HlForm *self)
{
  hl_form_update(self);
  g_signal_emit_by_name(self, "changed");
}

static void
on_entry_changed(HlFormRow *row)
{
  if (row->input->shared) {
    g_autofree char *name = name_fact(row);
    g_autofree char *text = hl_value_entry_get_text(row->entry);

    hl_fields_set(&shared_facts, name, text);
  }
  hl_form_edited(row->form);
}

static void
on_entry_left(HlFormRow *row)
{
  if (row->problem != NULL && gtk_widget_get_mapped(row->box))
    show_complaint(row, row->problem);
}

static void
on_entry_activated(HlForm *self)
{
  g_signal_emit_by_name(self, "activate");
}

static void
build_row(HlFormRow *row)
{
  const HlInput *input = row->input;
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_autofree char *fact = name_fact(row);

  row->entry = HL_VALUE_ENTRY(hl_value_entry_new(input->type, input->label.name));
  row->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  row->complaint = hl_label_new(NULL, "error caption");
  hl_value_entry_lay_out(row->entry, GTK_BOX(row->box), &input->label, CONTROL_WIDTH);
  gtk_box_append(GTK_BOX(row->box), row->complaint);
  if (input->shared)
    hl_value_entry_set_text(row->entry, hl_fields_get(&shared_facts, fact));
  if (row->form->game != NULL)
    hl_form_equip_for_game(row);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entry_left), row);
  gtk_widget_add_controller(GTK_WIDGET(row->entry), focus);
  g_signal_connect_swapped(row->entry, "changed", G_CALLBACK(on_entry_changed), row);
  g_signal_connect_swapped(row->entry, "activate", G_CALLBACK(on_entry_activated), row->form);
}

static void
lay_out(HlForm *self, GtkBox *box, gboolean rare)
{
  const char *group = NULL;
  GtkWidget *heading = NULL;

  for (guint i = 0; i < count_rows(self); i++) {
    HlFormRow *row = &self->rows[i];

    if (!row->input->rare != !rare)
      continue;
    if (g_strcmp0(group, row->input->group) != 0) {
      group = row->input->group;
      heading = group != NULL ? hl_label_new(group, "heading form-heading")
                              : gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
      gtk_box_append(box, heading);
    }
    row->heading = heading;
    gtk_box_append(box, row->box);
  }
}

static void
hl_form_finalize(GObject *object)
{
  HlForm *self = HL_FORM(object);

  for (guint i = 0; i < count_rows(self); i++)
    g_free(self->rows[i].problem);
  g_free(self->rows);
  hl_arguments_free(self->arguments);
  g_clear_pointer(&self->bulk, g_array_unref);
  g_array_unref(self->selection);
  g_clear_object(&self->game);
  hl_ruleset_unref(self->ruleset);
  G_OBJECT_CLASS(hl_form_parent_class)->finalize(object);
}

static void
hl_form_class_init(HlFormClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_form_finalize;
  g_signal_new("changed", HL_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("activate", HL_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hl_form_init(HlForm *self)
{
  self->selection = g_array_new(FALSE, FALSE, sizeof(gint64));
}

GtkWidget *
hl_form_new(const HlProcedure *procedure, const HlContext *context, HlGame *game)
{
  HlForm *self =
      g_object_new(HL_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  GtkWidget *fold = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "margin-top", 8, NULL);

  self->procedure = procedure;
  self->context = *context;
  self->ruleset = hl_ruleset_ref((HlRuleset *)context->ruleset);
  g_set_object(&self->game, game);
  if (game != NULL && procedure->kind == HL_PROCEDURE_ACTION)
    self->each = hl_action_find_row_input(procedure, NULL);
  self->rows = g_new0(HlFormRow, count_rows(self));
  for (guint i = 0; i < count_rows(self); i++) {
    self->rows[i] = (HlFormRow){self, procedure->inputs->pdata[i]};
    build_row(&self->rows[i]);
  }
  self->expander = g_object_new(GTK_TYPE_EXPANDER, "child", fold, "use-underline", TRUE, NULL);
  lay_out(self, GTK_BOX(self), FALSE);
  lay_out(self, GTK_BOX(fold), TRUE);
  gtk_box_append(GTK_BOX(self), self->expander);
  hl_form_update(self);
  return GTK_WIDGET(self);
}

gboolean
hl_form_set_value(HlForm *self, const char *id, const char *text)
{
  const HlInput *input = hl_declaration_find(self->procedure->inputs, id);

  if (input != NULL)
    hl_value_entry_set_text(self->rows[input->index].entry, text);
  return input != NULL;
}

void
hl_form_clear(HlForm *self)
{
  g_array_set_size(self->selection, 0);
  self->except = FALSE;
  for (guint i = 0; i < count_rows(self); i++)
    if (!self->rows[i].input->shared)
      hl_value_entry_set_text(self->rows[i].entry, NULL);
}

const HlArguments *
hl_form_get_arguments(HlForm *self)
{
  return self->arguments;
}

HlFields
hl_form_get_values(HlForm *self)
{
  HlFields values = {0};

  for (guint i = 0; i < count_rows(self); i++) {
    const char *id = self->rows[i].input->label.id;
    g_autofree char *text = hl_value_entry_get_text(self->rows[i].entry);

    if (hl_arguments_get(self->arguments, id) != NULL)
      hl_fields_set(&values, id, text);
  }
  return values;
}

const GArray *
hl_form_get_bulk(HlForm *self, const HlInput **each)
{
  *each = self->each;
  return self->bulk;
}

char *
hl_form_describe(HlForm *self)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < count_rows(self); i++) {
    const HlInput *input = self->rows[i].input;
    const HlValue *value = hl_arguments_get(self->arguments, input->label.id);
    g_autofree char *shown =
        value != NULL
            ? hl_value_describe(*value, input->type, hl_context_get_naming(get_context(self)))
            : NULL;

    if (shown != NULL)
      g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "; " : "", input->label.name, shown);
  }
  return g_string_free(text, FALSE);
}

static HlFormRow *
find_wanting(HlForm *self, gboolean missing_too)
{
  for (guint i = 0; i < count_rows(self); i++) {
    HlFormRow *row = &self->rows[i];

    if (row->problem != NULL || (missing_too && row->missing && gtk_widget_get_visible(row->box)))
      return row;
  }
  return NULL;
}

static gboolean
focus_row(HlFormRow *row)
{
  if (row->input->rare)
    gtk_expander_set_expanded(GTK_EXPANDER(row->form->expander), TRUE);
  return gtk_widget_grab_focus(GTK_WIDGET(row->entry));
}

gboolean
hl_form_is_valid(HlForm *self)
{
  return find_wanting(self, FALSE) == NULL;
}

gboolean
hl_form_check(HlForm *self)
{
  HlFormRow *row = find_wanting(self, TRUE);

  if (row == NULL)
    return TRUE;
  focus_row(row);
  show_complaint(row, row->problem != NULL ? row->problem : _("This is needed"));
  return FALSE;
}

gboolean
hl_form_focus(HlForm *self, gboolean or_any)
{
  HlFormRow *row = find_wanting(self, TRUE);

  for (guint i = 0; or_any && row == NULL && i < count_rows(self); i++)
    if (!self->rows[i].input->rare && gtk_widget_get_visible(self->rows[i].box))
      row = &self->rows[i];
  return row != NULL && focus_row(row);
}
