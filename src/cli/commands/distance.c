#include <glib/gi18n.h>

#include "base/errors.h"
#include "cli/command.h"
#include "cli/output.h"
#include "map/map-file.h"

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlMap) map = hl_map_load(hl_invocation_argument(call, 0), error);
  HlNode from =
      map != NULL ? hl_map_find(map, hl_invocation_argument(call, 1), NULL, error) : HL_NO_NODE;
  HlNode to = from != HL_NO_NODE ? hl_map_find(map, hl_invocation_argument(call, 2), NULL, error)
                                 : HL_NO_NODE;

  if (to == HL_NO_NODE)
    return FALSE;

  int hexes = hl_map_distance(map, from, to);
  g_autofree char *start = hl_map_describe(map, from);
  g_autofree char *end = hl_map_describe(map, to);
  if (hexes < 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("no link leads from %s to %s"), start, end);
  if (!hl_invocation_wants_json(call)) {
    hl_print(ngettext("%s to %s: %d hex", "%s to %s: %d hexes", hexes), start, end, hexes);
    return TRUE;
  }

  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  char label[HL_LABEL_SIZE];
  hl_json_add_int(json, "hexes", hexes);
  hl_json_add_text(json, "from", hl_map_format_label(map, from, label));
  hl_json_add_text(json, "to", hl_map_format_label(map, to, label));
  hl_print_json(json_builder_end_object(json));
  return TRUE;
}

const HlCommand hl_command_distance = {
    .name = "distance",
    .arguments = "MAP FROM TO",
    .summary = N_("Count the hexes between two labels or places"),
    .least_arguments = 3,
    .most_arguments = 3,
    .run = run,
};
