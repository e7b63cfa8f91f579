#include "support/support.h"

#include <sys/wait.h>

#include "base/catalog.h"
#include "base/text.h"

#if defined(__SANITIZE_ADDRESS__) && !GLIB_CHECK_VERSION(2, 76, 0)
#define EXCUSES_FOLDER_NAMES
#include <sanitizer/lsan_interface.h>
#include <stdio.h>

/* This GLib abandons the names of one test's folders when it sets up the next. Printing the test's
 * result is the only moment between the two at which to tell the leak checker so. */
static void
print_and_excuse_folder_names(const char *text)
{
  if (g_str_has_prefix(text, "ok")) {
    const void *const names[] = {g_get_home_dir(),           g_get_user_cache_dir(),
                                 g_get_user_config_dir(),    g_get_user_data_dir(),
                                 g_get_user_state_dir(),     g_get_user_runtime_dir(),
                                 g_get_system_config_dirs(), g_get_system_data_dirs()};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
      __lsan_ignore_object(names[i]);
  }
  fputs(text, stdout);
  fflush(stdout);
}
#endif

void
hl_test_init(int *argc, char ***argv)
{
  g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
#ifdef EXCUSES_FOLDER_NAMES
  g_set_print_handler(print_and_excuse_folder_names);
#endif
  g_setenv("LANGUAGE", "en", TRUE);
}

char *
hl_test_source_path(const char *relative)
{
  g_autofree char *root = g_path_get_dirname(hl_catalog_get_data_dir());

  return g_build_filename(root, relative, NULL);
}

char *
hl_test_scratch_path(const char *name)
{
  char *path = g_build_filename(g_get_home_dir(), name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return path;
}

char *
hl_test_write(const char *name, const char *contents)
{
  char *path = hl_test_scratch_path(name);

  g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  return path;
}

void
hl_test_run_free(HlTestRun *self)
{
  g_free(self->out);
  g_free(self->err);
  g_free(self);
}

static char *
find_cli(void)
{
  g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(self);
  g_autofree char *one_up = g_canonicalize_filename("../hexledger-cli", folder);

  if (g_file_test(one_up, G_FILE_TEST_IS_EXECUTABLE))
    return g_steal_pointer(&one_up);
  return g_canonicalize_filename("../../hexledger-cli", folder);
}

static HlTestRun *
run_cli(const char *arguments)
{
  g_autofree char *program = find_cli();
  g_autofree char *quoted = g_shell_quote(program);
  g_autofree char *line = g_strconcat(quoted, " ", arguments, NULL);
  g_autofree char *folder = hl_test_scratch_path(".");
  g_auto(GStrv) environment = g_get_environ();
  g_auto(GStrv) argv = NULL;
  g_autoptr(GError) error = NULL;
  HlTestRun *run = g_new0(HlTestRun, 1);
  int wait_status = 0;

  environment = g_environ_setenv(environment, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  environment = g_environ_setenv(environment, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
  environment = g_environ_setenv(environment, "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
  g_spawn_sync(folder, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
               &wait_status, &error);
  g_assert_no_error(error);
  if (!WIFEXITED(wait_status))
    g_error("hexledger-cli %s crashed: %s", arguments, run->err);
  run->status = WEXITSTATUS(wait_status);
  return run;
}

HlTestRun *
hl_test_cli(const char *format, ...)
{
  va_list args;
  va_start(args, format);
  g_autofree char *arguments = g_strdup_vprintf(format, args);
  va_end(args);

  return run_cli(arguments);
}

JsonNode *
hl_test_cli_json(const char *format, ...)
{
  va_list args;
  va_start(args, format);
  g_autofree char *arguments = g_strdup_vprintf(format, args);
  va_end(args);

  g_autoptr(GError) error = NULL;
  g_autoptr(HlTestRun) run = hl_test_cli("%s --json", arguments);
  if (run->status != 0)
    g_error("hexledger-cli %s ended with status %d: %s", arguments, run->status, run->err);
  JsonNode *root = json_from_string(run->out, &error);
  g_assert_no_error(error);
  return root;
}

GStrv
hl_test_list_games(void)
{
  g_autofree char *folder = g_build_filename(hl_catalog_get_data_dir(), "games", NULL);
  g_autoptr(GDir) games = g_dir_open(folder, 0, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (const char *id; (id = g_dir_read_name(games)) != NULL;)
    g_strv_builder_add(builder, id);

  GStrv ids = g_strv_builder_end(builder);
  hl_text_sort(ids);
  return ids;
}

gboolean
hl_test_is_recording(void)
{
  return g_getenv("HEXLEDGER_RECORD") != NULL;
}
