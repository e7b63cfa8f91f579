#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "ledger/backup.h"
#include "ledger/schema.h"
#include "support/support.h"

static void
append(HlLedger *ledger, HlEntryKind kind, gint64 target, const char *before, const char *after)
{
  g_autoptr(HlEntry) entry = hl_entry_new(kind);
  g_autoptr(GError) error = NULL;

  entry->target = target;
  entry->text = "Shōkaku'); DROP TABLE cells; --";
  hl_entry_add_change(entry, &(HlCellChange){"ships", "翔鶴", "damage", before, after});
  hl_entry_add_detail(entry, &(HlEntryDetail){1, "chart", "repair", "4,7"});
  if (hl_ledger_begin(ledger, &error) && hl_ledger_append(ledger, entry, &error))
    hl_ledger_commit(ledger, &error);
  g_assert_no_error(error);
}

static HlLedger *
open_game(const char *path)
{
  g_autoptr(GError) error = NULL;
  HlLedger *ledger = hl_ledger_open(path, &error);

  g_assert_no_error(error);
  return ledger;
}

/* A file whose one cell has been 0, 1 and 2. */
static char *
make_game(const char *name)
{
  g_autoptr(HlLedger) ledger = hl_ledger_new_in_memory(NULL);
  char *path = hl_test_scratch_path(name);

  append(ledger, HL_ENTRY_START, 0, NULL, "0");
  append(ledger, HL_ENTRY_EDIT, 0, "0", "1");
  append(ledger, HL_ENTRY_EDIT, 0, "1", "2");
  g_assert_true(hl_ledger_copy(ledger, path, HL_LEDGER_NOW, NULL));
  return path;
}

static void
keep_value(const char *log, const char *row, const char *column, const char *value, gpointer text)
{
  g_string_append(text, value);
}

static void
assert_cell(HlLedger *ledger, const char *expected)
{
  g_autoptr(GString) value = g_string_new(NULL);
  HlLedgerMark mark;

  g_assert_true(hl_ledger_load_cells(ledger, keep_value, value, &mark, NULL));
  g_assert_cmpstr(value->str, ==, expected);
  g_assert_true(hl_ledger_verify(ledger, NULL));
}

static void
assert_mark(HlLedger *ledger, gint64 undoable, gint64 redoable)
{
  HlLedgerMark mark;

  g_assert_true(hl_ledger_get_mark(ledger, HL_LEDGER_NOW, &mark, NULL));
  g_assert_cmpint(mark.undoable, ==, undoable);
  g_assert_cmpint(mark.redoable, ==, redoable);
}

static void
tamper(const char *path, const char *sql)
{
  sqlite3 *db = NULL;

  g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
  g_assert_cmpint(sqlite3_exec(db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close(db);
}

static GBytes *
contents_of(const char *path)
{
  char *data = NULL;
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &data, &size, NULL));
  return g_bytes_new_take(data, size);
}

static void
assert_refused_untouched(const char *path, HlErrorCode code, const char *words)
{
  g_autoptr(GBytes) before = contents_of(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlLedger) ledger = hl_ledger_open(path, &error);

  if (ledger != NULL)
    hl_ledger_verify(ledger, &error);
  g_assert_error(error, HL_ERROR, (int)code);
  hl_assert_contains(error->message, words);

  g_autoptr(GBytes) after = contents_of(path);
  g_assert_true(g_bytes_equal(before, after));
}

static void
test_entries_survive_reopening(void)
{
  g_autofree char *path = make_game("Pazifik 太平洋 é.hexledger");
  g_autoptr(HlLedger) ledger = open_game(path);
  g_autoptr(HlEntry) entry = hl_ledger_read(ledger, 2, HL_READ_ALL, NULL);
  g_autoptr(GArray) users = hl_ledger_find_by_detail(ledger, "chart", "repair", NULL);

  assert_cell(ledger, "2");
  g_assert_cmpstr(entry->text, ==, "Shōkaku'); DROP TABLE cells; --");
  g_assert_cmpstr(g_array_index(entry->changes, HlCellChange, 0).after, ==, "1");
  g_assert_cmpstr(hl_entry_find_detail(entry, 1, "chart"), ==, "4,7");
  g_assert_cmpuint(users->len, ==, 3);
}

