/* The one error domain, and the place in a document that an error names. */
#pragma once

#include <glib.h>

#define HL_ERROR (hl_error_quark())

typedef enum {
  HL_ERROR_BAD_FILE,     /* a document or game file is malformed or inconsistent */
  HL_ERROR_NEWER_FORMAT, /* written by a later version of the program */
  HL_ERROR_STORAGE,      /* could not be read or written */
  HL_ERROR_LIMIT,        /* past one of the limits in bounds.h */
  HL_ERROR_BAD_INPUT,    /* a value, name or die that the user gave */
  HL_ERROR_WARNING,      /* a rule objects, and the table may overrule it */
  HL_ERROR_NEEDS_ANSWER, /* an empty chart cell or an open question */
} HlErrorCode;

GQuark hl_error_quark(void);

typedef struct {
  const char *file; /* interned, so a source may be copied freely */
  guint line;       /* 0 if unknown */
} HlSource;

/* Both return FALSE, so that `return hl_fail(...)` ends a function that failed. */
gboolean hl_fail(GError **error, HlErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* HL_ERROR_BAD_FILE, as "file:line: message". */
gboolean hl_fail_at(GError **error, HlSource where, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* What a program needs to act on an HL_ERROR. It survives g_error_copy(). `text` is copied. */
void hl_error_set_detail(GError *error, gconstpointer subject, const char *text);
/* NULL for an error without a detail. `*text` lives as long as the error. */
gconstpointer hl_error_get_detail(const GError *error, const char **text);
