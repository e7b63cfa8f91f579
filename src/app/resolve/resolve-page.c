#include "app/resolve/resolve-page.h"

#include <glib/gi18n.h>

#include "app/common/index.h"
#include "app/common/widgets.h"
#include "app/ruling/ruling-panel.h"
#include "game/copies.h"
#include "game/logs.h"

struct _HlResolvePage {
  HlPage parent_instance;
  HlIndex *index;
  HlRulingPanel *panel;
  GtkWidget *advice;
  guint kept_logs; /* how many there were when the index was filled */
};

G_DEFINE_FINAL_TYPE(HlResolvePage, hl_resolve_page, HL_TYPE_PAGE)

static void
list_procedures(HlGame *game, const GPtrArray *procedures, GArray *items)
{
  for (guint i = 0; i < procedures->len; i++) {
    const HlProcedure *procedure = procedures->pdata[i];
    const HlLabel *about = &procedure->label;
    const HlIndexItem item = {
        about->id,
        about->name,
        procedure->log != NULL ? procedure->log->label.name : procedure->topic,
        .detail = about->rule,
        .rule = about->rule,
        .keywords = procedure->keywords,
        .spare = procedure->log != NULL && !hl_game_keeps_log(game, procedure->log)};

    if (!procedure->internal)
      g_array_append_val(items, item);
  }
}

static void
refresh(HlPage *page)
{
  HlResolvePage *self = HL_RESOLVE_PAGE(page);
  HlGame *game = hl_page_get_game(page);
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(HlIndexItem));
  guint kept = 0;

  for (guint i = 0; i < ruleset->logs->len; i++)
    kept += hl_game_keeps_log(game, ruleset->logs->pdata[i]);
  if (kept == self->kept_logs)
    return;
  self->kept_logs = kept;
  list_procedures(game, ruleset->procedures, items);
  if (!hl_game_is_view(game))
    list_procedures(game, ruleset->actions, items);
  hl_index_set_items(self->index, (const HlIndexItem *)items->data, items->len);
}

static void
open_procedure(HlResolvePage *self, const char *id)
{
  HlGame *game = hl_page_get_game(self);
  const HlRuleset *ruleset = hl_game_get_ruleset(game);
  const HlProcedure *ruling = hl_declaration_find(ruleset->procedures, id);

  hl_ruling_panel_open_in_game(self->panel, game,
                               ruling != NULL ? ruling : hl_declaration_find(ruleset->actions, id));
  gtk_widget_hide(self->advice);
  gtk_widget_show(GTK_WIDGET(self->panel));
}

static void
reveal(HlPage *page, GVariant *id)
{
  hl_index_choose(HL_RESOLVE_PAGE(page)->index, g_variant_get_string(id, NULL));
  gtk_widget_grab_focus(GTK_WIDGET(HL_RESOLVE_PAGE(page)->panel));
}

static GVariant *
get_place(HlPage *page)
{
  const char *id = hl_index_get_chosen(HL_RESOLVE_PAGE(page)->index);

  return id != NULL ? g_variant_new_string(id) : NULL;
}

static void
build(HlPage *page)
{
  HlResolvePage *self = HL_RESOLVE_PAGE(page);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

  self->index = hl_index_new(_("Name or rule number"), 250);
  self->panel = HL_RULING_PANEL(hl_ruling_panel_new());
  self->advice = hl_status_page_new(
      "hl-dice-symbolic", _("Choose a Ruling or an Action"),
      _("Type a few letters or a rule number. Whatever you roll here goes into the journal."));
  gtk_widget_hide(GTK_WIDGET(self->panel));
  gtk_box_append(box, GTK_WIDGET(self->index));
  gtk_box_append(box, self->advice);
  gtk_box_append(box, GTK_WIDGET(self->panel));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  hl_page_set_search(self, hl_index_get_search(self->index));
  g_signal_connect_swapped(self->index, "chosen", G_CALLBACK(open_procedure), self);
  g_signal_connect_swapped(self->index, "entered", G_CALLBACK(gtk_widget_grab_focus), self->panel);
}

static void
hl_resolve_page_class_init(HlResolvePageClass *klass)
{
  HlPageClass *page = HL_PAGE_CLASS(klass);

  page->build = build;
  page->refresh = refresh;
  page->reveal = reveal;
  page->get_place = get_place;
}

static void
hl_resolve_page_init(HlResolvePage *self)
{
  self->kept_logs = G_MAXUINT;
}
