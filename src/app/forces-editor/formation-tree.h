/* The formations of an order of battle, each with its number of units. Units and formations that
 * are dropped on one move into it.
 *
 * Signals: "chosen" (), when another formation is selected; "activated" (). */
#pragma once

#include <adwaita.h>

#include "app/forces-editor/forces-document.h"

#define HL_TYPE_FORMATION_TREE (hl_formation_tree_get_type())
G_DECLARE_FINAL_TYPE(HlFormationTree, hl_formation_tree, HL, FORMATION_TREE, AdwBin)

GtkWidget *hl_formation_tree_new(HlForcesDocument *document);
/* Call it after every change to the document. */
void hl_formation_tree_refresh(HlFormationTree *self);
/* The root stands for all the units. */
HlUnit *hl_formation_tree_get_chosen(HlFormationTree *self);
void hl_formation_tree_choose(HlFormationTree *self, const HlUnit *formation);
