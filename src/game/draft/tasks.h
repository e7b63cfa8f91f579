/* Tasks as they are stored: rows of HL_LOG_TASKS. */
#pragma once

#include "game/draft/draft.h"

/* NULL if it is not open. `field` is one of: action, entry, turn, title, dice, throws,
 * subject (a trigger's), chart and address (of the cell that it waits for). */
const char *hl_tasks_get(const HlState *state, const char *task, const char *field);
/* The stored form of one of its arguments, or NULL. */
const char *hl_tasks_get_argument(const HlState *state, const char *task, const char *id);
gboolean hl_tasks_is_shown(const HlState *state, const char *task);
/* Oldest first. Transfer full. */
GStrv hl_tasks_list(const HlState *state);
/* NULL if it is not open, or if its action or a row that it names is gone. Transfer full. */
HlArguments *hl_tasks_load_arguments(HlState *state, const char *task);

/* The stored form of the item that a trigger runs for; "" if it has none. Transfer full. */
char *hl_tasks_format_subject(const HlState *state, const HlArguments *arguments);
void hl_tasks_save(HlDraft *draft, const char *task, const HlRunRequest *request,
                   const HlRuling *ruling, const char *title, const char *secret);
/* Closes the oldest trigger's task with the same action and subject. */
void hl_tasks_settle(HlState *state, const HlArguments *arguments);

/* Goes on with the task's own dice and then the roller's. `values` are nullable. */
gboolean hl_tasks_resume(HlDraft *draft, const char *task, const HlFields *values,
                         const HlRoller *roller, gboolean may_roll, HlRunMode mode, GError **error);
/* Resumes those that can now get further: with `roller`, all that the rules may roll for; with
 * NULL, those that wait for a chart cell. */
gboolean hl_tasks_retry(HlDraft *draft, const HlRoller *roller, GError **error);
