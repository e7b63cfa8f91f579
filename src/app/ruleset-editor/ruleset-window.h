/* A ruleset's files as text. It is loaded and checked again on each save, here or in any editor. */
#pragma once

#include "app/common/window.h"

#define HL_TYPE_RULESET_WINDOW (hl_ruleset_window_get_type())
G_DECLARE_FINAL_TYPE(HlRulesetWindow, hl_ruleset_window, HL, RULESET_WINDOW, HlWindow)

/* `path` is the root file's. A bundled ruleset can be read, and copied for editing. */
GtkWindow *hl_ruleset_window_open(GtkApplication *application, const char *path, GError **error);
/* Asks for a name and copies the template, or offers the user's own rulesets. */
GtkWindow *hl_new_ruleset_window_new(GtkApplication *application);
/* Copies a ruleset into the user's games, and shows the copy in place of `window`. */
void hl_ruleset_window_copy(GtkWindow *window, const char *id_or_path, const char *name);
