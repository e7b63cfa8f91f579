#include "app/scenario-editor/item-panel.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/design/controls.h"
#include "app/scenario-editor/cells.h"
#include "base/bounds.h"
#include "scenario/event-units.h"

#define MOST_MEMBERS 8

typedef struct {
  const char *title;
  int width;
  HlScenarioCell kind;
  gsize offset;
} Member;

typedef struct {
  const char *title;
  const char *add_label;
  const char *hint;
  gsize offset; /* of the array in the scenario */
  gsize source_offset;
  Member members[MOST_MEMBERS];
} List;

static const List lists[] = {
    [HL_LIST_ZONES] =
        {N_("Set-up zones"),
         N_("Add _Zone"),
         N_("Type a zone’s name as a unit’s “Where” to let its owner choose the hex. With a zone "
            "selected, drag on the map to add hexes, or with the right button to take them away."),
         offsetof(HlScenario, zones),
         offsetof(HlSetupZone, source),
         {{N_("Zone"), 16, HL_CELL_NAME, offsetof(HlSetupZone, name)},
          {N_("Within"), 0, HL_CELL_RANGE, offsetof(HlSetupZone, within)},
          {N_("Of"), 11, HL_CELL_LOCATION, offsetof(HlSetupZone, near)},
          {N_("Region"), 8, HL_CELL_REGION, offsetof(HlSetupZone, region)},
          {N_("Hexes"), 20, HL_CELL_LOCATIONS, offsetof(HlSetupZone, hexes)}}},
    [HL_LIST_CONTROL] =
        {N_("Control"),
         N_("Add _Region"),
         N_("Drag on the map to paint, or with the right button to clear. Later rows win."),
         offsetof(HlScenario, control),
         offsetof(HlOpeningControl, source),
         {{N_("Side"), 8, HL_CELL_SIDE, offsetof(HlOpeningControl, side)},
          {N_("Region"), 14, HL_CELL_REGION, offsetof(HlOpeningControl, region)},
          {N_("Hexes"), 30, HL_CELL_LOCATIONS, offsetof(HlOpeningControl, hexes)}}},
    [HL_LIST_QUESTIONS] = {N_("Opening questions"),
                           N_("Add _Question"),
                           N_("Figures that New Game asks for: a log’s cell, or an option."),
                           offsetof(HlScenario, questions),
                           offsetof(HlOpeningQuestion, source),
                           {{N_("Question"), 36, HL_CELL_NAME, offsetof(HlOpeningQuestion, prompt)},
                            {N_("Log"), 12, HL_CELL_LOG, offsetof(HlOpeningQuestion, log)},
                            {N_("Row"), 14, HL_CELL_TEXT, offsetof(HlOpeningQuestion, row)},
                            {N_("Column"), 12, HL_CELL_TEXT, offsetof(HlOpeningQuestion, column)},
                            {N_("Option"), 14, HL_CELL_OPTION, offsetof(HlOpeningQuestion, option)},
                            {N_("Suggested"), 0, HL_CELL_TEXT,
                             offsetof(HlOpeningQuestion, suggested)}}},
    [HL_LIST_EVENTS] =
        {N_("Events"),
         N_("Add _Event"),
         N_("An event happens once, from its turn on, when its condition holds. It is a reminder, or "
            "runs an action with inputs such as “ship=Saratoga; damage=2”."),
         offsetof(HlScenario, events),
         offsetof(HlScenarioEvent, source),
         {{N_("Event"), 20, HL_CELL_NAME, offsetof(HlScenarioEvent, name)},
          {N_("Turn"), 11, HL_CELL_TURN, offsetof(HlScenarioEvent, turn)},
          {N_("Text"), 34, HL_CELL_TEXT, offsetof(HlScenarioEvent, text)},
          {N_("Seen only by"), 0, HL_CELL_SIDE, offsetof(HlScenarioEvent, side)},
          {N_("Condition"), 18, HL_CELL_CONDITION, offsetof(HlScenarioEvent, when)},
          {N_("Action"), 12, HL_CELL_ACTION, offsetof(HlScenarioEvent, action)},
          {N_("Inputs"), 18, HL_CELL_VALUES, offsetof(HlScenarioEvent, values)}}},
    [HL_LIST_VICTORY] =
        {N_("Victory conditions"),
         N_("Add _Condition"),
         N_("While the condition holds the side scores the points; with no points it wins outright. "
            "Both are formulas over the logs, such as “count([r for r in LOG where r.side = 'SIDE'])”."),
         offsetof(HlScenario, victory),
         offsetof(HlVictoryCondition, source),
         {{N_("Name"), 30, HL_CELL_NAME, offsetof(HlVictoryCondition, name)},
          {N_("Side"), 8, HL_CELL_SIDE, offsetof(HlVictoryCondition, side)},
          {N_("Condition"), 44, HL_CELL_CONDITION, offsetof(HlVictoryCondition, when)},
          {N_("Points"), 44, HL_CELL_POINTS, offsetof(HlVictoryCondition, points)}}},
    [HL_LIST_SPECIAL_RULES] = {N_("Special rules"),
                               N_("Add _Rule"),
                               N_("Rules in words, for the players to keep."),
                               offsetof(HlScenario, special_rules),
                               offsetof(HlSpecialRule, source),
                               {{N_("Rule"), 22, HL_CELL_NAME, offsetof(HlSpecialRule, name)},
                                {N_("Text"), 90, HL_CELL_TEXT, offsetof(HlSpecialRule, text)}}},
};

