#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

/* An answer or an amendment stands for the entry that it is about. */
static GPtrArray *
list_tasks(HlGame *game, gint64 entry, GError **error)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(game, entry);

  if (tasks->len > 0)
    return g_steal_pointer(&tasks);

  g_autoptr(HlReport) report = hl_game_get_report(game, entry, error);
  if (report != NULL && report->target != 0)
    return list_tasks(game, report->target, error);
  if (report != NULL)
    hl_fail(error, HL_ERROR_BAD_INPUT, _("entry %ld is not waiting for anything"), (long)entry);
  return NULL;
}

static gboolean
takes_values(const HlTask *task, const HlFields *values)
{
  for (guint i = 0; i < values->length; i++) {
    if (hl_arguments_get_type(task->arguments, values->items[i].name) == NULL)
      return FALSE;
  }
  return TRUE;
}

/* Their ids. Transfer container. */
static const char **
choose_tasks(const HlInvocation *call, const GPtrArray *tasks, const HlFields *values,
             GError **error)
{
  g_autofree const char **ids = g_new0(const char *, tasks->len + 1);
  gint64 chosen = 1;

  for (guint i = tasks->len; i-- > 0;) {
    if (takes_values(tasks->pdata[i], values))
      chosen = i + 1;
  }
  if (!hl_invocation_int(call, "task", 1, tasks->len, &chosen, error))
    return NULL;
  for (guint i = 0, count = 0; i < tasks->len; i++) {
    const HlTask *task = tasks->pdata[i];

    if (hl_invocation_has(call, "all") || i + 1 == chosen)
      ids[count++] = task->id;
    else if (!hl_invocation_wants_json(call))
      hl_print_notice(_("Also open, as --task %u: %s"), i + 1, task->title);
  }
  return g_steal_pointer(&ids);
}

/* A lone value with no name is the cell. */
static gboolean
read_answer(const HlInvocation *call, HlAnswer *answer, HlFields *values, GError **error)
{
  const char *first = hl_invocation_argument(call, 2);
  gboolean is_bare = first != NULL && strchr(first, '=') == NULL;

  answer->cell = is_bare ? first : hl_invocation_value(call, "cell");
  answer->address = hl_invocation_value(call, "address");
  return hl_cli_read_values(hl_invocation_arguments(call, is_bare ? 3 : 2), values, error);
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_auto(HlCliDice) dice = {0};
  g_auto(HlFields) values = {0};
  HlAnswer answer = {0};
  gint64 entry = 0;

  if (game == NULL || !hl_cli_read_entry(call, 1, &entry, error) ||
      !hl_cli_dice_read(&dice, call, error) || !read_answer(call, &answer, &values, error))
    return FALSE;

  g_autoptr(GPtrArray) tasks = list_tasks(game, entry, error);
  g_autofree const char **ids = tasks != NULL ? choose_tasks(call, tasks, &values, error) : NULL;
  gint64 since = hl_game_get_last_entry(game);

  if (ids == NULL)
    return FALSE;
  if (hl_invocation_has(call, "dismiss"))
    return hl_game_dismiss(game, ids, error) && hl_cli_tell_since(call, game, since, error);
  answer.values = values;
  answer.dice = dice.roller;

  HlReport *report = hl_game_answer(game, ids, &answer, error);
  return report != NULL && hl_cli_see_through(call, game, report, error);
}

static const HlFlag flags[] = {
    {"cell", "VALUE", N_("The chart cell that it waits for")},
    {"address", "KEY,KEY", N_("Where that value holds, if in a band such as 2..5")},
    HL_DICE_FLAGS,
    {"task", "N", N_("Which of the entry’s open tasks; the first by default")},
    {"all", NULL, N_("All of them")},
    {"dismiss", NULL, N_("Drop it, as settled on the table")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_answer = {
    .name = "answer",
    .arguments = "GAME ENTRY [NAME=VALUE…]",
    .summary = N_("Go on with a pending entry, or with what an advance left due"),
    .least_arguments = 2,
    .most_arguments = G_MAXUINT,
    .flags = flags,
    .run = run,
};
