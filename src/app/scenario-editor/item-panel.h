/* One of a scenario's lists, such as its events, as a table with Add and Remove. */
#pragma once

#include "app/scenario-editor/panel.h"

typedef enum {
  HL_LIST_ZONES,
  HL_LIST_CONTROL,
  HL_LIST_QUESTIONS,
  HL_LIST_EVENTS,
  HL_LIST_VICTORY,
  HL_LIST_SPECIAL_RULES,
  HL_N_LISTS,
} HlScenarioList;

#define HL_TYPE_ITEM_PANEL (hl_item_panel_get_type())
G_DECLARE_FINAL_TYPE(HlItemPanel, hl_item_panel, HL, ITEM_PANEL, HlScenarioPanel)

GtkWidget *hl_item_panel_new(HlScenarioDocument *document, HlScenarioList list);
HlTable *hl_item_panel_get_table(HlItemPanel *self);
/* The first selected item, or NULL. */
gpointer hl_item_panel_get_selected(HlItemPanel *self);
/* Shows the item that stands on that line of `saved`, a snapshot; FALSE if none does. */
gboolean hl_item_panel_reveal(HlItemPanel *self, const HlScenario *saved, guint line);
