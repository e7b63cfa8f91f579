#include <unistd.h>

#include "base/bundle.h"
#include "base/catalog.h"
#include "base/file.h"
#include "support/support.h"

static void
test_bundle_stays_in_its_folder(void)
{
  g_autofree char *inside = hl_test_write("game/rules/a.xml", "inside");
  g_autofree char *outside = hl_test_write("game-other/b.xml", "outside");
  g_autofree char *folder = hl_test_scratch_path("game");
  g_autofree char *link = hl_test_scratch_path("game/link.xml");
  g_autoptr(HlBundle) bundle = hl_bundle_new_for_folder(folder);
  const char *const escapes[] = {"../game-other/b.xml", outside, inside, "link.xml"};

  g_assert_cmpint(symlink(outside, link), ==, 0);
  g_assert_cmpuint(g_bytes_get_size(hl_bundle_read(bundle, "rules/a.xml", NULL)), ==, 6);
  for (gsize i = 0; i < G_N_ELEMENTS(escapes); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(hl_bundle_read(bundle, escapes[i], &error));
    hl_assert_contains(error->message, "outside the document");
  }

  g_auto(GStrv) read = hl_bundle_list(bundle);
  g_assert_cmpstrv(read, ((const char *[]){"rules/a.xml", NULL}));
}

static void
test_reading_has_a_limit(void)
{
  g_autofree char *path = hl_test_write("big", "0123456789");
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_file_read(path, 9, &error));
  g_assert_error(error, HL_ERROR, HL_ERROR_LIMIT);
}

static void
test_writing_follows_a_link(void)
{
  g_autofree char *path = hl_test_write("target", "old");
  g_autofree char *link = hl_test_scratch_path("link");

  g_assert_cmpint(symlink(path, link), ==, 0);
  g_assert_true(hl_file_write(link, "newer", 5, NULL));
  g_autoptr(GBytes) bytes = hl_file_read(path, 100, NULL);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "newer", 5);
}

static void
test_catalog_finds_the_users_games(void)
{
  g_autofree char *folder = hl_catalog_build_user_path("games", "mine", "maps", NULL);
  g_autofree char *path = g_build_filename(folder, "island.xml", NULL);
  g_autoptr(GError) error = NULL;

  g_mkdir_with_parents(folder, 0700);
  g_assert_true(hl_file_write(path, "", 0, NULL));
  g_autofree char *found = hl_catalog_find(HL_DOCUMENT_MAP, "mine/island", NULL);
  g_assert_cmpstr(found, ==, path);
  g_assert_null(hl_catalog_find(HL_DOCUMENT_MAP, "mine/iland", &error));
  hl_assert_contains(error->message, "did you mean “mine/island”");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/files/confined", test_bundle_stays_in_its_folder);
  g_test_add_func("/files/limit", test_reading_has_a_limit);
  g_test_add_func("/files/link", test_writing_follows_a_link);
  g_test_add_func("/files/catalog", test_catalog_finds_the_users_games);
  return g_test_run();
}
