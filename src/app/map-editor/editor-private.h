/* What the parts of the map editor share. */
#pragma once

#include <glib/gi18n.h>

#include "app/canvas/map-pane.h"
#include "app/common/widgets.h"
#include "app/map-editor/field-grid.h"
#include "app/map-editor/ink.h"
#include "app/map-editor/map-editor.h"
#include "base/errors.h"

/* The canvas's overlays, lowest first. */
enum {
  HL_SLOT_REACH,
  HL_SLOT_DOUBTS,
  HL_SLOT_SELECTION,
  HL_SLOT_ROUTE,
  HL_SLOT_TOOL,
  HL_SLOT_BRUSH
};

/* From a press to its release. */
typedef struct {
  HlPointer first;
  HlPointer last;
  GArray *points; /* HlPoint; NULL between strokes */
  HlMap *result;  /* the map as the stroke would leave it; nullable */
} HlStroke;

typedef struct {
  const char *id;
  const char *key;
  const char *name; /* these two are marked with N_() */
  const char *hint;
  gboolean paints;
  /* All nullable. Without `drag`, dragging pans. */
  void (*drag)(HlMapEditor *editor, HlStroke *stroke);
  void (*finish)(HlMapEditor *editor, const HlStroke *stroke);
  void (*click)(HlMapEditor *editor, const HlPointer *pointer);
  void (*hover)(HlMapEditor *editor, HlNode node);
} HlMapTool;

typedef struct HlPalette HlPalette;
typedef struct HlTracePanel HlTracePanel;

struct _HlMapEditor {
  HlEditorWindow parent_instance;
  HlMapDocument *document;
  HlMapCanvas *canvas;
  HlGrid grid; /* to notice when nodes change their meaning */

  const HlMapTool *tool;
  GtkWidget *hint;
  GtkWidget *brush_size;
  HlStroke stroke;
  gboolean pressed; /* since the last click */
  HlInk ink;
  HlPalette *palette;

  HlNode inspected;
  HlBlock selection; /* empty if none */
  GtkWidget *inspector;
  gboolean inspector_is_editing;
  GtkStack *side_pages;
  HlTracePanel *trace;

  GHashTable *named_hexes; /* HlNode to the label that the user read there */
  GHashTable *doubts;      /* HlNode to the terrain proposed for it */
  GCancellable *pasting;
};

/* map-editor.c */
void hl_map_editor_inspect(HlMapEditor *self, HlNode node);
void hl_map_editor_select(HlMapEditor *self, HlBlock block);

/* tools.c */
GtkWidget *hl_map_editor_build_tools(HlMapEditor *self);
void hl_map_editor_use_tool(HlMapEditor *self, const char *id);
gboolean hl_map_editor_is_using(HlMapEditor *self, const char *id);
void hl_map_editor_drop_stroke(HlMapEditor *self);
/* tool-table.c; it ends with a NULL id. */
const HlMapTool *hl_map_tools(void);

/* palette.c */
GtkWidget *hl_map_editor_build_palette(HlMapEditor *self);
void hl_map_editor_refresh_palette(HlMapEditor *self);
void hl_map_editor_set_ink(HlMapEditor *self, HlInk ink);
void hl_palette_free(HlPalette *self);
/* swatch.c */
GtkWidget *hl_swatch_new(HlInk ink, const HlMap *map);

/* inspector.c */
void hl_map_editor_refresh_inspector(HlMapEditor *self);

/* clipboard.c */
void hl_map_editor_copy(HlMapEditor *self);
void hl_map_editor_cut(HlMapEditor *self);
void hl_map_editor_paste(HlMapEditor *self);
void hl_map_editor_clear_selection(HlMapEditor *self);
void hl_map_editor_select_all(HlMapEditor *self);

/* problems.c */
void hl_map_editor_class_add_problems(HlEditorWindowClass *class);

/* proposals.c */
void hl_map_editor_propose_terrain(HlMapEditor *self);
void hl_map_editor_show_doubts(HlMapEditor *self);
gboolean hl_map_editor_is_doubtful(HlMapEditor *self, HlNode hex);

/* trace-panel.c */
GtkWidget *hl_map_editor_build_trace_panel(HlMapEditor *self);
void hl_map_editor_refresh_trace(HlMapEditor *self);
void hl_map_editor_trace_to(HlMapEditor *self, HlNode goal);
void hl_map_editor_trace_from(HlMapEditor *self, HlNode start);
void hl_trace_panel_free(HlTracePanel *self);

/* Dialogs that edit one thing. An index one past the end of its list makes a new one. */

typedef struct {
  guint index;
  guint layer;
} HlEditTarget;

typedef struct {
  /* Changes `*map`, a copy, or replaces it. */
  gboolean (*apply)(HlMap **map, HlFieldGrid *fields, const HlEditTarget *target, GError **error);
  void (*remove)(HlMap *map, const HlEditTarget *target);           /* nullable */
  void (*applied)(HlMapEditor *editor, const HlEditTarget *target); /* nullable */
  HlEditTarget target;
} HlMapEdit;

/* edit-dialog.c. The title also names the step to undo. */
void hl_map_editor_ask(HlMapEditor *self, const char *title, HlFieldGrid *fields,
                       const HlMapEdit *edit);
/* Both fail, naming the field, if it is empty or names no hex. */
const char *hl_require_name(HlFieldGrid *fields, GError **error);
HlNode hl_require_node(HlFieldGrid *fields, const char *id, const HlMap *map, GError **error);
/* The field "id", or else one made from the name. Fails if `holder` gives another than `index` for
 * it. Transfer full. */
char *hl_require_id(HlFieldGrid *fields, const HlMap *map, const HlEditTarget *target,
                    int (*holder)(const HlMap *map, guint layer, const char *id), GError **error);
/* The fields "name" and "id". */
HlFieldGrid *hl_named_fields_new(const char *name, const char *id);

/* A choice between stored words. Each list ends with a NULL label. */
typedef struct {
  const char *word;  /* nullable */
  const char *label; /* marked with N_() */
} HlWord;
/* A `word` that is not in the list is offered too, as it stands. */
void hl_add_word_field(HlFieldGrid *fields, const char *id, const char *label, const HlWord *words,
                       const char *word);
const char *hl_get_word_field(HlFieldGrid *fields, const char *id, const HlWord *words);

/* palette-dialogs.c */
void hl_map_editor_edit_terrain(HlMapEditor *self, guint index);
void hl_map_editor_edit_feature(HlMapEditor *self, guint index);
void hl_map_editor_edit_region(HlMapEditor *self, guint layer, guint index);
void hl_map_editor_edit_layer(HlMapEditor *self, guint index);

/* item-dialogs.c. The last argument is what a new one starts from, and is otherwise ignored. */
void hl_map_editor_edit_place(HlMapEditor *self, guint index, HlNode node);
void hl_map_editor_edit_caption(HlMapEditor *self, guint index, HlPoint centre);
void hl_map_editor_edit_box(HlMapEditor *self, guint index, HlRect area);
void hl_map_editor_edit_connection(HlMapEditor *self, guint index, HlConnection start);

/* sheet-dialogs.c */
void hl_map_editor_edit_sheet(HlMapEditor *self, guint index);
void hl_map_editor_resize(HlMapEditor *self);
void hl_map_editor_edit_about(HlMapEditor *self);
/* Asks what is printed in the hex, and numbers its sheet to fit all that were named so. */
void hl_map_editor_name_hex(HlMapEditor *self, HlNode hex);

/* export-dialog.c */
void hl_map_editor_export(HlMapEditor *self);
