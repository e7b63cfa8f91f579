#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/design/unit-rows.h"
#include "app/forces-editor/forces-editor-private.h"
#include "exchange/forces/import.h"
#include "scenario/check.h"

#define COUNTER_SIZE 64

G_DEFINE_FINAL_TYPE(HlForcesEditor, hl_forces_editor, HL_TYPE_EDITOR_WINDOW)

static gpointer
get_forces(HlDocument *document)
{
  return hl_forces_document_get_forces(HL_FORCES_DOCUMENT(document));
}

static void
enable(HlForcesEditor *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

static void
show_counter(HlForcesEditor *self, GtkWidget *view, const HlUnit *unit, const char *name)
{
  const HlRuleset *ruleset = hl_forces_document_get_ruleset(self->document);

  hl_counter_view_show(view, unit != NULL ? hl_counter_new_for_unit(ruleset, unit, NULL) : NULL,
                       name);
}

static void
show_selection(HlForcesEditor *self)
{
  const HlUnit *formation = hl_formation_tree_get_chosen(self->tree);
  g_autoptr(GPtrArray) selected = hl_unit_table_list_selected(self->units);
  g_autoptr(GPtrArray) all = hl_unit_list_units(formation);
  gboolean several = selected->len > 1;
  g_autofree char *totals = hl_unit_table_describe_totals(self->units, several ? selected : all);
  g_autofree char *text = g_strdup_printf("%s: %s",
                                          several                     ? _("Selected")
                                          : formation->parent != NULL ? hl_unit_get_label(formation)
                                                                      : _("All units"),
                                          totals);
  const HlUnit *shown = selected->len > 0 ? selected->pdata[0]
                        : all->len > 0    ? all->pdata[0]
                                          : NULL;

  gtk_label_set_text(GTK_LABEL(self->totals), text);
  gtk_widget_set_tooltip_text(self->totals, text);
  show_counter(self, self->front, shown, _("Front of the counter"));
  show_counter(self, self->back, shown, _("Back of the counter"));
  enable(self, "set-selected", selected->len > 0);
  enable(self, "duplicate", selected->len > 0 || formation->parent != NULL);
  enable(self, "delete-units", selected->len > 0);
  enable(self, "edit-formation", formation->parent != NULL);
  enable(self, "delete-formation", formation->parent != NULL);
}

static void
show_units(HlForcesEditor *self)
{
  hl_unit_table_show(self->units, hl_formation_tree_get_chosen(self->tree));
  show_selection(self);
}

void
hl_forces_editor_refresh(HlForcesEditor *self)
{
  const HlOob *forces = hl_forces_document_get_forces(self->document);

  hl_reference_chooser_show(self->ruleset, forces->ruleset);
  gtk_stack_set_visible_child_name(GTK_STACK(self->pages),
                                   forces->root->members->len > 0 ? "units" : "empty");
  hl_formation_tree_refresh(self->tree);
  show_units(self);
}

typedef struct {
  HlRuleset *ruleset; /* nullable */
  HlOob *forces;
  GPtrArray *problems;
} Check;

static gpointer
prepare_check(HlEditorWindow *window)
{
  HlForcesDocument *document = HL_FORCES_EDITOR(window)->document;
  HlRuleset *ruleset = hl_forces_document_get_ruleset(document);
  Check *check = g_new(Check, 1);

  *check = (Check){ruleset != NULL ? hl_ruleset_ref(ruleset) : NULL,
                   hl_oob_copy(hl_forces_document_get_forces(document)), hl_setup_problems_new()};
  return check;
}

static void
run_check(gpointer job)
{
  const Check *check = job;

  if (check->ruleset != NULL)
    hl_oob_check(check->forces, check->ruleset, check->problems);
}

static void
clear_check(gpointer job)
{
  Check *check = job;

  g_ptr_array_unref(check->problems);
  hl_oob_free(check->forces);
  g_clear_pointer(&check->ruleset, hl_ruleset_unref);
}

static void
report_check(HlEditorWindow *window, gpointer job, HlProblemList *list)
{
  const GError *failure = hl_forces_document_get_ruleset_error(HL_FORCES_EDITOR(window)->document);
  const GPtrArray *problems = ((const Check *)job)->problems;

  if (failure != NULL)
    hl_problem_list_add(list, TRUE, failure->message, NULL);
  for (guint i = 0; i < problems->len; i++) {
    const HlSetupProblem *problem = problems->pdata[i];

    hl_problem_list_add(list, problem->severity == HL_PROBLEM_ERROR, problem->message,
                        problem->unit);
  }
}

static void
show_problem(HlEditorWindow *window, const char *id)
{
  HlForcesEditor *self = HL_FORCES_EDITOR(window);
  const HlUnit *unit = hl_oob_find(hl_forces_document_get_forces(self->document), id);
  HlTable *table = hl_unit_table_get_table(self->units);

  if (unit == NULL)
    return;
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  hl_table_set_filter(table, "");
  hl_formation_tree_choose(self->tree, unit->members != NULL ? unit : unit->parent);
  if (unit->members == NULL)
    hl_table_set_cursor(table, hl_unit_get_row(unit), 0);
}

static void
on_ruleset_chosen(HlDocumentKind kind, const char *choice, gpointer data)
{
  HlForcesEditor *self = data;
  g_autoptr(GError) error = NULL;

  if (!hl_forces_document_set_ruleset(self->document, choice, &error)) {
    hl_alert(GTK_WIDGET(self), _("Could Not Use That Ruleset"), error->message);
    return;
  }
  HlRuleset *ruleset = hl_forces_document_get_ruleset(self->document);
  if (ruleset != NULL)
    hl_oob_fit_ruleset(hl_forces_document_get_forces(self->document), ruleset);
  hl_document_commit(HL_DOCUMENT(self->document), _("Choose the ruleset"));
}

static void
on_formation_activated(GActionGroup *self)
{
  g_action_group_activate_action(self, "edit-formation", NULL);
}

static GtkWidget *
build_sidebar(HlForcesEditor *self)
{
  HlDocument *document = HL_DOCUMENT(self->document);
  GtkBox *sidebar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *about = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
  GtkBox *tools = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

  self->ruleset =
      hl_reference_chooser_new(HL_DOCUMENT_RULESET, _("Ruleset"), TRUE, on_ruleset_chosen, self);
  self->tree = HL_FORMATION_TREE(hl_formation_tree_new(self->document));
  g_signal_connect_swapped(self->tree, "chosen", G_CALLBACK(show_units), self);
  g_signal_connect_swapped(self->tree, "activated", G_CALLBACK(on_formation_activated), self);
  hl_add_shortcut(GTK_WIDGET(self->tree), "Delete", "win.delete-formation");
  hl_set_margins(GTK_WIDGET(about), 12);
  gtk_box_append(about, hl_captioned_new(_("Title"), hl_bound_text_new(document, get_forces,
                                                                       offsetof(HlOob, name),
                                                                       _("Title"), HL_TEXT_NAME)));
  gtk_box_append(about,
                 hl_captioned_new(_("Source"), hl_bound_text_new(document, get_forces,
                                                                 offsetof(HlOob, provenance),
                                                                 _("Source"), HL_TEXT_LINE)));
  gtk_box_append(about, hl_captioned_new(_("Ruleset"), self->ruleset));
  gtk_widget_add_css_class(GTK_WIDGET(tools), "toolbar");
  gtk_box_append(tools, hl_action_button_new(_("Add _Formation"), "win.add-formation"));
  gtk_box_append(tools, hl_icon_button_new("document-edit-symbolic", _("Rename or Move Formation"),
                                           "win.edit-formation"));
  gtk_box_append(tools, hl_icon_button_new("user-trash-symbolic", _("Delete Formation"),
                                           "win.delete-formation"));
  gtk_box_append(sidebar, GTK_WIDGET(about));
  gtk_box_append(sidebar, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append(sidebar, GTK_WIDGET(self->tree));
  gtk_box_append(sidebar, GTK_WIDGET(tools));
  return GTK_WIDGET(sidebar);
}

static GtkWidget *
build_toolbar(HlForcesEditor *self)
{
  GtkBox *strip = GTK_BOX(hl_strip_new());
  g_autoptr(GMenu) menu = g_menu_new();

  g_menu_append(menu, _("_Import Spreadsheet or VASSAL Module…"), "win.import");
  g_menu_append(menu, _("Import from _Clipboard"), "win.paste");
  g_menu_append(menu, _("Export as _xlsx…"), "win.export::xlsx");
  g_menu_append(menu, _("Export as C_SV…"), "win.export::csv");
  g_menu_append(menu, _("_Print Chart and Counters…"), "win.print");
  self->search = hl_search_entry_new(_("Search units"));
  gtk_widget_set_hexpand(self->search, TRUE);
  gtk_box_append(strip, self->search);
  gtk_box_append(strip, hl_action_button_new(_("Add _Unit"), "win.add-unit"));
  gtk_box_append(strip, hl_icon_button_new("edit-copy-symbolic", _("Duplicate"), "win.duplicate"));
  gtk_box_append(strip, hl_icon_button_new("document-edit-symbolic", _("Edit Selected Units"),
                                           "win.set-selected"));
  gtk_box_append(strip,
                 hl_icon_button_new("user-trash-symbolic", _("Delete Units"), "win.delete-units"));
  gtk_box_append(strip, hl_icon_button_new("hl-table-symbolic", _("Add Column"), "win.add-column"));
  gtk_box_append(strip, g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Import and _Export"),
                                     "use-underline", TRUE, "menu-model", menu, NULL));
  gtk_box_append(strip, hl_action_button_new(_("_Make a Scenario"), "win.make-scenario"));
  return GTK_WIDGET(strip);
}

static GtkWidget *
build_empty_page(void)
{
  GtkWidget *page = hl_status_page_new(
      "hl-counter-symbolic", _("No Units Yet"),
      _("Choose a ruleset on the left, then bring in a spreadsheet with one row for each unit, or "
        "the pieces of a VASSAL module."));
  GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *import = hl_action_button_new(_("_Import a File…"), "win.import");
  GtkWidget *paste = hl_action_button_new(_("_Paste Rows"), "win.paste");

  hl_add_css_classes(import, "pill suggested-action");
  hl_add_css_classes(paste, "pill");
  gtk_box_append(buttons, import);
  gtk_box_append(buttons, paste);
  adw_status_page_set_child(ADW_STATUS_PAGE(page), GTK_WIDGET(buttons));
  return page;
}

static GtkWidget *
build_units_page(HlForcesEditor *self)
{
  GtkBox *page = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *foot = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

  self->units = HL_UNIT_TABLE(hl_unit_table_new(self->document));
  self->totals = hl_line_label_new("", NULL);
  self->front = hl_counter_view_new(COUNTER_SIZE, FALSE);
  self->back = hl_counter_view_new(COUNTER_SIZE, TRUE);
  HlTable *table = hl_unit_table_get_table(self->units);
  hl_table_follow_search(table, GTK_SEARCH_ENTRY(self->search));
  g_signal_connect_object(table, "selection-changed", G_CALLBACK(show_selection), self,
                          G_CONNECT_SWAPPED);
  hl_add_shortcut(GTK_WIDGET(self->units), "Delete", "win.delete-units");
  gtk_widget_set_hexpand(self->totals, TRUE);
  hl_set_margins(GTK_WIDGET(foot), 8);
  gtk_box_append(foot, self->front);
  gtk_box_append(foot, self->back);
  gtk_box_append(foot, self->totals);
  gtk_box_append(page, GTK_WIDGET(self->units));
  gtk_box_append(page, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append(page, GTK_WIDGET(foot));
  return GTK_WIDGET(page);
}

static void
hl_forces_editor_constructed(GObject *object)
{
  HlForcesEditor *self = HL_FORCES_EDITOR(object);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  G_OBJECT_CLASS(hl_forces_editor_parent_class)->constructed(object);
  self->document = HL_FORCES_DOCUMENT(hl_editor_window_get_document(HL_EDITOR_WINDOW(self)));
  hl_forces_editor_add_edit_actions(self);
  hl_forces_editor_add_exchange_actions(self);
  self->pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                             FALSE, NULL);
  gtk_box_append(GTK_BOX(content), build_toolbar(self));
  gtk_box_append(GTK_BOX(content), self->pages);
  gtk_stack_add_named(GTK_STACK(self->pages), build_empty_page(), "empty");
  gtk_stack_add_named(GTK_STACK(self->pages), build_units_page(self), "units");
  hl_editor_window_set_body(HL_EDITOR_WINDOW(self),
                            g_object_new(GTK_TYPE_PANED, "start-child", build_sidebar(self),
                                         "end-child", content, "position", 270,
                                         "resize-start-child", FALSE, "shrink-start-child", FALSE,
                                         "shrink-end-child", FALSE, NULL));
  g_signal_connect_swapped(self->document, "changed", G_CALLBACK(hl_forces_editor_refresh), self);
  hl_forces_editor_refresh(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->search);
}

static void
hl_forces_editor_class_init(HlForcesEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->constructed = hl_forces_editor_constructed;
  HL_EDITOR_WINDOW_CLASS(klass)->check =
      (HlCheck){prepare_check, run_check, report_check, clear_check};
  HL_EDITOR_WINDOW_CLASS(klass)->show_problem = show_problem;
}

static void
hl_forces_editor_init(HlForcesEditor *self)
{
}

static GtkWindow *
window_new(GtkApplication *application, HlForcesDocument *document)
{
  return g_object_new(HL_TYPE_FORCES_EDITOR, "application", application, "document", document,
                      NULL);
}

GtkWindow *
hl_forces_editor_new(GtkApplication *application)
{
  g_autoptr(HlForcesDocument) document = hl_forces_document_new();

  hl_document_begin(HL_DOCUMENT(document), _("New Forces"), FALSE);
  return window_new(application, document);
}

GtkWindow *
hl_forces_editor_recover(GtkApplication *application, const char *draft_id, GError **error)
{
  g_autoptr(HlForcesDocument) document = hl_forces_document_new();

  return hl_document_recover(HL_DOCUMENT(document), draft_id, error)
             ? window_new(application, document)
             : NULL;
}
