/* What a scenario without errors is good for: a test game, a printed kit and a package. */
#pragma once

#include "app/editing/editor-window.h"

/* Adds win.test, win.print and win.share, with their keys. */
void hl_scenario_editor_add_outlets(HlEditorWindow *editor);
