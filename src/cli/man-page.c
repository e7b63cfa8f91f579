/* Prints the manual page of hexledger-cli from its table of commands, when the project is built. */
#include <stdio.h>

#include "cli/command.h"
#include "config.h"

static void
print_escaped(const char *format, const char *text)
{
  g_autoptr(GString) escaped = g_string_new(NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
    if (*at == '-' || *at == '\\')
      g_string_append(escaped, *at == '-' ? "\\-" : "\\e");
    else if ((guchar)*at >= 0x80)
      g_string_append_printf(escaped, "\\[u%04X]", g_utf8_get_char(at));
    else
      g_string_append_c(escaped, *at);
  printf(format, escaped->str);
}

static void
print_command(const HlCommand *command)
{
  print_escaped(".TP\n\\fB%s\\fR", command->name);
  print_escaped(" %s\n", command->arguments);
  print_escaped("%s.\n", command->summary);
  for (const HlFlag *flag = command->flags; flag != NULL && flag->name != NULL; flag++) {
    printf(flag->letter != 0 ? ".RS\n.TP\n\\fB\\-%c\\fR, " : ".RS\n.TP\n", flag->letter);
    print_escaped("\\fB\\-\\-%s\\fR", flag->name);
    print_escaped(flag->placeholder != NULL ? " %s\n" : "%s\n",
                  flag->placeholder != NULL ? flag->placeholder : "");
    print_escaped("\\&%s.\n.RE\n", flag->help);
  }
}

int
main(void)
{
  puts(".TH HEXLEDGER-CLI 6 \"" HL_RELEASE_DATE "\" \"Hexledger " HL_VERSION "\"\n"
       ".SH NAME\nhexledger\\-cli \\- rulings, odds and campaign logs for board wargames\n"
       ".SH SYNOPSIS\n\\fBhexledger\\-cli\\fR COMMAND [ARGUMENT...] [\\fB\\-\\-json\\fR]\n"
       ".br\n\\fBhexledger\\-cli \\-\\-version\\fR\n"
       ".SH DESCRIPTION\n"
       "RULESET, MAP and SCENARIO are a path, or an id that \\fBlist\\fR shows.\n"
       "Values are written NAME=VALUE, lists as 3,4,5 and booleans as true or false.\n"
       "Every command takes \\fB\\-\\-json\\fR and \\fB\\-\\-help\\fR.\n"
       "With \\fB\\-\\-json\\fR the words are English, whatever the locale.\n"
       ".SH COMMANDS");
  for (const HlCommand *const *command = hl_commands(); *command != NULL; command++)
    print_command(*command);
  puts(".SH EXIT STATUS\n.TP\n0\nDone.\n.TP\n1\nA bad file, or a failed check.\n"
       ".TP\n2\nBad usage, or a bad value.\n"
       ".TP\n3\nA chart cell or an answer is needed, and there is no terminal to ask on.\n"
       ".SH FILES\n.TP\n$XDG_DATA_HOME/hexledger\nYour own games and chart cells.\n"
       ".SH SEE ALSO\n\\fBhexledger\\fR(6)");
  return 0;
}
