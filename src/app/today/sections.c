#include "app/today/sections.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/play/action-grid.h"
#include "game/copies.h"
#include "game/logs.h"

#define FOLDED_LINES 7
#define ARRIVAL_TURNS 3
#define ARRIVALS_NAMED 5
#define MOST_LINES 300

typedef struct {
  GtkListBox *list;
  const char *heading;
  guint limit;
  guint count;
} Section;

static Section
begin_section(const HlToday *today, const char *heading)
{
  Section section = {GTK_LIST_BOX(hl_boxed_list_new()), heading,
                     g_hash_table_contains(today->unfolded, heading) ? MOST_LINES : FOLDED_LINES};

  gtk_widget_add_css_class(GTK_WIDGET(section.list), "dense");
  hl_set_accessible_label(GTK_WIDGET(section.list), heading);
  return section;
}

/* NULL for a line that is folded away. */
static AdwActionRow *
add_line(Section *section, const char *text, const char *subtitle, const char *icon,
         const char *rule)
{
  if (++section->count > section->limit)
    return NULL;

  AdwActionRow *row = ADW_ACTION_ROW(hl_row_new(text, subtitle, icon));

  gtk_widget_set_name(GTK_WIDGET(row), text);
  if (rule != NULL)
    adw_action_row_add_suffix(row,
                              g_object_new(GTK_TYPE_LABEL, "label", rule, "css-classes",
                                           (const char *[]){"caption", "dim-label", NULL}, NULL));
  gtk_list_box_append(section->list, GTK_WIDGET(row));
  return row;
}

static void
end_section(Section *section, GtkBox *column)
{
  g_autoptr(GtkListBox) list = g_object_ref_sink(section->list);

  if (section->count == 0)
    return;
  if (section->count > section->limit) {
    guint rest = section->count - section->limit;
    g_autofree char *text = g_strdup_printf(ngettext("and %u more", "and %u more", rest), rest);
    GtkWidget *row = hl_row_new(text, NULL, "view-more-horizontal-symbolic");

    if (section->limit == FOLDED_LINES)
      hl_set_action(row, "page.unfold", g_variant_new_string(section->heading));
    gtk_list_box_append(list, row);
  }
  gtk_box_append(column, hl_label_new(section->heading, "heading section-heading"));
  gtk_box_append(column, GTK_WIDGET(list));
}

static void
link_to_row(AdwActionRow *row, gint64 target)
{
  if (row != NULL && target != 0)
    hl_set_action(GTK_WIDGET(row), "win.show-row", g_variant_new_int64(target));
}

static void
on_ticked(GtkCheckButton *check, gpointer step)
{
  gtk_widget_activate_action(GTK_WIDGET(check), "page.tick", "(ub)", GPOINTER_TO_UINT(step),
                             gtk_check_button_get_active(check));
}

static gboolean
falls_under(const char *rule, const char *heading)
{
  return rule != NULL && heading != NULL && g_str_has_prefix(rule, heading) &&
         (rule[strlen(heading)] == '\0' || rule[strlen(heading)] == '.');
}

