#include "rules/json-text.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/errors.h"

/* json-glib recurses and allocates without a limit of its own. It also takes comments and single
 * quotes, behind which brackets could hide from this count. */
static gboolean
check_bounds(const char *text, HlSource where, GError **error)
{
  gboolean quoted = FALSE;
  int depth = 0;
  int values = 0;

  for (const char *at = text; *at != '\0'; at++) {
    where.line += *at == '\n';
    if (quoted && *at == '\\' && at[1] != '\0')
      at++;
    else if (*at == '"')
      quoted = !quoted;
    else if (quoted)
      continue;
    else if (*at == '\'' || *at == '/' || *at == '#')
      return hl_fail_at(error, where, _("JSON has no comments or single quotes"));
    else if (*at == ']' || *at == '}')
      depth -= depth > 0;
    else if ((*at == '[' || *at == '{') && ++depth > HL_MAX_XML_DEPTH)
      return hl_fail_at(error, where, _("the brackets are nested more than %d deep"),
                        HL_MAX_XML_DEPTH);
    else if ((*at == '[' || *at == '{' || *at == ',') && ++values > HL_MAX_JSON_VALUES)
      return hl_fail_at(error, where, _("there are more than %d values"), HL_MAX_JSON_VALUES);
  }
  return TRUE;
}

JsonNode *
hl_json_parse_object(const char *text, const char *file, GError **error)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  HlSource where = {g_intern_string(file), 1};
  gboolean is_object = text[strspn(text, " \t\r\n")] == '{';

  if (is_object && !check_bounds(text, where, error))
    return NULL;
  if (is_object && json_parser_load_from_data(parser, text, -1, NULL))
    return json_parser_steal_root(parser);
  where.line = json_parser_get_current_line(parser);
  hl_fail_at(error, where, _("this is not a JSON object"));
  return NULL;
}