static void
test_undo_and_redo_stack_up(void)
{
  g_autofree char *path = make_game("a.hexledger");
  g_autoptr(HlLedger) ledger = open_game(path);

  assert_mark(ledger, 3, 0);
  append(ledger, HL_ENTRY_UNDO, 3, "2", "1");
  assert_mark(ledger, 2, 4);
  append(ledger, HL_ENTRY_UNDO, 2, "1", "0");
  assert_mark(ledger, 0, 5);
  append(ledger, HL_ENTRY_REDO, 2, "0", "1");
  assert_mark(ledger, 2, 4);
  append(ledger, HL_ENTRY_EDIT, 0, "1", "7");
  assert_mark(ledger, 7, 0);
  append(ledger, HL_ENTRY_UNDO, 7, "7", "1");
  assert_mark(ledger, 2, 8);
  assert_cell(ledger, "1");
}

static void
test_copy_can_end_early_and_never_overwrites(void)
{
  g_autofree char *path = make_game("a.hexledger");
  g_autofree char *copy_path = hl_test_scratch_path("b.hexledger");
  g_autoptr(HlLedger) ledger = open_game(path);
  g_autoptr(GError) error = NULL;

  g_assert_true(hl_ledger_copy(ledger, copy_path, 2, NULL));
  g_assert_false(hl_ledger_copy(ledger, copy_path, HL_LEDGER_NOW, &error));
  hl_assert_contains(error->message, "already exists");

  g_autoptr(HlLedger) copy = open_game(copy_path);
  assert_cell(copy, "1");
}

