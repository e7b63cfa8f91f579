/* Game files that are old, newer, damaged or a stranger's. */
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "game/state/cells.h"
#include "ledger/backup.h"
#include "trial.h"

static GBytes *
read_file(const char *path)
{
  char *bytes = NULL;
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  return g_bytes_new_take(bytes, size);
}

static void
write_file(const char *path, GBytes *bytes)
{
  g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
}

/* kept/README.md says what was played. */
static void
test_version_1_opens_and_plays_on(void)
{
  g_autofree char *kept = hl_test_source_path("tests/game/kept/version-1.hexledger");
  g_autofree char *path = hl_test_scratch_path("old.hexledger");
  g_autoptr(GBytes) bytes = read_file(kept);

  write_file(path, bytes);

  g_autoptr(HlGame) game = hl_trial_open("old.hexledger");
  g_assert_true(hl_game_verify(game, NULL));
  hl_trial_play(game,
                "expect-turn 3/1 orders\n expect repair Ajax left=4\n expect posts Fort length=2\n"
                "expect ships Ajax captain=Ito\n expect-trace supply Fort -- cost=4\n"
                "answer --cell 5\n expect repair Boreas left=5");

  g_autoptr(HlReport) amended =
      hl_game_amend(game, &(HlAmendment){2, .dice = "2"}, HL_COMMIT, NULL);
  g_assert_nonnull(amended);
  hl_trial_play(game, "expect repair Ajax left=1\n as blue\n expect-rows depots 1");
}

static void
run_sql(const char *path, const char *sql)
{
  sqlite3 *db = NULL;

  g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
  g_assert_cmpint(sqlite3_exec(db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close(db);
}

static void
assert_refused_untouched(const char *path, HlErrorCode code, const char *why)
{
  g_autoptr(GBytes) before = read_file(path);
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_game_open(path, &error));
  hl_assert_refusal(error, (int)code, why);

  g_autoptr(GBytes) after = read_file(path);
  g_assert_true(g_bytes_equal(before, after));
}

static void
test_altered_files_are_refused_untouched(void)
{
  static const struct {
    const char *sql;
    HlErrorCode code;
    const char *why;
  } cases[] = {
      {"PRAGMA user_version = 2", HL_ERROR_NEWER_FORMAT, "a newer version"},
      {"PRAGMA application_id = 7", HL_ERROR_BAD_FILE, "not a game file"},
      {"UPDATE cells SET value = '99' WHERE col = 'coins'", HL_ERROR_BAD_FILE, "do not agree"},
      {"UPDATE documents SET bytes = x'00'", HL_ERROR_BAD_FILE, "altered"},
      {"CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM cells; END", HL_ERROR_BAD_FILE,
       "tables"},
      {"ALTER TABLE cells RENAME TO c; CREATE VIEW cells AS SELECT * FROM c", HL_ERROR_BAD_FILE,
       "tables"},
  };
  g_autoptr(HlGame) game = hl_trial_new(NULL);
  g_autofree char *path = hl_test_scratch_path("altered.hexledger");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_remove(path);
    g_assert_true(hl_game_save_copy(game, path, NULL, NULL));
    run_sql(path, cases[i].sql);
    assert_refused_untouched(path, cases[i].code, cases[i].why);
  }
}

static void
test_damaged_file_offers_its_backup(void)
{
  g_autofree char *path = hl_test_scratch_path("Café 翔鶴.hexledger");

  g_object_unref(hl_trial_new("Café 翔鶴.hexledger"));
  json_node_unref(hl_test_cli_json("advance 'Café 翔鶴.hexledger' --turns 12"));

  g_autoptr(GPtrArray) backups = hl_backup_list(path);
  g_autoptr(GBytes) whole = read_file(path);
  g_autoptr(GBytes) half = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) / 2);

  g_assert_cmpuint(backups->len, ==, HL_BACKUPS_KEPT);
  write_file(path, half);
  write_file(((const HlBackup *)backups->pdata[0])->path, half);
  assert_refused_untouched(path, HL_ERROR_BAD_FILE, "damaged");

  g_autoptr(HlTestRun) status = hl_test_cli("status 'Café 翔鶴.hexledger'");
  g_assert_cmpint(status->status, ==, 1);
  hl_assert_contains(status->err, "good backup from the start of turn 4/3");
  json_node_unref(hl_test_cli_json("backups 'Café 翔鶴.hexledger' --restore"));

  g_autoptr(HlGame) restored = hl_trial_open("Café 翔鶴 (restored 1).hexledger");
  hl_trial_play(restored, "expect-turn 4/3");
  assert_refused_untouched(path, HL_ERROR_BAD_FILE, "damaged");
}

