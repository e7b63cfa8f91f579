/* A part of the scenario editor that follows the document. */
#pragma once

#include "app/common/table.h"
#include "app/scenario-editor/scenario-document.h"

#define HL_TYPE_SCENARIO_PANEL (hl_scenario_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(HlScenarioPanel, hl_scenario_panel, HL, SCENARIO_PANEL, GtkBox)

struct _HlScenarioPanelClass {
  GtkBoxClass parent_class;

  void (*build)(HlScenarioPanel *self);
  /* Optional. After `build`, and after every change. */
  void (*refresh)(HlScenarioPanel *self);
};

/* Builds a panel that g_object_new() has made, and gives it back. */
GtkWidget *hl_scenario_panel_start(gpointer panel, HlScenarioDocument *document);
/* These take any subclass. */
HlScenarioDocument *hl_scenario_panel_get_document(gpointer self);
HlSetup *hl_scenario_panel_get_setup(gpointer self);
void hl_scenario_panel_commit(gpointer self, const char *label);
/* Turns to every page that holds the widget. */
void hl_scenario_panel_raise(gpointer widget);

/* Gives the table the rows 0 to `count` - 1, and hides it if that is none. */
void hl_table_set_count(HlTable *table, guint count);
/* Appends a table to the panel, and advice that takes its place while it is hidden. */
void hl_scenario_panel_add_table(gpointer self, HlTable *table, const char *advice);
/* Removes from `items` those whose rows are selected. */
void hl_table_remove_selected(HlTable *table, GPtrArray *items);
