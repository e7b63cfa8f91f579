/* Adding, copying, changing and deleting units and formations. */
#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/design/unit-rows.h"
#include "app/forces-editor/forces-editor-private.h"
#include "base/bounds.h"
#include "base/text.h"

#define MOST_COPIES 1000

static HlOob *
get_forces(HlForcesEditor *self)
{
  return hl_forces_document_get_forces(self->document);
}

static void
commit(HlForcesEditor *self, const char *label)
{
  hl_document_commit(HL_DOCUMENT(self->document), label);
}

/* It starts as the same kind of unit as the one selected, or the last one there. */
static void
add_unit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  HlTable *table = hl_unit_table_get_table(self->units);
  HlUnit *formation = hl_formation_tree_get_chosen(self->tree);
  g_autoptr(GPtrArray) selected = hl_unit_table_list_selected(self->units);
  g_autoptr(GPtrArray) all = hl_unit_list_units(formation);
  const GPtrArray *models = selected->len > 0 ? selected : all;
  const HlUnit *model = models->len > 0 ? models->pdata[models->len - 1] : NULL;
  HlUnit *unit = hl_oob_add_unit(get_forces(self), selected->len > 0 ? model->parent : formation,
                                 NULL, _("New unit"));

  if (model != NULL && hl_unit_get_type(unit) == NULL)
    unit->type = g_strdup(hl_unit_get_type(model));
  if (model != NULL && hl_unit_get_side(unit) == NULL)
    unit->side = g_strdup(hl_unit_get_side(model));
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  hl_table_set_filter(table, "");
  commit(self, _("Add unit"));
  hl_table_set_cursor(table, hl_unit_get_row(unit), 0);
  hl_table_edit(table);
}

static void
on_formation_named(const char *name, gpointer data)
{
  HlForcesEditor *self = data;
  HlUnit *parent = hl_formation_tree_get_chosen(self->tree);

  if (hl_unit_get_depth(parent) >= HL_MAX_FORMATION_DEPTH) {
    hl_toast(GTK_WIDGET(self), "%s", _("Formations cannot be nested any deeper"));
    return;
  }
  HlUnit *formation = hl_oob_add_formation(get_forces(self), parent, NULL, name);
  commit(self, _("Add formation"));
  hl_formation_tree_choose(self->tree, formation);
}

static void
add_formation(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_ask_text(self, _("Name of the Formation"), _("It goes inside the one that is selected."), "",
              _("_Add"), on_formation_named, self);
}

static GPtrArray *
list_originals(HlForcesEditor *self)
{
  GPtrArray *originals = hl_unit_table_list_selected(self->units);
  HlUnit *formation = hl_formation_tree_get_chosen(self->tree);

  if (originals->len == 0 && formation->parent != NULL)
    g_ptr_array_add(originals, formation);
  return originals;
}

static void
on_count_given(const char *text, gpointer data)
{
  HlForcesEditor *self = data;
  g_autoptr(GPtrArray) originals = list_originals(self);
  g_autoptr(GPtrArray) copies = g_ptr_array_new();
  gint64 count = 0;
  gint64 each = 0;

  for (guint i = 0; i < originals->len; i++) {
    g_autoptr(GPtrArray) units = hl_unit_list_units(originals->pdata[i]);
    g_autoptr(GPtrArray) formations = hl_unit_list_formations(originals->pdata[i]);

    each += units->len + formations->len + 1;
  }
  if (!hl_text_parse_int(text + strspn(text, "xX× "), &count) || count < 1 || count > MOST_COPIES ||
      each * count + g_hash_table_size(get_forces(self)->by_id) > HL_MAX_UNITS) {
    hl_toast(GTK_WIDGET(self), _("Give from 1 to %d copies, making at most %d units in all"),
             MOST_COPIES, HL_MAX_UNITS);
    return;
  }
  for (guint i = 0; i < originals->len; i++)
    g_ptr_array_extend_and_steal(
        copies, hl_oob_duplicate(get_forces(self), originals->pdata[i], (guint)count));
  commit(self, _("Duplicate"));
  hl_unit_table_select(self->units, copies);
}

static void
duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GPtrArray) originals = list_originals(self);
  g_autofree char *body =
      originals->len == 1
          ? g_strdup_printf(_("The copies of “%s” are numbered on from it."),
                            hl_unit_get_label(originals->pdata[0]))
          : g_strdup(_("Each selected unit is copied, and its copies are numbered on from it."));

  hl_ask_text(self, _("Number of Copies"), body, "× 1", _("_Duplicate"), on_count_given, self);
}

static void
remove_units(HlForcesEditor *self, const GPtrArray *units, const char *message)
{
  for (guint i = 0; i < units->len; i++)
    hl_oob_remove(get_forces(self), units->pdata[i]);
  commit(self, _("Delete"));
  hl_toast_with_button(GTK_WIDGET(self), message, _("Undo"), "win.undo");
}

static void
delete_units(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  g_autoptr(GPtrArray) units = hl_unit_table_list_selected(self->units);
  g_autofree char *message =
      g_strdup_printf(ngettext("Deleted %u unit", "Deleted %u units", units->len), units->len);

  remove_units(self, units, message);
}

