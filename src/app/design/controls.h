/* Controls that the editors of forces and scenarios share. */
#pragma once

#include <adwaita.h>

#include "app/editing/document.h"
#include "render/counter.h"

typedef enum {
  HL_TEXT_LINE,
  HL_TEXT_NAME, /* a line that may not be left empty */
  HL_TEXT_PARAGRAPHS,
  HL_TEXT_CODE,
} HlTextShape;

/* The struct that a document edits, which is replaced whenever it is restored. */
typedef gpointer (*HlModelFunc)(HlDocument *document);

/* Edits the string at `offset` in the model, committing on Enter or when the focus leaves. */
GtkWidget *hl_bound_text_new(HlDocument *document, HlModelFunc get_model, gsize offset,
                             const char *label, HlTextShape shape);

/* Offers the catalog's documents of a kind, "None" if `optional`, and any other file. `chosen` gets
 * an id, an absolute path, or NULL. */
typedef void (*HlChosenFunc)(HlDocumentKind kind, const char *choice, gpointer data);
GtkWidget *hl_reference_chooser_new(HlDocumentKind kind, const char *label, gboolean optional,
                                    HlChosenFunc chosen, gpointer data);
/* `reference` is nullable. */
void hl_reference_chooser_show(GtkWidget *chooser, const char *reference);

/* One face of a counter. */
GtkWidget *hl_counter_view_new(int size, gboolean back);
/* Takes the counter, which is nullable. */
void hl_counter_view_show(GtkWidget *view, HlCounter *counter, const char *name);

/* For hl_drop_down_new(). Keeps the selected position if it can, and does nothing if the items are
 * the same. */
void hl_choice_set_items(GtkWidget *choice, const char *const *items);
/* 0 if there is no item. */
guint hl_choice_get(GtkWidget *choice);

/* A label above a control. */
GtkWidget *hl_captioned_new(const char *caption, GtkWidget *control);
/* A row of controls above or below a page. */
GtkWidget *hl_strip_new(void);
GtkWidget *hl_action_button_new(const char *label, const char *detailed_action);

/* The ids of an enum's values, or true and false; NULL for any other type. Transfer full. */
GStrv hl_type_list_suggestions(const HlType *type);
/* The ids of declarations, such as a ruleset's unit types. Transfer full. */
GStrv hl_declarations_list_ids(const GPtrArray *declarations);
