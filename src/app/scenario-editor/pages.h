/* The panels that fill the scenario editor's pages. */
#pragma once

#include "app/scenario-editor/item-panel.h"

/* Title, documents, turns, sides and options. */
#define HL_TYPE_OVERVIEW_PANEL (hl_overview_panel_get_type())
G_DECLARE_FINAL_TYPE(HlOverviewPanel, hl_overview_panel, HL, OVERVIEW_PANEL, HlScenarioPanel)
void hl_overview_panel_focus_title(HlOverviewPanel *self);

/* Each unit with where and when it enters play. Editing a selected row edits all that are. */
#define HL_TYPE_ORDERS_PANEL (hl_orders_panel_get_type())
G_DECLARE_FINAL_TYPE(HlOrdersPanel, hl_orders_panel, HL, ORDERS_PANEL, HlScenarioPanel)
HlTable *hl_orders_panel_get_table(HlOrdersPanel *self);
/* Of HlUnit. */
void hl_orders_panel_reveal(HlOrdersPanel *self, const GPtrArray *units);
/* Gives the HlUnits a location, a zone by its name, or with empty text no place at all. */
gboolean hl_orders_panel_place(HlOrdersPanel *self, const GPtrArray *units, const char *where,
                               GError **error);
/* Places every unit that has no order as its spreadsheet said. */
void hl_orders_panel_follow_spreadsheet(HlOrdersPanel *self);

/* The map, beside tabs for the units, the zones and control. */
#define HL_TYPE_SETUP_PANEL (hl_setup_panel_get_type())
G_DECLARE_FINAL_TYPE(HlSetupPanel, hl_setup_panel, HL, SETUP_PANEL, HlScenarioPanel)
/* Takes the panels of its three tabs. */
GtkWidget *hl_setup_panel_new(HlScenarioDocument *document, GtkWidget *orders, GtkWidget *zones,
                              GtkWidget *control);

/* The opening rows of one log at a time. */
#define HL_TYPE_ROWS_PANEL (hl_rows_panel_get_type())
G_DECLARE_FINAL_TYPE(HlRowsPanel, hl_rows_panel, HL, ROWS_PANEL, HlScenarioPanel)
/* As hl_item_panel_reveal(). */
gboolean hl_rows_panel_reveal(HlRowsPanel *self, const HlScenario *saved, guint line);

/* Arrivals and withdrawals by turn. Choosing some activates win.show-units with their ids. */
#define HL_TYPE_TRACK_PANEL (hl_track_panel_get_type())
G_DECLARE_FINAL_TYPE(HlTrackPanel, hl_track_panel, HL, TRACK_PANEL, HlScenarioPanel)

/* Each side's strength over time. */
#define HL_TYPE_BALANCE_PANEL (hl_balance_panel_get_type())
G_DECLARE_FINAL_TYPE(HlBalancePanel, hl_balance_panel, HL, BALANCE_PANEL, HlScenarioPanel)
