/* Asks what to print, then where, and writes the PDFs. */
#pragma once

#include <gtk/gtk.h>

#include "scenario/setup.h"

/* Takes the set-up. */
void hl_kit_dialog_show(GtkWidget *parent, HlSetup *setup);
/* For forces alone. It copies them; `ruleset` is nullable. */
void hl_kit_dialog_show_forces(GtkWidget *parent, const HlOob *forces, HlRuleset *ruleset);
