/* Choosing a command, and turning its error into advice and an exit status. */
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "base/catalog.h"
#include "base/errors.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "config.h"

char *
hl_cli_quote(const char *word)
{
  const char *plain = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./";

  return *word != '\0' && word[strspn(word, plain)] == '\0' ? g_strdup(word) : g_shell_quote(word);
}

gboolean
hl_cli_point_to(GError **error, const char *command, ...)
{
  g_autoptr(GError) cause = g_steal_pointer(error);
  g_autoptr(GString) line = g_string_new(command);
  va_list words;

  va_start(words, command);
  for (const char *word; (word = va_arg(words, const char *)) != NULL;) {
    g_autofree char *quoted = hl_cli_quote(word);

    g_string_append_printf(line, " %s", quoted);
  }
  va_end(words);
  return hl_fail(error, cause->code, _("%s\nSee: hexledger-cli %s"), cause->message, line->str);
}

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
  hl_print("%s", _("“hexledger-cli --version” prints the version."));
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
  hl_fail(error, HL_ERROR_BAD_INPUT, _("there is no command “%s”%s"), argv[0], hint);
  return hl_cli_point_to(error, "--help", NULL);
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

  if (argc > 2 && g_str_equal(argv[1], "help") && *argv[2] != '-')
    return hl_cli_run(commands, 3, (char *[]){argv[0], argv[2], (char *)"--help", NULL});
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
