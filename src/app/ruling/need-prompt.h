/* Asks for what a ruling stopped at: an empty chart cell, or the answer to a question.
 *
 * Signals:
 *   "cell-given"    (const char *address, const char *value)
 *   "answer-given"  (const char *id, const char *value)   also a final result typed for a cell
 *   "postponed"     () */
#pragma once

#include <adwaita.h>

#include "rules/ruling.h"

#define HL_TYPE_NEED_PROMPT (hl_need_prompt_get_type())
G_DECLARE_FINAL_TYPE(HlNeedPrompt, hl_need_prompt, HL, NEED_PROMPT, GtkBox)

/* For HL_NEED_CELL or HL_NEED_ANSWER. Its ruleset must outlive the prompt. */
GtkWidget *hl_need_prompt_new(const HlNeed *need);
void hl_need_prompt_complain(HlNeedPrompt *self, const char *message);
