/* A map editor under test. */
#pragma once

#include "app/common/compat.h"
#include "app/map-editor/map-editor.h"
#include "editor-driver.h"
#include "map-driver.h"

typedef struct {
  GtkWidget *window;
  HlMapCanvas *canvas;
  HlDocument *document;
} HlTestEditor;

/* The editor that is the top window. */
HlTestEditor hl_test_editor_find(void);
/* Opens map.xml in the scratch folder: 12 by 9 unpainted hexes and the starter palette. */
HlTestEditor hl_test_editor_open_blank(void);

const HlMap *hl_test_editor_map(HlTestEditor editor);
/* The id of the hex's terrain, or "-". */
const char *hl_test_editor_terrain(HlTestEditor editor, const char *label);
int hl_test_editor_count(HlTestEditor editor, const char *terrain);

/* Fills the top dialog with names and texts in turn, up to a NULL, and presses Apply. */
void hl_test_apply(const char *name, ...) G_GNUC_NULL_TERMINATED;
