#include "app/dice/dice-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/table.h"
#include "app/common/widgets.h"
#include "app/ruling/result-view.h"
#include "game/journal.h"

enum {
  COLUMN_TURN,
  COLUMN_SIDE,
  COLUMN_FOR,
  COLUMN_DICE,
  COLUMN_RESULT,
  COLUMN_EXPECTED,
  COLUMN_BY,
  COLUMN_STANDS,
  N_COLUMNS
};

struct _HlDicePage {
  HlPage parent_instance;
  HlDiceHistory *history; /* nullable */
  GtkBox *cards;
  HlTable *table;
  GtkWidget *empty, *body;
};

G_DEFINE_FINAL_TYPE(HlDicePage, hl_dice_page, HL_TYPE_PAGE)

static const char *
name_side(gpointer self, const char *side)
{
  return hl_game_describe_seat(hl_page_get_game(self), side != NULL ? side : HL_SEAT_REFEREE);
}

static void
read_cell(gint64 index, guint column, HlTableCell *cell, gpointer self)
{
  const HlDiceRecord *record = HL_DICE_PAGE(self)->history->records->pdata[index];
  const HlThrow *dice = &record->dice;

  cell->style = record->voided ? "dim-label" : NULL;
  cell->has_key = column == COLUMN_TURN || column == COLUMN_RESULT || column == COLUMN_EXPECTED;
  switch (column) {
  case COLUMN_TURN:
    cell->text = hl_game_describe_turn(hl_page_get_game(self), record->turn);
    cell->key = (double)index;
    break;
  case COLUMN_SIDE:
    cell->text = g_strdup(name_side(self, record->side));
    break;
  case COLUMN_FOR:
    cell->text = g_strdup(record->title);
    cell->tooltip = g_strdup(dice->name);
    break;
  case COLUMN_DICE:
    cell->text =
        hl_chance_describe(&(HlChance){dice->kind, dice->count, dice->sides, dice->target});
    break;
  case COLUMN_RESULT:
    cell->text = hl_throw_describe(dice);
    cell->key = (double)dice->result;
    break;
  case COLUMN_EXPECTED:
    cell->text = dice->kind != HL_CHANCE_DRAW ? g_strdup_printf("%.1f", record->expected) : NULL;
    cell->key = record->expected;
    break;
  case COLUMN_BY:
    cell->text = g_strdup(dice->typed ? _("On the table") : _("By the program"));
    break;
  default:
    cell->text = g_strdup(record->voided ? _("void") : NULL);
  }
}

static const char *
judge(double deviations)
{
  if (fabs(deviations) < 1)
    return _("About what was to be expected");
  if (fabs(deviations) < 2)
    return deviations > 0 ? _("A little high") : _("A little low");
  return deviations > 0 ? _("Unusually high") : _("Unusually low");
}

static GtkWidget *
faces_new(const HlLuck *luck)
{
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, NULL);

  gtk_grid_attach(grid, hl_line_label_new(_("Face"), "dim-label"), 0, 0, 1, 1);
  gtk_grid_attach(grid, hl_line_label_new(_("Times"), "dim-label"), 0, 1, 1, 1);
  for (guint face = 0; face < G_N_ELEMENTS(luck->faces); face++) {
    g_autofree char *pips = g_strdup_printf("%u", face + 1);
    g_autofree char *times = g_strdup_printf("%u", luck->faces[face]);

    gtk_grid_attach(grid, hl_line_label_new(pips, "dim-label"), face + 1, 0, 1, 1);
    gtk_grid_attach(grid, hl_line_label_new(times, NULL), face + 1, 1, 1, 1);
  }
  return GTK_WIDGET(grid);
}

static GtkWidget *
card_new(HlDicePage *self, const HlLuck *luck)
{
  GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
  g_autofree char *totals = g_strdup_printf(_("%.0f rolled, against %.1f expected (%+.1f σ)"),
                                            luck->total, luck->expected, luck->deviations);
  g_autofree char *counts =
      g_strdup_printf(ngettext("%u roll: %u on the table, %u void",
                               "%u rolls: %u on the table, %u void", luck->throws),
                      luck->throws, luck->typed, luck->voided);
  g_autofree char *title =
      g_strdup_printf(_("%s: %s"), name_side(self, luck->side), judge(luck->deviations));

  hl_add_css_classes(GTK_WIDGET(card), "card padded");
  gtk_box_append(card, hl_line_label_new(title, "heading"));
  gtk_box_append(card, hl_line_label_new(totals, NULL));
  gtk_box_append(card, hl_line_label_new(counts, "dim-label"));
  gtk_box_append(card, faces_new(luck));
  return GTK_WIDGET(card);
}

