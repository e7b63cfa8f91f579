#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/scenario-editor/cells.h"
#include "app/scenario-editor/pages.h"
#include "formula/value-text.h"

enum {
  LABEL,
  VALUE,
  REMARK
};

struct _HlOverviewPanel {
  HlScenarioPanel parent_instance;
  GtkWidget *choosers[HL_DOCUMENT_SCENARIO];
  GtkWidget *openers[HL_DOCUMENT_SCENARIO];
  GtkWidget *title, *first_turn, *last_turn;
  HlTable *sides, *options;
};

G_DEFINE_FINAL_TYPE(HlOverviewPanel, hl_overview_panel, HL_TYPE_SCENARIO_PANEL)

static void
read_side(gint64 row, guint column, HlTableCell *cell, gpointer self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlFields *playing = &setup->scenario->sides;

  if (row >= setup->ruleset->sides->n_choices)
    return;
  const HlChoice *side = &setup->ruleset->sides->choices[row];
  const char *called = hl_fields_get(playing, side->id);
  cell->colour = column == LABEL ? side->colour : NULL;
  cell->text = g_strdup(column == LABEL                          ? side->name
                        : column == REMARK                       ? called
                        : called != NULL || playing->length == 0 ? _("yes")
                                                                 : _("no"));
}

static gboolean
write_side(gint64 row, guint column, const char *text, gpointer self, GError **error)
{
  HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlType *sides = setup->ruleset->sides;
  HlFields *playing = &setup->scenario->sides;
  g_auto(HlValue) plays = hl_value_bool(TRUE);

  if (column == VALUE &&
      !hl_value_parse(text, hl_type_simple(HL_TYPE_BOOL), (HlNaming){0}, &plays, error))
    return FALSE;
  /* An empty list means that all play. */
  for (guint i = playing->length == 0 ? 0 : sides->n_choices; i < sides->n_choices; i++)
    hl_fields_set(playing, sides->choices[i].id, "");
  const char *id = sides->choices[row].id;
  /* With none left in the list, all would play again. */
  if (!hl_value_is_true(plays) && playing->length == 1 && hl_fields_get(playing, id) != NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("at least one side must play"));
  if (!hl_value_is_true(plays))
    hl_fields_set(playing, id, NULL);
  else if (column == REMARK || hl_fields_get(playing, id) == NULL)
    hl_fields_set(playing, id, column == REMARK ? text : "");
  hl_scenario_panel_commit(self, _("Sides"));
  return TRUE;
}

static const HlOption *
get_option(gpointer self, gint64 row)
{
  const GPtrArray *options = hl_scenario_panel_get_setup(self)->ruleset->options;

  return row < options->len ? options->pdata[row] : NULL;
}

static void
read_option(gint64 row, guint column, HlTableCell *cell, gpointer self)
{
  const HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlOption *option = get_option(self, row);

  if (option == NULL)
    return;
  const char *set = hl_fields_get(&setup->scenario->options, option->label.id);
  cell->tooltip = g_strdup(option->label.help);
  if (column != VALUE) {
    cell->text = g_strdup(column == LABEL ? option->label.name : option->label.rule);
  } else if (set != NULL) {
    cell->text = g_strdup(set);
    cell->mark = "✎";
  } else {
    cell->text = hl_value_format(option->fallback, (HlNaming){setup->ruleset->calendar});
    cell->style = "dim-label";
  }
}

static gboolean
write_option(gint64 row, guint column, const char *text, gpointer self, GError **error)
{
  HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlOption *option = get_option(self, row);
  g_autofree char *tidy = hl_scenario_value_tidy(setup, option->type, &option->range, text, error);

  if (tidy == NULL)
    return FALSE;
  hl_fields_set(&setup->scenario->options, option->label.id, *tidy != '\0' ? tidy : NULL);
  hl_scenario_panel_commit(self, _("Options"));
  return TRUE;
}

static GStrv
suggest_option(gint64 row, guint column, gpointer self)
{
  const HlOption *option = get_option(self, row);

  return option != NULL ? hl_scenario_value_suggest(hl_scenario_panel_get_setup(self), option->type)
                        : NULL;
}

static void
on_chosen(HlDocumentKind kind, const char *choice, gpointer self)
{
  g_autoptr(GError) error = NULL;

  if (!hl_scenario_document_choose(hl_scenario_panel_get_document(self), kind, choice, &error))
    hl_alert(self, _("Could Not Use That File"), error->message);
}

static void
on_open_clicked(HlOverviewPanel *self, GtkWidget *button)
{
  for (HlDocumentKind kind = 0; kind < HL_DOCUMENT_SCENARIO; kind++)
    if (self->openers[kind] == button)
      hl_application_open_or_alert(hl_application_get_default(),
                                   hl_scenario_panel_get_setup(self)->paths[kind]);
}

static GtkWidget *
build_reference(HlOverviewPanel *self, HlDocumentKind kind, const char *label, const char *edit)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  self->choosers[kind] =
      hl_reference_chooser_new(kind, label, kind != HL_DOCUMENT_RULESET, on_chosen, self);
  self->openers[kind] = hl_icon_button_new("document-edit-symbolic", edit, NULL);
  g_signal_connect_swapped(self->openers[kind], "clicked", G_CALLBACK(on_open_clicked), self);
  gtk_widget_set_hexpand(self->choosers[kind], TRUE);
  gtk_box_append(GTK_BOX(row), self->choosers[kind]);
  gtk_box_append(GTK_BOX(row), self->openers[kind]);
  return hl_captioned_new(label, row);
}

