#include "app/desk/desk-window.h"

#include <glib/gi18n.h>

#include "app/charts/charts-view.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/desk/desk-index.h"
#include "app/desk/history.h"
#include "app/desk/options-dialog.h"
#include "app/desk/worksheet.h"
#include "app/ruling/ruling-panel.h"

#define MOST_RECENT 8
#define MOST_FAVOURITES 100

struct _HlDeskWindow {
  HlWindow parent_instance;
  HlShelf *shelf;
  const HlDeskItem *item; /* the one open; nullable */

  AdwViewStack *pages;
  HlIndex *index;
  GtkStack *work; /* the advice, the panel, and each worksheet by its key */
  HlRulingPanel *panel;
  GtkWidget *star;
  GtkWidget *options;
  HlChartsView *charts;
  GtkDropDown *chart_books;
};

G_DEFINE_FINAL_TYPE(HlDeskWindow, hl_desk_window, HL_TYPE_WINDOW)

static gboolean
is_favourite(const HlDeskItem *item)
{
  g_auto(GStrv) keys = g_settings_get_strv(hl_settings(), "desk-favourites");

  return item != NULL && g_strv_contains((const char *const *)keys, item->key);
}

static void
show_tools(HlDeskWindow *self)
{
  gboolean starred = is_favourite(self->item);
  const char *label = starred ? _("Remove From Favourites") : _("Add to Favourites");

  gtk_button_set_icon_name(GTK_BUTTON(self->star),
                           starred ? "starred-symbolic" : "non-starred-symbolic");
  gtk_widget_set_tooltip_text(self->star, label);
  hl_set_accessible_label(self->star, label);
  gtk_widget_set_visible(self->star, self->item != NULL);
  gtk_widget_set_visible(self->options,
                         self->item != NULL && self->item->book->ruleset->options->len > 0);
}

static void
toggle_favourite(GSimpleAction *action, GVariant *unused, gpointer data)
{
  HlDeskWindow *self = data;

  if (is_favourite(self->item))
    hl_settings_drop("desk-favourites", self->item->key);
  else if (self->item != NULL)
    hl_settings_push("desk-favourites", self->item->key, MOST_FAVOURITES);
  show_tools(self);
}

static HlBook *
get_charted_book(HlDeskWindow *self)
{
  guint index = gtk_drop_down_get_selected(self->chart_books);

  return index < self->shelf->books->len ? self->shelf->books->pdata[index] : NULL;
}

static void
refresh_work(HlDeskWindow *self)
{
  GtkWidget *shown = gtk_stack_get_visible_child(self->work);

  if (HL_IS_WORKSHEET_VIEW(shown))
    hl_worksheet_view_refresh(HL_WORKSHEET_VIEW(shown));
  else
    hl_ruling_panel_refresh(self->panel);
}

static void
show_charts(HlDeskWindow *self)
{
  HlBook *book = get_charted_book(self);

  if (book == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self->charts)))
    return;
  hl_book_reload_charts(book);
  hl_charts_view_set(self->charts, book->ruleset, book->charts);
}

static gboolean
commit_charts(const HlCharts *changed, gpointer data, GError **error)
{
  if (!hl_book_save_charts(get_charted_book(data), changed, error))
    return FALSE;
  refresh_work(data);
  return TRUE;
}

/* Coming back from a look at the printed chart must not wipe what is half typed. */
static void
on_active_changed(HlDeskWindow *self)
{
  HlBook *book = get_charted_book(self);

  if (gtk_window_is_active(GTK_WINDOW(self)) && book != NULL &&
      gtk_widget_get_mapped(GTK_WIDGET(self->charts)) && hl_book_reload_charts(book))
    show_charts(self);
}

static void
show_item(HlDeskWindow *self, const HlDeskItem *item, GtkWidget *work)
{
  guint index = 0;

  self->item = item;
  adw_view_stack_set_visible_child_name(self->pages, "rulings");
  gtk_stack_set_visible_child(self->work, work);
  gtk_widget_grab_focus(work);
  show_tools(self);
  hl_settings_push("desk-recent", item->key, MOST_RECENT);
  g_ptr_array_find(self->shelf->books, item->book, &index);
  gtk_drop_down_set_selected(self->chart_books, index);
}