/* Uses the game in every way, to see that none crashes. Any of them may be refused. */
static void
exercise(HlGame *game)
{
  g_autofree char *copy = hl_test_scratch_path("copy.hexledger");
  g_autoptr(GPtrArray) journal = hl_game_list_journal(game, &(HlJournalQuery){.whole = TRUE}, NULL);
  g_autoptr(HlDiceHistory) dice = hl_game_get_dice(game, NULL);
  g_autoptr(GPtrArray) misfits = hl_game_list_misfits(game);
  g_autoptr(GPtrArray) groups = hl_game_list_groups(game);
  g_autoptr(HlReport) amended = hl_game_amend(game, &(HlAmendment){2}, HL_PREVIEW, NULL);
  g_autoptr(HlGame) past = hl_game_view_turn(game, hl_game_get_first_turn(game), NULL);
  const char *const lines[] = {"answer", "advance --auto",    "do begin-repair ship=Castor",
                               "undo",   "delete ships Ajax", "as blue"};

  hl_status_free(hl_game_get_status(game));
  hl_score_free(hl_game_get_score(game));
  g_free(hl_walk_through_dump(game));
  for (guint i = 0; i < G_N_ELEMENTS(lines); i++)
    hl_walk_through_continue(game, lines[i], NULL);
  g_remove(copy);
  hl_game_export(game, copy, NULL);
}

static void
test_flipped_bytes_never_crash(void)
{
  g_autofree char *kept = hl_test_source_path("tests/game/kept/version-1.hexledger");
  g_autofree char *path = hl_test_scratch_path("flipped.hexledger");
  g_autoptr(GBytes) sound = read_file(kept);
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  gsize size = g_bytes_get_size(sound);
  guint refused = 0;

  for (guint i = 0; i < 40; i++) {
    guchar *data = g_memdup2(g_bytes_get_data(sound, NULL), size);
    g_autoptr(GBytes) flipped = g_bytes_new_take(data, size);

    for (guint j = 0; j < 3; j++)
      data[g_rand_int_range(random, 0, (gint32)size)] ^= 1U << g_rand_int_range(random, 0, 8);
    write_file(path, flipped);

    g_autoptr(HlGame) game = hl_game_open(path, NULL);
    refused += game == NULL;
    if (game != NULL)
      exercise(game);
  }
  g_assert_cmpuint(refused, >, 0);
  g_assert_cmpuint(refused, <, 40);
}

typedef struct {
  HlEntry *entry;
  GRand *random;
} Forgery;

static void
forge_cell(const char *log, const char *row, const char *column, const char *value, gpointer data)
{
  static const char *const lies[] = {
      NULL,   "",     "-1",    "2147483647",  "99999999999999999999",
      "1/0",  "r1",   "r3",    "t-999999999", "[",
      "[[]]", "\"x",  "\"x\"", "h\"0101\"",   "true",
      "red",  "%s%n",
  };
  Forgery *forgery = data;

  if (!g_str_equal(log, HL_LOG_DOCUMENTS) && !g_str_equal(log, HL_LOG_RULES) &&
      g_rand_int_range(forgery->random, 0, 6) == 0)
    hl_entry_add_change(
        forgery->entry,
        &(HlCellChange){log, row, column, value,
                        lies[g_rand_int_range(forgery->random, 0, G_N_ELEMENTS(lies))]});
}

/* Anyone can write a file whose checksums hold, with anything at all in its cells. */
static void
test_well_formed_nonsense_never_crashes(void)
{
  g_autofree char *kept = hl_test_source_path("tests/game/kept/version-1.hexledger");
  g_autofree char *path = hl_test_scratch_path("forged.hexledger");
  g_autoptr(GBytes) sound = read_file(kept);
  g_autoptr(GRand) random = g_rand_new_with_seed(8);

  for (guint i = 0; i < 40; i++) {
    write_file(path, sound);

    g_autoptr(HlLedger) ledger = hl_ledger_open(path, NULL);
    g_autoptr(HlEntry) entry = hl_entry_new(HL_ENTRY_EDIT);
    HlLedgerMark mark;

    g_assert_true(hl_ledger_load_cells(ledger, forge_cell, &(Forgery){entry, random}, &mark, NULL));
    g_assert_true(hl_ledger_begin(ledger, NULL) && hl_ledger_append(ledger, entry, NULL) &&
                  hl_ledger_commit(ledger, NULL));

    g_autoptr(HlGame) game = hl_trial_open("forged.hexledger");
    exercise(game);
  }
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/game-files/version-1", test_version_1_opens_and_plays_on);
  g_test_add_func("/game-files/altered", test_altered_files_are_refused_untouched);
  g_test_add_func("/game-files/backup", test_damaged_file_offers_its_backup);
  g_test_add_func("/game-files/flipped", test_flipped_bytes_never_crash);
  g_test_add_func("/game-files/nonsense", test_well_formed_nonsense_never_crashes);
  return g_test_run();
}
