#include "app/charts/charts-page.h"

#include <glib/gi18n.h>

#include "app/charts/charts-view.h"
#include "app/common/widgets.h"
#include "base/bounds.h"
#include "game/journal.h"
#include "game/settings.h"

struct _HlChartsPage {
  HlPage parent_instance;
  HlChartsView *view;
  GtkWidget *uses;
  GtkWidget *uses_list;
};

G_DEFINE_FINAL_TYPE(HlChartsPage, hl_charts_page, HL_TYPE_PAGE)

static void
add_use(HlChartsPage *self, gint64 entry)
{
  HlGame *game = hl_page_get_game(self);
  g_autoptr(HlReport) report = hl_game_get_report(game, entry, NULL);

  if (report == NULL)
    return;

  g_autofree char *turn = hl_game_describe_turn(game, report->turn);
  GtkWidget *row = hl_row_new(report->text, turn, NULL);
  hl_set_action(row, "win.show-entry", g_variant_new_int64(entry));
  gtk_list_box_append(GTK_LIST_BOX(self->uses_list), row);
  gtk_widget_show(self->uses);
}

/* The entries that read a cell which had a value, and is about to have another. */
static GArray *
list_outdated(HlGame *game, const HlChart *chart, const HlCharts *changed)
{
  const HlCharts *charts = hl_game_get_context(game)->charts;
  g_auto(GStrv) addresses = hl_charts_list_addresses(charts, chart, HL_MAX_CHART_CELLS);
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(gint64));

  for (char **address = addresses; *address != NULL; address++) {
    g_autofree char *before = hl_charts_get(charts, chart, *address, NULL);
    g_autofree char *after = hl_charts_get(changed, chart, *address, NULL);
    g_autoptr(GArray) uses = before != NULL && g_strcmp0(before, after) != 0
                                 ? hl_game_list_cell_uses(game, chart, *address, NULL)
                                 : NULL;

    if (uses != NULL)
      g_array_append_vals(entries, uses->data, uses->len);
  }
  return entries;
}

static gboolean
commit(const HlCharts *changed, gpointer data, GError **error)
{
  HlChartsPage *self = data;
  HlGame *game = hl_page_get_game(self);
  g_autoptr(GArray) uses = list_outdated(game, hl_charts_view_get_chart(self->view), changed);
  g_autoptr(GHashTable) listed = g_hash_table_new(g_int64_hash, g_int64_equal);

  if (!hl_game_replace_charts(game, changed, error))
    return FALSE;
  gtk_widget_hide(self->uses);
  hl_remove_children(self->uses_list);
  for (guint i = 0; i < uses->len; i++)
    if (g_hash_table_add(listed, &g_array_index(uses, gint64, i)))
      add_use(self, g_array_index(uses, gint64, i));
  return TRUE;
}

static void
refresh(HlPage *page)
{
  HlGame *game = hl_page_get_game(page);

  hl_charts_view_set(HL_CHARTS_PAGE(page)->view, hl_game_get_ruleset(game),
                     hl_game_get_context(game)->charts);
}

static void
build(HlPage *page)
{
  HlChartsPage *self = HL_CHARTS_PAGE(page);
  GtkWidget *scrolled = NULL;

  self->view = HL_CHARTS_VIEW(hl_charts_view_new(commit, self));
  self->uses = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                            "visible", FALSE, "vexpand", FALSE, NULL);
  self->uses_list = hl_boxed_list_new();
  scrolled = hl_scrolled_new(self->uses_list, 0);
  gtk_widget_set_size_request(scrolled, -1, 140);
  gtk_widget_add_css_class(self->uses, "padded");
  gtk_box_append(
      GTK_BOX(self->uses),
      hl_label_new(_("These rulings used the old value. Open one to amend it."), "heading"));
  gtk_box_append(GTK_BOX(self->uses), scrolled);
  hl_charts_view_add_to_editor(self->view, self->uses);
  hl_page_set_search(self, hl_index_get_search(hl_charts_view_get_index(self->view)));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
  refresh(page);
}

static void
reveal(HlPage *page, GVariant *target)
{
  if (g_variant_is_of_type(target, G_VARIANT_TYPE_STRING))
    hl_index_choose(hl_charts_view_get_index(HL_CHARTS_PAGE(page)->view),
                    g_variant_get_string(target, NULL));
}

static GVariant *
get_place(HlPage *page)
{
  const HlChart *chart = hl_charts_view_get_chart(HL_CHARTS_PAGE(page)->view);

  return chart != NULL ? g_variant_new_string(chart->label.id) : NULL;
}

static gboolean
grab_focus(GtkWidget *page)
{
  return gtk_widget_grab_focus(GTK_WIDGET(HL_CHARTS_PAGE(page)->view));
}

static void
hl_charts_page_class_init(HlChartsPageClass *klass)
{
  HlPageClass *page_class = HL_PAGE_CLASS(klass);

  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  page_class->build = build;
  page_class->refresh = refresh;
  page_class->reveal = reveal;
  page_class->get_place = get_place;
}

static void
hl_charts_page_init(HlChartsPage *self)
{
}
