/* Seeded runs of whatever actions the rules allow, in every bundled scenario, to its last turn. */
#include "base/catalog.h"
#include "trial.h"

/* However long the scenario, about this many actions are tried, so that the test stays quick. */
#define ACTIONS_PER_GAME 250

typedef struct {
  HlGame *game;
  GRand *random;
  guint done;
} Play;

static guint
choose(Play *self, guint count)
{
  return (guint)g_rand_int_range(self->random, 0, (gint32)MAX(count, 1));
}

static HlRoller
seeded_dice(Play *self)
{
  return (HlRoller){NULL, TRUE, g_rand_int(self->random)};
}

static HlValue
choose_row(Play *self, const HlArguments *arguments, const HlInput *input, const HlType *type)
{
  g_autoptr(GArray) rows = input != NULL ? hl_game_list_offered(self->game, arguments, input, NULL)
                                         : hl_game_list_rows(self->game, type->log);

  return rows->len > 0 ? hl_value_row(g_array_index(rows, gint64, choose(self, rows->len)))
                       : HL_BLANK;
}

static HlValue
choose_hex(Play *self)
{
  const HlMap *map = hl_game_get_map(self->game);

  if (map == NULL || hl_map_count_places(map) == 0)
    return HL_BLANK;
  return hl_value_hex(hl_map_get_place(map, choose(self, hl_map_count_places(map)))->node);
}

/* `input` is NULL for a question. */
static HlValue
choose_value(Play *self, const HlArguments *arguments, const HlInput *input, const HlType *type)
{
  const HlRange *range = input != NULL ? &input->range : &(HlRange){.max_count = 2};
  gint64 least = hl_value_is_blank(range->min) ? 1 : (gint64)hl_value_to_double(range->min);
  gint64 most = hl_value_is_blank(range->max) ? least + 5 : (gint64)hl_value_to_double(range->max);
  HlValue list = HL_BLANK;

  switch (type->kind) {
  case HL_TYPE_BOOL:
    return hl_value_bool(choose(self, 2));
  case HL_TYPE_ENUM:
    return hl_value_text(type->choices[choose(self, type->n_choices)].id);
  case HL_TYPE_TEXT:
    return hl_value_text((const char *[]){"Able", "Baker", "Charlie"}[choose(self, 3)]);
  case HL_TYPE_TURN:
    return hl_value_turn(hl_game_get_turn(self->game) + choose(self, 4));
  case HL_TYPE_HEX:
    return choose_hex(self);
  case HL_TYPE_ROW:
    return choose_row(self, arguments, input, type);
  case HL_TYPE_LIST:
    list = hl_value_list(MAX(range->min_count, 1));
    for (guint i = 0; i < list.list->length; i++)
      list.list->items[i] = choose_value(self, arguments, input, type->item);
    return list;
  default:
    return hl_value_int(least + choose(self, (guint)CLAMP(most - least + 1, 1, 12)));
  }
}

static gboolean
is_usable(HlValue value)
{
  for (guint i = 0; value.kind == HL_VALUE_LIST && i < value.list->length; i++) {
    if (!is_usable(value.list->items[i]))
      return FALSE;
  }
  return !hl_value_is_blank(value);
}

/* A rule may refuse a random choice, but no formula may fail on one. */
static void
check_outcome(Play *self, HlReport *taken, const GError *error, const char *action)
{
  g_autoptr(HlReport) report = taken;

  self->done += report != NULL;
  if (report == NULL && error->code != HL_ERROR_BAD_INPUT && error->code != HL_ERROR_WARNING)
    g_test_fail_printf("%s: %s", action, error->message);
}

static void
try_action(Play *self, const HlProcedure *action)
{
  g_autoptr(HlArguments) arguments = hl_arguments_new(action);
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < action->inputs->len; i++) {
    const HlInput *input = action->inputs->pdata[i];
    g_auto(HlValue) fallback =
        hl_arguments_get_effective(arguments, hl_game_get_context(self->game), input);

    if (!input->required && !hl_value_is_blank(fallback) && choose(self, 4) > 0)
      continue;

    g_auto(HlValue) value = choose_value(self, arguments, input, input->type);
    if (is_usable(value) && hl_range_check(&input->range, value, NULL))
      hl_arguments_set(arguments, input->label.id, value);
    else if (input->required)
      return;
  }

  HlReport *report = hl_game_act(self->game, &(HlDeed){arguments, seeded_dice(self)}, &error);
  check_outcome(self, report, error, action->label.id);
}

static void
try_answer(Play *self, const HlTask *task)
{
  g_autoptr(HlRuling) ruling = hl_game_try(self->game, task->arguments, task->dice);
  const HlNeed *need = &ruling->need;
  g_autoptr(GError) error = NULL;

  if (ruling->error != NULL && need->kind == HL_NEED_NOTHING &&
      ruling->error->code != HL_ERROR_BAD_INPUT)
    g_test_fail_printf("%s: %s", task->title, ruling->error->message);
  if ((need->kind != HL_NEED_ANSWER && need->kind != HL_NEED_INPUT) || choose(self, 4) > 0)
    return;

  g_auto(HlValue) value = choose_value(self, task->arguments, NULL, need->type);
  g_autofree char *text = hl_value_format(value, hl_game_get_naming(self->game));
  HlAnswer answer = {HL_FIELDS(need->id, text), .dice = seeded_dice(self)};
  HlReport *report = hl_game_answer(self->game, (const char *[]){task->id, NULL}, &answer, &error);

  check_outcome(self, report, error, task->title);
}

