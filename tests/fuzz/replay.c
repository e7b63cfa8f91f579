/* Without libFuzzer, a target is a test that runs over the inputs kept for it. */
#include "fuzz.h"
#include "support/support.h"

static void
test_kept_inputs(void)
{
  g_autofree char *folder = hl_test_source_path("tests/fuzz/inputs/" FUZZ_TARGET);
  g_autoptr(GDir) inputs = g_dir_open(folder, 0, NULL);
  guint count = 0;

  g_assert_nonnull(inputs);
  for (const char *name; (name = g_dir_read_name(inputs)) != NULL; count++) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;

    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    g_assert_cmpint(LLVMFuzzerTestOneInput((const guint8 *)bytes, size), ==, 0);
  }
  g_assert_cmpuint(count, >, 0);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/fuzz/" FUZZ_TARGET, test_kept_inputs);
  return g_test_run();
}
