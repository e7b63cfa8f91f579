/* hexledger-cli makes rulings itself, and hands all else to hexledger-cli-full. That one links the
 * drawing and archive libraries, and loading them takes longer than a ruling does. */
#include <errno.h>
#include <unistd.h>

#include "base/catalog.h"
#include "cli/command.h"

extern const HlCommand hl_command_resolve;
extern const HlCommand hl_command_odds;

int
main(int argc, char **argv)
{
  static const HlCommand *const rulings[] = {&hl_command_resolve, &hl_command_odds, NULL};

  for (const HlCommand *const *command = rulings; argc > 1 && *command != NULL; command++)
    if (g_str_equal((*command)->name, argv[1]))
      return hl_cli_run(rulings, argc, argv);

  g_autofree char *full = hl_catalog_find_program("hexledger-cli-full");
  execv(full, argv);
  g_printerr("hexledger-cli: %s: %s\n", full, g_strerror(errno));
  return HL_EXIT_BAD_FILE;
}
