/* Running libxml2's parser a piece at a time, so that a file can be given up half way. */
#pragma once

#include <glib.h>
#include <libxml/parser.h>

/* Parses with no network, DTD or substitution, and stops soon after the parser's handlers set
 * `failure`, which is not nullable. Gives the tree, if the handlers build one. Transfer full. */
xmlDoc *hl_xml_feed(xmlParserCtxt *parser, GBytes *bytes, const char *file, GError **failure);
