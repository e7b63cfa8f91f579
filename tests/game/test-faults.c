/* The disk fails. The player is told, memory and file agree, and a copy can be saved. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "faulty-vfs.h"
#include "trial.h"

#define NOBODY 65534

typedef struct {
  const char *line;
  int status;
  gboolean lasts;
} Fault;

static void
assert_dump(HlGame *game, const char *wanted)
{
  g_autofree char *dump = hl_walk_through_dump(game);

  g_assert_cmpstr(dump, ==, wanted);
}

static void
assert_agrees_with_file(HlGame *game, const char *name)
{
  g_autoptr(HlGame) stored = hl_trial_open(name);
  g_autofree char *dump = hl_walk_through_dump(stored);

  assert_dump(game, dump);
  g_assert_true(hl_game_verify(stored, NULL));
}

static void
assert_copy_can_be_saved(HlGame *game)
{
  g_autofree char *path = hl_test_scratch_path("rescued.hexledger");
  g_autoptr(GError) error = NULL;

  g_remove(path);
  hl_game_save_copy(game, path, NULL, &error);
  g_assert_no_error(error);
  assert_agrees_with_file(game, "rescued.hexledger");
}

static void
test_each_write_and_sync_fails_in_turn(gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  guint healthy = 0;

  hl_trial_play(game, "do begin-repair ship=Boreas damage=3 --dice 4\n advance");

  g_autofree char *before = hl_walk_through_dump(game);
  for (;; healthy++) {
    g_autoptr(GError) error = NULL;

    hl_faulty_vfs_arm(healthy, fault->status, fault->lasts);
    hl_walk_through_continue(game, fault->line, &error);
    if (!hl_faulty_vfs_disarm()) {
      g_assert_no_error(error);
      break;
    }
    g_assert_error(error, HL_ERROR, HL_ERROR_STORAGE);
    hl_assert_contains(error->message, fault->status == SQLITE_FULL ? "the disk is full" : "I/O");
    assert_agrees_with_file(game, "game.hexledger");
    assert_copy_can_be_saved(game);
    if (strstr(error->message, "The change was made") != NULL)
      hl_trial_play(game, g_str_equal(fault->line, "undo") ? "redo" : "undo");
    assert_dump(game, before);
  }
  g_assert_cmpuint(healthy, >, 10);
  assert_agrees_with_file(game, "game.hexledger");
}

static void
test_new_game_is_whole_or_absent(void)
{
  g_autofree char *scenario = hl_trial_get_scenario();
  g_autofree char *path = hl_test_scratch_path("new/game.hexledger");
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(HlSetup) setup = hl_setup_load(scenario, NULL);
  g_autoptr(HlGame) game = NULL;

  for (guint healthy = 0; game == NULL; healthy++) {
    g_autoptr(GError) error = NULL;

    hl_faulty_vfs_arm(healthy, SQLITE_FULL, TRUE);
    game = hl_game_new(path, setup, NULL, &error);
    hl_faulty_vfs_disarm();

    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    if (game == NULL) {
      g_assert_error(error, HL_ERROR, HL_ERROR_STORAGE);
      g_assert_cmpstr(g_dir_read_name(files), ==, NULL);
    }
  }
  assert_agrees_with_file(game, "new/game.hexledger");
}

static void
test_failed_backup_does_not_stop_play(void)
{
  g_autofree char *blocker = g_build_filename(g_get_user_data_dir(), "hexledger", "backups", NULL);
  g_autofree char *folder = g_path_get_dirname(blocker);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(blocker, "", 0, NULL));

  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autoptr(HlReport) report = hl_game_advance(game, &(HlAdvance){0}, HL_COMMIT, NULL);
  g_autofree char *text = hl_trial_describe_report(report);

  hl_assert_contains(text, "saved, but not backed up");
  assert_agrees_with_file(game, "game.hexledger");
}

static void
test_read_only_folder(void)
{
  g_autofree char *folder = g_dir_make_tmp("hexledger-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "game.hexledger", NULL);
  g_autoptr(HlGame) model = hl_trial_new(NULL);
  g_autoptr(GError) error = NULL;
  gboolean is_root = geteuid() == 0;

  g_assert_true(hl_game_save_copy(model, path, NULL, NULL));

  g_autoptr(HlGame) game = hl_game_open(path, NULL);
  g_assert_cmpint(g_chmod(folder, 0555), ==, 0);
  /* Permissions do not bind root. */
  if (is_root && seteuid(NOBODY) != 0) {
    g_test_skip("root cannot act as another user here");
  } else {
    g_autoptr(HlGame) reader = hl_game_open(path, NULL);

    g_assert_false(hl_game_note(game, "lost?", &error));
    g_assert_true(!is_root || seteuid(0) == 0);
    hl_assert_refusal(error, HL_ERROR_STORAGE, "cannot be written");
    g_assert_nonnull(reader);
    g_assert_cmpint(hl_game_get_last_entry(game), ==, 1);
    assert_copy_can_be_saved(game);
  }
  g_assert_cmpint(g_chmod(folder, 0700), ==, 0);
  g_assert_true(hl_game_note(game, "writable again", NULL));
  g_assert_cmpint(g_remove(path) + g_rmdir(folder), ==, 0);
}