static GtkWidget *
add_text(HlOverviewPanel *self, GtkBox *box, gsize offset, const char *label, HlTextShape shape)
{
  GtkWidget *text = hl_bound_text_new(HL_DOCUMENT(hl_scenario_panel_get_document(self)),
                                      hl_scenario_document_get_model, offset, label, shape);

  gtk_box_append(box, hl_captioned_new(label, text));
  return text;
}

static GtkBox *
add_row(GtkBox *box)
{
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);

  gtk_box_append(box, GTK_WIDGET(row));
  return row;
}

static GtkWidget *
build_form(HlOverviewPanel *self)
{
  GtkBox *form = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));

  gtk_widget_add_css_class(GTK_WIDGET(form), "page");
  self->title = add_text(self, form, offsetof(HlScenario, name), _("Title"), HL_TEXT_NAME);
  GtkBox *documents = add_row(form);
  gtk_box_append(documents,
                 build_reference(self, HL_DOCUMENT_RULESET, _("Ruleset"), _("Edit the Ruleset")));
  gtk_box_append(documents, build_reference(self, HL_DOCUMENT_MAP, _("Map"), _("Edit the Map")));
  gtk_box_append(documents,
                 build_reference(self, HL_DOCUMENT_FORCES, _("Forces"), _("Edit the Forces")));
  GtkBox *turns = add_row(form);
  self->first_turn =
      add_text(self, turns, offsetof(HlScenario, first_turn), _("First turn"), HL_TEXT_LINE);
  self->last_turn =
      add_text(self, turns, offsetof(HlScenario, last_turn), _("Last turn"), HL_TEXT_LINE);
  add_text(self, form, offsetof(HlScenario, summary), _("Summary"), HL_TEXT_PARAGRAPHS);
  add_text(self, form, offsetof(HlScenario, provenance), _("Sources"), HL_TEXT_PARAGRAPHS);
  gtk_widget_set_vexpand(
      add_text(self, form, offsetof(HlScenario, notes), _("Notes"), HL_TEXT_PARAGRAPHS), TRUE);
  return hl_scrolled_new(GTK_WIDGET(form), 0);
}

static GtkWidget *
build_tables(HlOverviewPanel *self)
{
  const HlTableColumn side_columns[] = {
      {_("Side"), 14}, {_("Plays"), .editable = TRUE}, {_("Called"), 22, .editable = TRUE}};
  const HlTableColumn option_columns[] = {
      {_("Option"), 26}, {_("Value"), 12, .editable = TRUE}, {_("Rule")}};

  self->sides = HL_TABLE(hl_table_new(_("Sides"), &(HlTableSource){read_side, write_side}, self));
  self->options = HL_TABLE(hl_table_new(
      _("Options"), &(HlTableSource){read_option, write_option, suggest_option}, self));
  hl_table_set_columns(self->sides, side_columns, G_N_ELEMENTS(side_columns));
  hl_table_set_columns(self->options, option_columns, G_N_ELEMENTS(option_columns));
  return g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child",
                      self->sides, "end-child", self->options, "position", 140,
                      "resize-start-child", FALSE, "width-request", 480, NULL);
}

static void
build(HlScenarioPanel *panel)
{
  HlOverviewPanel *self = HL_OVERVIEW_PANEL(panel);

  gtk_box_append(GTK_BOX(self),
                 g_object_new(GTK_TYPE_PANED, "start-child", build_form(self), "end-child",
                              build_tables(self), "resize-end-child", FALSE, "shrink-start-child",
                              FALSE, "vexpand", TRUE, NULL));
}

static void
refresh(HlScenarioPanel *panel)
{
  HlOverviewPanel *self = HL_OVERVIEW_PANEL(panel);
  HlSetup *setup = hl_scenario_panel_get_setup(self);
  const HlCalendar *calendar = setup->ruleset->calendar;
  g_autofree char *first = hl_calendar_format(calendar, 0);
  g_autofree char *last = hl_calendar_format(calendar, hl_calendar_count_turns(calendar) - 1);

  for (HlDocumentKind kind = 0; kind < HL_DOCUMENT_SCENARIO; kind++) {
    hl_reference_chooser_show(self->choosers[kind],
                              *hl_scenario_get_reference(setup->scenario, kind));
    gtk_widget_set_sensitive(self->openers[kind], setup->paths[kind] != NULL);
  }
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->first_turn), first);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->last_turn), last);
  hl_table_set_count(self->sides, setup->ruleset->sides->n_choices);
  hl_table_set_count(self->options, setup->ruleset->options->len);
}

void
hl_overview_panel_focus_title(HlOverviewPanel *self)
{
  gtk_widget_grab_focus(self->title);
}

static void
hl_overview_panel_class_init(HlOverviewPanelClass *klass)
{
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_overview_panel_init(HlOverviewPanel *self)
{
}
