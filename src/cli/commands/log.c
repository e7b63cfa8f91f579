#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"
#include "game/logs.h"
#include "game/settings.h"

/* The columns borrow from `words`, which is cut up. */
static GArray *
read_columns(GStrv words)
{
  GArray *columns = g_array_new(FALSE, FALSE, sizeof(HlOwnColumn));

  for (char **word = words; *word != NULL; word++) {
    char *sign = strpbrk(*word, ":=");
    HlOwnColumn column = {*word};

    if (sign != NULL) {
      *(*sign == ':' ? &column.type : &column.formula) = sign + 1;
      *sign = '\0';
    }
    g_array_append_val(columns, column);
  }
  return columns;
}

/* Each is an entry of its own, and is told at once, since those before a failure stand. A script is
 * told the last. */
static gboolean
add_columns(const HlInvocation *call, HlGame *game, const GArray *columns, GError **error)
{
  for (guint i = 0; i < columns->len; i++) {
    /* A new column brings a new ruleset, so the log is found again. */
    const HlLog *log = hl_cli_find_log(game, hl_invocation_argument(call, 1), error);
    gint64 since = hl_game_get_last_entry(game);
    gboolean is_told = !hl_invocation_wants_json(call) || i + 1 == columns->len;

    if (log == NULL ||
        !hl_game_add_column(game, log, &g_array_index(columns, HlOwnColumn, i),
                            hl_invocation_has(call, "secret"), error) ||
        (is_told && !hl_cli_tell_since(call, game, since, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
change_log(const HlInvocation *call, HlGame *game, const GArray *columns, GError **error)
{
  const char *name = hl_invocation_argument(call, 1);
  gint64 since = hl_game_get_last_entry(game);
  gboolean is_new = hl_invocation_has(call, "new");
  gboolean is_on = hl_invocation_has(call, "on");

  if (is_on + hl_invocation_has(call, "paper") + (columns->len > 0 || is_new) != 1)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("give one of --on, --paper, --new and --column"));
  if (is_new)
    return hl_game_add_log(game, name, (const HlOwnColumn *)columns->data, columns->len,
                           hl_invocation_has(call, "secret"), error) &&
           hl_cli_tell_since(call, game, since, error);
  if (columns->len > 0)
    return add_columns(call, game, columns, error);

  const HlLog *log = hl_cli_find_log(game, name, error);

  return log != NULL && hl_game_keep_log(game, log, is_on, error) &&
         hl_cli_tell_since(call, game, since, error);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_auto(GStrv) words = g_strdupv((GStrv)hl_invocation_values(call, "column"));
  g_autoptr(GArray) columns = read_columns(words);

  return game != NULL && change_log(call, game, columns, error);
}

static const HlFlag flags[] = {
    {"on", NULL, N_("Keep it here")},
    {"paper", NULL, N_("Leave it on paper, which silences its prompts")},
    {"new", NULL, N_("Add a log of that name")},
    {"column", "NAME[:TYPE|=FORMULA]",
     N_("Add a column, of text unless a type or a formula is given; may be repeated")},
    {"secret", NULL, N_("With --as, only that side sees what is added")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_log = {
    .name = "log",
    .arguments = "GAME LOG",
    .summary = N_("Keep a log here or leave it on paper; add a log or a column of your own"),
    .least_arguments = 2,
    .most_arguments = 2,
    .flags = flags,
    .run = run,
};
