#include "app/play/action-grid.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/keyboard.h"
#include "app/common/table.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/play/dialogs.h"
#include "app/ruling/names.h"
#include "game/logs.h"
#include "game/play.h"

typedef struct {
  HlArguments *arguments;
  char *dice;
  HlRuling *trial; /* made when it is wanted */
} Line;

/* Its columns are the inputs, then the dice if there are any, the outputs, and remarks. */
typedef struct {
  HlGame *game;
  const HlProcedure *action;
  const HlInput *each;
  GArray *lines;
  GtkWindow *dialog;
  GtkWidget *complaint;
  GtkWidget *apply;
  gboolean overrule;
} Grid;

gboolean
hl_action_fits_grid(const HlProcedure *action)
{
  return hl_action_find_row_input(action, NULL) != NULL &&
         (action->inputs->len > 1 || action->rolls);
}

static void
clear_line(gpointer data)
{
  Line *line = data;

  hl_arguments_free(line->arguments);
  g_clear_pointer(&line->trial, hl_ruling_free);
  g_free(line->dice);
}

static void
free_grid(gpointer data)
{
  Grid *self = data;

  g_array_unref(self->lines);
  g_object_unref(self->game);
  g_free(self);
}

static const HlInput *
get_input(const Grid *self, guint column)
{
  return column < self->action->inputs->len ? self->action->inputs->pdata[column] : NULL;
}

static const HlRuling *
get_trial(const Grid *self, Line *line)
{
  if (line->trial == NULL)
    line->trial = hl_game_try(self->game, line->arguments, line->dice);
  return line->trial;
}

static void
read_remark(const HlRuling *trial, HlTableCell *cell)
{
  if (trial->need.kind == HL_NEED_DICE) {
    g_autofree char *dice = hl_chance_describe(&trial->need.chance);

    cell->text = g_strdup_printf(_("To roll: %s"), dice);
    cell->style = "dim-label";
  } else if (trial->error != NULL || trial->warnings->len > 0) {
    cell->text = g_strdup(trial->error != NULL ? trial->error->message
                                               : ((const HlLine *)trial->warnings->pdata[0])->text);
    cell->mark = "⚠";
    cell->style = "warning";
  }
  cell->tooltip = g_strdup(cell->text);
}

static void
read_cell(gint64 row, guint column, HlTableCell *cell, gpointer data)
{
  const Grid *self = data;
  Line *line = &g_array_index(self->lines, Line, row);
  const HlInput *input = get_input(self, column);
  guint output = column - self->action->inputs->len - 1;

  if (input != NULL) {
    g_auto(HlValue) value =
        hl_arguments_get_effective(line->arguments, hl_game_get_context(self->game), input);

    cell->text = hl_value_describe(value, input->type, hl_game_get_naming(self->game));
    cell->style = hl_arguments_get(line->arguments, input->label.id) == NULL ? "dim-label" : NULL;
  } else if (column == self->action->inputs->len) {
    cell->text = g_strdup(line->dice);
  } else if (output >= self->action->outputs->len) {
    read_remark(get_trial(self, line), cell);
  } else if (get_trial(self, line)->error == NULL) {
    cell->text = hl_value_describe(g_array_index(line->trial->outputs, HlValue, output),
                                   ((const HlOutput *)self->action->outputs->pdata[output])->type,
                                   hl_game_get_naming(self->game));
    cell->style = "heading";
  }
}

static gboolean
write_cell(gint64 row, guint column, const char *text, gpointer data, GError **error)
{
  const Grid *self = data;
  Line *line = &g_array_index(self->lines, Line, row);
  const HlInput *input = get_input(self, column);
  g_autoptr(HlDice) dice = hl_dice_new();

  g_clear_pointer(&line->trial, hl_ruling_free);
  if (input != NULL && *text != '\0')
    return hl_arguments_parse(line->arguments, hl_game_get_context(self->game), input->label.id,
                              text, error);
  if (input != NULL)
    hl_arguments_unset(line->arguments, input->label.id);
  else if (*text == '\0' || hl_dice_add(dice, text, error))
    hl_string_replace(&line->dice, *text != '\0' ? text : NULL);
  else
    return FALSE;
  return TRUE;
}

static GStrv
suggest(gint64 row, guint column, gpointer data)
{
  const Grid *self = data;

  return get_input(self, column) != NULL ? hl_list_names(self->game, get_input(self, column)->type)
                                         : NULL;
}

static void
show_outcome(Grid *self, const HlReport *report)
{
  GtkWidget *window = GTK_WIDGET(hl_window_of(GTK_WIDGET(self->dialog)));
  gboolean rolled = self->action->rolls;

  gtk_window_close(self->dialog);
  if (rolled)
    hl_show_report(window, report);
  else
    hl_announce(window, report);
}

