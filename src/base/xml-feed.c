#include "base/xml-feed.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>

#include "base/bounds.h"
#include "base/errors.h"

/* The parser keeps five pointers for each attribute, in an array that doubles as it grows. */
#define ROOM_PER_ATTRIBUTE 12

typedef struct {
  xmlParserCtxt *parser;
  const char *next;
  gsize left;
  const char *file;
  GError **failure;
} Feed;

/* libxml2 takes quadratic time over each of these, before any handler hears of them. */
static void
check_growth(const Feed *self)
{
  xmlParserCtxt *parser = self->parser;
  HlSource where = {self->file, (guint)MAX(xmlSAX2GetLineNumber(parser), 0)};

  /* Later versions deprecate these members, but offer no other way to read them. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gboolean is_crowded = parser->maxatts > ROOM_PER_ATTRIBUTE * HL_MAX_XML_ATTRIBUTES ||
                        parser->nsNr > 2 * HL_MAX_XML_ATTRIBUTES;
  G_GNUC_END_IGNORE_DEPRECATIONS

  if (is_crowded)
    hl_fail(self->failure, HL_ERROR_LIMIT, _("%s:%u: an element has more than %d attributes"),
            where.file, where.line, HL_MAX_XML_ATTRIBUTES);
  else if (xmlDictSize(parser->dict) > HL_MAX_XML_NAMES)
    hl_fail(self->failure, HL_ERROR_LIMIT,
            _("%s:%u: the document has more than %d different names"), where.file, where.line,
            HL_MAX_XML_NAMES);
}

static int
read_piece(void *data, char *buffer, int room)
{
  Feed *self = data;
  gsize length = MIN(self->left, (gsize)room);

  if (*self->failure == NULL)
    check_growth(self);
  if (length == 0 || *self->failure != NULL || !self->parser->wellFormed)
    return 0;
  memcpy(buffer, self->next, length);
  self->next += length;
  self->left -= length;
  return (int)length;
}

static void
ignore_report(void *data, const char *format, ...)
{
}

xmlDoc *
hl_xml_feed(xmlParserCtxt *parser, GBytes *bytes, const char *file, GError **failure)
{
  Feed self = {.parser = parser, .file = file, .failure = failure};

  self.next = g_bytes_get_data(bytes, &self.left);
  /* A failed change of encoding would also be printed, on behalf of no parser. */
  xmlSetGenericErrorFunc(NULL, ignore_report);
  return xmlCtxtReadIO(parser, read_piece, NULL, &self, NULL, NULL,
                       XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA);
}
