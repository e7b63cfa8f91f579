#include "app/scenario-editor/scenario-editor.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/scenario-editor/outlets.h"
#include "app/scenario-editor/pages.h"
#include "game/review.h"
#include "scenario/new-ruleset.h"

#define UNIT_TARGET "unit "

struct _HlScenarioEditor {
  HlEditorWindow parent_instance;
  HlScenarioDocument *document;
  GtkStack *pages;
  GtkWidget *orders, *rows;
  GtkWidget *lists[HL_N_LISTS];
  HlScenario *checked; /* as the problems saw it, with its line numbers; nullable */
};

G_DEFINE_FINAL_TYPE(HlScenarioEditor, hl_scenario_editor, HL_TYPE_EDITOR_WINDOW)

typedef struct {
  HlScenarioSnapshot snapshot;
  HlScenario *scenario; /* nullable */
  GPtrArray *problems;
} Check;

static gpointer
prepare_check(HlEditorWindow *window)
{
  return g_memdup2(&(Check){hl_scenario_document_snapshot(HL_SCENARIO_EDITOR(window)->document)},
                   sizeof(Check));
}

static void
run_check(gpointer job)
{
  Check *check = job;
  g_autoptr(GError) failure = NULL;
  g_autoptr(HlSetup) setup = hl_scenario_snapshot_load(&check->snapshot, &failure);

  check->problems = setup != NULL ? hl_setup_review(setup) : hl_setup_problems_new();
  if (setup != NULL)
    check->scenario = g_steal_pointer(&setup->scenario);
  else
    hl_setup_problems_add(check->problems, HL_PROBLEM_ERROR, (HlSource){0}, "%s", failure->message);
}

static void
clear_check(gpointer job)
{
  Check *check = job;

  hl_scenario_snapshot_clear(&check->snapshot);
  g_clear_pointer(&check->scenario, hl_scenario_free);
  g_clear_pointer(&check->problems, g_ptr_array_unref);
}

static void
report_check(HlEditorWindow *window, gpointer job, HlProblemList *list)
{
  HlScenarioEditor *self = HL_SCENARIO_EDITOR(window);
  Check *check = job;

  for (guint i = 0; i < check->problems->len; i++) {
    const HlSetupProblem *problem = check->problems->pdata[i];
    g_autofree char *target = problem->unit != NULL ? g_strconcat(UNIT_TARGET, problem->unit, NULL)
                                                    : g_strdup_printf("%u", problem->where.line);

    hl_problem_list_add(list, problem->severity == HL_PROBLEM_ERROR,
                        hl_scenario_snapshot_skip_place(&check->snapshot, problem->message),
                        problem->where.file != NULL ? target : NULL);
  }
  g_clear_pointer(&self->checked, hl_scenario_free);
  self->checked = g_steal_pointer(&check->scenario);
}

static void
reveal_units(HlScenarioEditor *self, const char *const *ids)
{
  const HlOob *forces = hl_scenario_document_get_setup(self->document)->forces;
  g_autoptr(GPtrArray) units = g_ptr_array_new();

  for (; forces != NULL && *ids != NULL; ids++)
    if (hl_oob_find(forces, *ids) != NULL)
      g_ptr_array_extend_and_steal(units, hl_unit_list_units(hl_oob_find(forces, *ids)));
  hl_orders_panel_reveal(HL_ORDERS_PANEL(self->orders), units);
  if (units->len == 0)
    hl_toast_with_button(GTK_WIDGET(self), _("The forces no longer have that unit"),
                         _("Remove Stray Orders"), "win.remove-stray-orders");
}

static void
show_problem(HlEditorWindow *window, const char *target)
{
  HlScenarioEditor *self = HL_SCENARIO_EDITOR(window);
  guint line = (guint)g_ascii_strtoull(target, NULL, 10);

  if (g_str_has_prefix(target, UNIT_TARGET)) {
    reveal_units(self, (const char *[]){target + strlen(UNIT_TARGET), NULL});
    return;
  }
  if (self->checked == NULL || hl_rows_panel_reveal(HL_ROWS_PANEL(self->rows), self->checked, line))
    return;
  for (guint i = 0; i < HL_N_LISTS; i++)
    if (hl_item_panel_reveal(HL_ITEM_PANEL(self->lists[i]), self->checked, line))
      return;
  gtk_stack_set_visible_child_name(self->pages, "overview");
}

static void
show_units(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree const char **ids = g_variant_get_strv(parameter, NULL);

  reveal_units(self, ids);
}

static void
remove_stray_orders(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlScenarioEditor *self = data;
  const HlSetup *setup = hl_scenario_document_get_setup(self->document);
  GPtrArray *orders = setup->scenario->orders;

  for (guint i = orders->len; i-- > 0;)
    if (setup->forces == NULL ||
        hl_oob_find(setup->forces, ((const HlUnitOrder *)orders->pdata[i])->unit) == NULL)
      g_ptr_array_remove_index(orders, i);
  hl_scenario_document_commit(self->document, _("Remove stray orders"));
}

