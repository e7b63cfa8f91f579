#include "app/today/today-page.h"

#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/widgets.h"
#include "app/play/action-grid.h"
#include "app/play/dialogs.h"
#include "app/today/sections.h"
#include "game/play.h"

struct _HlTodayPage {
  HlPage parent_instance;
  GtkLabel *turn;
  GtkWidget *phase;
  GtkWidget *later;
  GtkWidget *provenance;
  GtkBox *columns[2];
  GHashTable *unfolded;
};

G_DEFINE_FINAL_TYPE(HlTodayPage, hl_today_page, HL_TYPE_PAGE)

static void
show_turn(HlTodayPage *self, HlGame *game)
{
  const HlPhase *phase = hl_game_get_phase(game);
  g_autoptr(GPtrArray) phases = hl_game_list_phases(game);
  g_autofree char *label = hl_game_describe_turn(game, hl_game_get_turn(game));
  g_autofree char *turn = g_strdup_printf(
      hl_game_get_turn(game) == hl_game_get_last_turn(game) ? _("Turn %s, the last") : _("Turn %s"),
      label);
  g_autoptr(GString) later = g_string_new(NULL);

  for (guint i = 0; phase != NULL && i < phases->len; i++) {
    const HlPhase *other = phases->pdata[i];

    if (other->index > phase->index)
      g_string_append_printf(later, later->len == 0 ? _("Then: %s") : " · %s", other->label.name);
  }
  gtk_label_set_text(self->turn, turn);
  hl_label_show(self->phase, phase != NULL ? phase->label.name : NULL);
  hl_label_show(self->later, later->str);
  gtk_widget_set_tooltip_text(self->later, later->str);
  gtk_widget_set_tooltip_text(self->phase, phase != NULL ? phase->label.help : NULL);
}

static gboolean
focus_named(GtkWidget *widget, const char *name)
{
  if (g_str_equal(gtk_widget_get_name(widget), name))
    return gtk_widget_grab_focus(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (focus_named(child, name))
      return TRUE;
  return FALSE;
}

static char *
name_focused_line(HlTodayPage *self)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

  return ADW_IS_ACTION_ROW(focus) ? g_strdup(gtk_widget_get_name(focus)) : NULL;
}

static void
refresh(HlPage *page)
{
  HlTodayPage *self = HL_TODAY_PAGE(page);
  HlGame *game = hl_page_get_game(page);
  g_autoptr(HlStatus) status = hl_game_get_status(game);
  const HlToday today = {game, status, self->unfolded};
  g_autofree char *focused = name_focused_line(self);

  show_turn(self, game);
  hl_label_show(self->provenance, hl_game_get_setup(game)->scenario->provenance);
  hl_remove_children(GTK_WIDGET(self->columns[0]));
  hl_remove_children(GTK_WIDGET(self->columns[1]));
  hl_today_add_checklist(&today, self->columns[0]);
  hl_today_add_due(&today, self->columns[0]);
  hl_today_add_warnings(&today, self->columns[1]);
  hl_today_add_changes(&today, self->columns[1]);
  hl_today_add_coming(&today, self->columns[1]);
  hl_today_add_score(&today, self->columns[1]);
  gtk_widget_set_visible(GTK_WIDGET(self->columns[1]),
                         gtk_widget_get_first_child(GTK_WIDGET(self->columns[1])) != NULL);
  if (focused != NULL)
    focus_named(GTK_WIDGET(self), focused);
}

static void
unfold(GSimpleAction *action, GVariant *heading, gpointer self)
{
  g_hash_table_add(HL_TODAY_PAGE(self)->unfolded, g_variant_dup_string(heading, NULL));
  hl_page_queue_refresh(self);
}

static void
tick(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GError) error = NULL;
  guint step = 0;
  gboolean ticked = FALSE;

  g_variant_get(parameter, "(ub)", &step, &ticked);
  if (!hl_game_tick(hl_page_get_game(self), step, ticked, &error)) {
    hl_report_failure(self, _("The Tick Was Not Kept"), error);
    hl_page_queue_refresh(self);
  }
}

static void
roll(GSimpleAction *action, GVariant *ids, gpointer self)
{
  g_autofree const char **tasks = g_variant_get_strv(ids, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlReport) report =
      hl_game_answer(hl_page_get_game(self), tasks, &(HlAnswer){0}, &error);

  if (report != NULL)
    hl_show_report(self, report);
  else
    hl_report_failure(self, _("It Needs More Than Dice"), error);
}

static void
dismiss(GSimpleAction *action, GVariant *ids, gpointer self)
{
  g_autofree const char **tasks = g_variant_get_strv(ids, NULL);
  g_autoptr(GError) error = NULL;

  if (hl_game_dismiss(hl_page_get_game(self), tasks, &error))
    hl_announce_text(self, _("Dismissed"));
  else
    hl_report_failure(self, _("It Was Not Dismissed"), error);
}

static void
open_grid(GSimpleAction *action, GVariant *id, gpointer self)
{
  HlGame *game = hl_page_get_game(self);

  hl_action_grid_open(
      self, game,
      hl_declaration_find(hl_game_get_ruleset(game)->actions, g_variant_get_string(id, NULL)),
      NULL);
}

static void
build(HlPage *page)
{
  static const GActionEntry actions[] = {
      {"unfold", unfold, "s"},    {"tick", tick, "(ub)"},   {"roll", roll, "as"},
      {"dismiss", dismiss, "as"}, {"grid", open_grid, "s"},
  };
  HlTodayPage *self = HL_TODAY_PAGE(page);
  g_autoptr(GtkBuilder) builder = hl_builder_new("today.ui");
  const HlBinding parts[] = {{"turn", &self->turn},
                             {"phase", &self->phase},
                             {"later", &self->later},
                             {"provenance", &self->provenance},
                             {"left", &self->columns[0]},
                             {"right", &self->columns[1]},
                             {NULL}};

  hl_builder_bind(builder, parts);
  hl_page_add_actions(self, actions, G_N_ELEMENTS(actions));
  gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "next-phase")),
                         hl_game_get_phase(hl_page_get_game(self)) != NULL);
  adw_bin_set_child(ADW_BIN(self),
                    hl_scrolled_new(GTK_WIDGET(gtk_builder_get_object(builder, "body")), 1240));
}

static void
hl_today_page_finalize(GObject *object)
{
  g_hash_table_unref(HL_TODAY_PAGE(object)->unfolded);
  G_OBJECT_CLASS(hl_today_page_parent_class)->finalize(object);
}

static void
hl_today_page_class_init(HlTodayPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_today_page_finalize;
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_today_page_init(HlTodayPage *self)
{
  self->unfolded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
