#include "app/charts/charts-view.h"

#include <glib/gi18n.h>

#include "app/common/matching.h"
#include "app/common/sidebar.h"
#include "app/common/widgets.h"
#include "base/text.h"

struct _HlChartsView {
  GtkBox parent_instance;
  HlChartsCommit commit;
  gpointer data;
  const HlRuleset *ruleset; /* kept alive by the charts */
  HlCharts *charts;
  const HlChart *chart;

  GtkWidget *sidebar;
  GtkWidget *search;
  GtkListBox *list; /* a row for each chart, in order */
  GtkWidget *content;
  GtkWidget *none;
  HlChartEditor *editor;
};

G_DEFINE_FINAL_TYPE(HlChartsView, hl_charts_view, GTK_TYPE_BOX)

static const HlChart *
get_chart(HlChartsView *self, GtkListBoxRow *row)
{
  return self->ruleset->charts->pdata[gtk_list_box_row_get_index(row)];
}

static void
on_row_selected(HlChartsView *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  self->chart = get_chart(self, row);
  hl_chart_editor_show(self->editor, self->charts, self->chart);
}

static gboolean
is_wanted(GtkListBoxRow *row, gpointer data)
{
  HlChartsView *self = data;
  const HlChart *chart = get_chart(self, row);
  g_autofree char *typed = hl_text_fold(gtk_editable_get_text(GTK_EDITABLE(self->search)));
  g_autofree char *words =
      g_strjoin(" ", chart->label.name, chart->topic, chart->label.id, chart->label.rule, NULL);
  g_autofree char *folded = hl_text_fold(words);

  return *typed == '\0' || hl_fit(typed, folded) != HL_FIT_NONE;
}

static void
select_first_found(HlChartsView *self)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) != NULL; i++)
    if (is_wanted(row, self)) {
      gtk_list_box_select_row(self->list, row);
      gtk_widget_child_focus(GTK_WIDGET(self->editor), GTK_DIR_TAB_FORWARD);
      return;
    }
}

static void
show_progress(HlChartsView *self, const HlChart *chart)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)chart->index);
  g_autofree char *progress =
      hl_chart_progress_describe(hl_charts_get_progress(self->charts, chart));
  g_autofree char *subtitle = g_strjoin(" · ", progress, chart->label.rule, NULL);

  hl_list_row_set_subtitle(GTK_WIDGET(row), subtitle);
}

void
hl_charts_view_set(HlChartsView *self, const HlRuleset *ruleset, const HlCharts *charts)
{
  g_autoptr(HlCharts) before = self->charts;

  self->charts = hl_charts_copy(charts);
  if (ruleset != self->ruleset) {
    hl_remove_children(GTK_WIDGET(self->list));
    self->ruleset = ruleset;
    self->chart = NULL;
    for (guint i = 0; i < ruleset->charts->len; i++)
      gtk_list_box_append(
          self->list, hl_list_row_new(((const HlLabel *)ruleset->charts->pdata[i])->name, NULL));
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
  }
  for (guint i = 0; i < ruleset->charts->len; i++)
    show_progress(self, ruleset->charts->pdata[i]);
  hl_chart_editor_show(self->editor, self->charts, self->chart);
  gtk_widget_set_visible(self->none, ruleset->charts->len == 0);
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

void
hl_charts_view_select(HlChartsView *self, const char *chart_id)
{
  const HlChart *chart = hl_declaration_find(self->ruleset->charts, chart_id);
  GtkListBoxRow *row =
      chart != NULL ? gtk_list_box_get_row_at_index(self->list, (int)chart->index) : NULL;

  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  if (row != NULL) {
    gtk_list_box_select_row(self->list, row);
    gtk_widget_grab_focus(GTK_WIDGET(row));
  }
}

const HlChart *
hl_charts_view_get_chart(HlChartsView *self)
{
  return self->chart;
}

GtkWidget *
hl_charts_view_get_search(HlChartsView *self)
{
  return self->search;
}

void
hl_charts_view_add_to_sidebar(HlChartsView *self, GtkWidget *widget)
{
  gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(self->search)), widget);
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
}

static void
hl_charts_view_init(HlChartsView *self)
{
  self->search = hl_search_entry_new(_("Find a chart"));
  self->list = GTK_LIST_BOX(hl_side_list_new(_("Charts"), _("No chart has those words.")));
  self->sidebar = hl_sidebar_new(self->search, GTK_WIDGET(self->list));
  self->editor = HL_CHART_EDITOR(hl_chart_editor_new(commit_and_show, self));
  self->content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  self->none = hl_status_page_new("view-grid-symbolic", _("No Charts"),
                                  _("This game’s rulings are all worked out by formulas."));

  gtk_list_box_set_filter_func(self->list, is_wanted, self, NULL);
  g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(gtk_list_box_invalidate_filter),
                           self->list);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(select_first_found), self);
  gtk_widget_set_hexpand(self->content, TRUE);
  gtk_box_append(GTK_BOX(self->content), GTK_WIDGET(self->editor));
  gtk_box_append(GTK_BOX(self->content), self->none);
  gtk_box_append(GTK_BOX(self), self->sidebar);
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
