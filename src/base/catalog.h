/* Finding the bundled games, and the user's own, by id.
 *
 * A game is a folder games/ID/ with ruleset.xml and the folders maps, forces and scenarios.
 * "ID" names its ruleset, and "ID/NAME" the file NAME.xml in one of those folders. */
#pragma once

#include <glib.h>

typedef enum {
  HL_DOCUMENT_RULESET,
  HL_DOCUMENT_MAP,
  HL_DOCUMENT_FORCES,
  HL_DOCUMENT_SCENARIO,
} HlDocumentKind;

/* The folder that holds the bundled games/, installed or not. */
const char *hl_catalog_get_data_dir(void);
/* Points gettext at the translations, likewise. */
void hl_catalog_bind_translations(void);
/* A program that only ours run. Transfer full. */
char *hl_catalog_find_program(const char *name);
/* A path under $XDG_DATA_HOME/hexledger, from NULL-terminated parts. Transfer full. */
char *hl_catalog_build_user_path(const char *first, ...) G_GNUC_NULL_TERMINATED;

/* The file for an id or a path; a ruleset's folder will do. The user's own games come before the
 * bundled ones. Transfer full. */
char *hl_catalog_find(HlDocumentKind kind, const char *id_or_path, GError **error);
/* The `name` on the document's root, or else its id. Transfer full. */
char *hl_catalog_read_name(HlDocumentKind kind, const char *id);
/* Every id of that kind, sorted. Transfer full. */
GStrv hl_catalog_list(HlDocumentKind kind);
