/* The kinds of document that `check`, `info` and `export` know. documents.def lists them. */
#pragma once

#include <json-glib/json-glib.h>

#include "cli/command.h"

/* Sentences that name their place, each owned by its array. */
typedef struct {
  GPtrArray *errors;
  GPtrArray *warnings;
} HlFindings;

typedef struct {
  const HlInvocation *call;
  const char *input;
  const char *output;
  const char *extension; /* of `output`, in lower case; one of the type's `extensions` */
  GPtrArray *written;    /* add each path, transfer full, unless `output` is the only one */
} HlExportRequest;

typedef struct {
  /* The root element of an XML document; "game" for an SQLite file and "package" for a zip. */
  const char *kind;
  /* Fails if the file will not load, and lists whatever else is wrong. */
  gboolean (*check)(const char *path, HlFindings *findings, GError **error);
  /* Adds members to an open object that has "kind" already. People see the same members, by the
   * labels in commands/info.c. */
  gboolean (*describe)(const char *path, JsonBuilder *json, GError **error);
  /* What it can be exported as, between spaces: "pdf png". Both are nullable. */
  const char *extensions;
  gboolean (*export)(const HlExportRequest *request, GError **error);
} HlDocumentType;

/* What a path or bundled id holds, and its file. `*path` is transfer full. */
const HlDocumentType *hl_document_identify(const char *id_or_path, char **path, GError **error);