typedef struct {
  HlDiceHistory *history;
} Count;

static gboolean
count_dice(HlGame *game, gpointer count, GCancellable *cancellable, GError **error)
{
  return (((Count *)count)->history = hl_game_get_dice(game, error)) != NULL;
}

static void
clear_count(gpointer count)
{
  g_clear_pointer(&((Count *)count)->history, hl_dice_history_free);
}

static GtkWidget *
excuse_new(const GError *error)
{
  if (error != NULL)
    return hl_status_page_new("hl-dice-symbolic", _("The Dice Cannot Be Listed"), error->message);
  return hl_status_page_new(
      "hl-dice-symbolic", _("No Dice Yet"),
      _("Every roll made or typed on the Resolve page or in an action is listed here."));
}

static void
show_history(gpointer page, gpointer job, const GError *error)
{
  HlDicePage *self = HL_DICE_PAGE(page);
  g_autoptr(HlDiceHistory) old = self->history;

  hl_page_end_inquiry(self);
  self->history = g_steal_pointer(&((Count *)job)->history);

  guint count = self->history != NULL ? self->history->records->len : 0;
  g_autofree gint64 *rows = g_new(gint64, count);

  for (guint i = 0; i < count; i++)
    rows[i] = count - 1 - i;
  hl_table_set_rows(self->table, rows, count);
  hl_remove_children(GTK_WIDGET(self->cards));
  for (guint i = 0; count > 0 && i < self->history->luck->len; i++)
    gtk_box_append(self->cards, card_new(self, self->history->luck->pdata[i]));
  adw_bin_set_child(ADW_BIN(self->empty), count == 0 ? excuse_new(error) : NULL);
  gtk_widget_set_visible(self->empty, count == 0);
  gtk_widget_set_visible(self->body, count > 0);
}

static void
refresh(HlPage *page)
{
  static const HlInquiry counting = {count_dice, show_history, clear_count};

  hl_page_inquire(page, &counting, g_new0(Count, 1));
}

static void
open_entry(HlDicePage *self, gint64 index)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-entry", "x",
                             ((const HlDiceRecord *)self->history->records->pdata[index])->entry);
}

static void
build(HlPage *page)
{
  HlDicePage *self = HL_DICE_PAGE(page);
  const HlTableColumn columns[N_COLUMNS] = {{_("Turn")},   {_("Whose")},
                                            {_("For")},    {_("Dice")},
                                            {_("Result")}, {_("Expected"), .numeric = TRUE},
                                            {_("Rolled")}, {_("Void")}};
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *body = GTK_BOX(self->body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *search = hl_search_entry_new(_("Search the rolls"));

  self->cards = g_object_new(GTK_TYPE_BOX, "spacing", 12, "css-classes",
                             (const char *[]){"padded", NULL}, NULL);
  self->table = HL_TABLE(hl_table_new(_("Rolls"), &(HlTableSource){read_cell}, self));
  self->empty = adw_bin_new();
  g_object_set(search, "margin-start", 16, "margin-end", 16, "margin-bottom", 8, NULL);
  gtk_widget_hide(self->empty);
  hl_table_set_columns(self->table, columns, N_COLUMNS);
  hl_table_follow_search(self->table, GTK_SEARCH_ENTRY(search));
  hl_page_set_search(self, search);
  gtk_box_append(body, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->cards,
                                    "vscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_box_append(body, search);
  gtk_box_append(body, GTK_WIDGET(self->table));
  gtk_box_append(box, self->body);
  gtk_box_append(box, self->empty);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  g_signal_connect_object(self->table, "row-activated", G_CALLBACK(open_entry), self,
                          G_CONNECT_SWAPPED);
}

static void
hl_dice_page_finalize(GObject *object)
{
  g_clear_pointer(&HL_DICE_PAGE(object)->history, hl_dice_history_free);
  G_OBJECT_CLASS(hl_dice_page_parent_class)->finalize(object);
}

static void
hl_dice_page_class_init(HlDicePageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_dice_page_finalize;
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_dice_page_init(HlDicePage *self)
{
}
