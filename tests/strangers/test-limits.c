/* Past each limit comes a refusal that names the cause, and nothing is written. */
#include "strangers/excess.h"
#include "support/support.h"

static void
test_refused(gconstpointer data)
{
  const HlExcess *excess = data;
  g_autofree char *folder = hl_test_scratch_path(".");

  hl_excess_write(excess, folder);

  g_autoptr(HlTestRun) run = hl_test_cli("%s", excess->command);
  g_autofree char *said = g_strconcat(run->out, run->err, NULL);
  g_assert_cmpint(run->status == 0, ==, excess->is_left_out);
  hl_assert_contains(said, excess->refusal);
  g_assert_cmpuint(strcspn(said, "\n"), <, 1000);

  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name(files)) != NULL;)
    g_assert_false(g_str_has_prefix(name, "out"));
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  for (const HlExcess *excess = hl_excesses; excess->name != NULL; excess++) {
    g_autofree char *path = g_strconcat("/limits/", excess->name, NULL);

    g_test_add_data_func(path, excess, test_refused);
  }
  return g_test_run();
}