static void
test_file_goes_away(gconstpointer is_renamed)
{
  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  g_autofree char *path = hl_test_scratch_path("game.hexledger");
  g_autofree char *other = hl_test_scratch_path("other.hexledger");
  g_autoptr(GError) error = NULL;

  hl_trial_play(game, "do raid --dice 3");
  g_assert_cmpint(is_renamed != NULL ? g_rename(path, other) : g_remove(path), ==, 0);
  g_assert_false(hl_game_refresh(game, &error));
  hl_assert_refusal(error, HL_ERROR_STORAGE, "moved or deleted");
  hl_trial_play(game, "refuse 'moved or deleted' do raid --dice 1\n expect purse - coins=23");
  assert_copy_can_be_saved(game);
  if (is_renamed != NULL)
    assert_agrees_with_file(game, "other.hexledger");
}

static void
test_temporary_folder_is_not_needed(void)
{
  g_autofree char *nowhere = hl_test_scratch_path("emptied");

  g_autoptr(HlGame) game = hl_trial_new("game.hexledger");
  sqlite3_temp_directory = nowhere;
  hl_trial_play(game, "do raid --dice 3\n advance 4\n undo");
  assert_copy_can_be_saved(game);
  assert_agrees_with_file(game, "game.hexledger");
  sqlite3_temp_directory = NULL;
}

int
main(int argc, char **argv)
{
  static const Fault faults[] = {
      {"do begin-repair ship=Ajax --dice 4", SQLITE_IOERR, FALSE},
      {"do begin-repair ship=Ajax --dice 4", SQLITE_FULL, TRUE},
      {"advance", SQLITE_IOERR, TRUE},
      {"advance", SQLITE_FULL, FALSE},
      {"undo", SQLITE_IOERR, FALSE},
  };

  hl_test_init(&argc, &argv);
  hl_faulty_vfs_install();
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *name = g_strdup_printf("/faults/each-write/%u", i + 1);

    g_test_add_data_func(name, &faults[i], test_each_write_and_sync_fails_in_turn);
  }
  g_test_add_func("/faults/new-game", test_new_game_is_whole_or_absent);
  g_test_add_func("/faults/backup", test_failed_backup_does_not_stop_play);
  g_test_add_func("/faults/read-only", test_read_only_folder);
  g_test_add_data_func("/faults/renamed", "yes", test_file_goes_away);
  g_test_add_data_func("/faults/deleted", NULL, test_file_goes_away);
  g_test_add_func("/faults/temporary-folder", test_temporary_folder_is_not_needed);
  return g_test_run();
}
