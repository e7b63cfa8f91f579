/* What is wrong with a document, as a list whose rows lead to the place.
 *
 * Signal: "chosen" (const char *target) */
#pragma once

#include <adwaita.h>

#define HL_TYPE_PROBLEM_LIST (hl_problem_list_get_type())
G_DECLARE_FINAL_TYPE(HlProblemList, hl_problem_list, HL, PROBLEM_LIST, AdwBin)

void hl_problem_list_clear(HlProblemList *self);
/* `is_error` is FALSE for a warning. `target` is the editor's own name for the place, or NULL. */
void hl_problem_list_add(HlProblemList *self, gboolean is_error, const char *text,
                         const char *target);
guint hl_problem_list_get_count(HlProblemList *self);
const char *hl_problem_list_get_text(HlProblemList *self, guint position);
/* As if the user had clicked that row. */
void hl_problem_list_choose(HlProblemList *self, guint position);
