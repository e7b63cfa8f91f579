#include "app/journal/journal-page.h"

#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "app/journal/amend.h"
#include "app/play/dialogs.h"
#include "app/ruling/result-view.h"
#include "game/copies.h"
#include "game/journal.h"
#include "game/play.h"
#include "game/settings.h"

#define PAGE_LENGTH 60

struct _HlJournalPage {
  HlPage parent_instance;
  GtkWidget *search, *older, *newest;
  GtkListBox *list;
  GtkScrolledWindow *details;
  GPtrArray *entries;
  gint64 chosen;
  gint64 before; /* the list starts below this entry; 0 for the newest */
};

G_DEFINE_FINAL_TYPE(HlJournalPage, hl_journal_page, HL_TYPE_PAGE)

static void
append_badges(GtkBox *box, const HlReport *entry)
{
  const char *badges[] = {
      entry->undone ? _("undone") : NULL,       entry->voided ? _("void") : NULL,
      entry->amended ? _("amended") : NULL,     entry->pending ? _("waiting") : NULL,
      entry->overruled ? _("overruled") : NULL, entry->secret != NULL ? _("secret") : NULL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS(badges); i++)
    if (badges[i] != NULL)
      gtk_box_append(box,
                     g_object_new(GTK_TYPE_LABEL, "label", badges[i], "valign", GTK_ALIGN_CENTER,
                                  "css-classes", (const char *[]){"badge", NULL}, NULL));
}

static GtkWidget *
entry_row_new(HlGame *game, const HlReport *entry, const HlReport *newer)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *text =
      hl_line_label_new(entry->text, entry->undone || entry->voided ? "struck dim-label" : NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

  gtk_widget_set_hexpand(text, TRUE);
  gtk_box_append(GTK_BOX(line), text);
  append_badges(GTK_BOX(line), entry);
  hl_set_accessible_label(row, entry->text);
  if (newer == NULL || newer->turn != entry->turn)
    g_object_set_data_full(G_OBJECT(row), "hl-turn", hl_game_describe_turn(game, entry->turn),
                           g_free);
  return row;
}

static void
put_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *turn = g_object_get_data(G_OBJECT(row), "hl-turn");

  if (turn != NULL && gtk_list_box_row_get_header(row) == NULL) {
    g_autofree char *text = g_strdup_printf(_("Turn %s"), turn);

    gtk_list_box_row_set_header(row,
                                hl_line_label_new(text, "caption-heading dim-label index-heading"));
  }
}

static char *
describe_origin(HlGame *game, const HlReport *entry)
{
  g_autofree char *turn = hl_game_describe_turn(game, entry->turn);
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(entry->time);
  g_autofree char *when = time != NULL ? g_date_time_format(time, "%x %R") : NULL;
  g_autofree char *number = g_strdup_printf(_("Entry %ld"), (long)entry->id);
  g_autofree char *moment = g_strjoin(", ", turn, entry->phase, NULL);

  return g_strjoin(
      " · ", number, moment,
      hl_game_describe_seat(game, entry->actor != NULL ? entry->actor : HL_SEAT_REFEREE), when,
      NULL);
}

static gboolean
is_mendable(const HlReport *entry)
{
  return !entry->undone && !entry->voided && entry->kind != HL_ENTRY_START &&
         entry->kind != HL_ENTRY_HISTORY && entry->kind != HL_ENTRY_UNDO &&
         entry->kind != HL_ENTRY_REDO;
}

static GtkWidget *
build_buttons(HlGame *game, const HlReport *entry)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(game, entry->id);
  gboolean live = !hl_game_is_view(game);

  if (live && tasks->len > 0)
    gtk_box_append(
        box, hl_button_for_action(_("A_nswer…"), "suggested-action", "win.task",
                                  g_variant_new_string(((const HlTask *)tasks->pdata[0])->id)));
  if (live && is_mendable(entry)) {
    gtk_box_append(box, hl_button_for_action(_("_Amend…"), NULL, "page.amend", NULL));
    gtk_box_append(box, hl_button_for_action(_("_Void…"), NULL, "page.void", NULL));
  }
  if (live && entry->secret != NULL)
    gtk_box_append(box, hl_button_for_action(_("Reveal to Everybody"), NULL, "page.reveal", NULL));
  if (entry->target != 0)
    gtk_box_append(box, hl_button_for_action(_("Go to the _Original"), NULL, "win.show-entry",
                                             g_variant_new_int64(entry->target)));
  return GTK_WIDGET(box);
}

static void
show_details(HlJournalPage *self)
{
  HlGame *game = hl_page_get_game(self);
  g_autoptr(HlReport) entry =
      self->chosen != 0 ? hl_game_get_report(game, self->chosen, NULL) : NULL;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));

  gtk_widget_add_css_class(GTK_WIDGET(box), "padded");
  gtk_viewport_set_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(self->details)),
                         GTK_WIDGET(box));
  if (entry == NULL)
    return;

  g_autofree char *origin = describe_origin(game, entry);
  gtk_box_append(box, hl_label_new(entry->text, "title-4"));
  gtk_box_append(box, hl_label_new(origin, "dim-label"));
  gtk_box_append(box, build_buttons(game, entry));
  gtk_box_append(box, hl_report_view_new(entry));
}

static void
on_selected(HlJournalPage *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  self->chosen = ((const HlReport *)self->entries->pdata[gtk_list_box_row_get_index(row)])->id;
  show_details(self);
}

typedef struct {
  gint64 before;
  char *search;
  GPtrArray *entries;
} Listing;