static void
test_cancelling(void)
{
  g_autofree char *path = make_game("a.hexledger");
  g_autofree char *copy = g_strconcat(path, ".copy", NULL);
  g_autoptr(HlLedger) ledger = open_game(path);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(HlEntry) note = hl_entry_new(HL_ENTRY_NOTE);
  g_autoptr(GError) error = NULL;
  HlLedgerMark before;
  HlLedgerMark after;

  g_assert_true(hl_ledger_get_mark(ledger, HL_LEDGER_NOW, &before, NULL));
  hl_ledger_set_cancellable(ledger, cancellable);
  g_assert_true(hl_ledger_begin(ledger, NULL) && hl_ledger_append(ledger, note, NULL));
  g_cancellable_cancel(cancellable);
  g_assert_false(hl_ledger_commit(ledger, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&error);
  hl_ledger_rollback(ledger);
  g_assert_false(hl_ledger_copy(ledger, copy, HL_LEDGER_NOW, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false(g_file_test(copy, G_FILE_TEST_EXISTS));

  g_cancellable_reset(cancellable);
  g_assert_true(hl_ledger_get_mark(ledger, HL_LEDGER_NOW, &after, NULL));
  g_assert_cmpint(after.last, ==, before.last);
  append(ledger, HL_ENTRY_EDIT, 0, "2", "3");
  g_cancellable_cancel(cancellable);
  g_assert_true(hl_ledger_verify(ledger, NULL));
}

static void
test_cancelling_ends_the_wait_for_a_lock(void)
{
  g_autofree char *path = make_game("a.hexledger");
  g_autoptr(HlLedger) holder = open_game(path);
  g_autoptr(HlLedger) waiter = open_game(path);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_assert_true(hl_ledger_begin(holder, NULL));
  hl_ledger_set_cancellable(waiter, cancellable);
  g_cancellable_cancel(cancellable);
  g_assert_false(hl_ledger_begin(waiter, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_foreign_and_altered_files_are_refused(void)
{
  static const struct {
    const char *sql, *words;
    HlErrorCode code;
  } cases[] = {
      {"PRAGMA user_version = 99", "newer version", HL_ERROR_NEWER_FORMAT},
      {"PRAGMA application_id = 5", "not a game file", HL_ERROR_BAD_FILE},
      {"CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM cells; END", "its tables",
       HL_ERROR_BAD_FILE},
      {"DROP TABLE cells; CREATE VIEW cells AS SELECT 1", "its tables", HL_ERROR_BAD_FILE},
      {"UPDATE cells SET value = '9'", "do not agree", HL_ERROR_BAD_FILE},
      {"UPDATE cells SET value = CAST(x'ff' AS TEXT)", "damaged", HL_ERROR_BAD_FILE},
      {"UPDATE changes SET after = '5' WHERE entry = 2", "entry 2", HL_ERROR_BAD_FILE},
      {"DELETE FROM entries WHERE id = 2", "entry 2 is missing", HL_ERROR_BAD_FILE},
      {"UPDATE entries SET undoable = 50", "out of order", HL_ERROR_BAD_FILE},
      {"UPDATE entries SET target = id", "malformed", HL_ERROR_BAD_FILE},
      {"INSERT INTO documents VALUES (1, 'abc', x'00')", "altered", HL_ERROR_BAD_FILE},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = make_game("a.hexledger");

    tamper(path, cases[i].sql);
    assert_refused_untouched(path, cases[i].code, cases[i].words);
    g_unlink(path);
  }
}

static void
test_cut_and_empty_files_are_refused(void)
{
  g_autofree char *path = make_game("a.hexledger");
  g_autofree char *text = hl_test_write("b.hexledger", "Dear diary, today we took Rabaul.");

  g_assert_cmpint(truncate(path, 9000), ==, 0);
  assert_refused_untouched(path, HL_ERROR_BAD_FILE, "damaged");
  g_assert_cmpint(truncate(path, 0), ==, 0);
  assert_refused_untouched(path, HL_ERROR_BAD_FILE, "not a game file");
  assert_refused_untouched(text, HL_ERROR_BAD_FILE, "not a game file");
}

static void
test_older_file_is_backed_up_and_migrated(void)
{
  const char *const next[] = {hl_schema_steps[0], "CREATE TABLE later (x TEXT)", NULL};
  const char *const broken[] = {hl_schema_steps[0], "CREATE TABLE later (x TEXT); nonsense", NULL};
  g_autofree char *path = make_game("a.hexledger");
  guint version = 0;

  g_assert_null(hl_schema_open(path, broken, NULL));

  g_autoptr(HlLedger) ledger = hl_schema_open(path, next, NULL);
  g_autoptr(HlBackup) backup = hl_backup_find_good(path);

  g_assert_true(hl_schema_check(ledger, next, &version, NULL));
  g_assert_cmpuint(version, ==, 2);
  assert_cell(ledger, "2");
  g_assert_nonnull(backup);
  assert_refused_untouched(path, HL_ERROR_NEWER_FORMAT, "format 2");
}

static void
test_backups_roll_and_the_newest_good_one_is_found(void)
{
  g_autofree char *path = make_game("a.hexledger");
  g_autoptr(HlLedger) ledger = open_game(path);

  for (guint i = 1; i <= HL_BACKUPS_KEPT + 2; i++) {
    g_autofree char *label = g_strdup_printf("%u/5/42", i);

    g_assert_true(hl_backup_make(ledger, label, NULL));
  }

  g_autoptr(GPtrArray) backups = hl_backup_list(NULL);
  g_assert_cmpuint(backups->len, ==, HL_BACKUPS_KEPT);
  tamper(((HlBackup *)backups->pdata[0])->path, "DELETE FROM cells");

  g_autoptr(HlBackup) good = hl_backup_find_good(path);
  g_autofree char *restored_path = hl_backup_suggest_path(good);
  g_assert_cmpstr(good->label, ==, "11/5/42");
  hl_assert_contains(restored_path, "a (restored 1).hexledger");
  g_assert_true(hl_backup_restore(good, restored_path, NULL, NULL));

  g_autoptr(HlLedger) restored = open_game(restored_path);
  assert_cell(restored, "2");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/ledger/reopen", test_entries_survive_reopening);
  g_test_add_func("/ledger/undo-stack", test_undo_and_redo_stack_up);
  g_test_add_func("/ledger/copy", test_copy_can_end_early_and_never_overwrites);
  g_test_add_func("/ledger/cancelling", test_cancelling);
  g_test_add_func("/ledger/cancelling-a-wait", test_cancelling_ends_the_wait_for_a_lock);
  g_test_add_func("/ledger/altered", test_foreign_and_altered_files_are_refused);
  g_test_add_func("/ledger/cut", test_cut_and_empty_files_are_refused);
  g_test_add_func("/ledger/migration", test_older_file_is_backed_up_and_migrated);
  g_test_add_func("/ledger/backups", test_backups_roll_and_the_newest_good_one_is_found);
  return g_test_run();
}
