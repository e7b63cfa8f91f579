/* What a check found. An error stops a game from starting; a warning does not. */
#pragma once

#include "base/errors.h"

typedef enum {
  HL_PROBLEM_ERROR,
  HL_PROBLEM_WARNING,
} HlSeverity;

typedef struct {
  HlSeverity severity;
  HlSource where;
  char *message;
  char *unit; /* the id of the unit concerned; nullable */
} HlSetupProblem;

/* An empty array of HlSetupProblem. */
GPtrArray *hl_setup_problems_new(void);
/* Transfer none. */
HlSetupProblem *hl_setup_problems_add(GPtrArray *problems, HlSeverity severity, HlSource where,
                                      const char *format, ...) G_GNUC_PRINTF(4, 5);
/* For an error whose message names its place, which is probably `where`. */
void hl_setup_problems_add_error(GPtrArray *problems, HlSource where, const GError *cause);
/* Fails with the first error, if there is one. */
gboolean hl_setup_problems_refuse(const GPtrArray *problems, GError **error);
/* "file:line: message". Transfer full. */
char *hl_setup_problem_describe(const HlSetupProblem *self);