static void
delete_formation(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  HlUnit *formation = hl_formation_tree_get_chosen(self->tree);
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  g_autofree char *message =
      g_strdup_printf(_("Deleted %s and all in it"), hl_unit_get_label(formation));

  g_ptr_array_add(units, formation);
  remove_units(self, units, message);
}

/* A dialog with a text and a choice. */
typedef struct {
  HlForcesEditor *editor;
  GtkWindow *dialog;
  GtkWidget *entry, *choice, *refusal;
} Form;

static Form *
show_form(HlForcesEditor *self, const char *title, const char *entry_label,
          const char *choice_label, GCallback accept)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  Form *form = g_new(Form, 1);

  *form = (Form){self, hl_dialog_new(GTK_WIDGET(self), title, box, 420, -1),
                 g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL),
                 hl_drop_down_new(choice_label, NULL), hl_label_new("", "error")};
  g_object_set_data_full(G_OBJECT(form->dialog), "hl-form", form, g_free);
  hl_set_accessible_label(form->entry, entry_label);
  gtk_widget_add_css_class(box, "page");
  gtk_box_append(GTK_BOX(box), hl_captioned_new(choice_label, form->choice));
  gtk_box_append(GTK_BOX(box), hl_captioned_new(entry_label, form->entry));
  gtk_box_append(GTK_BOX(box), form->refusal);
  hl_label_show(form->refusal, NULL);
  hl_dialog_add_accept(form->dialog, _("_Apply"), accept, form);
  gtk_window_present(form->dialog);
  gtk_widget_grab_focus(form->entry);
  return form;
}

static void
on_value_given(Form *form)
{
  HlUnitTable *table = form->editor->units;
  g_autoptr(GPtrArray) units = hl_unit_table_list_selected(table);
  g_autoptr(GError) error = NULL;

  if (hl_unit_table_set(table, units, hl_choice_get(form->choice),
                        gtk_editable_get_text(GTK_EDITABLE(form->entry)), &error))
    gtk_window_destroy(form->dialog);
  else
    hl_label_show(form->refusal, error->message);
}

static void
set_selected(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  g_auto(GStrv) titles = hl_unit_table_list_titles(self->units);
  Form *form = show_form(self, _("Edit Selected Units"), _("New value"), _("Column"),
                         G_CALLBACK(on_value_given));
  gint64 row = 0;
  guint column = 0;

  hl_choice_set_items(form->choice, (const char *const *)titles);
  if (hl_table_get_cursor(hl_unit_table_get_table(self->units), &row, &column) &&
      column < g_strv_length(titles))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(form->choice), column);
}

static void
on_formation_edited(Form *form)
{
  HlForcesEditor *self = form->editor;
  HlUnit *formation = hl_formation_tree_get_chosen(self->tree);
  g_autoptr(GPtrArray) all = hl_unit_list_formations(get_forces(self)->root);
  guint position = hl_choice_get(form->choice);
  HlUnit *parent =
      position > 0 && position <= all->len ? all->pdata[position - 1] : get_forces(self)->root;

  if (parent != formation->parent && !hl_oob_transfer(get_forces(self), formation, parent)) {
    hl_label_show(form->refusal, _("A formation cannot go inside itself, or that deep."));
    return;
  }
  hl_string_replace(&formation->name, gtk_editable_get_text(GTK_EDITABLE(form->entry)));
  commit(self, _("Edit formation"));
  hl_formation_tree_choose(self->tree, formation);
  gtk_window_destroy(form->dialog);
}

static void
edit_formation(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HlForcesEditor *self = data;
  const HlUnit *formation = hl_formation_tree_get_chosen(self->tree);
  g_autoptr(GPtrArray) all = hl_unit_list_formations(get_forces(self)->root);
  g_auto(GStrv) paths = g_new0(char *, all->len + 2);
  Form *form =
      show_form(self, _("Formation"), _("Name"), _("Part of"), G_CALLBACK(on_formation_edited));
  guint position = 0;

  paths[0] = g_strdup(_("The top level"));
  for (guint i = 0; i < all->len; i++)
    paths[i + 1] = hl_unit_describe_path(all->pdata[i]);
  hl_choice_set_items(form->choice, (const char *const *)paths);
  if (g_ptr_array_find(all, formation->parent, &position))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(form->choice), position + 1);
  gtk_editable_set_text(GTK_EDITABLE(form->entry), formation->name);
}

static void
on_column_named(const char *title, gpointer data)
{
  HlForcesEditor *self = data;

  hl_unit_table_add_column(self->units, title);
  hl_forces_editor_refresh(self);
}

static void
add_column(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_ask_text(self, _("Name of the Column"),
              _("Counters use “Nation”, “Size”, “Symbol”, “Colour”, “Front” and “Back”."), "",
              _("_Add"), on_column_named, self);
}

static void
search(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus(HL_FORCES_EDITOR(self)->search);
}

void
hl_forces_editor_add_edit_actions(HlForcesEditor *self)
{
  static const GActionEntry actions[] = {
      {"add-unit", add_unit},
      {"add-formation", add_formation},
      {"add-column", add_column},
      {"duplicate", duplicate},
      {"set-selected", set_selected},
      {"edit-formation", edit_formation},
      {"delete-units", delete_units},
      {"delete-formation", delete_formation},
      {"search", search},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "Insert", "win.add-unit");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>d", "win.duplicate");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>e", "win.set-selected");
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>f", "win.search");
}
