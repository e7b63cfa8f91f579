/* Starting a game of one's own from a copy of another. */
#pragma once

#include <glib.h>

/* The id of the ruleset whose scenario is offered as a sample. NULL if none is. Transfer full. */
char *hl_ruleset_find_template(void);
/* Copies a ruleset, with its maps, forces and scenarios, into the user's games under an id made
 * from `name`. Gives the path of the new root file. Transfer full. */
char *hl_ruleset_copy_as(const char *id_or_path, const char *name, GError **error);