static void
turn_to_page(GSimpleAction *action, GVariant *name, gpointer self)
{
  gtk_stack_set_visible_child_name(HL_SCENARIO_EDITOR(self)->pages,
                                   g_variant_get_string(name, NULL));
}

static GtkWidget *
panel_new(HlScenarioEditor *self, GType type)
{
  return hl_scenario_panel_start(g_object_new(type, NULL), self->document);
}

static GtkWidget *
stacked_new(GtkWidget *upper, GtkWidget *lower, int position)
{
  return g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child", upper,
                      "end-child", lower, "position", position, "shrink-start-child", FALSE,
                      "shrink-end-child", FALSE, NULL);
}

static GtkWidget *
build_own_rules(HlScenarioEditor *self)
{
  const char *label = _("Rules that only this scenario has, in the ruleset language");
  GtkWidget *text = hl_bound_text_new(HL_DOCUMENT(self->document), hl_scenario_document_get_model,
                                      offsetof(HlScenario, rules), label, HL_TEXT_CODE);
  GtkWidget *box = hl_captioned_new(label, text);

  gtk_widget_set_vexpand(text, TRUE);
  hl_set_margins(box, 12);
  return box;
}

static void
add_page(HlScenarioEditor *self, const char *name, const char *title, GtkWidget *page)
{
  g_autoptr(GtkSelectionModel) pages = gtk_stack_get_pages(self->pages);
  g_autofree char *key =
      g_strdup_printf("<Alt>%u", g_list_model_get_n_items(G_LIST_MODEL(pages)) + 1);
  g_autofree char *action = g_strconcat("win.page::", name, NULL);

  gtk_stack_add_titled(self->pages, page, name, title);
  hl_window_add_shortcut(HL_WINDOW(self), key, action);
}

static void
build_pages(HlScenarioEditor *self)
{
  GtkWidget **lists = self->lists;

  self->pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  self->orders = panel_new(self, HL_TYPE_ORDERS_PANEL);
  self->rows = panel_new(self, HL_TYPE_ROWS_PANEL);
  for (HlScenarioList list = 0; list < HL_N_LISTS; list++)
    lists[list] = hl_item_panel_new(self->document, list);
  add_page(self, "overview", _("Overview"), panel_new(self, HL_TYPE_OVERVIEW_PANEL));
  add_page(self, "setup", _("Set-up"),
           hl_setup_panel_new(self->document, self->orders, lists[HL_LIST_ZONES],
                              lists[HL_LIST_CONTROL]));
  add_page(self, "logs", _("Logs"), stacked_new(self->rows, lists[HL_LIST_QUESTIONS], 400));
  add_page(self, "timeline", _("Timeline"),
           stacked_new(panel_new(self, HL_TYPE_TRACK_PANEL), lists[HL_LIST_EVENTS], 250));
  add_page(self, "victory", _("Victory"), lists[HL_LIST_VICTORY]);
  add_page(self, "rules", _("Rules"),
           stacked_new(lists[HL_LIST_SPECIAL_RULES], build_own_rules(self), 280));
  add_page(self, "balance", _("Balance"), panel_new(self, HL_TYPE_BALANCE_PANEL));
}

static GtkWidget *
build_strip(HlScenarioEditor *self)
{
  GtkBox *strip = GTK_BOX(hl_strip_new());
  GtkWidget *test = hl_action_button_new(_("_Test Now"), "win.test");

  gtk_widget_set_tooltip_text(test, _("Start a game that is not saved (F5)"));
  gtk_widget_add_css_class(test, "suggested-action");
  gtk_box_append(strip, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->pages, "hexpand", TRUE,
                                     "halign", GTK_ALIGN_START, NULL));
  gtk_box_append(strip, test);
  return GTK_WIDGET(strip);
}

