/* The order-of-battle editor. */
#pragma once

#include "app/editing/editor-window.h"

#define HL_TYPE_FORCES_EDITOR (hl_forces_editor_get_type())
G_DECLARE_FINAL_TYPE(HlForcesEditor, hl_forces_editor, HL, FORCES_EDITOR, HlEditorWindow)

GtkWindow *hl_forces_editor_new(GtkApplication *application);
GtkWindow *hl_forces_editor_recover(GtkApplication *application, const char *draft_id,
                                    GError **error);
