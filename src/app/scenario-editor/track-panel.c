#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/scenario-editor/pages.h"
#include "scenario/deployment.h"
#include "scenario/turns.h"

#define COUNTER_SIZE 46
#define COUNTERS_ACROSS 4
#define MOST_COUNTERS 8
#define MOST_GROUPS 300

struct _HlTrackPanel {
  HlScenarioPanel parent_instance;
  GtkWidget *track;
};

G_DEFINE_FINAL_TYPE(HlTrackPanel, hl_track_panel, HL_TYPE_SCENARIO_PANEL)

typedef struct {
  gint64 turn;
  gboolean leaves;
  const HlUnit *unit;
} Movement;

static int
compare_movements(gconstpointer a, gconstpointer b)
{
  const Movement *first = a;
  const Movement *second = b;

  if (first->turn != second->turn)
    return first->turn > second->turn ? 1 : -1;
  return first->leaves - second->leaves;
}

static GArray *
list_movements(const HlSetup *setup)
{
  g_autoptr(GArray) deployments = hl_deployment_list(setup->scenario, setup->forces);
  GArray *movements = g_array_new(FALSE, FALSE, sizeof(Movement));

  for (guint i = 0; i < deployments->len; i++) {
    const HlDeployment *deployment = &g_array_index(deployments, HlDeployment, i);

    for (int leaves = 0; leaves <= 1; leaves++) {
      const HlUnitOrder *order = leaves ? deployment->withdrawal : deployment->entry;
      Movement movement = {0, leaves, deployment->unit};

      if (order != NULL && order->turn != NULL &&
          hl_setup_parse_turn(setup, order->turn, &movement.turn, NULL))
        g_array_append_val(movements, movement);
    }
  }
  g_array_sort(movements, compare_movements);
  return movements;
}

static GtkWidget *
build_group(const HlSetup *setup, const Movement *group, guint count)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
  g_autofree char *turn = hl_calendar_format(setup->ruleset->calendar, group->turn);
  g_autofree char *text =
      g_strdup_printf(group->leaves ? ngettext("%u leaves", "%u leave", count)
                                    : ngettext("%u arrives", "%u arrive", count),
                      count);
  g_autofree char *label = g_strdup_printf("%s: %s", turn, text);
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                             "valign", GTK_ALIGN_START, NULL);
  GtkGrid *counters = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);

  for (guint i = 0; i < count; i++) {
    g_strv_builder_add(ids, group[i].unit->id);
    if (i >= MOST_COUNTERS)
      continue;
    GtkWidget *view = hl_counter_view_new(COUNTER_SIZE, FALSE);
    hl_counter_view_show(view, hl_counter_new_for_unit(setup->ruleset, group[i].unit, NULL),
                         hl_unit_get_label(group[i].unit));
    gtk_grid_attach(counters, view, (int)(i % COUNTERS_ACROSS), (int)(i / COUNTERS_ACROSS), 1, 1);
  }
  gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", turn, "xalign", 0.0, NULL));
  gtk_box_append(box, hl_line_label_new(text, "caption"));
  gtk_box_append(box, GTK_WIDGET(counters));
  g_auto(GStrv) target = g_strv_builder_end(ids);
  hl_set_accessible_label(button, label);
  hl_add_css_classes(button, "card track-turn");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "^as", target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.show-units");
  return button;
}

static void
refresh(HlScenarioPanel *panel)
{
  GtkWidget *track = HL_TRACK_PANEL(panel)->track;
  const HlSetup *setup = hl_scenario_panel_get_setup(panel);

  if (!gtk_widget_get_mapped(GTK_WIDGET(panel)))
    return;
  g_autoptr(GArray) movements = list_movements(setup);
  const Movement *all = (const Movement *)movements->data;
  hl_remove_children(track);
  for (guint first = 0, end = 0, groups = 0; first < movements->len && groups < MOST_GROUPS;
       first = end, groups++) {
    while (end < movements->len && compare_movements(&all[first], &all[end]) == 0)
      end++;
    gtk_box_append(GTK_BOX(track), build_group(setup, &all[first], end - first));
  }
  if (movements->len == 0)
    gtk_box_append(GTK_BOX(track),
                   hl_label_new(_("No unit arrives or leaves. Give units a turn under “Arrives” or "
                                  "“Leaves” on the Set-up page."),
                                "dim-label"));
}

static void
build(HlScenarioPanel *panel)
{
  HlTrackPanel *self = HL_TRACK_PANEL(panel);
  GtkWidget *strip = hl_strip_new();

  self->track = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  hl_set_margins(self->track, 12);
  gtk_box_append(GTK_BOX(strip), hl_line_label_new(_("Reinforcements and withdrawals"), "heading"));
  gtk_box_append(GTK_BOX(self), strip);
  gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE,
                                             "overlay-scrolling", FALSE, "child",
                                             g_object_new(GTK_TYPE_VIEWPORT, "child", self->track,
                                                          "scroll-to-focus", TRUE, NULL),
                                             NULL));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

static void
hl_track_panel_class_init(HlTrackPanelClass *klass)
{
  HL_SCENARIO_PANEL_CLASS(klass)->build = build;
  HL_SCENARIO_PANEL_CLASS(klass)->refresh = refresh;
}

static void
hl_track_panel_init(HlTrackPanel *self)
{
}
