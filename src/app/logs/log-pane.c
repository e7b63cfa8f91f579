#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/widgets.h"
#include "app/logs/log-grid.h"
#include "app/logs/log-pane-private.h"
#include "app/logs/plot.h"
#include "app/logs/timeline.h"
#include "app/play/action-grid.h"
#include "game/copies.h"
#include "game/logs.h"

#define MOST_BUTTONS 2
#define LONGEST_BUTTON 26

G_DEFINE_FINAL_TYPE(HlLogPane, hl_log_pane, HL_TYPE_PAGE)

HlTable *
hl_log_pane_get_table(HlLogPane *self)
{
  GtkWidget *view = gtk_stack_get_visible_child(self->views);

  return HL_IS_LOG_GRID(view) ? hl_log_grid_get_table(HL_LOG_GRID(view))
                              : hl_log_table_get_table(self->table);
}

static void
show_count(HlLogPane *self)
{
  g_autoptr(GArray) rows = hl_game_list_rows(hl_page_get_game(self), self->log);
  g_autoptr(GArray) selected = hl_table_get_selection(hl_log_pane_get_table(self));
  g_autofree char *text =
      selected->len > 1 ? g_strdup_printf(_("%u of %u selected"), selected->len, rows->len)
                        : g_strdup_printf(ngettext("%u row", "%u rows", rows->len), rows->len);

  gtk_label_set_text(GTK_LABEL(self->count), self->log->single ? "" : text);
}

static void
list_groups(HlLogPane *self)
{
  g_autoptr(GPtrArray) groups = hl_game_list_groups(hl_page_get_game(self));
  const HlLog *key_log = self->log->key != NULL ? self->log->key->type->log : NULL;

  g_menu_remove_all(self->groups_menu);
  g_menu_remove_all(self->drop_groups_menu);
  for (guint i = 0; i < groups->len; i++) {
    const HlGroup *group = groups->pdata[i];

    if (group->log == self->log || group->log == key_log) {
      hl_menu_add(self->groups_menu, group->name, "page.select-group",
                  g_variant_new_string(group->name));
      hl_menu_add(self->drop_groups_menu, group->name, "page.drop-group",
                  g_variant_new_string(group->name));
    }
  }
}

static void
refresh(HlPage *page)
{
  HlLogPane *self = HL_LOG_PANE(page);

  gtk_widget_set_visible(self->paper_banner, !hl_game_keeps_log(hl_page_get_game(page), self->log));
  show_count(self);
  list_groups(self);
}

static void
reveal(HlPage *page, GVariant *row)
{
  HlLogPane *self = HL_LOG_PANE(page);

  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->table));
  hl_page_reveal(HL_PAGE(self->table), row);
}

static gboolean
takes_rows_of(const HlProcedure *action, const HlLog *log)
{
  const HlInput *first = action->inputs->len > 0 ? action->inputs->pdata[0] : NULL;

  return first != NULL && first->type->log == log;
}

/* The log's own actions lead; then come those of other kept logs that start from its rows. */
static void
offer_actions(HlLogPane *self)
{
  HlGame *game = hl_page_get_game(self);
  const GPtrArray *actions = hl_game_get_ruleset(game)->actions;
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) others = g_menu_new();
  g_autoptr(GMenu) grids = g_menu_new();
  guint buttons = 0;

  for (guint i = 0; i < actions->len; i++) {
    const HlProcedure *action = actions->pdata[i];
    const HlLabel *about = &action->label;
    gboolean own = action->log == self->log;

    if (action->internal ||
        !(own || (takes_rows_of(action, self->log) &&
                  (action->log == NULL || hl_game_keeps_log(game, action->log)))))
      continue;
    hl_menu_add(own ? menu : others, about->name, "page.act", g_variant_new_string(about->id));
    if (hl_action_fits_grid(action))
      hl_menu_add(grids, about->name, "page.grid", g_variant_new_string(about->id));
    if (own && g_utf8_strlen(about->name, -1) <= LONGEST_BUTTON && buttons++ < MOST_BUTTONS) {
      GtkWidget *button =
          g_object_new(GTK_TYPE_BUTTON, "child", hl_line_label_new(about->name, "heading"),
                       "tooltip-text", about->help, NULL);

      hl_set_accessible_label(button, about->name);
      hl_set_action(button, "page.act", g_variant_new_string(about->id));
      gtk_box_append(self->buttons, button);
    }
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) +
          g_menu_model_get_n_items(G_MENU_MODEL(others)) ==
      0)
    return;
  if (g_menu_model_get_n_items(G_MENU_MODEL(grids)) > 0)
    g_menu_append_submenu(others, _("For Many Rows, in a _Grid"), G_MENU_MODEL(grids));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(others));
  gtk_box_append(self->buttons, g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("_Actions"),
                                             "use-underline", TRUE, "menu-model", menu, NULL));
}

