/* What the commands on procedures and actions share: finding one, asking, and printing a ruling. */
#pragma once

#include "cli/command.h"
#include "cli/output.h"
#include "rules/ruling.h"

#define HL_SEED_FLAG                                                                               \
  {                                                                                                \
    "seed", "N", N_("Roll the same dice each time")                                                \
  }
#define HL_DICE_FLAGS                                                                              \
  {"dice", "LIST", N_("Dice from the table: faces 3,5; a pool’s hits 4h; a total 7t")}, HL_SEED_FLAG
#define HL_OPTION_FLAG                                                                             \
  {                                                                                                \
    "option", "ID=VALUE", N_("Switch an optional rule or a reading; may be repeated")              \
  }

/* Splits NAME=VALUE. `*name` is transfer full, and `*value` points into `assignment`. */
gboolean hl_cli_split_assignment(const char *assignment, char **name, const char **value,
                                 GError **error);
/* One of the procedures in either list; `more` is nullable. An internal one is found only by its
 * id, and is never suggested. `what` is as for hl_declaration_require(). */
const HlProcedure *hl_cli_find_procedure(const GPtrArray *procedures, const GPtrArray *more,
                                         const char *name, const char *what, GError **error);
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

/* With its range, which is nullable, and the values of a short enum. Transfer full. */
char *hl_cli_describe_type(const HlType *type, const HlRange *range, HlNaming naming);
