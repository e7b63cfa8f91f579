#include <glib/gi18n.h>
#include <math.h>

#include "base/errors.h"
#include "cli/command.h"
#include "cli/output.h"
#include "map/map-file.h"

static gboolean
parse_pixel(const char *text, HlPoint *pixel)
{
  char *end = NULL;

  if (text == NULL)
    return FALSE;
  pixel->x = g_ascii_strtod(text, &end);
  if (end == text || *end != ',')
    return FALSE;
  text = end + 1;
  pixel->y = g_ascii_strtod(text, &end);
  return end != text && *end == '\0' && isfinite(pixel->x) && isfinite(pixel->y);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  const char *given = hl_invocation_value(call, "pixel");
  HlPoint pixel;

  if (!parse_pixel(given, &pixel))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("--pixel needs two numbers, such as 120,340"));

  g_autoptr(HlMap) map = hl_map_load(hl_invocation_argument(call, 0), error);
  if (map == NULL)
    return FALSE;
  if (hl_map_get_scan(map) == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("this map has no image"));

  HlNode node = hl_map_node_at_pixel(map, pixel);
  if (node == HL_NO_NODE)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("there is no hex or box at pixel %s"), given);
  if (!hl_invocation_wants_json(call)) {
    g_autofree char *description = hl_map_describe(map, node);

    hl_print("%s", description);
    return TRUE;
  }

  const HlBox *box = hl_map_box_of(map, node);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  char label[HL_LABEL_SIZE];
  hl_json_add_text(json, "hex", box != NULL ? box->name : hl_map_format_label(map, node, label));
  hl_print_json(json_builder_end_object(json));
  return TRUE;
}

static const HlFlag flags[] = {
    {"pixel", "X,Y", N_("A pixel of the map’s image, counted from its top left")},
    {NULL},
};

const HlCommand hl_command_locate = {
    .name = "locate",
    .arguments = "MAP --pixel X,Y",
    .summary = N_("Name the hex at a pixel of a map’s image"),
    .least_arguments = 1,
    .most_arguments = 1,
    .flags = flags,
    .run = run,
};
