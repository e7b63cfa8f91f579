/* Choosing a command, and turning its error into an exit status. */
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "base/catalog.h"
#include "base/errors.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "config.h"

static void
print_help(const HlCommand *const *commands)
{
  g_autoptr(HlTextTable) table = hl_text_table_new(3);

  hl_print("%s\n", _("Usage: hexledger-cli COMMAND [ARGUMENT…] [--json]"));
  for (const HlCommand *const *command = commands; *command != NULL; command++) {
    hl_text_table_add(table, NULL);
    hl_text_table_add(table, (*command)->name);
    hl_text_table_add(table, _((*command)->summary));
  }
  hl_text_table_print(table);
  hl_print("\n%s", _("“hexledger-cli COMMAND --help” describes one command."));
}

static gboolean
run(const HlCommand *const *commands, char **argv, GError **error)
{
  HlNearest nearest = HL_NEAREST_INIT(argv[0]);

  for (const HlCommand *const *command = commands; *command != NULL; command++) {
    if (g_str_equal((*command)->name, argv[0]))
      return hl_command_invoke(*command, argv, error);
    hl_nearest_offer(&nearest, (*command)->name);
  }
  g_autofree char *hint = hl_nearest_hint(&nearest);
  return hl_fail(error, HL_ERROR_BAD_INPUT, _("there is no command “%s”%s"), argv[0], hint);
}

static HlExitStatus
status_for(const GError *error)
{
  if (g_error_matches(error, HL_ERROR, HL_ERROR_NEEDS_ANSWER))
    return HL_EXIT_NEEDS_ANSWER;
  if (g_error_matches(error, HL_ERROR, HL_ERROR_BAD_INPUT) ||
      g_error_matches(error, HL_ERROR, HL_ERROR_WARNING))
    return HL_EXIT_BAD_USAGE;
  return HL_EXIT_BAD_FILE;
}

HlExitStatus
hl_cli_run(const HlCommand *const *commands, int argc, char **argv)
{
  static const char *const help_words[] = {"--help", "-h", "help", NULL};
  g_autoptr(GError) error = NULL;

  setlocale(LC_ALL, "");
  /* Output is UTF-8 throughout; GLib would print its help with question marks in the C locale. */
  if (g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
    setlocale(LC_CTYPE, "C.UTF-8");
  hl_catalog_bind_translations();

  if (argc < 2 || g_strv_contains(help_words, argv[1])) {
    print_help(commands);
    return argc < 2 ? HL_EXIT_BAD_USAGE : HL_EXIT_DONE;
  }
  if (g_str_equal(argv[1], "--version")) {
    hl_print("hexledger-cli %s", HL_VERSION);
    return HL_EXIT_DONE;
  }
  if (!run(commands, argv + 1, &error)) {
    hl_print_notice("hexledger-cli: %s", error->message);
    return status_for(error);
  }
  if (fflush(stdout) != 0 || ferror(stdout)) {
    hl_print_notice("hexledger-cli: %s", _("the output could not be written"));
    return HL_EXIT_BAD_FILE;
  }
  return HL_EXIT_DONE;
}
