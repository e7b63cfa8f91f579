/* The map editor's window. */
#pragma once

#include "app/editing/editor-window.h"
#include "app/map-editor/map-document.h"

#define HL_TYPE_MAP_EDITOR (hl_map_editor_get_type())
G_DECLARE_FINAL_TYPE(HlMapEditor, hl_map_editor, HL, MAP_EDITOR, HlEditorWindow)

/* Leaves presenting the window to the caller. */
GtkWindow *hl_map_editor_recover(GtkApplication *application, const char *draft_id, GError **error);

/* Valid until the document changes. */
const HlMap *hl_map_editor_get_map(HlMapEditor *self);
