/* Labelled fields in two columns, each known by an id, above a line for remarks and errors.
 *
 * Signal: "changed" () */
#pragma once

#include <adwaita.h>

#include "render/pen.h"

#define HL_TYPE_FIELD_GRID (hl_field_grid_get_type())
G_DECLARE_FINAL_TYPE(HlFieldGrid, hl_field_grid, HL, FIELD_GRID, GtkBox)

/* Floating. */
HlFieldGrid *hl_field_grid_new(void);

/* `text` and `hint` are nullable. */
void hl_field_grid_add_text(HlFieldGrid *self, const char *id, const char *label, const char *text,
                            const char *hint);
void hl_field_grid_add_lines(HlFieldGrid *self, const char *id, const char *label,
                             const char *text);
void hl_field_grid_add_whole(HlFieldGrid *self, const char *id, const char *label, int value,
                             int least, int most);
void hl_field_grid_add_decimal(HlFieldGrid *self, const char *id, const char *label, double value,
                               double least, double most);
/* `choices` ends with NULL. */
void hl_field_grid_add_choice(HlFieldGrid *self, const char *id, const char *label,
                              const char *const *choices, guint chosen);
void hl_field_grid_add_check(HlFieldGrid *self, const char *id, const char *label,
                             gboolean checked);
void hl_field_grid_add_colour(HlFieldGrid *self, const char *id, const char *label,
                              HlColour colour);
/* Any other control. With a NULL label it spans both columns. */
void hl_field_grid_add(HlFieldGrid *self, const char *id, const char *label, GtkWidget *control);
void hl_field_grid_add_heading(HlFieldGrid *self, const char *text);

/* NULL if there is no such field. */
gpointer hl_field_grid_get_control(HlFieldGrid *self, const char *id);
/* Of a text, trimmed, or the label of a choice. NULL if empty. Valid until the field is read
 * again. */
const char *hl_field_grid_get_text(HlFieldGrid *self, const char *id);
double hl_field_grid_get_decimal(HlFieldGrid *self, const char *id);
/* A whole number, the position of a choice, a check or a colour. */
int hl_field_grid_get_int(HlFieldGrid *self, const char *id);
/* Gives a choice other items, and emits nothing. */
void hl_field_grid_set_choices(HlFieldGrid *self, const char *id, const char *const *choices,
                               guint chosen);

/* `text` is nullable. */
void hl_field_grid_remark(HlFieldGrid *self, const char *text, gboolean is_error);

/* Makes `content`, which is or holds the fields, scroll above a remark that stays in view. */
GtkWidget *hl_field_grid_frame(HlFieldGrid *self, GtkWidget *content);

typedef gboolean (*HlFieldsFunc)(HlFieldGrid *fields, gpointer data, GError **error);
/* Shows the fields in a dialog, which closes once `accept` succeeds and shows why if it fails. */
GtkWindow *hl_field_grid_present(HlFieldGrid *self, GtkWidget *parent, const char *title,
                                 const char *accept_label, HlFieldsFunc accept, gpointer data);