/* A step leads to the actions of its rule. */
static void
offer_step_actions(HlGame *game, AdwActionRow *row, const char *rule)
{
  const GPtrArray *actions = hl_game_get_ruleset(game)->actions;
  g_autoptr(GMenu) menu = g_menu_new();

  for (guint i = 0; i < actions->len; i++) {
    const HlProcedure *action = actions->pdata[i];

    if (!action->internal && falls_under(action->label.rule, rule) &&
        (action->log == NULL || hl_game_keeps_log(game, action->log)))
      hl_menu_add(menu, action->label.name, "win.run", g_variant_new_string(action->label.id));
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
    return;

  GtkWidget *button =
      hl_menu_button_new("view-more-symbolic", _("Actions for This Step"), G_MENU_MODEL(menu));
  gtk_widget_add_css_class(button, "flat");
  adw_action_row_add_suffix(row, button);
}

void
hl_today_add_checklist(const HlToday *today, GtkBox *column)
{
  Section section = begin_section(today, _("Checklist"));

  section.limit = MOST_LINES;
  for (guint i = 0; i < MIN(today->status->checklist->len, MOST_LINES); i++) {
    const HlItem *item = today->status->checklist->pdata[i];
    AdwActionRow *row = add_line(&section, item->text, NULL, NULL, item->rule);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", item->ticked, "valign", GTK_ALIGN_CENTER,
                     "can-focus", FALSE, "sensitive", !hl_game_is_view(today->game), NULL);

    hl_set_accessible_label(check, item->text);
    g_signal_connect(check, "toggled", G_CALLBACK(on_ticked), GUINT_TO_POINTER(item->step));
    adw_action_row_add_prefix(row, check);
    adw_action_row_set_activatable_widget(row, check);
    offer_step_actions(today->game, row, item->rule);
  }
  end_section(&section, column);
}

static char *
describe_when(HlGame *game, const HlItem *item)
{
  g_autofree char *turn = hl_game_describe_turn(game, item->turn);

  if (item->turn == hl_game_get_turn(game))
    return item->kind == HL_ITEM_DATE ? g_strdup(_("Due this turn")) : NULL;
  return g_strdup_printf(item->turn < hl_game_get_turn(game) ? _("Overdue since %s") : _("On %s"),
                         turn);
}

static void
add_dated(const HlToday *today, Section *section, const HlItem *item)
{
  g_autofree char *when = describe_when(today->game, item);
  const char *icon =
      item->kind == HL_ITEM_ARRIVAL ? "hl-counter-symbolic" : "x-office-calendar-symbolic";
  AdwActionRow *row =
      add_line(section, item->text, when,
               item->turn < hl_game_get_turn(today->game) ? "alarm-symbolic" : icon, item->rule);

  link_to_row(row, item->row);
}

static void
add_tool(AdwActionRow *row, const char *icon, const char *label, const char *action,
         GVariant *target)
{
  GtkWidget *button = hl_icon_button_new(icon, label, NULL);

  gtk_widget_add_css_class(button, "flat");
  hl_set_action(button, action, target);
  adw_action_row_add_suffix(row, button);
}

static void
add_task_tools(AdwActionRow *row, const HlProcedure *action, const char *const *tasks)
{
  if (action != NULL && action->rolls)
    add_tool(row, "hl-dice-symbolic", _("Let the Program Roll"), "page.roll",
             g_variant_new_strv(tasks, -1));
  add_tool(row, "window-close-symbolic", _("Dismiss: It Was Settled on the Table"), "page.dismiss",
           g_variant_new_strv(tasks, -1));
}

static GStrv
list_like_tasks(const GPtrArray *due, const HlProcedure *action)
{
  g_autoptr(GStrvBuilder) tasks = g_strv_builder_new();

  for (guint i = 0; i < due->len; i++) {
    const HlItem *item = due->pdata[i];

    if (item->kind == HL_ITEM_TASK && item->action == action)
      g_strv_builder_add(tasks, item->task);
  }
  return g_strv_builder_end(tasks);
}

/* Many tasks of one action make one line, which leads to them all. */
static void
add_task(const HlToday *today, Section *section, const HlItem *item)
{
  g_auto(GStrv) alike = list_like_tasks(today->status->due, item->action);
  guint count = g_strv_length(alike);
  gboolean merged = count > 2 && item->action != NULL;

  if (merged && !g_str_equal(alike[0], item->task))
    return;

  g_autofree char *when = describe_when(today->game, item);
  g_autofree char *many = g_strdup_printf(ngettext("%u to do", "%u to do", count), count);
  AdwActionRow *row = add_line(section, merged ? item->action->label.name : item->text,
                               merged ? many : when, "dialog-question-symbolic", item->rule);

  if (row == NULL || hl_game_is_view(today->game))
    return;
  hl_set_action(GTK_WIDGET(row), "win.task", g_variant_new_string(item->task));
  if (merged && hl_action_fits_grid(item->action))
    add_tool(row, "hl-table-symbolic", _("Fill Them In as One Grid"), "page.grid",
             g_variant_new_string(item->action->label.id));
  add_task_tools(row, item->action,
                 merged ? (const char *const *)alike : (const char *const[]){item->task, NULL});
}

