/* A process that is killed at a random moment loses nothing that it had acknowledged, and leaves
 * nothing half done. `-m slow` kills it 500 times. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "exchange/tables/log-table.h"
#include "trial.h"

#define KILLS_PER_GAME 12
#define SHIPS_IMPORTED 30

static void
import_ships(HlGame *game, gint64 step)
{
  const HlLog *log = hl_trial_get_log(game, "ships");
  g_autoptr(GString) text = g_string_new("Name\tSide\tSpeed\n");

  for (guint i = 0; i < SHIPS_IMPORTED; i++)
    g_string_append_printf(text, "Ship %u\tblue\t%" G_GINT64_FORMAT "\n", i, step);

  g_autoptr(GArray) targets = hl_log_list_targets(log);
  g_autoptr(HlWorkbook) workbook = hl_workbook_parse_pasted(text->str, NULL);
  g_autoptr(GPtrArray) sheets =
      hl_records_list(workbook, (const HlImportTarget *)targets->data, targets->len);
  g_autoptr(HlReport) report = hl_log_import(game, log, sheets, HL_COMMIT, NULL);

  g_assert_nonnull(report);
}

/* The next entry, which depends only on how many there are. */
static void
take_step(HlGame *game)
{
  gint64 step = hl_game_get_last_entry(game);

  if (step % 3 == 0)
    hl_report_free(hl_game_advance(game, &(HlAdvance){0}, HL_COMMIT, NULL));
  else if (step % 3 == 1)
    hl_trial_play(game, "do raid --dice 2");
  else
    import_ships(game, step);
}

static void
save_document(gint64 step)
{
  g_autofree char *path = hl_test_scratch_path("scenario.xml");
  g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT, step);
  g_autoptr(HlScenario) scenario = hl_scenario_new(name, "primer");

  scenario->notes = g_strnfill(50000, 'x');
  g_assert_true(hl_scenario_save(scenario, path, NULL));
}

/* Acknowledges each entry, together with a document that names it, until it is killed. */
static G_GNUC_NORETURN void
work(const char *name, int acknowledgements)
{
  HlGame *game = hl_trial_open(name);

  for (;;) {
    take_step(game);

    gint64 last = hl_game_get_last_entry(game);
    save_document(last);
    if (write(acknowledgements, &last, sizeof last) != sizeof last)
      _exit(1);
  }
}

/* Gives the last entry that was acknowledged. */
static gint64
start_and_kill(const char *name)
{
  gint64 acknowledged = 0;
  int ends[2];
  int status = 0;

  g_assert_cmpint(pipe(ends), ==, 0);

  pid_t worker = fork();
  g_assert_cmpint(worker, >=, 0);
  if (worker == 0) {
    close(ends[0]);
    work(name, ends[1]);
  }
  close(ends[1]);
  /* The time of one step says how long to wait, to strike anywhere in the next two. */
  g_assert_cmpint(read(ends[0], &acknowledged, sizeof acknowledged), ==, sizeof acknowledged);

  gint64 start = g_get_monotonic_time();
  g_assert_cmpint(read(ends[0], &acknowledged, sizeof acknowledged), ==, sizeof acknowledged);
  g_usleep(
      (gulong)g_test_rand_double_range(0, 2 * (double)MIN(g_get_monotonic_time() - start, 30000)));
  kill(worker, SIGKILL);
  g_assert_cmpint(waitpid(worker, &status, 0), ==, worker);
  g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
  while (read(ends[0], &acknowledged, sizeof acknowledged) > 0)
    continue;
  close(ends[0]);
  return acknowledged;
}

static void
check_survivor(const char *name, HlGame *model, gint64 acknowledged)
{
  g_autoptr(HlGame) game = hl_trial_open(name);
  g_autofree char *path = hl_test_scratch_path("scenario.xml");
  g_autoptr(HlScenario) document = hl_scenario_load(path, NULL);
  gint64 last = hl_game_get_last_entry(game);

  g_assert_true(hl_game_verify(game, NULL));
  g_assert_true(last == acknowledged || last == acknowledged + 1);
  while (hl_game_get_last_entry(model) < last)
    take_step(model);

  g_autofree char *found = hl_walk_through_dump(game);
  g_autofree char *wanted = hl_walk_through_dump(model);

  g_assert_cmpstr(found, ==, wanted);
  g_assert_nonnull(document);
  g_assert_cmpint(g_ascii_strtoll(document->name, NULL, 10), >=, acknowledged);
}

static void
test_kills(void)
{
  guint n_games = g_test_slow() ? 500 / KILLS_PER_GAME + 1 : 3;

  for (guint i = 0; i < n_games; i++) {
    g_autofree char *name = g_strdup_printf("game-%u.hexledger", i);
    g_autoptr(HlGame) model = hl_trial_new(NULL);

    g_object_unref(hl_trial_new(name));
    for (guint j = 0; j < KILLS_PER_GAME && hl_game_get_turn(model) < 80; j++)
      check_survivor(name, model, start_and_kill(name));
  }
}

static void
count_signal(HlGame *game, guint *count)
{
  (*count)++;
}

/* The command line writes in processes of its own while this one keeps writing too. */
static void
test_two_writers_both_land(void)
{
  const guint n_raids = 8;
  int status = 0;

  g_object_unref(hl_trial_new("game.hexledger"));

  pid_t other = fork();
  g_assert_cmpint(other, >=, 0);
  for (guint i = 0; other == 0; i++) {
    if (i == n_raids)
      _exit(0);
    json_node_unref(hl_test_cli_json("do game.hexledger raid --dice 3"));
  }

  g_autoptr(HlGame) game = hl_trial_open("game.hexledger");
  guint own = 0;

  for (; waitpid(other, &status, WNOHANG) == 0; own++) {
    hl_trial_play(game, "do raid --dice 1");
    g_usleep(20000);
  }
  g_assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 0);

  g_autofree char *total = g_strdup_printf("expect purse - coins=%u", 20 + own + 3 * n_raids);
  guint changes = 0;

  g_assert_true(hl_game_refresh(game, NULL));
  hl_trial_play(game, total);
  g_signal_connect(game, "changed", G_CALLBACK(count_signal), &changes);
  g_assert_true(hl_game_refresh(game, NULL));
  g_assert_cmpuint(changes, ==, 0);
  json_node_unref(hl_test_cli_json("log game.hexledger Plans --new"));
  g_assert_true(hl_game_refresh(game, NULL));
  g_assert_cmpuint(changes, ==, 1);
  hl_trial_play(game, "expect-rows plans 0");
  g_assert_true(hl_game_verify(game, NULL));
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/kills/random-moments", test_kills);
  g_test_add_func("/kills/two-writers", test_two_writers_both_land);
  return g_test_run();
}
