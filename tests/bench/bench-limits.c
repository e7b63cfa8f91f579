/* What each refusal costs the command line, whose path is the first argument. A second argument
 * picks the files whose names contain it, and shows what was said. */
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "strangers/excess.h"

/* So that a broken limit cannot take the machine with it. */
#define MOST_SECONDS 10
#define MOST_BYTES ((rlim_t)3 << 30)

typedef struct {
  double seconds;
  double megabytes;
  gboolean refused;
} Cost;

/* In a process of its own, as a child would inherit this one's peak of memory. */
static void
write_apart(const HlExcess *excess, const char *folder)
{
  pid_t child = fork();

  if (child == 0) {
    hl_excess_write(excess, folder);
    _exit(0);
  }
  waitpid(child, NULL, 0);
}

static void
restrain(gpointer data)
{
  setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
  setrlimit(RLIMIT_DATA, &(struct rlimit){MOST_BYTES, MOST_BYTES});
}

static Cost
measure(const char *program, const HlExcess *excess, const char *folder, gboolean quiet)
{
  g_autofree char *line = g_strjoin("\n", program, excess->command, NULL);
  GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD;
  struct rusage usage;
  GPid child = 0;
  int status = 0;

  g_strdelimit(line + strlen(program), " ", '\n');
  if (quiet)
    flags |= G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;

  g_auto(GStrv) argv = g_strsplit(line, "\n", -1);
  g_assert_true(g_spawn_async(folder, argv, NULL, flags, restrain, NULL, &child, NULL));
  wait4(child, &status, 0, &usage);
  return (Cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                    (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC,
                (double)usage.ru_maxrss / 1024,
                WIFEXITED(status) && (WEXITSTATUS(status) != 0 || excess->is_left_out)};
}

static void
remove_tree(const char *path)
{
  g_autoptr(GDir) files = g_dir_open(path, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  g_remove(path);
}

int
main(int argc, char **argv)
{
  g_autofree char *program = g_canonicalize_filename(argv[1], NULL);
  Cost worst = {.refused = TRUE};

  for (const HlExcess *excess = hl_excesses; excess->name != NULL; excess++) {
    if (argc > 2 && strstr(excess->name, argv[2]) == NULL)
      continue;

    g_autofree char *folder = g_dir_make_tmp("hexledger-limits-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    write_apart(excess, folder);

    Cost cost = measure(program, excess, folder, argc == 2);
    g_print("%-24s %5.2f s %4.0f MB%s\n", excess->name, cost.seconds, cost.megabytes,
            cost.refused ? "" : "  not refused");
    worst = (Cost){MAX(worst.seconds, cost.seconds), MAX(worst.megabytes, cost.megabytes),
                   worst.refused && cost.refused};
    remove_tree(folder);
  }
  g_print("slowest refusal %.2f s of processor time; most memory %.0f MB\n", worst.seconds,
          worst.megabytes);
  return worst.refused ? 0 : 1;
}