void
hl_today_add_due(const HlToday *today, GtkBox *column)
{
  Section section = begin_section(today, _("Due"));
  Section charts = begin_section(today, _("When You Have a Moment"));

  for (guint i = 0; i < today->status->due->len; i++) {
    const HlItem *item = today->status->due->pdata[i];

    if (item->kind == HL_ITEM_CHART) {
      AdwActionRow *row =
          add_line(&charts, item->text, NULL, "accessories-dictionary-symbolic", item->rule);

      if (row != NULL)
        hl_set_action(GTK_WIDGET(row), "win.show-chart",
                      g_variant_new_string(item->chart->label.id));
    } else if (item->kind == HL_ITEM_TASK) {
      add_task(today, &section, item);
    } else if (item->kind != HL_ITEM_ARRIVAL && item->turn <= hl_game_get_turn(today->game)) {
      add_dated(today, &section, item);
    }
  }
  if (section.count == 0)
    add_line(&section, _("Nothing is due"), _("Play on, and advance when the turn is over."),
             "emblem-ok-symbolic", NULL);
  end_section(&section, column);
  end_section(&charts, column);
}

/* One line for those of a turn's movements that withdraw, or else arrive. */
static void
add_movements(HlGame *game, Section *section, const HlArrival *movements, guint count,
              gboolean withdraws)
{
  g_autofree char *label = hl_game_describe_turn(game, movements->turn);
  g_autofree char *when =
      g_strdup_printf(withdraws ? _("Leaving on %s") : _("Arriving on %s"), label);
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0, named = 0; i < count; i++)
    if (movements[i].withdraws == withdraws && named++ <= ARRIVALS_NAMED)
      g_string_append_printf(names, "%s%s", named > 1 ? ", " : "",
                             named > ARRIVALS_NAMED ? "…" : hl_unit_get_label(movements[i].unit));

  AdwActionRow *row =
      names->len > 0 ? add_line(section, names->str, when, "hl-counter-symbolic", NULL) : NULL;
  if (row != NULL)
    hl_set_action(GTK_WIDGET(row), "win.page", g_variant_new_string("forces"));
}

/* The next few turns on which units arrive or leave. */
static void
add_next_arrivals(const HlToday *today, Section *section)
{
  g_autoptr(GArray) arrivals = hl_game_list_arrivals(today->game);
  const HlArrival *all = (const HlArrival *)arrivals->data;

  for (guint i = 0, end = 0, turns = 0; i < arrivals->len && turns < ARRIVAL_TURNS; i = end) {
    while (end < arrivals->len && all[end].turn == all[i].turn)
      end++;
    if (all[i].turn <= hl_game_get_turn(today->game))
      continue;
    add_movements(today->game, section, &all[i], end - i, FALSE);
    add_movements(today->game, section, &all[i], end - i, TRUE);
    turns++;
  }
}

void
hl_today_add_coming(const HlToday *today, GtkBox *column)
{
  Section section = begin_section(today, _("Reinforcements and Withdrawals"));

  for (guint i = 0; i < today->status->due->len; i++) {
    const HlItem *item = today->status->due->pdata[i];

    if (item->kind == HL_ITEM_ARRIVAL && item->turn <= hl_game_get_turn(today->game))
      add_dated(today, &section, item);
  }
  end_section(&section, column);
  section = begin_section(today, _("Coming Up"));
  for (guint i = 0; i < today->status->due->len; i++) {
    const HlItem *item = today->status->due->pdata[i];

    if (item->kind != HL_ITEM_CHART && item->kind != HL_ITEM_TASK &&
        item->turn > hl_game_get_turn(today->game))
      add_dated(today, &section, item);
  }
  add_next_arrivals(today, &section);
  end_section(&section, column);
}

