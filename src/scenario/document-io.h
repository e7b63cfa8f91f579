/* What the readers and writers of forces and scenarios share. */
#pragma once

#include "base/catalog.h"
#include "base/xml-writer.h"
#include "base/xml.h"
#include "scenario/fields.h"

/* The bytes of a document by id or path; `path` says where it was found. Both transfer full. */
GBytes *hl_xml_document_read(HlDocumentKind kind, const char *id_or_path, char **path,
                             GError **error);

/* Every attribute that is not `reserved`, then every <value> child. */
gboolean hl_fields_read(HlFields *self, xmlNode *node, const char *const *reserved, GError **error);
/* Its two halves, for a document that is read an element at a time. */
gboolean hl_fields_read_attributes(HlFields *self, const xmlNode *node, const char *const *reserved,
                                   GError **error);
gboolean hl_fields_read_value(HlFields *self, const xmlNode *value, GError **error);
/* The reverse. It may write children, so no attribute can follow. */
void hl_fields_write(const HlFields *self, HlXmlWriter *writer, const char *const *reserved);

/* Both transfer full, and give NULL for what is absent or empty. */
char *hl_xml_dup_attr(const xmlNode *node, const char *name);
char *hl_xml_dup_text(const xmlNode *node);
