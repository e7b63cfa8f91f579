/* What the tests share: scratch files, and running the real command line. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/errors.h"

/* Gives each test its own empty XDG folders, which are removed after it, and English text. */
void hl_test_init(int *argc, char ***argv);

/* All transfer full. */
char *hl_test_source_path(const char *relative);
char *hl_test_scratch_path(const char *name);
/* Writes a scratch file, making its folders, and gives its path. */
char *hl_test_write(const char *name, const char *contents);

/* Whether a test that compares with a kept file is first to bring that file up to date. */
gboolean hl_test_is_recording(void);
/* The ids of the bundled games, sorted. It may be called before the tests run. */
GStrv hl_test_list_games(void);

typedef struct {
  int status;
  char *out;
  char *err;
} HlTestRun;

void hl_test_run_free(HlTestRun *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTestRun, hl_test_run_free)

/* Runs hexledger-cli in the scratch folder. The arguments are split as a shell would split them. */
HlTestRun *hl_test_cli(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same with --json, asserting that it succeeds. Transfer full. */
JsonNode *hl_test_cli_json(const char *format, ...) G_GNUC_PRINTF(1, 2);

#define hl_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole_text = (text);                                                               \
    if (whole_text == NULL || strstr(whole_text, (part)) == NULL)                                  \
      g_error("%s: “%s” lacks “%s”", G_STRLOC, whole_text ? whole_text : "(null)", (part));        \
  }                                                                                                \
  G_STMT_END