static void
open_procedure(HlDeskWindow *self, const HlDeskItem *item)
{
  HlBook *book = item->book;

  hl_ruling_panel_close(self->panel);
  hl_book_reload_charts(book);
  hl_ruling_panel_open(self->panel, book->ruleset, item->procedure, book->charts,
                       hl_book_get_context(book).options);
  show_item(self, item, GTK_WIDGET(self->panel));
}

static void
show_worksheet(GtkWidget *window, const HlDeskItem *item, GtkWidget *sheet)
{
  HlDeskWindow *self = HL_DESK_WINDOW(window);

  if (gtk_widget_get_parent(sheet) == NULL)
    gtk_stack_add_named(self->work, sheet, item->key);
  hl_ruling_panel_close(self->panel);
  hl_worksheet_view_refresh(HL_WORKSHEET_VIEW(sheet));
  show_item(self, item, sheet);
}

static void
open_chosen(HlDeskWindow *self)
{
  const HlDeskItem *item = hl_shelf_find(self->shelf, hl_index_get_chosen(self->index));
  GtkWidget *sheet = gtk_stack_get_child_by_name(self->work, item->key);

  if (item->procedure != NULL)
    open_procedure(self, item);
  else if (sheet != NULL)
    show_worksheet(GTK_WIDGET(self), item, sheet);
  else
    hl_worksheet_view_make(GTK_WIDGET(self), item, show_worksheet);
}

static void
reopen(HlDeskWindow *self, const HlPastRuling *past)
{
  const HlDeskItem *item = hl_shelf_find(self->shelf, past->key);

  if (item == NULL || item->procedure == NULL) {
    hl_toast(GTK_WIDGET(self), _("There is no longer a procedure %s"), past->key);
    return;
  }
  open_procedure(self, item);
  hl_ruling_panel_replay(self->panel, &past->values, past->dice);
}

static void
on_ruled(HlDeskWindow *self, const HlRuling *ruling)
{
  g_auto(HlFields) values = hl_ruling_panel_get_values(self->panel);

  if (ruling != NULL && (ruling->error == NULL || ruling->need.kind == HL_NEED_CELL))
    hl_desk_history_record(self->item, ruling, &values);
}

static void
on_postponed(HlDeskWindow *self)
{
  hl_toast_with_button(GTK_WIDGET(self), _("The ruling waits in the history, with its dice"),
                       _("History"), "win.page::history");
}

static void
open_options(HlDeskWindow *self)
{
  hl_book_options_open(GTK_WIDGET(self), self->item->book, G_CALLBACK(refresh_work));
}

static void
show_page(GSimpleAction *action, GVariant *name, gpointer data)
{
  adw_view_stack_set_visible_child_name(HL_DESK_WINDOW(data)->pages,
                                        g_variant_get_string(name, NULL));
}

/* Each page begins with its index. Only a ruling under way has a better place for the focus. */
static void
on_page_shown(HlDeskWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child(self->pages);
  GtkWidget *index = page != NULL ? gtk_widget_get_first_child(page) : NULL;

  if (index != NULL && (index != GTK_WIDGET(self->index) || self->item == NULL))
    gtk_widget_grab_focus(index);
}

static void
find(GSimpleAction *action, GVariant *unused, gpointer data)
{
  HlDeskWindow *self = data;

  adw_view_stack_set_visible_child_name(self->pages, "rulings");
  gtk_widget_grab_focus(GTK_WIDGET(self->index));
}

static void
undo(GSimpleAction *action, GVariant *unused, gpointer data)
{
  GtkWidget *shown = gtk_stack_get_visible_child(HL_DESK_WINDOW(data)->work);

  if (HL_IS_WORKSHEET_VIEW(shown) && gtk_widget_get_mapped(shown))
    hl_worksheet_view_undo(HL_WORKSHEET_VIEW(shown));
}

static GtkWidget *
advice_new(const HlShelf *shelf)
{
  g_autoptr(GString) advice = g_string_new(
      _("Type a few letters or a rule number, and press Enter. Ctrl+K comes back to the search."));

  for (guint i = 0; i < shelf->problems->len; i++)
    g_string_append_printf(advice, "\n\n%s", (const char *)shelf->problems->pdata[i]);
  return hl_status_page_new("hl-dice-symbolic", _("Which Ruling?"), advice->str);
}