static void
clear_listing(gpointer data)
{
  Listing *listing = data;

  g_free(listing->search);
  g_clear_pointer(&listing->entries, g_ptr_array_unref);
}

static gboolean
list_entries(HlGame *game, gpointer data, GCancellable *cancellable, GError **error)
{
  Listing *listing = data;

  listing->entries = hl_game_list_journal(
      game, &(HlJournalQuery){listing->before, PAGE_LENGTH, listing->search}, error);
  return listing->entries != NULL;
}

static void
show_entries(gpointer page, gpointer listing, const GError *error)
{
  HlJournalPage *self = page;
  HlGame *game = hl_page_get_game(page);
  gboolean followed = self->entries != NULL && self->entries->len > 0 &&
                      ((const HlReport *)self->entries->pdata[0])->id == self->chosen;
  int place = 0;

  hl_page_end_inquiry(self);
  hl_remove_children(GTK_WIDGET(self->list));
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  self->entries = g_steal_pointer(&((Listing *)listing)->entries);
  gtk_list_box_set_placeholder(
      self->list, hl_label_new(error != NULL ? error->message : _("No entry has those words."),
                               "dim-label padded"));
  for (guint i = 0; self->entries != NULL && i < self->entries->len; i++) {
    const HlReport *entry = self->entries->pdata[i];

    gtk_list_box_append(self->list,
                        entry_row_new(game, entry, i > 0 ? self->entries->pdata[i - 1] : NULL));
    if (entry->id == self->chosen && !followed)
      place = i;
  }
  gtk_widget_set_visible(self->older, self->entries != NULL && self->entries->len == PAGE_LENGTH);
  gtk_widget_set_visible(self->newest, self->before != 0);
  self->chosen = 0;
  show_details(self);
  gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, place));
}

/* A search may read the whole journal, but a plain page of it is quick. */
static void
refresh(HlPage *page)
{
  static const HlInquiry searching = {list_entries, show_entries, clear_listing};
  HlJournalPage *self = HL_JOURNAL_PAGE(page);
  const char *search = gtk_editable_get_text(GTK_EDITABLE(self->search));
  Listing listing = {self->before};
  g_autoptr(GError) error = NULL;

  if (*search != '\0') {
    listing.search = g_strdup(search);
    hl_page_inquire(self, &searching, g_memdup2(&listing, sizeof listing));
    return;
  }
  list_entries(hl_page_get_game(self), &listing, NULL, &error);
  show_entries(self, &listing, error);
}

static void
start_below(HlJournalPage *self, gint64 before)
{
  self->before = before;
  self->chosen = 0;
  hl_page_queue_refresh(self);
}

static void
show_newest(HlJournalPage *self)
{
  start_below(self, 0);
}

static void
show_older(HlJournalPage *self)
{
  start_below(self, ((const HlReport *)self->entries->pdata[self->entries->len - 1])->id);
}

static void
reveal(HlPage *page, GVariant *target)
{
  HlJournalPage *self = HL_JOURNAL_PAGE(page);
  gint64 id = g_variant_get_int64(target);

  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  self->before = hl_game_get_last_entry(hl_page_get_game(page)) - id < PAGE_LENGTH / 4 ? 0 : id + 1;
  self->chosen = id;
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  hl_remove_children(GTK_WIDGET(self->list));
  hl_page_queue_refresh(self);
}

static void
amend(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_ask_amendment(self, hl_page_get_game(self), HL_JOURNAL_PAGE(self)->chosen);
}

static void
make_void(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_ask_to_void(self, hl_page_get_game(self), HL_JOURNAL_PAGE(self)->chosen);
}

static void
make_public(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GError) error = NULL;

  if (hl_game_reveal_entry(hl_page_get_game(self), HL_JOURNAL_PAGE(self)->chosen, &error))
    hl_announce_text(self, _("Every seat can now see it"));
  else
    hl_report_failure(self, _("It Was Not Revealed"), error);
}

static void
build(HlPage *page)
{
  static const GActionEntry actions[] = {
      {"amend", amend}, {"void", make_void}, {"reveal", make_public}};
  HlJournalPage *self = HL_JOURNAL_PAGE(page);
  g_autoptr(GtkBuilder) builder = hl_builder_new("journal.ui");
  const HlBinding parts[] = {{"search", &self->search},   {"older", &self->older},
                             {"newest", &self->newest},   {"list", &self->list},
                             {"details", &self->details}, {NULL}};

  hl_builder_bind(builder, parts);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(gtk_builder_get_object(builder, "body")));
  hl_page_add_actions(self, actions, G_N_ELEMENTS(actions));
  hl_page_set_search(self, self->search);
  hl_name_by_tooltips(GTK_WIDGET(self));
  hl_set_accessible_label(GTK_WIDGET(self->list), _("Entries"));
  hl_tab_past(GTK_WIDGET(self->list));
  gtk_list_box_set_header_func(self->list, put_heading, NULL, NULL);
  g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
  g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(show_newest), self);
  g_signal_connect_swapped(self->newest, "clicked", G_CALLBACK(show_newest), self);
  g_signal_connect_swapped(self->older, "clicked", G_CALLBACK(show_older), self);
}

static void
hl_journal_page_finalize(GObject *object)
{
  g_clear_pointer(&HL_JOURNAL_PAGE(object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS(hl_journal_page_parent_class)->finalize(object);
}

static void
hl_journal_page_class_init(HlJournalPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_journal_page_finalize;
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
  HL_PAGE_CLASS(klass)->reveal = reveal;
}

static void
hl_journal_page_init(HlJournalPage *self)
{
}