static void
follow(HlLogPane *self, HlTable *table)
{
  hl_table_follow_search(table, GTK_SEARCH_ENTRY(self->search));
  g_signal_connect_object(table, "selection-changed", G_CALLBACK(show_count), self,
                          G_CONNECT_SWAPPED);
}

static void
add_views(HlLogPane *self)
{
  HlGame *game = hl_page_get_game(self);

  for (guint i = 0; i < self->log->views->len; i++) {
    const HlView *view = self->log->views->pdata[i];

    if (view->kind == HL_VIEW_GRID) {
      HlLogGrid *grid = hl_log_grid_new(game, self->log, view);

      gtk_stack_add_titled(self->views, GTK_WIDGET(grid), NULL, _("Grid"));
      follow(self, hl_log_grid_get_table(grid));
    }
  }
  self->table = hl_log_table_new(game, self->log);
  gtk_stack_add_titled(self->views, GTK_WIDGET(self->table), NULL, _("Table"));
  follow(self, hl_log_table_get_table(self->table));
  for (guint i = 0; i < self->log->views->len; i++)
    if (((const HlView *)self->log->views->pdata[i])->kind == HL_VIEW_TIMELINE)
      gtk_stack_add_titled(self->views,
                           hl_timeline_new(game, self->log, self->log->views->pdata[i]), NULL,
                           _("Timeline"));
  if (hl_plot_suits(self->log))
    gtk_stack_add_titled(self->views,
                         hl_plot_new(game, self->log, hl_log_table_get_table(self->table)), NULL,
                         C_("graph", "Chart"));
}

static void
build(HlPage *page)
{
  HlLogPane *self = HL_LOG_PANE(page);
  g_autoptr(GtkBuilder) builder = hl_builder_new("log-pane.ui");
  const HlBinding parts[] = {{"title", &self->title},
                             {"switcher", &self->switcher},
                             {"count", &self->count},
                             {"help", &self->help},
                             {"search", &self->search},
                             {"paper-banner", &self->paper_banner},
                             {"buttons", &self->buttons},
                             {"more", &self->more},
                             {"views", &self->views},
                             {"groups", &self->groups_menu},
                             {"drop-groups", &self->drop_groups_menu},
                             {NULL}};

  hl_builder_bind(builder, parts);
  hl_name_by_tooltips(GTK_WIDGET(gtk_builder_get_object(builder, "body")));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(gtk_builder_get_object(builder, "body")));
}

static gboolean
grab_focus(GtkWidget *widget)
{
  HlLogPane *self = HL_LOG_PANE(widget);

  return gtk_widget_grab_focus(GTK_WIDGET(hl_log_pane_get_table(self))) ||
         gtk_widget_grab_focus(GTK_WIDGET(self->more));
}

static void
hl_log_pane_class_init(HlLogPaneClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
  HL_PAGE_CLASS(klass)->reveal = reveal;
}

static void
hl_log_pane_init(HlLogPane *self)
{
}

HlLogPane *
hl_log_pane_new(HlGame *game, const HlLog *log)
{
  HlLogPane *self = HL_LOG_PANE(hl_page_new(HL_TYPE_LOG_PANE, game));
  g_autofree char *rule =
      log->label.rule != NULL ? g_strdup_printf(_("Rule %s"), log->label.rule) : NULL;

  self->log = log;
  gtk_label_set_text(GTK_LABEL(self->title), log->label.name);
  gtk_widget_set_tooltip_text(self->title, rule);
  hl_label_show(self->help, log->label.help);
  add_views(self);
  gtk_widget_set_visible(self->switcher, gtk_widget_get_first_child(GTK_WIDGET(self->views)) !=
                                             gtk_widget_get_last_child(GTK_WIDGET(self->views)));
  if (!hl_game_is_view(game))
    offer_actions(self);
  hl_log_pane_init_actions(self);
  return self;
}

GtkWidget *
hl_log_pane_get_search(HlLogPane *self)
{
  return self->search;
}
