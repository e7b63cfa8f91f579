/* What a command of hexledger-cli is, and how it is handed its arguments. */
#pragma once

#include <glib.h>

typedef enum {
  HL_EXIT_DONE = 0,
  HL_EXIT_BAD_FILE = 1,
  HL_EXIT_BAD_USAGE = 2,
  HL_EXIT_NEEDS_ANSWER = 3,
} HlExitStatus;

typedef struct {
  const char *name;        /* without the dashes; NULL ends a list of flags */
  const char *placeholder; /* "TURN" for a flag that takes a value; NULL for a switch */
  const char *help;        /* marked with N_() */
  char letter;             /* a short form, or 0 */
} HlFlag;

typedef struct HlInvocation HlInvocation;

typedef struct {
  const char *name;
  const char *arguments; /* "MAP FROM TO" */
  const char *summary;   /* marked with N_() */
  guint least_arguments;
  guint most_arguments; /* G_MAXUINT for any number */
  const HlFlag *flags;  /* nullable; --json and --help come free */
  /* With --json a command runs in English, unless this says that it writes files for people. */
  gboolean keeps_language;
  /* The error's code picks the exit status. */
  gboolean (*run)(const HlInvocation *call, GError **error);
} HlCommand;

/* NULL-terminated, in the order that --help lists them. */
const HlCommand *const *hl_commands(void);

/* The whole program, over those NULL-terminated commands. */
HlExitStatus hl_cli_run(const HlCommand *const *commands, int argc, char **argv);
/* Parses argv, whose first item is the command's name, and runs the command. */
gboolean hl_command_invoke(const HlCommand *command, char **argv, GError **error);

/* The positional arguments from `first` on, NULL-terminated. */
const char *const *hl_invocation_arguments(const HlInvocation *self, guint first);
/* NULL past the last. */
const char *hl_invocation_argument(const HlInvocation *self, guint index);
gboolean hl_invocation_wants_json(const HlInvocation *self);
/* These three give FALSE, NULL or an empty list for a flag that the command does not have. */
gboolean hl_invocation_has(const HlInvocation *self, const char *flag);
const char *hl_invocation_value(const HlInvocation *self, const char *flag);
const char *const *hl_invocation_values(const HlInvocation *self, const char *flag);
/* Leaves `value` alone if the flag is absent. */
gboolean hl_invocation_int(const HlInvocation *self, const char *flag, gint64 least, gint64 most,
                           gint64 *value, GError **error);

/* Ends the error's message with the command that would help, given as NULL-terminated words.
 * Returns FALSE. */
gboolean hl_cli_point_to(GError **error, const char *command, ...) G_GNUC_NULL_TERMINATED;
/* As it would be typed in a shell. Transfer full. */
char *hl_cli_quote(const char *word);