static void
apply(Grid *self)
{
  g_autofree HlDeed *deeds = g_new0(HlDeed, self->lines->len);
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < self->lines->len; i++) {
    const Line *line = &g_array_index(self->lines, Line, i);

    deeds[i] = (HlDeed){line->arguments, {line->dice}, self->overrule};
  }

  g_autoptr(HlReport) report = hl_game_act_all(self->game, deeds, self->lines->len, &error);
  if (report != NULL) {
    show_outcome(self, report);
  } else if (!hl_offer_rescue(GTK_WIDGET(self->dialog), error)) {
    self->overrule = g_error_matches(error, HL_ERROR, HL_ERROR_WARNING);
    hl_label_show(self->complaint, error->message);
    gtk_button_set_label(GTK_BUTTON(self->apply),
                         self->overrule ? _("Overrule and _Apply") : _("_Apply"));
  }
}

static void
add_lines(Grid *self, const GArray *rows)
{
  g_autoptr(HlArguments) empty = hl_arguments_new(self->action);
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);
  gboolean chosen = rows != NULL && rows->len > 0;

  for (guint i = 0; !chosen && i < tasks->len; i++) {
    const HlTask *task = tasks->pdata[i];

    if (hl_arguments_get_procedure(task->arguments) == self->action && *task->dice == '\0')
      g_array_append_vals(self->lines, &(Line){hl_arguments_copy(task->arguments)}, 1);
  }
  if (self->lines->len > 0)
    return;

  g_autoptr(GArray) subjects = chosen ? hl_convert_rows(self->game, rows, self->each->type->log)
                                      : hl_game_list_offered(self->game, empty, self->each, NULL);
  for (guint i = 0; i < subjects->len; i++) {
    hl_arguments_set(empty, self->each->label.id, hl_value_row(g_array_index(subjects, gint64, i)));
    g_array_append_vals(self->lines, &(Line){hl_arguments_copy(empty)}, 1);
  }
}

/* An output may have the name of the input that overrides it. */
static char *
title_output(const Grid *self, const HlOutput *output)
{
  for (guint i = 0; i < self->action->inputs->len; i++)
    if (g_str_equal(get_input(self, i)->label.name, output->label.name))
      return g_strdup_printf(_("Result: %s"), output->label.name);
  return g_strdup(output->label.name);
}

static HlTable *
build_table(Grid *self)
{
  static const HlTableSource source = {read_cell, write_cell, suggest};
  HlTable *table = HL_TABLE(hl_table_new(self->action->label.name, &source, self));
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(HlTableColumn));
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
  g_autofree gint64 *rows = g_new(gint64, self->lines->len);

  for (guint i = 0; i < self->action->inputs->len; i++) {
    const HlInput *input = get_input(self, i);

    g_array_append_vals(columns,
                        &(HlTableColumn){input->label.name, 0, hl_type_is_numeric(input->type),
                                         input != self->each},
                        1);
  }
  g_array_append_vals(
      columns,
      &(HlTableColumn){_("Dice from the table"), .editable = TRUE, .hidden = !self->action->rolls},
      1);
  for (guint i = 0; i < self->action->outputs->len; i++) {
    const HlOutput *output = self->action->outputs->pdata[i];

    g_ptr_array_add(titles, title_output(self, output));
    g_array_append_vals(columns,
                        &(HlTableColumn){titles->pdata[i], 0, hl_type_is_numeric(output->type)}, 1);
  }
  g_array_append_vals(columns, &(HlTableColumn){_("Remarks")}, 1);
  for (guint i = 0; i < self->lines->len; i++)
    rows[i] = i;
  hl_table_set_columns(table, (const HlTableColumn *)columns->data, columns->len);
  hl_table_set_rows(table, rows, self->lines->len);
  return table;
}

void
hl_action_grid_open(GtkWidget *parent, HlGame *game, const HlProcedure *action, const GArray *rows)
{
  Grid *self = g_new(Grid, 1);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  *self = (Grid){g_object_ref(game), action, hl_action_find_row_input(action, NULL),
                 g_array_new(FALSE, FALSE, sizeof(Line))};
  g_array_set_clear_func(self->lines, clear_line);
  add_lines(self, rows);

  HlTable *table = build_table(self);
  self->complaint = hl_label_new(NULL, "table-refusal");
  gtk_widget_hide(self->complaint);
  gtk_box_append(
      box,
      hl_label_new(
          self->lines->len > 0
              ? _("Type into the cells: Enter goes down, Tab goes right. Ctrl+Enter applies every line as one entry.")
              : _("There is no row that this applies to."),
          "dim-label padded"));
  gtk_box_append(box, GTK_WIDGET(table));
  gtk_box_append(box, self->complaint);
  self->dialog = hl_dialog_new(parent, action->label.name, GTK_WIDGET(box), 1080, 560);
  self->apply = hl_dialog_add_accept(self->dialog, _("_Apply"), G_CALLBACK(apply), self);
  gtk_widget_set_sensitive(self->apply, self->lines->len > 0);
  hl_add_shortcut(GTK_WIDGET(self->dialog), "<Control>Return", "default.activate");
  g_object_set_data_full(G_OBJECT(self->dialog), "hl-grid", self, free_grid);
  gtk_window_present(self->dialog);
  hl_table_set_cursor(table, 0, self->each->index + 1);
}
