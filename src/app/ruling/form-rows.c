/* The inputs of a form that name rows and hexes of a game. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/ruling/form-private.h"
#include "app/ruling/names.h"
#include "game/logs.h"
#include "game/play.h"

static const HlLog *
get_log(const HlInput *input)
{
  return hl_type_get_element(input->type)->log;
}

static GStrv
suggest_names(gpointer data)
{
  const HlFormRow *row = data;
  HlForm *self = row->form;

  if (row->input->type->kind != HL_TYPE_ROW && get_log(row->input) == NULL)
    return hl_list_names(self->game, row->input->type);

  g_autoptr(GArray) offered = hl_game_list_offered(self->game, self->arguments, row->input, NULL);
  g_autoptr(GPtrArray) groups = hl_game_list_groups(self->game);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  gboolean several = row->input == self->each || row->input->type->kind == HL_TYPE_LIST;

  for (guint i = 0; several && i < groups->len; i++)
    g_strv_builder_add(names, ((const HlGroup *)groups->pdata[i])->name);
  hl_add_row_names(names, self->game, offered);
  return g_strv_builder_end(names);
}

static void
add_named_row(HlFormRow *row)
{
  g_autoptr(HlForm) self = g_object_ref(row->form);
  g_autofree char *name = hl_value_entry_get_text(row->entry);
  g_autoptr(GError) error = NULL;

  if (name == NULL)
    return;
  if (hl_game_add_row(self->game, get_log(row->input), name, &error) == 0) {
    hl_label_show(row->complaint, error->message);
    return;
  }
  gtk_widget_grab_focus(GTK_WIDGET(row->entry));
  hl_form_edited(self);
}

void
hl_form_set_except(HlForm *self, gboolean except)
{
  self->except = except;
}

gboolean
hl_form_takes_bulk(HlForm *self)
{
  return self->each != NULL;
}

void
hl_form_equip_for_game(HlFormRow *row)
{
  HlForm *self = row->form;
  const HlLog *log = get_log(row->input);

  if (log == NULL && hl_type_get_element(row->input->type)->kind != HL_TYPE_HEX)
    return;
  hl_value_entry_suggest(row->entry, row->input == self->each, suggest_names, row);
  if (row->input->type->kind == HL_TYPE_ROW && log->key != NULL &&
      log->key->type->kind == HL_TYPE_TEXT) {
    g_autofree char *label = g_strdup_printf(_("Add It to %s"), log->label.name);

    row->add_button = g_object_new(GTK_TYPE_BUTTON, "label", label, "halign", GTK_ALIGN_END,
                                   "visible", FALSE, NULL);
    g_signal_connect_swapped(row->add_button, "clicked", G_CALLBACK(add_named_row), row);
    gtk_box_append(GTK_BOX(row->box), row->add_button);
  }
}

void
hl_form_offer_to_add(HlFormRow *row, gboolean offered)
{
  if (row->add_button != NULL)
    gtk_widget_set_visible(row->add_button, offered);
}

static GArray *
find_rows(HlFormRow *row, const char *text, GError **error)
{
  HlForm *self = row->form;

  if (text == NULL)
    return g_array_copy(self->selection);

  /* One name comes first, as it may have a comma in it. */
  gint64 one = hl_game_find_row(self->game, get_log(row->input), text, NULL);
  if (one != 0)
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(gint64)), one);
  return hl_game_select_rows(self->game, get_log(row->input), text, error);
}

static gboolean
read_each(HlFormRow *row, const char *text, GError **error)
{
  HlForm *self = row->form;
  g_autoptr(GArray) named = find_rows(row, text, error);

  if (named == NULL)
    return TRUE;

  g_autoptr(GArray) rows =
      self->except ? hl_game_list_offered(self->game, self->arguments, row->input, named)
                   : g_array_ref(named);
  if (rows->len == 0 && (self->except || text != NULL))
    return !hl_fail(error, HL_ERROR_BAD_INPUT, _("That leaves no row to do this for"));
  if (rows->len == 0)
    return FALSE;
  hl_arguments_set(self->arguments, row->input->label.id,
                   hl_value_row(g_array_index(rows, gint64, 0)));
  if (rows->len > 1)
    self->bulk = g_steal_pointer(&rows);
  return TRUE;
}

static gboolean
read_list(HlFormRow *row, const char *text, GError **error)
{
  g_autoptr(GArray) rows = find_rows(row, text, error);
  g_auto(HlValue) list = hl_value_list(rows != NULL ? rows->len : 0);

  for (guint i = 0; i < list.list->length; i++)
    list.list->items[i] = hl_value_row(g_array_index(rows, gint64, i));
  if (rows != NULL && hl_range_check(&row->input->range, list, error))
    hl_arguments_set(row->form->arguments, row->input->label.id, list);
  return TRUE;
}

gboolean
hl_form_read_rows(HlFormRow *row, const char *text, GError **error)
{
  if (row->input == row->form->each)
    return read_each(row, text, error);
  return row->form->game != NULL && text != NULL && row->input->type->kind == HL_TYPE_LIST &&
         get_log(row->input) != NULL && read_list(row, text, error);
}

char *
hl_form_hint_rows(const HlFormRow *row)
{
  guint count = row->input == row->form->each ? row->form->selection->len : 0;

  return count > 0 ? g_strdup_printf(ngettext("%u selected", "%u selected", count), count) : NULL;
}

static void
give_rows(HlFormRow *target, const GArray *rows)
{
  HlForm *self = target->form;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  if (rows->len > 1 && target->input->type->kind == HL_TYPE_ROW) {
    if (target->input == self->each)
      g_array_append_vals(self->selection, rows->data, rows->len);
    return;
  }
  hl_add_row_names(builder, self->game, rows);

  g_auto(GStrv) names = g_strv_builder_end(builder);
  g_autofree char *text = g_strjoinv(", ", names);
  hl_value_entry_set_text(target->entry, text);
}

void
hl_form_set_rows(HlForm *self, const gint64 *rows, guint count)
{
  g_autoptr(GArray) given =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(gint64)), rows, count);

  g_array_set_size(self->selection, 0);
  for (guint i = 0; i < self->procedure->inputs->len; i++) {
    g_autoptr(GArray) converted = hl_convert_rows(self->game, given, get_log(self->rows[i].input));

    if (converted->len > 0) {
      give_rows(&self->rows[i], converted);
      return;
    }
  }
}