static void
hl_scenario_editor_constructed(GObject *object)
{
  static const GActionEntry actions[] = {
      {"page", turn_to_page, "s"},
      {"show-units", show_units, "as"},
      {"remove-stray-orders", remove_stray_orders},
  };
  HlScenarioEditor *self = HL_SCENARIO_EDITOR(object);
  AdwHeaderBar *header = hl_window_get_header(HL_WINDOW(self));
  GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  G_OBJECT_CLASS(hl_scenario_editor_parent_class)->constructed(object);
  self->document = HL_SCENARIO_DOCUMENT(hl_editor_window_get_document(HL_EDITOR_WINDOW(self)));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_scenario_editor_add_outlets(HL_EDITOR_WINDOW(self));
  g_menu_append(hl_window_get_menu(HL_WINDOW(self)), _("_Remove Orders for Missing Units"),
                "win.remove-stray-orders");
  /* The strip has no room for these, with long words in a large font. */
  adw_header_bar_pack_start(header, hl_action_button_new(_("Pri_nt…"), "win.print"));
  adw_header_bar_pack_start(header, hl_action_button_new(_("S_hare…"), "win.share"));
  build_pages(self);
  gtk_box_append(GTK_BOX(body), build_strip(self));
  gtk_box_append(GTK_BOX(body), GTK_WIDGET(self->pages));
  hl_editor_window_set_body(HL_EDITOR_WINDOW(self), body);
  /* Otherwise Undo has the focus, and Enter would take back the first placements. */
  if (hl_document_get_path(HL_DOCUMENT(self->document)) == NULL)
    hl_overview_panel_focus_title(
        HL_OVERVIEW_PANEL(gtk_stack_get_child_by_name(self->pages, "overview")));
}

static void
hl_scenario_editor_finalize(GObject *object)
{
  g_clear_pointer(&HL_SCENARIO_EDITOR(object)->checked, hl_scenario_free);
  G_OBJECT_CLASS(hl_scenario_editor_parent_class)->finalize(object);
}

static void
hl_scenario_editor_class_init(HlScenarioEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->constructed = hl_scenario_editor_constructed;
  G_OBJECT_CLASS(klass)->finalize = hl_scenario_editor_finalize;
  HL_EDITOR_WINDOW_CLASS(klass)->check =
      (HlCheck){prepare_check, run_check, report_check, clear_check};
  HL_EDITOR_WINDOW_CLASS(klass)->show_problem = show_problem;
}

static void
hl_scenario_editor_init(HlScenarioEditor *self)
{
}

/* The first map of the game that the ruleset belongs to, or NULL. */
static char *
find_own_map(const char *ruleset)
{
  g_autofree char *root = hl_catalog_find(HL_DOCUMENT_RULESET, ruleset, NULL);
  g_autofree char *folder = g_path_get_dirname(root != NULL ? root : "");
  g_autofree char *game = g_path_get_basename(folder);
  g_autofree char *prefix = g_strconcat(game, "/", NULL);
  g_auto(GStrv) maps = hl_catalog_list(HL_DOCUMENT_MAP);

  for (guint i = 0; maps[i] != NULL; i++)
    if (g_str_has_prefix(maps[i], prefix))
      return g_strdup(maps[i]);
  return NULL;
}

static void
place_once_shown(HlScenarioEditor *self)
{
  g_signal_handlers_disconnect_by_func(self, place_once_shown, NULL);
  hl_orders_panel_follow_spreadsheet(HL_ORDERS_PANEL(self->orders));
}

GtkWindow *
hl_scenario_editor_new_with(GtkApplication *application, const char *ruleset, const char *forces,
                            GError **error)
{
  g_autoptr(HlScenarioDocument) document = g_object_new(HL_TYPE_SCENARIO_DOCUMENT, NULL);
  g_autofree char *map = find_own_map(ruleset);

  if (!hl_scenario_document_begin(document, ruleset, map, forces, error))
    return NULL;
  GtkWindow *window =
      hl_editor_window_new(HL_TYPE_SCENARIO_EDITOR, application, HL_DOCUMENT(document));
  if (forces != NULL && map != NULL)
    g_signal_connect_after(window, "map", G_CALLBACK(place_once_shown), NULL);
  return window;
}

GtkWindow *
hl_scenario_editor_new(GtkApplication *application)
{
  g_autofree char *sample = hl_ruleset_find_template();
  g_auto(GStrv) others = hl_catalog_list(HL_DOCUMENT_RULESET);
  GtkWindow *window =
      sample != NULL ? hl_scenario_editor_new_with(application, sample, NULL, NULL) : NULL;

  for (guint i = 0; window == NULL && others[i] != NULL; i++)
    window = hl_scenario_editor_new_with(application, others[i], NULL, NULL);
  if (window == NULL) {
    window = g_object_new(HL_TYPE_WINDOW, "application", application, NULL);
    hl_window_set_body(HL_WINDOW(window),
                       hl_status_page_new("dialog-warning-symbolic", _("No Ruleset"),
                                          _("A scenario needs a ruleset, and a folder for its "
                                            "drafts. Check how the program is installed.")));
  }
  return window;
}

GtkWindow *
hl_scenario_editor_recover(GtkApplication *application, const char *draft_id, GError **error)
{
  g_autoptr(HlScenarioDocument) document = g_object_new(HL_TYPE_SCENARIO_DOCUMENT, NULL);

  return hl_document_recover(HL_DOCUMENT(document), draft_id, error)
             ? hl_editor_window_new(HL_TYPE_SCENARIO_EDITOR, application, HL_DOCUMENT(document))
             : NULL;
}
