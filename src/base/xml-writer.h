/* Writing XML for people to read and diff: one element a line, indented by two spaces. */
#pragma once

#include <glib.h>

typedef struct HlXmlWriter HlXmlWriter;

/* Opens the root element `kind` with its `format` attribute. */
HlXmlWriter *hl_xml_writer_new(const char *kind, guint format);
/* Closes what is open and frees the writer. Transfer full. */
GBytes *hl_xml_writer_finish(HlXmlWriter *self);

void hl_xml_writer_open(HlXmlWriter *self, const char *name);
void hl_xml_writer_close(HlXmlWriter *self);
/* A NULL value writes nothing. */
void hl_xml_writer_attr(HlXmlWriter *self, const char *name, const char *value);
void hl_xml_writer_attr_int(HlXmlWriter *self, const char *name, gint64 value);
void hl_xml_writer_attr_double(HlXmlWriter *self, const char *name, double value);
void hl_xml_writer_text(HlXmlWriter *self, const char *text);
/* An element that holds only text. NULL or empty text writes nothing. */
void hl_xml_writer_element(HlXmlWriter *self, const char *name, const char *text);
