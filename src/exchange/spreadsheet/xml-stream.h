/* Reading an XML member of an archive as events, for sheets too large to hold as a tree. */
#pragma once

#include "exchange/zip.h"

/* An element's attributes, valid during the callback. */
typedef struct HlXmlAttributes HlXmlAttributes;

/* By local name; NULL if absent. Transfer full. */
char *hl_xml_attributes_dup(const HlXmlAttributes *self, const char *name);
/* Held between 0 and G_MAXINT. */
guint hl_xml_attributes_get_count(const HlXmlAttributes *self, const char *name, guint fallback);

/* Names are local. A callback that fails stops the reading. `end` and `text` are nullable. */
typedef struct {
  gboolean (*start)(gpointer data, const char *name, const HlXmlAttributes *attributes,
                    GError **error);
  gboolean (*end)(gpointer data, const char *name, GError **error);
  void (*text)(gpointer data, const char *text, gsize length);
} HlXmlEvents;

/* Refuses any DOCTYPE, so there are no entities. `file` names the archive in messages. */
gboolean hl_xml_stream_member(HlZip *zip, const char *file, const char *member,
                              const HlXmlEvents *events, gpointer data, GError **error);
