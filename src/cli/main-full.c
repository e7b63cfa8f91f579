/* hexledger-cli-full: every command. */
#include "cli/command.h"

int
main(int argc, char **argv)
{
  return hl_cli_run(hl_commands(), argc, argv);
}
