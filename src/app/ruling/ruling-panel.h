/* One procedure or action: its form, its odds, its dice and its explained result.
 *
 * Signals:
 *   "ruled"      (const HlRuling *)  a ruling was made, or stopped part way: see its `error`.
 *                In a game it has been journalled, and the parameter is NULL.
 *   "postponed"  ()  the user chose to answer a chart cell or a question later */
#pragma once

#include <adwaita.h>

#include "game/report.h"

#define HL_TYPE_RULING_PANEL (hl_ruling_panel_get_type())
G_DECLARE_FINAL_TYPE(HlRulingPanel, hl_ruling_panel, HL, RULING_PANEL, GtkBox)

/* Empty until it is opened. gtk_widget_grab_focus() goes to what is to be typed next. */
GtkWidget *hl_ruling_panel_new(void);
/* Adds a widget beside the procedure's name. */
void hl_ruling_panel_add_tool(HlRulingPanel *self, GtkWidget *widget);
/* For one action that is run again and again: leaves out its title, and working in bulk. */
void hl_ruling_panel_make_compact(HlRulingPanel *self);

/* With no game. The charts, and the options (nullable; as in HlContext), are borrowed until the
 * panel is opened again or closed. A cell that the user gives is set in `charts`, and remembered.
 */
void hl_ruling_panel_open(HlRulingPanel *self, HlRuleset *ruleset, const HlProcedure *procedure,
                          HlCharts *charts, const HlValue *options);
/* A ruling or an action, which is journalled. The panel follows the game's changes. */
void hl_ruling_panel_open_in_game(HlRulingPanel *self, HlGame *game, const HlProcedure *procedure);
gboolean hl_ruling_panel_open_task(HlRulingPanel *self, HlGame *game, const char *task,
                                   GError **error);
void hl_ruling_panel_close(HlRulingPanel *self);
/* NULL while it is closed. */
const HlProcedure *hl_ruling_panel_get_procedure(HlRulingPanel *self);

/* Makes rows of the game the action's subject; several make it a bulk action. */
void hl_ruling_panel_set_rows(HlRulingPanel *self, const gint64 *rows, guint count);
/* After the borrowed charts or options have changed. */
void hl_ruling_panel_refresh(HlRulingPanel *self);

/* The inputs, answers and typed results of the last ruling, by id. The caller clears it. */
HlFields hl_ruling_panel_get_values(HlRulingPanel *self);
/* With no game, shows an earlier ruling again, from those values and hl_ruling_format_dice(). One
 * that had stopped asks again. It emits nothing. */
void hl_ruling_panel_replay(HlRulingPanel *self, const HlFields *values, const char *dice);

/* In a game, the last ruling's entry, or NULL. Transfer none. */
const HlReport *hl_ruling_panel_get_report(HlRulingPanel *self);
/* Whether the last ruling still waits for something. */
gboolean hl_ruling_panel_is_waiting(HlRulingPanel *self);
