/* The scenario editor. */
#pragma once

#include "app/editing/editor-window.h"

#define HL_TYPE_SCENARIO_EDITOR (hl_scenario_editor_get_type())
G_DECLARE_FINAL_TYPE(HlScenarioEditor, hl_scenario_editor, HL, SCENARIO_EDITOR, HlEditorWindow)

/* On the sample ruleset, until another is chosen. */
GtkWindow *hl_scenario_editor_new(GtkApplication *application);
/* Each is an id or an absolute path. The forces are nullable, and are placed as their spreadsheet
 * said if the ruleset's game has a map. */
GtkWindow *hl_scenario_editor_new_with(GtkApplication *application, const char *ruleset,
                                       const char *forces, GError **error);
GtkWindow *hl_scenario_editor_recover(GtkApplication *application, const char *draft_id,
                                      GError **error);
