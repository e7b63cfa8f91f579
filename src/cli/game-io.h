/* What the commands on a game share: opening it in a seat, reading values, printing reports. */
#pragma once

#include "cli/ruling-io.h"
#include "game/play.h"

#define HL_SEAT_FLAG                                                                               \
  {                                                                                                \
    "as", "SIDE", N_("Take this side’s seat, or “public”; otherwise the referee’s")                \
  }
#define HL_PAST_FLAG                                                                               \
  {                                                                                                \
    "at", "TURN", N_("As it stood at the end of that turn")                                        \
  }
#define HL_PREVIEW_FLAG                                                                            \
  {                                                                                                \
    "preview", NULL, N_("Show what would change, and change nothing")                              \
  }

/* In the seat of --as, at the turn of --at. A damaged file's message names its best backup. */
HlGame *hl_cli_open_game_at(const char *path, const HlInvocation *call, GError **error);
/* Passes the cause on, with that backup if the file is damaged or gone. */
gboolean hl_cli_fail_with_backup(const char *path, const GError *cause, GError **error);
/* The game of the first argument. */
HlGame *hl_cli_open_game(const HlInvocation *call, GError **error);

const HlLog *hl_cli_find_log(HlGame *game, const char *name, GError **error);
HlCommitMode hl_cli_get_mode(const HlInvocation *call);
/* NAME=VALUE words, from a NULL-terminated list. */
gboolean hl_cli_read_values(const char *const *words, HlFields *values, GError **error);

/* The argument at `index` as a journal entry's number. */
gboolean hl_cli_read_entry(const HlInvocation *call, guint index, gint64 *entry, GError **error);

/* --dice and --seed. */
typedef struct {
  HlRoller roller;
  char *typed;
} HlCliDice;

gboolean hl_cli_dice_read(HlCliDice *self, const HlInvocation *call, GError **error);
void hl_cli_dice_clear(HlCliDice *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlCliDice, hl_cli_dice_clear)

/* Says that those NULL-terminated files were written. */
void hl_cli_tell_written(const HlInvocation *call, const char *const *paths);

/* report-io.c */

/* Members of the object being built. */
void hl_cli_add_turn(JsonBuilder *json, const char *name, HlGame *game, gint64 turn);
void hl_cli_add_value(JsonBuilder *json, const char *name, HlGame *game, HlValue value);
void hl_cli_add_changes(JsonBuilder *json, const char *name, const GPtrArray *changes);
void hl_cli_add_throw(JsonBuilder *json, const HlThrow *dice);
void hl_cli_add_report(JsonBuilder *json, HlGame *game, const HlReport *report);

/* HlLines, indented. */
void hl_cli_print_lines(const GPtrArray *lines, const char *prefix);
/* Its runs, changes and notices, without its heading. With `working`, every run's explanation. */
void hl_cli_print_report(HlGame *game, const HlReport *report, gboolean working);
/* For people or as JSON. The second tells the latest entry, or that nothing has changed since
 * entry `since`. */
void hl_cli_tell(const HlInvocation *call, HlGame *game, const HlReport *report);
gboolean hl_cli_tell_since(const HlInvocation *call, HlGame *game, gint64 since, GError **error);
/* Tells it, and then asks on the terminal for what it waits for, or fails with
 * HL_ERROR_NEEDS_ANSWER and the command that would give it. Takes the report. */
gboolean hl_cli_see_through(const HlInvocation *call, HlGame *game, HlReport *report,
                            GError **error);
/* status-io.c */

/* Adds "turn", "phase" and "phase-name". */
void hl_cli_add_position(JsonBuilder *json, HlGame *game);
/* The turn, checklist, due list and warnings. */
gboolean hl_cli_add_status(JsonBuilder *json, HlGame *game, GError **error);
gboolean hl_cli_print_status(HlGame *game, GError **error);
