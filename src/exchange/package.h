/* A scenario with all that it needs, in one file. See docs/formats/package.md. */
#pragma once

#include "scenario/setup.h"

#define HL_PACKAGE_SUFFIX ".hexpack"
#define HL_PACKAGE_MIME_TYPE "application/x-hexledger-package"

/* What the author may leave out. */
typedef enum {
  HL_PACK_SCAN = 1 << 0,
  HL_PACK_CHARTS = 1 << 1, /* the cells that the author has typed in */
} HlPackExtras;

/* Atomically. `setup` must have been loaded from files. */
gboolean hl_package_write(const HlSetup *setup, HlPackExtras extras, const char *path,
                          GError **error);

typedef struct {
  HlSetup *setup;
  HlBundle *members; /* only those that a package is meant to have */
  gboolean has_ruleset;
  gboolean has_scan;
  guint chart_entries;
} HlPackage;

/* Reads it whole, and writes nothing. */
HlPackage *hl_package_open(const char *path, GError **error);
void hl_package_free(HlPackage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlPackage, hl_package_free)

/* Unpacks it into a new folder among the user's games, unless it is there already. With
 * `take_charts`, its cells fill those of the user's charts that are empty. Gives the path of the
 * scenario. Transfer full. */
char *hl_package_install(const HlPackage *self, gboolean take_charts, GError **error);

/* As hl_setup_load(), but the path may also be a package's. */
HlSetup *hl_setup_load_any(const char *id_or_path, GError **error);
