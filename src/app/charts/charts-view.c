#include "app/charts/charts-view.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

struct _HlChartsView {
  GtkBox parent_instance;
  HlChartsCommit commit;
  gpointer data;
  const HlRuleset *ruleset; /* kept alive by the charts */
  HlCharts *charts;

  HlIndex *index;
  GtkWidget *content;
  GtkWidget *none;
  HlChartEditor *editor;
};

G_DEFINE_FINAL_TYPE(HlChartsView, hl_charts_view, GTK_TYPE_BOX)

const HlChart *
hl_charts_view_get_chart(HlChartsView *self)
{
  const char *id = hl_index_get_chosen(self->index);

  return id != NULL ? hl_declaration_find(self->ruleset->charts, id) : NULL;
}

static void
show_chosen(HlChartsView *self)
{
  hl_chart_editor_show(self->editor, self->charts, hl_charts_view_get_chart(self));
}

static gboolean
enter_editor(GtkWidget *view)
{
  return gtk_widget_grab_focus(GTK_WIDGET(HL_CHARTS_VIEW(view)->editor));
}

static void
list_charts(HlChartsView *self)
{
  const GPtrArray *charts = self->ruleset->charts;
  g_autofree HlIndexItem *items = g_new(HlIndexItem, charts->len + 1);

  for (guint i = 0; i < charts->len; i++) {
    const HlChart *chart = charts->pdata[i];

    items[i] = (HlIndexItem){chart->label.id, chart->label.name, chart->topic,
                             .detail = chart->label.rule, .rule = chart->label.rule};
  }
  hl_index_set_items(self->index, items, charts->len);
  if (charts->len > 0 && hl_charts_view_get_chart(self) == NULL)
    hl_index_choose(self->index, items[0].id);
  gtk_widget_set_visible(self->none, charts->len == 0);
}

void
hl_charts_view_set(HlChartsView *self, const HlRuleset *ruleset, const HlCharts *charts)
{
  /* The editor borrows these until it is shown the new ones. */
  g_autoptr(HlCharts) before = self->charts;

  self->charts = hl_charts_copy(charts);
  if (ruleset != self->ruleset) {
    self->ruleset = ruleset;
    list_charts(self);
  }
  for (guint i = 0; i < ruleset->charts->len; i++) {
    const HlChart *chart = ruleset->charts->pdata[i];
    g_autofree char *progress =
        hl_chart_progress_describe(hl_charts_get_progress(self->charts, chart));

    hl_index_set_subtitle(self->index, chart->label.id, progress);
  }
  show_chosen(self);
}

static gboolean
commit_and_show(const HlCharts *changed, gpointer data, GError **error)
{
  HlChartsView *self = data;

  if (!self->commit(changed, self->data, error))
    return FALSE;
  hl_charts_view_set(self, self->ruleset, changed);
  return TRUE;
}

HlIndex *
hl_charts_view_get_index(HlChartsView *self)
{
  return self->index;
}

void
hl_charts_view_add_to_editor(HlChartsView *self, GtkWidget *widget)
{
  gtk_box_append(GTK_BOX(self->content), widget);
}

static void
hl_charts_view_finalize(GObject *object)
{
  g_clear_pointer(&HL_CHARTS_VIEW(object)->charts, hl_charts_free);
  G_OBJECT_CLASS(hl_charts_view_parent_class)->finalize(object);
}

static void
hl_charts_view_class_init(HlChartsViewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_charts_view_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = enter_editor;
}

static void
hl_charts_view_init(HlChartsView *self)
{
  self->index = hl_index_new(_("Find a chart"), 290);
  self->editor = HL_CHART_EDITOR(hl_chart_editor_new(commit_and_show, self));
  self->content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  self->none = hl_status_page_new("view-grid-symbolic", _("No Charts"),
                                  _("This game’s rulings are all worked out by formulas."));

  g_signal_connect_swapped(self->index, "chosen", G_CALLBACK(show_chosen), self);
  g_signal_connect_swapped(self->index, "entered", G_CALLBACK(enter_editor), self);
  gtk_widget_set_hexpand(self->content, TRUE);
  gtk_box_append(GTK_BOX(self->content), GTK_WIDGET(self->editor));
  gtk_box_append(GTK_BOX(self->content), self->none);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->index));
  gtk_box_append(GTK_BOX(self), self->content);
}

GtkWidget *
hl_charts_view_new(HlChartsCommit commit, gpointer data)
{
  HlChartsView *self = g_object_new(HL_TYPE_CHARTS_VIEW, NULL);

  self->commit = commit;
  self->data = data;
  return GTK_WIDGET(self);
}
