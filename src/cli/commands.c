#include "cli/command.h"

#define COMMAND(name) extern const HlCommand hl_command_##name;
#include "cli/commands.def"
#undef COMMAND

const HlCommand *const *
hl_commands(void)
{
  static const HlCommand *const commands[] = {
#define COMMAND(name) &hl_command_##name,
#include "cli/commands.def"
#undef COMMAND
      NULL,
  };

  return commands;
}
