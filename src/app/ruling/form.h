/* The form for a procedure's inputs. It hides those that do not apply, folds the rare ones, and
 * keeps shared facts from one question to the next.
 *
 * Signals: "changed" () when the user changes a value; "activate" () on Enter. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define HL_TYPE_FORM (hl_form_get_type())
G_DECLARE_FINAL_TYPE(HlForm, hl_form, HL, FORM, GtkBox)

/* What the context points to must outlive the form. With a `game`, that game's context is used,
 * rows and places are suggested, and an action's first row may be a group or a list of names. */
GtkWidget *hl_form_new(const HlProcedure *procedure, const HlContext *context, HlGame *game);

/* These four emit nothing, and take effect at the next hl_form_update(). */
/* As it would be typed; NULL for the default. FALSE if there is no such input. */
gboolean hl_form_set_value(HlForm *self, const char *id, const char *text);
/* Fills in the first input that takes rows of their log, or the rows that they are keyed by. */
void hl_form_set_rows(HlForm *self, const gint64 *rows, guint count);
/* Turns the rows named into all those that the action offers, except them. */
void hl_form_set_except(HlForm *self, gboolean except);
/* Empties all but the shared facts. */
void hl_form_clear(HlForm *self);
/* Reads the controls again, and works out the defaults and what applies. */
void hl_form_update(HlForm *self);

/* All that is given, applies and is valid. In bulk it holds the first row. Transfer none. */
const HlArguments *hl_form_get_arguments(HlForm *self);
/* The same as text. The caller clears it. */
HlFields hl_form_get_values(HlForm *self);
gboolean hl_form_takes_bulk(HlForm *self);
/* Of gint64, if the action is to run for each of several rows; else NULL. Transfer none. */
const GArray *hl_form_get_bulk(HlForm *self, const HlInput **each);
/* "Damage 3, Port Truk". Transfer full. */
char *hl_form_describe(HlForm *self);

/* Whether all that was typed is valid. */
gboolean hl_form_is_valid(HlForm *self);
/* If something is invalid or missing, says so beside it and gives it the focus. */
gboolean hl_form_check(HlForm *self);
/* Focuses the first input that must still be filled in or, with `or_any`, else the first shown. */
gboolean hl_form_focus(HlForm *self, gboolean or_any);
