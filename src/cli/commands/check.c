#include <glib/gi18n.h>

#include "base/errors.h"
#include "cli/command.h"
#include "cli/documents/document.h"
#include "cli/output.h"

static gboolean
check_one(const char *argument, JsonBuilder *json)
{
  g_autoptr(GPtrArray) errors = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  g_autofree char *path = NULL;
  const HlDocumentType *type = hl_document_identify(argument, &path, &error);

  if (type == NULL || !type->check(path, &(HlFindings){errors, warnings}, &error))
    g_ptr_array_add(errors, g_strdup(error->message));
  for (guint i = 0; i < errors->len; i++)
    hl_print_notice("%s", (const char *)errors->pdata[i]);
  if (json != NULL) {
    json_builder_begin_object(json);
    hl_json_add_text(json, "file", argument);
    hl_json_add_text(json, "kind", type != NULL ? type->kind : NULL);
    hl_json_add_bool(json, "ok", errors->len == 0);
    hl_json_add_texts(json, "errors", errors);
    hl_json_add_texts(json, "warnings", warnings);
    json_builder_end_object(json);
    return errors->len == 0;
  }
  for (guint i = 0; i < warnings->len; i++)
    hl_print(_("Warning: %s"), (const char *)warnings->pdata[i]);
  if (errors->len == 0)
    hl_print(_("%s: no errors"), argument);
  return errors->len == 0;
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(JsonBuilder) json =
      hl_invocation_wants_json(call) ? json_builder_begin_array(json_builder_new()) : NULL;
  guint failed = 0;

  for (const char *const *file = hl_invocation_arguments(call, 0); *file != NULL; file++)
    failed += !check_one(*file, json);
  if (json != NULL)
    hl_print_json(json_builder_end_array(json));
  return failed == 0 ||
         hl_fail(error, HL_ERROR_BAD_FILE,
                 ngettext("%u file failed the check", "%u files failed the check", failed), failed);
}

const HlCommand hl_command_check = {
    .name = "check",
    .arguments = "FILE…",
    .summary = N_("Check documents, packages and game files"),
    .least_arguments = 1,
    .most_arguments = G_MAXUINT,
    .run = run,
};