struct _HlItemPanel {
  HlScenarioPanel parent_instance;
  HlScenarioList list;
  HlTable *table;
  gint64 unnamed; /* the row just added, whose id will come from its first name; or -1 */
};

G_DEFINE_FINAL_TYPE(HlItemPanel, hl_item_panel, HL_TYPE_SCENARIO_PANEL)

static GPtrArray *
get_items(HlItemPanel *self)
{
  return G_STRUCT_MEMBER(GPtrArray *, hl_scenario_panel_get_setup(self)->scenario,
                         lists[self->list].offset);
}

/* NULL if the row is gone. */
static gpointer
get_member(HlItemPanel *self, gint64 row, guint column)
{
  const GPtrArray *items = get_items(self);

  return row < items->len
             ? G_STRUCT_MEMBER_P(items->pdata[row], lists[self->list].members[column].offset)
             : NULL;
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  const glong longest_without_tooltip = 30;
  HlItemPanel *self = data;
  gconstpointer member = get_member(self, row, column);

  if (member != NULL)
    cell->text = hl_scenario_cell_read(lists[self->list].members[column].kind, member);
  if (cell->text != NULL && g_utf8_strlen(cell->text, -1) > longest_without_tooltip)
    cell->tooltip = g_strdup(cell->text);
}

static gboolean
write_cell(gint64 row, guint column, const char *text, gpointer data, GError **error)
{
  HlItemPanel *self = data;
  gpointer member = get_member(self, row, column);

  if (member != NULL && !hl_scenario_cell_write(lists[self->list].members[column].kind, member,
                                                hl_scenario_panel_get_setup(self), text, error))
    return FALSE;
  if (member != NULL && self->list == HL_LIST_EVENTS)
    hl_setup_pin_event_units(hl_scenario_panel_get_setup(self), get_items(self)->pdata[row]);
  if (member != NULL && row == self->unnamed && column == 0)
    hl_scenario_remake_id(hl_scenario_panel_get_setup(self)->scenario, get_items(self), (guint)row,
                          text);
  hl_scenario_panel_commit(self, _(lists[self->list].title));
  return TRUE;
}

static GStrv
suggest(gint64 row, guint column, gpointer data)
{
  HlItemPanel *self = data;

  return hl_scenario_cell_suggest(lists[self->list].members[column].kind,
                                  hl_scenario_panel_get_setup(self));
}

static void
append_item(HlScenarioList list, const HlSetup *setup)
{
  const HlType *sides = setup->ruleset->sides;
  const char *side = sides->n_choices > 0 ? sides->choices[0].id : "";

  if (list == HL_LIST_ZONES)
    hl_scenario_add_zone(setup->scenario, _("Zone"));
  else if (list == HL_LIST_CONTROL)
    hl_scenario_add_control(setup->scenario, side);
  else if (list == HL_LIST_QUESTIONS)
    hl_scenario_add_question(setup->scenario, _("Question"));
  else if (list == HL_LIST_EVENTS)
    hl_scenario_add_event(setup->scenario, _("Event"));
  else if (list == HL_LIST_VICTORY)
    hl_scenario_add_victory(setup->scenario, _("Condition"), side);
  else
    hl_scenario_add_special_rule(setup->scenario, _("Rule"));
}

