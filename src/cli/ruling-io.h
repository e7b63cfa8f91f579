/* What `resolve`, `odds` and `do` share: reading values and dice, and printing a ruling. */
#pragma once

#include "cli/command.h"
#include "cli/output.h"
#include "rules/ruling.h"

#define HL_DICE_FLAGS                                                                              \
  {"dice", "LIST", N_("Dice from the table: faces 3,5; a pool’s hits 4h; a total 7t")},            \
  {                                                                                                \
    "seed", "N", N_("Roll the same dice each time")                                                \
  }

/* Splits NAME=VALUE. `*name` is transfer full, and `*value` points into `assignment`. */
gboolean hl_cli_split_assignment(const char *assignment, char **name, const char **value,
                                 GError **error);
/* The dice of --dice, or else a generator, seeded by --seed if given. Transfer full. */
HlDice *hl_cli_read_dice(const HlInvocation *call, GError **error);
/* Asks on the terminal. NULL if there is none or the reply is empty. Transfer full. */
char *hl_cli_ask(const char *question);

/* Adds a member that lists HlLines. */
void hl_cli_add_lines(JsonBuilder *builder, const char *name, const GPtrArray *lines);
/* Adds "outputs", "dice", "steps" and "warnings" to the object being built. */
void hl_cli_add_ruling(JsonBuilder *builder, const HlRuling *ruling, HlNaming naming);
/* A procedure's, action's or trace's inputs and outputs. */
void hl_cli_add_signature(JsonBuilder *builder, const HlProcedure *procedure,
                          const HlContext *context);
void hl_cli_print_signature(const HlProcedure *procedure, const HlContext *context);
