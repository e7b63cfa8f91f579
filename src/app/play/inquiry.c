#include "app/play/inquiry.h"

#include "app/common/background.h"
#include "game/twin.h"

typedef struct {
  const HlInquiry *inquiry;
  gpointer job;
  HlTwin *plan;
} Asked;

static gboolean
work(gpointer data, GCancellable *cancellable, GError **error)
{
  Asked *asked = data;

  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;

  g_autoptr(HlGame) twin = hl_twin_load(asked->plan, error);

  if (twin == NULL)
    return FALSE;
  hl_game_set_cancellable(twin, cancellable);
  return asked->inquiry->work(twin, asked->job, cancellable, error);
}

static void
done(gpointer owner, gpointer data, const GError *error)
{
  Asked *asked = data;

  asked->inquiry->done(owner, asked->job, error);
}

static void
clear(gpointer data)
{
  Asked *asked = data;

  asked->inquiry->clear(asked->job);
  g_free(asked->job);
  g_clear_pointer(&asked->plan, hl_twin_free);
}

void
hl_inquiry_start(HlGame *game, const HlInquiry *inquiry, gpointer job, gpointer owner,
                 GCancellable **running)
{
  static const HlWork on_a_twin = {work, done, clear};
  Asked asked = {inquiry, job, hl_twin_new(game, NULL)};
  g_autoptr(GError) error = NULL;

  if (asked.plan != NULL) {
    hl_work_start(&on_a_twin, g_memdup2(&asked, sizeof asked), owner, running);
    return;
  }
  /* Once its file has gone, only the game's own connection can still read it. */
  hl_work_cancel(running);
  inquiry->work(game, job, NULL, &error);
  done(owner, &asked, error);
  clear(&asked);
}
