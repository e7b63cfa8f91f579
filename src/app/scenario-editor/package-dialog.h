/* Asks what to put in a scenario's package and where to save it. */
#pragma once

#include <gtk/gtk.h>

#include "scenario/setup.h"

/* Takes the set-up. */
void hl_package_dialog_show(GtkWidget *parent, HlSetup *setup);
