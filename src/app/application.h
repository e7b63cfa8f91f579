/* The application: its actions, and opening files and tools in windows of their own. */
#pragma once

#include <adwaita.h>

#include "app/launchers.h"

#define HL_TYPE_APPLICATION (hl_application_get_type())
G_DECLARE_FINAL_TYPE(HlApplication, hl_application, HL, APPLICATION, AdwApplication)

HlApplication *hl_application_new(GApplicationFlags flags);
HlApplication *hl_application_get_default(void);

/* Shows `path` in the window that its kind calls for, and adds it to the recent files. A file that
 * is open already has its window raised. Transfer none. */
GtkWindow *hl_application_open_path(HlApplication *self, const char *path, GError **error);
/* The same behind a progress bar, so perhaps after these return, telling the user of a failure. */
void hl_application_open_or_alert(HlApplication *self, const char *path);
void hl_application_open_all(HlApplication *self, const char *const *paths);
void hl_application_open_tool(HlApplication *self, const HlTool *tool);
/* Presents a new window in place of the welcome page. */
void hl_application_present(HlApplication *self, GtkWindow *window);
