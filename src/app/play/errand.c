#include "app/play/errand.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/play/dialogs.h"
#include "game/journal.h"
#include "game/twin.h"

#define OUT_KEY "hl-errands"

typedef struct {
  HlErrand errand;
  HlGame *game;
  const char *seat; /* that sent it, and alone may hear of it */
  HlTwin *plan;
  GCancellable *cancellable; /* nullable; borrowed */
  HlGame *twin;              /* kept only if it has changed the game */
  HlReport *report;
} Job;

static int
count_errands(HlGame *game)
{
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(game), OUT_KEY));
}

gboolean
hl_errand_is_out(HlGame *game)
{
  return count_errands(game) > 0;
}

static gboolean
work(gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  g_autoptr(HlGame) twin = hl_twin_load(job->plan, error);

  if (twin == NULL || g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;

  gint64 last = hl_game_get_last_entry(twin);

  job->cancellable = cancellable;
  hl_game_set_cancellable(twin, cancellable);
  g_cancellable_push_current(cancellable);
  gboolean worked = job->errand.work(twin, job->errand.data, &job->report, error);
  g_cancellable_pop_current(cancellable);
  hl_game_set_cancellable(twin, NULL);

  if (hl_game_get_last_entry(twin) != last) {
    hl_game_prepare(twin);
    job->twin = g_steal_pointer(&twin);
  }
  return worked;
}

static void
done(gpointer parent, gpointer data, const GError *error)
{
  Job *job = data;

  if (job->twin != NULL)
    hl_game_adopt(job->game, job->twin);
  else if (job->errand.kind == HL_ERRAND_CHANGES && g_cancellable_is_cancelled(job->cancellable))
    return;
  if (!g_str_equal(job->seat, hl_game_get_seat(job->game)))
    return;
  if (error == NULL)
    job->errand.done(parent, job->report, job->errand.data);
  else if (job->errand.kind == HL_ERRAND_CHANGES)
    hl_report_failure(parent, job->errand.refusal, error);
  else
    hl_alert(parent, job->errand.refusal, error->message);
}

static void
clear(gpointer data)
{
  Job *job = data;

  /* A change stands even if nobody is left to be told. */
  if (job->twin != NULL)
    hl_game_adopt(job->game, job->twin);
  g_object_set_data(G_OBJECT(job->game), OUT_KEY, GINT_TO_POINTER(count_errands(job->game) - 1));
  if (job->errand.destroy != NULL)
    job->errand.destroy(job->errand.data);
  g_clear_pointer(&job->report, hl_report_free);
  g_clear_pointer(&job->plan, hl_twin_free);
  g_clear_object(&job->twin);
  g_object_unref(job->game);
}

void
hl_run_errand(GtkWidget *parent, HlGame *game, const HlErrand *errand)
{
  static const HlWork looking = {work, done, clear};
  static const HlWork lasting = {work, done, clear, .lasts = TRUE};
  Job job = {*errand, g_object_ref(game), hl_game_get_seat(game), hl_twin_new(game, NULL)};
  g_autoptr(GError) error = NULL;

  g_object_set_data(G_OBJECT(game), OUT_KEY, GINT_TO_POINTER(count_errands(game) + 1));
  if (job.plan != NULL) {
    hl_progress_run(parent, errand->title, errand->kind == HL_ERRAND_LOOKS ? &looking : &lasting,
                    g_memdup2(&job, sizeof job));
    return;
  }
  /* Once its file has gone, only the game's own connection can still read it, to save a copy. */
  errand->work(game, errand->data, &job.report, &error);
  done(parent, &job, error);
  clear(&job);
}

void
hl_save_errand(GtkWidget *parent, HlGame *game, HlErrandWork write, HlErrandDone written,
               char *path)
{
  hl_run_errand(parent, game,
                &(HlErrand){_("Saving"), _("The File Was Not Saved"), HL_ERRAND_SAVES, write,
                            written, path, g_free});
}

void
hl_errand_announce(GtkWidget *parent, const HlReport *report, gpointer data)
{
  hl_announce(parent, report);
}
