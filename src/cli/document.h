/* The kinds of document that `check` and `info` know. documents.def lists them. */
#pragma once

#include <json-glib/json-glib.h>

/* Sentences that name their place, each owned by its array. */
typedef struct {
  GPtrArray *errors;
  GPtrArray *warnings;
} HlFindings;

typedef struct {
  /* The root element of an XML document; "game" for an SQLite file and "package" for a zip. */
  const char *kind;
  /* Fails if the file will not load, and lists whatever else is wrong. */
  gboolean (*check)(const char *path, HlFindings *findings, GError **error);
  /* Adds members to an open object that has "kind" already. People see the same members. */
  gboolean (*describe)(const char *path, JsonBuilder *json, GError **error);
} HlDocumentType;

/* What a path or bundled id holds, and its file. `*path` is transfer full. */
const HlDocumentType *hl_document_identify(const char *id_or_path, char **path, GError **error);
