#include "app/common/builder.h"

#include "config.h"

GtkBuilder *
hl_builder_new(const char *name)
{
  g_autofree char *path = g_strconcat(HL_RESOURCES "/", name, NULL);

  return gtk_builder_new_from_resource(path);
}

void
hl_builder_bind(GtkBuilder *builder, const HlBinding *bindings)
{
  for (const HlBinding *binding = bindings; binding->id != NULL; binding++)
    *(GObject **)binding->member = gtk_builder_get_object(builder, binding->id);
}
