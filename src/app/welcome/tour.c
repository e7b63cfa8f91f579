#include "app/welcome/tour.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/play/game-window.h"
#include "game/logs.h"

typedef struct {
  const char *page;
  const char *text;
} Step;

static const Step steps[] = {
    {"resolve",
     N_("Type a number into each empty field, and watch the odds follow. Then press Roll, or type the dice that you rolled on the table.")},
    {"resolve",
     N_("That is a ruling: the result, and under it every die, modifier and chart cell with its rule number.")},
    {"logs",
     N_("The logs are your paper logs. Type over any cell, even one that the rules work out: the table always wins.")},
    {"map",
     N_("Click a counter to see the route by which it is supplied. Drag to pan, and scroll to zoom.")},
    {"today",
     N_("Today lists what is due. Press Advance the Turn: it tells you first what that will do.")},
    {"journal",
     N_("The journal has it all, and any entry can be undone or amended. Ctrl+K finds anything. This game is not saved, so try what you like.")},
};

typedef struct {
  GtkWidget *strip, *count, *text, *next;
  guint step;
  const char *log; /* the id of the one to show; nullable */
} Tour;

static void
show_step(Tour *self)
{
  g_autofree char *count =
      g_strdup_printf(_("%u of %u"), self->step + 1, (guint)G_N_ELEMENTS(steps));

  gtk_widget_set_visible(self->strip, self->step < G_N_ELEMENTS(steps));
  if (self->step >= G_N_ELEMENTS(steps))
    return;
  gtk_label_set_text(GTK_LABEL(self->count), count);
  gtk_label_set_text(GTK_LABEL(self->text), _(steps[self->step].text));
  gtk_widget_set_visible(self->next, self->step + 1 < G_N_ELEMENTS(steps));
  if (self->step == 0 || !g_str_equal(steps[self->step].page, steps[self->step - 1].page))
    gtk_widget_activate_action(self->strip, "win.page", "s", steps[self->step].page);
  if (g_str_equal(steps[self->step].page, "logs") && self->log != NULL)
    gtk_widget_activate_action(self->strip, "win.show-log", "s", self->log);
}

static void
go_on(Tour *self)
{
  self->step++;
  show_step(self);
}

static void
end(Tour *self)
{
  self->step = G_N_ELEMENTS(steps);
  show_step(self);
}

static void
on_game_changed(GObject *strip)
{
  Tour *self = g_object_get_data(strip, "hl-tour");

  if (self->step == 0)
    go_on(self);
}

static const HlProcedure *
find_first_roll(const HlRuleset *ruleset)
{
  for (guint i = 0; i < ruleset->procedures->len; i++) {
    const HlProcedure *procedure = ruleset->procedures->pdata[i];

    if (procedure->rolls && !procedure->internal)
      return procedure;
  }
  return NULL;
}

/* The log in which the rules work out the most cells. */
static const char *
find_liveliest_log(HlGame *game)
{
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  const char *liveliest = NULL;
  guint most = 0;

  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];
    g_autoptr(GArray) rows = hl_game_list_rows(game, log);
    guint cells = 0;

    for (guint j = 0; j < log->columns->len; j++)
      if (((const HlColumn *)log->columns->pdata[j])->kind != HL_COLUMN_STORED)
        cells += rows->len;
    if (!log->internal && cells > most) {
      most = cells;
      liveliest = log->label.id;
    }
  }
  return liveliest;
}

static Tour *
tour_new(void)
{
  Tour *self = g_new0(Tour, 1);
  GtkBox *strip = GTK_BOX(self->strip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_widget_add_css_class(self->strip, "game-banner");
  gtk_box_append(strip, self->count = gtk_label_new(NULL));
  gtk_box_append(strip, self->text = hl_label_new(NULL, "heading"));
  gtk_box_append(strip, self->next =
                            hl_button_new(_("Next"), "suggested-action", G_CALLBACK(go_on), self));
  gtk_box_append(strip, hl_button_new(_("End the Tour"), NULL, G_CALLBACK(end), self));
  gtk_widget_set_hexpand(self->text, TRUE);
  g_object_set_data_full(G_OBJECT(strip), "hl-tour", self, g_free);
  return self;
}

void
hl_tour_start(GtkWidget *parent, const char *scenario)
{
  HlApplication *application = hl_application_get_default();
  g_autoptr(GError) error = NULL;
  g_autoptr(HlSetup) setup = hl_setup_load(scenario, &error);
  g_autoptr(HlGame) game = setup != NULL ? hl_game_new(NULL, setup, NULL, &error) : NULL;

  if (game == NULL) {
    hl_alert(parent, _("The Scenario Could Not Be Read"), error->message);
    return;
  }

  GtkWindow *window = hl_game_window_new(GTK_APPLICATION(application), game);
  const HlProcedure *ruling = find_first_roll(hl_game_get_ruleset(game));
  Tour *self = tour_new();

  self->log = find_liveliest_log(game);
  g_settings_set_boolean(hl_settings(), "tour-taken", TRUE);
  hl_game_window_add_strip(HL_GAME_WINDOW(window), self->strip);
  g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self->strip,
                          G_CONNECT_SWAPPED);
  hl_application_present(application, window);
  show_step(self);
  if (ruling != NULL)
    gtk_widget_activate_action(GTK_WIDGET(window), "win.show-ruling", "s", ruling->label.id);
}
