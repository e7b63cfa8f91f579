#pragma once

#include "app/forces-editor/forces-editor.h"
#include "app/forces-editor/formation-tree.h"
#include "app/forces-editor/unit-table.h"

struct _HlForcesEditor {
  HlEditorWindow parent_instance;
  HlForcesDocument *document;
  HlFormationTree *tree;
  HlUnitTable *units;
  GtkWidget *ruleset, *search, *pages, *totals, *front, *back;
};

void hl_forces_editor_add_edit_actions(HlForcesEditor *self);
void hl_forces_editor_add_exchange_actions(HlForcesEditor *self);
/* Shows the tree and the table as the document now is. */
void hl_forces_editor_refresh(HlForcesEditor *self);
