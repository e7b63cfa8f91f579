/* Widgets from the templates in ui/. */
#pragma once

#include <gtk/gtk.h>

/* Transfer full. */
GtkBuilder *hl_builder_new(const char *name);

typedef struct {
  const char *id;
  gpointer member; /* the address of a pointer to an object */
} HlBinding;

/* Lends each object to its member. The bindings end with a NULL id. */
void hl_builder_bind(GtkBuilder *builder, const HlBinding *bindings);