static void
add_item(HlItemPanel *self)
{
  if (get_items(self)->len >= HL_MAX_SCENARIO_ITEMS / HL_N_LISTS) {
    hl_toast(GTK_WIDGET(self), "%s", _("The list is full"));
    return;
  }
  append_item(self->list, hl_scenario_panel_get_setup(self));
  hl_scenario_panel_commit(self, _(lists[self->list].title));
  if (self->list != HL_LIST_CONTROL && self->list != HL_LIST_SPECIAL_RULES)
    self->unnamed = get_items(self)->len - 1;
  hl_table_set_cursor(self->table, get_items(self)->len - 1, 0);
  hl_table_edit(self->table);
}

static void
remove_items(HlItemPanel *self)
{
  hl_table_remove_selected(self->table, get_items(self));
  hl_scenario_panel_commit(self, _("Remove"));
}

static void
build(HlScenarioPanel *panel)
{
  HlItemPanel *self = HL_ITEM_PANEL(panel);
  const List *list = &lists[self->list];
  const HlTableSource source = {read_cell, write_cell, suggest};
  GtkBox *strip = GTK_BOX(hl_strip_new());
  GtkWidget *title = hl_line_label_new(_(list->title), "heading");
  GtkWidget *hint = hl_label_new(_(list->hint), "dim-label caption");
  HlTableColumn columns[MOST_MEMBERS];
  guint count = 0;

  for (; list->members[count].title != NULL; count++)
    columns[count] = (HlTableColumn){_(list->members[count].title), list->members[count].width,
                                     list->members[count].kind == HL_CELL_RANGE, TRUE};
  self->table = HL_TABLE(hl_table_new(_(list->title), &source, self));
  hl_table_set_columns(self->table, columns, count);
  gtk_widget_set_hexpand(title, TRUE);
  hl_set_margins(hint, 8);
  gtk_box_append(strip, title);
  gtk_box_append(strip, hl_button_new(_(list->add_label), NULL, G_CALLBACK(add_item), self));
  gtk_box_append(strip, hl_button_new(_("Remove"), NULL, G_CALLBACK(remove_items), self));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(strip));
  hl_scenario_panel_add_table(self, self->table, _(list->hint));
  g_object_bind_property(self->table, "visible", hint, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append(GTK_BOX(self), hint);
}

static void
refresh(HlScenarioPanel *panel)
{
  HL_ITEM_PANEL(panel)->unnamed = -1;
  hl_table_set_count(HL_ITEM_PANEL(panel)->table, get_items(HL_ITEM_PANEL(panel))->len);
}

HlTable *
hl_item_panel_get_table(HlItemPanel *self)
{
  return self->table;
}

gpointer
hl_item_panel_get_selected(HlItemPanel *self)
{
  g_autoptr(GArray) rows = hl_table_get_selection(self->table);
  const GPtrArray *items = get_items(self);
  gint64 row = rows->len > 0 ? g_array_index(rows, gint64, 0) : items->len;

  return row < items->len ? items->pdata[row] : NULL;
}

gboolean
hl_item_panel_reveal(HlItemPanel *self, const HlScenario *saved, guint line)
{
  const List *list = &lists[self->list];
  const GPtrArray *items = G_STRUCT_MEMBER(GPtrArray *, saved, list->offset);

  for (guint i = 0; i < items->len; i++)
    if (G_STRUCT_MEMBER(HlSource, items->pdata[i], list->source_offset).line == line) {
      hl_scenario_panel_raise(self);
      hl_table_set_cursor(self->table, i, 0);
      return TRUE;
    }
  return FALSE;
}

static void
hl_item_panel_class_init(HlItemPanelClass *klass)
{
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_item_panel_init(HlItemPanel *self)
{
}

GtkWidget *
hl_item_panel_new(HlScenarioDocument *document, HlScenarioList list)
{
  HlItemPanel *self = g_object_new(HL_TYPE_ITEM_PANEL, NULL);

  self->list = list;
  return hl_scenario_panel_start(self, document);
}