static void
settle_tasks(Play *self)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);

  for (guint i = 0; i < tasks->len; i++)
    try_answer(self, tasks->pdata[i]);

  g_autoptr(GPtrArray) left = hl_game_list_tasks(self->game, 0);
  g_autofree const char **ids = g_new0(const char *, left->len + 1);

  for (guint i = 0; i < left->len; i++)
    ids[i] = ((const HlTask *)left->pdata[i])->id;
  g_assert_true(hl_game_dismiss(self->game, ids, NULL));
}

/* FALSE once the scenario has ended. */
static gboolean
play_turn(Play *self, guint n_actions)
{
  const GPtrArray *actions = hl_game_get_ruleset(self->game)->actions;
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < n_actions; i++) {
    const HlProcedure *action = actions->pdata[choose(self, actions->len)];

    if (!action->internal)
      try_action(self, action);
  }
  if (choose(self, 8) == 0)
    hl_walk_through_continue(self->game, choose(self, 2) ? "undo\nredo" : "undo", NULL);
  settle_tasks(self);

  HlAdvance advance = {.automatic = TRUE, .dice = seeded_dice(self), .skip_backup = TRUE};
  g_autoptr(HlReport) report = hl_game_advance(self->game, &advance, HL_COMMIT, &error);

  if (report == NULL && hl_game_get_turn(self->game) < hl_game_get_last_turn(self->game))
    g_error("%s", error->message);
  return report != NULL;
}

/* Computed cells too, which a cache could get wrong. Transfer full. */
static char *
read_everything(HlGame *game)
{
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];
    g_autoptr(GArray) rows = hl_game_list_rows(game, log);

    for (guint j = 0; j < rows->len * log->columns->len; j++) {
      const HlColumn *column = log->columns->pdata[j % log->columns->len];
      g_autofree char *cell =
          hl_game_describe_cell(game, g_array_index(rows, gint64, j / log->columns->len), column);

      g_string_append_printf(text, "%s.%s %s\n", log->label.id, column->label.id, cell);
    }
  }
  return g_string_free(text, FALSE);
}

static void
assert_same_lines(const char *found, const char *wanted)
{
  g_auto(GStrv) first = g_strsplit(found, "\n", -1);
  g_auto(GStrv) second = g_strsplit(wanted, "\n", -1);

  for (guint i = 0; first[i] != NULL || second[i] != NULL; i++)
    g_assert_cmpstr(first[i], ==, second[i]);
}

/* Doing everything again must come to the same, and so must a game that has cached nothing. */
static void
check_against_rerun_and_copy(HlGame *game, gint64 first_entry)
{
  g_autofree char *path = hl_test_scratch_path("copy.hexledger");
  g_autoptr(GError) error = NULL;
  g_autoptr(HlReport) rerun = hl_game_amend(game, &(HlAmendment){first_entry}, HL_PREVIEW, &error);

  g_assert_no_error(error);
  for (guint i = 0; i < rerun->changes->len; i++) {
    g_autofree char *change = hl_change_describe(rerun->changes->pdata[i]);

    g_error("a rerun differs: %s", change);
  }
  g_assert_true(hl_game_save_copy(game, path, NULL, NULL));

  g_autoptr(HlGame) copy = hl_trial_open("copy.hexledger");
  g_autofree char *cached = read_everything(game);
  g_autofree char *fresh = read_everything(copy);

  assert_same_lines(cached, fresh);
  g_assert_true(hl_game_verify(copy, NULL));
}

static void
test_random_play(gconstpointer scenario)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(HlSetup) setup = hl_setup_load(scenario, &error);

  g_assert_no_error(error);

  g_autoptr(HlGame) game = hl_game_new(NULL, setup, &(HlGameStart){.seeded = TRUE}, &error);
  g_assert_no_error(error);

  const char *seed = g_getenv("HEXLEDGER_TEST_SEED");
  g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(seed != NULL ? seed : "1"));
  g_autofree char *start = hl_walk_through_dump(game);
  guint n_turns = (guint)(hl_game_get_last_turn(game) - hl_game_get_turn(game) + 1);
  Play play = {game, random};
  gboolean is_checked = FALSE;

  g_assert_true(hl_game_note(game, "From here it is all done again", NULL));
  hl_trial_play(game, "log all on\n advance phase");
  g_assert_true(hl_game_note(game, "So that the first undo takes no more than this", NULL));
  while (play_turn(&play, 1 + ACTIONS_PER_GAME / n_turns)) {
    if (!is_checked &&
        hl_game_get_turn(game) >= hl_game_get_first_turn(game) + MIN(n_turns / 2, 12)) {
      check_against_rerun_and_copy(game, 2);
      is_checked = TRUE;
    }
    if (choose(&play, MAX(n_turns / 4, 1)) == 0)
      hl_status_free(hl_game_get_status(game));
  }
  g_assert_cmpuint(play.done, >=, 10);
  hl_walk_through_unwind(game, start, &error);
  g_assert_no_error(error);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);

  g_auto(GStrv) games = hl_test_list_games();
  for (guint i = 0; games[i] != NULL; i++) {
    g_autofree char *folder =
        g_build_filename(hl_catalog_get_data_dir(), "games", games[i], "scenarios", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

    for (const char *file; files != NULL && (file = g_dir_read_name(files)) != NULL;) {
      g_autofree char *name = g_strdup_printf("/random-play/%s/%s", games[i], file);

      g_test_add_data_func_full(name, g_build_filename(folder, file, NULL), test_random_play,
                                g_free);
    }
  }
  g_test_add_data_func_full("/random-play/engine", hl_trial_get_scenario(), test_random_play,
                            g_free);
  return g_test_run();
}