static GtkWidget *
build_rulings(HlDeskWindow *self)
{
  GtkWidget *page = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  self->index = hl_desk_index_new(self->shelf);
  self->panel = HL_RULING_PANEL(hl_ruling_panel_new());
  self->work = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                            FALSE, NULL);
  gtk_stack_add_child(self->work, advice_new(self->shelf));
  gtk_stack_add_child(self->work, GTK_WIDGET(self->panel));
  gtk_box_append(GTK_BOX(page), GTK_WIDGET(self->index));
  gtk_box_append(GTK_BOX(page), GTK_WIDGET(self->work));
  g_signal_connect_swapped(self->index, "entered", G_CALLBACK(open_chosen), self);
  g_signal_connect_swapped(self->panel, "ruled", G_CALLBACK(on_ruled), self);
  g_signal_connect_swapped(self->panel, "postponed", G_CALLBACK(on_postponed), self);
  return page;
}

static GtkWidget *
build_charts(HlDeskWindow *self)
{
  self->charts = HL_CHARTS_VIEW(hl_charts_view_new(commit_charts, self));
  self->chart_books = GTK_DROP_DOWN(hl_book_chooser_new(self->shelf, NULL));
  hl_index_add_control(hl_charts_view_get_index(self->charts), GTK_WIDGET(self->chart_books));
  g_signal_connect_swapped(self->chart_books, "notify::selected", G_CALLBACK(show_charts), self);
  g_signal_connect_data(self->charts, "map", G_CALLBACK(show_charts), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET(self->charts);
}

static void
build_header(HlDeskWindow *self)
{
  AdwHeaderBar *header = hl_window_get_header(HL_WINDOW(self));

  self->star = hl_icon_button_new("non-starred-symbolic", _("Add to Favourites"), "win.favourite");
  self->options = hl_button_new(_("Rule Options…"), "flat", G_CALLBACK(open_options), self);
  hl_window_set_titles(HL_WINDOW(self), _("Referee’s Desk"), NULL);
  adw_header_bar_set_title_widget(header,
                                  g_object_new(ADW_TYPE_VIEW_SWITCHER, "stack", self->pages,
                                               "policy", ADW_VIEW_SWITCHER_POLICY_WIDE, NULL));
  adw_header_bar_pack_end(header, self->star);
  adw_header_bar_pack_end(header, self->options);
  show_tools(self);
}

static void
hl_desk_window_finalize(GObject *object)
{
  hl_shelf_free(HL_DESK_WINDOW(object)->shelf);
  G_OBJECT_CLASS(hl_desk_window_parent_class)->finalize(object);
}

static void
hl_desk_window_class_init(HlDeskWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_desk_window_finalize;
}

static void
hl_desk_window_init(HlDeskWindow *self)
{
}

GtkWindow *
hl_desk_window_new(GtkApplication *application, HlShelf *shelf)
{
  static const GActionEntry actions[] = {
      {"find", find}, {"favourite", toggle_favourite}, {"page", show_page, "s"}, {"undo", undo}};
  static const char *const shortcuts[][2] = {
      {"<Control>k", "win.find"},      {"<Control>f", "win.find"},
      {"<Control>d", "win.favourite"}, {"<Alt>1", "win.page::rulings"},
      {"<Alt>2", "win.page::history"}, {"<Alt>3", "win.page::charts"},
      {"<Control>z", "win.undo"},
  };
  HlDeskWindow *self = g_object_new(HL_TYPE_DESK_WINDOW, "application", application, NULL);
  GtkWidget *history = hl_desk_history_new();

  self->shelf = shelf;
  self->pages = g_object_new(ADW_TYPE_VIEW_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, NULL);
  adw_view_stack_add_titled_with_icon(self->pages, build_rulings(self), "rulings", _("Rulings"),
                                      "hl-dice-symbolic");
  adw_view_stack_add_titled_with_icon(self->pages, history, "history", _("History"),
                                      "document-open-recent-symbolic");
  adw_view_stack_add_titled_with_icon(self->pages, build_charts(self), "charts", _("Charts"),
                                      "view-grid-symbolic");
  g_signal_connect_swapped(history, "reopen", G_CALLBACK(reopen), self);
  g_signal_connect_swapped(self->pages, "notify::visible-child-name", G_CALLBACK(on_page_shown),
                           self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    hl_window_add_shortcut(HL_WINDOW(self), shortcuts[i][0], shortcuts[i][1]);
  build_header(self);
  hl_window_set_body(HL_WINDOW(self), GTK_WIDGET(self->pages));
  gtk_widget_grab_focus(GTK_WIDGET(self->index));
  return GTK_WINDOW(self);
}
