/* A newcomer's tour, in a throw-away game of the sample scenario. */
#pragma once

#include <gtk/gtk.h>

void hl_tour_start(GtkWidget *parent, const char *scenario);
