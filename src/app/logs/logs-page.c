#include "app/logs/logs-page.h"

#include <glib/gi18n.h>

#include "app/common/index.h"
#include "app/common/widgets.h"
#include "app/logs/log-dialogs.h"
#include "app/logs/log-pane.h"
#include "game/copies.h"
#include "game/logs.h"

struct _HlLogsPage {
  HlPage parent_instance;
  HlIndex *index;
  GtkWidget *paper;
  AdwBin *slot;
  GString *listed; /* a letter for each log, as the index has it: kept or on paper */
};

G_DEFINE_FINAL_TYPE(HlLogsPage, hl_logs_page, HL_TYPE_PAGE)

static HlLogPane *
get_pane(HlLogsPage *self)
{
  GtkWidget *child = adw_bin_get_child(self->slot);

  return HL_IS_LOG_PANE(child) ? HL_LOG_PANE(child) : NULL;
}

static void
open_log(HlLogsPage *self, const char *id)
{
  HlGame *game = hl_page_get_game(self);
  HlLogPane *pane = hl_log_pane_new(game, hl_declaration_find(hl_game_get_ruleset(game)->logs, id));

  adw_bin_set_child(self->slot, GTK_WIDGET(pane));
  hl_page_set_search(self, hl_log_pane_get_search(pane));
}

static gboolean
is_empty(HlGame *game, const HlLog *log)
{
  g_autoptr(GArray) rows = hl_game_list_rows(game, log);

  return rows->len == 0;
}

static void
refresh(HlPage *page)
{
  HlLogsPage *self = HL_LOGS_PAGE(page);
  HlGame *game = hl_page_get_game(page);
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(HlIndexItem));
  g_autoptr(GString) state = g_string_new(NULL);
  const HlLog *first = NULL;
  guint on_paper = 0;

  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];
    gboolean kept = hl_game_keeps_log(game, log);

    if (log->internal)
      continue;
    g_array_append_vals(items,
                        &(HlIndexItem){log->label.id, log->label.name, log->group,
                                       kept ? NULL : _("paper"), .rule = log->label.rule,
                                       .spare = !kept},
                        1);
    g_string_append_c(state, kept ? 'k' : 'p');
    on_paper += !kept;
    if (kept && (first == NULL || (is_empty(game, first) && !is_empty(game, log))))
      first = log;
  }
  if (g_string_equal(state, self->listed))
    return;

  g_autofree char *label =
      g_strdup_printf(ngettext("%u more on paper", "%u more on paper", on_paper), on_paper);
  g_string_assign(self->listed, state->str);
  gtk_check_button_set_label(GTK_CHECK_BUTTON(self->paper), label);
  gtk_widget_set_visible(self->paper, on_paper > 0);
  hl_index_set_items(self->index, (const HlIndexItem *)items->data, items->len);
  if (hl_index_get_chosen(self->index) == NULL && first != NULL)
    hl_index_choose(self->index, first->label.id);
}

static gboolean
grab_focus(GtkWidget *page)
{
  return get_pane(HL_LOGS_PAGE(page)) != NULL &&
         gtk_widget_grab_focus(GTK_WIDGET(get_pane(HL_LOGS_PAGE(page))));
}

static void
reveal(HlPage *page, GVariant *target)
{
  HlLogsPage *self = HL_LOGS_PAGE(page);

  if (g_variant_is_of_type(target, G_VARIANT_TYPE_STRING)) {
    hl_index_choose(self->index, g_variant_get_string(target, NULL));
    grab_focus(GTK_WIDGET(self));
    return;
  }

  const HlLog *log = hl_game_get_row_log(hl_page_get_game(page), g_variant_get_int64(target));
  if (log != NULL && !log->internal) {
    hl_index_choose(self->index, log->label.id);
    hl_page_reveal(HL_PAGE(get_pane(self)), target);
  }
}

static GVariant *
get_place(HlPage *page)
{
  const char *id = hl_index_get_chosen(HL_LOGS_PAGE(page)->index);

  return id != NULL ? g_variant_new_string(id) : NULL;
}

static void
on_paper_toggled(HlLogsPage *self)
{
  hl_index_show_spare(self->index, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->paper)));
}

static void
add_log(HlLogsPage *self)
{
  hl_ask_own_log(GTK_WIDGET(self), hl_page_get_game(self));
}

static void
build(HlPage *page)
{
  HlLogsPage *self = HL_LOGS_PAGE(page);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *add = hl_button_new(_("New Log…"), "flat", G_CALLBACK(add_log), self);

  self->index = hl_index_new(_("Find a log"), 190);
  self->paper = g_object_new(GTK_TYPE_CHECK_BUTTON, "visible", FALSE, NULL);
  self->slot = ADW_BIN(adw_bin_new());
  hl_set_margins(self->paper, 6);
  gtk_widget_set_sensitive(add, !hl_game_is_view(hl_page_get_game(self)));
  adw_bin_set_child(self->slot, hl_status_page_new(
                                    "hl-table-symbolic", _("No Log Is Kept Yet"),
                                    _("Choose one of those on paper, or make a log of your own.")));
  gtk_box_append(GTK_BOX(self->index), self->paper);
  gtk_box_append(GTK_BOX(self->index), add);
  gtk_box_append(box, GTK_WIDGET(self->index));
  gtk_box_append(box, GTK_WIDGET(self->slot));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  g_signal_connect_swapped(self->paper, "toggled", G_CALLBACK(on_paper_toggled), self);
  g_signal_connect_swapped(self->index, "chosen", G_CALLBACK(open_log), self);
  g_signal_connect_swapped(self->index, "entered", G_CALLBACK(grab_focus), self);
}

static void
hl_logs_page_finalize(GObject *object)
{
  g_string_free(HL_LOGS_PAGE(object)->listed, TRUE);
  G_OBJECT_CLASS(hl_logs_page_parent_class)->finalize(object);
}

static void
hl_logs_page_class_init(HlLogsPageClass *klass)
{
  HlPageClass *page = HL_PAGE_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hl_logs_page_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  page->build = build;
  page->refresh = refresh;
  page->reveal = reveal;
  page->get_place = get_place;
}

static void
hl_logs_page_init(HlLogsPage *self)
{
  self->listed = g_string_new(NULL);
}