void
hl_today_add_warnings(const HlToday *today, GtkBox *column)
{
  Section section = begin_section(today, _("Warnings"));
  g_autoptr(GPtrArray) misfits = hl_game_list_misfits(today->game);

  for (guint i = 0; i < today->status->warnings->len; i++) {
    const HlItem *item = today->status->warnings->pdata[i];

    link_to_row(add_line(&section, item->text, NULL, "dialog-warning-symbolic", item->rule),
                item->row);
  }
  end_section(&section, column);
  section = begin_section(today, _("Kept, but No Longer in the Rules"));
  for (guint i = 0; i < misfits->len; i++)
    add_line(&section, misfits->pdata[i], NULL, NULL, NULL);
  end_section(&section, column);
}

/* One line for each row, with all of its watched changes. */
void
hl_today_add_changes(const HlToday *today, GtkBox *column)
{
  Section section = begin_section(today, _("Changed This Turn"));
  g_autoptr(GPtrArray) changes = hl_game_list_turn_changes(today->game, NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);

  for (guint i = 0; changes != NULL && i < changes->len; i++) {
    const HlChange *first = changes->pdata[i];
    g_autoptr(GString) text = g_string_new(NULL);

    if (!first->watched || !g_hash_table_add(seen, (gpointer)&first->row))
      continue;
    for (guint j = i; section.count < section.limit && j < changes->len; j++) {
      const HlChange *change = changes->pdata[j];

      if (change->watched && change->row == first->row)
        g_string_append_printf(text, "%s%s %s → %s", text->len > 0 ? "; " : "", change->column_name,
                               *change->before != '\0' ? change->before : "—",
                               *change->after != '\0' ? change->after : "—");
    }
    link_to_row(add_line(&section, first->row_name, text->str, NULL, NULL), first->row);
  }
  end_section(&section, column);
}

static void
add_score_line(HlGame *game, Section *section, const HlScoreLine *line)
{
  g_autofree char *points = hl_value_format(line->points, hl_game_get_naming(game));
  const char *side = hl_game_describe_seat(game, line->condition->side);

  if ((line->holds && !g_str_equal(points, "0")) || line->problem != NULL)
    add_line(section, line->condition->name, line->problem != NULL ? line->problem : side, NULL,
             *points != '\0' ? points : NULL);
}

void
hl_today_add_score(const HlToday *today, GtkBox *column)
{
  Section section = begin_section(today, _("Victory"));
  g_autoptr(HlScore) score = hl_game_get_score(today->game);
  const HlType *sides = hl_game_get_ruleset(today->game)->sides;
  g_autoptr(GString) totals = g_string_new(NULL);

  for (guint i = 0; i < score->totals->len; i++)
    if (hl_scenario_has_side(hl_game_get_setup(today->game)->scenario, sides->choices[i].id))
      g_string_append_printf(totals, "%s%s %g", totals->len > 0 ? " · " : "",
                             sides->choices[i].name, g_array_index(score->totals, double, i));
  if (score->lines->len > 0) {
    g_autofree char *standing =
        score->leader == NULL ? g_strdup(_("Level"))
                              : g_strdup_printf(score->outright ? _("Won by %s") : _("Ahead: %s"),
                                                hl_game_describe_seat(today->game, score->leader));

    add_line(&section, standing, totals->str, "starred-symbolic", NULL);
  }
  for (guint i = 0; i < score->lines->len; i++)
    add_score_line(today->game, &section, score->lines->pdata[i]);
  end_section(&section, column);
}
